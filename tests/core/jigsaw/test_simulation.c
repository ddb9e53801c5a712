#include "run_checks.h"

#include "core/engine/timeline.h"

/* Threads 0 and 3 both start at the strip's left end, and thread 1 at its right. */
static const char strip[] = "3 1\ntop 1 2 3\nbottom 4 5 6\nleft 7\nright 10\n"
                            "c 3 10 6 9\na 1 8 4 7\nb 2 9 5 8\n";

static JigsawSchedule manual_schedule(const Sample *sample, JigsawMethod method, bool unguarded)
{
    JigsawSchedule schedule =
        schedule_of(sample, (JigsawSetup){JIGSAW_SIMULATED, method, THREADS(4), 0});
    jigsaw_schedule_set_locking(&schedule, unguarded ? JIGSAW_NO_LOCKS : JIGSAW_LOCKS);
    return schedule;
}

/* Extends the schedule as a window does, and returns the sentence for the last step. */
static Phrase play(JigsawSchedule *schedule, Timeline **timeline, const char *threads)
{
    if (!*timeline)
        *timeline = timeline_create(jigsaw_schedule_start(schedule), 1 << 20);
    REQUIRE(*timeline);
    for (; *threads; threads++) {
        const uint64_t step = timeline_run(*timeline)->position.step;
        REQUIRE(jigsaw_schedule_choose(schedule, (JigsawChoice){step, (uint32_t)(*threads - '0')}));
        timeline_forget_future(*timeline);
        timeline_seek(*timeline, AT_STEP(step + 1), ENDLESS);
        assert_int_equal(timeline_run(*timeline)->position.step, step + 1);
    }
    return jigsaw_describe(timeline_run(*timeline)).sentence;
}

#define ASSERT_PLAYS(threads, sentence)                                                            \
    assert_contains(play(&schedule, &timeline, threads).text, sentence)

static void without_locks_a_race_leaves_a_hole(void **state)
{
    (void)state;
    Sample sample = sample_written(strip);
    for (JigsawMethod method = JIGSAW_INDEX; method <= JIGSAW_SCAN; method++) {
        JigsawSchedule schedule = manual_schedule(&sample, method, true);
        Timeline *timeline = NULL;
        ASSERT_PLAYS("03", "Thread 3 finds cell 0,0 empty, just as thread 0 did.");
        ASSERT_PLAYS("00", "Thread 0 places \"a\" in cell 0,0, which makes 1 of 3.");
        ASSERT_PLAYS("33", "That is a race condition: the count says 2, with only 1 cell filled.");
        ASSERT_PLAYS("11000", "Thread 0 places \"b\" in cell 1,0, which makes 3 of 3.");
        ASSERT_PLAYS("1", "Thread 1 stops");
        ASSERT_PLAYS("1", "Thread 1 has already stopped.");
        ASSERT_PLAYS("023", "the grid has 1 hole: threads 0 and 3 both filled cell 0,0");
        const JigsawRunState *run_state = jigsaw_run_state(timeline_run(timeline));
        assert_int_equal(run_state->race_count, 1);
        assert_int_equal(run_state->races[0].looked_step, 2);
        assert_int_equal(run_state->races[0].step, 6);
        assert_int_equal(jigsaw_next_hole(run_state, 0), 2);
        assert_int_equal(run_state->threads[3].activities.spans[0].activity, JIGSAW_WASTES);
        assert_seeking_equals_walking(jigsaw_strategies[method], &schedule, 100, run_fingerprint);
        timeline_destroy(timeline);
        jigsaw_schedule_free(&schedule);
    }
    sample_free(&sample);
}

static void assert_span(const JigsawRunState *run_state, uint32_t thread, uint32_t number,
                        JigsawSpan expected)
{
    const JigsawSpan span = run_state->threads[thread].activities.spans[number];
    assert_int_equal(span.first_step, expected.first_step);
    assert_int_equal(span.last_step, expected.last_step);
    assert_int_equal(span.activity, expected.activity);
}

