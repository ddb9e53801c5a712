/* The count behind a prune of the fast strategy, worked out again for the window to show. */
#ifndef VIVARIUM_FILLIT_SOLVE_PROOF_H
#define VIVARIUM_FILLIT_SOLVE_PROOF_H

#include "core/fillit/solve/fast.h"

/*
 * What `have` and `need` are, for each prune:
 *   AREA     the cells to spare, and those out of reach;
 *   NO_SPOT  neither: `pieces` holds one that fits nowhere;
 *   COLOURS  the free cells of one colour, and the pieces that must each cover one;
 *   SUMS     the total of the free cells' columns or rows, and that of the pieces at the edge;
 *   WEIGHT   the weight of the free cells, and the least that the pieces cover.
 */
typedef struct FillitProof {
    FillitPrune prune; /* FILLIT_NO_PRUNE unless the latest step was pruned by one of these five */
    FillitBoard out_of_reach; /* the cells that the step would add to the holes */
    FillitBoard cells;        /* those that add to `have` */
    FillitPieces pieces;      /* those that add to `need` */
    FillitMeasure measure;
    uint32_t have;
    uint32_t need;
    uint32_t needs[FILLIT_MAX_PIECES]; /* each piece's part of `need` */
} FillitProof;

FillitProof fillit_proof(const FillitFast *fast);

/* What a cell counts for: 1 if colours are counted, and for sums its column or row, from 1. */
uint32_t fillit_proof_value(const FillitFast *fast, const FillitProof *proof, uint32_t cell);

/* The letter of the piece that fits nowhere, for FILLIT_PRUNE_NO_SPOT. */
static inline char fillit_proof_letter(const FillitProof *proof)
{
    return fillit_letter((uint32_t)__builtin_ctz(proof->pieces));
}

/* "column" or "row", for FILLIT_PRUNE_SUMS. */
static inline const char *fillit_proof_axis(const FillitProof *proof)
{
    return proof->measure == FILLIT_SUM_X ? "column" : "row";
}

#endif
