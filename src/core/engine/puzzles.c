/* The list of puzzles: the one place in the shared code that names them. */
#include "core/engine/puzzle.h"

#include "core/fillit/fillit.h"
#include "core/jigsaw/jigsaw.h"
#include "core/lemin/lemin.h"
#include "core/movhex/movhex.h"

const Puzzle *const puzzles[] = {
    &lemin_puzzle, &fillit_puzzle, &movhex_puzzle, &jigsaw_puzzle, NULL,
};
