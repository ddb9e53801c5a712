/* fillit for the generator and the judge: generate.c, mark.c and suite.c. */
#ifndef VIVARIUM_FILLIT_JUDGE_H
#define VIVARIUM_FILLIT_JUDGE_H

#include "core/engine/judge.h"
#include "core/fillit/problem.h"

extern const Generator fillit_generator;
extern const Judge fillit_judge;

bool fillit_check_answer(const Submission *submission, Verdict *verdict, Diagnostic *error);

/* Someone's square, as far as it fits on a board. */
typedef struct FillitSquare {
    uint32_t side;                   /* its longest row, or its rows if they are more; 0 if empty */
    uint32_t rows;                   /* even those that do not fit */
    char cells[FILLIT_CELLS];        /* a piece's letter, '.', '?' for anything else, or 0 */
    uint32_t lines[FILLIT_MAX_SIDE]; /* where each row is in the answer */
} FillitSquare;

/* Tells the finding if it is no square of the pieces' letters. False when out of memory. */
bool fillit_square_read(const FillitProblem *problem, Text answer, FillitSquare *square,
                        Verdict *verdict);
FillitBoard fillit_square_cells(const FillitSquare *square, char letter);

/* The school's rules refuse what ours only note. */
static inline FillitStrictness fillit_strictness(const RuleSet *rules)
{
    return rules ? FILLIT_STRICT : FILLIT_LENIENT;
}

#endif
