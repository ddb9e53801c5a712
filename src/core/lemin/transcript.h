/* Any solver's output: its map, its moves as they were written, and its first mistake. */
#ifndef VIVARIUM_LEMIN_TRANSCRIPT_H
#define VIVARIUM_LEMIN_TRANSCRIPT_H

#include "core/lemin/mistake.h"
#include "core/lemin/parse.h"
#include "core/lemin/plan.h"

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
    Source source;
    Source map; /* used if the map was given separately from the moves */
    Farm farm;
    Notes notes;
    Text preamble;              /* all that comes before the moves, normalised */
    Diagnostic no_moves_reason; /* set by transcript_read_answer */
    bool refuses;               /* the output ends with an error message, and has no moves */
    char ant_letter;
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

/* Like transcript_read, with the map given separately. Fails if that map is bad. */
bool transcript_read_answer(Transcript *transcript, Text map, Text answer, const LeminRules *rules,
                            Diagnostic *error);
void transcript_free(Transcript *transcript);

/* Writes the map of a normalised output. False, writing nothing, unless it has a map and moves. */
bool transcript_extract_map(Text output, Buffer *map);

/* An ant's index among the journeys, or NONE. With NONE, the probe says where to add the ant. */
uint32_t transcript_probe_ant(const Transcript *transcript, uint32_t ant, HashProbe *probe);

#endif
