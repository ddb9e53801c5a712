#include "support/driver.h"

#define ROW "| 2\n| ##start\n| s 0 0\n| m 5 0\n| ##end\n| e 9 0\n| s-m\n| m-e\n"
#define HEAD "vivarium lesson 1\ninput: row\n" ROW "page: One\nshow: row\n"
#define HEAD_2 "vivarium lesson 2\ninput: row\n" ROW "page: One\nshow: row\n"

static Driver *open_demo(const char *puzzle, uint64_t page)
{
    return driver_open((DriverOptions){.demo = true, .path = puzzle, .at = page});
}

static void a_stored_lesson_of_version_one_still_says_the_same(void **state)
{
    (void)state;
    static const char *const pages[] = {"How many turns?",  "It takes 4 turns, as page 1 said: 4.",
                                        "It finds 1 path.", "Wrong in turn 1.",
                                        "Inner step 3.",    "3 events."};
    Driver *driver = driver_open((DriverOptions){.path = "tests/stored/lesson-1"});
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        assert_title(driver, phrase("page %zu/6", i + 1).text);
        assert_true(driver_shows(driver, pages[i]));
        driver_press(driver, SDLK_PAGEDOWN);
    }
    driver_close(driver);
}

static void a_stored_lesson_of_version_two_still_says_the_same(void **state)
{
    (void)state;
    static const char *const pages[][2] = {
        {"The set is {s, a}, or {s}.", "It will take 8 turns."},
        {"Which link goes?", "The middle one"},
        {"Stops at a cancel.", "the level graph"},
        {"12 turns against 8.", "optimal"},
        {"Inside a step.", "dijkstra"},
        {"Two programs.", "ordered"},
        {"Your turn.", "Show me"},
    };
    Driver *driver = driver_open((DriverOptions){.path = "tests/stored/lesson-2"});
    const Session *session = &driver->app.session;
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        assert_title(driver, phrase("page %zu/7", i + 1).text);
        if (!driver_shows(driver, pages[i][0]) || !driver_shows(driver, pages[i][1]))
            fail_msg("page %zu lacks \"%s\" or \"%s\"", i + 1, pages[i][0], pages[i][1]);
        const Playback playback = session_playback(session);
        if (i == 2)
            assert_string_equal(playback.run->strategy->event(playback.run), "cancel");
        if (i == 4)
            assert_string_equal(playback.inner->strategy->event(playback.inner), "settle");
        driver_press(driver, SDLK_PAGEDOWN);
    }
    driver_close(driver);
}

/* The hints of keys, at the very bottom, are for the teacher alone. */
static void assert_text_is_large(const Driver *driver)
{
    const Canvas *canvas = &driver->app.canvas;
    const double least = canvas->width / 64.0; /* 15 pixels in 960, and 16 in 1024 */
    for (const Caption *caption = driver->captions;
         caption < driver->captions + driver->caption_count; caption++)
        if (caption->rect.h * canvas->scale < least - 0.5 &&
            caption->rect.y < canvas_bounds(canvas).h - 36)
            fail_msg("%s: \"%s\" is %.1f pixels high", app_title(&driver->app).text,
                     caption->string.text, caption->rect.h * canvas->scale);
}

static void every_page_is_legible_on_a_projector_and_every_lesson_ends_with_a_task(void **state)
{
    (void)state;
    static const int sizes[][2] = {{1024, 768}, {960, 540}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Driver *driver =
            driver_open((DriverOptions){.demo = true, .width = sizes[i][0], .height = sizes[i][1]});
        const LessonPlayer *player = &driver->app.lesson_player;
        assert_int_equal(driver->app.home.catalogue.lesson_count, 8);
        for (size_t lesson = 0; lesson < 8; lesson++) {
            const size_t pages = player->lesson.page_count;
            uint32_t right_choices = 0;
            for (size_t page = 1; page <= pages; page++) {
                assert_title(driver,
                             phrase("%s - page %zu/", puzzles[lesson / 2]->name, page).text);
                assert_ptr_equal(driver->app.frame.theme, &theme_light);
                assert_text_is_tidy(driver);
                assert_text_is_whole(driver);
                assert_text_is_large(driver);
                right_choices |= 1U << lesson_player_page(player)->answer >> 1;
                assert_true(page < pages || player->task.task);
                driver_press(driver, SDLK_PAGEDOWN);
            }
            assert_true(right_choices & (right_choices - 1));
        }
        assert_title(driver, "jigsaw-2.lesson");
        driver_close(driver);
    }
}

