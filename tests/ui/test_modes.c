/* Going between modes and overlays loses nothing, and leaves nothing of the old one behind. */
#include "support/driver.h"
#include "ui/app/navigation.h"

#define MAP(ants) #ants "\n##start\ns 0 0\n##end\ne 1 1\ns-e\n"
#define COMMANDS "init 4 4\ntravel_cost 0 0 3 3\n"

static Point wheel_area(const Driver *driver, bool (*wanted)(Action action))
{
    const Frame *frame = &driver->app.frame;
    for (size_t i = 0; i < frame->hotspot_count; i++)
        if (wanted(frame->hotspots[i].wheel))
            return rect_centre(frame->hotspots[i].rect);
    stop_test("the view takes the wheel somewhere", __FILE__, __LINE__);
}

static void a_wheel_event_right_after_quit_is_no_reply_to_the_question(void **state)
{
    (void)state;
    for (int notches = -3; notches <= 3; notches++) {
        Driver *driver = driver_open((DriverOptions){
            .path = "maps/jigsaw/3x5", .threads = 64, .tab = "edit", .width = 800, .height = 600});
        driver_click_on(driver, "+");
        driver_press(driver, SDLK_TAB);
        driver_point(driver, wheel_area(driver, action_is_for_view));
        driver_handle(driver, (SDL_Event){.type = SDL_QUIT}, 1);
        assert_true(driver->app.needs_redraw);
        assert_int_equal(driver->app.frame.hotspot_count, 0);
        driver_send(driver, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}});
        app_handle(&driver->app, (Action){ACTION_VIEW_BASE, notches});
        driver_wait(driver, 0);
        assert_false(driver->app.quit);
        assert_true(driver_shows(driver, "Save the changes?"));
        driver_close(driver);
    }
}

static void a_drag_that_a_question_interrupts_changes_nothing(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(COMMANDS), (DriverOptions){.tab = "edit"});
    const Point centre = rect_centre(driver_stage(driver));
    driver_click(driver, centre);
    SDL_Event button = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                   .button = SDL_BUTTON_LEFT,
                                   .x = (int)centre.x,
                                   .y = (int)centre.y}};
    driver_send(driver, button);
    driver_send(driver, (SDL_Event){.type = SDL_QUIT});
    button.type = SDL_MOUSEBUTTONUP;
    driver_send(driver, button);
    assert_int_equal(driver->app.editing.document.count, 1);
    driver_close(driver);
}

static void type_command(Driver *driver, const char *command)
{
    driver_type(driver, phrase("/%s", command).text);
    driver_press(driver, SDLK_RETURN);
}

static void a_typed_command_is_an_edit_like_any_other(void **state)
{
    (void)state;
    static const char edited[] = "init 4 4\nchange_cost 1 1 5 2\ntravel_cost 0 0 3 3\n";
    Driver *driver = driver_open_text(TEXT(COMMANDS), (DriverOptions){.at = 1});
    type_command(driver, "change_cost 1 1 5 2");
    assert_title(driver, "* - movhex - command 2/3");
    driver_press(driver, SDLK_c);
    assert_text_equal(buffer_text(&driver->app.comparison.second.loaded.input), edited);
    driver_press(driver, SDLK_c);
    driver_press(driver, SDLK_h);
    assert_true(driver_shows(driver, "Save the changes?"));
    driver_press(driver, SDLK_ESCAPE);
    driver_command(driver, SDLK_z);
    assert_title(driver,
                 phrase("%s - movhex - command 1/2", path_name(driver->temporary.text)).text);
    driver_command(driver, SDLK_y);
    driver_command(driver, SDLK_s);
    assert_title(driver, "command 2/3");
    Buffer saved = read_file(driver->temporary.text);
    assert_text_equal(buffer_text(&saved), edited);
    buffer_free(&saved);
    driver_close(driver);
}

static void commands_typed_during_a_load_keep_their_order(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(COMMANDS), (DriverOptions){.at = 1});
    static const char *const lines[] = {"init 5 5", "init 6 6", "init 7 7"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        app_handle(&driver->app, (Action){ACTION_PROMPT, 0});
        app_handle_event(&driver->app, &(Event){EVENT_TEXT, .text = path_format("%s", lines[i])});
        app_handle(&driver->app, (Action){ACTION_ENTER, 0});
        /* The new view has loaded, but has not reached its step. */
        while (i == 1 && nav_take_load(&driver->app, true))
            continue;
    }
    app_finish(&driver->app);
    assert_text_equal(buffer_text(&driver->app.session.loaded.input),
                      "init 4 4\ninit 5 5\ninit 6 6\ninit 7 7\ntravel_cost 0 0 3 3\n");
    driver_close(driver);
}

