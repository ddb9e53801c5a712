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

/* For any generator: rooms are numbered from these two on, and are named after their numbers. */
enum { FARM_START, FARM_END };

void farm_add_room(Buffer *output, uint32_t room, uint32_t x, uint32_t y);
void farm_add_link(Buffer *output, uint32_t a, uint32_t b);

#endif
