/*
 * Draws the pieces, in as much detail as their size allows.
 * A tab's number decides its shape: an odd one points east or south, and an even one west or north.
 * So two pieces interlock exactly where their tabs are both odd or both even.
 */
#include "render/jigsaw/draw.h"

/* How much of its colour a piece has while its thread has found it, but not yet placed it. */
#define FAINT 0.35
#define TINY_SHADE 0.36 /* how much darker a tiny piece is on a pale ground, and its edge */
#define EDGE_SHADE 0.55

enum { MIN_CELL_FOR_LINES = 4, MIN_CELL_FOR_GRID = 40, MIN_CELL_FOR_TWO_LINES = 72 };

typedef enum Layer { LAYER_EDGES, LAYER_BODIES, LAYER_SOCKETS, LAYER_KNOBS } Layer;

typedef struct Painter {
    Frame *frame;
    const JigsawLayout *layout;
    const JigsawKnob *knob;
    bool has_edges; /* pieces are pale, so on a pale ground they get a dark edge */
} Painter;

static bool has_knob(const JigsawPiece *piece, JigsawSide side)
{
    return (piece->tabs[side] % 2 != 0) == (side == JIGSAW_EAST || side == JIGSAW_SOUTH);
}

/* In a student's grid, two tabs that differ get no knob, which could seem to fit. */
static bool is_flat(const JigsawLayout *layout, uint32_t cell, JigsawSide side)
{
    return !layout->state && jigsaw_clashes(layout, cell, side);
}

/* Each edge is rounded by itself, so that neighbours agree on the one between them. */
static PixelRect body_of(const Painter *painter, uint32_t cell)
{
    const JigsawLayout *layout = painter->layout;
    const int gap = painter->knob->gap;
    const double scale = painter->frame->canvas->scale;
    const uint32_t column = cell % layout->jigsaw->columns;
    const uint32_t row = cell / layout->jigsaw->columns;
    const double x = layout->picture.x * scale + 0.5 - gap / 2.0;
    const double y = layout->picture.y * scale + 0.5 - gap / 2.0;
    const double size = layout->cell_size * scale;
    return (PixelRect){(int)floor(x + column * size) + gap, (int)floor(y + row * size) + gap,
                       (int)floor(x + (column + 1) * size), (int)floor(y + (row + 1) * size)};
}

static void fill_box(Canvas *canvas, PixelRect box, Colour colour)
{
    const int left = MAX(box.left, canvas->clip.left);
    const int right = MIN(box.right, canvas->clip.right);
    canvas_touch(canvas, box);
    for (int y = MAX(box.top, canvas->clip.top);
         left < right && y < MIN(box.bottom, canvas->clip.bottom); y++)
        canvas_fill_span(canvas_row(canvas, y) + left, right - left, colour);
}

/* A socket is a little larger than its knob, and what is left between them is the edge. */
static void paint_side(const Painter *painter, Layer layer, uint32_t cell, JigsawSide side,
                       Colour colour)
{
    Canvas *canvas = painter->frame->canvas;
    const Theme *theme = painter->frame->theme;
    const JigsawCellState *cells = painter->layout->cells;
    const uint32_t other = jigsaw_neighbour(painter->layout->jigsaw, cell, side);
    if (other == NONE || is_flat(painter->layout, cell, side))
        return;
    const bool has_edge = painter->has_edges && cells[cell].piece != NONE;
    if (layer == LAYER_KNOBS) {
        jigsaw_knob_draw(painter->knob, canvas, body_of(painter, cell), side, colour);
    } else if (layer == LAYER_SOCKETS) {
        jigsaw_socket_draw(painter->knob, canvas, body_of(painter, cell), side,
                           has_edge ? theme->ink : theme->panel);
        if (has_edge && cells[other].piece == NONE)
            jigsaw_knob_draw(painter->knob, canvas, body_of(painter, other), jigsaw_opposite(side),
                             theme->panel);
    } else if (cells[other].piece == NONE) {
        jigsaw_socket_draw(painter->knob, canvas, body_of(painter, other), jigsaw_opposite(side),
                           theme->ink);
    }
}

static void paint(const Painter *painter, Layer layer, uint32_t cell, uint32_t piece, Colour colour)
{
    const JigsawPiece *tabs = &painter->layout->jigsaw->pieces[piece];
    const PixelRect body = body_of(painter, cell);
    const int gap = painter->knob->gap;
    if (layer == LAYER_BODIES) {
        fill_box(painter->frame->canvas, body, colour);
        return;
    }
    if (layer == LAYER_EDGES)
        fill_box(painter->frame->canvas,
                 (PixelRect){body.left - gap, body.top - gap, body.right + gap, body.bottom + gap},
                 painter->frame->theme->ink);
    for (JigsawSide side = JIGSAW_NORTH; side <= JIGSAW_WEST; side++)
        if (has_knob(tabs, side) != (layer == LAYER_SOCKETS))
            paint_side(painter, layer, cell, side, colour);
}

