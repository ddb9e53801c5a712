#include "render/movhex/view.h"

#include "core/movhex/movhex.h"
#include "render/answer_view.h"
#include "render/draw/text_draw.h"
#include "render/movhex/draw.h"

#define LARGEST_FITTED 84.0 /* a hexagon's width, in layout units */
#define LARGEST_ZOOMED 120.0

enum { COLOURING_COST, COLOURING_DISTANCE };

enum { MIN_TOP_COST = 10, MAX_LAG = 4, MAX_REPLAYED_CELLS = 50000000 };

typedef struct MovhexView {
    View view;
    MovhexScript script;
    uint64_t first_malformed; /* a step, or 0 */
    Run *lagging;             /* a step behind the player, for the costs ahead of a ripple */
    uint64_t measured_step;   /* that `top_cost` is for, or 0 */
    uint8_t top_cost;
    MovhexSheet sheet; /* of the latest frame */
} MovhexView;

static void close_view(View *view)
{
    MovhexView *self = (MovhexView *)view;
    run_destroy(self->lagging);
    movhex_script_free(&self->script);
}

/* Every answer is worked out here, so that no seek has to wait for a search. */
static bool open_view(View *view, Text input, Diagnostic *error)
{
    MovhexView *self = (MovhexView *)view;
    if (!movhex_script_parse(&self->script, input, error) ||
        !movhex_script_answer(&self->script, error))
        return false;
    for (uint32_t step = self->script.count; step > 0; step--)
        if (self->script.commands[step - 1].verb == MOVHEX_NO_VERB)
            self->first_malformed = step;
    view->has_bad_lines = self->first_malformed > 0;
    return true;
}

const MovhexSheet *movhex_view_sheet(const View *view)
{
    return &((const MovhexView *)view)->sheet;
}

static Run *start(View *view)
{
    return movhex_replay.start(&((MovhexView *)view)->script);
}

/* The verdict on someone's answer to some command, if that is wrong. */
static const Verdict *wrong_answer(const View *view)
{
    return view->has_verdict && view->verdict.at != NONE ? &view->verdict : NULL;
}

static TabFeatures features(const View *view)
{
    const MovhexView *self = (const MovhexView *)view;
    return (TabFeatures){.layouts = 1U << COLOURING_COST | 1U << COLOURING_DISTANCE,
                         .strategies = true,
                         .length = self->script.count,
                         .mistake =
                             wrong_answer(view) ? view->verdict.at + 1 : self->first_malformed};
}

/* Whether the chosen strategy answers the latest trip of a replay without searching. */
static bool spares_search(const View *view, const MovhexReplay *replay)
{
    const MovhexReason reason = replay->script->answers[movhex_replay_latest(replay)].reason;
    return reason == MOVHEX_CACHED || (view->options.strategy == &movhex_fast &&
                                       (reason == MOVHEX_LEVEL_MAP || reason == MOVHEX_STRIP_MAP));
}

/* An answer that needed no search still gets one, unseen, to find the route to draw. */
static InnerRun start_inner(View *view, const Run *run)
{
    const MovhexReplay *replay = movhex_replay_of(run);
    MovhexTrip trip;
    MovhexRoute ends;
    MovhexAnswer plain;
    if (!movhex_replay_trip(replay, &trip) || movhex_is_too_large_to_search(trip.terrain) ||
        !movhex_terrain_trip(trip.terrain, &trip.command, &ends, &plain))
        return (InnerRun){0};
    const bool spared = spares_search(view, replay);
    return (InnerRun){(spared ? &movhex_fast : view->options.strategy)->start(&trip), spared};
}

/* The map before a run's latest step, if the steps before it were on show too; else NULL. */
static const MovhexTerrain *terrain_before(MovhexView *self, const Run *run)
{
    const uint64_t step = run->position.step;
    Run *lagging = self->lagging;
    if (lagging && lagging->position.step < step && step - lagging->position.step <= MAX_LAG)
        movhex_replay.advance(lagging, AT_STEP(step - 1));
    if (lagging && lagging->position.step + 1 == step &&
        lagging->progress != PROGRESS_OUT_OF_MEMORY)
        return &movhex_replay_of(lagging)->terrain;
    if (!lagging || lagging->position.step != step) {
        run_destroy(lagging);
        self->lagging = movhex_replay.copy(run);
    }
    return NULL;
}

