/* Every control can be reached and worked by keys, and the shortcuts keep their meaning. */
#include "support/answered.h"
#include "support/program_driver.h"
#include "ui/app/access/focus.h"

#include <sys/stat.h>

enum { MAX_CONTROLS = 512 };

static uint32_t modes_seen; /* a bit for each of `modes` */

/* It draws once, where driver_press draws twice and compares. */
static void tab(Driver *driver, bool forward)
{
    const SDL_Keysym key = {.sym = SDLK_TAB, .mod = forward ? 0 : KMOD_LSHIFT};
    driver_handle(driver, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}}, 1);
    app_draw(&driver->app);
}

/* NULL if no control has the focus. */
static const Hotspot *focused(const Driver *driver)
{
    ReadingOrder order = reading_order_make(&driver->app.frame);
    const size_t index = reading_order_find(&order, driver->app.focus.id);
    const Hotspot *control = index != SIZE_MAX ? order.items[index].control : NULL;
    reading_order_free(&order);
    return control;
}

static const char *focused_name(const Driver *driver)
{
    const Hotspot *control = focused(driver);
    return control ? control->label.text : "";
}

static void tab_to(Driver *driver, const char *name)
{
    for (size_t i = 0; strcmp(focused_name(driver), name) != 0; i++) {
        if (i == MAX_CONTROLS)
            fail_msg("Tab does not reach \"%s\"", name);
        tab(driver, focused(driver) != NULL);
    }
}

static void press_control(Driver *driver, const char *name)
{
    tab_to(driver, name);
    driver_press(driver, SDLK_RETURN);
}

/* The top of the control is in view, and the ring runs along it. */
static void assert_focus_shows(const Driver *driver, const Hotspot *control)
{
    const Frame *frame = &driver->app.frame;
    const Point top = {rect_centre(control->rect).x, control->rect.y + 1};
    if (!frame_hotspot_contains(frame, control, top) ||
        driver_count(driver, rect_around(top, 8, 12), frame->theme->text) < 8)
        fail_msg("the focus on \"%s\" cannot be seen in \"%s\"", control->label.text,
                 app_title(&driver->app).text);
}

static bool is_same(const Hotspot *a, const Hotspot *b)
{
    return a->click.kind == b->click.kind && a->click.value == b->click.value &&
           strcmp(a->label.text, b->label.text) == 0;
}

/* A long list draws only the rows near its window, so more controls may come on the way. */
static void assert_tab_reaches_all(Driver *driver)
{
    static Hotspot waiting[MAX_CONTROLS];
    App *app = &driver->app;
    size_t count = 0;
    for (size_t i = 0; modes[i]; i++)
        modes_seen |= (uint32_t)(modes[i] == app->mode) << i;
    app->toast.text[0] = '\0';
    REQUIRE(app->frame.hotspot_count <= MAX_CONTROLS);
    for (size_t i = 0; i < app->frame.hotspot_count; i++)
        if (app->frame.hotspots[i].click.kind > ACTION_IGNORE && !app->frame.hotspots[i].in_picture)
            waiting[count++] = app->frame.hotspots[i];
    assert_true(count > 0);
    tab(driver, false);
    for (size_t presses = 0; count > 0; presses++) {
        if (presses == MAX_CONTROLS)
            fail_msg("Tab does not reach \"%s\" in \"%s\"", waiting[0].label.text,
                     app_title(app).text);
        tab(driver, true);
        const Hotspot *control = focused(driver);
        REQUIRE(control);
        assert_focus_shows(driver, control);
        for (size_t i = 0; i < count; i++) {
            if (is_same(&waiting[i], control)) {
                waiting[i] = waiting[--count];
                break;
            }
        }
    }
    focus_clear(app);
}

#define SMALL .width = 800, .height = 600
#define NARROW .width = 390, .height = 640

static void tab_reaches_every_control_of_every_tab(void **state)
{
    (void)state;
    static const DriverOptions inputs[] = {
        {"maps/diamond", .at = 2, NARROW},
        {"maps/fillit/four", .at = 5, SMALL},
        {"maps/movhex/first-steps.txt", .strategy = "astar", .at = 4, NARROW},
        {"maps/jigsaw/2x2", .seed = 1, .at = 5, SMALL},
    };
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        Driver *driver = driver_open(inputs[i]);
        const TabList tabs = tabs_list(&driver->app, driver->app.mode);
        for (size_t index = 0; index < tabs.count; index++) {
            driver_act(driver, (Action){ACTION_TAB, tabs.values[index]});
            assert_tab_reaches_all(driver);
        }
        driver_act(driver, (Action){ACTION_COMPARE, 0});
        assert_tab_reaches_all(driver);
        driver_close(driver);
    }
}

