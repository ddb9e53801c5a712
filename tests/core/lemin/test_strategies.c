#include "core/base/random.h"
#include "core/lemin/judge/judge.h"
#include "core/lemin/judge/replay.h"
#include "core/lemin/lemin.h"
#include "core/lemin/solve/search.h"
#include "slow_maps.h"
#include "support/corridor_map.h"
#include "support/testing.h"

enum { MAX_ROOMS = 16, MAX_ANTS = 14, MAX_TURNS = MAX_ROOMS + MAX_ANTS, SEEDS = 1500 };

/* Room 0 is the start and room 1 the end. */
typedef struct SmallFarm {
    uint32_t ants;
    uint32_t rooms;
    bool linked[MAX_ROOMS][MAX_ROOMS];
} SmallFarm;

static void join(SmallFarm *farm, uint32_t a, uint32_t b)
{
    farm->linked[a][b] = farm->linked[b][a] = a != b;
}

/* A few long paths, and shortcuts between them: the kind of map in which flow is cancelled. */
static SmallFarm random_farm(uint64_t seed)
{
    Random random = {seed};
    SmallFarm farm = {.ants = 1 + random_below(&random, MAX_ANTS)};
    farm.rooms = 3 + random_below(&random, MAX_ROOMS - 2);
    for (uint32_t room = 2, last = 0; room < farm.rooms; room++) {
        join(&farm, last, room);
        last = room == farm.rooms - 1 || random_below(&random, 5) == 0 ? 0 : room;
        if (last == 0)
            join(&farm, room, 1);
    }
    for (uint32_t extra = random_below(&random, 7); extra > 0; extra--) {
        const uint32_t a = random_below(&random, farm.rooms);
        join(&farm, a, random_below(&random, farm.rooms));
    }
    return farm;
}

static Buffer write_farm(const SmallFarm *farm)
{
    static const char *const commands[MAX_ROOMS] = {"##start\n", "##end\n"};
    Buffer map = {0};
    buffer_add_format(&map, "%u\n", farm->ants);
    for (uint32_t a = 0; a < farm->rooms; a++)
        buffer_add_format(&map, "%sr%u %u 0\n", commands[a] ? commands[a] : "", a, a);
    for (uint32_t a = 0; a < farm->rooms; a++)
        for (uint32_t b = 0; b < a; b++)
            if (farm->linked[a][b])
                buffer_add_format(&map, "r%u-r%u\n", a, b);
    return map;
}

/*
 * The independent method: a copy of each room for each turn, split in two so that it holds one ant,
 * and as many ants as will flow from the start to the end. It knows nothing of disjoint paths.
 */
enum { SOURCE, SINK, NODES = 2 * MAX_ROOMS * (MAX_TURNS + 1) };

typedef struct Expansion {
    int8_t capacity[NODES][NODES];
} Expansion;

static uint32_t entrance(uint32_t room, uint32_t turn)
{
    return room <= SINK ? room : 2 * (turn * MAX_ROOMS + room);
}

static uint32_t exit_of(uint32_t room, uint32_t turn)
{
    return entrance(room, turn) + (room <= SINK ? 0 : 1);
}

static bool push_ant(Expansion *graph, uint32_t node_count)
{
    uint32_t parent[NODES];
    uint32_t queue[NODES] = {SOURCE};
    memset(parent, 0xFF, sizeof parent);
    for (uint32_t head = 0, tail = 1; head < tail; head++) {
        for (uint32_t next = SINK; next < node_count; next++) {
            if (parent[next] == NONE && graph->capacity[queue[head]][next] > 0) {
                parent[next] = queue[head];
                queue[tail++] = next;
            }
        }
    }
    for (uint32_t node = SINK; parent[node] != NONE; node = parent[node]) {
        graph->capacity[parent[node]][node]--;
        graph->capacity[node][parent[node]]++;
    }
    return parent[SINK] != NONE;
}

