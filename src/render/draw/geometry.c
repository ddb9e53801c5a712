#include "render/draw/geometry.h"

static bool clip_axis(double from, double delta, double low, double high, double *enter,
                      double *leave)
{
    if (delta == 0)
        return from >= low && from <= high;
    const double at_low = (low - from) / delta;
    const double at_high = (high - from) / delta;
    *enter = MAX(*enter, MIN(at_low, at_high));
    *leave = MIN(*leave, MAX(at_low, at_high));
    return *enter <= *leave;
}

bool segment_clip(Point a, Point b, Rect bounds, double *enter, double *leave)
{
    *enter = 0;
    *leave = 1;
    return clip_axis(a.x, b.x - a.x, bounds.x, rect_right(bounds), enter, leave) &&
           clip_axis(a.y, b.y - a.y, bounds.y, rect_bottom(bounds), enter, leave);
}

Rect rect_bounding(const Point *points, size_t count)
{
    Point low = points[0];
    Point high = points[0];
    for (size_t i = 1; i < count; i++) {
        low = (Point){MIN(low.x, points[i].x), MIN(low.y, points[i].y)};
        high = (Point){MAX(high.x, points[i].x), MAX(high.y, points[i].y)};
    }
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}
