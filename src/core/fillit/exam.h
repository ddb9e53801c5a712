/* fillit for the generator and the judge: generate.c, mark.c and suite.c. */
#ifndef VIVARIUM_FILLIT_EXAM_H
#define VIVARIUM_FILLIT_EXAM_H

#include "core/engine/examiner.h"
#include "core/fillit/problem.h"

extern const Maker fillit_maker;
extern const Examiner fillit_examiner;

bool fillit_mark(const Paper *paper, Finding *finding, Diagnostic *error);

/* Someone's square, as far as it fits on a board. */
typedef struct FillitSquare {
    uint32_t side;                   /* its longest row, or its rows if they are more; 0 if empty */
    char cells[FILLIT_CELLS];        /* a piece's letter, '.', '?' for anything else, or 0 */
    uint32_t lines[FILLIT_MAX_SIDE]; /* where each row is in the answer */
} FillitSquare;

/* Marks a square, and keeps it. False when out of memory. */
bool fillit_mark_square(const FillitProblem *problem, Text answer, FillitSquare *square,
                        Finding *finding);

#endif
