/* What the user can ask for. Keys and clicks both come down to these. */
#ifndef VIVARIUM_RENDER_DRAW_ACTION_H
#define VIVARIUM_RENDER_DRAW_ACTION_H

#include "core/base/common.h"

/* The value of a TAB, LAYOUT or STRATEGY action that means "the one after this". */
enum { CHOOSE_NEXT = -1 };

/* The value of a SLIDE action at the right end of its hotspot. */
enum { SLIDER_END = 1 << 30 };

typedef enum ActionKind {
    ACTION_NONE,
    ACTION_IGNORE, /* a click that must not reach what lies underneath */
    ACTION_PLAY,
    ACTION_STEP, /* by `value` steps, forward or back */
    ACTION_ROW,  /* by `value` rows */
    ACTION_GO_TO_ROW,
    ACTION_GO_TO_START,
    ACTION_GO_TO_END,
    ACTION_SCRUB, /* to `value`, which the window sets from where the pointer is */
    ACTION_SCRUB_INNER,
    ACTION_SPEED, /* by `value` notches */
    ACTION_MISTAKE,
    ACTION_TAB,
    ACTION_LAYOUT,
    ACTION_STRATEGY,
    ACTION_LEFT_STRATEGY, /* in a comparison, where STRATEGY is for the second */
    ACTION_COMPARE,
    ACTION_THREADS, /* by `value` more, or fewer */
    ACTION_RERUN,   /* open the view anew, for a run that may go another way */
    ACTION_ZOOM,    /* at the pointer, by `value` notches */
    ACTION_FIT,
    ACTION_PROMPT,
    ACTION_HELP,
    ACTION_THEME,
    ACTION_FULLSCREEN,
    ACTION_ESCAPE,
    ACTION_QUIT,
    ACTION_HOME,
    ACTION_OPEN,
    ACTION_PASTE,
    ACTION_RELOAD,
    ACTION_EXPORT,
    ACTION_REPLACE, /* the file that the browser has chosen */

    /* For editing. */
    ACTION_UNDO,       /* if `value` is -1; if it is 1, redo */
    ACTION_SAVE,       /* if `value` is set, under another name */
    ACTION_START_OVER, /* from blank; or if `value` is set, from a random input */
    ACTION_SAVE_REPLY, /* a reply to a question about saving */

    /* For lists, text and lessons. */
    ACTION_MOVE_DOWN, /* by `value` lines, or up */
    ACTION_ENTER,
    ACTION_ERASE, /* a character; or if `value` is set, a word */
    ACTION_BLANK,
    ACTION_TRY,

    /* These go to the view. */
    ACTION_PICK,      /* a click on the stage, at the pointer; a drag there pans */
    ACTION_DESELECT,  /* let go of whatever is selected */
    ACTION_DIGIT,     /* the key of the digit `value` */
    ACTION_SWITCH,    /* flip the tab's one switch */
    ACTION_VIEW_BASE, /* a view, or whatever has the screen instead, numbers its own actions from
                         here */
} ActionKind;

typedef struct Action {
    int kind; /* an ActionKind, or one of the view's own */
    int64_t value;
} Action;

#define NO_ACTION ((Action){ACTION_NONE, 0})

#endif
