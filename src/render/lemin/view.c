/* The view of lem-in: the ants' moves, and the search that found their paths. */
#include "render/lemin/draw.h"

#include "core/lemin/lemin.h"

#include <inttypes.h>

enum { TAB_MOVES, TAB_SEARCH };

typedef struct LeminView {
    View view;
    LeminShownMoves shown;
    LeminLayout layouts[LAYOUT_KINDS];
    LeminSpacingCache cache;
    LeminProjection projection; /* of the latest frame */
    LeminMapLayer layer;
    LeminMovesPanel panel;
    LabelSpace tags;
    LeminSelection picked;
    LeminSelection target; /* what the camera goes to in the next frame */
    bool hides_advice;
    bool hides_routes; /* in the latest frame */
    LeminSwitches switches;
    Arena arena;
} LeminView;

static void close_view(View *view)
{
    LeminView *self = (LeminView *)view;
    labels_free(&self->tags);
    lemin_layer_close(&self->layer);
    arena_free(&self->arena);
    lemin_shown_close(&self->shown);
}

static bool prepare_drawing(LeminView *self)
{
    const ViewOptions *options = &self->view.options;
    LeminShownMoves *shown = &self->shown;
    if (options->own_answer && !lemin_shown_drop_moves(shown, options->strategy))
        return false;
    self->view.shows_answer = shown->plan == NULL;
    self->panel = (LeminMovesPanel){
        .layer = &self->layer,
        .hide_verdict = self->view.has_verdict,
        .scratch = ARENA_ARRAY(&self->arena, LeminMove, shown->max_active),
    };
    return lemin_layouts_make(self->layouts, shown, &self->arena) &&
           lemin_layer_open(&self->layer, shown, &self->arena);
}

static bool read_moves(LeminShownMoves *shown, Text input, const ViewOptions *options,
                       Diagnostic *error)
{
    const LeminRules *rules = lemin_rules_of(options->rules);
    if (!options->answer.data)
        return lemin_shown_open(shown, input, rules, options->strategy, error);
    return transcript_read_answer(&shown->transcript, input, options->answer, rules, error) &&
           lemin_shown_prepare(shown, options->strategy, error);
}

static bool open_view(View *view, Text input, Diagnostic *error)
{
    LeminView *self = (LeminView *)view;
    /* The panel has its own verdict on moves, which also serves an input that carries them. */
    view->has_verdict &= view->verdict.grade == GRADE_WRONG && view->verdict.at == NONE;
    if (!read_moves(&self->shown, input, &view->options, error))
        return false;
    if (!prepare_drawing(self))
        return FAIL_NO_MEMORY(error);

    const bool small = self->shown.farm->room_count <= SMALL_FARM_ROOMS &&
                       self->shown.route_count <= MAX_PINNED_ROUTES;
    const LeminLayoutKind whole = self->layouts[LAYOUT_MAP].cluttered ? LAYOUT_AUTO : LAYOUT_MAP;
    view->layouts[TAB_MOVES] = whole == LAYOUT_MAP || small ? whole : LAYOUT_LANES;
    view->layouts[TAB_SEARCH] = whole;
    return true;
}

const LeminShownMoves *lemin_view_moves(const View *view)
{
    return &((const LeminView *)view)->shown;
}

static Run *start(View *view)
{
    const LeminShownMoves *shown = &((LeminView *)view)->shown;
    return view->tab == TAB_MOVES ? lemin_replay.start(shown)
                                  : view->options.strategy->start(shown->farm);
}

static bool has_advice_to_draw(const LeminShownMoves *shown)
{
    return lemin_shown_is_longer(shown) &&
           (shown->advice.ants_moved > 0 || shown->advice.change.added_count > 0);
}

static const KeyBinding advice_keys[] = {
    {"W", {ACTION_TOGGLE_ADVICE, 0}, "why it is longer, on the map or not"},
    {0},
};

static const KeyBinding search_keys[] = {
    {"G", {ACTION_SHOW_RESIDUAL, CHOOSE_NEXT}, "the residual graph, or the flow alone"},
    {"X", {ACTION_SPLIT_ROOMS, CHOOSE_NEXT}, "rooms split into in and out, or whole"},
    {0},
};

