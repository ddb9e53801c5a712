/* `astar` against `dijkstra`, with every weight; and the events of both kinds of run. */
#include "command_lists.h"
#include "core/movhex/solve/inspect.h"

typedef void TripCheck(MovhexTrip trip, int64_t cheapest, uint32_t *count);

/* Returns what the check has counted. */
static uint32_t for_each_trip(MovhexCommandList list, TripCheck *check)
{
    uint32_t count = 0;
    Run *replay = movhex_replay.start(&list);
    REQUIRE(replay);
    for (uint32_t i = 0; i < list.count; i++) {
        MovhexTrip trip;
        movhex_replay.advance(replay, AT_STEP(i + 1));
        if (movhex_replay_trip(movhex_replay_of(replay), &trip))
            check(trip, list.answers[i].cost, &count);
    }
    run_destroy(replay);
    movhex_list_free(&list);
    return count;
}

static Run *solved(const Strategy *strategy, MovhexTrip trip, MovhexWeight weight)
{
    trip.weight = weight;
    Run *run = strategy_solve(strategy, &trip);
    REQUIRE(run);
    return run;
}

static MovhexRecipe rough_recipe(uint32_t seed, uint32_t routes)
{
    return (MovhexRecipe){.columns = 22,
                          .rows = 15,
                          .first_changes = 12,
                          .rounds = 4,
                          .changes = 3,
                          .routes = routes,
                          .trips = 4,
                          .min_change = -4,
                          .max_change = 10,
                          .max_radius = 5,
                          .seed = seed};
}

/* The last recipe has more airports than h looks at. */
static void at_weight_1_it_agrees_with_dijkstra_and_settles_less(void **state)
{
    (void)state;
    MovhexStatistics astar = {0};
    MovhexStatistics dijkstra = {0};
    for (uint32_t seed = 0; seed < 200; seed += 3) {
        MovhexRecipe crowded = rough_recipe(seed, 150);
        crowded.columns = crowded.rows = 70;
        MovhexCommandList list = list_from(seed % 45 == 0 ? crowded
                                           : seed % 2     ? tricky_recipe(seed)
                                                          : rough_recipe(seed, seed % 5));
        MovhexAnswer *ours = solve(&list, movhex_options(&movhex_astar), &astar);
        MovhexAnswer *theirs = solve(&list, movhex_options(&movhex_dijkstra), &dijkstra);
        for (uint32_t i = 0; i < list.count; i++) {
            assert_int_equal(ours[i].reason, theirs[i].reason);
            assert_int_equal(ours[i].cost, theirs[i].cost);
        }
        free(ours);
        free(theirs);
        movhex_list_free(&list);
    }
    assert_in_range(astar.answers[MOVHEX_SEARCHED], 1000, UINT32_MAX);
    assert_true(astar.settled_count < dijkstra.settled_count);
}

static void check_h(MovhexTrip trip, int64_t cheapest, uint32_t *below_steps)
{
    if (cheapest <= 0)
        return;
    Run *run = solved(&movhex_astar, trip, MOVHEX_WEIGHT_1);
    const MovhexAxial goal = movhex_axial(movhex_named_hex(&trip.command, 1));
    for (int32_t n = 0; n < trip.terrain->columns * trip.terrain->rows; n += 11) {
        const MovhexHex hex = {n % trip.terrain->columns, n / trip.terrain->columns};
        trip.command.numbers[0] = hex.x;
        trip.command.numbers[1] = hex.y;
        Run *rest = solved(&movhex_dijkstra, trip, MOVHEX_WEIGHT_1);
        const int64_t cost = movhex_search_of(rest)->answer.cost;
        const int64_t h = movhex_inspect_bound(movhex_search_of(run), hex);
        assert_true(cost == MOVHEX_NO_PATH || h <= cost);
        *below_steps += h < movhex_steps(movhex_axial(hex), goal);
        run_destroy(rest);
    }
    run_destroy(run);
}

static void h_is_never_too_high_even_with_air_routes(void **state)
{
    (void)state;
    uint32_t below_steps = 0;
    for (uint32_t seed = 0; seed < 6; seed++)
        below_steps += for_each_trip(list_from(rough_recipe(seed, seed * 2)), check_h);
    assert_in_range(below_steps, 100, UINT32_MAX);
}

static void check_same_steps(MovhexTrip trip, int64_t cheapest, uint32_t *steps)
{
    trip.weight = MOVHEX_WEIGHT_0;
    Run *astar = movhex_astar.start(&trip);
    Run *dijkstra = movhex_dijkstra.start(&trip);
    REQUIRE(astar && dijkstra);
    for (uint64_t step = 1; dijkstra->progress == PROGRESS_PAUSED; step++, ++*steps) {
        movhex_astar.advance(astar, AT_STEP(step));
        movhex_dijkstra.advance(dijkstra, AT_STEP(step));
        assert_int_equal(movhex_search_of(astar)->current, movhex_search_of(dijkstra)->current);
    }
    assert_int_equal(movhex_search_of(astar)->answer.cost, cheapest);
    run_destroy(astar);
    run_destroy(dijkstra);
}

