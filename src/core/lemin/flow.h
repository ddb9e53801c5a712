/*
 * A set of room-disjoint paths through a network, and the moves that would add one more.
 *
 * The textbook splits each room into an entrance and an exit. An entrance has only one way on: to
 * its exit if the room is free, or else back along the path that uses the room. So a hop takes both
 * at once, and searches see only the exits: half the nodes, and one hop per arc.
 */
#ifndef VIVARIUM_LEMIN_FLOW_H
#define VIVARIUM_LEMIN_FLOW_H

#include "core/base/block_layout.h"
#include "core/lemin/network.h"

typedef struct Flow {
    bool *carries;  /* of each arc */
    uint32_t *into; /* of each junction: the arc that brings its path, or NONE. NONE at both ends */
    uint32_t path_count;
    uint32_t total_length;
} Flow;

/* Where taking an arc leads, with the paths as they are. */
typedef struct Hop {
    uint32_t to;     /* NONE if the arc cannot be taken */
    uint32_t undoes; /* the arc whose flow this cancels, or NONE */
    int32_t length;  /* what it adds to the total length of the paths */
} Hop;

/* A stretch of an augmenting path: an arc that gains flow, or one that loses it. */
typedef struct Stride {
    uint32_t arc;
    bool cancels;
} Stride;

/* An augmenting path, from the start to the end. */
typedef struct Trail {
    Stride *strides;
    uint32_t count;
    uint32_t cancelled; /* in links */
    int32_t length;     /* what it adds to the total length of the paths */
} Trail;

static inline Hop flow_hop(const Flow *flow, const Network *network, uint32_t arc)
{
    const Arc *corridor = &network->arcs[arc];
    const int32_t length = (int32_t)corridor->length;
    if (flow->carries[arc] || corridor->to == START_JUNCTION)
        return (Hop){NONE, NONE, 0};
    if (flow->carries[corridor->twin])
        return (Hop){corridor->to, corridor->twin, -length};
    const uint32_t back = flow->into[corridor->to];
    if (back == NONE)
        return (Hop){corridor->to, NONE, length};
    return (Hop){network_origin(network, back), back, length - (int32_t)network->arcs[back].length};
}

void flow_lay_out(Flow *flow, const Network *network, BlockLayout *layout);
void flow_clear(Flow *flow, const Network *network);
void flow_assign(Flow *flow, const Flow *from, const Network *network);

/* Spells out the hops along `arcs` as a trail. */
void flow_make_trail(const Flow *flow, const Network *network, const uint32_t *arcs, uint32_t count,
                     Trail *trail);

/* Adding a trail takes two steps, so that they can be watched: first this, then flow_extend. */
void flow_cancel(Flow *flow, const Network *network, const Trail *trail);
void flow_extend(Flow *flow, const Network *network, const Trail *trail);

/* Gives one arc flow, or takes it away, with no change to the totals. */
void flow_set(Flow *flow, const Network *network, uint32_t arc, bool carries);

/* The arc by which the path through a junction leaves it. */
uint32_t flow_onward(const Flow *flow, const Network *network, uint32_t junction);

/* The links in the path that leaves the start by this arc. */
uint32_t flow_path_length(const Flow *flow, const Network *network, uint32_t first_arc);

#endif
