/* The rules, against a model that shares no code with the solver: plain arrays and plain loops. */
#include "command_lists.h"
#include "core/movhex/movhex.h"

enum { MAX_HEXES = 256, NEVER = 1000000 };

typedef struct Model {
    int columns;
    int count;
    int costs[MAX_HEXES];
    bool land[MAX_HEXES][MAX_HEXES];
    bool air[MAX_HEXES][MAX_HEXES];
} Model;

static void model_init(Model *model, int columns, int rows)
{
    memset(model, 0, sizeof *model);
    model->columns = columns;
    model->count = columns * rows;
    for (int a = 0; a < model->count; a++) {
        model->costs[a] = 1;
        for (int b = 0; b < model->count; b++) {
            const int dx = b % columns - a % columns;
            const int dy = abs(b / columns - a / columns);
            const int slant = a / columns % 2 == 0 ? -1 : 1;
            model->land[a][b] = abs(dx) + dy == 1 || (dy == 1 && dx == slant);
        }
    }
}

/* Either by costs and routes, or by counting land steps. */
static void model_distances(const Model *model, int from, bool by_cost, int *distances)
{
    bool done[MAX_HEXES] = {false};
    for (int i = 0; i < MAX_HEXES; i++)
        distances[i] = i == from ? 0 : NEVER;
    for (int at = from, next = -1; at >= 0; at = next, next = -1) {
        done[at] = true;
        const int cost = by_cost ? model->costs[at] : 1;
        for (int to = 0; to < model->count; to++) {
            if (cost > 0 && (model->land[at][to] || (by_cost && model->air[at][to])))
                distances[to] = MIN(distances[to], distances[at] + cost);
            if (!done[to] && distances[to] < (next < 0 ? NEVER : distances[next]))
                next = to;
        }
    }
}

static int model_hex(const Model *model, const int64_t *numbers)
{
    const int64_t index = numbers[1] * model->columns + numbers[0];
    const bool inside = numbers[0] >= 0 && numbers[0] < model->columns && numbers[1] >= 0;
    return inside && index < model->count ? (int)index : -1;
}

static bool model_change(Model *model, int centre, int change, int radius)
{
    if (centre < 0 || radius < 1 || abs(change) > 10)
        return false;
    int steps[MAX_HEXES];
    model_distances(model, centre, false, steps);
    for (int i = 0; i < model->count; i++) {
        const float share = (float)MAX(radius - steps[i], 0) / (float)radius;
        const float exact = (float)change * share;
        int gain = 10;
        while ((float)gain > exact)
            gain--;
        model->costs[i] = CLAMP(model->costs[i] + gain, 0, 100);
    }
    return true;
}

static bool model_toggle(Model *model, int from, int to)
{
    if (from < 0 || to < 0)
        return false;
    int count = 0;
    for (int i = 0; i < model->count; i++)
        count += model->air[from][i];
    if (count == 5 && !model->air[from][to])
        return false;
    model->air[from][to] = !model->air[from][to];
    return true;
}

static int model_travel(const Model *model, int from, int to)
{
    int distances[MAX_HEXES];
    if (from < 0 || to < 0)
        return -1;
    model_distances(model, from, true, distances);
    return distances[to] < NEVER ? distances[to] : -1;
}

static void check_command(Model *model, const MovhexCommand *command, MovhexAnswer answer)
{
    const int64_t *numbers = command->numbers;
    const int first = model_hex(model, numbers);
    const int second = model_hex(model, numbers + 2);
    if (command->verb == MOVHEX_TRAVEL_COST)
        assert_int_equal(answer.cost, model_travel(model, first, second));
    else if (command->verb == MOVHEX_TOGGLE_AIR_ROUTE)
        assert_int_equal(movhex_is_ok(answer.reason), model_toggle(model, first, second));
    else
        assert_int_equal(movhex_is_ok(answer.reason),
                         model_change(model, first, (int)numbers[2], (int)numbers[3]));
}

