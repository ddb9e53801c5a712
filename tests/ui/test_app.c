#include "support/driver.h"

static Driver *open_diamond(void)
{
    return driver_open((DriverOptions){.path = "maps/diamond"});
}

static Point control_for(const Driver *driver, Action action)
{
    const Frame *frame = &driver->app.frame;
    for (const Hotspot *spot = frame->hotspots; spot < frame->hotspots + frame->hotspot_count;
         spot++)
        if (spot->click.kind == action.kind && spot->click.value == action.value)
            return rect_centre(spot->rect);
    stop_test("there is a control for the action", __FILE__, __LINE__);
}

static void the_mouse_does_what_the_keys_do_and_names_them(void **state)
{
    (void)state;
    static const struct {
        Action action;
        const char *key;
        const char *title;
    } controls[] = {
        {{ACTION_GO_TO_END, 0}, "End", "turn 8/8"},    {{ACTION_STEP, -1}, "←", "turn 7/8"},
        {{ACTION_GO_TO_START, 0}, "Home", "turn 0/8"}, {{ACTION_STEP, 1}, "→", "turn 1/8"},
        {{ACTION_TAB, 1}, "Tab", "step 0/23"},
    };
    Driver *driver = open_diamond();
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        driver_click(driver, control_for(driver, controls[i].action));
        assert_title(driver, controls[i].title);
        driver_find(driver, controls[i].key);
    }
    driver_close(driver);
}

static void the_list_and_the_slider_move_through_the_run(void **state)
{
    (void)state;
    Driver *driver = open_diamond();
    const Point row = driver_find(driver, "L9-H L10-H");
    driver_click(driver, row);
    assert_title(driver, "turn 8/8");
    driver_wheel(driver, row, 2);
    assert_title(driver, "turn 6/8");
    const Point middle = control_for(driver, (Action){ACTION_SCRUB, 0});
    driver_click(driver, middle);
    assert_title(driver, "turn 4/8");
    driver_drag(driver, middle, (Point){0, 0});
    assert_title(driver, "turn 0/8");
    driver_close(driver);
}

static void zoom_holds_the_point_under_the_pointer_and_f_fits(void **state)
{
    (void)state;
    Driver *driver = open_diamond();
    const Camera *camera = &driver->app.session.view->camera;
    const Point pointer = {700, 300};
    const Point held = screen_to_picture(camera_picture(camera), pointer);
    driver_wheel(driver, pointer, 3);
    assert_true(camera->zoom > 1.9);
    assert_true(point_distance(picture_to_screen(camera_picture(camera), held), pointer) < 0.01);
    const Point dropped = point_offset(pointer, -50, -30);
    driver_drag(driver, pointer, dropped);
    assert_true(point_distance(picture_to_screen(camera_picture(camera), held), dropped) < 0.01);
    driver_press(driver, SDLK_f);
    assert_true(camera_is_fitted(camera));
    driver_close(driver);
}

static void letters_typed_at_the_prompt_are_not_keys(void **state)
{
    (void)state;
    Driver *driver = open_diamond();
    driver_type(driver, "/?é蟻");
    driver_press(driver, SDLK_t);
    driver_press(driver, SDLK_BACKSPACE);
    driver_find(driver, "?é");
    assert_ptr_equal(driver->app.frame.theme, &theme_dark);
    driver_press(driver, SDLK_ESCAPE);
    assert_false(driver->app.help || driver->app.quit);
    driver_type(driver, "?");
    assert_true(driver->app.help);
    driver_close(driver);
}

static void a_bad_input_is_shown_with_its_line(void **state)
{
    (void)state;
    const Text map = TEXT("1\n##start\na 0 0\n##end\nb 1 1\na-\x1B]Z\n");
    Driver *driver = driver_open_text(map, (DriverOptions){.width = 800, .height = 600});
    assert_true(driver_shows(driver, "link to unknown room \"\\x1b]Z\""));
    assert_true(driver_shows(driver, "b 1 1"));
    assert_text_is_tidy(driver);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_int_equal(app_status(&driver->app), 1);
    driver_close(driver);
}

static void the_command_line_writes_pictures_and_reports_faults(void **state)
{
    (void)state;
#define IN_SCRATCH "d=$(mktemp -d); trap 'rm -r $d' EXIT; unset DISPLAY WAYLAND_DISPLAY; "
    static const ShellCase cases[] = {
        {IN_SCRATCH "lem-in maps/diamond | visualizer --at end --size 300x200 --screenshot $d/x &&"
                    "od -An -tx1 -j16 -N8 $d/x | tr -d ' '",
         0, "0000012c000000c8", ""},
        {IN_SCRATCH "echo ERROR | visualizer --screenshot $d/x; s=$?; ls $d; exit $s", 1, "x\n",
         "the solver gave up"},
        {IN_SCRATCH "visualizer maps/diamond --screenshot $d/no/x", 1, "", "/no/x"},
        {IN_SCRATCH "visualizer maps/diamond --font README.md --screenshot $d/x", 1, "", "font"},
        {IN_SCRATCH "SDL_VIDEODRIVER=dummy visualizer maps/diamond", 1, "", "no display"},
        {"visualizer --layout round maps/diamond", 2, "", "map, auto or lanes"},
        {"visualizer --size 5x5 maps/diamond", 2, "", "--size"},
        {"visualizer --help", 0, "Examples:", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_does_what_the_keys_do_and_names_them),
        cmocka_unit_test(the_list_and_the_slider_move_through_the_run),
        cmocka_unit_test(zoom_holds_the_point_under_the_pointer_and_f_fits),
        cmocka_unit_test(letters_typed_at_the_prompt_are_not_keys),
        cmocka_unit_test(a_bad_input_is_shown_with_its_line),
        cmocka_unit_test(the_command_line_writes_pictures_and_reports_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
