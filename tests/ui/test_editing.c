/* What all editors share: undo, saving, and the question before changes are lost. */
#include "support/driver.h"

#define MAP(ants) "# mine\n" #ants "\n##start\ns 0 0\n##end\ne 1 1\ns-e\n"

typedef struct Fixture {
    Phrase folder;
    Phrase path;
    Driver *driver;
} Fixture;

/* A map of one ant on disk, and of two in the editor. */
static int set_up(void **state)
{
    static Fixture fixture;
    fixture.folder = scratch_create();
    fixture.path = scratch_write(fixture.folder, "map", MAP(1));
    fixture.driver = driver_open((DriverOptions){.path = fixture.path.text});
    driver_click_on(fixture.driver, "Edit");
    assert_title(fixture.driver, "map - lem-in - edit - Vivarium");
    driver_click_on(fixture.driver, "+");
    *state = &fixture;
    return 0;
}

static int tear_down(void **state)
{
    const Fixture *fixture = *state;
    driver_close(fixture->driver);
    scratch_remove(fixture->folder);
    return 0;
}

static void assert_file(const Fixture *fixture, const char *name, const char *expected)
{
    Buffer content = read_file(phrase("%s%s", fixture->folder.text, name).text);
    assert_text_equal(buffer_text(&content), expected);
    buffer_free(&content);
}

static void save_flow_keeps_the_history_and_the_title_tells_what_is_saved(void **state)
{
    const Fixture *fixture = *state;
    Driver *driver = fixture->driver;
    assert_title(driver, "map* - lem-in - edit");
    driver_command(driver, SDLK_s);
    assert_file(fixture, "map", MAP(2));
    driver_wait_for_file_change(driver);
    assert_title(driver, "map - lem-in - edit");
    driver_click_on(driver, "Undo");
    assert_title(driver, "map* - lem-in - edit");
    driver_send(driver,
                (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                    .keysym = {.sym = SDLK_z, .mod = KMOD_LCTRL | KMOD_LSHIFT}}});
    assert_title(driver, "map - lem-in - edit");

    driver_press(driver, SDLK_TAB);
    driver_command(driver, SDLK_z);
    driver_click_on(driver, "Random");
    driver_command(driver, SDLK_y);
    assert_title(driver, "map* - lem-in - edit");
}

static void drop(Driver *driver)
{
    driver_send(driver,
                (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("maps/diamond")}});
}

static void assert_asks_and_stays(Driver *driver)
{
    assert_true(driver_shows(driver, "Save the changes?"));
    driver_press(driver, SDLK_RETURN);
    assert_title(driver, "map* - lem-in");
    assert_false(driver->app.quit);
}

static void read_a_map(Buffer *text)
{
    buffer_add(text, TEXT(MAP(2)));
}

static void every_way_of_leaving_asks_first(void **state)
{
    const Fixture *fixture = *state;
    Driver *driver = fixture->driver;
    driver->platform.read_clipboard = read_a_map;
    static const SDL_Keycode keys[] = {SDLK_ESCAPE, SDLK_h, SDLK_F5};
    for (int tab = 0; tab < 2; tab++) {
        for (size_t i = 0; i < COUNT_OF(keys); i++) {
            driver_press(driver, keys[i]);
            assert_asks_and_stays(driver);
        }
        driver_command(driver, SDLK_q);
        assert_asks_and_stays(driver);
        driver_command(driver, SDLK_v);
        assert_asks_and_stays(driver);
        driver_send(driver, (SDL_Event){.type = SDL_QUIT});
        assert_asks_and_stays(driver);
        drop(driver);
        assert_asks_and_stays(driver);
        driver_command(driver, SDLK_o);
        driver_type(driver, "map");
        driver_press(driver, SDLK_RETURN);
        assert_asks_and_stays(driver);
        driver_press(driver, SDLK_TAB);
    }
    driver_command(driver, SDLK_q);
    driver_press(driver, SDLK_ESCAPE);
    drop(driver);
    driver_click_on(driver, "Discard");
    assert_title(driver, "diamond - lem-in - turn");
    assert_file(fixture, "map", MAP(1));
}

