/* The shown moves as a run, so that the timeline can play them. A step is a turn, as is a row. */
#ifndef VIVARIUM_LEMIN_JUDGE_REPLAY_H
#define VIVARIUM_LEMIN_JUDGE_REPLAY_H

#include "core/lemin/judge/shown_moves.h"

/* An ant that moved in this turn, or waits between the start and the end. */
typedef struct LeminActiveAnt {
    LeminMove move; /* the ant's latest move */
    bool waiting;
} LeminActiveAnt;

typedef struct LeminReplay {
    Run run;
    const LeminShownMoves *shown;
    uint32_t at_start;
    uint32_t at_end;
    uint32_t departures; /* in this turn */
    uint32_t arrivals;
    uint32_t active_count;
    LeminActiveAnt *active; /* by ant */
    LeminMove *scratch;
} LeminReplay;

/* Its problem is a LeminShownMoves. */
extern const Strategy lemin_replay;

static inline const LeminReplay *lemin_replay_of(const Run *run)
{
    return (const LeminReplay *)run;
}

/* NULL if the ant rests at the start or the end. */
const LeminActiveAnt *lemin_replay_find_ant(const LeminReplay *replay, uint32_t ant);

/* Where an ant is once this turn is over. */
uint32_t lemin_replay_room_of(const LeminReplay *replay, uint32_t ant);

#endif
