/* The presenter's window, pausing and stepping, and the list of pages. */
#include "support/driver.h"
#include "support/judging.h"
#include "ui/app/modes.h"
#include "ui/app/presenter/presenter.h"

#define ROW "| 3\n| ##start\n| s 0 0\n| m 5 0\n| ##end\n| e 9 0\n| s-m\n| m-e\n"
#define HEAD "vivarium lesson 3\ninput: row\n" ROW
#define ASKS                                                                                       \
    "page: The question\nshow: row\nask: How long?\nchoice: 4\nchoice: 5\nnote: Secret one.\n"
#define PLAYS "page: The outcome\nto: end\nanswer: 1\nsay: All are home.\ntext: It took {turns}.\n"
#define TASK "page: The task\ntask: fewest turns\nnote: Secret three.\n"
#define LESSON HEAD ASKS PLAYS TASK

static Buffer shown; /* every string in the presenter's window, one on each line */

static void on_text(void *context, Rect rect, const char *string, bool whole)
{
    (void)context, (void)rect, (void)whole;
    if (string)
        buffer_add_format(&shown, "%s\n", string);
    else
        shown.length = 0;
}

static bool presenter_shows(Driver *driver, const char *part)
{
    App *app = &driver->app;
    REQUIRE(app->presenter.is_open && presenter_resize(app, 1600, 1200, 2));
    app->presenter.frame.on_text = on_text;
    presenter_draw(app);
    buffer_add_char(&shown, '\0');
    const bool found = strstr(shown.data, part) != NULL;
    buffer_free(&shown);
    return found;
}

static void click_at(Driver *driver, Point point)
{
    const double scale = driver->app.presenter.canvas.scale;
    for (EventKind kind = EVENT_BUTTON_DOWN; kind <= EVENT_BUTTON_UP; kind++)
        app_handle_event(&driver->app, &(Event){kind, .pixel = {point.x * scale, point.y * scale},
                                                .in_presenter = true, .is_left = true});
    driver_act(driver, NO_ACTION);
}

static Point centre_of(const Frame *frame, const char *label)
{
    size_t i = 0;
    while (i < frame->hotspot_count && strcmp(frame->hotspots[i].label.text, label) != 0)
        i++;
    REQUIRE(i < frame->hotspot_count);
    return rect_centre(frame->hotspots[i].rect);
}

static void click(Driver *driver, const char *label)
{
    presenter_shows(driver, "");
    click_at(driver, centre_of(&driver->app.presenter.frame, label));
}

static Driver *open_lesson(Text text)
{
    return driver_open_text(text, (DriverOptions){.width = 800, .height = 600});
}

static uint64_t step_of(const Driver *driver)
{
    return session_location(&driver->app.session).outer.step;
}

static void the_notes_and_the_next_page_are_only_in_the_presenters_window(void **state)
{
    (void)state;
    Driver *driver = open_lesson(TEXT(LESSON));
    driver_press(driver, SDLK_n);
    assert_true(driver_shows(driver, "Secret one."));
    driver_press(driver, SDLK_w);
    assert_true(presenter_shows(driver, "Secret one.") && presenter_shows(driver, "The outcome"));
    assert_int_equal(step_of(driver), 0);
    for (const char *key = "wnjnzptn"; *key; key++) {
        driver_press(driver, *key);
        assert_false(driver_shows(driver, "Secret") || driver_shows(driver, "The outcome"));
    }
    assert_true(presenter_shows(driver, "Secret one."));
    click(driver, "Back to the page");
    driver_act(driver, (Action){ACTION_NOTES, 0});
    click(driver, "Close");
    assert_false(driver->app.presenter.is_open || driver_shows(driver, "Secret"));
    driver_press(driver, SDLK_n);
    assert_true(driver_shows(driver, "Secret one."));
    driver_close(driver);
}

static void an_error_that_quotes_a_note_stays_off_the_slides(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    const Phrase path = scratch_write(folder, "a.lesson", LESSON);
    Driver *driver = driver_open((DriverOptions){.path = path.text, .width = 800, .height = 600});
    driver_press(driver, SDLK_w);
    scratch_write(folder, "a.lesson", HEAD ASKS "shwo: row\n");
    driver_press(driver, SDLK_F5);
    assert_true(presenter_shows(driver, "Secret one.") && presenter_shows(driver, "shwo"));
    assert_false(driver_shows(driver, "Secret"));
    scratch_write(folder, "a.lesson", HEAD ASKS "page: Mended\nsay: Yes.\n");
    driver_press(driver, SDLK_F5);
    assert_true(presenter_shows(driver, "Mended"));
    scratch_write(folder, "a.lesson", HEAD ASKS "shwo: row\n");
    driver_press(driver, SDLK_F5);
    driver_act(driver, (Action){ACTION_PRESENTER, 1});
    driver_press(driver, SDLK_PAGEDOWN);
    assert_false(driver_shows(driver, "Secret"));
    driver_click_on(driver, "Show the error");
    assert_true(driver_shows(driver, "shwo"));
    driver_close(driver);
    scratch_remove(folder);
}

