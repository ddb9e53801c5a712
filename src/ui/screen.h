/* Draws the whole screen: the bars, the view between them, and whatever lies on top. */
#ifndef VIVARIUM_UI_SCREEN_H
#define VIVARIUM_UI_SCREEN_H

#include "ui/app.h"

void screen_draw(App *app);

/* Its parts, each in a file of its own. */
void transport_draw(Frame *frame, Rect bar, double panel_width, const View *view,
                    const Player *player, const Inside *inside);
void help_draw(Frame *frame, const View *view);

/* In place of a view: the wait for an input, or what is wrong with it. */
void notice_draw(Frame *frame, Rect area, const App *app);

#endif
