/* What can go wrong around the programs: the display, the fonts, the disk and the pipe. */
#include "cli/common/command.h"
#include "support/driver.h"
#include "ui/sdl/window.h"

#include <sys/resource.h>
#include <unistd.h>

static void the_picture_comes_back_after_the_graphics_device_is_lost(void **state)
{
    (void)state;
    Window window;
    Diagnostic error;
    const Options options = {.width = 200, .height = 150, .bench = true};
    REQUIRE(setenv("SDL_VIDEODRIVER", "dummy", 1) == 0);
    const Platform platform = desktop_platform();
    REQUIRE(window_open(&window, &platform, &options, &(Settings){0}, &error));
    window.renderer = SDL_CreateRenderer(window.window, -1, SDL_RENDERER_SOFTWARE);
    Driver *driver =
        driver_open((DriverOptions){.path = "maps/diamond", .width = 200, .height = 150});

    REQUIRE(window.renderer && window_present(&window, &driver->app, &error));

    SDL_SetTextureUserData(window.texture, &window);
    SDL_RenderClear(window.renderer);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_TARGETS_RESET});
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    REQUIRE(window_run(&window, &driver->app, &error) && window.texture);
    assert_null(SDL_GetTextureUserData(window.texture));
    Colour shown = 0;
    SDL_RenderReadPixels(window.renderer, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_RGB888, &shown,
                         sizeof shown);
    assert_int_equal(shown & 0xFFFFFF, driver->app.theme->panel & 0xFFFFFF);
    driver_close(driver);
    window_close(&window);
}

static void a_tiny_window_shrinks_its_layout_and_can_still_be_worked(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){.path = "maps/jigsaw/3x5", .width = 200, .height = 150});
    const Rect bounds = canvas_bounds(&driver->app.canvas);
    assert_true(bounds.w >= 360 && bounds.h >= 320);
    driver_click(driver, (Point){bounds.w - 20, 24});
    driver_click_on(driver, "Help");
    assert_true(driver->app.help);
    driver_press(driver, SDLK_ESCAPE);
    REQUIRE(app_resize(&driver->app, 2000, 1, 1));
    driver_press(driver, SDLK_RIGHT);
    assert_title(driver, "event 1/");
    assert_true(canvas_bounds(&driver->app.canvas).h >= 320);
    driver_close(driver);
}

static void a_font_that_is_none_is_named(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"visualizer --font none --screenshot /dev/null", 1, "", "cannot use none as a font"},
        {"visualizer --font maps --screenshot /dev/null", 1, "", "cannot use maps as a font"},
        {"visualizer --font /dev/null --screenshot /dev/null", 1, "", "as a font"},
        {"visualizer --font LICENSE --demo --screenshot /dev/null", 1, "", "as a font"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void every_command_reports_a_full_disk(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"lem-in maps/diamond > /dev/full", 1, "", "No space left"},
        {"fillit maps/fillit/four > /dev/full", 1, "", "No space left"},
        {"movhex maps/movhex/first-steps.txt > /dev/full", 1, "", "No space left"},
        {"puzzle 2 maps/jigsaw/70x50 > /dev/full", 1, "", "No space left"},
        {"puzzle --trace /dev/full 2 maps/jigsaw/2x2", 1, "00x00", "No space left"},
        {"generate --big --seed 1 > /dev/full", 1, "", "No space left"},
        {"lem-in maps/diamond | judge lem-in > /dev/full", 1, "", "No space left"},
        {"visualizer maps/diamond --size 200x150 --screenshot /dev/full", 1, "", "No space left"},
    };
    if (access("/dev/full", W_OK) != 0)
        skip();
    assert_cases(cases, COUNT_OF(cases));
}

/* A limit on the size of files stands in for a disk that fills up halfway. */
static void press_with_disk_full(Driver *driver, SDL_Keysym key)
{
    struct rlimit usual;
    command_start();
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}) == 0);
    driver_send(driver, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}});
    REQUIRE(setrlimit(RLIMIT_FSIZE, &usual) == 0);
}

static void a_full_disk_loses_neither_the_file_nor_the_changes(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    const Phrase path = scratch_write(folder, "map", "init 3 3\n");
    Driver *driver =
        driver_open((DriverOptions){.path = path.text, .tab = "edit", .width = 400, .height = 300});
    driver_click(driver, rect_centre(driver_stage(driver)));
    press_with_disk_full(driver, (SDL_Keysym){.sym = SDLK_s, .mod = KMOD_LCTRL});
    assert_true(driver_shows(driver, "map cannot be written"));
    driver_press(driver, SDLK_ESCAPE);
    for (int animated = 0; animated <= gif_is_available; animated++) {
        driver_command(driver, SDLK_e);
        driver_type(driver, phrase("%sx.%s", folder.text, animated ? "gif" : "png").text);
        press_with_disk_full(driver, (SDL_Keysym){.sym = SDLK_RETURN});
        assert_true(driver_shows(driver, "cannot be written"));
        driver_press(driver, SDLK_ESCAPE);
    }
    assert_title(driver, "map*");
    driver_close(driver);
    ShellResult left = shell_with("ls -A \"$1\"; cat \"$1/map\"", folder.text);
    assert_text_equal(buffer_text(&left.out), "map\ninit 3 3\n");
    shell_result_free(&left);
    scratch_remove(folder);
}

static void a_solver_that_dies_halfway_is_shown_as_far_as_it_got(void **state)
{
    (void)state;
    ShellResult whole = shell(TEXT(""), "lem-in maps/diamond");
    const size_t first_move = (size_t)(strstr(whole.out.data, "\nL1-") - whole.out.data) + 1;
    for (size_t length = first_move + 2; length + 1 < whole.out.length; length += 13) {
        Driver *driver = driver_open_text((Text){whole.out.data, length},
                                          (DriverOptions){.width = 400, .height = 300});
        REQUIRE(driver->app.session.view);
        assert_true(session_features(&driver->app.session).mistake > 0);
        driver_close(driver);
    }
    shell_result_free(&whole);
    static const ShellCase cases[] = {
        {"sh -c 'head -n 5 maps/diamond; exit 139' | visualizer --screenshot /dev/null", 1, "",
         "the map has no ##end"},
        {"false | visualizer - --screenshot /dev/null", 1, "", "the output is empty"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void the_window_outlives_a_save_past_the_limit_on_the_size_of_files(void **state)
{
    (void)state;
    run_with_display(
        "generate lem-in --rooms 300 --seed 1 >$scratch/map; cp $scratch/map $scratch/old\n"
        "(ulimit -f 2; exec visualizer $scratch/map --view edit) & viewer=$!\n"
        "await 'map - lem-in - edit*'; click 500 130; await 'map\\* *'\n"
        "press ctrl+s Escape ctrl+z; await 'map - lem-in - edit*'\n"
        "cmp $scratch/map $scratch/old");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_comes_back_after_the_graphics_device_is_lost),
        cmocka_unit_test(a_tiny_window_shrinks_its_layout_and_can_still_be_worked),
        cmocka_unit_test(a_font_that_is_none_is_named),
        cmocka_unit_test(every_command_reports_a_full_disk),
        cmocka_unit_test(a_full_disk_loses_neither_the_file_nor_the_changes),
        cmocka_unit_test(the_window_outlives_a_save_past_the_limit_on_the_size_of_files),
        cmocka_unit_test(a_solver_that_dies_halfway_is_shown_as_far_as_it_got),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
