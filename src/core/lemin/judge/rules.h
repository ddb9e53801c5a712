/* Every rule that can fail a student's lem-in, and where each school states it. */
#ifndef VIVARIUM_LEMIN_JUDGE_RULES_H
#define VIVARIUM_LEMIN_JUDGE_RULES_H

#include "core/engine/school_rule.h"
#include "core/lemin/lemin.h"

/* How each school starts a program, for its RuleSet and for the table. */
#define LEMIN_42_START "42's subject, chapter III"
#define LEMIN_01EDU_START "01-edu's subject, Objectives"
#define LEMIN_EPITECH_START "Epitech's subject, page 2"
#define LEMIN_42_LINES "42's subject, chapter V"

typedef enum LeminRule {
    LEMIN_NO_RULE, /* it has no source */

    LEMIN_RULE_START,
    LEMIN_RULE_LINES,
    LEMIN_RULE_SOLVE,
    LEMIN_RULE_COMMENT_FIRST,
    LEMIN_RULE_COMMENT_AFTER_COMMAND,
    LEMIN_RULE_COMMENT_AFTER_ROOM,
    LEMIN_RULE_NEGATIVE_XY,
    LEMIN_RULE_REPEATED_LINK,
    LEMIN_RULE_LINE_ENDS_MAP,
    LEMIN_RULE_SOLVE_FIRST_PART,

    LEMIN_RULE_REFUSE_UNSOLVABLE,
    LEMIN_RULE_REFUSE_BAD_LINE,
    LEMIN_RULE_REFUSE_ANTS,
    LEMIN_RULE_REFUSE_SAME_NAME,
    LEMIN_RULE_REFUSE_NAME_WITH_L,
    LEMIN_RULE_REFUSE_SELF_LINK,
    LEMIN_RULE_REFUSE_REPEATED_LINK,

    LEMIN_RULE_MOVES,
    LEMIN_RULE_ONE_PER_ROOM,
    LEMIN_RULE_NO_SWAPS,
    LEMIN_RULE_ONE_PER_LINK,
    LEMIN_RULE_FEWEST_TURNS,

    LEMIN_RULE_STDOUT,
    LEMIN_RULE_MAP_REPEATED,
    LEMIN_RULE_LETTER,
    LEMIN_RULE_FROM_ONE,
    LEMIN_RULE_EMPTY_LINE,
    LEMIN_RULE_HEADINGS,
    LEMIN_RULE_NOTHING_ELSE,
    LEMIN_RULE_EXIT_ZERO,
    LEMIN_RULE_ERROR_TEXT,
    LEMIN_RULE_ERROR_STATUS,
    LEMIN_RULE_ERROR_STREAM,

    LEMIN_RULE_TIME_4000_ROOMS,
    LEMIN_RULE_TIME_AUDIT,
    LEMIN_RULE_TIME_ANY_MAP,

    LEMIN_RULE_COUNT,
} LeminRule;

extern const SchoolRule lemin_rule_table[LEMIN_RULE_COUNT];

/* NULL if the school does not state the rule. For SCHOOL_ANY, if any one of them does not. */
const char *lemin_rule_source(LeminSchool school, LeminRule rule);

/* Keeps the first slip, or the first one that fails. */
void lemin_add_slip(Slip *slip, LeminSchool school, LeminRule rule, uint32_t line, Phrase sentence);

#endif
