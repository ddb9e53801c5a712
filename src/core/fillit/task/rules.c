#include "core/fillit/task/rules.h"

#include "core/base/random.h"
#include "core/fillit/fillit.h"

/* A group of four joined cells or more holds some tetromino at each of its cells. */
FillitBoard fillit_task_walled_off(const FillitTask *task)
{
    if (task->kind != FILLIT_TASK_PRUNE)
        return (FillitBoard){{0}};
    const uint32_t side = task->search.state.side;
    FillitBoard rest =
        fillit_board_without(fillit_board_rectangle(side, side), task->search.covered);
    FillitFreeCells shifted;
    fillit_free_cells_init(&shifted, rest);
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++) {
        FillitBoard fits = fillit_shape_fits(&shifted, shape, fillit_shape_spots(shape, side));
        for (uint32_t spot; fillit_board_next(&fits, &spot);)
            rest = fillit_board_without(rest, fillit_shape_at(shape, spot));
    }
    return rest;
}

static bool must_prune(const FillitTask *task)
{
    return fillit_board_count(fillit_task_walled_off(task)) >
           fillit_run_spare_cells(&task->search.state);
}

/* Runs the strategy past the spots that collide, to its next change of the board. */
static void advance(FillitTask *task)
{
    FillitRun *state = &task->search.state;
    if (must_prune(task))
        task->search.next_spot = fillit_cell(0, state->side);
    do
        fillit_backtrack.advance(&state->run, AT_STEP(state->run.position.step + 1));
    while (state->event.kind == FILLIT_REFUSED);
}

static FillitTask new_task(FillitTaskKind kind, const FillitProblem *problem)
{
    FillitTask task = {.kind = kind};
    fillit_run_start(&task.search.state, &fillit_backtrack, problem);
    return task;
}

/* What it takes to do a task. */
typedef struct Effort {
    uint32_t steps; /* more than the limit, if it was not finished */
    uint32_t prunes;
    bool lifts;
    bool grows;
} Effort;

static Effort measure(FillitTask task, uint32_t max_steps)
{
    Effort effort = {0};
    for (; !fillit_task_is_done(&task) && effort.steps <= max_steps; effort.steps++) {
        effort.prunes += must_prune(&task) ? 1 : 0;
        advance(&task);
        effort.lifts |= task.search.state.event.kind == FILLIT_LIFTED;
        effort.grows |= task.search.state.event.kind == FILLIT_GREW;
    }
    return effort;
}

bool fillit_task_start(FillitTask *task, FillitTaskKind kind, const FillitProblem *problem)
{
    *task = new_task(kind, problem);
    return measure(*task, FILLIT_MAX_TASK_STEPS).steps <= FILLIT_MAX_TASK_STEPS;
}

/*
 * For one seed in four the square grows, which is quick enough only from 4×4. The others have 5×5,
 * with five cells to spare; or for pruning, with one. At least one draw in a thousand is suitable.
 */
FillitProblem fillit_task_generate(FillitTaskKind kind, uint64_t seed)
{
    enum { MIN_STEPS = 9, MAX_STEPS = 17, MAX_STEPS_IF_IT_GROWS = 21, MIN_PRUNES = 2 };
    const bool prunes = kind == FILLIT_TASK_PRUNE;
    Random random = {random_mix(seed)};
    const bool grows = random_below(&random, 4) == 0;
    const uint32_t count = grows ? 4 : 5 + (prunes ? 1 : 0);
    const uint32_t max_steps = grows ? MAX_STEPS_IF_IT_GROWS : MAX_STEPS;
    for (;;) {
        const FillitProblem problem = fillit_generate(count, FILLIT_SHAPES, random_next(&random));
        const Effort effort = measure(new_task(kind, &problem), max_steps);
        if (effort.steps >= MIN_STEPS && effort.steps <= max_steps && effort.grows == grows &&
            (prunes ? effort.prunes >= MIN_PRUNES : effort.lifts))
            return problem;
    }
}

FillitStep fillit_task_right_step(const FillitTask *task)
{
    FillitTask after = *task;
    advance(&after);
    const FillitEvent *event = &after.search.state.event;
    if (event->kind == FILLIT_LIFTED)
        return (FillitStep){FILLIT_STEP_LIFT, NONE};
    return (FillitStep){event->kind == FILLIT_GREW ? FILLIT_STEP_GROW : FILLIT_STEP_PLACE,
                        event->spot};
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
    const uint32_t count = fillit_board_count(fillit_task_walled_off(task));
    return phrase("%s %s walled off, with %u to spare", phrase_count(count, "cell").text,
                  count == 1 ? "is" : "are", fillit_run_spare_cells(&task->search.state));
}

