/*
 * The latest path search as the textbook has it: each room is split into an entrance and an exit.
 * The search itself sees only exits (see flow.h), so the rest is worked out here, for the window.
 */
#ifndef VIVARIUM_LEMIN_SOLVE_SPLIT_ROOMS_H
#define VIVARIUM_LEMIN_SOLVE_SPLIT_ROOMS_H

#include "core/lemin/solve/search.h"

/* The paths as they were when the search began. Dinic's level graph outlasts changes to them. */
static inline const LeminFlow *lemin_searched_flow(const LeminSearch *search)
{
    return lemin_is_in_phase(search) ? &search->dinic.phase_flow : &search->flow;
}

/* The state and the distance of one half of a junction. By levels, a distance counts hops. */
LeminNode lemin_split_node(const LeminSearch *search, uint32_t junction, LeminHalf half);

/* A link of the level graph, between two rooms. If they are the same, it is between the halves. */
typedef struct LeminLevelLink {
    uint32_t from;
    uint32_t to;
    bool backward;
    bool is_used; /* by an augmenting path that this phase has added */
} LeminLevelLink;

typedef void LeminLinkVisitor(void *context, LeminLevelLink link);

/* Visits the links that lead to a junction other than the start, as far as the search has come. */
void lemin_level_links(const LeminSearch *search, uint32_t junction, LeminLinkVisitor *visit,
                       void *context);

/*
 * The levels of a phase, by junction and half, or NONE. Dinic runs on split rooms, where crossing a
 * room is a step just as a link is. A picture of whole rooms needs levels that count links alone,
 * and in some phases those would make another level graph.
 */
typedef struct LeminLevels {
    uint32_t split[LEMIN_MAX_WATCHED_ROOMS][LEMIN_HALVES];
    uint32_t whole[LEMIN_MAX_WATCHED_ROOMS][LEMIN_HALVES];
    bool whole_is_true; /* `whole` makes the same level graph */
} LeminLevels;

/* For a farm that lemin_can_watch. */
void lemin_split_levels(const LeminSearch *search, LeminLevels *levels);

#endif
