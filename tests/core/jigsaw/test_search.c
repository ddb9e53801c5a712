#include "plain_model.h"
#include "run_checks.h"

#include "core/jigsaw/solve/search.h"

/* What was found must show in a run of the usual kind, at its last step and no sooner. */
static void assert_replays(JigsawSchedule *schedule, const JigsawSearch *search)
{
    static const char *const events[] = {"hole", "lost", "deadlock"};
    REQUIRE(jigsaw_search_choose(search, schedule, 0));
    Run *run = jigsaw_schedule_start(schedule);
    REQUIRE(run);
    for (uint32_t step = 1; step <= search->length; step++) {
        run->strategy->advance(run, AT_STEP(step));
        assert_int_equal(run->position.step, step);
        assert_int_equal(strcmp(run->strategy->event(run), events[search->fault]) == 0,
                         step == search->length);
    }
    run_destroy(run);
}

static JigsawSearch search_and_replay(PlainSetup setup)
{
    Sample sample = sample_shuffled((uint32_t)setup.columns, (uint32_t)setup.rows, 7);
    JigsawSchedule schedule = schedule_under(&sample, setup.locking, (uint32_t)setup.threads);
    const JigsawSearch search = jigsaw_search(&schedule, 0);
    if (search.outcome == JIGSAW_SEARCH_FOUND)
        assert_replays(&schedule, &search);
    jigsaw_schedule_free(&schedule);
    sample_free(&sample);
    return search;
}

static void each_wrong_locking_has_its_fault(void **state)
{
    (void)state;
    static const char *const sentences[JIGSAW_LOCKINGS] = {
        [JIGSAW_LOCKS] = "None of ",
        [JIGSAW_NO_LOCKS] = "a hole in 16 steps",
        [JIGSAW_SPLIT_COUNT] = "a lost update in 12 steps",
        [JIGSAW_NEIGHBOURS] = "a deadlock in 4 steps",
        [JIGSAW_ORDERED] = "None of ",
    };
    for (JigsawLocking locking = JIGSAW_LOCKS; locking <= JIGSAW_ORDERED; locking++) {
        const JigsawSearch search = search_and_replay((PlainSetup){2, 2, 4, locking});
        assert_contains(jigsaw_describe_search(&search).text, sentences[locking]);
    }
}

static void it_agrees_with_a_plain_search(void **state)
{
    (void)state;
    static const int shapes[][3] = {{1, 1, 4}, {2, 1, 2}, {2, 1, 4}, {1, 2, 3}, {3, 1, 1},
                                    {3, 1, 2}, {3, 1, 3}, {1, 3, 3}, {2, 2, 2}, {2, 2, 3},
                                    {5, 1, 2}, {3, 2, 2}, {2, 3, 2}};
    for (size_t i = 0; i < COUNT_OF(shapes) * JIGSAW_LOCKINGS; i++) {
        const int *shape = shapes[i / JIGSAW_LOCKINGS];
        const PlainSetup setup = {shape[0], shape[1], shape[2], i % JIGSAW_LOCKINGS};
        const Plain start = plain_start(setup);
        PlainTable *table = calloc(1, sizeof *table);
        REQUIRE(table);
        const uint32_t distance = plain_distance(setup, table, &start);
        const JigsawSearch search = search_and_replay(setup);
        assert_int_equal(search.outcome,
                         distance == NONE ? JIGSAW_SEARCH_ALL_GOOD : JIGSAW_SEARCH_FOUND);
        if (distance == NONE)
            assert_int_equal(search.states, table->count);
        else
            assert_int_equal(search.length, distance);
        free(table);
    }
}

/* Walks every schedule to its end, one by one. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than a schedule is long */
static uint64_t plain_schedules(PlainSetup setup, const Plain *plain)
{
    uint64_t count = 0;
    for (int thread = 0; thread < setup.threads; thread++) {
        Plain next = *plain;
        if (plain_step(setup, &next, thread))
            count += plain_schedules(setup, &next);
    }
    return count > 0 ? count : 1;
}

