/* The backtrack strategy's run. It owns no memory, so assigning it makes a copy. */
#ifndef VIVARIUM_FILLIT_SOLVE_BACKTRACK_H
#define VIVARIUM_FILLIT_SOLVE_BACKTRACK_H

#include "core/fillit/solve/run.h"

typedef struct FillitBacktrack {
    FillitRun state; /* its depth is also the number of the piece to place next */
    FillitBoard covered;
    uint32_t next_spot; /* one column too far right stands for the start of the next row */
} FillitBacktrack;

#endif
