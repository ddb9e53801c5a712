/* The top bar: the input's name, the tabs, and the buttons, with a menu if they do not all fit. */
#ifndef VIVARIUM_UI_APP_TOP_BAR_H
#define VIVARIUM_UI_APP_TOP_BAR_H

#include "ui/app/modes.h"

enum { TOP_BAR_HEIGHT = 48 };

void top_bar_draw(const App *app, const Mode *mode, Frame *frame, Rect bar);

/* The menu under the More button. It lists every button, with its key. */
void top_bar_draw_menu(const App *app, Frame *frame);

#endif
