/* A part of the screen whose contents move up and down if they do not fit. */
#ifndef VIVARIUM_RENDER_WIDGETS_SCROLL_H
#define VIVARIUM_RENDER_WIDGETS_SCROLL_H

#include "render/draw/frame.h"

#define SCROLL_LINE 48.0   /* for a key, or a notch of the wheel */
#define SCROLL_ENDLESS 1e7 /* a height that holds any contents */

/*
 * Clips to `window`, and returns the place for the contents: as wide as the window, and `height`
 * high. They scroll as far as their lowest text or hotspot, so `height` may be generous. They are
 * back at the top whenever `subject` changes, which may be the number of a page.
 */
Rect scroll_begin(Frame *frame, ScrollId id, Rect window, double height, uint64_t subject);

/* Draws the scroll bar, and puts the clip back. One scroll must end before the next begins. */
void scroll_end(Frame *frame);

/* The scroll at a point of the last frame, if its contents do not fit. */
ScrollId scroll_at(const Frame *frame, Point point);

/* Likewise the one on top, which the keys move. */
ScrollId scroll_on_top(const Frame *frame);

/* Goes further down the contents, or up. */
void scroll_move(Frame *frame, ScrollId id, double by);

/* Moves a hotspot of the last frame into view, if it is in a scroll. */
void scroll_show(Frame *frame, const Hotspot *hotspot);

/* The same for a place among contents that have just ended. The frame is then drawn again. */
void scroll_reveal(Frame *frame, ScrollId id, Rect place);

#endif
