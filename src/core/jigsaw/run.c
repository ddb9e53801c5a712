/* The jigsaw's strategies: a scene fed with events, from a log or from simulated workers. */
#include "core/jigsaw/describe.h"

#include <stdlib.h>

/* One block, with the arrays after it. A replay uses nothing but the scene. */
typedef struct JigsawRun {
    JigsawScene scene;
    JigsawBoard board;
    JigsawWorker *workers;
    Random random;
    size_t choices_made;
    size_t size;
} JigsawRun;

static size_t lay_out(JigsawRun *run, void *block)
{
    const JigsawScript *script = run->scene.script;
    BlockLayout layout = {block, sizeof *run};
    jigsaw_scene_lay_out(&run->scene, &layout);
    if (script->setup.scheduler != JIGSAW_REAL) {
        run->workers = BLOCK_ARRAY(&layout, JigsawWorker, run->scene.thread_count);
        run->board.grid = BLOCK_ARRAY(&layout, JigsawSpot, script->jigsaw->count);
        run->board.locks = BLOCK_ARRAY(&layout, atomic_bool, script->jigsaw->count);
    }
    return layout.used;
}

static const Strategy unguarded_strategy;

static Run *start(const void *problem)
{
    const JigsawScript *script = problem;
    const size_t size = lay_out(&(JigsawRun){.scene.script = script}, NULL);
    JigsawRun *run = calloc(1, size);
    if (!run)
        return NULL;
    run->scene.run.strategy = script->guard == JIGSAW_UNGUARDED
                                  ? &unguarded_strategy
                                  : jigsaw_strategies[script->setup.method];
    run->scene.script = script;
    run->size = lay_out(run, run);
    run->random.state = script->setup.seed;
    run->board.jigsaw = script->jigsaw;
    run->board.index = script->setup.method == JIGSAW_INDEX ? &script->index : NULL;
    run->board.guard = script->guard;
    for (uint32_t thread = 0; run->workers && thread < run->scene.thread_count; thread++)
        run->workers[thread] = jigsaw_worker_start(&run->board, thread);
    jigsaw_scene_reset(&run->scene);
    return &run->scene.run;
}

/* Some thread can always move, because one that holds a lock never waits for another. */
static uint32_t next_thread(JigsawRun *run)
{
    const JigsawScene *scene = &run->scene;
    const JigsawScript *script = scene->script;
    if (run->choices_made < script->choice_count &&
        script->choices[run->choices_made].step == scene->run.position.step)
        return script->choices[run->choices_made++].thread;
    uint32_t thread = random_below(&run->random, scene->thread_count);
    while (!jigsaw_scene_can_move(scene, thread))
        thread = (thread + 1) % scene->thread_count;
    return thread;
}

static JigsawEvent next_event(JigsawRun *run)
{
    const JigsawScript *script = run->scene.script;
    if (script->setup.scheduler == JIGSAW_REAL)
        return script->log.events[run->scene.run.position.step];
    const JigsawEvent event = jigsaw_worker_step(&run->workers[next_thread(run)], &run->board);
    if (event.kind == JIGSAW_PLACED)
        run->board.placed++;
    return event;
}

static void advance(Run *base, Position goal)
{
    JigsawRun *run = (JigsawRun *)base;
    while (run_wants_step(base, goal))
        jigsaw_scene_apply(&run->scene, next_event(run));
}

static size_t size_of(const Run *run)
{
    return ((const JigsawRun *)run)->size;
}

static Run *copy(const Run *run)
{
    JigsawRun *twin = malloc(size_of(run));
    if (!twin)
        return NULL;
    memcpy(twin, run, size_of(run));
    lay_out(twin, twin);
    return &twin->scene.run;
}

static void destroy(Run *run)
{
    free(run);
}

static const Strategy index_strategy = {
    "index", jigsaw_index_pseudocode, start, advance, copy, size_of, jigsaw_describe, destroy,
};

static const Strategy scan_strategy = {
    "scan", jigsaw_scan_pseudocode, start, advance, copy, size_of, jigsaw_describe, destroy,
};

/* What either becomes when a simulation's guard is off. */
static const Strategy unguarded_strategy = {
    "unguarded", jigsaw_unguarded_pseudocode, start, advance, copy, size_of, jigsaw_describe,
    destroy,
};

const Strategy *const jigsaw_strategies[] = {
    [JIGSAW_INDEX] = &index_strategy,
    [JIGSAW_SCAN] = &scan_strategy,
    NULL,
};
