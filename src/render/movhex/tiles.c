/*
 * Paints the hexagons by rows of pixels, so that the work follows the size of the stage and not of
 * the map. Those too small to show six corners are bricks; those under a pixel are sampled.
 */
#include "render/movhex/hex_colour.h"

#include "render/draw/text_draw.h"

#define SMALLEST_HEXAGON 8.0 /* in pixels */
#define SMALLEST_BRICK 0.75
#define SMALLEST_RIMMED 13.0 /* in layout units */
#define THINNEST_FRAMED 16.0
#define SMALLEST_NUMBERED 17.0
#define LARGE_HEXAGON 48.0
#define SMALLEST_DIGITS 8.0

typedef struct Painter {
    Frame *frame;
    const MovhexSheet *sheet;
    MovhexTint tint;
    Colour *colours; /* of one row of hexagons */
    double width;    /* of a hexagon, in pixels */
    bool close_up;
} Painter;

/* Blends the pixels that an edge of the band cuts with the background. */
static void soften(Canvas *canvas, PixelRect edge, double outside, Colour background)
{
    const uint32_t coverage = (uint32_t)(CLAMP(outside, 0.0, 1.0) * 256);
    for (int y = edge.top; coverage > 0 && y < edge.bottom; y++)
        for (int x = edge.left; x < edge.right; x++)
            canvas_blend(&canvas_row(canvas, y)[x], background, coverage);
}

static void soften_edges(Canvas *canvas, PixelRect box, Rect rect, Colour background)
{
    const double scale = canvas->scale;
    soften(canvas, (PixelRect){box.left, box.top, box.right, box.top + 1}, rect.y * scale - box.top,
           background);
    soften(canvas, (PixelRect){box.left, box.bottom - 1, box.right, box.bottom},
           box.bottom - rect_bottom(rect) * scale, background);
    soften(canvas, (PixelRect){box.left, box.top, box.left + 1, box.bottom},
           rect.x * scale - box.left, background);
    soften(canvas, (PixelRect){box.right - 1, box.top, box.right, box.bottom},
           box.right - rect_right(rect) * scale, background);
}

/* Samples are a power of two apart and fixed to the map, so that panning makes nothing shimmer. */
static void paint_bricks(const Painter *painter, MovhexBand band, MovhexBand seen)
{
    enum { ONE = 1 << 16 };
    Canvas *canvas = painter->frame->canvas;
    const PixelRect box = canvas_cover(canvas, band.rect);
    if (box.left == box.right || box.top == box.bottom)
        return;
    int32_t stride = 1;
    while (stride * painter->width < SMALLEST_BRICK)
        stride *= 2;
    const int32_t left = seen.first.x - (seen.first.x - band.first.x) % stride;
    const int32_t last = (seen.last.x - left) / stride;
    const double start =
        (box.left + 0.5 - band.rect.x * canvas->scale) / painter->width - (left - band.first.x);
    const int32_t step = (int32_t)(ONE / (stride * painter->width));
    const int32_t starts[] = {(int32_t)(start / stride * ONE),
                              (int32_t)((start - 0.5) / stride * ONE)};
    const double rows_per_pixel = 1 / (painter->width * MOVHEX_ROW_PITCH);
    const double base =
        rect_bottom(band.rect) * canvas->scale - painter->width * MOVHEX_CORNER_REACH;
    int32_t painted = -1;
    for (int y = box.top; y < box.bottom; y++) {
        const int32_t up = (int32_t)((base - y - 0.5) * rows_per_pixel + 0.5);
        const int32_t row = MIN(band.first.y + (MAX(up, 0) & -stride), band.last.y);
        Colour *pixels = canvas_row(canvas, y);
        if (row == painted) {
            memcpy(pixels + box.left, pixels + box.left - canvas->width,
                   (size_t)(box.right - box.left) * sizeof *pixels);
            continue;
        }
        painted = row;
        movhex_tint_row(&painter->tint, (MovhexHex){left, row}, (uint32_t)stride,
                        (uint32_t)last + 1, painter->colours);
        int32_t at = starts[row % 2];
        for (int x = box.left; x < box.right; x++, at += step)
            pixels[x] = painter->colours[MIN(MAX(at, 0) / ONE, last)];
    }
    soften_edges(canvas, box, band.rect, painter->frame->theme->background);
    /* Bricks of cost 0 have no rims to show how far the map goes. */
    if (MIN(band.rect.w, band.rect.h) >= THINNEST_FRAMED)
        canvas_outline(canvas, rect_inset(band.rect, -1, -1), 0, 1, painter->frame->theme->line);
}

