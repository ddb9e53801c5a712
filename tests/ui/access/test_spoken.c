/* What a screen reader can read, what it says unasked, and the wish for less motion. */
#include "support/driver.h"
#include "ui/app/access/spoken.h"
#include "ui/sdl/window.h"

#define PHONE .width = 390, .height = 640

static void assert_says(const Driver *driver, const char *part)
{
    Buffer spoken = {0};
    spoken_write(&driver->app, &spoken);
    buffer_add_char(&spoken, '\0');
    assert_contains(spoken.data, part);
    buffer_free(&spoken);
}

/* Each item is a line, with one before the first. */
static Buffer read_all(const Driver *driver)
{
    Buffer all = {0};
    ReadingOrder order = reading_order_make(&driver->app.frame);
    for (size_t i = 0; i < order.count; i++)
        buffer_add_format(&all, "%s%s", order.items[i].continues ? " " : "\n", order.items[i].text);
    buffer_add_format(&all, "\n%c", '\0');
    reading_order_free(&order);
    return all;
}

static bool can_read(const Driver *driver, const char *part)
{
    Buffer all = read_all(driver);
    const bool found = strstr(all.data, part) != NULL;
    buffer_free(&all);
    return found;
}

static void the_panel_can_be_read_even_out_of_view_but_not_the_picture_s_labels(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"maps/diamond", .at = 3, PHONE});
    assert_true(can_read(driver, "\n10 ants\n"));
    assert_true(can_read(driver, "\nLegal and optimal: no solution is shorter. These moves are"));
    assert_false(driver_shows(driver, "C › E › G"));
    assert_true(can_read(driver, "C › E › G"));
    driver_find(driver, "H");
    assert_false(can_read(driver, "\nH\n"));

    driver_type(driver, "?");
    assert_says(driver, "Keys");
    assert_true(can_read(driver, "zoom and pan"));
    assert_false(can_read(driver, "10 ants"));
    driver_close(driver);
}

static void a_page_s_text_comes_before_the_buttons_under_it(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"assets/lessons/lem-in.lesson", .at = 3, PHONE});
    Buffer all = read_all(driver);
    const char *question = strstr(all.data, "Can they do better?\n1: No");
    REQUIRE(question);
    assert_contains(question, "\nReveal\n");
    buffer_free(&all);
    driver_close(driver);
}

static void a_task_says_what_is_under_the_cursor_and_whether_a_step_was_right(void **state)
{
    (void)state;
    static const struct {
        const char *path;
        const char *cursor;
    } tasks[] = {
        {"maps/diamond", "Room B, forward on a path from A."},
        {"maps/fillit/four", "The piece is held at row 1, column 2."},
        {"maps/movhex/first-steps.txt", "(1, 2). Cost 1 to leave. Not discovered."},
        {"maps/jigsaw/2x2", "Thread 1: "},
    };
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        Driver *driver = driver_open((DriverOptions){tasks[i].path, .tab = "you solve", PHONE});
        if (i == 0)
            driver_press(driver, SDLK_a);
        driver_press(driver, SDLK_RIGHT);
        assert_says(driver, tasks[i].cursor);
        driver_close(driver);
    }
    Driver *driver = driver_open((DriverOptions){"maps/fillit/four", .tab = "you solve", PHONE});
    driver_press(driver, SDLK_g);
    assert_says(driver, "Wrong. ");
    driver_press(driver, SDLK_RETURN);
    assert_says(driver, "Right. ");
    driver_close(driver);
}

static void a_lesson_says_whether_the_answer_was_right(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"tests/stored/attempt-1/week1.lesson", PHONE});
    const size_t answer = driver->app.lesson_player.lesson.pages[1].answer;
    for (size_t guess = 1; guess <= 2; guess++) {
        driver_type(driver, phrase("%zu", guess).text);
        assert_says(
            driver,
            phrase("%s.\nThe answer is %zu: ", guess == answer ? "Right" : "Wrong", answer).text);
        driver_press(driver, SDLK_PAGEUP);
    }
    assert_in_range(answer, 1, 2);
    driver_close(driver);
}

static void with_less_motion_nothing_plays_unasked_and_no_step_slides(void **state)
{
    (void)state;
    for (int less_motion = 0; less_motion <= 1; less_motion++) {
        Platform platform = desktop_platform();
        platform.less_motion = less_motion;
        Driver *driver =
            driver_open_at(platform, (DriverOptions){PHONE}, destination_of_file("maps/diamond"));
        App *app = &driver->app;
        assert_int_equal(session_player(&app->session)->playing, !less_motion);
        app_handle(app, (Action){ACTION_STEP, 1});
        app_update(app, 0);
        assert_int_equal(session_playback(&app->session).phase < 1, !less_motion);
        driver_close(driver);

        driver = driver_open_on(platform, (DriverOptions){"assets/lessons/lem-in.lesson", PHONE});
        app = &driver->app;
        app_handle(app, (Action){ACTION_ROW, 1});
        assert_int_equal(lesson_player_is_playing(&app->lesson_player), !less_motion);
        app_handle(app, (Action){ACTION_RERUN, 0});
        assert_true(lesson_player_is_playing(&app->lesson_player));
        driver_close(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_panel_can_be_read_even_out_of_view_but_not_the_picture_s_labels),
        cmocka_unit_test(a_page_s_text_comes_before_the_buttons_under_it),
        cmocka_unit_test(a_task_says_what_is_under_the_cursor_and_whether_a_step_was_right),
        cmocka_unit_test(a_lesson_says_whether_the_answer_was_right),
        cmocka_unit_test(with_less_motion_nothing_plays_unasked_and_no_step_slides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
