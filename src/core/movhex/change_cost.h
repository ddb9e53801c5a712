/* change_cost: adds the full change at the centre, and less with each step away from it. */
#ifndef VIVARIUM_MOVHEX_CHANGE_COST_H
#define VIVARIUM_MOVHEX_CHANGE_COST_H

#include "core/movhex/terrain.h"

/* What a hexagon `steps` from the centre gains, before clamping. */
int32_t movhex_change_gain(int32_t change, int64_t radius, int64_t steps);

/* For a centre on the map, and a change and radius that are allowed. False when out of memory. */
bool movhex_change_cost(MovhexTerrain *terrain, MovhexHex centre, int32_t change, int64_t radius);

#endif
