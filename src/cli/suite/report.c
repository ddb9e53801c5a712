#include "cli/suite/report.h"

#include "cli/common/command.h"
#include "core/base/source.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { NAME_WIDTH = 28, RULING_WIDTH = 8, MOST_LINES_SHOWN = 30 };

static const char *const ruling_words[RULINGS] = {"right", "longer",  "wrong",
                                                  "crash", "endless", "timeout"};

static void add_word(Report *report, Ruling ruling, const char *word, int width)
{
    enum { RED = 31, GREEN, YELLOW };
    static const int colours[] = {GREEN, YELLOW, RED};
    if (command_wants_colour(STDOUT_FILENO))
        buffer_add_format(&report->output, "\x1B[1;%dm%-*s\x1B[0m",
                          colours[MIN(ruling, RULING_WRONG)], width, word);
    else
        buffer_add_format(&report->output, "%-*s", width, word);
}

static void add_json(Report *report, const char *key, const char *value)
{
    paper_add_text(&(Paper){.details = &report->output}, key, text_of(value ? value : ""));
}

static void add_json_finding(Report *report, const char *word, const Finding *finding)
{
    add_json(report, "verdict", word);
    add_json(report, "message", finding_message(finding).text);
    if (finding->grade != GRADE_WRONG)
        return;
    add_json(report, "mistake", finding->kind);
    paper_add_number(&(Paper){.details = &report->output}, "line",
                     finding->line > 0 ? finding->line : NONE);
    if (finding->expected.text[0]) {
        add_json(report, "given", finding->given.text);
        add_json(report, "expected", finding->expected.text);
    }
}

static void add_finding(Report *report, Ruling ruling, const char *word, const Finding *finding)
{
    add_word(report, ruling, word, 0);
    buffer_add_format(&report->output, ": %s\n", finding_message(finding).text);
    if (finding->aside.text[0])
        buffer_add_format(&report->output, "%s\n", finding->aside.text);
}

void report_answer(Report *report, const Finding *finding, Text details)
{
    const bool counted = finding->excess != NONE;
    const char *word = counted ? "legal" : ruling_words[finding->grade];
    if (report->json) {
        buffer_add_format(&report->output, "{\"puzzle\": \"%s\"", report->puzzle->name);
        add_json_finding(report, word, finding);
        buffer_add(&report->output, details);
        buffer_add(&report->output, TEXT("}\n"));
    } else {
        add_finding(report, (Ruling)finding->grade, word, finding);
    }
}

void report_progress(const char *message)
{
    if (command_wants_colour(STDERR_FILENO))
        fprintf(stderr, "\r\x1B[K%.70s", message);
}

static void add_json_row(Report *report, const Trial *trial)
{
    Buffer *output = &report->output;
    if (report->rows == 0)
        buffer_add_format(output, "{\"puzzle\": \"%s\", \"cases\": [", report->puzzle->name);
    buffer_add_format(output, "%s{\"name\": ", report->rows > 0 ? ", " : "");
    buffer_add_json(output, text_of(trial->name.text));
    add_json_finding(report, ruling_words[trial->ruling], &trial->finding);
    paper_add_number(&(Paper){.details = output}, "excess", trial->finding.excess);
    buffer_add_format(output, ", \"seconds\": %.4f, \"peak_bytes\": %" PRIu64 "}",
                      trial->conduct.seconds, trial->conduct.peak_bytes);
}

static void add_table_row(Report *report, const Trial *trial)
{
    Buffer *output = &report->output;
    const Finding *finding = &trial->finding;
    const char *unit = report->puzzle->examiner->excess_unit;
    const int excess_width = unit ? (int)strlen(unit) + 1 : 0;
    if (report->rows == 0)
        buffer_add_format(output, "%-*s %-*s%*s %9s %10s\n", NAME_WIDTH, "case", RULING_WIDTH,
                          "verdict", excess_width, unit ? unit : "", "time", "memory");
    buffer_add_format(output, "%-*s ", NAME_WIDTH, trial->name.text);
    add_word(report, trial->ruling, ruling_words[trial->ruling], RULING_WIDTH);
    buffer_add_format(output, "%*s %7.3f s %6.1f MiB", excess_width,
                      finding->excess != NONE ? phrase("+%u", finding->excess).text : "",
                      trial->conduct.seconds, (double)trial->conduct.peak_bytes / (1 << 20));
    if (trial->ruling == RULING_WRONG || trial->ruling == RULING_CRASH)
        buffer_add_format(output, "  %s",
                          trial->ruling == RULING_WRONG ? finding->kind : finding->sentence.text);
    buffer_add_char(output, '\n');
    buffer_flush(output);
}

