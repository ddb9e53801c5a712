/* Draws the whole screen: the top bar, what is under it, and whatever lies over both. */
#ifndef VIVARIUM_UI_APP_APP_DRAW_H
#define VIVARIUM_UI_APP_APP_DRAW_H

#include "ui/app/app.h"

void app_draw(App *app);

/* With no pointer, nothing lying over it, and no hints on a slide. */
void app_draw_for_export(App *app, Canvas *canvas);

/* The pixels per layout unit that suit a canvas. */
double app_scale(const App *app, const Canvas *canvas, double density);

enum { TRANSPORT_HEIGHT = 60 };

/* Each cuts its part off `area`, or leaves it there, paints what is behind it and clips to it. */
Rect screen_begin_panel(Frame *frame, Rect *area, double panel_width);
void screen_begin_stage(Frame *frame, Rect *area, const char *sentence);

/* What lies over any stage: the reply to the latest action, and a way back to the whole. */
void screen_end_stage(Frame *frame, Rect stage, const char *reply, const Camera *camera);

/* Its parts, each in a file of its own. */
void player_screen_draw(Frame *frame, Rect area, double panel_width, Session *session,
                        const Prompt *prompt);
void compare_screen_draw(Frame *frame, Rect area, double panel_width, Comparison *comparison);
void transport_draw(Frame *frame, Rect bar, double panel_width, const View *view,
                    const Player *player, const InnerPlayer *inside);
void help_draw(Frame *frame, const App *app);

/* In place of a view: the wait for an input, or what is wrong with it. */
void status_screen_draw(Frame *frame, Rect area, const Session *session);

#endif
