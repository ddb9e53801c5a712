/* The first thing wrong with a solver's moves. */
#ifndef VIVARIUM_LEMIN_MISTAKE_H
#define VIVARIUM_LEMIN_MISTAKE_H

#include "core/base/diagnostic.h"
#include "core/lemin/farm.h"

typedef enum LeminMistakeKind {
    LEMIN_MISTAKE_NONE,
    LEMIN_MISTAKE_MALFORMED,
    LEMIN_MISTAKE_MOVES_TWICE,
    LEMIN_MISTAKE_NO_SUCH_ANT,
    LEMIN_MISTAKE_NO_SUCH_ROOM,
    LEMIN_MISTAKE_LEAVES_END,
    LEMIN_MISTAKE_NO_LINK,
    LEMIN_MISTAKE_SHARED_LINK,
    LEMIN_MISTAKE_SHARED_ROOM,
    LEMIN_MISTAKE_STRANDED,
} LeminMistakeKind;

/* A number that does not apply is NONE. */
typedef struct LeminMistake {
    LeminMistakeKind kind;
    uint32_t turn;
    LineColumn place;
    Text word;      /* the move as it was written; empty for LEMIN_MISTAKE_STRANDED */
    Text room_name; /* the room in `word`; empty if it names none */
    char letter;    /* what the solver puts before an ant's number */
    uint32_t ant;
    uint32_t from; /* where the ant stood */
    uint32_t to;
    uint32_t other_ant; /* the ant that had the room or the link */
    bool other_stayed;  /* `other_ant` was in the room before this turn */
    uint32_t stranded;  /* how many ants never arrive */
} LeminMistake;

/* "two ants in a room": a fixed name for each kind. */
const char *lemin_mistake_name(LeminMistakeKind kind);

/* "L3 enters B, where L1 still stands" */
Phrase lemin_mistake_explain(const LeminMistake *mistake, const Farm *farm);

#endif
