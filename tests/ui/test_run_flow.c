/* A program that is picked in the window: the question, its trials, its suite, and going home. */
#include "support/answered.h"
#include "support/program_driver.h"
#include "ui/app/modes.h"
#include "ui/sdl/window.h"

#include <sys/stat.h>
#include <unistd.h>

/* Solves only an input with this text in it. */
#define ONLY(text, solver) "grep -q '" text "' \"$f\" && " solver " < \"$f\""
#define FROM_STDIN "f=copy; cat > copy; "
#define LEM_IN FROM_STDIN ONLY("##start", "lem-in")

static Driver *open_window(const char *path)
{
    return driver_open_on(program_driver_platform(),
                          (DriverOptions){path, .timeout = 600, .width = 800, .height = 600});
}

static Phrase in_folder(const char *name)
{
    return phrase("%s/%s", getenv("FOLDER"), name);
}

/* Each run of it makes the file `ran` in the folder in which it is started. */
static Phrase write_script(const char *name, const char *line)
{
    const Phrase path = folder_write(
        name, phrase("#!/bin/sh\n: > ran; PATH=$VIVARIUM_PROGRAMS:$PATH\n%s\n", line).text);
    REQUIRE(chmod(path.text, 0700) == 0);
    return path;
}

/* Since this was last asked. */
static bool has_run(void)
{
    return unlink(in_folder("ran").text) == 0;
}

static void drop(Driver *driver, const char *path)
{
    driver_send(driver, driver_drop_event(path));
}

static Driver *run_script(const char *name, const char *line)
{
    Driver *driver = open_window(write_script(name, line).text);
    driver_click_on(driver, "Run");
    return driver;
}

static void assert_asks(const Driver *driver)
{
    driver_find(driver, "Run this program?");
    assert_true(driver_shows(driver, "with your rights"));
    assert_text_is_whole(driver);
    assert_false(has_run());
}

static Phrase clipboard;

static void read_clipboard(Buffer *text)
{
    buffer_add(text, text_of(clipboard.text));
}

static void every_way_of_opening_asks_and_only_a_yes_runs(void **state)
{
    (void)state;
    const Phrase path = clipboard = write_script("mine", LEM_IN);
    Driver *driver = open_window(path.text);
    assert_asks(driver);
    driver_press(driver, SDLK_RETURN);
    assert_ptr_equal(driver->app.mode, &home_mode);

    drop(driver, "maps/diamond");
    drop(driver, path.text);
    assert_asks(driver);
    driver_press(driver, SDLK_ESCAPE);
    assert_title(driver, "diamond - lem-in");

    driver->platform.read_clipboard = read_clipboard;
    driver_command(driver, SDLK_v);
    assert_asks(driver);
    const Point run = driver_find(driver, "Run");
    driver_send(driver, (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                               .clicks = 2, .x = (int)run.x, .y = (int)run.y}});
    assert_asks(driver);
    driver_click_on(driver, "Cancel");

    driver_press(driver, SDLK_h);
    settings_change(&driver->app.settings, (SettingsChange){.recent = path.text});
    driver_wheel(driver, (Point){400, 300}, -100);
    driver_click_on(driver, "mine");
    assert_asks(driver);
    driver_press(driver, SDLK_ESCAPE);

    driver_command(driver, SDLK_o);
    driver_find(driver, "program");
    driver_click_on(driver, "mine");
    assert_asks(driver);
    driver_click_on(driver, "Run");
    assert_title(driver, "suite - lem-in");
    assert_true(has_run());
    driver_close(driver);
}

static void a_compiled_program_is_offered_and_its_puzzle_is_found(void **state)
{
    (void)state;
    Driver *driver = open_window(NULL);
    driver_click_on(driver, "Run your program");
    driver_type(driver, path_format("%s/fillit", getenv("VIVARIUM_PROGRAMS")).text);
    driver_press(driver, SDLK_RETURN);
    assert_asks(driver);
    driver_click_on(driver, "Run");
    driver_find(driver, "The fillit suite");
    assert_true(driver_shows(driver, "none failed"));
    driver_close(driver);
}

static void the_school_is_named_only_if_its_rules_are_needed(void **state)
{
    (void)state;
    static const struct {
        const char *line;
        const char *heading;
    } programs[] = {
        {LEM_IN, "The lem-in suite"},
        {"f=${1:-none}; " ONLY("##start", "lem-in --rules 01edu"), "The lem-in suite of 01edu"},
        {FROM_STDIN ONLY("^init", "movhex"), "The movhex suite"},
    };
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        Driver *driver = run_script("fillit", programs[i].line);
        driver_find(driver, programs[i].heading);
        driver_close(driver);
    }
}

static void the_user_is_asked_if_no_puzzle_fits_or_several_do(void **state)
{
    (void)state;
    Driver *driver = run_script("mine", "kill -SEGV $$");
    assert_title(driver, "./mine - pick its puzzle");
    assert_true(driver_shows(driver, "It fails the simplest case of each"));
    assert_true(driver_shows(driver, "crash: "));
    assert_text_is_tidy(driver);
    assert_text_is_whole(driver);
    assert_string_equal(driver->app.settings.program.path.text, "");

    write_script("mine", LEM_IN " || " ONLY("^init", "movhex"));
    driver_wait_for_file_change(driver);
    assert_true(driver_shows(driver, "more than one"));
    driver_click_on(driver, "movhex");
    assert_title(driver, "suite - movhex");
    driver_close(driver);
}

