/* The square as it stands: its cells, the holes, and the pieces that lie still. */
#include "render/fillit/piece.h"

#include "core/fillit/weights.h"
#include "render/widgets/legend.h"

/* A piece that moves more often than this is drawn hollow, so that the board does not flash. */
#define RESTLESS_MOVES_A_SECOND 2.0
#define HEAVIEST_SHOWN (2.0 * FILLIT_MEAN_WEIGHT)

double fillit_drawn_side(const FillitMoment *moment)
{
    const FillitRun *run = moment->run;
    return run->event.kind == FILLIT_GREW ? run->side - 1 + moment->phase : run->side;
}

static Colour weight_colour(const Theme *theme, double weight)
{
    return colour_mix(theme->panel, theme->secondary, 0.36 * MIN(weight / HEAVIEST_SHOWN, 1.0));
}

static void draw_cells(Frame *frame, const FillitMoment *moment, FillitGrid grid)
{
    const Theme *theme = frame->theme;
    const uint32_t side = moment->run->side;
    const bool grew = moment->run->event.kind == FILLIT_GREW;
    FillitBoard cells = fillit_board_rectangle(side, side);
    for (uint32_t cell; fillit_board_next(&cells, &cell);) {
        const Rect rect = fillit_cell_rect(grid, cell);
        const int32_t weight = moment->fast ? fillit_fast_weight(moment->fast, cell) : 0;
        if (grew && MAX(fillit_x(cell), fillit_y(cell)) == side - 1) {
            const double size = grid.pitch * moment->phase;
            fillit_draw_cell(frame, (Rect){rect.x, rect.y, size, size},
                             colour_mix(theme->panel, theme->accent, 0.3));
        } else {
            fillit_draw_cell(frame, rect, weight_colour(theme, weight));
        }
    }
    FillitBoard holes = moment->fast ? fillit_fast_holes(moment->fast) : (FillitBoard){{0}};
    for (uint32_t cell; fillit_board_next(&holes, &cell);)
        fillit_draw_hole(frame, fillit_cell_rect(grid, cell), theme->muted);
}

static bool is_restless(const FillitMoment *moment, uint32_t piece)
{
    const FillitRun *run = moment->run;
    return moment->hurried && (double)(run->moves[piece] - 1) * moment->speed >
                                  RESTLESS_MOVES_A_SECOND * (double)run->run.position.step;
}

FillitLook fillit_look_on_board(const Theme *theme, const FillitMoment *moment, uint32_t piece)
{
    const FillitFast *fast = moment->fast;
    if (!fast)
        return is_restless(moment, piece) ? fillit_look_hollow(theme, piece)
                                          : fillit_look_solid(theme, piece);
    const bool in_question = piece == fillit_fast_piece(fast);
    if (piece >= fast->fixed && !in_question)
        return fillit_look_hollow(theme, piece);
    FillitLook look = fillit_look_solid(theme, piece);
    look.halo = in_question ? theme->solid : 0;
    return look;
}

void fillit_draw_board(Frame *frame, const FillitMoment *moment, FillitGrid grid, uint32_t hovered)
{
    const FillitRun *run = moment->run;
    const uint32_t moving = fillit_event_has_piece(moment) ? run->event.piece : NONE;
    draw_cells(frame, moment, grid);
    for (uint32_t piece = 0; piece < run->problem->piece_count; piece++) {
        if (run->spots[piece] == FILLIT_IN_TRAY || piece == moving)
            continue;
        FillitLook look = fillit_look_on_board(frame->theme, moment, piece);
        if (piece == hovered)
            look.halo = frame->theme->muted;
        fillit_draw_piece(frame, run->problem, piece,
                          fillit_piece_box(grid, run->problem->shapes[piece], run->spots[piece]),
                          look);
    }
}

enum { SYMBOL_FIXED, SYMBOL_ASKED, SYMBOL_TRIAL, SYMBOL_HOLE, SYMBOL_CUT, SYMBOL_WEIGHT };

static void draw_symbol(Frame *frame, Rect place, uint32_t symbol)
{
    const Theme *theme = frame->theme;
    const Rect cell = rect_around(rect_centre(place), 28, 28);
    if (symbol == SYMBOL_HOLE) {
        fillit_draw_hole(frame, cell, theme->muted);
    } else if (symbol == SYMBOL_CUT) {
        fillit_draw_cross(frame, cell, 1);
    } else if (symbol == SYMBOL_WEIGHT) {
        fillit_draw_cell(frame, place, weight_colour(theme, HEAVIEST_SHOWN));
    } else {
        const FillitLook look =
            symbol == SYMBOL_TRIAL ? fillit_look_hollow(theme, 0) : fillit_look_solid(theme, 0);
        canvas_rounded(frame->canvas, place, 3, look.fill);
        if (symbol != SYMBOL_FIXED)
            canvas_outline(frame->canvas, place, 3, 2,
                           symbol == SYMBOL_TRIAL ? look.edge : theme->solid);
    }
}

void fillit_draw_legend(Frame *frame, Rect strip)
{
    static const Legend legend = {draw_symbol,
                                  {{"fixed", SYMBOL_FIXED},
                                   {"being fixed", SYMBOL_ASKED},
                                   {"trial", SYMBOL_TRIAL},
                                   {"hole", SYMBOL_HOLE},
                                   {"cut", SYMBOL_CUT},
                                   {"weight", SYMBOL_WEIGHT}}};
    const double width = fmin(legend_width(frame, &legend), strip.w);
    legend_draw(frame, rect_around(rect_centre(strip), width, strip.h), &legend);
}
