/* The view of the jigsaw: a recorded run of real threads, and one that the user schedules. */
#include "render/jigsaw/draw.h"

#include "core/jigsaw/jigsaw.h"

#include <inttypes.h>

enum { TAB_THREADS, TAB_MANUAL, TABS };

/* For ACTION_VARIANT: to no locks, or back to the locking before that. */
enum { SWITCH_LOCKS = -1 };

enum { DEFAULT_THREADS = 4, MISTAKE_SEARCH_STEPS = 8192 };

typedef struct JigsawView {
    View view;
    Jigsaw jigsaw;
    JigsawSchedule schedules[TABS];
    JigsawRace
        mistake; /* the first, in the schedule as it stands; its step is 0 if none is known */
    JigsawLocking earlier_locking; /* the latest that were not JIGSAW_NO_LOCKS */
    bool shows_search;
    JigsawSearch search;
    JigsawStateGraph graph;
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
    if (jigsaw->count > JIGSAW_MAX_SCANNED)
        return 0;
    return MIN((JIGSAW_MAX_EVENTS / jigsaw->count - 5) / 3, (uint32_t)MAX_THREADS);
}

/* Runs a little way ahead, so that the first mistake can be jumped to. Destroys the run. */
static void find_mistake(JigsawView *self, Run *run)
{
    if (run && !jigsaw_locking_is_safe(self->schedules[TAB_MANUAL].locking))
        run->strategy->advance(run, AT_STEP(run->position.step + MISTAKE_SEARCH_STEPS));
    self->mistake = run ? jigsaw_run_state(run)->mistake : (JigsawRace){0};
    run_destroy(run);
}

/* The locking is kept among the options, so that it outlives a change of threads or strategy. */
static void set_locking(JigsawView *self, JigsawLocking locking)
{
    JigsawSchedule *schedule = &self->schedules[TAB_MANUAL];
    jigsaw_schedule_set_locking(schedule, locking);
    self->view.options.variant = locking;
    self->earlier_locking = locking == JIGSAW_NO_LOCKS ? self->earlier_locking : locking;
    self->shows_search = false;
    jigsaw_search_graph(schedule, &self->graph);
    find_mistake(self, jigsaw_schedule_start(schedule));
}

static void write_lines(const View *view, Buffer *out)
{
    const JigsawView *self = (const JigsawView *)view;
    jigsaw_schedule_write(&self->schedules[TAB_MANUAL], out);
    if (self->shows_search)
        buffer_add(out, TEXT("search\n"));
    if (self->stage.thread > 0)
        buffer_add_format(out, "watch %u\n", self->stage.thread);
    if (self->stage.first_thread > 0)
        buffer_add_format(out, "scroll %" PRId64 "\n", self->stage.first_thread);
}

/* What a search says of all schedules holds for any choices, but one that it finds may not be on
 * show. */
static bool is_search_true_of(const JigsawSearch *search, const JigsawSchedule *schedule)
{
    if (search->outcome != JIGSAW_SEARCH_FOUND)
        return true;
    bool is_same = schedule->choice_count == search->length;
    for (uint32_t i = 0; is_same && i < search->length; i++)
        is_same =
            schedule->choices[i].step == i && schedule->choices[i].thread == search->threads[i];
    return is_same;
}

static bool read_lines(View *view, Text lines)
{
    JigsawView *self = (JigsawView *)view;
    JigsawSchedule *schedule = &self->schedules[TAB_MANUAL];
    int64_t watched = 0;
    bool searched = false;
    self->stage.first_thread = 0;
    for (Scanner scanner = {.rest = lines}; scanner_next(&scanner);) {
        searched |= line_is(scanner.line, "search", NULL, 0);
        line_is(scanner.line, "watch", &watched, 1);
        line_is(scanner.line, "scroll", &self->stage.first_thread, 1);
    }
    self->stage.thread = watched < view->options.threads ? (uint32_t)watched : 0;
    if (!jigsaw_schedule_read(schedule, lines))
        return false;
    if (searched && !self->shows_search)
        self->search = jigsaw_search(schedule, 0);
    self->shows_search = searched && is_search_true_of(&self->search, schedule);
    find_mistake(self, jigsaw_schedule_start(schedule));
    return true;
}

