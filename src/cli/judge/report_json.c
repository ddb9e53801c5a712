/* The judge's verdicts as one JSON object. */
#include "cli/judge/report.h"

#include <inttypes.h>

static void add_verdict(Json *json, const char *word, const Verdict *verdict)
{
    json_string(json, "verdict", word);
    json_string(json, "message", verdict_message(verdict).text);
    if (verdict->grade != GRADE_WRONG)
        return;
    json_string(json, "mistake", verdict->kind);
    json_count(json, "line", verdict->line > 0 ? verdict->line : NONE);
    if (verdict->expected.text[0]) {
        json_string(json, "given", verdict->given.text);
        json_string(json, "expected", verdict->expected.text);
    }
}

static void add_puzzle_members(Json *json, const Suite *suite, const Verdict *verdict)
{
    const Judge *judge = suite->setup.puzzle->judge;
    if (judge->add_verdict_json)
        judge->add_verdict_json(verdict, json);
}

void report_json_answer(Report *report, const char *word, const Verdict *verdict, Text details)
{
    Json json = {.out = &report->output};
    json_begin_object(&json, NULL);
    json_string(&json, "puzzle", report->suite->setup.puzzle->name);
    add_verdict(&json, word, verdict);
    buffer_add(json.out, details);
    add_puzzle_members(&json, report->suite, verdict);
    json_end(&json);
    buffer_add_char(json.out, '\n');
}

static void begin_run(Json *json, const char *key, const CaseRun *run)
{
    json_begin_object(json, key);
    json_string(json, "name", run->item->name);
    add_verdict(json, case_run_word(run), &run->verdict);
    if (run->outcome == OUTCOME_MEMORY)
        json_string(json, "place", run->verdict.where.text);
    if (run->outcome == OUTCOME_TIMEOUT)
        json_string(json, "hang", hang_word(case_run_hang(run)));
}

void report_json_row(Report *report, const CaseRun *run)
{
    Json *json = &(Json){&report->json_rows, .needs_comma = report->json_rows.length > 0};
    const ProcessResult *result = &run->output.result;
    begin_run(json, NULL, run);
    json_count(json, "excess", run->verdict.excess);
    add_puzzle_members(json, report->suite, &run->verdict);
    json_literal(json, "seconds", "%.4f", result->seconds);
    json_literal(json, "peak_bytes", "%" PRIu64, result->peak_bytes);
    json_literal(json, "cpu_seconds", "%.4f", result->cpu_seconds);
    json_literal(json, "beyond_course", run->beyond ? "true" : "false");
    json_string(json, "beyond_reason", run->beyond);
    json_string(json, "purpose", run->item->test->purpose);
    json_string(json, "note", run->note.text);
    json_end(json);
}

static void add_failure(Json *json, const char *key, const Suite *suite, const Cause *failure)
{
    static const char *const extensions[] = {"input", "answer", "stderr"};
    const Judge *judge = suite->setup.puzzle->judge;
    const Diagnosis *diagnosis = failure->diagnosis;
    const bool saved = failure->saved.text[0] != '\0';
    begin_run(json, key, &failure->run);
    add_puzzle_members(json, suite, &failure->run.verdict);
    report_stack_json(json, &failure->run);
    report_threads_json(json, &failure->run);
    if (judge->diagnose) {
        json_string(json, "finding", diagnosis ? diagnosis->finding : NULL);
        json_string(json, "observed", diagnosis ? diagnosis->observed.text : NULL);
        json_string(json, "guess", diagnosis ? diagnosis->guess.text : NULL);
    }
    if (judge->add_diagnosis_json)
        judge->add_diagnosis_json(diagnosis, json);
    json_string(json, "size", failure->size.text);
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        json_string(json, extensions[i], saved ? failure_file(failure, extensions[i]).text : NULL);
    json_string(json, "log", saved && failure->has_log ? failure_file(failure, "log").text : NULL);
    Buffer command = {0};
    if (saved)
        failure_add_command(suite, failure, &command);
    json_text(json, "command", buffer_text(&command));
    buffer_free(&command);
    json_end(json);
}

static void add_failures(Json *json, const Suite *suite, const Causes *causes)
{
    const Cause *first = NULL;
    json_begin_array(json, "failures");
    for (uint32_t i = 0; i < causes->count; i++) {
        if (!causes->items[i].is_shrunk)
            continue;
        first = first ? first : &causes->items[i];
        add_failure(json, NULL, suite, &causes->items[i]);
    }
    json_end(json);
    if (first)
        add_failure(json, "shrunk", suite, first);
    else
        json_literal(json, "shrunk", "null");
}

static void add_findings(Json *json, const Suite *suite, const Causes *causes)
{
    json_begin_array(json, "findings");
    for (uint32_t i = 0; i < causes->count; i++) {
        const Cause *cause = &causes->items[i];
        json_begin_object(json, NULL);
        json_string(json, "cause", cause->title.text);
        json_begin_array(json, "cases");
        for (uint32_t k = 0; k < cause->count; k++)
            json_string(json, NULL, suite->list.cases[cause->cases[k]].name);
        json_end(json);
        json_literal(json, "fails", cause_fails(suite, cause) ? "true" : "false");
        json_string(json, "message", verdict_message(&cause->run.verdict).text);
        json_string(json, "source", cause_source(cause));
        json_string(json, "input", cause->saved.text[0] ? failure_file(cause, "input").text : NULL);
        json_end(json);
    }
    json_end(json);
}

static void add_scores(Json *json, Scores scores)
{
    json_begin_object(json, "scores");
    for (Topic topic = 0; topic < TOPIC_NONE; topic++) {
        json_begin_object(json, topic_word(topic));
        json_count(json, "passed", scores.topics[topic].passed);
        json_count(json, "of", scores.topics[topic].of);
        json_end(json);
    }
    json_end(json);
}

static void add_program(Json *json, const JudgeSetup *setup, const SuiteResult *result)
{
    const Phrase needs = setup_describe_needs(setup);
    json_string(json, "advice",
                setup->traits.advice.text[0] ? setup->traits.advice.text : needs.text);
    json_string(json, "needs", needs.text);
    json_string(json, "refusal", result->refusal.text);
}

void report_json_end(Report *report, const SuiteResult *result)
{
    Json *json = &(Json){.out = &report->output};
    const Suite *suite = report->suite;
    json->out->failed |= report->json_rows.failed;
    json_begin_object(json, NULL);
    json_string(json, "puzzle", suite->setup.puzzle->name);
    json_begin_array(json, "cases");
    buffer_add(json->out, buffer_text(&report->json_rows));
    json_end(json);
    for (Outcome outcome = OUTCOME_RIGHT; outcome < OUTCOME_COUNT; outcome++)
        json_count(json, outcome_word(outcome), result->totals[outcome]);
    json_count(json, "not_counted", result->not_counted);
    json_count(json, UNDECIDED, result->undecided);
    add_program(json, &suite->setup, result);
    add_findings(json, suite, &result->causes);
    add_scores(json, suite_scores(suite, result->cases));
    excess_table_add_json(suite, result->cases, json);
    grades_add_json(suite, result, json);
    add_failures(json, suite, &result->causes);
    json_end(json);
    buffer_add_char(json->out, '\n');
}
