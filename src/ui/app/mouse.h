/* Turns the mouse's events into actions, by the hotspots that the last frame left. */
#ifndef VIVARIUM_UI_APP_MOUSE_H
#define VIVARIUM_UI_APP_MOUSE_H

#include "ui/app/app.h"
#include "ui/app/event.h"

void mouse_handle_event(App *app, const Event *event);

/* Forgets the hotspots, and any drag, if they are those of another mode or overlay. */
void app_drop_stale_hotspots(App *app);

#endif
