/* The queue that the window draws is the one that the search works from. */
#include "core/lemin/solve/search.h"
#include "plain_flow.h"

/* Empties the queue of a copy whose links are all closed, so that nothing new is queued. */
static void assert_leaves_in_order(const Run *run, const LeminQueue *queue)
{
    LeminSearch *copy = (LeminSearch *)lemin_search_copy(run);
    REQUIRE(copy);
    LeminPathSearch *search = &copy->path_search;
    uint32_t queued = 0;
    for (uint32_t junction = 0; junction < copy->network->junction_count; junction++)
        queued += search->nodes[junction].state == LEMIN_NODE_QUEUED;
    assert_int_equal(queue->length, queued);
    assert_int_equal(queue->listed, MIN(queued, (uint32_t)LEMIN_MAX_QUEUE_LISTED));
    for (uint32_t arc = 0; arc < copy->network->arc_count; arc++)
        search->hops[arc] = (LeminStoredHop){START_JUNCTION, 1};
    for (uint32_t i = 0; i < queue->listed; i++) {
        search->nodes[END_JUNCTION].state = LEMIN_NODE_QUEUED;
        assert_int_equal(lemin_path_search_settle(search, copy->network, 1), 1);
        assert_int_equal(search->latest, queue->front[i]);
    }
    run_destroy(&copy->run);
}

/* Returns the length of the longest queue. */
static uint32_t check_map(Buffer map, const Strategy *strategy)
{
    Transcript read;
    plain_read(&read, &map, &lemin_rules_default);
    Run *run = strategy->start(&read.farm);
    REQUIRE(run);
    const LeminSearch *search = lemin_search_of(run);
    uint32_t longest = 0;
    LeminQueue before = {0};
    while (run->progress == PROGRESS_PAUSED && run->position.step < 1000) {
        strategy->advance(run, AT_STEP(run->position.step + 1));
        if (before.length > 0)
            assert_int_equal(search->path_search.latest, before.front[0]);
        before = (LeminQueue){0};
        if (search->event != LEMIN_EVENT_SETTLED || search->path_search.latest == END_JUNCTION)
            continue;
        before = lemin_path_search_queue(&search->path_search);
        assert_leaves_in_order(run, &before);
        longest = MAX(longest, before.length);
    }
    run_destroy(run);
    transcript_free(&read);
    buffer_free(&map);
    return longest;
}

static Buffer wide_map(void)
{
    enum { ROOMS = 240, FIRST_ROW = 40 };
    Buffer map = {0};
    buffer_add(&map, TEXT("900\n##start\ns 0 1\n##end\nt 0 2\n"));
    for (int room = 0; room < ROOMS; room++)
        buffer_add_format(&map, "r%d %d 0\n", room, room);
    for (int room = 0; room < ROOMS; room++) {
        buffer_add_format(&map, "r%d-r%d\n", room, (room + FIRST_ROW) % ROOMS);
        buffer_add_format(&map, "r%d-r%d\n", room, (room * 7 + 3) % ROOMS);
        if (room < FIRST_ROW || room >= ROOMS - FIRST_ROW / 4)
            buffer_add_format(&map, "r%d-%s\n", room, room < FIRST_ROW ? "s" : "t");
    }
    return map;
}

static void the_queue_is_listed_from_front_to_back(void **state)
{
    (void)state;
    const Strategy *const strategies[] = {&lemin_optimal, &lemin_dinic, &lemin_edmonds_karp,
                                          &lemin_greedy};
    for (size_t i = 0; i < COUNT_OF(strategies); i++) {
        for (uint64_t seed = 0; seed < 200; seed++)
            check_map(plain_random_map(seed), strategies[i]);
        assert_true(check_map(wide_map(), strategies[i]) > LEMIN_MAX_QUEUE_LISTED);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_queue_is_listed_from_front_to_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
