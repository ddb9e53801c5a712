/* The list of puzzles: the one place in the shared code that names them. */
#include "core/engine/puzzle.h"

#include "core/fillit/fillit.h"

const Puzzle *const puzzles[] = {
    &fillit_puzzle,
    NULL,
};
