/* A box in the middle of the window. While it is open, nothing behind it can be clicked. */
#ifndef VIVARIUM_RENDER_WIDGETS_MODAL_H
#define VIVARIUM_RENDER_WIDGETS_MODAL_H

#include "render/widgets/row.h"

#define NARROWEST_REPLY 76.0    /* so that short buttons, such as Save and Cancel, are alike */
#define MODAL_PADDING 24.0      /* at each side of the contents */
#define MODAL_EXTRA_HEIGHT 86.0 /* the height that a modal box needs besides its contents */

/* Dims the screen, where a click now counts as Esc, and returns the place for the contents. The
 * hint is about keys, and is left out for fingers. */
Rect modal_draw(Frame *frame, double width, double height, const char *title, const char *hint);

/* Of a box that asks for that width, on this screen. */
double modal_contents_width(const Frame *frame, double width);

/* Takes one of the buttons that end a dialog off the right of a line. */
void modal_button(Frame *frame, Rect *line, const char *label, Action action, bool is_default);

/* Puts all that has been drawn out of use, for a box that is drawn next. It draws nothing. */
void modal_cover(Frame *frame, Rect box, const char *title, Action outside);

#endif
