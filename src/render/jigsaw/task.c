/* You solve: the student picks the thread for each step, to make the threads go wrong. */
#include "core/jigsaw/task/rules.h"
#include "render/jigsaw/draw.h"
#include "render/jigsaw/view.h"

enum { MARGIN = 20, GAP = 10, WIDEST_CARD = 260, MIN_HEIGHT_WITH_CHART = 400 };

typedef struct JigsawTaskView {
    Task task;
    JigsawTask state;
    JigsawStage stage;
    Camera camera;
    uint32_t cursor;  /* the thread that Enter steps */
    uint32_t refused; /* the thread whose step was wrong, until the next action; or NONE */
} JigsawTaskView;

static const JigsawRunState *state_of(const JigsawTaskView *self)
{
    return jigsaw_run_state(self->state.run);
}

static void generate(size_t kind, uint64_t seed, Buffer *out)
{
    jigsaw_task_generate((JigsawFault)kind, seed, out);
}

static bool open_task(Task *task, Text input, Diagnostic *error)
{
    JigsawTaskView *self = (JigsawTaskView *)task;
    if (!jigsaw_task_open(&self->state, (JigsawFault)task->kind, input, error))
        return false;
    jigsaw_stage_open(&self->stage, &self->state.jigsaw);
    camera_fit(&self->camera);
    self->refused = NONE;
    return true;
}

static void close_task(Task *task)
{
    JigsawTaskView *self = (JigsawTaskView *)task;
    jigsaw_stage_close(&self->stage);
    jigsaw_task_close(&self->state);
}

/* The threads have the same pale hues in both themes, so either theme suits the marks. */
static TaskStatus status(const Task *task)
{
    const JigsawTaskView *self = (const JigsawTaskView *)task;
    const JigsawRunState *state = state_of(self);
    const Stats all = jigsaw_panel_stats(state);
    const bool won = jigsaw_task_is_won(&self->state);
    const bool is_about_count = self->state.goal != JIGSAW_DEADLOCK;
    TaskStatus now = {
        .done = won,
        .question = won ? phrase("You made a %s in %s.", jigsaw_fault_name(self->state.goal),
                                 phrase_count(state->run.position.step, "step").text)
                        : phrase("Which thread runs its next line?"),
        .stats = {{all.items[0], all.items[is_about_count ? 1 : 2]}},
        .code = jigsaw_pseudocode(&theme_light, state),
    };
    now.code.current = NO_LINE;
    return now;
}

static void draw_card(const JigsawTaskView *self, Frame *frame, Rect rect, uint32_t thread)
{
    const Theme *theme = frame->theme;
    const JigsawRunState *state = state_of(self);
    const bool is_open = !jigsaw_task_is_won(&self->state);
    const TextStyle style = style_legible(frame, STYLE_LABEL);
    const bool hovered =
        is_open &&
        frame_hotspot(frame,
                      (Hotspot){rect, {ACTION_DIGIT, thread}, NO_ACTION, "Step this thread"});
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1,
                   hovered ? theme->highlight : theme->card);
    if (is_open && thread == self->cursor)
        canvas_outline(frame->canvas, rect, CORNER_RADIUS + 1, 3,
                       thread == self->refused ? theme->bad : theme->accent);
    Rect inside = rect_inset(rect, GAP, 6);
    Rect title = rect_cut_top(&inside, 2 * style.size);
    jigsaw_draw_badge(frame, rect_centre(rect_cut_left(&title, 1.7 * style.size)),
                      0.85 * style.size, jigsaw_thread_colour(theme, thread), theme->ink, thread);
    rect_cut_left(&title, 8);
    if (thread == self->refused)
        canvas_cross(frame->canvas, rect_centre(rect_cut_right(&title, 20)), 7, theme->bad);
    draw_text(frame, title, ALIGN_LEFT, (TextStyle){FACE_BOLD, style.size},
              is_open && jigsaw_can_move(state, thread) ? theme->accent : theme->muted,
              phrase("Step thread %u", thread).text);
    draw_paragraph(frame, inside, ALIGN_LEFT, style,
                   jigsaw_awaited_thread(state, thread) != NONE ? theme->bad : theme->muted,
                   jigsaw_describe_thread(state, thread).text);
}

