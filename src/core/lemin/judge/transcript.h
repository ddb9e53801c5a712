/* Any solver's output: its map, its moves as they were written, and its first mistake. */
#ifndef VIVARIUM_LEMIN_JUDGE_TRANSCRIPT_H
#define VIVARIUM_LEMIN_JUDGE_TRANSCRIPT_H

#include "core/lemin/parse.h"
#include "core/lemin/solve/plan.h"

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
    LEMIN_MISTAKE_SWAP,
    LEMIN_MISTAKE_RING,
    LEMIN_MISTAKE_STRANDED,
} LeminMistakeKind;

/* The first thing wrong with the moves. A number that does not apply is NONE. */
typedef struct LeminMistake {
    LeminMistakeKind kind;
    uint32_t turn; /* from 1; 0 if there is no mistake */
    LineColumn place;
    Text word;      /* the move as it was written; empty for LEMIN_MISTAKE_STRANDED */
    Text room_name; /* the room in `word`; empty if it names none */
    char letter;    /* what the solver puts before an ant's number */
    uint32_t ant;
    uint32_t from; /* where the ant stood */
    uint32_t to;
    uint32_t other_ant; /* the ant that had the room or the link, or that takes `from` in a ring */
    bool other_stayed;  /* `other_ant` was in the room before this turn */
    uint32_t stranded;  /* how many ants never arrive */
    uint32_t ant_zero;  /* as in the transcript */
    uint32_t map_end; /* the input's line that ended the map, if the missing link comes after it */
    bool ends_at_empty_line;
} LeminMistake;

typedef struct LeminTurn {
    Text text;
    uint32_t line;
    uint32_t first_move;
    uint32_t move_count; /* of moves that name a real ant and room; one per ant, by ant */
} LeminTurn;

/* All that one ant does. */
typedef struct LeminJourney {
    uint32_t ant;
    uint32_t route; /* NONE for an ant that never moves */
    uint32_t first_turn;
    uint32_t last_turn;
    uint32_t room; /* where it ends up */
} LeminJourney;

typedef struct Transcript {
    const LeminRules *rules;
    Source source;
    Farm farm;
    Notes notes;
    bool repeats_map; /* a room or a link comes before the moves */
    char ant_letter;
    uint32_t ant_zero; /* if the solver counts from 0, its ant 0 is this one, the last; or NONE */
    uint32_t turn_count;
    LeminTurn *turns; /* none if the input is a map alone */
    LeminMove *moves;
    uint32_t max_active; /* a bound on the ants that are on their way in any one turn */
    uint32_t journey_count;
    LeminJourney *journeys; /* of the ants that move */
    HashIndex journey_index;
    LeminRoute *routes; /* each route that some ant took, whether or not it reaches the end */
    uint32_t route_count;
    LeminMistake mistake;
    bool shares_a_link; /* two ants cross one link in some turn, which some schools forbid */
    Arena arena;
} Transcript;

/* For an output that is empty, only an error, or cut short. */
#define TRANSCRIPT_HINT                                                                            \
    "open the map itself in the visualizer to see what, if anything, is wrong with it"

/*
 * Fails if there is no usable map; illegal moves are no failure. The raw text must outlive the
 * transcript, and `transcript_free` is due either way.
 */
bool transcript_read(Transcript *transcript, Text raw, const LeminRules *rules, Diagnostic *error);

/* Like transcript_read, with the map given separately. Fails if the school has that map refused. */
bool transcript_read_answer(Transcript *transcript, Text map, Text answer, const LeminRules *rules,
                            Diagnostic *error);

/* The same for one of the map's readings. */
bool transcript_read_answer_as(Transcript *transcript, Text map, LeminReading reading, Text answer,
                               const LeminRules *rules, Diagnostic *error);
void transcript_free(Transcript *transcript);

/* Writes the map of a normalised output. False, writing nothing, unless it has a map and moves. */
bool transcript_extract_map(Text output, Buffer *map);

/*
 * In referee.c. Fills in the moves, journeys, routes and first mistake. Play goes on after a
 * mistake, so that the rest can be shown as it was written. False when out of memory.
 */
bool referee_play(Transcript *transcript, size_t max_moves);

/* In referee.c. An ant's index among the journeys; or NONE, and the probe says where to add it. */
uint32_t transcript_probe_ant(const Transcript *transcript, uint32_t ant, HashProbe *probe);

/* In mistake.c: "two ants in a room", a fixed name for each kind. */
const char *lemin_mistake_name(LeminMistakeKind kind);

/* "L12" */
static inline Phrase lemin_name_ant(char letter, uint32_t ant, uint32_t ant_zero)
{
    return phrase("%c%u", letter, ant == ant_zero ? 0 : ant);
}

/* In mistake.c: "L3 enters B, where L1 still stands". */
Phrase lemin_mistake_explain(const LeminMistake *mistake, const Farm *farm);

#endif
