/*
 * Batch relaxation: Bellman-Ford for sixteen trips at once, one in each lane of a vector.
 *
 * Every cell holds, for each trip, the least cost yet found from its start through that cell.
 * Passes go up and down the map, and left and right in each row, lowering cells from their
 * neighbours until nothing changes. In this order one pass follows a long stretch of a path. Only
 * the parts of rows near a change are relaxed again.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_FAST_BATCH_RELAX_H
#define VIVARIUM_MOVHEX_SOLVE_FAST_BATCH_RELAX_H

#include "core/movhex/terrain.h"

/* Starts as {0}. Its owner frees `totals`. */
typedef struct MovhexRelaxMemory {
    MovhexLanes *totals; /* by cell */
    size_t cell_capacity;
} MovhexRelaxMemory;

/*
 * Finds the costs of up to MOVHEX_LANES trips, whose ends must both have a cost above 0. A result
 * of 0 means unknown: there is no way, or the cost does not fit a lane. Adds to `work`. False, with
 * no costs, if it is out of memory or would take more than `max_work`.
 */
bool movhex_relax_trips(MovhexRelaxMemory *memory, const MovhexTerrain *terrain,
                        const MovhexRoute *trips, size_t count, uint64_t max_work,
                        MovhexLanes *costs, uint64_t *work);

#endif