static void draw_stage(Task *task, Frame *frame, Rect area)
{
    JigsawTaskView *self = (JigsawTaskView *)task;
    const Run *run = self->state.run;
    const uint32_t count = state_of(self)->thread_count;
    const TextStyle style = style_legible(frame, STYLE_LABEL);
    const Rect strip =
        rect_cut_bottom(&area, 2 * (style.size + text_line_height(style)) + 14 + 2 * GAP);
    canvas_fill(frame->canvas, strip, frame->theme->background);
    self->stage.footer = area.h >= MIN_HEIGHT_WITH_CHART ? JIGSAW_CHART : JIGSAW_NO_FOOTER;
    jigsaw_stage_draw(&self->stage, frame, &self->camera, &(Playback){run, run, .phase = 1}, area);
    const double width = floor(fmin((strip.w - MARGIN) / count, WIDEST_CARD));
    Rect row = rect_around(rect_centre(strip), width * count, strip.h - 2 * GAP);
    for (uint32_t thread = 0; thread < count; thread++)
        draw_card(self, frame, rect_inset(rect_cut_left(&row, width), GAP / 2.0, 0), thread);
}

static void clear_marks(JigsawTaskView *self)
{
    self->refused = NONE;
    self->stage.callout = (JigsawCallout){0};
}

static TaskReply step(JigsawTaskView *self, uint32_t thread)
{
    static const char *const callouts[] = {[JIGSAW_STEP_STOPPED] = "It has stopped",
                                           [JIGSAW_STEP_BLOCKED] = "It must wait",
                                           [JIGSAW_STEP_SPOILS] = "Not this step"};
    JigsawRemark remark;
    const JigsawStepVerdict verdict = jigsaw_task_step(&self->state, thread, &remark);
    self->cursor = thread;
    if (verdict == JIGSAW_STEP_MADE || verdict == JIGSAW_STEP_NO_MEMORY)
        return (TaskReply){verdict == JIGSAW_STEP_MADE ? TASK_RIGHT : TASK_NO_STEP,
                           remark.sentence};
    self->refused = thread;
    self->stage.callout = (JigsawCallout){callouts[verdict], remark.cell, true};
    return (TaskReply){TASK_WRONG, remark.sentence};
}

static TaskReply act(Task *task, Action action, Point pointer)
{
    (void)pointer;
    JigsawTaskView *self = (JigsawTaskView *)task;
    const uint32_t count = state_of(self)->thread_count;
    clear_marks(self);
    if (action.kind == ACTION_ENTER)
        return step(self, self->cursor);
    if (action.kind == ACTION_DIGIT && action.value < count)
        return step(self, (uint32_t)action.value);
    if (action.kind == ACTION_DIGIT)
        return (TaskReply){TASK_NO_STEP, phrase("The threads are 0 to %u.", count - 1)};
    if (action.kind == ACTION_PICK)
        return (TaskReply){TASK_NO_STEP,
                           phrase("To step a thread, click its card under the grid.")};
    if (action.kind == ACTION_STEP || action.kind == ACTION_MOVE_DOWN)
        self->cursor = (self->cursor + (action.value > 0 ? 1 : count - 1)) % count;
    return (TaskReply){TASK_NO_STEP, {""}};
}

static Phrase hint(Task *task)
{
    JigsawTaskView *self = (JigsawTaskView *)task;
    const JigsawRemark remark = jigsaw_task_hint(&self->state);
    clear_marks(self);
    if (remark.cell != NONE)
        self->stage.callout = (JigsawCallout){"Here", remark.cell, false};
    return remark.sentence;
}

static Phrase show_step(Task *task)
{
    JigsawTaskView *self = (JigsawTaskView *)task;
    clear_marks(self);
    return step(self, self->state.way.threads[0]).sentence;
}

static const KeyBinding keys[] = {
    {"0 to 2", {ACTION_NONE, 0}, "one step of that thread"},
    {"arrows", {ACTION_NONE, 0}, "choose a thread"},
    {"Enter", {ACTION_NONE, 0}, "one step of the chosen thread"},
    {0},
};

const TaskClass jigsaw_task = {
    .size = sizeof(JigsawTaskView),
    .kinds =
        {
            [JIGSAW_HOLE] =
                {.name = "hole",
                 .goal = "These simulated threads have no locks. Schedule them so that they "
                         "all stop while a cell is still empty.",
                 .chosen_by = "no-locks"},
            [JIGSAW_LOST_UPDATE] =
                {.name = "lost update",
                 .goal = "These simulated threads count a piece in two steps. Schedule "
                         "them so that the count misses a piece.",
                 .chosen_by = "split-count"},
            [JIGSAW_DEADLOCK] =
                {.name = "deadlock",
                 .goal = "These simulated threads lock their cell, and then the next in "
                         "their row. Schedule them so that each waits for the other.",
                 .chosen_by = "neighbours"},
        },
    .keys = keys,
    .generate = generate,
    .open = open_task,
    .close = close_task,
    .status = status,
    .draw_stage = draw_stage,
    .act = act,
    .hint = hint,
    .show_step = show_step,
};
