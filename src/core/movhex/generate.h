/* Random lists of commands. A recipe gives the same list on every platform. */
#ifndef VIVARIUM_MOVHEX_GENERATE_H
#define VIVARIUM_MOVHEX_GENERATE_H

#include "core/base/buffer.h"

/* An init and the first changes; then, in each round, some changes, some routes and some trips. */
typedef struct MovhexRecipe {
    uint32_t columns;
    uint32_t rows;
    uint32_t first_changes;
    uint32_t rounds;
    uint32_t changes;
    uint32_t routes;
    uint32_t trips;
    int32_t min_change;
    int32_t max_change;
    uint32_t max_radius;
    uint32_t hubs; /* if not 0, most routes and trips join this many hexagons, so they repeat */
    bool bad_arguments; /* now and then a hexagon is off the map, or a radius is 0 */
    uint64_t seed;
} MovhexRecipe;

/* Hills, valleys and a few walls, in proportion to the map, with 400 trips in four rounds. */
MovhexRecipe movhex_recipe_hills(uint32_t columns, uint32_t rows, uint64_t seed);

void movhex_generate(const MovhexRecipe *recipe, Buffer *out);

#endif
