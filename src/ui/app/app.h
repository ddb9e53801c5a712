/*
 * The visualizer's whole state, and the small things that every part of the app asks of it. It
 * needs no window: a platform gives it events and the time (loop.h), and shows its canvas.
 */
#ifndef VIVARIUM_UI_APP_APP_H
#define VIVARIUM_UI_APP_APP_H

#include "render/draw/screen_text.h"
#include "render/widgets/dialog.h"
#include "render/widgets/menu.h"
#include "render/widgets/text_field.h"
#include "ui/app/access/reading_order.h"
#include "ui/model/drop.h"
#include "ui/model/edit/edit_session.h"
#include "ui/model/homework/progress.h"
#include "ui/model/homework/review.h"
#include "ui/model/lesson/lesson_player.h"
#include "ui/model/program/program.h"
#include "ui/model/session/comparison.h"
#include "ui/model/session/recording.h"
#include "ui/model/task_player.h"
#include "ui/screens/file_dialog.h"
#include "ui/screens/home_screen.h"
#include "ui/screens/presenter/presenter_screen.h"
#include "ui/screens/work_box.h"

/* What can lie over the current mode, from the bottom to the top. */
typedef enum Overlay {
    OVERLAY_NONE,
    OVERLAY_MENU,
    OVERLAY_HELP,
    OVERLAY_WORK,
    OVERLAY_PAGE_LIST,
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
    ScrollId scroll; /* that a drag moves; the hotspot then waits for the button to come up */
} Press;

/* The control that the keys work: see access/focus.h. Starts as {0}, which is none. */
typedef struct Focus {
    ControlId id;
    ControlId opener; /* of the overlay that is open */
    bool has_pointer; /* it is on a picture, where the arrows move the pointer */
    size_t index;     /* in the reading order; this and the rest are of the last frame */
    const struct Mode *mode;
    Overlay overlay;
} Focus;

typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_UNDECIDED,
    GESTURE_HOVER, /* after a long press, the finger moves the pointer */
    GESTURE_DRAG,  /* the left button is down */
    GESTURE_SCROLL,
    GESTURE_GLIDE, /* a scroll goes on after the finger has left */
    GESTURE_SWIPE,
    GESTURE_PINCH,
} Gesture;

/* The first two fingers on the screen: see access/fingers.c. Starts as {0}. */
typedef struct Fingers {
    Gesture gesture;
    ScrollId scroll;
    size_t count;
    int64_t ids[2];
    Point places[2];
    Point origin;   /* where the first came down */
    Point last;     /* where it has moved the gesture to; in a pinch, the middle of the two */
    double spread;  /* between the two */
    double seconds; /* since the first came down */
    double speed;   /* of the scroll, in layout units a second */
} Fingers;

/* What holds for as long as the app runs. What is not given is NULL or 0. */
typedef struct AppOptions {
    const Theme *theme;
    const char *font;
    double scale;
    bool fullscreen;
    bool with_notes; /* a handout or a shared page keeps the speaker's notes */
    bool loop;       /* lessons turn their pages by themselves */

    char *const *command; /* a student's program; it ends with NULL */
    const Puzzle *suite;
    double timeout;
    bool shares;    /* a web page is to be written, which carries the program's log */
    bool fresh;     /* the progress in lessons is neither read nor kept */
    bool touch;     /* App.touch is set from the start */
    bool presenter; /* the presenter's window is open from the start */
} AppOptions;

enum { DEFAULT_WIDTH = 1440, DEFAULT_HEIGHT = 900 };

/* How far a wish to go somewhere has come. */
typedef enum Leaving {
    LEAVING_NOT,
    LEAVING_ASKED,
    LEAVING_WAITS, /* for the user to say what to do with their unsaved changes */
    LEAVING_NOW,
} Leaving;

/* What the You solve tab knows besides its task. Starts as {0} for each input. */
typedef struct TaskTab {
    uint64_t input_hash; /* of the input that was open when the task began */
    const char *kind;    /* these two are from the destination, and may be NULL or 0 */
    uint64_t seed;
    bool stands_in; /* the task's input is a generated one, since the open one does not suit */
} TaskTab;

/*
 * Someone's answer or log from a file: that of --answer or --log, or one that was dropped with its
 * input. Starts as {0}, which is none.
 */
typedef struct AnswerFile {
    bool is_given;
    Path path; /* empty if it cannot be read again */
    FileWatch watch;
    Text text;           /* it has no data if the file could not be read */
    Buffer buffer;       /* holds `text`, unless that is borrowed */
    uint64_t input_hash; /* of the input that it answers; 0 until that is known */
} AnswerFile;

