/* You solve: what the mouse and the keys do in the task. */
#include "render/movhex/draw.h"

enum { MAX_TYPED = 9999 }; /* no way over the largest map costs 10,000 */

static const KeyBinding keys[] = {
    {"Arrows", {ACTION_NONE, 0}, "choose a hexagon"},
    {"0 to 9", {ACTION_NONE, 0}, "type a neighbour's distance"},
    {"Enter", {ACTION_ENTER, 0}, "settle it, or give the distance"},
    {0},
};

static bool open_task(Task *task, Diagnostic *error)
{
    (void)error;
    MovhexTaskView *self = (MovhexTaskView *)task;
    self->cursor = movhex_named_hex(&self->state.search->trip.command, 0);
    self->typed = NONE;
    return true;
}

static void describe(const Task *task, TaskStatus *status)
{
    const MovhexTaskView *self = (const MovhexTaskView *)task;
    const MovhexSearch *search = self->state.search;
    status->stats.items[0] = stat_count(search->settled_count, "settled", "settled");
    status->code = pseudocode_of(&search->run);
    status->cursor = self->typed != NONE ? phrase("You have typed %u.", self->typed)
                                         : movhex_task_describe_hex(&self->state, self->cursor);
    if (self->state.waiting_count > 0) {
        status->question = movhex_task_question(&self->state, self->cursor);
        status->code.current = MOVHEX_LINE_RELAX;
    } else if (!status->done) {
        status->code.current = MOVHEX_LINE_POP;
    }
}

static void add_hex(Buffer *line, const char *verb, MovhexHex hex)
{
    buffer_add_format(line, "%s %d %d", verb, hex.x, hex.y);
}

static void write_step(const MovhexTaskView *self, Buffer *line)
{
    add_hex(line, self->state.waiting_count > 0 ? "reach" : "settle", self->cursor);
    if (self->typed != NONE)
        buffer_add_format(line, " %u", self->typed);
}

/* The hexagon that the action names, the one under the pointer, or else the nearest within reach.
 */
static bool find_picked(const MovhexTaskView *self, Action action, Point pointer, MovhexHex *picked)
{
    const MovhexLayout *layout = &self->layout;
    if (layout->columns == 0)
        return false;
    if (action.value > 0) {
        *picked = (MovhexHex){(int32_t)((action.value - 1) % layout->columns),
                              (int32_t)((action.value - 1) / layout->columns)};
        return picked->y < layout->rows;
    }
    if (movhex_layout_hex(layout, pointer, picked))
        return true;
    const double farthest = layout->size / 2 + self->reach;
    double least = farthest;
    for (MovhexHex hex = {0, 0}; hex.y < layout->rows; hex.y++) {
        for (hex.x = 0; hex.x < layout->columns; hex.x++) {
            const double distance = point_distance(movhex_layout_point(layout, hex), pointer);
            *picked = distance < least ? hex : *picked;
            least = fmin(distance, least);
        }
    }
    return least < farthest;
}

static void pick(MovhexTaskView *self, Action action, Point pointer, Buffer *line)
{
    MovhexHex hex = {0, 0};
    if (!find_picked(self, action, pointer, &hex))
        return;
    if (!movhex_task_can_choose(&self->state, hex)) {
        add_hex(line, "reach", hex);
        return;
    }
    if (!movhex_hex_equal(hex, self->cursor))
        self->typed = NONE;
    self->cursor = hex;
    self->shows_cursor = false;
    if (self->state.waiting_count == 0)
        write_step(self, line);
}

/* The arrows go over the map, or round the neighbours that wait. */
static void move_cursor(MovhexTaskView *self, int64_t right, int64_t down)
{
    const MovhexTask *state = &self->state;
    const uint32_t count = state->waiting_count;
    const MovhexHex next = {self->cursor.x + (right > 0) - (right < 0),
                            self->cursor.y - (down > 0) + (down < 0)};
    self->shows_cursor = true;
    self->typed = NONE;
    if (count > 0)
        self->cursor = state->waiting[(movhex_task_find_waiting(state, self->cursor) +
                                       (right + down > 0 ? 1 : count - 1)) %
                                      count];
    else if (movhex_terrain_has(&state->terrain, next.x, next.y))
        self->cursor = next;
}

static void act(Task *task, Action action, Point pointer, Buffer *line)
{
    MovhexTaskView *self = (MovhexTaskView *)task;
    const bool settles = self->state.waiting_count == 0;
    if (task_shows_mistake(task))
        self->typed = NONE;
    const uint32_t typed = self->typed == NONE ? 0 : self->typed;
    if (action.kind == ACTION_PICK) {
        pick(self, action, pointer, line);
    } else if (action.kind == ACTION_ENTER) {
        self->shows_cursor |= settles;
        write_step(self, line);
    } else if (action.kind == ACTION_STEP) {
        move_cursor(self, action.value, 0);
    } else if (action.kind == ACTION_MOVE_DOWN) {
        move_cursor(self, 0, action.value);
    } else if (action.kind == ACTION_DIGIT && !settles && typed <= MAX_TYPED / 10) {
        self->typed = typed * 10 + (uint32_t)action.value;
    } else if (action.kind == ACTION_ERASE) {
        self->typed = typed < 10 ? NONE : typed / 10;
    } else if ((action.kind == ACTION_HINT || action.kind == ACTION_SHOW_STEP) && !settles) {
        add_hex(line, "", self->cursor);
    }
}

/* "cursor X Y", the typed number or "?", and "hidden" if no arrow has shown the cursor. */
static void write_cursor(const Task *task, Buffer *out)
{
    const MovhexTaskView *self = (const MovhexTaskView *)task;
    add_hex(out, "", self->cursor);
    buffer_add_format(out, " %s%s", self->typed == NONE ? "?" : phrase("%u", self->typed).text,
                      self->shows_cursor ? "" : " hidden");
}

/* A wrong line has its hexagon and its number in the same places as a cursor line. */
static void follow(Task *task, const TaskLine *line, TaskOutcome outcome)
{
    MovhexTaskView *self = (MovhexTaskView *)task;
    const MovhexTask *state = &self->state;
    const bool is_cursor = text_equal(line->verb, TEXT("cursor"));
    MovhexHex hex;
    if (outcome == TASK_RIGHT) {
        self->cursor = state->waiting_count > 0 ? state->waiting[0] : movhex_task_current(state);
        self->typed = NONE;
    } else if ((is_cursor || outcome == TASK_WRONG) && movhex_task_read_hex(state, line, &hex) &&
               movhex_task_can_choose(state, hex)) {
        self->cursor = hex;
        self->typed =
            state->waiting_count > 0 && line->numbers[2] <= MAX_TYPED ? line->numbers[2] : NONE;
        if (is_cursor)
            self->shows_cursor = !text_equal(line->words[3], TEXT("hidden"));
    }
}

const TaskClass movhex_task = {
    .size = sizeof(MovhexTaskView),
    .keys = keys,
    .open = open_task,
    .describe = describe,
    .draw_stage = movhex_task_draw,
    .act = act,
    .write_cursor = write_cursor,
    .follow = follow,
};
