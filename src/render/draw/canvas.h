/*
 * A picture in memory, and the antialiased shapes that are drawn on it.
 *
 * All drawing is done here rather than by SDL's renderer, which does not antialias and is slow
 * without a GPU. So a screenshot needs no display, and equals the window pixel for pixel.
 */
#ifndef VIVARIUM_RENDER_DRAW_CANVAS_H
#define VIVARIUM_RENDER_DRAW_CANVAS_H

#include "render/draw/geometry.h"
#include "render/draw/theme.h"

/* Whole pixels, from (left, top) up to but not including (right, bottom). */
typedef struct PixelRect {
    int left;
    int top;
    int right;
    int bottom;
} PixelRect;

/* What a canvas knows of a small block of its pixels. See canvas.c. */
typedef struct CanvasTile {
    uint64_t content; /* the one Colour of all its pixels, the number of a copied picture, or 0 */
    bool changed;     /* since canvas_take_changes */
} CanvasTile;

/* Starts as {0}. */
typedef struct Canvas {
    Colour *pixels;
    int width;
    int height;
    double scale; /* pixels per layout unit */
    PixelRect clip;
    CanvasTile *tiles; /* while this is NULL, every pixel is written */
} Canvas;

/* Keeps the pixels if the size is the same. False when out of memory. */
bool canvas_resize(Canvas *canvas, int width, int height, double scale);
void canvas_free(Canvas *canvas);

Rect canvas_bounds(const Canvas *canvas);

/* Narrows the clip to a rectangle, and returns the old one for the caller to put back. */
PixelRect canvas_clip(Canvas *canvas, Rect rect);
Rect canvas_clip_rect(const Canvas *canvas);

/* The pixels that a rectangle touches, within the clip. */
PixelRect canvas_cover(const Canvas *canvas, Rect rect);

/* The pixels whose centres a rectangle covers, within the clip. */
PixelRect canvas_snap(const Canvas *canvas, Rect rect);

/* Code that writes pixels itself must say where. The box is cut to the clip. */
void canvas_touch(Canvas *canvas, PixelRect box);

/* For when all the pixels may have been lost or replaced. */
void canvas_forget(Canvas *canvas);

/* Boxes that cover what has changed since the last call. Returns how many; `most` is at least 1. */
size_t canvas_take_changes(Canvas *canvas, PixelRect *boxes, size_t most);

/* `coverage` is from 0 to 256. */
static inline void canvas_blend(Colour *pixel, Colour colour, uint32_t coverage)
{
    const uint32_t weight = coverage * ((colour >> 24) + 1) >> 8;
    const uint32_t red_blue = (*pixel & 0xFF00FF) * (256 - weight) + (colour & 0xFF00FF) * weight;
    const uint32_t green = (*pixel & 0xFF00) * (256 - weight) + (colour & 0xFF00) * weight;
    *pixel = 0xFF000000 | (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

static inline Colour *canvas_row(const Canvas *canvas, int y)
{
    return canvas->pixels + (ptrdiff_t)y * canvas->width;
}

static inline void canvas_fill_span(Colour *pixels, int count, Colour colour)
{
    enum { BATCH = 4 }; /* a fixed count is what gcc vectorises at -O2 */
    if (colour >> 24 != 0xFF) {
        for (int i = 0; i < count; i++)
            canvas_blend(&pixels[i], colour, 256);
    } else if (count < BATCH) {
        for (int i = 0; i < count; i++)
            pixels[i] = colour;
    } else {
        /* The last batch may overlap the one before it. */
        for (Colour *batch = pixels; batch < pixels + count - BATCH; batch += BATCH)
            for (int i = 0; i < BATCH; i++)
                batch[i] = colour;
        for (int i = 0; i < BATCH; i++)
            pixels[count - BATCH + i] = colour;
    }
}

/* Snaps to whole pixels, so that neighbours meet with no seam. */
void canvas_fill(Canvas *canvas, Rect rect, Colour colour);

/* Fills all of `rect` but a part that is about to be painted over. */
void canvas_fill_around(Canvas *canvas, Rect rect, Rect hole, Colour colour);

/* Copies a rectangle from a canvas of the same size. */
void canvas_copy(Canvas *canvas, Canvas *from, Rect rect);

/* Copies all of a smaller canvas, pixel for pixel. */
void canvas_paste(Canvas *canvas, const Canvas *from, Point corner);

/* Fills a canvas with all of a larger one. Each pixel is the mean of those that it stands for. */
void canvas_shrink(Canvas *canvas, const Canvas *from);

void canvas_rounded(Canvas *canvas, Rect rect, double radius, Colour colour);
void canvas_outline(Canvas *canvas, Rect rect, double radius, double width, Colour colour);
void canvas_disc(Canvas *canvas, Point centre, double radius, Colour colour);

/* A rounded rectangle with an outline. */
void canvas_box(Canvas *canvas, Rect rect, double radius, Colour fill, double width, Colour edge);

/* `radius` is that of the outer edge. */
void canvas_ring(Canvas *canvas, Point centre, double radius, double width, Colour colour);

/* `axis` is the direction of the `along` radius. */
void canvas_ellipse(Canvas *canvas, Point centre, Point axis, double along, double across,
                    Colour colour);

/* A convex polygon of up to eight corners, in either order. */
void canvas_polygon(Canvas *canvas, const Point *corners, size_t count, Colour colour);

/* With round ends. */
void canvas_line(Canvas *canvas, Point a, Point b, double width, Colour colour);

/* Dots `spacing` apart along a chain of points, from `offset` along it up to `limit`. */
typedef struct Dots {
    double radius;
    double spacing;
    double offset;
    double limit;
} Dots;

void canvas_dots(Canvas *canvas, const Point *chain, size_t count, Dots dots, Colour colour);

/* A cross and a tick. Each extends `size` from its centre. */
void canvas_cross(Canvas *canvas, Point centre, double size, Colour colour);
void canvas_tick(Canvas *canvas, Point centre, double size, Colour colour);

/* An arrowhead with its point at `tip`. */
void canvas_arrowhead(Canvas *canvas, Point tip, Point direction, double size, Colour colour);

#endif
