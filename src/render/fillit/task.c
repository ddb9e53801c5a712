/* fillit's tasks in the You solve tab: the next piece follows the pointer or the arrow keys. */
#include "core/fillit/task/rules.h"

#include "core/fillit/fillit.h"
#include "core/fillit/judge/judge.h"
#include "render/fillit/draw.h"
#include "render/fillit/view.h"

enum { ACTION_LIFT = ACTION_VIEW_BASE, ACTION_GROW };

enum { MARGIN = 16, MAX_CODE_LINES = 12 };

typedef struct FillitTaskView {
    Task task;
    FillitProblem problem;
    FillitTask state;
    const char *code[MAX_CODE_LINES];
    uint32_t cursor;      /* the spot at which the next piece is held */
    bool follows_pointer; /* from when it moves, until the piece is moved or put down by key */
    Point pointer;        /* as in the latest frame */
    FillitGrid grid;      /* likewise */
    FillitReply shown;    /* what the latest wrong step, or hint, has marked */
    uint32_t wrong_spot;  /* where that step tried the piece, or NONE */
    uint32_t hinted_row;  /* or NONE */
} FillitTaskView;

static const FillitRun *run_of(const FillitTaskView *self)
{
    return &self->state.search.state;
}

static uint32_t next_shape(const FillitTaskView *self)
{
    return self->problem.shapes[run_of(self)->depth];
}

static FillitBoard spots_inside(const FillitTaskView *self)
{
    return fillit_shape_spots(next_shape(self), run_of(self)->side);
}

static void clear_marks(FillitTaskView *self)
{
    self->shown = (FillitReply){.missed_spot = NONE};
    self->wrong_spot = NONE;
    self->hinted_row = NONE;
}

static void generate(size_t kind, uint64_t seed, Buffer *out)
{
    const FillitProblem problem = fillit_task_generate((FillitTaskKind)kind, seed);
    fillit_print_problem(&problem, out);
}

/* The strategy's lines. The rule that prunes goes in after the first, which names the function. */
static void copy_pseudocode(FillitTaskView *self)
{
    size_t count = 0;
    for (const char *const *line = fillit_backtrack.pseudocode; *line; line++) {
        self->code[count++] = *line;
        if (count == 1 && self->state.kind == FILLIT_TASK_PRUNE)
            self->code[count++] = "  if walled off > spare: give up";
    }
}

static bool open_task(Task *task, Text input, Diagnostic *error)
{
    FillitTaskView *self = (FillitTaskView *)task;
    Notes notes = {0};
    if (!fillit_parse(input, fillit_strictness(task->rules), &self->problem, &notes, error))
        return false;
    if (!fillit_task_start(&self->state, (FillitTaskKind)task->kind, &self->problem))
        return FAIL(error, NOWHERE, "these pieces take more than %d steps, the limit for a task",
                    FILLIT_MAX_TASK_STEPS);
    copy_pseudocode(self);
    clear_marks(self);
    self->pointer = POINTER_AWAY;
    return true;
}

static TaskStatus status(const Task *task)
{
    const FillitTaskView *self = (const FillitTaskView *)task;
    const FillitRun *run = run_of(self);
    const bool prunes = self->state.kind == FILLIT_TASK_PRUNE;
    const int line = fillit_backtrack.describe(&run->run).line;
    TaskStatus result = {
        .done = fillit_task_is_done(&self->state),
        .stats = {{{phrase("%u×%u", run->side, run->side), "square"},
                   prunes ? (Stat){phrase("%u", fillit_run_spare_cells(run)), "to spare"}
                          : stat_count(run->backtracks, "lift", "lifts")}},
        .code = {.name = task->class->kinds[task->kind].name,
                 .lines = self->code,
                 .current = prunes && line != NO_LINE ? line + 1 : line},
    };
    if (result.done) {
        result.question =
            phrase("Everything fits in %u×%u, and in no smaller square.", run->side, run->side);
        return result;
    }
    result.question =
        phrase("Piece %c is next. Put it down, lift the latest piece, or grow the square.",
               fillit_letter(run->depth));
    result.buttons[0] = (TaskButton){"Lift the latest piece", {ACTION_LIFT, 0}};
    result.buttons[1] = (TaskButton){"Grow the square", {ACTION_GROW, 0}};
    return result;
}

static uint32_t clamp_to_square(double start, uint32_t length, uint32_t side)
{
    return length < side ? (uint32_t)CLAMP(round(start), 0.0, (double)(side - length)) : 0;
}

