/* You solve: the student picks the thread for each step, to make the threads go wrong. */
#include "core/jigsaw/task/rules.h"
#include "render/jigsaw/draw.h"

enum { GAP = 10, WIDEST_CARD = 260, MIN_HEIGHT_WITH_CHART = 400 };

typedef struct JigsawTaskView {
    JigsawTask state;
    JigsawStage stage;
    Camera camera;
    uint32_t cursor; /* the thread that Enter steps */
} JigsawTaskView;

static const JigsawRunState *state_of(const JigsawTaskView *self)
{
    return jigsaw_run_state(self->state.run);
}

static bool open_task(Task *task, Diagnostic *error)
{
    (void)error;
    JigsawTaskView *self = (JigsawTaskView *)task;
    jigsaw_stage_open(&self->stage, &self->state.jigsaw);
    camera_fit(&self->camera);
    return true;
}

static void close_task(Task *task)
{
    jigsaw_stage_close(&((JigsawTaskView *)task)->stage);
}

/* The threads have the same pale hues in both themes, so either theme suits the marks. */
static void describe(const Task *task, TaskStatus *status)
{
    const JigsawRunState *state = state_of((const JigsawTaskView *)task);
    const Stats all = jigsaw_panel_stats(state);
    const bool is_about_count = task->kind != JIGSAW_DEADLOCK;
    status->stats = (Stats){{all.items[0], all.items[is_about_count ? 1 : 2]}};
    status->code = jigsaw_pseudocode(&theme_light, state);
    status->code.current = NO_LINE;
    const uint32_t thread = ((const JigsawTaskView *)task)->cursor;
    status->cursor = phrase("Thread %u: %s", thread, jigsaw_describe_thread(state, thread).text);
}

static double card_padding(const Frame *frame)
{
    return stage_is_small(frame) ? 6 : GAP;
}

/* A card has room for the longest of its sentences, so that its height stays the same. */
static double card_height(const Frame *frame, double width)
{
    const TextStyle style = style_legible(frame, STYLE_LABEL);
    const int lines = text_line_count(frame, style, width - GAP - 2 * card_padding(frame),
                                      "holds cell 0,0 and scans the pile");
    return 2 * style.size + MAX(lines, stage_is_small(frame) ? 1 : 2) * text_line_height(style) +
           (stage_is_small(frame) ? 10 : 14);
}

static void draw_card(const JigsawTaskView *self, Frame *frame, Rect rect, uint32_t thread)
{
    const Theme *theme = frame->theme;
    const JigsawRunState *state = state_of(self);
    const bool is_open = !self->state.base.done;
    const bool is_refused = thread == self->cursor && task_shows_mistake(&self->state.base);
    const TextStyle style = style_legible(frame, STYLE_LABEL);
    const Phrase label = phrase("Step thread %u", thread);
    const Action step = {ACTION_DIGIT, thread};
    const bool hovered = is_open && frame_button(frame, rect, label.text, step, "Step this thread");
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1,
                   hovered ? theme->highlight : theme->card);
    if (is_open && thread == self->cursor)
        canvas_outline(frame->canvas, rect, CORNER_RADIUS + 1, 3,
                       is_refused ? theme->bad : theme->accent);
    Rect inside = rect_inset(rect, card_padding(frame), 4);
    Rect title = rect_cut_top(&inside, 2 * style.size);
    jigsaw_draw_badge(frame, rect_centre(rect_cut_left(&title, 1.7 * style.size)),
                      0.85 * style.size, jigsaw_thread_colour(theme, thread), theme->ink, thread);
    rect_cut_left(&title, 8);
    if (is_refused)
        canvas_cross(frame->canvas, rect_centre(rect_cut_right(&title, 20)), 7, theme->bad);
    const TextStyle bold = {FACE_BOLD, style.size};
    const Phrase name = text_width(frame, bold, label.text) <= title.w ? label : phrase("Step");
    draw_text(frame, title, ALIGN_LEFT, bold,
              is_open && jigsaw_can_move(state, thread) ? theme->accent : theme->muted, name.text);
    draw_paragraph_to_fit(frame, inside, ALIGN_LEFT, style,
                          jigsaw_awaited_thread(state, thread) != NONE ? theme->bad : theme->muted,
                          jigsaw_describe_thread(state, thread).text);
}

