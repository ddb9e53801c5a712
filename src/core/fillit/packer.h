/*
 * A depth-first search for one question: can these pieces be packed into these cells?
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

/* A node of the search tree: a partial packing, and the moves from it that are not yet tried. */
typedef struct FillitNode {
    FillitBoard open;  /* the free cells that some piece can still cover */
    FillitBoard holes; /* the other free cells: spent, or out of every piece's reach */
    FillitTotals slack;
    FillitPieces pieces; /* still in the tray */
    uint32_t piece;      /* the piece that was placed to reach this node, or NONE */
    uint32_t cell;       /* to be covered next */
    uint32_t move_count;
    bool may_spend_hole;
    FillitMove moves[FILLIT_SHAPES * FILLIT_SHAPE_CELLS]; /* the most promising is last */
} FillitNode;

typedef struct FillitPacker {
    FillitPieces pieces_of[FILLIT_SHAPES]; /* the pieces of each shape */
    uint8_t shapes[FILLIT_SHAPES];         /* the distinct shapes of the problem's pieces */
    uint32_t shape_count;

    /* For each shape, the spots in the square that the caller has not proved hopeless. */
    FillitBoard spots[FILLIT_SHAPES];

    uint8_t counts[FILLIT_SHAPES]; /* how many pieces of each shape are in the tray */
    FillitBounds bounds;
    bool weighed;
    bool by_columns; /* the sweep order; a question starts with the order of the one before */
    FillitMemo memo;
    uint32_t node_count;
    FillitNode nodes[FILLIT_CELLS + 1]; /* a stack; open cells get fewer towards the top */
} FillitPacker;

typedef enum FillitPackResult { FILLIT_UNDECIDED, FILLIT_YES, FILLIT_NO } FillitPackResult;

/* Takes a zeroed packer. False when out of memory. Only its memo needs to be freed. */
bool fillit_packer_create(FillitPacker *packer, const FillitProblem *problem);

/* Asks about one or more pieces. If the answer is no at once, returns the reason. */
FillitPrune fillit_packer_ask(FillitPacker *packer, FillitBoard cells, FillitPieces pieces);

/*
 * Puts the pieces back in the tray, and asks the same question in another way: first with weights
 * on the cells, and after that by columns and by rows in turn. One order can be a hundred times
 * quicker than the other, and the memo keeps what each has learnt.
 */
FillitPrune fillit_packer_restart(FillitPacker *packer, FillitRun *state);

/* Takes one step and records it in `state`. Only a yes leaves the packing on the board. */
FillitPackResult fillit_packer_step(FillitPacker *packer, FillitRun *state);

#endif
