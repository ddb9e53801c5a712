/* Gives each action to an overlay, the app itself or the mode. */
#ifndef VIVARIUM_UI_APP_DISPATCH_H
#define VIVARIUM_UI_APP_DISPATCH_H

#include "ui/app/event.h"
#include "ui/app/modes.h"

void app_handle(App *app, Action action);

/* Adds text to the line that is being typed. */
void app_type(App *app, const char *text);

/* These two are in mouse.c. */
void mouse_handle_event(App *app, const Event *event);

/* Forgets the hotspots, and any drag, if they are those of another mode or overlay. */
void app_drop_stale_hotspots(App *app);

/* In overlays.c: gives an action to the overlays, from the top. Returns what the mode is to do. */
Action overlays_handle(App *app, Action action);

#endif
