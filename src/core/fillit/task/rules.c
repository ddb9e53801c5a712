#include "core/fillit/task/rules.h"

#include "core/base/random.h"

static const Strategy *strategy_of(size_t kind)
{
    return kind == FILLIT_TASK_PRUNE ? &fillit_prune : &fillit_backtrack;
}

/* None, unless the task is FILLIT_TASK_PRUNE. */
static FillitBoard walled_off(const FillitTask *task)
{
    if (task->base.kind != FILLIT_TASK_PRUNE)
        return (FillitBoard){{0}};
    return fillit_walled_off(task->search.covered, task->search.state.side);
}

/* Runs the strategy past the spots that collide, to its next change of the board. */
static void advance(FillitTask *task)
{
    FillitRun *state = &task->search.state;
    do
        state->run.strategy->advance(&state->run, AT_STEP(state->run.position.step + 1));
    while (state->event.kind == FILLIT_REFUSED);
    task->base.done = state->run.progress == PROGRESS_FINISHED;
}

/* What it takes to do a task. */
typedef struct Effort {
    uint32_t steps; /* more than the limit, if it was not finished */
    uint32_t prunes;
    bool lifts;
    bool grows;
} Effort;

static Effort measure(size_t kind, const FillitProblem *problem, uint32_t max_steps)
{
    FillitTask task = {.base.kind = kind};
    fillit_run_start(&task.search.state, strategy_of(kind), problem);
    Effort effort = {0};
    for (; !task.base.done && effort.steps <= max_steps; effort.steps++) {
        effort.prunes += task.search.must_prune ? 1 : 0;
        advance(&task);
        effort.lifts |= task.search.state.event.kind == FILLIT_LIFTED;
        effort.grows |= task.search.state.event.kind == FILLIT_GREW;
    }
    return effort;
}

static bool open_task(Task *base, Text input, Diagnostic *error)
{
    FillitTask *task = (FillitTask *)base;
    const FillitStrictness strictness = fillit_rules_of(base->rule_set)->strictness;
    if (!fillit_parse(input, strictness, &task->problem, &(Notes){0}, error))
        return false;
    fillit_run_start(&task->search.state, strategy_of(base->kind), &task->problem);
    return measure(base->kind, &task->problem, FILLIT_MAX_TASK_STEPS).steps <=
               FILLIT_MAX_TASK_STEPS ||
           FAIL(error, NOWHERE, "these pieces take more than %d steps, the limit for a task",
                FILLIT_MAX_TASK_STEPS);
}

/*
 * Pieces that take 9 to 21 steps, with at least one lift; for FILLIT_TASK_PRUNE, a pruning one.
 * For one seed in four the square grows, which is quick enough only from 4×4. The others have 5×5,
 * with five cells to spare; or for pruning, with one. At least one draw in a thousand is suitable.
 */
static void generate(size_t kind, uint64_t seed, Buffer *out)
{
    enum { MIN_STEPS = 9, MAX_STEPS = 17, MAX_STEPS_IF_IT_GROWS = 21, MIN_PRUNES = 2 };
    const bool prunes = kind == FILLIT_TASK_PRUNE;
    Random random = {random_mix(seed)};
    const bool grows = random_below(&random, 4) == 0;
    const uint32_t count = grows ? 4 : 5 + (prunes ? 1 : 0);
    const uint32_t max_steps = grows ? MAX_STEPS_IF_IT_GROWS : MAX_STEPS;
    for (;;) {
        const FillitProblem problem = fillit_generate(count, FILLIT_SHAPES, random_next(&random));
        const Effort effort = measure(kind, &problem, max_steps);
        if (effort.steps >= MIN_STEPS && effort.steps <= max_steps && effort.grows == grows &&
            (prunes ? effort.prunes >= MIN_PRUNES : effort.lifts)) {
            fillit_print_problem(&problem, out);
            return;
        }
    }
}

static uint32_t right_step(const FillitTask *task)
{
    FillitTask after = *task;
    advance(&after);
    const FillitEvent *event = &after.search.state.event;
    if (event->kind == FILLIT_LIFTED)
        return FILLIT_STEP_LIFT;
    return event->kind == FILLIT_GREW ? FILLIT_STEP_GROW : event->spot;
}

