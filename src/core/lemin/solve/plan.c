/*
 * Each turn, every route that has ants left sends one, the shortest route first; ants are numbered
 * in that order. Shorter routes have more ants, so the routes still sending are always the first
 * few, and any turn can be worked out without those before it.
 */
#include "core/lemin/solve/plan.h"

#include "core/lemin/solve/search.h"

#include <stdlib.h>

static int compare_routes(const void *a, const void *b)
{
    const LeminRoute *first = a;
    const LeminRoute *second = b;
    if (first->length != second->length)
        return COMPARE(first->length, second->length);
    return COMPARE(first->rooms, second->rooms);
}

void lemin_routes_sort(LeminRoute *routes, uint32_t count)
{
    qsort(routes, count, sizeof *routes, compare_routes);
}

LeminPathsScore lemin_paths_score(const Farm *farm, const LeminRoute *routes, uint32_t count)
{
    LeminPathsScore score = {.turns = NONE, .exact = NONE};
    while (score.used < count && routes[score.used].length < score.turns) {
        score.links += routes[score.used++].length;
        score.turns = lemin_search_turns(farm, score.used, score.links);
        score.exact = ((double)farm->ants + score.links) / score.used - 1;
    }
    return score;
}

static LeminRoute follow(const LeminSearch *search, uint32_t arc, uint32_t *rooms)
{
    const LeminNetwork *network = search->network;
    LeminRoute route = {.rooms = rooms};
    rooms[0] = network->farm->start;
    for (;; arc = lemin_flow_next_arc(&search->flow, network, network->arcs[arc].to)) {
        for (uint32_t links = 1; links <= network->arcs[arc].length; links++)
            rooms[++route.length] = lemin_network_room_along(network, arc, links);
        if (network->arcs[arc].to == END_JUNCTION)
            return route;
    }
}

/* Keeps the routes that save a turn, and fills each so that all finish together. */
static void share_ants(LeminPlan *plan)
{
    const Farm *farm = plan->farm;
    const LeminPathsScore score = lemin_paths_score(farm, plan->routes, plan->route_count);
    const uint32_t used = score.used;
    plan->turns = score.turns;
    /* The routes have fewer spare places than there are routes: the longest take one ant less. */
    const uint64_t capacity = used * ((uint64_t)plan->turns + 1) - score.links;
    const bool at_once = farm_is_crossed_at_once(farm) && score.links == 1;
    const uint64_t spare = at_once ? 0 : capacity - farm->ants;
    plan->route_count = 0;
    for (uint32_t i = 0; i < used; i++) {
        LeminRoute *route = &plan->routes[i];
        route->ants =
            at_once ? farm->ants : plan->turns + (i + spare < used ? 1 : 0) - route->length;
        plan->route_count += route->ants > 0 ? 1 : 0;
        plan->max_moves += MIN(route->length, route->ants);
    }
    for (uint32_t i = plan->route_count; i-- > 0;)
        plan->ants_from[i] = plan->ants_from[i + 1] + plan->routes[i].ants;
    assert(plan->ants_from[0] == farm->ants);
}

bool lemin_plan_from_search(LeminPlan *plan, const Run *run)
{
    const LeminSearch *search = lemin_search_of(run);
    const LeminFlow *flow = &search->flow;
    *plan = (LeminPlan){.farm = search->network->farm};
    plan->routes = ARENA_ARRAY(&plan->arena, LeminRoute, flow->path_count);
    plan->ants_from = ARENA_ARRAY(&plan->arena, uint64_t, flow->path_count + 1);
    uint32_t *rooms = ARENA_ARRAY(&plan->arena, uint32_t, flow->total_length + flow->path_count);
    if (plan->arena.failed) {
        lemin_plan_free(plan);
        return false;
    }
    for (uint32_t arc = 0; arc < lemin_network_degree(search->network, START_JUNCTION); arc++) {
        if (!flow->carries[arc])
            continue;
        plan->routes[plan->route_count] = follow(search, arc, rooms);
        rooms += plan->routes[plan->route_count++].length + 1;
    }
    lemin_routes_sort(plan->routes, plan->route_count);
    share_ants(plan);
    return true;
}

bool lemin_plan_solve(LeminPlan *plan, const Farm *farm, const Strategy *strategy)
{
    *plan = (LeminPlan){0};
    Run *run = strategy_solve(strategy, farm);
    const bool solved = run && lemin_plan_from_search(plan, run);
    run_destroy(run);
    return solved;
}

void lemin_plan_free(LeminPlan *plan)
{
    arena_free(&plan->arena);
    *plan = (LeminPlan){0};
}

static bool is_one_turn(const LeminPlan *plan)
{
    return plan->turns == 1 && plan->routes[0].length == 1;
}

/* How many routes send an ant in this turn. */
static uint32_t routes_sending(const LeminPlan *plan, uint32_t turn)
{
    uint32_t low = 0;
    for (uint32_t high = plan->route_count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (plan->routes[middle].ants >= turn)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint32_t lemin_plan_departed(const LeminPlan *plan, uint32_t turn)
{
    if (turn >= plan->turns)
        return plan->farm->ants;
    const uint32_t sending = routes_sending(plan, turn);
    return (uint32_t)((uint64_t)sending * turn + plan->ants_from[sending]);
}

uint32_t lemin_plan_arrived(const LeminPlan *plan, uint32_t turn)
{
    if (turn >= plan->turns)
        return plan->farm->ants;
    uint32_t arrived = 0;
    for (uint32_t i = 0; i < plan->route_count && plan->routes[i].length <= turn; i++)
        arrived += MIN(plan->routes[i].ants, turn - plan->routes[i].length + 1);
    return arrived;
}

uint32_t lemin_plan_moves(const LeminPlan *plan, uint32_t turn, LeminMove *moves)
{
    const Farm *farm = plan->farm;
    if (is_one_turn(plan)) {
        moves[0] = (LeminMove){1, farm->ants, farm->start, farm->end};
        return 1;
    }
    const LeminRoute *routes = plan->routes;
    const uint32_t longest = routes[plan->route_count - 1].length;
    const uint32_t earliest = turn > longest ? turn - longest + 1 : 1;
    uint32_t count = 0;
    uint32_t first_ant = lemin_plan_departed(plan, earliest - 1) + 1;
    uint32_t sending = plan->route_count;
    uint32_t long_enough = plan->route_count; /* the first route that the ants have not finished */
    for (uint32_t left = earliest; left <= MIN(turn, routes[0].ants); left++) {
        const uint32_t walked = turn - left + 1;
        while (routes[sending - 1].ants < left)
            sending--;
        while (long_enough > 0 && routes[long_enough - 1].length >= walked)
            long_enough--;
        for (uint32_t i = long_enough; i < sending; i++)
            moves[count++] =
                (LeminMove){first_ant + i, 1, routes[i].rooms[walked - 1], routes[i].rooms[walked]};
        first_ant += sending;
    }
    assert(count <= plan->max_moves);
    return count;
}

uint32_t lemin_plan_route_of(const LeminPlan *plan, uint32_t ant, uint32_t *turn)
{
    *turn = 1;
    for (uint32_t high = plan->turns; *turn < high;) {
        const uint32_t middle = *turn + (high - *turn) / 2;
        if (lemin_plan_departed(plan, middle) < ant)
            *turn = middle + 1;
        else
            high = middle;
    }
    return is_one_turn(plan) ? 0 : ant - lemin_plan_departed(plan, *turn - 1) - 1;
}
