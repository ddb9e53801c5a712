/* What the user can ask for. Every key press and every click becomes one of these actions. */
#ifndef VIVARIUM_RENDER_DRAW_ACTION_H
#define VIVARIUM_RENDER_DRAW_ACTION_H

#include "core/base/common.h"

/* The value of an action that picks from a list, when it means "the one after the current one". */
enum { CHOOSE_NEXT = INT32_MIN };

/* The values of ACTION_TAB for the tabs that have a key, wherever in the bar they are. */
enum { TAB_YOU_SOLVE = 100, TAB_LOG };

/* The value of a SCRUB action at the right end of its slider. */
enum { SLIDER_END = 1 << 30 };

/* The value of ACTION_ZOOM for one notch of the wheel. A trackpad gives parts of a notch. */
enum { ZOOM_NOTCH = 120 };
#define ZOOM_PER_NOTCH 1.25

enum { MAX_NUMBER_FIELDS = 4, MAX_VIEW_ACTIONS = 64 };

/* All of the window's own actions are in this one list, so no two can have the same number. */
typedef enum ActionKind {
    ACTION_NONE,
    ACTION_IGNORE, /* a click that must not reach what lies underneath */

    /* Anywhere. */
    ACTION_HELP,
    ACTION_MENU, /* opens that of the kind `value`; or closes it, and does an action of that kind */
    ACTION_THEME,
    ACTION_FULLSCREEN,
    ACTION_ESCAPE,
    ACTION_QUIT,
    ACTION_HOME,
    ACTION_OPEN,
    ACTION_PASTE,
    ACTION_RELOAD,
    ACTION_EXPORT,
    ACTION_ENTER,
    ACTION_ERASE,     /* a character; or if `value` is set, a word */
    ACTION_MOVE_DOWN, /* by `value` lines, or up */
    ACTION_SWIPE,     /* a finger has gone left, for a `value` of 1; or right, for -1 */

    /* Playing a run. */
    ACTION_PLAY,
    ACTION_STEP, /* by `value` steps, forward or back */
    ACTION_ROW,  /* by `value` rows */
    ACTION_GO_TO_ROW,
    ACTION_GO_TO_START,
    ACTION_GO_TO_END,
    ACTION_SCRUB, /* to `value`, which the window sets from where the pointer is on the slider */
    ACTION_SCRUB_INNER,
    ACTION_SPEED, /* by `value` levels */
    ACTION_MISTAKE,
    ACTION_TAB,
    ACTION_LAYOUT,
    ACTION_STRATEGY,
    ACTION_LEFT_STRATEGY, /* in a comparison, where ACTION_STRATEGY is for the right side */
    ACTION_LEFT_VARIANT,  /* likewise */
    ACTION_COMPARE,
    ACTION_THREADS, /* by `value` more, or fewer */
    ACTION_RERUN,   /* open the view again, for a run that may go another way */
    ACTION_ZOOM,    /* at the pointer, by `value` / ZOOM_NOTCH notches of the wheel */
    ACTION_FIT,
    ACTION_PROMPT,

    /* A student's program. */
    ACTION_PICK_PROGRAM,  /* in the file dialog */
    ACTION_CHOOSE_PUZZLE, /* that of the trial `value` */
    ACTION_SHRINK,
    ACTION_SUITE,     /* back to its list */
    ACTION_OPEN_CASE, /* number `value` of the suite */

    /* Editing. */
    ACTION_UNDO,          /* if `value` is -1; if it is 1, redo */
    ACTION_SAVE,          /* if `value` is set, under another name */
    ACTION_START_OVER,    /* from blank; or if `value` is set, from a random input */
    ACTION_TYPE_NUMBER,   /* into the number field `value` */
    ACTION_ADJUST_NUMBER, /* the first number field, by `value`; one kind follows for each other */
    ACTION_ADJUST_LAST_NUMBER = ACTION_ADJUST_NUMBER + MAX_NUMBER_FIELDS - 1,

    /* You solve. */
    ACTION_HINT,
    ACTION_SHOW_STEP,
    ACTION_NEW_TASK,
    ACTION_TASK_KIND,

    /* The home screen and lessons. */
    ACTION_OPEN_HOME_ITEM,
    ACTION_BLANK,
    ACTION_TRY,
    ACTION_NOTES,
    ACTION_RESUME,
    ACTION_PAUSE_PAGE,
    ACTION_PAGE_LIST,
    ACTION_BACK_TO_PAGE,
    ACTION_PRESENTER, /* opens the presenter's window; or if `value` is set, closes it */
    ACTION_RESET_CLOCK,
    ACTION_SCROLL_NOTES,
    ACTION_WORK, /* about the student's work; `value` is a WorkRequest */

    /* The file dialog. */
    ACTION_PICK_ENTRY,
    ACTION_EXPORT_FORMAT,
    ACTION_EXPORT_SIZE,

    /* Questions. */
    ACTION_REPLY,      /* a click on the dialog's button `value` */
    ACTION_REPLACE,    /* the file that was chosen in the file dialog */
    ACTION_RUN,        /* the program that was asked about */
    ACTION_SAVE_REPLY, /* to a question about saving */

    /* These go to the view. */
    ACTION_PICK, /* a click on the stage, at the pointer; a drag there pans */
    ACTION_DRAG, /* the view's own thing `value` is pressed, or has been dragged to the pointer */
    ACTION_DESELECT,
    ACTION_DIGIT,     /* the key of the digit `value` */
    ACTION_VARIANT,   /* in a manual tab: the variant `value` */
    ACTION_VIEW_BASE, /* a view numbers its own actions from here */

    ACTION_EDITOR_BASE = ACTION_VIEW_BASE + MAX_VIEW_ACTIONS, /* and an editor from here */
} ActionKind;

typedef struct Action {
    int kind; /* an ActionKind, or one of a view's or an editor's own */
    int64_t value;
} Action;

#define NO_ACTION ((Action){ACTION_NONE, 0})

static inline bool action_is_for_view(Action action)
{
    return action.kind >= ACTION_PICK && action.kind < ACTION_EDITOR_BASE;
}

static inline bool action_is_for_editor(Action action)
{
    return action.kind >= ACTION_EDITOR_BASE;
}

/* A key that only one view or mode has. A table of them ends with one that has no name. */
typedef struct KeyBinding {
    const char
        *name; /* a capital letter or a sign is the key; a longer name is only for the help */
    Action action;
    const char *help; /* NULL to share the help of the next key */
} KeyBinding;

#endif
