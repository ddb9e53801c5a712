/* What the judge prints, for people or as JSON: one verdict, or a suite's table row by row. */
#ifndef VIVARIUM_CLI_JUDGE_REPORT_H
#define VIVARIUM_CLI_JUDGE_REPORT_H

#include "cli/judge/case_run.h"

typedef struct Report {
    const Puzzle *puzzle;
    bool json;
    Buffer output;
    uint32_t rows;
    uint32_t counts[OUTCOME_COUNT];
} Report;

/* Prints the verdict on one answer. `details` are the JSON members from Submission.details. */
void report_answer(Report *report, const Verdict *verdict, Text details);

/* Shows a status line on stderr, if that is a terminal, in place of the last one. "" clears it. */
void report_progress(const char *message);

void report_row(Report *report, const CaseRun *run);

/* The failure that was shrunk, and where it was saved. */
typedef struct ShrunkFailure {
    const CaseRun *run;
    Phrase size_before;
    Phrase size;
    Shrinking shrinking;
    const char *input_path; /* both paths and the command are NULL if saving failed */
    const char *answer_path;
    const char *command;
} ShrunkFailure;

/* Prints the totals, and then the shrunk failure unless that is NULL. */
void report_end(Report *report, uint32_t not_run, const ShrunkFailure *shrunk);

#endif
