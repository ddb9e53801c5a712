/* A bitboard: a set of cells of a 16 by 16 grid, with four rows in each 64-bit word. */
#ifndef VIVARIUM_FILLIT_BOARD_H
#define VIVARIUM_FILLIT_BOARD_H

#include "core/base/common.h"

/*
 * No answer is wider than this. Any two flat pieces share a 4 by 4 block, and so do any two upright
 * ones, so 26 pieces need at most 14 of the grid's 16 blocks.
 */
enum { FILLIT_MAX_SIDE = 16 };

enum {
    FILLIT_CELLS = FILLIT_MAX_SIDE * FILLIT_MAX_SIDE,
    FILLIT_WORD_BITS = 64,
    FILLIT_WORD_ROWS = FILLIT_WORD_BITS / FILLIT_MAX_SIDE,
    FILLIT_WORDS = FILLIT_CELLS / FILLIT_WORD_BITS,
};

/* Unrolls a loop of up to one turn a shape. Otherwise gcc at -O2 keeps its arrays in memory. */
#define FILLIT_UNROLLED _Pragma("GCC unroll 19")

/* Half a board: two words that gcc and clang handle with one SIMD instruction where they can. */
typedef uint64_t FillitHalf __attribute__((vector_size(16)));

typedef union FillitBoard {
    uint64_t words[FILLIT_WORDS];
    struct {
        FillitHalf top;
        FillitHalf bottom;
    };
} FillitBoard;

/* Cells are numbered row by row, from the top left corner. */
static inline uint32_t fillit_cell(uint32_t x, uint32_t y)
{
    return y * FILLIT_MAX_SIDE + x;
}

static inline uint32_t fillit_x(uint32_t cell)
{
    return cell % FILLIT_MAX_SIDE;
}

static inline uint32_t fillit_y(uint32_t cell)
{
    return cell / FILLIT_MAX_SIDE;
}

static inline bool fillit_board_has(const FillitBoard *board, uint32_t cell)
{
    return board->words[cell / FILLIT_WORD_BITS] >> cell % FILLIT_WORD_BITS & 1;
}

static inline void fillit_board_flip(FillitBoard *board, uint32_t cell)
{
    assert(cell < FILLIT_CELLS);
    board->words[cell / FILLIT_WORD_BITS] ^= UINT64_C(1) << cell % FILLIT_WORD_BITS;
}

static inline bool fillit_board_is_empty(FillitBoard board)
{
    const FillitHalf both = board.top | board.bottom;
    return (both[0] | both[1]) == 0;
}

/* The cell with the lowest number, or NONE. */
static inline uint32_t fillit_board_first(const FillitBoard *board)
{
    for (uint32_t i = 0; i < FILLIT_WORDS; i++)
        if (board->words[i] != 0)
            return i * FILLIT_WORD_BITS + (uint32_t)__builtin_ctzll(board->words[i]);
    return NONE;
}

/* The cell with the highest number, or NONE. */
static inline uint32_t fillit_board_last(const FillitBoard *board)
{
    for (uint32_t i = FILLIT_WORDS; i > 0; i--)
        if (board->words[i - 1] != 0)
            return i * FILLIT_WORD_BITS - 1 - (uint32_t)__builtin_clzll(board->words[i - 1]);
    return NONE;
}

/* Removes the first cell from `rest` and puts it in `cell`. False when there is none. */
static inline bool fillit_board_next(FillitBoard *rest, uint32_t *cell)
{
    *cell = fillit_board_first(rest);
    if (*cell == NONE)
        return false;
    fillit_board_flip(rest, *cell);
    return true;
}

static inline uint32_t fillit_board_count(FillitBoard board)
{
    uint32_t count = 0;
    for (size_t i = 0; i < FILLIT_WORDS; i++)
        count += (uint32_t)__builtin_popcountll(board.words[i]);
    return count;
}

static inline FillitBoard fillit_board_and(FillitBoard a, FillitBoard b)
{
    return (FillitBoard){.top = a.top & b.top, .bottom = a.bottom & b.bottom};
}

static inline FillitBoard fillit_board_or(FillitBoard a, FillitBoard b)
{
    return (FillitBoard){.top = a.top | b.top, .bottom = a.bottom | b.bottom};
}

static inline FillitBoard fillit_board_xor(FillitBoard a, FillitBoard b)
{
    return (FillitBoard){.top = a.top ^ b.top, .bottom = a.bottom ^ b.bottom};
}

static inline FillitBoard fillit_board_without(FillitBoard a, FillitBoard b)
{
    return (FillitBoard){.top = a.top & ~b.top, .bottom = a.bottom & ~b.bottom};
}

/* A shift left or right can carry cells into another row, so the caller must avoid the edge. */
static inline FillitBoard fillit_board_left(FillitBoard board, uint32_t columns)
{
    return (FillitBoard){.top = board.top >> columns, .bottom = board.bottom >> columns};
}

static inline FillitBoard fillit_board_right(FillitBoard board, uint32_t columns)
{
    return (FillitBoard){.top = board.top << columns, .bottom = board.bottom << columns};
}

/* A shift up or down moves every cell by one row. */
static inline FillitBoard fillit_board_up(FillitBoard board)
{
    const FillitBoard below = {.top = {board.top[1], board.bottom[0]},
                               .bottom = {board.bottom[1], 0}};
    return fillit_board_or(fillit_board_left(board, FILLIT_MAX_SIDE),
                           fillit_board_right(below, FILLIT_WORD_BITS - FILLIT_MAX_SIDE));
}

static inline FillitBoard fillit_board_down(FillitBoard board)
{
    const FillitBoard above = {.top = {0, board.top[0]}, .bottom = {board.top[1], board.bottom[0]}};
    return fillit_board_or(fillit_board_right(board, FILLIT_MAX_SIDE),
                           fillit_board_left(above, FILLIT_WORD_BITS - FILLIT_MAX_SIDE));
}

/* The cells of a board's first word, each moved on by `cells`. */
static inline FillitBoard fillit_board_moved(uint64_t word, uint32_t cells)
{
    const uint64_t low = word << cells % FILLIT_WORD_BITS;
    const uint64_t high = word >> 1 >> (FILLIT_WORD_BITS - 1 - cells % FILLIT_WORD_BITS);
    const uint32_t first = cells / FILLIT_WORD_BITS;
    uint64_t words[FILLIT_WORDS];
    FILLIT_UNROLLED
    for (uint32_t i = 0; i < FILLIT_WORDS; i++)
        words[i] = (low & -(uint64_t)(i == first)) | (high & -(uint64_t)(i == first + 1));
    return (FillitBoard){.top = {words[0], words[1]}, .bottom = {words[2], words[3]}};
}

/* The rectangle in the top left corner. */
static inline FillitBoard fillit_board_rectangle(uint32_t width, uint32_t height)
{
    const uint64_t row = (UINT64_C(1) << width) - 1;
    FillitBoard board = {{0}};
    for (uint32_t y = 0; y < height; y++)
        board.words[y / FILLIT_WORD_ROWS] |= row << fillit_cell(0, y % FILLIT_WORD_ROWS);
    return board;
}

#endif
