/*
 * Generates two kinds of map. A lattice is made to be looked at. A preset is like the maps of the
 * school's generator: long paths from the start to the end, crossings between them, and dead ends.
 */
#include "core/base/random.h"
#include "core/lemin/judge/judge.h"
#include "core/lemin/judge/shown_moves.h"
#include "core/lemin/solve/search.h"

enum { ROOMS, ANTS };
enum { MIN_MARGIN = 2 };                    /* the turns by which overlap must defeat `greedy` */
enum { START_ROOM, END_ROOM, FIRST_INNER }; /* rooms are numbered, and named after their numbers */
enum { MAX_PATHS = 54, MAX_LINKS = 1 << 14 };

typedef struct Range {
    uint32_t least;
    uint32_t most;
} Range;

typedef struct Preset {
    Range ants;
    Range paths;
    Range path_rooms;
    Range crossings;
    Range crossing_rooms;
    Range dead_ends;
    bool overlap; /* crossings are short cuts, so that the shortest path blocks others */
    Range rooms;  /* a map of another size is drawn again; {0} for any size */
} Preset;

/* Fitted to 31 maps from the school's generator. */
static const Preset presets[] = {
    [LEMIN_FLOW_ONE] = {{1, 1}, {2, 5}, {26, 70}, {0, 2}, {8, 30}, {2, 60}, false, {0}},
    [LEMIN_FLOW_TEN] = {{14, 16}, {8, 17}, {25, 44}, {0, 2}, {8, 30}, {20, 70}, false, {0}},
    [LEMIN_FLOW_THOUSAND] = {{97, 150}, {13, 17}, {15, 32}, {0, 2}, {2, 10}, {45, 130}, false, {0}},
    [LEMIN_BIG] = {{186, 430}, {26, 34}, {17, 75}, {550, 800}, {0, 1}, {520, 900}, false, {0}},
    [LEMIN_SUPERPOSITION] =
        {{100, 432}, {26, MAX_PATHS}, {40, 190}, {30, 70}, {0, 16}, {40, 300}, true, {0}},
    [LEMIN_FOUR_THOUSAND] =
        {{100, 432}, {28, 32}, {40, 190}, {30, 70}, {0, 16}, {40, 300}, true, {3900, 4000}},
};

typedef struct MapBuilder {
    Random *random;
    uint32_t room_count;
    uint32_t link_count;
    LeminLink links[MAX_LINKS];
    Range paths[MAX_PATHS]; /* the first and the last room of each */
} MapBuilder;

/* Four letters at least, in an order that says nothing about the room. */
static void add_name(Buffer *output, uint32_t room)
{
    enum { FIRST = 25, NAMES = FIRST * 26 * 26 * 26, STRIDE = 104729 };
    static const char capitals[] = "ABCDEFGHIJKMNOPQRSTUVWXYZ";
    uint64_t code = (uint64_t)(room + 1) * STRIDE % NAMES;
    buffer_add_char(output, capitals[code % FIRST]);
    code /= FIRST;
    for (int i = 0; i < 3; i++, code /= 26)
        buffer_add_char(output, (char)('a' + code % 26));
    if (room >= NAMES)
        buffer_add_format(output, "%u", room / NAMES);
}

static void add_room(Buffer *output, uint32_t room, uint32_t x, uint32_t y)
{
    if (room <= END_ROOM)
        buffer_add(output, room == START_ROOM ? TEXT("##start\n") : TEXT("##end\n"));
    add_name(output, room);
    buffer_add_format(output, " %u %u\n", x, y);
}

static void add_link(Buffer *output, uint32_t a, uint32_t b)
{
    add_name(output, a);
    buffer_add_char(output, '-');
    add_name(output, b);
    buffer_add_char(output, '\n');
}

static uint32_t random_in(Random *random, Range range)
{
    return range.least + random_below(random, range.most - range.least + 1);
}

