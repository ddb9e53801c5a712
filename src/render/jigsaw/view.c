#include "render/jigsaw/view.h"

#include "render/jigsaw/draw.h"
#include "render/widgets/controls.h"

enum { TAB_THREADS, TAB_MANUAL, TABS };

/* The value is a variant for the switch's buttons, and CHOOSE_NEXT for its key. */
enum { ACTION_SWITCH_GUARD = ACTION_SCROLL_THREADS + 1 };

enum {
    DEFAULT_THREADS = 4,
    MAX_SHOWN = 5000000,  /* pieces, whose log and tables take about a gigabyte */
    MAX_SCANNED = 100000, /* pieces, which `scan` solves in a few seconds */
    MAX_SCANNED_BY_DEFAULT = 20000,
    RACE_SEARCH_STEPS = 8192,
};

enum { VARIANT_LOCKS, VARIANT_NO_LOCKS };

typedef struct JigsawView {
    View view;
    Jigsaw jigsaw;
    JigsawSchedule schedules[TABS];
    JigsawRace first_race; /* in the schedule as it stands; its step is 0 if none is known */
    JigsawPanel panel;
    JigsawStage stage;
} JigsawView;

static void close_view(View *view)
{
    JigsawView *self = (JigsawView *)view;
    jigsaw_stage_close(&self->stage);
    for (size_t tab = 0; tab < TABS; tab++)
        jigsaw_schedule_free(&self->schedules[tab]);
    jigsaw_free(&self->jigsaw);
}

/* `scan` logs five events for a piece, and up to three for each thread that passes it. */
static uint32_t max_threads(const Jigsaw *jigsaw, JigsawMethod method)
{
    if (method == JIGSAW_INDEX)
        return MAX_THREADS;
    if (jigsaw->count > MAX_SCANNED)
        return 0;
    return MIN((JIGSAW_MAX_EVENTS / jigsaw->count - 5) / 3, (uint32_t)MAX_THREADS);
}

static bool check_size(const Jigsaw *jigsaw, JigsawMethod method, Diagnostic *error)
{
    const bool scanning = method == JIGSAW_SCAN;
    const uint32_t most = scanning ? MAX_SCANNED : MAX_SHOWN;
    return jigsaw->count <= most ||
           FAIL(error, NOWHERE, "the window shows %s up to %s, and this puzzle has %s",
                scanning ? "scan on" : "a jigsaw of", phrase_count(most, "piece").text,
                phrase_number(jigsaw->count).text);
}

/* Runs a little way ahead, so that the first race can be jumped to. Destroys the run. */
static void find_first_race(JigsawView *self, Run *run)
{
    if (run && self->schedules[TAB_MANUAL].guard == JIGSAW_UNGUARDED)
        run->strategy->advance(run, AT_STEP(run->position.step + RACE_SEARCH_STEPS));
    self->first_race = run ? jigsaw_run_state(run)->races[0] : (JigsawRace){0};
    run_destroy(run);
}

/* The choice is kept among the options, so that it outlives a change of threads or strategy. */
static void set_guard(JigsawView *self, bool guarded)
{
    JigsawSchedule *schedule = &self->schedules[TAB_MANUAL];
    jigsaw_schedule_set_guard(schedule, guarded);
    self->view.options.variant = guarded ? VARIANT_LOCKS : VARIANT_NO_LOCKS;
    find_first_race(self, jigsaw_schedule_start(schedule));
}

static bool open_view(View *view, Text input, Diagnostic *error)
{
    JigsawView *self = (JigsawView *)view;
    ViewOptions options = view->options;
    const Jigsaw *jigsaw = &self->jigsaw;
    options.threads = options.threads > 0 ? options.threads : DEFAULT_THREADS;
    const Threads threads = {.count = options.threads};
    if (!jigsaw_parse(&self->jigsaw, input, threads, error))
        return false;
    if (!options.strategy)
        options.strategy =
            jigsaw_strategies[jigsaw->count <= MAX_SCANNED_BY_DEFAULT ? JIGSAW_SCAN : JIGSAW_INDEX];
    const JigsawMethod method = jigsaw_method_of(options.strategy);
    const JigsawSetup real = {JIGSAW_REAL, method, threads, 0};
    const JigsawSetup simulated = {JIGSAW_SIMULATED, method, threads, 1};
    if (!check_size(jigsaw, method, error) ||
        !jigsaw_schedule_create(&self->schedules[TAB_THREADS], jigsaw, real, error) ||
        !jigsaw_schedule_create(&self->schedules[TAB_MANUAL], jigsaw, simulated, error))
        return false;
    self->view.options = options;
    self->panel.was_wrong = self->schedules[TAB_THREADS].was_wrong;
    set_guard(self, options.variant == VARIANT_LOCKS);
    jigsaw_stage_open(&self->stage, jigsaw);
    return true;
}

