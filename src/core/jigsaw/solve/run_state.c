#include "core/jigsaw/solve/run_state.h"

/* The activity logs share TOTAL_SPANS between them, since every checkpoint copies them all. */
enum { TOTAL_SPANS = 8192, MAX_SPANS = 512 };

void jigsaw_run_state_lay_out(JigsawRunState *state, BlockLayout *layout)
{
    const uint32_t threads = state->schedule->setup.threads.count;
    state->thread_count = threads;
    state->cells = BLOCK_ARRAY(layout, JigsawCellState, state->schedule->jigsaw->count);
    state->threads = BLOCK_ARRAY(layout, JigsawThread, threads);
    jigsaw_movable_lay_out(&state->movable, threads, layout);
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
    for (uint32_t thread = 0; thread < state->thread_count; thread++) {
        if (!started[thread]) {
            state->threads[thread].state = JIGSAW_DONE;
            jigsaw_movable_stop(&state->movable, thread);
        }
    }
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

/* Notes that the latest event's thread has clashed with `first`. */
static JigsawRace note_mistake(JigsawRunState *state, uint16_t first)
{
    const JigsawEvent event = state->event;
    const JigsawRace race = {event.cell, first, event.thread,
                             state->threads[event.thread].looked_step, state->run.position.step};
    if (state->mistake.step == 0)
        state->mistake = race;
    return race;
}

static void place(JigsawRunState *state, JigsawThread *thread, JigsawCellState *cell)
{
    const JigsawEvent event = state->event;
    if (cell->piece == NONE) {
        state->filled++;
    } else {
        assert(state->schedule->guard == JIGSAW_UNGUARDED);
        const JigsawRace race = note_mistake(state, cell->placer);
        jigsaw_activity_last(&thread->activities)->activity = JIGSAW_WASTES;
        if (state->race_count < JIGSAW_RACES_KEPT)
            state->races[state->race_count] = race;
        state->race_count++;
    }
    cell->piece = event.piece;
    cell->placer = event.thread;
    thread->placed++;
    state->placed += thread->state != JIGSAW_READING_COUNT;
    run_end_row(&state->run);
}

static void write_count(JigsawRunState *state, JigsawThread *thread)
{
    if (state->event.kind == JIGSAW_OVERWROTE_COUNT) {
        note_mistake(state, state->writer);
        jigsaw_activity_last(&thread->activities)->activity = JIGSAW_WASTES;
    }
    state->lost_updates = state->lost_updates + state->placed - thread->count_read;
    state->placed = thread->count_read + 1;
    state->writer = state->event.thread;
}

static void set_holder(JigsawRunState *state, uint32_t cell, uint16_t holder)
{
    state->cells[cell].holder = holder;
    jigsaw_movable_set_locked(&state->movable, cell, holder != JIGSAW_NOBODY);
}

static void lock(JigsawRunState *state, JigsawThread *thread)
{
    const JigsawLocks locks = jigsaw_thread_locks(state, state->event.thread);
    const JigsawThreadState before = state->state_before;
    const uint32_t cell = jigsaw_state_wants_second(before) ? locks.second : locks.first;
    assert(state->cells[cell].holder == JIGSAW_NOBODY);
    if (before == JIGSAW_WAITING || before == JIGSAW_WAITING_SECOND)
        jigsaw_movable_flip_wait(&state->movable, state->event.thread, cell);
    set_holder(state, cell, state->event.thread);
    if (before != JIGSAW_LOCKING_SECOND)
        jigsaw_activity_open(&thread->activities, JIGSAW_HOLDS, state->run.position.step);
}

static void unlock(JigsawRunState *state)
{
    const JigsawLocks locks = jigsaw_thread_locks(state, state->event.thread);
    set_holder(state, locks.first, JIGSAW_NOBODY);
    if (locks.second != NONE)
        set_holder(state, locks.second, JIGSAW_NOBODY);
}

static void mark_cycle(JigsawRunState *state)
{
    uint32_t thread = state->event.thread;
    note_mistake(state, (uint16_t)jigsaw_awaited_thread(state, thread));
    for (; !state->threads[thread].is_deadlocked; thread = jigsaw_awaited_thread(state, thread)) {
        state->threads[thread].is_deadlocked = true;
        state->deadlocked++;
    }
}

/* The thread has its new cell and state already. */
static void apply_event(JigsawRunState *state, JigsawThread *thread, JigsawCellState *cell)
{
    const uint64_t step = state->run.position.step;
    switch (state->event.kind) {
    case JIGSAW_LOCKED:
        lock(state, thread);
        break;
    case JIGSAW_BLOCKED:
    case JIGSAW_DEADLOCKED:
        state->waits++;
        jigsaw_movable_flip_wait(&state->movable, state->event.thread,
                                 jigsaw_awaited_cell(state, state->event.thread));
        jigsaw_movable_stop(&state->movable, state->event.thread);
        jigsaw_activity_open(&thread->activities,
                             jigsaw_state_wants_second(state->state_before) ? JIGSAW_HOLDS_AND_WAITS
                                                                            : JIGSAW_WAITS,
                             step);
        if (state->event.kind == JIGSAW_DEADLOCKED)
            mark_cycle(state);
        break;
    case JIGSAW_SKIPPED:
        unlock(state);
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
    case JIGSAW_READ_COUNT:
        thread->looked_step = step;
        thread->count_read = state->placed;
        break;
    case JIGSAW_WROTE_COUNT:
    case JIGSAW_OVERWROTE_COUNT:
        write_count(state, thread);
        break;
    case JIGSAW_UNLOCKED:
        assert(cell->holder == state->event.thread);
        unlock(state);
        break;
    default:
        break;
    }
}

/* Without a deadlock, a thread that has not stopped can move, or waits for one that can. */
static bool is_over(const JigsawRunState *state)
{
    return state->deadlocked == 0 ? state->working == 0
                                  : jigsaw_movable_next(&state->movable, 0) == NONE;
}

void jigsaw_run_state_apply(JigsawRunState *state, JigsawEvent event)
{
    assert(event.thread < state->thread_count && event.cell < state->schedule->jigsaw->count);
    JigsawThread *thread = &state->threads[event.thread];
    state->run.position.step++;
    state->event = event;
    state->state_before = thread->state;
    if (event.kind == JIGSAW_NOTHING)
        return;
    assert(!jigsaw_state_is_final(thread->state));
    thread->previous_cell = thread->cell;
    thread->cell = event.kind == JIGSAW_STOPPED ? thread->cell : event.cell;
    thread->state = event.state;
    thread->latest = event.kind;
    thread->latest_step = state->run.position.step;
    apply_event(state, thread, &state->cells[event.cell]);
    const bool stopped = jigsaw_state_is_final(thread->state);
    if (stopped || thread->state == jigsaw_first_state(state->schedule->guard))
        jigsaw_activity_close(&thread->activities, state->run.position.step);
    if (stopped)
        jigsaw_movable_stop(&state->movable, event.thread);
    state->working -= stopped;
    if (is_over(state))
        state->run.progress = PROGRESS_FINISHED;
}

JigsawLocks jigsaw_thread_locks(const JigsawRunState *state, uint32_t thread)
{
    return jigsaw_locks_for(state->schedule->jigsaw, state->schedule->locking, thread,
                            state->threads[thread].cell);
}

uint32_t jigsaw_awaited_cell(const JigsawRunState *state, uint32_t thread)
{
    const JigsawThreadState now = state->threads[thread].state;
    if (now == JIGSAW_WAITING)
        return jigsaw_thread_locks(state, thread).first;
    return now == JIGSAW_WAITING_SECOND ? jigsaw_thread_locks(state, thread).second : NONE;
}

uint32_t jigsaw_awaited_thread(const JigsawRunState *state, uint32_t thread)
{
    const uint32_t cell = jigsaw_awaited_cell(state, thread);
    return cell == NONE || state->cells[cell].holder == JIGSAW_NOBODY ? NONE
                                                                      : state->cells[cell].holder;
}

static bool is_filling(const JigsawThread *thread)
{
    return thread->state == JIGSAW_SEARCHING || thread->state == JIGSAW_PLACING;
}

uint32_t jigsaw_competitor(const JigsawRunState *state, uint32_t thread)
{
    const JigsawThread *threads = state->threads;
    const uint32_t cell = threads[thread].cell;
    for (uint32_t other = 0; is_filling(&threads[thread]) && other < state->thread_count; other++)
        if (other != thread && threads[other].cell == cell && is_filling(&threads[other]))
            return other;
    return NONE;
}

bool jigsaw_can_move(const JigsawRunState *state, uint32_t thread)
{
    return !jigsaw_state_is_final(state->threads[thread].state) &&
           jigsaw_awaited_thread(state, thread) == NONE;
}

uint32_t jigsaw_next_hole(const JigsawRunState *state, uint32_t from)
{
    for (uint32_t cell = from; cell < state->schedule->jigsaw->count; cell++)
        if (state->cells[cell].piece == NONE)
            return cell;
    return NONE;
}
