/*
 * A search whose steps a student makes, for the You solve tab. The student settles a hexagon, and
 * then gives the distance of each of its neighbours that is not settled, in any order.
 *
 *     settle X Y
 *     reach X Y DISTANCE
 *     hint X Y, show X Y    for that neighbour, rather than the first that waits
 */
#ifndef VIVARIUM_MOVHEX_TASK_RULES_H
#define VIVARIUM_MOVHEX_TASK_RULES_H

#include "core/engine/task.h"
#include "core/movhex/solve/inspect.h"

enum { MOVHEX_TASK_COLUMNS = 8, MOVHEX_TASK_ROWS = 6 }; /* at most */

typedef enum MovhexTaskKind { MOVHEX_TASK_DIJKSTRA, MOVHEX_TASK_ASTAR } MovhexTaskKind;

typedef struct MovhexTask {
    Task base;
    MovhexTerrain terrain;
    MovhexSearch *search; /* holds the distances; its heap is not used */
    MovhexHex waiting[MOVHEX_SIDES + MOVHEX_MAX_DEPARTURES]; /* neighbours that need a distance */
    uint32_t waiting_count;
} MovhexTask;

/* A task is the input's first trip that needs a search. */
extern const TaskRules movhex_task_rules;

/* The hexagon that was settled last. There must be one. */
static inline MovhexHex movhex_task_current(const MovhexTask *task)
{
    return movhex_cell_hex(&task->terrain, task->search->current);
}

/* These seven are in steps.c. */

/* The hexagon's place in `waiting`, or NONE. */
uint32_t movhex_task_find_waiting(const MovhexTask *task, MovhexHex hex);

/* What the frontier is ordered by: the distance, or A*'s f. */
uint64_t movhex_task_key(const MovhexTask *task, MovhexHex hex);

/* A hexagon that may be settled next: of a tie, that with the least h. False if there is none. */
bool movhex_task_find_next(const MovhexTask *task, MovhexHex *next);

/* False if the hexagon is the goal, which ends the search. */
bool movhex_task_settle(MovhexTask *task, MovhexHex hex);

/* Gives a distance to the neighbour at that place in `waiting`. */
void movhex_task_reach(MovhexTask *task, uint32_t place, uint64_t distance);

/* The right distance for a neighbour that waits. */
uint64_t movhex_task_best_distance(const MovhexTask *task, MovhexHex neighbour);

/* Makes the step that Show me would, without its sentence. The task must not be done. */
void movhex_task_step(MovhexTask *task);

/* While neighbours wait, a step is about one of them. Otherwise it may be about any hexagon. */
static inline bool movhex_task_can_choose(const MovhexTask *task, MovhexHex hex)
{
    return task->waiting_count == 0 || movhex_task_find_waiting(task, hex) != NONE;
}

/* False unless the line's first two numbers are a hexagon of the map. */
bool movhex_task_read_hex(const MovhexTask *task, const TaskLine *line, MovhexHex *hex);

/* Asks for the distance of a neighbour that waits. */
Phrase movhex_task_question(const MovhexTask *task, MovhexHex neighbour);

/* In generate.c. */
void movhex_task_generate(size_t kind, uint64_t seed, Buffer *out);

#endif