static Run *start(View *view)
{
    return jigsaw_schedule_start(&((JigsawView *)view)->schedules[view->tab]);
}

static const KeyBinding recorded_keys[] = {
    {"<", {ACTION_THREADS, -1}, NULL},
    {">", {ACTION_THREADS, 1}, "fewer and more threads"},
    {"R", {ACTION_RERUN, 0}, "run again"},
    {"0 to 9", {ACTION_NONE, 0}, "follow that thread"},
    {0},
};

static const KeyBinding manual_keys[] = {
    {"<", {ACTION_THREADS, -1}, NULL},
    {">", {ACTION_THREADS, 1}, "fewer and more threads"},
    {"0 to 9", {ACTION_NONE, 0}, "one step of that thread"},
    {"X", {ACTION_SWITCH_GUARD, CHOOSE_NEXT}, "locks or atomic swap, on or off"},
    {0},
};

static TabFeatures features(const View *view)
{
    const JigsawView *self = (const JigsawView *)view;
    const JigsawSchedule *schedule = &self->schedules[view->tab];
    const bool manual = view->tab == TAB_MANUAL;
    const bool scanning = schedule->setup.method == JIGSAW_SCAN;
    return (TabFeatures){
        .strategies =
            scanning || view->options.threads <= max_threads(schedule->jigsaw, JIGSAW_SCAN),
        .length = schedule->log.count,
        .mistake = manual ? self->first_race.step : 0,
        .max_threads =
            MAX(max_threads(schedule->jigsaw, schedule->setup.method), view->options.threads),
        .keys = manual ? manual_keys : recorded_keys,
    };
}

static Stats stats(View *view, const Playback *playback)
{
    (void)view;
    return jigsaw_panel_stats(jigsaw_run_state(playback->run));
}

static void draw_panel(View *view, Frame *frame, const Playback *playback, Rect area)
{
    JigsawView *self = (JigsawView *)view;
    const JigsawRunState *state = jigsaw_run_state(playback->run);
    if (state->race_count > 0)
        self->first_race = state->races[0];
    self->panel.followed = view->camera.tracking ? self->stage.thread : NONE;
    jigsaw_panel_draw(&self->panel, frame, state, area);
}

static void draw_guard_switch(Frame *frame, Rect *row, const JigsawSchedule *schedule)
{
    const bool scanning = schedule->setup.method == JIGSAW_SCAN;
    const bool guarded = schedule->guard != JIGSAW_UNGUARDED;
    Segments guards = {.kind = ACTION_SWITCH_GUARD, .tip = "Switch, and start over"};
    segments_add(&guards, scanning ? "locks on" : "atomic swap", VARIANT_LOCKS, guarded);
    segments_add(&guards, scanning ? "locks off" : "plain write", VARIANT_NO_LOCKS, !guarded);
    segments_draw(frame, row, &guards);
}

static void draw_controls(const JigsawView *self, Frame *frame, Rect row)
{
    static const char *const notes[TABS][2] = {
        {"Real threads, recorded. The run was paced so that they meet.",
         "Real threads, paced to meet"},
        {"Simulated. A digit steps that thread; → and Space pick at random.", "Simulated"},
    };
    const size_t tab = self->view.tab;
    if (tab == TAB_MANUAL) {
        draw_guard_switch(frame, &row, &self->schedules[tab]);
    } else {
        const Rect rect = rect_cut_left(&row, button_width(frame, "Run again"));
        button_draw(frame, (Hotspot){rect, {ACTION_RERUN, 0}, NO_ACTION, "Record another run"},
                    "Run again", false);
    }
    rect_cut_left(&row, 12);
    const bool fits = text_width(frame, STYLE_LABEL, notes[tab][0]) <= row.w;
    draw_text(frame, row, ALIGN_LEFT, STYLE_LABEL, frame->theme->muted, notes[tab][fits ? 0 : 1]);
}