static Colour colour_of(const Theme *theme, uint32_t thread, double strength)
{
    const Colour colour = jigsaw_thread_colour(theme, thread);
    return strength < 1 ? colour_mix(theme->panel, colour, strength) : colour;
}

static bool shows_found_piece(const JigsawLayout *layout, uint32_t number)
{
    const JigsawThread *thread = &layout->state->threads[number];
    return thread->state == JIGSAW_PLACING && layout->state->cells[thread->cell].piece == NONE &&
           rect_overlaps(jigsaw_cell_rect(layout, thread->cell), layout->window);
}

static void paint_layer(const Painter *painter, Layer layer)
{
    const JigsawLayout *layout = painter->layout;
    const JigsawRunState *state = layout->state;
    const Theme *theme = painter->frame->theme;
    const JigsawRange range = jigsaw_visible_range(layout);
    for (uint32_t row = range.first_row; row < range.end_row; row++) {
        for (uint32_t column = range.first_column; column < range.end_column; column++) {
            const uint32_t cell = row * layout->jigsaw->columns + column;
            const JigsawCellState info = layout->cells[cell];
            const bool is_new = cell == layout->new_cell;
            if (info.piece != NONE)
                paint(painter, layer, cell, info.piece,
                      colour_of(theme, info.placer, is_new ? lerp(FAINT, 1, layout->phase) : 1));
        }
    }
    for (uint32_t number = 0; state && layer != LAYER_EDGES && number < state->thread_count;
         number++)
        if (shows_found_piece(layout, number))
            paint(painter, layer, state->threads[number].cell, state->threads[number].piece,
                  colour_of(theme, number,
                            FAINT * (state->event.thread == number ? layout->phase : 1)));
}

/* A faint piece is hard to see from afar, so it has a dotted line too. */
static void mark_found_pieces(Frame *frame, const JigsawLayout *layout)
{
    const double size = layout->cell_size;
    for (uint32_t number = 0; number < layout->state->thread_count; number++) {
        if (!shows_found_piece(layout, number))
            continue;
        const Rect rect = rect_inset(jigsaw_cell_rect(layout, layout->state->threads[number].cell),
                                     size * 0.29, size * 0.29);
        const Point chain[] = {{rect.x, rect.y},
                               {rect_right(rect), rect.y},
                               {rect_right(rect), rect_bottom(rect)},
                               {rect.x, rect_bottom(rect)},
                               {rect.x, rect.y}};
        canvas_dots(frame->canvas, chain, COUNT_OF(chain),
                    (Dots){size * 0.026, rect.w / 6, 0, 4 * rect.w}, frame->theme->text);
    }
}

/*
 * For tiny pieces. Each pixel shows the cell under its centre, so the cost is per pixel. A pale
 * ground would hide them, so there they have dark edges; or if too small for that, a darker colour.
 */
static void draw_squares(Frame *frame, const JigsawLayout *layout)
{
    Canvas *canvas = frame->canvas;
    const Theme *theme = frame->theme;
    const Jigsaw *jigsaw = layout->jigsaw;
    const PixelRect box = canvas_cover(canvas, layout->picture);
    const double size = layout->cell_size * canvas->scale;
    const bool is_pale = colour_is_pale(theme->panel);
    const bool has_edges = size >= MIN_CELL_FOR_LINES;
    canvas_touch(canvas, box);
    Colour colours[2][JIGSAW_UNKNOWN_THREAD + 1]; /* inside a piece, and on its edge */
    for (uint32_t thread = 0; thread < COUNT_OF(colours[0]); thread++) {
        const Colour colour = jigsaw_thread_colour(theme, thread);
        colours[0][thread] = colour_mix(colour, theme->ink, is_pale && !has_edges ? TINY_SHADE : 0);
        /* On a dark ground, the edges fade in as the squares grow. */
        colours[1][thread] =
            !has_edges ? colours[0][thread]
            : is_pale  ? colour_mix(colour, theme->ink, EDGE_SHADE)
                       : colour_mix(colour, theme->panel, (size - 3) / JIGSAW_MIN_KNOB_CELL);
    }
    const double columns_per_pixel = jigsaw->columns / (layout->picture.w * canvas->scale);
    const double left = layout->picture.x * canvas->scale - 0.5;
    size_t row_above = SIZE_MAX;
    for (int y = box.top; y < box.bottom; y++) {
        const double down = ((y + 0.5) / canvas->scale - layout->picture.y) / layout->picture.h;
        const size_t row = (size_t)CLAMP(down * jigsaw->rows, 0.0, jigsaw->rows - 1.0);
        const JigsawCellState *cells = layout->cells + row * jigsaw->columns;
        Colour *pixels = canvas_row(canvas, y);
        uint32_t column_before = NONE;
        for (int x = box.left; x < box.right; x++) {
            const uint32_t column =
                (uint32_t)CLAMP((x - left) * columns_per_pixel, 0.0, jigsaw->columns - 1.0);
            const uint16_t placer = cells[column].placer;
            const bool on_edge = row != row_above || column != column_before;
            pixels[x] = placer == JIGSAW_NOBODY ? theme->panel : colours[on_edge][placer];
            column_before = column;
        }
        row_above = row;
    }
}

