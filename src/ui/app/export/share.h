/* Shares what is on show as a web page: chooses the files that the page is to carry. */
#ifndef VIVARIUM_UI_APP_EXPORT_SHARE_H
#define VIVARIUM_UI_APP_EXPORT_SHARE_H

#include "cli/common/command.h"
#include "ui/app/app.h"

/* For an app with a view, or with a lesson on show. The page names no folder of the user's. */
bool share_write(const App *app, const char *path, Diagnostic *error);

#endif
