/* The rules that can fail a student's jigsaw. We have no subject, so docs/jigsaw.md states them. */
#ifndef VIVARIUM_JIGSAW_JUDGE_RULES_H
#define VIVARIUM_JIGSAW_JUDGE_RULES_H

#include "core/engine/school_rule.h"
#include "core/jigsaw/problem.h"

typedef enum JigsawRule {
    JIGSAW_RULE_START,
    JIGSAW_RULE_GRID,
    JIGSAW_RULE_ONLY_ANSWER,
    JIGSAW_RULE_BAD_PUZZLE,
    JIGSAW_RULE_COUNT,
} JigsawRule;

extern const SchoolRule jigsaw_rule_table[JIGSAW_RULE_COUNT];

/* A RuleSet has this source as well. */
#define JIGSAW_COMMAND_SECTION "docs/jigsaw.md, puzzle"

/* Why such a puzzle never comes; or NULL. */
const char *jigsaw_broken_promise(const Jigsaw *jigsaw);

#endif