/* A mistake that lies further ahead than find_mistake looks is known once it has been reached. */
static void on_step(View *view, const Run *run)
{
    const JigsawRace mistake = jigsaw_run_state(run)->mistake;
    if (mistake.step > 0)
        ((JigsawView *)view)->mistake = mistake;
}

static bool open_view(View *view, Text input, Diagnostic *error)
{
    JigsawView *self = (JigsawView *)view;
    ViewOptions options = view->options;
    const Jigsaw *jigsaw = &self->jigsaw;
    options.threads = options.threads > 0 ? options.threads : DEFAULT_THREADS;
    const Threads threads = {
        .count = options.threads, .simulated = options.seed > 0, .seed = options.seed};
    if (!jigsaw_parse(&self->jigsaw, input, threads, error))
        return false;
    if (!options.strategy)
        options.strategy = jigsaw_default_strategy(jigsaw);
    const JigsawMethod method = jigsaw_method_of(options.strategy);
    const JigsawSetup simulated = {JIGSAW_SIMULATED, method, threads, 1};
    if (!jigsaw_check_size(jigsaw, method, error) ||
        !jigsaw_schedule_create(&self->schedules[TAB_MANUAL], jigsaw, simulated, error) ||
        !jigsaw_schedule_check(&self->schedules[TAB_MANUAL], error))
        return false;
    self->view.options = options;
    set_locking(self, (JigsawLocking)options.variant);
    view->tab = options.variant > JIGSAW_NO_LOCKS ? TAB_MANUAL : TAB_THREADS;
    jigsaw_stage_open(&self->stage, jigsaw);
    self->stage.graph = &self->graph;
    return true;
}

/* The real threads run only once their tab is shown, since many of them take long. */
static bool open_tab(View *view, size_t tab, Diagnostic *error)
{
    JigsawView *self = (JigsawView *)view;
    JigsawSetup setup = self->schedules[TAB_MANUAL].setup;
    setup.scheduler = JIGSAW_REAL;
    return self->schedules[tab].jigsaw ||
           jigsaw_schedule_create(&self->schedules[tab], &self->jigsaw, setup, error);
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
    {"0 to 9", {ACTION_DIGIT, 0}, "one step of that thread"},
    {"X", {ACTION_VARIANT, SWITCH_LOCKS}, "locks or atomic swap, on or off"},
    {"R", {ACTION_VARIANT, CHOOSE_NEXT}, "next rules"},
    {"A", {ACTION_SEARCH, 0}, "search all schedules for a bad one"},
    {0},
};

/* A layout is a JigsawFooter. All but the timeline are for small simulations. */
static uint32_t layouts_of(const JigsawView *self)
{
    const JigsawSchedule *schedule = &self->schedules[self->view.tab];
    const bool has_few_locks =
        jigsaw_takes_two_locks(schedule->locking) &&
        MAX(self->jigsaw.count, self->view.options.threads) <= JIGSAW_MAX_GRAPH_NODES;
    if (self->view.tab != TAB_MANUAL || self->jigsaw.count > JIGSAW_MAX_PILE)
        return 1U << JIGSAW_CHART;
    return 1U << JIGSAW_CHART | 1U << JIGSAW_PILE | (has_few_locks ? 1U << JIGSAW_ALLOCATION : 0) |
           (self->graph.count > 0 ? 1U << JIGSAW_STATES : 0);
}

static JigsawFooter footer_of(const JigsawView *self)
{
    const size_t layout = view_layout(&self->view);
    return layouts_of(self) & 1U << layout ? (JigsawFooter)layout : JIGSAW_CHART;
}

static TabFeatures features(const View *view)
{
    const JigsawView *self = (const JigsawView *)view;
    const JigsawMethod method = jigsaw_method_of(view->options.strategy);
    const bool manual = view->tab == TAB_MANUAL;
    return (TabFeatures){
        .layouts = layouts_of(self),
        .strategies = method == JIGSAW_SCAN ||
                      view->options.threads <= max_threads(&self->jigsaw, JIGSAW_SCAN),
        .length = self->schedules[view->tab].log.count,
        .mistake = manual ? self->mistake.step : 0,
        .max_threads = MAX(max_threads(&self->jigsaw, method), view->options.threads),
        .keys = manual ? manual_keys : recorded_keys,
    };
}