static void with_locks_the_second_thread_blocks(void **state)
{
    (void)state;
    Sample sample = sample_written(strip);
    JigsawSchedule schedule = manual_schedule(&sample, JIGSAW_SCAN, false);
    Timeline *timeline = NULL;
    ASSERT_PLAYS("03", "Thread 3 must wait: thread 0 holds the lock of cell 0,0.");
    ASSERT_PLAYS("03", "Thread 3 cannot move until thread 0 unlocks cell 0,0.");
    const JigsawRunState *run_state = jigsaw_run_state(timeline_run(timeline));
    assert_int_equal(run_state->cells[0].holder, 0);
    assert_int_equal(jigsaw_awaited_thread(run_state, 3), 0);
    assert_int_equal(jigsaw_awaited_thread(run_state, 1), NONE);
    assert_false(jigsaw_can_move(run_state, 3));
    assert_string_equal(jigsaw_describe_thread(run_state, 0).text,
                        "holds cell 0,0 and scans the pile");
    assert_string_equal(jigsaw_describe_thread(run_state, 3).text,
                        "waits for thread 0 at cell 0,0");

    ASSERT_PLAYS(
        "0", "Thread 0 scans 2 pieces of the pile to find \"a\", which has west 7 and north 1.");
    ASSERT_PLAYS("0033", "Thread 3 skips cell 0,0, which thread 0 has filled.");
    ASSERT_PLAYS("0000033", "Thread 3 skips cell 1,0");
    run_state = jigsaw_run_state(timeline_run(timeline));
    assert_int_equal(run_state->waits, 1);
    assert_int_equal(run_state->threads[3].activities.count, 2);
    assert_span(run_state, 0, 0, (JigsawSpan){1, 7, JIGSAW_HOLDS});
    assert_span(run_state, 3, 0, (JigsawSpan){2, 8, JIGSAW_WAITS});
    assert_span(run_state, 3, 1, (JigsawSpan){8, 16, JIGSAW_SKIPS});
    ASSERT_PLAYS("111110123", "All threads have stopped, with 3 pieces in place.");
    assert_run_solved(jigsaw_run_state(timeline_run(timeline)));
    timeline_destroy(timeline);
    jigsaw_schedule_free(&schedule);
    sample_free(&sample);
}

static const char *line_after(const Timeline *timeline, uint32_t thread)
{
    const Run *run = timeline_run(timeline);
    return run->strategy->pseudocode[jigsaw_next_line(jigsaw_run_state(run), thread)];
}

static const char *event_of(const Timeline *timeline)
{
    return timeline_run(timeline)->strategy->event(timeline_run(timeline));
}

static void a_count_in_two_steps_loses_an_update(void **state)
{
    (void)state;
    Sample sample = sample_written(strip);
    JigsawSchedule schedule = schedule_under(&sample, JIGSAW_SPLIT_COUNT, 2);
    Timeline *timeline = NULL;
    ASSERT_PLAYS("0000", "Thread 0 places \"a\" in cell 0,0, and has yet to count it.");
    assert_string_equal(line_after(timeline, 0), "  n = placed");
    ASSERT_PLAYS("011111", "Thread 1 reads the count, which is 0.");
    assert_string_equal(line_after(timeline, 1), "  placed = n + 1");
    ASSERT_PLAYS("1", "Thread 1 writes 1 to the count.");
    assert_string_equal(line_after(timeline, 1), "  unlock(cell)");
    ASSERT_PLAYS("1111111", "Thread 1 writes 2 to the count.");
    ASSERT_PLAYS("0", "Thread 0 writes 1 to the count, which has grown since it read it.");
    assert_string_equal(event_of(timeline), "lost");
    ASSERT_PLAYS("10111", "Thread 1 stops, since it has visited every cell.");
    ASSERT_PLAYS("0000", "Thread 0 skips cell 2,0");
    assert_string_equal(line_after(timeline, 0), "for each cell, in turn:");
    ASSERT_PLAYS("0", "All 3 pieces are in place, but the count says 1: 2 lost updates.");
    timeline_destroy(timeline);
    jigsaw_schedule_free(&schedule);
    sample_free(&sample);
}

