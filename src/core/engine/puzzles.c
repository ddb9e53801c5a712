/* The list of puzzles: the one place in the shared code that names them. */
#include "core/engine/puzzle.h"

const Puzzle *const puzzles[] = {
    NULL,
};
