/*
 * Answers one question, a step at a time: can these pieces be packed into these cells?
 *
 * The order of the pieces does not matter here. So the search picks a cell, and tries each shape
 * that can cover it; last of all it leaves the cell empty, which spends one of the holes.
 */
#ifndef VIVARIUM_FILLIT_PACKER_H
#define VIVARIUM_FILLIT_PACKER_H

#include "core/fillit/bounds.h"
#include "core/fillit/memo.h"

typedef struct FillitMove {
    uint8_t shape;
    uint8_t spot;
} FillitMove;

/* A partial packing, and the ways on from it that are still to be tried. */
typedef struct FillitFrame {
    FillitBoard open;  /* the free cells that some piece can still cover */
    FillitBoard holes; /* the other free cells: spent, or out of every piece's reach */
    FillitLedger ledger;
    FillitPieces pieces; /* still in the tray */
    uint32_t piece;      /* the one that was put down to get here, or NONE */
    uint32_t cell;       /* to be covered next */
    uint32_t move_count;
    bool may_spend_hole;
    FillitMove moves[FILLIT_SHAPES * FILLIT_SHAPE_CELLS]; /* the most promising is last */
} FillitFrame;

typedef struct FillitTrial {
    FillitPieces twins[FILLIT_SHAPES]; /* the pieces of each shape */
    uint8_t kinds[FILLIT_SHAPES];      /* the shapes that have any */
    uint32_t kind_count;

    /* For each shape, the spots in the square that the caller has not proved hopeless. */
    FillitBoard spots[FILLIT_SHAPES];

    uint8_t counts[FILLIT_SHAPES]; /* of the pieces in the tray */
    FillitValues values;
    bool weighed;
    bool by_columns; /* the sweep that answered one question starts the next */
    FillitMemo memo;
    uint32_t frame_count;
    FillitFrame frames[FILLIT_CELLS + 1]; /* each has fewer open cells than the one before */
} FillitTrial;

typedef enum FillitAnswer { FILLIT_UNDECIDED, FILLIT_YES, FILLIT_NO } FillitAnswer;

/* Takes a zeroed trial. False when out of memory. Its memo is all that there is to free. */
bool fillit_trial_create(FillitTrial *trial, const FillitProblem *problem);

/* Poses a question about some pieces, at least one. Returns a cut if the answer is no at once. */
FillitCut fillit_trial_ask(FillitTrial *trial, FillitBoard cells, FillitPieces pieces);

/*
 * Puts the pieces back in the tray, and poses the same question in another way: first with weights
 * on the cells, and after that by columns and by rows in turn. One of the two can be a hundred
 * times quicker, and the memo keeps what each has learnt.
 */
FillitCut fillit_trial_restart(FillitTrial *trial, FillitRun *shown);

/* Takes a step, and shows it. A yes leaves the packing on the board, and a no none of it. */
FillitAnswer fillit_trial_step(FillitTrial *trial, FillitRun *shown);

#endif
