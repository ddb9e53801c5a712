/* The grid that the threads fill, and what is done with it then: check_grid.c, verify.c and
 * print.c. */
#ifndef VIVARIUM_JIGSAW_GRID_H
#define VIVARIUM_JIGSAW_GRID_H

#include "core/jigsaw/problem.h"

#include <stdatomic.h>

/* A cell of the grid: its piece's number plus one, so that zeroed memory is an empty grid. */
typedef _Atomic uint32_t JigsawCell;

/* NONE for an empty cell. */
static inline uint32_t jigsaw_cell_piece(const JigsawCell *cell)
{
    return atomic_load_explicit(cell, memory_order_acquire) - 1;
}

static inline void jigsaw_cell_fill(JigsawCell *cell, uint32_t piece)
{
    atomic_store_explicit(cell, piece + 1, memory_order_release);
}

typedef enum JigsawValidity { JIGSAW_VALID, JIGSAW_INVALID, JIGSAW_NO_MEMORY } JigsawValidity;

/* Valid if all four tabs of every cell match, and each piece is used once. */
JigsawValidity jigsaw_check_grid(const Jigsaw *jigsaw, const JigsawCell *grid, Threads threads);

/*
 * Fills a grid on one thread, whatever it held. Fails if there is no solution, or if repeated pairs
 * leave too many ways to try. Only the second error has a place: the line of one such piece.
 */
bool jigsaw_backtrack(const Jigsaw *jigsaw, JigsawCell *grid, Diagnostic *error);

/* Checks a grid, and calls jigsaw_backtrack if it is wrong. True if it is now a solution. */
bool jigsaw_verify(const Jigsaw *jigsaw, JigsawCell *grid, Threads threads, Diagnostic *error);

/* The output's sink is called from any of the threads, one at a time. False when out of memory. */
bool jigsaw_print(const Jigsaw *jigsaw, const JigsawCell *grid, Threads threads, Buffer *output);

#endif
