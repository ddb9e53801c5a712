/* Moving a session that has a view: by the user's actions, or to a script. */
#ifndef VIVARIUM_UI_PLAY_STEERING_H
#define VIVARIUM_UI_PLAY_STEERING_H

#include "ui/play/session.h"

/* Both are false if it meant nothing to the view. */
bool steer(Session *session, Action action, Point pointer);
bool steer_by_line(Session *session, Text line);

/* For ACTION_ZOOM and ACTION_FIT. */
void steer_camera(Camera *camera, Action action, Point pointer);

/* Waits for a seek to arrive. False if it has not in that time. */
bool steer_wait(Session *session, double seconds);

/* Goes to a place, and waits. False if that took too long. */
bool steer_to(Session *session, Bookmark goal);

/* Heads for a place, from wherever is nearest. It takes a frame's time, unless it is to wait. */
void steer_toward(Session *session, Bookmark goal, bool wait);

/* A stretch of a run, between two places that session_bookmark gave. */
typedef struct Span {
    Bookmark from;
    Bookmark to;
} Span;

uint64_t span_steps(Span span);

/* Shows the moment at a share of the way, from 0 to 1, with a step half made if `smooth`. */
void steer_along(Session *session, Span span, double share, bool smooth);

#endif
