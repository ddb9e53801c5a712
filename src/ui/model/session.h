/* One open input: its view, a player for each tab, and the loading that replaces them. */
#ifndef VIVARIUM_UI_MODEL_SESSION_H
#define VIVARIUM_UI_MODEL_SESSION_H

#include "core/base/file_watch.h"
#include "ui/model/inner_player.h"
#include "ui/model/loader.h"

/* Starts as {wake}, which is as for an LoadRequest. */
typedef struct Session {
    void (*wake)(void);
    Path path;   /* "-" for stdin; empty for an input that came from no file */
    Phrase name; /* safe to show */
    FileWatch watch;
    const ViewClass *edited_as; /* NULL while the input is as it was read */

    LoadResult loaded;
    View *view; /* that of `loaded`. While a new one loads, the old one stays on show */
    Player players[MAX_TABS];
    InnerPlayer inner; /* the current step of the current tab */
    Source lines;      /* of a refused input, to show the error among them */
    Phrase reply;      /* the view's, to the latest action */

    LoadJob *load;       /* NULL unless one is under way */
    ViewChoices choices; /* the latest that were asked for */
    bool outdated;       /* they were asked for after the load had started */
    View previous_view;  /* what the next view of the same class carries on with */
    RunLocation resume;
    bool resume_playing;
    bool resume_at_mistake; /* in place of those two, if there is one */
} Session;

typedef struct OpenRequest {
    const char *path; /* or NULL, for these two: */
    Text text;
    const char *name;

    ViewChoices choices;
    RunLocation at;
    bool playing;
    bool at_mistake;
} OpenRequest;

/* Closes what was open, and starts loading. */
void session_open(Session *session, const OpenRequest *request);
void session_close(Session *session);

/* Reads the file again, keeping the view as it is. */
void session_reload(Session *session);

/* Opens the same input with other choices. */
void session_reopen(Session *session, ViewChoices choices, RunLocation at, bool playing);
ViewChoices session_choices(const Session *session);

/* Opens another text in place of the input, keeping the view as it is. No load is under way. */
void session_replace(Session *session, const ViewClass *class, Text text, RunLocation at);

/* Takes a file's name, and watches it, as when the input has been saved there. */
void session_belong_to(Session *session, const char *path);

/* Drops the view, and shows an error among the input's lines instead. */
void session_refuse(Session *session, const Diagnostic *error);

/* Gives the current tab a new run. False, with the input refused, when out of memory. */
bool session_start_run(Session *session);

/* Takes over a load that has finished, and says whether there was one. */
bool session_take_load(Session *session, bool wait);

/* The rest is for a session with a view. */

void session_update(Session *session, double elapsed);

/* Waits for the players to get where they are going. */
void session_settle(Session *session);
bool session_is_busy(const Session *session);
bool session_is_seeking(const Session *session);

static inline Player *session_player(Session *session)
{
    return &session->players[session->view->tab];
}

static inline PlaybackState session_playback(const Session *session)
{
    return inner_player_playback(&session->inner, &session->players[session->view->tab]);
}

static inline TabFeatures session_features(const Session *session)
{
    return session->view->class->features(session->view);
}

Stats session_stats(const Session *session);

/* What the latest step did, or what the player is busy with. */
Phrase session_sentence(const Session *session);

/* Where the session is, in steps. */
RunLocation session_location(const Session *session);

/* The same, unless it is on its way somewhere. */
RunLocation session_destination(const Session *session);

static inline bool session_is_piped(const Session *session)
{
    return strcmp(session->path.text, "-") == 0;
}

#endif
