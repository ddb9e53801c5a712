/* Generates lists in the shape of the course's five heavy tests: ten maps, and mostly trips. */
#include "core/base/random.h"
#include "core/movhex/judge/judge.h"

enum { MAPS = 10, MAX_RADIUS = 99 };

typedef struct Range {
    uint32_t least;
    uint32_t most;
} Range;

/* The counts are for one map. */
typedef struct Preset {
    Range columns;
    Range rows;
    uint32_t trips;
    uint32_t changes;
    uint32_t routes;
    uint32_t different_trips;
    int32_t max_change; /* the least is -MOVHEX_MAX_CHANGE */
} Preset;

/* Fitted to the public tests, whose changes on strips are mostly refused and are left out here. */
static const Preset presets[] = {
    [MOVHEX_WALLS] = {{250, 846}, {200, 634}, 5000, 1000, 40, 40, -2},
    [MOVHEX_WIDE_STRIPS] = {{50000, 92000}, {1, 2}, 5000, 19, 40, 200, 10},
    [MOVHEX_TALL_STRIPS] = {{1, 2}, {50000, 92000}, 5000, 19, 40, 200, 10},
    [MOVHEX_NEW_TRIPS] = {{100, 700}, {300, 700}, 500, 100, 40, 2000, -2},
    [MOVHEX_SAME_TRIPS] = {{30, 690}, {20, 720}, 500, 3, 1, 20, -2},
};

typedef struct MapWriter {
    const Preset *preset;
    Random random;
    uint32_t columns;
    uint32_t rows;
    Buffer *out;
} MapWriter;

/* Each map has its own tenth of the range, so that every seed is about as much work. */
static uint32_t side_of(Random *random, Range range, uint32_t tenth)
{
    const uint32_t span = range.most - range.least + 1;
    return range.least + (tenth * span + random_below(random, span)) / MAPS;
}

/* As in the course's tests, a hexagon is sometimes just off the map: on a strip, often. */
static void add_hex(const MapWriter *writer, Random *random)
{
    const uint32_t x = random_below(random, writer->columns + 1);
    buffer_add_format(writer->out, " %u %u", x, random_below(random, writer->rows + 1));
}

static void add_pair(const MapWriter *writer, Text verb, Random random)
{
    buffer_add(writer->out, verb);
    add_hex(writer, &random);
    add_hex(writer, &random);
    buffer_add_char(writer->out, '\n');
}

static void add_change(MapWriter *writer)
{
    buffer_add(writer->out, TEXT("change_cost"));
    add_hex(writer, &writer->random);
    const uint32_t choices = (uint32_t)(writer->preset->max_change + MOVHEX_MAX_CHANGE) + 1;
    const int32_t change = (int32_t)random_below(&writer->random, choices) - MOVHEX_MAX_CHANGE;
    buffer_add_format(writer->out, " %d %u\n", change,
                      random_below(&writer->random, MAX_RADIUS + 1));
}

/* Each of the different trips has a fixed seed that gives its hexagons, so no list is kept. */
static void add_map(MapWriter *writer)
{
    Random *random = &writer->random;
    Preset left = *writer->preset;
    const uint64_t trip_seeds = random_next(random);
    buffer_add_format(writer->out, "init %u %u\n", writer->columns, writer->rows);
    while (left.trips + left.changes + left.routes > 0) {
        const uint32_t choice = random_below(random, left.trips + left.changes + left.routes);
        if (choice < left.trips) {
            left.trips--;
            add_pair(writer, TEXT("travel_cost"),
                     (Random){random_mix(trip_seeds + random_below(random, left.different_trips))});
        } else if (choice < left.trips + left.changes) {
            left.changes--;
            add_change(writer);
        } else {
            left.routes--;
            add_pair(writer, TEXT("toggle_air_route"), (Random){random_next(random)});
        }
    }
}

void movhex_generate_preset(MovhexStyle style, uint64_t seed, Buffer *out)
{
    /* The last map is the largest both ways, which sets the peak memory. */
    static const uint8_t row_tenths[MAPS] = {6, 1, 8, 3, 5, 0, 7, 2, 4, 9};
    MapWriter writer = {&presets[style], {random_mix(seed) + style}, .out = out};
    for (uint32_t map = 0; map < MAPS && !out->failed; map++) {
        writer.columns = side_of(&writer.random, writer.preset->columns, map);
        writer.rows = side_of(&writer.random, writer.preset->rows, row_tenths[map]);
        add_map(&writer);
    }
}