static void the_small_picture_takes_clicks_for_the_slides(void **state)
{
    (void)state;
    Driver *driver = open_lesson(TEXT(LESSON));
    App *app = &driver->app;
    driver_press(driver, SDLK_w);
    presenter_shows(driver, "");
    const Point choice = centre_of(&app->frame, "2: 5");
    const Rect place = app->presenter.screen.now.place;
    const double by = place.w / canvas_bounds(&app->canvas).w;
    click_at(driver, (Point){place.x + choice.x * by, place.y + choice.y * by});
    assert_title(driver, "page 2/3");
    assert_int_equal(app->lesson_player.guess, 2);
    click(driver, "Next");
    assert_true(presenter_shows(driver, "Secret three.") && presenter_shows(driver, "The end of"));
    driver_close(driver);
}

static void the_next_page_is_as_the_class_will_see_it_even_in_the_next_lesson(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){.demo = true, .path = "fillit", .width = 400, .height = 300});
    App *app = &driver->app;
    const Canvas *next = &app->presenter.screen.next.canvas;
    Canvas slide = {0};
    Canvas small = {0};
    driver_press(driver, SDLK_w);
    for (int turn = 0; turn < 3; turn++) {
        if (turn == 2)
            driver_press(driver, SDLK_END);
        presenter_shows(driver, "");
        driver_press(driver, SDLK_PAGEDOWN);
        REQUIRE(next->pixels && canvas_resize(&slide, 400, 300, 1) &&
                canvas_resize(&small, next->width, next->height, 1));
        app_draw_for_export(app, &slide);
        canvas_shrink(&small, &slide);
        assert_memory_equal(small.pixels, next->pixels,
                            (size_t)(small.width * small.height) * sizeof(Colour));
    }
    assert_title(driver, "fillit-2.lesson - fillit - page 1/");
    click(driver, "Pages");
    click(driver, phrase("Lesson: %s",
                         app->home.catalogue.lessons[app->lesson_player.sequence.first].note.text)
                      .text);
    assert_title(driver, "fillit.lesson - fillit - page 1/");
    canvas_free(&slide);
    canvas_free(&small);
    driver_close(driver);
}

static void a_shrunk_pixel_is_the_mean_of_its_own(void **state)
{
    (void)state;
    Colour pixels[] = {0xFFFF0010, 0xFF010230, 0xFFFFFFFF, 0xFFFFFFFF};
    Canvas small = {0};
    REQUIRE(canvas_resize(&small, 2, 1, 1));
    canvas_shrink(&small, &(Canvas){pixels, .width = 4, .height = 1});
    assert_int_equal(small.pixels[0], 0xFF800120);
    assert_int_equal(small.pixels[1], 0xFFFFFFFF);
    canvas_free(&small);
}

static void while_a_page_plays_the_window_is_drawn_once_a_second(void **state)
{
    (void)state;
    Driver *driver = open_lesson(TEXT(LESSON));
    App *app = &driver->app;
    driver_press(driver, SDLK_w);
    app_handle(app, (Action){ACTION_ROW, 1});
    presenter_shows(driver, "");
    int draws = 0;
    for (int frame = 0; frame < 3 * 16; frame++) {
        driver_wait(driver, 1.0 / 16);
        if (presenter_seconds_to_draw(app) <= 0)
            draws += presenter_shows(driver, phrase("0:%02d\n", draws + 1).text) ? 1 : 100;
    }
    assert_int_equal(draws, 3);
    driver_press(driver, SDLK_z);
    assert_true(presenter_shows(driver, "Reset\n0:00\n"));
    app_update(app, 3725);
    assert_true(presenter_shows(driver, "1:02:05"));
    driver_close(driver);
}

