#include "render/lemin/view.h"

#include "core/lemin/lemin.h"

#include "render/draw/text_draw.h"
#include "render/lemin/moves_panel.h"
#include "render/lemin/search_overlay.h"

enum { TAB_MOVES, TAB_SEARCH };

typedef struct LeminView {
    View view;
    Script script;
    Layout layouts[LAYOUT_KINDS];
    Measured measured;
    Projection projection; /* of the latest frame */
    Backdrop backdrop;
    Facts facts;
    LabelSpace tags;
    Subject picked;
    Subject sought; /* what the camera goes to in the next frame */
    Arena arena;
} LeminView;

static void close_view(View *view)
{
    LeminView *self = (LeminView *)view;
    labels_free(&self->tags);
    backdrop_close(&self->backdrop);
    arena_free(&self->arena);
    script_close(&self->script);
}

static void choose_layouts(LeminView *self)
{
    const bool small = self->script.farm->room_count <= SMALL_FARM_ROOMS;
    const LayoutKind whole = self->layouts[LAYOUT_MAP].muddled ? LAYOUT_AUTO : LAYOUT_MAP;
    self->view.layouts[TAB_MOVES] = whole == LAYOUT_MAP || small ? whole : LAYOUT_LANES;
    self->view.layouts[TAB_SEARCH] = whole;
}

static bool prepare_drawing(LeminView *self)
{
    const ViewOptions *options = &self->view.options;
    Script *script = &self->script;
    if (options->own_answer && !script_drop_moves(script, options->strategy))
        return false;
    self->view.shows_answer |= script->plan == NULL;
    self->facts = (Facts){
        .backdrop = &self->backdrop,
        .overruled = self->view.has_verdict,
        .scratch = ARENA_ARRAY(&self->arena, Move, script->max_walkers),
    };
    return layouts_make(self->layouts, script, &self->arena) &&
           backdrop_open(&self->backdrop, script, &self->arena);
}

static bool read_moves(Script *script, Text input, const ViewOptions *options, Diagnostic *error)
{
    const Rules *rules = rules_of(options->rules);
    if (!options->answer.data)
        return script_open(script, input, rules, options->strategy, error);
    return transcript_read_apart(&script->transcript, input, options->answer, rules, error) &&
           script_prepare(script, rules, options->strategy, error);
}

static bool open_view(View *view, Text input, Diagnostic *error)
{
    LeminView *self = (LeminView *)view;
    /* The panel has its own verdict on moves, which also serves an input that carries them. */
    view->has_verdict &= view->verdict.grade == GRADE_WRONG && view->verdict.at == NONE;
    if (!read_moves(&self->script, input, &view->options, error))
        return false;
    if (!prepare_drawing(self))
        return FAIL_NO_MEMORY(error);
    choose_layouts(self);
    return true;
}

static Run *start(View *view)
{
    const Script *script = &((LeminView *)view)->script;
    return view->tab == TAB_MOVES ? replay_strategy.start(script)
                                  : view->options.strategy->start(script->farm);
}

static TabFeatures features(const View *view)
{
    const Script *script = &((const LeminView *)view)->script;
    const Mistake *mistake = &script->transcript.mistake;
    const uint32_t whole = 1U << LAYOUT_MAP | 1U << LAYOUT_AUTO;
    if (view->tab == TAB_SEARCH)
        return (TabFeatures){.layouts = whole, .strategies = true};
    return (TabFeatures){
        .layouts = whole | 1U << LAYOUT_LANES,
        .strategies = script->plan != NULL,
        .length = script->turns,
        .mistake = mistake->kind != MISTAKE_NONE ? mistake->turn : 0,
    };
}

static Stats stats(View *view, const PlaybackState *playback)
{
    const Script *script = &((LeminView *)view)->script;
    const Stat ants = stat_count(script->farm->ants, "ant", "ants");
    if (view->tab == TAB_MOVES)
        return (Stats){{
            stat_count(script->farm->room_count, "room", "rooms"),
            stat_count(script->farm->link_count, "link", "links"),
            ants,
            stat_count(script->turns, "turn", "turns"),
        }};
    const Search *search = search_of(playback->run);
    return (Stats){{
        ants,
        stat_count(search->flow.path_count, "path", "paths"),
        stat_count(search->flow.total_length, "link", "links"),
        search->turns != NONE ? stat_count(search->turns, "turn", "turns")
                              : (Stat){phrase("–"), "turns"},
    }};
}

static void draw_panel(View *view, Frame *frame, const PlaybackState *playback, Rect area)
{
    LeminView *self = (LeminView *)view;
    if (view->tab == TAB_MOVES)
        facts_draw(&self->facts, frame, playback->run, self->picked, area);
    else
        waves_draw_panel(frame, search_of(playback->run), area);
}

static Parade parade_of(const LeminView *self, const PlaybackState *playback)
{
    const bool has_ants = self->view.tab == TAB_MOVES;
    return (Parade){&self->projection, has_ants ? replay_of(playback->shown) : NULL,
                    playback->phase};
}

static void project(LeminView *self, Rect area)
{
    self->projection = projection_make(&self->layouts[view_layout(&self->view)], &self->view.camera,
                                       &self->measured, area);
}