static void the_question_can_save_and_then_leave(void **state)
{
    const Fixture *fixture = *state;
    driver_command(fixture->driver, SDLK_q);
    driver_click_on(fixture->driver, "Save");
    assert_true(fixture->driver->app.quit);
    assert_file(fixture, "map", MAP(2));
}

static void a_save_that_fails_loses_nothing(void **state)
{
    const Fixture *fixture = *state;
    Driver *driver = fixture->driver;
    driver_click_on(driver, "Save as…");
    driver_type(driver, "nowhere/copy");
    driver_press(driver, SDLK_RETURN);
    assert_true(driver_shows(driver, "copy cannot"));
    driver_press(driver, SDLK_ESCAPE);
    assert_title(driver, "map* - ");

    scratch_write(fixture->folder, "copy", "precious");
    driver_click_on(driver, "Save as…");
    driver_type(driver, "copy");
    driver_press(driver, SDLK_RETURN);
    assert_file(fixture, "copy", "precious");
    driver_click_on(driver, "Replace");
    assert_title(driver, "copy - lem-in - edit");
    assert_file(fixture, "copy", MAP(2));
    assert_file(fixture, "map", MAP(1));
}

static void a_file_that_changes_on_disk_waits_for_unsaved_changes(void **state)
{
    const Fixture *fixture = *state;
    Driver *driver = fixture->driver;
    scratch_write(fixture->folder, "map", MAP(30));
    driver_wait_for_file_change(driver);
    assert_true(driver_shows(driver, "Solved: 2 ants"));
    driver_command(driver, SDLK_s);
    driver_click_on(driver, "Keep it");
    assert_file(fixture, "map", MAP(30));
    driver_click_on(driver, "Undo");
    driver_wait_for_file_change(driver);
    assert_true(driver_shows(driver, "Solved: 30 ants"));
}

static void undo_goes_back_past_a_reading_of_the_file(void **state)
{
    const Fixture *fixture = *state;
    Driver *driver = fixture->driver;
    driver_command(driver, SDLK_s);
    driver_press(driver, SDLK_F5);
    driver_press(driver, SDLK_TAB);
    scratch_write(fixture->folder, "map", MAP(30));
    driver_wait_for_file_change(driver);
    driver_command(driver, SDLK_z);
    assert_true(driver_shows(driver, "Solved: 2 ants"));
    assert_title(driver, "map* - lem-in - edit");
    driver_command(driver, SDLK_z);
    assert_true(driver_shows(driver, "Solved: 1 ant in"));
    driver_command(driver, SDLK_y);
    driver_command(driver, SDLK_y);
    assert_true(driver_shows(driver, "Solved: 30 ants"));
    assert_title(driver, "map - lem-in - edit");
}

static void quick_edits_reach_the_view_once_it_is_free(void **state)
{
    Driver *driver = ((const Fixture *)*state)->driver;
    for (int i = 0; i < 5; i++)
        app_handle(&driver->app, (Action){ACTION_ADJUST_NUMBER, 1});
    app_finish(&driver->app);
    assert_text_equal(buffer_text(&driver->app.session.loaded.input), MAP(7));
}

static void an_unfinished_file_can_be_taken_up_again(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT("4\n##start\na 0 0\nb 3 3\n"), (DriverOptions){0});
    assert_title(driver, " - error - ");
    driver_click_on(driver, "Edit");
    assert_true(driver_shows(driver, "no end yet"));
    driver_close(driver);
}

static void the_home_screen_starts_a_new_input_which_has_no_file_yet(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){0});
    driver_click_on(driver, "+ New");
    assert_title(driver, "untitled - jigsaw - edit");
    driver_click_on(driver, "Random");
    driver_press(driver, SDLK_ESCAPE);
    driver_click_on(driver, "Save");
    assert_true(driver_shows(driver, "my-jigsaw.txt"));
    driver_press(driver, SDLK_ESCAPE);
    assert_title(driver, "untitled* - jigsaw - edit");
    driver_close(driver);
}

