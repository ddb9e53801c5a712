/* Moves a session that has a view: by the user's actions, or to a given step. */
#ifndef VIVARIUM_UI_MODEL_SESSION_SESSION_CONTROL_H
#define VIVARIUM_UI_MODEL_SESSION_SESSION_CONTROL_H

#include "ui/model/session/session.h"

/* False if the action means nothing to the session or its view. */
bool session_handle(Session *session, Action action, Point pointer);

/* Gives the view a line from the prompt. False if the view refuses it, with a reply. */
bool session_submit(Session *session, Text line);

/* For ACTION_ZOOM and ACTION_FIT. */
void camera_handle(Camera *camera, Action action, Point pointer);

/* Starts a seek. A view that is still loading starts there too, so this needs no view yet. */
void session_go_to(Session *session, RunLocation goal, bool playing);

/* Takes the speeds of another session, where the user chose them. */
void session_copy_speed(Session *session, const Session *from);

/* Plays on to a later step, and pauses there. */
void session_play_to(Session *session, uint64_t step);

/* Pauses, but lets any seek arrive. False if it was not playing. */
bool session_pause(Session *session);

/* Pauses, and gives up any seek. */
void session_stop(Session *session);

/* Pauses, and looks for the run's last step. Returns that, or ENDLESS if it is too far. */
uint64_t session_find_end(Session *session);

/* Waits for a seek to arrive. False if it has not in that time. */
bool session_wait(Session *session, double seconds);

/* Goes to a step, and waits. False if that took too long. */
bool session_go_and_wait(Session *session, RunLocation goal);

/* Moves toward a goal that changes often, for a part of a frame; or with `wait`, all the way. */
void session_follow(Session *session, RunLocation goal, bool wait);

/* A part of a run, between two places that session_location gave. */
typedef struct RunRange {
    RunLocation from;
    RunLocation to;
} RunRange;

uint64_t range_steps(RunRange range);

/* Shows the moment at a share of a range, from 0 to 1. With `smooth`, a step can be half made. */
void session_show_moment(Session *session, RunRange range, double share, bool smooth);

#endif
