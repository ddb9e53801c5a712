/* Makes jigsaws in which no ordered pair of adjacent tabs occurs twice, at any corner. */
#ifndef VIVARIUM_JIGSAW_GENERATE_H
#define VIVARIUM_JIGSAW_GENERATE_H

#include "core/jigsaw/problem.h"

typedef struct JigsawRecipe {
    uint32_t columns; /* both at least 1, and their product at most JIGSAW_MAX_PIECES */
    uint32_t rows;
    uint64_t seed;
    bool shuffled;
} JigsawRecipe;

/* Writes the puzzle to `puzzle`. Unless it is NULL, `key` gets a summary and the solved tabs. */
bool jigsaw_generate(JigsawRecipe recipe, Buffer *puzzle, Buffer *key, Diagnostic *error);

#endif