/* Links are kept in random order, as the school's are. */
static void join(MapBuilder *builder, uint32_t a, uint32_t b)
{
    for (uint32_t i = 0; MAX(a, b) + 1 < builder->room_count && i < builder->link_count; i++)
        if (builder->links[i].a == MIN(a, b) && builder->links[i].b == MAX(a, b))
            return;
    const uint32_t place = random_below(builder->random, builder->link_count + 1);
    builder->links[builder->link_count++] = builder->links[place];
    builder->links[place] = (LeminLink){.a = MIN(a, b), .b = MAX(a, b)};
}

/* A corridor of new rooms. Returns its far end. */
static uint32_t add_corridor(MapBuilder *builder, uint32_t from, uint32_t rooms)
{
    for (; rooms > 0; rooms--) {
        const uint32_t room = builder->room_count++;
        join(builder, from, room);
        from = room;
    }
    return from;
}

static uint32_t room_along(Range path, uint32_t percent)
{
    return path.least + (path.most - path.least) * percent / 100;
}

static void build_preset(MapBuilder *builder, const Preset *preset)
{
    Random *random = builder->random;
    const uint32_t paths = random_in(random, preset->paths);
    for (uint32_t path = 0; path < paths; path++) {
        Range rooms = preset->path_rooms;
        if (path == 0)
            rooms.most = rooms.least + rooms.least / 4;
        builder->paths[path].least = builder->room_count;
        builder->paths[path].most = add_corridor(builder, START_ROOM, random_in(random, rooms));
        join(builder, builder->paths[path].most, END_ROOM);
    }
    for (uint32_t left = random_in(random, preset->crossings); left > 0 && paths > 1; left--) {
        const uint32_t from = random_below(random, paths);
        const uint32_t to = (from + 1 + random_below(random, paths - 1)) % paths;
        const uint32_t leaves = random_below(random, 101);
        const uint32_t joins = preset->overlap ? random_below(random, 101) : leaves;
        const uint32_t entrance = room_along(builder->paths[from], leaves);
        const uint32_t far_end =
            add_corridor(builder, entrance, random_in(random, preset->crossing_rooms));
        join(builder, far_end, room_along(builder->paths[to], joins));
    }
    for (uint32_t left = random_in(random, preset->dead_ends); left > 0; left--)
        add_corridor(builder, random_in(random, (Range){FIRST_INNER, builder->room_count - 1}), 1);
}

/* Writes the whole map except the number of ants. */
static void write_preset(const MapBuilder *builder, Buffer *out)
{
    for (uint32_t room = 0; room < builder->room_count; room++) {
        const uint32_t xy = 4 * room + random_below(builder->random, 4);
        add_room(out, room, xy, xy);
    }
    for (uint32_t i = 0; i < builder->link_count; i++)
        add_link(out, builder->links[i].a, builder->links[i].b);
}

/* Writes the map with its optimum, unless its size is wrong, or it should defeat `greedy` and does
 * not. */
static bool try_preset(const Preset *preset, Random *random, Buffer *out, bool *kept)
{
    Arena arena = {0};
    MapBuilder *builder = ARENA_ARRAY(&arena, MapBuilder, 1);
    if (!builder)
        return false;
    builder->random = random;
    builder->room_count = FIRST_INNER;
    build_preset(builder, preset);
    if (preset->rooms.most > 0 &&
        (builder->room_count < preset->rooms.least || builder->room_count > preset->rooms.most)) {
        arena_free(&arena);
        return true;
    }
    Buffer map = {0};
    buffer_add_format(&map, "%u\n", random_in(random, preset->ants));
    const size_t first_line = map.length;
    write_preset(builder, &map);
    arena_free(&arena);

    const Text text = buffer_text(&map);
    LeminShownMoves shown;
    const bool solved = !map.failed && lemin_shown_open(&shown, text, &lemin_rules_default,
                                                        &lemin_greedy, IGNORED_ERROR);
    *kept = solved && (!preset->overlap || shown.turns >= shown.best.turns + MIN_MARGIN);
    if (*kept) {
        const Phrase required =
            phrase("#Here is the number of lines required: %u\n", shown.best.turns);
        buffer_add(out, text_before(text, first_line));
        buffer_add(out, text_of(required.text));
        buffer_add(out, text_from(text, first_line));
        buffer_add(out, text_of(required.text));
    }
    if (solved)
        lemin_shown_close(&shown);
    buffer_free(&map);
    return solved;
}

