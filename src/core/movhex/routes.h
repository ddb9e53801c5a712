/* The air routes: one list of them all, and an index by the cells that they leave and reach. */
#ifndef VIVARIUM_MOVHEX_ROUTES_H
#define VIVARIUM_MOVHEX_ROUTES_H

#include "core/base/array.h"
#include "core/base/hash_index.h"
#include "core/movhex/answer.h"

enum { MOVHEX_MAX_DEPARTURES = 5 };

/* An air route, or the two ends of a trip, as cells of the terrain. */
typedef struct MovhexRoute {
    uint32_t from;
    uint32_t to;
} MovhexRoute;

/* A cell that routes leave or reach, or once did. */
typedef struct MovhexAirport {
    uint32_t cell;
    uint32_t count;
    uint32_t routes[MOVHEX_MAX_DEPARTURES]; /* positions in the list */
    uint32_t first_arrival;                 /* a position too, or NONE */
} MovhexAirport;

/* The positions of the routes before and after one, among those that reach its cell; or NONE. */
typedef struct MovhexArrival {
    uint32_t previous;
    uint32_t next;
} MovhexArrival;

typedef struct MovhexRoutes {
    MovhexRoute *list;
    uint32_t count;
    uint32_t capacity;
    MovhexArrival *arrivals; /* one for each route of the list */
    uint32_t arrival_capacity;
    MovhexAirport *airports;
    uint32_t airport_capacity;
    HashIndex index; /* of the airports */
    /* To avoid most index look-ups: bit 2c if a route leaves cell c, 2c + 1 if one reaches it. */
    uint8_t *in_use;
    size_t in_use_bytes;
} MovhexRoutes;

/* Both are false when out of memory. Free the result even then. */
bool movhex_routes_create(MovhexRoutes *routes, uint32_t cell_count);
bool movhex_routes_copy(MovhexRoutes *copy, const MovhexRoutes *routes);

size_t movhex_routes_size(const MovhexRoutes *routes);
void movhex_routes_free(MovhexRoutes *routes);

/* Adds or removes a route, unless its airport is full. False when out of memory. */
bool movhex_routes_toggle(MovhexRoutes *routes, MovhexRoute route, MovhexReason *reason);

static inline bool movhex_routes_any_from(const MovhexRoutes *routes, uint32_t cell)
{
    return bits_has(routes->in_use, 2 * cell);
}

static inline bool movhex_routes_any_to(const MovhexRoutes *routes, uint32_t cell)
{
    return bits_has(routes->in_use, 2 * cell + 1);
}

/* The position of a route that reaches a cell, or NONE. `arrivals` leads on to the others. */
uint32_t movhex_routes_first_to(const MovhexRoutes *routes, uint32_t cell);

/* Stores the cells that the routes out of a cell lead to, and counts them. */
uint32_t movhex_routes_from(const MovhexRoutes *routes, uint32_t cell,
                            uint32_t to[MOVHEX_MAX_DEPARTURES]);

#endif