static void the_order_of_two_locks_decides_on_a_deadlock(void **state)
{
    (void)state;
    Sample sample = sample_written(strip);
    JigsawSchedule schedule = schedule_under(&sample, JIGSAW_NEIGHBOURS, 2);
    Timeline *timeline = NULL;
    ASSERT_PLAYS("000000", "Thread 0 unlocks cells 0,0 and 1,0.");
    ASSERT_PLAYS("01", "Thread 1 takes the lock of cell 2,0.");
    assert_string_equal(line_after(timeline, 0), "  lock(next), if any");
    ASSERT_PLAYS("0", "Thread 0 must wait: thread 1 holds the lock of cell 2,0.");
    assert_string_equal(event_of(timeline), "wait");
    ASSERT_PLAYS("1", "No thread can move. That is a deadlock: 0 waits for 1, and 1 for 0.");
    assert_string_equal(event_of(timeline), "deadlock");
    timeline_destroy(timeline);

    timeline = NULL;
    jigsaw_schedule_set_locking(&schedule, JIGSAW_ORDERED);
    ASSERT_PLAYS("00000001", "Thread 1 must wait: thread 0 holds the lock of cell 1,0.");
    assert_string_equal(line_after(timeline, 1), "  lock(min(cell, next))");
    ASSERT_PLAYS("0", "Thread 0 takes the lock of cell 2,0 too.");
    assert_string_equal(event_of(timeline), "lock");
    timeline_destroy(timeline);
    jigsaw_schedule_free(&schedule);
    sample_free(&sample);
}

/* Threads 0, 6, 1 and 7 go clockwise, each along one side. Thread 2 is not in their cycle. */
static void four_threads_can_wait_in_a_cycle(void **state)
{
    (void)state;
    Sample sample = sample_shuffled(2, 2, 1);
    JigsawSchedule schedule = schedule_under(&sample, JIGSAW_NEIGHBOURS, 8);
    Timeline *timeline = NULL;
    ASSERT_PLAYS("061720617", "deadlock: 7 waits for 0, 0 for 6, 6 for 1, and 1 for 7.");
    timeline_seek(timeline, AT_END, ENDLESS);
    const JigsawRunState *run_state = jigsaw_run_state(timeline_run(timeline));
    assert_int_equal(run_state->deadlocked, 4);
    assert_int_equal(run_state->mistake.step, 9);
    assert_int_equal(jigsaw_awaited_thread(run_state, 2), 6);
    assert_false(run_state->threads[2].is_deadlocked);
    timeline_destroy(timeline);
    jigsaw_schedule_free(&schedule);
    sample_free(&sample);
}

static void a_choice_after_stepping_back_replaces_the_rest(void **state)
{
    (void)state;
    Sample sample = sample_written(strip);
    JigsawSchedule schedule = manual_schedule(&sample, JIGSAW_INDEX, false);
    Timeline *timeline = NULL;
    ASSERT_PLAYS("030303", "Thread 3 is too late: thread 0 has filled cell 0,0");
    timeline_seek(timeline, AT_STEP(4), ENDLESS);
    ASSERT_PLAYS("30", "Thread 0 is too late: thread 3 has filled cell 0,0");
    assert_int_equal(schedule.choice_count, 6);
    assert_false(jigsaw_schedule_choose(&schedule, (JigsawChoice){6, 4}));
    timeline_destroy(timeline);
    jigsaw_schedule_free(&schedule);
    sample_free(&sample);
}