static TabFeatures features(const View *view)
{
    const LeminShownMoves *shown = &((const LeminView *)view)->shown;
    const uint32_t whole = 1U << LAYOUT_MAP | 1U << LAYOUT_AUTO;
    if (view->tab == TAB_SEARCH)
        return (TabFeatures){.layouts = whole,
                             .strategies = true,
                             .keys = lemin_can_watch(shown->farm) ? search_keys : NULL,
                             .stage_is_ours = "Our search, not yours."};
    return (TabFeatures){
        .layouts = whole | 1U << LAYOUT_LANES,
        .strategies = shown->plan != NULL,
        .length = shown->turns,
        .mistake = shown->transcript.mistake.turn,
        .keys = has_advice_to_draw(shown) ? advice_keys : NULL,
    };
}

static Stats stats(View *view, const Playback *playback)
{
    const LeminShownMoves *shown = &((LeminView *)view)->shown;
    const Stat ants = stat_count(shown->farm->ants, "ant", "ants");
    if (view->tab == TAB_MOVES)
        return (Stats){{
            stat_count(shown->farm->room_count, "room", "rooms"),
            stat_count(shown->farm->link_count, "link", "links"),
            ants,
            stat_count(shown->turns, "turn", "turns"),
        }};
    const LeminSearch *search = lemin_search_of(playback->run);
    return (Stats){{
        ants,
        stat_count(search->flow.path_count, "path", "paths"),
        stat_count(search->flow.total_length, "link", "links"),
        lemin_turns_stat(search->turns),
    }};
}

static void draw_panel(View *view, Frame *frame, const Playback *playback, Rect area)
{
    LeminView *self = (LeminView *)view;
    if (view->tab == TAB_MOVES)
        lemin_draw_moves_panel(&self->panel, frame, playback->run, self->picked, area);
    else
        lemin_draw_search_panel(frame, lemin_search_of(playback->run), self->switches, area);
}

static LeminDrawState draw_state(const LeminView *self, const Playback *playback)
{
    const LeminReplay *replay =
        self->view.tab == TAB_MOVES ? lemin_replay_of(playback->shown) : NULL;
    return (LeminDrawState){&self->projection, &self->layer, replay, playback->phase};
}

static void project(LeminView *self, const Frame *frame, StageLayout stage)
{
    View *view = &self->view;
    /* Lanes are a picture of the routes. */
    const bool needs_whole = self->hides_routes && view_layout(view) == LAYOUT_LANES;
    const size_t layout = needs_whole ? view->layouts[TAB_SEARCH] : view_layout(view);
    self->projection =
        lemin_projection_make(frame, &self->layouts[layout], &view->camera, &self->cache, stage,
                              view->tab == TAB_SEARCH && self->switches.split);
}

/*
 * The further the camera zooms in, the nearer to the middle it keeps its target. It measures with
 * the map in the middle, so that the rounding does not depend on the last frame's aim.
 */
static void aim_camera(LeminView *self, const Frame *frame, const LeminDrawState *state,
                       StageLayout stage)
{
    Camera *camera = &self->view.camera;
    const LeminSelection target = self->target;
    const bool following = camera->tracking && self->picked.kind == SELECTED_ANT && state->replay;
    self->target = NO_SELECTION;
    project(self, frame, stage);
    if (target.kind != SELECTED_ROOM && !following)
        return;
    if (target.kind != SELECTED_NONE)
        camera->zoom = fmax(camera->zoom, lemin_reading_zoom(&self->cache));
    camera->centre = (Point){0.5, 0.5};
    project(self, frame, stage);
    const Point position = target.kind == SELECTED_ROOM
                               ? lemin_room_point(state->projection, target.number)
                               : lemin_ant_position(state, self->picked.number);
    const Point point = screen_to_picture(state->projection->picture, position);
    camera->centre = point_lerp(camera->centre, point, CLAMP(2 - 2 / camera->zoom, 0.0, 1.0));
    project(self, frame, stage);
}

