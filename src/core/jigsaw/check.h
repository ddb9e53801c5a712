/* Decides whether a grid solves a jigsaw, whatever filled it. */
#ifndef VIVARIUM_JIGSAW_CHECK_H
#define VIVARIUM_JIGSAW_CHECK_H

#include "core/jigsaw/worker.h"

typedef enum JigsawVerdict { JIGSAW_RIGHT, JIGSAW_WRONG, JIGSAW_NO_MEMORY } JigsawVerdict;

/* Right if all four tabs of every cell match, and each piece is used once. */
JigsawVerdict jigsaw_check(const Jigsaw *jigsaw, const JigsawSpot *grid, Threads threads);

#endif
