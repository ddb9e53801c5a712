/* Gets a program's log, by running it again. */
#include "runner/case_run.h"

#include "core/engine/log.h"
#include "runner/stack/stack.h"

/* For a program that did not end: what it prints in this time is enough to show why. */
enum { SECONDS_AFTER_TIMEOUT = 1 };

/* A program with threads gets so many runs to end as it did before, if there is time for them. */
enum { MAX_RUNS = 30, MAX_SECONDS = 5 };

typedef struct Logging {
    const JudgeSetup *setup;
    const CaseRun *run;
    Diagnostic *error;
} Logging;

static Launch log_launch(const JudgeSetup *setup, const CaseRun *run)
{
    const bool timed_out = run->outcome == OUTCOME_TIMEOUT && !run->output.result.ended_early;
    return (Launch){.timeout =
                        timed_out ? MIN(SECONDS_AFTER_TIMEOUT, setup_timeout(setup, run->item)) : 0,
                    .variables = TEXT("VIVARIUM_LOG=1\0"),
                    .keeps_log = true};
}

/* The last line of a program that was stopped may be cut, and then says something else. */
static Text whole_lines(const ProcessOutput *output)
{
    Text lines = buffer_text(&output->err);
    while (output->result.exit_kind != EXIT_KIND_NORMAL && lines.length > 0 &&
           lines.data[lines.length - 1] != '\n')
        lines.length--;
    return lines;
}

static bool ask(const void *context, Text input, Buffer *log)
{
    const Logging *logging = context;
    Launch launch = log_launch(logging->setup, logging->run);
    launch.input = input;
    ProcessOutput output = {0};
    const bool ran = case_run_launch(logging->setup, logging->run, launch, &output, logging->error);
    buffer_add(log, whole_lines(&output));
    process_output_free(&output);
    return ran;
}

static void write_log(const JudgeSetup *setup, CaseRun *run, Text errors, Buffer *log)
{
    ThreadHistory *history = &run->threads.history;
    thread_history_find_places(history, &setup->runner, run->output.threads.program.text);
    thread_history_write_log(history, errors, log);
}

static void swap_buffers(Buffer *a, Buffer *b)
{
    const Buffer first = *a;
    *a = *b;
    *b = first;
}

/*
 * The run keeps its own time, which logging would change, and the output that came with its stack.
 * It keeps its own stderr too, which has no prints for the log, if the two runs read the same.
 */
static void take_logged_run(const JudgeSetup *setup, CaseRun *run, CaseRun *trial)
{
    case_run_take(run, trial);
    run->output.result = trial->output.result;
    run->note = trial->note;
    case_run_explain_threads(setup, run);
    if (run->stack)
        swap_buffers(&run->output.out, &trial->output.out);
    if (strcmp(run->verdict.sentence.text, trial->verdict.sentence.text) == 0) {
        swap_buffers(&run->output.err, &trial->output.err);
        run->report_offset = trial->report_offset;
    }
}

static bool ends_alike(const CaseRun *run, const CaseRun *trial)
{
    const bool same = run->verdict.kind && trial->verdict.kind ? case_run_same_failure(run, trial)
                                                               : run->outcome == trial->outcome;
    const ThreadFindingKind finding = case_run_thread_finding(run).kind;
    return same &&
           (finding == THREAD_FINDING_NONE || finding == case_run_thread_finding(trial).kind);
}

/* A full log shows no end. A verdict of valgrind, or on the whole program, is not in one run. */
static bool any_end_fits(const JudgeSetup *setup, const CaseRun *run, const CaseRun *trial)
{
    return trial->log.length > LOG_MAX_BYTES ||
           (setup->memcheck && run->outcome == OUTCOME_MEMORY) ||
           (run->verdict.bad_input && run->verdict.refuses);
}

/* Without sleeps, one thread does all of a small puzzle, and the picture shows little. */
static bool find_log_of_threads(const JudgeSetup *setup, CaseRun *run, Diagnostic *error)
{
    double seconds = 0;
    const uint32_t own_seed = run->threads.seed;
    bool ran = true;
    bool found = false;
    for (uint32_t i = 0; ran && !found && i < MAX_RUNS && seconds < MAX_SECONDS; i++) {
        Launch launch = log_launch(setup, run);
        launch.threads.marks_stderr = true;
        launch.threads.seed = i % 2 == 0 ? MAX(own_seed, 1) : i % 4 == 1 ? own_seed : own_seed + i;
        CaseRun trial;
        ran = case_run_try(setup, run, launch, &trial, error);
        seconds += trial.output.result.charged_seconds;
        const bool any_end = any_end_fits(setup, run, &trial);
        found = ran && (any_end || ends_alike(run, &trial));
        if (found && trial.threads.history.count > 0)
            write_log(setup, &trial, buffer_text(&trial.log), &run->log);
        else if (found)
            buffer_add(&run->log, whole_lines(&trial.output));
        if (found && !any_end)
            take_logged_run(setup, run, &trial);
        case_run_free(&trial);
    }
    if (ran && !found) {
        buffer_add(&run->log, TEXT(LOG_LEFT_OUT_LINE "\n"));
        write_log(setup, run, TEXT(""), &run->log);
    }
    case_run_compare_waits(run);
    return ran;
}

bool case_run_find_log(const JudgeSetup *setup, CaseRun *run, Diagnostic *error)
{
    const LogRules *rules = setup->puzzle->log;
    const Logging logging = {setup, run, error};
    const Text input = buffer_text(&run->input);
    buffer_free(&run->log);
    *error = diagnostic_no_memory(NOWHERE);
    if (setup->puzzle->judge->has_threads)
        return find_log_of_threads(setup, run, error) && !run->log.failed;
    const bool asked =
        rules && rules->collect && !run->verdict.bad_input
            ? rules->collect(input, &run->verdict, (LogAsker){ask, &logging}, &run->log)
            : ask(&logging, input, &run->log);
    return asked && !run->log.failed;
}
