/* Figures cannot go stale, but a page's words could if its step came to mean something else. */
#include "support/driver.h"

typedef struct Expected {
    uint64_t page;
    const char *shown[3];
} Expected;

static void assert_pages(const char *path, const Expected *pages, size_t count)
{
    Driver *driver = driver_open((DriverOptions){.path = path, .width = 1024, .height = 768});
    uint64_t page = 1;
    for (size_t i = 0; i < count; i++) {
        for (; page < pages[i].page; page++)
            driver_press(driver, SDLK_PAGEDOWN);
        assert_title(driver, phrase("page %s/", phrase_number(page).text).text);
        for (size_t k = 0; k < COUNT_OF(pages[i].shown) && pages[i].shown[k]; k++)
            if (!driver_shows(driver, pages[i].shown[k]))
                fail_msg("%s does not show \"%s\"", app_title(&driver->app).text,
                         pages[i].shown[k]);
        assert_false(driver_shows(driver, "being fixed") || driver_shows(driver, "weight"));
        assert_text_is_tidy(driver);
        assert_text_is_whole(driver);
    }
    driver_close(driver);
}

static void the_first_lesson_stops_at_the_steps_that_it_speaks_of(void **state)
{
    (void)state;
    static const Expected pages[] = {
        {1, {"Piece A fits here, at row 1, column 1"}},
        {2, {"B does not fit at row 1, column 1", "collision"}},
        {3, {"Piece B fits here"}},
        {4, {"C does not fit at row 2, column 3"}},
        {5, {"piece B is lifted", "lifted from here"}},
        {6, {"Piece A fits here, at row 1, column 2", "if place(next): done"}},
        {7, {"4×4 ruled out: every arrangement fails", "new cell"}},
        {8, {"Everything fits in 5×5"}},
        {10, {"21,929"}},
        {11, {"next piece"}},
    };
    assert_pages("assets/lessons/fillit.lesson", pages, COUNT_OF(pages));
}

static void the_second_lesson_shows_the_counts_that_it_speaks_of(void **state)
{
    (void)state;
    static const Expected pages[] = {
        {1, {"25 − 24 = 1 to spare"}},
        {2, {"Piece D at row 1, column 1 is pruned", "2 is more than 1", "A?"}},
        {3, {"Piece A at row 1, column 4 is pruned", "spots left for piece D"}},
        {4, {"16 − 16 = 0 to spare"}},
        {5, {"4×4 ruled out", "2 is more than 0"}},
        {6, {"25 − 20 = 5 to spare"}},
        {7, {"5×5 ruled out", "5 is more than 4", "shaded cells are free"}},
        {8, {"Piece A at row 1, column 1 is pruned", "3 is more than 2"}},
        {9, {"4×4 ruled out", "9 apart: not a multiple of 4"}},
        {10, {"21,929"}},
        {11, {"Everything fits in 7×7", "instead of 21,929"}},
        {12, {"next piece"}},
    };
    assert_pages("assets/lessons/fillit-2.lesson", pages, COUNT_OF(pages));
}

/* Teachers have copies of the first release's lesson, which names its steps by number. */
static void steps_keep_the_numbers_that_older_lessons_use(void **state)
{
    (void)state;
    static const struct {
        const char *path;
        const char *strategy;
        uint64_t step;
        const char *shown;
    } steps[] = {
        {"maps/fillit/four", "backtrack", 13, "C does not fit at row 2, column 3"},
        {"maps/fillit/four", "backtrack", 16, "Piece A fits here, at row 1, column 2"},
        {"maps/fillit/eleven", "backtrack", ENDLESS, "679,966"},
        {"maps/fillit/eleven", "fast", 9, "Piece F at row 4, column 3 is pruned"},
        {"maps/fillit/eleven", "fast", ENDLESS, "723"},
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        Driver *driver = driver_open((DriverOptions){
            .path = steps[i].path, .strategy = steps[i].strategy, .at = steps[i].step});
        assert_true(driver_shows(driver, steps[i].shown));
        driver_close(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_lesson_stops_at_the_steps_that_it_speaks_of),
        cmocka_unit_test(the_second_lesson_shows_the_counts_that_it_speaks_of),
        cmocka_unit_test(steps_keep_the_numbers_that_older_lessons_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
