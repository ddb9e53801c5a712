/* The two nested runs that the window shows: over the list, and inside one trip. */
#include "command_lists.h"
#include "core/base/random.h"
#include "core/movhex/solve/inspect.h"
#include "core/movhex/solve/label.h"

enum { QUEUE_HEAD = 6, FIRST_TRIP_OF_TWO_HILLS = 9 };

static const Strategy *const strategies[] = {&movhex_dijkstra, &movhex_astar, &movhex_fast};

static MovhexHex nth_hex(const MovhexTerrain *terrain, int32_t n)
{
    return (MovhexHex){n % terrain->columns, n / terrain->columns};
}

static uint64_t fingerprint_replay(const Run *run)
{
    const MovhexTerrain *terrain = &movhex_replay_of(run)->terrain;
    uint64_t hash = 0;
    for (uint32_t cell = 0; cell < terrain->cell_count; cell++) {
        uint32_t landings[MOVHEX_MAX_DEPARTURES];
        for (uint32_t i = movhex_routes_from(&terrain->routes, cell, landings); i > 0; i--)
            hash = random_mix(hash + landings[i - 1]);
        hash = random_mix(hash + terrain->costs[cell] + 1);
    }
    return hash;
}

static uint64_t add_info(uint64_t hash, MovhexHexInfo info)
{
    hash = random_mix(hash + (uint64_t)info.hex.x * 1000 + (uint64_t)info.hex.y);
    return random_mix(hash + info.distance * 8 + (uint64_t)info.state * 2 + info.flooded);
}

static uint64_t fingerprint_search(const Run *run)
{
    const MovhexSearch *search = movhex_search_of(run);
    const MovhexTerrain *terrain = search->trip.terrain;
    uint64_t hash = search->current;
    for (int32_t n = 0; n < terrain->columns * terrain->rows; n++)
        hash = add_info(hash, movhex_inspect_hex(search, nth_hex(terrain, n)));
    MovhexHexInfo head[QUEUE_HEAD];
    for (size_t i = movhex_inspect_queue(search, head, QUEUE_HEAD); i > 0; i--)
        hash = add_info(hash, head[i - 1]);
    return hash;
}

static Run *replay_to(const MovhexCommandList *list, uint64_t step)
{
    Run *run = movhex_replay.start(list);
    REQUIRE(run);
    movhex_replay.advance(run, AT_STEP(step));
    return run;
}

static void seeking_equals_walking(void **state)
{
    (void)state;
    const MovhexRecipe recipes[] = {tricky_recipe(150), tricky_recipe(119)};
    Buffer text = {0};
    movhex_generate(&recipes[0], &text);
    buffer_add(&text, TEXT("nonsense\n"));
    movhex_generate(&recipes[1], &text);
    MovhexCommandList list = list_taking(text);
    assert_seeking_equals_walking(&movhex_replay, &list, list.count, fingerprint_replay);
    movhex_list_free(&list);

    list = list_taking(read_file("maps/movhex/two-hills.txt"));
    Run *outer = replay_to(&list, FIRST_TRIP_OF_TWO_HILLS);
    MovhexTrip trip;
    REQUIRE(movhex_replay_trip(movhex_replay_of(outer), &trip));
    for (size_t i = 0; i < COUNT_OF(strategies); i++) {
        assert_seeking_equals_walking(strategies[i], &trip, 2000, fingerprint_search);
        for (const char *const *line = strategies[i]->pseudocode; *line; line++)
            assert_in_range(strlen(*line), 1, 38);
    }
    run_destroy(outer);
    movhex_list_free(&list);
}

static bool has_route(const MovhexTerrain *terrain, MovhexHex from, MovhexHex to)
{
    uint32_t landings[MOVHEX_MAX_DEPARTURES];
    uint32_t count = movhex_routes_from(&terrain->routes, movhex_cell(terrain, from), landings);
    while (count > 0 && landings[count - 1] != movhex_cell(terrain, to))
        count--;
    return count > 0;
}

/* Returns the number of flights. */
static uint32_t check_route(const MovhexSearch *search)
{
    const MovhexTerrain *terrain = search->trip.terrain;
    MovhexPath path;
    REQUIRE(movhex_inspect_goal_path(search, &path));
    int64_t cost = path.count > 0 ? 0 : MOVHEX_NO_PATH;
    for (uint32_t i = 1; i < path.count; i++) {
        const MovhexHex from = path.stops[i - 1].hex;
        const MovhexHex to = path.stops[i].hex;
        assert_true(path.stops[i].by_air ? has_route(terrain, from, to)
                                         : movhex_steps(movhex_axial(from), movhex_axial(to)) == 1);
        assert_int_not_equal(movhex_cost(terrain, from), 0);
        cost += movhex_cost(terrain, from);
    }
    assert_int_equal(cost, search->answer.cost);
    if (path.count > 0) {
        assert_int_equal(movhex_cell(terrain, path.stops[0].hex), search->ends.from);
        assert_int_equal(movhex_cell(terrain, path.stops[path.count - 1].hex), search->ends.to);
    }
    free(path.stops);
    return path.flights;
}

