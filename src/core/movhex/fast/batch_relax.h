/*
 * Sixteen trips at once, one in each lane of a vector, with no queue at all.
 *
 * Every cell holds, for each trip, the least cost yet found from its start through that cell. Rows
 * are swept up and down the map, and each left and right, lowering cells from their neighbours
 * until nothing changes: Bellman and Ford's algorithm, in an order that follows a whole stretch of
 * a route in one pass. Only the parts of rows near a change are swept again.
 */
#ifndef VIVARIUM_MOVHEX_FAST_BATCH_RELAX_H
#define VIVARIUM_MOVHEX_FAST_BATCH_RELAX_H

#include "core/movhex/terrain.h"

/* Starts as {0}, and keeps its memory from one use to the next. */
typedef struct MovhexRelaxMemory {
    MovhexLanes *totals; /* by cell */
    size_t cell_capacity;
} MovhexRelaxMemory;

/*
 * Finds the costs of up to MOVHEX_LANES trips, whose ends must both have a cost above 0. A cost of
 * 0 means that it cannot tell: there is no way, or the cost does not fit a lane. False, with no
 * costs, if it is out of memory or would have to visit more than `max_visits` cells.
 */
bool movhex_relax_trips(MovhexRelaxMemory *memory, const MovhexTerrain *terrain,
                        const MovhexRoute *trips, size_t count, uint64_t max_visits,
                        MovhexLanes *costs);

void movhex_relax_free(MovhexRelaxMemory *memory);

#endif
