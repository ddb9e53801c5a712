#include "core/fillit/solve/passes.h"

enum {
    MIN_TURN = 4000,    /* steps */
    FIRST_GUESS = 1000, /* steps, so that an edge with no long pass yet does not seem free */
    PART_GROWTH = 20,   /* a pass takes about this many times the steps of one with a part less */
    TURN_GROWTH = 2,    /* a pass that outlasts its turn gets this many times its steps so far */
};

/* An axis is two opposite edges. It is named by the first: FILLIT_FROM_TOP or FILLIT_FROM_LEFT. */
static uint32_t parts_left(const FillitPasses *passes, FillitSweep axis)
{
    return FILLIT_SLACK_PARTS - passes->edges[axis].failed_parts -
           passes->edges[axis + 1].failed_parts;
}

static uint64_t estimate(const FillitPasses *passes, FillitSweep sweep)
{
    return MAX(passes->edges[sweep].estimate, FIRST_GUESS);
}

/* Estimates the steps of all the passes that an axis still needs, each from its quicker edge. */
static uint64_t steps_left(const FillitPasses *passes, FillitSweep axis)
{
    uint64_t next[2] = {estimate(passes, axis), estimate(passes, axis + 1)};
    uint64_t total = 0;
    for (uint32_t part = 0; part < parts_left(passes, axis); part++) {
        uint64_t *quicker = &next[next[1] < next[0]];
        total += *quicker;
        *quicker *= PART_GROWTH;
    }
    return total;
}

uint64_t fillit_passes_next(FillitPasses *passes)
{
    const bool by_columns =
        steps_left(passes, FILLIT_FROM_LEFT) < steps_left(passes, FILLIT_FROM_TOP);
    const FillitSweep forwards = by_columns ? FILLIT_FROM_LEFT : FILLIT_FROM_TOP;
    const FillitSweep backwards = by_columns ? FILLIT_FROM_RIGHT : FILLIT_FROM_BOTTOM;
    passes->sweep = estimate(passes, backwards) < estimate(passes, forwards) ? backwards : forwards;
    passes->parts = passes->edges[passes->sweep].failed_parts + 1;
    return MAX(estimate(passes, passes->sweep), MIN_TURN);
}

void fillit_passes_record(FillitPasses *passes, uint64_t steps, bool failed)
{
    FillitEdge *edge = &passes->edges[passes->sweep];
    edge->steps += steps;
    edge->estimate = edge->steps * (failed ? PART_GROWTH : TURN_GROWTH);
    if (failed) {
        edge->failed_parts = passes->parts;
        edge->steps = 0;
    }
}

uint32_t fillit_passes_parts_left(const FillitPasses *passes)
{
    return MIN(parts_left(passes, FILLIT_FROM_TOP), parts_left(passes, FILLIT_FROM_LEFT));
}

/* Opposite edges share out the cells: an odd cell belongs to the bottom, or to the right. */
FillitBoard fillit_passes_half(const FillitPasses *passes, FillitBoard cells)
{
    const bool reversed = fillit_sweep_is_reversed(passes->sweep);
    FillitBoard rest = cells;
    for (uint32_t count = (fillit_board_count(cells) + reversed) / 2; count > 0; count--)
        fillit_board_flip(&rest, fillit_sweep_first(passes->sweep, rest));
    return fillit_board_without(cells, rest);
}

/* The parts are of slack + 1, so that two halves with all of the parts waste more than there is. */
int32_t fillit_passes_reserve(const FillitPasses *passes, int32_t slack)
{
    return slack - ((slack + 1) * (int32_t)passes->parts - 1) / FILLIT_SLACK_PARTS;
}
