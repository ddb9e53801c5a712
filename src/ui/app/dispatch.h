/* Gives each action to an overlay, the app itself or the mode. */
#ifndef VIVARIUM_UI_APP_DISPATCH_H
#define VIVARIUM_UI_APP_DISPATCH_H

#include "ui/app/modes.h"

void app_handle(App *app, Action action);

/* Adds text to the line that is being typed. */
void app_type(App *app, const char *text);

#endif
