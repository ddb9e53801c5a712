/*
 * A canvas's pixels, with fills and copies that skip what is there already. Shapes are in
 * canvas_shapes.c and canvas_lines.c.
 *
 * Most of a frame is background, or comes from a DrawCache, and is the same as in the frame before.
 * On a large screen, writing it again would take most of the frame's time. So a canvas is divided
 * into tiles, and remembers what each one holds.
 */
#include "render/draw/canvas.h"

#include <stdlib.h>
#include <string.h>

enum { TILE_WIDTH = 64, TILE_HEIGHT = 16 };

#define UNKNOWN 0

/* Numbers the contents of tiles that are copied. It starts past every Colour. One thread draws. */
static uint64_t last_content = UINT32_MAX;

static int tile_columns(const Canvas *canvas)
{
    return (canvas->width + TILE_WIDTH - 1) / TILE_WIDTH;
}

static size_t tile_count(const Canvas *canvas)
{
    return (size_t)tile_columns(canvas) *
           (size_t)((canvas->height + TILE_HEIGHT - 1) / TILE_HEIGHT);
}

bool canvas_resize(Canvas *canvas, int width, int height, double scale)
{
    if (!canvas->pixels || width != canvas->width || height != canvas->height) {
        canvas_free(canvas);
        *canvas = (Canvas){calloc((size_t)width * (size_t)height, sizeof(Colour)), width, height,
                           .scale = scale};
        canvas->tiles = calloc(tile_count(canvas), sizeof(CanvasTile));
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

static CanvasTile *tile_at(const Canvas *canvas, int x, int y)
{
    return &canvas->tiles[y / TILE_HEIGHT * tile_columns(canvas) + x / TILE_WIDTH];
}

static int next_edge(int pixel, int tile_size)
{
    return (pixel / tile_size + 1) * tile_size;
}

void canvas_touch(Canvas *canvas, PixelRect box)
{
    const int left = MAX(box.left, canvas->clip.left);
    const int right = MIN(box.right, canvas->clip.right);
    const int bottom = MIN(box.bottom, canvas->clip.bottom);
    for (int y = MAX(box.top, canvas->clip.top); canvas->tiles && y < bottom;
         y = next_edge(y, TILE_HEIGHT))
        for (int x = left; x < right; x = next_edge(x, TILE_WIDTH))
            *tile_at(canvas, x, y) = (CanvasTile){UNKNOWN, true};
}

void canvas_forget(Canvas *canvas)
{
    for (size_t i = 0; canvas->tiles && i < tile_count(canvas); i++)
        canvas->tiles[i] = (CanvasTile){UNKNOWN, true};
}

/* Where new pixels come from: a canvas of the same size, or else one opaque colour. */
typedef struct PixelSource {
    Canvas *canvas;
    Colour colour;
} PixelSource;

static uint64_t content_at(PixelSource source, int x, int y)
{
    if (!source.canvas)
        return source.colour;
    if (!source.canvas->tiles)
        return ++last_content;
    CanvasTile *tile = tile_at(source.canvas, x, y);
    if (tile->content == UNKNOWN)
        tile->content = ++last_content;
    return tile->content;
}

/* `part` lies within one tile. False if it needs no writing. */
static bool update_tile(Canvas *canvas, PixelRect part, PixelSource source)
{
    if (!canvas->tiles)
        return true;
    CanvasTile *tile = tile_at(canvas, part.left, part.top);
    const uint64_t content = content_at(source, part.left, part.top);
    if (tile->content == content)
        return false;
    const bool whole =
        part.right - part.left == TILE_WIDTH && part.bottom - part.top == TILE_HEIGHT;
    *tile = (CanvasTile){whole ? content : UNKNOWN, true};
    return true;
}

static void write_pixels(Canvas *canvas, PixelRect box, PixelSource source)
{
    const int count = box.right - box.left;
    for (int y = box.top; count > 0 && y < box.bottom; y++) {
        Colour *pixels = canvas_row(canvas, y) + box.left;
        if (source.canvas)
            memcpy(pixels, canvas_row(source.canvas, y) + box.left, (size_t)count * sizeof *pixels);
        else
            canvas_fill_span(pixels, count, source.colour);
    }
}

/* Tiles that lie side by side are written together, since long rows of memory are faster. */
static void write_box(Canvas *canvas, PixelRect box, PixelSource source)
{
    for (int y = box.top; y < box.bottom; y = next_edge(y, TILE_HEIGHT)) {
        PixelRect run = {box.left, y, box.left, MIN(next_edge(y, TILE_HEIGHT), box.bottom)};
        for (int x = box.left; x < box.right; x = run.right) {
            const int right = MIN(next_edge(x, TILE_WIDTH), box.right);
            if (!update_tile(canvas, (PixelRect){x, y, right, run.bottom}, source)) {
                write_pixels(canvas, run, source);
                run.left = right;
            }
            run.right = right;
        }
        write_pixels(canvas, run, source);
    }
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour)
{
    const PixelRect box = canvas_snap(canvas, rect);
    if (colour >> 24 == 0xFF) {
        write_box(canvas, box, (PixelSource){.colour = colour});
    } else {
        canvas_touch(canvas, box);
        write_pixels(canvas, box, (PixelSource){.colour = colour});
    }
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

void canvas_copy(Canvas *canvas, Canvas *from, Rect rect)
{
    write_box(canvas, canvas_snap(canvas, rect), (PixelSource){.canvas = from});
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

/* Red and blue are summed in the two halves of one number. */
static Colour mean_of(const Canvas *canvas, PixelRect box)
{
    const uint32_t count = (uint32_t)((box.right - box.left) * (box.bottom - box.top));
    uint64_t red_blue = 0;
    uint32_t green = 0;
    for (int y = box.top; y < box.bottom; y++) {
        const Colour *row = canvas_row(canvas, y);
        for (int x = box.left; x < box.right; x++) {
            red_blue += (uint64_t)(row[x] & 0xFF0000) << 16 | (row[x] & 0xFF);
            green += row[x] >> 8 & 0xFF;
        }
    }
    return 0xFF000000 | (uint32_t)(red_blue >> 32) / count << 16 | green / count << 8 |
           (uint32_t)red_blue / count;
}

void canvas_shrink(Canvas *canvas, const Canvas *from)
{
    canvas_forget(canvas);
    for (int y = 0; y < canvas->height; y++) {
        PixelRect box = {.top = y * from->height / canvas->height};
        box.bottom = MAX((y + 1) * from->height / canvas->height, box.top + 1);
        for (int x = 0, next = 0; x < canvas->width; x++) {
            box.left = next;
            next = (x + 1) * from->width / canvas->width;
            box.right = MAX(next, box.left + 1);
            canvas_row(canvas, y)[x] = mean_of(from, box);
        }
    }
}

size_t canvas_take_changes(Canvas *canvas, PixelRect *boxes, size_t most)
{
    size_t count = 0;
    for (int y = 0; y < canvas->height; y += TILE_HEIGHT) {
        bool in_run = false;
        for (int x = 0; x < canvas->width; x += TILE_WIDTH) {
            CanvasTile *tile = tile_at(canvas, x, y);
            if (tile->changed && !in_run && count++ < most)
                boxes[count - 1] = (PixelRect){x, y, x, MIN(y + TILE_HEIGHT, canvas->height)};
            if (tile->changed && count <= most)
                boxes[count - 1].right = MIN(x + TILE_WIDTH, canvas->width);
            in_run = tile->changed;
            tile->changed = false;
        }
    }
    if (count <= most)
        return count;
    boxes[0] = (PixelRect){0, 0, canvas->width, canvas->height};
    return 1;
}