static void answers_and_costs_match_the_model(void **state)
{
    (void)state;
    static Model model;
    int highest = 0;
    for (uint32_t seed = 0; seed < 196; seed += 5) {
        MovhexRecipe recipe = tricky_recipe(seed);
        if (seed % 4 == 0) { /* rows longer than a vector */
            recipe.columns = 64 + seed % 20;
            recipe.rows = 3;
            recipe.max_radius = 120;
            recipe.rounds = 30;
        }
        MovhexCommandList list = list_from(recipe);
        model_init(&model, (int)recipe.columns, (int)recipe.rows);
        for (uint32_t i = 1; i < list.count; i++)
            check_command(&model, &list.commands[i], list.answers[i]);
        Run *run = strategy_solve(&movhex_replay, &list);
        REQUIRE(run);
        for (int i = 0; i < model.count; i++) {
            const MovhexHex hex = {i % model.columns, i / model.columns};
            assert_int_equal(movhex_cost(&movhex_replay_of(run)->terrain, hex), model.costs[i]);
            highest = MAX(highest, model.costs[i]);
        }
        run_destroy(run);
        movhex_list_free(&list);
    }
    assert_int_equal(highest, 100);
}

/* The maps are too tall for the model. Every cell is compared, so those around the map stay 0. */
static void far_rows_of_a_tall_map_gain_what_the_formula_gives(void **state)
{
    (void)state;
    uint32_t far_changes = 0;
    for (uint32_t seed = 0; seed < 36; seed++) {
        Random random = {seed};
        const int32_t columns = 1 + (int32_t)seed / 2 % 9;
        const int32_t rows = 1 + (int32_t)random_below(&random, seed % 3 == 0 ? 90 : 9000);
        MovhexTerrain terrain = {.vector = seed % 2 == 0 ? MOVHEX_PORTABLE : movhex_vector_best()};
        const MovhexCommand init = {.verb = MOVHEX_INIT, .numbers = {columns, rows}};
        REQUIRE(movhex_terrain_apply(&terrain, &init, &(MovhexReason){0}));
        uint8_t *expected = calloc(terrain.cell_count, 1);
        REQUIRE(expected);
        for (int32_t i = 0; i < columns * rows; i++)
            expected[movhex_cell(&terrain, (MovhexHex){i % columns, i / columns})] = 1;
        for (int round = 0; round < 12; round++) {
            const MovhexHex centre = {(int32_t)random_below(&random, (uint32_t)columns),
                                      (int32_t)random_below(&random, (uint32_t)rows)};
            const int32_t change = (int32_t)random_below(&random, 17) - 6;
            const int64_t radius = 1 + random_below(&random, 8U << random_below(&random, 14));
            REQUIRE(movhex_change_cost(&terrain, centre, change, radius));
            far_changes += change != 0 && MIN(radius - 1, centre.y) > 2 * (int64_t)columns;
            for (int32_t i = 0; i < columns * rows; i++) {
                const MovhexHex hex = {i % columns, i / columns};
                const int32_t steps = movhex_steps(movhex_axial(centre), movhex_axial(hex));
                uint8_t *cost = &expected[movhex_cell(&terrain, hex)];
                const int32_t moved = *cost + movhex_change_gain(change, radius, steps);
                *cost = (uint8_t)CLAMP(moved, 0, MOVHEX_MAX_COST);
            }
            assert_int_equal(memcmp(terrain.costs, expected, terrain.cell_count), 0);
        }
        free(expected);
        movhex_terrain_free(&terrain);
    }
    assert_in_range(far_changes, 200, UINT32_MAX);
}

static void gains_round_down(void **state)
{
    (void)state;
    assert_int_equal(movhex_change_gain(10, 3, 1), 6);
    assert_int_equal(movhex_change_gain(-10, 3, 1), -7);
    assert_int_equal(movhex_change_gain(-1, 100, 99), -1);
    assert_int_equal(movhex_change_gain(-1, 100, 100), 0);
    /* Exact fractions give 9: in floats, the share rounds to 1. */
    assert_int_equal(movhex_change_gain(10, 1000000000, 1), 10);
}