/* The spot inside the square that brings the middle of the next piece nearest to a point. */
static uint32_t spot_at(const FillitTaskView *self, Point point)
{
    const FillitShape *shape = &fillit_shapes[next_shape(self)];
    const FillitGrid grid = self->grid;
    const uint32_t side = run_of(self)->side;
    const double x = (point.x - grid.origin.x) / grid.cell_size - shape->width / 2.0;
    const double y = (point.y - grid.origin.y) / grid.cell_size - shape->height / 2.0;
    return fillit_cell(clamp_to_square(x, shape->width, side),
                       clamp_to_square(y, shape->height, side));
}

static bool is_on_square(const FillitTaskView *self, Point point)
{
    return rect_contains(fillit_square_rect(self->grid, run_of(self)->side), point);
}

static void follow_pointer(FillitTaskView *self, Point pointer)
{
    if (point_distance(pointer, self->pointer) > 0)
        self->follows_pointer = true;
    self->pointer = pointer;
    if (self->follows_pointer && is_on_square(self, pointer))
        self->cursor = spot_at(self, pointer);
}

/* Left and right go through the spots in the order in which they are tried. */
static void move_cursor(FillitTaskView *self, Action action)
{
    const FillitBoard spots = spots_inside(self);
    const uint32_t last = fillit_board_last(&spots);
    if (last == NONE)
        return;
    const int64_t columns = fillit_x(last) + 1;
    const int64_t index = fillit_y(self->cursor) * columns + fillit_x(self->cursor) +
                          action.value * (action.kind == ACTION_STEP ? 1 : columns);
    if (index >= 0 && index < columns * (fillit_y(last) + 1))
        self->cursor = fillit_cell((uint32_t)(index % columns), (uint32_t)(index / columns));
}

static TaskReply try_step(FillitTaskView *self, FillitStep step)
{
    clear_marks(self);
    self->shown = fillit_task_try(&self->state, step);
    if (self->shown.right)
        self->cursor = step.kind == FILLIT_STEP_LIFT ? run_of(self)->event.spot : 0;
    else if (step.kind == FILLIT_STEP_PLACE && !fillit_board_is_empty(spots_inside(self)))
        self->wrong_spot = step.spot;
    return (TaskReply){self->shown.right ? TASK_RIGHT : TASK_WRONG, self->shown.sentence};
}

static TaskReply act(Task *task, Action action, Point pointer)
{
    FillitTaskView *self = (FillitTaskView *)task;
    const bool moves = action.kind == ACTION_STEP || action.kind == ACTION_MOVE_DOWN;
    clear_marks(self);
    if (moves || action.kind == ACTION_ENTER)
        self->follows_pointer = false;
    if (action.kind == ACTION_PICK && is_on_square(self, pointer)) {
        self->cursor = spot_at(self, pointer);
        action.kind = ACTION_ENTER;
    }
    if (action.kind == ACTION_ENTER)
        return try_step(self, (FillitStep){FILLIT_STEP_PLACE, self->cursor});
    if (action.kind == ACTION_LIFT || action.kind == ACTION_ERASE)
        return try_step(self, (FillitStep){FILLIT_STEP_LIFT, NONE});
    if (action.kind == ACTION_GROW)
        return try_step(self, (FillitStep){FILLIT_STEP_GROW, NONE});
    if (moves)
        move_cursor(self, action);
    return (TaskReply){.outcome = TASK_NO_STEP};
}

static Phrase hint(Task *task)
{
    FillitTaskView *self = (FillitTaskView *)task;
    const FillitStep right = fillit_task_right_step(&self->state);
    clear_marks(self);
    self->shown.walled_off = fillit_task_walled_off(&self->state);
    if (right.kind == FILLIT_STEP_PLACE)
        self->hinted_row = fillit_y(right.spot);
    return fillit_task_hint(&self->state);
}

static Phrase show_step(Task *task)
{
    FillitTaskView *self = (FillitTaskView *)task;
    return try_step(self, fillit_task_right_step(&self->state)).sentence;
}

static void draw_next_piece(Frame *frame, const FillitTaskView *self, uint32_t spot,
                            FillitStyle style)
{
    const uint32_t shape = next_shape(self);
    fillit_draw_piece(frame, run_of(self)->depth, shape, fillit_piece_box(self->grid, shape, spot),
                      style);
}

static void draw_missed_ticks(Frame *frame, const FillitTaskView *self)
{
    const double size = self->grid.cell_size;
    FillitBoard cells = fillit_shape_at(next_shape(self), self->shown.missed_spot);
    for (uint32_t cell; fillit_board_next(&cells, &cell);) {
        const Point centre = rect_centre(fillit_cell_rect(self->grid, cell));
        canvas_disc(frame->canvas, centre, size * 0.17, frame->theme->good);
        canvas_tick(frame->canvas, centre, size * 0.08, frame->theme->background);
    }
}