static void draw_stage(View *view, Frame *frame, const Playback *playback, StageLayout stage)
{
    LeminView *self = (LeminView *)view;
    const LeminDrawState state = draw_state(self, playback);
    /* Routes that are not the best give nothing away: a question asks how to beat them. */
    self->hides_routes = playback->hides_answer && lemin_shown_is_optimal(&self->shown) &&
                         playback->shown->progress != PROGRESS_FINISHED;
    if (frame->for_audience && !state.replay)
        rect_cut_top(&stage.clear, SLIDE_QUEUE_GROWTH);
    const bool has_advice = state.replay && has_advice_to_draw(&self->shown) && !playback->alone;
    const bool advises = has_advice && !self->hides_advice;
    if (!state.replay || has_advice)
        stage = lemin_leave_room_for_legend(frame, stage);
    aim_camera(self, frame, &state, stage);
    const LeminSelection pointed = lemin_selection_at(&state, frame->pointer);
    /* A finger cannot rest on a path in the panel, so the one that it has picked has its card. */
    const LeminSelection listed =
        frame->touch && self->picked.kind == SELECTED_ROUTE ? self->picked : self->panel.hovered;
    const LeminSelection hovered = pointed.kind != SELECTED_NONE ? pointed : listed;
    const bool plain = playback->marks != NULL;
    self->layer.under_flow = self->layer.has_numbers = !state.replay;
    self->layer.names_inside =
        plain && !state.replay && lemin_names_fit_inside(frame, state.projection);
    lemin_layer_draw(&self->layer, frame, state.projection, state.replay && !self->hides_routes);
    if (state.replay) {
        lemin_highlight_route(frame, &state, self->picked);
        lemin_highlight_route(frame, &state, self->panel.hovered);
        if (advises)
            lemin_draw_advice_links(frame, &state);
        lemin_draw_ants(frame, &state, &self->tags);
    } else {
        lemin_draw_search(frame, &state, lemin_search_of(playback->shown), self->switches.residual,
                          plain);
        rect_cut_bottom(&stage.area, lemin_legend_strip(state.projection).h);
    }
    if (advises)
        lemin_draw_advice_tags(frame, &state, &self->tags);
    else
        lemin_layer_draw_note(&self->layer, frame, stage.area);
    lemin_draw_selection(frame, &state, self->picked);
    if (state.replay)
        lemin_draw_mistake(frame, &state);
    lemin_draw_details(frame, &state, hovered);
}

static bool locate(View *view, const Playback *playback, Text name, Outline *outline)
{
    (void)playback;
    const LeminView *self = (const LeminView *)view;
    return lemin_locate(self->shown.farm, &self->projection, name, outline);
}

/* Picking the selected thing again deselects it. */
static void pick(LeminView *self, LeminSelection item)
{
    const bool again = item.kind == self->picked.kind && item.number == self->picked.number;
    self->picked = again ? NO_SELECTION : item;
    self->view.camera.tracking = self->picked.kind == SELECTED_ANT;
}

/* The whole picture shows the mistake already, so only a camera that has moved goes to it. */
static void show_mistake(LeminView *self)
{
    const uint32_t room = lemin_mistake_room(&self->shown);
    pick(self, NO_SELECTION);
    if (room != NONE && !camera_is_fitted(&self->view.camera) &&
        lemin_layout_shows(&self->layouts[view_layout(&self->view)], room))
        self->target = (LeminSelection){SELECTED_ROOM, room};
}

static void set_switch(bool *is_on, Action action)
{
    *is_on = action.value == CHOOSE_NEXT ? !*is_on : action.value != 0;
}

static void page_moves(LeminMovesPanel *panel, const Run *run, size_t first)
{
    panel->paged_turn = (uint32_t)run->position.step;
    panel->first_move = first;
}

static ActionResult act(View *view, const Playback *playback, Action action, Point pointer)
{
    LeminView *self = (LeminView *)view;
    const LeminDrawState state = draw_state(self, playback);
    const bool had_selection = self->picked.kind != SELECTED_NONE;
    if (action.kind == ACTION_PICK)
        pick(self, lemin_selection_at(&state, pointer));
    else if (action.kind == ACTION_DESELECT)
        pick(self, NO_SELECTION);
    else if (action.kind == ACTION_MISTAKE)
        show_mistake(self);
    else if (action.kind == ACTION_PICK_ROUTE)
        pick(self, (LeminSelection){SELECTED_ROUTE, (uint32_t)action.value});
    else if (action.kind == ACTION_SCROLL_ROUTES)
        self->panel.first_route += action.value;
    else if (action.kind == ACTION_PAGE_MOVES)
        page_moves(&self->panel, playback->run, (size_t)action.value);
    else if (action.kind == ACTION_TOGGLE_ADVICE)
        self->hides_advice = !self->hides_advice;
    else if (action.kind == ACTION_SHOW_RESIDUAL)
        set_switch(&self->switches.residual, action);
    else if (action.kind == ACTION_SPLIT_ROOMS)
        set_switch(&self->switches.split, action);
    else
        return (ActionResult){0};
    return (ActionResult){.handled = action.kind != ACTION_DESELECT || had_selection};
}

