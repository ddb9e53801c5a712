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

/* The library makes each lock a few times slower, which must not cause a timeout. */
static bool may_be_slowed(const ProcessOutput *output)
{
    return output->result.exit_kind == EXIT_KIND_TIMEOUT && output->result.hang != HANG_DEADLOCK &&
           output->threads.is_cut;
}

bool case_run_try(const JudgeSetup *setup, CaseRun *run, Launch once, CaseRun *trial,
                  Diagnostic *error)
{
    if (!run->has_demand)
        run->demand = setup->puzzle->judge->find_demand(buffer_text(&run->input), setup->rules);
    run->has_demand = true;
    const bool is_usual = once.timeout == 0;
    if (is_usual)
        once.timeout = setup_seconds(setup, run->item, run->input.length, run->demand.seconds);
    *trial =
        (CaseRun){run->item, .has_demand = true, .demand = run->demand, .waited = once.timeout};
    const bool is_measured = run->item->for_grade && once.threads.seed == 0 && !once.keeps_log;
    once.threads.is_on =
        setup->puzzle->judge->has_threads && !is_measured && !run->threads.refuses_library;
    once.threads.ends_deadlock = true;
    if (once.threads.is_on && once.threads.seed != 0 && is_usual)
        once.timeout += MAX_SLEEP_MICROSECONDS * 1e-6;
    if (!case_run_launch(setup, run, once, &trial->output, error))
        return false;
    if (trial->output.threads.is_refused || (!once.keeps_log && may_be_slowed(&trial->output))) {
        run->threads.refuses_library = true;
        once.threads.is_on = false;
        if (!case_run_launch(setup, run, once, &trial->output, error))
            return false;
    }
    if (once.threads.marks_stderr) {
        trial->log = trial->output.err;
        trial->output.err = (Buffer){0};
        thread_stderr_remove_marks(buffer_text(&trial->log), &trial->output.err);
    }
    trial->input = run->input;
    case_run_check(setup, trial);
    const bool ran = case_run_allow_long_answer(setup, trial, once, error);
    trial->input = (Buffer){0};
    trial->threads.seed = trial->output.threads.has_threads ? once.threads.seed : 0;
    thread_history_read(&trial->threads.history, &trial->output.threads);
    return ran;
}

static void copy_result(CaseRun *to, const CaseRun *from)
{
    to->output = from->output;
    to->report_offset = from->report_offset;
    to->outcome = from->outcome;
    to->verdict = from->verdict;
    to->beyond = from->beyond;
    to->waited = from->waited;
    to->undecided = from->undecided;
    to->note = from->note;
    to->threads.history = from->threads.history;
    to->threads.seed = from->threads.seed;
}

void case_run_take(CaseRun *run, CaseRun *trial)
{
    const CaseRun before = *run;
    copy_result(run, trial);
    copy_result(trial, &before);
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
