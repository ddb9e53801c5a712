/* The steps that the You solve task accepts, against a plain model of both searches. */
#include "command_lists.h"
#include "core/base/random.h"
#include "core/movhex/task/rules.h"
#include "support/task_lines.h"

enum { MOST = MOVHEX_TASK_COLUMNS * MOVHEX_TASK_ROWS, FAR = 1000000, HIGHEST_TRIED = 60 };

/* Hexagons are numbered row by row. */
typedef struct Model {
    int columns;
    int count;
    int goal;
    int current;
    int cost[MOST];
    bool by_land[MOST][MOST];
    bool by_air[MOST][MOST];
    int g[MOST];
    int h[MOST];
    bool settled[MOST];
    bool waits[MOST];
} Model;

static MovhexHex hex_of(const Model *model, int n)
{
    return (MovhexHex){n % model->columns, n / model->columns};
}

static int number_of(const Model *model, MovhexHex hex)
{
    return hex.y * model->columns + hex.x;
}

static bool touch(MovhexHex a, MovhexHex b)
{
    const int half_widths = abs(2 * a.x + a.y % 2 - 2 * b.x - b.y % 2);
    return a.y == b.y ? half_widths == 2 : abs(a.y - b.y) == 1 && half_widths == 1;
}

/* h is the cost to the goal if every land step cost 1. */
static void find_h(Model *model)
{
    for (int n = 0; n < model->count; n++)
        model->h[n] = n == model->goal ? 0 : FAR;
    for (int round = 0; round < model->count; round++) {
        for (int pair = 0; pair < model->count * model->count; pair++) {
            const int a = pair / model->count;
            const int b = pair % model->count;
            if (model->by_land[a][b])
                model->h[a] = MIN(model->h[a], 1 + model->h[b]);
            if (model->by_air[a][b] && model->cost[a] > 0)
                model->h[a] = MIN(model->h[a], model->cost[a] + model->h[b]);
        }
    }
}

static Model model_of(const MovhexTask *task)
{
    const MovhexTerrain *terrain = &task->terrain;
    Model model = {.columns = terrain->columns, .count = terrain->columns * terrain->rows};
    model.goal = number_of(&model, movhex_named_hex(&task->search->trip.command, 1));
    for (int a = 0; a < model.count; a++) {
        model.cost[a] = movhex_cost(terrain, hex_of(&model, a));
        model.g[a] = FAR;
        for (int b = 0; b < model.count; b++)
            model.by_land[a][b] = touch(hex_of(&model, a), hex_of(&model, b));
    }
    for (uint32_t i = 0; i < terrain->routes.count; i++)
        model.by_air[number_of(&model, movhex_cell_hex(terrain, terrain->routes.list[i].from))]
                    [number_of(&model, movhex_cell_hex(terrain, terrain->routes.list[i].to))] =
            true;
    model.g[number_of(&model, movhex_named_hex(&task->search->trip.command, 0))] = 0;
    if (task->base.kind == MOVHEX_TASK_ASTAR)
        find_h(&model);
    return model;
}

static bool may_settle(const Model *model, int n)
{
    bool may = !model->settled[n] && model->g[n] < FAR && !model->settled[model->goal];
    for (int other = 0; other < model->count; other++)
        may &= !model->waits[other] &&
               (model->settled[other] ||
                model->g[other] + model->h[other] >= model->g[n] + model->h[n]);
    return may;
}

static int right_distance(const Model *model, int n)
{
    return MIN(model->g[n], model->g[model->current] + model->cost[model->current]);
}

static void assert_same(const MovhexTask *task, const Model *model)
{
    for (int n = 0; n < model->count; n++) {
        const MovhexHexInfo info = movhex_inspect_hex(task->search, hex_of(model, n));
        assert_int_equal(info.state == MOVHEX_UNSEEN ? FAR : info.distance, model->g[n]);
        assert_int_equal(info.state == MOVHEX_SETTLED, model->settled[n]);
        assert_int_equal(movhex_task_find_waiting(task, info.hex) != NONE, model->waits[n]);
    }
}

