/*
 * Paints the hexagons by rows of pixels, so that the work follows the size of the stage and not of
 * the map. Hexagons too small to show six corners are rectangles; under a pixel, they are sampled.
 */
#include "render/movhex/draw.h"

#include "core/movhex/solve/label.h"

#define SMALLEST_RECT 0.75 /* in pixels */
#define HATCH_PITCH 5.0    /* this and the next two are in layout units */
#define SMALLEST_OUTLINED 13.0
#define THINNEST_FRAMED 16.0

typedef enum Border {
    BORDER_SETTLED,
    BORDER_NONE,
    BORDER_THIN,
    BORDER_FRONTIER,
    BORDER_KINDS
} Border;

typedef struct Painter {
    Frame *frame;
    const MovhexLayout *layout;
    MovhexHexColours palette;
    Colour *colours; /* of one row of hexagons */
    Colour *fills;   /* these two are for a row that is painted in several passes */
    Border *borders;
    double width; /* of a hexagon, in pixels */
} Painter;

/* Blends the pixels that an edge of the band cuts with the background. */
static void antialias(Canvas *canvas, PixelRect edge, double outside, Colour background)
{
    const uint32_t coverage = (uint32_t)(CLAMP(outside, 0.0, 1.0) * 256);
    for (int y = edge.top; coverage > 0 && y < edge.bottom; y++)
        for (int x = edge.left; x < edge.right; x++)
            canvas_blend(&canvas_row(canvas, y)[x], background, coverage);
}

static void antialias_edges(Canvas *canvas, PixelRect box, Rect rect, Colour background)
{
    const double scale = canvas->scale;
    antialias(canvas, (PixelRect){box.left, box.top, box.right, box.top + 1},
              rect.y * scale - box.top, background);
    antialias(canvas, (PixelRect){box.left, box.bottom - 1, box.right, box.bottom},
              box.bottom - rect_bottom(rect) * scale, background);
    antialias(canvas, (PixelRect){box.left, box.top, box.left + 1, box.bottom},
              rect.x * scale - box.left, background);
    antialias(canvas, (PixelRect){box.right - 1, box.top, box.right, box.bottom},
              box.right - rect_right(rect) * scale, background);
}

/* Which samples of which row of hexagons a row of pixels shows. */
typedef struct SampleRow {
    uint32_t first_cell;
    int32_t stride; /* in cells */
    int32_t last;   /* sample */
    int32_t start;  /* of the first pixel, and from one pixel to the next, in parts of a sample */
    int32_t step;
} SampleRow;

enum { SAMPLE_PARTS = 1 << 16 };

/* How many pixels of a row, from the left, lie before a sample. */
static int pixels_before(SampleRow row, int32_t sample, int width)
{
    return (int)CLAMP(((int64_t)sample * SAMPLE_PARTS - row.start + row.step - 1) / row.step, 0,
                      width);
}

/* The first and the last sample reach to the ends of the row. */
static void fill_row(Colour *pixels, int width, SampleRow row, const Colour *colours)
{
    const int begin = pixels_before(row, 0, width);
    const Colour *end = pixels + pixels_before(row, row.last, width);
    canvas_fill_span(pixels, begin, colours[0]);
    Colour *pixel = pixels + begin;
    for (uint32_t at = (uint32_t)(row.start + begin * row.step); pixel < end;
         at += (uint32_t)row.step)
        *pixel++ = colours[at / SAMPLE_PARTS];
    canvas_fill_span(pixel, (int)(pixels + width - pixel), colours[row.last]);
}

