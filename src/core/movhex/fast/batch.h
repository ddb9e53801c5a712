/*
 * Answers the trips that need a search, several at a time when no change comes between them.
 *
 * It searches the first few one by one. How much of the map they settle tells it whether the rest
 * are better swept, and whether there is enough work for more threads. No clock has a say in this.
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
    MovhexAnswer *answer; /* where it goes */
} MovhexJob;

typedef struct MovhexWorker {
    Run *search;
    MovhexBitBfsMemory bit_bfs;
    MovhexRelaxMemory relax;
} MovhexWorker;

/* Starts with its first two members. */
typedef struct MovhexBatchRunner {
    const Strategy *strategy;
    uint32_t thread_limit;
    bool relax_fails;       /* on this map they take too long; its owner clears it for a new one */
    uint32_t max_threads;   /* that have worked at once */
    uint64_t settled_count; /* by all searches */
    MovhexWorker workers[MOVHEX_MAX_THREADS];
} MovhexBatchRunner;

/* False when out of memory. */
bool movhex_batch_answer(MovhexBatchRunner *runner, const MovhexTerrain *terrain,
                         const MovhexJob *jobs, size_t count);

void movhex_batch_free(MovhexBatchRunner *runner);

#endif
