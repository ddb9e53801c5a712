/* Taps, long presses, drags, swipes and pinches. */
#include "support/driver.h"
#include "ui/app/access/fingers.h"

#define PHONE .width = 390, .height = 844

static void send_finger(Driver *driver, Uint32 type, SDL_FingerID finger, Point point)
{
    const Rect screen = canvas_bounds(&driver->app.canvas);
    driver_send(driver, (SDL_Event){.tfinger = {.type = type,
                                                .fingerId = finger,
                                                .x = (float)(point.x / screen.w),
                                                .y = (float)(point.y / screen.h)}});
}

static void tap(Driver *driver, Point point)
{
    send_finger(driver, SDL_FINGERDOWN, 1, point);
    send_finger(driver, SDL_FINGERUP, 1, point);
}

static void drag(Driver *driver, Point from, double x, double y)
{
    send_finger(driver, SDL_FINGERDOWN, 1, from);
    send_finger(driver, SDL_FINGERMOTION, 1, point_offset(from, x / 2, y / 2));
    send_finger(driver, SDL_FINGERMOTION, 1, point_offset(from, x, y));
    send_finger(driver, SDL_FINGERUP, 1, point_offset(from, x, y));
}

static void wait_for_rest(Driver *driver)
{
    while (fingers_need_time(&driver->app.fingers))
        driver_wait(driver, 0.1);
}

static Point control(const Driver *driver, const char *name)
{
    const Frame *frame = &driver->app.frame;
    for (size_t i = frame->hotspot_count; i-- > 0;)
        if (strcmp(frame->hotspots[i].label.text, name) == 0)
            return rect_centre(frame->hotspots[i].rect);
    stop_test(phrase("there is a control named \"%s\"", name).text, __FILE__, __LINE__);
}

static void the_first_tap_hits_what_was_there_and_a_key_ends_touch(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"maps/diamond", PHONE});
    tap(driver, control(driver, "One step forward"));
    assert_title(driver, "diamond - lem-in - turn 1/8");
    assert_true(driver->app.touch);

    driver_act(driver, (Action){ACTION_PROMPT, 0});
    driver_type(driver, "B");
    driver_press(driver, SDLK_RETURN);
    assert_true(driver->app.touch);
    driver_press(driver, SDLK_RIGHT);
    assert_false(driver->app.touch);
    driver_close(driver);
}

static void a_long_press_shows_a_tip_and_presses_nothing(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"maps/diamond", PHONE, .touch = true});
    const Point button = control(driver, "One step forward");
    send_finger(driver, SDL_FINGERDOWN, 1, button);
    assert_false(driver_shows(driver, "One step forward"));
    wait_for_rest(driver);
    assert_true(driver_shows(driver, "One step forward"));
    assert_false(driver_shows(driver, "→"));
    send_finger(driver, SDL_FINGERUP, 1, button);
    assert_false(driver_shows(driver, "One step forward"));
    assert_title(driver, "diamond - lem-in - turn 0/8");
    driver_close(driver);
}

static void after_a_long_press_the_finger_points_and_does_not_pan(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){"maps/movhex/two-hills.txt", .at = 9, PHONE, .touch = true});
    const Point middle = control(driver, "Picture");
    send_finger(driver, SDL_FINGERDOWN, 1, middle);
    wait_for_rest(driver);
    const Phrase first = driver->app.screen_text.pointed;
    send_finger(driver, SDL_FINGERMOTION, 1, point_offset(middle, 40, 0));
    send_finger(driver, SDL_FINGERUP, 1, point_offset(middle, 40, 0));
    assert_true(driver_shows(driver, "Cost "));
    assert_string_not_equal(driver->app.screen_text.pointed.text, first.text);
    assert_true(camera_is_fitted(&driver->app.session.view->camera));
    driver_close(driver);
}

static void a_drag_scrolls_the_panel_and_the_scroll_goes_on(void **state)
{
    (void)state;
    for (int less_motion = 0; less_motion <= 1; less_motion++) {
        Driver *driver =
            driver_open((DriverOptions){"maps/lem-in/corridors", PHONE, .touch = true});
        const Scroll *panel = &driver->app.frame.scrolls[SCROLL_PANEL];
        const Phrase title = app_title(&driver->app);
        driver->platform.less_motion = less_motion;
        drag(driver, rect_centre(panel->window), 4, -60);
        assert_true(fabs(panel->offset - 60) < 0.01);
        wait_for_rest(driver);
        assert_int_equal(panel->offset > 61, !less_motion);
        assert_string_equal(app_title(&driver->app).text, title.text);
        driver_close(driver);
    }
}

static void a_swipe_turns_a_lesson_s_page(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){"assets/lessons/lem-in.lesson", PHONE, .touch = true});
    const LessonPlayer *player = &driver->app.lesson_player;
    const Point middle = {195, 300};
    drag(driver, middle, -30, 0);
    drag(driver, middle, -60, -100);
    wait_for_rest(driver);
    assert_int_equal(player->page, 0);
    drag(driver, middle, -100, 20);
    assert_int_equal(player->page, 1);
    drag(driver, middle, 100, 0);
    assert_int_equal(player->page, 0);
    driver_close(driver);
}

static void two_fingers_zoom_and_a_third_does_nothing(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"maps/diamond", PHONE, .touch = true});
    const Camera *camera = &driver->app.session.view->camera;
    const Point middle = control(driver, "Picture");
    const Point button = control(driver, "To the end");
    send_finger(driver, SDL_FINGERDOWN, 7, point_offset(middle, -30, 0));
    send_finger(driver, SDL_FINGERDOWN, 8, point_offset(middle, 30, 0));
    send_finger(driver, SDL_FINGERDOWN, 9, button);
    send_finger(driver, SDL_FINGERMOTION, 8, point_offset(middle, 90, 0));
    send_finger(driver, SDL_FINGERUP, 9, button);
    send_finger(driver, SDL_FINGERUP, 7, middle);
    send_finger(driver, SDL_FINGERUP, 8, middle);
    assert_true(fabs(camera->zoom - 2) < 0.01);
    assert_false(driver->app.press.down);
    assert_title(driver, "diamond - lem-in - turn 0/8");
    driver_close(driver);
}

static void a_tap_on_the_button_takes_the_typed_name(void **state)
{
    (void)state;
    Driver *driver = driver_open(
        (DriverOptions){"tests/stored/attempt-1/week1.lesson", .at = 3, PHONE, .touch = true});
    REQUIRE(driver->app.work.box.asks_name);
    tap(driver, control(driver, "Name or number"));
    driver_type(driver, "Ada");
    tap(driver, control(driver, driver->app.work.box.choices[0].label));
    assert_string_equal(driver->app.work.attempt.student.text, "Ada");
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_tap_hits_what_was_there_and_a_key_ends_touch),
        cmocka_unit_test(a_long_press_shows_a_tip_and_presses_nothing),
        cmocka_unit_test(after_a_long_press_the_finger_points_and_does_not_pan),
        cmocka_unit_test(a_drag_scrolls_the_panel_and_the_scroll_goes_on),
        cmocka_unit_test(a_swipe_turns_a_lesson_s_page),
        cmocka_unit_test(two_fingers_zoom_and_a_third_does_nothing),
        cmocka_unit_test(a_tap_on_the_button_takes_the_typed_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
