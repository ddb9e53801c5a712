/* Generates a random list of commands from a seed. */
#include "core/base/random.h"
#include "core/movhex/judge/judge.h"

#include <inttypes.h>

enum { COLUMNS, ROWS, TRIPS };
enum { BAD_ARGUMENT_ONE_IN = 20, NOT_HUB_ONE_IN = 4 };

typedef struct CommandWriter {
    const MovhexRecipe *recipe;
    Random random;
    Buffer *out;
} CommandWriter;

static bool picks_bad_argument(CommandWriter *writer)
{
    return writer->recipe->bad_arguments && random_below(&writer->random, BAD_ARGUMENT_ONE_IN) == 0;
}

/* Each hub has a fixed seed that gives its coordinates, so no list of hubs is kept. */
static void add_hex(CommandWriter *writer, bool may_be_hub)
{
    const MovhexRecipe *recipe = writer->recipe;
    Random own = {random_next(&writer->random)};
    if (may_be_hub && recipe->hubs > 0 && random_below(&own, NOT_HUB_ONE_IN) > 0)
        own = (Random){random_mix(recipe->seed) + random_below(&own, recipe->hubs)};
    int64_t x = random_below(&own, recipe->columns);
    int64_t y = random_below(&own, recipe->rows);
    if (picks_bad_argument(writer))
        x = recipe->columns;
    else if (picks_bad_argument(writer))
        y = -1;
    buffer_add_format(writer->out, " %" PRId64 " %" PRId64, x, y);
}

static void add_changes(CommandWriter *writer, uint32_t count)
{
    const MovhexRecipe *recipe = writer->recipe;
    const uint32_t choices = (uint32_t)(recipe->max_change - recipe->min_change) + 1;
    for (uint32_t i = 0; i < count; i++) {
        buffer_add(writer->out, TEXT("change_cost"));
        add_hex(writer, false);
        const int32_t above_least = (int32_t)random_below(&writer->random, choices);
        const uint32_t radius = random_below(&writer->random, recipe->max_radius) + 1;
        buffer_add_format(writer->out, " %d %u\n", recipe->min_change + above_least,
                          picks_bad_argument(writer) ? 0 : radius);
    }
}

static void add_pairs(CommandWriter *writer, Text verb, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        buffer_add(writer->out, verb);
        add_hex(writer, true);
        add_hex(writer, true);
        buffer_add_char(writer->out, '\n');
    }
}

void movhex_generate(const MovhexRecipe *recipe, Buffer *out)
{
    CommandWriter writer = {recipe, {recipe->seed}, out};
    buffer_add_format(out, "init %u %u\n", recipe->columns, recipe->rows);
    add_changes(&writer, recipe->first_changes);
    for (uint32_t round = 0; round < recipe->rounds && !out->failed; round++) {
        add_changes(&writer, recipe->changes);
        add_pairs(&writer, TEXT("toggle_air_route"), recipe->routes);
        add_pairs(&writer, TEXT("travel_cost"), recipe->trips);
    }
}

/* Hills that seldom reach the highest cost, a few lakes of cost 0, then trips and a few routes. */
static MovhexRecipe terrain_recipe(uint32_t columns, uint32_t rows, uint32_t trips)
{
    const uint32_t rounds = trips % 4 == 0 ? 4 : 1 + (trips % 2 == 0);
    const uint32_t side = MAX(columns, rows);
    return (MovhexRecipe){
        .first_changes = CLAMP(side / 2, 1U, 380U),
        .rounds = rounds,
        .changes = 1 + MIN(side / 36, 19U),
        .routes = 1 + MIN(side / 100, 7U),
        .trips = trips / rounds,
        .min_change = -2,
        .max_change = MOVHEX_MAX_CHANGE,
        .max_radius = side / 7 + 4,
    };
}

/* Few hubs, so that routes fill up and are removed, and a trip is asked again after a change. */
static MovhexRecipe tricky_recipe(uint32_t columns, uint32_t rows, uint32_t trips, uint64_t seed)
{
    const uint32_t together = trips % 5 == 0 ? 5 : 1;
    return (MovhexRecipe){
        .rounds = trips / together,
        .changes = seed % 3 != 0,
        .first_changes = 4,
        .routes = seed % 2 == 0 ? 3 : 1,
        .trips = together,
        .min_change = seed % 2 == 0 ? -4 : -MOVHEX_MAX_CHANGE - 1,
        .max_change = MOVHEX_MAX_CHANGE + 1,
        .max_radius = MIN(MAX(columns, rows), 9U),
        .hubs = seed % 2 == 0 ? 7 : 2,
        .bad_arguments = true,
    };
}

static bool generate(const Recipe *recipe, Buffer *out, Diagnostic *error)
{
    if (recipe->style >= MOVHEX_WALLS) {
        movhex_generate_preset(recipe->style, recipe->seed, out);
        return true;
    }
    const uint32_t columns = recipe->sizes[COLUMNS];
    const uint32_t rows = recipe->sizes[ROWS];
    if ((uint64_t)columns * rows > MOVHEX_MAX_HEXAGONS)
        return FAIL(error, NOWHERE, "%u by %u is more than the limit of %s", columns, rows,
                    phrase_count(MOVHEX_MAX_HEXAGONS, "hexagon").text);
    MovhexRecipe chosen = recipe->style == MOVHEX_TRICKY
                              ? tricky_recipe(columns, rows, recipe->sizes[TRIPS], recipe->seed)
                              : terrain_recipe(columns, rows, recipe->sizes[TRIPS]);
    chosen.columns = columns;
    chosen.rows = rows;
    chosen.seed = recipe->seed;
    movhex_generate(&chosen, out);
    return true;
}

const Generator movhex_generator = {
    .sizes = {[COLUMNS] = {"columns", 1, 24, MOVHEX_MAX_HEXAGONS},
              [ROWS] = {"rows", 1, 16, MOVHEX_MAX_HEXAGONS},
              [TRIPS] = {"trips", 1, 4, 10000000}},
    .styles = {[MOVHEX_TERRAIN] = {NULL, "hills, lakes, a few air routes, and trips", false},
               [MOVHEX_TRICKY] = {"tricky",
                                  "full route lists, removals, the cost cap, bad arguments", false},
               [MOVHEX_WALLS] = {"walls", "60,000 commands; big maps that fill with cost 0", true},
               [MOVHEX_WIDE_STRIPS] = {"wide-strips", "51,000 commands; one or two rows", true},
               [MOVHEX_TALL_STRIPS] = {"tall-strips", "51,000 commands; one or two columns", true},
               [MOVHEX_NEW_TRIPS] = {"new-trips", "6,400 commands; few trips are asked twice",
                                     true},
               [MOVHEX_SAME_TRIPS] = {"same-trips", "5,000 commands; most trips are asked again",
                                      true}},
    .make = generate,
};
