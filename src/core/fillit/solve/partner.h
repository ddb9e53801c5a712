/*
 * A second search that takes half of a long pass, on a second thread.
 *
 * Both go through the same top of the search tree, and each skips the other's share of the branches
 * below it. They have no memory in common, and one step of the run is a step of each. So the steps
 * are the same however the threads are scheduled, and also if no thread can be started.
 */
#ifndef VIVARIUM_FILLIT_SOLVE_PARTNER_H
#define VIVARIUM_FILLIT_SOLVE_PARTNER_H

#include "core/fillit/solve/packer.h"

/* Zeroed before its first pass. Only its packer's memo needs to be freed. */
typedef struct FillitPartner {
    FillitRun state;
    FillitPacker packer;
} FillitPartner;

/* Takes half of the pass that `packer` has just started. False when out of memory. */
bool fillit_partner_join(FillitPartner *partner, FillitPacker *packer, const FillitRun *state);

static inline bool fillit_partner_is_busy(const FillitPartner *partner, const FillitPacker *packer)
{
    return packer->shared && partner->packer.node_count > 0;
}

/*
 * Like fillit_packer_step for both searches, from the run's current step to at most `last_step`.
 * They may change places, so that `packer` is the one that has a packing, or still has work.
 */
FillitPackResult fillit_partner_search(FillitPartner *partner, FillitPacker *packer,
                                       FillitRun *state, uint64_t last_step);

#endif
