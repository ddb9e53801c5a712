/* Getting files in and out: home, the file dialog, drop, paste, reloading and export. */
#include "support/driver.h"

#include <sys/stat.h>
#include <unistd.h>

#define MAP "2\n##start\ns 0 0\nm 5 0\n##end\ne 10 0\ns-m\nm-e\n"

static void every_sample_and_lesson_opens_from_home(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){0});
    const Catalogue *catalogue = &driver->app.home.catalogue;
    assert_int_equal(catalogue->count, 4);
    assert_text_is_tidy(driver);
    for (const CatalogueSection *section = catalogue->sections;
         section < catalogue->sections + catalogue->count; section++) {
        assert_in_range(section->sample_count, 4, 6);
        for (size_t i = 0; i < section->sample_count + section->lesson_count; i++) {
            const CatalogueEntry *entry =
                i < section->sample_count
                    ? &section->samples[i]
                    : &catalogue->lessons[section->first_lesson + i - section->sample_count];
            driver_click(driver, driver_find(driver, entry->note.text));
            assert_title(driver, path_name(entry->file.text));
            REQUIRE(driver->app.session.view);
            assert_true(text_equal_any_case(text_of(driver->app.session.view->class->puzzle->name),
                                            text_of(section->puzzle.text)));
            driver_press(driver, SDLK_ESCAPE);
        }
    }
    assert_int_equal(driver->app.settings.recent_count, 0);
    driver_close(driver);
}

static void the_keys_reach_a_sample_that_is_scrolled_out_of_sight(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.width = 800, .height = 600});
    assert_false(driver_shows(driver, "3x5"));
    driver_press(driver, SDLK_DOWN);
    driver_press(driver, SDLK_RIGHT);
    for (int i = 0; i < 11; i++)
        driver_press(driver, SDLK_DOWN);
    assert_true(driver_shows(driver, "3x5"));
    driver_press(driver, SDLK_RETURN);
    assert_title(driver, "3x5 - jigsaw");
    driver_close(driver);
}

static void the_file_dialog_names_puzzles_and_completes_paths(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    REQUIRE(mkdir(phrase("%sété 1", folder.text).text, 0700) == 0);
    REQUIRE(mkfifo(phrase("%spipe", folder.text).text, 0600) == 0);
    scratch_write(folder, "map-é", MAP);
    scratch_write(folder, "map-è", "init 3 3\n");
    scratch_write(folder, "été 1/\x1B", MAP);
    Driver *driver = driver_open((DriverOptions){0});
    driver_command(driver, SDLK_o);
    driver_type(driver, folder.text);
    driver_find(driver, "lem-in");
    driver_find(driver, "movhex");
    assert_text_is_tidy(driver);
    driver_type(driver, "m");
    driver_press(driver, SDLK_TAB);
    driver_find(driver, phrase("%smap-", folder.text).text);
    driver_press(driver, SDLK_RETURN);
    assert_true(driver_shows(driver, "There is no such file"));
    driver_command(driver, SDLK_BACKSPACE);
    driver_click(driver, driver_find(driver, "été 1/"));
    driver_press(driver, SDLK_DOWN);
    driver_press(driver, SDLK_DOWN);
    driver_press(driver, SDLK_RETURN);
    assert_title(driver, "\\x1b - lem-in - turn 0/3");
    driver_press(driver, SDLK_h);
    driver_click(driver, driver_find(driver, "\\x1b"));
    assert_title(driver, "\\x1b - lem-in");
    driver_close(driver);
    scratch_remove(folder);
}

static void push(Driver *driver, SDL_Event event)
{
    REQUIRE(SDL_PushEvent(&event) == 1);
    while (SDL_PollEvent(&event))
        driver_send(driver, event);
}

static void paste(Driver *driver, const char *text)
{
    REQUIRE(SDL_SetClipboardText(text) == 0);
    push(driver,
         (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_v, .mod = KMOD_LGUI}}});
}