static void a_sample_is_not_saved_over(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/diamond"});
    driver_command(driver, SDLK_s);
    assert_int_equal(driver->app.file_dialog.mode, FILE_DIALOG_SAVE);
    driver_close(driver);
}

static void a_solvers_output_is_not_saved_over_once_its_map_is_repaired(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(MAP(0) "\nL1-e\n"), (DriverOptions){.tab = "edit"});
    driver_click_on(driver, "+");
    driver_command(driver, SDLK_s);
    assert_int_equal(driver->app.file_dialog.mode, FILE_DIALOG_SAVE);
    driver_close(driver);
}

static void a_lessons_input_can_be_edited_and_the_lesson_is_as_it_was(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "assets/lessons/lem-in.lesson", .at = 2});
    const uint64_t before = text_hash(buffer_text(&driver->app.session.loaded.input));
    driver_press(driver, SDLK_t);
    driver_click_on(driver, "Edit");
    driver_click_on(driver, "+");
    assert_int_not_equal(text_hash(buffer_text(&driver->app.session.loaded.input)), before);
    driver_press(driver, SDLK_ESCAPE);
    driver_click_on(driver, "Discard");
    assert_title(driver, " - page 2/");
    assert_int_equal(text_hash(buffer_text(&driver->app.session.loaded.input)), before);
    driver_close(driver);
}

static void an_edited_input_can_be_compared(void **state)
{
    Driver *driver = ((const Fixture *)*state)->driver;
    driver_click_on(driver, "Compare");
    assert_text_equal(buffer_text(&driver->app.comparison.second.loaded.input), MAP(2));
    driver_click_on(driver, "Edit");
    assert_null(driver->app.comparison.first);
    assert_title(driver, "map* - lem-in - edit");
}

static void a_changed_input_is_not_judged_by_the_old_answer(void **state)
{
    (void)state;
    static const char *const paths[] = {"maps/diamond", "maps/fillit/four",
                                        "maps/movhex/first-steps.txt", "maps/jigsaw/2x2"};
    static const char *const answers[] = {"L1-B\n", "AAAA\n", "7\n", "00x00 01x00\n"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Driver *driver =
            driver_open((DriverOptions){.path = paths[i], .answer = text_of(answers[i])});
        driver_click_on(driver, "Edit");
        driver_click_on(driver, "Random");
        driver_press(driver, SDLK_TAB);
        const View *view = driver->app.session.view;
        REQUIRE(view && driver->app.mode == &play_mode);
        assert_false(view->has_verdict || view->shows_answer);
        driver_close(driver);
    }
}

static void type_in_field(Driver *driver, const char *label, const char *text)
{
    const Point minus = driver_find(driver, "−");
    driver_click(driver, (Point){minus.x + 60, driver_find(driver, label).y});
    driver_type(driver, text);
}

static Text document_of(const Driver *driver)
{
    return buffer_text(&driver->app.editing.document.text);
}

enum { BY_SAVE, BY_CTRL_S, BY_TAB_KEY, BY_TAB, BY_PANEL, BY_EXPORT, BY_DROP, BY_QUIT, WAYS_OUT };

static void leave_field(Driver *driver, int way)
{
    static const SDL_Keycode commands[] = {[BY_CTRL_S] = SDLK_s, [BY_EXPORT] = SDLK_e};
    static const char *const labels[] = {
        [BY_SAVE] = "Save", [BY_TAB] = "Search", [BY_PANEL] = "rooms"};
    if (way == BY_CTRL_S || way == BY_EXPORT)
        driver_command(driver, commands[way]);
    else if (way == BY_TAB_KEY)
        driver_press(driver, SDLK_TAB);
    else if (way == BY_DROP)
        drop(driver);
    else if (way == BY_QUIT)
        driver_send(driver, (SDL_Event){.type = SDL_QUIT});
    else
        driver_click_on(driver, labels[way]);
}

