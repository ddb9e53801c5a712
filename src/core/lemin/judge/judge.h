/* lem-in for the generator and the judge: generate.c, check_answer.c, cases.c, shrink.c. */
#ifndef VIVARIUM_LEMIN_JUDGE_JUDGE_H
#define VIVARIUM_LEMIN_JUDGE_JUDGE_H

#include "core/engine/judge.h"

typedef enum LeminStyle {
    LEMIN_LATTICE,
    LEMIN_FLOW_ONE,
    LEMIN_FLOW_TEN,
    LEMIN_FLOW_THOUSAND,
    LEMIN_BIG,
    LEMIN_SUPERPOSITION,
    LEMIN_FOUR_THOUSAND,
} LeminStyle;

extern const Generator lemin_generator;
extern const Judge lemin_judge;

/* For --grade: 4,000 rooms with 42's limits, the same with none, and the cases of 01-edu's audit.
 */
extern const TestCase lemin_big_cases[];
extern const TestCase lemin_unlimited_cases[];
extern const TestCase lemin_audit_cases[];

uint32_t lemin_remove_parts(Text input, Removal removal, Buffer *out);
bool lemin_check_answer(const Answer *answer, Verdict *verdict, Diagnostic *error);
uint64_t lemin_answer_bytes(Text input, const RuleSet *rules);
void lemin_add_verdict_json(const Verdict *verdict, Json *json);

#endif
