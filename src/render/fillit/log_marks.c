#include "render/fillit/log_marks.h"

#include "render/log_view.h"

/* How far out of the square a piece is still drawn, in cells. */
enum { MAX_OVERHANG = 3 };

uint32_t fillit_log_row_of(const FillitLogStep *step)
{
    if (step->board.side == 0)
        return NONE;
    const uint32_t start = step->log->lines[step->line].board_line;
    const bool is_plain = step->log->log.words[start - 1] == LOG_PLAIN;
    return is_plain && step->line - start < step->board.side ? step->line - start : NONE;
}

void fillit_draw_log_row(Frame *frame, const FillitLogStep *step, FillitGrid grid)
{
    const uint32_t row = fillit_log_row_of(step);
    if (row == NONE)
        return;
    const Rect cells = {grid.origin.x, grid.origin.y + row * grid.cell_size,
                        step->board.side * grid.cell_size, grid.cell_size};
    const double axis = fillit_leave_room_for_axes(frame, cells).x - cells.x;
    canvas_rounded(frame->canvas, (Rect){cells.x - axis, cells.y, cells.w + axis + 6, cells.h},
                   CORNER_RADIUS, colour_mix(frame->theme->background, frame->theme->accent, 0.3));
}

/* How many cells the piece of a @place lies out of its square, or 0 if that is too far to draw. */
static uint32_t overhang(const FillitLog *log, uint32_t line)
{
    const FillitLine *place = &log->lines[line];
    const FillitShape *box = &fillit_shapes[log->problem.shapes[place->piece]];
    const FillitCorner corner = fillit_log_corner(log, line);
    const int32_t past = MAX(corner.x + box->width, corner.y + box->height) - place->size;
    const int32_t most = MAX(past, -MIN(corner.x, corner.y));
    return most <= MAX_OVERHANG && place->size <= FILLIT_MAX_SIDE ? (uint32_t)most : 0;
}

uint32_t fillit_log_room(const FillitLog *log)
{
    const uint32_t line = log->log.finding_line;
    if (log->finding != FILLIT_FINDS_OUTSIDE || overhang(log, line) == 0)
        return log->max_side;
    return MAX(log->max_side, (uint32_t)MAX(log->lines[line].size, 1) + 2 * overhang(log, line));
}

/* The pieces that a @place has lifted, other than those whose outlines its own piece would hide. */
static uint32_t lifted_pieces(const FillitLogStep *step, const FillitDrawState *state)
{
    const FillitLogState *now = step->state;
    const bool shows = step->run.event.kind == FILLIT_PLACED && !state->too_fast &&
                       now->before.size == now->placed.size &&
                       step->finding == FILLIT_FINDS_NOTHING_TO_DRAW;
    uint32_t lifted = shows ? now->before.drawn & ~now->placed.drawn : 0;
    for (uint32_t piece = 0; lifted >> piece != 0; piece++) {
        const FillitBoard cells = fillit_placed_cells(&now->before, step->log, piece);
        if (!fillit_board_is_empty(fillit_board_and(cells, now->placed.covered)))
            lifted &= ~(1U << piece);
    }
    return lifted;
}

/* A cell with the symbol that was printed for it. */
static void draw_printed_cell(Frame *frame, const FillitLogStep *step, FillitGrid grid,
                              uint32_t cell)
{
    const Theme *theme = frame->theme;
    const char symbol = step->board.cells[cell];
    const Rect rect = fillit_cell_rect(grid, cell);
    if (symbol == '#') {
        fillit_draw_cell(frame, rect, theme->muted);
    } else if (symbol >= 'A') {
        fillit_draw_cell(frame, rect, theme_swatches[symbol - 'A']);
        fillit_draw_letter(frame, rect, (uint32_t)(symbol - 'A'), theme->ink);
    } else {
        fillit_draw_cell(frame, rect, theme->panel);
    }
}

/* The cells of a printed board that are no whole piece. */
static void draw_loose_cells(Frame *frame, const FillitLogStep *step, FillitGrid grid)
{
    FillitBoard cells = fillit_board_rectangle(step->board.side, step->board.side);
    for (uint32_t cell; fillit_board_next(&cells, &cell);) {
        const char symbol = step->board.cells[cell];
        if (symbol == '#' || (symbol >= 'A' && step->run.spots[symbol - 'A'] == FILLIT_IN_TRAY))
            draw_printed_cell(frame, step, grid, cell);
    }
}

