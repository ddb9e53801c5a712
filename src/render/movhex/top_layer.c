/* What lies on top of the hexagons: air routes, a trip's route and ends, tags and cards. */
#include "render/movhex/draw.h"

#include <inttypes.h>

#define ARC_BULGE 0.22    /* an arc's height, as a share of its length */
#define HIGHEST_ARC 0.05  /* as a share of the layout's longer side */
#define WIDEST_END 1.2    /* the tag of a trip's end, as a share of a hexagon's width */
#define SHORTEST_LINE 2.0 /* a route's turns within this are too small to see */

enum { ARC_POINTS = 25, MAX_BOLD_ARCS = 48, START_RADIUS = 16 };

typedef struct Pen {
    Frame *frame;
    const MovhexLayout *layout;
    const MovhexTerrain *terrain;
    double width; /* of a route's line */
    MovhexNumbers numbers;
} Pen;

static Pen pen_for(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout)
{
    /* On a folded strip, a thick line would hide the very hexagons that it crosses. */
    const double thinnest = layout->band_pitch * layout->size < 12 ? 1.3 : 2.4;
    const double width = state->marks ? CLAMP(layout->size * 0.4, thinnest, 9.0)
                                      : CLAMP(layout->size * 0.14, thinnest, 5.0);
    return (Pen){frame, layout, state->terrain, width, movhex_numbers(frame, state, layout)};
}

static Point cell_point(const Pen *pen, uint32_t cell)
{
    return movhex_layout_point(pen->layout, movhex_cell_hex(pen->terrain, cell));
}

/* An arc bends to its left, so that opposite routes stay apart. A route to itself is a loop. */
static Point arc_point(const Pen *pen, Point from, Point to, double t)
{
    const MovhexLayout *layout = pen->layout;
    const double loop_radius = MAX(layout->size * 0.45, 7);
    /* A lesson's numbers fill small hexagons, so an arc must rise above their row. */
    const double least =
        pen->frame->for_audience && stage_is_small(pen->frame) ? 1.9 * pen->numbers.style.size : 0;
    const double highest =
        fmax(HIGHEST_ARC * MAX(layout->extent.x, layout->extent.y) * layout->size, least);
    if (from.x == to.x && from.y == to.y)
        return point_offset(from, -loop_radius * sin(2 * PI * t),
                            loop_radius * (cos(2 * PI * t) - 1));
    const double lift = 4 * t * (1 - t) * MIN(ARC_BULGE, highest / point_distance(from, to));
    return point_offset(point_lerp(from, to, t), (to.y - from.y) * lift, (from.x - to.x) * lift);
}

/* Dotted if `width` is 0. `grown` is the share of the arc to draw. */
static void draw_arc(const Pen *pen, Point from, Point to, double width, double grown,
                     Colour colour)
{
    Canvas *canvas = pen->frame->canvas;
    const double bold = CLAMP(pen->width, 2.4, pen->frame->for_audience ? 7.0 : 4.0);
    const double head = width == 0 ? 3 * bold : 5 + 2.2 * width;
    /* Both ends stop short of the hexagons' numbers. */
    const double span =
        from.x == to.x && from.y == to.y ? pen->layout->size * 2.8 : point_distance(from, to);
    const double gap =
        pen->numbers.with_letters ? pen->layout->size * 0.3 : pen->numbers.style.size * 0.8;
    const double trim = pen->numbers.legible ? MIN(gap / span, 0.3) : 0;
    Point chain[ARC_POINTS];
    double length = 0;
    for (size_t i = 0; i < ARC_POINTS; i++) {
        chain[i] =
            arc_point(pen, from, to, lerp(trim, 1 - trim, grown * (double)i / (ARC_POINTS - 1)));
        length += i > 0 ? point_distance(chain[i - 1], chain[i]) : 0;
    }
    if (width == 0)
        canvas_dots(canvas, chain, ARC_POINTS, (Dots){bold * 0.42, bold * 2, 0, length - head},
                    colour);
    for (size_t i = 1; width > 0 && i < ARC_POINTS; i++)
        canvas_line(canvas, chain[i - 1], chain[i], width, colour);
    const Point tip = chain[ARC_POINTS - 1];
    const Point direction = point_direction(chain[ARC_POINTS - 2], tip);
    canvas_disc(canvas, chain[0], head * 0.27, colour);
    canvas_arrowhead(canvas,
                     point_offset(tip, direction.x * width * 1.2, direction.y * width * 1.2),
                     direction, head, colour);
}

