/* What the app uses the browser for: opening, saving and exporting. */
#ifndef VIVARIUM_UI_FILES_BROWSING_H
#define VIVARIUM_UI_FILES_BROWSING_H

#include "ui/app.h"

void browsing_start(App *app, Errand errand);

/* Acts on the file that the browser has chosen. */
void browsing_finish(App *app, bool may_replace);

/* Writes a PNG, or starts a recording that the app's updates carry on. */
bool browsing_export(App *app, const char *path, bool animated, int width, int height,
                     Diagnostic *error);

/* Adds a frame to the recording, and saves it after the last. False if that fails. */
bool browsing_record(App *app, Diagnostic *error);

#endif
