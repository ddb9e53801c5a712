/* You solve: the picture of a task, and what the mouse and the keys do in it. */
#include "core/lemin/task/rules.h"
#include "render/lemin/flow_layer.h"

enum { ACTION_STOP = ACTION_VIEW_BASE };

typedef struct LeminTaskView {
    LeminTask state;
    LeminLayout layouts[LAYOUT_KINDS];
    LeminSpacingCache cache;
    LeminProjection projection; /* of the latest frame */
    LeminMapLayer layer;
    uint32_t cursor; /* the room that Enter picks; NONE until a key is used */
    Arena arena;
} LeminTaskView;

static const char *const pseudocodes[][9] = {
    [LEMIN_TASK_TURNS] = {"repeat:", "  find a cheapest augmenting path:",
                          "    an unused link costs +1", "    backward on a path costs -1",
                          "  if there is none: stop", "  if its cost >= turns: stop",
                          "  cancel its backward links", "  add its other links", NULL},
    [LEMIN_TASK_CUT] = {"begin with a shortest path", "repeat:", "  find any augmenting path:",
                        "    unused links, or backward ones", "  if there is none: stop",
                        "  cancel its backward links", "  add its other links",
                        "pick the rooms of a minimum cut", NULL},
};

enum { LINE_OF_CUT = 7 };

static const KeyBinding keys[] = {
    {"Arrows", {ACTION_NONE, 0}, "choose a room"},
    {"Enter", {ACTION_ENTER, 0}, "go to that room, or close it"},
    {"Backspace", {ACTION_ERASE, 0}, "take a link back"},
    {"S", {ACTION_STOP, 0}, "stop adding paths"},
    {0},
};

static bool open_task(Task *task, Diagnostic *error)
{
    LeminTaskView *self = (LeminTaskView *)task;
    LeminShownMoves *shown = &self->state.shown;
    self->cursor = NONE;
    if (!lemin_shown_prepare(shown, &lemin_optimal, error))
        return false;
    return (lemin_layouts_make(self->layouts, shown, &self->arena) &&
            lemin_layer_open(&self->layer, shown, &self->arena)) ||
           FAIL_NO_MEMORY(error);
}

static void close_task(Task *task)
{
    LeminTaskView *self = (LeminTaskView *)task;
    lemin_layer_close(&self->layer);
    arena_free(&self->arena);
}

static const char *link_words(const LeminTask *state, uint32_t arc)
{
    const LeminFlow *flow = &state->search->flow;
    if (lemin_flow_is_free(flow, state->search->network, arc))
        return "by an unused link";
    return flow->carries[arc] ? "forward on a path" : "backward on a path";
}

static Phrase describe_cursor(const LeminTaskView *self)
{
    const LeminTask *state = &self->state;
    const LeminNetwork *network = state->search->network;
    const uint32_t tip = lemin_task_tip(state);
    if (self->cursor == NONE)
        return (Phrase){""};
    Phrase words = phrase("Room %s", farm_name(state->shown.farm, self->cursor).text);
    for (uint32_t i = 0; i < state->cut.room_count; i++)
        if (state->cut.rooms[i] == self->cursor)
            phrase_add(&words, ", in your cut");
    for (uint32_t arc = 0; !state->has_stopped && arc < network->arc_count; arc++)
        if (lemin_network_room_along(network, arc, 0) == tip &&
            lemin_network_room_along(network, arc, 1) == self->cursor)
            phrase_add(&words, ", %s from %s", link_words(state, arc),
                       farm_name(state->shown.farm, tip).text);
    phrase_add(&words, ".");
    return words;
}

static void describe(const Task *task, TaskStatus *status)
{
    const LeminTask *state = (const LeminTask *)task;
    const Stat paths = stat_count(state->search->flow.path_count, "path", "paths");
    status->stats = task->kind == LEMIN_TASK_TURNS
                        ? (Stats){{stat_count(state->shown.farm->ants, "ant", "ants"), paths,
                                   lemin_turns_stat(state->search->turns)}}
                        : (Stats){{paths}};
    status->code =
        (Pseudocode){.name = task->rules->kinds[task->kind].name,
                     .lines = pseudocodes[task->kind],
                     .current = state->has_stopped && !task->done ? LINE_OF_CUT : NO_LINE};
    status->cursor = describe_cursor((const LeminTaskView *)task);
    if (!state->has_stopped) {
        status->code.current = task->kind == LEMIN_TASK_TURNS ? 1 : 2;
        status->buttons[1] = (TaskButton){"Stop", {ACTION_STOP, 0}};
        if (state->path.count > 0)
            status->buttons[0] = (TaskButton){"Take back", {ACTION_ERASE, 0}};
    }
}

static LeminLayout *layout_of(LeminTaskView *self)
{
    return &self->layouts[self->layouts[LAYOUT_MAP].cluttered ? LAYOUT_AUTO : LAYOUT_MAP];
}

