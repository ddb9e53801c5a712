#include "cli/judge/suite.h"

#include "cli/judge/report.h"

#include <stdlib.h>

typedef struct Judging {
    const Suite *suite;
    Report *report;
    SuiteResult *result;
    Diagnostic *error;
    uint32_t timeouts; /* in a row */
    bool answered;     /* some valid input has had a legal answer */
    Credit credit;
} Judging;

bool suite_passed(const Suite *suite, CaseResult result)
{
    return !result.beyond && suite_accepts(suite, result.outcome);
}

bool suite_failed(const Suite *suite, CaseResult result)
{
    return !result.beyond && !suite_accepts(suite, result.outcome) &&
           result.outcome != OUTCOME_SKIPPED;
}

static bool judge_case(Judging *judging, uint32_t index)
{
    const Suite *suite = judging->suite;
    CaseRun run = {.item = &suite->list.cases[index]};
    progress_show(judging->report->progress,
                  phrase("%u/%u %s", index + 1, suite->list.count, run.item->name).text);
    Diagnostic cause;
    const bool read = case_read_input(run.item, suite->setup.puzzle, &run.input, &cause);
    if (!read)
        case_run_skip(&run, &cause);
    bool ok = !read || case_run(&suite->setup, &run, judging->error);
    const bool worth_shrinking = case_run_has_failed(&run);
    ok = ok && case_run_check_credit(&suite->setup, &run, &judging->credit, judging->error);
    if (ok) {
        judging->answered |= run.outcome < OUTCOME_WRONG && !run.verdict.bad_input;
        const ProcessResult *measured = &run.output.result;
        judging->result->cases[index] =
            (CaseResult){run.outcome, run.beyond != NULL, run.verdict.excess, measured->cpu_seconds,
                         measured->peak_bytes};
        report_row(judging->report, &run);
    }
    judging->timeouts = case_run_count_timeouts(&run, judging->timeouts);
    if (ok && worth_shrinking)
        failures_offer(&judging->result->failures, &run);
    else
        case_run_free(&run);
    return ok;
}

static bool find_slowness(Judging *judging)
{
    const Suite *suite = judging->suite;
    const uint32_t index = grades_slowest(suite, judging->result->cases);
    CaseRun *run = &judging->result->slowest;
    if (index == NONE)
        return true;
    run->item = &suite->list.cases[index];
    progress_show(judging->report->progress, "finding where the time goes");
    return case_read_input(run->item, suite->setup.puzzle, &run->input, judging->error) &&
           case_run_find_slowness(&suite->setup, run, judging->result->cases[index].cpu_seconds,
                                  judging->error);
}

/* If the program only has to be started differently, its failures say nothing about its bugs. */
static bool finish(Judging *judging)
{
    const Suite *suite = judging->suite;
    SuiteResult *result = judging->result;
    const bool any_failure = result->failures.count > 0 || judging->credit == CREDIT_DENIED;
    if (any_failure && !judging->answered &&
        !setup_find_fit(&suite->setup, &result->advice, judging->error))
        return false;
    if (result->advice.text[0])
        failures_free(&result->failures);
    else if (judging->credit == CREDIT_DENIED)
        result->advice = phrase(NO_CREDIT_ADVICE);
    return !suite->save || (failures_shrink_and_save(suite, &result->failures,
                                                     judging->report->progress, judging->error) &&
                            (result->advice.text[0] || find_slowness(judging)));
}

bool suite_run(Report *report, SuiteResult *result, Diagnostic *error)
{
    const Suite *suite = report->suite;
    const uint32_t count = suite->list.count;
    *result = (SuiteResult){.cases = calloc(count, sizeof(CaseResult))};
    if (!result->cases)
        return FAIL_NO_MEMORY(error);
    for (uint32_t i = 0; i < count; i++)
        result->cases[i] = CASE_NOT_RUN;
    Judging judging = {suite, report, result, .error = error};
    bool ok = true;
    for (uint32_t i = 0;
         ok && i < count && judging.timeouts < MAX_TIMEOUTS_IN_A_ROW && !report->output.failed; i++)
        ok = judge_case(&judging, i);
    for (const CaseResult *each = result->cases; each < result->cases + count; each++) {
        if (each->beyond && each->outcome != OUTCOME_RIGHT)
            result->not_counted++;
        else
            result->totals[each->outcome]++;
    }
    ok = ok && (report->output.failed || finish(&judging));
    progress_show(report->progress, "");
    if (ok)
        report_end(report, result);
    return ok;
}

void suite_result_free(SuiteResult *result)
{
    failures_free(&result->failures);
    case_run_free(&result->slowest);
    free(result->cases);
}