static void a_branched_timeline_equals_a_new_one(void **state)
{
    (void)state;
    Sample sample = sample_shuffled(12, 9, 1);
    JigsawSchedule schedule = manual_schedule(&sample, JIGSAW_SCAN, true);
    Timeline *timeline = timeline_create(jigsaw_schedule_start(&schedule), 1 << 20);
    Random random = {1};
    for (int round = 0; round < 30; round++) {
        REQUIRE(timeline);
        timeline_seek(timeline, AT_STEP(random_below(&random, 300)), ENDLESS);
        play(&schedule, &timeline, round % 2 ? "20" : "133");
        timeline_seek(timeline, AT_END, ENDLESS);
        Run *fresh = strategy_solve(jigsaw_strategies[JIGSAW_SCAN], &schedule);
        REQUIRE(fresh);
        assert_int_equal(timeline_furthest(timeline).step, fresh->position.step);
        assert_int_equal(run_fingerprint(timeline_run(timeline)), run_fingerprint(fresh));
        run_destroy(fresh);
    }
    timeline_destroy(timeline);
    jigsaw_schedule_free(&schedule);
    sample_free(&sample);
}

static void a_full_activity_log_keeps_the_outline_of_the_whole_run(void **state)
{
    (void)state;
    JigsawSpan spans[JIGSAW_MIN_SPANS];
    JigsawActivityLog log = {.spans = spans, .capacity = COUNT_OF(spans)};
    for (uint64_t step = 0; step < 100000; step += 10) {
        const bool late = step >= 50000;
        jigsaw_activity_open(&log, late ? JIGSAW_WAITS : JIGSAW_HOLDS, step);
        jigsaw_activity_open(&log, late ? JIGSAW_HOLDS : JIGSAW_WAITS, step + 8);
        REQUIRE(log.count <= log.capacity);
    }
    assert_int_equal(spans[0].first_step, 0);
    assert_int_equal(jigsaw_activity_last(&log)->first_step, 99998);
    for (uint32_t i = 0; i < log.count && spans[i].first_step < 90000; i++) {
        assert_true(spans[i].last_step > 50000 || spans[i].activity == JIGSAW_HOLDS);
        assert_true(spans[i].first_step < 50000 || spans[i].last_step - spans[i].first_step < 10 ||
                    spans[i].activity == JIGSAW_WAITS);
    }
}

static void only_races_leave_holes_and_each_leaves_one(void **state)
{
    (void)state;
    uint32_t races = 0;
    for (uint32_t seed = 0; seed < 400; seed++) {
        Sample sample = sample_shuffled(1 + seed % 7, 1 + seed % 5, seed);
        const JigsawSetup setup = {JIGSAW_SIMULATED, seed % 2, THREADS(1 + seed % 11), seed};
        JigsawSchedule schedule = schedule_of(&sample, setup);
        jigsaw_schedule_set_locking(&schedule, seed % 4 < 2 ? JIGSAW_LOCKS : JIGSAW_NO_LOCKS);
        Run *run = walk_and_check(&schedule);
        const JigsawRunState *run_state = jigsaw_run_state(run);
        uint32_t holes = 0;
        for (uint32_t cell = 0; (cell = jigsaw_next_hole(run_state, cell)) != NONE; cell++)
            holes++;
        assert_int_equal(holes, run_state->race_count);
        if (schedule.guard != JIGSAW_UNGUARDED || holes == 0)
            assert_run_solved(run_state);
        races += run_state->race_count;
        run_destroy(run);
        jigsaw_schedule_free(&schedule);
        sample_free(&sample);
    }
    assert_true(races > 100);
}

/* The seed's thread, or else the next that can move. Counts the threads that it passes. */
static uint32_t plain_pick(const JigsawRunState *run_state, Random *random, uint32_t *passed)
{
    const uint32_t first = random_below(random, run_state->thread_count);
    for (*passed = 0; *passed < run_state->thread_count; ++*passed)
        if (jigsaw_can_move(run_state, (first + *passed) % run_state->thread_count))
            return (first + *passed) % run_state->thread_count;
    return NONE;
}

static bool is_in_a_cycle(const JigsawRunState *run_state, uint32_t thread)
{
    uint32_t other = jigsaw_awaited_thread(run_state, thread);
    for (uint32_t i = 0; other != NONE && other != thread && i < run_state->thread_count; i++)
        other = jigsaw_awaited_thread(run_state, other);
    return other == thread;
}

