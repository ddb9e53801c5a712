/* A script as a run, so that the timeline can play it. A step is a turn, and so is a row. */
#ifndef VIVARIUM_LEMIN_REPLAY_H
#define VIVARIUM_LEMIN_REPLAY_H

#include "core/lemin/shown_moves.h"

/* An ant that moved in this turn, or waits between the start and the end. */
typedef struct Walker {
    Move move; /* its latest */
    bool waiting;
} Walker;

typedef struct Replay {
    Run run;
    const Script *script;
    uint32_t at_start;
    uint32_t at_end;
    uint32_t departures; /* in this turn */
    uint32_t arrivals;
    uint32_t walker_count;
    Walker *walkers; /* by ant */
    Move *scratch;
} Replay;

/* Its problem is a Script. */
extern const Strategy replay_strategy;

static inline const Replay *replay_of(const Run *run)
{
    return (const Replay *)run;
}

/* NULL if the ant rests at the start or the end. */
const Walker *replay_find_walker(const Replay *replay, uint32_t ant);

/* Where an ant is once this turn is over. */
uint32_t replay_room_of(const Replay *replay, uint32_t ant);

#endif
