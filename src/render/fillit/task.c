/* fillit's tasks in the You solve tab: the next piece follows the pointer or the arrow keys. */
#include "core/fillit/task/rules.h"

#include "core/fillit/fillit.h"
#include "render/fillit/draw.h"
#include "render/widgets/controls.h"

enum { ACTION_LIFT = ACTION_VIEW_BASE, ACTION_GROW, ACTION_PUT_DOWN };

enum { STAGE_PADDING = 16, LEGEND_WIDTH = 150 };

/* As of the latest action. Since then the pointer may have moved it: see cursor_for. */
typedef struct Cursor {
    uint32_t spot;        /* at which the next piece is held */
    bool follows_pointer; /* from when it moves, until the piece is moved or put down by key */
    Point pointer;
} Cursor;

typedef struct FillitTaskView {
    FillitTask state;
    Cursor cursor;
    uint32_t tapped; /* the spot at which a tap has shown the piece; a second tap puts it down. Or
                        NONE */
    FillitGrid grid; /* these three are as in the latest frame */
    uint32_t shown_spot;
    bool by_touch;
} FillitTaskView;

static const FillitRun *run_of(const FillitTaskView *self)
{
    return &self->state.search.state;
}

static uint32_t next_shape(const FillitTaskView *self)
{
    return self->state.problem.shapes[run_of(self)->depth];
}

static FillitBoard spots_inside(const FillitTaskView *self)
{
    return fillit_shape_spots(next_shape(self), run_of(self)->side);
}

static bool open_task(Task *task, Diagnostic *error)
{
    (void)error;
    ((FillitTaskView *)task)->cursor.pointer = POINTER_AWAY;
    ((FillitTaskView *)task)->tapped = NONE;
    return true;
}

static void describe(const Task *task, TaskStatus *status)
{
    const FillitTaskView *self = (const FillitTaskView *)task;
    const FillitRun *run = run_of(self);
    const bool prunes = task->kind == FILLIT_TASK_PRUNE;
    status->stats = (Stats){{{phrase("%u×%u", run->side, run->side), "square"},
                             prunes ? (Stat){phrase("%u", fillit_run_spare_cells(run)), "to spare"}
                                    : stat_count(run->backtracks, "lift", "lifts")}};
    status->code = pseudocode_of(&run->run);
    if (status->done)
        return;
    if (!fillit_board_is_empty(spots_inside(self)))
        status->cursor =
            phrase("The piece is held at %s.", fillit_cell_name(self->cursor.spot).text);
    status->buttons[0] = (TaskButton){"Lift the latest piece", {ACTION_LIFT, 0}};
    status->buttons[1] = (TaskButton){"Grow the square", {ACTION_GROW, 0}};
}

static uint32_t clamp_to_square(double start, uint32_t length, uint32_t side)
{
    return length < side ? (uint32_t)CLAMP(start, 0.0, (double)(side - length)) : 0;
}

/*
 * The spot that a point on the square means. That is the cell under it, if the next piece fits at
 * that spot. Otherwise it is the nearest spot at which the piece fits and covers that cell; and
 * with none, the nearest spot inside the square. The right answer plays no part in this.
 */
static uint32_t spot_at(const FillitTaskView *self, Point point)
{
    const uint32_t shape = next_shape(self);
    const FillitGrid grid = self->grid;
    const uint32_t side = run_of(self)->side;
    const double x = (point.x - grid.origin.x) / grid.cell_size;
    const double y = (point.y - grid.origin.y) / grid.cell_size;
    const uint32_t cell = fillit_cell(clamp_to_square(x, 1, side), clamp_to_square(y, 1, side));
    const FillitFreeCells empty = fillit_free_cells(
        fillit_board_without(fillit_board_rectangle(side, side), self->state.search.covered));
    FillitBoard fits = fillit_shape_fits(&empty, shape, spots_inside(self));
    if (fillit_board_has(&fits, cell))
        return cell;
    uint32_t nearest = fillit_cell(clamp_to_square(x, fillit_shapes[shape].width, side),
                                   clamp_to_square(y, fillit_shapes[shape].height, side));
    double least = INFINITY;
    for (uint32_t spot; fillit_board_next(&fits, &spot);) {
        const FillitBoard cells = fillit_shape_at(shape, spot);
        const double distance =
            point_distance(point, rect_centre(fillit_piece_box(grid, shape, spot)));
        if (fillit_board_has(&cells, cell) && distance < least) {
            least = distance;
            nearest = spot;
        }
    }
    return nearest;
}