static void events_are_found_first_next_last_and_by_number(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_text(TEXT("vivarium lesson 2\ninput: "
                              "four\n|.#..\n|.#..\n|##..\n|....\n|\n|.#..\n|###.\n|....\n|....\n"
                              "page: 1\nshow: four\nto: first place\npage: 2\nto: next place\n"
                              "page: 3\nfrom: 0\nto: place 2\npage: 4\nto: last place\n"),
                         (DriverOptions){0});
    const Session *session = &driver->app.session;
    REQUIRE(session->view);
    uint64_t places[64] = {0};
    size_t count = 0;
    Run *run = session->view->class->start(session->view);
    while (run->progress == PROGRESS_PAUSED && count < COUNT_OF(places)) {
        run->strategy->advance(run, AT_STEP(run->position.step + 1));
        const char *event = run->strategy->event(run);
        if (event && strcmp(event, "place") == 0)
            places[count++] = run->position.step;
    }
    run_destroy(run);
    REQUIRE(count >= 3);
    const uint64_t expected[] = {places[0], places[1], places[1], places[count - 1]};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(session_location(session).outer.step, expected[i]);
        driver_press(driver, SDLK_PAGEDOWN);
    }
    driver_close(driver);
}

static void a_recording_of_a_comparison_moves_both_sides(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "tests/stored/lesson-2", .at = 4});
    App *app = &driver->app;
    const Comparison *comparison = &app->lesson_player.comparison;
    Canvas canvas = {0};
    REQUIRE(canvas_resize(&canvas, 400, 300, 1));
    session_show_moment(app_leader(app), app->lesson_player.results[3].range, 0.5, false);
    app_draw_for_export(app, &canvas);
    assert_int_equal(session_location(comparison->first).outer.step, 6);
    assert_int_equal(session_location(&comparison->second).outer.step, 6);
    canvas_free(&canvas);
    driver_close(driver);
}

static void another_page_never_opens_on_its_note(void **state)
{
    (void)state;
    static const SDL_Keycode keys[] = {SDLK_PAGEDOWN, SDLK_PAGEUP, SDLK_END, SDLK_HOME, SDLK_SPACE};
    Driver *driver = driver_open_text(
        TEXT(HEAD_2 "ask: How many?\nchoice: 2\nnote: Private.\npage: Two\nnote: Private.\n"),
        (DriverOptions){0});
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        driver_press(driver, SDLK_n);
        assert_true(driver_shows(driver, "Private."));
        driver_press(driver, keys[i]);
        assert_false(driver_shows(driver, "Private."));
    }
    driver_close(driver);
}

static void the_notes_show_only_when_they_are_asked_for(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_text(TEXT(HEAD_2 "note: Wait for {ants} hands.\n"), (DriverOptions){0});
    assert_false(driver_shows(driver, "hands"));
    driver_press(driver, SDLK_n);
    driver_find(driver, "Wait for 2 hands.");
    driver_press(driver, SDLK_ESCAPE);
    assert_false(driver_shows(driver, "hands"));
    assert_title(driver, "page 1/1");
    driver_close(driver);
}

static void a_shown_file_that_changes_is_read_again(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    scratch_write(folder, "trips", "init 3 3\n");
    const Phrase path = scratch_write(
        folder, "own",
        "vivarium lesson 1\npage: A\nshow: trips\npage: B\nto: end\nsay: {step} in all\n");
    Driver *driver = driver_open((DriverOptions){.path = path.text, .at = 2});
    driver_find(driver, "1 in all");
    scratch_write(folder, "trips", "init 3 3\ntravel_cost 0 0 1 1\n");
    for (int i = 0; i < 3; i++)
        driver_wait(driver, FILE_WATCH_SECONDS);
    driver_point(driver, POINTER_AWAY);
    driver_find(driver, "2 in all");
    driver_close(driver);
    scratch_remove(folder);
}

