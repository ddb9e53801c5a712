/* Decides whether a grid solves a jigsaw, whatever filled it. */
#ifndef VIVARIUM_JIGSAW_CHECK_H
#define VIVARIUM_JIGSAW_CHECK_H

#include "core/jigsaw/worker.h"

typedef enum JigsawValidity { JIGSAW_VALID, JIGSAW_INVALID, JIGSAW_NO_MEMORY } JigsawValidity;

/* Valid if all four tabs of every cell match, and each piece is used once. */
JigsawValidity jigsaw_check_grid(const Jigsaw *jigsaw, const JigsawCell *grid, Threads threads);

#endif
