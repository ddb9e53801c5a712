/*
 * A*'s heuristic: a lower bound on the rest of a trip, which is its cost if every land step cost 1.
 *
 * The bound is a true distance on a cheaper map, so it never drops by more than the cost of a move,
 * and A* settles each hexagon once. The targets are the goal and the airports that help, nearest to
 * the goal first. If some are left out, the bound is capped at the least that they could give.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_FAST_LOWER_BOUND_H
#define VIVARIUM_MOVHEX_SOLVE_FAST_LOWER_BOUND_H

#include "core/movhex/terrain.h"

/* Each use of the bound looks at every target, so more would cost more than they save. */
enum { MOVHEX_MAX_TARGETS = 128 };

/* {0} is the bound that is 0 everywhere. */
typedef struct MovhexBound {
    uint32_t target_count;
    int32_t cap;
    MovhexTargets groups[MOVHEX_MAX_TARGETS / MOVHEX_TARGET_GROUP];
} MovhexBound;

/* The most work that movhex_bound_init can take. */
uint64_t movhex_bound_max_work(const MovhexTerrain *terrain);

/* Adds to `work`. False when out of memory. */
bool movhex_bound_init(MovhexBound *bound, const MovhexTerrain *terrain, uint32_t goal,
                       uint64_t *work);

/* This is also the work of one use of the bound. */
static inline uint32_t movhex_bound_group_count(const MovhexBound *bound)
{
    return (bound->target_count + MOVHEX_TARGET_GROUP - 1) / MOVHEX_TARGET_GROUP;
}

static inline uint32_t movhex_bound_at(const MovhexBound *bound, MovhexVector vector,
                                       MovhexAxial place)
{
    const MovhexTargets *groups = bound->groups;
    if (bound->target_count == 0)
        return 0;
    const int32_t nearest =
        bound->target_count == 1
            ? movhex_steps(place, (MovhexAxial){groups->q[0], groups->r[0]})
            : MOVHEX_KERNEL(vector, nearest, groups, movhex_bound_group_count(bound), place);
    return (uint32_t)MIN(nearest, bound->cap);
}

#endif
