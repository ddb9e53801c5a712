/*
 * Answers the trips that need a search, several at a time when no change comes between them.
 *
 * The first few are searched one by one, as a sample. The work that they take decides whether
 * the rest use batch relaxation, and how many threads. No clock is read. So later trips that look
 * as long as the sample's, but are much cheaper, can take longer than searches would.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_FAST_BATCH_H
#define VIVARIUM_MOVHEX_SOLVE_FAST_BATCH_H

#include "core/movhex/solve/fast/worker.h"

/* Each thread needs its own labels for the whole map, so more would cost memory for little gain. */
enum { MOVHEX_MAX_THREADS = 4 };

typedef enum MovhexRelaxRecord {
    MOVHEX_RELAX_UNTRIED,
    MOVHEX_RELAX_WORKS,
    MOVHEX_RELAX_TOO_SLOW,
} MovhexRelaxRecord;

/* Starts zeroed, except for `strategy` and `thread_limit`. Its owner frees the workers. */
typedef struct MovhexBatchRunner {
    const Strategy *strategy;
    uint32_t thread_limit;
    uint64_t job_count;                       /* so far */
    MovhexRelaxRecord relax_record;           /* on this map; reset it for a new one */
    uint32_t max_threads;                     /* the most that have worked at once */
    MovhexWorker workers[MOVHEX_MAX_THREADS]; /* the first is the calling thread's */
} MovhexBatchRunner;

/* False when out of memory. */
bool movhex_batch_answer(MovhexBatchRunner *runner, const MovhexTerrain *terrain,
                         const MovhexJob *jobs, size_t count);

#endif
