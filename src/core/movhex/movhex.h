/* Movhex: cheapest trips on a map of hexagons whose costs change, with one-way air routes. */
#ifndef VIVARIUM_MOVHEX_MOVHEX_H
#define VIVARIUM_MOVHEX_MOVHEX_H

#include "core/engine/puzzle.h"

/* Its strategies search one MovhexTrip (search.h). solver.h runs whole lists of commands. */
extern const Puzzle movhex_puzzle;

#endif