static char next_letter(const FillitTask *task)
{
    return fillit_letter(task->search.state.depth);
}

static char last_letter(const FillitTask *task)
{
    return fillit_letter(task->search.state.depth - 1U);
}

/* Whether the next piece has been on the board since the pieces before it last moved. */
static bool was_lifted(const FillitTask *task)
{
    return task->search.state.event.kind == FILLIT_LIFTED;
}

/* "2 cells are walled off, with 1 to spare" */
static Phrase walled_off_count(const FillitTask *task)
{
    const uint32_t count = fillit_board_count(walled_off(task));
    return phrase("%s %s walled off, with %u to spare", phrase_count(count, "cell").text,
                  count == 1 ? "is" : "are", fillit_run_spare_cells(&task->search.state));
}

static Phrase describe_right(const FillitTask *task, uint32_t step)
{
    const uint32_t side = task->search.state.side;
    if (step < FILLIT_CELLS)
        return phrase("%c goes to %s: the %s spot where it fits.", next_letter(task),
                      fillit_cell_name(step).text, was_lifted(task) ? "next" : "first");
    if (step == FILLIT_STEP_GROW)
        return phrase("A has no spot left, so nothing works in %u×%u. The square grows to %u×%u.",
                      side, side, side + 1, side + 1);
    if (task->search.must_prune)
        return phrase("With %c there, %s. So %c is lifted at once.", last_letter(task),
                      walled_off_count(task).text, last_letter(task));
    return phrase("%c has no spot left, so %c is lifted.", next_letter(task), last_letter(task));
}

uint32_t fillit_task_cell(const FillitTask *task, uint32_t row, uint32_t column)
{
    return MAX(row, column) < task->search.state.side ? fillit_cell(column, row) : NONE;
}

bool fillit_task_is_inside(const FillitTask *task, uint32_t spot)
{
    const FillitRun *state = &task->search.state;
    const FillitBoard inside = fillit_shape_spots(task->problem.shapes[state->depth], state->side);
    return fillit_board_has(&inside, spot);
}

static Phrase explain_wrong_spot(FillitTask *task, uint32_t spot, uint32_t right)
{
    const FillitRun *state = &task->search.state;
    const char letter = next_letter(task);
    if (!fillit_task_is_inside(task, spot))
        return phrase("%c would stick out of the square.", letter);
    task->marks.collisions = fillit_board_and(
        task->search.covered, fillit_shape_at(task->problem.shapes[state->depth], spot));
    if (!fillit_board_is_empty(task->marks.collisions))
        return phrase("%c does not fit there: it collides in %s.", letter,
                      phrase_count(fillit_board_count(task->marks.collisions), "cell").text);
    if (was_lifted(task) && spot <= state->event.spot)
        return phrase("%c has been there, and that led nowhere. It only tries the spots after %s, "
                      "where it was lifted.",
                      letter, fillit_cell_name(state->event.spot).text);
    task->marks.missed_spot = right;
    return phrase("%c fits there, but you skipped %s. Spots are tried row by row, from the left.",
                  letter, fillit_cell_name(right).text);
}

static Phrase explain_wrong(FillitTask *task, uint32_t step, uint32_t right)
{
    if (step < FILLIT_CELLS && fillit_task_is_inside(task, step))
        task->marks.wrong_spot = step;
    if (task->search.must_prune) {
        task->marks.walled_off = walled_off(task);
        return phrase("Count first: %s. The rest cannot fit while %c lies there.",
                      walled_off_count(task).text, last_letter(task));
    }
    if (step < FILLIT_CELLS)
        return explain_wrong_spot(task, step, right);
    if (right == FILLIT_STEP_LIFT)
        return phrase("Too soon: %c has no spot left, but %c may lie in the wrong one. The square "
                      "grows only when A has no spot left.",
                      next_letter(task), last_letter(task));
    if (right == FILLIT_STEP_GROW)
        return phrase(
            "There is no piece to lift. A has no spot left, so nothing works in this square.");
    task->marks.missed_spot = right;
    task->marks.walled_off = walled_off(task);
    Phrase sentence = phrase("Too soon: %c still has a spot to try, at %s.", next_letter(task),
                             fillit_cell_name(right).text);
    if (!fillit_board_is_empty(task->marks.walled_off))
        phrase_add(&sentence, " Only %s.", walled_off_count(task).text);
    return sentence;
}