/* One row of pixels through a hexagon: solid up to `inner` from its centre, and clear at `outer`.
 */
typedef struct Slice {
    Colour *pixels;
    int left;
    int right;
    float inner;
    float outer;
    float slope; /* of the coverage between the two, in 256ths a pixel */
} Slice;

static inline void paint_slice(const Slice *slice, float centre, Colour colour)
{
    int left = MAX(slice->left, (int)(centre - slice->outer + 0.5F));
    int right = MIN(slice->right, (int)(centre + slice->outer + 0.5F));
    for (float out = 0; left < right && (out = fabsf(centre - 0.5F - (float)left)) > slice->inner;)
        canvas_blend(&slice->pixels[left++], colour,
                     (uint32_t)MAX((slice->outer - out) * slice->slope, 0));
    for (float out = 0; left < right && (out = (float)right - 0.5F - centre) > slice->inner;)
        canvas_blend(&slice->pixels[--right], colour,
                     (uint32_t)MAX((slice->outer - out) * slice->slope, 0));
    while (left < right)
        slice->pixels[left++] = colour;
}

/* Hexagons `apothem` pixels from centre to side. A colour of 0 leaves one out. */
static void paint_row(const Painter *painter, Point first, uint32_t count, double apothem)
{
    const Canvas *canvas = painter->frame->canvas;
    const PixelRect clip = canvas->clip;
    const double reach = (apothem + 0.5) / MOVHEX_ROW_PITCH;
    const int bottom = MIN(clip.bottom, (int)(first.y + reach + 0.5));
    for (int y = MAX(clip.top, (int)(first.y - reach + 0.5)); y < bottom; y++) {
        const double slanted = 2 * (apothem - fabs(y + 0.5 - first.y) * MOVHEX_ROW_PITCH);
        const float inner = (float)MIN(apothem - 0.5, slanted - 1);
        const float outer = (float)MIN(apothem + 0.5, slanted + 1);
        const Slice slice = {canvas_row(canvas, y), clip.left, clip.right, inner, outer,
                             256 / (outer - inner)};
        for (uint32_t i = 0; i < count; i++)
            if (painter->colours[i] != 0)
                paint_slice(&slice, (float)(first.x + i * painter->width), painter->colours[i]);
    }
}

/* A hexagon of cost 0 is hollow: a rim, with a smaller hexagon painted over it. */
static void paint_hexagons(const Painter *painter, MovhexHex first, uint32_t count)
{
    const Theme *theme = painter->frame->theme;
    const double scale = painter->frame->canvas->scale;
    const Point centre = movhex_sheet_point(painter->sheet, first);
    const Point pixel = {centre.x * scale, centre.y * scale};
    const double apothem = painter->width / 2 - MIN(painter->width * 0.028, scale);
    const Colour rim = theme->line;
    Colour *colours = painter->colours;
    bool hollow = false;
    movhex_tint_row(&painter->tint, first, 1, count, colours);
    for (uint32_t i = 0; i < count && painter->sheet->size >= SMALLEST_RIMMED; i++) {
        hollow |= colours[i] == theme->off_scale;
        colours[i] = colours[i] == theme->off_scale ? rim : colours[i];
    }
    paint_row(painter, pixel, count, apothem);
    if (!hollow)
        return;
    for (uint32_t i = 0; i < count; i++)
        colours[i] = colours[i] == rim ? theme->off_scale : 0;
    paint_row(painter, pixel, count, apothem - scale);
}

/* The ends of a trip have letters instead. */
static bool is_trip_end(const MovhexCommand *command, MovhexHex hex)
{
    const int64_t *at = command->numbers;
    return command->verb == MOVHEX_TRAVEL_COST &&
           ((at[0] == hex.x && at[1] == hex.y) || (at[2] == hex.x && at[3] == hex.y));
}

