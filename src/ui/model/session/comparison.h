/*
 * A second session beside the first, at the same step. The session with the longer run is the
 * leader: the user's actions go to it, and the other one follows. In a manual tab, both play
 * one list of lines.
 */
#ifndef VIVARIUM_UI_MODEL_SESSION_COMPARISON_H
#define VIVARIUM_UI_MODEL_SESSION_COMPARISON_H

#include "ui/model/session/session.h"

/* Starts as {0}, which is off. It points into itself, so it must not be moved. */
typedef struct Comparison {
    Session *first; /* NULL while it is off */
    Session second;
    CompareWith with;
    const char *rules; /* of the second side; NULL for those of the first */
    bool must_open;    /* the second side was asked for by name, and has not opened yet */
    Session *leader;   /* NULL until both have loaded */
    RunLocation at;    /* where the leader is to start */
    bool playing;
    Rect second_side;  /* as last drawn */
    Point side_offset; /* from the first side to that */
} Comparison;

/* Whether there is anything to set beside a session that has a view. */
bool comparison_is_possible(const Session *session);

/* Other variants bring it to the manual tab, unless it `keeps_tab`. `with` must outlive it. */
void comparison_start(Comparison *comparison, Session *first, CompareWith with, bool keeps_tab);
void comparison_stop(Comparison *comparison);

/* Call when the first session has a new view. */
void comparison_restart(Comparison *comparison);

/* Shows the second side once it has loaded. False, with the cause, if it could not be opened. */
bool comparison_take_load(Comparison *comparison, bool wait, Diagnostic *error);

/* Outside a manual tab it takes no action for a view, since that would make the sides differ. */
static inline bool comparison_takes(Action action)
{
    return action.kind != ACTION_NONE && !action_is_for_view(action);
}

void comparison_handle(Comparison *comparison, Action action, Point pointer);

/* Brings the other session toward the leader, if there is one; all the way if `wait`. */
void comparison_follow(Comparison *comparison, bool wait);

/* The rest is for a comparison that has a leader. */

/* What would start the same comparison again. */
CompareWith comparison_second_side(const Comparison *comparison);

/* A side's moment. While both are at one step, they are animated together. */
Playback comparison_playback(const Comparison *comparison, const Session *side);

#endif
