/* The four commands, and how a line of text becomes one. */
#ifndef VIVARIUM_MOVHEX_PARSE_H
#define VIVARIUM_MOVHEX_PARSE_H

#include "core/base/diagnostic.h"

typedef enum MovhexVerb {
    MOVHEX_INIT,
    MOVHEX_CHANGE_COST,
    MOVHEX_TOGGLE_AIR_ROUTE,
    MOVHEX_TRAVEL_COST,
    MOVHEX_NO_VERB, /* a line that could not be read */
} MovhexVerb;

enum { MOVHEX_MAX_NUMBERS = 4 };

/* All larger numbers have the same effect, so they are read as this one. */
#define MOVHEX_HUGE_NUMBER INT64_C(100000000000000000)

typedef struct MovhexCommand {
    MovhexVerb verb;
    int64_t numbers[MOVHEX_MAX_NUMBERS]; /* in the order typed */
} MovhexCommand;

/* Reads a normalised line that is not empty. On failure the command has MOVHEX_NO_VERB. */
bool movhex_parse(Text line, uint32_t line_number, MovhexCommand *command, Diagnostic *error);

/* Reads a word, which is not empty. False unless it is a whole number. */
bool movhex_parse_number(Text word, int64_t *number);

/* The verb that a word names, in any letter case. */
MovhexVerb movhex_parse_verb(Text word);

#endif
