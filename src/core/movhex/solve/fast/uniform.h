/*
 * Trips on a uniform map, where every cost is 1. The land cost between two hexagons is the number
 * of steps, so only the choice of flights is left: Dijkstra over the routes alone.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_FAST_UNIFORM_H
#define VIVARIUM_MOVHEX_SOLVE_FAST_UNIFORM_H

#include "core/movhex/terrain.h"

/* The most work that a trip can take. */
uint64_t movhex_uniform_max_work(const MovhexTerrain *terrain);

/* Adds to `work`. False when out of memory. */
bool movhex_uniform_cost(const MovhexTerrain *terrain, MovhexRoute ends, int64_t *cost,
                         uint64_t *work);

#endif
