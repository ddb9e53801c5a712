/* Trackpads and input methods, which a test cannot attach to a display. */
#include "support/driver.h"
#include "ui/sdl/window.h"

static void a_part_of_a_notch_zooms_by_that_part(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){.path = "maps/jigsaw/24x16", .width = 800, .height = 600});
    const Camera *camera = &driver->app.session.view->camera;
    const SDL_Event quarter = {.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 0.25F}};
    driver_point(driver, rect_centre(driver_stage(driver)));
    for (int i = 0; i < 4; i++) {
        const double before = camera->zoom;
        driver_send(driver, quarter);
        assert_true(camera->zoom > before);
    }
    driver_wheel(driver, rect_centre(driver_stage(driver)), -1);
    assert_true(fabs(camera->zoom - 1) < 1e-9);
    driver_close(driver);
}

static void text_input_is_on_only_while_typing_and_signs_work_without_it(void **state)
{
    (void)state;
    REQUIRE(setenv("SDL_VIDEODRIVER", "dummy", 1) == 0);
    const Options options = {.width = 200, .height = 150, .bench = true};
    const Platform platform = desktop_platform();
    static const struct {
        SDL_Keysym key;
        bool typing;
        bool help;
    } steps[] = {
        {{.scancode = SDL_SCANCODE_SLASH, .sym = SDLK_SLASH, .mod = KMOD_LSHIFT}, false, true},
        {{.scancode = SDL_SCANCODE_ESCAPE, .sym = SDLK_ESCAPE}, false, false},
        {{.scancode = SDL_SCANCODE_KP_DIVIDE, .sym = SDLK_KP_DIVIDE}, true, false},
        {{.scancode = SDL_SCANCODE_ESCAPE, .sym = SDLK_ESCAPE}, false, false},
    };
    Window window;
    Diagnostic error;
    REQUIRE(window_open(&window, &platform, &options, &(Settings){0}, &error));
    Driver *driver =
        driver_open((DriverOptions){.path = "maps/diamond", .width = 200, .height = 150});
    keyboard_set_typing(&window.keyboard, false);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = steps[i].key}};
        keyboard_mend_event(&window.keyboard, &event);
        driver_send(driver, event);
        keyboard_set_typing(&window.keyboard, app_is_typing(&driver->app));
        assert_int_equal(SDL_IsTextInputActive(), steps[i].typing);
        assert_int_equal(driver->app.help, steps[i].help);
    }
    driver_close(driver);
    window_close(&window);
}

static void the_keypad_moves_with_num_lock_off_and_types_with_it_on(void **state)
{
    (void)state;
    REQUIRE(setenv("SDL_VIDEODRIVER", "dummy", 1) == 0);
    const Options options = {.width = 200, .height = 150, .bench = true};
    const Platform platform = desktop_platform();
    static const struct {
        SDL_Scancode position;
        int key;
        const char *text;
    } keys[] = {
        {SDL_SCANCODE_KP_1, KEY_END, "1"},
        {SDL_SCANCODE_KP_2, KEY_DOWN, "2"},
        {SDL_SCANCODE_KP_3, KEY_PAGE_DOWN, "3"},
        {SDL_SCANCODE_KP_4, KEY_LEFT, "4"},
        {SDL_SCANCODE_KP_5, 0, "5"},
        {SDL_SCANCODE_KP_6, KEY_RIGHT, "6"},
        {SDL_SCANCODE_KP_7, KEY_HOME, "7"},
        {SDL_SCANCODE_KP_8, KEY_UP, "8"},
        {SDL_SCANCODE_KP_9, KEY_PAGE_UP, "9"},
        {SDL_SCANCODE_KP_0, 0, "0"},
        {SDL_SCANCODE_KP_PERIOD, 0, "."},
    };
    Window window;
    Diagnostic error;
    REQUIRE(window_open(&window, &platform, &options, &(Settings){0}, &error));
    keyboard_set_typing(&window.keyboard, false);
    for (size_t i = 0; i < 2 * COUNT_OF(keys); i++) {
        const bool num_lock = i % 2 == 1;
        const SDL_Scancode position = keys[i / 2].position;
        const SDL_Keysym key = {position, SDL_GetKeyFromScancode(position),
                                .mod = num_lock ? KMOD_NUM : KMOD_NONE};
        SDL_Event press = {.key = {.type = SDL_KEYDOWN, .keysym = key}};
        keyboard_mend_event(&window.keyboard, &press);
        const Event event = event_from_sdl(&press, 1);
        if (num_lock || !HAS_NUM_LOCK) {
            assert_int_equal(event.kind, EVENT_TEXT);
            assert_string_equal(event.text.text, keys[i / 2].text);
        } else {
            assert_int_equal(event.kind, EVENT_KEY);
            assert_int_equal(event.key.key, keys[i / 2].key);
        }
    }
    window_close(&window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_part_of_a_notch_zooms_by_that_part),
        cmocka_unit_test(text_input_is_on_only_while_typing_and_signs_work_without_it),
        cmocka_unit_test(the_keypad_moves_with_num_lock_off_and_types_with_it_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
