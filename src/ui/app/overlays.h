/* What lies over the current mode: how it is drawn, and its actions. */
#ifndef VIVARIUM_UI_APP_OVERLAYS_H
#define VIVARIUM_UI_APP_OVERLAYS_H

#include "ui/app/app.h"

/* Gives an action to the overlays, from the top. Returns what is left for the mode to do. */
Action overlays_handle(App *app, Action action);

/* In overlays_draw.c: draws every overlay that is open. Only the top one reacts to the pointer. */
void overlays_draw(App *app, Frame *frame);

#endif
