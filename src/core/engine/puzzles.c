/* The list of puzzles: the one place in the shared code that names them. */
#include "core/engine/puzzle.h"

#include "core/jigsaw/jigsaw.h"

const Puzzle *const puzzles[] = {
    &jigsaw_puzzle,
    NULL,
};
