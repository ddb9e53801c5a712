/*
 * A search whose steps a student makes, for the You solve tab. The student settles a hexagon, and
 * then gives the distance of each of its neighbours that is not settled, in any order.
 */
#ifndef VIVARIUM_MOVHEX_TASK_RULES_H
#define VIVARIUM_MOVHEX_TASK_RULES_H

#include "core/movhex/solve/inspect.h"

enum { MOVHEX_TASK_COLUMNS = 8, MOVHEX_TASK_ROWS = 6 }; /* at most */

/* Starts as {0}, and must not move once it is open. */
typedef struct MovhexTask {
    MovhexTerrain terrain;
    MovhexSearch *search; /* holds the distances; its heap is not used */
    MovhexHex waiting[MOVHEX_SIDES + MOVHEX_MAX_DEPARTURES]; /* neighbours that need a distance */
    uint32_t waiting_count;
} MovhexTask;

/* Takes the input's first trip that needs a search. Close the task even if this fails. */
bool movhex_task_open(MovhexTask *task, const Strategy *strategy, Text input, Diagnostic *error);
void movhex_task_close(MovhexTask *task);

static inline bool movhex_task_is_done(const MovhexTask *task)
{
    return task->search->stage == MOVHEX_STAGE_ANSWERED;
}

/* The hexagon that was settled last. There must be one. */
static inline MovhexHex movhex_task_current(const MovhexTask *task)
{
    return movhex_cell_hex(&task->terrain, task->search->current);
}

/* "distance", or for A* "g". */
const char *movhex_task_distance_word(const MovhexTask *task);

/* The hexagon's place in `waiting`, or NONE. */
uint32_t movhex_task_find_waiting(const MovhexTask *task, MovhexHex hex);

/* The rest is for a task that is not done, and a hexagon on its map. */

/* A wrong step is false, and changes nothing. The sentence says what it did, or why it is wrong. */
bool movhex_task_settle(MovhexTask *task, MovhexHex hex, Phrase *sentence);
bool movhex_task_give(MovhexTask *task, MovhexHex hex, uint64_t distance, Phrase *sentence);

/* For these two, `neighbour` is an index into `waiting`, and is ignored if none is waiting. */
Phrase movhex_task_hint(const MovhexTask *task, uint32_t neighbour);
Phrase movhex_task_make_step(MovhexTask *task, uint32_t neighbour);

/* In generate.c: adds an input that takes about two minutes with that strategy. */
void movhex_task_generate(const Strategy *strategy, uint64_t seed, Buffer *out);

#endif
