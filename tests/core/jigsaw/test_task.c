#include "plain_model.h"
#include "run_checks.h"

#include "core/jigsaw/task/rules.h"

enum { GOALS = JIGSAW_DEADLOCK + 1 };

static void open_generated(JigsawTask *task, JigsawFault goal, uint64_t seed, Buffer *text)
{
    Diagnostic error;
    jigsaw_task_generate(goal, seed, text);
    REQUIRE(jigsaw_task_open(task, goal, buffer_text(text), &error));
}

static JigsawStepVerdict plain_verdict(PlainSetup setup, PlainTable *table, Plain plain, int thread)
{
    if (!plain_step(setup, &plain, thread))
        return plain.threads[thread].line == STOPPED ? JIGSAW_STEP_STOPPED : JIGSAW_STEP_BLOCKED;
    return plain_distance(setup, table, &plain) == NONE ? JIGSAW_STEP_SPOILS : JIGSAW_STEP_MADE;
}

/* A right step cannot be taken back, so each thread is tried on a task of its own. */
static JigsawStepVerdict try_step(const JigsawTask *walked, Text input, uint32_t thread)
{
    JigsawTask copy = {0};
    JigsawRemark remark;
    Diagnostic error;
    REQUIRE(jigsaw_task_open(&copy, walked->goal, input, &error));
    REQUIRE(jigsaw_schedule_copy_choices(&copy.schedule, &walked->schedule));
    copy.run->strategy->advance(copy.run, AT_STEP(walked->run->position.step));
    const JigsawStepVerdict verdict = jigsaw_task_step(&copy, thread, &remark);
    const bool made = verdict == JIGSAW_STEP_MADE;
    assert_int_equal(copy.run->position.step, walked->run->position.step + made);
    assert_int_equal(copy.schedule.choice_count, walked->schedule.choice_count + made);
    assert_true(made || run_fingerprint(copy.run) == run_fingerprint(walked->run));
    assert_true(verdict != JIGSAW_STEP_SPOILS ||
                strstr(remark.sentence.text, jigsaw_fault_name(walked->goal)));
    jigsaw_task_close(&copy);
    return verdict;
}

static void it_takes_exactly_the_steps_that_the_plain_model_allows(void **state)
{
    (void)state;
    static const JigsawLocking locking[GOALS] = {JIGSAW_NO_LOCKS, JIGSAW_SPLIT_COUNT,
                                                 JIGSAW_NEIGHBOURS};
    uint32_t verdicts[JIGSAW_STEP_NO_MEMORY + 1] = {0};
    for (uint32_t round = 0; round < 10 * GOALS; round++) {
        JigsawTask task = {0};
        Buffer text = {0};
        Random random = {round};
        open_generated(&task, round % GOALS, round / GOALS, &text);
        const PlainSetup setup = {(int)task.jigsaw.columns, (int)task.jigsaw.rows,
                                  (int)task.schedule.setup.threads.count, locking[round % GOALS]};
        PlainTable *table = calloc(1, sizeof *table);
        REQUIRE(table);
        for (Plain plain = plain_start(setup); !plain_is_bad(setup, &plain);) {
            assert_false(jigsaw_task_is_won(&task));
            for (int thread = 0; thread < setup.threads; thread++) {
                const JigsawStepVerdict verdict =
                    try_step(&task, buffer_text(&text), (uint32_t)thread);
                assert_int_equal(verdict, plain_verdict(setup, table, plain, thread));
                verdicts[verdict]++;
            }
            JigsawRemark remark;
            uint32_t thread = 0;
            do
                thread = random_below(&random, (uint32_t)setup.threads);
            while (jigsaw_task_step(&task, thread, &remark) != JIGSAW_STEP_MADE);
            plain_step(setup, &plain, (int)thread);
        }
        assert_true(jigsaw_task_is_won(&task));
        free(table);
        jigsaw_task_close(&task);
        buffer_free(&text);
    }
    for (JigsawStepVerdict verdict = JIGSAW_STEP_MADE; verdict <= JIGSAW_STEP_SPOILS; verdict++)
        assert_true(verdicts[verdict] > 5);
}

static void the_shortest_way_wins_every_instance_and_a_hint_changes_nothing(void **state)
{
    (void)state;
    for (uint32_t round = 0; round < 20 * GOALS; round++) {
        JigsawTask task = {0};
        Buffer text = {0};
        JigsawRemark remark;
        open_generated(&task, round % GOALS, 1000 + round / GOALS, &text);
        const uint32_t length = task.way.length;
        assert_in_range(length, 10, 29);
        for (uint32_t step = 0; step < length; step++) {
            assert_contains(jigsaw_task_hint(&task).sentence.text, "thread");
            assert_int_equal(task.schedule.choice_count, step);
            assert_int_equal(jigsaw_task_step(&task, task.way.threads[0], &remark),
                             JIGSAW_STEP_MADE);
        }
        assert_true(jigsaw_task_is_won(&task));
        jigsaw_task_close(&task);
        buffer_free(&text);
    }
}

static void assert_refused(JigsawFault goal, Text input, const char *reason)
{
    JigsawTask task = {0};
    Diagnostic error;
    assert_false(jigsaw_task_open(&task, goal, input, &error));
    assert_contains(error.message.text, reason);
    jigsaw_task_close(&task);
}

static void a_puzzle_that_does_not_suit_is_refused(void **state)
{
    (void)state;
    Buffer large = sample_text(7, 1, 1, true);
    Buffer column = sample_text(1, 4, 1, true);
    assert_refused(JIGSAW_HOLE, buffer_text(&large), "up to 6 pieces");
    assert_refused(JIGSAW_DEADLOCK, buffer_text(&column), "no schedule of 2 threads");
    assert_refused(JIGSAW_HOLE, TEXT("1 1\ntop 1\nbottom 2\nleft 3\nright 4\na 1 5 2 3\n"),
                   "no piece fits");
    assert_refused(JIGSAW_HOLE,
                   TEXT("2 1\ntop 1 1\nbottom 1 1\nleft 1\nright 1\na 1 1 1 1\nb 1 1 1 1\n"),
                   "share two tabs");
    buffer_free(&large);
    buffer_free(&column);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_exactly_the_steps_that_the_plain_model_allows),
        cmocka_unit_test(the_shortest_way_wins_every_instance_and_a_hint_changes_nothing),
        cmocka_unit_test(a_puzzle_that_does_not_suit_is_refused),
    };
    return cmocka_run_group_tests_name("jigsaw task", tests, NULL, NULL);
}
