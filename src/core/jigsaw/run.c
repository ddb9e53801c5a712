/* The jigsaw's strategies: they apply events, from a log or from simulated workers, to a state. */
#include "core/jigsaw/run_state.h"

#include <stdlib.h>

/* One allocation, with the arrays after the struct. A replay uses only `state` and `size`. */
typedef struct JigsawRun {
    JigsawRunState state;
    JigsawBoard board;
    JigsawWorker *workers;
    Random random;
    size_t choices_made;
    size_t size;
} JigsawRun;

static size_t lay_out(JigsawRun *run, void *block)
{
    const JigsawSchedule *schedule = run->state.schedule;
    BlockLayout layout = {block, sizeof *run};
    jigsaw_run_state_lay_out(&run->state, &layout);
    if (schedule->setup.scheduler != JIGSAW_REAL) {
        run->workers = BLOCK_ARRAY(&layout, JigsawWorker, run->state.thread_count);
        run->board.grid = BLOCK_ARRAY(&layout, JigsawCell, schedule->jigsaw->count);
        run->board.locks = BLOCK_ARRAY(&layout, atomic_bool, schedule->jigsaw->count);
    }
    return layout.used;
}

static const Strategy unguarded_strategy;

static Run *start(const void *problem)
{
    const JigsawSchedule *schedule = problem;
    const size_t size = lay_out(&(JigsawRun){.state.schedule = schedule}, NULL);
    JigsawRun *run = calloc(1, size);
    if (!run)
        return NULL;
    run->state.run.strategy = schedule->guard == JIGSAW_UNGUARDED
                                  ? &unguarded_strategy
                                  : jigsaw_strategies[schedule->setup.method];
    run->state.schedule = schedule;
    run->size = lay_out(run, run);
    run->random.state = schedule->setup.seed;
    run->board.jigsaw = schedule->jigsaw;
    run->board.index = schedule->setup.method == JIGSAW_INDEX ? &schedule->index : NULL;
    run->board.guard = schedule->guard;
    for (uint32_t thread = 0; run->workers && thread < run->state.thread_count; thread++)
        run->workers[thread] = jigsaw_worker_start(&run->board, thread);
    jigsaw_run_state_reset(&run->state);
    return &run->state.run;
}

/* Some thread can always move, because one that holds a lock never waits for another. */
static uint32_t next_thread(JigsawRun *run)
{
    const JigsawRunState *state = &run->state;
    const JigsawSchedule *schedule = state->schedule;
    if (run->choices_made < schedule->choice_count &&
        schedule->choices[run->choices_made].step == state->run.position.step)
        return schedule->choices[run->choices_made++].thread;
    uint32_t thread = random_below(&run->random, state->thread_count);
    while (!jigsaw_can_move(state, thread))
        thread = (thread + 1) % state->thread_count;
    return thread;
}

static JigsawEvent next_event(JigsawRun *run)
{
    const JigsawSchedule *schedule = run->state.schedule;
    if (schedule->setup.scheduler == JIGSAW_REAL)
        return schedule->log.events[run->state.run.position.step];
    const JigsawEvent event = jigsaw_worker_step(&run->workers[next_thread(run)], &run->board);
    if (event.kind == JIGSAW_PLACED)
        run->board.placed++;
    return event;
}

static void advance(Run *base, Position goal)
{
    JigsawRun *run = (JigsawRun *)base;
    while (run_wants_step(base, goal))
        jigsaw_run_state_apply(&run->state, next_event(run));
}

static size_t size_of(const Run *run)
{
    return ((const JigsawRun *)run)->size;
}

static Run *copy(const Run *run)
{
    JigsawRun *clone = malloc(size_of(run));
    if (!clone)
        return NULL;
    memcpy(clone, run, size_of(run));
    lay_out(clone, clone);
    return &clone->state.run;
}

static void destroy(Run *run)
{
    free(run);
}

static const Strategy index_strategy = {
    .name = "index",
    .pseudocode = jigsaw_index_pseudocode,
    .start = start,
    .advance = advance,
    .copy = copy,
    .size = size_of,
    .describe = jigsaw_describe,
    .destroy = destroy,
};

static const Strategy scan_strategy = {
    .name = "scan",
    .pseudocode = jigsaw_scan_pseudocode,
    .start = start,
    .advance = advance,
    .copy = copy,
    .size = size_of,
    .describe = jigsaw_describe,
    .destroy = destroy,
};

/* Stands in for `index` or `scan` when a simulation's guard is off. */
static const Strategy unguarded_strategy = {
    .name = "unguarded",
    .pseudocode = jigsaw_unguarded_pseudocode,
    .start = start,
    .advance = advance,
    .copy = copy,
    .size = size_of,
    .describe = jigsaw_describe,
    .destroy = destroy,
};

const Strategy *const jigsaw_strategies[] = {
    [JIGSAW_INDEX] = &index_strategy,
    [JIGSAW_SCAN] = &scan_strategy,
    NULL,
};
