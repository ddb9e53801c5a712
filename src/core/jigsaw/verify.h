/* Turns the threads' grid into a checked solution, or says why there is none to print. */
#ifndef VIVARIUM_JIGSAW_VERIFY_H
#define VIVARIUM_JIGSAW_VERIFY_H

#include "core/jigsaw/worker.h"

/*
 * Checks a grid. If it is wrong, one thread fills it again with more care, so that the message
 * does not depend on timing. True only if the grid is now a solution.
 */
bool jigsaw_verify(const Jigsaw *jigsaw, JigsawCell *grid, Threads threads, Diagnostic *error);

#endif
