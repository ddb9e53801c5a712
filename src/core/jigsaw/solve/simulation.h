/*
 * Workers that all run on one thread, a step at a time. That makes it safe to give them a locking
 * that is wrong on purpose, which real threads never do.
 */
#ifndef VIVARIUM_JIGSAW_SOLVE_SIMULATION_H
#define VIVARIUM_JIGSAW_SOLVE_SIMULATION_H

#include "core/jigsaw/solve/worker.h"

typedef enum JigsawLocking {
    JIGSAW_LOCKS,       /* as on real threads: a lock, or for `index` a compare-and-swap */
    JIGSAW_NO_LOCKS,    /* neither */
    JIGSAW_SPLIT_COUNT, /* a lock, but to count a piece is two steps: a read and a write */
    JIGSAW_NEIGHBOURS,  /* the cell's lock, and then that of the next cell in its line */
    JIGSAW_ORDERED,     /* the same two locks, that of the lower cell number first */
} JigsawLocking;

enum { JIGSAW_LOCKINGS = JIGSAW_ORDERED + 1 };

static inline bool jigsaw_locking_is_safe(JigsawLocking locking)
{
    return locking == JIGSAW_LOCKS || locking == JIGSAW_ORDERED;
}

static inline bool jigsaw_takes_two_locks(JigsawLocking locking)
{
    return locking == JIGSAW_NEIGHBOURS || locking == JIGSAW_ORDERED;
}

/* The cells that a thread locks, in that order. `second` may be NONE. */
typedef struct JigsawLocks {
    uint32_t first;
    uint32_t second;
} JigsawLocks;

JigsawLocks jigsaw_locks_for(const Jigsaw *jigsaw, JigsawLocking locking, uint32_t thread,
                             uint32_t cell);

static inline bool jigsaw_state_wants_second(JigsawThreadState state)
{
    return state == JIGSAW_LOCKING_SECOND || state == JIGSAW_WAITING_SECOND;
}

static inline bool jigsaw_state_wants_lock(JigsawThreadState state)
{
    return state == JIGSAW_LOCKING || state == JIGSAW_WAITING || jigsaw_state_wants_second(state);
}

/* Its owner provides the arrays. */
typedef struct JigsawSimulation {
    JigsawBoard board;
    JigsawLocking locking;
    JigsawWorker *workers;
    uint16_t *waiting_holders; /* by cell: the last thread that held its lock while it waited */
    uint32_t thread_count;
} JigsawSimulation;

/* Call for a worker whose state has been set from outside. */
void jigsaw_simulation_note_wait(JigsawSimulation *simulation, const JigsawWorker *worker);

JigsawEvent jigsaw_simulation_step(JigsawSimulation *simulation, uint32_t thread);

#endif
