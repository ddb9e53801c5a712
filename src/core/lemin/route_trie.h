/* The ways that ants have gone, as a tree: ants that have passed the same rooms share a node. */
#ifndef VIVARIUM_LEMIN_ROUTE_TRIE_H
#define VIVARIUM_LEMIN_ROUTE_TRIE_H

#include "core/lemin/transcript.h"

enum { TRODDEN_ROOT };

typedef struct Footprint {
    uint32_t parent;
    uint32_t room;
    uint32_t depth;
    uint32_t ants; /* whose journeys end here; counted last */
} Footprint;

typedef struct Trodden {
    Footprint *nodes; /* room for one per move, and the root */
    uint32_t count;
    HashIndex children;
} Trodden;

/* Moves from a node to its child in that room. False when out of memory. */
bool trodden_step(Trodden *trodden, uint32_t *node, uint32_t room);

/* Makes the transcript's routes from `ends`, the last node of each journey. */
bool trodden_list_routes(Trodden *trodden, const uint32_t *ends, Transcript *transcript);

#endif
