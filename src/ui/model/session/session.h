/*
 * One open input: its view, a player for each tab, and the loading of a new view to replace it.
 * Anyone may read a Session's fields. Only session.c and session_control.c write them.
 */
#ifndef VIVARIUM_UI_MODEL_SESSION_SESSION_H
#define VIVARIUM_UI_MODEL_SESSION_SESSION_H

#include "ui/model/destination.h"
#include "ui/model/session/inner_player.h"
#include "ui/model/session/loader.h"

/* Where an input came from. */
typedef struct InputFile {
    Path path;   /* "-" for stdin; empty for an input that came from no file */
    Phrase name; /* safe to show */
    FileWatch watch;
} InputFile;

/* Starts as {0}, which is closed. */
typedef struct Session {
    const Platform *platform;
    InputFile file;
    const ViewClass *edited_as; /* NULL while the input is as it was read */

    LoadResult loaded;
    View *view; /* the same as loaded.view. While a new view loads, the old one stays on show */
    Player players[MAX_TABS];
    InnerPlayer inner;  /* for the current step of the current tab */
    Source lines;       /* the text of a refused input, to show its error in */
    Diagnostic *errors; /* all of a refused input's, if it has more than `loaded.error` */
    size_t error_count;
    Phrase reply; /* the message that the latest action left on the stage */

    LoadJob *load;        /* NULL unless a load is under way */
    ViewChoices choices;  /* the latest that were asked for */
    bool choices_changed; /* since `load` started, so that it must be started again */
    View previous_view;   /* its tab, layouts and camera go to the next view of the same class */
    StartPoint start;
} Session;

/* Closes what was open, and starts loading. The names among the choices must outlive the session.
 */
void session_open(Session *session, const Platform *platform, const Destination *to);
void session_close(Session *session);

/* Reads the file again, and keeps the tab, the camera and the step. */
void session_reload(Session *session);

/* Opens the same input with other choices. */
void session_reopen(Session *session, ViewChoices choices, StartPoint start);
ViewChoices session_choices(const Session *session);

/* Opens an edited text in place of the input. No load may be under way. */
void session_replace(Session *session, const ViewClass *class, Text text, StartPoint start);

/* Gives the session the name of a file, and watches that file, as after a save. */
void session_set_file(Session *session, const char *path);

/* True once the file has changed on disk. Call it now and then. */
bool session_file_has_changed(Session *session, double elapsed);

void session_set_reply(Session *session, const char *reply);

/* Closes the view, and shows an error in the input's text instead. */
void session_show_error(Session *session, Diagnostic error);

/* The same for another file's text, which the session takes over. */
void session_show_error_in(Session *session, const InputFile *file, Buffer text, Diagnostic error);

/* After that, for a text with several errors: takes over their array, which is from malloc. */
void session_take_errors(Session *session, Diagnostic *errors, size_t count);

/* Why there is no view. Returns how many errors there are, which is at least one. */
size_t session_errors(const Session *session, const Diagnostic **errors);

/* If a load has finished, shows its result and is true. With `wait`, it waits for the load. */
bool session_take_load(Session *session, bool wait);

static inline bool session_is_piped(const Session *session)
{
    return strcmp(session->file.path.text, "-") == 0;
}

/* The rest is for a session with a view. */

/* Opens a tab that another of the puzzle's classes shows. NULL is the first of all. */
void session_open_tab(Session *session, const char *name);

/* Gives the current tab a new run. When out of memory, it shows that error and is false. */
bool session_start_run(Session *session);

/* Call as soon as the view has loaded: gives it the lines and the speeds of a destination. */
void session_restore(Session *session, const Destination *to);

/* Fills in a destination's choices, step, speeds and camera. It adds the view's lines to `lines`.
 */
void session_describe(const Session *session, Destination *to, Buffer *lines);

/* The same for the step and the speeds alone. */
void session_describe_player(const Session *session, Destination *to);

void session_update(Session *session, double elapsed);

/* Waits for the players to finish their seeks and animations. */
void session_finish(Session *session);
bool session_is_busy(const Session *session);
bool session_is_seeking(const Session *session);

static inline const Player *session_player(const Session *session)
{
    return &session->players[session->view->tab];
}

/* For session.c and session_control.c only. */
static inline Player *current_player(Session *session)
{
    return &session->players[session->view->tab];
}

static inline Playback session_playback(const Session *session)
{
    return inner_player_playback(&session->inner, session_player(session));
}

static inline TabFeatures session_features(const Session *session)
{
    return session->view->class->features(session->view);
}

Stats session_stats(const Session *session);

/* What the latest step did, or what the player is busy with. */
Phrase session_sentence(const Session *session);

/* The start at which another view would be as this one is. */
StartPoint session_start_here(const Session *session);

/* The step that is on show. */
RunLocation session_location(const Session *session);

/* The goal of the seek that is under way, or else the step that is on show. */
RunLocation session_goal(const Session *session);

/* The rest is in session_control.c. */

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
