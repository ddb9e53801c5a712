/* The pages of the Movhex lessons stop at the steps that they speak of. */
#include "support/driver.h"

#define FIRST "assets/lessons/movhex.lesson"
#define SECOND "assets/lessons/movhex-2.lesson"

static const struct {
    const char *lesson;
    uint64_t page;
    const char *shown[2]; /* in the picture, its legend or the step's sentence */
} pages[] = {
    {FIRST, 1, {"The cost of (4, 1) rises by 4", "Numbers: the cost to leave."}},
    {FIRST, 2, {"Leaving (0, 1) costs 1", "frontier"}},
    {FIRST, 3, {"Leaving (1, 0) costs 4", "just settled: (1, 0)"}},
    {FIRST, 4, {"(1, 1) is among the nearest", "just settled: (1, 1)"}},
    {FIRST, 5, {"a better way to (2, 0): 2 in place of 5", "just settled: (1, 1)"}},
    {FIRST, 6, {"The cheapest trip costs 9.", "The search settled 32 hexagons."}},
    {FIRST, 7, {"starts at (13, 10)", "not reached"}},
    {FIRST, 8, {"The cheapest trip costs 9.", "The search settled 245 hexagons."}},
    {FIRST, 9, {"just settled: (1, 1)", "1+8"}},
    {FIRST, 10, {"The cheapest trip costs 9.", "The search settled 20 hexagons."}},
    {FIRST, 11, {"245", "A*"}},
    {FIRST, 12, {"Which hexagon is settled next?", "In bold: the distance from S."}},
    {SECOND, 1, {"The cheapest trip costs 9.", "0+7"}},
    {SECOND, 2, {"The search settled 32 hexagons.", "0+0×7"}},
    {SECOND, 3, {"just settled: (0, 1)", "0+2×7"}},
    {SECOND, 4, {"found: 11", "cheapest: 9"}},
    {SECOND, 5, {"11+2×0", "1+2×7"}},
    {SECOND, 6, {"The cheapest trip costs 60.", "The search settled 409 hexagons."}},
    {SECOND, 7, {"starts at (4, 15)", "costs more"}},
    {SECOND, 8, {"found: 86", "cheapest: 60"}},
    {SECOND, 9, {"found: 107", "The search settled 53 hexagons."}},
    {SECOND, 10, {"starts at (1, 2)", "In bold: the distance from S."}},
    {SECOND, 11, {"The cheapest trip costs 3.", "0+3"}},
    {SECOND, 12, {"Which hexagon is settled next?", "0+3"}},
};

static void each_page_shows_what_it_speaks_of(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        Driver *driver = driver_open((DriverOptions){
            .path = pages[i].lesson, .at = pages[i].page, .width = 1024, .height = 768});
        for (size_t k = 0; k < COUNT_OF(pages[i].shown); k++)
            if (!driver_shows(driver, pages[i].shown[k]))
                fail_msg("%s does not show \"%s\"", app_title(&driver->app).text,
                         pages[i].shown[k]);
        assert_text_is_tidy(driver);
        driver_close(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_page_shows_what_it_speaks_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
