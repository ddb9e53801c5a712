/*
 * Dial's algorithm: Dijkstra on a ring of buckets, with no bound to set up and no distances stored.
 *
 * A hexagon's cost is paid on leaving it, so all its neighbours are reached at the same total. Its
 * key is that total. Then the first hexagon to reach a neighbour is also the cheapest: each one is
 * queued once, and a "visited" flag is all that it needs.
 *
 * A long trip is searched from the goal too, along the routes reversed. Among many long routes, the
 * two halves together are far smaller than one search. Once one half reaches a hexagon that the
 * other has visited, the other stops. Every way passes through one of its waiting hexagons, whose
 * keys are known, so the first half goes on only until none of them can give a lower cost.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_FAST_DIAL_H
#define VIVARIUM_MOVHEX_SOLVE_FAST_DIAL_H

#include "core/engine/strategy.h"
#include "core/movhex/solve/fast/bucket_queue.h"
#include "core/movhex/terrain.h"

/* The search from one end. */
typedef struct MovhexDialHalf {
    MovhexBuckets buckets; /* no node is used twice, so the nodes list every visited cell */
    /* By cell: 1 if visited. A stop adds how far a waiting cell's key is above the current one. */
    uint8_t *visited;
    uint32_t cell_capacity;
    uint32_t waiting_count; /* visited on this trip, and still to be settled */
} MovhexDialHalf;

/* Starts as {0}, and keeps its memory from one trip to the next. */
typedef struct MovhexDial {
    const MovhexTerrain *terrain;
    uint32_t cell_count; /* of that terrain, which may be gone by the next trip */
    uint32_t goal;
    Progress progress;
    int64_t cost;      /* the least so far; or MOVHEX_NO_PATH */
    bool is_walled_in; /* the search from the goal has ended, and found no way */
    /* These four are totals over all trips. */
    uint64_t work;       /* but for clearing up after this trip */
    uint64_t saved_work; /* about what a heap would have taken for the same hexagons */
    uint64_t settled_count;
    uint64_t meeting_count;
    MovhexDialHalf forward;
    MovhexDialHalf backward; /* it has no nodes until it starts */
    MovhexDialHalf *stopped; /* or NULL, until the two meet */
} MovhexDial;

/* For a trip whose answer is not trivial. Both set `progress` when they run out of memory. */
void movhex_dial_start(MovhexDial *dial, const MovhexTerrain *terrain, MovhexRoute ends);

/* Goes on, a key at a time, until the trip is answered or has saved this much more work. */
void movhex_dial_advance(MovhexDial *dial, uint64_t saved_work);

/* On all trips. Each counts its own clearing, so that its count does not depend on the one before.
 */
uint64_t movhex_dial_work(const MovhexDial *dial);

void movhex_dial_free(MovhexDial *dial);

#endif
