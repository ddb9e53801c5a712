/* What must be true of a run's state at every step, whoever scheduled its threads. */
#ifndef VIVARIUM_TESTS_JIGSAW_RUN_CHECKS_H
#define VIVARIUM_TESTS_JIGSAW_RUN_CHECKS_H

#include "samples.h"

#include "core/jigsaw/solve/run_state.h"

static inline JigsawSchedule schedule_of(const Sample *sample, JigsawSetup setup)
{
    JigsawSchedule schedule;
    Diagnostic error;
    REQUIRE(jigsaw_schedule_create(&schedule, &sample->jigsaw, setup, &error));
    return schedule;
}

static inline JigsawSchedule schedule_under(const Sample *sample, JigsawLocking locking,
                                            uint32_t threads)
{
    JigsawSchedule schedule =
        schedule_of(sample, (JigsawSetup){JIGSAW_SIMULATED, JIGSAW_SCAN, THREADS(threads), 1});
    jigsaw_schedule_set_locking(&schedule, locking);
    return schedule;
}

static inline uint64_t run_fingerprint(const Run *run)
{
    const JigsawRunState *run_state = jigsaw_run_state(run);
    const size_t bytes = run_state->schedule->jigsaw->count * sizeof(JigsawCellState);
    uint64_t hash = text_hash((Text){(const char *)run_state->cells, bytes});
    hash =
        random_mix(hash + run_state->placed) + random_mix(run_state->waits) + run_state->race_count;
    for (uint32_t thread = 0; thread < run_state->thread_count; thread++) {
        const JigsawThread *info = &run_state->threads[thread];
        hash =
            random_mix(hash ^ text_hash(text_of(jigsaw_describe_thread(run_state, thread).text)));
        hash = random_mix(random_mix(hash + info->placed) + info->previous_cell);
        for (uint32_t i = 0; i < info->activities.count; i++) {
            const JigsawSpan span = info->activities.spans[i];
            hash = random_mix(random_mix(hash + span.first_step) + span.last_step) + span.activity;
        }
    }
    return hash;
}

/* Whether an event could have happened to a cell that was in this state. */
static inline bool is_possible(JigsawEvent event, JigsawCellState cell, JigsawGuard guard)
{
    const bool owns = cell.holder == (guard == JIGSAW_BY_LOCK ? event.thread : JIGSAW_NOBODY);
    switch (event.kind) {
    case JIGSAW_LOCKED:
        return cell.holder == JIGSAW_NOBODY;
    case JIGSAW_BLOCKED:
        return cell.holder != JIGSAW_NOBODY && !owns;
    case JIGSAW_SKIPPED:
    case JIGSAW_LOST:
        return owns && cell.piece != NONE;
    case JIGSAW_SAW_EMPTY:
        return owns && cell.piece == NONE;
    case JIGSAW_PLACED:
        return owns && (cell.piece == NONE || guard == JIGSAW_UNGUARDED);
    case JIGSAW_STOPPED:
        return cell.holder != event.thread;
    default:
        return owns && event.kind != JIGSAW_NOTHING;
    }
}

static inline void assert_spans_in_order(const JigsawRunState *run_state, uint32_t thread)
{
    const JigsawActivityLog *log = &run_state->threads[thread].activities;
    REQUIRE(log->count <= log->capacity);
    uint64_t reached = 0;
    for (uint32_t i = 0; i < log->count; i++) {
        const JigsawSpan span = log->spans[i];
        REQUIRE(reached <= span.first_step && span.first_step <= span.last_step);
        reached = span.last_step;
    }
    const JigsawThreadState state = run_state->threads[thread].state;
    const bool idle =
        jigsaw_state_is_final(state) || state == jigsaw_first_state(run_state->schedule->guard);
    REQUIRE(log->open == !idle && reached <= run_state->run.position.step);
}

/* Runs a schedule to its end, and checks each event against the state before it. */
static inline Run *walk_and_check(const JigsawSchedule *schedule)
{
    Run *run = jigsaw_schedule_start(schedule);
    JigsawCellState *before = calloc(schedule->jigsaw->count, sizeof *before);
    REQUIRE(run && before);
    const JigsawRunState *run_state = jigsaw_run_state(run);
    memcpy(before, run_state->cells, schedule->jigsaw->count * sizeof *before);
    while (run->progress == PROGRESS_PAUSED) {
        run->strategy->advance(run, AT_STEP(run->position.step + 1));
        const JigsawEvent event = run_state->event;
        REQUIRE(is_possible(event, before[event.cell], schedule->guard));
        REQUIRE(event.kind != JIGSAW_STOPPED || run_state->placed == schedule->jigsaw->count);
        REQUIRE(run_state->placed == run_state->filled + run_state->race_count);
        REQUIRE(run->position.row == run_state->placed);
        before[event.cell] = run_state->cells[event.cell];
        if (run->position.step < 3000 || run->progress == PROGRESS_FINISHED)
            assert_spans_in_order(run_state, event.thread);
    }
    free(before);
    return run;
}

static inline void assert_run_solved(const JigsawRunState *run_state)
{
    const Jigsaw *jigsaw = run_state->schedule->jigsaw;
    JigsawCell *grid = calloc(jigsaw->count, sizeof *grid);
    REQUIRE(grid);
    for (uint32_t cell = 0; cell < jigsaw->count; cell++) {
        jigsaw_cell_fill(&grid[cell], run_state->cells[cell].piece);
        REQUIRE(run_state->cells[cell].holder == JIGSAW_NOBODY);
        REQUIRE(run_state->cells[cell].placer < run_state->thread_count);
    }
    assert_true(sample_is_solved(jigsaw, grid));
    assert_int_equal(run_state->working, 0);
    assert_int_equal(run_state->race_count, 0);
    free(grid);
}

#endif
