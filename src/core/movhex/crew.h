/*
 * Answers the trips that need a search, several at a time when no change comes between them.
 *
 * It searches the first few one by one. How much of the map they settle tells it whether the rest
 * are better swept, and whether there is enough work for more threads. No clock has a say in this.
 */
#ifndef VIVARIUM_MOVHEX_CREW_H
#define VIVARIUM_MOVHEX_CREW_H

#include "core/movhex/search.h"
#include "core/movhex/sweep.h"
#include "core/movhex/waves.h"

/* Each thread needs its own labels for the whole map, so more would cost memory for little gain. */
enum { MOVHEX_MOST_THREADS = 4 };

typedef struct MovhexJob {
    const MovhexCommand *command;
    MovhexRoute ends;
    MovhexAnswer *answer; /* where it goes */
} MovhexJob;

typedef struct MovhexWorker {
    Run *search;
    MovhexWaves waves;
    MovhexSweep sweep;
} MovhexWorker;

/* Starts with its first two members. */
typedef struct MovhexCrew {
    const Strategy *strategy;
    uint32_t thread_limit;
    bool sweeps_fail;       /* on this map they take too long; its owner clears it for a new one */
    uint32_t most_threads;  /* that have worked at once */
    uint64_t settled_count; /* by all searches */
    MovhexWorker workers[MOVHEX_MOST_THREADS];
} MovhexCrew;

/* False when out of memory. */
bool movhex_crew_answer(MovhexCrew *crew, const MovhexTerrain *terrain, const MovhexJob *jobs,
                        size_t count);

void movhex_crew_free(MovhexCrew *crew);

#endif
