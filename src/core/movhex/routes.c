#include "core/movhex/routes.h"

#include <stdlib.h>

bool movhex_routes_create(MovhexRoutes *routes, uint32_t cell_count)
{
    *routes = (MovhexRoutes){.in_use_bytes = bits_bytes(cell_count)};
    routes->in_use = calloc(routes->in_use_bytes, 1);
    return routes->in_use && hash_index_create(&routes->index, 0);
}

bool movhex_routes_copy(MovhexRoutes *copy, const MovhexRoutes *routes)
{
    const HashIndex *index = &routes->index;
    bool copied = true;
    *copy = *routes;
    copy->capacity = routes->count;
    copy->airport_capacity = index->count;
    copy->list = array_copy(routes->list, routes->count, sizeof(MovhexRoute), &copied);
    copy->airports = array_copy(routes->airports, index->count, sizeof(MovhexAirport), &copied);
    copy->index.slots =
        array_copy(index->slots, (size_t)index->mask + 1, sizeof(HashSlot), &copied);
    copy->in_use = array_copy(routes->in_use, routes->in_use_bytes, 1, &copied);
    return copied;
}

size_t movhex_routes_size(const MovhexRoutes *routes)
{
    return routes->count * sizeof(MovhexRoute) + routes->index.count * sizeof(MovhexAirport) +
           ((size_t)routes->index.mask + 1) * sizeof(HashSlot) + routes->in_use_bytes;
}

void movhex_routes_free(MovhexRoutes *routes)
{
    free(routes->list);
    free(routes->airports);
    hash_index_free(&routes->index);
    free(routes->in_use);
    *routes = (MovhexRoutes){0};
}

/* NONE if the cell has no airport; `probe` is then at the slot for a new one. */
static uint32_t find_airport(const MovhexRoutes *routes, uint32_t cell, HashProbe *probe)
{
    *probe = hash_index_probe(&routes->index, cell);
    for (uint32_t item = 0; hash_index_next(&routes->index, probe, &item);)
        if (routes->airports[item].cell == cell)
            return item;
    return NONE;
}

static MovhexAirport *open_airport(MovhexRoutes *routes, uint32_t cell)
{
    HashProbe probe;
    const uint32_t found = find_airport(routes, cell, &probe);
    if (found != NONE)
        return &routes->airports[found];
    const uint32_t item = routes->index.count;
    MovhexAirport *airports =
        array_grow(routes->airports, &routes->airport_capacity, item + 1, sizeof *airports);
    if (!airports)
        return NULL;
    routes->airports = airports;
    airports[item] = (MovhexAirport){.cell = cell};
    return hash_index_add(&routes->index, &probe, item) ? &airports[item] : NULL;
}

/* The last route of the list fills the gap, so its airport's record of it is updated. */
static void remove_route(MovhexRoutes *routes, MovhexAirport *airport, uint32_t slot)
{
    const uint32_t gap = airport->routes[slot];
    airport->routes[slot] = airport->routes[--airport->count];
    if (airport->count == 0)
        bits_flip(routes->in_use, airport->cell);
    routes->list[gap] = routes->list[--routes->count];
    HashProbe probe;
    MovhexAirport *moved = &routes->airports[find_airport(routes, routes->list[gap].from, &probe)];
    for (uint32_t i = 0; i < moved->count; i++)
        if (moved->routes[i] == routes->count)
            moved->routes[i] = gap;
}

bool movhex_routes_toggle(MovhexRoutes *routes, MovhexRoute route, MovhexReason *reason)
{
    MovhexAirport *airport = open_airport(routes, route.from);
    if (!airport)
        return false;
    for (uint32_t slot = 0; slot < airport->count; slot++) {
        if (routes->list[airport->routes[slot]].to == route.to) {
            remove_route(routes, airport, slot);
            *reason = MOVHEX_ROUTE_REMOVED;
            return true;
        }
    }
    if (airport->count == MOVHEX_MAX_DEPARTURES) {
        *reason = MOVHEX_ROUTES_FULL;
        return true;
    }
    MovhexRoute *list =
        array_grow(routes->list, &routes->capacity, routes->count + 1, sizeof *list);
    if (!list)
        return false;
    routes->list = list;
    if (airport->count == 0)
        bits_flip(routes->in_use, route.from);
    airport->routes[airport->count++] = routes->count;
    list[routes->count++] = route;
    *reason = MOVHEX_ROUTE_ADDED;
    return true;
}

uint32_t movhex_routes_from(const MovhexRoutes *routes, uint32_t cell,
                            uint32_t to[MOVHEX_MAX_DEPARTURES])
{
    if (!movhex_routes_any_from(routes, cell))
        return 0;
    HashProbe probe;
    const MovhexAirport *airport = &routes->airports[find_airport(routes, cell, &probe)];
    for (uint32_t i = 0; i < airport->count; i++)
        to[i] = routes->list[airport->routes[i]].to;
    return airport->count;
}