static ActionResult submit(View *view, const Playback *playback, Text line)
{
    LeminView *self = (LeminView *)view;
    const LeminSelection found = lemin_selection_find(&self->shown, line);
    if (found.kind == SELECTED_NONE)
        return (ActionResult){.message =
                                  phrase("No room or ant is called %s", phrase_name(line).text)};
    if (found.kind == SELECTED_ANT && view->tab != TAB_MOVES)
        return (ActionResult){.message = phrase("The ants are in the Moves view")};
    self->picked = self->target = found;
    view->camera.tracking = found.kind == SELECTED_ANT;
    if (found.kind == SELECTED_ROOM) {
        if (!lemin_layout_shows(&self->layouts[view_layout(view)], found.number))
            view->layouts[view->tab] = view->layouts[TAB_SEARCH];
        return (ActionResult){.handled = true};
    }
    /* An ant that is resting at the start or the end is shown in the turn in which it sets out. */
    const LeminJourney journey = lemin_shown_journey(&self->shown, found.number);
    const uint64_t turn = playback->run->position.step;
    const bool at_terminal = turn < journey.first_turn || turn >= journey.last_turn;
    return (ActionResult){.handled = true,
                          .seek = at_terminal && journey.route != NONE,
                          .goal = AT_STEP(journey.first_turn)};
}

static void write_lines(const View *view, Buffer *out)
{
    const LeminView *self = (const LeminView *)view;
    const LeminSelection picked = self->picked;
    buffer_add_format(out, "%s%s%s", self->switches.residual ? "residual\n" : "",
                      self->switches.split ? "split\n" : "",
                      self->hides_advice ? "no-advice\n" : "");
    if (self->panel.first_route > 0)
        buffer_add_format(out, "scroll %" PRId64 "\n", self->panel.first_route);
    if (picked.kind == SELECTED_ROOM) {
        const Text name = self->shown.farm->rooms[picked.number].name;
        buffer_add_format(out, "room %.*s\n", (int)name.length, name.data);
    } else if (picked.kind != SELECTED_NONE) {
        buffer_add_format(out, "%s %u\n", picked.kind == SELECTED_ANT ? "ant" : "route",
                          picked.number + (picked.kind == SELECTED_ROUTE));
    }
}

/* What a line picks. It is nothing if the input has no such room, ant or route. */
static LeminSelection picked_by(const LeminShownMoves *shown, Text line)
{
    const Text word = TEXT("room ");
    const uint32_t room = text_starts_with(line, word)
                              ? farm_find_room(shown->farm, text_from(line, word.length))
                              : NONE;
    int64_t number = 0;
    if (room != NONE)
        return (LeminSelection){SELECTED_ROOM, room};
    if (line_is(line, "ant", &number, 1) && number >= 1 && number <= shown->farm->ants)
        return (LeminSelection){SELECTED_ANT, (uint32_t)number};
    if (line_is(line, "route", &number, 1) && number >= 1 && number <= shown->route_count)
        return (LeminSelection){SELECTED_ROUTE, (uint32_t)number - 1};
    return NO_SELECTION;
}

static bool read_lines(View *view, Text lines)
{
    LeminView *self = (LeminView *)view;
    self->switches = (LeminSwitches){0};
    self->hides_advice = false;
    self->picked = NO_SELECTION;
    self->panel.first_route = 0;
    for (Scanner scanner = {.rest = lines}; scanner_next(&scanner);) {
        self->switches.residual |= line_is(scanner.line, "residual", NULL, 0);
        self->switches.split |= line_is(scanner.line, "split", NULL, 0);
        self->hides_advice |= line_is(scanner.line, "no-advice", NULL, 0);
        line_is(scanner.line, "scroll", &self->panel.first_route, 1);
        if (self->picked.kind == SELECTED_NONE)
            self->picked = picked_by(&self->shown, scanner.line);
    }
    return true;
}

const ViewClass lemin_view = {
    .puzzle = &lemin_puzzle,
    .size = sizeof(LeminView),
    .for_answer = &lemin_view,
    .for_log = &lemin_log_view,
    .default_strategy = &lemin_optimal,
    .tabs = {{.name = "moves", .unit = "turn", .row = "turn"},
             {.name = "search", .unit = "step", .row = "path"}},
    .layouts = {"map", "auto", "lanes"},
    .mark_names = "a room, such as a, or a link, such as a-b",
    .prompt = "find a room or an ant",
    .hint = TRANSCRIPT_HINT,
    .editor = &lemin_editor,
    .task = &lemin_task,
    .open = open_view,
    .close = close_view,
    .start = start,
    .features = features,
    .stats = stats,
    .draw_panel = draw_panel,
    .draw_stage = draw_stage,
    .locate = locate,
    .act = act,
    .write_lines = write_lines,
    .read_lines = read_lines,
    .submit = submit,
};
