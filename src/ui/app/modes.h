/* A mode is what fills the window and takes the keys. The app is in exactly one at a time. */
#ifndef VIVARIUM_UI_APP_MODES_H
#define VIVARIUM_UI_APP_MODES_H

#include "render/widgets/controls.h"
#include "ui/app/app.h"
#include "ui/model/keys.h"
#include "ui/screens/help.h"

/* Where the user is now. It borrows from the app, so use it before that changes. */
typedef struct Place {
    Destination to;
    Buffer lines; /* these two hold the texts of the same names in `to` */
    Buffer steps;
} Place;

/* Only `draw` is required. */
typedef struct Mode {
    const char *tab; /* the name of its tab, which follows the view's tabs; NULL for no tab */
    bool is_slide;   /* it has no top bar, and everything in it grows with the window */
    int lacks[2];    /* the actions that all other modes share, and this one does not offer */

    /* Whether the open input has that tab; NULL if any view does. */
    bool (*has_tab)(const App *app);

    /* Called just before the old mode's `leave`. If it is false, the old mode stays. */
    bool (*enter)(App *app, const Destination *to);
    void (*leave)(App *app);

    /* The session has a new view. If it is false, the app goes back to play mode. */
    bool (*on_loaded)(App *app);

    /* Adds what `enter` needs to make the mode as it is now. */
    void (*add_to_place)(const App *app, Place *place);

    /* What a screen reader is to say about the screen, as lines. */
    void (*describe)(const App *app, Buffer *out);

    /* For the actions that dispatch.c does not handle itself. False leaves Esc to go back. */
    bool (*handle)(App *app, Action action);

    /* A drag on the stage has moved on from `last`. If NULL, it pans the view's camera. */
    void (*on_drag)(App *app, Point last);

    /* The button has come up after a press on the stage. If NULL, a click is an ACTION_PICK. */
    void (*on_release)(App *app);

    void (*update)(App *app, double elapsed);

    /* Whether an update would change the picture. While it would not, the window sleeps. */
    bool (*is_busy)(const App *app);

    /* Does all the updates that are due, for a screenshot. False if it gave up. */
    bool (*finish)(App *app);

    void (*draw)(App *app, Frame *frame, Rect area);

    /* The window's title, without " - Vivarium". */
    Phrase (*title)(const App *app);

    /* The keys that it has besides those of ui/model/keys.c. */
    const KeyBinding *(*keys)(const App *app);

    /* Lists the keys that do something now. The keys that work in every mode are added after. */
    void (*list_keys)(const App *app, HelpList *list);
} Mode;

/* Each mode is defined in the file of the same name. */
extern const Mode home_mode, play_mode, compare_mode, stack_mode, edit_mode, task_mode, lesson_mode,
    suite_mode, trial_mode, review_mode;

/* The table of modes. Tabs are in this order. It ends with NULL. */
extern const Mode *const modes[];

/* Parts of play_mode that other modes have too. */
Phrase play_title(const App *app);
const KeyBinding *play_keys(const App *app);
void play_list_keys(const App *app, HelpList *list);
void play_describe(const App *app, Buffer *out);

/* The task that is on show, in its tab or on a lesson's page; or NULL. */
static inline const TaskPlayer *app_task(const App *app)
{
    if (app->mode == &lesson_mode && app->lesson_player.task.task)
        return &app->lesson_player.task;
    return app->mode == &task_mode ? &app->task : NULL;
}

/* The parts of task_mode that a lesson's task shares. */
Phrase task_title(const TaskPlayer *player); /* "you solve - step 3", or "you solve - done" */
void task_describe(const TaskPlayer *player, Buffer *out);

/* A task has no camera, so a press that slips a little is still a click. */
void task_on_drag(App *app, Point last);

/* Joins a mode's keys and those of a task, in a table that lasts until the next call. */
const KeyBinding *task_keys_after(const KeyBinding *first, const TaskPlayer *player);

/* In lesson_mode.c: for the open lesson, from any mode. A `played` page has ended its animation. */
void lesson_show_page(App *app, size_t page, bool played);

/* For Mode.describe: adds a line, unless it is empty. */
static inline void describe_line(Buffer *out, const char *text)
{
    buffer_add_format(out, "%s%s", out->length > 0 && text[0] ? "\n" : "", text);
}

static inline bool mode_lacks(const Mode *mode, int kind)
{
    return mode->lacks[0] == kind || mode->lacks[1] == kind;
}

/* The mode whose tab has that name, or NULL. */
const Mode *mode_with_tab(const char *name);

/* If the mode cannot be entered while the input is loading, it is tried again after the load. */
void app_set_mode(App *app, const Mode *mode);

/* The same, with what a destination says about the mode. */
void app_enter_mode(App *app, const Mode *mode, const Destination *to);

/* Goes to play mode, which shows the session's error; and prints that. */
void app_report_error(App *app);

/* The current mode's own keys, or NULL. */
const KeyBinding *app_keys(const App *app);

/* In tabs.c: whether an action that is the same in every mode, such as Export, is on offer now. */
bool app_can(const App *app, int kind);

/* The tabs in the top bar: those of the answer, the puzzle and the log, and then those of modes. */
typedef struct TabList {
    const char *names[MAX_SEGMENTS];
    const Mode *modes[MAX_SEGMENTS]; /* NULL for a view's */
    int64_t values[MAX_SEGMENTS];    /* of ACTION_TAB: its index, unless it has a key */
    size_t count;
    size_t current; /* SIZE_MAX if none is, as for an input that was refused */
} TabList;

/* The class of the open input, even if it has no view at the moment. NULL if that is not known. */
const ViewClass *tabs_view_class(const App *app);

/* The tabs as they are while `mode` is on show. Empty if there is nothing to choose. */
TabList tabs_list(const App *app, const Mode *mode);

/* The index of the tab with that value of ACTION_TAB, or SIZE_MAX. */
size_t tabs_find(const TabList *list, int64_t value);

/* Goes to the tab with that value, or to that of CHOOSE_NEXT. */
void tabs_choose(App *app, int64_t choice);

/* In place.c. For a lesson's page that is being tried: the lesson, and how its input is shown. */
Place place_of_app(const App *app);

/* The same, as if the open input were from no lesson. */
Place place_of_input(const App *app);
void place_free(Place *place);

#endif