static uint32_t fewest_turns(const SmallFarm *farm, bool one_per_link)
{
    if (farm->linked[SOURCE][SINK] && !one_per_link)
        return 1;
    Expansion *graph = calloc(1, sizeof *graph);
    REQUIRE(graph);
    uint32_t turn = 0;
    for (uint32_t arrived = 0; arrived < farm->ants;) {
        REQUIRE(++turn <= MAX_TURNS);
        for (uint32_t a = 0; a < farm->rooms; a++) {
            graph->capacity[entrance(a, turn)][exit_of(a, turn)] = 1;
            for (uint32_t b = SINK; a != SINK && b < farm->rooms; b++)
                if (farm->linked[a][b] || a == b)
                    graph->capacity[exit_of(a, turn - 1)][entrance(b, turn)]++;
        }
        while (push_ant(graph, entrance(MAX_ROOMS, turn)))
            arrived++;
    }
    free(graph);
    return turn;
}

static void open_shown(LeminShownMoves *shown, Text text, const LeminRules *rules,
                       const Strategy *strategy)
{
    Diagnostic error;
    REQUIRE(lemin_shown_open(shown, text, rules, strategy, &error));
}

static uint64_t replay_fingerprint(const Run *run)
{
    const LeminReplay *replay = lemin_replay_of(run);
    uint64_t hash = (uint64_t)replay->at_start << 32 | replay->at_end;
    for (uint32_t ant = 1; ant <= replay->shown->farm->ants; ant++)
        hash = random_mix(hash + lemin_replay_room_of(replay, ant));
    return hash;
}

/* Our plan is replayed by formula, and a printed one move by move. They must agree. */
static void assert_same_replay(const LeminShownMoves *planned, const LeminShownMoves *printed)
{
    Run *runs[] = {lemin_replay.start(planned), lemin_replay.start(printed)};
    REQUIRE(runs[0] && runs[1]);
    for (uint64_t turn = 1; turn <= planned->turns; turn++) {
        lemin_replay.advance(runs[0], AT_STEP(turn));
        lemin_replay.advance(runs[1], AT_STEP(turn));
        assert_int_equal(replay_fingerprint(runs[0]), replay_fingerprint(runs[1]));
    }
    run_destroy(runs[0]);
    run_destroy(runs[1]);
}

/* Solves a map, has the referee check what is printed, and returns the turns. */
static uint32_t legal_turns(Text map, const LeminRules *rules, const Strategy *strategy)
{
    LeminShownMoves planned;
    LeminShownMoves printed;
    Buffer output = {0};
    open_shown(&planned, map, rules, strategy);
    buffer_add(&output, map);
    lemin_plan_print(planned.plan, 'L', &output);
    open_shown(&printed, buffer_text(&output), rules, strategy);
    assert_int_equal(printed.transcript.mistake.kind, LEMIN_MISTAKE_NONE);
    const uint32_t turns = printed.transcript.turn_count;
    assert_int_equal(turns, planned.turns);
    assert_same_replay(&planned, &printed);
    lemin_shown_close(&printed);
    lemin_shown_close(&planned);
    buffer_free(&output);
    return turns;
}

/* What `optimal` does on a small map, or on a large one. The caller destroys the run. */
static LeminSearch *start_by_cost(const Farm *farm, bool as_large, LeminSearchRule *rule)
{
    *rule = (LeminSearchRule){.kind = LEMIN_BY_COST, .only_arc = NONE, .from_end = as_large};
    Run *run = lemin_search_start(&lemin_optimal, lemin_network_create(farm, as_large), false);
    REQUIRE(run);
    return (LeminSearch *)run;
}

static uint32_t turns_by_cost(Text map, const LeminRules *rules, bool as_large)
{
    LeminShownMoves shown;
    LeminPlan plan;
    LeminSearchRule rule;
    open_shown(&shown, map, rules, &lemin_optimal);
    LeminSearch *search = start_by_cost(shown.farm, as_large, &rule);
    lemin_search_advance(search, rule, AT_END);
    REQUIRE(lemin_plan_from_search(&plan, &search->run));
    const uint32_t turns = plan.turns;
    lemin_plan_free(&plan);
    run_destroy(&search->run);
    lemin_shown_close(&shown);
    return turns;
}

