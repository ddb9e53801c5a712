/* The parts that several screens share: the panel, the stage with its controls, the bottom bar. */
#ifndef VIVARIUM_UI_SCREENS_SCREEN_LAYOUT_H
#define VIVARIUM_UI_SCREENS_SCREEN_LAYOUT_H

#include "render/widgets/controls.h"
#include "ui/model/session/session.h"

enum { BOTTOM_BAR_HEIGHT = 60 };

double screen_panel_width(double screen_width);

/* Cuts the panel off `area`, paints it and clips to it. Returns the place for its contents. */
Rect screen_begin_panel(Frame *frame, Rect *area);

/* Draws the sentence, and cuts it off `area`. What is left is the stage, and it clips to that. */
void screen_begin_stage(Frame *frame, Rect *area, const char *sentence);

/* Draws what lies over any stage: the reply to the latest action, and the Fit button. */
void screen_end_stage(Frame *frame, Rect stage, const char *reply, const Camera *camera);

Rect screen_controls_row(Rect stage);

/* A button for each strategy, with an action of that kind. None if the tab has no choice. */
Segments screen_strategy_buttons(const Session *session, int kind);

/* In transport.c. */
void transport_draw(Frame *frame, Rect bar, const Session *session);

#endif
