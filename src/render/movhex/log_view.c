/* The Log tab: a program's own search or costs on the map, and what its plain lines name. */
#include "render/log_view.h"

#include "core/movhex/movhex.h"
#include "render/movhex/draw.h"

#include <limits.h>

#define TAG_GAP 10.0
#define SMALLEST_PANEL_WITH_SCALE 460.0

enum { TRACE_LINES = 64, MAX_NAMED = 64, MAX_PLAIN_BYTES = 1024 };

typedef struct MovhexLogView {
    LogView base;
    uint8_t max_costs[MOVHEX_LOG_MAX_PARTS];
} MovhexLogView;

static const MovhexLog *log_of(const View *view)
{
    return movhex_log_of(((const LogView *)view)->log);
}

static bool open_view(View *view, Text input, Diagnostic *error)
{
    if (!log_view_open(view, input, error))
        return false;
    for (uint32_t i = 0; i < log_of(view)->part_count; i++)
        ((MovhexLogView *)view)->max_costs[i] = movhex_scale_end(&log_of(view)->parts[i].terrain);
    return true;
}

/* For a log whose input has a command. */
static MovhexDrawState draw_state_of(const View *view, const Run *run)
{
    const MovhexLog *log = log_of(view);
    const MovhexLogState *printed = log_replay_state(run);
    const MovhexLogPart *part = movhex_log_part(log, (uint32_t)run->position.step);
    const MovhexCommand *command = &log->list.commands[part->command];
    const bool has_centre =
        command->verb == MOVHEX_CHANGE_COST && movhex_terrain_has_named(&part->terrain, command, 0);
    const bool searches =
        printed->latest > 0 && movhex_word_is_search(movhex_log_word(log, printed->latest));
    return (MovhexDrawState){
        .terrain = &part->terrain,
        .command = command,
        .answer = {.reason = has_centre ? MOVHEX_COSTS_CHANGED : MOVHEX_SEARCHED},
        .phase = 1,
        .shows_distances = printed->latest > 0,
        .log = log,
        .printed = printed->latest > 0 ? printed : NULL,
        .shows_printed_search = searches,
        .hides_ends = printed->latest > 0 && (!searches || printed->since != log->search_line),
        .max_cost = ((const MovhexLogView *)view)->max_costs[part - log->parts],
        .max_distance = (uint64_t)MAX(printed->highest, 1),
    };
}

static Stats stats(View *view, const Playback *playback)
{
    const MovhexLog *log = log_of(view);
    const MovhexLogState *printed = log_replay_state(playback->run);
    const uint32_t command = movhex_log_part(log, (uint32_t)playback->run->position.step)->command;
    const int word = printed->latest > 0 ? movhex_log_word(log, printed->latest) : LOG_PLAIN;
    const bool settles = log->word_counts[MOVHEX_WORD_SETTLE] > 0 && word != MOVHEX_WORD_COST;
    const int64_t value = log->events[printed->latest].value;
    return (Stats){{
        {command == NONE ? phrase("–") : phrase_number(command + 1), "command"},
        {panel_short_number(printed->settled_count), settles ? "settled" : "hexagons"},
        {word == LOG_PLAIN ? phrase("–")
         : value < 0       ? phrase("< 0")
                           : panel_short_number((uint64_t)value),
         word == MOVHEX_WORD_COST ? "cost" : "distance"},
    }};
}

static void draw_panel(View *view, Frame *frame, const Playback *playback, Rect area)
{
    const MovhexLog *log = log_of(view);
    if (log->log.count > 0 && log->list.count > 0 && area.h >= SMALLEST_PANEL_WITH_SCALE) {
        const MovhexDrawState state = draw_state_of(view, playback->run);
        movhex_cost_scale_draw(frame, &state, &area);
    }
    log_view_draw_panel(view, frame, playback, area);
}

static Phrase title_of(const MovhexDrawState *state)
{
    const MovhexCommandList *list = &state->log->list;
    const uint32_t index = (uint32_t)(state->command - list->commands);
    if (state->hides_ends && state->command->verb == MOVHEX_TRAVEL_COST)
        return phrase("%s, on the map of command %u",
                      state->shows_printed_search ? "An earlier search" : "Costs", index + 1);
    return phrase("Command %u: %s", index + 1, phrase_name(movhex_list_line(list, index)).text);
}

/* The hexagons that the latest plain lines name. Older ones are fainter. */
static void draw_named(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                       uint32_t latest)
{
    for (uint32_t age = MIN(latest, TRACE_LINES); age-- > 0;) {
        const LogLine line = log_line(&state->log->log, latest - age);
        const double opacity = age == 0 ? 1 : 0.45 * (1 - (double)age / TRACE_LINES);
        Text rest = text_before(line.text, MIN(line.text.length, MAX_PLAIN_BYTES));
        MovhexHex hex;
        for (int i = 0; line.word == LOG_PLAIN && (age == 0 || !state->printed) && i < MAX_NAMED &&
                        movhex_log_next_hex(state->terrain, &rest, &hex);
             i++)
            movhex_outline_draw(frame, layout, hex, colour_fade(frame->theme->secondary, opacity));
    }
}

