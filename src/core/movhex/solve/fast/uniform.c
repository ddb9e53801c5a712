/*
 * Trips on a uniform map, where every cost is 1. The land cost between two hexagons is the number
 * of steps, so only the choice of flights is left: Dijkstra over the routes alone.
 */
#include "core/movhex/solve/fast/methods.h"

typedef struct Flight {
    MovhexAxial from;
    MovhexAxial to;
    int32_t total; /* the least cost so far of a trip that ends with this flight */
} Flight;

/* One pass lists the routes, and each later one has a route less to look at. */
uint64_t movhex_uniform_max_work(const MovhexTerrain *terrain)
{
    const uint64_t count = terrain->routes.count;
    return 1 + count + count * (count + 1) / 2;
}

bool movhex_uniform_cost(const MovhexTerrain *terrain, MovhexRoute ends, int64_t *cost,
                         uint64_t *work)
{
    size_t count = terrain->routes.count;
    Flight *flights = malloc((count + 1) * sizeof *flights);
    if (!flights)
        return false;
    for (size_t i = 0; i < count; i++) {
        const MovhexRoute route = terrain->routes.list[i];
        flights[i] = (Flight){movhex_cell_axial(terrain, route.from),
                              movhex_cell_axial(terrain, route.to), INT32_MAX};
    }
    *work += 1 + count;
    const MovhexAxial goal = movhex_cell_axial(terrain, ends.to);
    int32_t best = INT32_MAX;
    for (Flight last = {.to = movhex_cell_axial(terrain, ends.from)}; last.total < best;) {
        best = MIN(best, last.total + movhex_steps(last.to, goal));
        if (count == 0)
            break;
        Flight *next = flights;
        for (Flight *flight = flights; flight < flights + count; flight++) {
            const int32_t total = last.total + movhex_steps(last.to, flight->from) + 1;
            flight->total = MIN(flight->total, total);
            if (flight->total < next->total)
                next = flight;
        }
        *work += count;
        last = *next;
        *next = flights[--count];
    }
    free(flights);
    *cost = best;
    return true;
}
