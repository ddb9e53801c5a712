/* lem-in: get every ant from the start to the end in the fewest turns. Its problem is a Farm. */
#ifndef VIVARIUM_LEMIN_LEMIN_H
#define VIVARIUM_LEMIN_LEMIN_H

#include "core/engine/puzzle.h"

extern const Puzzle lemin_puzzle;

#endif
