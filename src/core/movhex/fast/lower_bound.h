/*
 * A*'s heuristic: a lower bound on the rest of a trip, which is its cost if every land step cost 1.
 *
 * The bound is a true distance on a cheaper map, so it never drops by more than the cost of a move,
 * and A* settles each hexagon once. The targets are the goal and each airport that helps.
 */
#ifndef VIVARIUM_MOVHEX_FAST_LOWER_BOUND_H
#define VIVARIUM_MOVHEX_FAST_LOWER_BOUND_H

#include "core/movhex/terrain.h"

/* Work on pairs of routes is worth it up to this many. With more, the bound is 0. */
enum { MOVHEX_FEW_ROUTES = 127 };

/* {0} is the bound that is 0 everywhere. */
typedef struct MovhexBound {
    uint32_t target_count;
    MovhexTargets groups[MOVHEX_FEW_ROUTES / MOVHEX_TARGET_GROUP + 1];
} MovhexBound;

void movhex_bound_init(MovhexBound *bound, const MovhexTerrain *terrain, uint32_t goal);

static inline uint32_t movhex_bound_at(const MovhexBound *bound, MovhexVector vector,
                                       MovhexAxial place)
{
    const size_t groups = (bound->target_count + MOVHEX_TARGET_GROUP - 1) / MOVHEX_TARGET_GROUP;
    return groups == 0 ? 0 : (uint32_t)movhex_vector_nearest(vector, bound->groups, groups, place);
}

#endif
