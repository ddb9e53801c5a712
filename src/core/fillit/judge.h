/* fillit's generator and judge: see generate.c, check_answer.c and judge_cases.c. */
#ifndef VIVARIUM_FILLIT_JUDGE_H
#define VIVARIUM_FILLIT_JUDGE_H

#include "core/engine/judge.h"
#include "core/fillit/problem.h"

extern const Generator fillit_generator;
extern const Judge fillit_judge;

bool fillit_check_answer(const Submission *submission, Verdict *verdict, Diagnostic *error);

/* The square in a submitted answer, as much of it as fits on a board. */
typedef struct FillitSquare {
    uint32_t side;                   /* the larger of its width and height; 0 if it is empty */
    uint32_t rows;                   /* counts the rows that do not fit too */
    char cells[FILLIT_CELLS];        /* a piece's letter, '.', '?' for anything else, or 0 */
    uint32_t lines[FILLIT_MAX_SIDE]; /* each row's line number in the answer */
} FillitSquare;

/* Sets a wrong verdict unless the answer is a square of letters. False when out of memory. */
bool fillit_square_read(const FillitProblem *problem, Text answer, FillitSquare *square,
                        Verdict *verdict);
FillitBoard fillit_square_cells(const FillitSquare *square, char letter);

/* The school's rules refuse a format issue. The default rules accept it with a note. */
static inline FillitStrictness fillit_strictness(const RuleSet *rules)
{
    return rules ? FILLIT_STRICT : FILLIT_LENIENT;
}

#endif
