/* Decides how a failed run is run again, and puts what that shows into words. */
#include "runner/stack/rerun.h"

#include "runner/stderr_report.h"

#include <signal.h>
#include <stdlib.h>

enum {
    BUSY_SAMPLES = 20,
    IDLE_SAMPLES = 3,
    SMALL_INPUT_BYTES = 4096,
    SECONDS_FOR_SMALL_INPUT = 2,
    SECONDS_FOR_A_GRADE = 20,
    SECONDS_FOR_A_TIMING = 5,
    TRIES_FOR_A_RACE = 6,
    STDIO_BLOCK_BYTES = 1024, /* the size of a full buffer is a multiple of this */
};

#define SHORTEST_WATCH 0.5
#define SANITIZER "-g -fsanitize=address,undefined"

/* Where Linux cannot be asked, the CPU time still shows a busy program. */
Hang case_run_hang(const CaseRun *run)
{
    const ProcessResult *result = &run->output.result;
    if (run->outcome != OUTCOME_TIMEOUT)
        return HANG_UNKNOWN;
    const bool worked = result->cpu_seconds > result->charged_seconds / 2;
    return result->hang == HANG_UNKNOWN && worked ? HANG_BUSY : result->hang;
}

static bool is_busy(const CaseRun *run)
{
    return run->outcome == OUTCOME_ENDLESS || case_run_hang(run) == HANG_BUSY;
}

/* The program's runtime has ended it with no signal, so gdb would not stop there. */
static bool is_exception(const CaseRun *run)
{
    return run->outcome == OUTCOME_CRASH && run->verdict.variant == 0;
}

static double seconds_to_watch(const JudgeSetup *setup, const CaseRun *run)
{
    const double timeout = setup_timeout(setup, run->item);
    if (run->outcome != OUTCOME_TIMEOUT)
        return run->outcome == OUTCOME_ENDLESS ? SHORTEST_WATCH : 0;
    /* A program that waits has stopped once it has used its CPU time. */
    const ProcessResult *result = &run->output.result;
    const double worked = result->ended_early ? result->charged_seconds : result->cpu_seconds;
    if (!is_busy(run))
        return SHORTEST_WATCH + MIN(2 * worked, timeout);
    return run->input.length > SMALL_INPUT_BYTES ? timeout : MIN(timeout, SECONDS_FOR_SMALL_INPUT);
}

/* SIGINT is how gdb is made to take a sample. */
static bool has_other_signal(const Rerun *rerun)
{
    const uint32_t expected = rerun->seconds > 0 ? SIGINT : rerun->run->verdict.variant;
    return rerun->signal != 0 && rerun->signal != expected;
}

/* An input that was shrunk to the edge of the time limit may end in time in another run. */
static bool is_slow(const Rerun *rerun)
{
    return rerun->ended_late && case_run_hang(rerun->run) == HANG_BUSY;
}

/* A plain run follows if gdb was of no use, since a language may print its own stack. */
static bool run_again(Rerun *rerun, bool with_gdb, Diagnostic *error)
{
    uint32_t tries = rerun->threads.is_on ? TRIES_FOR_A_RACE : 1;
    for (with_gdb &= setup_has_executable(rerun->setup); with_gdb; rerun->threads.seed++) {
        if (!rerun_under_gdb(rerun, error))
            return false;
        with_gdb = ((rerun->ended && !is_slow(rerun)) || has_other_signal(rerun)) && --tries > 0;
    }
    const bool is_done = rerun->gdb == GDB_RAN && (rerun->traces.count > 0 || rerun->is_stripped ||
                                                   rerun->ended || rerun->seconds == 0);
    return is_done || rerun_plainly(rerun, error);
}

/* Keeps the longer output, without a last line that a full buffer has cut in two. */
static void keep_output(CaseRun *run, Rerun *rerun)
{
    Buffer *out = &run->output.out;
    Buffer *again = &rerun->output.out;
    if (rerun->ended)
        again->length = rerun->ended_late ? rerun->early_bytes : 0;
    if (text_starts_with(buffer_text(again), buffer_text(out))) {
        const Buffer first = *out;
        *out = *again;
        *again = first;
    }
    size_t end = out->length;
    while (out->length % STDIO_BLOCK_BYTES == 0 && end > 0 && out->data[end - 1] != '\n')
        end--;
    out->length = end > 0 ? end : out->length;
}

