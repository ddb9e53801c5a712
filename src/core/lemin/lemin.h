/* lem-in: get every ant from the start to the end in the fewest turns. Its problem is a Farm. */
#ifndef VIVARIUM_LEMIN_LEMIN_H
#define VIVARIUM_LEMIN_LEMIN_H

#include "core/engine/puzzle.h"

/* The parts of a solver's output, in their order. A map has all but the last. */
typedef enum LeminSection {
    SECTION_NONE,
    SECTION_ANTS,
    SECTION_ROOMS,
    SECTION_LINKS,
    SECTION_MOVES,
} LeminSection;

/* Whose subject a student is held to. SCHOOL_ANY is the most lenient of them on each point. */
typedef enum LeminSchool {
    SCHOOL_42,
    SCHOOL_01EDU,
    SCHOOL_EPITECH,
    SCHOOL_COUNT,
    SCHOOL_ANY = SCHOOL_COUNT,
} LeminSchool;

/* What our own solver does at each school. The judge asks less: see judge/rules.h. */
typedef struct LeminRules {
    RuleSet set; /* the default has no name */
    LeminSchool school;

    /* Reading a map */
    bool literal;           /* nothing is normalised: an extra space makes a line bad */
    bool bad_line_ends_map; /* so does an empty line; what came before it is solved */
    bool allow_same_xy;     /* two rooms may have the same coordinates */
    bool unique_links;      /* a self link or a repeated link is an error */

    /* Moving */
    bool one_per_link; /* a link carries one ant per turn */

    /* Printing the answer */
    char ant_letter;             /* if it is L, no room's name may start with L */
    const char *const *headings; /* by section; if set, the output has no comment or empty line */

    /* Refusing a map */
    const char *error_text; /* for stdout; NULL if the exit code and stderr say it */
    int error_status;
} LeminRules;

extern const Puzzle lemin_puzzle;
extern const LeminRules lemin_rules_default;
extern const LeminRules lemin_rules_42;
extern const LeminRules lemin_rules_01edu;
extern const LeminRules lemin_rules_epitech;
extern const LeminRules lemin_rules_amazed;

/* `set` is one of lemin_puzzle.rules, or NULL for the default. */
static inline const LeminRules *lemin_rules_of(const RuleSet *set)
{
    return set ? (const LeminRules *)set : &lemin_rules_default;
}

#endif
