/* Filled shapes. A pixel's coverage is taken from how far inside the edge its centre is. */
#include "render/draw/canvas.h"

enum { MAX_CORNERS = 8 };

/* `depth` is in pixels, and negative outside the shape. */
static inline void shade(Colour *pixel, Colour colour, double depth)
{
    if (depth > -0.5)
        canvas_blend(pixel, colour, depth >= 0.5 ? 256 : (uint32_t)((depth + 0.5) * 256));
}

/* A rounded rectangle in pixels: all that is within `radius` of a smaller, sharp one. */
typedef struct RoundedRect {
    Point centre;
    Point reach;
    double radius;
} RoundedRect;

static inline double rounded_depth(const RoundedRect *shape, int x, int y)
{
    const double dx = fabs(x + 0.5 - shape->centre.x) - shape->reach.x;
    const double dy = fabs(y + 0.5 - shape->centre.y) - shape->reach.y;
    return shape->radius - (dx > 0 && dy > 0 ? sqrt(dx * dx + dy * dy) : MAX(dx, dy));
}

/* Shades a row from both ends until it is `rim` deep in the shape. Returns the span between. */
static PixelRect shade_row_ends(Colour *row, PixelRect span, const RoundedRect *shape, double rim,
                                Colour colour)
{
    const double middle = rim / 2;
    for (double depth = 0;
         span.left < span.right && (depth = rounded_depth(shape, span.left, span.top)) < rim + 0.5;)
        shade(&row[span.left++], colour, rim > 0 ? middle - fabs(depth - middle) : depth);
    for (double depth = 0; span.left < span.right &&
                           (depth = rounded_depth(shape, span.right - 1, span.top)) < rim + 0.5;)
        shade(&row[--span.right], colour, rim > 0 ? middle - fabs(depth - middle) : depth);
    return span;
}

/* A `width` of zero fills the shape. */
static void draw_rounded(Canvas *canvas, Rect rect, double radius, double width, Colour colour)
{
    const double scale = canvas->scale;
    const double corner = MIN(radius, MIN(rect.w, rect.h) / 2);
    const RoundedRect shape = {
        {rect_centre(rect).x * scale, rect_centre(rect).y * scale},
        {(rect.w / 2 - corner) * scale, (rect.h / 2 - corner) * scale},
        corner * scale,
    };
    const PixelRect box = canvas_cover(canvas, rect);
    canvas_touch(canvas, box);
    for (int y = box.top; y < box.bottom; y++) {
        Colour *row = canvas_row(canvas, y);
        const PixelRect inside = shade_row_ends(row, (PixelRect){box.left, y, box.right, y + 1},
                                                &shape, width * scale, colour);
        if (width == 0)
            canvas_fill_span(row + inside.left, inside.right - inside.left, colour);
    }
}

/* Straight edges look sharpest on whole pixels. */
static Rect snapped(const Canvas *canvas, Rect rect)
{
    const double scale = canvas->scale;
    const double x = round(rect.x * scale) / scale;
    const double y = round(rect.y * scale) / scale;
    return (Rect){x, y, round(rect_right(rect) * scale) / scale - x,
                  round(rect_bottom(rect) * scale) / scale - y};
}

void canvas_rounded(Canvas *canvas, Rect rect, double radius, Colour colour)
{
    if (rect.w > 0 && rect.h > 0)
        draw_rounded(canvas, snapped(canvas, rect), radius, 0, colour);
}

void canvas_outline(Canvas *canvas, Rect rect, double radius, double width, Colour colour)
{
    if (rect.w > 0 && rect.h > 0)
        draw_rounded(canvas, snapped(canvas, rect), radius, width, colour);
}

void canvas_box(Canvas *canvas, Rect rect, double radius, Colour fill, double width, Colour edge)
{
    canvas_rounded(canvas, rect, radius, fill);
    canvas_outline(canvas, rect, radius, width, edge);
}

void canvas_disc(Canvas *canvas, Point centre, double radius, Colour colour)
{
    draw_rounded(canvas, rect_around(centre, 2 * radius, 2 * radius), radius, 0, colour);
}

void canvas_ring(Canvas *canvas, Point centre, double radius, double width, Colour colour)
{
    draw_rounded(canvas, rect_around(centre, 2 * radius, 2 * radius), radius, width, colour);
}

void canvas_ellipse(Canvas *canvas, Point centre, Point axis, double along, double across,
                    Colour colour)
{
    const double scale = canvas->scale;
    const double size = 2 * MAX(along, across);
    const PixelRect box = canvas_cover(canvas, rect_around(centre, size, size));
    const double per_along = 1 / (along * scale);
    const double per_across = 1 / (across * scale);
    canvas_touch(canvas, box);
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            const Point from = {x + 0.5 - centre.x * scale, y + 0.5 - centre.y * scale};
            const double u = (from.x * axis.x + from.y * axis.y) * per_along;
            const double v = (from.y * axis.x - from.x * axis.y) * per_across;
            /* How far the equation is from 1, over its slope, is nearly the distance. */
            const double level = sqrt(u * u + v * v);
            const double slope =
                sqrt(u * u * per_along * per_along + v * v * per_across * per_across);
            shade(&canvas_row(canvas, y)[x], colour, slope > 0 ? level * (1 - level) / slope : 1);
        }
    }
}

void canvas_polygon(Canvas *canvas, const Point *corners, size_t count, Colour colour)
{
    const size_t sides = MIN(count, MAX_CORNERS);
    const double turn = (corners[1].x - corners[0].x) * (corners[2].y - corners[0].y) -
                        (corners[1].y - corners[0].y) * (corners[2].x - corners[0].x);
    Point inward[MAX_CORNERS];
    double offset[MAX_CORNERS];
    for (size_t i = 0; i < sides; i++) {
        const Point side = point_direction(corners[i], corners[(i + 1) % sides]);
        inward[i] = turn > 0 ? (Point){-side.y, side.x} : (Point){side.y, -side.x};
        offset[i] = (inward[i].x * corners[i].x + inward[i].y * corners[i].y) * canvas->scale;
    }
    const PixelRect box = canvas_cover(canvas, rect_bounding(corners, sides));
    canvas_touch(canvas, box);
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            double depth = 1;
            for (size_t i = 0; i < sides; i++) {
                const double within = inward[i].x * (x + 0.5) + inward[i].y * (y + 0.5) - offset[i];
                depth = MIN(depth, within);
            }
            shade(&canvas_row(canvas, y)[x], colour, depth);
        }
    }
}

void canvas_arrowhead(Canvas *canvas, Point tip, Point direction, double size, Colour colour)
{
    const Point base = point_offset(tip, -direction.x * size, -direction.y * size);
    const Point wing = {-direction.y * size / 2, direction.x * size / 2};
    const Point corners[] = {tip, point_offset(base, wing.x, wing.y),
                             point_offset(base, -wing.x, -wing.y)};
    canvas_polygon(canvas, corners, COUNT_OF(corners), colour);
}
