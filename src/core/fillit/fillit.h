/* fillit: pack tetrominoes, never turned, into the smallest square. */
#ifndef VIVARIUM_FILLIT_FILLIT_H
#define VIVARIUM_FILLIT_FILLIT_H

#include "core/engine/puzzle.h"
#include "core/fillit/solve/run.h"

extern const Puzzle fillit_puzzle;

/* Both strategies start from a FillitProblem, and their runs begin with a FillitRun. */
extern const Strategy fillit_fast;      /* a row ends when a piece is fixed for good */
extern const Strategy fillit_backtrack; /* a row ends at each placement */

/* The backtrack strategy's run. It owns no memory, so assigning it makes a copy. */
typedef struct FillitBacktrack {
    FillitRun state; /* its depth is also the number of the piece to place next */
    FillitBoard covered;
    uint32_t next_spot; /* one column too far right stands for the start of the next row */
} FillitBacktrack;

/* How much of the current square is searched, 0 to 1, if a piece's spots take equally long. */
double fillit_backtrack_progress(const FillitRun *run);

typedef struct FillitProgress {
    double share;    /* 0 to 1 */
    Phrase sentence; /* "3 of 23 pieces are fixed." */
} FillitProgress;

/* How far a run of either strategy has got. */
FillitProgress fillit_progress(const FillitRun *run);

#endif
