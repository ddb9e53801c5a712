/* Movhex on screen: the commands, the map of costs, and the search inside a travel_cost. */
#include "render/movhex/draw.h"

#include "core/movhex/movhex.h"
#include "render/answer_view.h"

enum { COLOURING_COST, COLOURING_DISTANCE, COLOURING_ERRORS };

enum { KEY_ROW = 16, TAG_ROW = 26, LOWEST_WITH_KEY = 260, CARD_ROOM = 84 };

enum { QUEUE_INSET = 22, QUEUE_GAP = 8, MAX_LAG = 4, MAX_REPLAYED_CELLS = 50000000 };

static void close_view(View *view)
{
    MovhexView *self = (MovhexView *)view;
    run_destroy(self->previous);
    free(self->what_if.cheapest.stops);
    movhex_list_free(&self->list);
}

static bool has_samples(const View *view)
{
    return view->options.diagnosis &&
           movhex_diagnosis_of(view->options.diagnosis)->sample_count > 0;
}

/* Every answer is worked out here, so that no seek has to wait for a search. */
static bool open_view(View *view, Text input, Diagnostic *error)
{
    MovhexView *self = (MovhexView *)view;
    if (!movhex_list_parse(&self->list, input, error) || !movhex_list_answer(&self->list, error))
        return false;
    for (uint32_t step = self->list.count; step > 0; step--)
        if (self->list.commands[step - 1].verb == MOVHEX_NO_VERB)
            self->first_malformed = step;
    view->shows_answer &= view->options.answer.length > 0;
    view->has_bad_lines = self->first_malformed > 0;
    if (has_samples(view))
        view->layouts[0] = COLOURING_ERRORS;
    return true;
}

static Run *start(View *view)
{
    return movhex_replay.start(&((MovhexView *)view)->list);
}

/* The verdict, if a program has a wrong answer to some command; else NULL. */
static const Verdict *wrong_answer(const View *view)
{
    return view->has_verdict && view->verdict.at != NONE ? &view->verdict : NULL;
}

static TabFeatures features(const View *view)
{
    const MovhexView *self = (const MovhexView *)view;
    return (TabFeatures){
        .layouts = 1U << COLOURING_COST | 1U << COLOURING_DISTANCE |
                   (has_samples(view) ? 1U << COLOURING_ERRORS : 0),
        .strategies = true,
        .keys = view->options.strategy == &movhex_astar ? movhex_weight_keys : NULL,
        .length = self->list.count,
        .mistake = wrong_answer(view) ? view->verdict.at + 1 : self->first_malformed,
        .stage_is_ours = "The route and search are ours."};
}

/* Whether the chosen strategy answers the latest trip of a replay without searching. */
static bool skips_search(const View *view, const MovhexReplay *replay)
{
    const MovhexReason reason = replay->list->answers[movhex_replay_latest(replay)].reason;
    if (movhex_what_if_applies((const MovhexView *)view))
        return false;
    return reason == MOVHEX_CACHED ||
           (view->options.strategy == &movhex_fast &&
            (reason == MOVHEX_UNIFORM_MAP || reason == MOVHEX_STRIP_MAP));
}

/* An answer that needed no search still gets a hidden one, to find the route to draw. */
static InnerRun start_inner(View *view, const Run *run)
{
    const MovhexReplay *replay = movhex_replay_of(run);
    MovhexTrip trip;
    if (!movhex_what_if_trip((MovhexView *)view, replay, &trip))
        return (InnerRun){0};
    const bool skipped = skips_search(view, replay);
    return (InnerRun){(skipped ? &movhex_fast : view->options.strategy)->start(&trip), skipped};
}

/* The map before a run's latest step, if the steps before it were on show too; else NULL. */
static const MovhexTerrain *terrain_before(MovhexView *self, const Run *run)
{
    const uint64_t step = run->position.step;
    Run *previous = self->previous;
    if (previous && previous->position.step < step && step - previous->position.step <= MAX_LAG)
        movhex_replay.advance(previous, AT_STEP(step - 1));
    if (previous && previous->position.step + 1 == step &&
        previous->progress != PROGRESS_OUT_OF_MEMORY)
        return &movhex_replay_of(previous)->terrain;
    if (!previous || previous->position.step != step) {
        run_destroy(previous);
        self->previous = movhex_replay.copy(run);
    }
    return NULL;
}

