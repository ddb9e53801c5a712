/*
 * Guesses the pieces that a sweep is about to need, several lines at a time.
 *
 * Along a line each look-up needs the result of the one before, so a large puzzle would wait for
 * main memory twice per cell. But the cells of a diagonal are independent, and their fetches
 * overlap. A forecast writes nothing that is shared, and the worker checks every guess.
 */
#ifndef VIVARIUM_JIGSAW_FORECAST_H
#define VIVARIUM_JIGSAW_FORECAST_H

#include "core/jigsaw/worker.h"

enum { JIGSAW_FORECAST_LINES = 32, JIGSAW_FORECAST_LEAD = 8 };

typedef struct JigsawForecast {
    uint32_t *guesses; /* line by line, each a piece that exists */
    uint32_t first_line;
    uint32_t end_line;
} JigsawForecast;

/* False when out of memory. */
bool jigsaw_forecast_create(JigsawForecast *forecast, const JigsawSweep *sweep);
void jigsaw_forecast_free(JigsawForecast *forecast);

/* Works out the worker's line and those after it. */
void jigsaw_forecast_renew(JigsawForecast *forecast, const JigsawBoard *board, JigsawWorker worker);

/* The likely piece for the worker's cell. */
static inline uint32_t jigsaw_forecast_guess(JigsawForecast *forecast, const JigsawBoard *board,
                                             const JigsawWorker *worker)
{
    const JigsawSweep *sweep = &worker->sweep;
    if (sweep->line >= forecast->end_line)
        jigsaw_forecast_renew(forecast, board, *worker);
    const uint32_t at = (sweep->line - forecast->first_line) * sweep->line_length + sweep->offset;
    __builtin_prefetch(&board->jigsaw->pieces[forecast->guesses[at + JIGSAW_FORECAST_LEAD]]);
    return forecast->guesses[at];
}

#endif
