/* Our solution never passes for the student's: whatever stands in for their answer says so. */
#include "core/lemin/lemin.h"
#include "support/answered.h"
#include "support/program_driver.h"

#include <fcntl.h>
#include <unistd.h>

#define OURS "Our solution, not yours."
#define SMALL .width = 800, .height = 600

static size_t count_green(const Driver *driver)
{
    return driver_count(driver, canvas_bounds(&driver->app.canvas), driver->app.theme->good);
}

static void assert_no_success(const Driver *driver)
{
    static const char *const words[] = {"Legal", "Right", "RIGHT", "Solved", "Done in"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (driver_shows(driver, words[i]))
            fail_msg("\"%s\" is on the screen of %s", words[i], app_title(&driver->app).text);
    assert_int_equal(count_green(driver), 0);
}

/* The string is there, whole, and over the stage. */
static void assert_labelled(const Driver *driver, const char *string)
{
    const Rect stage = driver_stage(driver);
    const Point place = driver_find(driver, string);
    assert_true(place.x > stage.x && place.y < stage.y);
    for (size_t i = 0; i < driver->caption_count; i++)
        if (strcmp(driver->captions[i].string.text, string) == 0)
            assert_true(driver->captions[i].whole);
}

static bool is_playing(const Driver *driver)
{
    return session_player(&driver->app.session)->playing;
}

static void assert_ours_instead(const Driver *driver, const char *cause)
{
    assert_labelled(driver, OURS);
    assert_labelled(driver, cause);
    assert_no_success(driver);
    assert_false(is_playing(driver));
}

/* Unlike the driver's own calls, these two do not wait for the program. */
static void finish_loading(Driver *driver)
{
    do
        driver_wait(driver, 0);
    while (driver->app.session.load || session_is_seeking(&driver->app.session));
}

static void press_at_once(Driver *driver, SDL_Keycode key)
{
    driver_handle(driver, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key}}}, 1);
    finish_loading(driver);
}

static Driver *open_playing(const char *input, const char *line, double timeout)
{
    Driver *driver = driver_open_program(NULL, line, (DriverOptions){SMALL, .timeout = timeout});
    driver_handle(driver, driver_drop_event(folder_write("input", input).text), 1);
    finish_loading(driver);
    return driver;
}

static void while_the_program_runs_ours_is_labelled_and_still(void **state)
{
    (void)state;
    for (size_t i = 0; i < PUZZLES; i++) {
        Driver *driver = open_playing(answered[i].input, "sleep 600", 0);
        assert_ours_instead(driver, "Your program is still running.");
        press_at_once(driver, SDLK_END);
        assert_ours_instead(driver, "Your program is still running.");
        assert_true(driver_shows(driver, "Our solution. "));
        press_at_once(driver, SDLK_s);
        assert_ours_instead(driver, "Your program is still running.");
        driver_close(driver);
    }
}

static void a_program_with_no_answer_has_no_success_in_any_tab(void **state)
{
    (void)state;
    static const struct {
        const char *line;
        double timeout;
        const char *cause;
    } failures[] = {
        {"kill -SEGV $$", 0, "Your program crashed."},
        {"sleep 600", 0.05, "Your program did not end in time."},
        {NULL, 0, "Your program could not be started."},
    };
    for (size_t i = 0; i < PUZZLES * COUNT_OF(failures); i++) {
        const size_t way = i / PUZZLES;
        Driver *driver =
            open_playing(answered[i % PUZZLES].input, failures[way].line, failures[way].timeout);
        do {
            driver_press(driver, SDLK_END);
            assert_ours_instead(driver, failures[way].cause);
            driver_press(driver, SDLK_TAB);
        } while (driver->app.mode == &edit_mode || driver->app.session.view->tab > 0);
        driver_close(driver);
    }
}

static void an_output_with_no_moves_is_no_answer(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"true", "Your program printed nothing."},
        {"cat", "Your program printed no answer."},
        {"echo ERROR", "Your program printed \"ERROR\"."},
        {"echo 'error: no way' >&2; exit 1", "Your program printed \"error: no way\"."},
        {"cat; kill -SEGV $$", "Your program crashed."},
        {"yes 'still looking for a path from the start to the end'",
         "Your program prints without end."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = open_playing(CORRIDOR, cases[i][0], 0);
        driver_point(driver, (Point){1, 1});
        assert_ours_instead(driver, cases[i][1]);
        assert_text_is_tidy(driver);
        driver_close(driver);
    }
}

