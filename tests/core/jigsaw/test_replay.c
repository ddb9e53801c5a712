#include "run_checks.h"

#include <errno.h>

static JigsawSchedule recording_of(const Sample *sample, JigsawMethod method, Threads threads)
{
    return schedule_of(
        sample, (JigsawSetup){.scheduler = JIGSAW_REAL, .method = method, .threads = threads});
}

static void a_log_replays_in_an_order_that_was_possible(void **state)
{
    (void)state;
    static const uint32_t cases[][3] = {{1, 1, 3}, {3, 5, 1}, {3, 5, 8}, {24, 16, 4}, {50, 40, 64}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Sample sample = sample_shuffled(cases[i][0], cases[i][1], i);
        for (JigsawMethod method = JIGSAW_INDEX; method <= JIGSAW_SCAN; method++) {
            JigsawSchedule schedule = recording_of(&sample, method, THREADS(cases[i][2]));
            Run *run = walk_and_check(&schedule);
            assert_int_equal(run->position.step, schedule.log.count);
            assert_run_solved(jigsaw_run_state(run));
            run_destroy(run);
            jigsaw_schedule_free(&schedule);
        }
        sample_free(&sample);
    }
}

static void pacing_makes_threads_meet_in_a_small_puzzle(void **state)
{
    (void)state;
    Sample sample = sample_shuffled(10, 10, 1);
    for (JigsawMethod method = JIGSAW_INDEX; method <= JIGSAW_SCAN; method++) {
        JigsawSchedule schedule = recording_of(&sample, method, THREADS(16));
        Run *run = strategy_solve(jigsaw_strategies[method], &schedule);
        REQUIRE(run);
        const JigsawRunState *run_state = jigsaw_run_state(run);
        for (uint32_t thread = 0; thread < run_state->thread_count; thread++)
            assert_true(run_state->threads[thread].placed < sample.jigsaw.count);
        assert_true(run_state->waits + run_state->lost > 0);
        run_destroy(run);
        assert_seeking_equals_walking(jigsaw_strategies[method], &schedule, 1500, run_fingerprint);
        jigsaw_schedule_free(&schedule);
    }
    sample_free(&sample);
}

static void a_large_run_logs_its_skips_in_bulk(void **state)
{
    (void)state;
    Sample sample = sample_shuffled(250, 250, 1);
    JigsawSchedule schedule = recording_of(&sample, JIGSAW_INDEX, THREADS(8));
    Run *run = walk_and_check(&schedule);
    assert_run_solved(jigsaw_run_state(run));
    uint32_t longest = 0;
    for (uint32_t i = 0; i < schedule.log.count; i++)
        if (schedule.log.events[i].kind == JIGSAW_SKIPPED)
            longest = MAX(longest, schedule.log.events[i].skipped);
    assert_true(longest > 1);
    run_destroy(run);
    jigsaw_schedule_free(&schedule);
    sample_free(&sample);
}

static int launch_one(pthread_t *thread, const pthread_attr_t *attributes, void *(*routine)(void *),
                      void *argument)
{
    static unsigned calls;
    return calls++ == 0 ? pthread_create(thread, attributes, routine, argument) : EAGAIN;
}

static void a_thread_that_never_started_says_so(void **state)
{
    (void)state;
    Sample sample = sample_shuffled(3, 3, 1);
    JigsawSchedule schedule =
        recording_of(&sample, JIGSAW_SCAN, (Threads){3, .launch = launch_one});
    Run *run = walk_and_check(&schedule);
    assert_run_solved(jigsaw_run_state(run));
    assert_string_equal(jigsaw_describe_thread(jigsaw_run_state(run), 1).text, "has stopped");
    assert_string_equal(jigsaw_describe_thread(jigsaw_run_state(run), 2).text,
                        "could not be started");
    run_destroy(run);
    jigsaw_schedule_free(&schedule);
    sample_free(&sample);
}

static void an_unsolvable_puzzle_is_not_recorded_and_its_threads_get_stuck(void **state)
{
    (void)state;
    Sample sample = sample_of(sample_text(3, 3, 1, false));
    sample.jigsaw.pieces[4] = (JigsawPiece){{-1, -1, -1, -1}};
    for (JigsawMethod method = JIGSAW_INDEX; method <= JIGSAW_SCAN; method++) {
        JigsawSchedule schedule;
        Diagnostic error;
        const JigsawSetup real = {JIGSAW_REAL, method, THREADS(8), 0};
        REQUIRE(!jigsaw_schedule_create(&schedule, &sample.jigsaw, real, &error));
        assert_contains(error.message.text, "no piece fits the cell in column 1, row 1");
        schedule = schedule_of(&sample, (JigsawSetup){JIGSAW_SIMULATED, method, THREADS(8), 0});
        Run *run = walk_and_check(&schedule);
        assert_int_equal(jigsaw_next_hole(jigsaw_run_state(run), 0), 4);
        assert_string_equal(jigsaw_describe(run).sentence.text,
                            "The threads are stuck, and leave 1 hole: no piece fits.");
        assert_string_equal(jigsaw_describe_thread(jigsaw_run_state(run), 5).text,
                            "is stuck at cell 1,1");
        run_destroy(run);
        jigsaw_schedule_free(&schedule);
    }
    sample_free(&sample);
}

static void a_log_past_its_limit_is_refused(void **state)
{
    (void)state;
    JigsawRecorder recorder = {.next_sequence = JIGSAW_MAX_EVENTS};
    JigsawThreadLog thread_log = {0};
    jigsaw_log_add(&thread_log, &recorder, (JigsawEvent){.kind = JIGSAW_STOPPED});
    JigsawLog log;
    Diagnostic error;
    REQUIRE(!jigsaw_log_merge(&log, &(Arena){0}, &recorder, &thread_log, 1, &error));
    assert_contains(error.message.text, "the limit is 32,000,000 events");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_log_replays_in_an_order_that_was_possible),
        cmocka_unit_test(pacing_makes_threads_meet_in_a_small_puzzle),
        cmocka_unit_test(a_large_run_logs_its_skips_in_bulk),
        cmocka_unit_test(a_thread_that_never_started_says_so),
        cmocka_unit_test(an_unsolvable_puzzle_is_not_recorded_and_its_threads_get_stuck),
        cmocka_unit_test(a_log_past_its_limit_is_refused),
    };
    return cmocka_run_group_tests_name("jigsaw replay", tests, NULL, NULL);
}
