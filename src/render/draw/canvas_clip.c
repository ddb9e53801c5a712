/* From layout units to whole pixels, and the clip that all drawing stays within. */
#include "render/draw/canvas.h"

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
