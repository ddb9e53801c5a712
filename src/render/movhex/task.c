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
    movhex_task_generate(strategy_of(kind), seed, out);
}

static bool open_task(Task *task, Text input, Diagnostic *error)
{
    MovhexTaskView *self = (MovhexTaskView *)task;
    if (!movhex_task_open(&self->state, strategy_of(task->kind), input, error))
        return false;
    self->cursor = movhex_named_hex(&self->state.search->trip.command, 0);
    return true;
}

static void close_task(Task *task)
{
    movhex_task_close(&((MovhexTaskView *)task)->state);
}

static TaskStatus status(const Task *task)
{
    const MovhexTaskView *self = (const MovhexTaskView *)task;
    const MovhexTask *state = &self->state;
    const MovhexSearch *search = state->search;
    TaskStatus status = {.done = movhex_task_is_done(state),
                         .stats = {{stat_count(search->settled_count, "settled", "settled")}},
                         .code = pseudocode_of(&search->run)};
    if (status.done) {
        status.question = search->run.strategy->describe(&search->run).sentence;
    } else if (state->waiting_count == 0) {
        status.question = phrase("Which hexagon is settled next?");
        status.code.current = MOVHEX_LINE_POP;
    } else {
        status.question =
            phrase("Try the way from %s to its neighbour %s. What is that neighbour's %s now?",
                   movhex_hex_name(movhex_task_current(state)).text,
                   movhex_hex_name(self->cursor).text, movhex_task_distance_word(state));
        status.code.current = MOVHEX_LINE_RELAX;
    }
    return status;
}

static void clear_number(MovhexTaskView *self)
{
    self->typed = self->digit_count = 0;
}

/* A wrong number stays on show until the next action, and the next digit starts a new one. */
static void forget_mistake(MovhexTaskView *self)
{
    if (self->was_wrong)
        clear_number(self);
    self->was_wrong = false;
}

static void ask_next(MovhexTaskView *self)
{
    const MovhexTask *state = &self->state;
    clear_number(self);
    self->cursor = state->waiting_count > 0 ? state->waiting[0] : movhex_task_current(state);
}

static TaskReply make_step(MovhexTaskView *self)
{
    MovhexTask *state = &self->state;
    TaskReply reply = {TASK_NO_STEP,
                       phrase("Type a number first, or click its digits below the map.")};
    if (state->waiting_count > 0 && self->digit_count == 0)
        return reply;
    self->was_wrong = state->waiting_count > 0
                          ? !movhex_task_give(state, self->cursor, self->typed, &reply.sentence)
                          : !movhex_task_settle(state, self->cursor, &reply.sentence);
    reply.outcome = self->was_wrong ? TASK_WRONG : TASK_RIGHT;
    if (!self->was_wrong)
        ask_next(self);
    return reply;
}

static TaskReply pick(MovhexTaskView *self, Point pointer)
{
    MovhexHex hex;
    if (self->layout.columns == 0 || !movhex_layout_hex(&self->layout, pointer, &hex))
        return (TaskReply){0};
    const bool settles = self->state.waiting_count == 0;
    if (!settles && movhex_task_find_waiting(&self->state, hex) == NONE)
        return (TaskReply){TASK_NO_STEP,
                           phrase("Each neighbour with a question mark needs its %s first.",
                                  movhex_task_distance_word(&self->state))};
    if (!movhex_hex_equal(hex, self->cursor))
        clear_number(self);
    self->cursor = hex;
    self->shows_cursor = false;
    return settles ? make_step(self) : (TaskReply){0};
}

/* The arrows go over the map, or round the neighbours that wait. */
static void move_cursor(MovhexTaskView *self, int64_t right, int64_t down)
{
    const MovhexTask *state = &self->state;
    const uint32_t count = state->waiting_count;
    const MovhexHex next = {self->cursor.x + (right > 0) - (right < 0),
                            self->cursor.y - (down > 0) + (down < 0)};
    self->shows_cursor = true;
    clear_number(self);
    if (count > 0)
        self->cursor = state->waiting[(movhex_task_find_waiting(state, self->cursor) +
                                       (right + down > 0 ? 1 : count - 1)) %
                                      count];
    else if (movhex_terrain_has(&state->terrain, next.x, next.y))
        self->cursor = next;
}

static TaskReply act(Task *task, Action action, Point pointer)
{
    MovhexTaskView *self = (MovhexTaskView *)task;
    forget_mistake(self);
    if (action.kind == ACTION_PICK)
        return pick(self, pointer);
    if (action.kind == ACTION_ENTER) {
        self->shows_cursor |= self->state.waiting_count == 0;
        return make_step(self);
    }
    if (action.kind == ACTION_STEP) {
        move_cursor(self, action.value, 0);
    } else if (action.kind == ACTION_MOVE_DOWN) {
        move_cursor(self, 0, action.value);
    } else if (action.kind == ACTION_DIGIT && self->state.waiting_count > 0 &&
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
    MovhexTaskView *self = (MovhexTaskView *)task;
    forget_mistake(self);
    return movhex_task_hint(&self->state, movhex_task_find_waiting(&self->state, self->cursor));
}

static Phrase show_step(Task *task)
{
    MovhexTaskView *self = (MovhexTaskView *)task;
    forget_mistake(self);
    const Phrase sentence =
        movhex_task_make_step(&self->state, movhex_task_find_waiting(&self->state, self->cursor));
    ask_next(self);
    return sentence;
}

const TaskClass movhex_task = {
    .size = sizeof(MovhexTaskView),
    .kinds =
        {
            [KIND_DIJKSTRA] =
                {.name = "dijkstra",
                 .goal = "Find the cheapest trip from S to G as Dijkstra's algorithm does. A "
                         "hexagon's cost is paid on leaving it.",
                 .chosen_by = "dijkstra"},
            [KIND_ASTAR] =
                {.name = "astar",
                 .goal = "Find the cheapest trip from S to G as A* does. g is the cost from S, "
                         "paid on leaving each hexagon; h is a guess of the rest; f = g + h.",
                 .chosen_by = "astar",
                 .label = "A*"},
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
