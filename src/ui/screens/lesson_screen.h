/* A page of a lesson: its title, the view's stage, and the text under it. */
#ifndef VIVARIUM_UI_SCREENS_LESSON_SCREEN_H
#define VIVARIUM_UI_SCREENS_LESSON_SCREEN_H

#include "ui/model/lesson/lesson_player.h"

/* The keys that only a lesson has. */
enum { SLIDE_WIDTH = 900, SLIDE_HEIGHT = 675, SLIDE_PICTURE_HEIGHT = 433 };

extern const KeyBinding lesson_keys[];

void lesson_screen_draw(Frame *frame, Rect area, const LessonPlayer *player);

#endif
