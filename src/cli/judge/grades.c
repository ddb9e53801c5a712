/* For --grade: sets a program's CPU time and peak memory beside the limits of its course. */
#include "cli/judge/report.h"

#define NO_GRADE "none"

/* The best limit that a case is within. If there is none, the list's end, which has no grade. */
static const GradeLimit *limit_met(const Suite *suite, const Case *item, CaseResult result)
{
    const GradeLimit *limit = item->test->limits;
    while (limit->grade &&
           (!suite_accepts(suite, result.outcome) || result.cpu_seconds > limit->seconds ||
            (limit->mebibytes > 0 && mebibytes(result.peak_bytes) > limit->mebibytes)))
        limit++;
    return limit;
}

static const char *grade_of(const GradeLimit *limit)
{
    return limit->grade ? limit->grade : NO_GRADE;
}

const char *grades_overall(const Suite *suite, const CaseResult *results)
{
    const char *grade = NULL;
    ptrdiff_t lowest = -1;
    for (uint32_t i = 0; i < suite->list.count; i++) {
        const Case *item = &suite->list.cases[i];
        if (!item->for_grade || !item->test->limits)
            continue;
        const GradeLimit *limit = limit_met(suite, item, results[i]);
        if (limit - item->test->limits > lowest) {
            lowest = limit - item->test->limits;
            grade = grade_of(limit);
        }
    }
    return grade;
}

uint32_t grades_slowest(const Suite *suite, const CaseResult *results)
{
    uint32_t slowest = NONE;
    for (uint32_t i = 0; i < suite->list.count; i++) {
        const Case *item = &suite->list.cases[i];
        const Outcome outcome = results[i].outcome;
        if (item->for_grade && item->test->limits &&
            (outcome <= OUTCOME_WRONG || outcome == OUTCOME_TIMEOUT) &&
            limit_met(suite, item, results[i]) != item->test->limits &&
            (slowest == NONE || results[i].cpu_seconds > results[slowest].cpu_seconds))
            slowest = i;
    }
    return slowest;
}

static Phrase describe_limit(const GradeLimit *limit)
{
    Phrase text = phrase("%g s", limit->seconds);
    if (limit->mebibytes > 0)
        phrase_add(&text, ", %u MiB", limit->mebibytes);
    return text;
}

static void add_standing(const Suite *suite, const Case *item, CaseResult result, Buffer *output)
{
    const GradeLimit *limit = limit_met(suite, item, result);
    if (result.undecided ||
        (!suite_accepts(suite, result.outcome) && result.outcome != OUTCOME_TIMEOUT))
        buffer_add_format(output, "  " NO_GRADE ": the verdict is %s", case_result_word(result));
    else if (!limit->grade)
        buffer_add_format(output, "  " NO_GRADE ": %s %s",
                          result.outcome == OUTCOME_TIMEOUT ? "timed out; the limit is" : "over",
                          describe_limit(limit - 1).text);
    else
        buffer_add_format(output, "  %s: within %s", limit->grade, describe_limit(limit).text);
    if (limit->grade && limit > item->test->limits)
        buffer_add_format(output, "; %s needs %s", item->test->limits->grade,
                          describe_limit(item->test->limits).text);
}

void grades_add_text(const Suite *suite, const SuiteResult *result, Buffer *output)
{
    const CaseResult *results = result->cases;
    const char *overall = grades_overall(suite, results);
    bool any = false;
    for (uint32_t i = 0; i < suite->list.count; i++) {
        const Case *item = &suite->list.cases[i];
        if (!item->for_grade || results[i].outcome == OUTCOME_NOT_RUN)
            continue;
        if (!any)
            buffer_add_format(output, "\n%-28s %9s %10s%s\n", "At grading size", "CPU time",
                              "memory", overall ? "  grade" : "");
        any = true;
        buffer_add_format(output, "%-28s %7.3f s %6.1f MiB", item->name, results[i].cpu_seconds,
                          mebibytes(results[i].peak_bytes));
        if (item->test->limits)
            add_standing(suite, item, results[i], output);
        buffer_add_char(output, '\n');
    }
    if (any && overall)
        buffer_add_format(output,
                          "The lowest of these grades: %s. Take it as a guide only: the course's "
                          "machine and inputs differ from these.\n",
                          overall);
    else if (any)
        buffer_add(output, TEXT("We know of no limits on time or memory for this course.\n"));
    if (result->slowest.stack) {
        buffer_add_format(output, "\nThe slowest case that misses the top grade is %s.\n",
                          result->slowest.item->name);
        report_slowness_text(output, result->slowest.stack);
    }
}

void grades_add_json(const Suite *suite, const SuiteResult *result, Json *json)
{
    const CaseResult *results = result->cases;
    if (!suite->choice.grade)
        return;
    json_string(json, "grade", grades_overall(suite, results));
    json_begin_array(json, "grades");
    for (uint32_t i = 0; i < suite->list.count; i++) {
        const Case *item = &suite->list.cases[i];
        if (!item->for_grade || !item->test->limits)
            continue;
        const GradeLimit *met = limit_met(suite, item, results[i]);
        const GradeLimit *limit = met->grade ? met : met - 1;
        json_begin_object(json, NULL);
        json_string(json, "name", item->name);
        json_string(json, "grade", grade_of(met));
        json_literal(json, "limit_seconds", "%g", limit->seconds);
        json_count(json, "limit_mebibytes", limit->mebibytes > 0 ? limit->mebibytes : NONE);
        json_end(json);
    }
    json_end(json);
    if (!result->slowest.stack) {
        json_literal(json, "slowest", "null");
        return;
    }
    json_begin_object(json, "slowest");
    json_string(json, "name", result->slowest.item->name);
    report_slowness_json(json, result->slowest.stack);
    json_end(json);
}