/* The further in the camera is, the nearer to the middle it keeps its subject. */
static void aim_camera(LeminView *self, const Parade *parade, Rect area)
{
    Camera *camera = &self->view.camera;
    const Subject sought = self->sought;
    const bool following = camera->tracking && self->picked.kind == SUBJECT_ANT && parade->replay;
    self->sought = NO_SUBJECT;
    project(self, area);
    if (sought.kind != SUBJECT_ROOM && !following)
        return;
    const Point place = sought.kind == SUBJECT_ROOM
                            ? projection_spot(parade->projection, sought.number)
                            : ants_locate(parade, self->picked.number);
    const Point spot = screen_to_picture(parade->projection->picture, place);
    if (sought.kind != SUBJECT_NONE)
        camera->zoom = fmax(camera->zoom, projection_reading_zoom(&self->measured));
    camera->centre = point_lerp((Point){0.5, 0.5}, spot, CLAMP(2 - 2 / camera->zoom, 0.0, 1.0));
    project(self, area);
}

static void draw_footnotes(const LeminView *self, Frame *frame, Rect area)
{
    if (self->view.tab == TAB_SEARCH)
        waves_draw_key(frame, rect_cut_bottom(&area, FOOTNOTE_HEIGHT));
    backdrop_draw_note(&self->backdrop, frame, area);
}

static void draw_stage(View *view, Frame *frame, const PlaybackState *playback, Rect area)
{
    LeminView *self = (LeminView *)view;
    const Parade parade = parade_of(self, playback);
    aim_camera(self, &parade, area);
    const Subject pointed = focus_subject_at(&parade, frame->pointer);
    const Subject hovered = pointed.kind != SUBJECT_NONE ? pointed : self->facts.hovered;
    backdrop_draw(&self->backdrop, frame, parade.projection, parade.replay != NULL);
    if (parade.replay) {
        focus_draw_route(frame, &parade, &self->backdrop, self->picked);
        focus_draw_route(frame, &parade, &self->backdrop, self->facts.hovered);
        ants_draw(frame, &parade, &self->backdrop, &self->tags);
    } else {
        waves_draw(frame, parade.projection, search_of(playback->shown), playback->phase);
    }
    draw_footnotes(self, frame, area);
    focus_draw_picked(frame, &parade, &self->script, self->picked);
    if (parade.replay)
        focus_draw_mistake(frame, &parade);
    focus_draw_details(frame, &parade, &self->backdrop, hovered);
}

/* Picking a thing again lets go of it. */
static void pick(LeminView *self, Subject subject)
{
    const bool again = subject.kind == self->picked.kind && subject.number == self->picked.number;
    self->picked = again ? NO_SUBJECT : subject;
    self->view.camera.tracking = self->picked.kind == SUBJECT_ANT;
}

/* The whole picture shows the mistake already, so only a camera that has moved goes to it. */
static void show_mistake(LeminView *self)
{
    const uint32_t room = focus_mistake_room(&self->script);
    pick(self, NO_SUBJECT);
    if (room != NONE && !camera_is_fitted(&self->view.camera) &&
        layout_shows(&self->layouts[view_layout(&self->view)], room))
        self->sought = (Subject){SUBJECT_ROOM, room};
}

static ActionResult act(View *view, const PlaybackState *playback, Action action, Point pointer)
{
    LeminView *self = (LeminView *)view;
    const Parade parade = parade_of(self, playback);
    const bool had_subject = self->picked.kind != SUBJECT_NONE;
    if (action.kind == ACTION_PICK)
        pick(self, focus_subject_at(&parade, pointer));
    else if (action.kind == ACTION_DESELECT)
        pick(self, NO_SUBJECT);
    else if (action.kind == ACTION_MISTAKE)
        show_mistake(self);
    else if (action.kind == ACTION_PICK_ROUTE)
        pick(self, (Subject){SUBJECT_ROUTE, (uint32_t)action.value});
    else if (action.kind == ACTION_SCROLL_ROUTES)
        self->facts.first_route += action.value;
    else
        return (ActionResult){0};
    return (ActionResult){.handled = action.kind != ACTION_DESELECT || had_subject};
}

static ActionResult submit(View *view, const PlaybackState *playback, Text line)
{
    LeminView *self = (LeminView *)view;
    const Subject found = focus_find(&self->script, line);
    if (found.kind == SUBJECT_NONE)
        return (ActionResult){.message =
                                  phrase("No room or ant is called %s", phrase_name(line).text)};
    if (found.kind == SUBJECT_ANT && view->tab != TAB_MOVES)
        return (ActionResult){.message = phrase("The ants are in the Moves view")};
    self->picked = self->sought = found;
    view->camera.tracking = found.kind == SUBJECT_ANT;
    if (found.kind == SUBJECT_ROOM) {
        if (!layout_shows(&self->layouts[view_layout(view)], found.number))
            view->layouts[view->tab] = view->layouts[TAB_SEARCH];
        return (ActionResult){.handled = true};
    }
    /* An ant that is not out at the moment is shown as it sets out. */
    const Journey journey = script_journey(&self->script, found.number);
    const uint64_t turn = playback->run->position.step;
    const bool indoors = turn < journey.first_turn || turn >= journey.last_turn;
    return (ActionResult){.handled = true,
                          .seek = indoors && journey.route != NONE,
                          .goal = AT_STEP(journey.first_turn)};
}

const ViewClass lemin_view = {
    .puzzle = &lemin_puzzle,
    .size = sizeof(LeminView),
    .for_answer = &lemin_view,
    .default_strategy = &optimal_strategy,
    .tabs = {{.name = "moves", .unit = "turn", .row = "turn"},
             {.name = "search", .unit = "step", .row = "path"}},
    .layouts = {"map", "auto", "lanes"},

    .prompt = "find a room or an ant",
    .hint = TRANSCRIPT_HINT,
    .editor = &lemin_editor,
    .open = open_view,
    .close = close_view,
    .start = start,
    .features = features,
    .stats = stats,
    .draw_panel = draw_panel,
    .draw_stage = draw_stage,
    .act = act,
    .submit = submit,
};
