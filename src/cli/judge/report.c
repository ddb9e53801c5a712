/* What the judge prints, for people or as JSON: one verdict, or a suite's table row by row. */
#include "cli/judge/suite.h"

#include "cli/common/command.h"
#include "core/base/source.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { NAME_WIDTH = 28, OUTCOME_WIDTH = 8, MAX_LINES_SHOWN = 30 };

static const char *const outcome_words[OUTCOME_COUNT] = {"right", "longer",  "wrong",
                                                         "crash", "endless", "timeout"};

static void add_word(Report *report, Outcome outcome, const char *word, int width)
{
    enum { RED = 31, GREEN, YELLOW };
    static const int colours[] = {GREEN, YELLOW, RED};
    if (command_wants_colour(STDOUT_FILENO))
        buffer_add_format(&report->output, "\x1B[1;%dm%-*s\x1B[0m",
                          colours[MIN(outcome, OUTCOME_WRONG)], width, word);
    else
        buffer_add_format(&report->output, "%-*s", width, word);
}

static void add_json(Report *report, const char *key, const char *value)
{
    submission_add_text(&(Submission){.details = &report->output}, key,
                        text_of(value ? value : ""));
}

static void add_json_verdict(Report *report, const char *word, const Verdict *verdict)
{
    add_json(report, "verdict", word);
    add_json(report, "message", verdict_message(verdict).text);
    if (verdict->grade != GRADE_WRONG)
        return;
    add_json(report, "mistake", verdict->kind);
    submission_add_number(&(Submission){.details = &report->output}, "line",
                          verdict->line > 0 ? verdict->line : NONE);
    if (verdict->expected.text[0]) {
        add_json(report, "given", verdict->given.text);
        add_json(report, "expected", verdict->expected.text);
    }
}

static void add_verdict(Report *report, Outcome outcome, const char *word, const Verdict *verdict)
{
    add_word(report, outcome, word, 0);
    buffer_add_format(&report->output, ": %s\n", verdict_message(verdict).text);
    if (verdict->hint.text[0])
        buffer_add_format(&report->output, "%s\n", verdict->hint.text);
}

void report_answer(Report *report, const Verdict *verdict, Text details)
{
    const bool counted = verdict->excess != NONE;
    const char *word = counted ? "legal" : outcome_words[verdict->grade];
    if (report->json) {
        buffer_add_format(&report->output, "{\"puzzle\": \"%s\"", report->puzzle->name);
        add_json_verdict(report, word, verdict);
        buffer_add(&report->output, details);
        buffer_add(&report->output, TEXT("}\n"));
    } else {
        add_verdict(report, (Outcome)verdict->grade, word, verdict);
    }
}

void report_progress(const char *message)
{
    if (command_wants_colour(STDERR_FILENO))
        fprintf(stderr, "\r\x1B[K%.70s", message);
}

static void add_json_row(Report *report, const CaseRun *run)
{
    Buffer *output = &report->output;
    if (report->rows == 0)
        buffer_add_format(output, "{\"puzzle\": \"%s\", \"cases\": [", report->puzzle->name);
    buffer_add_format(output, "%s{\"name\": ", report->rows > 0 ? ", " : "");
    buffer_add_json(output, text_of(run->name.text));
    add_json_verdict(report, outcome_words[run->outcome], &run->verdict);
    submission_add_number(&(Submission){.details = output}, "excess", run->verdict.excess);
    buffer_add_format(output, ", \"seconds\": %.4f, \"peak_bytes\": %" PRIu64 "}",
                      run->result.seconds, run->result.peak_bytes);
}

static void add_table_row(Report *report, const CaseRun *run)
{
    Buffer *output = &report->output;
    const Verdict *verdict = &run->verdict;
    const char *unit = report->puzzle->judge->excess_unit;
    const int excess_width = unit ? (int)strlen(unit) + 1 : 0;
    if (report->rows == 0)
        buffer_add_format(output, "%-*s %-*s%*s %9s %10s\n", NAME_WIDTH, "case", OUTCOME_WIDTH,
                          "verdict", excess_width, unit ? unit : "", "time", "memory");
    buffer_add_format(output, "%-*s ", NAME_WIDTH, run->name.text);
    add_word(report, run->outcome, outcome_words[run->outcome], OUTCOME_WIDTH);
    buffer_add_format(output, "%*s %7.3f s %6.1f MiB", excess_width,
                      verdict->excess != NONE ? phrase("+%u", verdict->excess).text : "",
                      run->result.seconds, (double)run->result.peak_bytes / (1 << 20));
    if (run->outcome == OUTCOME_WRONG || run->outcome == OUTCOME_CRASH)
        buffer_add_format(output, "  %s",
                          run->outcome == OUTCOME_WRONG ? verdict->kind : verdict->sentence.text);
    buffer_add_char(output, '\n');
    buffer_flush(output);
}

