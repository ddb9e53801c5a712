/*
 * A search from the start, one junction at a time, for the shortest augmenting paths to the end.
 * The window calls it a wave.
 *
 * It is Dijkstra's algorithm with ties broken by age, which makes it a breadth-first search where
 * all hops are alike. Cancelling flow has a negative length, so junctions are ranked by how much
 * further they are than in the previous search, which is never negative (Johnson's potentials).
 */
#ifndef VIVARIUM_LEMIN_PATH_SEARCH_H
#define VIVARIUM_LEMIN_PATH_SEARCH_H

#include "core/lemin/flow.h"

typedef enum LeminSearchKind {
    LEMIN_BY_COST,       /* may cancel flow; measures links added. All earlier searches must too */
    LEMIN_BY_LEVELS,     /* may cancel flow; counts hops */
    LEMIN_BY_FREE_ROOMS, /* keeps to rooms that no path uses; measures links */
} LeminSearchKind;

typedef enum LeminNodeState {
    LEMIN_NODE_UNSEEN,
    LEMIN_NODE_QUEUED,
    LEMIN_NODE_SETTLED,
    LEMIN_NODE_TRACED
} LeminNodeState;

typedef struct LeminNode {
    int32_t distance;
    int32_t potential;
    uint32_t parent; /* the arc whose hop reached it */
    uint32_t slot;   /* in the heap */
    LeminNodeState state;
} LeminNode;

typedef struct LeminHeapEntry {
    uint64_t rank;
    uint32_t junction;
} LeminHeapEntry;

/* What limits a search, besides the flow. */
typedef struct LeminSearchRule {
    LeminSearchKind kind;
    bool restricted;   /* only junctions that are `allowed` */
    uint32_t only_arc; /* the one arc by which to leave the start, or NONE for any */
} LeminSearchRule;

typedef struct LeminPathSearch {
    LeminSearchRule rule;
    bool *allowed;
    LeminNode *nodes;
    LeminHeapEntry *heap;
    uint32_t *stack; /* of arcs, for tracing */
    uint32_t heap_size;
    uint32_t pushes;
    uint32_t settled;
    uint32_t latest;    /* the junction settled last */
    uint32_t next_exit; /* the arc of the start from which tracing goes on */
} LeminPathSearch;

void lemin_path_search_lay_out(LeminPathSearch *search, const LeminNetwork *network,
                               BlockLayout *layout);
void lemin_path_search_begin(LeminPathSearch *search, const LeminNetwork *network,
                             LeminSearchRule rule);

/* Settles one more junction. False if there is none: the end cannot be reached. */
bool lemin_path_search_step(LeminPathSearch *search, const LeminFlow *flow,
                            const LeminNetwork *network);

/* Once the end is settled: a shortest path that avoids earlier ones. The first call finds one. */
bool lemin_path_search_trace(LeminPathSearch *search, const LeminFlow *flow,
                             const LeminNetwork *network, LeminAugmentingPath *path);

#endif