static Stats stats(View *view, const Playback *playback)
{
    const JigsawView *self = (const JigsawView *)view;
    const JigsawStateGraph *graph = &self->graph;
    Stats all = jigsaw_panel_stats(jigsaw_run_state(playback->run));
    if (footer_of(self) == JIGSAW_STATES) {
        all.items[1] = stat_count(graph->count, "state", "states");
        all.items[2] = graph->schedules > 0
                           ? stat_count(graph->schedules, "schedule", "schedules")
                           : stat_count(graph->search.length, "step to fail", "steps to fail");
    }
    return all;
}

/* The marks say where the threads are, so that a lit line would only be a second thing to explain.
 */
static Pseudocode pseudocode(View *view, const Theme *theme, const Playback *playback)
{
    (void)view;
    Pseudocode code = jigsaw_pseudocode(theme, jigsaw_run_state(playback->run));
    code.current = code.mark_count > 0 ? NO_LINE : code.current;
    return code;
}

static void draw_panel(View *view, Frame *frame, const Playback *playback, Rect area)
{
    JigsawView *self = (JigsawView *)view;
    const uint32_t followed = view->camera.tracking ? self->stage.thread : NONE;
    if (self->schedules[view->tab].was_wrong)
        panel_banner(
            frame, &area, frame->theme->warning,
            "Some pieces share two tabs, which misleads the threads. The command fixes that.");
    jigsaw_panel_draw(frame, jigsaw_run_state(playback->run), followed, &self->stage.first_thread,
                      area);
}

static void draw_stage(View *view, Frame *frame, const Playback *playback, StageLayout stage)
{
    JigsawView *self = (JigsawView *)view;
    Rect area = rect_inset_top(stage.clear, -6);
    canvas_fill_around(frame->canvas, stage.area, rect_inset(area, -1, -1),
                       frame->theme->background);
    self->stage.footer = footer_of(self);
    if (self->shows_search && view->tab == TAB_MANUAL && self->stage.footer != JIGSAW_STATES)
        jigsaw_search_draw(frame, &self->search, &area);
    self->stage.shows_tabs = self->stage.footer == JIGSAW_PILE || !frame->for_audience;
    jigsaw_stage_draw(&self->stage, frame, &view->camera, playback, area);
    if (!playback->alone)
        jigsaw_controls_draw(frame, jigsaw_run_state(playback->run), stage.controls);
}

static bool locate(View *view, const Playback *playback, Text name, Outline *outline)
{
    const JigsawView *self = (const JigsawView *)view;
    const Jigsaw *jigsaw = &self->jigsaw;
    const JigsawStage *stage = &self->stage;
    int64_t at[2];
    if (line_is(name, "cell", at, 2) && at[0] < jigsaw->columns && at[1] < jigsaw->rows) {
        const JigsawLayout layout = jigsaw_layout(jigsaw_run_state(playback->shown), 1,
                                                  camera_picture(&view->camera), stage->window);
        const uint32_t cell = (uint32_t)(at[1] * jigsaw->columns + at[0]);
        if (outline && stage->window.h > 0)
            *outline = outline_of_rect(jigsaw_cell_rect(&layout, cell));
        return true;
    }
    for (uint32_t piece = 0; jigsaw->count <= JIGSAW_MAX_PILE && piece < jigsaw->count; piece++) {
        if (!text_equal(name, jigsaw_piece_name(jigsaw, piece)))
            continue;
        if (outline && stage->footer == JIGSAW_PILE)
            *outline = outline_of_rect(jigsaw_pile_rect(jigsaw->count, stage->footer_area, piece));
        return true;
    }
    return false;
}

