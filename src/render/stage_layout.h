/* The rectangles that a view or an editor is given to draw in. The screen decides where they lie.
 */
#ifndef VIVARIUM_RENDER_STAGE_LAYOUT_H
#define VIVARIUM_RENDER_STAGE_LAYOUT_H

#include "render/widgets/metrics.h"

typedef struct StageLayout {
    Rect area;     /* all of it is painted, so a zoomed picture runs under the controls */
    Rect clear;    /* no control lies over this part: the picture is fitted to it */
    Rect corner;   /* labels keep out of this: the Fit button comes there once the camera moves */
    Rect controls; /* the space for the view's own controls; it may have no width */
} StageLayout;

/* A picture then has small margins, and only what is needed. No slide counts, however magnified. */
static inline bool stage_is_small(const Frame *frame)
{
    return frame->for_audience ? frame->least_text_pixels <= LEAST_LESSON_TEXT_SIZE * frame->density
                               : frame->density > 0 && screen_is_small(frame);
}

/* So low that the picture has all of it, with no legend. */
static inline bool stage_is_tiny(const Frame *frame, Rect area)
{
    return stage_is_small(frame) && area.h < 180;
}

/* A stage whose clear part begins `top` below its top edge. */
static inline StageLayout stage_layout(Rect area, double top)
{
    const Rect clear = rect_inset_top(area, top);
    return (StageLayout){area, clear, .corner = {rect_right(clear) - 68, clear.y - 2, 48, 30}};
}

static inline StageLayout stage_without_controls(Rect area)
{
    return stage_layout(area, 8);
}

#endif
