/*
 * The rules of fillit's tasks. The student makes the steps of the strategy of the same name
 * that change the board, and the strategy itself says which step is next.
 *
 *     put B ROW COLUMN      the top left corner of the piece's box goes there; both count from 1
 *     place B ROW COLUMN    the same, counting from 0, as stored addresses do. It is never written
 *     lift B                the letter may be left out, since only the latest piece can be lifted
 *     grow
 */
#ifndef VIVARIUM_FILLIT_TASK_RULES_H
#define VIVARIUM_FILLIT_TASK_RULES_H

#include "core/engine/task.h"
#include "core/fillit/fillit.h"

enum { FILLIT_MAX_TASK_STEPS = 60 };

typedef enum FillitTaskKind {
    FILLIT_TASK_BACKTRACK,
    FILLIT_TASK_PRUNE, /* also lift at once if more cells are walled off than can be spared */
} FillitTaskKind;

/* What shows why a step is wrong, or where a hint points. */
typedef struct FillitMarks {
    FillitBoard collisions;
    FillitBoard walled_off;
    uint32_t wrong_spot;  /* where the next piece was tried, or NONE */
    uint32_t missed_spot; /* where it should have gone, or NONE */
    uint32_t hinted_row;  /* or NONE */
} FillitMarks;

#define FILLIT_NO_MARKS ((FillitMarks){.wrong_spot = NONE, .missed_spot = NONE, .hinted_row = NONE})

typedef struct FillitTask {
    Task base;
    FillitProblem problem;
    FillitBacktrack search;
    FillitMarks marks;
} FillitTask;

/* A step is the spot at which the next piece is placed, or one of these. */
enum { FILLIT_STEP_LIFT = FILLIT_CELLS, FILLIT_STEP_GROW };

extern const TaskRules fillit_task_rules;

/* The rest is for a task that is not done. */

/* NONE if the square has no such cell. */
uint32_t fillit_task_cell(const FillitTask *task, uint32_t row, uint32_t column);

/* Whether the next piece would lie inside the square at that spot. */
bool fillit_task_is_inside(const FillitTask *task, uint32_t spot);

/* Adds the line for a step. */
void fillit_task_write(const FillitTask *task, uint32_t step, Buffer *out);

#endif