void fillit_draw_log_marks_under(Frame *frame, const FillitLogStep *step,
                                 const FillitDrawState *state, FillitGrid grid)
{
    if (step->shows_board)
        draw_loose_cells(frame, step, grid);
    for (uint32_t rest = lifted_pieces(step, state); rest != 0; rest &= rest - 1) {
        const uint32_t piece = (uint32_t)__builtin_ctz(rest);
        const uint32_t shape = step->log->problem.shapes[piece];
        fillit_draw_piece(frame, piece, shape,
                          fillit_piece_box(grid, shape, step->state->before.spots[piece]),
                          fillit_style_lifted(frame->theme, piece));
    }
}

static double line_width(FillitGrid grid)
{
    return CLAMP(round(grid.cell_size * 0.05), 2.0, 4.0);
}

/* Draws the lines between the cells of a set and all other cells. */
static void draw_outline(Frame *frame, FillitGrid grid, FillitBoard cells, double width,
                         Colour colour)
{
    FillitBoard rest = cells;
    for (uint32_t cell; fillit_board_next(&rest, &cell);) {
        const Rect box = rect_inset(fillit_cell_rect(grid, cell), -width / 2, -width / 2);
        const uint32_t x = fillit_x(cell);
        const uint32_t y = fillit_y(cell);
        if (x == 0 || !fillit_board_has(&cells, cell - 1))
            canvas_fill(frame->canvas, (Rect){box.x, box.y, width, box.h}, colour);
        if (x + 1 == FILLIT_MAX_SIDE || !fillit_board_has(&cells, cell + 1))
            canvas_fill(frame->canvas, (Rect){rect_right(box) - width, box.y, width, box.h},
                        colour);
        if (y == 0 || !fillit_board_has(&cells, cell - FILLIT_MAX_SIDE))
            canvas_fill(frame->canvas, (Rect){box.x, box.y, box.w, width}, colour);
        if (y + 1 == FILLIT_MAX_SIDE || !fillit_board_has(&cells, cell + FILLIT_MAX_SIDE))
            canvas_fill(frame->canvas, (Rect){box.x, rect_bottom(box) - width, box.w, width},
                        colour);
    }
}

/* The rim sets the line off from a piece of a like colour. */
static void draw_strong_outline(Frame *frame, FillitGrid grid, FillitBoard cells, Colour colour)
{
    draw_outline(frame, grid, cells, 1.5 * line_width(grid) + 3, frame->theme->background);
    draw_outline(frame, grid, cells, 1.5 * line_width(grid), colour);
}

static FillitBoard right_cells(const FillitLog *log, uint32_t piece)
{
    return fillit_shape_at(log->problem.shapes[piece], log->right_spots[piece]);
}

/* Whether the step has just placed a piece where the right packing does not have it. */
static bool shows_misplaced(const FillitLogStep *step)
{
    const FillitEvent *event = &step->run.event;
    return step->finding == FILLIT_FINDS_PACKING_MISSED && event->kind == FILLIT_PLACED &&
           event->spot != step->log->right_spots[event->piece];
}

/* It is hollow, with its letter in the middle of a cell, so that outlines can lie over it. */
static void draw_misplaced(Frame *frame, const FillitLogStep *step, FillitGrid grid)
{
    const Theme *theme = frame->theme;
    const FillitEvent *event = &step->run.event;
    const uint32_t shape = step->log->problem.shapes[event->piece];
    FillitStyle style = fillit_style_hollow(theme, event->piece);
    style.halo = style.edge = theme->bad;
    style.letter = 0;
    fillit_draw_piece(frame, event->piece, shape, fillit_piece_box(grid, shape, event->spot),
                      style);
    const uint32_t last = event->spot + fillit_shapes[shape].cells[FILLIT_SHAPE_CELLS - 1];
    fillit_draw_letter(frame, fillit_cell_rect(grid, last), event->piece, theme->text);
}

/* A piece that does not lie as in the right packing has its letter in a corner of its outline. */
static void draw_right_packing(Frame *frame, const FillitLogStep *step, FillitGrid grid)
{
    const Theme *theme = frame->theme;
    const FillitLog *log = step->log;
    for (uint32_t piece = 0; piece < log->problem.piece_count; piece++)
        draw_outline(frame, grid, right_cells(log, piece), line_width(grid) / 2, theme->good);
    if (log->missed != NONE)
        draw_strong_outline(frame, grid, right_cells(log, log->missed), theme->good);
    for (uint32_t piece = 0; piece < log->problem.piece_count; piece++) {
        if (step->run.spots[piece] == log->right_spots[piece])
            continue;
        const FillitBoard cells = right_cells(log, piece);
        const Rect first = fillit_cell_rect(grid, fillit_board_first(&cells));
        const double size = round(CLAMP(grid.cell_size * 0.3, 13.0, 24.0));
        const Rect tag = {first.x, first.y, size, size};
        canvas_rounded(frame->canvas, tag, 2, theme->good);
        draw_text_at(frame, rect_centre(tag), (TextStyle){FACE_BOLD, round(size * 0.72)},
                     theme->on_colour, (const char[]){fillit_letter(piece), '\0'});
    }
}