/* A room always has a link back, so the end can be reached. No two links cross. */
static void link_lattice(Random *random, uint32_t count, uint32_t height, Buffer *out)
{
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t room = FIRST_INNER + i;
        const uint32_t row = i % height;
        const bool low = i / height % 2 == 1;
        if (row > 0 && random_below(random, 5) == 0)
            add_link(out, room - 1, room);
        if (i < height) {
            add_link(out, START_ROOM, room);
        } else {
            const bool forks = low ? row + 1 < height : row > 0;
            const uint32_t choice = forks ? random_below(random, 5) : 0;
            if (choice < 4)
                add_link(out, room - height, room);
            if (choice > 1)
                add_link(out, low ? room - height + 1 : room - height - 1, room);
        }
        if (i + height >= count)
            add_link(out, room, END_ROOM);
    }
}

/* Columns of rooms, every other one half a room lower, and each room a little out of line. */
static void make_lattice(const Recipe *recipe, Random *random, Buffer *out)
{
    enum { ACROSS = 14, DOWN = 12, JITTER = 3 };
    const uint32_t count = recipe->sizes[ROOMS] - FIRST_INNER;
    uint32_t height = 1;
    while ((height + 1) * (height + 1) * 5 <= count * 4)
        height++;
    const uint32_t columns = (count + height - 1) / height;
    const uint32_t middle = (2 * height - 1) * DOWN / 4 + 1;
    buffer_add_format(out, "%u\n", recipe->sizes[ANTS]);
    add_room(out, START_ROOM, 0, middle);
    add_room(out, END_ROOM, (columns + 1) * ACROSS + JITTER, middle);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t column = i / height;
        const uint32_t x = (column + 1) * ACROSS + random_below(random, JITTER);
        const uint32_t y = i % height * DOWN + column % 2 * DOWN / 2 + random_below(random, JITTER);
        add_room(out, FIRST_INNER + i, x, y);
    }
    link_lattice(random, count, height, out);
}

static bool make(const Recipe *recipe, Buffer *out, Diagnostic *error)
{
    Random random = {random_mix(recipe->seed) + recipe->style};
    if (recipe->style == LEMIN_LATTICE) {
        make_lattice(recipe, &random, out);
        return true;
    }
    for (bool kept = false; !kept;)
        if (!try_preset(&presets[recipe->style], &random, out, &kept))
            return FAIL_NO_MEMORY(error);
    return true;
}

const Generator lemin_generator = {
    .sizes = {[ROOMS] = {"rooms", 3, 22, FARM_MAX_ROOMS}, [ANTS] = {"ants", 1, 12, FARM_MAX_ANTS}},
    .styles =
        {
            [LEMIN_LATTICE] = {NULL, "a map whose coordinates draw well", false},
            [LEMIN_FLOW_ONE] = {"flow-one", "one ant, a few long ways", true},
            [LEMIN_FLOW_TEN] = {"flow-ten", "about 15 ants and 500 rooms", true},
            [LEMIN_FLOW_THOUSAND] = {"flow-thousand", "about 120 ants and 500 rooms", true},
            [LEMIN_BIG] = {"big", "about 2,500 rooms, richly linked", true},
            [LEMIN_SUPERPOSITION] = {"big-superposition",
                                     "thousands of rooms, where short paths block others", true},
            [LEMIN_FOUR_THOUSAND] = {"four-thousand", "the same with 3,900 to 4,000 rooms", true},
        },
    .make = make,
};
