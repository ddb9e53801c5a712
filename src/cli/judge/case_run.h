/* Runs a program on one test case and checks its answer. Shrinks a case that fails. */
#ifndef VIVARIUM_CLI_JUDGE_CASE_RUN_H
#define VIVARIUM_CLI_JUDGE_CASE_RUN_H

#include "cli/judge/runner.h"
#include "core/engine/puzzle.h"

/* The result of one case. The first three values are those of Grade. */
typedef enum Outcome {
    OUTCOME_RIGHT = GRADE_RIGHT,
    OUTCOME_LONGER = GRADE_LONGER,
    OUTCOME_WRONG = GRADE_WRONG,
    OUTCOME_CRASH,
    OUTCOME_ENDLESS,
    OUTCOME_TIMEOUT,
    OUTCOME_COUNT,
} Outcome;

/* The settings that all cases share. */
typedef struct JudgeSetup {
    const Puzzle *puzzle;
    const RuleSet *rules;
    Runner runner;
} JudgeSetup;

/* One run of the program on one case. The caller fills in the first three fields. */
typedef struct CaseRun {
    Phrase name;
    const char *argument;
    Buffer input;

    Buffer output;
    RunResult result;
    Outcome outcome;
    Verdict verdict; /* after a crash, endless output or a timeout: only `kind` and `sentence` */
} CaseRun;

bool case_run(const JudgeSetup *setup, CaseRun *run, Diagnostic *error);
void case_run_free(CaseRun *run);

/* "3 rooms, 2 links, 1 ant"; empty for an input that has no parts to count. */
Phrase case_run_size(const JudgeSetup *setup, const CaseRun *run);

typedef struct Shrinking {
    void (*progress)(const char *message);
    bool out_of_time;
} Shrinking;

/* Replaces a failed run by runs on smaller and smaller inputs that fail in the same way. */
bool case_run_shrink(const JudgeSetup *setup, CaseRun *run, Shrinking *shrinking,
                     Diagnostic *error);

#endif
