/* The panel: what has been ruled out, the tray of pieces and the pseudocode. */
#include "render/fillit/draw.h"

enum { MIN_COLUMNS = 4, CARD_GAP = 6, LEAST_CARD = 46, MAX_SLIDE_CARD = 230 };

static void draw_card(Frame *frame, const FillitDrawState *state, uint32_t piece, Rect card,
                      Rect *box)
{
    const Theme *theme = frame->theme;
    const FillitRun *run = state->run;
    const FillitShape *shape = &fillit_shapes[run->problem->shapes[piece]];
    const bool placed = run->spots[piece] != FILLIT_IN_TRAY;
    const double radius = MIN(CORNER_RADIUS, card.w / 7);
    canvas_rounded(frame->canvas, card, radius, theme->card);
    /* The outline lies in the gap between the cards, clear of the letter. */
    if (piece == state->current || state->named >> piece & 1)
        canvas_outline(frame->canvas, rect_inset(card, -2, -2), radius + 2, 2, theme->accent);

    const TextStyle style = style_small(frame, STYLE_HEADING);
    const double margin = card.w * 0.08;
    Rect top = {card.x + margin, card.y + margin, card.w - 2 * margin, style.size};
    const Rect corner = rect_cut_right(&top, style.size);
    if (style.size < card.w * 0.55)
        draw_text(frame, (Rect){top.x, top.y, card.w, top.h}, ALIGN_LEFT, style,
                  placed ? theme->muted : theme->text, (const char[]){fillit_letter(piece), '\0'});
    if (placed)
        canvas_tick(frame->canvas, rect_centre(corner), corner.w * 0.36, theme->muted);
    else
        fillit_draw_counted_piece(frame, &state->proof, piece, corner, style);

    const bool is_tight = card.w < 4.2 * style.size;
    const double cell_size = floor(card.w * (is_tight ? 0.16 : 0.175));
    const Point shift = {is_tight ? card.w * 0.1 : 0,
                         card.h * (is_tight ? 0.14 : 0.08)}; /* away from the letter */
    *box = rect_around(point_offset(rect_centre(card), shift.x, shift.y), shape->width * cell_size,
                       shape->height * cell_size);
    const double dimmed = frame->for_audience ? 0.55 : 0.3;
    const Colour colour =
        colour_mix(theme->card, fillit_thin_colour(theme, piece), placed ? dimmed : 1);
    fillit_draw_piece(frame, piece, run->problem->shapes[piece], *box,
                      (FillitStyle){.fill = colour});
}

static double card_spacing(double width, uint32_t columns)
{
    return floor((width + CARD_GAP) / columns);
}

static double tray_height(double width, uint32_t columns, uint32_t count)
{
    const uint32_t rows = (count + columns - 1) / columns;
    return rows * card_spacing(width, columns);
}

static void draw_cards(Frame *frame, const FillitDrawState *state, FillitTray *tray,
                       FillitGrid grid, uint32_t columns)
{
    for (uint32_t piece = 0; piece < state->run->problem->piece_count; piece++) {
        const uint32_t row = piece / columns;
        tray->cards[piece] = (Rect){grid.origin.x + piece % columns * grid.cell_size,
                                    grid.origin.y + row * grid.cell_size, grid.cell_size - CARD_GAP,
                                    grid.cell_size - CARD_GAP};
        draw_card(frame, state, piece, tray->cards[piece], &tray->pieces[piece]);
    }
}

/*
 * Cuts the tray off the top of `area`. It has the fewest columns that fit `max_height`: the cards
 * shrink to leave room for the pseudocode, which scrolls if that is not enough.
 */
static void draw_tray(Frame *frame, const FillitDrawState *state, FillitTray *tray, Rect *area,
                      double max_height)
{
    const uint32_t count = state->run->problem->piece_count;
    uint32_t columns = frame->for_audience ? (uint32_t)CLAMP(ceil(area->w / MAX_SLIDE_CARD), 2,
                                                             FILLIT_MAX_TRAY_COLUMNS)
                                           : MIN_COLUMNS;
    while (columns < FILLIT_MAX_TRAY_COLUMNS && tray_height(area->w, columns, count) > max_height)
        columns++;
    const Rect cards = rect_cut_top(area, tray_height(area->w, columns, count));
    draw_cards(frame, state, tray, (FillitGrid){{cards.x, cards.y}, card_spacing(cards.w, columns)},
               columns);
}

