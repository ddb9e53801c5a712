#include "runner/case_run.h"

#include "core/base/source.h"
#include "core/engine/school_rule.h"
#include "runner/crash_report.h"
#include "runner/stderr_report.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>

enum {
    ENDLESS_BYTES_KEPT = 1 << 16,
    ENDLESS_REPEATS = 20,
    ENDLESS_EMPTY_LINES = 1000,
    SHELL_SIGNAL_BASE = 128,
};

const char *outcome_word(Outcome outcome)
{
    static const char *const words[OUTCOME_COUNT] = {
        "right", "longer", "wrong", "crash", "endless", "timeout", "memory", "skipped", "not_run"};
    return words[outcome];
}

const char *case_run_word(const CaseRun *run)
{
    return run->undecided ? UNDECIDED : outcome_word(run->outcome);
}

const char *case_run_argument(const JudgeSetup *setup, const CaseRun *run)
{
    const char *argument = run->item->test->argument;
    return argument ? argument : setup->puzzle->judge->argument;
}

bool case_run_launch(const JudgeSetup *setup, const CaseRun *run, Launch once,
                     ProcessOutput *output, Diagnostic *error)
{
    once.input = once.input.data ? once.input : buffer_text(&run->input);
    once.timeout = once.timeout > 0 ? once.timeout : setup_timeout(setup, run->item);
    return setup_launch(setup, once, case_run_argument(setup, run), output, error);
}

/* The signal that killed the program, or 0. A wrapper script reports one as 128 + its number. */
static int fatal_signal(const ProcessResult *result)
{
    const int passed_on = result->code - SHELL_SIGNAL_BASE;
    if (result->exit_kind == EXIT_KIND_SIGNAL)
        return result->code;
    const bool fault =
        passed_on == SIGSEGV || passed_on == SIGABRT || passed_on == SIGBUS || passed_on == SIGFPE;
    return fault ? passed_on : 0;
}

static void set_no_answer(CaseRun *run, Outcome outcome, Phrase cause)
{
    run->outcome = outcome;
    verdict_set_wrong(&run->verdict, NO_ANSWER, 0, "%s", cause.text);
}

void case_run_skip(CaseRun *run, const Diagnostic *cause)
{
    run->verdict = VERDICT_RIGHT;
    run->verdict.sentence = cause->message;
    run->outcome = OUTCOME_SKIPPED;
}

bool case_run_read_memory_report(CaseRun *run, Text errors)
{
    MemoryReport report;
    if (!stderr_find_memory_report(errors, &report))
        return false;
    run->outcome = OUTCOME_MEMORY;
    run->report_offset = report.offset;
    run->verdict = VERDICT_RIGHT;
    verdict_set_wrong(&run->verdict, report.kind, 0, "%s, says %s", report.what.text, report.tool);
    run->verdict.where = report.place;
    run->verdict.variant = (uint32_t)text_hash(text_of(report.place.text));
    if (!report.place.text[0])
        verdict_add_hint(
            &run->verdict,
            phrase("To see the place, build with -g, and give valgrind --leak-check=full."));
    return true;
}

/* The first and the last line of the part that is looked at may be cut. */
static Phrase describe_endless(Text output)
{
    Scanner scanner = {
        .rest = text_from(output, output.length - MIN(output.length, ENDLESS_BYTES_KEPT))};
    Text last = TEXT("");
    uint32_t times = 0;
    for (scanner_next(&scanner); scanner_next(&scanner) && scanner.rest.length > 0;
         last = scanner.line)
        times = text_equal(scanner.line, last) ? times + 1 : 1;
    if (times == 0)
        return phrase("which ends in a very long line");
    if (times < ENDLESS_REPEATS)
        return phrase("which had got to \"%s\"", phrase_name(last).text);
    return last.length == 0 ? phrase("whose last lines are all empty")
                            : phrase("whose last lines are all \"%s\"", phrase_name(last).text);
}

static Text without_empty_lines(Text output)
{
    while (output.length > 0 && strchr(" \r\n", output.data[output.length - 1]))
        output.length--;
    return output;
}

