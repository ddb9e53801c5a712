/*
 * Breadth-first search from both ends, 64 hexagons to a word, for maps whose costs are all 0 or 1.
 *
 * The map is cut into tiles of 8 by 8 along the slanted axes, so that a few shifts move a tile's
 * part of the frontier on by one step. A* is quicker when the way is clear; bit BFS is quicker when
 * walls force a long detour, or leave no way at all.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_FAST_BIT_BFS_H
#define VIVARIUM_MOVHEX_SOLVE_FAST_BIT_BFS_H

#include "core/movhex/terrain.h"

/* Starts as {0}. Its owner frees `block`. */
typedef struct MovhexBitBfsMemory {
    void *block;
    size_t size;
} MovhexBitBfsMemory;

/* For a trip whose answer is not trivial. Adds to `work`. False when out of memory. */
bool movhex_bit_bfs_cost(MovhexBitBfsMemory *memory, const MovhexTerrain *terrain, MovhexRoute ends,
                         int64_t *cost, uint64_t *work);

#endif
