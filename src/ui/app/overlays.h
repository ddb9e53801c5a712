/* What lies over the current mode: which overlay is on top, how it is drawn, and its actions. */
#ifndef VIVARIUM_UI_APP_OVERLAYS_H
#define VIVARIUM_UI_APP_OVERLAYS_H

#include "ui/app/app.h"

Overlay app_top_overlay(const App *app);

/* Time stands still under an overlay from which the screen may be exported. */
static inline bool overlay_pauses(Overlay overlay)
{
    return overlay >= OVERLAY_FILE_DIALOG;
}

/* Gives an action to the overlays, from the top. Returns what is left for the mode to do. */
Action overlays_handle(App *app, Action action);

/* Draws every overlay that is open. Only the top one reacts to the pointer. */
void overlays_draw(App *app, Frame *frame);

void overlays_close(App *app);

#endif
