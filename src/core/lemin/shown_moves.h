/*
 * The moves to be shown for an input: a solver's own if it has any, else our plan for its map.
 * A plan's moves are worked out when they are asked for, so any number of ants can be shown.
 */
#ifndef VIVARIUM_LEMIN_SHOWN_MOVES_H
#define VIVARIUM_LEMIN_SHOWN_MOVES_H

#include "core/lemin/optimum.h"

/* Holds pointers to its own members, so it must stay where it was opened. */
typedef struct Script {
    Transcript transcript;
    const Farm *farm;
    Plan best;
    Plan other;       /* by the chosen strategy, if that is needed and is not the optimal one */
    const Plan *plan; /* whose moves these are; NULL if they are the transcript's */
    LeminOptimum optimum;
    uint32_t turns;
    uint32_t max_walkers;
    const Route *routes; /* shortest first */
    uint32_t route_count;
} Script;

/* The raw text must outlive the script. On failure there is nothing to close. */
bool script_open(Script *script, Text raw, const Rules *rules, const Strategy *strategy,
                 Diagnostic *error);
void script_close(Script *script);

/* The rest of opening, for a zeroed script whose transcript has been read. Close it either way. */
bool script_prepare(Script *script, const Rules *rules, const Strategy *strategy,
                    Diagnostic *error);

/* Shows our plan in place of the moves that came with the map. False when out of memory. */
bool script_drop_moves(Script *script, const Strategy *strategy);

/* As much of a turn's line as fits. `scratch` has room for `max_walkers` moves. */
Phrase script_turn_text(const Script *script, uint32_t turn, Move *scratch);

/* For an ant from 1 to the farm's count. */
Journey script_journey(const Script *script, uint32_t ant);

static inline bool script_route_arrives(const Script *script, const Route *route)
{
    return route->rooms[route->length] == script->farm->end;
}

/* "L12" */
static inline Phrase script_ant_name(const Script *script, uint32_t ant)
{
    return phrase("%c%u", script->transcript.ant_letter, ant);
}

#endif
