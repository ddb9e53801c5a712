/* A rule that can fail a student, and what the checks of several puzzles say about a format. */
#ifndef VIVARIUM_ENGINE_SCHOOL_RULE_H
#define VIVARIUM_ENGINE_SCHOOL_RULE_H

#include "core/engine/judge.h"

enum { MAX_RULE_SOURCES = 3 };

/* A row of a table in docs/schools.md. */
typedef struct SchoolRule {
    const char *words;
    const char *sources[MAX_RULE_SOURCES]; /* by school; NULL where its subject is silent */
    const char *slip;                      /* Slip.cause, for a rule of format; or NULL */
} SchoolRule;

/* Keeps the first slip that fails, or else the first of all. */
void slip_add(Slip *kept, Slip slip);

/* For the first line of an output that is no part of its answer. */
Slip slip_other_line(Text line, uint32_t number, const char *source);

/* For an output that has no answer to a valid input. `words` are the program's own, or empty. */
void verdict_set_no_answer(Verdict *verdict, const Answer *answer, Text words);

#endif
