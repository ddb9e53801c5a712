/* What app_draw.c draws around and over the current mode. */
#ifndef VIVARIUM_UI_APP_APP_DRAW_H
#define VIVARIUM_UI_APP_APP_DRAW_H

#include "ui/app/modes.h"

enum { TOP_BAR_HEIGHT = 48 };

/* The tip of the control under the frame's pointer, if it has one. */
void app_draw_tip(const App *app, Frame *frame);

/* This and the next are in top_bar.c. */
void top_bar_draw(const App *app, const Mode *mode, Frame *frame, Rect bar);

/* The menu under the More button. It lists every button, with its key. */
void top_bar_draw_menu(const App *app, Frame *frame);

/* In overlays_draw.c: draws every overlay that is open. Only the top one reacts to the pointer. */
void overlays_draw(App *app, Frame *frame);

#endif