/* A view that opens during a change, as after a typed command, has no earlier step: replay it. */
static void start_previous(MovhexView *self, const Run *run)
{
    const uint64_t step = run->position.step;
    if (self->previous || step * movhex_replay_of(run)->terrain.cell_count > MAX_REPLAYED_CELLS)
        return;
    self->previous = start(&self->view);
    if (self->previous)
        movhex_replay.advance(self->previous, AT_STEP(step - 1));
}

static uint8_t max_cost(MovhexView *self, const Run *run)
{
    if (self->measured_step != run->position.step || self->max_cost == 0) {
        self->max_cost = movhex_scale_end(&movhex_replay_of(run)->terrain);
        self->measured_step = run->position.step;
    }
    return self->max_cost;
}

/* With no path to the goal, the scale grows with the search: no distance is above the latest key.
 */
static uint64_t max_distance(const MovhexSearch *search, MovhexAnswer answer)
{
    if (answer.cost != MOVHEX_NO_PATH || search->current == NONE)
        return (uint64_t)MAX(answer.cost, 1);
    const MovhexHex latest = movhex_cell_hex(search->trip.terrain, search->current);
    const uint64_t key =
        movhex_inspect_hex(search, latest).distance + movhex_inspect_bound(search, latest);
    return MAX(key, 1);
}

static bool flood_matters(const MovhexSearch *search)
{
    if (search->stage == MOVHEX_STAGE_ANSWERED)
        return search->answer.reason == MOVHEX_WALLED_IN;
    return search->stage == MOVHEX_STAGE_FLOODED ||
           (search->flood.count > 0 && search->flood.state == MOVHEX_FLOOD_SPREADING);
}

static MovhexDrawState draw_state_of(MovhexView *self, const Playback *playback, const Run *run)
{
    const MovhexReplay *replay = movhex_replay_of(run);
    const uint32_t latest = movhex_replay_latest(replay);
    MovhexDrawState state = {
        .list = &self->list,
        .verdict = wrong_answer(&self->view),
        .terrain = &replay->terrain,
        .phase = run == playback->shown ? playback->phase : 1,
        .by_distance = view_layout(&self->view) == COLOURING_DISTANCE,
        .max_cost = max_cost(self, run),
        .max_distance = 1,
    };
    if (latest != NONE) {
        state.command = &self->list.commands[latest];
        state.answer = self->list.answers[latest];
    }
    const MovhexDiagnosis *diagnosis = movhex_diagnosis_of(self->view.options.diagnosis);
    if (diagnosis && diagnosis->command == latest && !playback->in_inner_run)
        state.diagnosis = diagnosis;
    if (state.diagnosis && has_samples(&self->view) &&
        view_layout(&self->view) == COLOURING_ERRORS) {
        state.errors = diagnosis;
        state.largest_error = movhex_largest_error(state.errors);
    }
    if (playback->inner && run == playback->run) {
        state.route_search = movhex_search_of(playback->inner);
        state.search = skips_search(&self->view, replay) ? NULL : state.route_search;
        state.shows_frontier =
            playback->in_inner_run || state.route_search->stage != MOVHEX_STAGE_ANSWERED;
        state.shows_flood = flood_matters(state.route_search);
        movhex_what_if_show(&self->what_if, &state);
        state.max_distance = max_distance(state.route_search, state.answer);
    }
    state.shows_distances =
        state.by_distance || (state.search && playback->in_inner_run) || movhex_shows_astar(&state);
    return state;
}

