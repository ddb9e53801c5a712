/* Judges one program on a list of cases. */
#ifndef VIVARIUM_CLI_JUDGE_SUITE_H
#define VIVARIUM_CLI_JUDGE_SUITE_H

#include "runner/stack/stack.h"

typedef struct Suite {
    JudgeSetup setup;
    CaseChoice choice;
    CaseList list;
    bool only_optimal; /* OUTCOME_LONGER fails too */
    const char *save;  /* the folder for failures; with NULL they are neither shrunk nor saved */

    /* argv[0], beside the visualizer; NULL if `save` is sent to a student. */
    const char *judge_path;
} Suite;

static inline bool suite_accepts(const Suite *suite, Outcome outcome)
{
    return outcome == OUTCOME_RIGHT || (outcome == OUTCOME_LONGER && !suite->only_optimal);
}

/* What is remembered of every case. */
typedef struct CaseResult {
    Outcome outcome;
    bool beyond;     /* the course */
    uint32_t excess; /* as in Verdict */
    double cpu_seconds;
    uint64_t peak_bytes;
} CaseResult;

#define CASE_NOT_RUN ((CaseResult){OUTCOME_NOT_RUN, .excess = NONE})

/* Whether a result counts for the program, and whether against it. Many do neither. */
bool suite_passed(const Suite *suite, CaseResult result);
bool suite_failed(const Suite *suite, CaseResult result);

/* A failure that is shrunk and saved. */
typedef struct Failure {
    CaseRun run;
    Phrase size_before;
    Phrase size;
    bool out_of_time;
    Diagnosis *diagnosis; /* or NULL */
    bool has_log;         /* a file of that is saved too */
    Path saved; /* its files' path without the extension; empty if they could not be saved */
} Failure;

enum { MAX_FAILURES = 8 };

/* One failure of each kind, the most useful first. */
typedef struct Failures {
    Failure kept[MAX_FAILURES];
    uint32_t count;
} Failures;

typedef struct SuiteResult {
    CaseResult *cases; /* one for each of the list */
    uint32_t totals[OUTCOME_COUNT];
    uint32_t not_counted; /* the cases beyond the course that are not right */
    Failures failures;
    CaseRun slowest; /* for --grade: its stack says where the time goes. It may have no case */
    Phrase advice;   /* about the program as a whole, such as the --rules that fit it; or empty */
} SuiteResult;

struct Report;

/* Runs and reports the report's suite. False if it could not. Free the result either way. */
bool suite_run(struct Report *report, SuiteResult *result, Diagnostic *error);
void suite_result_free(SuiteResult *result);

/* The rest is in failures.c. */

/* Takes ownership of the run: it is kept if it is of a new kind, and freed if not. */
void failures_offer(Failures *failures, CaseRun *run);

bool failures_shrink_and_save(const Suite *suite, Failures *failures, ShowProgress *progress,
                              Diagnostic *error);
void failures_free(Failures *failures);

/* The path of a saved failure's "input", "answer", "stderr" or "log". */
Path failure_file(const Failure *failure, const char *extension);

/* Adds the command that opens a saved failure in the window. */
void failure_add_command(const Suite *suite, const Failure *failure, Buffer *output);

#endif
