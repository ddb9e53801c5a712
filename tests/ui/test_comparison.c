#include "support/driver.h"

#include "core/jigsaw/solve/run_state.h"

static void the_longer_run_sets_the_clock_whichever_side_it_is_on(void **state)
{
    (void)state;
    static const char *const pairs[][2] = {{"optimal", "greedy"}, {"greedy", "optimal"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Driver *driver = driver_open((DriverOptions){
            .path = "maps/diamond", .strategy = pairs[i][0], .compare = pairs[i][1], .at = 9});
        assert_title(driver, "turn 9/12");
        const bool optimal_is_left = driver_find(driver, "Done in 8 turns").x < DEFAULT_WIDTH / 2.0;
        assert_int_equal(optimal_is_left, i == 0);
        driver_press(driver, SDLK_PAGEUP);
        driver_press(driver, SDLK_PAGEUP);
        assert_false(driver_shows(driver, "Done in"));
        driver_press(driver, SDLK_END);
        assert_true(driver_shows(driver, "Done in 12 turns"));
        driver_close(driver);
    }
}

static void a_count_of_steps_is_left_out_before_it_is_cut(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/jigsaw/70x50",
                                                 .rules = "neighbours",
                                                 .compare = "ordered",
                                                 .threads = 1024,
                                                 .at = ENDLESS,
                                                 .width = 800,
                                                 .height = 600});
    assert_true(driver_shows(driver, "Done"));
    assert_false(driver_shows(driver, "Done in"));
    driver_close(driver);
}

static void the_button_sets_our_answer_beside_a_students(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/lem-in/one-ant-too-many"});
    driver_click(driver, driver_find(driver, "Compare"));
    driver_press(driver, SDLK_e);
    assert_title(driver, "turn 3/6");
    assert_true(driver_shows(driver, "Wrong in turn 3"));
    driver_press(driver, SDLK_ESCAPE);
    assert_title(driver, "turn 3/5");
    driver_close(driver);
}

static void the_key_for_the_next_strategy_keeps_the_sides_different(void **state)
{
    (void)state;
    static const char *const inputs[] = {"maps/diamond", "maps/fillit/four",
                                         "maps/movhex/first-steps.txt", "maps/jigsaw/2x2"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        Driver *driver = driver_open((DriverOptions){inputs[i], .width = 800, .height = 600});
        const Comparison *comparison = &driver->app.comparison;
        driver_press(driver, SDLK_c);
        for (int press = 0; press < 4; press++) {
            REQUIRE(comparison->leader);
            const Strategy *before = comparison->second.view->options.strategy;
            driver_press(driver, SDLK_s);
            const Strategy *after = comparison->second.view->options.strategy;
            assert_ptr_not_equal(after, before);
            assert_ptr_not_equal(after, comparison->first->view->options.strategy);
        }
        driver_close(driver);
    }
}

static void a_file_can_be_the_second_side(void **state)
{
    (void)state;
    ShellResult greedy = shell_with("lem-in --strategy greedy maps/diamond", "");
    Driver *driver = driver_open((DriverOptions){.path = "maps/diamond",
                                                 .compare = "theirs",
                                                 .second_answer = buffer_text(&greedy.out),
                                                 .at = ENDLESS});
    assert_true(driver_find(driver, "theirs").x > DEFAULT_WIDTH / 2.0);
    assert_true(driver_shows(driver, "Done in 12 turns"));
    driver_close(driver);
    shell_result_free(&greedy);
}

static void searches_inside_a_step_keep_pace(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){
        .path = "maps/movhex/disc-and-beam.txt", .compare = "fast", .at = 5, .at_inside = 100});
    driver_press(driver, SDLK_RIGHT);
    assert_int_equal(session_location(&driver->app.comparison.second).inner, 101);
    driver_press(driver, SDLK_PAGEDOWN);
    driver_find(driver, "1,674");
    driver_find(driver, "59");
    driver_press(driver, SDLK_s);
    assert_false(driver_shows(driver, "settled 59"));
    driver_close(driver);
}

static void both_sides_fit_a_small_window_in_every_view(void **state)
{
    (void)state;
    static const char *const files[] = {"maps/lem-in/three-ways", "maps/fillit/eleven",
                                        "maps/movhex/first-steps.txt", "maps/jigsaw/3x5"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Driver *driver =
            driver_open((DriverOptions){.path = files[i], .width = 800, .height = 600});
        driver_press(driver, SDLK_c);
        for (int tab = 0; tab < 2; tab++) {
            driver_press(driver, SDLK_END);
            assert_non_null(driver->app.comparison.leader);
            assert_text_is_tidy(driver);
            app_handle(&driver->app,
                       (Action){ACTION_TAB, driver->app.session.view->class->tabs[1].name ? 1 : 0});
            driver_point(driver, POINTER_AWAY);
        }
        driver_close(driver);
    }
}

