/* Fingers on a touch screen. */
#ifndef VIVARIUM_UI_APP_ACCESS_FINGERS_H
#define VIVARIUM_UI_APP_ACCESS_FINGERS_H

#include "ui/app/app.h"
#include "ui/app/event.h"

void fingers_handle_event(App *app, const Event *event);

/* Lets time pass, for a long press and for a scroll that goes on. True if the screen may change. */
bool fingers_update(App *app, double elapsed);

/* Whether fingers_update has to be called even if no event comes. */
bool fingers_need_time(const Fingers *fingers);

#endif