/* Slanted lines, a pixel wide, over the settled hexagons. */
static void hatch_row(const Painter *painter, SampleRow row, PixelRect box, int y)
{
    const MovhexDrawState *state = painter->palette.state;
    const MovhexSearch *search = state->search;
    const MovhexLogState *printed = state->printed;
    if (!printed && (!search || state->errors))
        return;
    const Canvas *canvas = painter->frame->canvas;
    const int pitch = MAX((int)(HATCH_PITCH * canvas->scale), 4);
    const int begin = pixels_before(row, 0, box.right - box.left);
    const int end = pixels_before(row, row.last + 1, box.right - box.left);
    Colour *pixels = canvas_row(canvas, y) + box.left;
    for (int x = begin + pitch - 1 - (y + box.left + begin) % pitch; x < end; x += pitch) {
        const uint32_t cell = row.first_cell + (uint32_t)(row.start + x * row.step) / SAMPLE_PARTS *
                                                   (uint32_t)row.stride;
        if (printed
                ? movhex_log_hex(state->log, printed, cell).state == MOVHEX_SETTLED
                : movhex_label_is_reached(search, cell) && movhex_label_is_settled(search, cell))
            pixels[x] = movhex_settled_border_colour(painter->frame->theme, pixels[x]);
    }
}

/* Samples are a power of two apart and fixed to the map, so that panning makes nothing shimmer. */
static void paint_rects(const Painter *painter, MovhexBand band, MovhexBand visible)
{
    Canvas *canvas = painter->frame->canvas;
    const PixelRect box = canvas_cover(canvas, band.rect);
    if (box.left == box.right || box.top == box.bottom)
        return;
    int32_t stride = 1;
    while (stride * painter->width < SMALLEST_RECT)
        stride *= 2;
    const int32_t left = visible.first.x - (visible.first.x - band.first.x) % stride;
    const int32_t last = (visible.last.x - left) / stride;
    const double start =
        (box.left + 0.5 - band.rect.x * canvas->scale) / painter->width - (left - band.first.x);
    const int32_t step = (int32_t)(SAMPLE_PARTS / (stride * painter->width));
    const int32_t starts[] = {(int32_t)(start / stride * SAMPLE_PARTS),
                              (int32_t)((start - 0.5) / stride * SAMPLE_PARTS)};
    const double rows_per_pixel = 1 / (painter->width * MOVHEX_ROW_PITCH);
    const double base = rect_bottom(band.rect) * canvas->scale - painter->width * MOVHEX_HEX_RADIUS;
    SampleRow samples = {NONE, stride, last, 0, step};
    /* A row of pixels is hatched once the next has been copied from it. */
    for (int y = box.top; y < box.bottom; y++) {
        const int32_t up = (int32_t)((base - y - 0.5) * rows_per_pixel + 0.5);
        const MovhexHex first = {left, MIN(band.first.y + (MAX(up, 0) & -stride), band.last.y)};
        const SampleRow above = samples;
        samples.first_cell = movhex_cell(painter->palette.state->terrain, first);
        samples.start = starts[first.y % 2];
        Colour *pixels = canvas_row(canvas, y) + box.left;
        const int width = box.right - box.left;
        if (samples.first_cell == above.first_cell) {
            memcpy(pixels, pixels - canvas->width, (size_t)width * sizeof *pixels);
        } else {
            movhex_hex_colours_row(&painter->palette, first, (uint32_t)stride, (uint32_t)last + 1,
                                   painter->colours);
            fill_row(pixels, width, samples, painter->colours);
        }
        if (y > box.top)
            hatch_row(painter, above, box, y - 1);
    }
    hatch_row(painter, samples, box, box.bottom - 1);
    antialias_edges(canvas, box, band.rect, painter->frame->theme->background);
    /* Rectangles of cost 0 have no outlines to show how far the map goes. */
    if (MIN(band.rect.w, band.rect.h) >= THINNEST_FRAMED)
        canvas_outline(canvas, rect_inset(band.rect, -1, -1), 0, 1, painter->frame->theme->line);
}

/* A row of pixels through a hexagon: solid up to `inner` from its centre, clear at `outer`. */
typedef struct Scanline {
    Colour *pixels;
    int left;
    int right;
    float inner;
    float outer;
    float slope; /* of the coverage between the two, in 256ths a pixel */
} Scanline;