/* How the next answer is to be opened. */
typedef struct AnswerDelivery {
    bool due;       /* the session has not been given the latest result */
    bool has_start; /* without one, the place is kept */
    StartPoint start;
    bool plays;      /* our solution was kept from playing, and the answer is to play instead */
    bool is_opening; /* the session's load is that of an answer */
} AnswerDelivery;

/* The student's work in lessons: see homework/work.h. */
typedef struct Work {
    LessonProgress progress;
    bool is_unsaved;         /* the latest change could not be stored */
    Attempt attempt;         /* at the open lesson, with a page for each of its pages */
    size_t followed_page;    /* these two are what was on show when that was last recorded */
    uint64_t followed_steps; /* a hash of the task's lines */
    WorkBox box;
} Work;

/* The presenter's window: see presenter/presenter.h. Starts as {0}, which is closed. */
typedef struct Presenter {
    bool is_open;
    bool hides_error; /* it was closed while it showed one */
    Canvas canvas;
    Frame frame;
    PresenterScreen screen;
    Colour *slide_pixels; /* where the platform has had the app drawn, if not on the app's canvas */

    bool needs_redraw;
    bool page_has_turned; /* these two are since it was last drawn */
    bool slides_have_changed;
    double still_seconds; /* since the slides were last drawn */
} Presenter;

/* It is large and points into itself, so it must stay where it was opened. */
typedef struct App {
    const Platform *platform;
    AppOptions options;
    Settings settings;
    const Theme *theme;
    const Theme *lesson_theme;

    KeptDestination next; /* where app_go was last asked to go */
    Leaving leaving;
    KeptDestination opened;  /* what is open came from this, and borrows from it */
    Destination arriving;    /* what is left to do once the input has loaded */
    KeptDestination resume;  /* the lesson that was left last */
    KeptDestination offered; /* the program that the user was last asked about */

    const struct Mode *mode; /* only app_set_mode changes it */
    Home home;
    Session session;
    EditSession editing;
    TaskPlayer task;
    TaskTab task_tab;
    Comparison comparison;
    LessonPlayer lesson_player; /* stays open while one of its pages is tried in the player */
    Work work;
    Review review;
    Presenter presenter;
    Drop drop;
    Program program;
    AnswerFile answer_file;
    AnswerFile log_file;
    AnswerDelivery delivery;
    bool input_is_output; /* it had a solver's answer in it, or came by a pipe */
    bool had_stack;       /* the program's result, when it was last delivered */

    /* The overlays, and a short message that shows over all of them. */
    Menu menu;
    bool has_menu;
    bool help;
    PageList page_list;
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
    Fingers fingers;
    Focus focus;
    ScreenText screen_text;
    Prompt prompt;
    bool touch; /* see Frame.touch */
    bool fullscreen;
    bool quit;
} App;

/* Asks to go somewhere. The app goes there once the current action is over: see navigation.h. */
void app_go(App *app, Destination to);

/* Shows a short message for a few seconds. */
void app_announce(App *app, const char *format, ...) PRINTF_LIKE(2);

/* The name of the input, with a star if it has unsaved changes. */
Phrase app_input_name(const App *app);

/* Whether the input is from a regular file, and not from one that comes with the program. */
bool app_has_own_file(const App *app);

/* A page of a lesson has no file of its own, until it is edited and saved. */
bool app_can_reload_input(const App *app);

static inline bool app_can_reload(const App *app)
{
    return app_can_reload_input(app) || file_watch_is_on(&app->lesson_player.file.watch);
}

bool app_has_overlay(const App *app, Overlay overlay);
Overlay app_top_overlay(const App *app);
void app_close_overlays(App *app);

/* Time stands still under an overlay from which the screen may be exported. */
static inline bool app_is_paused(const App *app)
{
    return app_top_overlay(app) >= OVERLAY_FILE_DIALOG;
}

/* Whether keys type into a line of text, rather than asking for actions. */
bool app_is_typing(const App *app);

/* It starts in the folder of the file `near`, or in the current one. `name` may be empty. */
void app_open_file_dialog(App *app, FileDialogMode mode, const char *near, const char *name);

/* Whether there is no file at `path`. If there is, it asks, and ACTION_REPLACE may follow. */
bool app_check_file_is_new(App *app, const char *path);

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

/* The pixels per layout unit that suit a canvas, for what is on top: the mode, or an overlay. */
double app_scale(const App *app, const Canvas *canvas, double density);

#endif
