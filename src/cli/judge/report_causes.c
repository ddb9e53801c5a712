/* Prints the things to fix, worst first, each in as much detail as there is room for. */
#include "cli/judge/report.h"

#include "core/base/source.h"

#include <ctype.h>

enum { MAX_CAUSES_SHOWN = 8, NAMES_SHOWN = 3, CALLS_SHOWN = 3, OUTPUT_LINES = 3 };

#define SAME_SYMPTOM "The same symptom, maybe from another bug:"

/* From least to most. */
typedef enum Detail {
    DETAIL_TITLE, /* with the first case */
    DETAIL_BRIEF, /* and its input, its verdict and its place */
    DETAIL_MORE,  /* and the hints and the stack */
    DETAIL_ALL,   /* and all of stderr, and the source lines */
} Detail;

typedef struct Printer {
    const Report *report;
    const Cause *cause;
    Detail detail;
    Buffer *output;
} Printer;

static void add_sentence(Buffer *output, const char *before, const Phrase *sentence)
{
    if (sentence->text[0])
        buffer_add_format(output, "%s%s\n", before, sentence->text);
}

static void add_title(const Printer *printer, uint32_t number)
{
    const Cause *cause = printer->cause;
    const bool fails_nobody = !cause_fails(printer->report->suite, cause);
    Phrase title = phrase("%u. %c%s", number, toupper((unsigned char)cause->title.text[0]),
                          cause->title.text + 1);
    phrase_add(&title, ": %s", phrase_count(cause->count, "case").text);
    report_add_word(printer->report, printer->output,
                    fails_nobody || cause->severity == SEVERITY_UNDECIDED ? OUTCOME_LONGER
                                                                          : OUTCOME_WRONG,
                    title.text, 0);
    if (fails_nobody)
        buffer_add(printer->output, TEXT(" (this does not fail the run)"));
    else if (cause_source(cause))
        buffer_add_format(printer->output, " (%s)", cause_source(cause));
    buffer_add_char(printer->output, '\n');
}

/* A slip is the same in all of its cases, so what they are for says nothing about it. */
static uint32_t count_purposes(const Printer *printer)
{
    static const uint32_t most[] = {1, 1, 3, 6};
    const Severity severity = printer->cause->severity;
    if (severity == SEVERITY_FORMAT || severity == SEVERITY_NOT_CHECKED ||
        severity == SEVERITY_REMARK)
        return 0;
    return printer->report->all ? NONE : most[printer->detail];
}

/* The cases from one recipe share a line. */
static void add_cases(const Printer *printer)
{
    const Cause *cause = printer->cause;
    const Case *list = printer->report->suite->list.cases;
    uint32_t next = 0;
    for (uint32_t lines = 0; next < cause->count && lines < count_purposes(printer); lines++) {
        const Case *item = &list[cause->cases[next]];
        uint32_t same = 0;
        for (next++;
             !item->path && next < cause->count && list[cause->cases[next]].test == item->test;
             next++)
            same++;
        buffer_add_format(printer->output, "    %s%s%s: %s\n",
                          lines == 0 ? "" : (lines == 1 ? SAME_SYMPTOM "\n        " : "    "),
                          item->name, same > 0 ? phrase(" and %u like it", same).text : "",
                          item->test->purpose);
    }
    if (next == cause->count || next == 0)
        return;
    const uint32_t end = MIN(next + NAMES_SHOWN, cause->count);
    buffer_add_format(printer->output, "    %s",
                      count_purposes(printer) > 1 ? "    and " : SAME_SYMPTOM " ");
    for (uint32_t i = next; i < end; i++)
        buffer_add_format(printer->output, "%s%s", i > next ? ", " : "",
                          list[cause->cases[i]].name);
    if (end < cause->count)
        buffer_add_format(printer->output, ", and %u more", cause->count - end);
    buffer_add_char(printer->output, '\n');
}

