/* The judge's verdicts as one JSON object. */
#include "cli/judge/report.h"

#include <inttypes.h>

/* NULL and "" become null. */
static void add_text(Buffer *output, const char *key, const char *value)
{
    json_add_text(output, key, text_of(value ? value : ""));
}

static void add_verdict(Buffer *output, const char *word, const Verdict *verdict)
{
    add_text(output, "verdict", word);
    add_text(output, "message", verdict_message(verdict).text);
    if (verdict->grade != GRADE_WRONG)
        return;
    add_text(output, "mistake", verdict->kind);
    json_add_number(output, "line", verdict->line > 0 ? verdict->line : NONE);
    if (verdict->expected.text[0]) {
        add_text(output, "given", verdict->given.text);
        add_text(output, "expected", verdict->expected.text);
    }
}

static void add_excess_parts(const Report *report, const Verdict *verdict, Buffer *output)
{
    const Judge *judge = report->suite->setup.puzzle->judge;
    for (size_t i = 0; judge->excess_unit && i < COUNT_OF(judge->excess_parts); i++)
        json_add_number(output, judge->excess_parts[i], verdict->excess_parts[i]);
}

void report_json_answer(Report *report, const char *word, const Verdict *verdict, Text details)
{
    buffer_add_format(&report->output, "{\"puzzle\": \"%s\"", report->suite->setup.puzzle->name);
    add_verdict(&report->output, word, verdict);
    buffer_add(&report->output, details);
    add_excess_parts(report, verdict, &report->output);
    buffer_add(&report->output, TEXT("}\n"));
}

/* Opens an object, and leaves it open. */
static void begin_run(Buffer *output, const CaseRun *run)
{
    buffer_add(output, TEXT("{\"name\": "));
    buffer_add_json(output, text_of(run->item->name));
    add_verdict(output, outcome_word(run->outcome), &run->verdict);
    if (run->outcome == OUTCOME_MEMORY)
        add_text(output, "place", run->verdict.where.text);
}

void report_json_row(Report *report, const CaseRun *run)
{
    Buffer *output = &report->json_rows;
    const ProcessResult *result = &run->output.result;
    if (report->rows > 0)
        buffer_add(output, TEXT(", "));
    begin_run(output, run);
    json_add_number(output, "excess", run->verdict.excess);
    add_excess_parts(report, &run->verdict, output);
    buffer_add_format(output,
                      ", \"seconds\": %.4f, \"peak_bytes\": %" PRIu64
                      ", \"cpu_seconds\": %.4f, \"beyond_course\": %s",
                      result->seconds, result->peak_bytes, result->cpu_seconds,
                      run->beyond ? "true" : "false");
    add_text(output, "beyond_reason", run->beyond);
    add_text(output, "purpose", run->item->test->purpose);
    add_text(output, "note", run->note.text);
    buffer_add_char(output, '}');
}

static void add_diagnosis(Buffer *output, const Diagnosis *diagnosis)
{
    add_text(output, "finding", diagnosis ? diagnosis->finding : NULL);
    add_text(output, "observed", diagnosis ? diagnosis->observed.text : NULL);
    add_text(output, "guess", diagnosis ? diagnosis->guess.text : NULL);
    if (diagnosis && diagnosis->first_wrong.text[0])
        buffer_add_format(output, ", \"first_wrong\": [%d, %d]", diagnosis->x, diagnosis->y);
    else
        add_text(output, "first_wrong", NULL);
}

static void add_failure(Report *report, const Failure *failure)
{
    static const char *const extensions[] = {"input", "answer", "stderr"};
    Buffer *output = &report->output;
    const bool saved = failure->saved.text[0] != '\0';
    begin_run(output, &failure->run);
    add_excess_parts(report, &failure->run.verdict, output);
    if (report->suite->setup.puzzle->judge->diagnose)
        add_diagnosis(output, failure->diagnosis);
    add_text(output, "size", failure->size.text);
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        add_text(output, extensions[i], saved ? failure_file(failure, extensions[i]).text : NULL);
    Buffer command = {0};
    if (saved)
        failure_add_command(report->suite, failure, &command);
    json_add_text(output, "command", buffer_text(&command));
    buffer_free(&command);
    buffer_add_char(output, '}');
}

void report_json_end(Report *report, const SuiteResult *result)
{
    Buffer *output = &report->output;
    const Suite *suite = report->suite;
    const Failures *failures = &result->failures;
    const Totals totals = report_totals(suite, result->cases);
    output->failed |= report->json_rows.failed;
    buffer_add_format(output, "{\"puzzle\": \"%s\", \"cases\": [", suite->setup.puzzle->name);
    buffer_add(output, buffer_text(&report->json_rows));
    buffer_add_char(output, ']');
    for (Outcome outcome = OUTCOME_RIGHT; outcome < OUTCOME_COUNT; outcome++)
        json_add_number(output, outcome_word(outcome), totals.outcomes[outcome]);
    json_add_number(output, "not_counted", totals.not_counted);
    add_text(output, "advice", result->advice.text);
    excess_table_add_json(suite, result->cases, output);
    grades_add_json(suite, result->cases, output);
    buffer_add(output, TEXT(", \"failures\": ["));
    for (uint32_t i = 0; i < failures->count; i++) {
        buffer_add(output, i > 0 ? TEXT(", ") : TEXT(""));
        add_failure(report, &failures->kept[i]);
    }
    buffer_add(output, TEXT("], \"shrunk\": "));
    if (failures->count > 0)
        add_failure(report, &failures->kept[0]);
    else
        buffer_add(output, TEXT("null"));
    buffer_add(output, TEXT("}\n"));
}