static void the_optimum_is_that_of_the_time_expanded_flow(void **state)
{
    (void)state;
    uint32_t traps = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const SmallFarm farm = random_farm(seed);
        const LeminRules *rules = seed % 2 ? &lemin_rules_01edu : &lemin_rules_default;
        Buffer text = write_farm(&farm);
        const Text map = buffer_text(&text);
        const uint32_t optimum = fewest_turns(&farm, rules->one_per_link);
        assert_int_equal(legal_turns(map, rules, &lemin_optimal), optimum);
        assert_int_equal(turns_by_cost(map, rules, true), optimum);
        assert_true(legal_turns(map, rules, &lemin_dinic) >= optimum);
        assert_true(legal_turns(map, rules, &lemin_edmonds_karp) >= optimum);
        const uint32_t greedy = legal_turns(map, rules, &lemin_greedy);
        assert_true(greedy >= optimum);
        traps += greedy > optimum ? 1 : 0;
        buffer_free(&text);
    }
    assert_true(traps >= 20);
}

static void contracting_corridors_changes_no_answer_on_big_maps(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 12; seed++) {
        Buffer text = corridor_map((CorridorRecipe){seed * seed * 3, 1200, 4 + seed, seed});
        const Text map = buffer_text(&text);
        const uint32_t optimum = turns_by_cost(map, &lemin_rules_default, false);
        assert_int_equal(legal_turns(map, &lemin_rules_default, &lemin_optimal), optimum);
        assert_true(legal_turns(map, &lemin_rules_default, &lemin_dinic) >= optimum);
        assert_true(legal_turns(map, &lemin_rules_default, &lemin_edmonds_karp) >= optimum);
        assert_true(legal_turns(map, &lemin_rules_default, &lemin_greedy) >= optimum);
        buffer_free(&text);
    }
}

/* Maps this rich keep the search's heap busy, and sometimes lower the rank of its last entry. */
static void no_strategy_beats_the_optimum_on_richly_linked_maps(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Buffer text = {0};
        Diagnostic error;
        REQUIRE(generator_run(&lemin_generator, (Recipe){.style = LEMIN_BIG, .seed = seed}, &text,
                              &error));
        const Text map = buffer_text(&text);
        const uint32_t optimum = legal_turns(map, &lemin_rules_default, &lemin_optimal);
        assert_int_equal(turns_by_cost(map, &lemin_rules_default, false), optimum);
        assert_true(legal_turns(map, &lemin_rules_default, &lemin_greedy) >= optimum);
        assert_true(seed != 5 || optimum == 55);
        buffer_free(&text);
    }
}

static Buffer lattice(uint32_t rooms, uint64_t seed)
{
    Buffer text = {0};
    Diagnostic error;
    REQUIRE(generator_run(&lemin_generator, (Recipe){.sizes = {rooms, 5000}, .seed = seed}, &text,
                          &error));
    return text;
}

/* A stored hop is the one that the flow gives, whatever paths have been added or rerouted. */
static void assert_hops_are_current(const LeminSearch *search)
{
    for (uint32_t arc = 0; arc < search->network->arc_count; arc++) {
        const LeminHop hop = lemin_flow_hop(&search->flow, search->network, arc);
        const LeminStoredHop stored = search->path_search.hops[arc];
        assert_int_equal(stored.to, hop.to == NONE ? START_JUNCTION : hop.to);
        assert_true(hop.to == NONE || stored.length == hop.length);
    }
}

/* The next search of a large map then begins with one backward. */
static void pretend_much_work(LeminSearch *search)
{
    search->path_search.work = UINT32_MAX;
    search->path_search.backward_searches = 0;
}

