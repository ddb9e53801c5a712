/* --bench: plays, pans, zooms and seeks by script, and reports how long the frames took. */
#ifndef VIVARIUM_UI_SDL_FRAME_BENCH_H
#define VIVARIUM_UI_SDL_FRAME_BENCH_H

#include "ui/sdl/window.h"

/* `started` is when the program began, by clock_seconds. Tries every layout unless one is named. */
bool frame_bench_run(Window *window, App *app, double started, Diagnostic *error);

#endif