void report_row(Report *report, const CaseRun *run)
{
    report_progress("");
    if (report->json)
        add_json_row(report, run);
    else
        add_table_row(report, run);
    report->rows++;
    report->counts[run->outcome]++;
}

static void add_lines(Report *report, Text text)
{
    Scanner scanner = {.rest = text};
    while (scanner.number < MAX_LINES_SHOWN && scanner_next(&scanner))
        buffer_add_format(&report->output, "%s%s\n", scanner.line.length > 0 ? "    " : "",
                          phrase_escaped(scanner.line).text);
    if (scanner.rest.length > 0 || text.length == 0)
        buffer_add(&report->output, text.length > 0 ? TEXT("    ...\n") : TEXT("    (nothing)\n"));
}

static void add_shrunk_failure(Report *report, const ShrunkFailure *shrunk)
{
    Buffer *output = &report->output;
    const CaseRun *run = shrunk->run;
    buffer_add_format(output, "\nThe input of %s", run->name.text);
    if (strcmp(shrunk->size.text, shrunk->size_before.text) != 0)
        buffer_add_format(output, " (%s), shrunk to %s", shrunk->size_before.text,
                          shrunk->size.text);
    if (shrunk->shrinking.out_of_time)
        buffer_add(output, TEXT(" before time ran out"));
    if (run->argument)
        buffer_add_format(output, ", with the argument %s", run->argument);
    buffer_add(output, TEXT(":\n"));
    add_lines(report, buffer_text(&run->input));
    if (run->result.stderr_start[0]) {
        buffer_add(output, TEXT("The program's stderr begins:\n"));
        add_lines(report, text_of(run->result.stderr_start));
    }
    add_verdict(report, run->outcome, outcome_words[run->outcome], &run->verdict);
    if (shrunk->command)
        buffer_add_format(output, "\nIt is saved with the program's answer. To see it:\n%s\n",
                          shrunk->command);
}

static void add_json_end(Report *report, uint32_t not_run, const ShrunkFailure *shrunk)
{
    Buffer *output = &report->output;
    buffer_add_char(output, ']');
    for (Outcome outcome = OUTCOME_RIGHT; outcome < OUTCOME_COUNT; outcome++)
        buffer_add_format(output, ", \"%s\": %u", outcome_words[outcome], report->counts[outcome]);
    buffer_add_format(output, ", \"not_run\": %u, \"shrunk\": %s", not_run,
                      shrunk ? "{\"name\": " : "null}\n");
    if (!shrunk)
        return;
    buffer_add_json(output, text_of(shrunk->run->name.text));
    add_json_verdict(report, outcome_words[shrunk->run->outcome], &shrunk->run->verdict);
    add_json(report, "size", shrunk->size.text);
    add_json(report, "input", shrunk->input_path);
    add_json(report, "answer", shrunk->answer_path);
    add_json(report, "command", shrunk->command);
    buffer_add(output, TEXT("}}\n"));
}

void report_end(Report *report, uint32_t not_run, const ShrunkFailure *shrunk)
{
    Buffer *output = &report->output;
    report_progress("");
    if (report->json) {
        add_json_end(report, not_run, shrunk);
        return;
    }
    buffer_add_format(output, "\n%s: %u right", phrase_count(report->rows + not_run, "case").text,
                      report->counts[OUTCOME_RIGHT]);
    for (Outcome outcome = OUTCOME_LONGER; outcome < OUTCOME_COUNT; outcome++)
        if (report->counts[outcome] > 0)
            buffer_add_format(output, ", %u %s", report->counts[outcome], outcome_words[outcome]);
    if (not_run > 0)
        buffer_add_format(output, ", and %u not run after so many timeouts in a row", not_run);
    buffer_add_char(output, '\n');
    if (shrunk)
        add_shrunk_failure(report, shrunk);
}
