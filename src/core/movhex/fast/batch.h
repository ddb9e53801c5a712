/*
 * Answers the trips that need a search, several at a time when no change comes between them.
 *
 * The first few are searched one by one, as a sample. The number of hexagons that they settle
 * decides whether the rest use batch relaxation, and how many threads. No clock is read.
 */
#ifndef VIVARIUM_MOVHEX_FAST_BATCH_H
#define VIVARIUM_MOVHEX_FAST_BATCH_H

#include "core/movhex/search.h"

/* Each thread needs its own labels for the whole map, so more would cost memory for little gain. */
enum { MOVHEX_MAX_THREADS = 4 };

typedef struct MovhexJob {
    const MovhexCommand *command;
    MovhexRoute ends;
    MovhexAnswer *answer; /* where to store the result */
} MovhexJob;

typedef struct MovhexBitBfsMemory {
    void *block;
    size_t size;
} MovhexBitBfsMemory;

typedef struct MovhexRelaxMemory {
    MovhexLanes *totals; /* by cell */
    size_t cell_capacity;
} MovhexRelaxMemory;

/* What one thread keeps from one use to the next. It starts as {0}. */
typedef struct MovhexWorker {
    Run *search;
    MovhexBitBfsMemory bit_bfs;
    MovhexRelaxMemory relax;
} MovhexWorker;

/* Starts zeroed, except for `strategy` and `thread_limit`. */
typedef struct MovhexBatchRunner {
    const Strategy *strategy;
    uint32_t thread_limit;
    bool relax_fails;       /* relaxation is too slow on this map; clear it for a new map */
    uint32_t max_threads;   /* the most that have worked at once */
    uint64_t settled_count; /* by all searches */
    MovhexWorker workers[MOVHEX_MAX_THREADS];
} MovhexBatchRunner;

/* False when out of memory. */
bool movhex_batch_answer(MovhexBatchRunner *runner, const MovhexTerrain *terrain,
                         const MovhexJob *jobs, size_t count);

void movhex_batch_free(MovhexBatchRunner *runner);

/* The next two are in bit_bfs.c, and the last is in batch_relax.c. */
bool movhex_bit_bfs_applies(const MovhexTerrain *terrain);

/* For a trip whose answer is not trivial. False when out of memory. */
bool movhex_bit_bfs_answer(MovhexBitBfsMemory *memory, const MovhexTerrain *terrain,
                           MovhexRoute ends, MovhexAnswer *answer);

/*
 * Finds the costs of up to MOVHEX_LANES trips, whose ends must both have a cost above 0. A result
 * of 0 means unknown: there is no way, or the cost does not fit a lane. False, with no costs, if it
 * is out of memory or would have to visit more than `max_visits` cells.
 */
bool movhex_relax_trips(MovhexRelaxMemory *memory, const MovhexTerrain *terrain,
                        const MovhexRoute *trips, size_t count, uint64_t max_visits,
                        MovhexLanes *costs);

#endif
