/* Judges a program on a suite of cases (suite.c), and prints the verdicts (report.c). */
#ifndef VIVARIUM_CLI_JUDGE_SUITE_H
#define VIVARIUM_CLI_JUDGE_SUITE_H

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

typedef struct Suite {
    JudgeSetup setup;
    const char *cases;      /* a folder of more inputs, or NULL */
    const char *only;       /* a case runs if its name has this in it */
    const char *save;       /* the folder for a failure */
    const char *judge_path; /* argv[0]; the visualizer is in the same folder */
    uint64_t seed;          /* of the first input from each recipe */
} Suite;

/* False if the program could not be judged. Its verdicts are counted in the report. */
bool suite_run(Suite *suite, Report *report, Diagnostic *error);

#endif