static void draw_stage(View *view, Frame *frame, const Playback *playback, Rect area)
{
    JigsawView *self = (JigsawView *)view;
    jigsaw_stage_draw(&self->stage, frame, &view->camera, playback, (uint32_t)self->panel.first,
                      area);
    if (!playback->alone)
        draw_controls(self, frame, view->free_controls);
}

static ActionResult step_thread(JigsawView *self, const Run *run, uint32_t thread)
{
    if (run->progress != PROGRESS_PAUSED)
        return (ActionResult){0};
    if (!jigsaw_schedule_choose(&self->schedules[TAB_MANUAL],
                                (JigsawChoice){run->position.step, thread}))
        return (ActionResult){.message = phrase("There is not enough memory")};
    self->stage.thread = thread;
    find_first_race(self, run->strategy->copy(run));
    return (ActionResult){.handled = true, .rewrite = REWRITE_NEXT_STEP};
}

/* Choosing the same thread again stops following it. */
static ActionResult follow_thread(JigsawView *self, const Run *run, uint32_t thread)
{
    Camera *camera = &self->view.camera;
    if (camera->tracking && self->stage.thread == thread) {
        camera_fit(camera);
    } else {
        camera->tracking = true;
        self->stage.thread = thread;
        self->stage.target = jigsaw_run_state(run)->threads[thread].cell;
    }
    return (ActionResult){.handled = true};
}

static ActionResult choose_thread(JigsawView *self, const Run *run, int64_t thread)
{
    if (thread >= jigsaw_run_state(run)->thread_count)
        return (ActionResult){0};
    return self->view.tab == TAB_MANUAL ? step_thread(self, run, (uint32_t)thread)
                                        : follow_thread(self, run, (uint32_t)thread);
}

static ActionResult switch_guard(JigsawView *self, int64_t wanted)
{
    const bool guarded = self->schedules[TAB_MANUAL].guard != JIGSAW_UNGUARDED;
    if (self->view.tab != TAB_MANUAL || wanted == (guarded ? VARIANT_LOCKS : VARIANT_NO_LOCKS))
        return (ActionResult){0};
    set_guard(self, !guarded);
    return (ActionResult){.handled = true, .rewrite = REWRITE_ALL};
}

static ActionResult act(View *view, const Playback *playback, Action action, Point pointer)
{
    JigsawView *self = (JigsawView *)view;
    const bool was_tracking = view->camera.tracking;
    switch (action.kind) {
    case ACTION_DIGIT:
        return choose_thread(self, playback->run, action.value);
    case ACTION_SWITCH_GUARD:
        return switch_guard(self, action.value);
    case ACTION_SCROLL_THREADS:
        self->panel.first += action.value;
        return (ActionResult){.handled = true};
    case ACTION_PICK:
        self->stage.target = jigsaw_stage_cell_at(&self->stage, &view->camera, playback, pointer);
        break;
    case ACTION_MISTAKE:
        self->stage.target = camera_is_fitted(&view->camera) ? NONE : self->first_race.cell;
        break;
    default:
        break;
    }
    view->camera.tracking = false;
    return (ActionResult){.handled = was_tracking};
}

const ViewClass jigsaw_view = {
    .puzzle = &jigsaw_puzzle,
    .size = sizeof(JigsawView),
    .for_answer = &jigsaw_answer_view,
    .max_threads = MAX_THREADS,
    .tabs = {{.name = "threads", .unit = "event", .row = "piece"},
             {.name = "you schedule", .unit = "event", .row = "piece", .is_manual = true}},
    .variants = {[VARIANT_LOCKS] = "locks", [VARIANT_NO_LOCKS] = "no-locks"},
    .editor = &jigsaw_editor,
    .open = open_view,
    .close = close_view,
    .start = start,
    .features = features,
    .stats = stats,
    .draw_panel = draw_panel,
    .draw_stage = draw_stage,
    .act = act,
};