/* The next piece is left out where it would only hide the square, or the marks of a wrong step. */
static bool shows_cursor(const FillitTaskView *self)
{
    if (self->cursor == self->wrong_spot || fillit_board_is_empty(spots_inside(self)))
        return false;
    return self->follows_pointer ? is_on_square(self, self->pointer)
                                 : self->shown.missed_spot == NONE;
}

/* Thinner than in the search and with no letter, since the student must see the pieces under it. */
static FillitStyle held_style(const Theme *theme, uint32_t piece, Colour edge)
{
    FillitStyle style = fillit_style_thin(theme, piece, edge);
    style.inset = 0.24;
    style.letter = 0;
    return style;
}

/* The next piece, and the marks of a wrong step or a hint. */
static void draw_turn(Frame *frame, const FillitTaskView *self, Legend *legend)
{
    const Theme *theme = frame->theme;
    const FillitReply *shown = &self->shown;
    const uint32_t piece = run_of(self)->depth;
    if (self->hinted_row != NONE) {
        Rect row = fillit_cell_rect(self->grid, fillit_cell(0, self->hinted_row));
        row.w *= run_of(self)->side;
        canvas_outline(frame->canvas, rect_inset(row, -3, -3), 10, 4, theme->accent);
    }
    if (shown->missed_spot != NONE)
        draw_next_piece(frame, self, shown->missed_spot,
                        (FillitStyle){.fill = theme_tint(theme, theme->good),
                                      .edge = theme->good,
                                      .inset = FILLIT_CELL_INSET});
    if (shows_cursor(self)) {
        draw_next_piece(frame, self, self->cursor, held_style(theme, piece, theme->solid));
        fillit_legend_add(legend, "next piece", FILLIT_SYMBOL_TRIED, piece);
    }
    if (self->wrong_spot != NONE) {
        draw_next_piece(frame, self, self->wrong_spot, held_style(theme, piece, theme->bad));
        fillit_legend_add(legend, "wrong spot", FILLIT_SYMBOL_REFUSED, piece);
    }
    if (shown->missed_spot != NONE) {
        draw_missed_ticks(frame, self);
        fillit_legend_add(legend, "not yet tried", FILLIT_SYMBOL_MISSED, piece);
    }
    const FillitBoard crossed = fillit_board_or(shown->collisions, shown->walled_off);
    fillit_draw_crosses(frame, self->grid, crossed, 1);
    if (!fillit_board_is_empty(crossed))
        fillit_legend_add(legend,
                          fillit_board_is_empty(shown->collisions) ? "walled off" : "collision",
                          FILLIT_SYMBOL_CROSS, piece);
}

static void draw_stage(Task *task, Frame *frame, Rect area)
{
    FillitTaskView *self = (FillitTaskView *)task;
    const FillitRun *run = run_of(self);
    const bool done = fillit_task_is_done(&self->state);
    const FillitDrawState state = {.run = run, .phase = 1, .current = done ? NONE : run->depth};
    canvas_fill(frame->canvas, area, frame->theme->background);
    Rect board = rect_inset(area, MARGIN, MARGIN / 2.0);
    const Rect strip = rect_cut_bottom(&board, FILLIT_LEGEND_HEIGHT);
    FillitTray tray;
    if (board.w > board.h * 1.3)
        fillit_draw_tray_beside(frame, &state, &tray, &board);
    else
        fillit_draw_tray_above(frame, &state, &tray, &board);
    board = fillit_leave_room_for_axes(frame, board);
    const double size = MIN(MIN(board.w, board.h), run->side * FILLIT_MAX_CELL_SIZE);
    self->grid = fillit_grid_around(frame, rect_centre(board), size / run->side, run->side);
    if (!done)
        follow_pointer(self, frame->pointer);

    fillit_draw_board(frame, &state, self->grid, NONE);
    fillit_draw_animation(frame, &state, self->grid, NULL);
    fillit_draw_axes(
        frame, self->grid, run->side,
        !done && (shows_cursor(self) || self->cursor == self->wrong_spot) ? self->cursor : NONE);
    Legend legend = fillit_legend_of_step(&state);
    if (!done)
        draw_turn(frame, self, &legend);
    legend_draw_centred(frame, strip, &legend);
}

static const KeyBinding keys[] = {
    {"Arrows", {ACTION_NONE, 0}, "move the piece"},
    {"Enter", {ACTION_ENTER, 0}, "put it down"},
    {"L", {ACTION_LIFT, 0}, "lift the latest piece"},
    {"G", {ACTION_GROW, 0}, "grow the square"},
    {0},
};

const TaskClass fillit_task = {
    .size = sizeof(FillitTaskView),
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
    .keys = keys,
    .generate = generate,
    .open = open_task,
    .status = status,
    .draw_stage = draw_stage,
    .act = act,
    .hint = hint,
    .show_step = show_step,
};
