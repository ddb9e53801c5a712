/*
 * Counted work, by which `fast` chooses its methods and the tests compare the strategies.
 *
 * One unit is one look: at a neighbour, a route, a queue entry, a level of a heap or a tree, a
 * slice of a strip, a tile, or one vector of memory. Every method counts its set-up and its
 * clearing too.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_WORK_H
#define VIVARIUM_MOVHEX_SOLVE_WORK_H

#include "core/movhex/solve/fast/vector.h"

/* The least that `dijkstra` does for a hexagon: a push, a pop, and a look across each side. */
enum { MOVHEX_WORK_PER_SETTLED = MOVHEX_SIDES + 2 };

static inline uint64_t movhex_work_to_clear(size_t bytes)
{
    return bytes / MOVHEX_VECTOR_BYTES;
}

/* The levels of a balanced tree of `count` leaves, or the looks of a binary search. */
static inline uint64_t movhex_work_to_descend(uint32_t count)
{
    return 32 - (uint64_t)__builtin_clz(count | 1);
}

#endif
