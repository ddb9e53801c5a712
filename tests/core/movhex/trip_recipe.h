/*
 * Writes Movhex commands for tests and benchmarks. Unlike `generate`, it takes the lengths of the
 * routes and of the trips, and how often the map changes.
 */
#ifndef VIVARIUM_TESTS_CORE_MOVHEX_TRIP_RECIPE_H
#define VIVARIUM_TESTS_CORE_MOVHEX_TRIP_RECIPE_H

#include "core/base/buffer.h"
#include "core/base/random.h"

typedef struct TripRecipe {
    uint32_t columns;
    uint32_t rows;
    uint32_t first_changes;
    uint32_t routes;
    uint32_t trips;
    uint32_t route_reach; /* the most columns, and rows, between the two ends; 0 for any number */
    uint32_t trip_reach;
    uint32_t trips_per_change; /* 0 for no change_cost among the trips */
    uint32_t trips_per_route;  /* 0 for no new route among the trips */
    int32_t min_change;
    int32_t max_change;
    uint32_t max_radius;
    uint64_t seed;
} TripRecipe;

static inline uint32_t trip_recipe_near(Random *random, uint32_t from, uint32_t reach,
                                        uint32_t size)
{
    const uint32_t low = reach > 0 && from > reach ? from - reach : 0;
    const uint32_t high = reach > 0 ? MIN(from + reach, size - 1) : size - 1;
    return low + random_below(random, high - low + 1);
}

static inline void trip_recipe_pair(const TripRecipe *recipe, Random *random, const char *verb,
                                    uint32_t reach, Buffer *out)
{
    const uint32_t x = random_below(random, recipe->columns);
    const uint32_t y = random_below(random, recipe->rows);
    const uint32_t to_x = trip_recipe_near(random, x, reach, recipe->columns);
    const uint32_t to_y = trip_recipe_near(random, y, reach, recipe->rows);
    buffer_add_format(out, "%s %u %u %u %u\n", verb, x, y, to_x, to_y);
}

static inline void trip_recipe_change(const TripRecipe *recipe, Random *random, Buffer *out)
{
    const uint32_t x = random_below(random, recipe->columns);
    const uint32_t y = random_below(random, recipe->rows);
    const uint32_t choices = (uint32_t)(recipe->max_change - recipe->min_change) + 1;
    const int32_t change = recipe->min_change + (int32_t)random_below(random, choices);
    buffer_add_format(out, "change_cost %u %u %d %u\n", x, y, change,
                      random_below(random, recipe->max_radius) + 1);
}

static inline Buffer trip_recipe_commands(TripRecipe recipe)
{
    Random random = {recipe.seed};
    Buffer out = {0};
    buffer_add_format(&out, "init %u %u\n", recipe.columns, recipe.rows);
    for (uint32_t i = 0; i < recipe.first_changes; i++)
        trip_recipe_change(&recipe, &random, &out);
    for (uint32_t i = 0; i < recipe.routes; i++)
        trip_recipe_pair(&recipe, &random, "toggle_air_route", recipe.route_reach, &out);
    for (uint32_t i = 0; i < recipe.trips; i++) {
        if (recipe.trips_per_change > 0 && i % recipe.trips_per_change == 0)
            trip_recipe_change(&recipe, &random, &out);
        if (recipe.trips_per_route > 0 && i % recipe.trips_per_route == 0)
            trip_recipe_pair(&recipe, &random, "toggle_air_route", recipe.route_reach, &out);
        trip_recipe_pair(&recipe, &random, "travel_cost", recipe.trip_reach, &out);
    }
    return out;
}

#endif
