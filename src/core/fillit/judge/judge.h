/* fillit's generator and judge: see generate.c, check_answer.c and cases.c. */
#ifndef VIVARIUM_FILLIT_JUDGE_JUDGE_H
#define VIVARIUM_FILLIT_JUDGE_JUDGE_H

#include "core/engine/judge.h"
#include "core/fillit/fillit.h"

extern const Generator fillit_generator;
extern const Judge fillit_judge;
extern const TestCase fillit_grade_cases[];

bool fillit_resembles_answer(Text text);
bool fillit_check_answer(const Answer *answer, Verdict *verdict, Diagnostic *error);

/* The square in an answer, as much of it as fits on a board. */
typedef struct FillitSquare {
    uint32_t side;                   /* the larger of its width and height; 0 if it is empty */
    uint32_t rows;                   /* counts the rows that do not fit too */
    char cells[FILLIT_CELLS];        /* a piece's letter, '.', '?' for anything else, or 0 */
    uint32_t lines[FILLIT_MAX_SIDE]; /* each row's line number in the answer */
} FillitSquare;

/* Finds the square among any other output. False when out of memory. */
bool fillit_square_read(const FillitProblem *problem, Text answer, FillitSquare *square);
FillitBoard fillit_square_cells(const FillitSquare *square, char letter);

#endif
