/* Lines, solid and dotted. Their cost depends only on the part that is on screen. */
#include "render/draw/canvas.h"

#include <stdlib.h>

#define THICKEST_HAIRLINE 1.26

/* A segment in pixels, turned so that it runs along "x" from left to right at under 45 degrees. */
typedef struct PixelLine {
    Point a;
    Point b;
    double slope;
    PixelRect clip;
    Colour *pixels;
    ptrdiff_t x_stride;
    ptrdiff_t y_stride;
} PixelLine;

static PixelLine to_pixel_line(const Canvas *canvas, Point a, Point b)
{
    const double scale = canvas->scale;
    const PixelRect clip = canvas->clip;
    PixelLine line = {{a.x * scale, a.y * scale},
                      {b.x * scale, b.y * scale},
                      0,
                      clip,
                      canvas->pixels,
                      1,
                      canvas->width};
    if (fabs(b.y - a.y) > fabs(b.x - a.x)) {
        line.a = (Point){line.a.y, line.a.x};
        line.b = (Point){line.b.y, line.b.x};
        line.clip = (PixelRect){clip.top, clip.left, clip.bottom, clip.right};
        line.x_stride = canvas->width;
        line.y_stride = 1;
    }
    if (line.a.x > line.b.x) {
        const Point first = line.b;
        line.b = line.a;
        line.a = first;
    }
    if (line.b.x > line.a.x)
        line.slope = (line.b.y - line.a.y) / (line.b.x - line.a.x);
    return line;
}

/* Wu's algorithm: each column shares the colour between two pixels. */
static void draw_hairline(const PixelLine *line, Colour colour)
{
    enum { ONE = 1 << 16, Y_BIAS = 64 }; /* the bias keeps y positive, so that shifts floor it */
    const PixelRect clip = line->clip;
    const int first = MAX(clip.left, (int)(line->a.x + Y_BIAS + 0.5) - Y_BIAS);
    const int last = MIN(clip.right, (int)(line->b.x + Y_BIAS + 0.5) - Y_BIAS);
    const int64_t step = (int64_t)(line->slope * ONE);
    int64_t y =
        (int64_t)((line->a.y + (first + 0.5 - line->a.x) * line->slope - 0.5 + Y_BIAS) * ONE);
    for (int x = first; x < last; x++, y += step) {
        const ptrdiff_t row = (ptrdiff_t)(y >> 16) - Y_BIAS;
        const uint32_t lower_share = (uint32_t)(y >> 8 & 0xFF);
        const ptrdiff_t at = x * line->x_stride + row * line->y_stride;
        if (row >= clip.top && row < clip.bottom)
            canvas_blend(&line->pixels[at], colour, 256 - lower_share);
        if (row + 1 >= clip.top && row + 1 < clip.bottom)
            canvas_blend(&line->pixels[at + line->y_stride], colour, lower_share);
    }
}

/* The columns of a thick line that its round ends do not reach. A pixel takes a few additions. */
static void draw_middle(const PixelLine *line, int first, int last, double reach, Colour colour)
{
    enum { ONE = 1 << 16 };
    const PixelRect clip = line->clip;
    const double cosine = 1 / sqrt(1 + line->slope * line->slope);
    const int64_t band = (int64_t)(reach / cosine * ONE);
    const int64_t fade = (int64_t)(cosine * ONE);
    const int64_t step = (int64_t)(line->slope * ONE);
    int64_t centre = (int64_t)((line->a.y + (first + 0.5 - line->a.x) * line->slope - 0.5) * ONE);
    for (int x = first; x < last; x++, centre += step) {
        const int64_t top = MAX(clip.top, (centre - band + ONE) / ONE);
        const int64_t bottom = MIN(clip.bottom, (centre + band + ONE) / ONE);
        Colour *column = line->pixels + x * line->x_stride;
        for (int64_t y = top; y < bottom; y++) {
            const uint64_t depth = (uint64_t)(band - llabs(y * ONE - centre));
            canvas_blend(&column[y * line->y_stride], colour,
                         (uint32_t)MIN(depth * (uint64_t)fade >> 24, 256));
        }
    }
}

