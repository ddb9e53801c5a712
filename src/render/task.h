/*
 * How a task (core/engine/task.h) is shown: its cursor and its picture, and the lines that the
 * mouse and the keys make. The window does the rest: the buttons, the sentences, the count of
 * steps, and new inputs by seed.
 */
#ifndef VIVARIUM_RENDER_TASK_H
#define VIVARIUM_RENDER_TASK_H

#include "core/engine/task.h"
#include "render/view.h"

enum { MAX_TASK_BUTTONS = 2 };

typedef struct TaskButton {
    const char *label; /* NULL leaves the button out */
    Action action;
} TaskButton;

typedef struct TaskStatus {
    bool done;
    Phrase question;                      /* from TaskRules.status */
    Phrase cursor;                        /* what is under it, for a screen reader; may be empty */
    Stats stats;                          /* up to three */
    Pseudocode code;                      /* its current line must not give the answer away */
    TaskButton buttons[MAX_TASK_BUTTONS]; /* steps that are not a click on the stage */
} TaskStatus;

/*
 * Names a thing on the stage that can be picked, for a screen reader. Its action is ACTION_PICK
 * with `number` + 1; that of the pointer has 0.
 */
static inline void task_name_choice(Frame *frame, Rect rect, Phrase name, uint32_t number)
{
    frame_hotspot(frame, (Hotspot){rect_keep_within(target_around(frame, rect),
                                                    canvas_clip_rect(frame->canvas)),
                                   ROLE_BUTTON,
                                   name,
                                   {ACTION_PICK, (int64_t)number + 1},
                                   .in_picture = true});
}

typedef struct TaskClass {
    size_t size; /* of the task's own state, and after it the cursor and the picture's */

    /* For the help. Letters act too; A, B, H, I, K, N, R and T belong to the window. */
    const KeyBinding *keys;

    /* As in TaskRules, for the picture's part. It is opened last, and closed first. */
    bool (*open)(Task *task, Diagnostic *error);
    void (*close)(Task *task);

    /* Fills in a status that has `done` and `question` already. */
    void (*describe)(const Task *task, TaskStatus *status);

    /*
     * Paints all of `area`, which has no controls over it. It may add hotspots of its own. All that
     * it changes is caches, and its record of where things lie.
     */
    void (*draw_stage)(Task *task, Frame *frame, Rect area);

    /*
     * The rest is only called until the task is done. `act` moves the cursor, or writes a line. It
     * gets its own actions, ACTION_PICK, ACTION_DIGIT, ACTION_ERASE, ACTION_ENTER (for Space too),
     * and for the arrows ACTION_STEP and ACTION_MOVE_DOWN. For ACTION_HINT and ACTION_SHOW_STEP the
     * line has its verb already.
     */
    void (*act)(Task *task, Action action, Point pointer, Buffer *line);

    /* Adds the words of a "cursor" line, which says where the cursor is. */
    void (*write_cursor)(const Task *task, Buffer *out);

    /* Moves the cursor after a line has been played, or as a "cursor" line with any words says. */
    void (*follow)(Task *task, const TaskLine *line, TaskOutcome outcome);
} TaskClass;

#endif
