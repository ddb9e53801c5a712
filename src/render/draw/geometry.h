/* Points and rectangles, in layout units: pixels before the canvas's scale is applied. */
#ifndef VIVARIUM_RENDER_DRAW_GEOMETRY_H
#define VIVARIUM_RENDER_DRAW_GEOMETRY_H

#include "core/base/common.h"

#include <math.h>

#define PI 3.14159265358979323846

typedef struct Point {
    double x;
    double y;
} Point;

typedef struct Rect {
    double x;
    double y;
    double w;
    double h;
} Rect;

static inline double lerp(double from, double to, double t)
{
    return from + (to - from) * t;
}

/* Smoothstep: goes from 0 to 1, slowly at both ends. */
static inline double ease(double t)
{
    const double within = CLAMP(t, 0.0, 1.0);
    return within * within * (3 - 2 * within);
}

static inline Point point_lerp(Point from, Point to, double t)
{
    return (Point){lerp(from.x, to.x, t), lerp(from.y, to.y, t)};
}

static inline Point point_offset(Point point, double x, double y)
{
    return (Point){point.x + x, point.y + y};
}

static inline double point_distance(Point a, Point b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* The unit vector from one point to another. It points right if they are the same. */
static inline Point point_direction(Point from, Point to)
{
    const double length = point_distance(from, to);
    return length > 0 ? (Point){(to.x - from.x) / length, (to.y - from.y) / length} : (Point){1, 0};
}

static inline double rect_right(Rect rect)
{
    return rect.x + rect.w;
}

static inline double rect_bottom(Rect rect)
{
    return rect.y + rect.h;
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline Rect rect_around(Point centre, double w, double h)
{
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

/* Negative amounts make it larger. */
static inline Rect rect_inset(Rect rect, double x, double y)
{
    return (Rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

static inline Rect rect_inset_top(Rect rect, double y)
{
    return (Rect){rect.x, rect.y + y, rect.w, rect.h - y};
}

static inline bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

static inline bool rect_encloses(Rect outer, Rect inner)
{
    return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
           rect_bottom(inner) <= rect_bottom(outer);
}

static inline bool rect_overlaps(Rect a, Rect b)
{
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}

static inline bool rect_equal(Rect a, Rect b)
{
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

/* Moves a rectangle as little as it takes to lie within another. */
static inline Rect rect_keep_within(Rect rect, Rect bounds)
{
    rect.x = CLAMP(rect.x, bounds.x, rect_right(bounds) - rect.w);
    rect.y = CLAMP(rect.y, bounds.y, rect_bottom(bounds) - rect.h);
    return rect;
}

/* Screens are laid out by cutting strips off a rectangle, which keeps what is left. */

static inline Rect rect_cut_top(Rect *rect, double size)
{
    const Rect strip = {rect->x, rect->y, rect->w, MIN(size, rect->h)};
    rect->y += strip.h;
    rect->h -= strip.h;
    return strip;
}

static inline Rect rect_cut_bottom(Rect *rect, double size)
{
    const double height = MIN(size, rect->h);
    rect->h -= height;
    return (Rect){rect->x, rect->y + rect->h, rect->w, height};
}

static inline Rect rect_cut_left(Rect *rect, double size)
{
    const Rect strip = {rect->x, rect->y, MIN(size, rect->w), rect->h};
    rect->x += strip.w;
    rect->w -= strip.w;
    return strip;
}

static inline Rect rect_cut_right(Rect *rect, double size)
{
    const double width = MIN(size, rect->w);
    rect->w -= width;
    return (Rect){rect->x + rect->w, rect->y, width, rect->h};
}

/* The smallest rectangle around one point or more. */
Rect rect_bounding(const Point *points, size_t count);

/* The point of a segment that is nearest to another point. */
static inline Point segment_nearest(Point a, Point b, Point point)
{
    const Point along = {b.x - a.x, b.y - a.y};
    const double squared = along.x * along.x + along.y * along.y;
    const double reach = (point.x - a.x) * along.x + (point.y - a.y) * along.y;
    return squared > 0 ? point_lerp(a, b, CLAMP(reach / squared, 0.0, 1.0)) : a;
}

/* The part of a segment within a rectangle, as fractions of its length. False if there is none. */
bool segment_clip(Point a, Point b, Rect bounds, double *enter, double *leave);

#endif
