/* --bench: plays, pans, zooms and seeks by script, and reports how long the frames took. */
#ifndef VIVARIUM_UI_FRAMEBENCH_H
#define VIVARIUM_UI_FRAMEBENCH_H

#include "ui/window.h"

/* `started` is when the program began, by clock_seconds. Tries every layout unless one is named. */
bool framebench_run(Window *window, App *app, double started, Diagnostic *error);

#endif
