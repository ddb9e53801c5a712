#include "core/jigsaw/run_state.h"

/* The activity logs share TOTAL_SPANS between them, since every checkpoint copies them all. */
enum { TOTAL_SPANS = 8192, MAX_SPANS = 512 };

void jigsaw_run_state_lay_out(JigsawRunState *state, BlockLayout *layout)
{
    const uint32_t threads = state->schedule->setup.threads.count;
    state->thread_count = threads;
    state->cells = BLOCK_ARRAY(layout, JigsawCellState, state->schedule->jigsaw->count);
    state->threads = BLOCK_ARRAY(layout, JigsawThread, threads);
    const uint32_t capacity =
        CLAMP(TOTAL_SPANS / threads, (uint32_t)JIGSAW_MIN_SPANS, (uint32_t)MAX_SPANS);
    for (uint32_t thread = 0; thread < threads; thread++) {
        JigsawSpan *spans = BLOCK_ARRAY(layout, JigsawSpan, capacity);
        if (spans) {
            state->threads[thread].activities.spans = spans;
            state->threads[thread].activities.capacity = capacity;
        }
    }
}

/* A real thread that could not be started has no events, and is shown as done. */
static void find_unstarted(JigsawRunState *state)
{
    const JigsawLog *log = &state->schedule->log;
    bool started[MAX_THREADS] = {false};
    state->working = 0;
    for (uint32_t i = 0; i < log->count && state->working < state->thread_count; i++) {
        state->working += !started[log->events[i].thread];
        started[log->events[i].thread] = true;
    }
    for (uint32_t thread = 0; thread < state->thread_count; thread++)
        if (!started[thread])
            state->threads[thread].state = JIGSAW_DONE;
}

void jigsaw_run_state_reset(JigsawRunState *state)
{
    const JigsawSchedule *schedule = state->schedule;
    for (uint32_t cell = 0; cell < schedule->jigsaw->count; cell++)
        state->cells[cell] = (JigsawCellState){NONE, JIGSAW_NOBODY, JIGSAW_NOBODY};
    for (uint32_t number = 0; number < state->thread_count; number++) {
        JigsawThread *thread = &state->threads[number];
        thread->cell = thread->previous_cell = jigsaw_visit_start(schedule->jigsaw, number).cell;
        thread->state = jigsaw_first_state(schedule->guard);
    }
    state->working = state->thread_count;
    if (schedule->setup.scheduler == JIGSAW_REAL)
        find_unstarted(state);
}

static void place(JigsawRunState *state, JigsawThread *thread, JigsawCellState *cell)
{
    const JigsawEvent event = state->event;
    if (cell->piece == NONE) {
        state->filled++;
    } else {
        jigsaw_activity_last(&thread->activities)->activity = JIGSAW_WASTES;
        if (state->race_count < JIGSAW_RACES_KEPT)
            state->races[state->race_count] =
                (JigsawRace){event.cell, cell->placer, event.thread, thread->looked_step,
                             state->run.position.step};
        state->race_count++;
    }
    cell->piece = event.piece;
    cell->placer = event.thread;
    thread->placed++;
    state->placed++;
    run_end_row(&state->run);
}

static void apply_event(JigsawRunState *state, JigsawThread *thread, JigsawCellState *cell)
{
    const uint64_t step = state->run.position.step;
    switch (state->event.kind) {
    case JIGSAW_LOCKED:
        cell->holder = state->event.thread;
        jigsaw_activity_open(&thread->activities, JIGSAW_HOLDS, step);
        break;
    case JIGSAW_BLOCKED:
        state->waits++;
        jigsaw_activity_open(&thread->activities, JIGSAW_WAITS, step);
        break;
    case JIGSAW_SKIPPED:
        cell->holder = JIGSAW_NOBODY;
        jigsaw_activity_skip(&thread->activities, step);
        break;
    case JIGSAW_SAW_EMPTY:
        thread->looked_step = step;
        if (cell->holder == JIGSAW_NOBODY)
            jigsaw_activity_open(&thread->activities, JIGSAW_HOLDS, step);
        break;
    case JIGSAW_FOUND:
        thread->piece = state->event.piece;
        break;
    case JIGSAW_PLACED:
        place(state, thread, cell);
        break;
    case JIGSAW_LOST:
        state->lost++;
        jigsaw_activity_last(&thread->activities)->activity = JIGSAW_WASTES;
        break;
    case JIGSAW_UNLOCKED:
        cell->holder = JIGSAW_NOBODY;
        break;
    default:
        break;
    }
}

void jigsaw_run_state_apply(JigsawRunState *state, JigsawEvent event)
{
    state->run.position.step++;
    state->event = event;
    if (event.kind == JIGSAW_NOTHING)
        return;
    JigsawThread *thread = &state->threads[event.thread];
    apply_event(state, thread, &state->cells[event.cell]);
    thread->previous_cell = thread->cell;
    thread->cell = event.kind == JIGSAW_STOPPED ? thread->cell : event.cell;
    thread->state = event.state;
    thread->latest = event.kind;
    const bool stopped = jigsaw_state_is_final(thread->state);
    if (stopped || thread->state == jigsaw_first_state(state->schedule->guard))
        jigsaw_activity_close(&thread->activities, state->run.position.step);
    state->working -= stopped;
    if (state->working == 0)
        state->run.progress = PROGRESS_FINISHED;
}

static bool is_filling(const JigsawThread *thread)
{
    return thread->state == JIGSAW_SEARCHING || thread->state == JIGSAW_PLACING;
}

uint32_t jigsaw_competitor(const JigsawRunState *state, uint32_t thread)
{
    const JigsawThread *threads = state->threads;
    const uint32_t cell = threads[thread].cell;
    if (threads[thread].state == JIGSAW_WAITING && state->cells[cell].holder != JIGSAW_NOBODY)
        return state->cells[cell].holder;
    for (uint32_t other = 0; is_filling(&threads[thread]) && other < state->thread_count; other++)
        if (other != thread && threads[other].cell == cell && is_filling(&threads[other]))
            return other;
    return NONE;
}

bool jigsaw_can_move(const JigsawRunState *state, uint32_t thread)
{
    const JigsawThread *info = &state->threads[thread];
    if (info->state == JIGSAW_WAITING)
        return state->cells[info->cell].holder == JIGSAW_NOBODY;
    return !jigsaw_state_is_final(info->state);
}

uint32_t jigsaw_next_hole(const JigsawRunState *state, uint32_t from)
{
    for (uint32_t cell = from; cell < state->schedule->jigsaw->count; cell++)
        if (state->cells[cell].piece == NONE)
            return cell;
    return NONE;
}