static void long_notes_scroll_to_their_end_and_back(void **state)
{
    (void)state;
    Buffer text = {0};
    buffer_add(&text, TEXT(HEAD ASKS));
    for (int i = 0; i < 20; i++)
        buffer_add(&text, TEXT("note: This note is long enough to take a second line in the "
                               "window, or a third.\n"));
    buffer_add(&text, TEXT(PLAYS));
    Driver *driver = open_lesson(buffer_text(&text));
    const PresenterScreen *screen = &driver->app.presenter.screen;
    driver_press(driver, SDLK_w);
    for (int i = 0; i < 9 && presenter_shows(driver, "More\n"); i++)
        driver_press(driver, SDLK_n);
    assert_true(screen->notes_scroll > 0 && screen->notes_scroll == screen->notes_hidden);
    click(driver, "Top");
    assert_true(screen->notes_scroll == 0);
    driver_close(driver);
    buffer_free(&text);
}

static void a_paused_page_says_only_what_its_step_did(void **state)
{
    (void)state;
    Driver *driver = open_lesson(TEXT(LESSON));
    App *app = &driver->app;
    app_handle(app, (Action){ACTION_ROW, 1});
    for (int frame = 0; frame < 20; frame++)
        app_update(app, 0.1);
    driver_press(driver, SDLK_p);
    driver_wait(driver, 30);
    assert_int_equal(step_of(driver), 2);
    static const uint64_t steps[] = {1, 0, 0, 1, 2, 3, 4};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        driver_type(driver, i < 3 ? "-" : "+");
        assert_int_equal(step_of(driver), steps[i]);
        assert_true(
            driver_shows(driver, phrase("%.20s", session_sentence(&app->session).text).text));
        assert_false(driver_shows(driver, "All are home") || driver_shows(driver, "It took"));
        assert_text_is_tidy(driver);
    }
    driver_type(driver, "==");
    assert_true(step_of(driver) == 4 && driver_shows(driver, "All are home"));
    driver_type(driver, "-");
    assert_int_equal(step_of(driver), 3);
    driver_press(driver, SDLK_p);
    assert_true(step_of(driver) == 4 && driver_shows(driver, "It took 4."));
    driver_press(driver, SDLK_p);
    assert_int_equal(step_of(driver), 0);
    driver_press(driver, SDLK_SPACE);
    assert_title(driver, "page 3/3");
    assert_false(app->lesson_player.paused);
    driver_close(driver);
}

static void assert_page_steps_one_at_a_time(LessonPlayer *player, const Session *leader)
{
    const RunRange range = player->results[player->page].range;
    const uint64_t count = lesson_player_step_count(player);
    for (uint64_t back = 1; back <= MIN(count, 3); back++) {
        lesson_player_step(player, false);
        const RunLocation now = session_location(leader);
        assert_int_equal(range.to.inner > 0 ? range.to.inner - now.inner
                                            : range.to.outer.step - now.outer.step,
                         back);
        assert_true(session_sentence(leader).text[0]);
    }
}

static void our_lessons_step_back_one_step_at_a_time(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.demo = true, .width = 400, .height = 300});
    App *app = &driver->app;
    LessonPlayer *player = &app->lesson_player;
    size_t paused_pages = 0;
    while (player->has_next_lesson || player->page + 1 < player->lesson.page_count) {
        app_handle(app, (Action){ACTION_ROW, 1});
        app_finish(app);
        assert_page_steps_one_at_a_time(player, app_leader(app));
        paused_pages += player->paused;
    }
    assert_true(paused_pages > 20);
    driver_close(driver);
}

static void any_page_is_picked_by_its_number_the_arrows_or_a_click(void **state)
{
    (void)state;
    Buffer text = {0};
    buffer_add(&text, TEXT(LESSON));
    for (int page = 4; page <= 40; page++)
        buffer_add_format(&text, "page: Title %d\ntext: Words.\n", page);
    Driver *driver = open_lesson(buffer_text(&text));
    driver_press(driver, SDLK_j);
    assert_text_is_tidy(driver);
    driver_type(driver, "12");
    driver_press(driver, SDLK_RETURN);
    assert_title(driver, "page 12/40");
    driver_press(driver, SDLK_j);
    driver_type(driver, "47");
    driver_press(driver, SDLK_DOWN);
    driver_press(driver, SDLK_RETURN);
    assert_title(driver, "page 8/40");
    driver_click_on(driver, "lem-in  ·  8 of 40");
    driver_click_on(driver, "Later");
    driver_click_on(driver, "Title 40");
    driver_press(driver, SDLK_j);
    driver_press(driver, SDLK_HOME);
    driver_press(driver, SDLK_ESCAPE);
    assert_title(driver, "page 40/40");
    driver_close(driver);
    buffer_free(&text);
}

