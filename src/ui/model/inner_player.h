/*
 * Stepping inside a step, for a view whose steps have inner runs (see ViewClass.start_inner).
 *
 * The inner run has a player of its own. As a rule it just keeps pace with the outer step, and is
 * at its end when that has been acted out. Once the user enters it, by an arrow, its slider or a
 * pause, the transport drives it instead. For any other view, all of this comes down to `outer`.
 */
#ifndef VIVARIUM_UI_MODEL_INNER_PLAYER_H
#define VIVARIUM_UI_MODEL_INNER_PLAYER_H

#include "ui/model/player.h"

/* Starts as {0}. */
typedef struct InnerPlayer {
    Player player; /* has no timeline if there is no inner run */
    bool asked;    /* the view, for the inner run of `outer_step` */
    uint64_t outer_step;
    bool outcome_only;
    bool entered;
    uint64_t entry; /* the step to enter the next inner run at, or 0 */
} InnerPlayer;

void inner_player_close(InnerPlayer *inner);

/* Has the view start the inner run anew, and goes to the same place in it. */
void inner_player_reopen(InnerPlayer *inner);

/* In place of player_update and player_finish on `outer`. */
void inner_player_update(InnerPlayer *inner, View *view, Player *outer, double elapsed,
                         double budget);
void inner_player_finish(InnerPlayer *inner, View *view, Player *outer);

/* Sees each action before `outer` does. True if that was all there is to do about it. */
bool inner_player_handle(InnerPlayer *inner, View *view, Player *outer, Action action);

void inner_player_enter(InnerPlayer *inner, Player *outer, Position goal);

static inline bool inner_player_has_steps(const InnerPlayer *inner)
{
    return inner->player.timeline && !inner->outcome_only;
}

/* Whether the user is partway through the inner run, so that the transport drives it. */
bool inner_player_has_transport(const InnerPlayer *inner);

bool inner_player_is_busy(const InnerPlayer *inner);
PlaybackState inner_player_playback(const InnerPlayer *inner, const Player *outer);

#endif
