/* The pile, in the order in which a thread scans it. Threads only read it, so a placed piece stays.
 */
#include "render/jigsaw/draw.h"

#define LEAST_PIECE 3.7 /* with its gap, in heights of text */

enum { HEADING_HEIGHT = 28, LARGEST_PIECE = 104, SMALL_PIECE = 53, PIECE_GAP = 8, MAX_ROWS = 4 };

/* The thread that has copied the piece to a cell, or NONE. */
static uint32_t placer(const JigsawRunState *state, uint32_t piece)
{
    for (uint32_t cell = 0; cell < state->schedule->jigsaw->count; cell++)
        if (state->cells[cell].piece == piece)
            return state->cells[cell].placer;
    return NONE;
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
static void write(Frame *frame, Rect rect, Align align, TextStyle largest, Colour ink,
                  const char *text)
{
    const TextStyle style = style_to_fit_width(frame, largest, rect.w, text);
    if (text_width(frame, style, text) <= rect.w)
        draw_text(frame, rect, align, style, ink, text);
}

static void draw_piece(Frame *frame, const JigsawRunState *state, uint32_t piece, Rect rect)
{
    const Theme *theme = frame->theme;
    const Jigsaw *jigsaw = state->schedule->jigsaw;
    const int32_t *tabs = jigsaw->pieces[piece].tabs;
    const uint32_t thread = finder(state, piece);
    const TextStyle style =
        style_legible(frame, (TextStyle){FACE_REGULAR, fmin(floor(rect.w / 4.5), 13)});
    const uint32_t user = placer(state, piece);
    const Colour ink = user != NONE ? theme->ink : theme->text;
    Colour fill = theme->card;
    if (user != NONE)
        fill = jigsaw_thread_colour(theme, user);
    else if (thread != NONE)
        fill = colour_mix(theme->panel, jigsaw_thread_colour(theme, thread), 0.35);
    canvas_box(frame->canvas, rect, 4, fill, thread != NONE ? 3 : 1,
               thread != NONE ? theme->text : theme->muted);
    if (rect.h < 3 * readable_text_size(frame)) {
        write(frame, rect, ALIGN_CENTRE, (TextStyle){FACE_BOLD, style.size}, ink,
              phrase_name(jigsaw_piece_name(jigsaw, piece)).text);
        return;
    }
    Rect inside = rect_inset(rect, rect.w / 14, rect.w / 24);
    const double height = inside.h / 3;
    const TextStyle least = {FACE_REGULAR, readable_text_size(frame)};
    const double side = CLAMP(fmax(text_width(frame, least, phrase("%d", tabs[JIGSAW_WEST]).text),
                                   text_width(frame, least, phrase("%d", tabs[JIGSAW_EAST]).text)),
                              inside.w * 0.27, inside.w * 0.46);
    write(frame, rect_cut_top(&inside, height), ALIGN_CENTRE, style, ink,
          phrase("%d", tabs[JIGSAW_NORTH]).text);
    write(frame, rect_cut_bottom(&inside, height), ALIGN_CENTRE, style, ink,
          phrase("%d", tabs[JIGSAW_SOUTH]).text);
    write(frame, rect_cut_left(&inside, side), ALIGN_LEFT, style, ink,
          phrase("%d", tabs[JIGSAW_WEST]).text);
    write(frame, rect_cut_right(&inside, side), ALIGN_RIGHT, style, ink,
          phrase("%d", tabs[JIGSAW_EAST]).text);
    write(frame, inside, ALIGN_CENTRE, (TextStyle){FACE_BOLD, style.size}, ink,
          phrase_name(jigsaw_piece_name(jigsaw, piece)).text);
}

/* The side of a piece with its gap, if the pile has that many rows. */
static double spacing_in(Rect area, uint32_t count, uint32_t rows)
{
    return floor(fmin(fmin(area.w / ceil((double)count / rows), area.h / rows), LARGEST_PIECE));
}

double jigsaw_pile_height(const Frame *frame, uint32_t count, double width)
{
    const double spacing = ceil(LEAST_PIECE * readable_text_size(frame));
    return HEADING_HEIGHT + ceil(count / fmax(floor(width / spacing), 1)) * spacing;
}

Rect jigsaw_pile_rect(uint32_t count, Rect area, uint32_t piece)
{
    rect_cut_top(&area, HEADING_HEIGHT);
    uint32_t rows = 1;
    for (uint32_t more = 2; more <= MAX_ROWS; more++)
        rows = spacing_in(area, count, more) > spacing_in(area, count, rows) ? more : rows;
    const uint32_t columns = (count + rows - 1) / rows;
    const uint32_t row = piece / columns;
    const double spacing = spacing_in(area, count, rows);
    const double left = round(rect_centre(area).x - columns * spacing / 2);
    const double side = spacing - (spacing < SMALL_PIECE ? PIECE_GAP / 2.0 : PIECE_GAP);
    return (Rect){left + (piece % columns) * spacing, area.y + row * spacing, side, side};
}

void jigsaw_pile_draw(Frame *frame, const JigsawRunState *state, Rect area)
{
    const uint32_t count = state->schedule->jigsaw->count;
    const Rect first = jigsaw_pile_rect(count, area, 0);
    const TextStyle style = style_legible(frame, STYLE_HEADING);
    const char *title = "PILE (READ ONLY)";
    const Rect place = {first.x, area.y, text_width(frame, style, title), HEADING_HEIGHT - 4};
    draw_text(frame, rect_keep_within(place, area), ALIGN_LEFT, style, frame->theme->muted, title);
    for (uint32_t piece = 0; piece < count && first.w > PIECE_GAP; piece++)
        draw_piece(frame, state, piece, jigsaw_pile_rect(count, area, piece));
}