/* A route out of a hexagon of cost 0 cannot be flown. It is grey, but stands out among errors. */
static void draw_air_routes(const Pen *pen, const MovhexDrawState *state)
{
    const Theme *theme = pen->frame->theme;
    const MovhexRoutes *routes = &pen->terrain->routes;
    const bool added = state->answer.reason == MOVHEX_ROUTE_ADDED;
    const bool crowded = routes->count > MAX_BOLD_ARCS;
    const uint32_t end = routes->count - added; /* a new route is the last of the list */
    for (uint32_t i = routes->count - MIN(routes->count, MOVHEX_MAX_ARCS); i < end; i++) {
        const MovhexRoute route = routes->list[i];
        const bool grounded = pen->terrain->costs[route.from] == 0;
        if (grounded && state->errors) {
            draw_arc(pen, cell_point(pen, route.from), cell_point(pen, route.to),
                     crowded ? 0.6 : 2.4, 1, theme->secondary);
            continue;
        }
        const double opacity = (crowded ? 0.5 : 0.85) * (grounded ? 0.45 : 1);
        draw_arc(pen, cell_point(pen, route.from), cell_point(pen, route.to), crowded ? 0.6 : 0, 1,
                 colour_fade(grounded ? theme->muted : movhex_route_colour(theme, state), opacity));
    }
    if (!added && state->answer.reason != MOVHEX_ROUTE_REMOVED)
        return;
    const Point from = movhex_layout_point(pen->layout, movhex_named_hex(state->command, 0));
    const Point to = movhex_layout_point(pen->layout, movhex_named_hex(state->command, 1));
    if (added)
        draw_arc(pen, from, to, 0, MAX(state->phase, 0.01), theme->solid);
    else
        draw_arc(pen, from, to, 0, 1, colour_fade(theme->bad, 1 - 0.4 * state->phase));
}

static bool is_joined(const Pen *pen, const MovhexStop *stop)
{
    return !stop->by_air && movhex_layout_band_of(pen->layout, stop[-1].hex) ==
                                movhex_layout_band_of(pen->layout, stop->hex);
}

static bool goes_straight_on(const MovhexStop *stop)
{
    const MovhexAxial before = movhex_axial(stop[-1].hex);
    const MovhexAxial here = movhex_axial(stop->hex);
    const MovhexAxial after = movhex_axial(stop[1].hex);
    return before.q + after.q == 2 * here.q && before.r + after.r == 2 * here.r;
}

/* The line breaks off at a fold, and goes on in the next band. */
static void draw_path(const Pen *pen, const MovhexPath *path, double width, Colour colour,
                      bool dotted)
{
    Point from = movhex_layout_point(pen->layout, path->stops[0].hex);
    for (uint32_t i = 1; i < path->count; i++) {
        const MovhexStop *stop = &path->stops[i];
        const bool joined = is_joined(pen, stop);
        const bool goes_on = joined && i + 1 < path->count && is_joined(pen, stop + 1);
        if (goes_on && goes_straight_on(stop))
            continue;
        const Point to = movhex_layout_point(pen->layout, stop->hex);
        if (goes_on && point_distance(from, to) < SHORTEST_LINE)
            continue;
        if (stop->by_air)
            draw_arc(pen, from, to, width, 1, colour);
        else if (joined && dotted)
            canvas_dots(pen->frame->canvas, (Point[]){from, to}, 2,
                        (Dots){width * 0.7, pen->width * 2.8, 0, point_distance(from, to)}, colour);
        else if (joined)
            canvas_line(pen->frame->canvas, from, to, width, colour);
        from = to;
    }
    for (uint32_t i = 0; pen->numbers.legible && !dotted && i < path->count; i++)
        movhex_number_ring_draw(&pen->numbers, path->stops[i].hex, width / 2 + 0.5, colour);
}

