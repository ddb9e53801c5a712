/* Turns SDL's key, text and mouse events into actions. */
#ifndef VIVARIUM_UI_SDL_EVENTS_H
#define VIVARIUM_UI_SDL_EVENTS_H

#include "ui/app/app.h"

#include <SDL.h>

/* `density` is the pixels per unit of the event's coordinates. */
void events_handle(App *app, const SDL_Event *event, double density);

#endif