static Phrase describe_right(const FillitTask *task, FillitStep step)
{
    const uint32_t side = task->search.state.side;
    if (step.kind == FILLIT_STEP_PLACE)
        return phrase("%c goes to %s: the %s spot where it fits.", next_letter(task),
                      fillit_cell_name(step.spot).text, was_lifted(task) ? "next" : "first");
    if (step.kind == FILLIT_STEP_GROW)
        return phrase("A has no spot left, so nothing works in %u×%u. The square grows to %u×%u.",
                      side, side, side + 1, side + 1);
    if (must_prune(task))
        return phrase("With %c there, %s. So %c is lifted at once.", last_letter(task),
                      walled_off_count(task).text, last_letter(task));
    return phrase("%c has no spot left, so %c is lifted.", next_letter(task), last_letter(task));
}

static void explain_wrong_spot(const FillitTask *task, uint32_t spot, FillitStep right,
                               FillitReply *reply)
{
    const FillitRun *state = &task->search.state;
    const uint32_t shape = state->problem->shapes[state->depth];
    const FillitBoard inside = fillit_shape_spots(shape, state->side);
    const char letter = next_letter(task);
    if (spot >= FILLIT_CELLS || !fillit_board_has(&inside, spot)) {
        reply->sentence = phrase("%c would stick out of the square.", letter);
        return;
    }
    reply->collisions = fillit_board_and(task->search.covered, fillit_shape_at(shape, spot));
    if (!fillit_board_is_empty(reply->collisions)) {
        reply->sentence = phrase("%c does not fit there: it collides in %s.", letter,
                                 phrase_count(fillit_board_count(reply->collisions), "cell").text);
    } else if (was_lifted(task) && spot <= state->event.spot) {
        reply->sentence = phrase("%c has been there, and that led nowhere. It only tries the spots "
                                 "after %s, where it was lifted.",
                                 letter, fillit_cell_name(state->event.spot).text);
    } else {
        reply->missed_spot = right.spot;
        reply->sentence = phrase("%c fits there, but you skipped %s. Spots are tried row by row, "
                                 "from the left.",
                                 letter, fillit_cell_name(right.spot).text);
    }
}

static void explain_wrong(const FillitTask *task, FillitStep step, FillitStep right,
                          FillitReply *reply)
{
    if (must_prune(task)) {
        reply->walled_off = fillit_task_walled_off(task);
        reply->sentence = phrase("Count first: %s. The rest cannot fit while %c lies there.",
                                 walled_off_count(task).text, last_letter(task));
    } else if (step.kind == FILLIT_STEP_PLACE) {
        explain_wrong_spot(task, step.spot, right, reply);
    } else if (right.kind == FILLIT_STEP_PLACE) {
        reply->missed_spot = right.spot;
        reply->walled_off = fillit_task_walled_off(task);
        reply->sentence = phrase("Too soon: %c still has a spot to try, at %s.", next_letter(task),
                                 fillit_cell_name(right.spot).text);
        if (!fillit_board_is_empty(reply->walled_off))
            phrase_add(&reply->sentence, " Only %s.", walled_off_count(task).text);
    } else if (right.kind == FILLIT_STEP_LIFT) {
        reply->sentence = phrase("Too soon: %c has no spot left, but %c may lie in the wrong one. "
                                 "The square grows only when A has no spot left.",
                                 next_letter(task), last_letter(task));
    } else {
        reply->sentence = phrase("There is no piece to lift. A has no spot left, so nothing works "
                                 "in this square.");
    }
}

FillitReply fillit_task_try(FillitTask *task, FillitStep step)
{
    const FillitStep right = fillit_task_right_step(task);
    FillitReply reply = {
        .right =
            step.kind == right.kind && (step.kind != FILLIT_STEP_PLACE || step.spot == right.spot),
        .missed_spot = NONE,
    };
    if (reply.right) {
        reply.sentence = describe_right(task, step);
        advance(task);
    } else {
        explain_wrong(task, step, right, &reply);
    }
    return reply;
}

Phrase fillit_task_hint(const FillitTask *task)
{
    const FillitStep right = fillit_task_right_step(task);
    if (must_prune(task))
        return phrase("Count the cells that are walled off. Can the square spare that many?");
    if (right.kind == FILLIT_STEP_PLACE)
        return phrase("%c has a spot to try with its top in row %u. Go along it from the left.",
                      next_letter(task), fillit_y(right.spot) + 1);
    return phrase("%c fits at no spot that it has yet to try. Is there a choice left to undo?",
                  next_letter(task));
}
