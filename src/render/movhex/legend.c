/* The colour scale, and a key to whatever else is on the map: in the panel, or under the map. */
#include "render/movhex/draw.h"

#include "render/widgets/legend.h"

#define COST_HEADING "COST TO LEAVE A HEXAGON"

enum {
    BAR_HEIGHT = 14,
    SCALE_HEIGHT = 38,

    ROW_INSET = 8,
    WIDE_PANEL = 290,

};

/* A legend's symbol is one of these in the place of a colour's opacity. */
typedef enum Shape {
    SHAPE_PLAIN,
    SHAPE_SETTLED,
    SHAPE_FRONTIER,
    SHAPE_CURRENT,
    SHAPE_NAMED,
    SHAPE_SETTLED_AND_HATCHED,
    SHAPE_HATCHED,
    SHAPE_LINE,
    SHAPE_DOTS,
    SHAPE_ARROW,
    SHAPE_NONE,
} Shape;

static LegendEntry entry(const char *label, Shape shape, Colour colour)
{
    return (LegendEntry){label, (uint32_t)shape << 24 | (colour & 0xFFFFFF)};
}

static void draw_hexagon(Frame *frame, Point centre, double reach, Colour colour)
{
    Point corners[MOVHEX_SIDES];
    for (int i = 0; i < MOVHEX_SIDES; i++)
        corners[i] = movhex_corner(centre, reach, i);
    canvas_polygon(frame->canvas, corners, MOVHEX_SIDES, colour);
}

/* Three lines across a square, whose side is `size`. */
static void draw_hatching(Frame *frame, Point centre, double size, Colour colour)
{
    for (int line = -1; line <= 1; line++) {
        const double reach = size / 2 - 0.5 - abs(line) * 3;
        const Point middle = point_offset(centre, line * 3, line * 3);
        canvas_line(frame->canvas, point_offset(middle, -reach, reach),
                    point_offset(middle, reach, -reach), 1, colour);
    }
}

static void draw_symbol(Frame *frame, Rect square, uint32_t symbol)
{
    const Theme *theme = frame->theme;
    const Shape shape = (Shape)(symbol >> 24);
    const Colour colour = symbol | 0xFF000000;
    const Point centre = rect_centre(square);
    const Point ends[] = {{square.x - 1, centre.y}, {rect_right(square) + 1, centre.y}};
    const Colour settled = movhex_settled_border_colour(theme, colour);
    const struct {
        Colour colour;
        double width;
    } borders[] = {
        [SHAPE_PLAIN] = {theme->border, 0.8},    [SHAPE_SETTLED] = {settled, 2},
        [SHAPE_FRONTIER] = {theme->accent, 3.6}, [SHAPE_CURRENT] = {theme->solid, 3.6},
        [SHAPE_NAMED] = {theme->secondary, 3.6}, [SHAPE_SETTLED_AND_HATCHED] = {settled, 2},
    };
    if (shape < SHAPE_HATCHED) {
        draw_hexagon(frame, centre, square.w * 0.7, borders[shape].colour);
        draw_hexagon(frame, centre, square.w * 0.7 - borders[shape].width, colour);
        if (shape == SHAPE_SETTLED_AND_HATCHED)
            draw_hatching(frame, centre, square.w, settled);
    } else if (shape == SHAPE_HATCHED) {
        canvas_fill(frame->canvas, square, colour);
        draw_hatching(frame, centre, square.w, settled);
    } else if (shape == SHAPE_LINE) {
        canvas_line(frame->canvas, ends[0], ends[1], 3.5, colour);
    } else if (shape == SHAPE_DOTS) {
        canvas_dots(frame->canvas, ends, 2, (Dots){2.8, square.w / 2, 0, square.w + 1}, colour);
    } else if (shape == SHAPE_ARROW) {
        canvas_dots(frame->canvas, ends, 2, (Dots){1.4, 4, 0, square.w / 2}, colour);
        canvas_arrowhead(frame->canvas, ends[1], (Point){1, 0}, 9, colour);
    }
}

static void draw_swatch(Frame *frame, Rect square, Colour colour)
{
    canvas_box(frame->canvas, square, 4, colour, 1, colour_fade(frame->theme->muted, 0.6));
}

/* The entries that the panel and the stage share. Their labels point into this. */
typedef struct Entries {
    MovhexHexColours palette;
    Phrase cheapest_label;
    Phrase dearer_label;
    LegendEntry settled;
    LegendEntry frontier;
    LegendEntry unseen;
    LegendEntry flooded;
    LegendEntry cheapest;
    LegendEntry dearer;
    LegendEntry air_route;
} Entries;

