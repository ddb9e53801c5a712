/* A solution: disjoint routes and the ants that take each. Every move follows from those. */
#ifndef VIVARIUM_LEMIN_PLAN_H
#define VIVARIUM_LEMIN_PLAN_H

#include "core/engine/strategy.h"
#include "core/lemin/farm.h"

typedef struct Route {
    uint32_t *rooms; /* length + 1 of them, from the start on */
    uint32_t length; /* in links */
    uint32_t ants;
} Route;

/* Ants `ant` to `ant + herd - 1` go from one room to another. A herd is nearly always one ant. */
typedef struct Move {
    uint32_t ant;
    uint32_t herd;
    uint32_t from;
    uint32_t to;
} Move;

typedef struct Plan {
    const Farm *farm;
    Route *routes; /* shortest first, and so fullest first */
    uint32_t route_count;
    uint32_t turns;
    uint32_t max_moves;  /* in any one turn */
    uint64_t *ants_from; /* [r]: the ants of route r and all later ones */
    Arena arena;
} Plan;

/* Solves a farm. False when out of memory. */
bool plan_solve(Plan *plan, const Farm *farm, const Strategy *strategy);

/* The same from a search that has finished. */
bool plan_from_search(Plan *plan, const Run *run);
void plan_free(Plan *plan);

/* Lists the moves of a turn (from 1) by ant, in room for `max_moves`. Returns how many. */
uint32_t plan_moves(const Plan *plan, uint32_t turn, Move *moves);

/* How many ants have left the start, and how many have reached the end, once a turn is over. */
uint32_t plan_departed(const Plan *plan, uint32_t turn);
uint32_t plan_arrived(const Plan *plan, uint32_t turn);

/* The route that an ant takes, and the turn in which it sets out. */
uint32_t plan_route_of(const Plan *plan, uint32_t ant, uint32_t *turn);

/* Shortest first; among equals, in the order in which their rooms were stored. */
void routes_sort(Route *routes, uint32_t count);

#endif
