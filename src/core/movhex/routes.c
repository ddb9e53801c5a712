#include "core/movhex/routes.h"

#include <stdlib.h>

bool movhex_routes_create(MovhexRoutes *routes, uint32_t cell_count)
{
    *routes = (MovhexRoutes){.in_use_bytes = bits_bytes(2 * (size_t)cell_count)};
    routes->in_use = calloc(routes->in_use_bytes, 1);
    return routes->in_use && hash_index_create(&routes->index, 0);
}

bool movhex_routes_copy(MovhexRoutes *copy, const MovhexRoutes *routes)
{
    const HashIndex *index = &routes->index;
    bool copied = true;
    *copy = *routes;
    copy->capacity = routes->count;
    copy->arrival_capacity = routes->count;
    copy->airport_capacity = index->count;
    copy->list = array_copy(routes->list, routes->count, sizeof(MovhexRoute), &copied);
    copy->arrivals = array_copy(routes->arrivals, routes->count, sizeof(MovhexArrival), &copied);
    copy->airports = array_copy(routes->airports, index->count, sizeof(MovhexAirport), &copied);
    copy->index.slots =
        array_copy(index->slots, (size_t)index->mask + 1, sizeof(HashSlot), &copied);
    copy->in_use = array_copy(routes->in_use, routes->in_use_bytes, 1, &copied);
    return copied;
}

size_t movhex_routes_size(const MovhexRoutes *routes)
{
    return routes->count * (sizeof(MovhexRoute) + sizeof(MovhexArrival)) +
           routes->index.count * sizeof(MovhexAirport) +
           ((size_t)routes->index.mask + 1) * sizeof(HashSlot) + routes->in_use_bytes;
}

void movhex_routes_free(MovhexRoutes *routes)
{
    free(routes->list);
    free(routes->arrivals);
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
    airports[item] = (MovhexAirport){.cell = cell, .first_arrival = NONE};
    return hash_index_add(&routes->index, &probe, item) ? &airports[item] : NULL;
}

/* For a cell that has one. */
static MovhexAirport *airport_at(const MovhexRoutes *routes, uint32_t cell)
{
    HashProbe probe;
    return &routes->airports[find_airport(routes, cell, &probe)];
}

static void link_arrival(MovhexRoutes *routes, uint32_t position)
{
    MovhexAirport *airport = airport_at(routes, routes->list[position].to);
    routes->arrivals[position] = (MovhexArrival){NONE, airport->first_arrival};
    if (airport->first_arrival == NONE)
        bits_flip(routes->in_use, 2 * airport->cell + 1);
    else
        routes->arrivals[airport->first_arrival].previous = position;
    airport->first_arrival = position;
}

static void unlink_arrival(MovhexRoutes *routes, uint32_t position)
{
    MovhexAirport *airport = airport_at(routes, routes->list[position].to);
    const MovhexArrival links = routes->arrivals[position];
    if (links.previous == NONE)
        airport->first_arrival = links.next;
    else
        routes->arrivals[links.previous].next = links.next;
    if (links.next != NONE)
        routes->arrivals[links.next].previous = links.previous;
    if (airport->first_arrival == NONE)
        bits_flip(routes->in_use, 2 * airport->cell + 1);
}

/* The last route of the list fills the gap, so its airports' records of it are updated. */
static void remove_route(MovhexRoutes *routes, MovhexAirport *airport, uint32_t slot)
{
    const uint32_t gap = airport->routes[slot];
    airport->routes[slot] = airport->routes[--airport->count];
    if (airport->count == 0)
        bits_flip(routes->in_use, 2 * airport->cell);
    unlink_arrival(routes, gap);
    const uint32_t last = --routes->count;
    if (gap == last)
        return;
    unlink_arrival(routes, last);
    routes->list[gap] = routes->list[last];
    link_arrival(routes, gap);
    MovhexAirport *moved = airport_at(routes, routes->list[gap].from);
    for (uint32_t i = 0; i < moved->count; i++)
        if (moved->routes[i] == last)
            moved->routes[i] = gap;
}

static bool reserve_route(MovhexRoutes *routes)
{
    MovhexRoute *list =
        array_grow(routes->list, &routes->capacity, routes->count + 1, sizeof *list);
    if (!list)
        return false;
    routes->list = list;
    MovhexArrival *arrivals = array_grow(routes->arrivals, &routes->arrival_capacity,
                                         routes->count + 1, sizeof *arrivals);
    if (arrivals)
        routes->arrivals = arrivals;
    return arrivals != NULL;
}

bool movhex_routes_toggle(MovhexRoutes *routes, MovhexRoute route, MovhexReason *reason)
{
    MovhexAirport *airport =
        open_airport(routes, route.to) ? open_airport(routes, route.from) : NULL;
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
    if (!reserve_route(routes))
        return false;
    if (airport->count == 0)
        bits_flip(routes->in_use, 2 * route.from);
    airport->routes[airport->count++] = routes->count;
    routes->list[routes->count] = route;
    link_arrival(routes, routes->count++);
    *reason = MOVHEX_ROUTE_ADDED;
    return true;
}

uint32_t movhex_routes_from(const MovhexRoutes *routes, uint32_t cell,
                            uint32_t to[MOVHEX_MAX_DEPARTURES])
{
    if (!movhex_routes_any_from(routes, cell))
        return 0;
    const MovhexAirport *airport = airport_at(routes, cell);
    for (uint32_t i = 0; i < airport->count; i++)
        to[i] = routes->list[airport->routes[i]].to;
    return airport->count;
}

uint32_t movhex_routes_first_to(const MovhexRoutes *routes, uint32_t cell)
{
    return movhex_routes_any_to(routes, cell) ? airport_at(routes, cell)->first_arrival : NONE;
}