/* How much a tag would hide there, or how far it would lie outside `area`. */
static int count_clashes(const MovhexDrawState *state, const MovhexLayout *layout, Rect tag,
                         Rect area)
{
    const MovhexLog *log = state->log;
    const Rect around = rect_inset(tag, -TAG_GAP, -TAG_GAP);
    int count = rect_encloses(area, tag) ? 0 : 4;
    for (size_t end = 0; end < 2; end++) {
        const MovhexLogMark *mark = end == 0 ? &log->wrong : &log->other;
        const MovhexHex marked = movhex_cell_hex(state->terrain, mark->cell);
        if (mark->text.text[0] && rect_contains(around, movhex_layout_point(layout, marked)))
            count += 2;
        count += state->command->verb == MOVHEX_TRAVEL_COST &&
                 movhex_terrain_has_named(state->terrain, state->command, end) &&
                 rect_contains(around,
                               movhex_layout_point(layout, movhex_named_hex(state->command, end)));
    }
    return count;
}

/* A tag stands below its hexagon for a `side` of 1, and above for -1, unless it hides too much. */
static void draw_mark(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                      const MovhexLogMark *mark, double side, Rect area)
{
    const Theme *theme = frame->theme;
    const Colour colour = mark == &state->log->wrong
                              ? log_view_finding_colour(&state->log->log, theme)
                              : theme->solid;
    const MovhexHex hex = movhex_cell_hex(state->terrain, mark->cell);
    const Point centre = movhex_layout_point(layout, hex);
    const double reach = MAX(layout->size * MOVHEX_HEX_RADIUS, 6.0);
    if (!rect_contains(area, centre))
        return;
    Rect tag = callout_place(frame, mark->text.text, rect_around(centre, 0, 0),
                             rect_inset(area, TAG_GAP, 0));
    Rect best = tag;
    int fewest = INT_MAX;
    const double near = reach + TAG_GAP + tag.h / 2;
    const double offsets[] = {near, near + tag.h, near + 2 * tag.h, -near, -near - tag.h};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        tag.y = centre.y + side * offsets[i] - tag.h / 2;
        const int clashes = count_clashes(state, layout, tag, area);
        if (clashes < fewest) {
            fewest = clashes;
            best = tag;
        }
    }
    canvas_line(frame->canvas, point_offset(centre, 0, best.y < centre.y ? -reach : reach),
                (Point){centre.x, rect_centre(best).y}, 2, colour);
    movhex_outline_draw(frame, layout, hex, colour);
    callout_draw(frame, best, colour, mark->text.text);
}

static void draw_finding(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                         Rect area)
{
    const MovhexLog *log = state->log;
    const bool has_other = log->other.text.text[0] != '\0';
    const double side = has_other && log->wrong.cell < log->other.cell ? 1 : -1;
    if (has_other)
        draw_mark(frame, state, layout, &log->other, -side, area);
    if (log->wrong.text.text[0])
        draw_mark(frame, state, layout, &log->wrong, side, area);
}

static void draw_map(View *view, Frame *frame, const Playback *playback, StageLayout stage)
{
    const MovhexLog *log = log_of(view);
    const uint32_t line = (uint32_t)playback->shown->position.step;
    const bool at_finding = line > 0 && line == log->log.finding_line;
    MovhexDrawState state = draw_state_of(view, playback->shown);
    MovhexPath way = {0};
    if (at_finding && log->route.count > 0)
        state.cheapest = &log->route;
    else if (state.shows_printed_search && log->events[state.printed->latest].from > 0 &&
             movhex_log_path(log, state.printed->latest, &way))
        state.way = &way;
    MovhexHex latest;
    if (line > 0 && !at_finding && movhex_log_word(log, line) >= 0 &&
        log->events[line].cell != NONE) {
        latest = movhex_cell_hex(state.terrain, log->events[line].cell);
        state.latest = &latest;
        state.phase = playback->phase;
    }
    Rect area = stage.clear;
    const Rect strip = rect_cut_bottom(&area, movhex_stage_legend_height(frame, &state, area.w));
    MovhexLayout layout = movhex_layout_fold(state.terrain->columns, state.terrain->rows);
    movhex_camera_place(frame, &view->camera, &layout, area);
    movhex_tiles_draw(frame, &state, &layout, stage.area);
    movhex_top_layer_draw(frame, &state, &layout);
    draw_named(frame, &state, &layout, line);
    if (at_finding)
        draw_finding(frame, &state, &layout, area);
    movhex_axis_labels_draw(frame, &state, &layout, area);
    canvas_fill(frame->canvas, (Rect){stage.area.x, strip.y, stage.area.w, strip.h},
                frame->theme->background);
    movhex_log_legend_draw(frame, &state, &layout, strip, title_of(&state).text);
    movhex_hover_draw(frame, &state, &layout, area, false);
    free(way.stops);
}

static void draw_stage(View *view, Frame *frame, const Playback *playback, StageLayout stage)
{
    if (log_view_draw_if_empty(view, frame, stage))
        return;
    if (movhex_log_part(log_of(view), (uint32_t)playback->shown->position.step)->terrain.columns >
        0) {
        draw_map(view, frame, playback, stage);
        return;
    }
    canvas_fill(frame->canvas, stage.area, frame->theme->background);
    draw_text_at(frame, rect_centre(stage.clear), STYLE_BODY, frame->theme->muted,
                 "There is no map before the first init.");
}

const ViewClass movhex_log_view = {
    .puzzle = &movhex_puzzle,
    .size = sizeof(MovhexLogView),
    .default_strategy = &movhex_dijkstra,
    .tabs = {LOG_TAB},
    .open = open_view,
    .close = log_view_close,
    .start = log_view_start,
    .features = log_view_features,
    .stats = stats,
    .draw_panel = draw_panel,
    .draw_stage = draw_stage,
};
