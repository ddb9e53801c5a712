/*
 * A minimum cut: the fewest rooms that every path from the start to the end must pass. It has one
 * room on each path of a maximum flow, which proves that no more paths fit.
 */
#ifndef VIVARIUM_LEMIN_SOLVE_CUT_H
#define VIVARIUM_LEMIN_SOLVE_CUT_H

#include "core/lemin/solve/path_search.h"

/* Its size is 0 if there is no cut. */
typedef struct LeminCut {
    uint32_t *rooms; /* has space for a room for each link of the start */
    uint32_t room_count;
    bool has_direct_link; /* the link from the start to the end has no room, so it is cut itself */
} LeminCut;

static inline uint32_t lemin_cut_size(const LeminCut *cut)
{
    return cut->room_count + (cut->has_direct_link ? 1 : 0);
}

/*
 * The minimum cut that is nearest to the start. `search` may cancel flow, and has failed to reach
 * the end. A map has no cut if a link carries all its ants at once.
 */
void lemin_cut_find(LeminCut *cut, const LeminPathSearch *search, const LeminFlow *flow,
                    const LeminNetwork *network);

/* "a, b and c", or "14 rooms" */
Phrase lemin_cut_names(const LeminCut *cut, const Farm *farm);

#endif
