#include "render/movhex/task.h"

enum { KIND_DIJKSTRA, KIND_ASTAR };

enum { MAX_DIGITS = 4 }; /* no way over the largest map costs 10,000 */

static const KeyBinding keys[] = {
    {"Arrows", {ACTION_NONE, 0}, "choose a hexagon"},
    {"0 to 9", {ACTION_NONE, 0}, "type a neighbour's distance"},
    {"Enter", {ACTION_ENTER, 0}, "settle it, or give the distance"},
    {0},
};

static const Strategy *strategy_of(size_t kind)
{
    return kind == KIND_ASTAR ? &movhex_astar : &movhex_dijkstra;
}

static void generate(size_t kind, uint64_t seed, Buffer *out)
{
    movhex_exercise_generate(strategy_of(kind), seed, out);
}

static bool open_task(Task *task, Text input, Diagnostic *error)
{
    MovhexTask *self = (MovhexTask *)task;
    if (!movhex_exercise_open(&self->exercise, strategy_of(task->kind), input, error))
        return false;
    self->cursor = movhex_named_hex(&self->exercise.search->trip.command, 0);
    return true;
}

static void close_task(Task *task)
{
    movhex_exercise_close(&((MovhexTask *)task)->exercise);
}

static TaskStatus status(const Task *task)
{
    const MovhexTask *self = (const MovhexTask *)task;
    const MovhexExercise *exercise = &self->exercise;
    const MovhexSearch *search = exercise->search;
    TaskStatus status = {.done = movhex_exercise_is_done(exercise),
                         .stats = {{stat_count(search->settled_count, "settled", "settled")}},
                         .code = pseudocode_of(&search->run)};
    if (status.done) {
        status.question = search->run.strategy->describe(&search->run).sentence;
    } else if (exercise->waiting_count == 0) {
        status.question = phrase("Which hexagon is settled next?");
        status.code.current = MOVHEX_LINE_POP;
    } else {
        status.question =
            phrase("Try the way from %s to its neighbour %s. What is that neighbour's %s now?",
                   movhex_hex_name(movhex_exercise_current(exercise)).text,
                   movhex_hex_name(self->cursor).text, movhex_exercise_distance_word(exercise));
        status.code.current = MOVHEX_LINE_RELAX;
    }
    return status;
}

static void clear_number(MovhexTask *self)
{
    self->typed = self->digit_count = 0;
}

/* A wrong number stays on show until the next action, and the next digit starts a new one. */
static void forget_mistake(MovhexTask *self)
{
    if (self->was_wrong)
        clear_number(self);
    self->was_wrong = false;
}

static void ask_next(MovhexTask *self)
{
    const MovhexExercise *exercise = &self->exercise;
    clear_number(self);
    self->cursor =
        exercise->waiting_count > 0 ? exercise->waiting[0] : movhex_exercise_current(exercise);
}

static TaskReply make_step(MovhexTask *self)
{
    MovhexExercise *exercise = &self->exercise;
    TaskReply reply = {TASK_NO_STEP,
                       phrase("Type a number first, or click its digits below the map.")};
    if (exercise->waiting_count > 0 && self->digit_count == 0)
        return reply;
    self->was_wrong =
        exercise->waiting_count > 0
            ? !movhex_exercise_give(exercise, self->cursor, self->typed, &reply.sentence)
            : !movhex_exercise_settle(exercise, self->cursor, &reply.sentence);
    reply.outcome = self->was_wrong ? TASK_WRONG : TASK_RIGHT;
    if (!self->was_wrong)
        ask_next(self);
    return reply;
}

static TaskReply pick(MovhexTask *self, Point pointer)
{
    MovhexHex hex;
    if (self->layout.columns == 0 || !movhex_layout_hex(&self->layout, pointer, &hex))
        return (TaskReply){0};
    const bool settles = self->exercise.waiting_count == 0;
    if (!settles && movhex_exercise_find_waiting(&self->exercise, hex) == NONE)
        return (TaskReply){TASK_NO_STEP,
                           phrase("Each neighbour with a question mark needs its %s first.",
                                  movhex_exercise_distance_word(&self->exercise))};
    if (!movhex_hex_equal(hex, self->cursor))
        clear_number(self);
    self->cursor = hex;
    self->shows_cursor = false;
    return settles ? make_step(self) : (TaskReply){0};
}

/* The arrows go over the map, or round the neighbours that wait. */
static void move_cursor(MovhexTask *self, int64_t right, int64_t down)
{
    const MovhexExercise *exercise = &self->exercise;
    const uint32_t count = exercise->waiting_count;
    const MovhexHex next = {self->cursor.x + (right > 0) - (right < 0),
                            self->cursor.y - (down > 0) + (down < 0)};
    self->shows_cursor = true;
    clear_number(self);
    if (count > 0)
        self->cursor = exercise->waiting[(movhex_exercise_find_waiting(exercise, self->cursor) +
                                          (right + down > 0 ? 1 : count - 1)) %
                                         count];
    else if (movhex_terrain_has(&exercise->terrain, next.x, next.y))
        self->cursor = next;
}

static TaskReply act(Task *task, Action action, Point pointer)
{
    MovhexTask *self = (MovhexTask *)task;
    forget_mistake(self);
    if (action.kind == ACTION_PICK)
        return pick(self, pointer);
    if (action.kind == ACTION_ENTER) {
        self->shows_cursor |= self->exercise.waiting_count == 0;
        return make_step(self);
    }
    if (action.kind == ACTION_STEP) {
        move_cursor(self, action.value, 0);
    } else if (action.kind == ACTION_MOVE_DOWN) {
        move_cursor(self, 0, action.value);
    } else if (action.kind == ACTION_DIGIT && self->exercise.waiting_count > 0 &&
               self->digit_count < MAX_DIGITS) {
        self->typed = self->typed * 10 + (uint32_t)action.value;
        self->digit_count = self->typed < 10 ? 1 : self->digit_count + 1;
    } else if (action.kind == ACTION_ERASE && self->digit_count > 0) {
        self->typed /= 10;
        self->digit_count--;
    }
    return (TaskReply){0};
}

static Phrase hint(Task *task)
{
    MovhexTask *self = (MovhexTask *)task;
    forget_mistake(self);
    return movhex_exercise_hint(&self->exercise,
                                movhex_exercise_find_waiting(&self->exercise, self->cursor));
}

static Phrase show_step(Task *task)
{
    MovhexTask *self = (MovhexTask *)task;
    forget_mistake(self);
    const Phrase sentence = movhex_exercise_make_step(
        &self->exercise, movhex_exercise_find_waiting(&self->exercise, self->cursor));
    ask_next(self);
    return sentence;
}

const TaskClass movhex_task = {
    .size = sizeof(MovhexTask),
    .kinds =
        {
            [KIND_DIJKSTRA] = {"dijkstra",
                               "Find the cheapest trip from S to G as Dijkstra's algorithm does. A "
                               "hexagon's cost is paid on leaving it.",
                               "dijkstra"},
            [KIND_ASTAR] = {"astar",
                            "Find the cheapest trip from S to G as A* does. g is the cost from S, "
                            "paid on leaving each hexagon; h is a guess of the rest; f = g + h.",
                            "astar"},
        },
    .keys = keys,
    .generate = generate,
    .open = open_task,
    .close = close_task,
    .status = status,
    .draw_stage = movhex_task_draw,
    .act = act,
    .hint = hint,
    .show_step = show_step,
};
