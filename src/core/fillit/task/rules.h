/*
 * The rules of fillit's tasks. The student makes the steps of the backtrack strategy that change
 * the board, and the strategy itself says which step is next.
 */
#ifndef VIVARIUM_FILLIT_TASK_RULES_H
#define VIVARIUM_FILLIT_TASK_RULES_H

#include "core/fillit/solve/backtrack.h"

enum { FILLIT_MAX_TASK_STEPS = 60 };

typedef enum FillitTaskKind {
    FILLIT_TASK_BACKTRACK,
    FILLIT_TASK_PRUNE, /* also lift at once if more cells are walled off than can be spared */
} FillitTaskKind;

/* Owns no memory. */
typedef struct FillitTask {
    FillitTaskKind kind;
    FillitBacktrack search;
} FillitTask;

typedef enum FillitStepKind {
    FILLIT_STEP_PLACE,
    FILLIT_STEP_LIFT,
    FILLIT_STEP_GROW
} FillitStepKind;

typedef struct FillitStep {
    FillitStepKind kind;
    uint32_t spot; /* for FILLIT_STEP_PLACE */
} FillitStep;

/* A sentence about a step, and what shows it. */
typedef struct FillitReply {
    bool right;
    Phrase sentence;
    FillitBoard collisions;
    FillitBoard walled_off;
    uint32_t missed_spot; /* where the next piece should have gone, or NONE */
} FillitReply;

/* `problem` outlives the task. False if it takes more than FILLIT_MAX_TASK_STEPS. */
bool fillit_task_start(FillitTask *task, FillitTaskKind kind, const FillitProblem *problem);

/* Pieces that take 9 to 21 steps, with at least one lift; for FILLIT_TASK_PRUNE, a pruning one. */
FillitProblem fillit_task_generate(FillitTaskKind kind, uint64_t seed);

static inline bool fillit_task_is_done(const FillitTask *task)
{
    return task->search.state.run.progress == PROGRESS_FINISHED;
}

/* The rest is for a task that is not done. */
FillitStep fillit_task_right_step(const FillitTask *task);

/* Makes the step if it is the right one, and otherwise changes nothing. */
FillitReply fillit_task_try(FillitTask *task, FillitStep step);

Phrase fillit_task_hint(const FillitTask *task);

/* For FILLIT_TASK_PRUNE, the empty cells in groups too small for a piece. Otherwise none. */
FillitBoard fillit_task_walled_off(const FillitTask *task);

#endif
