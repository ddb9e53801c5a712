/* The tasks' rules against a plain model, which shares only the table of shapes with them. */
#include "core/fillit/task/rules.h"
#include "support/testing.h"

enum { EMPTY = '.', SEEDS = 40 };

typedef struct Model {
    const FillitProblem *problem;
    bool prunes;
    uint32_t side;
    uint32_t placed;
    uint32_t spots[FILLIT_MAX_PIECES];
    uint32_t first_untried; /* of the next piece's spots */
    char cells[FILLIT_CELLS];
} Model;

static Model model_start(const FillitProblem *problem, FillitTaskKind kind)
{
    Model model = {.problem = problem, .prunes = kind == FILLIT_TASK_PRUNE};
    memset(model.cells, EMPTY, sizeof model.cells);
    while (model.side * model.side < 4 * problem->piece_count)
        model.side++;
    return model;
}

static const FillitShape *next_shape(const Model *model)
{
    return &fillit_shapes[model->problem->shapes[model->placed]];
}

static bool is_inside(const Model *model, uint32_t spot)
{
    return fillit_x(spot) + next_shape(model)->width <= model->side &&
           fillit_y(spot) + next_shape(model)->height <= model->side;
}

static FillitBoard collisions(const Model *model, uint32_t spot)
{
    FillitBoard board = {{0}};
    for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++)
        if (model->cells[spot + next_shape(model)->cells[i]] != EMPTY)
            fillit_board_flip(&board, spot + next_shape(model)->cells[i]);
    return board;
}

/* Counts the empty cells that are joined to one, and fills them. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the square has cells */
static uint32_t flood(Model *model, uint32_t x, uint32_t y)
{
    if (x >= model->side || y >= model->side || model->cells[fillit_cell(x, y)] != EMPTY)
        return 0;
    model->cells[fillit_cell(x, y)] = '#';
    return 1 + flood(model, x + 1, y) + flood(model, x - 1, y) + flood(model, x, y + 1) +
           flood(model, x, y - 1);
}

static uint32_t walled_off(Model model)
{
    uint32_t total = 0;
    for (uint32_t cell = 0; model.prunes && cell < FILLIT_CELLS; cell++) {
        const uint32_t size = flood(&model, fillit_x(cell), fillit_y(cell));
        total += size < 4 ? size : 0;
    }
    return total;
}

static bool must_prune(const Model *model)
{
    return walled_off(*model) + 4 * model->problem->piece_count > model->side * model->side;
}

static FillitStep model_step(const Model *model)
{
    const bool hopeless = must_prune(model);
    for (uint32_t spot = model->first_untried; !hopeless && spot < FILLIT_CELLS; spot++)
        if (is_inside(model, spot) && fillit_board_is_empty(collisions(model, spot)))
            return (FillitStep){FILLIT_STEP_PLACE, spot};
    return (FillitStep){model->placed > 0 ? FILLIT_STEP_LIFT : FILLIT_STEP_GROW, NONE};
}

static void paint(Model *model, char letter)
{
    for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++)
        model->cells[model->spots[model->placed] + next_shape(model)->cells[i]] = letter;
}

static void model_make(Model *model, FillitStep step)
{
    model->first_untried = 0;
    if (step.kind == FILLIT_STEP_PLACE) {
        model->spots[model->placed] = step.spot;
        paint(model, '#');
        model->placed++;
    } else if (step.kind == FILLIT_STEP_LIFT) {
        model->placed--;
        paint(model, EMPTY);
        model->first_untried = model->spots[model->placed] + 1;
    } else {
        model->side++;
    }
}

