/* The rules that can fail a student's fillit, and where each school states them. */
#ifndef VIVARIUM_FILLIT_JUDGE_RULES_H
#define VIVARIUM_FILLIT_JUDGE_RULES_H

#include "core/engine/school_rule.h"
#include "core/fillit/problem.h"

typedef enum FillitRule {
    FILLIT_RULE_PATH,
    FILLIT_RULE_LINE_ENDS,
    FILLIT_RULE_SMALLEST,
    FILLIT_RULE_UPPER_LEFT,
    FILLIT_RULE_CELLS,
    FILLIT_RULE_ONLY_ANSWER,
    FILLIT_RULE_BAD_FILE,
    FILLIT_RULE_SPARE_LINES,
    FILLIT_RULE_MOST_PIECES,
    FILLIT_RULE_ERROR_TEXT,
    FILLIT_RULE_ERROR_ALONE,
    FILLIT_RULE_TIME,
    FILLIT_RULE_COUNT,
} FillitRule;

extern const SchoolRule fillit_rule_table[FILLIT_RULE_COUNT];

/* A RuleSet has these two sources as well. */
#define FILLIT_42_ENTRY "42's subject, V.1"
#define FILLIT_01EDU_OBJECTIVES "01-edu's subject, Objectives"
#define FILLIT_01EDU_USAGE "01-edu's subject, Usage"

/* NULL if that school's subject is silent. `rules` may be NULL. */
const char *fillit_source(const RuleSet *rules, FillitRule rule);

/*
 * The rule that a file breaks under some school, and why; FILLIT_RULE_COUNT for a good file. It
 * fills in `problem` for a good file, and for FILLIT_RULE_SPARE_LINES.
 */
FillitRule fillit_find_broken_rule(Text input, FillitProblem *problem, Diagnostic *cause);

Demand fillit_find_demand(Text input, const RuleSet *rules);

#endif
