/*
 * The run that all strategies share: paths are added one at a time, each by a path search. A
 * row of the run ends whenever the set of paths has changed.
 */
#ifndef VIVARIUM_LEMIN_SOLVE_SEARCH_H
#define VIVARIUM_LEMIN_SOLVE_SEARCH_H

#include "core/engine/strategy.h"
#include "core/lemin/solve/path_search.h"
#include "core/lemin/solve/plan.h"

enum { LEMIN_MAX_WATCHED_ROOMS = 200 };

/* Whether every strategy keeps all of a farm's rooms, so that it can be watched room by room. */
static inline bool lemin_can_watch(const Farm *farm)
{
    return farm->room_count <= LEMIN_MAX_WATCHED_ROOMS;
}

/* What the latest step did. */
typedef enum LeminEvent {
    LEMIN_EVENT_NONE,
    LEMIN_EVENT_SETTLED,  /* the path search settled a junction */
    LEMIN_EVENT_NO_PATH,  /* the path search cannot reach the end */
    LEMIN_EVENT_FOUND,    /* `new_path` leads to the end */
    LEMIN_EVENT_REJECTED, /* `new_path` is too long to save a turn */
    LEMIN_EVENT_CANCELLED,
    LEMIN_EVENT_ADDED,
    LEMIN_EVENT_BUCKET,  /* dinic: the paths were cleared for a new set */
    LEMIN_EVENT_COMBINE, /* dinic: the brute force moved by an arc */
    LEMIN_EVENT_DONE,
} LeminEvent;

typedef enum LeminDinicStage {
    LEMIN_DINIC_PATHS,
    LEMIN_DINIC_BUCKETS,
    LEMIN_DINIC_COMBINATIONS
} LeminDinicStage;

/* The best set of paths so far, for a strategy whose later sets may be worse. */
typedef struct LeminBestSet {
    LeminFlow flow;
    uint32_t turns;    /* NONE until a set is kept */
    LeminRoute *paths; /* scratch, for their lengths */
} LeminBestSet;

/* The extra state of `dinic`. Its arrays are empty for the other strategies. */
typedef struct LeminDinic {
    LeminDinicStage stage;
    uint32_t phase;       /* how many level graphs have been begun */
    LeminFlow phase_flow; /* the paths when the latest one was */
    uint32_t bucket;      /* how many have been started */
    uint32_t forks;       /* rooms of the maximum flow with more than two links to others */
    uint64_t work;        /* spent in the current stage, which is bounded */
    uint32_t *choices;    /* the brute force's stack of arcs */
    uint32_t depth;
    uint32_t next_choice;
    uint32_t open_length; /* of the path that the brute force is drawing */
} LeminDinic;

/*
 * A minimum cut: the fewest rooms that every path from the start to the end must pass. It has one
 * room on each path of a maximum flow, which proves that no more paths fit. Its size is 0 if there
 * is no cut.
 */
typedef struct LeminCut {
    uint32_t *rooms; /* has space for a room for each link of the start */
    uint32_t room_count;
    bool has_direct_link; /* the link from the start to the end has no room, so it is cut itself */
} LeminCut;

static inline uint32_t lemin_cut_size(const LeminCut *cut)
{
    return cut->room_count + (cut->has_direct_link ? 1 : 0);
}

typedef struct LeminSearch {
    Run run;
    LeminNetwork *network;
    LeminEvent event;
    LeminFlow flow;
    LeminPathSearch path_search;
    LeminAugmentingPath new_path;
    uint32_t turns;      /* with the paths as they are; NONE with no path */
    uint32_t *turns_for; /* [k - 1]: the fewest turns seen with k paths */
    uint32_t max_paths;  /* how many entries of `turns_for` are known */
    LeminCut cut;        /* known once a search that may cancel flow has failed */
    LeminBestSet best;
    bool has_dinic;
    LeminDinic dinic;
} LeminSearch;

extern const Strategy lemin_optimal;
extern const Strategy lemin_dinic;
extern const Strategy lemin_edmonds_karp;
extern const Strategy lemin_greedy;

static inline const LeminSearch *lemin_search_of(const Run *run)
{
    return (const LeminSearch *)run;
}

/* Whether the latest path search is for one of Dinic's level graphs. */
static inline bool lemin_is_in_phase(const LeminSearch *search)
{
    return search->has_dinic && search->path_search.rule.kind == LEMIN_BY_LEVELS;
}

/* The turns that the ants need on `count` paths of that total length, if each path is of use. */
uint32_t lemin_search_turns(const Farm *farm, uint32_t count, uint32_t total_length);

/* The minimum cut, if the latest step ends a search whose paths fill it. Otherwise NULL. */
const LeminCut *lemin_search_cut(const LeminSearch *search);

/* In cut.c: "a, b and c", or "14 rooms" */
Phrase lemin_cut_names(const LeminCut *cut, const Farm *farm);

/* In describe.c: the taken room from which the search went backward to a junction, or NONE. */
uint32_t lemin_search_came_back_from(const LeminSearch *search, uint32_t junction);

/* In describe.c: "5", or "6 − 1 = 5" */
Phrase lemin_path_cost(const LeminAugmentingPath *path);

/* The rest is for the strategies. */

Run *lemin_search_start(const Strategy *strategy, LeminNetwork *network, bool has_dinic);
Run *lemin_search_copy(const Run *run);
void lemin_search_destroy(Run *run);

#define LEMIN_SEARCH_FUNCTIONS                                                                     \
    .copy = lemin_search_copy, .size = run_block_size, .event = lemin_search_event,                \
    .destroy = lemin_search_destroy

/* One step toward one more path: settle a junction, trace a path, cancel flow, or add the path. */
void lemin_search_step(LeminSearch *search, LeminSearchRule rule);

/* Adds paths until the next one would not save a turn. */
void lemin_search_advance(LeminSearch *search, LeminSearchRule rule, Position goal);

/*
 * In cut.c: sets `cut` to the minimum cut that is nearest to the start. The path search may cancel
 * flow, and has failed to reach the end. A map has no cut if a link carries all its ants at once.
 */
void lemin_cut_find(LeminSearch *search);

/* Notes the turns that the paths now need, and ends the row. */
void lemin_search_record(LeminSearch *search, uint32_t turns);
void lemin_search_finish(LeminSearch *search);

/* In best_set.c. The first sets `turns`, without the paths that are of no use, and keeps the set if
 * no earlier one was as good. */
void lemin_search_keep_if_best(LeminSearch *search);
void lemin_search_finish_with_best(LeminSearch *search);

/* In describe.c: Strategy.event, and the sentence for any event that is not dinic's own. */
const char *lemin_search_event(const Run *run);
Phrase lemin_search_sentence(const LeminSearch *search);

#endif
