/*
 * Looks up the pieces that a thread is about to need, several lines at a time.
 *
 * Along a line each look-up needs the result of the one before, so a large puzzle would wait for
 * main memory twice per cell. But the cells of a diagonal are independent, and their fetches
 * overlap. A lookahead writes nothing that is shared, and a guess is used only if the cell's
 * neighbours turn out as they were guessed.
 */
#ifndef VIVARIUM_JIGSAW_SOLVE_LOOKAHEAD_H
#define VIVARIUM_JIGSAW_SOLVE_LOOKAHEAD_H

#include "core/jigsaw/solve/worker.h"

enum { JIGSAW_LOOKAHEAD_LINES = 128 };

typedef struct JigsawLookahead {
    uint32_t *guesses; /* line by line, NONE where no piece fits */
    uint32_t first_line;
    uint32_t end_line;
} JigsawLookahead;

/* The caller frees `guesses`. False when out of memory. */
bool jigsaw_lookahead_create(JigsawLookahead *ahead, const JigsawVisitOrder *order);

/* Guesses the pieces of the worker's line and of the lines after it. */
void jigsaw_lookahead_refill(JigsawLookahead *ahead, const JigsawBoard *board, JigsawWorker worker);

/* The piece that the table has for the worker's cell, or NONE to leave the search to the worker. */
static inline uint32_t jigsaw_lookahead_guess(JigsawLookahead *ahead, const JigsawBoard *board,
                                              const JigsawWorker *worker)
{
    const JigsawVisitOrder *order = &worker->order;
    if (order->line >= ahead->end_line)
        jigsaw_lookahead_refill(ahead, board, *worker);
    const uint32_t line = order->line - ahead->first_line;
    const uint32_t *guess = &ahead->guesses[line * order->line_length + order->offset];
    if (order->offset > 0 &&
        guess[-1] != jigsaw_cell_piece(&board->grid[order->cell - order->along]))
        return NONE;
    if (line > 0 && *(guess - order->line_length) !=
                        jigsaw_cell_piece(&board->grid[order->cell - order->across]))
        return NONE;
    return *guess;
}

#endif
