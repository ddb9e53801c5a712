/* Where the parts of a screen lie: the bottom bar, the panel, and the stage with its controls. */
#ifndef VIVARIUM_UI_SCREENS_SCREEN_LAYOUT_H
#define VIVARIUM_UI_SCREENS_SCREEN_LAYOUT_H

#include "render/widgets/row.h"
#include "ui/model/session/session.h"

enum { BOTTOM_BAR_HEIGHT = 60, SENTENCE_HEIGHT = 52 };

double screen_panel_width(double screen_width);

/* Of a bar with one line of buttons. */
static inline double screen_bar_height(const Frame *frame)
{
    return screen_is_small(frame) ? control_height(frame) + 12 : BOTTOM_BAR_HEIGHT;
}

/* Cuts a bar off the bottom of `area`, and paints it. */
Rect screen_draw_bar(Frame *frame, Rect *area, double height);

/*
 * Cuts the panel off `area`, paints it and clips to it. Returns the place for its contents. On a
 * small screen that is higher than the panel, which then scrolls.
 */
Rect screen_begin_panel(Frame *frame, Rect *area);
void screen_end_panel(Frame *frame);

/* The same for a screen with no picture: under its text, the panel has nearly half the height. */
Rect screen_begin_high_panel(Frame *frame, Rect *area);

/* The two halves of screen_begin_panel, for a screen that puts more in the panel's place. */
Rect screen_cut_panel(const Frame *frame, Rect *area);
Rect screen_begin_panel_at(Frame *frame, Rect panel);

/* Cuts a strip off the bottom of `area`: of that height, or higher if the sentence needs it. */
void screen_draw_sentence(Frame *frame, Rect *area, double height, TextStyle style,
                          const char *sentence);

/* A stage that fills `area`, with the whole row of controls free. */
StageLayout screen_stage(const Frame *frame, Rect area);

/* Makes `area` take the clicks, the drags and the wheel that are for a view's picture. */
void screen_add_stage_hotspot(Frame *frame, Rect area);

/* Draws any sentence in `area`. What is left is the stage, and it clips to that. */
StageLayout screen_begin_stage(Frame *frame, Rect area, const char *sentence);

/* Draws what lies over any stage: the reply to the latest action, and the Fit button. */
void screen_end_stage(Frame *frame, StageLayout stage, const char *reply, const Camera *camera);

/* Cuts a row of that height off the top of `area` for a text, or a higher one for more lines. */
void screen_add_text(Frame *frame, Rect *area, double height, TextStyle style, Colour colour,
                     const char *text);

/* A red banner that says why an input was refused, and in which line. */
void screen_draw_error(Frame *frame, Rect *area, const Diagnostic *error);

/* A button for each strategy, with an action of that kind. None if the tab has no choice. */
Segments screen_strategy_buttons(const Session *session, int kind);

/* In transport.c. Draws the bar of a player, and cuts it off `area`. */
void transport_draw(Frame *frame, Rect *area, const Session *session);

/* The message, after its line if it has one. */
Phrase screen_error_text(const Diagnostic *error);

#endif
