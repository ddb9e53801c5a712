/* The pile, in the order in which a thread scans it. A piece that is placed leaves a gap. */
#include "render/jigsaw/draw.h"

enum { HEADING_HEIGHT = 28, LARGEST_PIECE = 104, PIECE_GAP = 8, SMALLEST_TEXT = 8 };

static bool is_placed(const JigsawRunState *state, uint32_t piece)
{
    for (uint32_t cell = 0; cell < state->schedule->jigsaw->count; cell++)
        if (state->cells[cell].piece == piece)
            return true;
    return false;
}

/* The first thread that has found the piece and has yet to place it, or NONE. */
static uint32_t finder(const JigsawRunState *state, uint32_t piece)
{
    for (uint32_t thread = 0; thread < state->thread_count; thread++)
        if (state->threads[thread].state == JIGSAW_PLACING && state->threads[thread].piece == piece)
            return thread;
    return NONE;
}

/* Text that is too small to read is left out. */
static void write(Frame *frame, Rect rect, Align align, TextStyle largest, const char *text)
{
    const TextStyle style = style_to_fit_width(frame, largest, rect.w, text);
    if (style.size >= style_legible(frame, (TextStyle){style.face, SMALLEST_TEXT}).size &&
        text_width(frame, style, text) <= rect.w)
        draw_text(frame, rect, align, style, frame->theme->text, text);
}

static void draw_piece(Frame *frame, const JigsawRunState *state, uint32_t piece, Rect rect)
{
    const Theme *theme = frame->theme;
    const Jigsaw *jigsaw = state->schedule->jigsaw;
    const int32_t *tabs = jigsaw->pieces[piece].tabs;
    const uint32_t thread = finder(state, piece);
    const TextStyle style =
        style_legible(frame, (TextStyle){FACE_REGULAR, fmin(floor(rect.w / 4.5), 13)});
    if (thread == NONE)
        canvas_box(frame->canvas, rect, 4, theme->card, 1, theme->muted);
    else
        canvas_box(frame->canvas, rect, 4,
                   colour_mix(theme->panel, jigsaw_thread_colour(theme, thread), 0.35), 3,
                   theme->text);
    Rect inside = rect_inset(rect, rect.w / 14, rect.w / 24);
    const double height = inside.h / 3;
    const double side = inside.w * 0.27;
    write(frame, rect_cut_top(&inside, height), ALIGN_CENTRE, style,
          phrase("%d", tabs[JIGSAW_NORTH]).text);
    write(frame, rect_cut_bottom(&inside, height), ALIGN_CENTRE, style,
          phrase("%d", tabs[JIGSAW_SOUTH]).text);
    write(frame, rect_cut_left(&inside, side), ALIGN_LEFT, style,
          phrase("%d", tabs[JIGSAW_WEST]).text);
    write(frame, rect_cut_right(&inside, side), ALIGN_RIGHT, style,
          phrase("%d", tabs[JIGSAW_EAST]).text);
    write(frame, inside, ALIGN_CENTRE, (TextStyle){FACE_BOLD, style.size},
          phrase_name(jigsaw_piece_name(jigsaw, piece)).text);
}

/* The side of a piece with its gap, if the pile has that many rows. */
static double spacing_in(Rect area, uint32_t count, uint32_t rows)
{
    return floor(fmin(fmin(area.w / ceil((double)count / rows), area.h / rows), LARGEST_PIECE));
}

void jigsaw_pile_draw(Frame *frame, const JigsawRunState *state, Rect area)
{
    const uint32_t count = state->schedule->jigsaw->count;
    const Rect heading = rect_cut_top(&area, HEADING_HEIGHT);
    const uint32_t rows = spacing_in(area, count, 2) > spacing_in(area, count, 1) ? 2 : 1;
    const uint32_t columns = (count + rows - 1) / rows;
    const double spacing = spacing_in(area, count, rows);
    const double left = round(rect_centre(area).x - columns * spacing / 2);
    draw_text(frame, (Rect){left, heading.y, rect_right(area) - left, heading.h}, ALIGN_LEFT,
              style_legible(frame, STYLE_HEADING), frame->theme->muted, "PILE");
    for (uint32_t piece = 0; piece < count && spacing > 2 * PIECE_GAP; piece++) {
        const uint32_t row = piece / columns;
        const Rect rect = {left + (piece % columns) * spacing, area.y + row * spacing,
                           spacing - PIECE_GAP, spacing - PIECE_GAP};
        if (is_placed(state, piece))
            canvas_outline(frame->canvas, rect, 4, 1, frame->theme->border);
        else
            draw_piece(frame, state, piece, rect);
    }
}