void movhex_outline_draw(Frame *frame, const MovhexLayout *layout, MovhexHex hex, Colour colour)
{
    const Point centre = movhex_layout_point(layout, hex);
    const double reach = MAX(layout->size * MOVHEX_HEX_RADIUS, 6);
    for (int side = 0; side < MOVHEX_SIDES; side++)
        canvas_line(frame->canvas, movhex_corner(centre, reach, side),
                    movhex_corner(centre, reach, side + 1), CLAMP(layout->size * 0.075, 2.0, 6.0),
                    colour);
}

static void draw_route(const Pen *pen, const MovhexPath *path, Colour colour, bool dotted)
{
    if (pen->width > 2)
        draw_path(pen, path, pen->width + 2, pen->frame->theme->background, dotted);
    draw_path(pen, path, pen->width, colour, dotted);
}

static void draw_way(const Pen *pen, const MovhexPath *path)
{
    draw_path(pen, path, MAX(pen->width * 0.55, 1.3), pen->frame->theme->solid, false);
}

/* A ring closes in on the hexagon. */
static void draw_latest(const Pen *pen, MovhexHex hex, double phase)
{
    const Colour colour = pen->frame->theme->solid;
    if (phase < 1)
        canvas_ring(pen->frame->canvas, movhex_layout_point(pen->layout, hex),
                    MAX(pen->layout->size, 12.0) * lerp(1.3, 0.55, phase), 2,
                    colour_fade(colour, 1 - phase));
    movhex_outline_draw(pen->frame, pen->layout, hex, colour_fade(colour, phase));
}

/* The path once it is found; until then, the path to the hexagon that was settled last. */
static void draw_search(const Pen *pen, const MovhexDrawState *state)
{
    const Theme *theme = pen->frame->theme;
    const MovhexSearch *search = state->route_search;
    MovhexPath path = {0};
    if (search->stage == MOVHEX_STAGE_ANSWERED) {
        const bool missed = state->cheapest != NULL;
        if (missed)
            draw_route(pen, state->cheapest, movhex_route_colour(theme, state), false);
        if (movhex_inspect_goal_path(search, &path) && path.count > 0)
            draw_route(pen, &path,
                       missed ? movhex_dearer_route_colour(theme)
                              : movhex_route_colour(theme, state),
                       missed);
    } else if (state->search && search->current != NONE) {
        const MovhexHex current = movhex_cell_hex(pen->terrain, search->current);
        if (!state->marks && movhex_inspect_path(search, current, &path))
            draw_way(pen, &path);
        movhex_outline_draw(pen->frame, pen->layout, current, theme->solid);
    }
    free(path.stops);
}

/* One tag with the letter and the number. False if there is no number, or no room for it. */
static bool draw_end_with_number(const Pen *pen, MovhexHex hex, Colour colour, const char *letter)
{
    Frame *frame = pen->frame;
    const Theme *theme = frame->theme;
    const Phrase number = movhex_number_of_end(&pen->numbers, hex);
    const TextStyle style = {FACE_BOLD, pen->numbers.style.size};
    const double number_width = text_width(frame, style, number.text) + style.size * 0.5;
    Rect tag = rect_around(movhex_layout_point(pen->layout, hex), style.size * 1.1 + number_width,
                           style.size * 1.45);
    if (!number.text[0] || tag.w > pen->layout->size * WIDEST_END)
        return false;
    canvas_rounded(frame->canvas, rect_inset(tag, -1, -1), CORNER_RADIUS + 1, theme->white);
    canvas_rounded(frame->canvas, tag, CORNER_RADIUS, colour);
    const Rect inside = rect_inset(rect_cut_right(&tag, number_width + 2), 2, 2);
    canvas_rounded(frame->canvas, inside, CORNER_RADIUS - 2, theme->white);
    draw_text_at(frame, point_offset(rect_centre(tag), 1, 0), style, theme->on_colour, letter);
    draw_text_at(frame, rect_centre(inside), style, theme->ink, number.text);
    return true;
}

