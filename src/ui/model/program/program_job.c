#include "ui/model/program/program_job.h"

#include <stdlib.h>

void program_result_free(ProgramResult *result)
{
    case_run_free(&result->run);
    free(result->diagnosis);
    *result = (ProgramResult){0};
}

/*
 * The program's traits are looked for only after a failure, and not after a timeout, since each try
 * would take as long. The input is then run again, if the program needs it in another way.
 */
static bool run_case(JudgeSetup *setup, CaseRun *run, Diagnostic *error)
{
    if (!case_run(setup, run, error))
        return false;
    if (setup->traits.known || (run->outcome != OUTCOME_WRONG && run->outcome != OUTCOME_CRASH))
        return true;
    if (!setup_find_traits(setup, error))
        return false;
    return !setup->traits.answers || !setup_describe_needs(setup).text[0] ||
           case_run(setup, run, error);
}

static bool run_task(ProgramJob *job, Diagnostic *error)
{
    JudgeSetup *setup = &job->setup;
    CaseRun *run = &job->result.run;
    if (job->kind == JOB_CASE && !case_read_input(run->item, setup->puzzle, &run->input, error))
        return false;
    if (!(!run->input.failed || FAIL_NO_MEMORY(error)) || !run_case(setup, run, error))
        return false;
    if (job->kind == JOB_SHRINK && case_run_has_failed(run) &&
        !case_run_shrink(setup, run, &(Shrinking){0}, error))
        return false;
    if (job->kind != JOB_CASE && !case_run_find_stack(setup, run, error))
        return false;
    job->result.has_log |= job->kind != JOB_CASE && case_run_has_failed(run);
    if (job->result.has_log && !case_run_find_log(setup, run, error))
        return false;
    if (job->kind != JOB_CASE)
        job->result.diagnosis = case_run_diagnose(setup, run);
    return case_run_check_credit(setup, run, error);
}

static void *work(void *context)
{
    ProgramJob *job = context;
    job->result.ran = run_task(job, &job->result.error);
    job->result.input_hash = text_hash(buffer_text(&job->result.run.input));
    job->done = true;
    job->wake();
    return NULL;
}

void program_job_start(ProgramJob *job, const Platform *platform)
{
    job->wake = platform->wake;
    job->setup.runner = *platform->runner;
    job->setup.runner.cancelled = &job->cancelled;
    job->threaded = pthread_create(&job->thread, NULL, work, job) == 0;
    if (!job->threaded)
        work(job);
}

void program_job_wait(ProgramJob *job)
{
    if (job->threaded)
        pthread_join(job->thread, NULL);
}
