/* One more run of a program on an input, which may then take the place of an earlier one. */
#include "runner/case_run.h"

/* The library makes each lock a few times slower, which must not cause a timeout. */
static bool may_be_slowed(const ProcessOutput *output)
{
    return output->result.exit_kind == EXIT_KIND_TIMEOUT && output->result.hang != HANG_DEADLOCK &&
           output->threads.is_cut;
}

bool case_run_try(const JudgeSetup *setup, CaseRun *run, Launch once, CaseRun *trial,
                  Diagnostic *error)
{
    if (!run->has_demand)
        run->demand = setup->puzzle->judge->find_demand(buffer_text(&run->input), setup->rules);
    run->has_demand = true;
    const bool is_usual = once.timeout == 0;
    if (is_usual)
        once.timeout = setup_seconds(setup, run->item, run->input.length, run->demand.seconds);
    *trial =
        (CaseRun){run->item, .has_demand = true, .demand = run->demand, .waited = once.timeout};
    const bool is_measured = run->item->for_grade && once.threads.seed == 0 && !once.keeps_log;
    once.threads.is_on =
        setup->puzzle->judge->has_threads && !is_measured && !run->threads.refuses_library;
    once.threads.ends_deadlock = true;
    if (once.threads.is_on && once.threads.seed != 0 && is_usual)
        once.timeout += MAX_SLEEP_MICROSECONDS * 1e-6;
    if (!case_run_launch(setup, run, once, &trial->output, error))
        return false;
    if (trial->output.threads.is_refused || (!once.keeps_log && may_be_slowed(&trial->output))) {
        run->threads.refuses_library = true;
        once.threads.is_on = false;
        if (!case_run_launch(setup, run, once, &trial->output, error))
            return false;
    }
    if (once.threads.marks_stderr) {
        trial->log = trial->output.err;
        trial->output.err = (Buffer){0};
        thread_stderr_remove_marks(buffer_text(&trial->log), &trial->output.err);
    }
    trial->input = run->input;
    case_run_check(setup, trial);
    const bool ran = case_run_allow_long_answer(setup, trial, once, error);
    trial->input = (Buffer){0};
    trial->threads.seed = trial->output.threads.has_threads ? once.threads.seed : 0;
    thread_history_read(&trial->threads.history, &trial->output.threads);
    return ran;
}

static void copy_result(CaseRun *to, const CaseRun *from)
{
    to->output = from->output;
    to->report_offset = from->report_offset;
    to->outcome = from->outcome;
    to->verdict = from->verdict;
    to->beyond = from->beyond;
    to->waited = from->waited;
    to->undecided = from->undecided;
    to->note = from->note;
    to->threads.history = from->threads.history;
    to->threads.seed = from->threads.seed;
}

void case_run_take(CaseRun *run, CaseRun *trial)
{
    const CaseRun before = *run;
    copy_result(run, trial);
    copy_result(trial, &before);
}
