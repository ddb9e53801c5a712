/*
 * Gives each cell a weight, so that the FILLIT_WEIGHT bound prunes well for one question.
 *
 * Cells that the pieces compete for become heavy, and cells that they cannot use well, such as
 * every other one along an edge, become light. Then a search that wastes a heavy cell near the top
 * learns at once that too little slack is left for the waste that must come further down.
 */
#ifndef VIVARIUM_FILLIT_WEIGHTS_H
#define VIVARIUM_FILLIT_WEIGHTS_H

#include "core/fillit/bounds.h"

enum { FILLIT_MEAN_WEIGHT = 1024 };

/*
 * Sets FILLIT_WEIGHT for packing `counts[shape]` pieces of each shape into `cells`. Each shape that
 * has pieces must fit somewhere, and `fits[shape]` holds its spots.
 */
void fillit_weights_find(FillitBounds *bounds, FillitBoard cells, const uint8_t *counts,
                         const FillitBoard *fits);

void fillit_weights_clear(FillitBounds *bounds);

#endif