static TaskReply settle(MovhexTask *task, MovhexHex hex)
{
    return play_line(&task->base, phrase("settle %d %d", hex.x, hex.y));
}

static TaskReply reach(MovhexTask *task, MovhexHex hex, int distance)
{
    return play_line(&task->base, phrase("reach %d %d %d", hex.x, hex.y, distance));
}

static void assert_reply(TaskReply reply, TaskOutcome outcome)
{
    assert_int_equal(reply.outcome, outcome);
    assert_true(reply.sentence.text[0]);
}

/* Tries every wrong step. Stores the hexagons that have a right one, and counts them. */
static uint32_t try_wrong_steps(MovhexTask *task, const Model *model, int *right)
{
    uint32_t count = 0;
    for (int n = 0; n < model->count; n++) {
        if (may_settle(model, n) || model->waits[n])
            right[count++] = n;
        if (!may_settle(model, n))
            assert_reply(settle(task, hex_of(model, n)), TASK_WRONG);
        for (int given = 0; given <= HIGHEST_TRIED; given++)
            if (model->waits[n] ? given != right_distance(model, n)
                                : given == right_distance(model, n))
                assert_reply(reach(task, hex_of(model, n), given), TASK_WRONG);
    }
    assert_same(task, model);
    return count;
}

static void make_right_step(MovhexTask *task, Model *model, int n)
{
    if (model->waits[n]) {
        model->g[n] = right_distance(model, n);
        model->waits[n] = false;
        assert_reply(reach(task, hex_of(model, n), model->g[n]), TASK_RIGHT);
        return;
    }
    assert_reply(settle(task, hex_of(model, n)), TASK_RIGHT);
    model->settled[n] = true;
    model->current = n;
    for (int b = 0; b < model->count; b++)
        model->waits[b] = n != model->goal && model->cost[n] > 0 && !model->settled[b] &&
                          (model->by_land[n][b] || model->by_air[n][b]);
}

/* A step cannot be undone, so each right one is tried on a copy of what it changes. */
static void try_right_step(const MovhexTask *task, Model model, int n)
{
    MovhexTask copy = *task;
    copy.search = (MovhexSearch *)movhex_search_copy(&task->search->run);
    REQUIRE(copy.search);
    make_right_step(&copy, &model, n);
    assert_same(&copy, &model);
    run_destroy(&copy.search->run);
}

static MovhexTask *open_task(size_t kind, Text input)
{
    return (MovhexTask *)open_task_on(&movhex_task_rules, kind, input);
}

static int64_t true_answer(const MovhexTask *task)
{
    Run *run = strategy_solve(&movhex_fast, &task->search->trip);
    REQUIRE(run);
    const int64_t cost = movhex_search_of(run)->answer.cost;
    run_destroy(run);
    return cost;
}

/* Returns the trip's cost, and counts the states in which several hexagons may be settled. */
static int64_t walk(size_t kind, const Buffer *input, Random *random, uint32_t *ties)
{
    MovhexTask *task = open_task(kind, buffer_text(input));
    Model model = model_of(task);
    int right[MOST] = {0};
    while (!task->base.done) {
        const uint32_t count = try_wrong_steps(task, &model, right);
        REQUIRE(count > 0);
        *ties += count > 1 && task->waiting_count == 0;
        for (uint32_t i = 0; i < count; i++)
            try_right_step(task, model, right[i]);
        make_right_step(task, &model, right[random_below(random, count)]);
    }
    for (int n = 0; n < model.count; n++)
        assert_false(may_settle(&model, n) || model.waits[n]);
    const int64_t cost = task->search->answer.cost;
    assert_int_equal(cost, true_answer(task));
    close_task(&task->base);
    return cost;
}

