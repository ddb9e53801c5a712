/*
 * A depth-first search for one question: can these pieces be packed into these cells?
 *
 * The order of the pieces does not matter here. So the search picks a cell, and tries each shape
 * that can cover it; last of all it leaves the cell empty, which spends one of the holes.
 */
#ifndef VIVARIUM_FILLIT_SOLVE_PACKER_H
#define VIVARIUM_FILLIT_SOLVE_PACKER_H

#include "core/fillit/solve/bounds.h"
#include "core/fillit/solve/memo.h"
#include "core/fillit/solve/passes.h"

typedef struct FillitMove {
    uint8_t shape;
    uint8_t spot;
} FillitMove;

/* A node of the search tree: a partial packing, and the moves from it that are not yet tried. */
typedef struct FillitNode {
    FillitBoard open;  /* the free cells that some piece can still cover */
    FillitBoard holes; /* the other free cells: spent, or out of every piece's reach */
    FillitTotals slack;
    int32_t reserve;     /* the weight that a pass must still waste outside its half; else 0 */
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

    /* In a widened question, the first piece may use only these spots. */
    FillitBoard limited_spots;
    FillitPieces limited; /* that piece, as a set of one; 0 in other questions */

    uint8_t counts[FILLIT_SHAPES]; /* how many pieces of each shape are in the tray */
    bool weighed;
    uint32_t weighings; /* how often the cells have been weighed, in all questions */
    FillitSweep sweep;  /* a question starts by rows or by columns, as the one before it ended */
    FillitBounds bounds;
    FillitBoard weighed_cells;
    FillitBoard half; /* those of them whose waste the pass limits */
    FillitPasses passes;
    bool shared; /* a partner searches half of this pass's branches; see partner.h */
    bool share;  /* which half is this packer's */
    FillitMemo memo;
    uint32_t node_count;
    FillitNode nodes[FILLIT_CELLS + 1]; /* a stack; open cells get fewer towards the top */
} FillitPacker;

typedef enum FillitPackResult { FILLIT_UNDECIDED, FILLIT_YES, FILLIT_NO } FillitPackResult;

/* Takes a zeroed packer. False when out of memory. Only its memo needs to be freed. */
bool fillit_packer_create(FillitPacker *packer, const FillitProblem *problem);

/*
 * Asks about one or more pieces. If the answer is no at once, returns the reason.
 *
 * Unless `spots` is NULL, the first of the pieces must lie at one of them. The memo does not record
 * them, so any later question that has this piece must limit it too, to some of the same spots.
 */
FillitPrune fillit_packer_ask(FillitPacker *packer, FillitBoard cells, FillitPieces pieces,
                              const FillitBoard *spots);

/*
 * Whether the latest question was about these pieces, and a pass answered it with yes. Then
 * fillit_packer_reopen opens it again, as fillit_packer_ask would for the same cells, but keeps
 * its weights and what its passes have proved. It must be restarted before its next step.
 */
bool fillit_packer_can_reopen(const FillitPacker *packer, FillitPieces pieces);
void fillit_packer_reopen(FillitPacker *packer, FillitBoard spots);

/* Puts the trial packing's pieces back in the tray. */
void fillit_packer_clear(FillitPacker *packer, FillitRun *state);

/*
 * Each of these three asks the same question again, of a cleared packer: with weights on the cells;
 * by columns if it went by rows, and the other way round; or, once there are weights, as the pass
 * that `passes` has chosen. The memo keeps what every attempt has learnt.
 */
FillitPrune fillit_packer_weigh(FillitPacker *packer);
FillitPrune fillit_packer_switch_sweep(FillitPacker *packer);
FillitPrune fillit_packer_start_pass(FillitPacker *packer);

static inline bool fillit_packer_in_pass(const FillitPacker *packer)
{
    return packer->passes.parts > 0;
}

/*
 * Takes one step and records it in `state`. Only a yes leaves the packing on the board. In a pass,
 * a no is about that pass alone.
 */
FillitPackResult fillit_packer_step(FillitPacker *packer, FillitRun *state);

#endif