static OutputProgress progress_of(const JudgeSetup *setup, const CaseRun *run, Text output)
{
    const Judge *judge = setup->puzzle->judge;
    return judge->find_progress ? judge->find_progress(buffer_text(&run->input), output)
                                : (OutputProgress){0};
}

/* Whether a busy program went on answering after the first two thirds of its second run. */
static bool makes_progress(const Rerun *rerun)
{
    const Text again = buffer_text(&rerun->output.out);
    const Text first = buffer_text(&rerun->run->output.out);
    const OutputProgress early =
        progress_of(rerun->setup, rerun->run, text_before(again, rerun->early_bytes));
    const OutputProgress last =
        progress_of(rerun->setup, rerun->run, again.length > first.length ? again : first);
    return rerun->ended_late || (!rerun->ended && last.answered > early.answered);
}

/* A program that makes progress in a short watch may still be stuck later, so it gets a whole one.
 */
static bool watch(Rerun *rerun, bool with_gdb, Diagnostic *error)
{
    const double timeout = setup_timeout(rerun->setup, rerun->run->item);
    if (!run_again(rerun, with_gdb, error))
        return false;
    if (case_run_hang(rerun->run) != HANG_BUSY || rerun->seconds >= timeout ||
        !makes_progress(rerun))
        return true;
    rerun->seconds = timeout;
    return run_again(rerun, with_gdb, error);
}

/* With no output at all, the program may have a buffer of its own, so nothing is known. */
static void describe_progress(const JudgeSetup *setup, CaseRun *run)
{
    const OutputProgress progress = progress_of(setup, run, buffer_text(&run->output.out));
    const char *noun = setup->puzzle->judge->part_kinds[0].noun;
    Stack *stack = run->stack;
    if (progress.answered == 0 || run->outcome == OUTCOME_ENDLESS ||
        (run->outcome == OUTCOME_MEMORY && progress.answered == progress.total))
        return;
    stack->progress =
        phrase("It had answered %s%s of %s.", stack->too_slow ? "at least " : "",
               phrase_number(progress.answered).text, phrase_count(progress.total, noun).text);
    if (stack->too_slow || progress.answered == progress.total)
        return;
    phrase_add(&stack->progress, " Its output stops before %s %u, \"%s\".", noun,
               progress.answered + 1, progress.next.text);
    run->verdict.at = progress.answered;
    if (run->outcome == OUTCOME_CRASH)
        run->verdict.where = phrase("%s %u", noun, progress.answered + 1);
}

static const char *summarise(const CaseRun *run, Fault fault)
{
    static const char *const hangs[] = {
        [HANG_UNKNOWN] = "",
        [HANG_BUSY] = "It is busy, not waiting: it is in an endless loop, or it is too slow.",
        [HANG_DEADLOCK] = "Every thread waits for a lock or for another thread: it is a deadlock.",
        [HANG_READING] = "It waits for input that does not come.",
        [HANG_ASLEEP] = "It is asleep, not busy: it waits for some time to pass, or for a signal.",
    };
    static const char *const faults[] = {
        [FAULT_OTHER] = "",
        [FAULT_NULL_POINTER] =
            "It used an address near 0: a pointer is NULL, or was read past an array's end.",
        [FAULT_STACK_OVERFLOW] =
            "Its stack overflowed, from a deep recursion or a huge local array.",
    };
    if (run->stack->too_slow)
        return "It still makes progress, so it is not stuck, but too slow.";
    return run->outcome == OUTCOME_TIMEOUT ? hangs[case_run_hang(run)] : faults[fault];
}

