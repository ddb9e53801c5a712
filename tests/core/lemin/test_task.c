/* You solve, against a plain model that tries every augmenting path and every cut. */
#include "core/lemin/task/rules.h"
#include "plain_flow.h"
#include "support/task_lines.h"

typedef enum Stage { AUGMENTING, CUTTING, DONE } Stage;

typedef struct Model {
    const Farm *farm;
    LeminTaskKind kind;
    Stage stage;
    bool flows[PLAIN_ROOMS][PLAIN_ROOMS];
    uint32_t paths;
    uint32_t links;
    uint32_t path[PLAIN_NODES]; /* rooms, from the start on */
    uint32_t path_count;
    uint32_t closed;
    uint32_t closed_count;
    bool went_backward;
} Model;

static bool is_taken(const Model *model, uint32_t room)
{
    for (uint32_t other = 0; other < model->farm->room_count; other++)
        if (model->flows[other][room] && room != model->farm->end)
            return true;
    return false;
}

/* The cost of the model's path, or INT32_MAX if it is no simple path in the residual graph. */
static int32_t cost_of_path(const Model *model)
{
    bool seen[PLAIN_NODES] = {false};
    uint32_t node = OUT(model->farm->start);
    int32_t cost = 0;
    seen[node] = seen[node - 1] = true;
    for (uint32_t i = 1; i < model->path_count; i++) {
        const uint32_t from = model->path[i - 1];
        const uint32_t to = model->path[i];
        const bool backward = model->flows[to][from];
        const uint32_t leaves = backward ? IN(from) : OUT(from);
        if (farm_find_link(model->farm, from, to) == NONE || model->flows[from][to] ||
            (leaves != node && (seen[leaves] || is_taken(model, from) != backward)))
            return INT32_MAX;
        for (uint32_t earlier = 1; earlier < i; earlier++)
            if (model->path[earlier - 1] == to && model->path[earlier] == from)
                return INT32_MAX;
        node = backward ? OUT(to) : IN(to);
        if (seen[node])
            return INT32_MAX;
        seen[leaves] = seen[node] = true;
        cost += backward ? -1 : 1;
    }
    return cost;
}

/* Tries every augmenting path, with `path` as the stack. */
static int32_t least_cost(Model model)
{
    int32_t least = INT32_MAX;
    model.path[1] = 0;
    for (model.path_count = 2; model.path_count > 1;) {
        uint32_t *last = &model.path[model.path_count - 1];
        if (*last == model.farm->room_count) {
            model.path_count--;
            last[-1]++;
        } else if (*last != model.farm->end && cost_of_path(&model) < INT32_MAX) {
            model.path[model.path_count++] = 0;
        } else {
            least = *last == model.farm->end ? MIN(least, cost_of_path(&model)) : least;
            ++*last;
        }
    }
    return least;
}

static uint32_t turns_of(const Model *model)
{
    if (model->paths == 0)
        return NONE;
    if (farm_is_crossed_at_once(model->farm))
        return 1;
    uint32_t turns = 0;
    while (model->paths * (turns + 1) < model->farm->ants + model->links)
        turns++;
    return turns;
}

static bool must_stop(const Model *model, int32_t least)
{
    return least == INT32_MAX ||
           (model->kind == LEMIN_TASK_TURNS && (uint32_t)least >= turns_of(model));
}

/* Keeps only the flow that is on a path from the start. */
static void add_path(Model *model)
{
    const Farm *farm = model->farm;
    for (uint32_t i = 1; i < model->path_count; i++) {
        bool *against = &model->flows[model->path[i]][model->path[i - 1]];
        model->went_backward |= *against;
        model->flows[model->path[i - 1]][model->path[i]] = !*against;
        *against = false;
    }
    const Model before = *model;
    memset(model->flows, 0, sizeof model->flows);
    model->links = 0;
    for (uint32_t pass = 0; pass < farm->room_count; pass++)
        for (uint32_t a = 0; a < farm->room_count; a++)
            for (uint32_t b = 0; b < farm->room_count; b++)
                if (before.flows[a][b] && !model->flows[a][b] &&
                    (a == farm->start || is_taken(model, a))) {
                    model->flows[a][b] = true;
                    model->links++;
                }
    model->paths++;
    model->path_count = 1;
}

static TaskOutcome close_room(Model *model, uint32_t room)
{
    if (model->closed >> room & 1)
        return TASK_NO_STEP;
    if (farm_is_terminal(model->farm, room) ||
        plain_maximum_flow(model->farm, model->closed | 1U << room) + model->closed_count + 1 !=
            model->paths)
        return TASK_WRONG;
    model->closed |= 1U << room;
    if (++model->closed_count == model->paths)
        model->stage = DONE;
    return TASK_RIGHT;
}

