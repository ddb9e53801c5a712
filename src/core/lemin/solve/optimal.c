/*
 * Minimum-cost flow. Each augmenting path is the cheapest, so after k of them no k disjoint paths
 * have fewer links in all; and the turns depend on nothing but k and that total.
 *
 * Waiting or changing paths gains nothing (Ford and Fulkerson's theorem on flows over time). A
 * search may give several paths of one cost. On wide maps the first paths share a few costs, but
 * each of the last has its own, and so takes a search.
 */
#include "core/lemin/solve/search.h"

static const char *const pseudocode[] = {
    "repeat:",
    "  Dijkstra, with potentials",
    "  if it misses the end: stop",
    "  trace the augmenting path",
    "  if its cost >= turns: stop",
    "  cancel its backward links",
    "  add its other links",
    "send the ants by the paths",
    NULL,
};

static Run *start(const void *problem)
{
    const Farm *farm = problem;
    return lemin_search_start(&lemin_optimal, lemin_network_create(farm, !lemin_can_watch(farm)),
                              false);
}

static void advance(Run *run, Position goal)
{
    LeminSearch *search = (LeminSearch *)run;
    const LeminSearchRule rule = {.kind = LEMIN_BY_COST,
                                  .only_arc = NONE,
                                  .from_end = !lemin_can_watch(search->network->farm)};
    lemin_search_advance(search, rule, goal);
}

static StepText describe(const Run *run)
{
    static const int lines[] = {
        [LEMIN_EVENT_NONE] = 0,  [LEMIN_EVENT_SETTLED] = 1,  [LEMIN_EVENT_NO_PATH] = 2,
        [LEMIN_EVENT_FOUND] = 3, [LEMIN_EVENT_REJECTED] = 4, [LEMIN_EVENT_CANCELLED] = 5,
        [LEMIN_EVENT_ADDED] = 6, [LEMIN_EVENT_DONE] = 7,
    };
    const LeminSearch *search = lemin_search_of(run);
    StepText step = {lines[search->event], lemin_search_sentence(search)};
    if (search->event == LEMIN_EVENT_DONE)
        phrase_add(&step.sentence, " No solution is shorter.");
    return step;
}

const Strategy lemin_optimal = {
    .name = "optimal",
    .pseudocode = pseudocode,
    .start = start,
    .advance = advance,
    .describe = describe,
    LEMIN_SEARCH_FUNCTIONS,
};