static void the_graph_has_the_states_and_the_schedules_of_the_search(void **state)
{
    (void)state;
    static const PlainSetup setups[] = {{1, 1, 1, JIGSAW_LOCKS},      {1, 1, 3, JIGSAW_LOCKS},
                                        {2, 1, 2, JIGSAW_LOCKS},      {3, 1, 2, JIGSAW_ORDERED},
                                        {3, 1, 2, JIGSAW_NO_LOCKS},   {2, 2, 2, JIGSAW_SPLIT_COUNT},
                                        {3, 1, 2, JIGSAW_NEIGHBOURS}, {2, 2, 4, JIGSAW_ORDERED}};
    for (size_t i = 0; i < COUNT_OF(setups); i++) {
        const PlainSetup setup = setups[i];
        Sample sample = sample_shuffled((uint32_t)setup.columns, (uint32_t)setup.rows, 7);
        JigsawSchedule schedule = schedule_under(&sample, setup.locking, (uint32_t)setup.threads);
        const JigsawSearch search = jigsaw_search(&schedule, 0);
        JigsawStateGraph graph;
        jigsaw_search_graph(&schedule, &graph);
        if (search.states >= JIGSAW_GRAPH_STATES) {
            assert_int_equal(graph.count, 0);
        } else if (search.outcome == JIGSAW_SEARCH_ALL_GOOD) {
            const Plain start = plain_start(setup);
            assert_int_equal(graph.count, search.states);
            assert_int_equal(graph.schedules, plain_schedules(setup, &start));
        } else {
            assert_int_equal(graph.count, search.states + 1);
            uint32_t at = 0;
            for (uint32_t step = 0; step < search.length; step++)
                at = graph.states[at].next[search.threads[step]];
            assert_int_equal(at, graph.count - 1);
            assert_int_equal(graph.states[at].depth, search.length);
        }
        jigsaw_schedule_free(&schedule);
        sample_free(&sample);
    }
}

static void a_run_agrees_with_the_plain_model_at_every_step(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 600; seed++) {
        Random random = {seed};
        const PlainSetup setup = {1 + (int)random_below(&random, 3),
                                  1 + (int)random_below(&random, 2),
                                  1 + (int)random_below(&random, 4), seed % JIGSAW_LOCKINGS};
        Sample sample = sample_shuffled((uint32_t)setup.columns, (uint32_t)setup.rows, seed);
        JigsawSchedule schedule = schedule_under(&sample, setup.locking, (uint32_t)setup.threads);
        schedule.setup.seed = seed;
        Run *run = jigsaw_schedule_start(&schedule);
        REQUIRE(run);
        const JigsawRunState *now = jigsaw_run_state(run);
        Plain plain = plain_start(setup);
        while (run->progress == PROGRESS_PAUSED) {
            run->strategy->advance(run, AT_STEP(run->position.step + 1));
            assert_true(plain_step(setup, &plain, now->event.thread));
            assert_int_equal(now->placed, plain.count);
            assert_int_equal(now->lost_updates, plain.writes - plain.count);
            for (uint32_t cell = 0; cell < sample.jigsaw.count; cell++) {
                assert_int_equal(now->cells[cell].piece != NONE, plain.filled[cell]);
                assert_int_equal((uint16_t)(now->cells[cell].holder + 1),
                                 plain.holder_plus_one[cell]);
            }
            assert_int_equal(jigsaw_has_holes(now) || now->lost_updates > 0 || now->deadlocked > 0,
                             plain_is_bad(setup, &plain));
        }
        for (int thread = 0; thread < setup.threads; thread++)
            assert_false(plain_step(setup, &plain, thread));
        run_destroy(run);
        jigsaw_schedule_free(&schedule);
        sample_free(&sample);
    }
}

static void a_swap_is_safe_too(void **state)
{
    (void)state;
    Sample sample = sample_shuffled(2, 2, 3);
    JigsawSchedule schedule =
        schedule_of(&sample, (JigsawSetup){JIGSAW_SIMULATED, JIGSAW_INDEX, THREADS(3), 1});
    assert_int_equal(jigsaw_search(&schedule, 0).outcome, JIGSAW_SEARCH_ALL_GOOD);
    jigsaw_schedule_set_locking(&schedule, JIGSAW_NO_LOCKS);
    const JigsawSearch search = jigsaw_search(&schedule, 0);
    assert_int_equal(search.outcome, JIGSAW_SEARCH_FOUND);
    assert_replays(&schedule, &search);
    jigsaw_schedule_free(&schedule);
    sample_free(&sample);
}

static void what_is_too_large_is_never_called_good(void **state)
{
    (void)state;
    JigsawSearch search = search_and_replay((PlainSetup){17, 1, 2, JIGSAW_NEIGHBOURS});
    assert_contains(jigsaw_describe_search(&search).text, "up to 16 pieces and 8 threads");
    search = search_and_replay((PlainSetup){2, 1, 9, JIGSAW_LOCKS});
    assert_contains(jigsaw_describe_search(&search).text, "up to 16 pieces and 8 threads");
    search = search_and_replay((PlainSetup){4, 4, 8, JIGSAW_ORDERED});
    assert_contains(jigsaw_describe_search(&search).text, "gave up after 250,000 states");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wrong_locking_has_its_fault),
        cmocka_unit_test(it_agrees_with_a_plain_search),
        cmocka_unit_test(the_graph_has_the_states_and_the_schedules_of_the_search),
        cmocka_unit_test(a_run_agrees_with_the_plain_model_at_every_step),
        cmocka_unit_test(a_swap_is_safe_too),
        cmocka_unit_test(what_is_too_large_is_never_called_good),
    };
    return cmocka_run_group_tests_name("jigsaw search", tests, NULL, NULL);
}
