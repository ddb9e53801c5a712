/* Turns SDL's events into the app's own. */
#ifndef VIVARIUM_UI_SDL_EVENTS_H
#define VIVARIUM_UI_SDL_EVENTS_H

#include "ui/app/event.h"

#include <SDL.h>

/* Frees what the SDL event owns. `density` is the pixels per unit of its coordinates. */
Event event_from_sdl(const SDL_Event *event, double density);

#endif
