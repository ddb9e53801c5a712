/* What app_draw.c draws around and over the current mode. */
#ifndef VIVARIUM_UI_APP_APP_DRAW_H
#define VIVARIUM_UI_APP_APP_DRAW_H

#include "ui/app/modes.h"

enum { TOP_BAR_HEIGHT = 48 };

/* The tip of the control under the frame's pointer, if it has one. */
void app_draw_tip(const App *app, Frame *frame);

/* In top_bar.c. */
void top_bar_draw(const App *app, const Mode *mode, Frame *frame, Rect bar);

/* In overlays_draw.c: draws every overlay that is open. Only the top one reacts to the pointer. */
void overlays_draw(App *app, Frame *frame);

#endif
