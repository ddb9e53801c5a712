/* The jigsaw's strategies: they apply events, from a log or from simulated workers, to a state. */
#include "core/jigsaw/solve/run_state.h"

#include <stdlib.h>

/* One allocation, with the arrays after the struct. A replay uses only `state`. */
typedef struct JigsawRun {
    JigsawRunState state;
    JigsawSimulation simulation;
    Random random;
    size_t choices_made;
} JigsawRun;

static size_t lay_out(JigsawRun *run, void *block)
{
    const JigsawSchedule *schedule = run->state.schedule;
    BlockLayout layout = {block, sizeof *run};
    jigsaw_run_state_lay_out(&run->state, &layout);
    if (schedule->setup.scheduler != JIGSAW_REAL) {
        run->simulation.workers = BLOCK_ARRAY(&layout, JigsawWorker, run->state.thread_count);
        run->simulation.waiting_holders = BLOCK_ARRAY(&layout, uint16_t, schedule->jigsaw->count);
        run->simulation.board.grid = BLOCK_ARRAY(&layout, JigsawCell, schedule->jigsaw->count);
        run->simulation.board.locks = BLOCK_ARRAY(&layout, atomic_bool, schedule->jigsaw->count);
    }
    return layout.used;
}

static const Strategy *strategy_of(const JigsawSchedule *schedule);

static Run *start(const void *problem)
{
    const JigsawSchedule *schedule = problem;
    const size_t size = lay_out(&(JigsawRun){.state.schedule = schedule}, NULL);
    JigsawRun *run = calloc(1, size);
    if (!run)
        return NULL;
    run->state.run.strategy = strategy_of(schedule);
    run->state.schedule = schedule;
    run->state.run.block_size = lay_out(run, run);
    run->random.state = schedule->setup.seed;
    if (schedule->setup.scheduler != JIGSAW_REAL)
        jigsaw_schedule_simulate(schedule, &run->simulation);
    jigsaw_run_state_reset(&run->state);
    return &run->state.run;
}

/* Some thread can move, or else the run would have finished. */
static uint32_t next_thread(JigsawRun *run)
{
    const JigsawRunState *state = &run->state;
    const JigsawSchedule *schedule = state->schedule;
    if (run->choices_made < schedule->choice_count &&
        schedule->choices[run->choices_made].step == state->run.position.step)
        return schedule->choices[run->choices_made++].thread;
    return jigsaw_movable_next(&state->movable, random_below(&run->random, state->thread_count));
}

static JigsawEvent next_event(JigsawRun *run)
{
    const JigsawSchedule *schedule = run->state.schedule;
    if (schedule->setup.scheduler == JIGSAW_REAL)
        return schedule->log.events[run->state.run.position.step];
    return jigsaw_simulation_step(&run->simulation, next_thread(run));
}

static void advance(Run *base, Position goal)
{
    JigsawRun *run = (JigsawRun *)base;
    while (run_wants_step(base, goal))
        jigsaw_run_state_apply(&run->state, next_event(run));
}

static Run *copy(const Run *run)
{
    Run *clone = run_block_copy(run);
    if (clone)
        lay_out((JigsawRun *)clone, clone);
    return clone;
}

#define STRATEGY(its_name, its_pseudocode)                                                         \
    {                                                                                              \
        .name = (its_name), .pseudocode = (its_pseudocode), .start = start, .advance = advance,    \
        .copy = copy, .size = run_block_size, .describe = jigsaw_describe,                         \
        .event = jigsaw_event_name,                                                                \
    }

static const Strategy index_strategy = STRATEGY("index", jigsaw_index_pseudocode);
const Strategy jigsaw_scan_strategy = STRATEGY("scan", jigsaw_locking_pseudocode[JIGSAW_LOCKS]);

const Strategy *const jigsaw_strategies[] = {
    [JIGSAW_INDEX] = &index_strategy,
    [JIGSAW_SCAN] = &jigsaw_scan_strategy,
    NULL,
};

/* Each other locking has its own pseudocode, so one of these stands in for `index` or `scan`. */
static const Strategy *strategy_of(const JigsawSchedule *schedule)
{
    static const Strategy by_locking[JIGSAW_LOCKINGS] = {
        [JIGSAW_NO_LOCKS] = STRATEGY("no locks", jigsaw_locking_pseudocode[JIGSAW_NO_LOCKS]),
        [JIGSAW_SPLIT_COUNT] =
            STRATEGY("split count", jigsaw_locking_pseudocode[JIGSAW_SPLIT_COUNT]),
        [JIGSAW_NEIGHBOURS] = STRATEGY("neighbours", jigsaw_locking_pseudocode[JIGSAW_NEIGHBOURS]),
        [JIGSAW_ORDERED] = STRATEGY("ordered", jigsaw_locking_pseudocode[JIGSAW_ORDERED]),
    };
    return schedule->locking == JIGSAW_LOCKS ? jigsaw_strategies[schedule->setup.method]
                                             : &by_locking[schedule->locking];
}
