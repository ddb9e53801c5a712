/* A solution: disjoint routes and the ants that take each. Every move can be computed from it. */
#ifndef VIVARIUM_LEMIN_SOLVE_PLAN_H
#define VIVARIUM_LEMIN_SOLVE_PLAN_H

#include "core/base/buffer.h"
#include "core/engine/strategy.h"
#include "core/lemin/farm.h"

typedef struct LeminRoute {
    uint32_t *rooms; /* length + 1 of them, from the start on */
    uint32_t length; /* in links */
    uint32_t ants;
} LeminRoute;

/* `ant_count` ants, numbered from `ant`, go from one room to another. It is nearly always one. */
typedef struct LeminMove {
    uint32_t ant;
    uint32_t ant_count;
    uint32_t from;
    uint32_t to;
} LeminMove;

typedef struct LeminPlan {
    const Farm *farm;
    LeminRoute *routes; /* shortest first, and so fullest first */
    uint32_t route_count;
    uint32_t turns;
    uint32_t max_moves;  /* in any one turn */
    uint64_t *ants_from; /* [r]: the ants of route r and all later ones */
    Arena arena;
} LeminPlan;

/* Solves a farm. False when out of memory. */
bool lemin_plan_solve(LeminPlan *plan, const Farm *farm, const Strategy *strategy);

/* Makes the plan from a search that has finished. False when out of memory. */
bool lemin_plan_from_search(LeminPlan *plan, const Run *run);
void lemin_plan_free(LeminPlan *plan);

/* Lists a turn's moves by ant and returns how many. Turns count from 1. Needs `max_moves` slots. */
uint32_t lemin_plan_moves(const LeminPlan *plan, uint32_t turn, LeminMove *moves);

/* How many ants have left the start, and how many have reached the end, once a turn is over. */
uint32_t lemin_plan_departed(const LeminPlan *plan, uint32_t turn);
uint32_t lemin_plan_arrived(const LeminPlan *plan, uint32_t turn);

/* The route that an ant takes, and the turn in which it sets out. */
uint32_t lemin_plan_route_of(const LeminPlan *plan, uint32_t ant, uint32_t *turn);

/* Shortest first; among equals, in the order in which their rooms were stored. */
void lemin_routes_sort(LeminRoute *routes, uint32_t count);

/* What a set of paths can do, if the ants are shared well. */
typedef struct LeminPathsScore {
    uint32_t turns;
    uint32_t used;  /* the shortest so many paths; a longer one would not help */
    uint32_t links; /* of those paths */
    double exact;   /* the turns before they are rounded up */
} LeminPathsScore;

/* For routes that are sorted, of which only the lengths are read. */
LeminPathsScore lemin_paths_score(const Farm *farm, const LeminRoute *routes, uint32_t count);

/* In print.c: a line per turn. Streams, and stops early if the output fails. */
void lemin_plan_print(const LeminPlan *plan, char ant_letter, Buffer *output);

/* In print.c: a line per route: its length, its ants and its rooms. */
void lemin_plan_print_routes(const LeminPlan *plan, Buffer *output);

#endif