void report_row(Report *report, const Trial *trial)
{
    report_progress("");
    if (report->json)
        add_json_row(report, trial);
    else
        add_table_row(report, trial);
    report->rows++;
    report->counts[trial->ruling]++;
}

static void add_lines(Report *report, Text text)
{
    Scanner scanner = {.rest = text};
    while (scanner.number < MOST_LINES_SHOWN && scanner_next(&scanner))
        buffer_add_format(&report->output, "%s%s\n", scanner.line.length > 0 ? "    " : "",
                          phrase_escaped(scanner.line).text);
    if (scanner.rest.length > 0 || text.length == 0)
        buffer_add(&report->output, text.length > 0 ? TEXT("    ...\n") : TEXT("    (nothing)\n"));
}

static void add_exhibit(Report *report, const Exhibit *exhibit)
{
    Buffer *output = &report->output;
    const Trial *trial = exhibit->trial;
    buffer_add_format(output, "\nThe input of %s", trial->name.text);
    if (strcmp(exhibit->size.text, exhibit->size_before.text) != 0)
        buffer_add_format(output, " (%s), shrunk to %s", exhibit->size_before.text,
                          exhibit->size.text);
    if (exhibit->shrinking.out_of_time)
        buffer_add(output, TEXT(" before time ran out"));
    if (trial->argument)
        buffer_add_format(output, ", with the argument %s", trial->argument);
    buffer_add(output, TEXT(":\n"));
    add_lines(report, buffer_text(&trial->input));
    if (trial->conduct.complaint[0]) {
        buffer_add(output, TEXT("The program's stderr begins:\n"));
        add_lines(report, text_of(trial->conduct.complaint));
    }
    add_finding(report, trial->ruling, ruling_words[trial->ruling], &trial->finding);
    if (exhibit->command)
        buffer_add_format(output, "\nIt is saved with the program's answer. To see it:\n%s\n",
                          exhibit->command);
}

static void add_json_end(Report *report, uint32_t not_run, const Exhibit *exhibit)
{
    Buffer *output = &report->output;
    buffer_add_char(output, ']');
    for (Ruling ruling = RULING_RIGHT; ruling < RULINGS; ruling++)
        buffer_add_format(output, ", \"%s\": %u", ruling_words[ruling], report->counts[ruling]);
    buffer_add_format(output, ", \"not_run\": %u, \"shrunk\": %s", not_run,
                      exhibit ? "{\"name\": " : "null}\n");
    if (!exhibit)
        return;
    buffer_add_json(output, text_of(exhibit->trial->name.text));
    add_json_finding(report, ruling_words[exhibit->trial->ruling], &exhibit->trial->finding);
    add_json(report, "size", exhibit->size.text);
    add_json(report, "input", exhibit->input_path);
    add_json(report, "answer", exhibit->answer_path);
    add_json(report, "command", exhibit->command);
    buffer_add(output, TEXT("}}\n"));
}

void report_end(Report *report, uint32_t not_run, const Exhibit *exhibit)
{
    Buffer *output = &report->output;
    report_progress("");
    if (report->json) {
        add_json_end(report, not_run, exhibit);
        return;
    }
    buffer_add_format(output, "\n%s: %u right", phrase_count(report->rows + not_run, "case").text,
                      report->counts[RULING_RIGHT]);
    for (Ruling ruling = RULING_LONGER; ruling < RULINGS; ruling++)
        if (report->counts[ruling] > 0)
            buffer_add_format(output, ", %u %s", report->counts[ruling], ruling_words[ruling]);
    if (not_run > 0)
        buffer_add_format(output, ", and %u not run after so many timeouts in a row", not_run);
    buffer_add_char(output, '\n');
    if (exhibit)
        add_exhibit(report, exhibit);
}
