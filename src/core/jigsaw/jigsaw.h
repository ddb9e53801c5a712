/* jigsaw: several threads fill one grid with pieces whose tabs must match. */
#ifndef VIVARIUM_JIGSAW_JIGSAW_H
#define VIVARIUM_JIGSAW_JIGSAW_H

#include "core/engine/puzzle.h"

/* Its strategies take a JigsawSchedule (schedule.h) as their problem. */
extern const Puzzle jigsaw_puzzle;

#endif