static void fill_entries(Entries *entries, const Theme *theme, const MovhexDrawState *state,
                         bool bordered)
{
    const MovhexHexColours *palette = &entries->palette;
    const Colour route = movhex_route_colour(theme, state);
    movhex_hex_colours_init(&entries->palette, theme, state, bordered);
    entries->cheapest_label =
        phrase("cheapest: %s", phrase_number((uint64_t)state->answer.cost).text);
    if (state->cheapest && state->search)
        entries->dearer_label =
            phrase("found: %s", phrase_number((uint64_t)state->search->answer.cost).text);
    entries->settled = entry("settled", bordered ? SHAPE_SETTLED : SHAPE_HATCHED,
                             state->by_distance ? palette->by_distance[MOVHEX_DISTANCE_SHADES / 2]
                                                : palette->settled[1]);
    entries->frontier =
        entry(state->shows_frontier ? "frontier" : NULL, SHAPE_FRONTIER, palette->unseen[1]);
    entries->unseen = entry(state->shows_frontier ? "undiscovered" : "not settled", SHAPE_PLAIN,
                            palette->unseen[1]);
    entries->flooded = entry(state->shows_flood ? "flooded" : NULL, SHAPE_PLAIN, palette->flooded);
    entries->cheapest =
        entry(state->cheapest ? entries->cheapest_label.text : "path", SHAPE_LINE, route);
    entries->dearer = entry(state->cheapest ? entries->dearer_label.text : NULL, SHAPE_DOTS,
                            movhex_dearer_route_colour(theme));
    entries->air_route =
        entry(state->terrain->routes.count > 0 ? "air route" : NULL, SHAPE_ARROW, route);
}

static void draw_scale(Frame *frame, Rect rect, const Ramp *ramp, const char *low, const char *high)
{
    const Rect bar = rect_cut_top(&rect, BAR_HEIGHT);
    for (int x = 0; x < bar.w; x++)
        canvas_fill(frame->canvas, (Rect){bar.x + x, bar.y, 1, bar.h},
                    colour_ramp(ramp, x / bar.w));
    draw_text(frame, rect, ALIGN_LEFT, STYLE_SMALL, frame->theme->muted, low);
    draw_text(frame, rect, ALIGN_RIGHT, STYLE_SMALL, frame->theme->muted, high);
}

/* At the bottom of a panel; but at its top if it scrolls, so as to be near the map. */
static Rect cut_legend_place(const Frame *frame, Rect *panel, double height)
{
    return (panel_scrolls(frame) ? rect_cut_top : rect_cut_bottom)(panel, height);
}

static void draw_errors_legend(Frame *frame, const MovhexDrawState *state, Rect *panel)
{
    const Theme *theme = frame->theme;
    const MovhexDiagnosis *diagnosis = state->errors;
    const bool marks_routes = movhex_terrain_has_useless_route(state->terrain);
    const Legend legend = {draw_swatch,
                           {{"too high", theme->bad},
                            {"too low", theme->accent},
                            {"right", diagnosis->whole_map ? theme->border : theme->good},
                            {marks_routes ? "air route out of cost 0" : NULL, theme->secondary}}};
    Rect area = cut_legend_place(
        frame, panel, PANEL_HEADING_HEIGHT + legend_height(frame, &legend, panel->w) + 3);
    panel_heading(frame, &area,
                  diagnosis->kind == MOVHEX_SAMPLE_COSTS ? "YOUR COST / THE TRUE COST"
                                                         : "YOUR ERROR ON TRIPS FROM S",
                  diagnosis->whole_map ? "" : "a sample");
    legend_draw(frame, area, &legend);
}