static void draw_grid_lines(Frame *frame, const JigsawLayout *layout, Colour colour)
{
    const Rect picture = layout->picture;
    const JigsawRange range = jigsaw_visible_range(layout);
    const double size = layout->cell_size;
    const double width = 1 / frame->canvas->scale;
    for (uint32_t column = range.first_column; column < range.end_column; column++)
        canvas_fill(frame->canvas, (Rect){picture.x + column * size, picture.y, width, picture.h},
                    colour);
    for (uint32_t row = range.first_row; row < range.end_row; row++)
        canvas_fill(frame->canvas, (Rect){picture.x, picture.y + row * size, picture.w, width},
                    colour);
}

void jigsaw_pieces_draw(Frame *frame, const JigsawLayout *layout, JigsawKnob *knob)
{
    const double pixels = layout->cell_size * frame->canvas->scale;
    const int gap = 1 + (int)sqrt(pixels / 32);
    if (pixels < JIGSAW_MIN_KNOB_CELL || !jigsaw_knob_resize(knob, (int)lround(pixels), gap)) {
        draw_squares(frame, layout);
        return;
    }
    const Painter painter = {frame, layout, knob, colour_is_pale(frame->theme->panel)};
    canvas_fill(frame->canvas, layout->picture, frame->theme->panel);
    if (layout->cell_size >= MIN_CELL_FOR_GRID) {
        draw_grid_lines(frame, layout, frame->theme->line);
        canvas_outline(frame->canvas, layout->picture, 0, 1, frame->theme->line);
    }
    for (Layer layer = painter.has_edges ? LAYER_EDGES : LAYER_BODIES; layer <= LAYER_KNOBS;
         layer++)
        paint_layer(&painter, layer);
    if (layout->state)
        mark_found_pieces(frame, layout);
}

static void write_at(Frame *frame, const JigsawLayout *layout, Point centre, TextStyle style,
                     Colour colour, const char *string)
{
    if (jigsaw_is_in_view(layout,
                          rect_around(centre, text_width(frame, style, string), style.size)))
        draw_text_at(frame, centre, style, colour, string);
}

static Point beside(Rect rect, JigsawSide side, double gap_x, double gap_y)
{
    const double sign = side == JIGSAW_EAST || side == JIGSAW_SOUTH ? 1 : -1;
    if (jigsaw_is_north_or_south(side))
        return point_offset(rect_centre(rect), 0, sign * (rect.h / 2 + gap_y));
    return point_offset(rect_centre(rect), sign * (rect.w / 2 + gap_x), 0);
}

/* A tab is written on its knob, in a socket that is still empty, or outside the border. */
static void write_tab(Frame *frame, const JigsawLayout *layout, uint32_t cell, JigsawSide side,
                      TextStyle style)
{
    const Jigsaw *jigsaw = layout->jigsaw;
    const Rect rect = jigsaw_cell_rect(layout, cell);
    const uint32_t other = jigsaw_neighbour(jigsaw, cell, side);
    if (is_flat(layout, cell, side))
        return;
    if (other == NONE) {
        const Phrase tab = phrase("%d", jigsaw_border_tab(jigsaw, side, cell));
        const Point place = beside(rect, side, text_width(frame, style, tab.text) / 2 + 7,
                                   fmax(style.size - 2, 11));
        write_at(frame, layout, place, style, frame->theme->muted, tab.text);
        return;
    }
    if (layout->cells[cell].piece == NONE)
        return;
    const JigsawPiece *piece = &jigsaw->pieces[layout->cells[cell].piece];
    const bool knobbed = has_knob(piece, side);
    const double reach = (knobbed ? 1 : -1) * KNOB_OFFSET * layout->cell_size - (knobbed ? 1 : -1);
    if (knobbed || layout->cells[other].piece == NONE)
        write_at(frame, layout, beside(rect, side, reach, reach), style,
                 knobbed ? frame->theme->ink : frame->theme->text,
                 phrase("%d", piece->tabs[side]).text);
}

