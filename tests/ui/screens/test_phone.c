/* The player on a phone: where its parts lie, the panel that scrolls, and the menus. */
#include "render/widgets/scroll.h"
#include "support/answered.h"
#include "support/program_driver.h"
#include "support/screens/fit_check.h"
#include "ui/app/modes.h"
#include "ui/screens/screen_layout.h"

#define UPRIGHT .width = 360, .height = 640, .touch = true
#define SIDEWAYS .width = 640, .height = 360, .touch = true

static const Scroll *panel_of(const Driver *driver)
{
    return &driver->app.frame.scrolls[SCROLL_PANEL];
}

static void the_stage_comes_first_and_the_panel_lies_under_it(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"maps/diamond", .at = 4, UPRIGHT});
    const Rect stage = driver_stage(driver);
    const double sentence = driver_find(driver, "Turn 4: 2 ants leave A, 4 move on, 2 reach H.").y;
    assert_true(driver->app.canvas.scale == 1 && stage.w == 360 && stage.h > 320);
    assert_true(sentence > rect_bottom(stage) && sentence < panel_of(driver)->window.y);
    assert_true(driver_shows(driver, "Legal and optimal"));
    driver_close(driver);

    driver = driver_open((DriverOptions){"maps/diamond", .at = 4, SIDEWAYS});
    assert_true(driver->app.canvas.scale == 1 && rect_bottom(driver_stage(driver)) == 360);
    assert_true(driver_shows(driver, "Turn 4:") && driver_shows(driver, "Legal and optimal"));
    driver_close(driver);
}

static void the_panel_scrolls_by_wheel_keys_and_drag_and_keeps_the_verdict(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"maps/diamond", .at = 4, UPRIGHT});
    const Scroll *panel = panel_of(driver);
    const Point middle = point_offset(rect_centre(panel->window), 0, 40);
    const double height = panel->window.h;
    driver_wheel(driver, middle, -2);
    assert_true(panel->offset == 2 * SCROLL_LINE && panel->window.h > height);
    driver_act(driver, (Action){ACTION_MOVE_DOWN, 1});
    assert_true(panel->offset == 3 * SCROLL_LINE);

    /* A drag that starts on a row of the list is no click on that row. */
    const Hotspot *row = frame_hotspot_at(&driver->app.frame, middle, false);
    REQUIRE(row && row->click.kind == ACTION_GO_TO_ROW && row->click.value != 4);
    const int64_t turn = row->click.value;
    driver_drag(driver, middle, point_offset(middle, 0, -30));
    assert_true(panel->offset == 3 * SCROLL_LINE + 30);
    assert_title(driver, "turn 4/");
    driver_click(driver, point_offset(middle, 0, -30));
    assert_title(driver, phrase("turn %d/", (int)turn).text);

    driver_wheel(driver, middle, -100);
    assert_true(panel->offset == panel->most && !driver_shows(driver, "rooms"));
    assert_true(driver_find(driver, "Legal and optimal").y < panel->window.y);

    /* What has scrolled out takes no clicks on the stage. */
    assert_int_equal(frame_hotspot_at(&driver->app.frame, (Point){180, 300}, false)->role,
                     ROLE_STAGE);

    /* In a higher window the contents end sooner, and no frame shows a gap under them. */
    REQUIRE(app_resize(&driver->app, 360, 1000, 1));
    driver_wait(driver, 0);
    assert_true(panel->offset == panel->most);
    driver_close(driver);
}

static void choices_that_do_not_fit_are_a_menu(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"maps/diamond", UPRIGHT});
    assert_false(driver_shows(driver, "Greedy"));
    driver_click_on(driver, "Optimal");
    assert_screen_fits(driver);
    driver_click_on(driver, "Greedy");
    assert_title(driver, "turn 0/12");
    assert_false(driver_shows(driver, "Dinic"));

    driver_click_on(driver, "1×");
    assert_screen_fits(driver);
    driver_click_on(driver, "Max");
    driver_click_on(driver, "max");
    driver_click_on(driver, "2×");
    assert_int_equal(session_player(&driver->app.session)->speed, 1);
    driver_close(driver);

    driver = driver_open((DriverOptions){"maps/jigsaw/2x2", UPRIGHT});
    driver_click_on(driver, "Threads");
    driver_click(driver, (Point){20, 400});
    assert_false(driver_shows(driver, "Edit"));
    driver_click_on(driver, "Threads");
    driver_click_on(driver, "Edit");
    assert_ptr_equal(driver->app.mode, &edit_mode);
    driver_click(driver, (Point){20, 24});
    assert_ptr_equal(driver->app.mode, &home_mode);
    driver_close(driver);
}