static void tab_reaches_every_control_of_home_and_the_overlays(void **state)
{
    (void)state;
    static const int overlays[] = {ACTION_MENU, ACTION_HELP, ACTION_EXPORT};
    Driver *driver = driver_open((DriverOptions){"maps/diamond", NARROW});
    for (size_t i = 0; i < COUNT_OF(overlays); i++) {
        driver_act(driver, (Action){overlays[i], 0});
        assert_tab_reaches_all(driver);
        driver_press(driver, SDLK_ESCAPE);
    }
    driver_press(driver, SDLK_h);
    assert_tab_reaches_all(driver);
    driver_close(driver);
}

static void tab_reaches_every_control_of_a_lesson_and_of_its_review(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"tests/stored/attempt-1/week1.lesson", NARROW});
    for (size_t page = 0; page < 3; page++) {
        assert_tab_reaches_all(driver);
        driver_press(driver, SDLK_PAGEDOWN);
    }
    driver_close(driver);
    driver = driver_open((DriverOptions){"tests/stored/attempt-1/ada.txt", SMALL});
    assert_tab_reaches_all(driver);
    driver_close(driver);
}

static void tab_reaches_every_control_of_a_program_s_screens(void **state)
{
    (void)state;
    const Phrase path = folder_write("mute", "#!/bin/sh\nexit 1\n");
    REQUIRE(chmod(path.text, 0700) == 0);
    Driver *driver = driver_open_on(program_driver_platform(),
                                    (DriverOptions){path.text, .timeout = 600, SMALL});
    assert_tab_reaches_all(driver);
    press_control(driver, "Run");
    assert_tab_reaches_all(driver);
    driver_act(driver, (Action){ACTION_CHOOSE_PUZZLE, FILLIT});
    assert_tab_reaches_all(driver);
    driver_close(driver);

    folder_write("report", "==1==ERROR: AddressSanitizer: SEGV on unknown address 0x000000000000\n"
                           "    #0 0x401234 in measure src/solver.c:11\n"
                           "    #1 0x401345 in main src/solver.c:37\n\n"
                           "SUMMARY: AddressSanitizer: SEGV src/solver.c:11\n");
    driver = driver_open_program(answered[MOVHEX].input, "cat $FOLDER/report >&2; exit 1",
                                 (DriverOptions){SMALL});
    assert_tab_reaches_all(driver);
    driver_close(driver);
}

static void no_mode_is_left_out(void **state)
{
    (void)state;
    for (size_t i = 0; modes[i]; i++)
        if (!(modes_seen & 1U << i))
            fail_msg("no screen is in mode %zu", i);
}

static void the_shortcuts_keep_their_meaning_until_a_control_has_the_focus(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"maps/diamond", SMALL});
    const App *app = &driver->app;
    driver_press(driver, SDLK_TAB);
    assert_int_equal(app->session.view->tab, 1);
    assert_null(focused(driver));

    press_control(driver, "Edit");
    assert_ptr_equal(app->mode, &edit_mode);
    assert_string_equal(focused_name(driver), "Edit");
    driver_press(driver, SDLK_ESCAPE);
    assert_null(focused(driver));
    assert_ptr_equal(app->mode, &edit_mode);
    driver_press(driver, SDLK_TAB);

    tab_to(driver, "One step forward");
    driver_press(driver, SDLK_SPACE);
    driver_press(driver, SDLK_RIGHT);
    assert_title(driver, "diamond - lem-in - turn 2/8");
    driver_click(driver, rect_centre(focused(driver)->rect));
    assert_null(focused(driver));
    driver_type(driver, "?");
    assert_true(driver_shows(driver, "Shift+Tab"));
    driver_close(driver);
}

static void tab_goes_along_a_row_from_the_left(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){0});
    tab(driver, true);
    for (size_t i = 0; i < 2; i++) {
        const Rect before = focused(driver)->rect;
        tab(driver, true);
        assert_true(focused(driver)->rect.y == before.y && focused(driver)->rect.x > before.x);
    }
    driver_close(driver);
}

