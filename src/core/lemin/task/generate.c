/*
 * The maps of You solve: a few rows of rooms, with slanting links between rows that are neighbours.
 * So no link comes near a room that it does not join. Maps are made until one is worth solving.
 */
#include "core/base/random.h"
#include "core/lemin/parse.h"
#include "core/lemin/task/rules.h"

enum { MAX_ROWS = 4, FEWEST_IN_ROW = 3, LINKS_PER_GAP = 6, WIDTH = 60, ROW_GAP = 12 };
enum { MAX_TRIES = 50000 };

typedef struct Row {
    uint32_t count;
    char first_name;
} Row;

static char name_at(Row row, uint32_t place)
{
    return (char)(row.first_name + (char)place);
}

static uint32_t x_at(Row row, uint32_t place)
{
    return WIDTH * (place + 1) / (row.count + 1);
}

/* Thousands of maps are written for one that is kept, so these two do without printf. */
static void add_link(Buffer *out, char from, char to)
{
    const char line[] = {from, '-', to, '\n'};
    buffer_add(out, (Text){line, sizeof line});
}

static void add_room(Buffer *out, char name, uint32_t x, uint32_t y)
{
    char line[2 * DECIMAL_MAX_DIGITS + 4] = {name, ' '};
    char *end = buffer_put_decimal(line + 2, x);
    *end++ = ' ';
    end = buffer_put_decimal(end, y);
    *end++ = '\n';
    buffer_add(out, (Text){line, (size_t)(end - line)});
}

/* Goes from left to right along both rows, so that the links do not cross. */
static void join_rows(Random *random, Row upper, Row lower, Buffer *out)
{
    for (uint32_t high = 0, low = 0; high < upper.count && low < lower.count;) {
        const uint32_t a = x_at(upper, high);
        const uint32_t b = x_at(lower, low);
        if (MAX(a, b) - MIN(a, b) <= 2 * ROW_GAP && random_below(random, 5) < 2)
            add_link(out, name_at(upper, high), name_at(lower, low));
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

static void write_map(size_t kind, Random *random, Buffer *out)
{
    Row rows[MAX_ROWS];
    const uint32_t count = row_count(kind);
    const uint32_t middle = (count - 1) * ROW_GAP / 2;
    buffer_add_format(out, "%u\n##start\nnest 0 %u\n##end\nfood %d %u\n",
                      6 + random_below(random, 15), middle, WIDTH, middle);
    for (uint32_t row = 0; row < count; row++) {
        rows[row].count = FEWEST_IN_ROW + random_below(random, kind == LEMIN_TASK_CUT ? 2 : 3);
        rows[row].first_name = 'a';
        if (row > 0)
            rows[row].first_name = name_at(rows[row - 1], rows[row - 1].count);
        for (uint32_t i = 0; i < rows[row].count; i++)
            add_room(out, name_at(rows[row], i), x_at(rows[row], i), row * ROW_GAP);
    }
    for (uint32_t row = 0; row < count; row++) {
        buffer_add_format(out, "nest-%c\n%c-food\n", name_at(rows[row], 0),
                          name_at(rows[row], rows[row].count - 1));
        for (uint32_t i = 1; i < rows[row].count; i++)
            if (random_below(random, LINKS_PER_GAP) > 0)
                add_link(out, name_at(rows[row], i - 1), name_at(rows[row], i));
        if (row > 0)
            join_rows(random, rows[row - 1], rows[row], out);
    }
}

static bool has_dead_end(const Farm *farm)
{
    for (uint32_t room = 0; room < farm->room_count; room++)
        if (farm_degree(farm, room) < 2)
            return true;
    return false;
}

/* With one shortest path, no lucky first choice can save the student from going backward. */
static bool has_one_shortest_path(const Farm *farm)
{
    uint32_t distance[LEMIN_TASK_MAX_ROOMS];
    uint32_t order[LEMIN_TASK_MAX_ROOMS];
    uint32_t paths[LEMIN_TASK_MAX_ROOMS] = {0};
    const uint32_t count = farm_distances(farm, farm->start, distance, order);
    paths[farm->start] = 1;
    for (uint32_t i = 0; i < count; i++) {
        const LeminNeighbour *neighbours = farm_neighbours(farm, order[i]);
        for (uint32_t next = 0; next < farm_degree(farm, order[i]); next++)
            if (distance[neighbours[next].room] == distance[order[i]] + 1)
                paths[neighbours[next].room] += paths[order[i]];
    }
    return paths[farm->end] == 1;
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
    if (has_dead_end(farm) || !has_one_shortest_path(farm))
        return false;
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
        map.length = 0;
        write_map(kind, &random, &map);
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