static void draw_thick(const PixelLine *line, double half_width, Colour colour)
{
    const PixelRect clip = line->clip;
    const Point along = point_direction(line->a, line->b);
    const double length = point_distance(line->a, line->b);
    const double reach = half_width + 0.5;
    const double band = reach / along.x;
    const int last = MIN(clip.right, (int)(line->b.x + reach + 1));
    const double slant = reach * fabs(along.y) + 1;
    const int middle_first = MAX(clip.left, (int)(line->a.x + slant));
    const int middle_last = MIN(clip.right, (int)(line->b.x - slant + 1));
    draw_middle(line, middle_first, middle_last, reach, colour);
    for (int x = MAX(clip.left, (int)(line->a.x - reach)); x < last; x++) {
        if (x >= middle_first && x < middle_last)
            continue;
        const double dx = x + 0.5 - line->a.x;
        const double centre = line->a.y + dx * line->slope;
        const int bottom = MIN(clip.bottom, (int)(centre + band + 0.5));
        for (int y = MAX(clip.top, (int)(centre - band + 0.5)); y < bottom; y++) {
            const double dy = y + 0.5 - line->a.y;
            const double side = fabs(dy * along.x - dx * along.y);
            const double beyond = fabs(dx * along.x + dy * along.y - length / 2) - length / 2;
            const double cover = reach - (beyond > 0 ? sqrt(side * side + beyond * beyond) : side);
            if (cover > 0)
                canvas_blend(&line->pixels[x * line->x_stride + y * line->y_stride], colour,
                             cover >= 1 ? 256 : (uint32_t)(cover * 256));
        }
    }
}

/* In pieces, so that a slanting line does not touch all of the box around it. */
static void touch_line(Canvas *canvas, Point a, Point b, double margin)
{
    const int pieces = (int)(MIN(fabs(b.x - a.x), fabs(b.y - a.y)) * canvas->scale / 16) + 1;
    for (int i = 0; i < pieces; i++) {
        const Point ends[] = {point_lerp(a, b, (double)i / pieces),
                              point_lerp(a, b, (i + 1.0) / pieces)};
        canvas_touch(canvas,
                     canvas_cover(canvas, rect_inset(rect_bounding(ends, 2), -margin, -margin)));
    }
}

void canvas_line(Canvas *canvas, Point a, Point b, double width, Colour colour)
{
    const double margin = width + 2 / canvas->scale;
    double enter = 0;
    double leave = 0;
    if (!segment_clip(a, b, rect_inset(canvas_clip_rect(canvas), -margin, -margin), &enter, &leave))
        return;
    const Point from = point_lerp(a, b, enter);
    const Point to = point_lerp(a, b, leave);
    const PixelLine line = to_pixel_line(canvas, from, to);
    touch_line(canvas, from, to, margin);
    if (width * canvas->scale <= THICKEST_HAIRLINE)
        draw_hairline(&line, colour);
    else
        draw_thick(&line, width * canvas->scale / 2, colour);
}

void canvas_cross(Canvas *canvas, Point centre, double size, Colour colour)
{
    for (int sign = -1; sign <= 1; sign += 2)
        canvas_line(canvas, point_offset(centre, -size, -size * sign),
                    point_offset(centre, size, size * sign), size / 2, colour);
}

void canvas_tick(Canvas *canvas, Point centre, double size, Colour colour)
{
    const Point foot = point_offset(centre, -size * 0.3, size * 0.7);
    canvas_line(canvas, point_offset(centre, -size, 0), foot, size * 0.42, colour);
    canvas_line(canvas, foot, point_offset(centre, size, -size * 0.7), size * 0.42, colour);
}

void canvas_dots(Canvas *canvas, const Point *chain, size_t count, Dots dots, Colour colour)
{
    const Rect visible = rect_inset(canvas_clip_rect(canvas), -dots.radius, -dots.radius);
    for (size_t i = 1; i < count; i++) {
        const double length = point_distance(chain[i - 1], chain[i]);
        double enter = 0;
        double leave = 0;
        if (length > 0 && segment_clip(chain[i - 1], chain[i], visible, &enter, &leave)) {
            const double skipped = ceil((enter * length - dots.offset) / dots.spacing);
            const double first = dots.offset + MAX(skipped, 0.0) * dots.spacing;
            for (int n = 0; first + n * dots.spacing < MIN(leave * length, dots.limit); n++)
                canvas_disc(canvas,
                            point_lerp(chain[i - 1], chain[i], (first + n * dots.spacing) / length),
                            dots.radius, colour);
        }
        dots.limit -= length;
        dots.offset -= length;
        if (dots.offset < 0)
            dots.offset -= floor(dots.offset / dots.spacing) * dots.spacing;
    }
}
