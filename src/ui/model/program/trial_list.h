/*
 * Finds out which puzzle a program solves. A trial runs it on one puzzle's simplest case, under one
 * set of rules after another, until it passes.
 */
#ifndef VIVARIUM_UI_MODEL_PROGRAM_TRIAL_LIST_H
#define VIVARIUM_UI_MODEL_PROGRAM_TRIAL_LIST_H

#include "runner/case_run.h"

enum { MAX_TRIALS = 8 };

typedef struct Trial {
    const Puzzle *puzzle;
    Case item;
    const RuleSet *rules[MAX_RULE_SETS + 1]; /* still to be tried; NULL is that of no school */
    size_t rules_left;
    bool has_run;
    bool fits;
    const RuleSet *school; /* the rules that fit, or else those that were asked for; or NULL */
    Phrase cause;          /* why it does not fit */
} Trial;

/* Starts as {0}, which is closed. */
typedef struct TrialList {
    Trial trials[MAX_TRIALS];
    uint32_t count;
    uint32_t chosen;   /* the trial of the puzzle that the user has named, or NONE */
    uint32_t selected; /* with the arrow keys, or NONE */
    Phrase rules_name; /* of the rules to try first; may be empty */
    Phrase problem;    /* why the program cannot be started; or empty */
} TrialList;

/* Either name may be empty. With that of a puzzle, no other is tried. */
void trial_list_open(TrialList *list, const char *puzzle_name, const char *rules_name);

static inline bool trial_list_is_open(const TrialList *list)
{
    return list->count > 0;
}

static inline bool trial_is_done(const Trial *trial)
{
    return trial->rules_left == 0;
}

void trial_list_run_again(TrialList *list);

/* The trial to run now, under the first of its rules; or NULL. */
const Trial *trial_list_next(const TrialList *list);

/* For a run on a trial's case. */
void trial_list_record(TrialList *list, const CaseRun *run);

uint32_t trial_list_count_fits(const TrialList *list);

/* Once there is no more to run: the chosen trial, or the only one that fits. Else NULL. */
const Trial *trial_list_result(const TrialList *list);

#endif