/* The letter moves aside for a number. */
static void draw_end(const Pen *pen, MovhexHex hex, Colour colour, const char *letter)
{
    Frame *frame = pen->frame;
    const double size = pen->layout->size;
    if (draw_end_with_number(pen, hex, colour, letter))
        return;
    const bool on_slide = pen->numbers.state->marks != NULL;
    const bool aside = movhex_has_number(&pen->numbers, hex);
    const double left = size < 4.5 * least_text_size(frame) ? -0.46 : -0.36;
    const double shift = !on_slide ? left : letter[0] == 'S' ? -0.42 : 0.42;
    const Point centre =
        point_offset(movhex_layout_point(pen->layout, hex), aside ? size * shift : 0, 0);
    const double least_letter = small_text_size(frame, 0);
    const double usual = CLAMP(size * (pen->numbers.with_costs ? 0.14 : 0.38), 9.0, 16.0);
    const double radius = MAX(on_slide ? size * (aside ? 0.17 : 0.24) : usual, least_letter * 0.75);
    canvas_disc(frame->canvas, centre, radius + 1.5, frame->theme->white);
    canvas_disc(frame->canvas, centre, radius - 0.5, colour);
    draw_text_at(frame, centre, (TextStyle){FACE_BOLD, MAX(round(radius * 1.15), least_letter)},
                 frame->theme->on_colour, letter);
}

void movhex_top_layer_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout)
{
    const Pen pen = pen_for(frame, state, layout);
    const Theme *theme = frame->theme;
    const MovhexCommand *command = state->command;
    if (state->errors)
        movhex_samples_draw(frame, state, layout);
    draw_air_routes(&pen, state);
    if (state->route_search)
        draw_search(&pen, state);
    else if (state->cheapest)
        draw_route(&pen, state->cheapest, movhex_route_colour(theme, state), false);
    else if (state->way)
        draw_way(&pen, state->way);
    if (state->latest)
        draw_latest(&pen, *state->latest, state->phase);
    movhex_numbers_draw(&pen.numbers);
    if (command->verb == MOVHEX_TRAVEL_COST && !state->hides_ends) {
        /* A trip that was refused may name a hexagon off the map. */
        if (movhex_terrain_has_named(state->terrain, command, 1))
            draw_end(&pen, movhex_named_hex(command, 1), theme->bad, "G");
        if (movhex_terrain_has_named(state->terrain, command, 0))
            draw_end(&pen, movhex_named_hex(command, 0), theme->origin, "S");
    } else if (state->answer.reason == MOVHEX_COSTS_CHANGED) {
        movhex_outline_draw(frame, layout, movhex_named_hex(command, 0), theme->solid);
    } else if (state->answer.reason == MOVHEX_ROUTES_FULL) {
        movhex_outline_draw(frame, layout, movhex_named_hex(command, 0), theme->bad);
    }
}

void movhex_preview_draw(Frame *frame, const MovhexLayout *layout, MovhexHex from, Point to)
{
    draw_arc(&(Pen){.frame = frame, .layout = layout}, movhex_layout_point(layout, from), to, 2.4,
             1, frame->theme->solid);
}

void movhex_describe_distance(Card *card, const MovhexSearch *search, MovhexHex hex)
{
    const MovhexHexInfo info = movhex_inspect_hex(search, hex);
    if (info.state == MOVHEX_SETTLED)
        card_add(card, "Settled at distance %s", phrase_number(info.distance).text);
    else if (info.state == MOVHEX_FRONTIER)
        card_add(card, "In the priority queue: distance %s so far",
                 phrase_number(info.distance).text);
    else
        card_add(card, "Not discovered%s", info.flooded ? ", but it has a path to the goal" : "");
    if (!movhex_is_astar(search))
        return;
    const uint32_t h = movhex_inspect_bound(search, hex);
    if (info.state == MOVHEX_UNSEEN)
        card_add(card, "h = %s", phrase_number(h).text);
    else
        card_add(card, "g = %s, h = %s, f = %s", phrase_number(info.distance).text,
                 phrase_number(h).text, movhex_f_text(search->trip.weight, info.distance, h).text);
}

static void describe_printed(Card *card, MovhexLogHex hex)
{
    if (hex.is_printed)
        card_add(card, "Printed: @%s, with %" PRId64, movhex_log_words[hex.word].name, hex.value);
    else if (hex.state == MOVHEX_FRONTIER)
        card_add(card, "Not printed yet; one move gives it %" PRId64, hex.value);
    else
        card_add(card, "Not printed yet");
}

