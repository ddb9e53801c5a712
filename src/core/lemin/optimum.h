/* How a number of turns compares with the best possible. */
#ifndef VIVARIUM_LEMIN_OPTIMUM_H
#define VIVARIUM_LEMIN_OPTIMUM_H

#include "core/lemin/transcript.h"

typedef struct LeminOptimum {
    uint32_t turns;
    /* The optimum if a link carries one ant a turn, where that differs and no rules were named. */
    uint32_t turns_one_per_link;
} LeminOptimum;

/* `best` is the optimal plan. False when out of memory. */
bool lemin_optimum_find(LeminOptimum *optimum, const LeminPlan *best, const LeminRules *rules);

/* Whether legal moves are as few as can be, under either rule for the ants on one link. */
bool lemin_optimum_is_reached(const LeminOptimum *optimum, uint32_t turns, bool shares_a_link);

/* "74 turns; the optimum is 72" */
Phrase lemin_optimum_compare(const LeminOptimum *optimum, uint32_t turns);

#endif
