/* Compares each method of `fast`, portable and AVX2, with `dijkstra`, on input that uses it. */
#include "command_lists.h"

/* Adds to `reached` what `fast` did. Threads and vector code must not change it. */
static void compare(MovhexCommandList list, MovhexStatistics *reached)
{
    MovhexStatistics ignored = {0};
    MovhexStatistics alone = {0};
    const uint64_t work_before = reached->work;
    MovhexAnswer *expected = solve(&list, movhex_options(&movhex_dijkstra), &ignored);
    MovhexAnswer *portable =
        solve(&list, (MovhexOptions){&movhex_fast, MOVHEX_PORTABLE, 1}, &alone);
    MovhexAnswer *best =
        solve(&list, (MovhexOptions){&movhex_fast, movhex_vector_best(), 3}, reached);
    for (uint32_t i = 0; i < list.count; i++) {
        assert_int_equal(best[i].cost, expected[i].cost);
        assert_int_equal(portable[i].cost, expected[i].cost);
        assert_int_equal(portable[i].reason, best[i].reason);
        assert_int_equal(movhex_is_ok(best[i].reason), movhex_is_ok(expected[i].reason));
    }
    assert_int_equal(reached->work - work_before, alone.work);
    free(expected);
    free(portable);
    free(best);
    movhex_list_free(&list);
}

static void tiny_tricky_maps(void **state)
{
    (void)state;
    MovhexStatistics reached = {0};
    for (uint32_t seed = 0; seed < 196; seed++)
        compare(list_from(tricky_recipe(seed)), &reached);
    const MovhexReason reasons[] = {
        MOVHEX_ROUTE_REMOVED, MOVHEX_ROUTES_FULL,    MOVHEX_BAD_RADIUS, MOVHEX_BAD_CHANGE,
        MOVHEX_SAME_HEXAGON,  MOVHEX_STUCK_AT_START, MOVHEX_CACHED,     MOVHEX_STRIP_MAP,
        MOVHEX_WALLED_IN,     MOVHEX_SEARCHED,       MOVHEX_BY_DIAL,
    };
    for (size_t i = 0; i < COUNT_OF(reasons); i++)
        assert_in_range(reached.answers[reasons[i]], 50, UINT32_MAX);
}

/* The last rounds have so many routes that a search is less work than the pairs of them. */
static void uniform_maps(void **state)
{
    (void)state;
    MovhexStatistics reached = {0};
    for (uint32_t seed = 0; seed < 12; seed++)
        compare(list_from((MovhexRecipe){.columns = 1 + seed * 4,
                                         .rows = 50 - seed * 4,
                                         .rounds = 30,
                                         .routes = 5,
                                         .trips = 8,
                                         .seed = seed}),
                &reached);
    assert_in_range(reached.answers[MOVHEX_UNIFORM_MAP], 800, UINT32_MAX);
    assert_in_range(reached.answers[MOVHEX_BY_DIAL], 100, UINT32_MAX);
}

static void strips_both_ways(void **state)
{
    (void)state;
    MovhexStatistics reached = {0};
    for (uint32_t seed = 0; seed < 48; seed++) {
        const uint32_t sides[] = {1 + seed / 2 % 2, 15 + seed * 13};
        compare(list_from((MovhexRecipe){.columns = sides[seed % 2],
                                         .rows = sides[1 - seed % 2],
                                         .first_changes = seed * 4,
                                         .rounds = 20,
                                         .changes = 3,
                                         .routes = seed % 3,
                                         .trips = 10,
                                         .min_change = -1,
                                         .max_change = 10,
                                         .max_radius = 1 + seed % 5 * 9,
                                         .seed = seed}),
                &reached);
    }
    assert_in_range(reached.answers[MOVHEX_STRIP_MAP], 4000, UINT32_MAX);
}

