#include "core/jigsaw/solve/simulation.h"

JigsawLocks jigsaw_locks_for(const Jigsaw *jigsaw, JigsawLocking locking, uint32_t thread,
                             uint32_t cell)
{
    if (!jigsaw_takes_two_locks(locking))
        return (JigsawLocks){cell, NONE};
    const uint32_t next =
        jigsaw_neighbour(jigsaw, cell, jigsaw_opposite(jigsaw_direction(thread).behind));
    return locking == JIGSAW_ORDERED && next < cell ? (JigsawLocks){next, cell}
                                                    : (JigsawLocks){cell, next};
}

static JigsawLocks locks_of(const JigsawSimulation *simulation, const JigsawWorker *worker)
{
    return jigsaw_locks_for(simulation->board.jigsaw, simulation->locking, worker->number,
                            worker->order.cell);
}

void jigsaw_simulation_note_wait(JigsawSimulation *simulation, const JigsawWorker *worker)
{
    if (worker->state == JIGSAW_WAITING_SECOND)
        simulation->waiting_holders[locks_of(simulation, worker).first] = worker->number;
}

/* The worker that holds a lock while it waits for its second one, or NULL. */
static const JigsawWorker *waiting_holder(const JigsawSimulation *simulation, uint32_t lock)
{
    const JigsawWorker *worker = &simulation->workers[simulation->waiting_holders[lock]];
    const bool still_waits =
        worker->state == JIGSAW_WAITING_SECOND && locks_of(simulation, worker).first == lock;
    return still_waits ? worker : NULL;
}

/* The waits may lead into a cycle that this worker is not part of, so the walk has a limit. */
static bool is_in_cycle(const JigsawSimulation *simulation, const JigsawWorker *start)
{
    const JigsawWorker *worker = start;
    for (uint32_t i = 0; worker && i < simulation->thread_count; i++) {
        worker = waiting_holder(simulation, locks_of(simulation, worker).second);
        if (worker == start)
            return true;
    }
    return false;
}

static JigsawEventKind take_lock(JigsawSimulation *simulation, JigsawWorker *worker)
{
    const JigsawLocks locks = locks_of(simulation, worker);
    const bool is_second = jigsaw_state_wants_second(worker->state);
    const JigsawThreadState waiting = is_second ? JIGSAW_WAITING_SECOND : JIGSAW_WAITING;
    worker->piece = NONE;
    if (!atomic_exchange(&simulation->board.locks[is_second ? locks.second : locks.first], true)) {
        worker->state = is_second || locks.second == NONE ? JIGSAW_LOOKING : JIGSAW_LOCKING_SECOND;
        return JIGSAW_LOCKED;
    }
    if (worker->state == waiting)
        return JIGSAW_STILL_BLOCKED;
    worker->state = waiting;
    jigsaw_simulation_note_wait(simulation, worker);
    return is_second && is_in_cycle(simulation, worker) ? JIGSAW_DEADLOCKED : JIGSAW_BLOCKED;
}

static JigsawEventKind read_count(const JigsawBoard *board, JigsawWorker *worker)
{
    worker->count_read = board->placed;
    worker->state = JIGSAW_WRITING_COUNT;
    return JIGSAW_READ_COUNT;
}

static JigsawEventKind write_count(JigsawBoard *board, JigsawWorker *worker)
{
    const bool has_grown = board->placed > worker->count_read;
    board->placed = worker->count_read + 1;
    worker->count_read = 0;
    worker->state = JIGSAW_UNLOCKING;
    return has_grown ? JIGSAW_OVERWROTE_COUNT : JIGSAW_WROTE_COUNT;
}

/* A step that real threads have too. They know of one lock, and leave counting to their caller. */
static JigsawEvent take_usual_step(JigsawSimulation *simulation, JigsawWorker *worker)
{
    JigsawBoard *board = &simulation->board;
    const JigsawLocks locks = locks_of(simulation, worker);
    JigsawEvent event = jigsaw_worker_step(worker, board);
    if (locks.second != NONE && (event.kind == JIGSAW_SKIPPED || event.kind == JIGSAW_UNLOCKED))
        board->locks[locks.first] = board->locks[locks.second] = false;
    if (event.kind == JIGSAW_PLACED && simulation->locking == JIGSAW_SPLIT_COUNT)
        worker->state = JIGSAW_READING_COUNT;
    else if (event.kind == JIGSAW_PLACED)
        board->placed++;
    event.state = (uint8_t)worker->state;
    return event;
}

JigsawEvent jigsaw_simulation_step(JigsawSimulation *simulation, uint32_t thread)
{
    JigsawWorker *worker = &simulation->workers[thread];
    JigsawBoard *board = &simulation->board;
    JigsawEventKind kind = JIGSAW_NOTHING;
    if (worker->state == JIGSAW_READING_COUNT)
        kind = read_count(board, worker);
    else if (worker->state == JIGSAW_WRITING_COUNT)
        kind = write_count(board, worker);
    else if (jigsaw_state_wants_lock(worker->state) && !jigsaw_worker_may_stop(worker, board))
        kind = take_lock(simulation, worker);
    else
        return take_usual_step(simulation, worker);
    return (JigsawEvent){worker->order.cell, .piece = worker->piece, .thread = worker->number,
                         .kind = (uint8_t)kind, .state = (uint8_t)worker->state};
}
