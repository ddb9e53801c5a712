#include "core/lemin/solve/search.h"
#include "plain_flow.h"

/* Each path must have as few arcs as a plain search finds in the residual graph of the split rooms.
 */
static void augment_plainly(PlainGraph *graph, const LeminSearch *search)
{
    const LeminNetwork *network = search->network;
    const Farm *farm = network->farm;
    uint32_t distance[PLAIN_NODES];
    uint32_t parent[PLAIN_NODES];
    plain_search(graph, OUT(farm->start), distance, parent);
    uint32_t node = OUT(farm->start);
    uint32_t arcs = 0;
    for (uint32_t i = 0; i < search->new_path.count; i++) {
        const LeminPathArc part = search->new_path.arcs[i];
        const uint32_t tail = OUT(network->rooms[lemin_network_origin(network, part.arc)]);
        const uint32_t head = IN(network->rooms[network->arcs[part.arc].to]);
        const uint32_t stops[] = {part.cancels ? head : tail, part.cancels ? tail : head};
        for (size_t stop = node == stops[0]; stop < COUNT_OF(stops); stop++, arcs++) {
            assert_true(graph->arc[node][stops[stop]]);
            plain_reverse(graph, node, stops[stop]);
            node = stops[stop];
        }
    }
    assert_int_equal(node, IN(farm->end));
    assert_int_equal(arcs, distance[node]);
}

static void each_search_adds_one_path_of_fewest_steps_up_to_the_maximum_flow(void **state)
{
    (void)state;
    uint32_t cancellings = 0;
    uint32_t earlier_sets = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        Buffer map = plain_random_map(seed);
        Transcript read;
        plain_read(&read, &map, seed % 2 ? &lemin_rules_default : &lemin_rules_epitech);
        PlainGraph graph = plain_graph(&read.farm, 0);
        Run *run = lemin_edmonds_karp.start(&read.farm);
        REQUIRE(run);
        const LeminSearch *search = lemin_search_of(run);
        uint32_t searches = 0;
        uint32_t fewest_turns = NONE;
        while (run->progress == PROGRESS_PAUSED) {
            lemin_edmonds_karp.advance(run, AT_STEP(run->position.step + 1));
            searches += strcmp(lemin_edmonds_karp.event(run), "wave") == 0;
            cancellings += search->event == LEMIN_EVENT_CANCELLED;
            if (search->event == LEMIN_EVENT_FOUND)
                augment_plainly(&graph, search);
            if (search->event == LEMIN_EVENT_ADDED)
                fewest_turns = MIN(fewest_turns, search->turns);
        }
        assert_int_equal(search->max_paths, plain_maximum_flow(&read.farm, 0));
        assert_int_equal(searches, search->max_paths + 1);
        LeminPlan plan;
        REQUIRE(lemin_plan_from_search(&plan, run));
        assert_int_equal(plan.turns, fewest_turns);
        earlier_sets += search->flow.path_count < search->max_paths;
        lemin_plan_free(&plan);
        run_destroy(run);
        transcript_free(&read);
        buffer_free(&map);
    }
    assert_in_range(cancellings, 20, NONE);
    assert_in_range(earlier_sets, 20, NONE);
}

static uint32_t turns_by(const Farm *farm, const Strategy *strategy)
{
    LeminPlan plan;
    REQUIRE(lemin_plan_solve(&plan, farm, strategy));
    const uint32_t turns = plan.turns;
    lemin_plan_free(&plan);
    return turns;
}

static void the_sample_loses_a_turn_in_any_order_of_its_links(void **state)
{
    (void)state;
    Buffer map = read_file("maps/lem-in/one-turn-more");
    Transcript read;
    plain_read(&read, &map, &lemin_rules_default);
    Farm *farm = &read.farm;
    Random random = {1};
    for (int round = 0; round < 500; round++) {
        assert_int_equal(turns_by(farm, &lemin_optimal), 9);
        assert_int_equal(turns_by(farm, &lemin_edmonds_karp), 10);
        LeminLink *other = &farm->links[random_below(&random, farm->link_count)];
        const LeminLink link = *other;
        *other = farm->links[0];
        farm->links[0] = (LeminLink){link.b, link.a, link.line};
        farm_index_links(farm);
    }
    transcript_free(&read);
    buffer_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_search_adds_one_path_of_fewest_steps_up_to_the_maximum_flow),
        cmocka_unit_test(the_sample_loses_a_turn_in_any_order_of_its_links),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
