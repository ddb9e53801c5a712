/*
 * A search from the start, one junction at a time, for the shortest augmenting paths to the end.
 *
 * It is Dijkstra's algorithm with ties broken by age, which makes it a breadth-first search where
 * all hops are alike. Cancelling flow has a negative length, so junctions are ranked by how much
 * further they are than in the previous search, which is never negative (Johnson's potentials).
 *
 * With those potentials, all that one search settles has rank 0 in the next, even a dead end. So on
 * a large map, now and then a search backward from the end turns them into distances to the end, as
 * in A*. The next searches then leave out whatever is far from the end, or cut off from it.
 */
#ifndef VIVARIUM_LEMIN_SOLVE_PATH_SEARCH_H
#define VIVARIUM_LEMIN_SOLVE_PATH_SEARCH_H

#include "core/lemin/solve/flow.h"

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
    int32_t distance;  /* INT32_MAX while unseen */
    int32_t potential; /* while unseen, without the search's `shift` */
    uint32_t parent;   /* the arc whose hop reached it */
    uint32_t slot;     /* in the heap; once settled, how many were settled before it */
    LeminNodeState state;
} LeminNode;

typedef struct LeminHeapEntry {
    uint64_t rank;
    uint32_t junction;
} LeminHeapEntry;

/* An arc's hop under the search's rule. One that cannot be taken leads to the start. */
typedef struct LeminStoredHop {
    uint32_t to;
    int32_t length;
} LeminStoredHop;

/* What limits a search, besides the flow, and how its paths are traced. */
typedef struct LeminSearchRule {
    LeminSearchKind kind;
    bool restricted;   /* only junctions that are `allowed` */
    bool one_path;     /* a search gives one path, even if it has measured others as short */
    uint32_t only_arc; /* the one arc by which to leave the start, or NONE for any */
    /*
     * For large maps. The end is settled last of its rank, so that the search has every cheapest
     * path. They are traced backward, which meets few junctions that are on none of them.
     */
    bool from_end;
} LeminSearchRule;

typedef struct LeminPathSearch {
    LeminSearchRule rule;
    bool *allowed;
    LeminStoredHop *hops; /* by arc. Searches read them far more often than paths change them */
    LeminNode *nodes;
    LeminHeapEntry *heap;
    uint32_t *ties;  /* a queue of junctions that have the current rank, and so skip the heap */
    uint32_t *stack; /* of arcs, for tracing */
    uint32_t *order; /* the junctions that are settled */
    int32_t shift;   /* due to every unseen junction's potential, so that none need be visited */
    uint64_t work;   /* the arcs that all searches forward have looked at */
    uint32_t backward_searches;
    uint32_t heap_size;
    uint32_t first_tie;
    uint32_t tie_end;
    int32_t rank; /* of the junction settled last */
    uint32_t pushes;
    uint32_t settled;
    uint32_t latest;   /* the junction settled last */
    uint32_t next_arc; /* of the start or of the end: the one from which tracing goes on */
} LeminPathSearch;

void lemin_path_search_lay_out(LeminPathSearch *search, const LeminNetwork *network,
                               BlockLayout *layout);
void lemin_path_search_begin(LeminPathSearch *search, const LeminFlow *flow,
                             const LeminNetwork *network, LeminSearchRule rule);

/*
 * Settles up to `count` more junctions, and stops once the end is settled. Returns how many it did:
 * fewer means that the end is settled, or cannot be reached.
 */
uint64_t lemin_path_search_settle(LeminPathSearch *search, const LeminNetwork *network,
                                  uint64_t count);

enum { LEMIN_MAX_QUEUE_LISTED = 24 };

/* The junctions that are queued, in the order in which they would leave if no more came. */
typedef struct LeminQueue {
    uint32_t front[LEMIN_MAX_QUEUE_LISTED];
    uint32_t listed;
    uint32_t length;
} LeminQueue;

LeminQueue lemin_path_search_queue(const LeminPathSearch *search);

/* Call after a path has been added to the flow. */
void lemin_path_search_note_path(LeminPathSearch *search, const LeminFlow *flow,
                                 const LeminNetwork *network, const LeminAugmentingPath *path);

/*
 * Once the end is settled: a shortest path that avoids earlier ones. The first call finds one. It
 * is in path_trace.c.
 */
bool lemin_path_search_trace(LeminPathSearch *search, const LeminFlow *flow,
                             const LeminNetwork *network, LeminAugmentingPath *path);

#endif
