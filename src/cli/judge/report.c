#include "cli/judge/report.h"

#include "cli/common/command.h"

#include <stdio.h>
#include <unistd.h>

enum { NAME_WIDTH = 28, OUTCOME_WIDTH = 8 };

void report_status(const char *message)
{
    if (command_wants_colour(STDERR_FILENO))
        fprintf(stderr, "\r\x1B[K%.70s", message);
}

static void add_word(Report *report, Outcome outcome, const char *word, int width)
{
    enum { RED = 31, GREEN, YELLOW };
    static const int colours[] = {GREEN, YELLOW, RED};
    if (report->colour)
        buffer_add_format(&report->output, "\x1B[1;%dm%-*s\x1B[0m",
                          colours[MIN(outcome, OUTCOME_WRONG)], width, word);
    else
        buffer_add_format(&report->output, "%-*s", width, word);
}

static void add_sentence(Buffer *output, const char *before, const Phrase *sentence)
{
    if (sentence->text[0])
        buffer_add_format(output, "%s%s\n", before, sentence->text);
}

static void add_verdict(Report *report, Outcome outcome, const char *word, const Verdict *verdict)
{
    add_word(report, outcome, word, 0);
    buffer_add_format(&report->output, ": %s\n%s", verdict_message(verdict).text,
                      verdict->hint.text);
}

void report_answer(Report *report, const Verdict *verdict, Text details)
{
    const Outcome outcome = (Outcome)verdict->grade;
    const char *word = verdict->excess != NONE ? "legal" : outcome_word(outcome);
    if (report->json)
        report_json_answer(report, word, verdict, details);
    else
        add_verdict(report, outcome, word, verdict);
}

static void add_table_row(Report *report, const CaseRun *run)
{
    Buffer *output = &report->output;
    const uint32_t excess = run->verdict.excess;
    const char *unit = report->suite->setup.puzzle->judge->excess_unit;
    const int excess_width = unit ? (int)strlen(unit) + 1 : 0;
    if (run->item == report->suite->list.cases)
        buffer_add_format(output, "%-*s %-*s%*s %9s %10s\n", NAME_WIDTH, "case", OUTCOME_WIDTH,
                          "verdict", excess_width, unit ? unit : "", "time", "memory");
    buffer_add_format(output, "%-*s ", NAME_WIDTH, run->item->name);
    add_word(report, run->beyond ? MIN(run->outcome, OUTCOME_LONGER) : run->outcome,
             outcome_word(run->outcome), OUTCOME_WIDTH);
    buffer_add_format(output, "%*s %7.3f s %6.1f MiB", excess_width,
                      excess != NONE ? phrase("+%u", excess).text : "", run->output.result.seconds,
                      mebibytes(run->output.result.peak_bytes));
    if (run->beyond)
        buffer_add(output, TEXT("  (beyond the course)"));
    if (run->outcome != OUTCOME_RIGHT)
        buffer_add_format(output, "  %s", case_run_cause(run).text);
    if (run->beyond && run->outcome != OUTCOME_RIGHT)
        buffer_add_format(output, "  It fails nobody: %s.", run->beyond);
    if (run->note.text[0])
        buffer_add_format(output, "  note: %s", run->note.text);
    buffer_add_char(output, '\n');
    buffer_flush(output);
}

void report_row(Report *report, const CaseRun *run)
{
    progress_show(report->progress, "");
    if (report->json)
        report_json_row(report, run);
    else
        add_table_row(report, run);
}

static void add_totals(Report *report, const SuiteResult *result)
{
    Buffer *output = &report->output;
    buffer_add_format(output, "\n%s: %u right",
                      phrase_count(report->suite->list.count, "case").text,
                      result->totals[OUTCOME_RIGHT]);
    for (Outcome outcome = OUTCOME_LONGER; outcome < OUTCOME_NOT_RUN; outcome++)
        if (result->totals[outcome] > 0)
            buffer_add_format(output, ", %u %s", result->totals[outcome], outcome_word(outcome));
    if (result->not_counted > 0)
        buffer_add_format(output, ", %u beyond the course and not counted", result->not_counted);
    if (result->totals[OUTCOME_NOT_RUN] > 0)
        buffer_add_format(output, ", and %u not run after so many timeouts in a row",
                          result->totals[OUTCOME_NOT_RUN]);
    buffer_add_char(output, '\n');
}

/* The cases from one recipe share a line. */
static void add_purposes(Report *report, const CaseResult *results)
{
    const CaseList *list = &report->suite->list;
    const TestCase *latest = NULL;
    for (uint32_t i = 0; i < list->count; i++) {
        const TestCase *test = list->cases[i].test;
        const Outcome outcome = results[i].outcome;
        if (outcome == OUTCOME_RIGHT || outcome >= OUTCOME_SKIPPED || list->cases[i].path ||
            test == latest)
            continue;
        buffer_add_format(&report->output, "%s    %s: %s\n",
                          latest ? "" : "\nWhat those cases are for:\n", test->name, test->purpose);
        latest = test;
    }
}

static void add_failure(Report *report, const Failure *failure)
{
    Buffer *output = &report->output;
    const CaseRun *run = &failure->run;
    const char *argument = case_run_argument(&report->suite->setup, run);
    buffer_add_format(output, "\nThe input of %s", run->item->name);
    if (strcmp(failure->size.text, failure->size_before.text) != 0)
        buffer_add_format(output, " (%s), shrunk to %s", failure->size_before.text,
                          failure->size.text);
    if (argument)
        buffer_add_format(output, ", with the argument %s", argument);
    buffer_add(output, TEXT(":\n"));
    output_add_lines(output, buffer_text(&run->input));
    if (failure->out_of_time)
        buffer_add(output,
                   TEXT("The time for shrinking ran out, so a smaller input may fail too.\n"));
    if (run->output.err.length > 0) {
        buffer_add_format(output, "The program's stderr %s:\n",
                          run->report_offset > 0 ? "has" : "begins");
        const Text errors = text_from(buffer_text(&run->output.err), run->report_offset);
        output_add_lines(output,
                         text_before(errors, text_search(errors, TEXT("Shadow bytes around"))));
    }
    add_verdict(report, run->outcome, outcome_word(run->outcome), &run->verdict);
    report_threads_text(output, run);
    report_stack_text(output, run);
    if (failure->diagnosis) {
        add_sentence(output, "Asked more questions: ", &failure->diagnosis->observed);
        add_sentence(output, "", &failure->diagnosis->first_wrong);
        add_sentence(output, "A guess: ", &failure->diagnosis->guess);
    }
    if (!failure->saved.text[0])
        return;
    buffer_add_format(output, "\nIt is saved with the program's answer%s. ",
                      failure->has_log ? ", stderr and log" : " and stderr");
    if (!report->suite->judge_path)
        buffer_add(output, TEXT("Go to the folder of this file,\nwith Vivarium on your PATH. "));
    buffer_add(output, TEXT("To see it:\n"));
    failure_add_command(report->suite, failure, output);
    buffer_add_char(output, '\n');
}

void report_end(Report *report, const SuiteResult *result)
{
    if (report->json) {
        report_json_end(report, result);
        return;
    }
    add_totals(report, result);
    if (!result->advice.text[0])
        add_purposes(report, result->cases);
    for (uint32_t i = 0; i < result->failures.count; i++)
        add_failure(report, &result->failures.kept[i]);
    excess_table_add_text(report->suite, result->cases, &report->output);
    grades_add_text(report->suite, result, &report->output);
    add_sentence(&report->output, "\n", &result->advice);
}
