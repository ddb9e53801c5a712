/*
 * The presenter's window, and the list of pages. Like the app, it needs no real window: a platform
 * shows its canvas for as long as it is open.
 */
#ifndef VIVARIUM_UI_APP_PRESENTER_PRESENTER_H
#define VIVARIUM_UI_APP_PRESENTER_PRESENTER_H

#include "ui/app/app.h"
#include "ui/app/event.h"

void presenter_open(App *app);
void presenter_close(App *app);

/* For the actions of the presenter's window and of the cover over an error. False for others. */
bool presenter_handle(App *app, Action action);

void presenter_update(App *app, double elapsed);

/* Call as the slides are drawn. While they move, this window is drawn only once a second. */
void presenter_follow_slides(App *app);

/* How long it is until the window is to be drawn: 0 for now, and INFINITY if it is closed. */
double presenter_seconds_to_draw(const App *app);

/* Whether the session's error is kept off the slides, since it may quote the speaker's notes. */
bool presenter_hides_error(const App *app);

/* In presenter_mouse.c: for the mouse in the presenter's window. */
void presenter_handle_mouse(App *app, const Event *event);

/* These two are in presenter_draw.c. They are as app_resize and app_draw. */
bool presenter_resize(App *app, int width, int height, double density);
void presenter_draw(App *app);

/* In page_list_flow.c: the open list's actions. Returns what the mode is to do. */
Action page_list_flow_handle(App *app, Action action);

#endif
