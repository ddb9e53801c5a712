/* Movhex for the generator and the judge: generate.c, check_answer.c and judge_cases.c. */
#ifndef VIVARIUM_MOVHEX_JUDGE_H
#define VIVARIUM_MOVHEX_JUDGE_H

#include "core/engine/judge.h"

typedef enum MovhexStyle { MOVHEX_TERRAIN, MOVHEX_TRICKY } MovhexStyle;

extern const Generator movhex_generator;
extern const Judge movhex_judge;

bool movhex_check_answer(const Submission *submission, Verdict *verdict, Diagnostic *error);

#endif