/* `is_printed`: the program's own runtime has given the stack. */
static const char *advise(const Rerun *rerun, const Stack *stack, bool is_printed)
{
    const bool crashed = rerun->run->outcome == OUTCOME_CRASH;
    if (is_printed)
        return "";
    if (case_run_may_race(rerun->run))
        return RACE_ADVICE;
    if (rerun->gdb == GDB_NOT_TRIED)
        return "To see where, give the path of the compiled program itself, and not a script or "
               "a command that starts it.";
    if (crashed && (rerun->ended || rerun->output.result.exit_kind == EXIT_KIND_TIMEOUT))
        return "It did not crash when it was run again. To see why it can, build with " SANITIZER
               ".";
    if (crashed && rerun->gdb != GDB_RAN)
        return rerun->gdb == GDB_MISSING
                   ? "To see where, install gdb, or build with " SANITIZER "."
                   : "gdb cannot trace programs here. To see where, build with " SANITIZER ".";
    if (rerun->gdb != GDB_RAN)
        return rerun->gdb == GDB_MISSING ? "To see where, install gdb."
                                         : "gdb cannot trace programs here, so there is no stack.";
    if (stack->thread_count == 0 && rerun->is_stripped)
        return "The program is stripped. To see where, build with -g and without -s.";
    if (crashed)
        return stack->thread_count > 0 && !stack_top(stack)
                   ? "To see the lines, build with -g. With " SANITIZER ", you also see the first "
                     "bad use of memory."
                   : "The cause may lie earlier. To see the first bad use of memory, build "
                     "with " SANITIZER ".";
    if (stack->thread_count == 0)
        return rerun->ended ? "It ended when it was run again, so there is no stack."
                            : "gdb found none of the program's own functions.";
    return stack_top(stack) ? "" : "To see the lines, build with -g.";
}

typedef struct Timing {
    const JudgeSetup *setup;
    const CaseRun *run;
} Timing;

static bool time_input(const void *context, Text input, double *cpu_seconds)
{
    const Timing *timing = context;
    ProcessOutput output = {0};
    const Launch launch = {.input = input, .timeout = SECONDS_FOR_A_TIMING};
    const bool ended =
        case_run_launch(timing->setup, timing->run, launch, &output, IGNORED_ERROR) &&
        output.result.exit_kind == EXIT_KIND_NORMAL;
    *cpu_seconds = output.result.cpu_seconds;
    process_output_free(&output);
    return ended;
}

static void ask_timings(const JudgeSetup *setup, CaseRun *run)
{
    const Judge *judge = setup->puzzle->judge;
    if (judge->ask_timings)
        judge->ask_timings((Stopwatch){time_input, &(Timing){setup, run}}, &run->stack->timings);
}

static bool start_stack(CaseRun *run, Diagnostic *error)
{
    free(run->stack);
    run->stack = calloc(1, sizeof *run->stack);
    return run->stack || FAIL_NO_MEMORY(error);
}

/* With no stack, the threads of the first run still give the line at which one waits. */
static void show_waiting_thread(Stack *stack, const JudgeSetup *setup, const CaseRun *run)
{
    const ThreadFinding finding = case_run_thread_finding(run);
    Trace trace = {.calls = {{TEXT(""), .times = 1}}, .count = 1};
    if (run->outcome == OUTCOME_TIMEOUT && finding.kind != THREAD_FINDING_NONE &&
        stderr_read_place(thread_state_thread(run->threads.history.end, finding.thread).place.text,
                          &trace.calls[0].path, &trace.calls[0].line))
        stack_show_threads(stack, setup, &(Traces){&trace, .count = 1});
}

/* The samples of a program that has crashed say nothing about a hang. */
static void describe_other_end(CaseRun *run, const Rerun *rerun)
{
    Stack *stack = run->stack;
    stack->summary = phrase("When it was run again under gdb, it ended differently: %s.",
                            strsignal((int)rerun->signal));
    stack->advice = case_run_may_race(run)
                        ? phrase(RACE_ADVICE)
                        : phrase("To see the first bad use of memory, build with " SANITIZER ".");
    if (run->outcome != OUTCOME_CRASH)
        return;
    stack_show_threads(stack, rerun->setup, &rerun->traces);
    if (stack->thread_count > 0)
        phrase_add(&stack->summary, " The stack is from that run.");
}

