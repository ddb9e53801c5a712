/*
 * The run that all three strategies share: paths are added one at a time, each found by a wave.
 * A row of the search ends whenever the set of paths has changed.
 */
#ifndef VIVARIUM_LEMIN_SEARCH_H
#define VIVARIUM_LEMIN_SEARCH_H

#include "core/engine/strategy.h"
#include "core/lemin/path_search.h"

/* What the latest step did. */
typedef enum LeminEvent {
    LEMIN_EVENT_NONE,
    LEMIN_EVENT_SPREAD,   /* the wave settled a junction */
    LEMIN_EVENT_DRY,      /* the wave died out short of the end */
    LEMIN_EVENT_FOUND,    /* the trail leads to the end */
    LEMIN_EVENT_REJECTED, /* the trail is too long to save a turn */
    LEMIN_EVENT_CANCELLED,
    LEMIN_EVENT_ADDED,
    LEMIN_EVENT_BUCKET,  /* dinic: the paths were cleared for a new set */
    LEMIN_EVENT_COMBINE, /* dinic: the brute force moved by an arc */
    LEMIN_EVENT_DONE,
} LeminEvent;

typedef enum Stage { STAGE_PATHS, STAGE_BUCKETS, STAGE_COMBINATIONS } Stage;

/* What dinic keeps on top of the rest. Its arrays are empty for the other strategies. */
typedef struct Dinic {
    Stage stage;
    Flow best;
    uint32_t best_turns;
    uint32_t bucket;   /* how many have been started */
    uint32_t forks;    /* rooms of the maximum flow with more than two links to others */
    uint64_t work;     /* spent in the current stage, which is bounded */
    uint32_t *lengths; /* scratch, one per path */
    uint32_t *choices; /* the brute force's stack of arcs */
    uint32_t depth;
    uint32_t next_choice;
    uint32_t open_length; /* of the path that the brute force is drawing */
} Dinic;

typedef struct Search {
    Run run;
    Network *network;
    size_t size;
    LeminEvent event;
    Flow flow;
    Wave wave;
    Trail trail;
    uint32_t turns;      /* with the paths as they are; NONE with no path */
    uint32_t *turns_for; /* [k - 1]: the fewest turns seen with k paths */
    uint32_t max_paths;  /* how many of those are known */
    bool has_dinic;
    Dinic dinic;
} Search;

extern const Strategy optimal_strategy;
extern const Strategy dinic_strategy;
extern const Strategy greedy_strategy;

static inline const Search *search_of(const Run *run)
{
    return (const Search *)run;
}

/* The turns that the ants need on `count` paths of that total length, if each path is of use. */
uint32_t search_turns(const Farm *farm, uint32_t count, uint32_t total_length);

/* The rest is for the strategies. */

Run *search_start(const Strategy *strategy, Network *network, bool has_dinic);
Run *search_copy(const Run *run);
size_t search_size(const Run *run);
void search_destroy(Run *run);

/* One step toward one more path: spread the wave, trace a trail, cancel flow, or add the trail. */
void search_step(Search *search, WaveRule rule);

/* Adds paths until the next one would not save a turn. */
void search_advance_while_useful(Search *search, WaveKind kind, Position goal);

/* Notes the turns that the paths now need, and ends the row. */
void search_record(Search *search, uint32_t turns);
void search_finish(Search *search);

/* The latest step in words, for any event that is not dinic's own. */
Phrase search_sentence(const Search *search);

#endif
