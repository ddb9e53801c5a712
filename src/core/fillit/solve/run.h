/* The state that all strategies share: board, tray (unplaced pieces), last event, counters. */
#ifndef VIVARIUM_FILLIT_SOLVE_RUN_H
#define VIVARIUM_FILLIT_SOLVE_RUN_H

#include "core/engine/strategy.h"
#include "core/fillit/problem.h"

#define FILLIT_IN_TRAY NONE

typedef enum FillitEventKind {
    FILLIT_STARTED,
    FILLIT_REFUSED, /* the piece was tried at the spot, and stays in the tray */
    FILLIT_PLACED,
    FILLIT_LIFTED, /* from the spot */
    FILLIT_GREW,   /* the square one smaller was ruled out */
    FILLIT_SOLVED, /* the piece was the last one */

    /* The rest come only from the fast strategy. For a hole, the spot is its cell. */
    FILLIT_ASKED, /* the piece went to the spot, to see whether the rest can still be packed */
    FILLIT_HOLE_SPENT,
    FILLIT_HOLE_REFUSED,
    FILLIT_HOLE_TAKEN_BACK,
    FILLIT_WEIGHED,        /* the cells got weights, and the trial packing starts again */
    FILLIT_SWEEP_SWITCHED, /* it restarts, and switches between rows and columns */
    FILLIT_WIDENED,        /* the piece is back in the tray, to ask about many spots at once */
    FILLIT_PASS_STARTED,   /* the trial packing starts again; see passes.h */
    FILLIT_PACKED,         /* the piece completed a trial packing */
    FILLIT_RULED_OUT,      /* the rest cannot be packed with the piece at the spot */
    FILLIT_ALL_RULED_OUT,  /* nor with it at any of the spots of a widened question */
    FILLIT_FIXED,          /* the piece stays at the spot for good */
} FillitEventKind;

/* Why a piece, a hole or a whole square was pruned from the search. */
typedef enum FillitPrune {
    FILLIT_NO_PRUNE,
    FILLIT_PRUNE_COLLISION, /* see fillit_run_collisions */
    FILLIT_PRUNE_EXHAUSTED, /* every way to go on was tried */
    FILLIT_PRUNE_AREA,      /* fewer cells can be reached than the pieces have */
    FILLIT_PRUNE_NO_SPOT,   /* some piece fits nowhere */
    FILLIT_PRUNE_COLOURS,
    FILLIT_PRUNE_SUMS,
    FILLIT_PRUNE_WEIGHT,
    FILLIT_PRUNE_SLIDES, /* the piece could move into holes, where it has failed already */
    FILLIT_PRUNE_MEMO,
    FILLIT_PRUNE_HALF, /* the first half of the cells wastes more than the pass allows */
} FillitPrune;

typedef struct FillitEvent {
    FillitEventKind kind;
    uint32_t piece; /* or NONE */
    uint32_t spot;  /* or NONE */
    FillitPrune prune;
} FillitEvent;

enum { FILLIT_HISTORY_LENGTH = 256 };

typedef struct FillitRange {
    uint8_t low;
    uint8_t high;
} FillitRange;

/* The search depth (pieces on the board) over a whole run, in a fixed amount of memory. */
typedef struct FillitDepthHistory {
    FillitRange ranges[FILLIT_HISTORY_LENGTH]; /* range i starts at step i << shift */
    uint32_t latest;                           /* the index of the range with the latest change */
    uint32_t shift;
    uint8_t recent[FILLIT_HISTORY_LENGTH]; /* a ring buffer: the depth after each change */
    uint64_t changes;
} FillitDepthHistory;

/* The first member of all strategies' runs. */
typedef struct FillitRun {
    Run run;
    const FillitProblem *problem;
    uint32_t side;
    FillitPrune smaller_prune;         /* what ruled out the square one smaller */
    uint32_t spots[FILLIT_MAX_PIECES]; /* or FILLIT_IN_TRAY */
    uint8_t depth;                     /* the pieces on the board */
    FillitEvent event;
    uint32_t from;       /* where the latest try took its piece from, or FILLIT_IN_TRAY */
    uint64_t tries;      /* of a piece at a spot */
    uint64_t backtracks; /* pieces lifted because they led nowhere */
    uint64_t moves[FILLIT_MAX_PIECES]; /* how often each piece was put down */
    FillitDepthHistory history;
} FillitRun;

static inline const FillitRun *fillit_run(const Run *run)
{
    return (const FillitRun *)run;
}

/* The cells of the event's piece at the event's spot that other pieces cover. */
FillitBoard fillit_run_collisions(const FillitRun *run);

/* How many cells any packing of the current square leaves empty. */
uint32_t fillit_run_spare_cells(const FillitRun *run);

/* "6×6 ruled out: 44 cells need more than 36" */
Phrase fillit_run_smaller_square(const FillitRun *run);

/* "row 1, column 4", counting from 1. */
Phrase fillit_cell_name(uint32_t cell);

/* The depth `ago` changes ago. `ago` is at most `changes`, and under FILLIT_HISTORY_LENGTH. */
static inline uint8_t fillit_depth_ago(const FillitDepthHistory *history, uint32_t ago)
{
    return history->recent[(history->changes - ago) % FILLIT_HISTORY_LENGTH];
}

/* The lowest and highest depth in the span of 1 << shift steps that holds a past step. */
FillitRange fillit_depth_range(const FillitDepthHistory *history, uint64_t step);

/* Writes the square as it stands, which is the answer once the run has finished. */
void fillit_print_square(const FillitRun *run, Buffer *out);

/* The rest is for the strategies. A run starts on the smallest square with enough cells. */
void fillit_run_start(FillitRun *run, const Strategy *strategy, const FillitProblem *problem);
void fillit_run_grow(FillitRun *run, FillitPrune prune);

/* Describes the events FILLIT_STARTED, FILLIT_GREW and FILLIT_SOLVED, for all strategies. */
Phrase fillit_run_describe(const FillitRun *run);

/* Strategy.event, for all strategies. */
const char *fillit_run_event(const Run *run);

/* Adds ranges until one holds `step`. When the array is full, merges its ranges in pairs. */
void fillit_depth_extend(FillitDepthHistory *history, uint64_t step);

/* Only steps that change the depth need to be recorded. */
static inline void fillit_depth_record(FillitDepthHistory *history, uint64_t step, uint8_t depth)
{
    if (step >> history->shift != history->latest)
        fillit_depth_extend(history, step);
    FillitRange *range = &history->ranges[history->latest];
    *range = (FillitRange){MIN(range->low, depth), MAX(range->high, depth)};
    history->recent[++history->changes % FILLIT_HISTORY_LENGTH] = depth;
}

static inline void fillit_run_put(FillitRun *run, uint32_t piece, uint32_t spot)
{
    assert(run->spots[piece] == FILLIT_IN_TRAY && spot < FILLIT_CELLS);
    run->spots[piece] = spot;
    run->moves[piece]++;
    fillit_depth_record(&run->history, run->run.position.step, ++run->depth);
}

static inline void fillit_run_lift(FillitRun *run, uint32_t piece)
{
    assert(run->spots[piece] != FILLIT_IN_TRAY);
    run->spots[piece] = FILLIT_IN_TRAY;
    fillit_depth_record(&run->history, run->run.position.step, --run->depth);
}

#endif