/* The corners of the last two grids differ in only one digit of movable.c: the second, or third. */
static void the_scheduler_equals_a_plain_one(void **state)
{
    (void)state;
    static const uint32_t sizes[][2] = {{2, 2}, {5, 4}, {13, 11}, {129, 2}, {128, 129}};
    static const uint32_t threads[] = {3, 9, 64, 65, 200, 1024};
    uint32_t long_searches = 0;
    uint32_t deadlocks = 0;
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        Sample sample = sample_shuffled(sizes[size][0], sizes[size][1], size);
        for (uint32_t i = 0; i < COUNT_OF(threads) * JIGSAW_LOCKINGS; i++) {
            const JigsawSetup setup = {JIGSAW_SIMULATED, JIGSAW_SCAN,
                                       THREADS(threads[i / JIGSAW_LOCKINGS]), i};
            JigsawSchedule schedule = schedule_of(&sample, setup);
            jigsaw_schedule_set_locking(&schedule, i % JIGSAW_LOCKINGS);
            Run *run = jigsaw_schedule_start(&schedule);
            REQUIRE(run);
            const JigsawRunState *run_state = jigsaw_run_state(run);
            Random random = {setup.seed};
            for (uint64_t step = 1; step <= 2500; step++) {
                uint32_t passed = 0;
                const uint32_t thread = plain_pick(run_state, &random, &passed);
                REQUIRE((thread == NONE) == (run->progress == PROGRESS_FINISHED));
                if (thread == NONE)
                    break;
                run->strategy->advance(run, AT_STEP(step));
                const bool closes_cycle = run_state->event.kind == JIGSAW_DEADLOCKED;
                REQUIRE(run_state->event.thread == thread);
                REQUIRE(closes_cycle == is_in_a_cycle(run_state, thread));
                long_searches += passed > 128;
                deadlocks += closes_cycle;
            }
            run_destroy(run);
            jigsaw_schedule_free(&schedule);
        }
        sample_free(&sample);
    }
    assert_true(long_searches > 1000 && deadlocks > 10);
}

static void seeking_equals_walking(void **state)
{
    (void)state;
    Sample sample = sample_shuffled(12, 9, 1);
    for (uint32_t i = 0; i < 10; i++) {
        const JigsawSetup setup = {JIGSAW_SIMULATED, i % 2, THREADS(i < 5 ? 5 : 40), i};
        JigsawSchedule schedule = schedule_of(&sample, setup);
        jigsaw_schedule_set_locking(&schedule, i % JIGSAW_LOCKINGS);
        assert_seeking_equals_walking(jigsaw_strategies[i % 2], &schedule, 1000, run_fingerprint);
        jigsaw_schedule_free(&schedule);
    }
    sample_free(&sample);
}

static void the_pseudocode_fits_its_panel(void **state)
{
    (void)state;
    for (const Strategy *const *strategy = jigsaw_puzzle.strategies; *strategy; strategy++)
        for (const char *const *line = (*strategy)->pseudocode; *line; line++)
            assert_in_range(strlen(*line), 1, 25);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_locks_a_race_leaves_a_hole),
        cmocka_unit_test(with_locks_the_second_thread_blocks),
        cmocka_unit_test(a_count_in_two_steps_loses_an_update),
        cmocka_unit_test(the_order_of_two_locks_decides_on_a_deadlock),
        cmocka_unit_test(four_threads_can_wait_in_a_cycle),
        cmocka_unit_test(a_choice_after_stepping_back_replaces_the_rest),
        cmocka_unit_test(a_branched_timeline_equals_a_new_one),
        cmocka_unit_test(a_full_activity_log_keeps_the_outline_of_the_whole_run),
        cmocka_unit_test(only_races_leave_holes_and_each_leaves_one),
        cmocka_unit_test(the_scheduler_equals_a_plain_one),
        cmocka_unit_test(seeking_equals_walking),
        cmocka_unit_test(the_pseudocode_fits_its_panel),
    };
    return cmocka_run_group_tests_name("jigsaw simulation", tests, NULL, NULL);
}
