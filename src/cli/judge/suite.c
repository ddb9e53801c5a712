#include "cli/judge/suite.h"

#include "cli/judge/report.h"

#include <stdlib.h>

typedef struct Judging {
    Suite *suite;
    Report *report;
    SuiteResult *result;
    Diagnostic *error;
    uint32_t crashes_placed;
} Judging;

/* Whether there is an answer or a refusal, so that its format has been checked. */
static bool has_output(const JudgeSetup *setup, const CaseRun *run)
{
    const Verdict *verdict = &run->verdict;
    if (run->outcome != OUTCOME_WRONG)
        return run->outcome <= OUTCOME_LONGER;
    if (verdict->refuses)
        return setup->traits.answers;
    return strcmp(verdict->kind, NO_ANSWER) != 0 && run->output.out.length > 0;
}

static CaseResult result_of(const JudgeSetup *setup, const CaseRun *run)
{
    const Verdict *verdict = &run->verdict;
    return (CaseResult){.outcome = run->outcome,
                        .undecided = run->undecided,
                        .beyond = run->beyond != NULL,
                        .has_format =
                            run->beyond || (has_output(setup, run) && !verdict->slip.cause),
                        .slip_fails = verdict->slip.fails && !run->beyond,
                        .excess = run->beyond ? NONE : verdict->excess,
                        .cpu_seconds = run->output.result.cpu_seconds,
                        .peak_bytes = run->output.result.peak_bytes};
}

/* Two remarks that begin alike are one. */
static void add_remark(Remark *remarks, const Case *item, Phrase text)
{
    enum { COMPARED_BYTES = 20 };
    for (Remark *remark = remarks; remark < remarks + MAX_REMARKS; remark++) {
        if (remark->count == 0)
            *remark = (Remark){text, item, 0};
        if (strncmp(remark->text.text, text.text, COMPARED_BYTES) == 0) {
            remark->count++;
            return;
        }
    }
}

static Phrase describe_refusal(const JudgeSetup *setup, const CaseRun *run)
{
    const Answer answer = case_run_answer(setup, run);
    const Text words = judge_own_words(&answer, NULL, NULL);
    const bool on_stdout = words.length > 0 && text_search(answer.text, words) < answer.text.length;
    if (words.length == 0)
        return phrase("with no words, and the exit code %d", answer.status);
    return phrase("with \"%s\" on %s, and the exit code %d", judge_quote(words).text,
                  on_stdout ? "stdout" : "stderr", answer.status);
}

static void record(Judging *judging, const CaseRun *run, uint32_t index)
{
    SuiteResult *result = judging->result;
    result->cases[index] = result_of(&judging->suite->setup, run);
    if (run->beyond && run->outcome > OUTCOME_LONGER)
        add_remark(result->remarks, run->item,
                   phrase("%s, which fails nobody: %s", outcome_word(run->outcome), run->beyond));
    else if (run->outcome <= OUTCOME_LONGER && run->note.text[0] && !run->verdict.slip.cause)
        add_remark(result->remarks, run->item, run->note);
    if (!result->refusal.text[0] && run->outcome == OUTCOME_RIGHT &&
        run->demand.kind == DEMAND_REFUSE)
        result->refusal = describe_refusal(&judging->suite->setup, run);
}

/* Crashes in different places are different causes. Each place costs a run under gdb. */
static bool place_crash(Judging *judging, CaseRun *run)
{
    enum { MAX_CRASHES_PLACED = 24 };
    const Suite *suite = judging->suite;
    if (run->outcome != OUTCOME_CRASH || run->beyond || !suite->save || suite->list.count == 1 ||
        !suite->setup.traits.answers || judging->crashes_placed++ >= MAX_CRASHES_PLACED)
        return true;
    return case_run_find_stack(&suite->setup, run, judging->error);
}

static bool judge_case(Judging *judging, uint32_t index)
{
    JudgeSetup *setup = &judging->suite->setup;
    const CaseList *list = &judging->suite->list;
    CaseRun run = {.item = &list->cases[index]};
    progress_show(judging->report->progress,
                  phrase("%u/%u %s", index + 1, list->count, run.item->name).text);
    Diagnostic cause;
    if (!case_read_input(run.item, setup->puzzle, &run.input, &cause)) {
        case_run_skip(&run, &cause);
    } else if (case_run(setup, &run, judging->error) &&
               case_run_check_credit(setup, &run, judging->error) && place_crash(judging, &run)) {
        timeouts_record(&setup->timeouts, &run.output.result, run.waited, run.input.length);
    } else {
        case_run_free(&run);
        return false;
    }
    record(judging, &run, index);
    report_row(judging->report, &run);
    return causes_add(&judging->result->causes, judging->suite, &run, index) ||
           FAIL_NO_MEMORY(judging->error);
}

static bool find_slowness(Judging *judging)
{
    const Suite *suite = judging->suite;
    const uint32_t index = grades_slowest(suite, judging->result->cases);
    CaseRun *run = &judging->result->slowest;
    if (index == NONE || !suite->setup.traits.answers)
        return true;
    run->item = &suite->list.cases[index];
    progress_show(judging->report->progress, "finding where the time goes");
    return case_read_input(run->item, suite->setup.puzzle, &run->input, judging->error) &&
           case_run_find_slowness(&suite->setup, run, judging->result->cases[index].cpu_seconds,
                                  judging->error);
}

/* The timeouts on the simplest inputs count toward those in a row, but one more gets all its time.
 */
static bool start(Judging *judging)
{
    JudgeSetup *setup = &judging->suite->setup;
    setup->slips_apart = true;
    setup->waits_long = judging->suite->choice.grade;
    if (setup->traits.known)
        return true;
    progress_show(judging->report->progress, "trying the simplest input");
    if (!setup_find_traits(setup, judging->error))
        return false;
    const bool hangs = setup->traits.hangs;
    setup->timeouts = (Timeouts){hangs ? FULL_TIMEOUTS - 1 : 0, .has_ended = !hangs};
    return true;
}

static void count_totals(SuiteResult *result, uint32_t count)
{
    for (const CaseResult *each = result->cases; each < result->cases + count; each++) {
        if (each->beyond && each->outcome != OUTCOME_RIGHT)
            result->not_counted++;
        else if (each->undecided)
            result->undecided++;
        else
            result->totals[case_result_outcome(*each)]++;
    }
}

bool suite_run(Suite *suite, Report *report, SuiteResult *result, Diagnostic *error)
{
    const uint32_t count = suite->list.count;
    *result = (SuiteResult){.cases = calloc(count, sizeof(CaseResult))};
    if (!result->cases)
        return FAIL_NO_MEMORY(error);
    for (uint32_t i = 0; i < count; i++)
        result->cases[i] = CASE_NOT_RUN;
    Judging judging = {suite, report, result, .error = error};
    bool ok = start(&judging);
    for (uint32_t i = 0;
         ok && i < count && !timeouts_give_up(suite->setup.timeouts) && !report->output.failed; i++)
        ok = judge_case(&judging, i);
    count_totals(result, count);
    if (ok)
        causes_sort(&result->causes);
    ok = ok && (report->output.failed || !suite->save ||
                (causes_shrink_and_save(suite, &result->causes, report->progress, error) &&
                 find_slowness(&judging)));
    progress_show(report->progress, "");
    if (ok)
        report_end(report, result);
    return ok;
}

void suite_result_free(SuiteResult *result)
{
    causes_free(&result->causes);
    case_run_free(&result->slowest);
    free(result->cases);
}