void movhex_legend_draw(Frame *frame, const MovhexDrawState *state, Rect *panel)
{
    if (state->errors) {
        draw_errors_legend(frame, state, panel);
        return;
    }
    const Theme *theme = frame->theme;
    Entries entries;
    fill_entries(&entries, theme, state, true);
    /* The panel does not know how large the hexagons are, so one symbol has both looks. */
    const LegendEntry settled = entry("settled", SHAPE_SETTLED_AND_HATCHED, entries.settled.symbol);
    const LegendEntry cost_0 =
        entry(panel->w < WIDE_PANEL ? "cost 0: never left" : "cost 0: can be entered, never left",
              SHAPE_PLAIN, theme->off_scale);
    const bool has_routes = state->terrain->routes.count > 0;
    const Legend map = {draw_symbol,
                        {cost_0, entries.air_route,
                         entry(has_routes ? "one out of cost 0" : NULL, SHAPE_ARROW,
                               colour_mix(theme->panel, theme->muted, 0.5))}};
    const Legend search = {draw_symbol,
                           {settled, entries.frontier,
                            state->shows_flood ? entries.flooded : entries.unseen, entries.dearer,
                            state->cheapest ? entries.cheapest : cost_0}};
    const Legend *legend = state->search ? &search : &map;
    /* It has two rows even if it needs one, so that the list above it stands still. */
    const double height =
        fmax(legend_height(frame, legend, panel->w), 2 * legend_row_height(frame));
    Rect area = cut_legend_place(frame, panel, PANEL_HEADING_HEIGHT + SCALE_HEIGHT + height + 4);
    panel_heading(frame, &area, state->by_distance ? "DISTANCE FROM THE START" : COST_HEADING, "");
    const Rect scale = rect_cut_top(&area, SCALE_HEIGHT);
    if (!state->by_distance)
        draw_scale(frame, scale, &theme->heat, "1", phrase_number(state->max_cost).text);
    else if (state->search)
        draw_scale(frame, scale, &theme->depth, "0", phrase_number(state->max_distance).text);
    else
        draw_scale(frame, scale, &theme->depth, "This command has no search.", "");
    legend_draw(frame, area, legend);
}

/* Which kinds of hexagon a map has. */
typedef struct Present {
    bool states[MOVHEX_SETTLED + 1];
    bool cost_0;
    uint8_t max_cost;
} Present;

static Present find_present(const MovhexDrawState *state)
{
    Present present = {0};
    for (MovhexHex hex = {0, 0}; hex.y < state->terrain->rows; hex.y++) {
        for (hex.x = 0; hex.x < state->terrain->columns; hex.x++) {
            const uint8_t cost = movhex_cost(state->terrain, hex);
            present.states[movhex_shown_state(state, hex)] = true;
            present.cost_0 |= cost == 0;
            present.max_cost = MAX(present.max_cost, cost);
        }
    }
    return present;
}

static LegendEntry only_if(bool shown, LegendEntry entry)
{
    return shown ? entry : (LegendEntry){0};
}

/* The symbols take a row, or two if the stage is narrow. Words about the numbers take one, but on a
 * slide only for the costs of marked hexagons. */
double movhex_stage_legend_height(const Frame *frame, const MovhexDrawState *state, double width)
{
    const bool narrow = width < 50 * small_text_size(frame, STYLE_SMALL.size);
    const bool has_key = !state->marks || (state->marks->count > 1 && stage_is_small(frame));
    return legend_row_height(frame) * ((narrow ? 2 : 1) + (has_key ? 1 : 0));
}

/* A line of words at the bottom of `strip`, which it cuts off. It takes two rows if it must. */
static void draw_key(Frame *frame, Rect *strip, const char *words, Colour colour)
{
    const double width = strip->w - 2 * ROW_INSET;
    const TextStyle style =
        style_to_fit_width(frame, style_small(frame, STYLE_SMALL), width, words);
    const int rows = MAX(text_line_count(frame, style, width, words), 1);
    draw_paragraph(
        frame, rect_inset(rect_cut_bottom(strip, rows * legend_row_height(frame)), ROW_INSET, 0),
        ALIGN_CENTRE, style, colour, words);
}

