/* The legend under the square. */
#include "render/fillit/draw.h"

static void draw_piece_symbol(Frame *frame, Rect place, FillitStyle style)
{
    if (style.inset > FILLIT_CELL_INSET)
        place = rect_inset(place, 0, 2);
    if (style.halo)
        canvas_rounded(frame->canvas, rect_inset(place, -2, -2), 4, style.halo);
    canvas_rounded(frame->canvas, place, 3, style.fill);
    if (style.edge)
        canvas_outline(frame->canvas, place, 3, 1.5, style.edge);
}

/* The low byte of `symbol` is a FillitSymbol, and the rest is the piece whose colour it has. */
static void draw_symbol(Frame *frame, Rect place, uint32_t symbol)
{
    const Theme *theme = frame->theme;
    const Rect cell = rect_around(rect_centre(place), 28, 28);
    const uint32_t piece = symbol >> 8;
    FillitStyle style = fillit_style_solid(theme, piece);
    switch ((FillitSymbol)(symbol & UINT8_MAX)) {
    case FILLIT_SYMBOL_HOLE:
        fillit_draw_hole(frame, cell, theme->muted);
        return;
    case FILLIT_SYMBOL_CROSS:
        fillit_draw_cross(frame, cell, 1);
        return;
    case FILLIT_SYMBOL_WEIGHT:
        fillit_draw_cell(frame, place, fillit_weight_colour(theme, FILLIT_MAX_SHOWN_WEIGHT));
        return;
    case FILLIT_SYMBOL_SHADED:
        fillit_draw_cell(frame, place, theme->muted);
        return;
    case FILLIT_SYMBOL_NEW:
        fillit_draw_new_cell(frame, rect_inset(place, -2, -2));
        return;
    case FILLIT_SYMBOL_MISSED:
        canvas_tick(frame->canvas, rect_centre(place), 6, theme->good);
        return;
    case FILLIT_SYMBOL_RIGHT:
        canvas_outline(frame->canvas, place, 2, 2, theme->good);
        return;
    case FILLIT_SYMBOL_MISTAKE:
        canvas_outline(frame->canvas, place, 2, 2, theme->bad);
        return;
    case FILLIT_SYMBOL_NOTE:
        canvas_outline(frame->canvas, place, 2, 2, theme->warning);
        return;
    case FILLIT_SYMBOL_PATH:
        canvas_outline(frame->canvas, place, 2, 2, theme->accent);
        return;
    case FILLIT_SYMBOL_SKIPPED:
        canvas_box(frame->canvas, place, 2, theme->border, 1, theme->line);
        return;
    case FILLIT_SYMBOL_NAMED:
        style.halo = theme->accent;
        break;
    case FILLIT_SYMBOL_SOLID:
        break;
    case FILLIT_SYMBOL_HALO:
        style.halo = theme->solid;
        break;
    case FILLIT_SYMBOL_TRIAL:
        style = fillit_style_hollow(theme, piece);
        break;
    case FILLIT_SYMBOL_TRIED:
        style = fillit_style_thin(theme, piece, theme->solid);
        break;
    case FILLIT_SYMBOL_REFUSED:
        style = fillit_style_thin(theme, piece, theme->bad);
        break;
    case FILLIT_SYMBOL_LIFTED:
        style = fillit_style_lifted(theme, piece);
        break;
    }
    draw_piece_symbol(frame, place, style);
}

void fillit_legend_add(Legend *legend, const char *label, FillitSymbol symbol, uint32_t piece)
{
    size_t used = 0;
    while (used + 1 < MAX_LEGEND_ENTRIES && legend->entries[used].label)
        used++;
    legend->draw_symbol = draw_symbol;
    legend->entries[used] = (LegendEntry){label, piece << 8 | symbol};
}

double fillit_legend_height(const Frame *frame, Rect stage)
{
    const double size = small_text_size(frame, STYLE_SMALL.size);
    const bool is_slide = frame->for_audience && !stage_is_small(frame);
    return stage.w < 42 * size && stage.h > 18 * size && !is_slide ? 2 * legend_row_height(frame)
                                                                   : FILLIT_LEGEND_HEIGHT;
}

Legend fillit_legend_whole(void)
{
    return (Legend){draw_symbol,
                    {{"fixed", FILLIT_SYMBOL_SOLID},
                     {"being fixed", FILLIT_SYMBOL_HALO},
                     {"on trial", FILLIT_SYMBOL_TRIAL},
                     {"hole", FILLIT_SYMBOL_HOLE},
                     {"out of reach", FILLIT_SYMBOL_CROSS},
                     {"weight", FILLIT_SYMBOL_WEIGHT}}};
}

static void add_fast_entries(Legend *legend, const FillitDrawState *state)
{
    const FillitFast *fast = state->fast;
    const FillitRun *run = state->run;
    const uint32_t asked = fillit_fast_piece(fast);
    if (fast->fixed > 0 && run->run.progress != PROGRESS_FINISHED)
        fillit_legend_add(legend, "fixed", FILLIT_SYMBOL_SOLID, 0);
    if (asked != NONE && run->spots[asked] != FILLIT_IN_TRAY)
        fillit_legend_add(legend, "being fixed", FILLIT_SYMBOL_HALO, asked);
    for (uint32_t piece = fast->fixed; piece < run->problem->piece_count; piece++) {
        if (piece != asked && run->spots[piece] != FILLIT_IN_TRAY) {
            fillit_legend_add(legend, "on trial", FILLIT_SYMBOL_TRIAL, piece);
            break;
        }
    }
    if (!fillit_board_is_empty(fillit_shown_holes(state)))
        fillit_legend_add(legend, "hole", FILLIT_SYMBOL_HOLE, 0);
    if (state->proof.prune == FILLIT_PRUNE_COLOURS && state->proof.have > 0)
        fillit_legend_add(legend, "shaded", FILLIT_SYMBOL_SHADED, 0);
    else if (fillit_fast_is_weighed(fast))
        fillit_legend_add(legend, "weight", FILLIT_SYMBOL_WEIGHT, 0);
}

Legend fillit_legend_of_step(const FillitDrawState *state)
{
    const FillitEvent *event = &state->run->event;
    Legend legend = {0};
    if (state->fast)
        add_fast_entries(&legend, state);
    if (event->kind == FILLIT_REFUSED && !state->fast)
        fillit_legend_add(&legend, "tried here", FILLIT_SYMBOL_TRIED, event->piece);
    else if (event->kind == FILLIT_REFUSED || event->kind == FILLIT_RULED_OUT ||
             fillit_walls_off(state))
        fillit_legend_add(&legend, "pruned", FILLIT_SYMBOL_MISTAKE, 0);
    else if (event->kind == FILLIT_LIFTED)
        fillit_legend_add(&legend, "lifted from here", FILLIT_SYMBOL_LIFTED, event->piece);
    else if (event->kind == FILLIT_GREW && !state->shows_ruled_out)
        fillit_legend_add(&legend, "new cell", FILLIT_SYMBOL_NEW, 0);
    if (fillit_walls_off(state))
        fillit_legend_add(&legend, "walled off", FILLIT_SYMBOL_CROSS, 0);
    else if (!fillit_board_is_empty(fillit_crossed_cells(state)))
        fillit_legend_add(&legend, state->fast ? "out of reach" : "collision", FILLIT_SYMBOL_CROSS,
                          0);
    return legend;
}