/* A step is a room, or one more than the last room for "stop". */
static TaskOutcome model_step(Model *model, uint32_t step, int32_t least)
{
    if (model->stage == CUTTING)
        return close_room(model, step);
    if (step == model->farm->room_count) {
        if (!must_stop(model, least))
            return TASK_WRONG;
        model->path_count = 1;
        model->stage = model->kind == LEMIN_TASK_CUT ? CUTTING : DONE;
        return TASK_RIGHT;
    }
    Model longer = *model;
    longer.path[longer.path_count++] = step;
    const int32_t cost = cost_of_path(&longer);
    for (uint32_t count = model->path_count; cost == INT32_MAX && count > 0; count--) {
        if (model->path[count - 1] == step) {
            model->path_count = count;
            return TASK_NO_STEP;
        }
    }
    const bool arrives = step == model->farm->end;
    if (cost == INT32_MAX ||
        (arrives && (must_stop(model, least) || (model->kind == LEMIN_TASK_TURNS && cost > least))))
        return TASK_WRONG;
    *model = longer;
    if (arrives)
        add_path(model);
    return arrives ? TASK_RIGHT : TASK_NO_STEP;
}

static void assert_same_state(const LeminTask *task, const Model *model)
{
    const LeminNetwork *network = task->search->network;
    assert_int_equal(task->has_stopped, model->stage != AUGMENTING);
    assert_int_equal(task->base.done, model->stage == DONE);
    assert_int_equal(task->path.count + 1, model->path_count);
    assert_int_equal(task->path.length, cost_of_path(model));
    assert_int_equal(lemin_task_tip(task), model->path[model->path_count - 1]);
    assert_int_equal(task->cut.room_count, model->closed_count);
    assert_int_equal(task->search->flow.path_count, model->paths);
    assert_int_equal(task->search->flow.total_length, model->links);
    assert_true(model->kind == LEMIN_TASK_CUT || task->search->turns == turns_of(model));
    for (uint32_t arc = 0; arc < network->arc_count; arc++)
        assert_int_equal(task->search->flow.carries[arc],
                         model->flows[lemin_network_room_along(network, arc, 0)]
                                     [lemin_network_room_along(network, arc, 1)]);
}

static TaskOutcome task_step(LeminTask *task, uint32_t step)
{
    Buffer line = {0};
    if (step == task->search->network->farm->room_count)
        buffer_add(&line, TEXT("stop"));
    else
        lemin_task_write_pick(task, step, &line);
    const TaskReply reply = task_play(&task->base, buffer_text(&line));
    buffer_free(&line);
    assert_true(reply.outcome == TASK_NO_STEP || reply.sentence.text[0] != '\0');
    assert_true(reply.outcome != TASK_WRONG || task->marked != NONE);
    return reply.outcome;
}

/* Tries a step in both, and then puts the task back as it was. */
static void try_step(LeminTask *task, Model model, uint32_t step, int32_t least)
{
    const LeminTask before = *task;
    task->search = (LeminSearch *)lemin_search_copy(&before.search->run);
    REQUIRE(task->search);
    assert_int_equal(task_step(task, step), model_step(&model, step, least));
    assert_same_state(task, &model);
    run_destroy(&task->search->run);
    *task = before;
}

/* The first path of a cut's task is given: any shortest one will do. */
static void take_given_path(Model *model, const LeminTask *task)
{
    const LeminSearch *search = task->search;
    const int32_t least = least_cost(*model);
    for (uint32_t at = START_JUNCTION; at != END_JUNCTION;) {
        at = search->network->arcs[lemin_flow_next_arc(&search->flow, search->network, at)].to;
        model->path[model->path_count++] = search->network->rooms[at];
    }
    assert_int_equal(cost_of_path(model), least);
    add_path(model);
}

/* Mostly a step that goes on, so that the walk gets to the end. */
static uint32_t choose_step(const Model *model, uint32_t steps, int32_t least, Random *random)
{
    uint32_t step = 0;
    for (uint32_t tries = 0; tries < 2 * steps; tries++) {
        Model after = *model;
        step = random_below(random, steps);
        if (model_step(&after, step, least) == TASK_RIGHT || after.path_count > model->path_count)
            return step;
    }
    return model->stage == AUGMENTING ? model->path[random_below(random, model->path_count)] : step;
}

static LeminTask *open_task(const Transcript *read, Text map, LeminTaskKind kind)
{
    Diagnostic error;
    Task *task = try_to_open_task(
        (Task){.rules = &lemin_task_rules, .kind = kind, .rule_set = &read->rules->set}, map,
        &error);
    REQUIRE(task);
    return (LeminTask *)task;
}