static void a_browser_has_no_key_for_a_second_window(void **state)
{
    (void)state;
    Driver *driver = open_lesson(TEXT(LESSON));
    driver_type(driver, "?");
    assert_true(driver_shows(driver, "presenter"));
    driver_press(driver, SDLK_ESCAPE);
    driver->platform.in_browser = true;
    driver_press(driver, SDLK_w);
    driver_type(driver, "?");
    assert_true(driver_shows(driver, "go to any page"));
    assert_false(driver_shows(driver, "presenter") || driver->app.presenter.is_open);
    driver_close(driver);
}

static void the_option_needs_a_lesson_and_a_window(void **state)
{
    (void)state;
    static const char *const lines[][2] = {
        {"--no-stdin", "needs a lesson: name its file"},
        {"maps/diamond", "diamond is none"},
        {"--demo --screenshot /nowhere/a.png", "does not go with"},
        {"--demo --handout /nowhere/a.html", "does not go with"},
        {"assets/lessons/fillit.lesson --share /nowhere/a.html", "does not go with"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        ShellResult result = shell_with("visualizer --presenter $1", lines[i][0]);
        assert_int_equal(result.status, 2);
        assert_contains(result.err.data, lines[i][1]);
        shell_result_free(&result);
    }
}

#define TWO_WINDOWS                                                                                \
    "find_notes() { xdotool search --onlyvisible --name 'presenter$'; }\n"                         \
    "await_notes() { notes=$(timeout 30 xdotool search --sync --onlyvisible --name "               \
    "'presenter$'); }\n"                                                                           \
    "close() { python3 tests/ui/lessons/close_window.py $1; }\n"

static void both_real_windows_drive_the_lesson_and_the_slides_outlast_the_notes(void **state)
{
    (void)state;
    skip_unless("command -v python3");
    run_with_display(
        TWO_WINDOWS
        "visualizer assets/lessons/lem-in.lesson --presenter --size 800x600 & viewer=$!\n"
        "await 'lem-in.lesson - lem-in - page 1/* - Vivarium'; await_notes\n"
        "press Next; await '* page 2/*'\n"
        "window=$notes; press j 5 Return; await '* page 5/*'\n"
        "xdotool windowraise $notes; window=$notes; click 140 772; await '* page 6/*'\n"
        "close $notes\n"
        "for _ in $(seq 600); do find_notes >/dev/null 2>&1 || break; sleep 0.05; done\n"
        "press Prior; await '* page 5/*'; find_notes && exit 1\n"
        "press w; await_notes; close $window; wait $viewer");
}

static void closing_the_slides_asks_about_unsaved_edits(void **state)
{
    (void)state;
    skip_unless("command -v python3");
    run_with_display(
        TWO_WINDOWS
        "printf 'vivarium lesson 3\\ninput: a\\n| init 3 3\\npage: A\\nshow: a\\n' >$scratch/a\n"
        "visualizer $scratch/a --presenter --size 800x600 & viewer=$!\n"
        "await '* page 1/1 *'; await_notes\n"
        "press t slash i n i t space 9 space 9 Return; await 'a\\* - movhex - *'\n"
        "close $window; press Escape ctrl+z; await 'a - movhex - command *'\n"
        "close $window; wait $viewer");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_notes_and_the_next_page_are_only_in_the_presenters_window),
        cmocka_unit_test(an_error_that_quotes_a_note_stays_off_the_slides),
        cmocka_unit_test(the_small_picture_takes_clicks_for_the_slides),
        cmocka_unit_test(the_next_page_is_as_the_class_will_see_it_even_in_the_next_lesson),
        cmocka_unit_test(a_shrunk_pixel_is_the_mean_of_its_own),
        cmocka_unit_test(while_a_page_plays_the_window_is_drawn_once_a_second),
        cmocka_unit_test(long_notes_scroll_to_their_end_and_back),
        cmocka_unit_test(a_paused_page_says_only_what_its_step_did),
        cmocka_unit_test(our_lessons_step_back_one_step_at_a_time),
        cmocka_unit_test(any_page_is_picked_by_its_number_the_arrows_or_a_click),
        cmocka_unit_test(a_browser_has_no_key_for_a_second_window),
        cmocka_unit_test(the_option_needs_a_lesson_and_a_window),
        cmocka_unit_test(both_real_windows_drive_the_lesson_and_the_slides_outlast_the_notes),
        cmocka_unit_test(closing_the_slides_asks_about_unsaved_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
