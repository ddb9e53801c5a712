/* Pixels, clipping and rectangles. The other shapes are in canvas_shapes.c and canvas_lines.c. */
#include "render/draw/canvas.h"

#include <stdlib.h>
#include <string.h>

bool canvas_resize(Canvas *canvas, int width, int height, double scale)
{
    if (!canvas->pixels || width != canvas->width || height != canvas->height) {
        canvas_free(canvas);
        canvas->pixels = calloc((size_t)width * (size_t)height, sizeof(Colour));
        if (!canvas->pixels)
            return false;
    }
    *canvas = (Canvas){canvas->pixels, width, height, scale, {0, 0, width, height}};
    return true;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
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

static PixelRect snap(const Canvas *canvas, Rect rect)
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
    canvas->clip = snap(canvas, rect);
    return old;
}

Rect canvas_clip_rect(const Canvas *canvas)
{
    const PixelRect clip = canvas->clip;
    const double unit = 1 / canvas->scale;
    return (Rect){clip.left * unit, clip.top * unit, (clip.right - clip.left) * unit,
                  (clip.bottom - clip.top) * unit};
}

void canvas_fill_span(Colour *pixels, int count, Colour colour)
{
    enum { BATCH = 8 }; /* a fixed count is what gcc vectorises at -O2 */
    if (colour >> 24 != 0xFF) {
        for (int i = 0; i < count; i++)
            canvas_blend(&pixels[i], colour, 256);
        return;
    }
    for (; count >= BATCH; count -= BATCH, pixels += BATCH)
        for (int i = 0; i < BATCH; i++)
            pixels[i] = colour;
    for (int i = 0; i < count; i++)
        pixels[i] = colour;
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour)
{
    const PixelRect box = snap(canvas, rect);
    for (int y = box.top; y < box.bottom; y++)
        canvas_fill_span(canvas_row(canvas, y) + box.left, box.right - box.left, colour);
}

void canvas_copy(Canvas *canvas, const Canvas *from, Rect rect)
{
    const PixelRect box = snap(canvas, rect);
    for (int y = box.top; y < box.bottom; y++)
        memcpy(canvas_row(canvas, y) + box.left, canvas_row(from, y) + box.left,
               (size_t)(box.right - box.left) * sizeof(Colour));
}

void canvas_paste(Canvas *canvas, const Canvas *from, Point corner)
{
    const PixelRect clip = canvas->clip;
    const int left = (int)lround(corner.x * canvas->scale);
    const int top = (int)lround(corner.y * canvas->scale);
    for (int y = MAX(clip.top, top); y < MIN(clip.bottom, top + from->height); y++)
        for (int x = MAX(clip.left, left); x < MIN(clip.right, left + from->width); x++)
            canvas_row(canvas, y)[x] = canvas_row(from, y - top)[x - left];
}