static void every_way_out_of_a_field_takes_its_number(void **state)
{
    (void)state;
    for (int way = 0; way < WAYS_OUT; way++) {
        Driver *driver = driver_open_text(TEXT(MAP(1)), (DriverOptions){.tab = "edit"});
        type_in_field(driver, "Ants", "37");
        leave_field(driver, way);
        assert_text_equal(document_of(driver), MAP(37));
        assert_int_equal(driver_shows(driver, "Save the changes?"), way >= BY_DROP);
        assert_int_equal(driver->app.mode == &play_mode, way == BY_TAB_KEY || way == BY_TAB);
        Buffer saved = read_file(driver->temporary.text);
        assert_text_equal(buffer_text(&saved), way <= BY_CTRL_S ? MAP(37) : MAP(1));
        buffer_free(&saved);
        driver_close(driver);
    }
}

static void a_number_out_of_range_stays_until_it_is_corrected_or_cancelled(void **state)
{
    Driver *driver = ((const Fixture *)*state)->driver;
    type_in_field(driver, "Ants", "0");
    for (int way = 0; way < WAYS_OUT; way++) {
        leave_field(driver, way);
        assert_true(driver_shows(driver, "Ants takes a number from 1 to"));
        assert_string_equal(driver->app.prompt.typed.text, "0");
        assert_title(driver, "map* - lem-in - edit");
    }
    driver_press(driver, SDLK_BACKSPACE);
    driver_type(driver, "9");
    driver_press(driver, SDLK_ESCAPE);
    assert_false(driver->app.prompt.active);
    assert_text_equal(document_of(driver), MAP(2));
}

static void a_click_on_another_field_takes_the_number_and_types_there(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"maps/movhex/first-steps.txt", "init 12 9\n"},
                                           {"maps/jigsaw/2x2", "12 9\ntop"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = driver_open((DriverOptions){.path = cases[i][0], .tab = "edit"});
        type_in_field(driver, "Columns", "12");
        type_in_field(driver, "Rows", "9");
        driver_press(driver, SDLK_TAB);
        const Text text = document_of(driver);
        assert_true(text_search(text, text_of(cases[i][1])) < text.length);
        driver_close(driver);
    }
}

static void a_file_that_changes_on_disk_waits_for_a_number_that_is_being_typed(void **state)
{
    const Fixture *fixture = *state;
    driver_click_on(fixture->driver, "Undo");
    type_in_field(fixture->driver, "Ants", "8");
    scratch_write(fixture->folder, "map", MAP(30));
    driver_wait_for_file_change(fixture->driver);
    driver_press(fixture->driver, SDLK_RETURN);
    assert_text_equal(document_of(fixture->driver), MAP(8));
}

#define EDITED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        EDITED(save_flow_keeps_the_history_and_the_title_tells_what_is_saved),
        EDITED(every_way_of_leaving_asks_first),
        EDITED(the_question_can_save_and_then_leave),
        EDITED(a_save_that_fails_loses_nothing),
        EDITED(a_file_that_changes_on_disk_waits_for_unsaved_changes),
        EDITED(undo_goes_back_past_a_reading_of_the_file),
        EDITED(quick_edits_reach_the_view_once_it_is_free),
        EDITED(an_edited_input_can_be_compared),
        EDITED(a_number_out_of_range_stays_until_it_is_corrected_or_cancelled),
        EDITED(a_file_that_changes_on_disk_waits_for_a_number_that_is_being_typed),
        cmocka_unit_test(every_way_out_of_a_field_takes_its_number),
        cmocka_unit_test(a_click_on_another_field_takes_the_number_and_types_there),
        cmocka_unit_test(an_unfinished_file_can_be_taken_up_again),
        cmocka_unit_test(the_home_screen_starts_a_new_input_which_has_no_file_yet),
        cmocka_unit_test(a_changed_input_is_not_judged_by_the_old_answer),
        cmocka_unit_test(a_sample_is_not_saved_over),
        cmocka_unit_test(a_solvers_output_is_not_saved_over_once_its_map_is_repaired),
        cmocka_unit_test(a_lessons_input_can_be_edited_and_the_lesson_is_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