static uint32_t room_at(const LeminTaskView *self, Point point)
{
    const LeminDrawState state = {&self->projection, &self->layer, NULL, 1};
    const LeminSelection item =
        self->projection.layout ? lemin_selection_at(&state, point) : NO_SELECTION;
    return item.kind == SELECTED_ROOM ? item.number : NONE;
}

static void draw_ring(const LeminPen *pen, uint32_t room, double gap, double width, Colour colour)
{
    if (room != NONE)
        canvas_ring(pen->frame->canvas, lemin_room_point(pen->projection, room),
                    lemin_room_radius(pen->projection, room) + gap, width, colour);
}

/* The student has to read every unused link, so they are stronger than the map's own. */
static void draw_unused_links(const LeminPen *pen)
{
    const LeminNetwork *network = pen->network;
    for (uint32_t arc = 0; arc < network->arc_count; arc++)
        if (arc < network->arcs[arc].twin && lemin_flow_is_free(pen->flow, network, arc))
            lemin_draw_link(pen->frame, pen->projection, lemin_network_room_along(network, arc, 0),
                            lemin_network_room_along(network, arc, 1), 1, 2,
                            lemin_unused_link_colour(pen->frame->theme));
}

/* The last room of the student's path has a disc in it. */
static void draw_own_path(LeminPen *pen, const LeminTask *state)
{
    const uint32_t tip = lemin_task_tip(state);
    lemin_draw_augmenting_path(pen, &state->path, (LeminPathStyle){.opacity = 1, .drawn = 1});
    if (state->path.count > 0)
        canvas_disc(pen->frame->canvas, lemin_room_point(pen->projection, tip),
                    pen->projection->radius * 0.6, pen->frame->theme->solid);
}

static void draw_names_inside(const LeminPen *pen, const LeminTask *state)
{
    const Farm *farm = state->shown.farm;
    const Theme *theme = pen->frame->theme;
    for (uint32_t room = 0; room < farm->room_count; room++) {
        const Point centre = lemin_room_point(pen->projection, room);
        const bool is_tip = state->path.count > 0 && room == lemin_task_tip(state);
        if (farm_is_terminal(farm, room))
            continue;
        if (is_tip)
            canvas_disc(pen->frame->canvas, centre, pen->projection->radius - 2, theme->solid);
        draw_text_at(pen->frame, centre, lemin_inside_style(pen->frame, pen->projection),
                     is_tip ? theme->on_colour : theme->text, farm_name(farm, room).text);
    }
}

/* A wrong room has a cross at its rim. A room to look at has a strong ring. */
static void draw_mark(const LeminPen *pen, const LeminTask *state)
{
    const Theme *theme = pen->frame->theme;
    const uint32_t room = state->marked;
    if (!state->base.shows_marks || room == NONE)
        return;
    if (state->marked_from == NONE) {
        draw_ring(pen, room, 10, 4, theme->solid);
        return;
    }
    if (farm_find_link(state->shown.farm, state->marked_from, room) != NONE)
        lemin_draw_link(pen->frame, pen->projection, state->marked_from, room, 1, 3.5, theme->bad);
    const double reach = lemin_room_radius(pen->projection, room) * 0.7 + 5;
    const Point badge = point_offset(lemin_room_point(pen->projection, room), reach, -reach);
    draw_ring(pen, room, 7, 3.5, theme->bad);
    canvas_disc(pen->frame->canvas, badge, 11, theme->bad);
    canvas_cross(pen->frame->canvas, badge, 4.5, theme->on_colour);
}

/* The cursor goes through the rooms that are linked to the path's last; for a cut, through all. */
static bool is_choice(const LeminTaskView *self, uint32_t room)
{
    const Farm *farm = self->state.shown.farm;
    return self->state.has_stopped
               ? !farm_is_terminal(farm, room)
               : farm_find_link(farm, lemin_task_tip(&self->state), room) != NONE;
}

static void name_choices(const LeminTaskView *self, Frame *frame)
{
    const Farm *farm = self->state.shown.farm;
    for (uint32_t room = 0; room < farm->room_count; room++) {
        const double side = 2 * lemin_room_radius(&self->projection, room);
        if (is_choice(self, room))
            task_name_choice(frame,
                             rect_around(lemin_room_point(&self->projection, room), side, side),
                             phrase("Room %s", farm_name(farm, room).text), room);
    }
}