static void it_accepts_exactly_the_steps_of_the_model(void **state)
{
    (void)state;
    uint32_t ties = 0;
    uint32_t without_a_way = 0;
    for (uint64_t seed = 0; seed < 120; seed++) {
        const size_t kind = seed % 2;
        Random random = {seed};
        Buffer input = {0};
        if (seed < 40)
            movhex_task_generate(kind, seed, &input);
        else /* with air routes, and hexagons of cost 0 */
            movhex_generate(&(MovhexRecipe){.columns = 6,
                                            .rows = 2 + (uint32_t)seed % 3,
                                            .first_changes = 7,
                                            .rounds = 1,
                                            .routes = (uint32_t)seed % 5,
                                            .trips = 30,
                                            .min_change = -3,
                                            .max_change = 4,
                                            .max_radius = 1,
                                            .seed = seed},
                            &input);
        without_a_way += walk(kind, &input, &random, &ties) == MOVHEX_NO_PATH;
        buffer_free(&input);
    }
    assert_in_range(ties, 100, UINT32_MAX);
    assert_in_range(without_a_way, 1, 40);
}

static void show_me_finishes_a_generated_input_in_few_steps(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Buffer input = {0};
        movhex_task_generate(seed % 2, seed, &input);
        MovhexTask *task = open_task(seed % 2, buffer_text(&input));
        uint32_t steps = 0;
        for (; !task->base.done && steps < 100; steps++) {
            assert_true(task_play(&task->base, TEXT("hint")).sentence.text[0]);
            assert_true(task_play(&task->base, TEXT("show")).sentence.text[0]);
        }
        assert_in_range(steps, 14, 22);
        assert_int_equal(task->search->answer.cost, true_answer(task));
        close_task(&task->base);
        buffer_free(&input);
    }
}

static void a_wrong_distance_is_told_by_its_likely_cause(void **state)
{
    (void)state;
    MovhexTask *task = open_task(
        MOVHEX_TASK_ASTAR,
        TEXT("init 8 1\nchange_cost 1 0 2 1\nchange_cost 2 0 6 1\ntravel_cost 0 0 7 0\n"));
    for (int step = 0; step < 3; step++)
        task_play(&task->base, TEXT("show"));
    static const char *const causes[] = {[3] = "only the last step",
                                         [8] = "paid on leaving",
                                         [9] = "which is f",
                                         [5] = "Add the cost of (1, 0)"};
    for (uint64_t given = 0; given < COUNT_OF(causes); given++) {
        if (causes[given]) {
            const TaskReply reply = reach(task, (MovhexHex){2, 0}, (int)given);
            assert_int_equal(reply.outcome, TASK_WRONG);
            assert_contains(reply.sentence.text, causes[given]);
        }
    }
    close_task(&task->base);
}

static void show_goes_by_the_neighbour_that_is_named(void **state)
{
    (void)state;
    MovhexTask *task = open_task(MOVHEX_TASK_DIJKSTRA, TEXT("init 4 1\ntravel_cost 1 0 3 0\n"));
    settle(task, (MovhexHex){1, 0});
    REQUIRE(task->waiting_count == 2);
    const MovhexHex first = task->waiting[0];
    play_line(&task->base, phrase("show %d 0", task->waiting[1].x));
    assert_true(task->waiting_count == 1 && movhex_hex_equal(task->waiting[0], first));
    close_task(&task->base);
}

static void an_input_that_cannot_be_solved_by_hand_is_refused(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"init 9 2\ntravel_cost 0 0 1 1\n", "at most 8 columns and 6 rows"},
        {"init 3 3\ntravel_cost 1 1 1 1\ntravel_cost 0 0 5 5\n",
         "no travel_cost that needs a search"},
        {"", "no travel_cost that needs a search"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_input_is_refused(&movhex_task_rules, MOVHEX_TASK_DIJKSTRA, text_of(cases[i][0]),
                                cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_accepts_exactly_the_steps_of_the_model),
        cmocka_unit_test(show_me_finishes_a_generated_input_in_few_steps),
        cmocka_unit_test(a_wrong_distance_is_told_by_its_likely_cause),
        cmocka_unit_test(show_goes_by_the_neighbour_that_is_named),
        cmocka_unit_test(an_input_that_cannot_be_solved_by_hand_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