static void ours_is_no_success_after_an_answer_that_stops_early(void **state)
{
    (void)state;
    Driver *driver = open_playing(answered[MOVHEX].input, "echo OK; kill -SEGV $$", 0);
    driver_press(driver, SDLK_END);
    assert_ours_instead(driver, "Your program crashed.");
    driver_close(driver);
}

static void an_answer_plays_once_it_comes_and_is_no_success_during_the_next_run(void **state)
{
    (void)state;
    for (size_t i = 0; i < PUZZLES; i++) {
        const Phrase answer = folder_write("answer", answered[i].right);
        Driver *driver = open_playing(answered[i].input, "cat $FOLDER/answer || sleep 600", 0);
        while (!driver->app.session.view->shows_answer)
            finish_loading(driver);
        assert_true(is_playing(driver) && count_green(driver) > 0);
        assert_false(driver_shows(driver, OURS));
        REQUIRE(unlink(answer.text) == 0);
        press_at_once(driver, SDLK_F5);
        assert_labelled(driver, "Your program is still running.");
        assert_no_success(driver);
        driver_close(driver);
    }
}

static void ours_does_not_play_on_from_an_answer_or_from_the_editor(void **state)
{
    (void)state;
    const Phrase answer = folder_write("answer", answered[LEMIN].right);
    Driver *driver = driver_open_program(CORRIDOR, "cat $FOLDER/answer || kill -SEGV $$",
                                         (DriverOptions){SMALL, .theme = &theme_light});
    assert_labelled(driver, "Your program's answer.");
    press_at_once(driver, SDLK_SPACE);
    REQUIRE(is_playing(driver) && unlink(answer.text) == 0);
    driver_press(driver, SDLK_F5);
    assert_ours_instead(driver, "Your program crashed.");
    driver_click_on(driver, "Edit");
    driver_click_on(driver, "+");
    assert_true(driver_shows(driver, "Ours: 3 ants"));
    driver_press(driver, SDLK_TAB);
    assert_ours_instead(driver, "Your program crashed.");
    driver_press(driver, SDLK_m);
    assert_true(driver_shows(driver, "Shrunk to"));
    assert_ours_instead(driver, "Your program crashed.");
    driver_close(driver);
}

static void a_case_of_the_suite_and_another_puzzle_are_labelled(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_program(NULL, "kill -SEGV $$", (DriverOptions){SMALL, .suite = &lemin_puzzle});
    driver_press(driver, SDLK_RETURN);
    assert_ours_instead(driver, "Your program crashed.");
    driver_send(driver, driver_drop_event(folder_write("other", answered[FILLIT].input).text));
    driver_press(driver, SDLK_END);
    assert_ours_instead(driver, "Your program is for another puzzle.");
    driver_close(driver);
}

static void our_search_beside_an_answer_says_that_it_is_ours(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(text_of(CORRIDOR_CROWDED), (DriverOptions){SMALL});
    assert_false(driver_shows(driver, "not yours") || driver_shows(driver, "are ours"));
    driver_click_on(driver, "Search");
    assert_labelled(driver, "Our search, not yours.");
    driver_click_on(driver, "Edit");
    assert_ours_instead(driver, "The answer is in the first tab.");
    driver_close(driver);

    const DriverOptions options = {SMALL, .answer = text_of(answered[MOVHEX].wrong), .at = ENDLESS};
    driver = driver_open_text(text_of(answered[MOVHEX].input), options);
    assert_labelled(driver, "The route and search are ours.");
    driver_find(driver, "ours: 2");
    driver_close(driver);
}