/* Trips come in runs between changes, so the tree and the graph are both kept and built again. */
static void strips_with_hundreds_of_routes(void **state)
{
    (void)state;
    MovhexStatistics reached = {0};
    for (uint32_t seed = 0; seed < 12; seed++) {
        const uint32_t sides[] = {1 + seed / 2 % 2, 4000};
        compare(list_of_trips((TripRecipe){.columns = sides[seed % 2],
                                           .rows = sides[1 - seed % 2],
                                           .first_changes = seed / 4 * 30,
                                           .routes = 130 + seed * 5,
                                           .trips = 120,
                                           .route_reach = 5 + seed % 3 * 10,
                                           .trips_per_change = seed < 4 ? 0 : 60,
                                           .trips_per_route = 90,
                                           .min_change = seed < 10 ? 0 : -1,
                                           .max_change = 10,
                                           .max_radius = 60,
                                           .seed = seed}),
                &reached);
    }
    assert_in_range(reached.answers[MOVHEX_STRIP_MAP], 200, UINT32_MAX);
}

static void walls_on_maps_of_zeros_and_ones(void **state)
{
    (void)state;
    MovhexStatistics reached = {0};
    for (uint32_t seed = 0; seed < 32; seed++) {
        const uint32_t columns = 3 + seed * 5;
        const uint32_t rows = 165 - seed * 5;
        compare(list_from((MovhexRecipe){.columns = columns,
                                         .rows = rows,
                                         .rounds = 12,
                                         .changes = columns * rows / 500 + 1,
                                         .routes = seed % 3,
                                         .trips = 12,
                                         .min_change = -10,
                                         .max_change = -1,
                                         .max_radius = 6,
                                         .seed = seed}),
                &reached);
    }
    assert_in_range(reached.answers[MOVHEX_BY_BIT_BFS], 300, UINT32_MAX);
    assert_in_range(reached.answers[MOVHEX_WALLED_IN], 300, UINT32_MAX);
}

static void walls_with_hundreds_of_routes(void **state)
{
    (void)state;
    MovhexStatistics reached = {0};
    for (uint32_t seed = 0; seed < 3; seed++)
        compare(list_of_trips((TripRecipe){.columns = 200 + seed,
                                           .rows = 190 - seed,
                                           .first_changes = 700,
                                           .routes = 130U << seed,
                                           .trips = 30,
                                           .route_reach = 12,
                                           .min_change = -10,
                                           .max_change = -1,
                                           .max_radius = 6,
                                           .seed = seed}),
                &reached);
    assert_in_range(reached.answers[MOVHEX_BY_BIT_BFS], 15, UINT32_MAX);
}

static void hills_are_batch_relaxed_on_threads(void **state)
{
    (void)state;
    MovhexStatistics reached = {0};
    for (uint32_t seed = 0; seed < 3; seed++) {
        const MovhexRecipe recipe = {.columns = 95 + seed,
                                     .rows = 80 - seed,
                                     .first_changes = 380,
                                     .rounds = 2,
                                     .changes = 20,
                                     .routes = seed * 6,
                                     .trips = 100,
                                     .min_change = -3 - (int32_t)seed,
                                     .max_change = MOVHEX_MAX_CHANGE,
                                     .max_radius = 14,
                                     .seed = seed};
        compare(list_from(recipe), &reached);
    }
    assert_in_range(reached.answers[MOVHEX_BY_BATCH_RELAX], 200, UINT32_MAX);
    assert_in_range(reached.max_threads, 2, 3);
}

static void costs_too_great_for_a_lane_are_searched(void **state)
{
    (void)state;
    MovhexCommandList list = list_from((MovhexRecipe){.columns = 1500,
                                                      .rows = 5,
                                                      .first_changes = 30,
                                                      .rounds = 1,
                                                      .trips = 120,
                                                      .min_change = 10,
                                                      .max_change = 10,
                                                      .max_radius = 90000});
    size_t beyond = 0;
    for (uint32_t i = 0; i < list.count; i++)
        beyond += list.answers[i].cost > UINT16_MAX;
    assert_in_range(beyond, 20, 100);
    MovhexStatistics reached = {0};
    compare(list, &reached);
    assert_in_range(reached.answers[MOVHEX_BY_BATCH_RELAX], 20, 100);
}

/* Relaxation follows only one leg of a winding path per pass, so it must give way. */
static void a_maze_defeats_batch_relaxation(void **state)
{
    (void)state;
    enum { COLUMNS = 3000, ROWS = 7 };
    Buffer text = {0};
    buffer_add_format(&text, "init %d %d\nchange_cost 0 0 1 1\n", COLUMNS, ROWS);
    for (int x = 1; x < COLUMNS; x += 4)
        for (int y = 1; y < ROWS; y++)
            buffer_add_format(&text, "change_cost %d %d -1 1\n", x, y - x / 4 % 2);
    for (int x = 0; x < 200; x += 2)
        buffer_add_format(&text, "travel_cost %d 1 %d 1\n", x, COLUMNS - 2 - x);
    const MovhexCommandList list = list_taking(text);
    assert_in_range(list.answers[list.count - 1].cost, COLUMNS, UINT16_MAX);
    MovhexStatistics reached = {0};
    compare(list, &reached);
    assert_int_equal(reached.answers[MOVHEX_BY_DIAL], 100);
}