void movhex_stage_legend_draw(Frame *frame, const MovhexDrawState *state,
                              const MovhexLayout *layout, Rect strip)
{
    const MovhexSearch *search = state->errors ? NULL : state->search;
    const MovhexSearch *route_search = state->route_search;
    const MovhexNumbers numbers = movhex_numbers(frame, state, layout);
    Present present = find_present(state);
    /* At first the frontier is S alone, and on a small hexagon the letter hides its ring. */
    present.states[MOVHEX_FRONTIER] &= numbers.with_letters || (search && search->current != NONE);
    Entries entries;
    fill_entries(&entries, frame->theme, state, movhex_is_bordered(frame, layout));
    const Colour *by_cost = search ? entries.palette.unseen : entries.palette.by_cost;
    const bool has_current =
        search && search->stage != MOVHEX_STAGE_ANSWERED && search->current != NONE;
    const Phrase current =
        has_current ? phrase("just settled: %s",
                             movhex_hex_name(movhex_cell_hex(state->terrain, search->current)).text)
                    : (Phrase){""};
    const Phrase key = movhex_numbers_key(&numbers);
    const bool on_slide = state->marks != NULL;
    const bool writes_costs =
        numbers.legible && (!numbers.in_search || (numbers.with_costs && !on_slide));
    const Legend legend = {
        draw_symbol,
        {
            only_if(on_slide && key.text[0] && (numbers.in_search || present.max_cost > 1),
                    entry(key.text, SHAPE_NONE, 0)),
            only_if(present.states[MOVHEX_SETTLED] && search, entries.settled),
            only_if(has_current &&
                        !movhex_is_marked(state, movhex_cell_hex(state->terrain, search->current)),
                    entry(on_slide ? "just settled" : current.text, SHAPE_CURRENT,
                          entries.settled.symbol)),
            only_if(has_current && !on_slide && search->current != search->ends.from,
                    entry("the path to it", SHAPE_LINE, frame->theme->solid)),
            only_if(present.states[MOVHEX_FRONTIER], entries.frontier),
            only_if(state->shows_queue && state->first_queued != NONE,
                    entry("first in the queue", SHAPE_PLAIN, frame->theme->accent)),
            only_if(present.states[MOVHEX_UNSEEN] && search && !on_slide, entries.unseen),
            entries.flooded,
            only_if(present.max_cost > 1 && !writes_costs && !state->errors,
                    entry("costs more", SHAPE_PLAIN, by_cost[present.max_cost])),
            only_if(present.cost_0, entry("cost 0: never left", SHAPE_PLAIN, by_cost[0])),
            entries.air_route,
            entries.dearer,
            only_if(route_search && route_search->stage == MOVHEX_STAGE_ANSWERED &&
                        route_search->answer.cost > 0,
                    entries.cheapest),
        }};
    const Phrase costs = movhex_marked_costs(&numbers);
    if (!on_slide)
        draw_key(frame, &strip, key.text, frame->theme->muted);
    else if (costs.text[0] && stage_is_small(frame))
        draw_key(frame, &strip, costs.text, frame->theme->text);
    if (strip.h > 0)
        legend_draw_centred(frame, strip, &legend);
}

void movhex_numbers_key_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                             Rect row)
{
    const MovhexNumbers numbers = movhex_numbers(frame, state, layout);
    const Phrase key = movhex_numbers_key(&numbers);
    if (text_width(frame, STYLE_SMALL, key.text) <= row.w)
        draw_text(frame, row, ALIGN_CENTRE, STYLE_SMALL, frame->theme->muted, key.text);
}

void movhex_cost_scale_draw(Frame *frame, const MovhexDrawState *state, Rect *panel)
{
    Rect area = rect_cut_bottom(panel, PANEL_HEADING_HEIGHT + SCALE_HEIGHT);
    panel_heading(frame, &area, COST_HEADING, "");
    draw_scale(frame, area, &frame->theme->heat, "1", phrase_number(state->max_cost).text);
}

void movhex_log_legend_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                            Rect strip, const char *title)
{
    const Theme *theme = frame->theme;
    const uint32_t *counts = state->log->word_counts;
    const bool bordered = movhex_is_bordered(frame, layout);
    const bool searches = state->shows_printed_search;
    const bool settles = searches && counts[MOVHEX_WORD_SETTLE] > 0;
    const bool reaches = searches && counts[MOVHEX_WORD_REACH] > 0;
    const bool implies = searches && !reaches && state->log->is_checked && !state->hides_ends;
    const MovhexNumbers numbers = movhex_numbers(frame, state, layout);
    Entries entries;
    fill_entries(&entries, theme, state, bordered);
    entries.settled.label = settles    ? "settled"
                            : reaches  ? "discovered"
                            : searches ? NULL
                                       : "printed";
    const Legend legend = {
        draw_symbol,
        {
            only_if(state->printed != NULL, entries.settled),
            only_if(searches && counts[MOVHEX_WORD_BACK] > 0,
                    entry("from the goal", bordered ? SHAPE_SETTLED : SHAPE_HATCHED,
                          movhex_backward_colour(&entries.palette, 1))),
            only_if(implies || (settles && reaches),
                    entry(implies ? "frontier (inferred)" : "frontier", SHAPE_FRONTIER,
                          entries.palette.unseen[1])),
            only_if(state->log->log.events == 0,
                    entry("named in the line", SHAPE_NAMED, entries.palette.by_cost[1])),
            only_if(state->way || state->cheapest,
                    state->cheapest
                        ? entry("our path", SHAPE_LINE, movhex_route_colour(theme, state))
                        : entry("the path to it", SHAPE_LINE, theme->solid)),
            entries.air_route,
        }};
    const TextStyle style = style_small(frame, STYLE_SMALL);
    const Phrase both = phrase("%s  ·  %s", title, movhex_numbers_key(&numbers).text);
    const bool has_key =
        numbers.legible && text_width(frame, style, both.text) < strip.w - 2 * ROW_INSET;
    draw_key(frame, &strip, has_key ? both.text : title, theme->muted);
    if (strip.h > 0)
        legend_draw_centred(frame, strip, &legend);
}
