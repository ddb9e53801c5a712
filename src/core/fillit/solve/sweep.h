/* The four orders in which a search can go through the cells of a board. */
#ifndef VIVARIUM_FILLIT_SOLVE_SWEEP_H
#define VIVARIUM_FILLIT_SOLVE_SWEEP_H

#include "core/fillit/board.h"

/* The first two go by rows and the last two by columns. The second of each two is the reverse. */
typedef enum FillitSweep {
    FILLIT_FROM_TOP,
    FILLIT_FROM_BOTTOM,
    FILLIT_FROM_LEFT,
    FILLIT_FROM_RIGHT,
    FILLIT_SWEEPS,
} FillitSweep;

static inline bool fillit_sweep_by_columns(FillitSweep sweep)
{
    return sweep >= FILLIT_FROM_LEFT;
}

static inline bool fillit_sweep_is_reversed(FillitSweep sweep)
{
    return sweep == FILLIT_FROM_BOTTOM || sweep == FILLIT_FROM_RIGHT;
}

/* The cell that a sweep meets first, on a board that is not empty. */
static inline uint32_t fillit_sweep_first(FillitSweep sweep, FillitBoard board)
{
    const bool reversed = fillit_sweep_is_reversed(sweep);
    if (fillit_sweep_by_columns(sweep)) {
        uint64_t columns = board.words[0] | board.words[1] | board.words[2] | board.words[3];
        columns |= columns >> 2 * FILLIT_MAX_SIDE;
        columns = (columns | columns >> FILLIT_MAX_SIDE) & UINT16_MAX;
        const int x =
            reversed ? FILLIT_WORD_BITS - 1 - __builtin_clzll(columns) : __builtin_ctzll(columns);
        for (size_t i = 0; i < FILLIT_WORDS; i++)
            board.words[i] &= UINT64_C(0x0001000100010001) << x;
    }
    return reversed ? fillit_board_last(&board) : fillit_board_first(&board);
}

#endif
