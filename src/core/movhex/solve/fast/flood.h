/*
 * A flood fill backwards from the goal, over every hexagon from which the goal can be reached.
 *
 * It runs a little at a time beside the search. If it ends without meeting the start there is no
 * way, which the search alone would learn only by settling all that it can reach.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_FAST_FLOOD_H
#define VIVARIUM_MOVHEX_SOLVE_FAST_FLOOD_H

#include "core/movhex/terrain.h"

/* The cells that one call spreads from, and the work that this usually is. */
enum { MOVHEX_FLOOD_EFFORT = 32, MOVHEX_FLOOD_WORK = MOVHEX_FLOOD_EFFORT * (MOVHEX_SIDES + 1) };

typedef enum MovhexFloodState {
    MOVHEX_FLOOD_SPREADING,
    MOVHEX_FLOOD_MET_START,
    MOVHEX_FLOOD_WALLED_IN,
    MOVHEX_FLOOD_OUT_OF_MEMORY,
} MovhexFloodState;

/* Starts as {0}; its owner allocates `visited`, with a clear bit for every cell. */
typedef struct MovhexFlood {
    MovhexFloodState state;
    uint8_t *visited;
    uint32_t *cells; /* the visited cells, in the order reached */
    uint32_t count;
    uint32_t capacity;
    uint32_t spread_count; /* how many of `cells` have had their neighbours visited */
} MovhexFlood;

void movhex_flood_clear(MovhexFlood *flood);

/* Spreads a little further, and returns the work that it took. */
uint64_t movhex_flood_spread(MovhexFlood *flood, const MovhexTerrain *terrain, MovhexRoute trip);

#endif