/* The head of the queue must be what is settled next, at the distance shown. */
static void step_to_the_end(Run *run)
{
    const MovhexSearch *search = movhex_search_of(run);
    while (run_wants_step(run, AT_END)) {
        MovhexHexInfo head;
        const size_t waiting = movhex_inspect_queue(search, &head, 1);
        const uint32_t settled_count = search->settled_count;
        run->strategy->advance(run, AT_STEP(run->position.step + 1));
        if (search->settled_count == settled_count)
            continue;
        REQUIRE(waiting == 1);
        assert_int_equal(movhex_cell(search->trip.terrain, head.hex), search->current);
        assert_int_equal(movhex_inspect_hex(search, head.hex).state, MOVHEX_SETTLED);
        assert_int_equal(movhex_inspect_hex(search, head.hex).distance, head.distance);
    }
}

static uint32_t step_through_trips(MovhexCommandList list)
{
    uint32_t flights = 0;
    Run *outer = replay_to(&list, 0);
    for (uint32_t i = 0; i < list.count; i++) {
        movhex_replay.advance(outer, AT_ROW(i + 1));
        MovhexTrip trip;
        const bool is_trip = movhex_replay_trip(movhex_replay_of(outer), &trip);
        assert_int_equal(is_trip, list.commands[i].verb == MOVHEX_TRAVEL_COST);
        for (size_t s = 0; is_trip && s < COUNT_OF(strategies); s++) {
            Run *inner = strategies[s]->start(&trip);
            REQUIRE(inner);
            step_to_the_end(inner);
            assert_int_equal(movhex_search_of(inner)->answer.cost, list.answers[i].cost);
            assert_int_not_equal(strategies[s]->describe(inner).line, NO_LINE);
            flights += check_route(movhex_search_of(inner));
            run_destroy(inner);
        }
    }
    assert_int_equal(outer->progress, PROGRESS_FINISHED);
    run_destroy(outer);
    movhex_list_free(&list);
    return flights;
}

static void every_trip_ends_with_a_true_route(void **state)
{
    (void)state;
    uint32_t flights = step_through_trips(list_taking(read_file("maps/movhex/first-steps.txt")));
    for (uint32_t seed = 30; seed < 196; seed += 23)
        flights += step_through_trips(list_from(tricky_recipe(seed)));
    assert_in_range(flights, 100, UINT32_MAX);
}

/* The disc is every hexagon within 19 steps, and some of the ring at 20. */
static void fast_settles_a_beam_where_dijkstra_settles_a_disc(void **state)
{
    (void)state;
    MovhexCommandList list = list_of(TEXT("init 60 60\ntravel_cost 30 30 50 30\n"));
    Run *outer = replay_to(&list, list.count);
    MovhexTrip trip;
    REQUIRE(movhex_replay_trip(movhex_replay_of(outer), &trip));
    Run *disc = strategy_solve(&movhex_dijkstra, &trip);
    Run *beam = strategy_solve(&movhex_fast, &trip);
    REQUIRE(disc && beam);
    assert_in_range(movhex_search_of(disc)->settled_count, 3 * 19 * 20 + 2, 3 * 20 * 21 + 1);
    assert_int_equal(movhex_search_of(beam)->settled_count, 21);
    run_destroy(disc);
    run_destroy(beam);
    run_destroy(outer);
    movhex_list_free(&list);
}

static void a_search_can_be_inspected_and_restarted(void **state)
{
    (void)state;
    MovhexCommandList list = list_taking(read_file("maps/movhex/two-hills.txt"));
    Run *outer = replay_to(&list, FIRST_TRIP_OF_TWO_HILLS);
    MovhexTrip trip;
    REQUIRE(movhex_replay_trip(movhex_replay_of(outer), &trip));
    Run *disc = strategy_solve(&movhex_dijkstra, &trip);
    Run *beam = strategy_solve(&movhex_fast, &trip);
    REQUIRE(disc && beam);
    assert_true(movhex_search_of(beam)->settled_count < movhex_search_of(disc)->settled_count);
    assert_contains(movhex_fast.describe(beam).sentence.text, "The cheapest trip costs 44.");

    MovhexPath path;
    REQUIRE(movhex_inspect_path(movhex_search_of(disc), (MovhexHex){0, 9}, &path));
    assert_int_equal(path.count, 3);
    free(path.stops);
    REQUIRE(movhex_inspect_path(movhex_search_of(beam), (MovhexHex){35, 24}, &path));
    assert_int_equal(path.count, 0);

    /* After 2^28 searches the epochs run out, and the labels must start again. */
    ((MovhexSearch *)beam)->epoch = UINT64_MAX - MOVHEX_EPOCH_SPAN + 1;
    REQUIRE(movhex_search_restart(beam, &trip));
    movhex_fast.advance(beam, AT_END);
    assert_int_equal(movhex_search_of(beam)->answer.cost, 44);
    run_destroy(disc);
    run_destroy(beam);
    run_destroy(outer);
    movhex_list_free(&list);
}

static void a_checkpoint_is_about_a_byte_per_hexagon(void **state)
{
    (void)state;
    MovhexCommandList list = list_of(TEXT("init 800 600\ntoggle_air_route 0 0 9 9\n"));
    Run *run = replay_to(&list, list.count);
    assert_in_range(movhex_replay.size(run), 480000, 620000);
    run_destroy(run);
    movhex_list_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_equals_walking),
        cmocka_unit_test(every_trip_ends_with_a_true_route),
        cmocka_unit_test(fast_settles_a_beam_where_dijkstra_settles_a_disc),
        cmocka_unit_test(a_search_can_be_inspected_and_restarted),
        cmocka_unit_test(a_checkpoint_is_about_a_byte_per_hexagon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
