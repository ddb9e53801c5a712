/*
 * What a search knows of a cell, in one word: the search's epoch, then the distance counted down
 * from the greatest possible, then a bit for "settled".
 *
 * So a better label is a greater number, and those of earlier searches lose to any new one without
 * being cleared. The longest trip costs 10^10, which 32 bits would not hold.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_LABEL_H
#define VIVARIUM_MOVHEX_SOLVE_LABEL_H

#include "core/movhex/solve/search.h"

enum { MOVHEX_LABEL_SETTLED = 1 };

/* One search's labels lie between its epoch and the next. */
#define MOVHEX_EPOCH_SPAN (UINT64_C(1) << 36)

static inline uint64_t movhex_label(const MovhexSearch *search, uint64_t distance)
{
    return search->epoch + MOVHEX_EPOCH_SPAN - 2 - 2 * distance;
}

static inline bool movhex_label_is_reached(const MovhexSearch *search, uint32_t cell)
{
    return search->labels[cell] >= search->epoch;
}

/* The next two functions are for a cell that has been reached. */

static inline uint64_t movhex_label_distance(const MovhexSearch *search, uint32_t cell)
{
    return (MOVHEX_EPOCH_SPAN - 1 - search->labels[cell] % MOVHEX_EPOCH_SPAN) / 2;
}

static inline bool movhex_label_is_settled(const MovhexSearch *search, uint32_t cell)
{
    return (search->labels[cell] & MOVHEX_LABEL_SETTLED) != 0;
}

/* Settles a cell, and answers if it is the goal. NONE means an empty queue, and so no way. */
static inline void movhex_label_settle(MovhexSearch *search, uint32_t cell)
{
    if (cell == NONE) {
        movhex_search_answer(search, MOVHEX_SEARCHED, MOVHEX_NO_PATH);
        return;
    }
    assert(movhex_label_is_reached(search, cell) && !movhex_label_is_settled(search, cell));
    search->labels[cell] |= MOVHEX_LABEL_SETTLED;
    search->current = cell;
    search->settled_count++;
    search->lowered_count = 0;
    search->stage = MOVHEX_STAGE_SETTLED;
    if (cell == search->ends.to)
        movhex_search_answer(search, MOVHEX_SEARCHED, (int64_t)movhex_label_distance(search, cell));
}

#endif
