/* A student's program in the visualizer: what is shown of it, and when it is run again. */
#include "core/movhex/movhex.h"
#include "support/places.h"
#include "support/program_driver.h"
#include "ui/app/answers/answers.h"

#define MOVHEX "exec $FOLDER/movhex "
#define TWO_WAYS "4\n##start\ns 4 10\n##end\ne 24 10\na 14 4\nb 14 16\ns-a\na-e\ns-b\nb-e\n"
#define ONE_WAY_MOVES "printf '\\nL1-a\\nL1-e L2-a\\nL2-e L3-a\\nL3-e L4-a\\nL4-e\\n'"
#define HOLLOW "init 6 5\nchange_cost 2 2 5 9\nchange_cost 2 2 -3 2\ntravel_cost 1 2 4 2\n"

static const CaseRun *run_of(const Driver *driver)
{
    const ProgramResult *result = answers_status(&driver->app).result;
    REQUIRE(result);
    return &result->run;
}

static size_t count_on_stage(const Driver *driver, Colour colour)
{
    return driver_count(driver, rect_inset(driver_stage(driver), 0, 70), colour);
}

static void a_crash_and_a_hang_are_shown_as_that(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_program(TWO_WAYS, "echo 'rooms: 4' >&2; kill -SEGV $$", (DriverOptions){0});
    assert_title(driver, "input - lem-in - turn 0/3 - crash - Vivarium");
    assert_true(driver_shows(driver, "It crashed") && driver_shows(driver, " MiB"));
    driver_find(driver, "rooms: 4");
    assert_true(driver_shows(driver, "ours is shown"));
    driver_close(driver);
    driver = driver_open_program(TWO_WAYS, "sleep 600", (DriverOptions){.timeout = 0.05});
    assert_true(driver_shows(driver, "It hangs"));
    driver_close(driver);
}

static void a_longer_answer_shows_the_path_to_add(void **state)
{
    (void)state;
    Driver *driver = driver_open_program(TWO_WAYS, "cat; " ONE_WAY_MOVES, (DriverOptions){0});
    const Colour accent = driver->app.frame.theme->accent;
    assert_true(driver_shows(driver, "2 turns are lost by which paths get ants"));
    assert_true(driver_shows(driver, "missed") && !driver_shows(driver, "shared well"));
    assert_true(driver_shows(driver, "One more path saves 2 turns"));
    assert_true(driver_shows(driver, "link to use"));
    const size_t with_advice = count_on_stage(driver, accent);
    driver_press(driver, SDLK_w);
    assert_false(driver_shows(driver, "link to use"));
    assert_true(count_on_stage(driver, accent) + 500 < with_advice);
    driver_close(driver);
}

static void badly_shared_ants_get_a_tag_on_each_path(void **state)
{
    (void)state;
    Driver *driver = driver_open_program(
        TWO_WAYS, "cat; printf '\\nL1-a L4-b\\nL1-e L4-e L2-a\\nL2-e L3-a\\nL3-e\\n'",
        (DriverOptions){0});
    assert_true(driver_find(driver, "−1 ant").y < driver_find(driver, "+1 ant").y);
    assert_true(driver_shows(driver, "Move 1 ant from the path through a"));
    driver_close(driver);
}

static void the_editor_draws_the_paths_of_the_program_after_each_edit(void **state)
{
    (void)state;
    /* Only a longer path has the second colour. */
    const char *map = "4\n##start\ns 4 10\n##end\ne 24 10\na 14 4\nb 14 16\nc 20 16\n"
                      "s-a\na-e\ns-b\nb-c\nc-e\n";
    Driver *driver = driver_open_program(map, "tee $FOLDER/seen; " ONE_WAY_MOVES,
                                         (DriverOptions){.tab = "edit"});
    const Colour second_path = driver->app.frame.theme->secondary;
    assert_int_equal(count_on_stage(driver, second_path), 0);
    driver_drag(driver, room_place(driver, 14, 16), room_place(driver, 10, 14));
    assert_cases(&(ShellCase){"cat $FOLDER/seen", 0, "b 10 14\n", ""}, 1);
    assert_true(driver_shows(driver, "Legal: 5 turns"));
    assert_int_equal(count_on_stage(driver, second_path), 0);
    driver_close(driver);
    driver = driver_open_program(map, "false", (DriverOptions){.tab = "edit"});
    assert_true(count_on_stage(driver, second_path) > 0);
    driver_close(driver);
}

static void f5_runs_it_again_and_keeps_the_place_and_the_camera(void **state)
{
    (void)state;
    Driver *driver = driver_open_program(TWO_WAYS, "echo run >> $FOLDER/runs; cat; " ONE_WAY_MOVES,
                                         (DriverOptions){0});
    driver_press(driver, SDLK_PAGEDOWN);
    driver_wheel(driver, rect_centre(driver_stage(driver)), 3);
    const double zoom = driver->app.session.view->camera.zoom;
    assert_cases(&(ShellCase){"rm $FOLDER/runs", 0, "", ""}, 1);
    driver_press(driver, SDLK_F5);
    assert_cases(&(ShellCase){"cat $FOLDER/runs", 0, "run", ""}, 1);
    assert_title(driver, "input - lem-in - turn 1/5 - longer - Vivarium");
    assert_true(zoom > 1 && driver->app.session.view->camera.zoom == zoom);
    driver_close(driver);
}

