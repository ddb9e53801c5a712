#include "support/driver.h"

#define HEAD                                                                                       \
    "vivarium lesson 1\n"                                                                          \
    "input: row\n| 2\n| ##start\n| s 0 0\n| m 5 0\n| ##end\n| e 9 0\n| s-m\n| m-e\n"               \
    "page: One\n"                                                                                  \
    "show: row\n"

static Driver *open_demo(const char *puzzle, uint64_t page)
{
    return driver_open((Options){.demo = true, .path = puzzle, .at = page});
}

static void a_stored_lesson_of_version_one_still_says_the_same(void **state)
{
    (void)state;
    static const char *const pages[] = {"How many turns?",  "It takes 4 turns, as page 1 said: 4.",
                                        "It finds 1 path.", "Wrong in turn 1.",
                                        "Inner step 3.",    "3 events."};
    Driver *driver = driver_open((Options){.path = "tests/stored/lesson-1"});
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        assert_title(driver, phrase("page %zu/6", i + 1).text);
        assert_true(driver_shows(driver, pages[i]));
        driver_press(driver, SDLK_PAGEDOWN);
    }
    driver_close(driver);
}

static void every_page_is_legible_on_a_projector(void **state)
{
    (void)state;
    static const int sizes[][2] = {{1024, 768}, {1920, 1080}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Driver *driver =
            driver_open((Options){.demo = true, .width = sizes[i][0], .height = sizes[i][1]});
        const LessonPlayer *lesson_player = &driver->app.lesson_player;
        for (size_t section = 0; section < driver->app.home.catalogue.count; section++) {
            const size_t pages = lesson_player->lesson.page_count;
            size_t questions = 0;
            assert_in_range(pages, 6, 10);
            for (size_t page = 1; page <= pages; page++) {
                assert_title(driver, phrase("%s - page %zu/", puzzles[section]->name, page).text);
                assert_ptr_equal(driver->app.frame.theme, &theme_light);
                assert_text_is_tidy(driver);
                assert_text_is_whole(driver);
                questions += lesson_player->lesson.pages[page - 1].answer > 0 ? 1 : 0;
                driver_press(driver, SDLK_PAGEDOWN);
            }
            assert_true(questions >= 2);
        }
        assert_title(driver, "jigsaw - page 8/8");
        driver_close(driver);
    }
}

/* Figures cannot go stale, but a page's words could if its step came to mean something else. */
static void the_pages_stop_at_the_steps_that_they_speak_of(void **state)
{
    (void)state;
    static const struct {
        const char *puzzle;
        uint64_t page;
        const char *said;
    } pages[] = {
        {"lem-in", 4, "8 turns instead of 12"},
        {"lem-in", 6, "The wave reaches e"},
        {"lem-in", 7, "1 backward along a path in use"},
        {"lem-in", 10, "Either way takes 4 turns"},
        {"fillit", 3, "Piece C does not fit at row 2, column 3"},
        {"fillit", 4, "Piece A fits here"},
        {"fillit", 7, "679,966 steps"},
        {"fillit", 8, "out of reach"},
        {"movhex", 8, "The cost is 13 again"},
        {"jigsaw", 3, "just as thread 0 did"},
        {"jigsaw", 4, "That is a race"},
        {"jigsaw", 5, "A hole"},
        {"jigsaw", 7, "Thread 4 skips"},
    };
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        Driver *driver = open_demo(pages[i].puzzle, pages[i].page);
        if (!driver_shows(driver, pages[i].said))
            fail_msg("%s does not say \"%s\"", app_title(&driver->app).text, pages[i].said);
        driver_close(driver);
    }
}

static void a_teacher_can_guess_blank_try_and_come_back(void **state)
{
    (void)state;
    Driver *driver = open_demo("lem-in", 3);
    const Rect screen = canvas_bounds(&driver->app.canvas);
    const Rect band = {0, screen.h * 0.75, screen.w, screen.h / 4};
    assert_int_equal(driver_count(driver, band, theme_light.good), 0);
    driver_click(driver, driver_find(driver, "No, it is the shortest"));
    assert_title(driver, "page 4/10");
    assert_true(driver_count(driver, band, theme_light.good) > 500);
    assert_true(driver_count(driver, band, theme_light.bad) > 500);
    driver_type(driver, ".");
    assert_int_equal(driver->caption_count, 0);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_title(driver, "page 4/10");
    driver_press(driver, SDLK_t);
    driver_press(driver, SDLK_PAGEUP);
    assert_title(driver, "trap - lem-in - turn 7/8");
    driver_press(driver, SDLK_ESCAPE);
    assert_title(driver, "page 4/10");
    driver_close(driver);
}

