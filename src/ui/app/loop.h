/* What a platform calls: it opens the app, and then gives it events and the time, frame by frame.
 */
#ifndef VIVARIUM_UI_APP_LOOP_H
#define VIVARIUM_UI_APP_LOOP_H

#include "ui/app/app.h"
#include "ui/app/event.h"

/* The platform and the options' strings must outlive it. Close it even if this fails. */
bool app_open(App *app, const Platform *platform, const AppOptions *options, Destination start,
              const Settings *settings, Diagnostic *error);
void app_close(App *app);

/* `density` is the display's pixels per point. False when out of memory. */
bool app_resize(App *app, int width, int height, double density);

/* Takes the platform's next event. False if none is waiting. */
typedef bool NextEvent(void *context, Event *event);

/* One turn of a platform's loop: lets time pass, and handles events. If true, call app_draw. */
bool app_frame(App *app, double elapsed, NextEvent *next_event, void *context);

/* How long the platform may wait for an event before the next frame: from 0 to INFINITY. */
double app_idle_seconds(App *app);

/* The part of app_frame that lets time pass. True if the screen has to be drawn again. */
bool app_update(App *app, double elapsed);

/* Waits for any load, seek or recording to end. False if it gave up on a very long seek. */
bool app_finish(App *app);

/* "diamond - lem-in - turn 3/8 - Vivarium" */
Phrase app_title(const App *app);

/* The exit code that the input, as far as it is known, calls for. */
int app_status(const App *app);

/* In events.c. */
void app_handle_event(App *app, const Event *event);

#endif
