/* The pages of the Movhex lessons stop at the steps that they speak of. */
#include "core/movhex/solve/inspect.h"
#include "support/driver.h"

#define FIRST "assets/lessons/movhex.lesson"
#define SECOND "assets/lessons/movhex-2.lesson"

static const struct {
    const char *lesson;
    uint64_t page;
    const char *shown[2]; /* in the picture or its legend, or a figure in the text */
} pages[] = {
    {FIRST, 1, {"(3, 1)", "Numbers: the cost to leave"}},
    {FIRST, 2, {"Priority queue", "first in the queue"}},
    {FIRST, 3, {"cost 4", "by distance"}},
    {FIRST, 4, {"cost 1", "by distance"}},
    {FIRST, 5, {"cost 1", "(2, 2)"}},
    {FIRST, 6, {"settled, at 7.", "settle u = pop least dist"}},
    {FIRST, 7, {"Every hexagon costs 1", "30"}},
    {FIRST, 8, {"costs 6,", "110"}},
    {FIRST, 9, {"Numbers: h", "costs more"}},
    {FIRST, 10, {"1+5 = 6", "1+7 = 8"}},
    {FIRST, 11, {"231", "18"}},
    {FIRST, 12, {"Which hexagon is settled next?", "In bold: the distance from S."}},
    {SECOND, 1, {"costs 7.", "Numbers: h"}},
    {SECOND, 2, {"from u", "to v"}},
    {SECOND, 3, {"settle u = pop least f", "5+2 = 7"}},
    {SECOND, 4, {"Numbers: 2 × h", "cost 10"}},
    {SECOND, 5, {"Numbers: 2 × h", "cost 12"}},
    {SECOND, 6, {"Numbers: g", "cost 10"}},
    {SECOND, 7, {"found: 15", "cheapest: 14"}},
    {SECOND, 8, {"It is 43", "227"}},
    {SECOND, 9, {"found: 54", "cheapest: 43"}},
    {SECOND, 10, {"air route", "7 steps"}},
    {SECOND, 11, {"cost 3,", "Numbers: h"}},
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
        /* Each page names coordinates, or lets the class do so. */
        driver_find(driver, "x");
        driver_find(driver, "y");
        assert_text_is_tidy(driver);
        driver_close(driver);
    }
}

static const MovhexSearch *search_of(const Driver *driver)
{
    return movhex_search_of(session_playback(&driver->app.session).inner);
}

static uint64_t weighted_h(const MovhexSearch *search, MovhexHex hex)
{
    return movhex_f_halves(search->trip.weight, 0, movhex_inspect_bound(search, hex)) / 2;
}

static bool is_admissible(const MovhexSearch *search, MovhexHex hex)
{
    MovhexTrip rest = search->trip;
    rest.command.numbers[0] = hex.x;
    rest.command.numbers[1] = hex.y;
    Run *run = strategy_solve(&movhex_dijkstra, &rest);
    REQUIRE(run);
    const int64_t cost = movhex_search_of(run)->answer.cost;
    run_destroy(run);
    return (int64_t)weighted_h(search, hex) <= cost;
}

static bool is_consistent(const MovhexSearch *search, MovhexHex hex)
{
    const MovhexTerrain *terrain = search->trip.terrain;
    for (int side = 0; side < MOVHEX_SIDES; side++) {
        const MovhexHex next = movhex_neighbour(hex, side);
        if (movhex_terrain_has(terrain, next.x, next.y) &&
            weighted_h(search, hex) > movhex_cost(terrain, hex) + weighted_h(search, next))
            return false;
    }
    return true;
}

static void each_heuristic_is_what_its_page_calls_it(void **state)
{
    (void)state;
    static const struct {
        uint64_t page;
        bool admissible;
        bool consistent;
    } claims[] = {{2, true, true}, {5, true, false}, {8, true, true}, {9, false, false}};
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        Driver *driver = driver_open((DriverOptions){.path = SECOND, .at = claims[i].page});
        const MovhexSearch *search = search_of(driver);
        bool admissible = true;
        bool consistent = true;
        for (MovhexHex hex = {0, 0}; hex.y < search->trip.terrain->rows; hex.y++) {
            for (hex.x = 0; hex.x < search->trip.terrain->columns; hex.x++) {
                admissible = admissible && is_admissible(search, hex);
                consistent = consistent && is_consistent(search, hex);
            }
        }
        assert_int_equal(admissible, claims[i].admissible);
        assert_int_equal(consistent, claims[i].consistent);
        driver_close(driver);
    }
}

static void a_cheaper_path_comes_to_a_hexagon_that_is_settled_already(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = SECOND, .at = 6});
    const MovhexSearch *search = search_of(driver);
    const MovhexHexInfo early = movhex_inspect_hex(search, (MovhexHex){3, 1});
    assert_int_equal(search->current, movhex_cell(search->trip.terrain, (MovhexHex){3, 0}));
    assert_int_equal(movhex_inspect_hex(search, (MovhexHex){3, 0}).distance, 3);
    assert_int_equal(early.state, MOVHEX_SETTLED);
    assert_int_equal(early.distance, 5);
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_page_shows_what_it_speaks_of),
        cmocka_unit_test(each_heuristic_is_what_its_page_calls_it),
        cmocka_unit_test(a_cheaper_path_comes_to_a_hexagon_that_is_settled_already),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
