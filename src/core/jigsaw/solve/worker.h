/*
 * The work of one thread, as a state machine whose steps never block. Real threads (threads.c) and
 * the simulation (simulation.c) both drive it, and differ only in who steps when.
 *
 * A worker leaves a cell only once the cell is filled. So the two neighbours that it has passed are
 * always there, and it reads their tabs from the pile, which nobody writes. That is why `index`
 * finds the piece first and then swaps it in: a cell that was only claimed could be skipped while
 * empty.
 */
#ifndef VIVARIUM_JIGSAW_SOLVE_WORKER_H
#define VIVARIUM_JIGSAW_SOLVE_WORKER_H

#include "core/jigsaw/grid.h"
#include "core/jigsaw/solve/index.h"

/* What a thread does on its next step. Without locks it is never locking, waiting or unlocking. */
typedef enum JigsawThreadState {
    JIGSAW_LOCKING,
    JIGSAW_WAITING,
    JIGSAW_LOOKING,
    JIGSAW_SEARCHING,
    JIGSAW_PLACING,
    JIGSAW_UNLOCKING,
    JIGSAW_DONE,
    JIGSAW_STUCK, /* it stopped at a cell that no piece fits */

    /* Only in a simulation. */
    JIGSAW_LOCKING_SECOND,
    JIGSAW_WAITING_SECOND,
    JIGSAW_READING_COUNT,
    JIGSAW_WRITING_COUNT,
} JigsawThreadState;

typedef enum JigsawEventKind {
    JIGSAW_NOTHING, /* there has been no step yet, or the thread had already stopped */
    JIGSAW_LOCKED,  /* it took the cell's lock */
    JIGSAW_BLOCKED, /* another thread has the lock */
    JIGSAW_STILL_BLOCKED,
    JIGSAW_SKIPPED, /* the cell is filled: it gave up any lock, and moved on */
    JIGSAW_SAW_EMPTY,
    JIGSAW_FOUND,
    JIGSAW_FOUND_NONE,
    JIGSAW_PLACED,
    JIGSAW_LOST, /* its compare-and-swap failed, since another thread filled the cell */
    JIGSAW_UNLOCKED,
    JIGSAW_STOPPED, /* the count says that all are placed, or it has visited every cell */

    /* Only in a simulation. */
    JIGSAW_DEADLOCKED, /* it is blocked, and its wait closes a cycle of waits */
    JIGSAW_READ_COUNT,
    JIGSAW_WROTE_COUNT,
    JIGSAW_OVERWROTE_COUNT, /* the count has grown since it was read, so an update is lost */
} JigsawEventKind;

typedef struct JigsawEvent {
    uint32_t cell;
    union {
        uint32_t piece;   /* the piece found for this cell, or NONE */
        uint32_t skipped; /* for JIGSAW_SKIPPED: how many cells, of which `cell` is the last */
    };
    uint16_t thread;
    uint8_t kind;  /* a JigsawEventKind */
    uint8_t state; /* the JigsawThreadState that follows */
} JigsawEvent;

static inline bool jigsaw_state_is_final(JigsawThreadState state)
{
    return state == JIGSAW_DONE || state == JIGSAW_STUCK;
}

/* What keeps two threads from filling one cell. */
typedef enum JigsawGuard { JIGSAW_BY_SWAP, JIGSAW_BY_LOCK, JIGSAW_UNGUARDED } JigsawGuard;

static inline JigsawGuard jigsaw_guard_of(JigsawMethod method)
{
    return method == JIGSAW_SCAN ? JIGSAW_BY_LOCK : JIGSAW_BY_SWAP;
}

/* The state in which a worker comes to a cell. */
static inline JigsawThreadState jigsaw_first_state(JigsawGuard guard)
{
    return guard == JIGSAW_BY_LOCK ? JIGSAW_LOCKING : JIGSAW_LOOKING;
}

/* What the workers share. */
typedef struct JigsawBoard {
    const Jigsaw *jigsaw;
    const JigsawIndex *index; /* NULL to scan the pile */
    JigsawGuard guard;
    JigsawCell *grid;
    atomic_bool *locks;      /* one for each cell, under JIGSAW_BY_LOCK */
    _Atomic uint32_t placed; /* the worker's caller counts each JIGSAW_PLACED, maybe later */
} JigsawBoard;

typedef struct JigsawWorker {
    JigsawVisitOrder order;
    JigsawThreadState state;
    uint32_t piece;      /* the piece found; a caller that knows it may set it before the search */
    uint32_t count_read; /* while it is JIGSAW_WRITING_COUNT, and else 0 */
    uint16_t number;
} JigsawWorker;

JigsawWorker jigsaw_worker_start(const JigsawBoard *board, uint32_t number);

/* The first piece in the pile with that pair, or NONE. */
uint32_t jigsaw_scan_pile(const Jigsaw *jigsaw, JigsawPair pair);

/* The tab that faces a cell from one side: the border's, or that of the piece `step` cells back. */
static inline int32_t jigsaw_facing_tab(const Jigsaw *jigsaw, const JigsawCell *grid, uint32_t cell,
                                        JigsawSide side, bool at_border, uint32_t step)
{
    if (at_border)
        return jigsaw_border_tab(jigsaw, side, cell);
    return jigsaw->pieces[jigsaw_cell_piece(&grid[cell - step])].tabs[jigsaw_opposite(side)];
}