/* Stepping back over a change to the map is animated; any other step back is instant. */
static MovhexDrawState stage_draw_state(MovhexView *self, const Playback *playback)
{
    const uint32_t shown = movhex_replay_latest(movhex_replay_of(playback->shown));
    const MovhexReason reason = shown != NONE ? self->list.answers[shown].reason : MOVHEX_NO_MAP;
    const bool animated = movhex_is_ok(reason) && reason != MOVHEX_MAP_MADE;
    MovhexDrawState state =
        draw_state_of(self, playback, animated ? playback->shown : playback->run);
    const bool skips_animation = playback->seeking || (playback->speed > 0 && playback->phase == 1);
    const bool changing = reason == MOVHEX_COSTS_CHANGED && state.phase < 1;
    if (changing && !skips_animation)
        start_previous(self, playback->run);
    const MovhexTerrain *before = skips_animation ? NULL : terrain_before(self, playback->run);
    if (changing) {
        const int64_t furthest = state.terrain->columns + state.terrain->rows;
        state.before =
            playback->shown != playback->run ? &movhex_replay_of(playback->run)->terrain : before;
        state.front = state.phase * (double)MIN(state.command->numbers[3], furthest);
    }
    if (playback->marks)
        movhex_marks_apply(&state, playback->marks);
    if (state.shows_queue || (state.search && playback->in_inner_run && !playback->alone))
        movhex_queue_show(&state);
    return state;
}

static Stats stats(View *view, const Playback *playback)
{
    const MovhexDrawState state = draw_state_of((MovhexView *)view, playback, playback->run);
    return movhex_panel_stats(&state, playback);
}

static void draw_panel(View *view, Frame *frame, const Playback *playback, Rect area)
{
    MovhexDrawState state = draw_state_of((MovhexView *)view, playback, playback->run);
    if (state.search && playback->in_inner_run)
        movhex_queue_show(&state);
    movhex_panel_draw(frame, &state, playback, area);
}

/* A map of another size starts fitted, unless a seek is only passing through it. */
static MovhexLayout place_layout(MovhexView *self, const Frame *frame, const Playback *playback,
                                 const MovhexTerrain *terrain, Rect area)
{
    Camera passing = self->view.camera;
    Camera *camera = playback->seeking ? &passing : &self->view.camera;
    MovhexLayout layout = movhex_layout_fold(terrain->columns, terrain->rows);
    const bool resized = layout.columns != self->layout.columns || layout.rows != self->layout.rows;
    if (!playback->seeking && self->layout.columns > 0 && resized)
        camera_fit(camera);
    movhex_camera_place(frame, camera, &layout, area);
    self->layout = playback->seeking ? self->layout : layout;
    return layout;
}

/*
 * The card with both answers goes above the map if there is room. Else it goes beside the goal, or
 * in a corner if there is none.
 */
static void draw_both_answers(Frame *frame, const MovhexDrawState *state,
                              const MovhexLayout *layout, Rect area)
{
    Rect subject = {area.x, area.y, 0, 0};
    if (state->command->verb == MOVHEX_TRAVEL_COST &&
        movhex_terrain_has_named(state->terrain, state->command, 1)) {
        const double size = MAX(layout->size, 28.0);
        subject = rect_around(movhex_layout_point(layout, movhex_named_hex(state->command, 1)),
                              size, size);
    }
    if (layout->corner.y - area.y >= CARD_ROOM)
        subject = (Rect){subject.x, layout->corner.y - CARD_ROOM, 0, 0};
    answer_draw_card(frame, state->verdict, "", subject, area);
}

/* Of the row under the map that says what its numbers are, or has the tag of a wrong one. */
static double key_row_height(const MovhexDrawState *state, Rect area)
{
    if (area.h < LOWEST_WITH_KEY)
        return 0;
    return state->errors ? TAG_ROW : KEY_ROW;
}

