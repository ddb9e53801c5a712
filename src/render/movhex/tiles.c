/*
 * Paints the hexagons by rows of pixels, so that the work follows the size of the stage and not of
 * the map. Hexagons too small to show six corners are rectangles; under a pixel, they are sampled.
 */
#include "render/movhex/draw.h"

#define SMALLEST_HEXAGON 8.0 /* in pixels */
#define SMALLEST_RECT 0.75
#define SMALLEST_SCALED 6.0 /* a hexagon again; this and the next two are in layout units */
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

/* Samples are a power of two apart and fixed to the map, so that panning makes nothing shimmer. */
static void paint_rects(const Painter *painter, MovhexBand band, MovhexBand visible)
{
    enum { ONE = 1 << 16 };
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
    const int32_t step = (int32_t)(ONE / (stride * painter->width));
    const int32_t starts[] = {(int32_t)(start / stride * ONE),
                              (int32_t)((start - 0.5) / stride * ONE)};
    const double rows_per_pixel = 1 / (painter->width * MOVHEX_ROW_PITCH);
    const double base = rect_bottom(band.rect) * canvas->scale - painter->width * MOVHEX_HEX_RADIUS;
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
        movhex_hex_colours_row(&painter->palette, (MovhexHex){left, row}, (uint32_t)stride,
                               (uint32_t)last + 1, painter->colours);
        int32_t at = starts[row % 2];
        for (int x = box.left; x < box.right; x++, at += step)
            pixels[x] = painter->colours[MIN(MAX(at, 0) / ONE, last)];
    }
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
    /* With no borders, the colour tells of the frontier, and saves a look at the search. */
    const MovhexHexState state = painter->palette.bordered
                                     ? movhex_shown_state(painter->palette.state, hex)
                                 : fill == theme->accent ? MOVHEX_FRONTIER
                                                         : MOVHEX_UNSEEN;
    if (state != MOVHEX_UNSEEN)
        return state == MOVHEX_SETTLED ? BORDER_SETTLED : BORDER_FRONTIER;
    /* A projector loses pale colours, so an audience gets the edge of every hexagon. */
    const bool outlined = fill == theme->off_scale || painter->frame->for_audience;
    return outlined && painter->layout->size >= SMALLEST_OUTLINED ? BORDER_THIN : BORDER_NONE;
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
        [BORDER_SETTLED] = {movhex_settled_border_colour(theme), half + 0.4,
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
        if (painter->borders[i] == BORDER_FRONTIER && !painter->palette.bordered)
            painter->fills[i] = theme->background;
    }
    for (Border border = BORDER_SETTLED; border < BORDER_KINDS; border++) {
        for (int inside = border == BORDER_NONE; present[border] && inside <= 1; inside++) {
            for (uint32_t i = 0; i < count; i++)
                painter->colours[i] = painter->borders[i] != border ? 0
                                      : inside                      ? painter->fills[i]
                                                                    : looks[border].colour;
            paint_row(painter, pixel, count, inside ? looks[border].inner : looks[border].outer);
        }
    }
}

static bool paints_rects(const Painter *painter)
{
    return painter->width < SMALLEST_HEXAGON || painter->layout->size < SMALLEST_SCALED;
}

static void paint_band(const Painter *painter, MovhexBand band)
{
    MovhexBand visible = band;
    if (!movhex_layout_crop(painter->layout, canvas_clip_rect(painter->frame->canvas), &visible))
        return;
    Canvas *canvas = painter->frame->canvas;
    canvas_touch(canvas, canvas_cover(canvas, rect_inset(band.rect, -2, -2)));
    if (paints_rects(painter)) {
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
    const bool solid = has_memory && layout->band_count == 1 && paints_rects(&painter);
    canvas_fill_around(frame->canvas, area, solid ? movhex_layout_band(layout, 0).rect : (Rect){0},
                       frame->theme->background);
    movhex_hex_colours_init(&painter.palette, frame->theme, state,
                            layout->size >= MOVHEX_SMALLEST_BORDERED);
    for (int32_t i = 0; has_memory && i < layout->band_count; i++)
        paint_band(&painter, movhex_layout_band(layout, i));
    free(painter.colours);
    free(painter.fills);
    free(painter.borders);
}