/* A finger may miss it by a little. */
static bool is_on_square(const FillitTaskView *self, Point point)
{
    const double size = run_of(self)->side * self->grid.cell_size;
    const double margin = self->by_touch ? -STAGE_PADDING : 0;
    return rect_contains(
        rect_inset((Rect){self->grid.origin.x, self->grid.origin.y, size, size}, margin, margin),
        point);
}

static Cursor cursor_for(const FillitTaskView *self, Point pointer)
{
    Cursor cursor = self->cursor;
    cursor.follows_pointer |= point_distance(pointer, cursor.pointer) > 0;
    cursor.pointer = pointer;
    if (cursor.follows_pointer && is_on_square(self, pointer))
        cursor.spot = spot_at(self, pointer);
    return cursor;
}

/* Left and right go through the spots in the order in which they are tried. */
static void move_cursor(FillitTaskView *self, Action action)
{
    const FillitBoard spots = spots_inside(self);
    const uint32_t last = fillit_board_last(&spots);
    if (last == NONE)
        return;
    const int64_t columns = fillit_x(last) + 1;
    const int64_t index = fillit_y(self->cursor.spot) * columns + fillit_x(self->cursor.spot) +
                          action.value * (action.kind == ACTION_STEP ? 1 : columns);
    if (index >= 0 && index < columns * (fillit_y(last) + 1))
        self->cursor.spot = fillit_cell((uint32_t)(index % columns), (uint32_t)(index / columns));
}

/* Moves the piece to the spot that is picked. True if it is to be put down there. */
static bool pick(FillitTaskView *self, Action action, Point pointer)
{
    if (action.value > 0) {
        const uint32_t spot = (uint32_t)action.value - 1;
        if (!fillit_task_is_inside(&self->state, spot))
            return false;
        self->cursor = (Cursor){spot, false, pointer};
        return true;
    }
    if (!is_on_square(self, pointer))
        return false;
    self->cursor.spot = spot_at(self, pointer);
    if (!self->by_touch)
        return true;
    const bool again = self->tapped == self->cursor.spot;
    self->tapped = self->cursor.spot;
    self->cursor.follows_pointer = false;
    return again;
}

static void act(Task *task, Action action, Point pointer, Buffer *line)
{
    FillitTaskView *self = (FillitTaskView *)task;
    const FillitTask *state = &self->state;
    const bool moves = action.kind == ACTION_STEP || action.kind == ACTION_MOVE_DOWN;
    self->cursor = cursor_for(self, pointer);
    if (moves || action.kind == ACTION_ENTER)
        self->cursor.follows_pointer = false;
    if (action.kind == ACTION_PICK && pick(self, action, pointer))
        action.kind = ACTION_ENTER;
    if (action.kind == ACTION_PUT_DOWN)
        self->cursor.spot = self->shown_spot;
    if (action.kind == ACTION_ENTER || action.kind == ACTION_PUT_DOWN)
        fillit_task_write(state, self->cursor.spot, line);
    else if (action.kind == ACTION_LIFT || action.kind == ACTION_ERASE)
        fillit_task_write(state, FILLIT_STEP_LIFT, line);
    else if (action.kind == ACTION_GROW)
        fillit_task_write(state, FILLIT_STEP_GROW, line);
    else if (moves)
        move_cursor(self, action);
}

/* "cursor ROW COLUMN", and "hidden" if the piece is shown only under the pointer. */
static void write_cursor(const Task *task, Buffer *out)
{
    const Cursor cursor = cursor_for((const FillitTaskView *)task, POINTER_AWAY);
    buffer_add_format(out, " %u %u%s", fillit_y(cursor.spot), fillit_x(cursor.spot),
                      cursor.follows_pointer ? " hidden" : "");
}

