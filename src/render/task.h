/*
 * A task of the You solve tab: the student makes the algorithm's next step, and the task checks it.
 * A task owns its input and its state, and draws the stage. The window does the rest: the buttons,
 * the sentences, the count of steps, and new inputs by seed.
 */
#ifndef VIVARIUM_RENDER_TASK_H
#define VIVARIUM_RENDER_TASK_H

#include "render/view.h"

enum { MAX_TASK_KINDS = 3, MAX_TASK_BUTTONS = 2 };

/* One of the tasks that a puzzle has. */
typedef struct TaskKind {
    const char *name;      /* after "task:" in a lesson */
    const char *goal;      /* what the whole task is, in a sentence or two */
    const char *chosen_by; /* the strategy or the rules under which the tab opens on it, or NULL */
    const char *label;     /* on its button; NULL for the name */
} TaskKind;

typedef enum TaskOutcome {
    TASK_NO_STEP, /* the action only moved the cursor, typed a digit, or did nothing */
    TASK_RIGHT,   /* the step has been made */
    TASK_WRONG,   /* the step has not been made. The stage shows why, until the next action */
} TaskOutcome;

typedef struct TaskReply {
    TaskOutcome outcome;
    Phrase sentence; /* what the step did, or why it is wrong; may be empty for TASK_NO_STEP */
} TaskReply;

typedef struct TaskButton {
    const char *label; /* NULL leaves the button out */
    Action action;
} TaskButton;

typedef struct TaskStatus {
    bool done;
    Phrase question; /* what to do next, without its answer; once it is done, the result */
    Stats stats;     /* up to two */
    Pseudocode code; /* its current line must not give the answer away */
    TaskButton buttons[MAX_TASK_BUTTONS]; /* steps that are not a click on the stage */
} TaskStatus;

/* The first member of every task's own state. The rest starts as 0. */
typedef struct Task {
    const struct TaskClass *class;
    size_t kind; /* an index into TaskClass.kinds */
    const RuleSet *rules;
} Task;

typedef struct TaskClass {
    size_t size;                        /* of the task's own state */
    TaskKind kinds[MAX_TASK_KINDS + 1]; /* ends with one that has no name */

    /* For the help. Letters act too; A, B, H, I, K, N, R and T belong to the window. */
    const KeyBinding *keys;

    /* Adds an input that `open` takes, and that is solved in about two minutes. */
    void (*generate)(size_t kind, uint64_t seed, Buffer *out);

    /* Reads an input, which outlives the task. It refuses one that is too large, by its limit. */
    bool (*open)(Task *task, Text input, Diagnostic *error);

    /* Frees what `open` allocated, even if that failed. May be NULL. */
    void (*close)(Task *task);

    TaskStatus (*status)(const Task *task);

    /* Paints all of `area`, which has no controls over it. It may add hotspots of its own. */
    void (*draw_stage)(Task *task, Frame *frame, Rect area);

    /*
     * The rest is only called until the task is done. `act` gets its own actions, ACTION_PICK,
     * ACTION_DIGIT, ACTION_ERASE, ACTION_ENTER (for Space too), and for the arrows ACTION_STEP and
     * ACTION_MOVE_DOWN.
     */
    TaskReply (*act)(Task *task, Action action, Point pointer);

    /* Helps with the next step, but does not make it. The stage may mark where to look. */
    Phrase (*hint)(Task *task);

    /* Makes a right step, and says what it was in words that need no picture. */
    Phrase (*show_step)(Task *task);
} TaskClass;

#endif
