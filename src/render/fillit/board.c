/* Draws the square: its cells, the holes, the pieces that are not moving, and its axes. */
#include "render/fillit/draw.h"

/* A piece with more moves a second than this is drawn hollow, so that the board does not flash. */
#define MAX_SOLID_MOVE_RATE 2.0

bool fillit_animates_piece(const FillitDrawState *state)
{
    const FillitRun *run = state->run;
    const bool at_rest = run->event.kind == FILLIT_SOLVED && state->phase >= 1;
    return run->event.piece != NONE && !state->too_fast && !at_rest;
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

Colour fillit_weight_colour(const Theme *theme, double weight)
{
    return colour_mix(theme->panel, theme->secondary,
                      0.36 * MIN(weight / FILLIT_MAX_SHOWN_WEIGHT, 1.0));
}

static void draw_cells(Frame *frame, const FillitDrawState *state, FillitGrid grid)
{
    const Theme *theme = frame->theme;
    const uint32_t side = fillit_drawn_side(state);
    const bool grew = state->run->event.kind == FILLIT_GREW && !state->shows_ruled_out;
    FillitBoard cells = fillit_board_rectangle(side, side);
    for (uint32_t cell; fillit_board_next(&cells, &cell);) {
        const Rect rect = fillit_cell_rect(grid, cell);
        const int32_t weight = state->fast ? fillit_fast_weight(state->fast, cell) : 0;
        if (grew && MAX(fillit_x(cell), fillit_y(cell)) == side - 1) {
            const double size = grid.cell_size * state->phase;
            fillit_draw_new_cell(frame, (Rect){rect.x, rect.y, size, size});
        } else {
            fillit_draw_cell(frame, rect, fillit_weight_colour(theme, weight));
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
    const bool on_trial = piece >= fast->fixed && !in_question;
    FillitStyle style =
        on_trial ? fillit_style_hollow(theme, piece) : fillit_style_solid(theme, piece);
    style.on_trial = on_trial;
    style.halo = in_question ? theme->solid : 0;
    return style;
}

void fillit_draw_board(Frame *frame, const FillitDrawState *state, FillitGrid grid, uint32_t hover)
{
    const FillitRun *run = state->run;
    const uint32_t moving = fillit_animates_piece(state) ? run->event.piece : NONE;
    const bool is_still_slide = frame->for_audience && state->speed <= 0;
    const FillitBoard hidden = is_still_slide && !state->fast && run->event.kind == FILLIT_REFUSED
                                   ? fillit_run_collisions(run)
                                   : (FillitBoard){{0}};
    draw_cells(frame, state, grid);
    fillit_draw_counted_cells(frame, state, grid);
    for (uint32_t piece = 0; piece < run->problem->piece_count; piece++) {
        if (run->spots[piece] == FILLIT_IN_TRAY || piece == moving)
            continue;
        FillitStyle style = fillit_style_on_board(frame->theme, state, piece);
        if (state->named >> piece & 1)
            style.halo = frame->theme->accent;
        if (piece == hover)
            style.halo = frame->theme->muted;
        const uint32_t shape = run->problem->shapes[piece];
        /* A slide's text names the piece, so its letter moves out from under one that collides. */
        const FillitBoard cells = fillit_shape_at(shape, run->spots[piece]);
        const FillitBoard clear = fillit_board_without(cells, hidden);
        const bool moves_letter = !fillit_board_is_empty(fillit_board_and(cells, hidden)) &&
                                  !fillit_board_is_empty(clear);
        if (moves_letter)
            style.letter = 0;
        fillit_draw_piece(frame, piece, shape, fillit_piece_box(grid, shape, run->spots[piece]),
                          style);
        if (moves_letter)
            fillit_draw_letter(frame, fillit_cell_rect(grid, fillit_board_first(&clear)), piece,
                               frame->theme->ink);
    }
}

static double axis_text_size(const Frame *frame)
{
    return small_text_size(frame, STYLE_BODY.size);
}

static double axis_width(const Frame *frame)
{
    return round(axis_text_size(frame) * 1.9);
}

Rect fillit_leave_room_for_axes(const Frame *frame, Rect area)
{
    rect_cut_top(&area, axis_width(frame));
    rect_cut_left(&area, axis_width(frame));
    return area;
}

static void draw_axis_number(Frame *frame, Point centre, uint32_t number, bool marked)
{
    const Theme *theme = frame->theme;
    const double size = axis_text_size(frame);
    if (marked)
        canvas_disc(frame->canvas, centre, size * 0.72, theme->solid);
    draw_text_at(frame, centre, (TextStyle){marked ? FACE_BOLD : FACE_REGULAR, size},
                 marked ? theme->on_colour : theme->muted, phrase("%u", number).text);
}

void fillit_draw_axes(Frame *frame, FillitGrid grid, uint32_t side, uint32_t spot, uint32_t first)
{
    const double away = axis_width(frame) / 2;
    /* Where the numbers would touch, only some are drawn. */
    const uint32_t every =
        (uint32_t)ceil(axis_text_size(frame) * (first + side > 10 ? 1.3 : 1) / grid.cell_size);
    for (uint32_t i = 0; i < side; i += every) {
        const double along = (i + 0.5) * grid.cell_size;
        draw_axis_number(frame, point_offset(grid.origin, along, -away), first + i,
                         spot != NONE && fillit_x(spot) == i);
        draw_axis_number(frame, point_offset(grid.origin, -away, along), first + i,
                         spot != NONE && fillit_y(spot) == i);
    }
}
