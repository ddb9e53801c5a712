/* What the C files of the web page share. */
#ifndef VIVARIUM_UI_WEB_WEB_H
#define VIVARIUM_UI_WEB_WEB_H

#include "ui/app/loop.h"
#include "ui/web/browser.h"

/* In main.c: the page's one app. */
const App *web_app(void);

/* In events.c: the events that wait for a frame. The second is a NextEvent. */
void web_events_add(Event event);
bool web_events_next(void *context, Event *event);
void web_read_clipboard(Buffer *text);

/* In history/bookmark.c. The first two give the browser the app's place: after a drawing, and as it
 * leaves. */
void web_history_follow(App *app);
void web_history_leave(App *app);
void web_history_read(KeptDestination *kept, Text bookmark, const Platform *platform);

/* In progress.c. */
extern const Storage web_storage;

/* In pixels.c: shows what has changed on the canvas. False when out of memory. */
bool web_show_canvas(Canvas *canvas);

#endif
