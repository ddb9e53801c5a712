#include "support/driver.h"

#include "render/jigsaw/draw.h"

/* Each page's picture has what its text speaks of. */
static void pages_stop_at_the_steps_that_they_speak_of(void **state)
{
    (void)state;
    static const struct {
        const char *lesson;
        uint64_t page;
        const char *shown[2];
    } pages[] = {
        {"jigsaw", 1, {"PILE (READ ONLY)", "1,0"}},
        {"jigsaw", 2, {"PILE (READ ONLY)", "find a piece that fits"}},
        {"jigsaw", 3, {"3/6", "fills a cell"}},
        {"jigsaw", 4, {"0 and 2 both found it empty", "3/6"}},
        {"jigsaw", 5, {"A race: 0 and 2", "5/6"}},
        {"jigsaw", 6, {"A hole", "6/6"}},
        {"jigsaw", 7, {"2 waits for 0", "lock(cell)"}},
        {"jigsaw", 8, {"skips", "3/6"}},
        {"jigsaw", 9, {"No schedule fails", "1.38M"}},
        {"jigsaw", 10, {"Thread 0 has n = 0", "Thread 1 has n = 0"}},
        {"jigsaw", 11, {"Thread 1 overwrote", "1/4"}},
        {"jigsaw", 12, {"0/4", "if filled: skip it"}},
        {"jigsaw-2", 1, {"holds a lock", "lock(next)"}},
        {"jigsaw-2", 2, {"1 waits for 0", "lock(next)"}},
        {"jigsaw-2", 3, {"holds a lock", "lock(next)"}},
        {"jigsaw-2", 4, {"A deadlock: 0 waits for 1", "lock(next)"}},
        {"jigsaw-2", 5, {"Red: a deadlock", "10 steps"}},
        {"jigsaw-2", 6, {"is held by", "2,0"}},
        {"jigsaw-2", 7, {"A deadlock: 0 waits for 1", "lock(next)"}},
        {"jigsaw-2", 8, {"1 waits for 0", "lock(min(cell, next))"}},
        {"jigsaw-2", 9, {"Left cell first", "is held by"}},
        {"jigsaw-2", 10, {"No schedule fails", "24,596"}},
        {"jigsaw-2", 11, {"is held by", "3,0"}},
        {"jigsaw-2", 12, {"Step thread 1", "is ready at cell 3,0"}},
    };
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        const Phrase path = phrase("assets/lessons/%s.lesson", pages[i].lesson);
        Driver *driver = driver_open(
            (DriverOptions){.path = path.text, .at = pages[i].page, .width = 1024, .height = 768});
        for (size_t part = 0; part < COUNT_OF(pages[i].shown); part++)
            if (!driver_shows(driver, pages[i].shown[part]))
                fail_msg("%s does not show \"%s\"", app_title(&driver->app).text,
                         pages[i].shown[part]);
        assert_text_is_tidy(driver);
        assert_text_is_whole(driver);
        driver_close(driver);
    }
}

static Driver *open_page(const char *lesson, uint64_t page)
{
    const Phrase path = phrase("assets/lessons/%s.lesson", lesson);
    return driver_open((DriverOptions){.path = path.text, .at = page, .width = 960, .height = 540});
}

static const JigsawRunState *state_of(const Driver *driver)
{
    return jigsaw_run_state(session_playback(&driver->app.session).run);
}

static void both_threads_have_the_piece_before_either_copies_it(void **state)
{
    (void)state;
    Driver *driver = open_page("jigsaw", 4);
    const JigsawThread *threads = state_of(driver)->threads;
    assert_int_equal(threads[0].state, JIGSAW_PLACING);
    assert_int_equal(threads[2].state, JIGSAW_PLACING);
    assert_int_equal(threads[0].piece, threads[2].piece);
    assert_int_equal(state_of(driver)->cells[1].piece, NONE);
    driver_close(driver);
}

static void ordered_locks_make_a_chain_of_waits_that_ends(void **state)
{
    (void)state;
    Driver *driver = open_page("jigsaw-2", 11);
    assert_int_equal(jigsaw_awaited_thread(state_of(driver), 0), 1);
    assert_int_equal(jigsaw_awaited_thread(state_of(driver), 1), 2);
    assert_true(jigsaw_can_move(state_of(driver), 2));
    driver_close(driver);
}

static void no_callout_lies_on_the_grid(void **state)
{
    (void)state;
    static const struct {
        uint64_t page;
        const char *callout;
    } cases[] = {{4, "0 and 2 both found it empty"}, {5, "A race: 0 and 2 both filled it"},
                 {6, "A hole: nobody filled it"},    {7, "2 waits for 0"},
                 {10, "Thread 1 has n = 0"},         {11, "Thread 1 overwrote thread 0's count"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = open_page("jigsaw", cases[i].page);
        const Rect grid = camera_picture(&driver->app.session.view->camera);
        assert_false(rect_contains(grid, driver_find(driver, cases[i].callout)));
        driver_close(driver);
    }
}

static void marks_name_only_cells_and_pieces_that_exist(void **state)
{
    (void)state;
    static const char *const names[][2] = {
        {"cell 2 1", "cell 3 1"}, {"cell 0 0", "cell 0 2"}, {"F", "G"}};
    Driver *driver = open_page("jigsaw", 1);
    View *view = driver->app.session.view;
    const Playback playback = session_playback(&driver->app.session);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Outline outline = {0};
        assert_true(view->class->locate(view, &playback, text_of(names[i][0]), &outline));
        assert_int_equal(outline.count, 4);
        assert_false(view->class->locate(view, &playback, text_of(names[i][1]), NULL));
    }
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pages_stop_at_the_steps_that_they_speak_of),
        cmocka_unit_test(both_threads_have_the_piece_before_either_copies_it),
        cmocka_unit_test(ordered_locks_make_a_chain_of_waits_that_ends),
        cmocka_unit_test(no_callout_lies_on_the_grid),
        cmocka_unit_test(marks_name_only_cells_and_pieces_that_exist),
    };
    return cmocka_run_group_tests_name("jigsaw lessons", tests, NULL, NULL);
}
