/* What the Search tab shows as the textbook's: the cut, the level graph and the costs. */
#include "core/lemin/judge/replay.h"
#include "core/lemin/solve/split_rooms.h"
#include "plain_flow.h"
#include "support/corridor_map.h"

static bool cut_disconnects(const Farm *farm, const LeminCut *cut)
{
    bool *seen = calloc(farm->room_count, sizeof *seen);
    REQUIRE(seen);
    for (uint32_t i = 0; i < cut->room_count; i++) {
        REQUIRE(!seen[cut->rooms[i]] && !farm_is_terminal(farm, cut->rooms[i]));
        seen[cut->rooms[i]] = true;
    }
    bool *reached = calloc(farm->room_count, sizeof *reached);
    REQUIRE(reached);
    reached[farm->start] = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (uint32_t i = 0; i < farm->link_count; i++) {
            const LeminLink link = farm->links[i];
            const bool direct = farm_is_terminal(farm, link.a) && farm_is_terminal(farm, link.b);
            if (reached[link.a] != reached[link.b] && !seen[link.a] && !seen[link.b] &&
                !(direct && cut->has_direct_link))
                grew = reached[link.a] = reached[link.b] = true;
        }
    }
    const bool disconnected = !reached[farm->end];
    free(seen);
    free(reached);
    return disconnected;
}

/* Checks every cut that a run shows. Returns the size of the last one, or 0. */
static uint32_t check_cuts(const Farm *farm, const Strategy *strategy)
{
    Run *run = strategy->start(farm);
    REQUIRE(run);
    uint32_t size = 0;
    while (run->progress == PROGRESS_PAUSED) {
        strategy->advance(run, AT_STEP(run->position.step + 1));
        const LeminSearch *search = lemin_search_of(run);
        const LeminCut *cut = lemin_search_cut(search);
        assert_int_equal(strcmp(strategy->event(run), "cut") == 0,
                         cut && run->progress == PROGRESS_PAUSED);
        if (!cut)
            continue;
        size = lemin_cut_size(cut);
        assert_int_equal(size, search->flow.path_count);
        assert_true(cut_disconnects(farm, cut));
    }
    run_destroy(run);
    return size;
}

static void a_cut_is_as_large_as_the_flow_and_disconnects_the_end(void **state)
{
    (void)state;
    uint32_t stopped_early = 0;
    uint32_t with_direct_link = 0;
    for (uint64_t seed = 0; seed < 1200; seed++) {
        Buffer map = plain_random_map(seed);
        Transcript read;
        plain_read(&read, &map, seed % 3 ? &lemin_rules_epitech : &lemin_rules_default);
        const Farm *farm = &read.farm;
        const uint32_t expected = farm_is_crossed_at_once(farm) ? 0 : plain_maximum_flow(farm, 0);
        const uint32_t by_cost = check_cuts(farm, &lemin_optimal);
        assert_true(by_cost == 0 || by_cost == expected);
        assert_int_equal(check_cuts(farm, &lemin_dinic), expected);
        assert_int_equal(check_cuts(farm, &lemin_greedy), 0);
        stopped_early += by_cost != expected;
        with_direct_link += farm->direct && expected > 0;
        transcript_free(&read);
        buffer_free(&map);
    }
    assert_in_range(stopped_early, 30, 600);
    assert_in_range(with_direct_link, 3, 600);
}

static void a_cut_holds_where_corridors_are_folded(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 10; seed++) {
        Buffer map = corridor_map((CorridorRecipe){100000, 600, 2 + seed, seed});
        Transcript read;
        plain_read(&read, &map, &lemin_rules_default);
        assert_true(check_cuts(&read.farm, &lemin_optimal) >= 2);
        transcript_free(&read);
        buffer_free(&map);
    }
}

/* A link that a path uses can only be taken backward. No path enters the start or leaves the end.
 */
static PlainGraph residual_graph(const LeminSearch *search)
{
    const LeminNetwork *network = search->network;
    PlainGraph graph = plain_graph(network->farm, 0);
    for (uint32_t arc = 0; arc < network->arc_count; arc++) {
        const uint32_t from = lemin_network_room_along(network, arc, 0);
        const uint32_t to = lemin_network_room_along(network, arc, 1);
        if (!search->flow.carries[arc])
            continue;
        plain_reverse(&graph, OUT(from), IN(to));
        graph.arc[OUT(to)][IN((size_t)from)] = false;
        if (to != network->farm->end)
            plain_reverse(&graph, IN(to), OUT(to));
    }
    memset(graph.arc[IN((size_t)network->farm->end)], 0, sizeof graph.arc[0]);
    for (uint32_t node = 0; node < PLAIN_NODES; node++)
        graph.arc[node][IN((size_t)network->farm->start)] = false;
    return graph;
}

static void note_link(void *context, LeminLevelLink link)
{
    PlainGraph *graph = context;
    const bool from_exit = (link.from == link.to) == link.backward;
    graph->arc[from_exit ? OUT(link.from) : IN(link.from)][from_exit ? IN(link.to) : OUT(link.to)] =
        true;
}

typedef struct Phase {
    PlainGraph residual; /* when it began */
    uint32_t level[PLAIN_NODES];
} Phase;