static void paths_traced_from_the_end_are_as_short_for_every_count(void **state)
{
    (void)state;
    uint32_t backward = 0;
    uint32_t cuts = 0;
    uint32_t rerouting = 0;
    uint32_t without_a_search = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        Buffer text = seed % 3 > 0 ? lattice(30 + seed * seed, seed)
                                   : corridor_map((CorridorRecipe){5000, 1500, 4 + seed, seed});
        LeminShownMoves shown;
        open_shown(&shown, buffer_text(&text), &lemin_rules_default, &lemin_optimal);
        LeminSearchRule rules[2];
        LeminSearch *plain = start_by_cost(shown.farm, false, &rules[0]);
        LeminSearch *large = start_by_cost(shown.farm, true, &rules[1]);
        for (uint64_t row = 1; plain->run.progress == PROGRESS_PAUSED; row++) {
            const uint64_t before = large->run.position.step;
            lemin_search_advance(plain, rules[0], AT_ROW(row));
            const bool pretends = seed % 2 == 0 && row % (1 + seed % 5) == 0 && row < 100;
            if (pretends)
                pretend_much_work(large);
            lemin_search_advance(large, rules[1], AT_ROW(row));
            backward += pretends && large->path_search.backward_searches > 0;
            large->path_search.work = 0;
            assert_int_equal(large->event, plain->event);
            assert_int_equal(large->flow.total_length, plain->flow.total_length);
            assert_hops_are_current(large);
            const bool added = large->event == LEMIN_EVENT_ADDED;
            rerouting += added && large->new_path.cancelled > 0;
            without_a_search += added && large->run.position.step - before <= 3;
        }
        assert_int_equal(lemin_cut_size(&large->cut), lemin_cut_size(&plain->cut));
        cuts += large->path_search.backward_searches > 0 && lemin_search_cut(large);
        run_destroy(&plain->run);
        run_destroy(&large->run);
        lemin_shown_close(&shown);
        buffer_free(&text);
    }
    assert_in_range(rerouting, 200, UINT32_MAX);
    assert_in_range(without_a_search, 200, UINT32_MAX);
    assert_in_range(backward, 50, UINT32_MAX);
    assert_in_range(cuts, 5, UINT32_MAX);
}

static void a_part_of_the_map_that_no_path_needs_is_not_searched_again_and_again(void **state)
{
    (void)state;
    for (StairsExit exit = 0; exit < STAIRS_THROUGH; exit++) {
        Buffer text = stairs_map(120, 8000, exit);
        Farm farm;
        LeminParseState parsing = {.rules = &lemin_rules_default};
        REQUIRE(farm_read(&farm, buffer_text(&text), &parsing));
        LeminSearchRule rules[2];
        LeminSearch *plain = start_by_cost(&farm, false, &rules[0]);
        LeminSearch *large = start_by_cost(&farm, true, &rules[1]);
        lemin_search_advance(plain, rules[0], AT_END);
        lemin_search_advance(large, rules[1], AT_END);
        assert_int_equal(large->turns, plain->turns);
        assert_int_equal(large->flow.total_length, plain->flow.total_length);
        assert_int_equal(large->path_search.backward_searches, 1);
        assert_in_range(large->path_search.work, 1, plain->path_search.work / 3);
        run_destroy(&plain->run);
        run_destroy(&large->run);
        farm_free(&farm);
        buffer_free(&text);
    }
}

static uint64_t search_fingerprint(const Run *run)
{
    const LeminSearch *search = lemin_search_of(run);
    uint64_t hash = random_mix(search->event) + search->turns + search->new_path.count;
    for (uint32_t arc = 0; arc < search->network->arc_count; arc++)
        hash = random_mix(hash + search->flow.carries[arc]);
    for (uint32_t junction = 0; junction < search->network->junction_count; junction++)
        hash = random_mix(hash + search->path_search.nodes[junction].state);
    return hash;
}

static void seeking_gives_what_walking_gives(void **state)
{
    (void)state;
    for (uint32_t rooms = 40; rooms <= 400; rooms *= 10) {
        Buffer text =
            corridor_map((CorridorRecipe){.ants = 90, .rooms = rooms, .paths = 4, .seed = 1});
        LeminShownMoves shown;
        open_shown(&shown, buffer_text(&text), &lemin_rules_default, &lemin_optimal);
        for (const Strategy *const *strategy = lemin_puzzle.strategies; *strategy; strategy++)
            assert_seeking_equals_walking(*strategy, shown.farm, 5000, search_fingerprint);
        assert_seeking_equals_walking(&lemin_replay, &shown, 5000, replay_fingerprint);
        lemin_shown_close(&shown);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_optimum_is_that_of_the_time_expanded_flow),
        cmocka_unit_test(contracting_corridors_changes_no_answer_on_big_maps),
        cmocka_unit_test(no_strategy_beats_the_optimum_on_richly_linked_maps),
        cmocka_unit_test(paths_traced_from_the_end_are_as_short_for_every_count),
        cmocka_unit_test(a_part_of_the_map_that_no_path_needs_is_not_searched_again_and_again),
        cmocka_unit_test(seeking_gives_what_walking_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
