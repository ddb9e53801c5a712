/* Turns events into actions, and gives each action to an overlay, the app itself or the mode. */
#ifndef VIVARIUM_UI_APP_DISPATCH_H
#define VIVARIUM_UI_APP_DISPATCH_H

#include "ui/app/app.h"

void app_handle_event(App *app, const Event *event);
void app_handle(App *app, Action action);

/* Whether an action that is the same in every mode, such as Export, would do anything now. */
bool app_can(const App *app, int kind);

/* Whether keys type into a line of text, rather than asking for actions. */
bool app_is_typing(const App *app);

/* These two are in mouse.c. */
void mouse_handle_event(App *app, const Event *event);

/* Forgets the hotspots, and any drag, if they are those of another mode or overlay. */
void app_drop_stale_hotspots(App *app);

#endif
