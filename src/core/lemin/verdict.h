/* How a number of turns compares with the best possible. */
#ifndef VIVARIUM_LEMIN_VERDICT_H
#define VIVARIUM_LEMIN_VERDICT_H

#include "core/lemin/transcript.h"

typedef struct Verdict {
    uint32_t optimum;
    /* The optimum if a link carries one ant a turn, where that differs and no rules were named. */
    uint32_t one_per_link_optimum;
} Verdict;

/* `best` is the optimal plan. False when out of memory. */
bool verdict_reach(Verdict *verdict, const Plan *best, const Rules *rules);

/* Whether legal moves are as short as they can be, under either reading of a link. */
bool verdict_is_optimal(const Verdict *verdict, uint32_t turns, bool shares_a_link);

/* "74 turns; the optimum is 72" */
Phrase verdict_compare(const Verdict *verdict, uint32_t turns);

#endif
