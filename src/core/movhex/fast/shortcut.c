/*
 * Trips that need no search of the map, because the land cost between any two hexagons is known: on
 * a uniform map it is the number of steps, and on a strip it is in a segment tree. Only the choice
 * of flights is left.
 */
#include "core/movhex/fast/lower_bound.h"
#include "core/movhex/fast/strip.h"

typedef struct Flight {
    MovhexHex from;
    MovhexHex to;
    int64_t cost;
    int64_t total; /* the least cost so far of a trip that ends with this flight */
} Flight;

typedef struct Land {
    const MovhexTerrain *terrain;
    const MovhexStrip *strip;
} Land;

bool movhex_shortcut_applies(const MovhexTerrain *terrain)
{
    const bool is_strip = MIN(terrain->columns, terrain->rows) <= 2;
    return (terrain->uniform || is_strip) && terrain->routes.count <= MOVHEX_FEW_ROUTES;
}

/* The lesser of `known` and going on by land. No step costs under 1, which avoids most look-ups. */
static inline int64_t go_by_land(Land land, int64_t spent, MovhexHex from, MovhexHex to,
                                 int64_t known)
{
    int64_t cost = spent + movhex_steps(movhex_axial(from), movhex_axial(to));
    if (cost < known && !land.terrain->uniform)
        cost = spent + movhex_strip_cost(land.strip, land.terrain, from, to);
    return MIN(cost, known);
}

static size_t list_flights(const MovhexTerrain *terrain, Flight *flights)
{
    size_t count = 0;
    for (uint32_t i = 0; i < terrain->routes.count; i++) {
        const MovhexRoute route = terrain->routes.list[i];
        if (terrain->costs[route.from] > 0)
            flights[count++] =
                (Flight){movhex_cell_hex(terrain, route.from), movhex_cell_hex(terrain, route.to),
                         terrain->costs[route.from], MOVHEX_INFINITY};
    }
    return count;
}

/* Dijkstra over the flights. */
static int64_t cheapest(Land land, MovhexHex start, MovhexHex goal)
{
    Flight flights[MOVHEX_FEW_ROUTES];
    size_t count = list_flights(land.terrain, flights);
    int64_t best = MOVHEX_INFINITY;
    for (Flight last = {.to = start}; last.total < best;) {
        best = go_by_land(land, last.total, last.to, goal, best);
        if (count == 0)
            break;
        Flight *next = flights;
        for (Flight *flight = flights; flight < flights + count; flight++) {
            flight->total = go_by_land(land, last.total + flight->cost, last.to, flight->from,
                                       MIN(flight->total, best));
            if (flight->total < next->total)
                next = flight;
        }
        last = *next;
        *next = flights[--count];
    }
    return best < MOVHEX_INFINITY ? best : MOVHEX_NO_WAY;
}

bool movhex_shortcut_answer(const MovhexTerrain *terrain, MovhexStrip *strip, MovhexRoute ends,
                            MovhexAnswer *answer)
{
    if (!terrain->uniform && !movhex_strip_build(strip, terrain))
        return false;
    answer->reason = terrain->uniform ? MOVHEX_UNIFORM_MAP : MOVHEX_STRIP_MAP;
    answer->cost = cheapest((Land){terrain, strip}, movhex_cell_hex(terrain, ends.from),
                            movhex_cell_hex(terrain, ends.to));
    return true;
}