/* In an overview the usual cost of 1 is left out, so that the rest stand out. */
static bool number_of(const Painter *painter, MovhexHex hex, uint64_t *number)
{
    const MovhexMoment *moment = painter->tint.moment;
    if (is_trip_end(moment->command, hex))
        return false;
    if (!moment->by_distance) {
        *number = movhex_tint_cost(moment, hex);
        return *number > 1 || painter->close_up;
    }
    const MovhexSight sight =
        moment->search ? movhex_inspect_hex(moment->search, hex) : (MovhexSight){0};
    *number = sight.distance;
    return sight.mark != MOVHEX_UNSEEN;
}

static void write_numbers(const Painter *painter, MovhexHex first, uint32_t count, TextStyle style)
{
    const Theme *theme = painter->frame->theme;
    const double size = painter->sheet->size;
    const Point centre = movhex_sheet_point(painter->sheet, first);
    movhex_tint_row(&painter->tint, first, 1, count, painter->colours);
    for (uint32_t i = 0; i < count; i++) {
        uint64_t number = 0;
        if (!number_of(painter, (MovhexHex){first.x + (int32_t)i, first.y}, &number))
            continue;
        char digits[DECIMAL_MAX_DIGITS + 1];
        *buffer_put_decimal(digits, number) = '\0';
        const Colour ink = colour_is_pale(painter->colours[i]) ? theme->ink : theme->paper;
        draw_text_line(painter->frame, rect_around(point_offset(centre, i * size, 0), size, size),
                       ALIGN_CENTRE, style, colour_fade(ink, 0.85), digits);
    }
}

/* The largest in which the longest number fits a hexagon; of size 0 if that is too small. */
static TextStyle number_style(const Painter *painter)
{
    const MovhexMoment *moment = painter->tint.moment;
    const double size = painter->sheet->size;
    const uint64_t top = moment->by_distance ? moment->top_distance : moment->top_cost;
    const double digits = floor(log10((double)top)) + 1;
    const double fitting = floor(MIN(size * 0.2 + 5, size * 1.25 / digits));
    const bool legible = size >= SMALLEST_NUMBERED && fitting >= SMALLEST_DIGITS;
    return (TextStyle){FACE_REGULAR, legible ? fitting : 0};
}

static void paint_band(const Painter *painter, MovhexBand band)
{
    MovhexBand seen = band;
    if (!movhex_sheet_crop(painter->sheet, canvas_clip_rect(painter->frame->canvas), &seen))
        return;
    if (painter->width < SMALLEST_HEXAGON) {
        paint_bricks(painter, band, seen);
        return;
    }
    const uint32_t count = (uint32_t)(seen.last.x - seen.first.x + 1);
    const TextStyle style = number_style(painter);
    for (int32_t y = seen.first.y; y <= seen.last.y; y++) {
        paint_hexagons(painter, (MovhexHex){seen.first.x, y}, count);
        if (style.size > 0)
            write_numbers(painter, (MovhexHex){seen.first.x, y}, count, style);
    }
}

void movhex_tiles_draw(Frame *frame, const MovhexMoment *moment, const MovhexSheet *sheet)
{
    enum { PAST_THE_EDGES = 8 };
    const size_t most = (size_t)(frame->canvas->width / SMALLEST_BRICK) + PAST_THE_EDGES;
    Painter painter = {frame, sheet, .colours = malloc(most * sizeof(Colour)),
                       .width = sheet->size * frame->canvas->scale};
    const Rect stage = canvas_clip_rect(frame->canvas);
    painter.close_up = sheet->size >= LARGE_HEXAGON || sheet->extent.x * sheet->size > stage.w ||
                       sheet->extent.y * sheet->size > stage.h;
    movhex_tint_prepare(&painter.tint, frame->theme, moment);
    for (int32_t i = 0; painter.colours && i < sheet->band_count; i++)
        paint_band(&painter, movhex_sheet_band(sheet, i));
    free(painter.colours);
}