/* The pair of tabs that the current cell needs, given that all cells before it are filled. */
static inline JigsawPair jigsaw_needed_pair(const Jigsaw *jigsaw, const JigsawCell *grid,
                                            const JigsawVisitOrder *order)
{
    const uint32_t cell = order->cell;
    return (JigsawPair){
        {order->behind, order->alongside},
        {jigsaw_facing_tab(jigsaw, grid, cell, order->behind, order->offset == 0, order->along),
         jigsaw_facing_tab(jigsaw, grid, cell, order->alongside, order->line == 0, order->across)}};
}

static inline void jigsaw_worker_move_on(JigsawWorker *worker, const JigsawBoard *board)
{
    jigsaw_visit_next(&worker->order);
    worker->state = jigsaw_first_state(board->guard);
}

static inline JigsawEventKind jigsaw_worker_lock(JigsawWorker *worker, JigsawBoard *board)
{
    const JigsawEventKind refusal =
        worker->state == JIGSAW_WAITING ? JIGSAW_STILL_BLOCKED : JIGSAW_BLOCKED;
    const bool taken = atomic_exchange(&board->locks[worker->order.cell], true);
    worker->state = taken ? JIGSAW_WAITING : JIGSAW_LOOKING;
    worker->piece = NONE;
    return taken ? refusal : JIGSAW_LOCKED;
}

static inline JigsawEventKind jigsaw_worker_look(JigsawWorker *worker, JigsawBoard *board)
{
    worker->piece = NONE;
    if (jigsaw_cell_piece(&board->grid[worker->order.cell]) == NONE) {
        worker->state = JIGSAW_SEARCHING;
        return JIGSAW_SAW_EMPTY;
    }
    if (board->guard == JIGSAW_BY_LOCK)
        board->locks[worker->order.cell] = false;
    jigsaw_worker_move_on(worker, board);
    return JIGSAW_SKIPPED;
}

static inline JigsawEventKind jigsaw_worker_search(JigsawWorker *worker, const JigsawBoard *board)
{
    if (worker->piece == NONE) {
        const Jigsaw *jigsaw = board->jigsaw;
        const JigsawPair pair = jigsaw_needed_pair(jigsaw, board->grid, &worker->order);
        const uint32_t corner = worker->number % JIGSAW_CORNERS;
        worker->piece = board->index ? jigsaw_table_find(&board->index->tables[corner], pair)
                                     : jigsaw_scan_pile(jigsaw, pair);
    }
    if (worker->piece == NONE) {
        worker->state = board->guard == JIGSAW_BY_LOCK ? JIGSAW_UNLOCKING : JIGSAW_STUCK;
        return JIGSAW_FOUND_NONE;
    }
    worker->state = JIGSAW_PLACING;
    return JIGSAW_FOUND;
}

static inline JigsawEventKind jigsaw_worker_place(JigsawWorker *worker, JigsawBoard *board)
{
    JigsawCell *cell = &board->grid[worker->order.cell];
    bool won = true;
    if (board->guard == JIGSAW_BY_SWAP)
        won = atomic_compare_exchange_strong(cell, &(uint32_t){0}, worker->piece + 1);
    else
        jigsaw_cell_fill(cell, worker->piece);
    if (board->guard == JIGSAW_BY_LOCK)
        worker->state = JIGSAW_UNLOCKING;
    else
        jigsaw_worker_move_on(worker, board);
    return won ? JIGSAW_PLACED : JIGSAW_LOST;
}

static inline JigsawEventKind jigsaw_worker_unlock(JigsawWorker *worker, JigsawBoard *board)
{
    board->locks[worker->order.cell] = false;
    if (worker->piece == NONE)
        worker->state = JIGSAW_STUCK;
    else
        jigsaw_worker_move_on(worker, board);
    return JIGSAW_UNLOCKED;
}

/* A worker trusts the count at every step, except while it holds a lock or waits for one. */
static inline bool jigsaw_worker_may_stop(const JigsawWorker *worker, const JigsawBoard *board)
{
    if (board->guard == JIGSAW_BY_LOCK && worker->state != JIGSAW_LOCKING)
        return false;
    return worker->order.over || board->placed >= board->jigsaw->count;
}

static inline JigsawEventKind jigsaw_worker_act(JigsawWorker *worker, JigsawBoard *board)
{
    if (jigsaw_state_is_final(worker->state))
        return JIGSAW_NOTHING;
    if (jigsaw_worker_may_stop(worker, board)) {
        worker->state = JIGSAW_DONE;
        return JIGSAW_STOPPED;
    }
    switch (worker->state) {
    case JIGSAW_LOOKING:
        return jigsaw_worker_look(worker, board);
    case JIGSAW_SEARCHING:
        return jigsaw_worker_search(worker, board);
    case JIGSAW_PLACING:
        return jigsaw_worker_place(worker, board);
    case JIGSAW_UNLOCKING:
        return jigsaw_worker_unlock(worker, board);
    default:
        return jigsaw_worker_lock(worker, board);
    }
}

/* Like jigsaw_worker_act, but returns the whole event, for a log or a run's state. */
JigsawEvent jigsaw_worker_step(JigsawWorker *worker, JigsawBoard *board);

#endif
