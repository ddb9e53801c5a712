/*
 * A second session beside the first, on one clock. The one with the longer run leads: the user
 * steers that, and the other is kept at the same step, or at its end.
 */
#ifndef VIVARIUM_UI_MODEL_COMPARISON_H
#define VIVARIUM_UI_MODEL_COMPARISON_H

#include "ui/model/session_control.h"

/* What to set beside an input's own answer. With neither, our strategy that is most worth seeing.
 */
typedef struct CompareWith {
    const char *strategy;
    Text answer;
    const char *name; /* of the answer */
} CompareWith;

/* Starts as {0}, which is off. It must then stay where it is. */
typedef struct Comparison {
    Session *first; /* NULL while it is off */
    Session second;
    CompareWith with;
    Session *leader; /* NULL until both have loaded */
    RunLocation at;  /* where the leader is to start */
    bool playing;
    double pitch; /* from the left half of the screen to the right */
} Comparison;

/* Whether there is anything to set beside a session that has a view. */
bool comparison_is_possible(const Session *session);

void comparison_start(Comparison *comparison, Session *first, CompareWith with);
void comparison_stop(Comparison *comparison);

/* Call when the first session has a new view. */
void comparison_restart(Comparison *comparison);

/* Takes over the second's load. False, with the cause, if that fails; it has then stopped. */
bool comparison_take_load(Comparison *comparison, bool wait, Diagnostic *error);

void comparison_handle(Comparison *comparison, Action action, Point pointer);

/* The rest is for one that has a leader. */

/* Brings the other session toward the leader; all the way if `wait`. */
void comparison_follow(Comparison *comparison, bool wait);
bool comparison_is_busy(const Comparison *comparison);

/* In sides.c. */
void comparison_draw(Comparison *comparison, Frame *frame, Rect area);

#endif
