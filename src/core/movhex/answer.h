/* The answer to a command, with the reason for it. print.c writes it as text. */
#ifndef VIVARIUM_MOVHEX_ANSWER_H
#define VIVARIUM_MOVHEX_ANSWER_H

#include "core/base/buffer.h"
#include "core/movhex/parse.h"

typedef enum MovhexReason {
    /* OK */
    MOVHEX_MAP_MADE,
    MOVHEX_COSTS_CHANGED,
    MOVHEX_ROUTE_ADDED,
    MOVHEX_ROUTE_REMOVED,
    /* KO */
    MOVHEX_MALFORMED,
    MOVHEX_MAP_TOO_SMALL,
    MOVHEX_MAP_TOO_LARGE,
    MOVHEX_BAD_RADIUS,
    MOVHEX_BAD_CHANGE,
    MOVHEX_ROUTES_FULL,
    /* KO, or -1 for a trip */
    MOVHEX_NO_MAP,
    MOVHEX_FIRST_OFF_MAP,
    MOVHEX_SECOND_OFF_MAP,
    /* A trip that needed no search */
    MOVHEX_SAME_HEXAGON,
    MOVHEX_STUCK_AT_START,
    MOVHEX_CACHED,
    MOVHEX_UNIFORM_MAP,
    MOVHEX_STRIP_MAP,
    /* A trip that needed a search */
    MOVHEX_WALLED_IN,
    MOVHEX_SEARCHED,
    MOVHEX_BY_BIT_BFS,
    MOVHEX_BY_DIAL,
    MOVHEX_BY_BATCH_RELAX,
    MOVHEX_REASON_COUNT,
} MovhexReason;

enum { MOVHEX_NO_PATH = -1 };

typedef struct MovhexAnswer {
    MovhexReason reason;
    int64_t cost; /* of a trip, or MOVHEX_NO_PATH */
} MovhexAnswer;

/* Whether the answer is OK, which is when the command has changed the map. */
static inline bool movhex_is_ok(MovhexReason reason)
{
    return reason <= MOVHEX_ROUTE_REMOVED;
}

/* Adds the answer's line: OK, KO or a number. */
void movhex_answer_print(Buffer *out, MovhexVerb verb, MovhexAnswer answer);

/* The same answer without its newline, for a message or the panel. */
Phrase movhex_answer_text(MovhexVerb verb, MovhexAnswer answer);

/* What the command did, or why it could not, in a sentence or two. It is in describe.c. */
Phrase movhex_describe_answer(const MovhexCommand *command, MovhexAnswer answer);

#endif
