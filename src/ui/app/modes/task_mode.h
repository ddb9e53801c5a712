/* The You solve tab, in which the student makes the steps. */
#ifndef VIVARIUM_UI_APP_MODES_TASK_MODE_H
#define VIVARIUM_UI_APP_MODES_TASK_MODE_H

#include "ui/app/modes.h"

/* Opens the task on the open input, unless it is on that already. False if there can be none. */
bool task_follow_input(App *app);

/* The rest is for a lesson's task too. */

/* "you solve - step 3", or "you solve - done" */
Phrase task_title(const TaskPlayer *player);

/* A task has no camera, so a press that slips a little is still a click. */
void task_on_drag(App *app, Point last);

/* Joins a mode's keys and those of a task, in a table that lasts until the next call. */
const KeyBinding *task_keys_after(const KeyBinding *first, const TaskPlayer *player);

#endif
