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
        {1, {"4×4"}},
        {2, {"tried here", "collision"}},
        {4, {"tried here", "collision"}},
        {5, {"lifted from here"}},
        {6, {"lift it: backtrack"}},
        {7, {"fits in none of the nodes just above"}},
        {8, {"5×5"}},
        {10, {"21,929", "6,781"}},
        {11, {"next piece"}},
    };
    assert_pages("assets/lessons/fillit.lesson", pages, COUNT_OF(pages));
}

static void the_second_lesson_shows_the_counts_that_it_speaks_of(void **state)
{
    (void)state;
    static const Expected pages[] = {
        {1, {"16 − 16 = 0 to spare"}},
        {2, {"cell walled off", "1 is more than 0"}},
        {3, {"never visited"}},
        {4, {"if walled off > spare:", "pruned"}},
        {5, {"4,721"}},
        {6, {"4,721", "958"}},
        {7, {"9,692", "2,023"}},
        {8, {"spots left for piece D"}},
        {9, {"25 − 20 = 5 to spare"}},
        {10, {"9 cells", "6 cells", "The four colours"}},
        {11, {"fits in none of the nodes just above"}},
        {13, {"next piece"}},
    };
    assert_pages("assets/lessons/fillit-2.lesson", pages, COUNT_OF(pages));
}

static void the_colouring_is_drawn_on_the_square_that_it_rules_out(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){.path = "assets/lessons/fillit-2.lesson", .at = 10});
    size_t fives = 0;
    size_t sixes = 0;
    for (size_t i = 0; i < driver->caption_count; i++) {
        fives += strcmp(driver->captions[i].string.text, "5") == 0;
        sixes += strcmp(driver->captions[i].string.text, "6") == 0;
    }
    assert_int_equal(fives, 2); /* one on each axis */
    assert_int_equal(sixes, 0);
    assert_false(driver_shows(driver, "new cell"));
    driver_close(driver);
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
        cmocka_unit_test(the_colouring_is_drawn_on_the_square_that_it_rules_out),
        cmocka_unit_test(steps_keep_the_numbers_that_older_lessons_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