static void a_comparison_stacks_and_zooms_at_the_same_place_on_either_side(void **state)
{
    (void)state;
    Camera cameras[2];
    for (int side = 0; side < 2; side++) {
        Driver *driver = driver_open((DriverOptions){"maps/diamond", .compare = "greedy", UPRIGHT});
        const Point first = driver_find(driver, "Optimal");
        const double distance = driver_find(driver, "Greedy").y - first.y;
        assert_true(distance > 250 && driver_stage(driver).w == 360);
        driver_wheel(driver, (Point){200, 150 + side * distance}, 2);
        cameras[side] = driver->app.session.view->camera;
        driver_close(driver);
    }
    assert_true(cameras[0].zoom > 1 && point_distance(cameras[0].centre, cameras[1].centre) == 0);
}

static void count_cut_text(void *context, Rect rect, const char *string, bool whole)
{
    (void)string;
    *(int *)context += !whole || rect.h < 12;
}

static void no_sentence_is_cut(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.width = 800, .height = 600});
    Frame *frame = &driver->app.frame;
    Phrase sentence = {"Deadlock:"};
    while (strlen(sentence.text) + 20 < sizeof sentence.text)
        phrase_add(&sentence, " 31 waits for 30,");
    for (int width = 272; width <= 800; width += 88) {
        Rect area = {0, 0, width, 600};
        int cut = 0;
        frame->on_text = count_cut_text;
        frame->on_text_context = &cut;
        screen_draw_sentence(frame, &area, SENTENCE_HEIGHT, STYLE_SENTENCE, sentence.text);
        assert_int_equal(cut, 0);
        assert_true(width < 800 || area.h == 600 - SENTENCE_HEIGHT);
    }
    driver_close(driver);
}

static void all_of_a_line_of_stderr_can_be_read_with_no_pointer(void **state)
{
    (void)state;
    folder_write("a", "echo first >&2; echo this line goes on for longer than a phone is wide, and "
                      "finally ends >&2");
    Driver *driver =
        driver_open_program(answered[FILLIT].input, ". $FOLDER/a", (DriverOptions){UPRIGHT});
    assert_false(driver_shows(driver, "finally"));
    driver_wheel(driver, rect_centre(panel_of(driver)->window), -100);
    assert_true(driver_shows(driver, "first") && driver_shows(driver, "finally"));
    driver_close(driver);
}

static void a_screenshot_has_the_controls_for_touch_if_asked(void **state)
{
    (void)state;
    assert_cases(
        &(ShellCase){
            "for flag in --touch --no-stdin; do visualizer maps/diamond --size 360x640 $flag "
            "--screenshot $FOLDER/$flag.png; done; cmp -s $FOLDER/--touch.png "
            "$FOLDER/--no-stdin.png",
            1, "", ""},
        1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stage_comes_first_and_the_panel_lies_under_it),
        cmocka_unit_test(the_panel_scrolls_by_wheel_keys_and_drag_and_keeps_the_verdict),
        cmocka_unit_test(choices_that_do_not_fit_are_a_menu),
        cmocka_unit_test(a_comparison_stacks_and_zooms_at_the_same_place_on_either_side),
        cmocka_unit_test(no_sentence_is_cut),
        cmocka_unit_test(all_of_a_line_of_stderr_can_be_read_with_no_pointer),
        cmocka_unit_test(a_screenshot_has_the_controls_for_touch_if_asked),
    };
    return cmocka_run_group_tests(tests, program_driver_set_up, program_driver_tear_down);
}