static void a_saved_page_of_a_lesson_is_read_again_from_its_own_file(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    Driver *driver = driver_open((DriverOptions){.path = "assets/lessons/lem-in.lesson", .at = 2});
    driver_press(driver, SDLK_t);
    driver_click_on(driver, "Edit");
    driver_click_on(driver, "+");
    driver_command(driver, SDLK_s);
    driver_type(driver, phrase("%smine", folder.text).text);
    driver_press(driver, SDLK_RETURN);
    scratch_write(folder, "mine", MAP(77));
    driver_wait(driver, FILE_WATCH_SECONDS);
    driver_wait(driver, FILE_WATCH_SECONDS);
    driver_point(driver, POINTER_AWAY);
    assert_title(driver, "mine - lem-in - edit");
    assert_true(driver_shows(driver, "Solved: 77 ants"));
    scratch_write(folder, "mine", MAP(78));
    driver_press(driver, SDLK_F5);
    assert_true(driver_shows(driver, "Solved: 78 ants"));
    driver_press(driver, SDLK_ESCAPE);
    assert_title(driver, "lem-in.lesson - lem-in - page 2/");
    driver_close(driver);
    scratch_remove(folder);
}

static void a_gif_made_in_the_edit_tab_shows_the_run_and_the_tab_stays(void **state)
{
    (void)state;
    if (!gif_is_available)
        skip();
    const Phrase folder = scratch_create();
    static const char *const tabs[] = {"moves", "edit"};
    for (size_t i = 0; i < COUNT_OF(tabs); i++) {
        Driver *driver = driver_open_text(
            TEXT(MAP(1)), (DriverOptions){.tab = tabs[i], .width = 200, .height = 150});
        session_set_file(&driver->app.session, "map");
        driver_command(driver, SDLK_e);
        driver_type(driver, phrase("%s%s.gif", folder.text, tabs[i]).text);
        driver_press(driver, SDLK_RETURN);
        assert_title(driver, i == 0 ? "turn 0/1" : "lem-in - edit");
        driver_close(driver);
    }
    ShellResult same = shell_with("cmp \"$1moves.gif\" \"$1edit.gif\"", folder.text);
    assert_int_equal(same.status, 0);
    shell_result_free(&same);
    scratch_remove(folder);
}

static void our_sides_keys_work_beside_someones_answer(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/jigsaw/3x5", .answer = TEXT("x\n")});
    driver_press(driver, SDLK_c);
    driver_type(driver, ">>");
    assert_int_equal(driver->app.comparison.second.view->options.threads, 6);
    driver_close(driver);
}

static void the_empty_cells_of_an_answer_are_not_counted_as_pieces(void **state)
{
    (void)state;
    Driver *driver = driver_open(
        (DriverOptions){.path = "maps/jigsaw/3x5", .answer = TEXT("x\n"), .at = ENDLESS});
    assert_true(driver_shows(driver, "pieces given"));
    driver_close(driver);
}

static void a_comparison_that_was_asked_for_does_not_outlive_a_lessons_page(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){.path = "assets/lessons/fillit.lesson", .compare = "greedy"});
    driver_press(driver, SDLK_t);
    driver_press(driver, SDLK_c);
    assert_ptr_equal(driver->app.mode, &compare_mode);
    driver_press(driver, SDLK_c);
    app_handle(&driver->app, (Action){ACTION_STRATEGY, CHOOSE_NEXT});
    app_handle(&driver->app, (Action){ACTION_COMPARE, 0});
    driver_press(driver, SDLK_ESCAPE);
    driver_press(driver, SDLK_t);
    driver_press(driver, SDLK_s);
    assert_ptr_equal(driver->app.mode, &play_mode);
    driver_close(driver);
}

static void a_wrong_choice_gets_the_choices_of_the_inputs_own_puzzle(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"visualizer --strategy bogus maps/fillit/four", 2, "",
         "for fillit, --strategy takes fast, prune or backtrack, not"},
        {"visualizer --strategy bogus maps/movhex/the-wall.txt", 2, "",
         "for movhex, --strategy takes fast, astar or dijkstra, not"},
        {"visualizer --rules x maps/jigsaw/2x2", 2, "",
         "for jigsaw, --rules takes locks, no-locks, split-count, neighbours or ordered, not"},
        {"visualizer --layout x maps/fillit/four", 2, "", "--layout takes board or tree, not"},
        {"visualizer --rules x --screenshot /dev/null - < maps/jigsaw/2x2", 2, "",
         "42 or 01edu for fillit; locks, no-locks, split-count, neighbours or ordered for jigsaw, "
         "not \"x\""},
        {"visualizer --strategy fast --layout lanes - < /dev/null", 2, "", "no puzzle has all"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wheel_event_right_after_quit_is_no_reply_to_the_question),
        cmocka_unit_test(a_drag_that_a_question_interrupts_changes_nothing),
        cmocka_unit_test(a_typed_command_is_an_edit_like_any_other),
        cmocka_unit_test(commands_typed_during_a_load_keep_their_order),
        cmocka_unit_test(a_saved_page_of_a_lesson_is_read_again_from_its_own_file),
        cmocka_unit_test(a_gif_made_in_the_edit_tab_shows_the_run_and_the_tab_stays),
        cmocka_unit_test(our_sides_keys_work_beside_someones_answer),
        cmocka_unit_test(the_empty_cells_of_an_answer_are_not_counted_as_pieces),
        cmocka_unit_test(a_comparison_that_was_asked_for_does_not_outlive_a_lessons_page),
        cmocka_unit_test(a_wrong_choice_gets_the_choices_of_the_inputs_own_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