static void each_side_of_a_comparison_says_whose_it_is(void **state)
{
    (void)state;
    const DriverOptions at_end = {SMALL, .compare = "greedy", .at = ENDLESS};
    Driver *driver = driver_open_program(CORRIDOR, "kill -SEGV $$", at_end);
    assert_true(driver_find(driver, "Your program crashed.").x < 400);
    assert_true(driver_find(driver, OURS).x > 400);
    assert_no_success(driver);
    assert_text_is_tidy(driver);
    driver_close(driver);

    driver = driver_open_text(text_of(CORRIDOR_CROWDED), at_end);
    assert_true(driver_shows(driver, "The answer in vivarium-") &&
                driver_find(driver, OURS).x > 400);
    driver_close(driver);

    const DriverOptions empty = {SMALL, .answer = text_of(answered[LEMIN].wrong),
                                 .compare = "friend", .second_answer = TEXT(""), .at = ENDLESS};
    driver = driver_open_text(text_of(CORRIDOR), empty);
    assert_true(driver_find(driver, "There is no answer in friend.").x > 400);
    assert_false(driver_shows(driver, "Done in"));
    driver_close(driver);
}

static Driver *open_with_answer_file(const char *input, const char *answer)
{
    static Phrase paths[2];
    paths[0] = folder_write("input", input);
    paths[1] = folder_write("out", answer);
    DriverOptions options = {SMALL, .path = paths[0].text, .answer = text_of(answer),
                             .answer_path = paths[1].text, .at_mistake = true};
    file_watch_start(&options.answer_watch, options.answer_path);
    return driver_open(options);
}

static void an_answer_file_that_is_empty_or_gone_is_no_success(void **state)
{
    (void)state;
    for (size_t i = 0; i < PUZZLES; i++) {
        Driver *driver = open_with_answer_file(answered[i].input, answered[i].right);
        driver_press(driver, SDLK_END);
        assert_true(count_green(driver) > 0);
        const Phrase answer = folder_write("out", "");
        driver_wait_for_file_change(driver);
        assert_no_success(driver);
        if (i == LEMIN || i == MOVHEX)
            assert_ours_instead(driver, "There is no answer in out.");
        else if (i == FILLIT)
            assert_ours_instead(driver, "The answer is empty or stops early.");
        REQUIRE(unlink(answer.text) == 0);
        driver_press(driver, SDLK_F5);
        assert_ours_instead(driver, "out cannot be read.");
        driver_close(driver);
    }
}

static void an_edit_sets_an_answer_aside_until_an_undo_or_a_new_answer(void **state)
{
    (void)state;
    for (size_t i = 0; i < PUZZLES; i++) {
        Driver *driver = open_with_answer_file(answered[i].input, answered[i].wrong);
        driver_click_on(driver, "Edit");
        driver_click_on(driver, "Random");
        assert_ours_instead(driver, "The answer is for the input before the edit.");
        driver_press(driver, SDLK_TAB);
        assert_ours_instead(driver, "The answer is for the input before the edit.");
        driver_click_on(driver, "Edit");
        driver_click_on(driver, "Undo");
        driver_press(driver, SDLK_TAB);
        assert_true(driver_shows(driver, answered[i].verdict));
        driver_close(driver);
    }
    Driver *driver = open_with_answer_file(CORRIDOR, answered[LEMIN].right);
    driver_click_on(driver, "Edit");
    driver_click_on(driver, "−");
    driver_command(driver, SDLK_s);
    driver_press(driver, SDLK_TAB);
    assert_no_success(driver);
    folder_write("out", "L1-hall\nL1-out\n");
    driver_wait_for_file_change(driver);
    assert_labelled(driver, "The answer in out.");
    assert_true(driver_shows(driver, "Legal and optimal"));
    driver_close(driver);
}

static void an_output_that_loses_its_moves_is_no_success(void **state)
{
    (void)state;
    const Phrase path = folder_write("out", CORRIDOR_CROWDED);
    Driver *driver = driver_open((DriverOptions){SMALL, .path = path.text});
    folder_write("out", CORRIDOR "\n");
    driver_wait_for_file_change(driver);
    assert_ours_instead(driver, "There is no answer in out.");
    folder_write("out", CORRIDOR_CROWDED);
    driver_wait_for_file_change(driver);
    driver_click_on(driver, "Edit");
    driver_click_on(driver, "+");
    driver_press(driver, SDLK_TAB);
    assert_ours_instead(driver, "There is no answer in the edited input.");
    driver_send(driver, driver_drop_event(folder_write("map", CORRIDOR).text));
    driver_click_on(driver, "Discard");
    assert_true(is_playing(driver) && driver_shows(driver, "are ours"));
    driver_close(driver);
}