/* Returns whether whole rooms have true levels. */
static bool check_level_graph(const LeminSearch *search, const Phase *phase)
{
    const LeminNetwork *network = search->network;
    const uint32_t last = phase->level[IN((size_t)network->farm->end)];
    PlainGraph shown = {0};
    LeminLevels levels;
    uint32_t whole[PLAIN_NODES] = {0};
    lemin_split_levels(search, &levels);
    for (uint32_t junction = END_JUNCTION; junction < network->junction_count; junction++) {
        lemin_level_links(search, junction, note_link, &shown);
        for (LeminHalf half = 0; half < LEMIN_HALVES; half++) {
            const uint32_t node = IN(network->rooms[junction]) + half;
            assert_int_equal(levels.split[junction][half], phase->level[node]);
            assert_true(phase->level[node] >= last ||
                        lemin_split_node(search, junction, half).state != LEMIN_NODE_UNSEEN);
            whole[node] = levels.whole[junction][half];
        }
    }
    for (uint32_t from = 0; from < PLAIN_NODES; from++) {
        for (uint32_t to = 0; to < PLAIN_NODES; to++) {
            const bool may_lead = phase->residual.arc[from][to] && phase->level[from] < last;
            assert_int_equal(shown.arc[from][to],
                             may_lead && phase->level[to] == phase->level[from] + 1);
            if (may_lead && levels.whole_is_true && from / 2 != to / 2)
                assert_int_equal(shown.arc[from][to], whole[to] == whole[from] + 1);
        }
    }
    return levels.whole_is_true;
}

static void the_level_graph_has_every_link_to_the_next_level_for_a_whole_phase(void **state)
{
    (void)state;
    uint32_t later_steps = 0;
    uint32_t needing_a_split = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        Buffer map = plain_random_map(seed);
        Transcript read;
        plain_read(&read, &map, &lemin_rules_epitech);
        Run *run = lemin_dinic.start(&read.farm);
        REQUIRE(run);
        const LeminSearch *search = lemin_search_of(run);
        Phase phase = {0};
        while (search->event != LEMIN_EVENT_NO_PATH) {
            lemin_dinic.advance(run, AT_STEP(run->position.step + 1));
            const char *event = lemin_dinic.event(run);
            if (strcmp(event, "phase") == 0) {
                uint32_t parent[PLAIN_NODES];
                phase.residual = residual_graph(search);
                plain_search(&phase.residual, OUT(read.farm.start), phase.level, parent);
            } else if (search->event != LEMIN_EVENT_SETTLED || strcmp(event, "levels") == 0) {
                const bool is_true = check_level_graph(search, &phase);
                assert_true(is_true || search->dinic.phase > 1);
                later_steps += search->dinic.phase > 1;
                needing_a_split += !is_true;
            }
        }
        run_destroy(run);
        transcript_free(&read);
        buffer_free(&map);
    }
    assert_in_range(needing_a_split, 1, later_steps / 5);
}

static void assert_events(const Strategy *strategy, const void *problem, const char *expected)
{
    Run *run = strategy->start(problem);
    REQUIRE(run);
    assert_null(strategy->event(run));
    Phrase events = {""};
    while (run->progress == PROGRESS_PAUSED && strlen(events.text) < strlen(expected)) {
        strategy->advance(run, AT_STEP(run->position.step + 1));
        if (strcmp(strategy->event(run), "reach") != 0)
            phrase_add(&events, "%s@%u ", strategy->event(run), (unsigned)run->position.step);
    }
    assert_string_equal(events.text, expected);
    run_destroy(run);
}

static void steps_are_named_and_keep_their_numbers(void **state)
{
    (void)state;
    Buffer map = read_file("maps/diamond");
    LeminShownMoves shown;
    Diagnostic error;
    REQUIRE(
        lemin_shown_open(&shown, buffer_text(&map), &lemin_rules_default, &lemin_optimal, &error));
    assert_events(&lemin_optimal, shown.farm,
                  "wave@1 found@9 path@10 wave@11 backward@14 found@18 cancel@19 path@20 wave@21 "
                  "cut@22 done@23 ");
    assert_events(&lemin_dinic, shown.farm,
                  "phase@1 levels@8 found@9 path@10 phase@11 backward@14 levels@17 found@18 "
                  "cancel@19 path@20 phase@21 cut@22 bucket@23 ");
    assert_events(&lemin_greedy, shown.farm, "wave@1 found@9 path@10 wave@11 stuck@14 done@15 ");
    assert_events(&lemin_replay, &shown, "move@1 move@2 move@3 arrive@4 ");
    lemin_shown_close(&shown);
    const Text wrong = TEXT("2\n##start\ns 0 0\nm 5 0\n##end\ne 9 0\ns-m\nm-e\n\nL1-m\nL2-m\n");
    REQUIRE(lemin_shown_open(&shown, wrong, &lemin_rules_default, &lemin_optimal, &error));
    assert_events(&lemin_replay, &shown, "move@1 mistake@2 ");
    lemin_shown_close(&shown);
    buffer_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_is_as_large_as_the_flow_and_disconnects_the_end),
        cmocka_unit_test(a_cut_holds_where_corridors_are_folded),
        cmocka_unit_test(the_level_graph_has_every_link_to_the_next_level_for_a_whole_phase),
        cmocka_unit_test(steps_are_named_and_keep_their_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
