/* The visualizer's whole state, and what each action does to it. It needs no window. */
#ifndef VIVARIUM_UI_APP_APP_H
#define VIVARIUM_UI_APP_APP_H

#include "render/widgets/modal.h"
#include "ui/app/options.h"
#include "ui/model/comparison.h"
#include "ui/model/edit_session.h"
#include "ui/model/lesson_player.h"
#include "ui/model/recording.h"
#include "ui/screens/file_dialog.h"
#include "ui/screens/home_screen.h"

/* The player also shows that an input is loading, or was refused. */
typedef enum Screen { SCREEN_HOME, SCREEN_PLAYER, SCREEN_LESSON } Screen;

typedef struct Prompt {
    bool active;
    Phrase typed;
    size_t field; /* in the TextEdit tab, the one that it stands in for */
} Prompt;

/* A mouse button that is down. */
typedef struct Press {
    bool down;
    bool dragged;
    bool panning; /* in the TextEdit tab, since it had hold of nothing */
    Point origin;
    Hotspot hotspot;
} Press;

/* Which of the catalogue's lessons is on, when one leads to the next. */
typedef struct LessonSequence {
    bool on;
    size_t section;
    uint64_t page; /* to open at, counting on into later lessons */
    bool played;
} LessonSequence;

typedef enum NavTarget {
    NAV_NOWHERE,
    NAV_HOME,
    NAV_FILE,
    NAV_TEXT,
    NAV_RELOAD,
    NAV_LESSON,
    NAV_EXIT
} NavTarget;

/* Where the user is going, once it is settled what becomes of unsaved changes. */
typedef struct PendingNavigation {
    NavTarget target;
    Buffer argument; /* a path or a text, with its terminator */
} PendingNavigation;

/* Large, and holds pointers to its own members: it must stay where it was opened. */
typedef struct App {
    Options options;
    Settings settings;
    Screen screen;
    Home home;
    Session session;
    EditSession editing;
    bool wants_editor; /* as soon as the input has loaded */
    PendingNavigation pending;
    Comparison comparison;
    bool compare_when_loaded;   /* that of the options, once the input has loaded */
    LessonPlayer lesson_player; /* stays open while one of its pages is tried in the player */
    LessonSequence sequence;
    const Theme *theme;
    const Theme *lesson_theme;

    /* These lie over the screen, the last on top. */
    bool help;
    FileDialog file_dialog;
    Recording recording;
    Dialog dialog;
    Phrase toast;
    double toast_seconds;

    Canvas canvas;
    double density;
    Frame frame;
    Point pointer;
    Press press;
    Prompt prompt;
    bool needs_redraw; /* the screen is no longer what was drawn, so input waits for the next frame
                        */
    bool fullscreen;
    bool quit;
} App;

/* Starts on what the options ask for. `wake` is as for an LoadRequest. Close it even if this fails.
 */
bool app_open(App *app, const Options *options, const Settings *settings, void (*wake)(void),
              Diagnostic *error);
void app_close(App *app);

/* `density` is the display's pixels per point. False when out of memory. */
bool app_resize(App *app, int width, int height, double density);

/* Lets time pass. True if the screen has to be drawn again. */
bool app_update(App *app, double elapsed);

/* How long the next update can wait if there is no input: from 0 to INFINITY. */
double app_idle_seconds(App *app);

/* Waits for any load, seek or recording to end. False if a seek was given up: one can take hours.
 */
bool app_settle(App *app);

void app_handle(App *app, Action action);

/* Whether text goes into a line, rather than standing for keys. */
bool app_is_typing(const App *app);
void app_type(App *app, const char *text);

void app_announce(App *app, const char *format, ...) PRINTF_LIKE(2);

/* "diamond - lem-in - turn 3/8 - Vivarium" */
Phrase app_title(const App *app);

/* The exit status that the input, as far as it is known, calls for. */
int app_status(const App *app);

/* The session that the transport drives. */
static inline Session *app_leader(App *app)
{
    return app->comparison.leader ? app->comparison.leader : &app->session;
}

/* Whether the screen is showing a run. */
static inline bool app_has_view(const App *app)
{
    return app->screen != SCREEN_HOME && app->session.view;
}

#endif
