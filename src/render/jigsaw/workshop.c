#include "render/jigsaw/workshop.h"

#include "render/controls.h"
#include "render/jigsaw/roster.h"
#include "render/jigsaw/stage.h"

#include <stdlib.h>

enum { TAB_THREADS, TAB_BY_HAND, TABS };

/* The values of ACTION_SWITCH: its key flips, and each of its buttons asks for one side. */
enum { SWITCH_FLIP, SWITCH_ON, SWITCH_OFF };

enum {
    DEFAULT_THREADS = 4,
    MAX_SHOWN = 5000000,  /* pieces, whose log and tables take about a gigabyte */
    MAX_SCANNED = 100000, /* which takes a few seconds */
    MAX_SCANNED_UNASKED = 20000,
    FORESIGHT_STEPS = 8192,
};

#define NO_LOCKS "no-locks"

typedef struct Workshop {
    View view;
    Jigsaw jigsaw;
    JigsawScript scripts[TABS];
    JigsawRace first_race; /* in the schedule as it stands; its step is 0 if none is known */
    Roster roster;
    Stage stage;
} Workshop;

static void close_view(View *view)
{
    Workshop *workshop = (Workshop *)view;
    stage_close(&workshop->stage);
    for (size_t tab = 0; tab < TABS; tab++)
        jigsaw_script_free(&workshop->scripts[tab]);
    jigsaw_free(&workshop->jigsaw);
    free(workshop);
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

/* Looks a little way ahead, so that the first race can be jumped to. Takes over the run. */
static void foresee(Workshop *workshop, Run *run)
{
    if (run && workshop->scripts[TAB_BY_HAND].guard == JIGSAW_UNGUARDED)
        run->strategy->advance(run, AT_STEP(run->position.step + FORESIGHT_STEPS));
    workshop->first_race = run ? jigsaw_scene(run)->races[0] : (JigsawRace){0};
    run_destroy(run);
}

/* The choice is kept among the options, so that it outlives a change of threads or strategy. */
static void set_guard(Workshop *workshop, bool guarded)
{
    JigsawScript *script = &workshop->scripts[TAB_BY_HAND];
    jigsaw_script_guard(script, guarded);
    workshop->view.options.rules = guarded ? NULL : NO_LOCKS;
    foresee(workshop, jigsaw_script_start(script));
}

static bool set_up(Workshop *workshop, Text input, ViewOptions options, Diagnostic *error)
{
    const Jigsaw *jigsaw = &workshop->jigsaw;
    options.threads = options.threads > 0 ? options.threads : DEFAULT_THREADS;
    const Threads threads = {.count = options.threads};
    if (!jigsaw_parse(&workshop->jigsaw, input, threads, error))
        return false;
    if (!options.strategy)
        options.strategy =
            jigsaw_strategies[jigsaw->count <= MAX_SCANNED_UNASKED ? JIGSAW_SCAN : JIGSAW_INDEX];
    const JigsawMethod method = jigsaw_method_of(options.strategy);
    const JigsawSetup real = {JIGSAW_REAL, method, threads, 0};
    const JigsawSetup simulated = {JIGSAW_SIMULATED, method, threads, 1};
    if (!check_size(jigsaw, method, error) ||
        !jigsaw_script_create(&workshop->scripts[TAB_THREADS], jigsaw, real, error) ||
        !jigsaw_script_create(&workshop->scripts[TAB_BY_HAND], jigsaw, simulated, error))
        return false;
    workshop->view.options = options;
    workshop->roster.misled = workshop->scripts[TAB_THREADS].misled;
    set_guard(workshop,
              !options.rules || !text_equal_any_case(text_of(options.rules), TEXT(NO_LOCKS)));
    stage_open(&workshop->stage, jigsaw);
    return true;
}

static View *open_view(Text input, const ViewOptions *options, Diagnostic *error)
{
    Workshop *workshop = view_allocate(sizeof *workshop, error);
    if (!workshop)
        return NULL;
    if (set_up(workshop, input, *options, error))
        return &workshop->view;
    close_view(&workshop->view);
    return NULL;
}

static Run *start(View *view)
{
    return jigsaw_script_start(&((Workshop *)view)->scripts[view->tab]);
}

static Offer offer(const View *view)
{
    const Workshop *workshop = (const Workshop *)view;
    const JigsawScript *script = &workshop->scripts[view->tab];
    const bool by_hand = view->tab == TAB_BY_HAND;
    const bool scanning = script->setup.method == JIGSAW_SCAN;
    return (Offer){
        .strategies = scanning || view->options.threads <= max_threads(script->jigsaw, JIGSAW_SCAN),
        .length = script->log.count,
        .mistake = by_hand ? workshop->first_race.step : 0,
        .max_threads =
            MAX(max_threads(script->jigsaw, script->setup.method), view->options.threads),
        .again = !by_hand,
        .digits = by_hand ? "one step of that thread" : "follow that thread",
        .toggle = !by_hand   ? NULL
                  : scanning ? "locks on or off"
                             : "atomic swap or plain write",
    };
}

static Figures figures(View *view, const Scene *scene)
{
    (void)view;
    return roster_figures(jigsaw_scene(scene->run));
}

static void draw_panel(View *view, Frame *frame, const Scene *scene, Rect area)
{
    Workshop *workshop = (Workshop *)view;
    const JigsawScene *now = jigsaw_scene(scene->run);
    if (now->race_count > 0)
        workshop->first_race = now->races[0];
    workshop->roster.followed = view->camera.tracking ? workshop->stage.thread : NONE;
    roster_draw(&workshop->roster, frame, now, area);
}

static void draw_guard_switch(Frame *frame, Rect *row, const JigsawScript *script)
{
    const bool scanning = script->setup.method == JIGSAW_SCAN;
    const bool guarded = script->guard != JIGSAW_UNGUARDED;
    Segments guards = {.kind = ACTION_SWITCH, .tip = "Switch, and start over"};
    segments_add(&guards, scanning ? "locks on" : "atomic swap", SWITCH_ON, guarded);
    segments_add(&guards, scanning ? "locks off" : "plain write", SWITCH_OFF, !guarded);
    segments_draw(frame, rect_cut_left(row, segments_width(frame, &guards)), &guards);
}

static void draw_controls(const Workshop *workshop, Frame *frame, Rect area)
{
    enum { STRATEGIES_WIDTH = 130 };
    static const char *const notes[TABS][2] = {
        {"Real threads, recorded. The run was paced so that they meet.",
         "Real threads, paced to meet"},
        {"Simulated. A digit steps that thread; → and Space pick at random.", "Simulated"},
    };
    const size_t tab = workshop->view.tab;
    Rect row = {area.x + 20, area.y + 16, area.w - 40 - STRATEGIES_WIDTH, CONTROL_HEIGHT};
    if (tab == TAB_BY_HAND) {
        draw_guard_switch(frame, &row, &workshop->scripts[tab]);
    } else {
        const Rect rect = rect_cut_left(&row, button_width(frame, "Run again"));
        button_draw(frame, (Hotspot){rect, {ACTION_AGAIN, 0}, NO_ACTION, "Record another run"},
                    "Run again", false);
    }
    rect_cut_left(&row, 12);
    const bool fits = type_width(frame, STYLE_LABEL, notes[tab][0]) <= row.w;
    type_line(frame, row, ALIGN_LEFT, STYLE_LABEL, frame->theme->muted, notes[tab][fits ? 0 : 1]);
}

static void draw_stage(View *view, Frame *frame, const Scene *scene, Rect area)
{
    Workshop *workshop = (Workshop *)view;
    stage_draw(&workshop->stage, frame, &view->camera, scene, (uint32_t)workshop->roster.first,
               area);
    draw_controls(workshop, frame, area);
}

static Effect step_thread(Workshop *workshop, const Run *run, uint32_t thread)
{
    if (run->progress != PROGRESS_PAUSED)
        return (Effect){0};
    if (!jigsaw_script_choose(&workshop->scripts[TAB_BY_HAND],
                              (JigsawChoice){run->position.step, thread}))
        return (Effect){.message = phrase("There is not enough memory")};
    workshop->stage.thread = thread;
    foresee(workshop, run->strategy->copy(run));
    return (Effect){.handled = true, .rewrite = REWRITE_NEXT_STEP};
}

/* Asking again lets go. */
static Effect follow_thread(Workshop *workshop, const Run *run, uint32_t thread)
{
    Camera *camera = &workshop->view.camera;
    if (camera->tracking && workshop->stage.thread == thread) {
        camera_fit(camera);
    } else {
        camera->tracking = true;
        workshop->stage.thread = thread;
        workshop->stage.sought = jigsaw_scene(run)->threads[thread].cell;
    }
    return (Effect){.handled = true};
}

static Effect choose_thread(Workshop *workshop, const Run *run, int64_t thread)
{
    if (thread >= jigsaw_scene(run)->thread_count)
        return (Effect){0};
    return workshop->view.tab == TAB_BY_HAND ? step_thread(workshop, run, (uint32_t)thread)
                                             : follow_thread(workshop, run, (uint32_t)thread);
}

static Effect switch_guard(Workshop *workshop, int64_t wanted)
{
    const bool guarded = workshop->scripts[TAB_BY_HAND].guard != JIGSAW_UNGUARDED;
    if (workshop->view.tab != TAB_BY_HAND || wanted == (guarded ? SWITCH_ON : SWITCH_OFF))
        return (Effect){0};
    set_guard(workshop, !guarded);
    return (Effect){.handled = true, .rewrite = REWRITE_ALL};
}

static Effect act(View *view, const Scene *scene, Action action, Point pointer)
{
    Workshop *workshop = (Workshop *)view;
    const bool was_tracking = view->camera.tracking;
    switch (action.kind) {
    case ACTION_DIGIT:
        return choose_thread(workshop, scene->run, action.value);
    case ACTION_SWITCH:
        return switch_guard(workshop, action.value);
    case ACTION_SCROLL_ROSTER:
        workshop->roster.first += action.value;
        return (Effect){.handled = true};
    case ACTION_PICK:
        workshop->stage.sought = stage_cell_at(&workshop->stage, &view->camera, scene, pointer);
        break;
    case ACTION_MISTAKE:
        workshop->stage.sought = camera_is_fitted(&view->camera) ? NONE : workshop->first_race.cell;
        break;
    default:
        break;
    }
    view->camera.tracking = false;
    return (Effect){.handled = was_tracking};
}

const ViewClass jigsaw_view = {
    .puzzle = &jigsaw_puzzle,
    .for_answer = &jigsaw_answer_view,
    .max_threads = MAX_THREADS,
    .tabs = {{.name = "threads", .unit = "event", .row = "piece"},
             {.name = "you schedule", .unit = "event", .row = "piece", .by_hand = true}},
    .rules = (const char *const[]){"locks", NO_LOCKS, NULL},
    .editor = &jigsaw_editor,
    .open = open_view,
    .close = close_view,
    .start = start,
    .offer = offer,
    .figures = figures,
    .draw_panel = draw_panel,
    .draw_stage = draw_stage,
    .act = act,
};