static void follow(Task *task, const TaskLine *line, TaskOutcome outcome)
{
    FillitTaskView *self = (FillitTaskView *)task;
    const FillitEvent *event = &run_of(self)->event;
    const uint32_t spot = fillit_task_cell(&self->state, line->numbers[0], line->numbers[1]);
    self->tapped = NONE;
    if (outcome == TASK_RIGHT)
        self->cursor.spot = event->kind == FILLIT_LIFTED ? event->spot : 0;
    else if (text_equal(line->verb, TEXT("cursor")) && spot != NONE)
        self->cursor = (Cursor){fillit_task_is_inside(&self->state, spot) ? spot : 0,
                                text_equal(line->words[2], TEXT("hidden")), POINTER_AWAY};
}

static FillitMarks marks_of(const FillitTaskView *self)
{
    return self->state.base.shows_marks ? self->state.marks : FILLIT_NO_MARKS;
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
    FillitBoard cells = fillit_shape_at(next_shape(self), marks_of(self).missed_spot);
    for (uint32_t cell; fillit_board_next(&cells, &cell);) {
        const Point centre = rect_centre(fillit_cell_rect(self->grid, cell));
        canvas_disc(frame->canvas, centre, size * 0.17, frame->theme->good);
        canvas_tick(frame->canvas, centre, size * 0.08, frame->theme->background);
    }
}

/* The next piece is left out where it would only hide the square, or the marks of a wrong step. */
static bool shows_cursor(const FillitTaskView *self, Cursor cursor)
{
    if (cursor.spot == marks_of(self).wrong_spot || fillit_board_is_empty(spots_inside(self)))
        return false;
    if (self->tapped != NONE)
        return true;
    return cursor.follows_pointer && !self->by_touch ? is_on_square(self, cursor.pointer)
                                                     : marks_of(self).missed_spot == NONE;
}

/* Thinner than in the search and with no letter, since the student must see the pieces under it. */
static FillitStyle held_style(const Theme *theme, uint32_t piece, Colour edge)
{
    FillitStyle style = fillit_style_thin(theme, piece, edge);
    style.inset = 0.24;
    return style;
}

/* The next piece, and the marks of a wrong step or a hint. */
static void draw_turn(Frame *frame, const FillitTaskView *self, Cursor cursor, Legend *legend)
{
    const Theme *theme = frame->theme;
    const FillitMarks marks = marks_of(self);
    const uint32_t piece = run_of(self)->depth;
    if (marks.hinted_row != NONE) {
        Rect row = fillit_cell_rect(self->grid, fillit_cell(0, marks.hinted_row));
        row.w *= run_of(self)->side;
        canvas_outline(frame->canvas, rect_inset(row, -3, -3), 10, 4, theme->accent);
    }
    if (marks.missed_spot != NONE)
        draw_next_piece(frame, self, marks.missed_spot,
                        (FillitStyle){.fill = theme_tint(theme, theme->good),
                                      .edge = theme->good,
                                      .inset = FILLIT_CELL_INSET});
    if (shows_cursor(self, cursor)) {
        draw_next_piece(frame, self, cursor.spot, held_style(theme, piece, theme->solid));
        fillit_legend_add(legend, "next piece", FILLIT_SYMBOL_TRIED, piece);
    }
    if (marks.wrong_spot != NONE) {
        draw_next_piece(frame, self, marks.wrong_spot, held_style(theme, piece, theme->bad));
        fillit_legend_add(legend, "wrong spot", FILLIT_SYMBOL_REFUSED, piece);
    }
    if (marks.missed_spot != NONE) {
        draw_missed_ticks(frame, self);
        fillit_legend_add(legend, "not yet tried", FILLIT_SYMBOL_MISSED, piece);
    }
    const FillitBoard crossed = fillit_board_or(marks.collisions, marks.walled_off);
    fillit_draw_crosses(frame, self->grid, crossed, 1);
    if (!fillit_board_is_empty(crossed))
        fillit_legend_add(legend,
                          fillit_board_is_empty(marks.collisions) ? "walled off" : "collision",
                          FILLIT_SYMBOL_CROSS, piece);
}

