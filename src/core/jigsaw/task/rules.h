/*
 * A task: to schedule simulated threads so that they make a fault. A step is right if the
 * fault can still be made after it, which a search of all schedules decides.
 */
#ifndef VIVARIUM_JIGSAW_TASK_RULES_H
#define VIVARIUM_JIGSAW_TASK_RULES_H

#include "core/jigsaw/solve/run_state.h"
#include "core/jigsaw/solve/search.h"

enum { JIGSAW_TASK_PIECES = 6 };

/* Starts as {0}. It points into itself, so it must not be moved. */
typedef struct JigsawTask {
    JigsawFault goal;
    Jigsaw jigsaw;
    JigsawSchedule schedule; /* has a choice for every step so far */
    Run *run;
    JigsawSearch way; /* the shortest from here to the goal */
} JigsawTask;

/* Adds a puzzle on which the goal can be reached in fewer than thirty steps. */
void jigsaw_task_generate(JigsawFault goal, uint64_t seed, Buffer *out);

/* Refuses a puzzle that is too large, or on which no schedule reaches the goal. Close it anyway. */
bool jigsaw_task_open(JigsawTask *task, JigsawFault goal, Text input, Diagnostic *error);
void jigsaw_task_close(JigsawTask *task);

bool jigsaw_task_is_won(const JigsawTask *task);

typedef enum JigsawStepVerdict {
    JIGSAW_STEP_MADE,
    JIGSAW_STEP_STOPPED, /* the thread has stopped */
    JIGSAW_STEP_BLOCKED,
    JIGSAW_STEP_SPOILS, /* the goal could not be reached after it */
    JIGSAW_STEP_NO_MEMORY,
} JigsawStepVerdict;

/* A sentence about a cell. */
typedef struct JigsawRemark {
    Phrase sentence;
    uint32_t cell;
} JigsawRemark;

/* The rest is for a task that has not been won. */

/* Makes a step of a thread if that is right, and else changes nothing. */
JigsawStepVerdict jigsaw_task_step(JigsawTask *task, uint32_t thread, JigsawRemark *remark);

/* Which threads can make the fault soonest, and where. The cell may be NONE. */
JigsawRemark jigsaw_task_hint(JigsawTask *task);

#endif
