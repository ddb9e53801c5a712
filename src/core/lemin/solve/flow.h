/*
 * A set of room-disjoint paths through a network, and the moves that would add one more.
 *
 * The textbook splits each room into an entrance and an exit. Only one arc leaves an entrance: to
 * its exit if the room is free, or else back along the path that uses the room. So a hop takes both
 * at once, and searches see only the exits: half the nodes, and one hop per arc.
 */
#ifndef VIVARIUM_LEMIN_SOLVE_FLOW_H
#define VIVARIUM_LEMIN_SOLVE_FLOW_H

#include "core/base/block_layout.h"
#include "core/lemin/solve/network.h"

typedef struct LeminFlow {
    bool *carries;  /* of each arc */
    uint32_t *into; /* of each junction: the arc that brings its path, or NONE. NONE at both ends */
    uint32_t path_count;
    uint32_t total_length;
} LeminFlow;

typedef enum LeminHalf { LEMIN_ENTRANCE, LEMIN_EXIT, LEMIN_HALVES } LeminHalf;

/* One half of a split room. */
typedef struct LeminPlace {
    uint32_t junction;
    LeminHalf half;
} LeminPlace;

/* Where taking an arc leads, with the paths as they are. */
typedef struct LeminHop {
    uint32_t to;     /* NONE if the arc cannot be taken */
    uint32_t undoes; /* the arc whose flow this cancels, or NONE */
    int32_t length;  /* what it adds to the total length of the paths */
} LeminHop;

/* One arc of an augmenting path: it gains flow, or loses it. */
typedef struct LeminPathArc {
    uint32_t arc;
    bool cancels;
} LeminPathArc;

/* A path from the start to the end that would add one to the flow. */
typedef struct LeminAugmentingPath {
    LeminPathArc *arcs;
    uint32_t count;
    uint32_t cancelled; /* in links */
    int32_t length;     /* what it adds to the total length of the paths */
} LeminAugmentingPath;

static inline LeminHop lemin_flow_hop(const LeminFlow *flow, const LeminNetwork *network,
                                      uint32_t arc)
{
    const LeminArc *corridor = &network->arcs[arc];
    const int32_t length = (int32_t)corridor->length;
    if (flow->carries[arc] || corridor->to == START_JUNCTION)
        return (LeminHop){NONE, NONE, 0};
    if (flow->carries[corridor->twin])
        return (LeminHop){corridor->to, corridor->twin, -length};
    const uint32_t back = flow->into[corridor->to];
    if (back == NONE)
        return (LeminHop){corridor->to, NONE, length};
    return (LeminHop){lemin_network_origin(network, back), back,
                      length - (int32_t)network->arcs[back].length};
}

/* Whether no path uses an arc's corridor, in either direction. */
static inline bool lemin_flow_is_free(const LeminFlow *flow, const LeminNetwork *network,
                                      uint32_t arc)
{
    return !flow->carries[arc] && !flow->carries[network->arcs[arc].twin];
}

/* The one exit to which a junction's entrance leads. */
static inline LeminPlace lemin_flow_after_entrance(const LeminFlow *flow,
                                                   const LeminNetwork *network, uint32_t junction)
{
    const uint32_t back = flow->into[junction];
    return (LeminPlace){back == NONE ? junction : lemin_network_origin(network, back), LEMIN_EXIT};
}

void lemin_flow_lay_out(LeminFlow *flow, const LeminNetwork *network, BlockLayout *layout);
void lemin_flow_clear(LeminFlow *flow, const LeminNetwork *network);
void lemin_flow_assign(LeminFlow *flow, const LeminFlow *from, const LeminNetwork *network);

/* Writes the hops along `arcs` as an augmenting path. */
void lemin_flow_make_path(const LeminFlow *flow, const LeminNetwork *network, const uint32_t *arcs,
                          uint32_t count, LeminAugmentingPath *path);

/* Adding a path takes two steps, so that each can be shown: cancel first, then extend. */
void lemin_flow_cancel(LeminFlow *flow, const LeminNetwork *network,
                       const LeminAugmentingPath *path);
void lemin_flow_extend(LeminFlow *flow, const LeminNetwork *network,
                       const LeminAugmentingPath *path);

/* Gives one arc flow, or takes it away, with no change to the totals. */
void lemin_flow_set(LeminFlow *flow, const LeminNetwork *network, uint32_t arc, bool carries);

/* The arc by which the path through a junction leaves it. */
uint32_t lemin_flow_next_arc(const LeminFlow *flow, const LeminNetwork *network, uint32_t junction);

/* Every hop to a junction passes one entrance: its own, or else the next one along its path. */
static inline uint32_t lemin_flow_entrance_of(const LeminFlow *flow, const LeminNetwork *network,
                                              uint32_t junction)
{
    return flow->into[junction] == NONE
               ? junction
               : network->arcs[lemin_flow_next_arc(flow, network, junction)].to;
}

/* The hop for an arc out of an entrance: in by its twin, or back along a path by the arc itself. */
static inline uint32_t lemin_flow_arc_through(const LeminFlow *flow, const LeminNetwork *network,
                                              uint32_t out)
{
    const uint32_t in = network->arcs[out].twin;
    return flow->carries[in] ? out : in;
}

/* The links in the path that leaves the start by this arc. */
uint32_t lemin_flow_path_length(const LeminFlow *flow, const LeminNetwork *network,
                                uint32_t first_arc);

#endif
