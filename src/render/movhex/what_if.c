/* A weight on h, and a trip whose ends have been dragged: their actions, lines and controls. */
#include "render/movhex/draw.h"

#include "core/base/source.h"
#include "render/widgets/row.h"

#include <inttypes.h>

enum { ACTION_CHANGE_WEIGHT = ACTION_VIEW_BASE, ACTION_SET_WEIGHT };

enum { SMALLEST_HANDLE = 24 };

const KeyBinding movhex_weight_keys[] = {
    {"<", {ACTION_CHANGE_WEIGHT, -1}, NULL},
    {">", {ACTION_CHANGE_WEIGHT, 1}, "less and more weight on h"},
    {0},
};

static MovhexWeight weight_of(const MovhexView *self)
{
    return self->view.options.strategy == &movhex_astar ? self->what_if.weight : MOVHEX_WEIGHT_1;
}

static bool is_same_trip(const MovhexCommand *a, const MovhexCommand *b)
{
    return memcmp(a->numbers, b->numbers, sizeof a->numbers) == 0;
}

static Phrase trip_line(const MovhexCommand *trip)
{
    const MovhexHex from = movhex_named_hex(trip, 0);
    const MovhexHex to = movhex_named_hex(trip, 1);
    return phrase("travel_cost %d %d %d %d", from.x, from.y, to.x, to.y);
}

static void put_back(MovhexView *self)
{
    self->what_if.dragged_step = 0;
    self->view.offered_line = (Phrase){""};
}

bool movhex_what_if_applies(const MovhexView *self)
{
    return self->view.offered_line.text[0] || weight_of(self) != MOVHEX_WEIGHT_1;
}

static bool has_trip_on_map(const MovhexTerrain *terrain, const MovhexCommand *command)
{
    return command->verb == MOVHEX_TRAVEL_COST && !movhex_is_too_large_to_search(terrain) &&
           movhex_terrain_has_named(terrain, command, 0) &&
           movhex_terrain_has_named(terrain, command, 1);
}

/* A trip that was read from a line is checked here, where the map is known. */
bool movhex_what_if_trip(MovhexView *self, const MovhexReplay *replay, MovhexTrip *trip)
{
    MovhexWhatIf *what_if = &self->what_if;
    free(what_if->cheapest.stops);
    what_if->cheapest = (MovhexPath){0};
    const bool is_trip =
        movhex_replay_trip(replay, trip) && !movhex_is_too_large_to_search(trip->terrain);
    trip->weight = weight_of(self);
    if (is_trip && replay->run.position.step == what_if->dragged_step &&
        has_trip_on_map(trip->terrain, &what_if->dragged)) {
        self->view.offered_line = trip_line(&what_if->dragged);
        trip->command = what_if->dragged;
        return true;
    }
    put_back(self);
    return is_trip && self->list.answers[movhex_replay_latest(replay)].reason >= MOVHEX_CACHED;
}

/* For a trip that has a way. False when out of memory. */
static bool find_cheapest(MovhexWhatIf *what_if, const MovhexTrip *trip)
{
    if (what_if->cheapest.count > 0)
        return true;
    Run *run = strategy_solve(&movhex_fast, trip);
    if (run && movhex_inspect_goal_path(movhex_search_of(run), &what_if->cheapest))
        what_if->cheapest_cost = movhex_search_of(run)->answer.cost;
    run_destroy(run);
    return what_if->cheapest.count > 0;
}

void movhex_what_if_show(MovhexWhatIf *what_if, MovhexDrawState *state)
{
    const MovhexSearch *search = state->route_search;
    const bool answered = search->stage == MOVHEX_STAGE_ANSWERED;
    if (!is_same_trip(&search->trip.command, state->command)) {
        state->listed = state->command;
        state->command = &search->trip.command;
        state->answer = answered ? search->answer : (MovhexAnswer){MOVHEX_SEARCHED, MOVHEX_NO_PATH};
    }
    const bool may_have_missed = answered && movhex_may_miss_cheapest(search) &&
                                 search->answer.cost > 0 &&
                                 (state->listed || search->answer.cost > state->answer.cost);
    if (may_have_missed && find_cheapest(what_if, &search->trip) &&
        what_if->cheapest_cost < search->answer.cost) {
        state->answer.cost = what_if->cheapest_cost;
        state->cheapest = &what_if->cheapest;
    }
}

/* Moves the start (0) or the goal (1) of the replay's latest trip. */
static ActionResult drag(MovhexView *self, const MovhexReplay *replay, size_t which, Point pointer)
{
    MovhexWhatIf *what_if = &self->what_if;
    const uint64_t step = replay->run.position.step;
    MovhexTrip trip;
    MovhexHex to;
    if (!movhex_layout_hex(&self->layout, pointer, &to) || !movhex_replay_trip(replay, &trip) ||
        !has_trip_on_map(trip.terrain, &trip.command) ||
        !movhex_terrain_has(trip.terrain, to.x, to.y))
        return (ActionResult){0};
    MovhexCommand dragged = what_if->dragged_step == step ? what_if->dragged : trip.command;
    if (movhex_hex_equal(movhex_named_hex(&dragged, which), to))
        return (ActionResult){0};
    dragged.numbers[2 * which] = to.x;
    dragged.numbers[2 * which + 1] = to.y;
    what_if->dragged = dragged;
    what_if->dragged_step = step;
    self->view.offered_line = trip_line(&dragged);
    if (is_same_trip(&dragged, &trip.command))
        put_back(self);
    /* The seek goes nowhere, but it pauses the commands. */
    return (ActionResult){
        .handled = true, .rewrite = REWRITE_INNER_RUN, .seek = true, .goal = AT_STEP(step)};
}

