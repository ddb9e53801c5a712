#include "cli/judge/suite.h"

#include "cli/judge/report.h"

#include <stdlib.h>

enum { MAX_TIMEOUTS_IN_A_ROW = 3 };

typedef struct Judging {
    const Suite *suite;
    Report *report;
    SuiteResult *result;
    Diagnostic *error;
    uint32_t timeouts;    /* in a row */
    uint32_t good_inputs; /* valid ones that the program has been given */
    uint32_t good_refused;
    bool answered; /* some valid input has had a legal answer */
    bool denied_credit;
} Judging;

bool suite_passed(const Suite *suite, CaseResult result)
{
    return !result.beyond && result.outcome <= suite->worst_passed;
}

bool suite_failed(const Suite *suite, CaseResult result)
{
    return !result.beyond && result.outcome > suite->worst_passed &&
           result.outcome != OUTCOME_SKIPPED;
}

static void count_good_input(Judging *judging, const CaseRun *run)
{
    if (run->verdict.bad_input || run->beyond || run->outcome > OUTCOME_WRONG)
        return;
    judging->good_inputs++;
    judging->good_refused += run->verdict.refuses;
    judging->answered |= run->outcome < OUTCOME_WRONG;
}

static bool run_simplest(Judging *judging)
{
    const Suite *suite = judging->suite;
    const Case simplest = case_simplest(suite->setup.puzzle);
    CaseRun run = {.item = &simplest};
    const bool ran = case_read_input(&simplest, suite->setup.puzzle, &run.input, judging->error) &&
                     case_run(&suite->setup, &run, judging->error);
    if (ran)
        count_good_input(judging, &run);
    case_run_free(&run);
    return ran;
}

/* A refusal is right only from a program that accepts most good inputs. */
static bool check_credit(Judging *judging, CaseRun *run)
{
    if (!run->verdict.bad_input || run->outcome != OUTCOME_RIGHT)
        return true;
    if (judging->good_inputs == 0 && !run_simplest(judging))
        return false;
    if (2 * judging->good_refused > judging->good_inputs) {
        run->outcome = OUTCOME_WRONG;
        verdict_set_wrong(&run->verdict, "no credit", 0, "the program refuses good inputs too");
        judging->denied_credit = true;
    }
    return true;
}

static bool judge_case(Judging *judging, uint32_t index)
{
    const Suite *suite = judging->suite;
    CaseRun run = {.item = &suite->list.cases[index]};
    report_progress(judging->report,
                    phrase("%u/%u %s", index + 1, suite->list.count, run.item->name).text);
    Diagnostic cause;
    const bool read = case_read_input(run.item, suite->setup.puzzle, &run.input, &cause);
    if (!read)
        case_run_skip(&run, &cause);
    bool ok = !read || case_run(&suite->setup, &run, judging->error);
    const bool worth_shrinking =
        run.outcome != OUTCOME_RIGHT && run.outcome != OUTCOME_SKIPPED && !run.beyond;
    ok = ok && check_credit(judging, &run);
    if (ok) {
        count_good_input(judging, &run);
        const RunResult *measured = &run.output.result;
        judging->result->cases[index] =
            (CaseResult){run.outcome, run.beyond != NULL, run.verdict.excess, measured->cpu_seconds,
                         measured->peak_bytes};
        report_row(judging->report, &run);
    }
    if (!run.beyond && !run.item->for_grade)
        judging->timeouts = run.outcome == OUTCOME_TIMEOUT ? judging->timeouts + 1 : 0;
    if (ok && worth_shrinking)
        failures_offer(&judging->result->failures, &run);
    else
        case_run_free(&run);
    return ok;
}

/* If the program only has to be started differently, its failures say nothing about its bugs. */
static bool finish(Judging *judging)
{
    const Suite *suite = judging->suite;
    SuiteResult *result = judging->result;
    const bool any_failure = result->failures.count > 0 || judging->denied_credit;
    if (any_failure && !judging->answered &&
        !suite_find_fit(&suite->setup, &result->advice, judging->error))
        return false;
    if (result->advice.text[0])
        failures_free(&result->failures);
    else if (judging->denied_credit)
        result->advice =
            phrase("The program refuses %s, so it gets no credit for refusing bad ones.",
                   judging->good_refused == judging->good_inputs ? "everything, good inputs too"
                                                                 : "most good inputs");
    return failures_shrink_and_save(suite, &result->failures, judging->report->progress,
                                    judging->error);
}

bool suite_run(const Suite *suite, Report *report, SuiteResult *result, Diagnostic *error)
{
    const uint32_t count = suite->list.count;
    *result = (SuiteResult){.cases = calloc(count, sizeof(CaseResult))};
    if (!result->cases)
        return FAIL_NO_MEMORY(error);
    for (uint32_t i = 0; i < count; i++)
        result->cases[i] = (CaseResult){OUTCOME_NOT_RUN, .excess = NONE};
    Judging judging = {suite, report, result, .error = error};
    bool ok = true;
    for (uint32_t i = 0;
         ok && i < count && judging.timeouts < MAX_TIMEOUTS_IN_A_ROW && !report->output.failed; i++)
        ok = judge_case(&judging, i);
    ok = ok && (report->output.failed || finish(&judging));
    report_progress(report, "");
    return ok;
}

void suite_result_free(SuiteResult *result)
{
    failures_free(&result->failures);
    free(result->cases);
}
