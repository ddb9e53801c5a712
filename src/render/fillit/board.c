/* Draws the square: its cells, the holes, the pieces that are not moving, and the legend. */
#include "render/fillit/draw.h"

#include "render/widgets/legend.h"

/* A piece with more moves a second than this is drawn hollow, so that the board does not flash. */
#define MAX_SOLID_MOVE_RATE 2.0
#define MAX_SHOWN_WEIGHT (2.0 * FILLIT_MEAN_WEIGHT)

double fillit_drawn_side(const FillitDrawState *state)
{
    const FillitRun *run = state->run;
    return run->event.kind == FILLIT_GREW ? run->side - 1 + state->phase : run->side;
}

FillitBoard fillit_shown_holes(const FillitDrawState *state)
{
    const FillitRun *run = state->run;
    FillitBoard empty = fillit_board_rectangle(run->side, run->side);
    for (uint32_t piece = 0; piece < run->problem->piece_count; piece++) {
        if (run->spots[piece] == FILLIT_IN_TRAY)
            return fillit_fast_holes(state->fast);
        empty = fillit_board_without(
            empty, fillit_shape_at(run->problem->shapes[piece], run->spots[piece]));
    }
    return empty;
}

static Colour weight_colour(const Theme *theme, double weight)
{
    return colour_mix(theme->panel, theme->secondary, 0.36 * MIN(weight / MAX_SHOWN_WEIGHT, 1.0));
}

static void draw_cells(Frame *frame, const FillitDrawState *state, FillitGrid grid)
{
    const Theme *theme = frame->theme;
    const uint32_t side = state->run->side;
    const bool grew = state->run->event.kind == FILLIT_GREW;
    FillitBoard cells = fillit_board_rectangle(side, side);
    for (uint32_t cell; fillit_board_next(&cells, &cell);) {
        const Rect rect = fillit_cell_rect(grid, cell);
        const int32_t weight = state->fast ? fillit_fast_weight(state->fast, cell) : 0;
        if (grew && MAX(fillit_x(cell), fillit_y(cell)) == side - 1) {
            const double size = grid.cell_size * state->phase;
            fillit_draw_cell(frame, (Rect){rect.x, rect.y, size, size},
                             colour_mix(theme->panel, theme->accent, 0.3));
        } else {
            fillit_draw_cell(frame, rect, weight_colour(theme, weight));
        }
    }
    FillitBoard holes = state->fast ? fillit_shown_holes(state) : (FillitBoard){{0}};
    for (uint32_t cell; fillit_board_next(&holes, &cell);)
        fillit_draw_hole(frame, fillit_cell_rect(grid, cell), theme->muted);
}

static bool moves_too_often(const FillitDrawState *state, uint32_t piece)
{
    const FillitRun *run = state->run;
    return state->too_fast && (double)(run->moves[piece] - 1) * state->speed >
                                  MAX_SOLID_MOVE_RATE * (double)run->run.position.step;
}

FillitStyle fillit_style_on_board(const Theme *theme, const FillitDrawState *state, uint32_t piece)
{
    const FillitFast *fast = state->fast;
    if (!fast)
        return moves_too_often(state, piece) ? fillit_style_hollow(theme, piece)
                                             : fillit_style_solid(theme, piece);
    const bool in_question = piece == fillit_fast_piece(fast);
    if (piece >= fast->fixed && !in_question)
        return fillit_style_hollow(theme, piece);
    FillitStyle style = fillit_style_solid(theme, piece);
    style.halo = in_question ? theme->solid : 0;
    return style;
}

void fillit_draw_board(Frame *frame, const FillitDrawState *state, FillitGrid grid, uint32_t hover)
{
    const FillitRun *run = state->run;
    const uint32_t moving = fillit_animates_piece(state) ? run->event.piece : NONE;
    draw_cells(frame, state, grid);
    for (uint32_t piece = 0; piece < run->problem->piece_count; piece++) {
        if (run->spots[piece] == FILLIT_IN_TRAY || piece == moving)
            continue;
        FillitStyle style = fillit_style_on_board(frame->theme, state, piece);
        if (piece == hover)
            style.halo = frame->theme->muted;
        const uint32_t shape = run->problem->shapes[piece];
        fillit_draw_piece(frame, piece, shape, fillit_piece_box(grid, shape, run->spots[piece]),
                          style);
    }
}

enum { SYMBOL_FIXED, SYMBOL_ASKED, SYMBOL_TRIAL, SYMBOL_HOLE, SYMBOL_PRUNE, SYMBOL_WEIGHT };

static void draw_symbol(Frame *frame, Rect place, uint32_t symbol)
{
    const Theme *theme = frame->theme;
    const Rect cell = rect_around(rect_centre(place), 28, 28);
    if (symbol == SYMBOL_HOLE) {
        fillit_draw_hole(frame, cell, theme->muted);
    } else if (symbol == SYMBOL_PRUNE) {
        fillit_draw_cross(frame, cell, 1);
    } else if (symbol == SYMBOL_WEIGHT) {
        fillit_draw_cell(frame, place, weight_colour(theme, MAX_SHOWN_WEIGHT));
    } else {
        const FillitStyle style =
            symbol == SYMBOL_TRIAL ? fillit_style_hollow(theme, 0) : fillit_style_solid(theme, 0);
        canvas_rounded(frame->canvas, place, 3, style.fill);
        if (symbol != SYMBOL_FIXED)
            canvas_outline(frame->canvas, place, 3, 2,
                           symbol == SYMBOL_TRIAL ? style.edge : theme->solid);
    }
}

void fillit_draw_legend(Frame *frame, Rect strip)
{
    static const Legend legend = {draw_symbol,
                                  {{"fixed", SYMBOL_FIXED},
                                   {"being fixed", SYMBOL_ASKED},
                                   {"trial", SYMBOL_TRIAL},
                                   {"hole", SYMBOL_HOLE},
                                   {"cut", SYMBOL_PRUNE},
                                   {"weight", SYMBOL_WEIGHT}}};
    legend_draw_centred(frame, strip, &legend);
}