static void a_lesson_that_was_left_can_be_resumed(void **state)
{
    (void)state;
    Driver *driver = open_demo("fillit", 4);
    driver_press(driver, SDLK_ESCAPE);
    driver_click_on(driver, "Few enough pieces to follow every try");
    driver_press(driver, SDLK_ESCAPE);
    assert_text_is_tidy(driver);
    driver_click_on(driver, "Resume fillit.lesson at page 4");
    assert_title(driver, "fillit.lesson - fillit - page 4/");
    driver_press(driver, SDLK_END);
    driver_press(driver, SDLK_ESCAPE);
    driver_press(driver, SDLK_r);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_title(driver, "fillit-2.lesson - fillit - page 1/");
    driver_close(driver);
}

static void a_teacher_can_guess_blank_try_and_come_back(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "tests/stored/lesson-2", .at = 2});
    const Rect screen = canvas_bounds(&driver->app.canvas);
    const Rect band = {0, screen.h * 0.75, screen.w, screen.h / 4};
    assert_int_equal(driver_count(driver, band, theme_light.good), 0);
    driver_click(driver, driver_find(driver, "The first one"));
    assert_title(driver, "page 3/7");
    assert_true(driver_count(driver, band, theme_light.good) > 500);
    assert_true(driver_count(driver, band, theme_light.bad) > 500);
    driver_type(driver, ".");
    assert_int_equal(driver->caption_count, 0);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_title(driver, "page 3/7");
    driver_press(driver, SDLK_t);
    driver_press(driver, SDLK_HOME);
    assert_title(driver, "trap - lem-in - step 0");
    driver_press(driver, SDLK_ESCAPE);
    assert_title(driver, "page 3/7");
    driver_close(driver);
}

static void pages_count_on_through_the_lessons_and_a_loop_starts_over(void **state)
{
    (void)state;
    Driver *driver = open_demo(NULL, 1);
    const size_t pages = driver->app.lesson_player.lesson.page_count;
    driver_close(driver);
    driver = open_demo(NULL, pages + 1);
    assert_title(driver, "lem-in-2.lesson - lem-in - page 1/");
    driver_press(driver, SDLK_PAGEUP);
    assert_title(driver, phrase("lem-in.lesson - lem-in - page %zu/", pages).text);
    driver_close(driver);
    driver = driver_open((DriverOptions){.demo = true, .path = "fillit", .loop = true, .at = 999});
    driver_wait(driver, 1);
    assert_title(driver, "fillit-2.lesson");
    driver_wait(driver, 60);
    driver_point(driver, POINTER_AWAY);
    assert_title(driver, "fillit.lesson - fillit - page 1/");
    driver_close(driver);
}

static void a_teachers_own_lesson_opens_with_figures_from_the_run(void **state)
{
    (void)state;
    const Text lesson = TEXT("\uFEFF" HEAD "say: {ants} take {turn@2}\r\npage: Two\r\nto: end\r\n");
    Driver *driver = driver_open_text(lesson, (DriverOptions){0});
    driver_find(driver, "2 take 3");
    driver_close(driver);
}

