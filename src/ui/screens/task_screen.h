/* The You solve tab, and those parts of it that a lesson shows too. */
#ifndef VIVARIUM_UI_SCREENS_TASK_SCREEN_H
#define VIVARIUM_UI_SCREENS_TASK_SCREEN_H

#include "ui/model/task_player.h"

void task_screen_draw(Frame *frame, Rect area, const TaskPlayer *player);

void task_screen_draw_stage(Frame *frame, Rect area, const TaskPlayer *player);

/* What the latest step did, why it was wrong, or the hint. */
void task_screen_draw_reply(Frame *frame, Rect strip, const TaskPlayer *player);

/* What to do next, and the buttons for it. */
void task_screen_draw_question(Frame *frame, Rect line, const TaskPlayer *player);

#endif