static void a_piped_output_that_stops_after_its_map_is_no_success(void **state)
{
    (void)state;
    const int file = open(folder_write("out", CORRIDOR).text, O_RDONLY);
    REQUIRE(file >= 0 && dup2(file, STDIN_FILENO) == STDIN_FILENO && close(file) == 0);
    Driver *driver = driver_open((DriverOptions){SMALL, .path = "-"});
    assert_ours_instead(driver, "There is no answer in the piped text.");
    driver_close(driver);
}

static void a_page_that_is_shared_with_no_answer_says_so(void **state)
{
    (void)state;
    Driver *driver = driver_open_program(NULL, "kill -SEGV $$", (DriverOptions){0});
    driver_send(driver, driver_drop_event("maps/diamond"));
    driver = driver_open_again(driver);
    assert_ours_instead(driver, "This page was shared with no answer.");
    driver_close(driver);
}

static void saving_keeps_a_wrong_answer_on_the_screen_and_says_what_was_saved(void **state)
{
    (void)state;
    const Phrase output = folder_write("output", CORRIDOR_CROWDED);
    Driver *driver = driver_open((DriverOptions){SMALL, .path = output.text});
    for (int round = 0; round < 2; round++) {
        const Phrase name = phrase("map-%d", round);
        driver_command(driver, SDLK_s);
        driver_type(driver, name.text);
        driver_press(driver, SDLK_RETURN);
        assert_true(driver_shows(driver, phrase("Saved %s: the input alone", name.text).text));
        Buffer saved = read_file(path_beside(output.text, name.text).text);
        assert_text_equal(buffer_text(&saved), CORRIDOR);
        buffer_free(&saved);
        driver_wait_for_file_change(driver);
        assert_title(driver, "output - lem-in - turn 0/2");
        assert_true(driver_shows(driver, answered[LEMIN].verdict));
    }
    driver_close(driver);
}

static void so_does_saving_beside_an_answer_file_or_a_program(void **state)
{
    (void)state;
    for (size_t i = 0; i < PUZZLES; i++) {
        Driver *const drivers[] = {
            open_with_answer_file(answered[i].input, answered[i].wrong),
            driver_open_program(answered[i].input, "cat $FOLDER/out", (DriverOptions){SMALL})};
        for (size_t j = 0; j < COUNT_OF(drivers); j++) {
            driver_wait_for_file_change(drivers[j]);
            driver_command(drivers[j], SDLK_s);
            assert_true(driver_shows(drivers[j], "Saved input: the input alone"));
            driver_wait_for_file_change(drivers[j]);
            assert_true(driver_shows(drivers[j], answered[i].verdict));
            driver_close(drivers[j]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(while_the_program_runs_ours_is_labelled_and_still),
        cmocka_unit_test(a_program_with_no_answer_has_no_success_in_any_tab),
        cmocka_unit_test(an_output_with_no_moves_is_no_answer),
        cmocka_unit_test(ours_is_no_success_after_an_answer_that_stops_early),
        cmocka_unit_test(an_answer_plays_once_it_comes_and_is_no_success_during_the_next_run),
        cmocka_unit_test(ours_does_not_play_on_from_an_answer_or_from_the_editor),
        cmocka_unit_test(a_case_of_the_suite_and_another_puzzle_are_labelled),
        cmocka_unit_test(our_search_beside_an_answer_says_that_it_is_ours),
        cmocka_unit_test(each_side_of_a_comparison_says_whose_it_is),
        cmocka_unit_test(an_answer_file_that_is_empty_or_gone_is_no_success),
        cmocka_unit_test(an_edit_sets_an_answer_aside_until_an_undo_or_a_new_answer),
        cmocka_unit_test(an_output_that_loses_its_moves_is_no_success),
        cmocka_unit_test(a_piped_output_that_stops_after_its_map_is_no_success),
        cmocka_unit_test(a_page_that_is_shared_with_no_answer_says_so),
        cmocka_unit_test(saving_keeps_a_wrong_answer_on_the_screen_and_says_what_was_saved),
        cmocka_unit_test(so_does_saving_beside_an_answer_file_or_a_program),
    };
    return cmocka_run_group_tests(tests, program_driver_set_up, program_driver_tear_down);
}