static inline void paint_scanline(const Scanline *line, float centre, Colour colour)
{
    int left = MAX(line->left, (int)(centre - line->outer + 0.5F));
    int right = MIN(line->right, (int)(centre + line->outer + 0.5F));
    for (float out = 0; left < right && (out = fabsf(centre - 0.5F - (float)left)) > line->inner;)
        canvas_blend(&line->pixels[left++], colour,
                     (uint32_t)MAX((line->outer - out) * line->slope, 0));
    for (float out = 0; left < right && (out = (float)right - 0.5F - centre) > line->inner;)
        canvas_blend(&line->pixels[--right], colour,
                     (uint32_t)MAX((line->outer - out) * line->slope, 0));
    canvas_fill_span(line->pixels + left, right - left, colour);
}

/* Hexagons `apothem` pixels from centre to side. A colour of 0 leaves one out. */
static void paint_row(const Painter *painter, Point first, uint32_t count, double apothem)
{
    const Canvas *canvas = painter->frame->canvas;
    const PixelRect clip = canvas->clip;
    const double reach = (apothem + 0.5) / MOVHEX_ROW_PITCH;
    const int bottom = MIN(clip.bottom, (int)(first.y + reach + 0.5));
    const int left = MAX(clip.left, (int)(first.x - painter->width / 2));
    const int right = MIN(clip.right, (int)(first.x + (count - 0.5) * painter->width + 1));
    /* Between the upright sides, every row of pixels is like the one before. */
    const double upright = apothem * MOVHEX_HEX_RADIUS - 0.5;
    for (int y = MAX(clip.top, (int)(first.y - reach + 0.5)); left < right && y < bottom; y++) {
        if (y > clip.top && y - 0.5 > first.y - upright && y + 0.5 < first.y + upright) {
            memcpy(canvas_row(canvas, y) + left, canvas_row(canvas, y - 1) + left,
                   (size_t)(right - left) * sizeof(Colour));
            continue;
        }
        const double slanted = 2 * (apothem - fabs(y + 0.5 - first.y) * MOVHEX_ROW_PITCH);
        const float inner = (float)MIN(apothem - 0.5, slanted - 1);
        const float outer = (float)MIN(apothem + 0.5, slanted + 1);
        const Scanline line = {canvas_row(canvas, y), clip.left, clip.right, inner, outer,
                               256 / (outer - inner)};
        for (uint32_t i = 0; i < count; i++)
            if (painter->colours[i] != 0)
                paint_scanline(&line, (float)(first.x + i * painter->width), painter->colours[i]);
    }
}

static Border border_of(const Painter *painter, MovhexHex hex, Colour fill)
{
    const Theme *theme = painter->frame->theme;
    const MovhexHexState state = movhex_shown_state(painter->palette.state, hex);
    if (state != MOVHEX_UNSEEN)
        return state == MOVHEX_SETTLED ? BORDER_SETTLED : BORDER_FRONTIER;
    /* A projector loses pale colours, so an audience gets the edge of every hexagon. */
    const bool outlined = fill == theme->off_scale || painter->frame->for_audience;
    return outlined && painter->layout->size >= SMALLEST_OUTLINED ? BORDER_THIN : BORDER_NONE;
}

/* For the hexagons of a row that have one kind of border: their fills, or the colours of that. */
static void choose_colours(const Painter *painter, uint32_t count, Border border, bool inside,
                           Colour edge)
{
    for (uint32_t i = 0; i < count; i++) {
        if (painter->borders[i] != border)
            painter->colours[i] = 0;
        else if (inside)
            painter->colours[i] = painter->fills[i];
        else
            painter->colours[i] =
                border == BORDER_SETTLED
                    ? movhex_settled_border_colour(painter->frame->theme, painter->fills[i])
                    : edge;
    }
}