/* Such a program is stuck, whatever time it has left. What it printed before says where. */
static void set_empty_lines(const JudgeSetup *setup, CaseRun *run, Text before)
{
    const char *unit = setup->puzzle->judge->excess_unit;
    Answer answer = case_run_answer(setup, run);
    answer.text = before;
    Verdict earlier;
    set_no_answer(run, OUTCOME_ENDLESS, phrase("it prints empty lines without end"));
    if (unit)
        phrase_add(&run->verdict.sentence, ": its %s are empty, so nothing moves", unit);
    if (judge_check(setup->puzzle, &answer, &earlier, IGNORED_ERROR) &&
        earlier.grade == GRADE_WRONG)
        verdict_add_hint(&run->verdict, phrase("Before them: %s.", verdict_message(&earlier).text));
    run->output.out.length = MIN(before.length + ENDLESS_REPEATS, ENDLESS_BYTES_KEPT);
}

/* A program that waits for what cannot come would not end in any time. */
static void set_timeout(const JudgeSetup *setup, CaseRun *run)
{
    const Demand *demand = &run->demand;
    const Hang hang = run->output.result.hang;
    const bool has_limit = demand->seconds > 0 && isfinite(demand->seconds);
    set_no_answer(run, OUTCOME_TIMEOUT, phrase("still running after %g s", run->waited));
    run->verdict.source = has_limit ? demand->time_source : NULL;
    run->undecided = !isinf(demand->seconds) && hang != HANG_DEADLOCK && hang != HANG_READING &&
                     setup_leaves_undecided(setup, run->waited, demand->seconds);
    if (!run->undecided)
        return;
    if (setup_shortens_wait(setup, run->item, run->input.length) || setup->timeouts.has_waited_long)
        phrase_add(&run->verdict.sentence, "; after the earlier timeouts, it got no more");
    else
        phrase_add(&run->verdict.sentence,
                   ", but it may take %g s. To wait for that, add --grade or --timeout %g",
                   demand->seconds, demand->seconds);
}

/* False if the program ended by itself, so that there is an answer to check. */
static bool check_ending(const JudgeSetup *setup, CaseRun *run)
{
    const ProcessResult *result = &run->output.result;
    const bool is_stopped =
        result->exit_kind == EXIT_KIND_TIMEOUT || result->exit_kind == EXIT_KIND_ENDLESS;
    const Text printed = without_empty_lines(buffer_text(&run->output.out));
    CrashReport crash;
    if (result->ended_early) {
        set_no_answer(run, OUTCOME_TIMEOUT, phrase("a deadlock"));
        run->verdict.variant = HANG_DEADLOCK;
    } else if (is_stopped && printed.length + ENDLESS_EMPTY_LINES < run->output.out.length) {
        set_empty_lines(setup, run, printed);
    } else if (result->exit_kind == EXIT_KIND_TIMEOUT) {
        set_timeout(setup, run);
    } else if (result->exit_kind == EXIT_KIND_ENDLESS) {
        Buffer *out = &run->output.out;
        set_no_answer(run, OUTCOME_ENDLESS,
                      phrase("stopped after %zu MiB of output, %s", (out->length + (1 << 19)) >> 20,
                             describe_endless(buffer_text(out)).text));
        out->length = MIN(out->length, ENDLESS_BYTES_KEPT);
    } else if (crash_report_find(buffer_text(&run->output.err), fatal_signal(result), result->code,
                                 &crash)) {
        set_no_answer(run, OUTCOME_CRASH, crash.cause);
        run->verdict.variant = (uint32_t)crash.signal;
    } else {
        return false;
    }
    return true;
}