static void pages_count_on_through_the_lessons_and_a_loop_starts_over(void **state)
{
    (void)state;
    Driver *driver = open_demo(NULL, 11);
    assert_title(driver, "fillit - page 1/");
    driver_press(driver, SDLK_PAGEUP);
    assert_title(driver, "lem-in - page 10/10");
    driver_close(driver);
    driver = driver_open((Options){.demo = true, .loop = true, .at = 36});
    driver_wait(driver, 1);
    assert_title(driver, "jigsaw - page 8/8");
    driver_wait(driver, 60);
    driver_point(driver, POINTER_AWAY);
    assert_title(driver, "lem-in - page 1/10");
    driver_close(driver);
}

static void a_teachers_own_lesson_opens_with_figures_from_the_run(void **state)
{
    (void)state;
    const Text lesson = TEXT("\uFEFF" HEAD "say: {ants} take {turn@2}\r\npage: Two\r\nto: end\r\n");
    Driver *driver = driver_open_text(lesson, (Options){0});
    driver_find(driver, "2 take 3");
    driver_close(driver);
}

static void a_mistake_in_a_lesson_is_reported_by_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"page: One\n", "Line 1: the first line must be \"vivarium lesson 1\""},
        {"vivarium lesson 2\n", "Line 1: this lesson needs a later Vivarium"},
        {"vivarium lesson 1\n", "the lesson has no pages"},
        {"vivarium lesson 1\npage: One\nsay: Hello\n", "Line 2: this page has nothing to show"},
        {"vivarium lesson 1\npage: One\nshow: /dev/zero\n", "Line 3: \"/dev/zero\" is neither"},
        {"vivarium lesson 1\ninput: x\n| 1\n| La 0 0\npage: One\nshow: x\n", "Line 4: x: the room"},
        {HEAD "colour: red\n", "Line 13: a page has no setting called \"colour\""},
        {HEAD "| s-e\n", "Line 13: a line with a bar must follow"},
        {HEAD "strategy: best\n", "Line 13: for lem-in, strategy takes optimal, dinic or greedy"},
        {HEAD "threads: 2\n", "Line 13: lem-in has no threads"},
        {HEAD "to: later\n", "Line 13: expected a place"},
        {HEAD "to: 1:5\n", "Line 13: that step has no steps inside it"},
        {HEAD "to: mistake\n", "Line 13: this run has no mistake"},
        {HEAD "press: 1\n", "Line 11: press 1, of 1, does nothing here"},
        {HEAD "say: {legs}\n", "Line 13: no figure is called \"legs\"; that page has rooms"},
        {HEAD "say: {ants@2}\n", "Line 13: {ants@2} names no page"},
        {HEAD "say: {ants\n", "Line 13: a { is not closed"},
        {HEAD "count: legs\n", "Line 13: no figure is called"},
        {HEAD "choice: A\n", "Line 13: a choice must follow"},
        {HEAD "ask: Q\nchoice: A\npage: Two\nanswer: 2\n",
         "Line 16: answer takes a number from 1 to 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = driver_open_text(text_of(cases[i][0]), (Options){0});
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
        cmocka_unit_test(every_page_is_legible_on_a_projector),
        cmocka_unit_test(the_pages_stop_at_the_steps_that_they_speak_of),
        cmocka_unit_test(a_teacher_can_guess_blank_try_and_come_back),
        cmocka_unit_test(pages_count_on_through_the_lessons_and_a_loop_starts_over),
        cmocka_unit_test(a_teachers_own_lesson_opens_with_figures_from_the_run),
        cmocka_unit_test(a_mistake_in_a_lesson_is_reported_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
