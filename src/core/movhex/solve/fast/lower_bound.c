#include "core/movhex/solve/fast/lower_bound.h"

/* Each target takes a pass over the routes, so a map with very many routes gets fewer targets. */
enum { MAX_PASS_WORK = 128 * 1024 };

/* A route whose airport is not yet a target, with the best bounds so far at its two ends. */
typedef struct Candidate {
    MovhexAxial from;
    MovhexAxial to;
    int32_t cost;
    int32_t at_from;
    int32_t at_to;
} Candidate;

/* Fills the rest of the group with copies, so that a group is always whole. */
static void add_target(MovhexBound *bound, MovhexAxial place, int32_t remaining)
{
    MovhexTargets *group = &bound->groups[bound->target_count / MOVHEX_TARGET_GROUP];
    for (size_t i = bound->target_count++ % MOVHEX_TARGET_GROUP; i < MOVHEX_TARGET_GROUP; i++) {
        group->q[i] = place.q;
        group->r[i] = place.r;
        group->remaining[i] = remaining;
    }
}

static size_t list_candidates(const MovhexTerrain *terrain, Candidate *candidates)
{
    size_t count = 0;
    for (uint32_t i = 0; i < terrain->routes.count; i++) {
        const MovhexRoute route = terrain->routes.list[i];
        if (terrain->costs[route.from] > 0)
            candidates[count++] = (Candidate){movhex_cell_axial(terrain, route.from),
                                              movhex_cell_axial(terrain, route.to),
                                              terrain->costs[route.from], INT32_MAX, INT32_MAX};
    }
    return count;
}

static uint32_t max_targets(const MovhexTerrain *terrain)
{
    const uint32_t routes = terrain->routes.count;
    return MIN(MIN(routes + 1, MOVHEX_MAX_TARGETS), MAX_PASS_WORK / MAX(routes, 1));
}

uint64_t movhex_bound_max_work(const MovhexTerrain *terrain)
{
    return ((uint64_t)max_targets(terrain) + 1) * terrain->routes.count;
}

/* Dijkstra backwards from the goal, over the routes alone. It skips routes that save nothing. */
bool movhex_bound_init(MovhexBound *bound, const MovhexTerrain *terrain, uint32_t goal,
                       uint64_t *work)
{
    bound->target_count = 0;
    const uint32_t limit = max_targets(terrain);
    if (limit == 0)
        return true;
    Candidate *candidates = malloc(((size_t)terrain->routes.count + 1) * sizeof *candidates);
    if (!candidates)
        return false;
    const size_t count = list_candidates(terrain, candidates);
    MovhexAxial next = movhex_cell_axial(terrain, goal);
    int32_t next_remaining = 0;
    while (next_remaining != INT32_MAX && bound->target_count < limit) {
        const MovhexAxial target = next;
        const int32_t remaining = next_remaining;
        add_target(bound, target, remaining);
        next_remaining = INT32_MAX;
        for (Candidate *route = candidates; route < candidates + count; route++) {
            route->at_from = MIN(route->at_from, movhex_steps(route->from, target) + remaining);
            route->at_to = MIN(route->at_to, movhex_steps(route->to, target) + remaining);
            const int32_t by_air = route->cost + route->at_to;
            if (by_air < route->at_from && by_air < next_remaining) {
                next = route->from;
                next_remaining = by_air;
            }
        }
    }
    bound->cap = next_remaining;
    *work += terrain->routes.count + bound->target_count * count;
    free(candidates);
    return true;
}
