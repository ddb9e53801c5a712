/* The judge's cases for --suite, with the program's latest result on each. */
#ifndef VIVARIUM_UI_MODEL_PROGRAM_SUITE_LIST_H
#define VIVARIUM_UI_MODEL_PROGRAM_SUITE_LIST_H

#include "runner/case_run.h"

typedef struct SuiteRow {
    Outcome outcome;  /* OUTCOME_NOT_RUN at first */
    bool beyond;      /* the course */
    const char *word; /* for the outcome */
    bool due;         /* it has not been run on the latest build */
    double seconds;
    Phrase cause;
    Buffer input; /* once it has been run */
} SuiteRow;

/* Starts as {0}, which is closed. */
typedef struct SuiteList {
    CaseList cases;
    SuiteRow *rows;  /* one for each case */
    uint32_t *order; /* in which they are listed: failures first */
    Timeouts timeouts;
    uint32_t selected;      /* a case, or NONE */
    bool follows_selection; /* the next drawing scrolls to it */
} SuiteList;

bool suite_list_open(SuiteList *list, const JudgeSetup *setup, Diagnostic *error);
void suite_list_close(SuiteList *list);

static inline bool suite_list_is_open(const SuiteList *list)
{
    return list->rows != NULL;
}

static inline bool suite_row_fails(const SuiteRow *row)
{
    return !row->beyond && row->outcome > OUTCOME_LONGER && row->outcome < OUTCOME_SKIPPED;
}

/* Makes every case due. The old results stay on show until they are replaced. */
void suite_list_run_again(SuiteList *list);

/* The case to run now, or NULL: those that failed come first. */
const Case *suite_list_next(const SuiteList *list);

/* Takes over the run's input. */
void suite_list_record(SuiteList *list, CaseRun *run);

/* Selects the case that is listed so many rows further down. */
void suite_list_move(SuiteList *list, int64_t by);

/* Where a case is listed. */
uint32_t suite_list_place(const SuiteList *list, uint32_t index);

typedef struct SuiteCounts {
    uint32_t done;
    uint32_t failed; /* of those that are done */
} SuiteCounts;

SuiteCounts suite_list_counts(const SuiteList *list);

#endif
