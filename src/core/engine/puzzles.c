/* The list of puzzles: the one place in the shared code that names them. */
#include "core/engine/puzzle.h"

#include "core/movhex/movhex.h"

const Puzzle *const puzzles[] = {
    &movhex_puzzle,
    NULL,
};
