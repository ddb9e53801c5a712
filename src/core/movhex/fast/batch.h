/*
 * Answers the trips that need a search, several at a time when no change comes between them.
 *
 * The first few are searched one by one, as a sample. The number of hexagons that they settle
 * decides whether the rest use batch relaxation, and how many threads. No clock is read.
 */
#ifndef VIVARIUM_MOVHEX_FAST_BATCH_H
#define VIVARIUM_MOVHEX_FAST_BATCH_H

#include "core/movhex/fast/batch_relax.h"
#include "core/movhex/fast/bit_bfs.h"
#include "core/movhex/search.h"

/* Each thread needs its own labels for the whole map, so more would cost memory for little gain. */
enum { MOVHEX_MAX_THREADS = 4 };

typedef struct MovhexJob {
    const MovhexCommand *command;
    MovhexRoute ends;
    MovhexAnswer *answer; /* where to store the result */
} MovhexJob;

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

#endif
