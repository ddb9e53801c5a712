/* `fast` must not lose much to `dijkstra` on any kind of input, by the counts of work.h. */
#include "command_lists.h"

enum { SEEDS = 300, TRIPS = 150 };

/* From 1 to 2^bits, with as many small numbers as large ones. */
static uint32_t draw_size(Random *random, uint32_t bits)
{
    return 1 + random_below(random, 2U << random_below(random, bits));
}

static uint32_t draw_size_or_zero(Random *random, uint32_t bits)
{
    return random_below(random, 3) == 0 ? 0 : draw_size(random, bits);
}

static TripRecipe draw_recipe(uint64_t seed)
{
    /* Walls alone; hills; hills and lakes; and land that soon has the highest cost. */
    static const int32_t changes[][2] = {{-10, -1}, {0, 3}, {-4, 10}, {10, 10}};
    Random random = {random_mix(seed)};
    TripRecipe recipe = {.trips = TRIPS, .seed = seed};
    const uint32_t hexagons = 16 * draw_size(&random, 11);
    const uint32_t thickness = draw_size(&random, 7);
    const uint32_t sides[] = {thickness, hexagons / thickness + 2};
    recipe.columns = sides[seed % 2];
    recipe.rows = sides[1 - seed % 2];
    recipe.routes = draw_size_or_zero(&random, 12);
    recipe.route_reach = draw_size_or_zero(&random, 8);
    recipe.trip_reach = draw_size_or_zero(&random, 8);
    recipe.trips_per_route = draw_size_or_zero(&random, 7);
    if (random_below(&random, 5) == 0)
        return recipe;
    recipe.first_changes = draw_size(&random, 9);
    recipe.trips_per_change = draw_size_or_zero(&random, 7);
    const int32_t *range = changes[random_below(&random, COUNT_OF(changes))];
    recipe.min_change = range[0];
    recipe.max_change = range[1];
    recipe.max_radius = draw_size(&random, range[1] < 0 ? 3 : 9);
    return recipe;
}

static MovhexStatistics compare(MovhexCommandList list, uint64_t *plain_work)
{
    MovhexStatistics plain = {0};
    MovhexStatistics fast = {0};
    MovhexAnswer *expected = solve(&list, movhex_options(&movhex_dijkstra), &plain);
    MovhexAnswer *answers = solve(&list, movhex_options(&movhex_fast), &fast);
    for (uint32_t i = 0; i < list.count; i++)
        assert_int_equal(answers[i].cost, expected[i].cost);
    free(expected);
    free(answers);
    movhex_list_free(&list);
    *plain_work = plain.work;
    return fast;
}

/* Where nearly every trip is trivial, `dijkstra` counts as having done the set-up that is free. */
static void fast_never_does_twice_the_work_of_dijkstra(void **state)
{
    (void)state;
    uint64_t answers[MOVHEX_REASON_COUNT] = {0};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        uint64_t plain_work = 0;
        const MovhexStatistics fast = compare(list_of_trips(draw_recipe(seed)), &plain_work);
        if (fast.work > 2 * MAX(plain_work, MOVHEX_FIRST_CREDIT))
            fail_msg("seed %u: %s against %s", seed, phrase_number(fast.work).text,
                     phrase_number(plain_work).text);
        for (size_t reason = 0; reason < MOVHEX_REASON_COUNT; reason++)
            answers[reason] += fast.answers[reason];
    }
    for (size_t reason = MOVHEX_CACHED; reason < MOVHEX_REASON_COUNT; reason++)
        assert_in_range(answers[reason], 20, UINT32_MAX);
}

/* A* alone on one short trip: its count must show the pairs of routes that its bound looks at. */
static void the_count_includes_set_up(void **state)
{
    (void)state;
    const TripRecipe hops = {.columns = 300,
                             .rows = 300,
                             .first_changes = 1,
                             .routes = 127,
                             .trips = 2000,
                             .trip_reach = 2,
                             .min_change = 5,
                             .max_change = 5,
                             .max_radius = 40};
    Buffer text = trip_recipe_commands(hops);
    buffer_add(&text, TEXT("travel_cost 7 7 9 7\n"));
    MovhexCommandList list = list_taking(text);
    Run *replay = strategy_solve(&movhex_replay, &list);
    MovhexTrip trip;
    REQUIRE(replay && movhex_replay_trip(movhex_replay_of(replay), &trip));
    Run *astar = strategy_solve(&movhex_fast, &trip);
    REQUIRE(astar);
    const MovhexSearch *search = movhex_search_of(astar);
    assert_int_equal(search->settled_count, 3);
    assert_in_range(search->work, 30 * hops.routes, UINT32_MAX);
    run_destroy(astar);
    run_destroy(replay);

    uint64_t plain_work = 0;
    const MovhexStatistics fast = compare(list, &plain_work);
    assert_in_range(fast.work, 1, plain_work);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fast_never_does_twice_the_work_of_dijkstra),
        cmocka_unit_test(the_count_includes_set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