/* The piece may have no spot, so the grid is moved to its corner. */
static void draw_outside(Frame *frame, const FillitLogStep *step, FillitGrid grid)
{
    const FillitLog *log = step->log;
    const uint32_t piece = log->lines[step->line].piece;
    const uint32_t shape = log->problem.shapes[piece];
    const FillitCorner corner = fillit_log_corner(log, step->line);
    grid.origin = point_offset(grid.origin, corner.x * grid.cell_size, corner.y * grid.cell_size);
    if (step->run.spots[piece] == FILLIT_IN_TRAY)
        fillit_draw_piece(frame, piece, shape, fillit_piece_box(grid, shape, 0),
                          fillit_style_solid(frame->theme, piece));
    for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++) {
        const uint32_t cell = fillit_shapes[shape].cells[i];
        const int32_t x = corner.x + (int32_t)fillit_x(cell);
        const int32_t y = corner.y + (int32_t)fillit_y(cell);
        if (MIN(x, y) < 0 || MAX(x, y) >= log->lines[step->line].size)
            fillit_draw_cross(frame, fillit_cell_rect(grid, cell), 1);
    }
}

static bool shows_outside(const FillitLogStep *step)
{
    return step->finding == FILLIT_FINDS_OUTSIDE && overhang(step->log, step->line) > 0;
}

void fillit_draw_log_marks_over(Frame *frame, const FillitLogStep *step,
                                const FillitDrawState *state, FillitGrid grid)
{
    const Colour colour = log_view_finding_colour(&step->log->log, frame->theme);
    if (step->finding == FILLIT_FINDS_OTHER_BOARD) {
        FillitBoard cells = step->differences;
        for (uint32_t cell; fillit_board_next(&cells, &cell);)
            draw_printed_cell(frame, step, grid, cell);
        draw_strong_outline(frame, grid, step->differences, colour);
    } else if (step->finding == FILLIT_FINDS_PACKING_MISSED) {
        if (shows_misplaced(step) && state->phase >= 1)
            draw_misplaced(frame, step, grid);
        draw_right_packing(frame, step, grid);
    } else if (shows_outside(step) && state->phase >= 1) {
        draw_outside(frame, step, grid);
    }
}

Legend fillit_log_legend(const FillitLogStep *step, const FillitDrawState *state)
{
    Legend legend = fillit_legend_of_step(state);
    const uint32_t lifted = lifted_pieces(step, state);
    if (shows_misplaced(step))
        fillit_legend_add(&legend, "just placed", FILLIT_SYMBOL_MISTAKE, 0);
    else if (step->run.event.kind == FILLIT_PLACED)
        fillit_legend_add(&legend, "just placed", FILLIT_SYMBOL_HALO, step->run.event.piece);
    if (lifted != 0)
        fillit_legend_add(&legend, "lifted from here", FILLIT_SYMBOL_LIFTED,
                          (uint32_t)__builtin_ctz(lifted));
    if (state->named != 0)
        fillit_legend_add(&legend, "named in this line", FILLIT_SYMBOL_NAMED,
                          (uint32_t)__builtin_ctz(state->named));
    if (step->shows_board)
        fillit_legend_add(&legend, "the board as printed", FILLIT_SYMBOL_SOLID, 0);
    if (shows_outside(step))
        fillit_legend_add(&legend, "outside the square", FILLIT_SYMBOL_CROSS, 0);
    if (step->finding == FILLIT_FINDS_OTHER_BOARD)
        fillit_legend_add(
            &legend, "printed, but not as placed",
            log_has_mistake(&step->log->log) ? FILLIT_SYMBOL_MISTAKE : FILLIT_SYMBOL_NOTE, 0);
    if (step->finding == FILLIT_FINDS_PACKING_MISSED)
        fillit_legend_add(&legend, "the right packing", FILLIT_SYMBOL_RIGHT, 0);
    return legend;
}
