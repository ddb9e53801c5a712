/* The list of puzzles: the one place in the shared code that names them. */
#include "core/engine/puzzle.h"

#include "core/fillit/fillit.h"
#include "core/lemin/lemin.h"

const Puzzle *const puzzles[] = {
    &lemin_puzzle,
    &fillit_puzzle,
    NULL,
};