/* A wrong step changes nothing, and its reply marks the model's reason. */
static void assert_refused(const FillitTask *task, const Model *model, FillitStep step,
                           FillitStep right)
{
    FillitTask tried = *task;
    const FillitReply reply = fillit_task_try(&tried, step);
    assert_false(reply.right);
    assert_int_equal(tried.search.state.run.position.step, task->search.state.run.position.step);
    assert_int_equal(tried.search.next_spot, task->search.next_spot);
    assert_memory_equal(tried.search.state.spots, task->search.state.spots, sizeof model->spots);
    uint32_t missed = NONE;
    FillitBoard crossed = {{0}};
    const char *reason = NULL;
    if (must_prune(model)) {
        assert_int_equal(fillit_board_count(reply.walled_off), walled_off(*model));
        reason = "walled off";
    } else if (step.kind != FILLIT_STEP_PLACE) {
        missed = right.spot;
        reason = right.kind == FILLIT_STEP_GROW ? "no piece to lift" : "Too soon";
    } else if (!is_inside(model, step.spot)) {
        reason = "stick out";
    } else if (!fillit_board_is_empty(collisions(model, step.spot))) {
        crossed = collisions(model, step.spot);
        reason = "collides";
    } else if (step.spot < model->first_untried) {
        reason = "has been there";
    } else {
        missed = right.spot;
        reason = "skipped";
    }
    assert_contains(reply.sentence.text, reason);
    assert_int_equal(reply.missed_spot, missed);
    assert_memory_equal(&reply.collisions, &crossed, sizeof crossed);
}

typedef struct Tally {
    uint32_t steps[FILLIT_STEP_GROW + 1];
    uint32_t prunes;
} Tally;

static Tally walk(FillitTask task, const FillitProblem *problem)
{
    Tally tally = {0};
    for (Model model = model_start(problem, task.kind); model.placed < problem->piece_count;) {
        assert_false(fillit_task_is_done(&task));
        const FillitStep right = model_step(&model);
        for (uint32_t y = 0; y <= model.side; y++)
            for (uint32_t x = 0; x <= model.side; x++)
                if (fillit_cell(x, y) != right.spot)
                    assert_refused(&task, &model,
                                   (FillitStep){FILLIT_STEP_PLACE, fillit_cell(x, y)}, right);
        for (FillitStepKind kind = FILLIT_STEP_LIFT; kind <= FILLIT_STEP_GROW; kind++)
            if (kind != right.kind)
                assert_refused(&task, &model, (FillitStep){kind, NONE}, right);
        tally.steps[right.kind]++;
        tally.prunes += must_prune(&model) ? 1 : 0;
        assert_true(fillit_task_try(&task, right).right);
        model_make(&model, right);
        assert_int_equal(task.search.state.side, model.side);
    }
    assert_true(fillit_task_is_done(&task));
    return tally;
}

static void generated_tasks_are_short_and_take_just_the_models_steps(void **state)
{
    (void)state;
    for (FillitTaskKind kind = FILLIT_TASK_BACKTRACK; kind <= FILLIT_TASK_PRUNE; kind++) {
        uint32_t grown = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            const FillitProblem problem = fillit_task_generate(kind, seed);
            FillitTask task;
            assert_true(fillit_task_start(&task, kind, &problem));
            const Tally tally = walk(task, &problem);
            assert_in_range(tally.steps[0] + tally.steps[1] + tally.steps[2], 9, 21);
            assert_true(tally.steps[FILLIT_STEP_LIFT] > 0);
            assert_true(kind == FILLIT_TASK_BACKTRACK || tally.prunes >= 2);
            grown += tally.steps[FILLIT_STEP_GROW];
        }
        assert_in_range(grown, 3, SEEDS / 2);
    }
}

static uint32_t count_model_steps(const FillitProblem *problem, FillitTaskKind kind)
{
    uint32_t steps = 0;
    for (Model model = model_start(problem, kind);
         model.placed < problem->piece_count && steps <= FILLIT_MAX_TASK_STEPS; steps++)
        model_make(&model, model_step(&model));
    return steps;
}

static void any_pieces_are_a_task_unless_they_take_too_many_steps(void **state)
{
    (void)state;
    uint32_t taken = 0;
    for (uint32_t seed = 0; seed < 8 * SEEDS; seed++) {
        const FillitTaskKind kind = seed / 13 % 2 ? FILLIT_TASK_PRUNE : FILLIT_TASK_BACKTRACK;
        const FillitProblem problem =
            fillit_generate(1 + seed % 13, 1 + seed % FILLIT_SHAPES, seed);
        FillitTask task;
        const bool started = fillit_task_start(&task, kind, &problem);
        assert_int_equal(started, count_model_steps(&problem, kind) <= FILLIT_MAX_TASK_STEPS);
        if (started) {
            walk(task, &problem);
            taken++;
        }
    }
    assert_in_range(taken, 2 * SEEDS, 7 * SEEDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_tasks_are_short_and_take_just_the_models_steps),
        cmocka_unit_test(any_pieces_are_a_task_unless_they_take_too_many_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
