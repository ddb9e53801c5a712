/*
 * Stepping inside a step, for a view whose steps have inner runs (see ViewClass.start_inner).
 *
 * The inner run has a player of its own. As a rule it just keeps pace with the outer step, and is
 * at its end when that has been acted out. Once the user enters it, by an arrow, its slider or a
 * pause, the transport drives it instead. For any other view, all of this comes down to `outer`.
 */
#ifndef VIVARIUM_UI_PLAY_INSIDE_H
#define VIVARIUM_UI_PLAY_INSIDE_H

#include "ui/play/player.h"

/* Starts as {0}. */
typedef struct Inside {
    Player player; /* has no timeline if there is no inner run */
    bool asked;    /* the view, for the inner run of `outer_step` */
    uint64_t outer_step;
    bool outcome_only;
    bool entered;
    uint64_t entry; /* the step to enter the next inner run at, or 0 */
} Inside;

void inside_close(Inside *inside);

/* Has the view start the inner run anew, and goes to the same place in it. */
void inside_reopen(Inside *inside);

/* In place of player_update and player_settle on `outer`. */
void inside_update(Inside *inside, View *view, Player *outer, double elapsed, double budget);
void inside_settle(Inside *inside, View *view, Player *outer);

/* Sees each action before `outer` does. True if that was all there is to do about it. */
bool inside_take(Inside *inside, View *view, Player *outer, Action action);

void inside_enter(Inside *inside, Player *outer, Position goal);

static inline bool inside_has_steps(const Inside *inside)
{
    return inside->player.timeline && !inside->outcome_only;
}

/* Whether the user is partway through the inner run, so that the transport drives it. */
bool inside_has_transport(const Inside *inside);

bool inside_is_busy(const Inside *inside);
PlaybackState inside_playback(const Inside *inside, const Player *outer);

#endif
