/*
 * The graph that the strategies search: junctions, joined by corridors.
 *
 * A plain network has a junction for each room and a corridor for each link. A contracted one drops
 * dead ends and folds each chain of two-link rooms into one corridor, which leaves about a tenth
 * of a generator's map.
 */
#ifndef VIVARIUM_LEMIN_SOLVE_NETWORK_H
#define VIVARIUM_LEMIN_SOLVE_NETWORK_H

#include "core/lemin/farm.h"

enum { START_JUNCTION, END_JUNCTION };

/* One direction of a corridor. */
typedef struct LeminArc {
    uint32_t to;
    uint32_t twin;   /* the other direction */
    uint32_t length; /* in links */
    uint32_t inner;  /* where the length - 1 rooms on the way are, in the network's `inner` */
} LeminArc;

/* Never changes, so the copies of a run share it. */
typedef struct LeminNetwork {
    const Farm *farm;
    uint32_t junction_count;
    uint32_t arc_count;
    uint32_t *rooms;     /* of each junction */
    uint32_t *first_arc; /* junction j's arcs are from [j] up to [j + 1] */
    LeminArc *arcs;
    uint32_t *inner;
    uint32_t references;
    Arena arena;
} LeminNetwork;

/* The new network has one reference. NULL when out of memory. */
LeminNetwork *lemin_network_create(const Farm *farm, bool contracted);
void lemin_network_release(LeminNetwork *network);

static inline uint32_t lemin_network_origin(const LeminNetwork *network, uint32_t arc)
{
    return network->arcs[network->arcs[arc].twin].to;
}

static inline uint32_t lemin_network_degree(const LeminNetwork *network, uint32_t junction)
{
    return network->first_arc[junction + 1] - network->first_arc[junction];
}

/* The room reached after `links` links of an arc, from 0 (its origin) to its length. */
uint32_t lemin_network_room_along(const LeminNetwork *network, uint32_t arc, uint32_t links);

#endif