static void draw_stage(View *view, Frame *frame, const Playback *playback, StageLayout stage)
{
    MovhexView *self = (MovhexView *)view;
    const MovhexDrawState state = stage_draw_state(self, playback);
    if (state.terrain->columns == 0) {
        canvas_fill(frame->canvas, stage.area, frame->theme->background);
        draw_text_at(frame, point_offset(rect_centre(stage.clear), 0, -28),
                     style_legible(frame, frame->for_audience ? STYLE_SENTENCE : STYLE_BODY),
                     frame->theme->muted, "The map appears with the first init.");
        return;
    }
    const bool has_weight = view->options.strategy == &movhex_astar && !playback->alone;
    double strip_height = has_weight ? control_height(frame) + 4 : 0;
    const bool has_legend =
        (frame->for_audience || state.marks) && !stage_is_tiny(frame, stage.clear);
    const bool has_queue = state.marks && state.shows_queue;
    const double queue_height = has_queue ? movhex_queue_row_height(frame) + 2 * QUEUE_GAP : 0;
    if (has_legend)
        strip_height = movhex_stage_legend_height(frame, &state, stage.clear.w);
    Rect area = stage.clear;
    const double key_height = has_legend ? 0 : key_row_height(&state, area);
    Rect strip = rect_cut_bottom(&area, key_height + queue_height + strip_height);
    stage.area.h -= strip.h;
    const bool is_judged =
        state.verdict && state.command == &state.list->commands[state.verdict->at];
    /* A map that may have numbers makes room for the card, which would hide them. */
    const bool makes_room = is_judged && !state.errors && !stage_is_small(frame) &&
                            area.w >= state.terrain->columns * MOVHEX_SMALLEST_NUMBERED;
    const MovhexLayout layout = place_layout(self, frame, playback, state.terrain,
                                             rect_inset_top(area, makes_room ? CARD_ROOM : 0));
    canvas_fill(frame->canvas, strip, frame->theme->background);
    const Rect key_row = rect_cut_top(&strip, key_height);
    if (key_height > 0)
        movhex_numbers_key_draw(frame, &state, &layout, key_row);
    if (has_queue)
        movhex_queue_strip_draw(frame, &state,
                                rect_inset(rect_cut_top(&strip, queue_height),
                                           stage_is_small(frame) ? QUEUE_GAP : QUEUE_INSET,
                                           QUEUE_GAP));
    if (has_legend)
        movhex_stage_legend_draw(frame, &state, &layout, strip);
    else if (has_weight)
        movhex_what_if_draw_weight(&self->what_if, frame, strip);
    const PixelRect whole = canvas_clip(frame->canvas, stage.area);
    movhex_tiles_draw(frame, &state, &layout, stage.area);
    movhex_top_layer_draw(frame, &state, &layout);
    movhex_axis_labels_draw(frame, &state, &layout, area);
    if (is_judged && !state.errors)
        draw_both_answers(frame, &state, &layout, area);
    /* Someone's wrong answer is about the trip as it is listed, so that trip stays. */
    const bool can_drag =
        !playback->alone && !is_judged && movhex_what_if_draw_ends(frame, &state, &layout);
    frame->canvas->clip = whole;
    if (state.errors)
        movhex_first_wrong_draw(frame, &state, &layout, area, key_row);
    canvas_clip(frame->canvas, stage.area);
    movhex_hover_draw(frame, &state, &layout, area, can_drag);
    frame->canvas->clip = whole;
}

const ViewClass movhex_view = {
    .puzzle = &movhex_puzzle,
    .size = sizeof(MovhexView),
    .for_answer = &movhex_view,
    .for_log = &movhex_log_view,
    .default_strategy = &movhex_dijkstra,
    .tabs = {{.name = "commands", .unit = "command", .row = "command"}},
    .layouts = {[COLOURING_COST] = "cost",
                [COLOURING_DISTANCE] = "distance",
                [COLOURING_ERRORS] = "errors"},
    .layouts_only_recolour = true,
    .mark_names = "a hexagon's column and row, such as 3 0; or queue, costs, g or h",
    .prompt = "type a command",
    .editor = &movhex_editor,
    .task = &movhex_task,
    .open = open_view,
    .close = close_view,
    .start = start,
    .start_inner = start_inner,
    .features = features,
    .stats = stats,
    .draw_panel = draw_panel,
    .draw_stage = draw_stage,
    .locate = movhex_locate,
    .act = movhex_what_if_act,
    .write_lines = movhex_what_if_write,
    .read_lines = movhex_what_if_read,
};