/* An empty cell has its own name. A piece has its name, over its thread or, on a slide, its cell.
 */
static void write_name(Frame *frame, const JigsawLayout *layout, uint32_t cell)
{
    const JigsawCellState info = layout->cells[cell];
    const Point centre = rect_centre(jigsaw_cell_rect(layout, cell));
    const TextStyle largest =
        style_legible(frame, (TextStyle){FACE_BOLD, MIN(round(layout->cell_size / 8),
                                                        frame->for_audience ? 30.0 : 16.0)});
    const double size = largest.size;
    const bool with_thread = layout->has_placers && info.placer != JIGSAW_UNKNOWN_THREAD;
    const Phrase cell_name = jigsaw_cell_name(layout->jigsaw, cell);
    Rect lines = rect_around(centre, layout->cell_size * 0.5, size * (with_thread ? 2.4 : 1.2));
    if (!jigsaw_is_in_view(layout, lines))
        return;
    if (info.piece == NONE || layout->cell_size < MIN_CELL_FOR_TWO_LINES) {
        draw_text_at(frame, centre, (TextStyle){FACE_REGULAR, size},
                     info.piece == NONE ? frame->theme->muted : frame->theme->ink, cell_name.text);
        return;
    }
    const Phrase name = phrase_name(jigsaw_piece_name(layout->jigsaw, info.piece));
    const TextStyle style =
        style_legible(frame, style_to_fit_width(frame, largest, lines.w, name.text));
    if (!frame->for_audience || text_width(frame, style, name.text) <= lines.w)
        draw_text(frame, rect_cut_top(&lines, size * 1.2), ALIGN_CENTRE, style, frame->theme->ink,
                  name.text);
    if (with_thread)
        draw_text(frame, lines, ALIGN_CENTRE,
                  style_legible(frame, (TextStyle){FACE_REGULAR, MIN(size - 2, style.size)}),
                  colour_fade(frame->theme->ink, frame->for_audience ? 1 : 0.75),
                  (frame->for_audience ? cell_name : phrase("by %d", info.placer)).text);
}

/* Numbers the columns and rows of a small puzzle whose cells are too small for their names. */
static void write_axes(Frame *frame, const JigsawLayout *layout)
{
    const Jigsaw *jigsaw = layout->jigsaw;
    const TextStyle style = style_small(frame, STYLE_SMALL);
    if (jigsaw->count > JIGSAW_MAX_PILE || layout->cell_size < 1.6 * style.size)
        return;
    for (uint32_t column = 0; column < jigsaw->columns; column++)
        write_at(frame, layout, beside(jigsaw_cell_rect(layout, column), JIGSAW_NORTH, 0, 10),
                 style, frame->theme->muted, phrase("%u", column).text);
    for (uint32_t row = 0; row < jigsaw->rows; row++)
        write_at(frame, layout,
                 beside(jigsaw_cell_rect(layout, row * jigsaw->columns), JIGSAW_WEST, 10, 0), style,
                 frame->theme->muted, phrase("%u", row).text);
}

void jigsaw_pieces_draw_text(Frame *frame, const JigsawLayout *layout, const char *widest_tab)
{
    const TextStyle largest =
        style_legible(frame, (TextStyle){FACE_MEDIUM, MIN(floor(layout->cell_size / 6), 13.0)});
    const double room = 2.1 * KNOB_RADIUS * layout->cell_size;
    const TextStyle style =
        style_to_fit_width(frame, largest, room * 0.86, widest_tab ? widest_tab : "");
    const bool with_tabs =
        widest_tab && fmax(text_width(frame, style, widest_tab), style.size * 0.85) <= room;
    /* A lesson speaks of cells by name, and the border's tabs leave no place for axes. */
    const bool with_names =
        layout->cell_size >= JIGSAW_MIN_NAMED_CELL || (with_tabs && frame->for_audience);
    if (!with_tabs && !with_names && stage_is_small(frame))
        write_axes(frame, layout);
    const JigsawRange range =
        with_tabs || with_names ? jigsaw_visible_range(layout) : (JigsawRange){0};
    for (uint32_t row = range.first_row; row < range.end_row; row++) {
        for (uint32_t column = range.first_column; column < range.end_column; column++) {
            const uint32_t cell = row * layout->jigsaw->columns + column;
            for (JigsawSide side = JIGSAW_NORTH; with_tabs && side <= JIGSAW_WEST; side++)
                write_tab(frame, layout, cell, side, style);
            if (with_names)
                write_name(frame, layout, cell);
        }
    }
}
