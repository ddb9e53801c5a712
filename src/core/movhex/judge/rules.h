/* The rules that can fail a student's Movhex, where its subject states them, and what it promises.
 */
#ifndef VIVARIUM_MOVHEX_JUDGE_RULES_H
#define VIVARIUM_MOVHEX_JUDGE_RULES_H

#include "core/engine/school_rule.h"
#include "core/movhex/command_list.h"

/* The first four are numbered as MovhexVerb. */
typedef enum MovhexRule {
    MOVHEX_RULE_STREAMS = MOVHEX_NO_VERB,
    MOVHEX_RULE_TIME,
    MOVHEX_RULE_COUNT,
} MovhexRule;

extern const SchoolRule movhex_rule_table[MOVHEX_RULE_COUNT];

/* A RuleSet has this source as well. */
#define MOVHEX_INTRODUCTION "the subject, introduction"

bool movhex_ends_where_it_starts(const MovhexCommand *command, MovhexVerb verb);

/* Why the subject promises that this command never comes; or NULL. */
const char *movhex_broken_promise(const MovhexCommand *command, bool has_map);

/* Why a first mistake at that command fails nobody; or NULL. `at` is NONE for one after the last.
 */
const char *movhex_find_excuse(const MovhexCommandList *list, uint32_t at);

Demand movhex_find_demand(Text input, const RuleSet *rules);

#endif
