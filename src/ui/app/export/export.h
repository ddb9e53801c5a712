/* What the app does with the file dialog: opening, saving, and exporting. */
#ifndef VIVARIUM_UI_APP_EXPORT_EXPORT_H
#define VIVARIUM_UI_APP_EXPORT_EXPORT_H

#include "cli/common/command.h"
#include "ui/app/app.h"

/*
 * Opens the file dialog, in a folder and with a name that suit the input. A browser has its own
 * way to pick a file, and downloads one under that name.
 */
void file_actions_ask(App *app, FileDialogMode mode);

/* Acts on the file that was chosen in the dialog. */
void file_actions_finish(App *app, bool may_replace);

/* Adds a frame to the recording. After the last one it saves the GIF, and tells the user. */
void file_actions_record(App *app);

/* For --screenshot and --record: writes the whole file before it returns. */
bool file_actions_export(App *app, const char *path, bool animated, int width, int height,
                         Diagnostic *error);

/* The PNG or GIF that `option` is to write. */
OutputFile file_actions_output(const char *option, const char *path, bool animated);

#endif
