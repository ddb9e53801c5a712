/*
 * The visualizer's whole state. It needs no window: a platform gives it events and the time, and
 * shows its canvas.
 */
#ifndef VIVARIUM_UI_APP_APP_H
#define VIVARIUM_UI_APP_APP_H

#include "render/widgets/dialog.h"
#include "render/widgets/text_field.h"
#include "ui/app/event.h"
#include "ui/app/options.h"
#include "ui/model/drop.h"
#include "ui/model/edit/edit_session.h"
#include "ui/model/lesson/lesson_player.h"
#include "ui/model/program/answer_file.h"
#include "ui/model/program/program.h"
#include "ui/model/session/comparison.h"
#include "ui/model/session/recording.h"
#include "ui/model/task_player.h"
#include "ui/screens/file_dialog.h"
#include "ui/screens/home_screen.h"

/* What can lie over the current mode, from the bottom to the top. */
typedef enum Overlay {
    OVERLAY_NONE,
    OVERLAY_MENU,
    OVERLAY_HELP,
    OVERLAY_FILE_DIALOG,
    OVERLAY_RECORDING,
    OVERLAY_DIALOG,
} Overlay;

/* A mouse button that is down. */
typedef struct Press {
    bool down;
    bool dragged;
    bool panning; /* the drag moves the camera, and is not offered to the mode */
    Point origin;
    Hotspot hotspot;
} Press;

/* Where to be in a lesson, and in the catalogue's list of lessons. */
typedef struct LessonSequence {
    size_t first; /* the catalogue's lessons from `first` up to `end` lead on to each other, */
    size_t end;   /* as with --demo. For a lesson by itself, these three are 0 */
    size_t lesson;
    uint64_t page; /* to open at; a page past the end counts on into later lessons */
    bool played;   /* open the page as it is when its animation has ended */
} LessonSequence;

/* The lesson that was left last. */
typedef struct LeftLesson {
    InputFile file;
    Buffer text; /* for one that came from no file */
    LessonSequence sequence;
} LeftLesson;

typedef enum NavTarget {
    NAV_NOWHERE,
    NAV_HOME,
    NAV_FILE,
    NAV_DROP,
    NAV_TEXT,
    NAV_RELOAD,
    NAV_LESSON,
    NAV_SUITE,
    NAV_EXIT
} NavTarget;

/* Where the user is going, once they have said what to do with their unsaved changes. */
typedef struct PendingNavigation {
    NavTarget target;
    Buffer argument; /* a path or a text, with its terminator */
    Path answer;     /* for NAV_DROP: the file of the input's answer, or empty */
    Phrase message;  /* for NAV_DROP: what to say as it opens, or empty */
} PendingNavigation;

/* How the next answer is to be opened. */
typedef struct AnswerDelivery {
    bool due;       /* the session has not been given the latest result */
    bool has_start; /* without one, the place is kept */
    StartPoint start;
    bool plays;      /* our solution was kept from playing, and the answer is to play instead */
    bool is_opening; /* the session's load is that of an answer */
} AnswerDelivery;

/* It is large and points into itself, so it must stay where it was opened. */
typedef struct App {
    const Platform *platform;
    Options options;
    Settings settings;
    const Theme *theme;
    const Theme *lesson_theme;

    const struct Mode *mode;      /* only app_set_mode changes it */
    const struct Mode *next_mode; /* to enter as soon as the input has loaded, or NULL */
    Home home;
    Session session;
    EditSession editing;
    EditHistory edit_history;
    TaskPlayer task;
    uint64_t task_input_hash; /* of the input that was open when the task began */
    Comparison comparison;
    bool compare_when_loaded;   /* --compare was given, and that comparison has not started yet */
    LessonPlayer lesson_player; /* stays open while one of its pages is tried in the player */
    LessonSequence sequence;
    LeftLesson left_lesson;
    PendingNavigation pending;
    Drop drop;
    Program program;
    AnswerFile answer_file;
    bool input_is_output; /* it had a solver's answer in it, or came by a pipe */
    AnswerDelivery delivery;

    /* The overlays, and a short message that shows over all of them. */
    bool menu;
    bool help;
    FileDialog file_dialog;
    Recording recording;
    Dialog dialog;
    Phrase toast;
    double toast_seconds;

    Canvas canvas;
    double density;
    Frame frame;
    const struct Mode *drawn_mode; /* the mode and the overlay that the frame's hotspots are for */
    Overlay drawn_overlay;
    bool needs_redraw; /* the screen is out of date, so events wait until it has been drawn */
    Point pointer;
    Press press;
    Prompt prompt;
    bool fullscreen;
    bool quit;
} App;

/* Starts on what the options ask for. The platform must outlive it. Close it even if this fails. */
bool app_open(App *app, const Platform *platform, const Options *options, const Settings *settings,
              Diagnostic *error);
void app_close(App *app);

/* `density` is the display's pixels per point. False when out of memory. */
bool app_resize(App *app, int width, int height, double density);

/* Takes the platform's next event. False if none is waiting. */
typedef bool NextEvent(void *context, Event *event);

/* One turn of a platform's loop: lets time pass, and handles events. If true, call app_draw. */
bool app_frame(App *app, double elapsed, NextEvent *next_event, void *context);

/* How long the platform may wait for an event before the next frame: from 0 to INFINITY. */
double app_idle_seconds(App *app);

/* The part of app_frame that lets time pass. True if the screen has to be drawn again. */
bool app_update(App *app, double elapsed);

/* Waits for any load, seek or recording to end. False if it gave up on a very long seek. */
bool app_finish(App *app);

/* Shows a short message for a few seconds. */
void app_announce(App *app, const char *format, ...) PRINTF_LIKE(2);

/* "diamond - lem-in - turn 3/8 - Vivarium" */
Phrase app_title(const App *app);

/* The name of the input, with a star if it has unsaved changes. */
Phrase app_input_name(const App *app);

/* The exit code that the input, as far as it is known, calls for. */
int app_status(const App *app);

/* The session that the play controls move. */
static inline Session *app_leader(App *app)
{
    Session *leader =
        app->comparison.leader ? app->comparison.leader : app->lesson_player.comparison.leader;
    return leader ? leader : &app->session;
}

/* This and the next two are in app_draw.c. */
void app_draw(App *app);

/* The same for a PNG or a GIF: with no pointer and no overlay. */
void app_draw_for_export(App *app, Canvas *canvas);

/* The pixels per layout unit that suit a canvas. */
double app_scale(const App *app, const Canvas *canvas, double density);

#endif