/* `printed` is from the first run. Rust prints more of its stack in the second. */
static void describe(CaseRun *run, Rerun *rerun, const Traces *printed)
{
    const JudgeSetup *setup = rerun->setup;
    Stack *stack = run->stack;
    const bool keeps_first =
        printed->count > 0 &&
        (rerun->traces.count == 0 || rerun->traces.list[0].count <= printed->list[0].count);
    stack->too_slow =
        case_run_hang(run) == HANG_BUSY && (run->threads.passes_slowly || makes_progress(rerun));
    if (keeps_first)
        stack_show_threads(stack, setup, printed);
    else if (!rerun->ended || stack->too_slow)
        (is_busy(run) ? stack_show_samples : stack_show_threads)(stack, setup, &rerun->traces);
    if (stack->thread_count == 0)
        show_waiting_thread(stack, setup, run);
    const bool is_printed = printed->count > 0 || run->outcome == OUTCOME_MEMORY ||
                            is_exception(run) || (rerun->gdb != GDB_RAN && stack->thread_count > 0);
    stack->summary =
        run->outcome == OUTCOME_MEMORY
            ? stderr_describe_address(text_from(buffer_text(&run->output.err), run->report_offset))
            : phrase("%s", summarise(run, rerun->fault));
    stack->advice = phrase("%s", advise(rerun, stack, is_printed));
    keep_output(run, rerun);
    describe_progress(setup, run);
}

bool case_run_find_stack(const JudgeSetup *setup, CaseRun *run, Diagnostic *error)
{
    if (run->outcome < OUTCOME_CRASH || run->outcome > OUTCOME_MEMORY)
        return true;
    if (!start_stack(run, error))
        return false;
    Traces printed = {0};
    if (run->outcome == OUTCOME_CRASH || run->outcome == OUTCOME_MEMORY)
        traces_read_printed(&printed, buffer_text(&run->output.err));
    Rerun rerun = {setup,
                   run,
                   seconds_to_watch(setup, run),
                   is_busy(run) ? BUSY_SAMPLES : IDLE_SAMPLES,
                   .drops_output = run->outcome == OUTCOME_ENDLESS,
                   .threads = case_run_same_sleeps(run)};
    const ProcessResult *result = &run->output.result;
    const bool has_all = run->outcome == OUTCOME_MEMORY &&
                         (process_succeeded(result) || result->exit_kind > EXIT_KIND_SIGNAL);
    const bool with_gdb =
        printed.count == 0 && run->outcome != OUTCOME_MEMORY && !is_exception(run);
    const bool ran = has_all || watch(&rerun, with_gdb, error);
    if (ran && has_other_signal(&rerun))
        describe_other_end(run, &rerun);
    else if (ran)
        describe(run, &rerun, &printed);
    if (run->stack->too_slow)
        ask_timings(setup, run);
    rerun_free(&rerun);
    free(printed.list);
    return ran;
}

void case_run_compare_waits(CaseRun *run)
{
    Stack *stack = run->stack;
    const ThreadFinding finding = case_run_thread_finding(run);
    if (!stack_top(stack) || case_run_hang(run) != HANG_DEADLOCK ||
        finding.kind == THREAD_FINDING_NONE)
        return;
    const ThreadState *end = run->threads.history.end;
    uint32_t waiting = 0;
    for (uint32_t i = 0; i < end->counts.threads; i++)
        waiting += thread_is_waiting(end->threads[i].status);
    Text path;
    uint32_t line = 0;
    bool has_line =
        !stderr_read_place(thread_state_thread(end, finding.thread).place.text, &path, &line);
    uint32_t shown = 0;
    for (uint32_t i = 0; i < stack->thread_count; i++) {
        shown += stack->threads[i].count;
        has_line |= stack->threads[i].frames[0].line == line;
    }
    /* A stack with no function is from show_waiting_thread, which shows only one. */
    const bool shows_all = stack_top(stack)->function.text[0];
    if (stack->thread_count < STACK_MAX_THREADS && (!has_line || (shows_all && shown != waiting)))
        phrase_add(&stack->summary, " The stacks are from another run, which had other waits.");
}

bool case_run_find_slowness(const JudgeSetup *setup, CaseRun *run, double seconds,
                            Diagnostic *error)
{
    Rerun rerun = {setup, run, MIN(seconds, SECONDS_FOR_A_GRADE), BUSY_SAMPLES,
                   .drops_output = true};
    const bool ran =
        start_stack(run, error) && (!setup_has_executable(setup) || rerun_under_gdb(&rerun, error));
    if (ran) {
        stack_show_samples(run->stack, setup, &rerun.traces);
        run->stack->advice = phrase("%s", advise(&rerun, run->stack, false));
        ask_timings(setup, run);
    }
    rerun_free(&rerun);
    return ran;
}
