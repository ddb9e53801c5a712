/* The You solve tab, in which the student makes the steps. A lesson's task shares these parts. */
#ifndef VIVARIUM_UI_APP_MODES_TASK_MODE_H
#define VIVARIUM_UI_APP_MODES_TASK_MODE_H

#include "ui/app/modes.h"

/* "you solve - step 3", or "you solve - done" */
Phrase task_title(const TaskPlayer *player);

void task_describe(const TaskPlayer *player, Buffer *out);

/* A task has no camera, so a press that slips a little is still a click. */
void task_on_drag(App *app, Point last);

/* Joins a mode's keys and those of a task, in a table that lasts until the next call. */
const KeyBinding *task_keys_after(const KeyBinding *first, const TaskPlayer *player);

#endif
