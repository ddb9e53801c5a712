/* The first thing wrong with a solver's moves. */
#ifndef VIVARIUM_LEMIN_MISTAKE_H
#define VIVARIUM_LEMIN_MISTAKE_H

#include "core/base/diagnostic.h"
#include "core/lemin/farm.h"

typedef enum MistakeKind {
    MISTAKE_NONE,
    MISTAKE_MALFORMED,
    MISTAKE_MOVES_TWICE,
    MISTAKE_NO_SUCH_ANT,
    MISTAKE_NO_SUCH_ROOM,
    MISTAKE_LEAVES_END,
    MISTAKE_NO_LINK,
    MISTAKE_SHARED_LINK,
    MISTAKE_SHARED_ROOM,
    MISTAKE_STRANDED,
} MistakeKind;

/* A number that does not apply is NONE. */
typedef struct Mistake {
    MistakeKind kind;
    uint32_t turn;
    LineColumn place;
    Text word;      /* the move as it was written; empty for MISTAKE_STRANDED */
    Text room_name; /* likewise */
    char letter;    /* that the solver puts before an ant's number */
    uint32_t ant;
    uint32_t from; /* where the ant stood */
    uint32_t to;
    uint32_t other_ant; /* the one that had the room or the link */
    bool other_stayed;  /* it was in the room before this turn */
    uint32_t stranded;  /* how many ants never arrive */
} Mistake;

/* "two ants in a room": a fixed name for each kind. */
const char *mistake_name(MistakeKind kind);

/* "L3 enters B, where L1 still stands" */
Phrase mistake_explain(const Mistake *mistake, const Farm *farm);

#endif