static void draw_stage(Task *task, Frame *frame, Rect area)
{
    LeminTaskView *self = (LeminTaskView *)task;
    const LeminTask *state = &self->state;
    const Theme *theme = frame->theme;
    Camera camera = {0};
    camera_fit(&camera);
    const PixelRect clip = canvas_clip(frame->canvas, area);
    self->projection = lemin_projection_make(
        frame, layout_of(self), &camera, &self->cache,
        lemin_leave_room_for_legend(frame, stage_without_controls(area)), false);
    /* A tap takes the nearest room. */
    self->projection.least_reach = fmax(self->projection.least_reach, 1.5 * least_target(frame));
    self->layer.under_flow = true;
    /* Between rooms that are close together, nobody could tell whose a name is. */
    self->layer.names_inside =
        stage_is_small(frame) && lemin_names_fit_inside(frame, &self->projection);
    lemin_layer_draw(&self->layer, frame, &self->projection, false);
    LeminPen pen = {frame,
                    &self->projection,
                    state->search->network,
                    &state->search->flow,
                    .with_costs = task->kind == LEMIN_TASK_TURNS,
                    .names = &self->layer.labels};
    draw_unused_links(&pen);
    if (!state->has_stopped)
        lemin_draw_backward_links(&pen);
    lemin_draw_flow(&pen, true);
    draw_own_path(&pen, state);
    lemin_draw_cut(&pen, &state->cut);
    if (self->layer.names_inside)
        draw_names_inside(&pen, state);
    lemin_finish_flow_picture(&pen);
    if (!task->done) {
        draw_ring(&pen, room_at(self, frame->pointer), 7, 2.5, theme->muted);
        draw_ring(&pen, self->cursor, 8, 4, theme->accent);
        draw_mark(&pen, state);
        name_choices(self, frame);
    }
    frame->canvas->clip = clip;
}

/* Whether one room comes before another: from left to right, or from top to bottom. */
static bool is_before(const LeminLayout *layout, uint32_t a, uint32_t b, bool by_rows)
{
    const Point first = layout->points[a];
    const Point second = layout->points[b];
    const int across = COMPARE(first.x, second.x);
    const int down = COMPARE(first.y, second.y);
    const int order = by_rows ? 2 * down + across : 2 * across + down;
    return order != 0 ? order < 0 : a < b;
}

/* After the last choice comes the first. */
static void move_cursor(LeminTaskView *self, bool forward, bool by_rows)
{
    const LeminLayout *layout = layout_of(self);
    uint32_t first = NONE;
    uint32_t next = NONE;
    for (uint32_t room = 0; room < self->state.shown.farm->room_count; room++) {
        if (!is_choice(self, room) || room == self->cursor)
            continue;
        if (first == NONE || is_before(layout, room, first, by_rows) == forward)
            first = room;
        if (self->cursor != NONE && is_before(layout, self->cursor, room, by_rows) == forward &&
            (next == NONE || is_before(layout, room, next, by_rows) == forward))
            next = room;
    }
    if (first != NONE)
        self->cursor = next != NONE ? next : first;
}

static void act(Task *task, Action action, Point pointer, Buffer *line)
{
    LeminTaskView *self = (LeminTaskView *)task;
    const LeminTask *state = &self->state;
    if (action.kind == ACTION_STEP || action.kind == ACTION_MOVE_DOWN)
        move_cursor(self, action.value > 0, action.kind == ACTION_MOVE_DOWN);
    else if (action.kind == ACTION_ENTER && self->cursor == NONE)
        move_cursor(self, true, true);
    else if (action.kind == ACTION_ENTER)
        lemin_task_write_pick(state, self->cursor, line);
    else if (action.kind == ACTION_ERASE && !state->has_stopped)
        lemin_task_write_path(state, &state->path, MAX(state->path.count, 1) - 1, line);
    else if (action.kind == ACTION_STOP && !state->has_stopped)
        buffer_add(line, TEXT("stop"));
    if (action.kind == ACTION_PICK) {
        const uint32_t room =
            action.value > 0 ? (uint32_t)action.value - 1 : room_at(self, pointer);
        self->cursor = NONE;
        if (room < state->shown.farm->room_count)
            lemin_task_write_pick(state, room, line);
    }
}

/* "cursor ROOM", with no room if there is no cursor. */
static void write_cursor(const Task *task, Buffer *out)
{
    const LeminTaskView *self = (const LeminTaskView *)task;
    if (self->cursor != NONE)
        lemin_task_write_room(&self->state, self->cursor, out);
}

/* A cursor that is no longer on a choice goes to the rightmost. */
static void follow(Task *task, const TaskLine *line, TaskOutcome outcome)
{
    (void)outcome;
    LeminTaskView *self = (LeminTaskView *)task;
    if (text_equal(line->verb, TEXT("cursor")))
        self->cursor = farm_find_room(self->state.shown.farm, line->words[0]);
    if (self->cursor != NONE && !is_choice(self, self->cursor)) {
        self->cursor = NONE;
        move_cursor(self, false, false);
    }
}

const TaskClass lemin_task = {
    .size = sizeof(LeminTaskView),
    .keys = keys,
    .open = open_task,
    .close = close_task,
    .describe = describe,
    .draw_stage = draw_stage,
    .act = act,
    .write_cursor = write_cursor,
    .follow = follow,
};