static void short_trips_after_long_ones_are_not_batch_relaxed(void **state)
{
    (void)state;
    Buffer text = {0};
    buffer_add(&text, TEXT("init 200 200\nchange_cost 0 0 10 9000\n"));
    for (int y = 0; y < 100; y++)
        buffer_add_format(&text, "travel_cost 0 %d %d %d\n", y, y < 3 ? 199 : 2, y);
    MovhexStatistics reached = {0};
    compare(list_taking(text), &reached);
    assert_int_equal(reached.answers[MOVHEX_BY_BATCH_RELAX], 0);
}

static void changing_hills_go_to_dials_algorithm(void **state)
{
    (void)state;
    MovhexStatistics reached = {0};
    for (uint32_t seed = 0; seed < 8; seed++)
        compare(list_of_trips((TripRecipe){.columns = 60 + seed,
                                           .rows = 50 - seed,
                                           .first_changes = 100 * seed,
                                           .routes = seed % 4 * 60,
                                           .trips = 100,
                                           .trips_per_change = 1,
                                           .min_change = -4,
                                           .max_change = 10,
                                           .max_radius = 14,
                                           .seed = seed}),
                &reached);
    assert_in_range(reached.answers[MOVHEX_BY_DIAL], 500, UINT32_MAX);
}

/* Costs of 0 and 100 lie where the halves meet, and at the goal. Hubs lose routes as well. */
static void dials_algorithm_meets_its_search_from_the_goal(void **state)
{
    (void)state;
    MovhexStatistics reached = {0};
    for (uint32_t seed = 0; seed < 12; seed++)
        compare(list_from((MovhexRecipe){.columns = 50 + seed,
                                         .rows = 45 - seed,
                                         .first_changes = 150 * seed,
                                         .rounds = 40,
                                         .changes = 1,
                                         .routes = seed % 3 * 8,
                                         .trips = 3,
                                         .min_change = -5,
                                         .max_change = 10,
                                         .max_radius = 2 + seed % 4 * 3,
                                         .hubs = seed % 2 * 30,
                                         .seed = seed}),
                &reached);
    assert_in_range(reached.meeting_count, 300, UINT32_MAX);

    MovhexStatistics on_highest_costs = {0};
    compare(list_of_trips((TripRecipe){.columns = 60,
                                       .rows = 60,
                                       .first_changes = 20,
                                       .trips = 40,
                                       .min_change = 10,
                                       .max_change = 10,
                                       .max_radius = 9000}),
            &on_highest_costs);
    assert_in_range(on_highest_costs.meeting_count, 20, UINT32_MAX);
}

/* A strip with a new route before each trip, one whose routes stay, and a uniform map. */
static void many_long_routes_take_the_trips_from_a_shortcut(void **state)
{
    (void)state;
    const TripRecipe recipes[] = {
        {.columns = 8000, .rows = 2, .routes = 2000, .trips = 150, .trips_per_route = 1},
        {.columns = 2, .rows = 8000, .routes = 2000, .trips = 300},
        {.columns = 180, .rows = 180, .routes = 600, .trips = 100},
    };
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        MovhexStatistics reached = {0};
        compare(list_of_trips(recipes[i]), &reached);
        assert_in_range(reached.meeting_count, recipes[i].trips * 3 / 4, recipes[i].trips);
    }
}

/* The flood is far from done when A* gives up, and a search from the start would cover the whole
 * map. */
static void a_large_walled_in_goal_is_found_by_dials_algorithm(void **state)
{
    (void)state;
    Buffer text = {0};
    buffer_add(&text, TEXT("init 300 300\nchange_cost 0 0 10 9000\n"));
    for (int i = 0; i < 2 * 20; i++)
        buffer_add_format(&text, "change_cost %d 20 -10 1\nchange_cost 20 %d -10 1\n", i / 2,
                          i / 2);
    buffer_add(&text, TEXT("change_cost 20 20 -10 1\ntravel_cost 200 200 5 5\n"));
    MovhexStatistics reached = {0};
    compare(list_taking(text), &reached);
    assert_int_equal(reached.answers[MOVHEX_WALLED_IN], 1);
    assert_in_range(reached.settled_count, 1000, 300 * 300 / 2);
}

