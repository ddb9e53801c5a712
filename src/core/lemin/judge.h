/* lem-in for the generator and the judge: generate.c, check_answer.c and judge_cases.c. */
#ifndef VIVARIUM_LEMIN_JUDGE_H
#define VIVARIUM_LEMIN_JUDGE_H

#include "core/engine/judge.h"

typedef enum LeminStyle {
    LEMIN_LATTICE,
    LEMIN_FLOW_ONE,
    LEMIN_FLOW_TEN,
    LEMIN_FLOW_THOUSAND,
    LEMIN_BIG,
    LEMIN_SUPERPOSITION,
} LeminStyle;

extern const Generator lemin_generator;
extern const Judge lemin_judge;

bool lemin_check_answer(const Submission *submission, Verdict *verdict, Diagnostic *error);

#endif
