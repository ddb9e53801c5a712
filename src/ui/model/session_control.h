/* Moving a session that has a view: by the user's actions, or to a script. */
#ifndef VIVARIUM_UI_MODEL_SESSION_CONTROL_H
#define VIVARIUM_UI_MODEL_SESSION_CONTROL_H

#include "ui/model/session.h"

/* Both are false if it meant nothing to the view. */
bool session_handle(Session *session, Action action, Point pointer);
bool session_submit(Session *session, Text line);

/* For ACTION_ZOOM and ACTION_FIT. */
void camera_handle(Camera *camera, Action action, Point pointer);

/* Waits for a seek to arrive. False if it has not in that time. */
bool session_wait(Session *session, double seconds);

/* Goes to a place, and waits. False if that took too long. */
bool session_go_and_wait(Session *session, RunLocation goal);

/* Heads for a place, from wherever is nearest. It takes a frame's time, unless it is to wait. */
void session_follow(Session *session, RunLocation goal, bool wait);

/* A stretch of a run, between two places that session_location gave. */
typedef struct RunRange {
    RunLocation from;
    RunLocation to;
} RunRange;

uint64_t range_steps(RunRange range);

/* Shows the moment at a share of the way, from 0 to 1, with a step half made if `smooth`. */
void session_show_moment(Session *session, RunRange range, double share, bool smooth);

#endif