/* A view that opens in the middle of a change, as after a typed command, has drawn no earlier step.
 */
static void start_lagging(MovhexView *self, const Run *run)
{
    const uint64_t step = run->position.step;
    if (self->lagging || step * movhex_replay_of(run)->terrain.cell_count > MAX_REPLAYED_CELLS)
        return;
    self->lagging = start(&self->view);
    if (self->lagging)
        movhex_replay.advance(self->lagging, AT_STEP(step - 1));
}

static uint8_t top_cost(MovhexView *self, const Run *run)
{
    if (self->measured_step != run->position.step || self->top_cost == 0) {
        const MovhexTerrain *terrain = &movhex_replay_of(run)->terrain;
        uint8_t top = MIN_TOP_COST;
        for (uint32_t cell = 0; terrain->raised && cell < terrain->cell_count; cell++)
            top = MAX(top, terrain->costs[cell]);
        self->top_cost = top;
        self->measured_step = run->position.step;
    }
    return self->top_cost;
}

/* With no way to the goal, the scale grows with the search: no distance is above the latest key. */
static uint64_t top_distance(const MovhexSearch *search, MovhexAnswer answer)
{
    if (answer.cost != MOVHEX_NO_WAY || search->current == NONE)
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

static MovhexMoment moment_of(MovhexView *self, const PlaybackState *playback, const Run *run)
{
    const MovhexReplay *replay = movhex_replay_of(run);
    const uint32_t latest = movhex_replay_latest(replay);
    MovhexMoment moment = {
        .script = &self->script,
        .wrong = wrong_answer(&self->view),
        .terrain = &replay->terrain,
        .phase = run == playback->shown ? playback->phase : 1,
        .by_distance = view_layout(&self->view) == COLOURING_DISTANCE,
        .top_cost = top_cost(self, run),
        .top_distance = 1,
    };
    if (latest != NONE) {
        moment.command = &self->script.commands[latest];
        moment.answer = self->script.answers[latest];
    }
    if (playback->inner && run == playback->run) {
        moment.traced = movhex_search_of(playback->inner);
        moment.search = spares_search(&self->view, replay) ? NULL : moment.traced;
        moment.shows_frontier =
            playback->in_inner_run || moment.traced->stage != MOVHEX_STAGE_ANSWERED;
        moment.shows_flood = flood_matters(moment.traced);
        moment.top_distance = top_distance(moment.traced, moment.answer);
    }
    return moment;
}

/* A change to the map is undone before the eye; any other step back takes no time. */
static MovhexMoment stage_moment(MovhexView *self, const PlaybackState *playback)
{
    const uint32_t shown = movhex_replay_latest(movhex_replay_of(playback->shown));
    const MovhexReason reason = shown != NONE ? self->script.answers[shown].reason : MOVHEX_NO_MAP;
    const bool acted = movhex_is_ok(reason) && reason != MOVHEX_MAP_MADE;
    MovhexMoment moment = moment_of(self, playback, acted ? playback->shown : playback->run);
    const bool hurried = playback->seeking || (playback->speed > 0 && playback->phase == 1);
    const bool changing = reason == MOVHEX_COSTS_CHANGED && moment.phase < 1;
    if (changing && !hurried)
        start_lagging(self, playback->run);
    const MovhexTerrain *before = hurried ? NULL : terrain_before(self, playback->run);
    if (changing) {
        const int64_t furthest = moment.terrain->columns + moment.terrain->rows;
        moment.before =
            playback->shown != playback->run ? &movhex_replay_of(playback->run)->terrain : before;
        moment.front = moment.phase * (double)MIN(moment.command->numbers[3], furthest);
    }
    return moment;
}

static Stats stats(View *view, const PlaybackState *playback)
{
    const MovhexMoment moment = moment_of((MovhexView *)view, playback, playback->run);
    return movhex_sidebar_stats(&moment, playback);
}

static void draw_panel(View *view, Frame *frame, const PlaybackState *playback, Rect area)
{
    const MovhexMoment moment = moment_of((MovhexView *)view, playback, playback->run);
    movhex_sidebar_draw(frame, &moment, playback, area);
}

/* A map of another size starts fitted, unless a seek is only passing through it. */
static MovhexSheet place_sheet(MovhexView *self, const PlaybackState *playback,
                               const MovhexTerrain *terrain, Rect area)
{
    Camera *camera = &self->view.camera;
    MovhexSheet sheet = movhex_sheet_fold(terrain->columns, terrain->rows);
    if (!playback->seeking) {
        if (self->sheet.columns > 0 &&
            (sheet.columns != self->sheet.columns || sheet.rows != self->sheet.rows))
            camera_fit(camera);
    }
    Rect room = movhex_margin_room(&sheet, area);
    room = rect_around(rect_centre(room), MIN(room.w, sheet.extent.x * LARGEST_FITTED), room.h);
    camera->fit = camera_fitting(room, sheet.extent.x / sheet.extent.y, 1);
    camera->max_zoom = LARGEST_ZOOMED * sheet.extent.x / camera->fit.w;
    movhex_sheet_place(&sheet, camera_picture(camera));
    self->sheet = playback->seeking ? self->sheet : sheet;
    return sheet;
}

/* Beside the goal, which is where our route ends; or in a corner, if the command names none. */
static void draw_both_answers(Frame *frame, const MovhexMoment *moment, const MovhexSheet *sheet,
                              Rect area)
{

    const int64_t *numbers = moment->command->numbers;
    rect_cut_top(&area, STAGE_CONTROLS_HEIGHT);
    Rect subject = {area.x, area.y, 0, 0};
    if (moment->command->verb == MOVHEX_TRAVEL_COST &&
        movhex_terrain_has(moment->terrain, numbers[2], numbers[3])) {
        const double size = MAX(sheet->size, 28.0);
        subject = rect_around(movhex_sheet_point(sheet, movhex_named_hex(moment->command, 1)), size,
                              size);
    }
    answer_draw_card(frame, moment->wrong, "", subject, area);
}

static void draw_stage(View *view, Frame *frame, const PlaybackState *playback, Rect area)
{
    MovhexView *self = (MovhexView *)view;
    const MovhexMoment moment = stage_moment(self, playback);
    canvas_fill(frame->canvas, area, frame->theme->background);
    if (moment.terrain->columns == 0) {
        draw_text_line(frame, area, ALIGN_CENTRE, STYLE_BODY, frame->theme->muted,
                       "The map appears with the first init.");
        return;
    }
    const MovhexSheet sheet = place_sheet(self, playback, moment.terrain, area);
    movhex_tiles_draw(frame, &moment, &sheet);
    movhex_marks_draw(frame, &moment, &sheet);
    movhex_margin_draw(frame, &moment, &sheet, area);
    if (moment.wrong && moment.command == &moment.script->commands[moment.wrong->at])
        draw_both_answers(frame, &moment, &sheet, area);
    movhex_hover_draw(frame, &moment, &sheet, area);
}

const ViewClass movhex_view = {
    .puzzle = &movhex_puzzle,
    .size = sizeof(MovhexView),
    .for_answer = &movhex_view,
    .default_strategy = &movhex_dijkstra,
    .tabs = {{.name = "commands", .unit = "command", .row = "command"}},
    .layouts = {[COLOURING_COST] = "cost", [COLOURING_DISTANCE] = "distance"},
    .layouts_only_recolour = true,
    .prompt = "type a command",
    .editor = &movhex_editor,
    .open = open_view,
    .close = close_view,
    .start = start,
    .start_inner = start_inner,
    .features = features,
    .stats = stats,
    .draw_panel = draw_panel,
    .draw_stage = draw_stage,

};
