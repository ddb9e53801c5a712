/* Draws the whole screen: the top bar, what is under it, and whatever lies over both. */
#ifndef VIVARIUM_UI_SCREEN_H
#define VIVARIUM_UI_SCREEN_H

#include "ui/app.h"

void screen_draw(App *app);

/* With no pointer, nothing lying over it, and no hints on a slide. */
void screen_draw_for_export(App *app, Canvas *canvas);

/* The pixels per layout unit that suit a canvas. */
double screen_scale(const App *app, const Canvas *canvas, double density);

enum { TRANSPORT_HEIGHT = 60 };

/* Each cuts its part off `area`, or leaves it there, paints what is behind it and clips to it. */
Rect workspace_begin_panel(Frame *frame, Rect *area, double panel_width);
void workspace_begin_stage(Frame *frame, Rect *area, const char *sentence);

/* What lies over any stage: the reply to the latest action, and a way back to the whole. */
void workspace_end_stage(Frame *frame, Rect stage, const char *reply, const Camera *camera);

/* Its parts, each in a file of its own. */
void workspace_draw(Frame *frame, Rect area, double panel_width, Session *session,
                    const Prompt *prompt);
void workspace_draw_comparison(Frame *frame, Rect area, double panel_width, Comparison *comparison);
void transport_draw(Frame *frame, Rect bar, double panel_width, const View *view,
                    const Player *player, const Inside *inside);
void help_draw(Frame *frame, const App *app);

/* In place of a view: the wait for an input, or what is wrong with it. */
void notice_draw(Frame *frame, Rect area, const Session *session);

#endif
