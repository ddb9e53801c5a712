/* Where the schools that set lem-in disagree. */
#ifndef VIVARIUM_LEMIN_RULES_H
#define VIVARIUM_LEMIN_RULES_H

#include "core/base/common.h"

typedef struct Rules {
    const char *name;  /* as typed after --rules; NULL for the default */
    bool literal;      /* nothing is mended, and the first bad line ends the map */
    bool shared_spots; /* two rooms may have the same coordinates */
    bool unique_links; /* a self link or a repeated link is an error */
    bool one_per_link; /* a link carries one ant per turn */
    bool sections;     /* the output has headings, and no comments or empty line */
    char ant_letter;
    const char *error_text;
    int error_status;
} Rules;

#define RULES_NAMES "42, 01edu or epitech"

extern const Rules rules_default;
extern const Rules rules_42;

/* NULL if no rules have that name. */
const Rules *rules_find(const char *name);

#endif
