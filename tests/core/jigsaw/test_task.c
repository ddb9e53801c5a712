#include "plain_model.h"
#include "run_checks.h"

#include "core/jigsaw/task/rules.h"
#include "support/task_lines.h"

enum { GOALS = JIGSAW_DEADLOCK + 1 };

typedef enum StepVerdict {
    STEP_MADE,
    STEP_STOPPED,
    STEP_BLOCKED,
    STEP_SPOILS,
    VERDICTS
} StepVerdict;

static const char *const marks[VERDICTS] = {NULL, "It has stopped", "It must wait",
                                            "Not this step"};

static JigsawTask *open_generated(size_t goal, uint64_t seed, Buffer *text)
{
    return (JigsawTask *)open_task_by_seed(&jigsaw_task_rules, goal, seed, text);
}

static TaskReply step_thread(JigsawTask *task, uint32_t thread)
{
    return play_line(&task->base, phrase("thread %u", thread));
}

static StepVerdict plain_verdict(PlainSetup setup, PlainTable *table, Plain plain, int thread)
{
    if (!plain_step(setup, &plain, thread))
        return plain.threads[thread].line == STOPPED ? STEP_STOPPED : STEP_BLOCKED;
    return plain_distance(setup, table, &plain) == NONE ? STEP_SPOILS : STEP_MADE;
}

/* A right step cannot be taken back, so each thread is tried on a task of its own. */
static void assert_verdict(const JigsawTask *walked, Text input, uint32_t thread,
                           StepVerdict verdict)
{
    JigsawTask *copy = (JigsawTask *)open_task_on(&jigsaw_task_rules, walked->base.kind, input);
    Buffer lines = {0};
    jigsaw_schedule_write(&walked->schedule, &lines);
    REQUIRE(jigsaw_schedule_read(&copy->schedule, buffer_text(&lines)));
    buffer_free(&lines);
    copy->run->strategy->advance(copy->run, AT_STEP(walked->run->position.step));
    copy->solution = walked->solution;
    const TaskReply reply = step_thread(copy, thread);
    const bool made = verdict == STEP_MADE;
    assert_int_equal(reply.outcome, made ? TASK_RIGHT : TASK_WRONG);
    assert_true(made ? !copy->mark : copy->mark && strcmp(copy->mark, marks[verdict]) == 0);
    assert_int_equal(copy->run->position.step, walked->run->position.step + made);
    assert_int_equal(copy->schedule.choice_count, walked->schedule.choice_count + made);
    assert_true(made || run_fingerprint(copy->run) == run_fingerprint(walked->run));
    assert_true(verdict != STEP_SPOILS ||
                strstr(reply.sentence.text, jigsaw_fault_name((JigsawFault)walked->base.kind)));
    if (!copy->base.done) {
        const JigsawSearch search = jigsaw_search(&copy->schedule, copy->schedule.choice_count);
        assert_int_equal(copy->solution.length, search.length);
        assert_memory_equal(copy->solution.threads, search.threads, search.length);
    }
    close_task(&copy->base);
}

static void it_takes_exactly_the_steps_that_the_plain_model_allows(void **state)
{
    (void)state;
    static const JigsawLocking locking[GOALS] = {JIGSAW_NO_LOCKS, JIGSAW_SPLIT_COUNT,
                                                 JIGSAW_NEIGHBOURS};
    uint32_t verdicts[VERDICTS] = {0};
    for (uint32_t round = 0; round < 10 * GOALS; round++) {
        Buffer text = {0};
        Random random = {round};
        JigsawTask *task = open_generated(round % GOALS, round / GOALS, &text);
        const PlainSetup setup = {(int)task->jigsaw.columns, (int)task->jigsaw.rows,
                                  (int)task->schedule.setup.threads.count, locking[round % GOALS]};
        PlainTable *table = calloc(1, sizeof *table);
        REQUIRE(table);
        for (Plain plain = plain_start(setup); !plain_is_bad(setup, &plain);) {
            assert_false(task->base.done);
            for (int thread = 0; thread < setup.threads; thread++) {
                const StepVerdict verdict = plain_verdict(setup, table, plain, thread);
                assert_verdict(task, buffer_text(&text), (uint32_t)thread, verdict);
                verdicts[verdict]++;
            }
            uint32_t thread = 0;
            do
                thread = random_below(&random, (uint32_t)setup.threads);
            while (step_thread(task, thread).outcome != TASK_RIGHT);
            plain_step(setup, &plain, (int)thread);
        }
        assert_true(task->base.done);
        free(table);
        close_task(&task->base);
        buffer_free(&text);
    }
    for (StepVerdict verdict = STEP_MADE; verdict <= STEP_SPOILS; verdict++)
        assert_true(verdicts[verdict] > 5);
}

static void the_shortest_way_wins_every_instance_and_a_hint_changes_nothing(void **state)
{
    (void)state;
    for (uint32_t round = 0; round < 20 * GOALS; round++) {
        Buffer text = {0};
        JigsawTask *task = open_generated(round % GOALS, 1000 + round / GOALS, &text);
        const uint32_t length = task->solution.length;
        assert_in_range(length, 10, 29);
        for (uint32_t step = 0; step < length; step++) {
            assert_contains(task_play(&task->base, TEXT("hint")).sentence.text, "thread");
            assert_int_equal(task->schedule.choice_count, step);
            assert_int_equal(step_thread(task, task->solution.threads[0]).outcome, TASK_RIGHT);
        }
        assert_true(task->base.done);
        close_task(&task->base);
        buffer_free(&text);
    }
}

static void a_puzzle_that_does_not_suit_is_refused(void **state)
{
    (void)state;
    Buffer large = sample_text(7, 1, 1, true);
    Buffer column = sample_text(1, 4, 1, true);
    assert_input_is_refused(&jigsaw_task_rules, JIGSAW_HOLE, buffer_text(&large), "up to 6 pieces");
    assert_input_is_refused(&jigsaw_task_rules, JIGSAW_DEADLOCK, buffer_text(&column),
                            "no schedule of 2 threads");
    assert_input_is_refused(&jigsaw_task_rules, JIGSAW_HOLE,
                            TEXT("1 1\ntop 1\nbottom 2\nleft 3\nright 4\na 1 5 2 3\n"),
                            "no piece fits");
    assert_input_is_refused(
        &jigsaw_task_rules, JIGSAW_HOLE,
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
