/* Pixels and clipping. Shapes are in canvas_tiles.c, canvas_shapes.c and canvas_lines.c. */
#include "render/draw/canvas.h"

#include <stdlib.h>

bool canvas_resize(Canvas *canvas, int width, int height, double scale)
{
    if (!canvas->pixels || width != canvas->width || height != canvas->height) {
        canvas_free(canvas);
        *canvas = (Canvas){calloc((size_t)width * (size_t)height, sizeof(Colour)), width, height,
                           .scale = scale};
        canvas->tiles = calloc(canvas_tile_count(canvas), sizeof(CanvasTile));
        if (!canvas->pixels || !canvas->tiles) {
            canvas_free(canvas);
            return false;
        }
    }
    canvas->scale = scale;
    canvas->clip = (PixelRect){0, 0, width, height};
    return true;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    free(canvas->tiles);
    *canvas = (Canvas){0};
}

Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width / canvas->scale, canvas->height / canvas->scale};
}

/* Clamps before converting, because a zoomed coordinate may be far outside an int. */
static int pixel_within(double pixel, int low, int high)
{
    return (int)CLAMP(pixel, (double)low, (double)high);
}

/* Each edge has its bias added, in pixels, and is then rounded down. */
static PixelRect to_pixels(const Canvas *canvas, Rect rect, double low_bias, double high_bias)
{
    const PixelRect clip = canvas->clip;
    const int left = pixel_within(rect.x * canvas->scale + low_bias, clip.left, clip.right);
    const int top = pixel_within(rect.y * canvas->scale + low_bias, clip.top, clip.bottom);
    return (PixelRect){
        left, top, pixel_within(rect_right(rect) * canvas->scale + high_bias, left, clip.right),
        pixel_within(rect_bottom(rect) * canvas->scale + high_bias, top, clip.bottom)};
}

PixelRect canvas_snap(const Canvas *canvas, Rect rect)
{
    return to_pixels(canvas, rect, 0.5, 0.5);
}

PixelRect canvas_cover(const Canvas *canvas, Rect rect)
{
    return to_pixels(canvas, rect, 0, 1);
}

PixelRect canvas_clip(Canvas *canvas, Rect rect)
{
    const PixelRect old = canvas->clip;
    canvas->clip = canvas_snap(canvas, rect);
    return old;
}

Rect canvas_clip_rect(const Canvas *canvas)
{
    const PixelRect clip = canvas->clip;
    const double unit = 1 / canvas->scale;
    return (Rect){clip.left * unit, clip.top * unit, (clip.right - clip.left) * unit,
                  (clip.bottom - clip.top) * unit};
}

void canvas_fill_around(Canvas *canvas, Rect rect, Rect hole, Colour colour)
{
    hole = rect_inset(hole, 1, 1);
    canvas_fill(canvas, rect_cut_top(&rect, MAX(hole.y - rect.y, 0.0)), colour);
    canvas_fill(canvas, rect_cut_bottom(&rect, MAX(rect_bottom(rect) - rect_bottom(hole), 0.0)),
                colour);
    canvas_fill(canvas, rect_cut_left(&rect, MAX(hole.x - rect.x, 0.0)), colour);
    canvas_fill(canvas, rect_cut_right(&rect, MAX(rect_right(rect) - rect_right(hole), 0.0)),
                colour);
}

void canvas_paste(Canvas *canvas, const Canvas *from, Point corner)
{
    const PixelRect clip = canvas->clip;
    const int left = (int)lround(corner.x * canvas->scale);
    const int top = (int)lround(corner.y * canvas->scale);
    canvas_touch(canvas, (PixelRect){left, top, left + from->width, top + from->height});
    for (int y = MAX(clip.top, top); y < MIN(clip.bottom, top + from->height); y++)
        for (int x = MAX(clip.left, left); x < MIN(clip.right, left + from->width); x++)
            canvas_row(canvas, y)[x] = canvas_row(from, y - top)[x - left];
}
