/*
 * Divides a slow question into passes, each of which searches a small share of the packings.
 *
 * A hole "wastes" its cell's weight, and a piece wastes what it covers beyond its shape's least
 * total. Every packing wastes the same in all: the question's slack of FILLIT_WEIGHT. Most of a
 * plain search goes to trials that waste nearly all of it at the start. But if a packing wastes
 * much in its top half, then it wastes little in its bottom half, and a search from there finds it.
 *
 * So a pass sweeps from one edge, and the half of the cells at that edge must waste less than some
 * number of parts of the slack. When passes from opposite edges have failed, and their parts add up
 * to the whole, there is no packing. The limits rise one part at a time. That finds most packings
 * early, and it measures which edges are quick to search from, which can differ a hundred times.
 */
#ifndef VIVARIUM_FILLIT_SOLVE_PASSES_H
#define VIVARIUM_FILLIT_SOLVE_PASSES_H

#include "core/fillit/solve/sweep.h"

enum { FILLIT_SLACK_PARTS = 6 };

/* What the passes from one edge have shown. */
typedef struct FillitEdge {
    uint32_t failed_parts; /* every packing wastes at least this many parts in this edge's half */
    uint64_t steps;        /* spent so far on the pass that allows one part more */
    uint64_t estimate;     /* of the steps that this pass still needs */
} FillitEdge;

/* Zeroed before a question's first pass. */
typedef struct FillitPasses {
    FillitEdge edges[FILLIT_SWEEPS];
    FillitSweep sweep; /* of the latest pass */
    uint32_t parts;    /* the latest pass's half must waste less than this; 0 before the first */
} FillitPasses;

/* Chooses the next pass. Returns how many steps it gets before another pass may have a turn. */
uint64_t fillit_passes_next(FillitPasses *passes);

/* Records that the latest pass has `failed`, or else has used up its turn, after `steps`. */
void fillit_passes_record(FillitPasses *passes, uint64_t steps, bool failed);

/* How many more parts must fail on the axis that needs fewer. At 0 there is no packing. */
uint32_t fillit_passes_parts_left(const FillitPasses *passes);

/* The half of a question's cells that the latest pass sweeps first. */
FillitBoard fillit_passes_half(const FillitPasses *passes, FillitBoard cells);

/* The least that the other half must waste in the latest pass, out of a question's `slack`. */
int32_t fillit_passes_reserve(const FillitPasses *passes, int32_t slack);

#endif
