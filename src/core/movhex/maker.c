#include "core/movhex/generate.h"
#include "core/movhex/judge.h"
#include "core/movhex/terrain.h"

enum { COLUMNS, ROWS, TRIPS };

/* Hills that seldom reach the cap, a few lakes of cost 0, and then trips with a route now and then.
 */
static MovhexRecipe terrain(uint32_t columns, uint32_t rows, uint32_t trips)
{
    const uint32_t rounds = trips % 4 == 0 ? 4 : 1 + (trips % 2 == 0);
    const uint32_t side = MAX(columns, rows);
    return (MovhexRecipe){
        .first_changes = CLAMP(side / 2, 1U, 380U),
        .rounds = rounds,
        .changes = 1 + MIN(side / 36, 19U),
        .routes = 1 + MIN(side / 100, 7U),
        .trips = trips / rounds,
        .least_change = -2,
        .max_change = MOVHEX_MAX_CHANGE,
        .max_radius = side / 7 + 4,
    };
}

/* Few places, so that routes fill up and are removed, and a trip is asked again after a change. */
static MovhexRecipe tricky(uint32_t columns, uint32_t rows, uint32_t trips, uint64_t seed)
{
    const uint32_t together = trips % 5 == 0 ? 5 : 1;
    return (MovhexRecipe){
        .rounds = trips / together,
        .changes = seed % 3 != 0,
        .first_changes = 4,
        .routes = seed % 2 == 0 ? 3 : 1,
        .trips = together,
        .least_change = seed % 2 == 0 ? -4 : -MOVHEX_MAX_CHANGE - 1,
        .max_change = MOVHEX_MAX_CHANGE + 1,
        .max_radius = MIN(MAX(columns, rows), 9U),
        .hubs = seed % 2 == 0 ? 7 : 2,
        .careless = true,
    };
}

static bool make(const Recipe *recipe, Buffer *out, Diagnostic *error)
{
    const uint32_t columns = recipe->sizes[COLUMNS];
    const uint32_t rows = recipe->sizes[ROWS];
    if ((uint64_t)columns * rows > MOVHEX_MAX_HEXAGONS)
        return FAIL(error, NOWHERE, "%u by %u is more than the limit of %s", columns, rows,
                    phrase_count(MOVHEX_MAX_HEXAGONS, "hexagon").text);
    MovhexRecipe list = recipe->style == MOVHEX_TRICKY
                            ? tricky(columns, rows, recipe->sizes[TRIPS], recipe->seed)
                            : terrain(columns, rows, recipe->sizes[TRIPS]);
    list.columns = columns;
    list.rows = rows;
    list.seed = recipe->seed;
    movhex_generate(&list, out);
    return true;
}

const Generator movhex_generator = {
    .sizes = {[COLUMNS] = {"columns", 1, 24, MOVHEX_MAX_HEXAGONS},
              [ROWS] = {"rows", 1, 16, MOVHEX_MAX_HEXAGONS},
              [TRIPS] = {"trips", 1, 4, 10000000}},
    .styles = {[MOVHEX_TERRAIN] = {NULL, "hills, lakes, a few air routes, and trips", false},
               [MOVHEX_TRICKY] = {"tricky",
                                  "full route lists, removals, the cost cap, bad arguments",
                                  false}},
    .make = make,
};