static void name_spots(Frame *frame, const FillitTaskView *self)
{
    const uint32_t shape = next_shape(self);
    FillitBoard spots = spots_inside(self);
    for (uint32_t spot; fillit_board_next(&spots, &spot);) {
        const bool is_free = fillit_board_is_empty(
            fillit_board_and(fillit_shape_at(shape, spot), self->state.search.covered));
        task_name_choice(frame, fillit_cell_rect(self->grid, spot),
                         phrase("Put %c at %s%s", fillit_letter(run_of(self)->depth),
                                fillit_cell_name(spot).text, is_free ? "" : ", on another piece"),
                         spot);
    }
}

/* Cuts its place off the right of the legend's strip, or off the bottom of its column. */
static void draw_put_down_button(Frame *frame, const FillitTaskView *self, Cursor cursor,
                                 Rect *strip)
{
    const char *label = "Put it down";
    const Rect place =
        strip->w > LEGEND_WIDTH
            ? rect_cut_right(strip, button_width(frame, label))
            : rect_inset(rect_cut_bottom(strip, control_height(frame)), CONTROL_GAP, 0);
    button_draw(frame, rect_around(rect_centre(place), place.w, control_height(frame)),
                (Button){label,
                         {ACTION_PUT_DOWN, 0},
                         .look = BUTTON_DEFAULT,
                         .disabled = !shows_cursor(self, cursor)});
}

static void draw_stage(Task *task, Frame *frame, Rect area)
{
    FillitTaskView *self = (FillitTaskView *)task;
    const FillitRun *run = run_of(self);
    const bool done = task->done;
    const FillitDrawState state = {.run = run, .phase = 1, .current = done ? NONE : run->depth};
    canvas_fill(frame->canvas, area, frame->theme->background);
    Rect board = stage_is_small(frame) ? rect_inset(area, STAGE_PADDING / 2.0, 2)
                                       : rect_inset(area, STAGE_PADDING, STAGE_PADDING / 2.0);
    self->by_touch = frame->touch;
    /* On a low stage the legend and its button stand beside the square. */
    const bool is_low = stage_is_small(frame) && board.w > 2.1 * board.h;
    Rect strip =
        is_low
            ? rect_cut_right(&board, LEGEND_WIDTH)
            : rect_cut_bottom(
                  &board, frame->touch ? fmax(2 * legend_row_height(frame), least_target(frame)) + 4
                                       : fillit_legend_height(frame, board));
    FillitTray tray;
    if (stage_is_small(frame))
        fillit_draw_small_tray(frame, &state, &tray, &board);
    else if (board.w > board.h * 1.3)
        fillit_draw_tray_beside(frame, &state, &tray, &board, false);
    else
        fillit_draw_tray_above(frame, &state, &tray, &board);
    board = fillit_leave_room_for_axes(frame, board);
    const double size = MIN(MIN(board.w, board.h), run->side * FILLIT_MAX_CELL_SIZE);
    self->grid = fillit_grid_around(frame, rect_centre(board), size / run->side, run->side);

    fillit_draw_board(frame, &state, self->grid, NONE);
    fillit_draw_animation(frame, &state, self->grid, NULL);
    const Cursor cursor = done ? self->cursor : cursor_for(self, frame->pointer);
    self->shown_spot = cursor.spot;
    const bool is_held =
        !done && (shows_cursor(self, cursor) || cursor.spot == marks_of(self).wrong_spot);
    fillit_draw_axes(frame, self->grid, run->side, is_held ? cursor.spot : NONE, 1);
    Legend legend = fillit_legend_of_step(&state);
    if (!done) {
        draw_turn(frame, self, cursor, &legend);
        name_spots(frame, self);
    }
    if (!done && frame->touch)
        draw_put_down_button(frame, self, cursor, &strip);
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
    .keys = keys,
    .open = open_task,
    .describe = describe,
    .draw_stage = draw_stage,
    .act = act,
    .write_cursor = write_cursor,
    .follow = follow,
};
