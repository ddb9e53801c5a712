/*
 * The maps of You solve: a few rows of rooms, with slanting links between rows that are neighbours.
 * So no link comes near a room that it does not join. Maps are made until one is worth solving.
 */
#include "core/base/random.h"
#include "core/lemin/parse.h"
#include "core/lemin/task/rules.h"

enum { MAX_ROWS = 4, FEWEST_IN_ROW = 3, LINKS_PER_GAP = 6, WIDTH = 60, ROW_GAP = 12 };
enum { MOST_IN_ROW = 5, MAX_TRIES = 50000 };

/* The rooms of the rows are numbered from 0, and the start and the end come after them. */
enum { NEST = MAX_ROWS * MOST_IN_ROW, FOOD, ROOMS, MAX_LINKS = 3 * ROOMS };

typedef struct Row {
    uint32_t count;
    uint32_t first_room;
} Row;

/* Thousands of maps are drawn for one that is kept, so most never become a text or a farm. */
typedef struct Map {
    uint32_t ants;
    Row rows[MAX_ROWS];
    uint32_t row_count;
    uint8_t links[MAX_LINKS][2];
    uint32_t link_count;
    uint32_t neighbours[ROOMS]; /* a bit for each room */
} Map;

static uint32_t x_at(Row row, uint32_t place)
{
    return WIDTH * (place + 1) / (row.count + 1);
}

static void add_link(Map *map, uint32_t from, uint32_t to)
{
    assert(map->link_count < MAX_LINKS);
    map->links[map->link_count][0] = (uint8_t)from;
    map->links[map->link_count++][1] = (uint8_t)to;
    map->neighbours[from] |= 1U << to;
    map->neighbours[to] |= 1U << from;
}

/* Goes from left to right along both rows, so that the links do not cross. */
static void join_rows(Map *map, Random *random, Row upper, Row lower)
{
    for (uint32_t high = 0, low = 0; high < upper.count && low < lower.count;) {
        const uint32_t a = x_at(upper, high);
        const uint32_t b = x_at(lower, low);
        if (MAX(a, b) - MIN(a, b) <= 2 * ROW_GAP && random_below(random, 5) < 2)
            add_link(map, upper.first_room + high, lower.first_room + low);
        if (random_below(random, 2) == 0)
            high++;
        else
            low++;
    }
}

static uint32_t row_count(size_t kind)
{
    return kind == LEMIN_TASK_CUT ? MAX_ROWS : MAX_ROWS - 1;
}

static Map draw_map(size_t kind, Random *random)
{
    Map map = {.ants = 6 + random_below(random, 15), .row_count = row_count(kind)};
    for (uint32_t i = 0, first_room = 0; i < map.row_count; first_room += map.rows[i++].count)
        map.rows[i] =
            (Row){FEWEST_IN_ROW + random_below(random, kind == LEMIN_TASK_CUT ? 2 : 3), first_room};
    for (uint32_t i = 0; i < map.row_count; i++) {
        const Row row = map.rows[i];
        const uint32_t last_room = row.first_room + row.count - 1;
        add_link(&map, NEST, row.first_room);
        add_link(&map, last_room, FOOD);
        for (uint32_t room = row.first_room; room < last_room; room++)
            if (random_below(random, LINKS_PER_GAP) > 0)
                add_link(&map, room, room + 1);
        if (i > 0)
            join_rows(&map, random, map.rows[i - 1], row);
    }
    return map;
}

static void add_name(Buffer *out, uint32_t room)
{
    if (room < NEST)
        buffer_add_char(out, (char)('a' + room));
    else
        buffer_add(out, room == NEST ? TEXT("nest") : TEXT("food"));
}

static void write_map(const Map *map, Buffer *out)
{
    const uint32_t middle = (map->row_count - 1) * ROW_GAP / 2;
    buffer_add_format(out, "%u\n##start\nnest 0 %u\n##end\nfood %d %u\n", map->ants, middle, WIDTH,
                      middle);
    for (uint32_t row = 0; row < map->row_count; row++)
        for (uint32_t i = 0; i < map->rows[row].count; i++) {
            add_name(out, map->rows[row].first_room + i);
            buffer_add_format(out, " %u %u\n", x_at(map->rows[row], i), row * ROW_GAP);
        }
    for (uint32_t i = 0; i < map->link_count; i++) {
        add_name(out, map->links[i][0]);
        buffer_add_char(out, '-');
        add_name(out, map->links[i][1]);
        buffer_add_char(out, '\n');
    }
}

static bool has_dead_end(const Map *map)
{
    const Row last = map->rows[map->row_count - 1];
    for (uint32_t room = 0; room < last.first_room + last.count; room++)
        if (__builtin_popcount(map->neighbours[room]) < 2)
            return true;
    return false;
}

/* With one shortest path, no lucky first choice can save the student from going backward. */
static bool has_one_shortest_path(const Map *map)
{
    uint32_t paths[ROOMS] = {[NEST] = 1};
    uint32_t seen = 0;
    for (uint32_t level = 1U << NEST, next = 0; level != 0; level = next, next = 0) {
        seen |= level;
        for (; level != 0; level &= level - 1) {
            const int room = __builtin_ctz(level);
            next |= map->neighbours[room] & ~seen;
            for (uint32_t rest = map->neighbours[room] & ~seen; rest != 0; rest &= rest - 1)
                paths[__builtin_ctz(rest)] += paths[room];
        }
    }
    return paths[FOOD] == 1;
}

/* A cut should not simply be the rooms beside the start, of which there is one in each row. */
static bool beats_greedy(size_t kind, const LeminSearch *best, const LeminSearch *greedy)
{
    if (kind == LEMIN_TASK_TURNS)
        return best->turns < greedy->turns;
    return lemin_search_cut(best) && best->flow.path_count == row_count(kind) - 1 &&
           greedy->flow.path_count < best->flow.path_count &&
           greedy->path_search.nodes[END_JUNCTION].state == LEMIN_NODE_UNSEEN;
}

static bool is_worth_solving(size_t kind, const Farm *farm)
{
    Run *best = strategy_solve(&lemin_optimal, farm);
    Run *greedy = strategy_solve(&lemin_greedy, farm);
    const bool worth =
        best && greedy && beats_greedy(kind, lemin_search_of(best), lemin_search_of(greedy));
    run_destroy(best);
    run_destroy(greedy);
    return worth;
}

/* A good map takes a few thousand tries at most, so they run out only if memory has. */
void lemin_task_generate(size_t kind, uint64_t seed, Buffer *out)
{
    Random random = {random_mix(seed)};
    Buffer map = {0};
    bool found = false;
    for (int tries = 0; tries < MAX_TRIES && !found && !map.failed; tries++) {
        const Map drawn = draw_map(kind, &random);
        if (has_dead_end(&drawn) || !has_one_shortest_path(&drawn))
            continue;
        map.length = 0;
        write_map(&drawn, &map);
        Farm farm = {0};
        LeminParseState parsing = {.rules = &lemin_rules_default};
        found = !map.failed && farm_read(&farm, buffer_text(&map), &parsing) &&
                is_worth_solving(kind, &farm);
        farm_free(&farm);
    }
    buffer_add(out, buffer_text(&map));
    out->failed |= !found;
    buffer_free(&map);
}
