/*
 * A search that spreads from the start one junction at a time, and then yields the shortest trails
 * that it has found to the end.
 *
 * It is Dijkstra's algorithm with ties broken by age, which makes it a breadth-first search where
 * all hops are alike. Cancelling flow has a negative length, so junctions are ranked by how much
 * further they are than in the previous wave, which is never negative (Johnson's potentials).
 */
#ifndef VIVARIUM_LEMIN_PATH_SEARCH_H
#define VIVARIUM_LEMIN_PATH_SEARCH_H

#include "core/lemin/flow.h"

typedef enum WaveKind {
    WAVE_CHEAPEST, /* may cancel flow; measures links added. Needs every earlier trail to be one */
    WAVE_LEVELS,   /* may cancel flow; counts hops */
    WAVE_FREE,     /* keeps to rooms that no path uses; measures links */
} WaveKind;

typedef enum Mark { MARK_UNSEEN, MARK_QUEUED, MARK_SETTLED, MARK_TRACED } Mark;

typedef struct WaveNode {
    int32_t distance;
    int32_t potential;
    uint32_t parent; /* the arc whose hop reached it */
    uint32_t slot;   /* in the heap */
    Mark mark;
} WaveNode;

typedef struct HeapEntry {
    uint64_t rank;
    uint32_t junction;
} HeapEntry;

/* What limits a wave, besides the flow. */
typedef struct WaveRule {
    WaveKind kind;
    bool fenced;       /* only junctions that are `allowed` */
    uint32_t only_arc; /* the one arc by which to leave the start, or NONE for any */
} WaveRule;

typedef struct Wave {
    WaveRule rule;
    bool *allowed;
    WaveNode *nodes;
    HeapEntry *heap;
    uint32_t *stack; /* of arcs, for tracing */
    uint32_t heap_size;
    uint32_t pushes;
    uint32_t settled;
    uint32_t latest;    /* the junction settled last */
    uint32_t next_exit; /* the arc of the start from which tracing goes on */
} Wave;

void wave_lay_out(Wave *wave, const Network *network, BlockLayout *layout);
void wave_begin(Wave *wave, const Network *network, WaveRule rule);

/* Settles one more junction. False if there is none: the end cannot be reached. */
bool wave_spread(Wave *wave, const Flow *flow, const Network *network);

static inline bool wave_has_arrived(const Wave *wave)
{
    return wave->nodes[END_JUNCTION].mark == MARK_SETTLED;
}

/* After arrival: a shortest trail that avoids those traced so far. The first call finds one. */
bool wave_trace(Wave *wave, const Flow *flow, const Network *network, Trail *trail);

#endif
