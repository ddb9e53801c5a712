/*
 * The search for one travel_cost, as a run of any strategy.
 *
 * A hexagon takes two steps: it is settled, and then its neighbours are relaxed, which ends a row.
 * The movhex command runs the same steps without a pause, and reuses one run for many trips.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_SEARCH_H
#define VIVARIUM_MOVHEX_SOLVE_SEARCH_H

#include "core/engine/strategy.h"
#include "core/movhex/solve/fast/bucket_queue.h"
#include "core/movhex/solve/fast/flood.h"
#include "core/movhex/solve/fast/lower_bound.h"
#include "core/movhex/solve/heap.h"
#include "core/movhex/solve/weight.h"

/* The problem of every strategy. The terrain must stay as it is for as long as a run is used. */
typedef struct MovhexTrip {
    const MovhexTerrain *terrain;
    MovhexCommand command; /* a travel_cost */
    MovhexWeight weight;   /* for `astar` */
} MovhexTrip;

extern const Strategy movhex_dijkstra;
extern const Strategy movhex_astar;
extern const Strategy movhex_fast;

/* The lines of the pseudocode of `dijkstra` and `astar`; then those that differ for `fast`. */
enum {
    MOVHEX_LINE_TRIVIAL,
    MOVHEX_LINE_START,
    MOVHEX_LINE_LOOP,
    MOVHEX_LINE_POP,
    MOVHEX_LINE_GOAL,
    MOVHEX_LINE_RELAX = 7,
    MOVHEX_LINE_NO_PATH = 10,

    MOVHEX_FAST_LINE_FLOOD = MOVHEX_LINE_LOOP + 1,
    MOVHEX_FAST_LINE_WALLED_IN,
    MOVHEX_FAST_LINE_POP,
    MOVHEX_FAST_LINE_GOAL,
    MOVHEX_FAST_LINE_RELAX = 8,
    MOVHEX_FAST_LINE_NO_PATH = 10,
};

/* What the latest step did. */
typedef enum MovhexStage {
    MOVHEX_STAGE_READY, /* no step yet */
    MOVHEX_STAGE_STARTED,
    MOVHEX_STAGE_SETTLED,
    MOVHEX_STAGE_RELAXED,
    MOVHEX_STAGE_FLOODED,
    MOVHEX_STAGE_ANSWERED,
} MovhexStage;

typedef struct MovhexSearch {
    Run run;
    MovhexTrip trip;
    MovhexRoute ends;
    MovhexStage stage;
    MovhexAnswer answer; /* once answered */
    uint32_t current;    /* the cell settled last, or NONE */
    uint32_t settled_count;
    uint32_t lowered_count; /* how many distances `current` lowered */
    uint32_t
        improved; /* one of them that was on the frontier already; NONE if not, or for `fast` */
    uint64_t improved_from; /* its distance before */
    uint64_t work;          /* see work.h; the heap counts its own */

    uint64_t *labels; /* by cell: see label.h */
    uint32_t label_count;
    uint64_t epoch;

    MovhexHeap heap;     /* for `fast`, only the keys beyond the buckets */
    uint64_t keys_per_f; /* for `astar`: see movhex_astar_key */
    MovhexBuckets buckets;
    MovhexBound bound;
    MovhexFlood flood;
} MovhexSearch;

static inline const MovhexSearch *movhex_search_of(const Run *run)
{
    return (const MovhexSearch *)run;
}

static inline bool movhex_is_astar(const MovhexSearch *search)
{
    return search->run.strategy == &movhex_astar;
}

/* Whether the search has a weight with which it may find a dearer route than the cheapest. */
static inline bool movhex_may_miss_cheapest(const MovhexSearch *search)
{
    return movhex_is_astar(search) && search->trip.weight > MOVHEX_WEIGHT_1;
}

/*
 * The key in the heap of `astar` for a cell at the distance g.
 *
 * What f leaves of a key breaks ties: by the least weighted h, or for greedy by the least g. There
 * is room for every h on a square map of 100,000 hexagons; on a larger one, the high ones tie.
 */
static inline uint64_t movhex_astar_key(const MovhexSearch *search, uint32_t cell, uint64_t g)
{
    const MovhexTerrain *terrain = search->trip.terrain;
    const MovhexWeight weight = search->trip.weight;
    const uint64_t h =
        movhex_bound_at(&search->bound, terrain->vector, movhex_cell_axial(terrain, cell));
    uint64_t tie = weight == MOVHEX_WEIGHT_0 ? 0 : h;
    if (weight == MOVHEX_WEIGHT_GREEDY)
        tie = g;
    return movhex_f_halves(weight, g, h) * search->keys_per_f + MIN(tie, search->keys_per_f - 1);
}

/* Sets a run back to before its first step, on any trip. False when out of memory. */
bool movhex_search_restart(Run *run, const MovhexTrip *trip);

/* The parts of a Strategy that all three share. */
Run *movhex_search_start(const Strategy *strategy, const MovhexTrip *trip);
Run *movhex_search_copy(const Run *run);
size_t movhex_search_size(const Run *run);
const char *movhex_search_event(const Run *run);
StepText movhex_search_describe(const Run *run); /* in describe.c */
void movhex_search_destroy(Run *run);

#define MOVHEX_SEARCH_FUNCTIONS                                                                    \
    .copy = movhex_search_copy, .size = movhex_search_size, .event = movhex_search_event,          \
    .describe = movhex_search_describe, .destroy = movhex_search_destroy

/* Stores the answer and finishes the run. The caller has already counted the step. */
void movhex_search_answer(MovhexSearch *search, MovhexReason reason, int64_t cost);

/* The first step: labels the start. False if the answer is trivial, which finishes the run. */
bool movhex_search_begin(MovhexSearch *search);

#endif
