/* Runs a program on a puzzle's test cases and the user's, then shrinks and saves one failure. */
#ifndef VIVARIUM_CLI_JUDGE_SUITE_H
#define VIVARIUM_CLI_JUDGE_SUITE_H

#include "cli/judge/report.h"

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