static void add_input(const Printer *printer)
{
    const Cause *cause = printer->cause;
    const CaseRun *run = &cause->run;
    Buffer *output = printer->output;
    const char *argument = case_run_argument(&printer->report->suite->setup, run);
    buffer_add_format(output, "The input of %s", run->item->name);
    if (strcmp(cause->size.text, cause->size_before.text) != 0)
        buffer_add_format(output, " (%s), shrunk to %s", cause->size_before.text, cause->size.text);
    if (argument)
        buffer_add_format(output, ", with the argument %s", argument);
    buffer_add(output, TEXT(":\n"));
    if (printer->detail == DETAIL_ALL)
        output_add_lines(output, buffer_text(&run->input), MAX_LINES_SHOWN);
    else
        output_add_columns(output, buffer_text(&run->input));
    if (cause->out_of_time && printer->detail == DETAIL_ALL)
        buffer_add(output,
                   TEXT("The time for shrinking ran out, so a smaller input may fail too.\n"));
}

/* Stdout is shown if it has no answer, since the verdict then says little about it. */
static void add_streams(const Printer *printer)
{
    const CaseRun *run = &printer->cause->run;
    Buffer *output = printer->output;
    const uint32_t lines = printer->detail == DETAIL_ALL ? MAX_LINES_SHOWN : OUTPUT_LINES;
    if (run->outcome == OUTCOME_WRONG && strcmp(run->verdict.kind, NO_ANSWER) == 0 &&
        !run->verdict.refuses && run->output.out.length > 0) {
        buffer_add(output, TEXT("The program's stdout begins:\n"));
        output_add_lines(output, buffer_text(&run->output.out), lines);
    }
    if (run->output.err.length == 0 || (printer->detail < DETAIL_ALL && run->stack))
        return;
    buffer_add_format(output, "The program's stderr %s:\n",
                      run->report_offset > 0 ? "has" : "begins");
    const Text errors = text_from(buffer_text(&run->output.err), run->report_offset);
    output_add_lines(output, text_before(errors, text_search(errors, TEXT("Shadow bytes around"))),
                     lines);
}

static void add_verdict(const Printer *printer)
{
    const CaseRun *run = &printer->cause->run;
    const bool is_undecided = printer->cause->severity == SEVERITY_UNDECIDED;
    report_add_word(printer->report, printer->output, is_undecided ? OUTCOME_LONGER : run->outcome,
                    is_undecided ? UNDECIDED : outcome_word(run->outcome), 0);
    buffer_add_format(printer->output, ": %s\n", verdict_message(&run->verdict).text);
}

/* The innermost call is often a small function such as ft_strlen, so its callers follow. */
static void add_calls(Buffer *output, const Stack *stack)
{
    if (!stack_top(stack))
        return;
    const StackThread *thread = &stack->threads[0];
    for (uint32_t i = 0; i < MIN(thread->frame_count, CALLS_SHOWN); i++)
        buffer_add_format(output, "%s%s", i == 0 ? "It was at " : ", called from ",
                          stack_frame_place(&thread->frames[i]).text);
    buffer_add(output, TEXT(".\n"));
}

static void add_explanation(const Printer *printer)
{
    const CaseRun *run = &printer->cause->run;
    const Diagnosis *diagnosis = printer->cause->diagnosis;
    Buffer *output = printer->output;
    if (printer->detail == DETAIL_BRIEF) {
        add_calls(output, run->stack);
    } else {
        buffer_add(output, text_of(run->verdict.hint.text));
        report_threads_text(output, run);
        report_stack_text(output, run, printer->detail == DETAIL_ALL);
    }
    if (!diagnosis)
        return;
    if (printer->detail > DETAIL_BRIEF) {
        add_sentence(output, "Asked more questions: ", &diagnosis->observed);
        add_sentence(output, "", &diagnosis->first_wrong);
    }
    add_sentence(output, "A guess: ", &diagnosis->guess);
}

