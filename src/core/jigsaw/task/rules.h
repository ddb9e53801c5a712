/*
 * A task: to schedule simulated threads so that they make a fault. A step is right if the
 * fault can still be made after it, which a search of all schedules decides.
 *
 *     thread N    thread N runs its next line
 */
#ifndef VIVARIUM_JIGSAW_TASK_RULES_H
#define VIVARIUM_JIGSAW_TASK_RULES_H

#include "core/engine/task.h"
#include "core/jigsaw/solve/run_state.h"
#include "core/jigsaw/solve/search.h"

enum { JIGSAW_TASK_PIECES = 6 };

typedef struct JigsawTask {
    Task base; /* its kind is the JigsawFault to make */
    Jigsaw jigsaw;
    JigsawSchedule schedule; /* has a choice for every step so far */
    Run *run;
    JigsawSearch solution; /* the shortest from here to the goal */
    const char *mark;      /* a few words at `marked_cell`, after a wrong step or a hint; or NULL */
    uint32_t marked_cell;
} JigsawTask;

extern const TaskRules jigsaw_task_rules;

#endif
