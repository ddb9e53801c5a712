/* The figures that a lesson's text names, such as {turns}. They come from running its pages. */
#ifndef VIVARIUM_UI_MODEL_LESSON_LESSON_TEXT_H
#define VIVARIUM_UI_MODEL_LESSON_LESSON_TEXT_H

#include "ui/model/lesson/lesson_player.h"

/* For when every page has been run. Fails if a page names a figure that there is not. */
bool lesson_text_check(const LessonPlayer *player, size_t page, Diagnostic *error);

/* A page's text, with its figures filled in. */
Phrase lesson_text_fill(const LessonPlayer *player, size_t page, const LessonText *text);

/* Of a side's figures, those that the current page lists under "count:". */
Stats lesson_text_counters(const LessonPlayer *player, const Session *side);

#endif
