/*
 * A run over a whole command list: one step, and one row, per command.
 *
 * The list already has the answers, so no step searches, and a copy holds only the costs and the
 * routes. To step inside a travel_cost, start any strategy on movhex_replay_trip.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_REPLAY_H
#define VIVARIUM_MOVHEX_SOLVE_REPLAY_H

#include "core/movhex/command_list.h"
#include "core/movhex/solve/search.h"

/* Its problem is an answered MovhexCommandList, which must outlive the run. */
extern const Strategy movhex_replay;

typedef struct MovhexReplay {
    Run run;
    const MovhexCommandList *list;
    MovhexTerrain terrain; /* after the first `run.position.step` commands */
} MovhexReplay;

static inline const MovhexReplay *movhex_replay_of(const Run *run)
{
    return (const MovhexReplay *)run;
}

/* The index of the command that ran last, or NONE. */
static inline uint32_t movhex_replay_latest(const MovhexReplay *replay)
{
    return replay->run.position.step > 0 ? (uint32_t)replay->run.position.step - 1 : NONE;
}

/*
 * False unless the latest command is a travel_cost. The trip borrows the replay's terrain: once the
 * replay has moved, a run on the trip must not be used, except to destroy it.
 */
bool movhex_replay_trip(const MovhexReplay *replay, MovhexTrip *trip);

#endif
