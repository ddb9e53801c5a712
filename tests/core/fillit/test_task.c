/* The tasks' rules against a plain model, which shares only the table of shapes with them. */
#include "core/fillit/task/rules.h"
#include "support/task_lines.h"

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

static Model model_start(const FillitProblem *problem, size_t kind)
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

static uint32_t model_step(const Model *model)
{
    const bool hopeless = must_prune(model);
    for (uint32_t spot = model->first_untried; !hopeless && spot < FILLIT_CELLS; spot++)
        if (is_inside(model, spot) && fillit_board_is_empty(collisions(model, spot)))
            return spot;
    return model->placed > 0 ? FILLIT_STEP_LIFT : FILLIT_STEP_GROW;
}

static void paint(Model *model, char letter)
{
    for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++)
        model->cells[model->spots[model->placed] + next_shape(model)->cells[i]] = letter;
}

static void model_make(Model *model, uint32_t step)
{
    model->first_untried = 0;
    if (step < FILLIT_CELLS) {
        model->spots[model->placed] = step;
        paint(model, '#');
        model->placed++;
    } else if (step == FILLIT_STEP_LIFT) {
        model->placed--;
        paint(model, EMPTY);
        model->first_untried = model->spots[model->placed] + 1;
    } else {
        model->side++;
    }
}

static TaskReply try_step(FillitTask *task, const Model *model, uint32_t step)
{
    if (step >= FILLIT_CELLS)
        return play_line(&task->base, phrase(step == FILLIT_STEP_LIFT ? "lift" : "grow"));
    return play_line(&task->base, phrase("put %c %u %u", 'A' + model->placed, fillit_y(step) + 1,
                                         fillit_x(step) + 1));
}

/* A wrong step changes nothing, and its marks show the model's reason. */
static void assert_refused(const FillitTask *task, const Model *model, uint32_t step,
                           uint32_t right)
{
    FillitTask tried = *task;
    const TaskReply reply = try_step(&tried, model, step);
    assert_int_equal(reply.outcome, TASK_WRONG);
    assert_int_equal(tried.search.state.run.position.step, task->search.state.run.position.step);
    assert_int_equal(tried.search.next_spot, task->search.next_spot);
    assert_memory_equal(tried.search.state.spots, task->search.state.spots, sizeof model->spots);
    uint32_t missed = NONE;
    FillitBoard crossed = {{0}};
    const char *reason = NULL;
    if (must_prune(model)) {
        assert_int_equal(fillit_board_count(tried.marks.walled_off), walled_off(*model));
        reason = "walled off";
    } else if (step >= FILLIT_CELLS) {
        missed = right < FILLIT_CELLS ? right : NONE;
        reason = right == FILLIT_STEP_GROW ? "no piece to lift" : "Too soon";
    } else if (!is_inside(model, step)) {
        reason = "stick out";
    } else if (!fillit_board_is_empty(collisions(model, step))) {
        crossed = collisions(model, step);
        reason = "collides";
    } else if (step < model->first_untried) {
        reason = "has been there";
    } else {
        missed = right;
        reason = "skipped";
    }
    assert_contains(reply.sentence.text, reason);
    assert_int_equal(tried.marks.missed_spot, missed);
    assert_memory_equal(&tried.marks.collisions, &crossed, sizeof crossed);
}

typedef struct Tally {
    uint32_t lifts;
    uint32_t grows;
    uint32_t prunes;
} Tally;

static Tally walk(FillitTask *task, const FillitProblem *problem)
{
    Tally tally = {0};
    for (Model model = model_start(problem, task->base.kind);
         model.placed < problem->piece_count;) {
        assert_false(task->base.done);
        const uint32_t right = model_step(&model);
        for (uint32_t step = 0; step <= FILLIT_STEP_GROW; step++) {
            if (step < FILLIT_CELLS && MAX(fillit_x(step), fillit_y(step)) >= model.side)
                assert_int_equal(try_step(task, &model, step).outcome, TASK_BAD_LINE);
            else if (step != right)
                assert_refused(task, &model, step, right);
        }
        tally.lifts += right == FILLIT_STEP_LIFT;
        tally.grows += right == FILLIT_STEP_GROW;
        tally.prunes += must_prune(&model) ? 1 : 0;
        assert_int_equal(try_step(task, &model, right).outcome, TASK_RIGHT);
        model_make(&model, right);
        assert_int_equal(task->search.state.side, model.side);
    }
    assert_true(task->base.done);
    return tally;
}

static void generated_tasks_are_short_and_take_just_the_models_steps(void **state)
{
    (void)state;
    for (FillitTaskKind kind = FILLIT_TASK_BACKTRACK; kind <= FILLIT_TASK_PRUNE; kind++) {
        uint32_t grown = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            Buffer input = {0};
            FillitTask *task =
                (FillitTask *)open_task_by_seed(&fillit_task_rules, kind, seed, &input);
            const Tally tally = walk(task, &task->problem);
            assert_in_range(task->base.steps, 9, 21);
            assert_true(tally.lifts > 0);
            assert_true(kind == FILLIT_TASK_BACKTRACK || tally.prunes >= 2);
            grown += tally.grows;
            close_task(&task->base);
            buffer_free(&input);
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
        Buffer input = {0};
        Diagnostic error;
        fillit_print_problem(&problem, &input);
        Task *task = try_to_open_task((Task){.rules = &fillit_task_rules, .kind = kind},
                                      buffer_text(&input), &error);
        assert_int_equal(task != NULL, count_model_steps(&problem, kind) <= FILLIT_MAX_TASK_STEPS);
        if (task) {
            walk((FillitTask *)task, &problem);
            close_task(task);
            taken++;
        }
        buffer_free(&input);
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