/* A border is a hexagon of its colour, with a smaller one painted over it. */
static void paint_hexagons(const Painter *painter, MovhexHex first, uint32_t count)
{
    const Theme *theme = painter->frame->theme;
    const double scale = painter->frame->canvas->scale;
    const Point centre = movhex_layout_point(painter->layout, first);
    const Point pixel = {centre.x * scale, centre.y * scale};
    const double half = painter->width / 2;
    const double apothem = half - MIN(painter->width * 0.028, scale);
    const struct {
        Colour colour;
        double outer;
        double inner;
    } looks[] = {
        [BORDER_SETTLED] = {0, half + 0.4,
                            half - CLAMP(painter->width * 0.035, scale,
                                         (painter->frame->for_audience ? 3.2 : 2.2) * scale)},
        [BORDER_NONE] = {0, 0, apothem},
        [BORDER_THIN] = {theme->line, apothem, apothem - scale},
        [BORDER_FRONTIER] = {theme->accent, apothem,
                             apothem - CLAMP(painter->width * 0.16, 2 * scale,
                                             fmax(5 * scale, painter->width * 0.055))},
    };
    bool present[BORDER_KINDS] = {false};
    movhex_hex_colours_row(&painter->palette, first, 1, count, painter->fills);
    for (uint32_t i = 0; i < count; i++) {
        painter->borders[i] =
            border_of(painter, (MovhexHex){first.x + (int32_t)i, first.y}, painter->fills[i]);
        present[painter->borders[i]] = true;
        if (painter->borders[i] == BORDER_FRONTIER && painter->layout->size < SMALLEST_OUTLINED)
            painter->fills[i] = theme->accent;
    }
    for (Border border = BORDER_SETTLED; border < BORDER_KINDS; border++) {
        for (int inside = border == BORDER_NONE; present[border] && inside <= 1; inside++) {
            choose_colours(painter, count, border, inside, looks[border].colour);
            paint_row(painter, pixel, count, inside ? looks[border].inner : looks[border].outer);
        }
    }
}

static void paint_band(const Painter *painter, MovhexBand band)
{
    MovhexBand visible = band;
    if (!movhex_layout_crop(painter->layout, canvas_clip_rect(painter->frame->canvas), &visible))
        return;
    Canvas *canvas = painter->frame->canvas;
    canvas_touch(canvas, canvas_cover(canvas, rect_inset(band.rect, -2, -2)));
    if (!painter->palette.bordered) {
        paint_rects(painter, band, visible);
        return;
    }
    const uint32_t count = (uint32_t)(visible.last.x - visible.first.x + 1);
    for (int32_t y = visible.first.y; y <= visible.last.y; y++)
        paint_hexagons(painter, (MovhexHex){visible.first.x, y}, count);
}

void movhex_tiles_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                       Rect area)
{
    enum { PAST_THE_EDGES = 8 };
    const size_t most = (size_t)(frame->canvas->width / SMALLEST_RECT) + PAST_THE_EDGES;
    Painter painter = {frame,
                       layout,
                       .colours = malloc(most * sizeof(Colour)),
                       .fills = malloc(most * sizeof(Colour)),
                       .borders = malloc(most * sizeof(Border)),
                       .width = layout->size * frame->canvas->scale};
    const bool has_memory = painter.colours && painter.fills && painter.borders;
    const bool solid = has_memory && layout->band_count == 1 && !movhex_is_bordered(frame, layout);
    canvas_fill_around(frame->canvas, area, solid ? movhex_layout_band(layout, 0).rect : (Rect){0},
                       frame->theme->background);
    movhex_hex_colours_init(&painter.palette, frame->theme, state,
                            movhex_is_bordered(frame, layout));
    for (int32_t i = 0; has_memory && i < layout->band_count; i++)
        paint_band(&painter, movhex_layout_band(layout, i));
    free(painter.colours);
    free(painter.fills);
    free(painter.borders);
}