static void add_command(const Printer *printer)
{
    const Cause *cause = printer->cause;
    Buffer *output = printer->output;
    if (!cause->saved.text[0])
        return;
    if (printer->detail == DETAIL_ALL)
        buffer_add_format(output, "This input is saved with the program's answer%s. ",
                          cause->has_log ? ", stderr and log" : " and stderr");
    if (!printer->report->suite->judge_path)
        buffer_add(output, TEXT("Go to the folder of this file,\nwith Vivarium on your PATH. "));
    buffer_add(output, printer->detail == DETAIL_ALL ? TEXT("To see it:\n") : TEXT("To see it: "));
    failure_add_command(printer->report->suite, cause, output);
    buffer_add_char(output, '\n');
}

static void add_cause(const Printer *printer, uint32_t number)
{
    const Cause *cause = printer->cause;
    const Verdict *verdict = &cause->run.verdict;
    const bool is_slip = cause->severity == SEVERITY_FORMAT || cause->severity == SEVERITY_REMARK;
    add_title(printer, number);
    add_cases(printer);
    if (is_slip)
        buffer_add_format(printer->output, "    %s: %s\n", cause->run.item->name,
                          verdict->slip.sentence.text);
    else if (cause->severity == SEVERITY_NOT_CHECKED)
        buffer_add_format(printer->output, "    %s: %s\n", cause->run.item->name,
                          verdict->sentence.text);
    else if (cause->severity == SEVERITY_UNDECIDED && printer->detail == DETAIL_TITLE)
        buffer_add_format(printer->output, "    It is %s\n", verdict->sentence.text);
    else if (cause->diagnosis && printer->detail == DETAIL_TITLE)
        add_sentence(printer->output, "    A guess: ", &cause->diagnosis->guess);
    if (printer->detail > DETAIL_TITLE && cause->is_shrunk) {
        add_input(printer);
        if (printer->detail > DETAIL_BRIEF)
            add_streams(printer);
        if (!is_slip) {
            add_verdict(printer);
            add_explanation(printer);
        }
        add_command(printer);
    } else if (cause->saved.text[0] && (!is_slip || !cause->run.item->test->text)) {
        buffer_add(printer->output, TEXT("    Its smallest input is in "));
        output_add_shell_word(printer->output,
                              failure_shown_file(printer->report->suite, cause, "input").text);
        buffer_add_char(printer->output, '\n');
    }
    buffer_add_char(printer->output, '\n');
}

static uint32_t count_lines(const Report *report, const Cause *cause, Detail detail)
{
    Buffer text = {0};
    add_cause(&(Printer){report, cause, detail, &text}, 1);
    const uint32_t lines = output_count_lines(buffer_text(&text));
    buffer_free(&text);
    return lines;
}

/* The first few get their inputs, if they fit. The room that is left then goes to the worst. */
static void choose_details(const Report *report, const Cause *causes, uint32_t count, int64_t room,
                           Detail *details)
{
    for (uint32_t i = 0; i < count; i++) {
        details[i] = i == 0 ? DETAIL_BRIEF : DETAIL_TITLE;
        room -= count_lines(report, &causes[i], details[i]);
    }
    for (Detail wanted = DETAIL_BRIEF; wanted <= DETAIL_ALL; wanted++) {
        for (uint32_t i = 0; i < count; i++) {
            const int64_t more = (int64_t)count_lines(report, &causes[i], wanted) -
                                 count_lines(report, &causes[i], details[i]);
            if (details[i] < wanted && more <= room) {
                details[i] = wanted;
                room -= more;
            }
        }
    }
}

void report_causes(Report *report, const Causes *causes, uint32_t other_lines)
{
    const uint32_t count = report->all ? causes->count : MIN(causes->count, MAX_CAUSES_SHOWN);
    Detail details[MAX_CAUSES_SHOWN] = {DETAIL_TITLE};
    if (!report->all)
        choose_details(report, causes->items, count, (int64_t)USUAL_REPORT_LINES - other_lines,
                       details);
    for (uint32_t i = 0; i < count; i++)
        add_cause(&(Printer){report, &causes->items[i], report->all ? DETAIL_ALL : details[i],
                             &report->output},
                  i + 1);
    for (uint32_t i = count; i < causes->count; i++)
        add_title(&(Printer){report, &causes->items[i], DETAIL_TITLE, &report->output}, i + 1);
    if (count < causes->count)
        buffer_add_char(&report->output, '\n');
}