static void every_answer_is_described(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"travel_cost 0 0 0 0", "-1\n", "no map yet"},
        {"change_cost 0 0 1 1", "KO\n", "no map yet"},
        {"toggle_air_route 0 0 0 0", "KO\n", "no map yet"},
        {"init 0 5", "KO\n", "at least one column"},
        {"INIT 9  9", "OK\n", "9 columns and 9 rows"},
        {"init 10001 10000", "KO\n", "limit of 100,000,000 hexagons"},
        {"init 99999999999999999999999 4294967296", "KO\n", "limit"},
        {"travel_cost 0 0 8 0", "8\n", "No search was needed: every cost is 1"},
        {"travel_cost 0 0 +8 0", "8\n", "cache hit"},
        {"travel_cost 4294967296 0 8 0", "-1\n", "(4294967296, 0) is off the map"},
        {"toggle_air_route 0 0 0 -1", "KO\n", "(0, -1) is off the map"},
        {"change_cost 0 0 -11 1", "KO\n", "from -10 to 10, not -11"},
        {"change_cost 0 0 1 0", "KO\n", "at least 1, not 0"},
        {"change_cost 4 4 -1 2", "OK\n", "(4, 4) falls by 1"},
        {"travel_cost 4 4 4 4", "0\n", "ends where it starts"},
        {"travel_cost 4 4 0 0", "-1\n", "no way out of (4, 4)"},
        {"travel_cost 0 0 4 4", "-1\n", "walled in"},
        {"toggle_air_route 0 0 4 4", "OK\n", "now leads from (0, 0) to (4, 4)"},
        {"travel_cost 0 0 4 4", "1\n", "The cheapest trip costs 1."},
        {"toggle_air_route 0 0 0 0", "OK\n", "now leads"},
        {"toggle_air_route 0 0 0 1", "OK\n", "now leads"},
        {"toggle_air_route 0 0 0 2", "OK\n", "now leads"},
        {"toggle_air_route 0 0 0 3", "OK\n", "now leads"},
        {"toggle_air_route 0 0 0 4", "KO\n", "already has 5 air routes"},
        {"toggle_air_route 0 0 4 4", "OK\n", "is removed"},
        {"travel_cost 0 0 4 4", "-1\n", "walled in"},
        {"init 2 99", "OK\n", "2 columns"},
        {"change_cost 0 0 10 99999999999999999999", "OK\n", "rises by 10"},
        {"travel_cost 0 0 0 98", "1078\n", "No search was needed: on so thin a map"},
        {"travel_cost 1 2 3", "KO\n", "takes 4 numbers (x1 y1 x2 y2), but has 3"},
        {"init 1 2 3", "KO\n", "but \"3\" follows"},
        {"init 1.5 2", "KO\n", "whole numbers, not \"1.5\""},
        {"fly\x1B 1", "KO\n", "unknown command \"fly\\x1b\""},
    };
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        buffer_add_format(&text, "%s\n", cases[i][0]);
    MovhexCommandList list = list_taking(text);
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer printed = {0};
        movhex_answer_print(&printed, list.commands[i].verb, list.answers[i]);
        assert_text_equal(buffer_text(&printed), cases[i][1]);
        assert_contains(movhex_list_describe(&list, i).text, cases[i][2]);
        buffer_free(&printed);
    }
    movhex_list_free(&list);
}

static void claims_its_own_files_only(void **state)
{
    (void)state;
    assert_true(movhex_puzzle.resembles(TEXT("\nInit 4\n")));
    assert_true(movhex_puzzle.resembles(TEXT("inti 4 4\ntravel_cost 0 0 1 1\n")));
    assert_false(movhex_puzzle.resembles(TEXT("")));
    assert_false(movhex_puzzle.resembles(TEXT("3\n##start\ninit 0 0\n##end\nb 1 1\ninit-b\n")));
    assert_false(movhex_puzzle.resembles(TEXT("##..\n##..\n....\n....\n")));
    assert_false(movhex_puzzle.resembles(TEXT("2 1\n0 0 5 0 0\n1 0 0 0 5\n")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_and_costs_match_the_model),
        cmocka_unit_test(far_rows_of_a_tall_map_gain_what_the_formula_gives),
        cmocka_unit_test(gains_round_down),
        cmocka_unit_test(every_answer_is_described),
        cmocka_unit_test(claims_its_own_files_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