static void a_file_can_be_dropped_and_an_input_pasted(void **state)
{
    (void)state;
    REQUIRE(setenv("SDL_VIDEODRIVER", "dummy", 1) == 0 && SDL_Init(SDL_INIT_VIDEO) == 0);
    Driver *driver = driver_open((DriverOptions){0});
    push(driver, driver_drop_event("maps/fillit/four"));
    assert_title(driver, "four - fillit");
    paste(driver, " \n");
    assert_true(driver_shows(driver, "no text to paste"));
    assert_title(driver, "four - fillit");
    paste(driver, "init 4 4\r\ntravel_cost 0 0 3 3\r\n");
    assert_title(driver, "pasted text - movhex - command 0/2");
    paste(driver, phrase("%s\n", path_absolute("maps/diamond").text).text);
    assert_title(driver, "diamond - lem-in");
    driver_type(driver, "/");
    paste(driver, "L3\nrest");
    driver_find(driver, "L3");
    assert_true(driver_shows(driver, "Only the first line was pasted"));
    driver_close(driver);
    SDL_Quit();
}

static void a_prompt_loses_no_pasted_text_in_silence(void **state)
{
    (void)state;
#define START "init 4 4\ntravel_cost 0 0 3 3\n"
    REQUIRE(setenv("SDL_VIDEODRIVER", "dummy", 1) == 0 && SDL_Init(SDL_INIT_VIDEO) == 0);
    Driver *driver = driver_open_text(TEXT(START), (DriverOptions){.at = 1});
    const App *app = &driver->app;
    driver_type(driver, "/");
    paste(driver, "\ntravel_cost\t0\r\n");
    assert_string_equal(app->prompt.typed.text, "travel_cost 0");
    paste(driver, phrase("%310s", "0").text);
    assert_true(driver_shows(driver, "the line is too long"));
    paste(driver, " 0 1 1\n\ntravel 1\n");
    assert_true(driver_shows(driver, "Nothing was added. Line 3: "));
    assert_string_equal(app->prompt.typed.text, "travel_cost 0");
    assert_text_equal(buffer_text(&app->session.loaded.input), START);

    paste(driver, " 0 1 1\r\n\r\ntravel_cost 1 1 2 2\rtravel_cost 2 2 0 0");
    assert_false(app->prompt.active);
    assert_title(driver, "command 4/5");
    assert_text_equal(buffer_text(&app->session.loaded.input),
                      "init 4 4\ntravel_cost 0 0 1 1\ntravel_cost 1 1 2 2\ntravel_cost 2 2 0 0\n"
                      "travel_cost 0 0 3 3\n");
    driver_command(driver, SDLK_z);
    assert_text_equal(buffer_text(&app->session.loaded.input), START);
    driver_close(driver);
    SDL_Quit();
}

static void change_file(Driver *driver, Phrase folder, const char *content)
{
    scratch_write(folder, "map", content);
    driver_wait(driver, FILE_WATCH_SECONDS);
    driver_wait(driver, FILE_WATCH_SECONDS);
    driver_point(driver, POINTER_AWAY);
}

static void a_file_that_changes_is_read_again_and_the_view_kept(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    const Phrase path = scratch_write(folder, "map", MAP);
    Driver *driver = driver_open((DriverOptions){.path = path.text, .layout = "lanes", .at = 2});
    driver_wheel(driver, rect_centre(driver_stage(driver)), 2);
    change_file(driver, folder, "1" MAP "s-x\n");
    assert_true(driver_shows(driver, "Line 9: link to unknown room \"x\""));
    change_file(driver, folder, "1" MAP);
    assert_title(driver, "map - lem-in - turn 2/13");
    assert_int_equal(view_layout(driver->app.session.view), 2);
    assert_true(driver->app.session.view->camera.zoom > 1.5);
    change_file(driver, folder, "init 3 3\n");
    assert_title(driver, "map - movhex - command 0/1");
    driver_close(driver);
    scratch_remove(folder);
}

static void what_was_open_over_a_file_goes_when_it_no_longer_suits(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    const Phrase path = scratch_write(folder, "map", MAP);
    Driver *driver = driver_open((DriverOptions){.path = path.text});
    driver_type(driver, "/L1");
    change_file(driver, folder, "####\n....\n....\n....\n");
    assert_false(app_is_typing(&driver->app));
    driver_press(driver, SDLK_c);
    assert_true(driver_shows(driver, "One alone"));
    change_file(driver, folder, "vivarium lesson 1\ninput: a\n|init 3 3\npage: A\nshow: a\n");
    assert_title(driver, "map - movhex - page 1/1");
    assert_null(driver->app.comparison.first);
    driver_close(driver);
    scratch_remove(folder);
}