static Phrase status(const Task *base)
{
    const FillitTask *task = (const FillitTask *)base;
    const uint32_t side = task->search.state.side;
    if (base->done)
        return phrase("Everything fits in %u×%u, and in no smaller square.", side, side);
    return phrase("Piece %c is next. Put it down, lift, or grow.", next_letter(task));
}

void fillit_task_write(const FillitTask *task, uint32_t step, Buffer *out)
{
    if (step < FILLIT_CELLS)
        buffer_add_format(out, "put %c %u %u", next_letter(task), fillit_y(step) + 1,
                          fillit_x(step) + 1);
    else if (step == FILLIT_STEP_LIFT && task->search.state.depth > 0)
        buffer_add_format(out, "lift %c", last_letter(task));
    else
        buffer_add(out, text_of(step == FILLIT_STEP_LIFT ? "lift" : "grow"));
}

static bool names_piece(const TaskLine *line, char letter)
{
    return text_equal(line->words[0], (Text){&letter, 1});
}

static TaskReply play(Task *base, const TaskLine *line)
{
    FillitTask *task = (FillitTask *)base;
    const bool puts = task_line_is(line, "put", 3);
    const uint32_t first = puts ? 1 : 0;
    const uint32_t spot =
        fillit_task_cell(task, line->numbers[1] - first, line->numbers[2] - first);
    const bool names_latest = task->search.state.depth > 0 && names_piece(line, last_letter(task));
    uint32_t step = FILLIT_STEP_GROW;
    if ((puts || task_line_is(line, "place", 3)) && names_piece(line, next_letter(task)) &&
        spot != NONE)
        step = spot;
    else if (task_line_is(line, "lift", names_latest ? 1 : 0))
        step = FILLIT_STEP_LIFT;
    else if (!task_line_is(line, "grow", 0))
        return (TaskReply){TASK_BAD_LINE,
                           phrase("A step is \"put %c ROW COLUMN\" with numbers from 1 to %u, "
                                  "\"lift\" for the latest piece, or \"grow\".",
                                  next_letter(task), task->search.state.side)};
    const uint32_t right = right_step(task);
    task->marks = FILLIT_NO_MARKS;
    if (step != right)
        return (TaskReply){TASK_WRONG, explain_wrong(task, step, right)};
    const TaskReply reply = {TASK_RIGHT, describe_right(task, step)};
    advance(task);
    return reply;
}

static Phrase hint(Task *base, const TaskLine *request)
{
    (void)request;
    FillitTask *task = (FillitTask *)base;
    const uint32_t right = right_step(task);
    task->marks = FILLIT_NO_MARKS;
    task->marks.walled_off = walled_off(task);
    if (task->search.must_prune)
        return phrase("Count the cells that are walled off. Can the square spare that many?");
    if (right >= FILLIT_CELLS)
        return phrase("%c fits at no spot that it has yet to try. Is there a choice left to undo?",
                      next_letter(task));
    task->marks.hinted_row = fillit_y(right);
    return phrase("%c has a spot to try with its top in row %u. Go along it from the left.",
                  next_letter(task), task->marks.hinted_row + 1);
}

static void right_line(const Task *base, const TaskLine *request, Buffer *out)
{
    (void)request;
    const FillitTask *task = (const FillitTask *)base;
    fillit_task_write(task, right_step(task), out);
}

const TaskRules fillit_task_rules = {
    .size = sizeof(FillitTask),
    .kinds =
        {[FILLIT_TASK_BACKTRACK] =
             {.name = "backtrack",
              .goal =
                  "Put each piece at the first spot where it fits, row by row. If it has no spot "
                  "left, lift the latest piece and move that on. If A has none, grow the square.",
              .chosen_by = "backtrack"},
         [FILLIT_TASK_PRUNE] =
             {.name = "prune",
              .goal = "Backtrack, but lift a piece at once if more cells are walled off than the "
                      "square can spare. Empty cells are walled off in a group of 1, 2 or 3.",
              .chosen_by = "fast"}},
    .generate = generate,
    .open = open_task,
    .status = status,
    .play = play,
    .hint = hint,
    .right_line = right_line,
};