static void draw_stage(Task *task, Frame *frame, Rect area)
{
    JigsawTaskView *self = (JigsawTaskView *)task;
    const Run *run = self->state.run;
    const uint32_t count = state_of(self)->thread_count;
    const Jigsaw *jigsaw = &self->state.jigsaw;
    const bool is_small = stage_is_small(frame);
    const double column = is_small ? fmin(WIDEST_CARD, floor(area.w / 2)) : WIDEST_CARD;
    const double gap = is_small ? GAP / 2.0 : GAP;
    /* On a low stage, such as a slide, the grid is larger with the cards beside it. */
    const bool is_low = is_small ? area.w > 1.5 * area.h
                                 : frame->for_audience && jigsaw->columns <= jigsaw->rows &&
                                       area.w - column >= area.h;
    const bool is_beside = is_low && (card_height(frame, column) + gap) * count <= area.h;
    const double width = is_beside ? column : floor(fmin((area.w - 2 * gap) / count, WIDEST_CARD));
    const double height = card_height(frame, width);
    const Rect strip =
        is_beside ? rect_cut_right(&area, column) : rect_cut_bottom(&area, height + 2 * gap);
    canvas_fill(frame->canvas, strip, frame->theme->background);
    self->stage.footer =
        !is_beside && area.h >= MIN_HEIGHT_WITH_CHART ? JIGSAW_CHART : JIGSAW_NO_FOOTER;
    self->stage.callout = (JigsawCallout){task->shows_marks ? self->state.mark : NULL,
                                          self->state.marked_cell, task_shows_mistake(task)};
    jigsaw_stage_draw(&self->stage, frame, &self->camera, &(Playback){run, run, .phase = 1}, area);
    const Point pitch = is_beside ? (Point){0, height + gap} : (Point){width, 0};
    for (uint32_t thread = 0; thread < count; thread++) {
        const double place = thread - (count - 1) / 2.0;
        const Point centre = point_offset(rect_centre(strip), pitch.x * place, pitch.y * place);
        draw_card(self, frame, rect_around(centre, width - gap, height), thread);
    }
}

static void act(Task *task, Action action, Point pointer, Buffer *line)
{
    (void)pointer;
    JigsawTaskView *self = (JigsawTaskView *)task;
    const uint32_t count = state_of(self)->thread_count;
    if (action.kind == ACTION_ENTER)
        buffer_add_format(line, "thread %u", self->cursor);
    else if (action.kind == ACTION_DIGIT)
        buffer_add_format(line, "thread %d", (int)action.value);
    else if (action.kind == ACTION_PICK)
        buffer_add(line, TEXT("thread"));
    else if (action.kind == ACTION_STEP || action.kind == ACTION_MOVE_DOWN)
        self->cursor = (self->cursor + (action.value > 0 ? 1 : count - 1)) % count;
}

static void write_cursor(const Task *task, Buffer *out)
{
    buffer_add_format(out, " %u", ((const JigsawTaskView *)task)->cursor);
}

static void follow(Task *task, const TaskLine *line, TaskOutcome outcome)
{
    JigsawTaskView *self = (JigsawTaskView *)task;
    if (outcome == TASK_RIGHT)
        self->cursor = state_of(self)->event.thread;
    else if (line->numbers[0] < state_of(self)->thread_count)
        self->cursor = line->numbers[0];
}

static const KeyBinding keys[] = {
    {"0 to 2", {ACTION_NONE, 0}, "one step of that thread"},
    {"arrows", {ACTION_NONE, 0}, "choose a thread"},
    {"Enter", {ACTION_NONE, 0}, "one step of the chosen thread"},
    {0},
};

const TaskClass jigsaw_task = {
    .size = sizeof(JigsawTaskView),
    .keys = keys,
    .open = open_task,
    .close = close_task,
    .describe = describe,
    .draw_stage = draw_stage,
    .act = act,
    .write_cursor = write_cursor,
    .follow = follow,
};
