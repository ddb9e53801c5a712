/* Writes a solved grid: a row per line, and a space after each name. */
#ifndef VIVARIUM_JIGSAW_PRINT_H
#define VIVARIUM_JIGSAW_PRINT_H

#include "core/jigsaw/worker.h"

/* The output's sink is called from any of the threads, one at a time. False when out of memory. */
bool jigsaw_print(const Jigsaw *jigsaw, const JigsawCell *grid, Threads threads, Buffer *output);

#endif
