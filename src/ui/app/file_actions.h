/* What the app uses the browser for: opening, saving and exporting. */
#ifndef VIVARIUM_UI_APP_FILE_ACTIONS_H
#define VIVARIUM_UI_APP_FILE_ACTIONS_H

#include "ui/app/app.h"

void file_actions_ask(App *app, FileDialogMode mode);

/* Acts on the file that the browser has chosen. */
void file_actions_finish(App *app, bool may_replace);

/* Writes a PNG, or starts a recording that the app's updates carry on. */
bool file_actions_export(App *app, const char *path, bool animated, int width, int height,
                         Diagnostic *error);

/* Adds a frame to the recording, and saves it after the last. False if that fails. */
bool file_actions_record(App *app, Diagnostic *error);

#endif
