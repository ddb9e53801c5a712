#include "core/jigsaw/lookahead.h"

#include <stdlib.h>

/* Where one line of the band has got to. Each is one cell behind the line before it. */
typedef struct Front {
    JigsawPair pair;
    uint64_t hash;
    uint32_t piece;
} Front;

bool jigsaw_forecast_create(JigsawForecast *forecast, const JigsawSweep *sweep)
{
    const size_t lines = MIN(sweep->line_count, (uint32_t)JIGSAW_FORECAST_LINES);
    const size_t count = lines * sweep->line_length;
    *forecast = (JigsawForecast){.guesses = calloc(count, sizeof *forecast->guesses)};
    return forecast->guesses != NULL;
}

void jigsaw_forecast_free(JigsawForecast *forecast)
{
    free(forecast->guesses);
    *forecast = (JigsawForecast){0};
}

/* A pass for each kind of fetch, so that none is waited for before all have been asked for. */
static inline void look_up(const JigsawTable *table, Front *fronts, uint32_t count)
{
    const Front *end = fronts + count;
    for (Front *front = fronts; front < end; front++) {
        front->hash = jigsaw_pair_hash(front->pair);
        __builtin_prefetch(&table->slots[jigsaw_table_home(table, front->hash)]);
    }
    for (Front *front = fronts; front < end; front++) {
        const uint32_t home = jigsaw_table_home(table, front->hash);
        front->piece = jigsaw_table_piece(table, jigsaw_table_probe(table, home, front->hash));
        if (front->piece != NONE)
            __builtin_prefetch(&table->pieces[front->piece]);
    }
    for (Front *front = fronts; front < end; front++) {
        if (front->piece != NONE && !jigsaw_pair_fits(front->pair, &table->pieces[front->piece]))
            front->piece = jigsaw_table_find(table, front->pair);
    }
}

void jigsaw_forecast_renew(JigsawForecast *forecast, const JigsawBoard *board, JigsawWorker worker)
{
    const Jigsaw *jigsaw = board->jigsaw;
    const JigsawTable table = board->index->tables[worker.number % JIGSAW_CORNERS];
    const JigsawSweep sweep = worker.sweep;
    const uint32_t length = sweep.line_length;
    const uint32_t lines = MIN(sweep.line_count - sweep.line, (uint32_t)JIGSAW_FORECAST_LINES);
    const uint32_t origin = sweep.cell - sweep.offset * sweep.along;
    forecast->first_line = sweep.line;
    forecast->end_line = sweep.line + lines;

    Front fronts[JIGSAW_FORECAST_LINES + 1] = {0};
    for (uint32_t line = 0; line < lines; line++) {
        const int32_t tab = jigsaw_border_tab(jigsaw, sweep.behind, origin + line * sweep.across);
        fronts[line].pair = (JigsawPair){{sweep.behind, sweep.alongside}, {tab, 0}};
    }
    for (uint32_t diagonal = 0; diagonal < length + lines - 1; diagonal++) {
        const uint32_t first = diagonal < length ? 0 : diagonal - length + 1;
        const uint32_t end = MIN(diagonal + 1, lines);
        if (first == 0)
            fronts[0].pair.tabs[1] =
                jigsaw_facing_tab(jigsaw, board->grid, origin + diagonal * sweep.along,
                                  sweep.alongside, sweep.line == 0, sweep.across);
        look_up(&table, fronts + first, end - first);
        for (uint32_t line = first; line < end; line++) {
            forecast->guesses[line * length + diagonal - line] = fronts[line].piece;
            if (fronts[line].piece == NONE)
                continue;
            const JigsawPiece *piece = &table.pieces[fronts[line].piece];
            fronts[line].pair.tabs[0] = piece->tabs[jigsaw_opposite(sweep.behind)];
            fronts[line + 1].pair.tabs[1] = piece->tabs[jigsaw_opposite(sweep.alongside)];
        }
    }
}
