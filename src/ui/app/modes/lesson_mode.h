/* Giving a lesson, page by page. */
#ifndef VIVARIUM_UI_APP_MODES_LESSON_MODE_H
#define VIVARIUM_UI_APP_MODES_LESSON_MODE_H

#include "ui/app/modes.h"

/* For the open lesson, from any mode. With `played`, the page is at the end of its animation. */
void lesson_show_page(App *app, size_t page, bool played);

#endif
