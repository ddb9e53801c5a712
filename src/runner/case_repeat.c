/*
 * Runs a case once, or for a program with threads, many times. The first run has no sleeps, and
 * gives the time that is reported. Each later one has sleeps at the locks, from a seed of its own.
 */
#include "runner/case_run.h"

enum { SMALL_INPUT_BYTES = 16384, COUNTING_SECONDS = 3 };

/* The count stops early if so many runs have all failed. */
enum { FAILS_IN_A_ROW = 8 };

/* How many runs with sleeps follow the first, if there is time for them. */
typedef struct Repeats {
    uint32_t runs;
    double seconds;
} Repeats;

/* A user's own input may be a saved failure, so it gets more runs than a generated one. */
static Repeats choose_repeats(const CaseRun *run)
{
    const TestCase *test = run->item->test;
    const bool is_small = run->input.length <= SMALL_INPUT_BYTES;
    if (!run->output.threads.has_threads || test->text)
        return (Repeats){0};
    if (test->seeds == 0)
        return (Repeats){is_small ? 30 : 5, 5};
    return (Repeats){is_small ? 6 : 0, 1};
}

ThreadWatch case_run_same_sleeps(const CaseRun *run)
{
    return (ThreadWatch){.is_on = run->threads.seed != 0, .seed = run->threads.seed};
}

ThreadFinding case_run_thread_finding(const CaseRun *run)
{
    const ThreadState *end = run->threads.history.end;
    return end ? thread_state_finding(end) : (ThreadFinding){.kind = THREAD_FINDING_NONE};
}

bool case_run_may_race(const CaseRun *run)
{
    const CaseThreads *threads = &run->threads;
    /* A run has sleeps only after one that was right. */
    const bool varies = threads->runs > 1 ? threads->fails < threads->runs : threads->seed != 0;
    return varies && run->output.threads.has_threads &&
           (run->outcome == OUTCOME_WRONG || run->outcome == OUTCOME_CRASH) &&
           case_run_thread_finding(run).kind == THREAD_FINDING_NONE;
}

void case_run_explain_threads(const JudgeSetup *setup, CaseRun *run)
{
    if (run->outcome != OUTCOME_TIMEOUT && case_run_thread_finding(run).kind == THREAD_FINDING_NONE)
        return;
    thread_history_find_places(&run->threads.history, &setup->runner,
                               run->output.threads.program.text);
    const ThreadFinding finding = case_run_thread_finding(run);
    if (finding.kind == THREAD_FINDING_NONE)
        return;
    if (run->outcome == OUTCOME_TIMEOUT)
        phrase_add(&run->verdict.sentence, ": %s", finding.sentence.text);
    else if (run->outcome != OUTCOME_RIGHT)
        verdict_add_hint(&run->verdict, phrase("In this run, %s.", finding.sentence.text));
    else if (!run->verdict.bad_input)
        run->note = finding.sentence;
}

/* A trial is taken if it fails, or if it is the first to leave a thread running. */
static bool repeat(const JudgeSetup *setup, CaseRun *run, uint32_t seed, double *seconds,
                   Diagnostic *error)
{
    CaseRun trial;
    const bool ran = case_run_try(setup, run, (Launch){.threads.seed = seed}, &trial, error);
    *seconds += trial.output.result.charged_seconds;
    if (ran && (seed == 0 || trial.outcome != OUTCOME_RIGHT)) {
        case_run_take(run, &trial);
    } else if (ran && case_run_thread_finding(run).kind == THREAD_FINDING_NONE &&
               case_run_thread_finding(&trial).kind != THREAD_FINDING_NONE) {
        case_run_take(run, &trial);
        run->output.result = trial.output.result;
    }
    case_run_free(&trial);
    return ran;
}

bool case_run(const JudgeSetup *setup, CaseRun *run, Diagnostic *error)
{
    const TestCase *test = run->item->test;
    if (test->damage != DAMAGE_NONE && text_equal(buffer_text(&run->input), text_of(test->text)))
        return case_run_damaged(setup, run, error);
    double seconds = 0;
    if (!repeat(setup, run, 0, &seconds, error))
        return false;
    const Repeats repeats = choose_repeats(run);
    uint32_t runs = 1;
    while (run->outcome == OUTCOME_RIGHT &&
           (runs < run->item->runs || (runs <= repeats.runs && seconds < repeats.seconds)))
        if (!repeat(setup, run, runs++, &seconds, error))
            return false;
    if (runs > 1 && run->outcome != OUTCOME_RIGHT)
        run->note =
            phrase("it was right in %s before this one", phrase_count(runs - 1, "run").text);
    case_run_explain_threads(setup, run);
    return case_run_check_memory(setup, run, error);
}

bool case_run_count_failures(const JudgeSetup *setup, CaseRun *run, uint32_t runs,
                             Diagnostic *error)
{
    double seconds = run->output.result.charged_seconds;
    const uint32_t wanted = run->outcome == OUTCOME_ENDLESS ? 1 : runs;
    CaseThreads *threads = &run->threads;
    bool ran = true;
    threads->needs_sleeps = threads->seed != 0;
    threads->passes_slowly = false;
    for (threads->fails = threads->runs = 1;
         ran && threads->runs < wanted && seconds < COUNTING_SECONDS; threads->runs++) {
        if (threads->runs == FAILS_IN_A_ROW && threads->fails == threads->runs)
            break;
        CaseRun trial;
        const uint32_t seed = threads->runs - 1;
        ran = case_run_try(setup, run, (Launch){.threads.seed = seed}, &trial, error);
        seconds += trial.output.result.charged_seconds;
        const bool fails = ran && case_run_has_failed(&trial);
        threads->fails += fails;
        threads->needs_sleeps &= !fails || seed != 0;
        threads->passes_slowly |=
            ran && !fails && trial.output.result.cpu_seconds > setup_timeout(setup, run->item) / 4;
        case_run_free(&trial);
    }
    if (threads->runs > 1)
        run->note = phrase("it failed in %u of %u runs", threads->fails, threads->runs);
    return ran;
}