static void input_waits_until_a_new_view_has_been_drawn(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/diamond"});
    app_handle(&driver->app, (Action){ACTION_RELOAD, 0});
    while (driver->app.session.load)
        app_update(&driver->app, 0);
    assert_true(driver->app.needs_redraw);
    driver_wait(driver, 0);
    assert_false(driver->app.needs_redraw);
    driver_close(driver);
}

static void a_load_that_never_ends_can_be_cancelled(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    const Phrase path = phrase("%spipe", folder.text);
    REQUIRE(mkfifo(path.text, 0600) == 0);
    Driver *driver = driver_open((DriverOptions){0});
    driver_handle(driver, driver_drop_event(path.text), 1);
    FILE *writer = fopen(path.text, "w");
    REQUIRE(writer);
    while (!driver_shows(driver, "Cancel"))
        driver_wait(driver, 0);
    assert_title(driver, "pipe - loading");
    driver_click(driver, driver_find(driver, "Cancel"));
    assert_string_equal(app_title(&driver->app).text, "Vivarium");
    fclose(writer);
    driver_close(driver);
    scratch_remove(folder);
}

static void export_as(Driver *driver, const char *path)
{
    driver_command(driver, SDLK_e);
    driver_type(driver, path);
    driver_press(driver, SDLK_RETURN);
}

static void assert_starts_with(const char *path, const char *start)
{
    Buffer content = read_file(path);
    assert_true(text_starts_with(buffer_text(&content), text_of(start)));
    buffer_free(&content);
}

static void export_asks_before_it_replaces_a_file(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    const Phrase path = scratch_write(folder, "x.png", "precious");
    Driver *driver =
        driver_open((DriverOptions){.path = "maps/diamond", .width = 800, .height = 600});
    export_as(driver, phrase("%sx", folder.text).text);
    assert_true(driver_shows(driver, "already a file called x.png"));
    driver_press(driver, SDLK_RETURN);
    assert_starts_with(path.text, "precious");
    assert_text_is_tidy(driver);
    driver_press(driver, SDLK_RETURN);
    driver_click(driver, driver_find(driver, "Replace"));
    assert_starts_with(path.text, "\x89PNG");
    assert_true(driver_shows(driver, "Saved x.png"));
    export_as(driver, phrase("%snone/y.png", folder.text).text);
    assert_true(driver_shows(driver, "y.png cannot be written"));
    driver_press(driver, SDLK_ESCAPE);
    export_as(driver, phrase("%sy.pdf", folder.text).text);
    assert_true(driver_shows(driver, "Export writes a PNG, not a .pdf file"));
    driver_close(driver);
    scratch_remove(folder);
}

static void a_recording_loops_is_small_and_leaves_the_player_where_it_was(void **state)
{
    (void)state;
    if (!gif_is_available)
        skip();
    const Phrase folder = scratch_create();
    const Phrase path = phrase("%sx.gif", folder.text);
    Driver *driver =
        driver_open((DriverOptions){.path = "maps/diamond", .width = 960, .height = 600, .at = 3});
    export_as(driver, path.text);
    assert_title(driver, "turn 3/8");
    Buffer gif = read_file(path.text);
    const size_t after_palette = 13 + 3 * 256;
    assert_in_range(gif.length, 50000, 1000000);
    assert_memory_equal(gif.data, "GIF89a\xC0\x03\x58\x02", 10);
    assert_memory_equal(gif.data + after_palette, "!\xFF\x0BNETSCAPE2.0\x03\x01\0\0", 18);
    buffer_free(&gif);
    driver_close(driver);
    scratch_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_and_lesson_opens_from_home),
        cmocka_unit_test(the_keys_reach_a_sample_that_is_scrolled_out_of_sight),
        cmocka_unit_test(the_file_dialog_names_puzzles_and_completes_paths),
        cmocka_unit_test(a_file_can_be_dropped_and_an_input_pasted),
        cmocka_unit_test(a_prompt_loses_no_pasted_text_in_silence),
        cmocka_unit_test(a_file_that_changes_is_read_again_and_the_view_kept),
        cmocka_unit_test(what_was_open_over_a_file_goes_when_it_no_longer_suits),
        cmocka_unit_test(input_waits_until_a_new_view_has_been_drawn),
        cmocka_unit_test(a_load_that_never_ends_can_be_cancelled),
        cmocka_unit_test(export_asks_before_it_replaces_a_file),
        cmocka_unit_test(a_recording_loops_is_small_and_leaves_the_player_where_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