static ActionResult step_thread(JigsawView *self, const Run *run, uint32_t thread)
{
    if (run->progress != PROGRESS_PAUSED)
        return (ActionResult){0};
    if (!jigsaw_schedule_choose(&self->schedules[TAB_MANUAL],
                                (JigsawChoice){run->position.step, thread}))
        return (ActionResult){.message = phrase("There is not enough memory")};
    self->stage.thread = thread;
    self->shows_search = false;
    find_mistake(self, run->strategy->copy(run));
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

static ActionResult choose_locking(JigsawView *self, int64_t choice)
{
    const JigsawSchedule *schedule = &self->schedules[TAB_MANUAL];
    JigsawLocking locking = (schedule->locking + 1) % JIGSAW_LOCKINGS;
    if (choice == SWITCH_LOCKS)
        locking = schedule->locking == JIGSAW_NO_LOCKS ? self->earlier_locking : JIGSAW_NO_LOCKS;
    else if (choice != CHOOSE_NEXT)
        locking = (JigsawLocking)choice;
    if (self->view.tab != TAB_MANUAL || locking == schedule->locking)
        return (ActionResult){0};
    set_locking(self, locking);
    return (ActionResult){.handled = true, .rewrite = REWRITE_ALL};
}

static ActionResult search(JigsawView *self)
{
    JigsawSchedule *schedule = &self->schedules[TAB_MANUAL];
    if (self->view.tab != TAB_MANUAL)
        return (ActionResult){0};
    self->search = jigsaw_search(schedule, 0);
    self->shows_search = true;
    if (self->search.outcome != JIGSAW_SEARCH_FOUND)
        return (ActionResult){.handled = true};
    if (!jigsaw_search_choose(&self->search, schedule, 0))
        self->search.outcome = JIGSAW_SEARCH_NO_MEMORY;
    find_mistake(self, jigsaw_schedule_start(schedule));
    return (ActionResult){
        .handled = true, .rewrite = REWRITE_ALL, .play_to = schedule->choice_count};
}

static ActionResult act(View *view, const Playback *playback, Action action, Point pointer)
{
    JigsawView *self = (JigsawView *)view;
    const bool was_tracking = view->camera.tracking;
    switch (action.kind) {
    case ACTION_DIGIT:
        return choose_thread(self, playback->run, action.value);
    case ACTION_VARIANT:
        return choose_locking(self, action.value);
    case ACTION_SEARCH:
        return search(self);
    case ACTION_SCROLL_THREADS:
        self->stage.first_thread += action.value;
        return (ActionResult){.handled = true};
    case ACTION_PICK: {
        const JigsawLayout layout =
            jigsaw_layout(jigsaw_run_state(playback->shown), playback->phase,
                          camera_picture(&view->camera), self->stage.window);
        self->stage.target = jigsaw_cell_at(&layout, pointer);
        break;
    }
    case ACTION_MISTAKE:
        self->stage.target = camera_is_fitted(&view->camera) ? NONE : self->mistake.cell;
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
    .for_log = &jigsaw_log_view,
    .max_threads = MAX_THREADS,
    .tabs = {{.name = "threads", .unit = "event", .row = "piece"},
             {.name = "you schedule", .unit = "event", .row = "piece", .is_manual = true}},
    .layouts = {[JIGSAW_CHART] = "timeline",
                [JIGSAW_PILE] = "pile",
                [JIGSAW_ALLOCATION] = "allocation",
                [JIGSAW_STATES] = "states"},
    .variants = {[JIGSAW_LOCKS] = "locks",
                 [JIGSAW_NO_LOCKS] = "no-locks",
                 [JIGSAW_SPLIT_COUNT] = "split-count",
                 [JIGSAW_NEIGHBOURS] = "neighbours",
                 [JIGSAW_ORDERED] = "ordered"},
    .mark_names = "a cell, such as cell 1 0, or a piece of a small pile, such as B",
    .task = &jigsaw_task,
    .editor = &jigsaw_editor,
    .open = open_view,
    .open_tab = open_tab,
    .close = close_view,
    .start = start,
    .features = features,
    .stats = stats,
    .pseudocode = pseudocode,
    .draw_panel = draw_panel,
    .draw_stage = draw_stage,
    .locate = locate,
    .act = act,
    .write_lines = write_lines,
    .read_lines = read_lines,
    .on_step = on_step,
    .draw_step_buttons = jigsaw_step_buttons_draw,
};