static void check_answer(const JudgeSetup *setup, const Answer *answer, CaseRun *run)
{
    Verdict *verdict = &run->verdict;
    Diagnostic cause;
    if (!judge_check(setup->puzzle, answer, verdict, &cause)) {
        case_run_skip(run, &cause);
        return;
    }
    slip_add(&verdict->slip, setup_way_slip(setup));
    if (!setup->slips_apart)
        verdict_count_slip(verdict);
    run->outcome = (Outcome)verdict->grade;
    const Diagnostic *note = &verdict->notes.kept[0];
    if (verdict->grade == GRADE_WRONG)
        return;
    if (answer->status != 0 && !verdict->bad_input)
        run->note = phrase("the answer is %s, but the exit code is %d",
                           verdict->grade == GRADE_RIGHT ? "right" : "legal", answer->status);
    else if (verdict->notes.count > 0)
        run->note = note->place.line > 0
                        ? phrase("line %u: %s", note->place.line, note->message.text)
                        : note->message;
}

static const char *find_excuse(Demand demand, const CaseRun *run)
{
    if (run->outcome == OUTCOME_TIMEOUT && isinf(demand.seconds) &&
        run->output.result.hang != HANG_DEADLOCK)
        return demand.time_source;
    if (run->outcome == OUTCOME_WRONG)
        return run->verdict.excuse;
    const bool passes = demand.kind == DEMAND_EITHER && run->outcome <= OUTCOME_LONGER;
    return passes || demand.kind == DEMAND_NOTHING ? demand.source : NULL;
}

Answer case_run_answer(const JudgeSetup *setup, const CaseRun *run)
{
    const ProcessOutput *output = &run->output;
    return (Answer){
        .input = buffer_text(&run->input),
        .text = buffer_text(&output->out),
        .rules = setup->rules,
        .from_program = true,
        .slip_apart = true,
        .status = output->result.code,
        .stderr_text = buffer_text(&output->err),
        .usual_output = text_of(setup->traits.usual_output),
    };
}

void case_run_check(const JudgeSetup *setup, CaseRun *run)
{
    const Answer answer = case_run_answer(setup, run);
    run->undecided = false;
    run->verdict = VERDICT_RIGHT;
    run->note = (Phrase){""};
    if (!case_run_read_memory_report(run, answer.stderr_text) && !check_ending(setup, run))
        check_answer(setup, &answer, run);
    run->beyond = find_excuse(run->demand, run);
}

void case_run_free(CaseRun *run)
{
    buffer_free(&run->input);
    process_output_free(&run->output);
    thread_history_free(&run->threads.history);
    buffer_free(&run->log);
    free(run->stack);
}

Phrase case_run_cause(const CaseRun *run)
{
    const Verdict *verdict = &run->verdict;
    if (run->outcome != OUTCOME_WRONG && run->outcome != OUTCOME_MEMORY)
        return verdict->sentence;
    return phrase("%s%s%s: %s", verdict->kind, verdict->where.text[0] ? " at " : "",
                  verdict->where.text, verdict->sentence.text);
}

bool case_run_same_failure(const CaseRun *a, const CaseRun *b)
{
    const Verdict *first = &a->verdict;
    const Verdict *second = &b->verdict;
    return a->outcome == b->outcome && first->bad_input == second->bad_input &&
           first->refuses == second->refuses && first->variant == second->variant &&
           strcmp(first->kind, second->kind) == 0;
}

typedef struct Questions {
    const JudgeSetup *setup;
    const Case *item;
} Questions;

static bool ask(const void *context, Text input, Buffer *output)
{
    const Questions *questions = context;
    CaseRun run = {.item = questions->item};
    Diagnostic error;
    buffer_add(&run.input, input);
    const bool answered =
        !run.input.failed &&
        case_run_launch(questions->setup, &run, (Launch){0}, &run.output, &error) &&
        run.output.result.exit_kind == EXIT_KIND_NORMAL;
    buffer_add(output, buffer_text(&run.output.out));
    case_run_free(&run);
    return answered && !output->failed;
}

Diagnosis *case_run_diagnose(const JudgeSetup *setup, const CaseRun *run)
{
    const Judge *judge = setup->puzzle->judge;
    const Answer answer = {buffer_text(&run->input), buffer_text(&run->output.out),
                           .rules = setup->rules};
    if (!judge->diagnose || run->outcome != OUTCOME_WRONG)
        return NULL;
    return judge->diagnose(&answer, &run->verdict, (Asker){ask, &(Questions){setup, run->item}});
}
