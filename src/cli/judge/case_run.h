/* One run of a program on one input, with its verdict; and the shrinking of one that failed. */
#ifndef VIVARIUM_CLI_JUDGE_CASE_RUN_H
#define VIVARIUM_CLI_JUDGE_CASE_RUN_H

#include "cli/judge/runner.h"
#include "core/engine/puzzle.h"

/* The first three are the grades. */
typedef enum Outcome {
    OUTCOME_RIGHT = GRADE_RIGHT,
    OUTCOME_LONGER = GRADE_LONGER,
    OUTCOME_WRONG = GRADE_WRONG,
    OUTCOME_CRASH,
    OUTCOME_ENDLESS,
    OUTCOME_TIMEOUT,
    OUTCOME_COUNT,
} Outcome;

/* What stays the same from trial to trial. */
typedef struct JudgeSetup {
    const Puzzle *puzzle;
    const RuleSet *rules;
    Runner runner;
} JudgeSetup;

/* The caller fills in the first three. */
typedef struct CaseRun {
    Phrase name;
    const char *argument;
    Buffer input;

    Buffer output;
    RunResult result;
    Outcome outcome;
    Verdict verdict; /* past OUTCOME_WRONG, only its kind and sentence say anything */
} CaseRun;

bool case_run(const JudgeSetup *setup, CaseRun *run, Diagnostic *error);
void case_run_free(CaseRun *run);

/* "3 rooms, 2 links, 1 ant"; empty for an input that cannot be taken apart. */
Phrase case_run_size(const JudgeSetup *setup, const CaseRun *run);

typedef struct Shrinking {
    void (*progress)(const char *message);

    bool out_of_time;
} Shrinking;

/* Replaces a failed trial by ever smaller ones that fail in the same way. */
bool case_run_shrink(const JudgeSetup *setup, CaseRun *run, Shrinking *shrinking,
                     Diagnostic *error);

#endif
