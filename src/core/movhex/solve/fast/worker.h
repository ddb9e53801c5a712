/*
 * Answers one trip at a time, and chooses the method for it. No clock is read, so the choice is the
 * same on every machine.
 *
 *     no cost has changed                    the distance formula (uniform.c)
 *     the map is at most two hexagons thick  a segment tree (strip_graph.h)
 *     any other trip                         A* on buckets, with a flood from the goal (astar.c)
 *     A* meets a detour among costs 0 and 1  bit BFS (bit_bfs.c)
 *     a short trip, or A*'s bound is weak    Dial's algorithm (dial.h)
 *
 * The first two are the shortcuts. For many long trips between two changes, see batch.h.
 *
 * Every method but Dial's algorithm needs set-up, which can be far more work than a short trip. So
 * set-up is paid from a credit, which is a share of the work that `dijkstra` must have done so far.
 * While the credit is too low, Dial's algorithm works on the trip, and so earns more.
 *
 * A shortcut's work grows with the routes, while that of Dial's algorithm falls if they are long.
 * So a second credit, a small share of the shortcuts' work, lets Dial's algorithm try a trip first.
 * What it saves is added to that credit, so it keeps the trips for as long as it is the quicker.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_FAST_WORKER_H
#define VIVARIUM_MOVHEX_SOLVE_FAST_WORKER_H

#include "core/movhex/solve/fast/dial.h"
#include "core/movhex/solve/fast/methods.h"
#include "core/movhex/solve/fast/strip_graph.h"
#include "core/movhex/solve/search.h"

typedef struct MovhexJob {
    const MovhexCommand *command;
    MovhexRoute ends;     /* of a trip whose answer is not trivial */
    MovhexAnswer *answer; /* where to store the result */
} MovhexJob;

/* What one thread keeps from one trip to the next. It starts as {0}. */
typedef struct MovhexWorker {
    Run *search;
    MovhexDial dial;
    MovhexScratch scratch;
    uint64_t credit;
    uint64_t shortcut_work; /* of the last trip by a shortcut, without the set-up that is kept */
    uint64_t trial_credit;  /* for Dial's algorithm, to try a trip before a shortcut */
    uint64_t work; /* this and the next are for all trips, but `dial` has counts of its own */
    uint64_t settled_count;
} MovhexWorker;

/* Whether the map is uniform or a strip, so that a trip can be answered with no search of it. */
bool movhex_shortcut_applies(const MovhexTerrain *terrain);

/* The next two are false when out of memory. This one is for a map to which a shortcut applies. */
bool movhex_worker_shortcut(MovhexWorker *worker, const MovhexTerrain *terrain,
                            MovhexStripGraph *strip, const MovhexJob *job);

/* A worker keeps to one strategy. */
bool movhex_worker_search(MovhexWorker *worker, const MovhexTerrain *terrain,
                          const Strategy *strategy, const MovhexJob *job);

/* Of all methods, on all trips: see work.h. */
uint64_t movhex_worker_work(const MovhexWorker *worker);

void movhex_worker_free(MovhexWorker *worker);

#endif