/* A random walk to the end of the task, with every step tried at every state. */
static Model walk(const Transcript *read, Text map, LeminTaskKind kind, uint64_t seed)
{
    Random random = {seed};
    const Farm *farm = &read->farm;
    LeminTask *task = open_task(read, map, kind);
    Model model = {.farm = farm, .kind = kind, .path = {farm->start}, .path_count = 1};
    if (kind == LEMIN_TASK_CUT)
        take_given_path(&model, task);
    int32_t least = least_cost(model);
    for (uint32_t count = 0; model.stage != DONE; count++) {
        REQUIRE(count < 100000);
        const uint32_t steps = farm->room_count + (model.stage == AUGMENTING ? 1 : 0);
        for (uint32_t step = 0; step < steps; step++)
            try_step(task, model, step, least);
        assert_true(task_play(&task->base, TEXT("hint")).sentence.text[0] != '\0');
        const uint32_t step = choose_step(&model, steps, least, &random);
        const TaskOutcome outcome = model_step(&model, step, least);
        assert_int_equal(task_step(task, step), outcome);
        assert_same_state(task, &model);
        least = outcome == TASK_RIGHT ? least_cost(model) : least;
    }
    close_task(&task->base);
    return model;
}

static void assert_show_step_finishes(const Transcript *read, Text map, LeminTaskKind kind,
                                      const Model *walked)
{
    const Farm *farm = &read->farm;
    LeminTask *task = open_task(read, map, kind);
    for (uint32_t count = 0; !task->base.done; count++) {
        REQUIRE(count <= 2 * farm->room_count);
        task_play(&task->base, TEXT("show"));
        assert_int_equal(task->base.steps, count + 1);
    }
    Run *best = strategy_solve(&lemin_optimal, farm);
    REQUIRE(best);
    assert_int_equal(task->search->flow.path_count, walked->paths);
    if (kind == LEMIN_TASK_TURNS)
        assert_int_equal(task->search->turns, lemin_search_of(best)->turns);
    else
        assert_int_equal(task->cut.room_count, plain_maximum_flow(farm, 0));
    run_destroy(best);
    close_task(&task->base);
}

static void on_any_small_map_it_accepts_exactly_what_the_model_does(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 500; seed++) {
        Buffer map = plain_random_map(seed);
        Transcript read;
        plain_read(&read, &map, seed % 3 ? &lemin_rules_epitech : &lemin_rules_default);
        for (LeminTaskKind kind = 0; kind <= (read.farm.direct ? 0 : LEMIN_TASK_CUT); kind++) {
            const Model model = walk(&read, buffer_text(&map), kind, seed);
            assert_show_step_finishes(&read, buffer_text(&map), kind, &model);
        }
        transcript_free(&read);
        buffer_free(&map);
    }
}

static void assert_links_pass_no_room(const Farm *farm)
{
    for (uint32_t i = 0; i < farm->link_count; i++) {
        const LeminRoom *a = &farm->rooms[farm->links[i].a];
        const LeminRoom *b = &farm->rooms[farm->links[i].b];
        for (const LeminRoom *room = farm->rooms; room < farm->rooms + farm->room_count; room++) {
            for (int tenth = 0; room != a && room != b && tenth <= 10; tenth++) {
                const int x = 10 * (a->x - room->x) + tenth * (b->x - a->x);
                const int y = 10 * (a->y - room->y) + tenth * (b->y - a->y);
                assert_true(x * x + y * y >= 35 * 35);
            }
        }
    }
}

static void generated_maps_are_tidy_and_need_a_backward_link(void **state)
{
    (void)state;
    enum { SEEDS = 40 };
    for (LeminTaskKind kind = 0; kind <= LEMIN_TASK_CUT; kind++) {
        uint32_t backward = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            Buffer map = {0};
            Transcript read;
            lemin_task_generate(kind, seed, &map);
            REQUIRE(!map.failed);
            plain_read(&read, &map, &lemin_rules_default);
            assert_links_pass_no_room(&read.farm);
            const Model model = walk(&read, buffer_text(&map), kind, seed);
            assert_show_step_finishes(&read, buffer_text(&map), kind, &model);
            backward += model.went_backward;
            transcript_free(&read);
            buffer_free(&map);
        }
        assert_in_range(backward, SEEDS * 3 / 4, SEEDS);
    }
}

static void a_large_map_is_refused_and_so_is_a_cut_with_a_direct_link(void **state)
{
    (void)state;
    for (int rooms = LEMIN_TASK_MAX_ROOMS; rooms <= LEMIN_TASK_MAX_ROOMS + 1; rooms++) {
        Buffer map = {0};
        buffer_add(&map, TEXT("1\n##start\ns 0 1\n##end\ne 1 1\n"));
        for (int room = 2; room < rooms; room++)
            buffer_add_format(&map, "r%d %d 0\n", room, room);
        buffer_add(&map, TEXT("s-e\n"));
        assert_input_is_refused(&lemin_task_rules, LEMIN_TASK_CUT, buffer_text(&map),
                                rooms > LEMIN_TASK_MAX_ROOMS ? "40 rooms"
                                                             : "joins the start to the end");
        buffer_free(&map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_any_small_map_it_accepts_exactly_what_the_model_does),
        cmocka_unit_test(generated_maps_are_tidy_and_need_a_backward_link),
        cmocka_unit_test(a_large_map_is_refused_and_so_is_a_cut_with_a_direct_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