/* Highlights the first few routes out of a cell, or into it, and names them on the card. */
static void show_routes(const Pen *pen, Card *card, uint32_t cell, bool outward)
{
    const MovhexRoutes *routes = &pen->terrain->routes;
    Phrase names = {""};
    uint32_t count = 0;
    for (uint32_t i = 0; i < routes->count; i++) {
        const MovhexRoute route = routes->list[i];
        if ((outward ? route.from : route.to) != cell || count++ >= MOVHEX_MAX_DEPARTURES)
            continue;
        const MovhexHex other = movhex_cell_hex(pen->terrain, outward ? route.to : route.from);
        phrase_add(&names, " %s", movhex_hex_name(other).text);
        draw_arc(pen, cell_point(pen, route.from), cell_point(pen, route.to), 0, 1,
                 pen->frame->theme->solid);
    }
    if (count > 0)
        card_add(card, "%s %s%s%s", phrase_count(count, "air route").text, outward ? "to" : "from",
                 names.text, count > MOVHEX_MAX_DEPARTURES ? " …" : "");
}

void movhex_hover_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                       Rect area, bool can_drag)
{
    MovhexHex hex;
    if (!rect_contains(area, frame->pointer) || !movhex_layout_hex(layout, frame->pointer, &hex))
        return;
    const Pen pen = pen_for(frame, state, layout);
    const uint32_t cell = movhex_cell(state->terrain, hex);
    const uint8_t cost = state->terrain->costs[cell];
    Card card = {.title = movhex_hex_name(hex)};
    card_add(&card, "Cost %d%s", cost, cost > 0 ? " to leave" : ": can be entered, never left");
    if (state->errors)
        movhex_error_describe(&card, state->errors, hex);
    else if (state->printed)
        describe_printed(&card, movhex_log_hex(state->log, state->printed, cell));
    else if (state->search)
        movhex_describe_distance(&card, state->search, hex);
    show_routes(&pen, &card, cell, true);
    show_routes(&pen, &card, cell, false);
    if (can_drag && (movhex_hex_equal(hex, movhex_named_hex(state->command, 0)) ||
                     movhex_hex_equal(hex, movhex_named_hex(state->command, 1))))
        card_add(&card, "Drag it to try another trip");
    movhex_outline_draw(frame, layout, hex, frame->theme->solid);
    const double size = MAX(layout->size, 16);
    card_draw(frame, &card, rect_around(movhex_layout_point(layout, hex), size, size),
              rect_inset(area, 8, 8));
}

static Phrase both_costs(int64_t theirs, int64_t ours)
{
    if (ours == MOVHEX_NO_PATH)
        return phrase("%" PRId64 ", but there is no path", theirs);
    return theirs == MOVHEX_NO_PATH ? phrase("no path, not %" PRId64, ours)
                                    : phrase("%" PRId64 ", not %" PRId64, theirs, ours);
}

/* The tag goes under the hexagon if it would cover the start above it. */
void movhex_first_wrong_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                             Rect area, Rect row)
{
    const MovhexHex hex = state->errors->first_wrong;
    const MovhexSample *sample = movhex_diagnosis_sample(state->errors, hex);
    if (!state->errors->diagnosis.first_wrong.text[0] || !sample)
        return;
    const double size = MAX(layout->size, 20.0);
    const Rect subject = rect_around(movhex_layout_point(layout, hex), size, size * 1.1);
    const Phrase text = both_costs(sample->theirs, sample->ours);
    movhex_outline_draw(frame, layout, hex, frame->theme->solid);
    if (row.h > 0 && movhex_numbers(frame, state, layout).legible) {
        const Phrase named = phrase("%s: %s", movhex_hex_name(hex).text, text.text);
        callout_draw(frame, callout_place(frame, named.text, subject, row), frame->theme->solid,
                     named.text);
        return;
    }
    if (!rect_overlaps(area, subject))
        return;
    Rect place = callout_place(frame, text.text, subject, area);
    const Point start = movhex_layout_point(layout, movhex_named_hex(state->command, 0));
    if (rect_contains(rect_inset(place, -START_RADIUS, -START_RADIUS), start) &&
        start.y < subject.y) {
        rect_cut_top(&area, subject.y - area.y);
        place = callout_place(frame, text.text, subject, area);
    }
    callout_draw(frame, place, frame->theme->solid, text.text);
}