static void an_overlay_gives_the_focus_back(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"maps/diamond", SMALL});
    press_control(driver, "More");
    assert_int_equal(focused(driver)->click.kind, ACTION_MENU);
    press_control(driver, "Export");
    assert_null(focused(driver));
    press_control(driver, "GIF");
    driver_press(driver, SDLK_ESCAPE);
    assert_int_equal(app_top_overlay(&driver->app), OVERLAY_NONE);
    assert_string_equal(focused_name(driver), "More");
    driver_close(driver);
}

static void a_number_is_typed_and_a_button_that_is_disabled_keeps_the_focus(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"maps/jigsaw/3x5", .tab = "edit", SMALL});
    const Phrase before = phrase("%.9s", driver->app.editing.editor->text.data);
    press_control(driver, "Columns");
    driver_type(driver, "7");
    driver_press(driver, SDLK_RETURN);
    assert_false(app_is_typing(&driver->app));
    assert_string_equal(focused_name(driver), "Columns");
    assert_true(edit_session_is_unsaved(&driver->app.editing));
    press_control(driver, "Undo");
    assert_true(text_starts_with(driver->app.editing.editor->text, text_of(before.text)));
    assert_string_equal(focused_name(driver), "Undo");
    assert_true(focused(driver)->disabled);
    driver_close(driver);
}

static void the_keys_drag_a_handle_and_zoom_a_picture(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"maps/movhex/two-hills.txt", .at = 9, SMALL});
    const View *view = driver->app.session.view;
    tab_to(driver, "Start of the trip");
    driver_press(driver, SDLK_SPACE);
    driver_press(driver, SDLK_RIGHT);
    driver_press(driver, SDLK_RIGHT);
    driver_press(driver, SDLK_SPACE);
    assert_true(text_starts_with(text_of(view->offered_line.text), TEXT("travel_cost")));
    assert_false(driver->app.press.down);

    tab_to(driver, "Picture");
    assert_contains(driver->app.screen_text.pointed.text, "to leave.");
    driver_press(driver, SDLK_PAGEUP);
    assert_false(camera_is_fitted(&view->camera));
    driver_close(driver);
}

static void the_keys_edit_a_map(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"maps/diamond", .tab = "edit", SMALL});
    const EditSession *editing = &driver->app.editing;
    tab_to(driver, "Picture");
    for (int i = 0; i < 5; i++)
        driver_press(driver, SDLK_UP);
    assert_true(driver_shows(driver, "Enter clicks"));
    driver_press(driver, SDLK_RETURN);
    assert_string_equal(focused_name(driver), "Picture");
    assert_string_equal(
        edit_session_class(editing)->status(editing->editor).stats.items[0].value.text, "9");
    driver_close(driver);
}

static void after_an_arrow_enter_is_for_the_task(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){"maps/fillit/four", .tab = "you solve", SMALL});
    press_control(driver, "Hint");
    driver_press(driver, SDLK_LEFT);
    assert_string_equal(focused_name(driver), "Picture");
    driver_press(driver, SDLK_RETURN);
    assert_int_equal(driver->app.task.task->steps, 1);
    driver_close(driver);
}

/* X11 has a key of its own for Shift+Tab. */
static void shift_tab_works_in_a_real_window(void **state)
{
    (void)state;
    run_with_display("visualizer --no-stdin maps/fillit/four --at 0 --size 800x600 & viewer=$!\n"
                     "await 'four - fillit - step 0/*'\n"
                     "press shift+Tab Tab Tab Return\n"
                     "await 'four - fillit - edit - Vivarium'\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tab_reaches_every_control_of_every_tab),
        cmocka_unit_test(tab_reaches_every_control_of_home_and_the_overlays),
        cmocka_unit_test(tab_reaches_every_control_of_a_lesson_and_of_its_review),
        cmocka_unit_test(tab_reaches_every_control_of_a_program_s_screens),
        cmocka_unit_test(no_mode_is_left_out),
        cmocka_unit_test(the_shortcuts_keep_their_meaning_until_a_control_has_the_focus),
        cmocka_unit_test(tab_goes_along_a_row_from_the_left),
        cmocka_unit_test(an_overlay_gives_the_focus_back),
        cmocka_unit_test(a_number_is_typed_and_a_button_that_is_disabled_keeps_the_focus),
        cmocka_unit_test(the_keys_drag_a_handle_and_zoom_a_picture),
        cmocka_unit_test(the_keys_edit_a_map),
        cmocka_unit_test(after_an_arrow_enter_is_for_the_task),
        cmocka_unit_test(shift_tab_works_in_a_real_window),
    };
    return cmocka_run_group_tests(tests, program_driver_set_up, program_driver_tear_down);
}
