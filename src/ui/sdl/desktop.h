/* The Platform of a desktop computer: SDL's clipboard, and the samples beside the program. */
#ifndef VIVARIUM_UI_SDL_DESKTOP_H
#define VIVARIUM_UI_SDL_DESKTOP_H

#include "ui/model/platform.h"

Platform desktop_platform(void);

#endif