static void it_follows_a_rebuild_and_ends_at_home(void **state)
{
    (void)state;
    Driver *driver = run_script("-my {}prog\nram", LEM_IN);
    drop(driver, "maps/diamond");
    assert_true(strstr(app_title(&driver->app).text, " - right - "));
    write_script("-my {}prog\nram", "exit 0");
    driver_wait_for_file_change(driver);
    assert_true(strstr(app_title(&driver->app).text, " - wrong - "));
    driver_press(driver, SDLK_ESCAPE);
    driver_press(driver, SDLK_RETURN);
    assert_ptr_equal(driver->app.mode, &play_mode);
    driver_press(driver, SDLK_ESCAPE);
    driver_press(driver, SDLK_ESCAPE);
    assert_ptr_equal(driver->app.mode, &home_mode);
    assert_text_is_tidy(driver);
    assert_true(has_run());

    drop(driver, "assets/lessons/lem-in.lesson");
    driver_press(driver, SDLK_h);
    assert_true(driver_shows(driver, "Resume") && driver_shows(driver, "of your own."));

    drop(driver, "maps/diamond");
    assert_false(driver_shows(driver, "not yours") || driver_shows(driver, "Back to the suite"));
    driver_press(driver, SDLK_ESCAPE);
    assert_false(has_run());

    driver_click_on(driver, "Run -my {}prog\\x0aram again");
    assert_title(driver, "suite - lem-in");
    assert_true(has_run());
    driver_press(driver, SDLK_h);
    unlink(in_folder("-my {}prog\nram").text);
    driver_click_on(driver, "Run -my {}prog\\x0aram again");
    driver_find(driver, "Nothing was run");
    driver_close(driver);
}

static void an_input_stays_an_input(void **state)
{
    (void)state;
    static const char *const inputs[] = {CORRIDOR, "#!note\n" CORRIDOR, "#!/bin/sh\n" CORRIDOR};
    Driver *driver = open_window(NULL);
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        const Phrase path = folder_write("map.c", inputs[i]);
        REQUIRE(chmod(path.text, 0700) == 0);
        drop(driver, path.text);
        assert_title(driver, "map.c - lem-in");
        driver_press(driver, SDLK_h);
    }
    driver_close(driver);

    const Phrase script = write_script("mine", LEM_IN);
    driver = driver_open_program(NULL, "$VIVARIUM_PROGRAMS/lem-in",
                                 (DriverOptions){.path = script.text});
    assert_true(strstr(app_title(&driver->app).text, " - right - "));
    assert_false(has_run());
    driver_close(driver);
}

static void what_cannot_be_run_gets_the_one_thing_to_do(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        const char *content;
        const char *advice;
    } files[] = {
        {"main.c", "#include <stdio.h>\nint SEEN;\n", "Build it"},
        {"main.go", "package SEEN\n", "Build it"},
        {"main.py", "import SEEN\n", "#!/usr/bin/env"},
        {"main.jar", "PK\3\4SEEN", "Java"},
        {"main.obj", "\177ELF SEEN       \1", "only a part"},
        {"main.exe", "MZ SEEN", "another system"},
        {"no-bit", "#!/bin/sh\nSEEN\n", "chmod"},
    };
    Driver *driver = open_window(NULL);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        drop(driver, folder_write(files[i].name, files[i].content).text);
        assert_true(driver_shows(driver, files[i].advice));
        assert_false(driver_shows(driver, "SEEN"));
        driver_press(driver, SDLK_ESCAPE);
    }
    drop(driver, in_folder("main.py").text);
    write_script("main.py", "true");
    driver_press(driver, SDLK_F5);
    assert_asks(driver);
    driver_press(driver, SDLK_ESCAPE);
    driver_press(driver, SDLK_h);

    driver_press(driver, SDLK_p);
    driver_type(driver, folder_write("map", CORRIDOR).text);
    driver_press(driver, SDLK_RETURN);
    assert_true(driver_shows(driver, "map is not a program"));

    const Phrase path = folder_write("windows", "#!/bin/sh\r\ntrue\r\n");
    REQUIRE(chmod(path.text, 0700) == 0);
    drop(driver, path.text);
    driver_click_on(driver, "Run");
    assert_title(driver, "./windows - cannot be started");
    assert_true(driver_shows(driver, "its first line"));
    driver_close(driver);
}

static void a_platform_with_no_runner_says_so(void **state)
{
    (void)state;
    const Phrase path = write_script("mine", LEM_IN);
    Platform platform = desktop_platform();
    platform.runner_problem = phrase("no-space");
    Driver *driver = driver_open_on(platform, (DriverOptions){.path = path.text});
    assert_true(driver_shows(driver, "no-space"));
    driver_close(driver);

    platform = desktop_platform();
    platform.in_browser = true;
    driver = driver_open_on(platform, (DriverOptions){0});
    assert_false(driver_shows(driver, "Run your program"));
    drop(driver, path.text);
    assert_true(driver_shows(driver, "a web page cannot run it"));
    assert_false(has_run());
    driver_close(driver);
}

/* A picked program starts in its own folder, so it needs the absolute path of our programs. */
static int set_up(void **state)
{
    const char *programs = getenv("VIVARIUM_BIN");
    return setenv("VIVARIUM_PROGRAMS", path_absolute(programs ? programs : ".").text, 1) != 0 ||
           program_driver_set_up(state);
}

#define TEST(test) cmocka_unit_test_setup_teardown(test, set_up, program_driver_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_way_of_opening_asks_and_only_a_yes_runs),
        TEST(a_compiled_program_is_offered_and_its_puzzle_is_found),
        TEST(the_school_is_named_only_if_its_rules_are_needed),
        TEST(the_user_is_asked_if_no_puzzle_fits_or_several_do),
        TEST(it_follows_a_rebuild_and_ends_at_home),
        TEST(an_input_stays_an_input),
        TEST(what_cannot_be_run_gets_the_one_thing_to_do),
        TEST(a_platform_with_no_runner_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
