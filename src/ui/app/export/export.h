/* Exports what is on show: as a picture, an animation, a web page or a handout. */
#ifndef VIVARIUM_UI_APP_EXPORT_EXPORT_H
#define VIVARIUM_UI_APP_EXPORT_EXPORT_H

#include "cli/common/command.h"
#include "ui/app/app.h"

/* Opens the file dialog, with a name that suits the input. A browser downloads a picture at once.
 */
void export_ask(App *app);

/* Writes the file that was chosen in the dialog. */
void export_finish(App *app, bool may_replace);

/* Adds a frame to the recording. After the last one it saves the GIF, and tells the user. */
void export_record_frame(App *app);

/* For --screenshot and --record: writes the whole file before it returns. */
bool export_picture(App *app, const char *path, bool animated, int width, int height,
                    Diagnostic *error);

/* The PNG, GIF or web page that `option` is to write. */
OutputFile export_output(const char *option, const char *path, ExportFormat format);

/*
 * In share.c: for an app with a view, or with a lesson on show. The page names no folder of the
 * user's.
 */
bool share_write(const App *app, const char *path, Diagnostic *error);

/* A later handout may replace only a file that starts like this. */
#define HANDOUT_START "<!DOCTYPE html>\n<!-- A Vivarium handout -->\n"

/*
 * In handout.c: writes the open lesson, and those that follow it. If one of them is refused, the
 * app shows that error and nothing is written.
 */
bool handout_write(App *app, const char *path, Diagnostic *error);

#endif