void fillit_draw_small_tray(Frame *frame, const FillitDrawState *state, FillitTray *tray,
                            Rect *stage)
{
    const double count = state->run->problem->piece_count;
    const double least = 2.4 * readable_text_size(frame) + 2 * CARD_GAP;
    const double rows_above = ceil(count / fmax(floor(stage->w / least), 1));
    const double columns_beside = ceil(count / fmax(floor(stage->h / least), 1));
    const bool is_beside = fmin(stage->w - columns_beside * least, stage->h) >
                           fmin(stage->w, stage->h - rows_above * least);
    const double columns = is_beside ? columns_beside : ceil(count / rows_above);
    const double rows = ceil(count / columns);
    /* The cards grow into what the square does not need. */
    const double spare = is_beside ? fmin((stage->w - stage->h) / columns, stage->h / rows)
                                   : fmin((stage->h - stage->w) / rows, stage->w / columns);
    const double spacing = floor(CLAMP(spare, least, 1.5 * least));
    const Rect strip =
        is_beside ? rect_cut_left(stage, columns * spacing) : rect_cut_top(stage, rows * spacing);
    const Rect cards =
        rect_around(rect_centre(strip), columns * spacing - CARD_GAP, rows * spacing - CARD_GAP);
    draw_cards(frame, state, tray, (FillitGrid){{round(cards.x), round(cards.y)}, spacing},
               (uint32_t)columns);
}

Rect fillit_draw_tray_beside(Frame *frame, const FillitDrawState *state, FillitTray *tray,
                             Rect *stage, bool has_count)
{
    enum { TRAY_GAP = 20 };
    Rect side = rect_cut_left(stage, stage->w * 0.36);
    rect_cut_left(stage, TRAY_GAP);
    rect_cut_top(&side, 2.0 * CARD_GAP);
    has_count &= side.w >= FILLIT_COUNT_WIDTH;
    draw_tray(frame, state, tray, &side,
              side.h - (has_count ? fillit_count_height(frame) + CARD_GAP : 0));
    return has_count ? (Rect){side.x, side.y + CARD_GAP, side.w - CARD_GAP, side.h - CARD_GAP}
                     : (Rect){0};
}

void fillit_draw_tray_above(Frame *frame, const FillitDrawState *state, FillitTray *tray,
                            Rect *stage)
{
    const double spacing = MAX(76.0, 4 * least_text_size(frame));
    const double width = MIN(stage->w, FILLIT_MAX_TRAY_COLUMNS * spacing);
    const uint32_t used = MIN(state->run->problem->piece_count, FILLIT_MAX_TRAY_COLUMNS);
    Rect top = {rect_centre(*stage).x - width * used / FILLIT_MAX_TRAY_COLUMNS / 2,
                stage->y + CARD_GAP, width, stage->h};
    draw_tray(frame, state, tray, &top, 0);
    rect_cut_top(stage, top.y - stage->y);
}

void fillit_draw_panel(Frame *frame, const FillitDrawState *state, FillitTray *tray, Rect area)
{
    const FillitRun *run = state->run;
    if (run->run.progress == PROGRESS_FINISHED)
        panel_success(frame, &area,
                      phrase("Solved: %u×%u is the smallest square", run->side, run->side).text);
    else
        panel_banner(frame, &area, frame->theme->accent, fillit_run_smaller_square(run).text);
    panel_heading(
        frame, &area, "PIECES",
        phrase("%s %s", panel_short_number(run->tries).text, run->tries == 1 ? "try" : "tries")
            .text);
    const Pseudocode code = pseudocode_of(&run->run);
    const bool is_small = stage_is_small(frame);
    draw_tray(frame, state, tray, &area,
              is_small ? tray_height(area.w, (uint32_t)fmax(area.w / LEAST_CARD, 1),
                                     run->problem->piece_count)
                       : area.h - pseudocode_panel_height(code));
    pseudocode_draw_in_panel(frame, &area, code);
    if (is_small)
        fillit_draw_charts_in_column(frame, state, area);
}
