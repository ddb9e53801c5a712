/*
 * A maximum flow by breadth-first searches of the split rooms, which keeps the best set of paths on
 * the way. A backward link is one more step to such a search, though it shortens the paths. So a
 * set may have more links than it needs, and may miss the optimum.
 */
#include "core/lemin/solve/search.h"

static const char *const pseudocode[] = {
    "repeat:",
    "  BFS in the residual graph",
    "  if it misses the end: stop",
    "  trace the augmenting path",
    "  cancel its backward links",
    "  add the rest; keep the best set",
    "send the ants by the best set",
    NULL,
};

static Run *start(const void *problem)
{
    return lemin_search_start(&lemin_edmonds_karp, lemin_network_create(problem, false), false);
}

static void advance(Run *run, Position goal)
{
    const LeminSearchRule rule = {.kind = LEMIN_BY_LEVELS, .one_path = true, .only_arc = NONE};
    LeminSearch *search = (LeminSearch *)run;
    while (run_wants_step(run, goal)) {
        run->position.step++;
        if (search->event == LEMIN_EVENT_NO_PATH)
            lemin_search_finish_with_best(search);
        else
            lemin_search_step(search, rule);
        if (search->event == LEMIN_EVENT_SETTLED)
            run->position.step += lemin_path_search_settle(&search->path_search, search->network,
                                                           goal.step - run->position.step);
        if (search->event == LEMIN_EVENT_ADDED) {
            lemin_search_keep_if_best(search);
            search->turns_for[search->flow.path_count - 1] = search->turns;
        }
    }
}

static StepText describe(const Run *run)
{
    static const int lines[] = {
        [LEMIN_EVENT_NONE] = 0,  [LEMIN_EVENT_SETTLED] = 1,   [LEMIN_EVENT_NO_PATH] = 2,
        [LEMIN_EVENT_FOUND] = 3, [LEMIN_EVENT_CANCELLED] = 4, [LEMIN_EVENT_ADDED] = 5,
        [LEMIN_EVENT_DONE] = 6,
    };
    const LeminSearch *search = lemin_search_of(run);
    StepText step = {lines[search->event], lemin_search_sentence(search)};
    if (search->event == LEMIN_EVENT_ADDED)
        phrase_add(&step.sentence, search->best.flow.path_count == search->flow.path_count
                                       ? " That is the best so far."
                                       : " That is no better.");
    if (search->event == LEMIN_EVENT_DONE)
        phrase_add(&step.sentence, " That is the best set that it met.");
    return step;
}

const Strategy lemin_edmonds_karp = {
    .name = "edmonds-karp",
    .label = "E-K",
    .pseudocode = pseudocode,
    .start = start,
    .advance = advance,
    .describe = describe,
    LEMIN_SEARCH_FUNCTIONS,
};