static void at_weight_0_it_takes_dijkstras_steps(void **state)
{
    (void)state;
    assert_in_range(for_each_trip(list_from(rough_recipe(9, 2)), check_same_steps), 1000,
                    UINT32_MAX);
}

static int64_t cost_of_route(const MovhexSearch *search)
{
    MovhexPath path;
    REQUIRE(movhex_inspect_goal_path(search, &path));
    int64_t cost = path.count > 0 ? 0 : MOVHEX_NO_PATH;
    for (uint32_t i = 1; i < path.count; i++)
        cost += movhex_cost(search->trip.terrain, path.stops[i - 1].hex);
    free(path.stops);
    return cost;
}

static void check_weights(MovhexTrip trip, int64_t cheapest, uint32_t *misses)
{
    static const double most_times[] = {1, 1, 1, 1.5, 2, 3, 5, 1e9};
    for (MovhexWeight weight = MOVHEX_WEIGHT_0; weight <= MOVHEX_WEIGHT_GREEDY; weight++) {
        Run *run = solved(&movhex_astar, trip, weight);
        const int64_t found = movhex_search_of(run)->answer.cost;
        assert_int_equal(cost_of_route(movhex_search_of(run)), found);
        assert_true(found == cheapest ||
                    (found > cheapest &&
                     (double)found <= (double)cheapest * most_times[weight - MOVHEX_WEIGHT_0]));
        if (found > cheapest)
            assert_null(strstr(movhex_astar.describe(run).sentence.text, "cheapest"));
        *misses += found > cheapest;
        run_destroy(run);
    }
}

static void a_route_costs_at_most_the_weight_times_the_cheapest(void **state)
{
    (void)state;
    uint32_t misses = 0;
    for (uint32_t seed = 0; seed < 20; seed++)
        misses += for_each_trip(list_from(rough_recipe(seed, seed % 3)), check_weights);
    assert_in_range(misses, 100, UINT32_MAX);
}

static void check_beam(MovhexTrip trip, int64_t cheapest, uint32_t *trips)
{
    Run *run = solved(&movhex_astar, trip, MOVHEX_WEIGHT_1);
    assert_int_equal(movhex_search_of(run)->settled_count, cheapest + 1);
    run_destroy(run);
    ++*trips;
}

static void ties_go_to_the_least_h_so_open_land_takes_only_the_route(void **state)
{
    (void)state;
    const Text trips = TEXT("init 316 316\ntravel_cost 0 0 315 315\ntravel_cost 315 0 0 "
                            "315\ntravel_cost 300 200 3 7\n");
    assert_int_equal(for_each_trip(list_of(trips), check_beam), 3);
}

static void assert_events(Run *run, const char *expected)
{
    Phrase events = {""};
    REQUIRE(run);
    assert_null(run->strategy->event(run));
    while (run->progress == PROGRESS_PAUSED) {
        run->strategy->advance(run, AT_STEP(run->position.step + 1));
        phrase_add(&events, " %s", run->strategy->event(run));
    }
    assert_string_equal(events.text + 1, expected);
    run_destroy(run);
}

/* (1, 0) is settled before (0, 1), and gives (1, 1) a distance that (0, 1) then lowers. */
static void check_events(MovhexTrip trip, int64_t cheapest, uint32_t *trips)
{
    assert_int_equal(cheapest, 2);
    assert_events(movhex_dijkstra.start(&trip),
                  "start settle relax settle relax settle improve answer");
    ++*trips;
}

static void every_step_has_its_event(void **state)
{
    (void)state;
    MovhexCommandList list = list_of(TEXT("init 2 2\nchange_cost 1 0 4 1\ntoggle_air_route 1 1 0 "
                                          "0\nchange_cost 9 9 1 1\nfly\ntravel_cost 0 0 1 1\n"));
    assert_events(movhex_replay.start(&list), "init change route refused refused trip");
    assert_int_equal(for_each_trip(list, check_events), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_weight_1_it_agrees_with_dijkstra_and_settles_less),
        cmocka_unit_test(h_is_never_too_high_even_with_air_routes),
        cmocka_unit_test(at_weight_0_it_takes_dijkstras_steps),
        cmocka_unit_test(a_route_costs_at_most_the_weight_times_the_cheapest),
        cmocka_unit_test(ties_go_to_the_least_h_so_open_land_takes_only_the_route),
        cmocka_unit_test(every_step_has_its_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