ActionResult movhex_what_if_act(View *view, const Playback *playback, Action action, Point pointer)
{
    MovhexView *self = (MovhexView *)view;
    MovhexWhatIf *what_if = &self->what_if;
    const ActionResult changed = {.handled = true, .rewrite = REWRITE_INNER_RUN};
    if (action.kind == ACTION_DRAG)
        return drag(self, movhex_replay_of(playback->run), (size_t)action.value, pointer);
    if (action.kind == ACTION_DESELECT && what_if->dragged_step > 0) {
        put_back(self);
        return changed;
    }
    if (action.kind != ACTION_CHANGE_WEIGHT && action.kind != ACTION_SET_WEIGHT)
        return (ActionResult){0};
    const int64_t weight =
        action.value + (action.kind == ACTION_SET_WEIGHT ? MOVHEX_WEIGHT_0 : what_if->weight);
    if (weight < MOVHEX_WEIGHT_0 || weight > MOVHEX_WEIGHT_GREEDY || weight == what_if->weight)
        return (ActionResult){0};
    what_if->weight = (MovhexWeight)weight;
    return changed;
}

void movhex_what_if_write(const View *view, Buffer *out)
{
    const MovhexWhatIf *what_if = &((const MovhexView *)view)->what_if;
    const MovhexHex from = movhex_named_hex(&what_if->dragged, 0);
    const MovhexHex to = movhex_named_hex(&what_if->dragged, 1);
    if (what_if->weight != MOVHEX_WEIGHT_1)
        buffer_add_format(out, "weight %s\n", movhex_weight_name(what_if->weight).text);
    if (what_if->dragged_step > 0)
        buffer_add_format(out, "try %" PRIu64 " %d %d %d %d\n", what_if->dragged_step, from.x,
                          from.y, to.x, to.y);
}

bool movhex_what_if_read(View *view, Text lines)
{
    MovhexView *self = (MovhexView *)view;
    MovhexWhatIf *what_if = &self->what_if;
    what_if->weight = MOVHEX_WEIGHT_1;
    put_back(self);
    for (Scanner scanner = {.rest = lines}; scanner_next(&scanner);) {
        int64_t numbers[5];
        for (MovhexWeight weight = MOVHEX_WEIGHT_0; weight <= MOVHEX_WEIGHT_GREEDY; weight++)
            if (text_equal(scanner.line,
                           text_of(phrase("weight %s", movhex_weight_name(weight).text).text)))
                what_if->weight = weight;
        if (!line_is(scanner.line, "try", numbers, COUNT_OF(numbers)))
            continue;
        what_if->dragged_step = (uint64_t)numbers[0];
        what_if->dragged = (MovhexCommand){.verb = MOVHEX_TRAVEL_COST};
        memcpy(what_if->dragged.numbers, numbers + 1, sizeof what_if->dragged.numbers);
    }
    return true;
}

void movhex_what_if_draw_weight(const MovhexWhatIf *what_if, Frame *frame, Rect strip)
{
    const char *label = "Weight on h";
    Segments weights = {.kind = ACTION_SET_WEIGHT,
                        .tip = "0 is Dijkstra, and 1 plain A*. The keys are < and >"};
    for (MovhexWeight weight = MOVHEX_WEIGHT_0; weight <= MOVHEX_WEIGHT_GREEDY; weight++)
        segments_add(&weights, movhex_weight_name(weight).text, weights.count,
                     weight == what_if->weight);
    weights.name = label;
    const double label_width = button_width(frame, label);
    const double width =
        label_width + segments_width_within(frame, &weights, strip.w - label_width);
    ControlRow row = {frame, .rest = rect_around(rect_centre(strip), width, control_height(frame))};
    draw_text(frame, row_take(&row, label_width), ALIGN_CENTRE, STYLE_CONTROL, frame->theme->muted,
              label);
    row_segments(&row, &weights);
}

bool movhex_what_if_draw_ends(Frame *frame, const MovhexDrawState *state,
                              const MovhexLayout *layout)
{
    if (!has_trip_on_map(state->terrain, state->command))
        return false;
    const double handle = MAX(layout->size * 0.86, SMALLEST_HANDLE);
    for (size_t which = 0; which < 2; which++) {
        const MovhexHex end = movhex_named_hex(state->command, which);
        const Rect rect = rect_around(movhex_layout_point(layout, end), handle, handle);
        const Phrase label = phrase("%s of the trip", which == 0 ? "Start" : "Goal");
        if (rect_contains(canvas_clip_rect(frame->canvas), rect_centre(rect)))
            frame_hotspot(frame,
                          (Hotspot){rect_keep_within(target_around(frame, rect),
                                                     canvas_clip_rect(frame->canvas)),
                                    ROLE_HANDLE, label, .click = {ACTION_DRAG, (int64_t)which}});
        if (state->listed && !movhex_hex_equal(movhex_named_hex(state->listed, which), end))
            canvas_ring(
                frame->canvas, movhex_layout_point(layout, movhex_named_hex(state->listed, which)),
                SMALLEST_HANDLE / 2.0, 2, which == 0 ? frame->theme->origin : frame->theme->bad);
    }
    return true;
}

void movhex_what_if_draw_banner(Frame *frame, const MovhexDrawState *state, Rect *area)
{
    panel_banner(
        frame, area, frame->theme->warning,
        phrase("Trying %s, which is not in the list.", trip_line(state->command).text).text);
    ControlRow row = {frame, rect_cut_top(area, control_height(frame)), .gap = CONTROL_GAP,
                      .below = area};
    row_button(
        &row,
        (Button){"Add to the list", {ACTION_ENTER, 0}, .tip = "As a new command, after this one"});
    row_button(&row, (Button){"Put back", {ACTION_ESCAPE, 0}, .tip = "Show the listed trip again"});
}