static void a_wrong_map_shows_its_costs_beside_the_true_ones(void **state)
{
    (void)state;
    Driver *driver = driver_open_program(HOLLOW, MOVHEX "truncating", (DriverOptions){0});
    assert_true(driver_shows(driver, "YOUR COST / THE TRUE COST"));
    assert_true(driver_shows(driver, "A guess: a negative change"));
    driver_find(driver, "4/3");
    /* The tag lies under the map, where it hides no number. */
    const Rect map = camera_picture(&driver->app.session.view->camera);
    size_t tags = 0;
    for (const Caption *at = driver->captions; at < driver->captions + driver->caption_count;
         at++) {
        if (at->rect.x < driver_stage(driver).x || !strstr(at->string.text, "4, not 3"))
            continue;
        assert_true(at->rect.y > rect_bottom(map));
        tags += strlen(at->string.text) < 20;
    }
    assert_int_equal(tags, 1);
    driver_press(driver, SDLK_PAGEUP);
    assert_false(driver_shows(driver, "4/3") || driver_shows(driver, "A guess"));
    driver_close(driver);
}

static void a_typed_command_is_put_to_the_program(void **state)
{
    (void)state;
    Driver *driver = driver_open_program("init 6 5\n", MOVHEX "swapped", (DriverOptions){0});
    assert_int_equal(run_of(driver)->outcome, OUTCOME_RIGHT);
    driver_press(driver, SDLK_END);
    driver_type(driver, "/travel_cost 3 0 2 1");
    driver_press(driver, SDLK_RETURN);
    assert_int_equal(run_of(driver)->outcome, OUTCOME_WRONG);
    assert_true(driver_shows(driver, "YOUR ERROR ON TRIPS"));
    driver_find(driver, "+1");
    driver_find(driver, "−1");
    driver_close(driver);
}

static void shrinking_opens_a_small_input_and_undo_goes_back(void **state)
{
    (void)state;
    ShellResult input = shell(TEXT(""), "generate movhex --seed 2 --trips 12");
    Driver *driver = driver_open_program(input.out.data, MOVHEX "truncating", (DriverOptions){0});
    driver_press(driver, SDLK_m);
    assert_int_equal(run_of(driver)->outcome, OUTCOME_WRONG);
    assert_true(driver->app.session.loaded.input.length < input.out.length / 4);
    assert_contains(app_title(&driver->app).text, "input* - movhex");
    driver_command(driver, SDLK_z);
    assert_text_equal(buffer_text(&driver->app.session.loaded.input), input.out.data);
    assert_int_equal(run_of(driver)->outcome, OUTCOME_WRONG);
    driver_close(driver);
    shell_result_free(&input);
}

static void a_click_opens_a_case_and_failed_cases_are_run_first(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_program(NULL, MOVHEX "uncapped", (DriverOptions){.suite = &movhex_puzzle});
    SuiteList *suite = &driver->app.program.suite;
    assert_title(driver, "suite - movhex - case 71/71 - 1 failed - Vivarium");
    driver_click_on(driver, "cost-stops-at-100");
    assert_true(driver_shows(driver, "A guess: a cost is not capped"));
    driver_press(driver, SDLK_ESCAPE);
    assert_true(driver_shows(driver, "The movhex suite"));
    program_run_again(&driver->app.program);
    assert_string_equal(suite_list_next(suite)->name, "cost-stops-at-100");
    driver_close(driver);
}

static void no_text_overlaps_in_a_small_window(void **state)
{
    (void)state;
    static const char *const runs[][2] = {
        {TWO_WAYS, "seq 9 >&2; cat; " ONE_WAY_MOVES},
        {HOLLOW, "seq 9 >&2; " MOVHEX "swapped"},
        {"####\n....\n....\n....\n", "seq 9 >&2; kill -ABRT $$"},
        {"no map\n", "echo ERROR"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(runs); i++) {
        const DriverOptions options = {.tab = i % 2 ? "edit" : NULL, .width = 800, .height = 600};
        Driver *driver = driver_open_program(runs[i / 2][0], runs[i / 2][1], options);
        assert_true(driver_shows(driver, " MiB"));
        assert_text_is_tidy(driver);
        driver_close(driver);
    }
}

static int set_up(void **state)
{
    if (program_driver_set_up(state) != 0)
        return 1;
    assert_cases(&(ShellCase){"cc -O2 tests/schools/movhex.c -o $FOLDER/movhex -lm", 0, "", ""}, 1);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_and_a_hang_are_shown_as_that),
        cmocka_unit_test(a_longer_answer_shows_the_path_to_add),
        cmocka_unit_test(badly_shared_ants_get_a_tag_on_each_path),
        cmocka_unit_test(the_editor_draws_the_paths_of_the_program_after_each_edit),
        cmocka_unit_test(f5_runs_it_again_and_keeps_the_place_and_the_camera),
        cmocka_unit_test(a_wrong_map_shows_its_costs_beside_the_true_ones),
        cmocka_unit_test(a_typed_command_is_put_to_the_program),
        cmocka_unit_test(shrinking_opens_a_small_input_and_undo_goes_back),
        cmocka_unit_test(a_click_opens_a_case_and_failed_cases_are_run_first),
        cmocka_unit_test(no_text_overlaps_in_a_small_window),
    };
    return cmocka_run_group_tests(tests, set_up, program_driver_tear_down);
}
