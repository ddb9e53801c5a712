/* Draws the whole window: the top bar, the current mode under it, and the overlays over both. */
#ifndef VIVARIUM_UI_APP_APP_DRAW_H
#define VIVARIUM_UI_APP_APP_DRAW_H

#include "ui/app/app.h"

void app_draw(App *app);

/* The same for a PNG or a GIF: with no pointer and no overlay. */
void app_draw_for_export(App *app, Canvas *canvas);

/* The pixels per layout unit that suit a canvas. */
double app_scale(const App *app, const Canvas *canvas, double density);

#endif
