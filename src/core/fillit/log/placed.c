/* What @place and @lift do to the board. */
#include "core/fillit/log/log.h"

/* The column of the cell that the reading names, within the box around the piece. */
static int32_t named_column(const FillitLog *log, uint32_t piece)
{
    return log->reading & FILLIT_FIRST_CELL ? fillit_shapes[log->problem.shapes[piece]].cells[0]
                                            : 0;
}

FillitCorner fillit_log_corner(const FillitLog *log, uint32_t line)
{
    const FillitLine *place = &log->lines[line];
    const bool column_first = log->reading & FILLIT_COLUMN_FIRST;
    return (FillitCorner){place->numbers[column_first ? 0 : 1] - named_column(log, place->piece),
                          place->numbers[column_first ? 1 : 0]};
}

bool fillit_log_lies_within(const FillitLog *log, uint32_t line, int32_t size)
{
    const FillitShape *box = &fillit_shapes[log->problem.shapes[log->lines[line].piece]];
    const FillitCorner corner = fillit_log_corner(log, line);
    return corner.x >= 0 && corner.y >= 0 && corner.x + box->width <= size &&
           corner.y + box->height <= size;
}

Phrase fillit_log_position(const FillitLog *log, uint32_t piece, FillitCorner corner)
{
    return phrase("row %d, column %d as @place counts", corner.y,
                  corner.x + named_column(log, piece));
}

FillitBoard fillit_placed_cells(const FillitPlaced *placed, const FillitLog *log, uint32_t piece)
{
    return placed->drawn >> piece & 1
               ? fillit_shape_at(log->problem.shapes[piece], placed->spots[piece])
               : (FillitBoard){{0}};
}

static void lift(FillitPlaced *placed, const FillitLog *log, uint32_t piece)
{
    if (placed->drawn >> piece & 1)
        placed->covered =
            fillit_board_without(placed->covered, fillit_placed_cells(placed, log, piece));
    placed->pieces &= ~(1U << piece);
    placed->drawn &= ~(1U << piece);
}

/* Takes a piece off the stack, and lifts those above it unless it was lifted out of order. */
static void unstack(FillitPlaced *placed, const FillitLog *log, uint32_t piece)
{
    uint8_t *at = memchr(placed->stack, (int)piece, placed->height);
    if (!at)
        return;
    if (log->lifting != FILLIT_LIFTS_IN_ORDER && !(placed->pieces >> piece & 1)) {
        placed->height--;
        memmove(at, at + 1, placed->height - (size_t)(at - placed->stack));
        return;
    }
    while (placed->stack + placed->height > at)
        lift(placed, log, placed->stack[--placed->height]);
}

static bool overlaps(const FillitPlaced *placed, FillitBoard cells)
{
    return !fillit_board_is_empty(fillit_board_and(placed->covered, cells));
}

bool fillit_placed_play(FillitPlaced *placed, const FillitLog *log, uint32_t line)
{
    const uint8_t piece = log->lines[line].piece;
    if (log->log.words[line - 1] == FILLIT_WORD_LIFT) {
        lift(placed, log, piece);
        return false;
    }
    if (log->lines[line].size != placed->size)
        *placed = (FillitPlaced){.size = log->lines[line].size};
    unstack(placed, log, piece);
    FillitBoard cells = {{0}};
    if (fillit_log_lies_within(log, line, FILLIT_MAX_SIDE)) {
        const FillitCorner corner = fillit_log_corner(log, line);
        placed->spots[piece] = (uint8_t)fillit_cell((uint32_t)corner.x, (uint32_t)corner.y);
        placed->drawn |= 1U << piece;
        cells = fillit_placed_cells(placed, log, piece);
    }
    while (log->lifting == FILLIT_LIFTS_GUESSED && overlaps(placed, cells))
        lift(placed, log, placed->stack[--placed->height]);
    const bool collides = overlaps(placed, cells);
    placed->covered = fillit_board_or(placed->covered, cells);
    placed->pieces |= 1U << piece;
    placed->stack[placed->height++] = piece;
    return collides;
}

FillitBoard fillit_placed_differences(const FillitPlaced *placed, const FillitLog *log,
                                      const FillitSquare *board)
{
    FillitBoard differences = {{0}};
    for (uint32_t y = 0; y < board->side; y++)
        for (uint32_t cell = fillit_cell(0, y); cell < fillit_cell(board->side, y); cell++)
            if (board->cells[cell] != '.')
                fillit_board_flip(&differences, cell);
    differences = fillit_board_without(differences, placed->covered);
    for (uint32_t piece = 0; placed->drawn >> piece != 0; piece++) {
        const uint8_t *cells = fillit_shapes[log->problem.shapes[piece]].cells;
        for (size_t i = 0; placed->drawn >> piece & 1 && i < FILLIT_SHAPE_CELLS; i++) {
            const uint32_t cell = placed->spots[piece] + cells[i];
            if (board->cells[cell] != '#' && board->cells[cell] != fillit_letter(piece) &&
                !fillit_board_has(&differences, cell))
                fillit_board_flip(&differences, cell);
        }
    }
    return differences;
}

bool fillit_log_keeps_order(const FillitLog *log, bool by_letter)
{
    FillitLog in_order = *log;
    in_order.lifting = FILLIT_LIFTS_IN_ORDER;
    FillitPlaced placed = {0};
    uint8_t order[FILLIT_MAX_PIECES] = {0};
    uint32_t known = 0;
    for (uint32_t line = 1; line <= log->log.count; line++) {
        if (!fillit_log_moves_piece(log, line))
            continue;
        const int32_t size = placed.size;
        const uint8_t piece = log->lines[line].piece;
        fillit_placed_play(&placed, &in_order, line);
        if (log->log.words[line - 1] == FILLIT_WORD_LIFT)
            continue;
        if (placed.size != size)
            known = 0;
        assert(placed.height > 0);
        if (placed.height > known)
            order[known++] = by_letter ? (uint8_t)(placed.height - 1) : piece;
        if (order[placed.height - 1] != piece ||
            (uint32_t)__builtin_popcount(placed.pieces) != placed.height)
            return false;
    }
    return true;
}