/* Runs A* itself on every trip, as the window does. Counts the trips for which `reaches` holds. */
static uint32_t compare_astar(MovhexCommandList list, bool (*reaches)(const MovhexSearch *search))
{
    uint32_t count = 0;
    Run *replay = movhex_replay.start(&list);
    REQUIRE(replay);
    for (uint32_t i = 0; i < list.count; i++) {
        movhex_replay.advance(replay, AT_ROW(i + 1));
        MovhexTrip trip;
        if (!movhex_replay_trip(movhex_replay_of(replay), &trip))
            continue;
        Run *plain = strategy_solve(&movhex_dijkstra, &trip);
        Run *astar = strategy_solve(&movhex_fast, &trip);
        REQUIRE(plain && astar);
        assert_int_equal(movhex_search_of(astar)->answer.cost,
                         movhex_search_of(plain)->answer.cost);
        count += reaches(movhex_search_of(astar));
        run_destroy(plain);
        run_destroy(astar);
    }
    run_destroy(replay);
    movhex_list_free(&list);
    return count;
}

static bool used_the_heap(const MovhexSearch *search)
{
    return search->heap.work > 0;
}

/* Here a flight away from the goal lands beyond the ring of buckets, and may still be best. */
static void long_flights_over_steep_land(void **state)
{
    (void)state;
    uint32_t reached = 0;
    for (uint32_t seed = 0; seed < 6; seed++)
        reached += compare_astar(list_from((MovhexRecipe){.columns = 900,
                                                          .rows = 4,
                                                          .first_changes = 300,
                                                          .rounds = 40,
                                                          .changes = 2,
                                                          .routes = seed % 2,
                                                          .trips = 3,
                                                          .min_change = -4,
                                                          .max_change = 10,
                                                          .max_radius = 40,
                                                          .seed = seed}),
                                 used_the_heap);
    assert_in_range(reached, 50, UINT32_MAX);
}

static bool has_capped_bound(const MovhexSearch *search)
{
    return search->bound.target_count > 0 && search->bound.cap < INT32_MAX;
}

static void a_bound_that_leaves_airports_out_is_still_a_bound(void **state)
{
    (void)state;
    uint32_t reached = 0;
    for (uint32_t seed = 0; seed < 6; seed++)
        reached += compare_astar(list_of_trips((TripRecipe){.columns = 90,
                                                            .rows = 70,
                                                            .first_changes = seed % 3 * 20,
                                                            .routes = 300U << seed,
                                                            .trips = 30,
                                                            .route_reach = seed % 2 * 15,
                                                            .min_change = -2,
                                                            .max_change = 4,
                                                            .max_radius = 9,
                                                            .seed = seed}),
                                 has_capped_bound);
    assert_in_range(reached, 100, UINT32_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiny_tricky_maps),
        cmocka_unit_test(uniform_maps),
        cmocka_unit_test(strips_both_ways),
        cmocka_unit_test(strips_with_hundreds_of_routes),
        cmocka_unit_test(walls_on_maps_of_zeros_and_ones),
        cmocka_unit_test(walls_with_hundreds_of_routes),
        cmocka_unit_test(hills_are_batch_relaxed_on_threads),
        cmocka_unit_test(costs_too_great_for_a_lane_are_searched),
        cmocka_unit_test(a_maze_defeats_batch_relaxation),
        cmocka_unit_test(short_trips_after_long_ones_are_not_batch_relaxed),
        cmocka_unit_test(changing_hills_go_to_dials_algorithm),
        cmocka_unit_test(dials_algorithm_meets_its_search_from_the_goal),
        cmocka_unit_test(many_long_routes_take_the_trips_from_a_shortcut),
        cmocka_unit_test(a_large_walled_in_goal_is_found_by_dials_algorithm),
        cmocka_unit_test(long_flights_over_steep_land),
        cmocka_unit_test(a_bound_that_leaves_airports_out_is_still_a_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
