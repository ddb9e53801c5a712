/* Runs a student's program on another thread, with the judge's code, so that the window never
 * waits. */
#ifndef VIVARIUM_UI_MODEL_PROGRAM_PROGRAM_JOB_H
#define VIVARIUM_UI_MODEL_PROGRAM_PROGRAM_JOB_H

#include "runner/stack/stack.h"
#include "ui/model/platform.h"

#include <pthread.h>

typedef enum ProgramJobKind {
    JOB_RUN,    /* on the open input; a failure is also diagnosed, or gets its stack */
    JOB_SHRINK, /* the same, on the smallest input that still fails */
    JOB_CASE,   /* on a case of the suite, whose input is made here */
} ProgramJobKind;

typedef struct ProgramResult {
    CaseRun run;
    uint64_t input_hash;
    Diagnosis *diagnosis; /* or NULL */
    bool has_log;         /* it was asked for; the run's log may still be empty */
    bool ran;             /* if not, `error` says why, and the run has only its input */
    Diagnostic error;
} ProgramResult;

void program_result_free(ProgramResult *result);

/* The caller fills in the first three fields: of the result, `has_log`, and the run's case and
 * input. */
typedef struct ProgramJob {
    ProgramJobKind kind;
    JudgeSetup setup;
    ProgramResult result;

    atomic_bool cancelled; /* the caller may set it at any time */
    atomic_bool done;
    void (*wake)(void);
    bool threaded;
    pthread_t thread;
} ProgramJob;

/* For Platform.start_job. The job must stay where it is until program_job_wait, and only its two
 * flags may be used. */
void program_job_start(ProgramJob *job, const Platform *platform);
void program_job_wait(ProgramJob *job);

#endif
