/* The sizes that all screens share, in layout units. */
#ifndef VIVARIUM_RENDER_WIDGETS_METRICS_H
#define VIVARIUM_RENDER_WIDGETS_METRICS_H

#include "render/draw/frame.h"

#define SCREEN_MARGIN 20.0 /* from the side of a bar, a panel or a stage to its contents */
#define CONTROL_HEIGHT 30.0
#define CONTROL_GAP 8.0 /* between two buttons */
#define GROUP_GAP 10.0  /* between controls of different kinds */
#define CORNER_RADIUS 7.0
#define TOUCH_TARGET 40.0 /* in CSS pixels: what a finger can hit */

/* The least width and height of whatever takes a click. A mouse needs none. */
static inline double least_target(const Frame *frame)
{
    return frame->touch ? ceil(TOUCH_TARGET * fmax(frame->density / frame->canvas->scale, 1)) : 0;
}

static inline double control_height(const Frame *frame)
{
    return fmax(CONTROL_HEIGHT, least_target(frame));
}

/* A rectangle, made large enough to be a target. */
static inline Rect target_around(const Frame *frame, Rect rect)
{
    const double least = least_target(frame);
    return rect_inset(rect, fmin(rect.w - least, 0) / 2, fmin(rect.h - least, 0) / 2);
}

enum { NARROW_BELOW = 800, SHORT_BELOW = 600, STACKED_FROM = 500 };

static inline bool screen_is_narrow(Rect area)
{
    return area.w < NARROW_BELOW;
}

/* As on a phone that is held sideways. */
static inline bool screen_is_short(const Frame *frame)
{
    return canvas_bounds(frame->canvas).h < STACKED_FROM;
}

/* Whether the panel lies under the stage, and not beside it. */
static inline bool screen_is_stacked(const Frame *frame)
{
    return screen_is_narrow(canvas_bounds(frame->canvas)) && !screen_is_short(frame);
}

/* Under 800×600. */
static inline bool screen_is_small(const Frame *frame)
{
    const Rect screen = canvas_bounds(frame->canvas);
    return screen_is_narrow(screen) || screen.h < SHORT_BELOW;
}

/* From the side of a bar, a panel or a stage to its contents. */
static inline double screen_margin(const Frame *frame)
{
    return screen_is_small(frame) ? 12 : SCREEN_MARGIN;
}

/* Whether a panel is as high as its contents need, and scrolls. Else they must fit the window. */
static inline bool panel_scrolls(const Frame *frame)
{
    return frame->touch || screen_is_small(frame);
}

#endif
