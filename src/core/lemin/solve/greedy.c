/* Takes the shortest path, removes its rooms, and repeats. One path can block several better. */
#include "core/lemin/solve/search.h"

static const char *const pseudocode[] = {
    "repeat:",
    "  BFS through the free rooms",
    "  if it misses the end: stop",
    "  trace the shortest path",
    "  if it is too long to help: stop",
    "  keep it and remove its rooms",
    "share the ants among the paths",
    NULL,
};

static Run *start(const void *problem)
{
    return lemin_search_start(&lemin_greedy, lemin_network_create(problem, false), false);
}

static void advance(Run *run, Position goal)
{
    const LeminSearchRule rule = {.kind = LEMIN_BY_FREE_ROOMS, .only_arc = NONE};
    lemin_search_advance((LeminSearch *)run, rule, goal);
}

static StepText describe(const Run *run)
{
    static const int lines[] = {
        [LEMIN_EVENT_NONE] = 0,  [LEMIN_EVENT_SETTLED] = 1,  [LEMIN_EVENT_NO_PATH] = 2,
        [LEMIN_EVENT_FOUND] = 3, [LEMIN_EVENT_REJECTED] = 4, [LEMIN_EVENT_ADDED] = 5,
        [LEMIN_EVENT_DONE] = 6,
    };
    return (StepText){lines[lemin_search_of(run)->event],
                      lemin_search_sentence(lemin_search_of(run))};
}

const Strategy lemin_greedy = {
    .name = "greedy",
    .pseudocode = pseudocode,
    .start = start,
    .advance = advance,
    .describe = describe,
    LEMIN_SEARCH_FUNCTIONS,
};
