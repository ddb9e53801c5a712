/* Movhex: cheapest trips on a map of hexagons whose costs change, with one-way air routes. */
#ifndef VIVARIUM_MOVHEX_MOVHEX_H
#define VIVARIUM_MOVHEX_MOVHEX_H

#include "core/engine/puzzle.h"

/* Its strategies search one MovhexTrip (search.h). Whole lists are run by solver.h and script.h. */
extern const Puzzle movhex_puzzle;

#endif
