/* What the judge prints, for people (report.c) or as JSON (report_json.c). */
#ifndef VIVARIUM_CLI_JUDGE_REPORT_H
#define VIVARIUM_CLI_JUDGE_REPORT_H

#include "cli/judge/suite.h"

/* The caller fills in all but the last field. */
typedef struct Report {
    const Suite *suite;
    bool json;
    bool all; /* a row for each case, and every detail of each cause */
    bool colour;
    ShowProgress *progress; /* or NULL */
    Buffer output;

    Buffer json_rows; /* kept to the end, so that a failure cannot leave half an object */
} Report;

/* A ShowProgress, on stderr if that is a terminal. */
void report_status(const char *message);

/* Prints the verdict on one answer. `details` are the JSON members from Answer.details. */
void report_answer(Report *report, const Verdict *verdict, Text details);

void report_row(Report *report, const CaseRun *run);

/* Prints all that follows the rows: the causes, the totals, and any advice. */
void report_end(Report *report, const SuiteResult *result);

enum { USUAL_REPORT_LINES = 40 };

/* In report_causes.c. Without `all`, it leaves room for the report's other lines. */
void report_causes(Report *report, const Causes *causes, uint32_t other_lines);

/* In report_json.c: the same three, for report.c to call. `word` is the verdict's. */
void report_json_answer(Report *report, const char *word, const Verdict *verdict, Text details);
void report_json_row(Report *report, const CaseRun *run);
void report_json_end(Report *report, const SuiteResult *result);

/* In excess_table.c: for --count, how far the cases of each kind were from the optimum. */
void excess_table_add_text(const Suite *suite, const CaseResult *results, Buffer *output);
void excess_table_add_json(const Suite *suite, const CaseResult *results, Json *json);

/* In grades.c: for --grade, time and memory beside the course's limits. */
void grades_add_text(const Suite *suite, const SuiteResult *result, Buffer *output);
void grades_add_json(const Suite *suite, const SuiteResult *result, Json *json);

/* Of the cases that miss the top grade and did not crash, the one that took longest; or NONE. */
uint32_t grades_slowest(const Suite *suite, const CaseResult *results);

/* The lowest grade of any case, or "none". NULL if no case that was chosen has limits. */
const char *grades_overall(const Suite *suite, const CaseResult *results);

/* In report_threads.c: who waits for whom, and how often the input fails. */
void report_threads_text(Buffer *output, const CaseRun *run);
void report_threads_json(Json *json, const CaseRun *run);

/* In report_stack.c: a failure's stack, whole or in short; or only where the time goes. */
void report_stack_text(Buffer *output, const CaseRun *run, bool whole);
void report_stack_json(Json *json, const CaseRun *run);
void report_slowness_text(Buffer *output, const Stack *stack);
void report_slowness_json(Json *json, const Stack *stack);

/* The next group is in text_output.c. */
enum { MAX_LINES_SHOWN = 30 };

/* The first lines of a text, indented and escaped. */
void output_add_lines(Buffer *output, Text text, uint32_t most);

/* The same in a few rows: lines that are short enough go on in further columns. */
void output_add_columns(Buffer *output, Text text);

uint32_t output_count_lines(Text text);

/* Adds a word in the colour of an outcome, if the report has colours. */
void report_add_word(const Report *report, Buffer *output, Outcome outcome, const char *word,
                     int width);

/* Whether a character needs no quotes in a shell. */
bool output_is_shell_safe(char c);

/* A word, quoted for the shell if it needs to be. */
void output_add_shell_word(Buffer *output, const char *word);

static inline double mebibytes(uint64_t bytes)
{
    return (double)bytes / (1 << 20);
}

#endif
