/* Writes lessons as one HTML file to print: the pages, and then the answers, and any notes. */
#ifndef VIVARIUM_UI_APP_EXPORT_HANDOUT_H
#define VIVARIUM_UI_APP_EXPORT_HANDOUT_H

#include "cli/common/command.h"
#include "ui/app/app.h"

/* A later handout may replace only a file that starts like this. */
#define HANDOUT_START "<!DOCTYPE html>\n<!-- A Vivarium handout -->\n"

/*
 * Writes the open lesson, and those that follow it. If one of them is refused, the app shows that
 * error and nothing is written.
 */
bool handout_write(App *app, const char *path, Diagnostic *error);

#endif
