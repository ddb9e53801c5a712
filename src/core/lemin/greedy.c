/* Takes the shortest path, removes its rooms, and repeats. One path can block several better. */
#include "core/lemin/search.h"

static const char *const pseudocode[] = {
    "repeat:",
    "  spread a wave over free rooms",
    "  if it dies out: stop",
    "  trace the shortest path",
    "  if it is too long to help: stop",
    "  keep it and remove its rooms",
    "share the ants among the paths",
    NULL,
};

static Run *start(const void *problem)
{
    return search_start(&greedy_strategy, network_create(problem, false), false);
}

static void advance(Run *run, Position goal)
{
    search_advance_while_useful((Search *)run, WAVE_FREE, goal);
}

static StepText describe(const Run *run)
{
    static const int lines[] = {
        [LEMIN_EVENT_NONE] = 0,  [LEMIN_EVENT_SPREAD] = 1,   [LEMIN_EVENT_DRY] = 2,
        [LEMIN_EVENT_FOUND] = 3, [LEMIN_EVENT_REJECTED] = 4, [LEMIN_EVENT_ADDED] = 5,
        [LEMIN_EVENT_DONE] = 6,
    };
    return (StepText){lines[search_of(run)->event], search_sentence(search_of(run))};
}

const Strategy greedy_strategy = {
    "greedy", pseudocode, start, advance, search_copy, search_size, describe, search_destroy,
};
