/*
 * The state of a run, replayed or simulated: all that a view shows. It is built from events alone.
 * A step is an event, and a row is a piece placed.
 */
#ifndef VIVARIUM_JIGSAW_SOLVE_RUN_STATE_H
#define VIVARIUM_JIGSAW_SOLVE_RUN_STATE_H

#include "core/jigsaw/solve/activity_log.h"
#include "core/jigsaw/solve/movable.h"
#include "core/jigsaw/solve/schedule.h"

enum { JIGSAW_NOBODY = UINT16_MAX, JIGSAW_RACES_KEPT = 32 };

/* The placer of a piece in a student's answer or log, if that does not tell the thread. */
enum { JIGSAW_UNKNOWN_THREAD = MAX_THREADS };

typedef struct JigsawCellState {
    uint32_t piece;  /* or NONE */
    uint16_t placer; /* the thread that filled it last, or JIGSAW_NOBODY */
    uint16_t holder; /* of its lock, or JIGSAW_NOBODY */
} JigsawCellState;

typedef struct JigsawThread {
    uint32_t cell;          /* its cursor: where its latest event was, or at first its corner */
    uint32_t previous_cell; /* where its cursor was before that event */
    uint32_t piece;         /* the piece that it has found, while it is JIGSAW_PLACING */
    JigsawThreadState state;
    JigsawEventKind latest;
    uint32_t placed;
    uint32_t count_read;  /* while it is JIGSAW_WRITING_COUNT */
    bool is_deadlocked;   /* it is part of a cycle of waits */
    uint64_t latest_step; /* of its latest event, or 0 */
    uint64_t looked_step; /* when it last found a cell empty, or read the count */
    JigsawActivityLog activities;
} JigsawThread;

/*
 * Two threads filled one cell. Or the second overwrote the count of the first, or closed a cycle
 * by waiting for the first; `cell` is then the second's.
 */
typedef struct JigsawRace {
    uint32_t cell;
    uint16_t first;
    uint16_t second;
    uint64_t looked_step; /* when the second found the cell empty, or read the count */
    uint64_t step;        /* when it acted on that */
} JigsawRace;

typedef struct JigsawRunState {
    Run run;
    const JigsawSchedule *schedule;
    JigsawCellState *cells;
    JigsawThread *threads;
    JigsawMovable movable; /* those for which jigsaw_can_move is true */
    uint32_t thread_count;
    uint32_t working;      /* threads that have not stopped */
    uint32_t placed;       /* the shared count: each race puts it one ahead of `filled` */
    uint32_t filled;       /* cells that have a piece */
    uint64_t waits;        /* for a lock */
    uint64_t lost;         /* swaps that came too late */
    uint32_t lost_updates; /* how far the count is behind the number of times it was written */
    uint32_t deadlocked;   /* threads */
    uint16_t writer;       /* the thread that wrote the count last, if that is a step of its own */
    JigsawEvent event;     /* the latest */
    JigsawThreadState state_before; /* of that event's thread */
    JigsawRace
        mistake; /* the first race, lost update or deadlock; its step is 0 if there is none */
    uint32_t race_count;
    JigsawRace races[JIGSAW_RACES_KEPT]; /* the first races */
} JigsawRunState;

/* `run` may be that of any jigsaw strategy. */
static inline const JigsawRunState *jigsaw_run_state(const Run *run)
{
    return (const JigsawRunState *)run;
}

/* The cells that a thread locks in order to work on the cell that it is at. */
JigsawLocks jigsaw_thread_locks(const JigsawRunState *state, uint32_t thread);

/* The cell whose lock a thread waits for, even if that is free by now; or NONE. */
uint32_t jigsaw_awaited_cell(const JigsawRunState *state, uint32_t thread);

/* The thread that holds the lock that this one waits for, or NONE. */
uint32_t jigsaw_awaited_thread(const JigsawRunState *state, uint32_t thread);

/* Another thread that works on the same empty cell as this one, or NONE. */
uint32_t jigsaw_competitor(const JigsawRunState *state, uint32_t thread);

/* Whether a thread can make progress: it has not stopped, and is not blocked. */
bool jigsaw_can_move(const JigsawRunState *state, uint32_t thread);

/* Whether all threads have stopped, and have left a cell empty. */
static inline bool jigsaw_has_holes(const JigsawRunState *state)
{
    return state->working == 0 && state->filled < state->schedule->jigsaw->count;
}

/* The first empty cell from `from` on, or NONE. It is a hole once all threads have stopped. */
uint32_t jigsaw_next_hole(const JigsawRunState *state, uint32_t from);

/* For run.c: a state takes its arrays from a block, is reset, and then has events applied. */
void jigsaw_run_state_lay_out(JigsawRunState *state, BlockLayout *layout);
void jigsaw_run_state_reset(JigsawRunState *state);
void jigsaw_run_state_apply(JigsawRunState *state, JigsawEvent event);

enum { JIGSAW_MAX_LINES = 9 };

/* pseudocode.c: a line is one step of a thread. Each list ends with NULL. */
extern const char *const jigsaw_index_pseudocode[];
extern const char *const jigsaw_locking_pseudocode[JIGSAW_LOCKINGS][JIGSAW_MAX_LINES + 1];

int jigsaw_latest_line(const JigsawRunState *state);

/* The line that a thread runs next, or NO_LINE once it has stopped. */
int jigsaw_next_line(const JigsawRunState *state, uint32_t thread);

/* describe.c: the latest event, as it follows "Thread 2 ". */
Phrase jigsaw_describe_event(const JigsawRunState *state);

/* As Strategy.event. */
const char *jigsaw_event_name(const Run *run);

/* For a deadlocked thread: "0 waits for 1, and 1 for 0" */
Phrase jigsaw_describe_cycle(const JigsawRunState *state, uint32_t thread);

/* Describes the latest event or, on the last step, how the run ended. */
StepText jigsaw_describe(const Run *run);

/* For a thread's card: "holds cell 2,3 and scans the pile" */
Phrase jigsaw_describe_thread(const JigsawRunState *state, uint32_t thread);

#endif
