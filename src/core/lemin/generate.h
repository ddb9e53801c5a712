/* Makes big maps of the kind that graders use: long corridors that cross one another. */
#ifndef VIVARIUM_LEMIN_GENERATE_H
#define VIVARIUM_LEMIN_GENERATE_H

#include "core/base/buffer.h"

typedef struct FarmRecipe {
    uint32_t ants;
    uint32_t rooms; /* at least four per path */
    uint32_t paths; /* the disjoint ways from start to end, which take a third of the rooms */
    uint64_t seed;
} FarmRecipe;

/* Like the school's generator, it gives every room x = y. */
void farm_generate(FarmRecipe recipe, Buffer *output);

#endif
