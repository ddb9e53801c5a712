/*
 * All that a view shows of a run, whether it is replayed or simulated. A scene is built from events
 * alone. A step is an event, and a row is a piece placed.
 */
#ifndef VIVARIUM_JIGSAW_SCENE_H
#define VIVARIUM_JIGSAW_SCENE_H

#include "core/base/slab.h"
#include "core/jigsaw/script.h"

enum { JIGSAW_NOBODY = UINT16_MAX, JIGSAW_RACES_KEPT = 32 };

typedef struct JigsawCell {
    uint32_t piece;  /* or NONE */
    uint16_t placer; /* the thread that filled it last, or JIGSAW_NOBODY */
    uint16_t holder; /* of its lock, or JIGSAW_NOBODY */
} JigsawCell;

typedef enum JigsawActivity {
    JIGSAW_HOLDS, /* it works on one cell, under the lock if there are locks */
    JIGSAW_WAITS,
    JIGSAW_SKIPS,  /* it passes any number of filled cells */
    JIGSAW_WASTES, /* it worked on a cell that another thread filled first */
} JigsawActivity;

/* A stretch of a thread's lane. Those of one lane are in order, and at most their ends touch. */
typedef struct JigsawSpan {
    uint64_t first_step;
    uint64_t last_step; /* ENDLESS while it goes on */
    uint32_t cell;      /* the latest, for skips */
    JigsawActivity activity;
} JigsawSpan;

typedef struct JigsawThread {
    uint32_t cell;  /* its cursor: where its latest event was, or at first its corner */
    uint32_t piece; /* the one in its hand, or NONE */
    JigsawState state;
    JigsawEventKind latest;
    uint32_t placed;
    uint32_t skipped;
    uint32_t waits;
    uint32_t lost;
    uint64_t looked_step; /* when it last found a cell empty */
    uint64_t span_count;  /* of all time; see jigsaw_lane_length */
} JigsawThread;

/* Two threads filled one cell. */
typedef struct JigsawRace {
    uint32_t cell;
    uint16_t first;
    uint16_t second;
    uint64_t looked_step; /* when the second found the cell empty */
    uint64_t step;        /* when it filled the cell all the same */
} JigsawRace;

typedef struct JigsawScene {
    Run run;
    const JigsawScript *script;
    JigsawCell *cells;
    JigsawThread *threads;
    uint32_t thread_count;
    uint32_t working; /* threads that have not stopped */
    uint32_t placed;  /* the shared count, which each race puts one ahead of... */
    uint32_t filled;  /* ...the cells that do have a piece */
    uint64_t waits;
    JigsawEvent event; /* the latest */
    uint32_t race_count;
    JigsawRace races[JIGSAW_RACES_KEPT]; /* the first ones */
    JigsawSpan *spans;                   /* a ring for each thread */
    uint32_t lane_capacity;
} JigsawScene;

/* Any run of a jigsaw strategy. */
static inline const JigsawScene *jigsaw_scene(const Run *run)
{
    return (const JigsawScene *)run;
}

/* The most recent spans of a thread, numbered from the oldest that is kept. */
uint32_t jigsaw_lane_length(const JigsawScene *scene, uint32_t thread);
JigsawSpan jigsaw_lane_span(const JigsawScene *scene, uint32_t thread, uint32_t number);

/* The first thread from `from` on that waits for a cell's lock, or NONE. */
uint32_t jigsaw_scene_waiter(const JigsawScene *scene, uint32_t cell, uint32_t from);

/* Whether a step would get a thread anywhere: it has not stopped, and is not blocked. */
bool jigsaw_scene_can_move(const JigsawScene *scene, uint32_t thread);

/* The first empty cell from `from` on, or NONE. Once no thread is working, those are holes. */
uint32_t jigsaw_scene_hole(const JigsawScene *scene, uint32_t from);

/* For the strategies: a scene takes its arrays from a slab, is reset, and then follows events. */
void jigsaw_scene_lay_out(JigsawScene *scene, Slab *slab);
void jigsaw_scene_reset(JigsawScene *scene);
void jigsaw_scene_apply(JigsawScene *scene, JigsawEvent event);

#endif
