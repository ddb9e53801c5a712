/*
 * Looks up the pieces that a sweep is about to need, several lines at a time.
 *
 * Along a line each look-up needs the result of the one before, so a large puzzle would wait for
 * main memory twice per cell. But the cells of a diagonal are independent, and their fetches
 * overlap. A forecast writes nothing that is shared, and a guess is used only if the cell's
 * neighbours turn out as they were guessed.
 */
#ifndef VIVARIUM_JIGSAW_LOOKAHEAD_H
#define VIVARIUM_JIGSAW_LOOKAHEAD_H

#include "core/jigsaw/worker.h"

enum { JIGSAW_FORECAST_LINES = 128 };

typedef struct JigsawForecast {
    uint32_t *guesses; /* line by line, NONE where no piece fits */
    uint32_t first_line;
    uint32_t end_line;
} JigsawForecast;

/* False when out of memory. */
bool jigsaw_forecast_create(JigsawForecast *forecast, const JigsawSweep *sweep);
void jigsaw_forecast_free(JigsawForecast *forecast);

/* Works out the worker's line and those after it. */
void jigsaw_forecast_renew(JigsawForecast *forecast, const JigsawBoard *board, JigsawWorker worker);

/* The piece that the table has for the worker's cell, or NONE to leave the search to the worker. */
static inline uint32_t jigsaw_forecast_guess(JigsawForecast *forecast, const JigsawBoard *board,
                                             const JigsawWorker *worker)
{
    const JigsawSweep *sweep = &worker->sweep;
    if (sweep->line >= forecast->end_line)
        jigsaw_forecast_renew(forecast, board, *worker);
    const uint32_t line = sweep->line - forecast->first_line;
    const uint32_t *guess = &forecast->guesses[line * sweep->line_length + sweep->offset];
    if (sweep->offset > 0 &&
        guess[-1] != jigsaw_spot_piece(&board->grid[sweep->cell - sweep->along]))
        return NONE;
    if (line > 0 && *(guess - sweep->line_length) !=
                        jigsaw_spot_piece(&board->grid[sweep->cell - sweep->across]))
        return NONE;
    return *guess;
}

#endif