static const JigsawRunState *side_state(const Driver *driver, bool is_second)
{
    const App *app = &driver->app;
    return jigsaw_run_state(
        session_playback(is_second ? &app->comparison.second : &app->session).run);
}

static void click_thread(Driver *driver, int64_t thread)
{
    const Hotspot *hotspot = driver->app.frame.hotspots;
    const Hotspot *end = hotspot + driver->app.frame.hotspot_count;
    while (hotspot < end && (hotspot->click.kind != ACTION_DIGIT || hotspot->click.value != thread))
        hotspot++;
    REQUIRE(hotspot < end);
    driver_click(driver, rect_centre(hotspot->rect));
}

static void the_second_side_gets_the_schedule_and_digits_step_both(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){
        .path = "maps/jigsaw/3x5", .tab = "you schedule", .rules = "no-locks", .threads = 5});
    driver_type(driver, "0400");
    driver_press(driver, SDLK_c);
    driver_type(driver, "4");
    click_thread(driver, 4);
    assert_title(driver, "event 6/");
    assert_int_equal(side_state(driver, true)->schedule->setup.method, JIGSAW_INDEX);
    for (int side = 0; side < 2; side++)
        assert_int_equal(side_state(driver, side)->mistake.step, 6);

    driver_press(driver, SDLK_x);
    driver_press(driver, SDLK_e);
    assert_true(driver_shows(driver, "Thread 4 is too late"));
    driver_press(driver, SDLK_s);
    driver_click_on(driver, "Rules: no-locks");
    driver_press(driver, SDLK_RIGHT);
    driver_press(driver, SDLK_RIGHT);
    assert_int_equal(side_state(driver, false)->schedule->locking, JIGSAW_SPLIT_COUNT);
    assert_int_equal(side_state(driver, true)->schedule->locking, JIGSAW_LOCKS);
    for (int side = 0; side < 2; side++)
        assert_int_equal(jigsaw_awaited_thread(side_state(driver, side), 4), 0);

    driver_type(driver, ">");
    assert_int_equal(side_state(driver, true)->thread_count, 6);
    assert_int_equal(side_state(driver, true)->schedule->locking, JIGSAW_LOCKS);
    driver_close(driver);
}

static void a_schedule_goes_on_where_one_side_is_over(void **state)
{
    (void)state;
    for (int stuck = 0; stuck < 2; stuck++) {
        Driver *driver = driver_open((DriverOptions){.path = "maps/jigsaw/2x2",
                                                     .rules = stuck ? "ordered" : "neighbours",
                                                     .compare = stuck ? "neighbours" : "ordered",
                                                     .threads = 3});
        driver_press(driver, SDLK_a);
        assert_true(driver_shows(driver, "a deadlock in 4 steps"));
        assert_true(driver_shows(driver, "None of"));
        for (int i = 0; i < 100; i++)
            app_update(&driver->app, 0.1);
        assert_title(driver, "event 4/");
        for (int i = 0; i < 20; i++)
            app_handle(&driver->app, (Action){ACTION_DIGIT, 1});
        driver_type(driver, "00");
        assert_title(driver, "event 26/");
        assert_int_equal(side_state(driver, stuck)->run.progress, PROGRESS_FINISHED);
        assert_int_equal(side_state(driver, stuck)->deadlocked, 2);
        assert_int_equal(side_state(driver, !stuck)->event.thread, 0);
        assert_int_equal(side_state(driver, stuck)->schedule->choice_count, 26);
        driver_press(driver, SDLK_END);
        assert_int_equal(side_state(driver, !stuck)->filled, 4);
        driver_close(driver);
    }
}

static void other_rules_keep_the_strategy(void **state)
{
    (void)state;
    Driver *driver = driver_open(
        (DriverOptions){.path = "maps/diamond", .strategy = "greedy", .compare = "epitech"});
    const ViewOptions *options = &driver->app.comparison.second.view->options;
    assert_string_equal(options->strategy->name, "greedy");
    assert_string_equal(options->rules->name, "epitech");
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longer_run_sets_the_clock_whichever_side_it_is_on),
        cmocka_unit_test(a_count_of_steps_is_left_out_before_it_is_cut),
        cmocka_unit_test(the_button_sets_our_answer_beside_a_students),
        cmocka_unit_test(the_key_for_the_next_strategy_keeps_the_sides_different),
        cmocka_unit_test(a_file_can_be_the_second_side),
        cmocka_unit_test(searches_inside_a_step_keep_pace),
        cmocka_unit_test(the_second_side_gets_the_schedule_and_digits_step_both),
        cmocka_unit_test(a_schedule_goes_on_where_one_side_is_over),
        cmocka_unit_test(other_rules_keep_the_strategy),
        cmocka_unit_test(both_sides_fit_a_small_window_in_every_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
