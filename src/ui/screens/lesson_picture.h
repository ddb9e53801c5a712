/* The middle of a lesson's page: a run, two runs side by side, or a task; with their pseudocode. */
#ifndef VIVARIUM_UI_SCREENS_LESSON_PICTURE_H
#define VIVARIUM_UI_SCREENS_LESSON_PICTURE_H

#include "ui/model/lesson/lesson_player.h"

#define STYLE_SLIDE_SMALL ((TextStyle){FACE_REGULAR, 15})

void lesson_picture_draw(Frame *frame, Rect area, const LessonPlayer *player);

/* Takes their place off the right of `row`. */
void lesson_picture_draw_counters(Frame *frame, Rect *row, const Stats *counters);

#endif
