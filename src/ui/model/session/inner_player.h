/*
 * Stepping inside a step, for a view whose steps have inner runs (see ViewClass.start_inner). The
 * inner run has its own player. Normally that follows the animation of the outer step. Once the
 * user enters the inner run, with an arrow, its slider or a pause, the play controls move it
 * instead. For a view with no inner runs, these functions just use `outer`.
 */
#ifndef VIVARIUM_UI_MODEL_SESSION_INNER_PLAYER_H
#define VIVARIUM_UI_MODEL_SESSION_INNER_PLAYER_H

#include "ui/model/session/player.h"

/* Starts as {0}. */
typedef struct InnerPlayer {
    Player player; /* has no timeline if there is no inner run */
    bool asked;    /* start_inner has been called for `outer_step` */
    uint64_t outer_step;
    bool outcome_only;
    bool entered;
    uint64_t entry;       /* the step to enter the next inner run at, or 0 */
    uint32_t entry_speed; /* of that run, from 1; or 0 */
} InnerPlayer;

void inner_player_close(InnerPlayer *inner);

/* Starts the inner run again, and goes to the same step in it. */
void inner_player_reopen(InnerPlayer *inner);

/* In place of player_update and player_finish on `outer`. */
void inner_player_update(InnerPlayer *inner, View *view, Player *outer, double elapsed,
                         double budget);
void inner_player_finish(InnerPlayer *inner, View *view, Player *outer);

/* Call with each action, before `outer` gets it. True if `outer` should not get it. */
bool inner_player_handle(InnerPlayer *inner, View *view, Player *outer, Action action);

void inner_player_enter(InnerPlayer *inner, Player *outer, Position goal);

static inline bool inner_player_has_steps(const InnerPlayer *inner)
{
    return inner->player.timeline && !inner->outcome_only;
}

/* Whether the user is partway through the inner run, so that the play controls move it. */
bool inner_player_has_transport(const InnerPlayer *inner);

Playback inner_player_playback(const InnerPlayer *inner, const Player *outer);

#endif
