#include "core/jigsaw/solve/lookahead.h"

#include <stdlib.h>

/* The current look-up of one line. Each line is one cell behind the line before it. */
typedef struct Lookup {
    JigsawPair pair;
    uint64_t hash;
    uint32_t piece;
} Lookup;

bool jigsaw_lookahead_create(JigsawLookahead *ahead, const JigsawVisitOrder *order)
{
    const size_t lines = MIN(order->line_count, (uint32_t)JIGSAW_LOOKAHEAD_LINES);
    const size_t count = lines * order->line_length;
    *ahead = (JigsawLookahead){.guesses = calloc(count, sizeof *ahead->guesses)};
    return ahead->guesses != NULL;
}

/* One loop for each kind of fetch, so that all are requested before any is waited for. */
static inline void look_up(const JigsawTable *table, Lookup *lookups, uint32_t count)
{
    const Lookup *end = lookups + count;
    for (Lookup *lookup = lookups; lookup < end; lookup++) {
        lookup->hash = jigsaw_pair_hash(table, lookup->pair);
        __builtin_prefetch(&table->slots[jigsaw_table_home(table, lookup->hash)]);
    }
    for (Lookup *lookup = lookups; lookup < end; lookup++) {
        const uint32_t home = jigsaw_table_home(table, lookup->hash);
        lookup->piece = jigsaw_table_piece(table, jigsaw_table_probe(table, home, lookup->hash));
        if (lookup->piece != NONE)
            __builtin_prefetch(&table->pieces[lookup->piece]);
    }
    for (Lookup *lookup = lookups; lookup < end; lookup++) {
        if (lookup->piece != NONE && !jigsaw_pair_fits(lookup->pair, &table->pieces[lookup->piece]))
            lookup->piece = jigsaw_table_find(table, lookup->pair);
    }
}

void jigsaw_lookahead_refill(JigsawLookahead *ahead, const JigsawBoard *board, JigsawWorker worker)
{
    const Jigsaw *jigsaw = board->jigsaw;
    const JigsawTable table = board->index->tables[worker.number % JIGSAW_CORNERS];
    const JigsawVisitOrder order = worker.order;
    const uint32_t length = order.line_length;
    const uint32_t lines = MIN(order.line_count - order.line, (uint32_t)JIGSAW_LOOKAHEAD_LINES);
    const uint32_t origin = order.cell - order.offset * order.along;
    ahead->first_line = order.line;
    ahead->end_line = order.line + lines;

    Lookup lookups[JIGSAW_LOOKAHEAD_LINES + 1] = {0};
    for (uint32_t line = 0; line < lines; line++) {
        const int32_t tab = jigsaw_border_tab(jigsaw, order.behind, origin + line * order.across);
        lookups[line].pair = (JigsawPair){{order.behind, order.alongside}, {tab, 0}};
    }
    for (uint32_t diagonal = 0; diagonal < length + lines - 1; diagonal++) {
        const uint32_t first = diagonal < length ? 0 : diagonal - length + 1;
        const uint32_t end = MIN(diagonal + 1, lines);
        if (first == 0)
            lookups[0].pair.tabs[1] =
                jigsaw_facing_tab(jigsaw, board->grid, origin + diagonal * order.along,
                                  order.alongside, order.line == 0, order.across);
        look_up(&table, lookups + first, end - first);
        for (uint32_t line = first; line < end; line++) {
            ahead->guesses[line * length + diagonal - line] = lookups[line].piece;
            if (lookups[line].piece == NONE)
                continue;
            const JigsawPiece *piece = &table.pieces[lookups[line].piece];
            lookups[line].pair.tabs[0] = piece->tabs[jigsaw_opposite(order.behind)];
            lookups[line + 1].pair.tabs[1] = piece->tabs[jigsaw_opposite(order.alongside)];
        }
    }
}