static void a_mistake_in_a_lesson_is_reported_by_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"page: One\n", "Line 1: the first line must be \"vivarium lesson 3\""},
        {"vivarium lesson 4\n", "Line 1: this lesson needs a later Vivarium"},
        {"vivarium lesson 1\n", "the lesson has no pages"},
        {"vivarium lesson 1\npage: One\nsay: Hello\n", "Line 2: this page has nothing to show"},
        {"vivarium lesson 1\npage: One\nshow: /dev/zero\n", "Line 3: \"/dev/zero\" is neither"},
        {"vivarium lesson 1\ninput: x\n| 1\n| La 0 0\npage: One\nshow: x\n", "Line 4: x: the room"},
        {HEAD "colour: red\n", "Line 13: there is no key called \"colour\""},
        {HEAD "| s-e\n", "Line 13: a line with a bar must follow"},
        {HEAD "strategy: best\n", "Line 13: for lem-in, strategy takes optimal, dinic"},
        {HEAD "threads: 2\n", "Line 13: lem-in has no threads"},
        {HEAD "to: 1.5\n", "Line 13: expected a place"},
        {HEAD "to: later\n", "Line 13: no step of this run is a \"later\""},
        {HEAD "to: 1:5\n", "Line 13: that step has no steps inside it"},
        {HEAD "to: mistake\n", "Line 13: this run has no mistake"},
        {HEAD "press: 1\n", "Line 11: press 1, of 1, does nothing here"},
        {HEAD "say: {legs}\n", "Line 13: no figure is called \"legs\"; that page has rooms"},
        {HEAD "say: {ants@2}\n", "Line 13: {ants@2} names no page"},
        {HEAD "say: {ants\n", "Line 13: a { is not closed"},
        {HEAD "count: legs\n", "Line 13: no figure is called"},
        {HEAD "count: turns\npage: Two\nview: search\ncount: paths\npage: Three\nview: "
              "moves\ncount: rooms\npage: Four\nview: search\n",
         "Line 20: this page needs its own \"count:\" in place of line 19's"},
        {HEAD "press: X\n", "Line 13: press takes digits, not"},
        {HEAD_2 "press: Q\n", "Line 11: press 1, of Q, does nothing here"},
        {HEAD_2 "view: search\nto: first cancle\n",
         "Line 14: no step of this run is a \"cancle\": try"},
        {HEAD_2 "view: search\nto: path 2\n", "Line 14: this run has \"path\" only 1 time"},
        {HEAD_2 "view: search\nfrom: end\nto: next path\n", "Line 15: no \"path\" comes after"},
        {HEAD_2 "to: 1:first path\n", "Line 13: that step has no steps inside it"},
        {HEAD_2 "compare: best\n", "Line 13: for lem-in, compare takes optimal, dinic"},
        {HEAD_2 "say: {turns@right}\n", "Line 13: {turns@right} needs a page that compares"},
        {HEAD_2 "pseudocode: maybe\n", "Line 13: pseudocode takes yes or no"},
        {HEAD_2 "task: dance\n", "Line 13: for lem-in, task takes"},
        {HEAD_2 "task: fewest turns\nask: Why?\n", "Line 11: a page with a task has no"},
        {"vivarium lesson 2\npage: One\ntext: Hello\n", "no page of the lesson shows an input"},
        {HEAD "choice: A\n", "Line 13: a choice must follow"},
        {HEAD "ask: Q\nchoice: A\npage: Two\nanswer: 2\n",
         "Line 16: answer takes a number from 1 to 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = driver_open_text(text_of(cases[i][0]), (DriverOptions){0});
        if (!driver_shows(driver, cases[i][1]))
            fail_msg("expected \"%s\"", cases[i][1]);
        assert_int_equal(app_status(&driver->app), 1);
        driver_close(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stored_lesson_of_version_one_still_says_the_same),
        cmocka_unit_test(a_stored_lesson_of_version_two_still_says_the_same),
        cmocka_unit_test(every_page_is_legible_on_a_projector_and_every_lesson_ends_with_a_task),
        cmocka_unit_test(events_are_found_first_next_last_and_by_number),
        cmocka_unit_test(a_recording_of_a_comparison_moves_both_sides),
        cmocka_unit_test(another_page_never_opens_on_its_note),
        cmocka_unit_test(the_notes_show_only_when_they_are_asked_for),
        cmocka_unit_test(a_shown_file_that_changes_is_read_again),
        cmocka_unit_test(a_lesson_that_was_left_can_be_resumed),

        cmocka_unit_test(a_teacher_can_guess_blank_try_and_come_back),
        cmocka_unit_test(pages_count_on_through_the_lessons_and_a_loop_starts_over),
        cmocka_unit_test(a_teachers_own_lesson_opens_with_figures_from_the_run),
        cmocka_unit_test(a_mistake_in_a_lesson_is_reported_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
