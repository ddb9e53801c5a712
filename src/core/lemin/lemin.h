/* lem-in: get every ant from the start to the end in the fewest turns. Its problem is a Farm. */
#ifndef VIVARIUM_LEMIN_LEMIN_H
#define VIVARIUM_LEMIN_LEMIN_H

#include "core/engine/puzzle.h"

/* The points on which the schools disagree. */
typedef struct LeminRules {
    RuleSet set;        /* the default has no name */
    bool literal;       /* nothing is normalised, and the first bad line ends the map */
    bool allow_same_xy; /* two rooms may have the same coordinates */
    bool unique_links;  /* a self link or a repeated link is an error */
    bool one_per_link;  /* a link carries one ant per turn */
    bool sections;      /* the output has headings, and no comments or empty line */
    char ant_letter;
    const char *error_text;
    int error_status;
} LeminRules;

extern const Puzzle lemin_puzzle;
extern const LeminRules lemin_rules_default;
extern const LeminRules lemin_rules_42;
extern const LeminRules lemin_rules_01edu;
extern const LeminRules lemin_rules_epitech;

/* `set` is one of lemin_puzzle.rules, or NULL for the default. */
static inline const LeminRules *lemin_rules_of(const RuleSet *set)
{
    return set ? (const LeminRules *)set : &lemin_rules_default;
}

#endif
