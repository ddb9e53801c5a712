/*
 * One way to solve one puzzle, as a state machine that can stop after any step.
 *
 * The command line and the window run the same code: one advances without limit, the other a few
 * steps at a time. A run holds all of its changing state and is deterministic, so a copy is a
 * checkpoint. Steps are grouped into rows (a turn, a path found, a piece placed).
 */
#ifndef VIVARIUM_ENGINE_STRATEGY_H
#define VIVARIUM_ENGINE_STRATEGY_H

#include "core/base/phrase.h"

/* How many steps a run has taken, and how many rows they have completed. */
typedef struct Position {
    uint64_t step;
    uint64_t row;
} Position;

#define ENDLESS UINT64_MAX

/* As a goal, a position means "stop at this step or at the end of this row, whichever is first". */
#define AT_STEP(step) ((Position){step, ENDLESS})
#define AT_ROW(row) ((Position){ENDLESS, row})
#define AT_END ((Position){ENDLESS, ENDLESS})

typedef enum Progress { PROGRESS_PAUSED, PROGRESS_FINISHED, PROGRESS_OUT_OF_MEMORY } Progress;

/* The first member of every strategy's own state. */
typedef struct Run {
    const struct Strategy *strategy;
    Position position;
    uint64_t row_step; /* the step that completed the latest row */
    Progress progress; /* the last step sets PROGRESS_FINISHED itself */
    size_t block_size; /* for a run that is one block of memory, with any arrays; else 0 */
} Run;

enum { NO_LINE = -1 };

/* The latest step, in words. */
typedef struct StepText {
    int line; /* of the pseudocode, or NO_LINE */
    Phrase sentence;
} StepText;

typedef struct Strategy {
    const char *name;              /* as typed after --strategy */
    const char *label;             /* on its button; NULL for the name */
    const char *const *pseudocode; /* ends with NULL */

    /* `problem` is the puzzle's parsed input, and outlives the run. NULL when out of memory. */
    Run *(*start)(const void *problem);

    /* Steps while run_wants_step. The hot loop is in here, with no indirect call or text in it. */
    void (*advance)(Run *run, Position goal);

    Run *(*copy)(const Run *run);
    size_t (*size)(const Run *run); /* the bytes that a copy takes */
    StepText (*describe)(const Run *run);

    /* The kind of the latest step in a word, for a lesson's "first cancel". May be, or give, NULL.
     */
    const char *(*event)(const Run *run);

    void (*destroy)(Run *run); /* NULL if free() is enough */
} Strategy;

static inline const char *strategy_label(const Strategy *strategy)
{
    return strategy->label ? strategy->label : strategy->name;
}

static inline bool run_wants_step(const Run *run, Position goal)
{
    return run->progress == PROGRESS_PAUSED && run->position.step < goal.step &&
           run->position.row < goal.row;
}

/* Call after counting the step that completes a row. */
static inline void run_end_row(Run *run)
{
    run->position.row++;
    run->row_step = run->position.step;
}

/* Strategy.size and Strategy.copy for a run that is one block. The copy keeps every pointer. */
size_t run_block_size(const Run *run);
Run *run_block_copy(const Run *run);

/* `run` may be NULL. */
void run_destroy(Run *run);

/* Runs a strategy from start to finish. NULL when out of memory. */
Run *strategy_solve(const Strategy *strategy, const void *problem);

#endif
