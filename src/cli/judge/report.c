#include "cli/judge/report.h"

#include "cli/common/command.h"

#include <stdio.h>
#include <unistd.h>

enum { NAME_WIDTH = 28, OUTCOME_WIDTH = 9 };

void report_status(const char *message)
{
    if (command_wants_colour(STDERR_FILENO))
        fprintf(stderr, "\r\x1B[K%.70s", message);
}

void report_answer(Report *report, const Verdict *verdict, Text details)
{
    const Outcome outcome = (Outcome)verdict->grade;
    const char *word = verdict->excess != NONE ? "legal" : outcome_word(outcome);
    if (report->json) {
        report_json_answer(report, word, verdict, details);
        return;
    }
    report_add_word(report, &report->output, outcome, word, 0);
    buffer_add_format(&report->output, ": %s\n%s", verdict_message(verdict).text,
                      verdict->hint.text);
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
    report_add_word(report, output,
                    run->beyond || run->undecided ? MIN(run->outcome, OUTCOME_LONGER)
                                                  : run->outcome,
                    case_run_word(run), OUTCOME_WIDTH);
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

/* A row has one verdict, so a slip that fails is counted in it, and any other is its note. */
void report_row(Report *report, const CaseRun *run)
{
    CaseRun row = *run;
    const Slip *slip = &run->verdict.slip;
    if (!run->beyond && run->outcome <= OUTCOME_LONGER && slip->fails) {
        verdict_count_slip(&row.verdict);
        row.outcome = OUTCOME_WRONG;
    } else if (slip->cause && !run->note.text[0]) {
        row.note = slip->sentence;
    }
    progress_show(report->progress, "");
    if (report->json)
        report_json_row(report, &row);
    else if (report->all)
        add_table_row(report, &row);
}

static void add_sentence(Buffer *output, Phrase sentence)
{
    if (sentence.text[0])
        buffer_add_format(output, "%s\n", sentence.text);
}

static void add_totals(const Report *report, const SuiteResult *result, Buffer *output)
{
    buffer_add_format(output, "%s: %u right", phrase_count(report->suite->list.count, "case").text,
                      result->totals[OUTCOME_RIGHT]);
    for (Outcome outcome = OUTCOME_LONGER; outcome < OUTCOME_NOT_RUN; outcome++)
        if (result->totals[outcome] > 0)
            buffer_add_format(output, ", %u %s", result->totals[outcome], outcome_word(outcome));
    if (result->undecided > 0)
        buffer_add_format(output, ", %u " UNDECIDED, result->undecided);
    if (result->not_counted > 0)
        buffer_add_format(output, ", %u beyond the course and not counted", result->not_counted);
    if (result->totals[OUTCOME_NOT_RUN] > 0)
        buffer_add_format(output, ", and %u not run, since it never ended in time",
                          result->totals[OUTCOME_NOT_RUN]);
    buffer_add_char(output, '\n');
}

static void add_scores(const Report *report, const SuiteResult *result, Buffer *output)
{
    static const char *const names[TOPICS] = {"algorithm", "bad input", "format"};
    const Scores scores = suite_scores(report->suite, result->cases);
    Phrase line = {""};
    for (Topic topic = 0; topic < TOPIC_NONE; topic++)
        if (scores.topics[topic].of > 0)
            phrase_add(&line, "%s%s %u of %u", line.text[0] ? ", " : "Scores: ", names[topic],
                       scores.topics[topic].passed, scores.topics[topic].of);
    if (scores.excess > 0)
        phrase_add(&line, "; %s lost in all: %s", report->suite->setup.puzzle->judge->excess_unit,
                   phrase_number(scores.excess).text);
    if (!report->all && result->causes.count > 0)
        phrase_add(&line, "%s--all shows every case and detail.", line.text[0] ? ". " : "");
    add_sentence(output, line);
}

static void add_remarks(const SuiteResult *result, Buffer *output)
{
    uint32_t faults = 0;
    for (uint32_t i = 0; i < result->causes.count; i++) {
        const CaseRun *run = &result->causes.items[i].run;
        faults += run->outcome == OUTCOME_CRASH && run->verdict.variant != 0;
    }
    if (faults > 1)
        buffer_add(output,
                   TEXT("Crashes in several places may have one cause: an earlier bad use of "
                        "memory. --memcheck finds it.\n"));
    for (const Remark *each = result->remarks; each < result->remarks + MAX_REMARKS; each++)
        if (each->count > 0)
            buffer_add_format(output, "Note on %s%s: %s\n", each->first->name,
                              each->count > 1 ? phrase(" and %u more", each->count - 1).text : "",
                              each->text.text);
}

static Phrase describe_habits(const Suite *suite, const SuiteResult *result)
{
    const JudgeSetup *setup = &suite->setup;
    if (!result->refusal.text[0] || !setup->traits.answers)
        return (Phrase){""};
    return phrase("The program %s, and refuses a bad one %s.",
                  setup_adds_path(setup) || setup_command_names_input(setup)
                      ? "gets the path of its input"
                      : "reads its input on stdin",
                  result->refusal.text);
}

void report_end(Report *report, const SuiteResult *result)
{
    if (report->json) {
        report_json_end(report, result);
        return;
    }
    const Suite *suite = report->suite;
    const Phrase needs = setup_describe_needs(&suite->setup);
    buffer_add_format(&report->output, "%s%s%s", report->all ? "\n" : "", needs.text,
                      needs.text[0] ? "\n\n" : "");
    Buffer end = {0};
    add_sentence(&end, describe_habits(suite, result));
    add_remarks(result, &end);
    add_totals(report, result, &end);
    add_scores(report, result, &end);
    const uint32_t other_lines = output_count_lines(buffer_text(&end)) + (needs.text[0] ? 2 : 0) +
                                 (suite->setup.traits.advice.text[0] ? 1 : 0);
    report_causes(report, &result->causes, other_lines);
    buffer_add(&report->output, buffer_text(&end));
    report->output.failed |= end.failed;
    buffer_free(&end);
    excess_table_add_text(suite, result->cases, &report->output);
    grades_add_text(suite, result, &report->output);
    add_sentence(&report->output, suite->setup.traits.advice);
}
