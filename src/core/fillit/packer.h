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
typedef struct FillitNode {
    FillitBoard open;  /* the free cells that some piece can still cover */
    FillitBoard holes; /* the other free cells: spent, or out of every piece's reach */
    FillitTotals slack;
    FillitPieces pieces; /* still in the tray */
    uint32_t piece;      /* the one that was put down to get here, or NONE */
    uint32_t cell;       /* to be covered next */
    uint32_t move_count;
    bool may_spend_hole;
    FillitMove moves[FILLIT_SHAPES * FILLIT_SHAPE_CELLS]; /* the most promising is last */
} FillitNode;

typedef struct FillitPacker {
    FillitPieces pieces_of[FILLIT_SHAPES]; /* the pieces of each shape */
    uint8_t shapes[FILLIT_SHAPES];         /* the shapes that have any */
    uint32_t shape_count;

    /* For each shape, the spots in the square that the caller has not proved hopeless. */
    FillitBoard spots[FILLIT_SHAPES];

    uint8_t counts[FILLIT_SHAPES]; /* of the pieces in the tray */
    FillitBounds bounds;
    bool weighed;
    bool by_columns; /* the sweep that answered one question starts the next */
    FillitMemo memo;
    uint32_t node_count;
    FillitNode nodes[FILLIT_CELLS + 1]; /* each has fewer open cells than the one before */
} FillitPacker;

typedef enum FillitPackResult { FILLIT_UNDECIDED, FILLIT_YES, FILLIT_NO } FillitPackResult;

/* Takes a zeroed trial. False when out of memory. Its memo is all that there is to free. */
bool fillit_packer_create(FillitPacker *packer, const FillitProblem *problem);

/* Poses a question about some pieces, at least one. Returns a cut if the answer is no at once. */
FillitPrune fillit_packer_ask(FillitPacker *packer, FillitBoard cells, FillitPieces pieces);

/*
 * Puts the pieces back in the tray, and poses the same question in another way: first with weights
 * on the cells, and after that by columns and by rows in turn. One of the two can be a hundred
 * times quicker, and the memo keeps what each has learnt.
 */
FillitPrune fillit_packer_restart(FillitPacker *packer, FillitRun *state);

/* Takes a step, and shows it. A yes leaves the packing on the board, and a no none of it. */
FillitPackResult fillit_packer_step(FillitPacker *packer, FillitRun *state);

#endif
