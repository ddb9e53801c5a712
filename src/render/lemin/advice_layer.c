/* Shows on the map what would shorten a solver's legal moves: other links, and ants to move. */
#include "render/lemin/draw.h"
#include "render/widgets/legend.h"

#define CROSSES_APART 18.0

enum { MAX_ANT_TAGS = 24, TAG_PLACES = 17, MAX_RAISES = 8 };

static void draw_arrow(Frame *frame, LeminCurvePoint at, double size)
{
    canvas_arrowhead(frame->canvas,
                     point_offset(at.position, at.heading.x * size / 2, at.heading.y * size / 2),
                     at.heading, size, frame->theme->accent);
}

/* Added links from one room that is shown to the next. The lanes hide the rooms that no ant uses.
 */
typedef struct Subpath {
    uint32_t from;
    uint32_t to;
    uint32_t hidden; /* rooms between the two */
} Subpath;

/* Takes the subpath that begins at the added link `*next`, and moves that on. */
static Subpath take_subpath(const LeminDrawState *state, uint32_t *next)
{
    const LeminPathChange *change = &state->layer->shown->advice.change;
    const uint32_t first = *next;
    uint32_t last = first;
    while (last + 1 < change->added_count &&
           !lemin_layout_shows(state->projection->layout, change->added[last].b))
        last++;
    *next = last + 1;
    return (Subpath){change->added[first].a, change->added[last].b, last - first};
}

/* A subpath through hidden rooms is one arc. This is the end of so many of its segments. */
static Point arc_point(const LeminProjection *projection, Subpath subpath, int segments)
{
    const Point from = lemin_room_point(projection, subpath.from);
    const Point to = lemin_room_point(projection, subpath.to);
    const Point heading = point_direction(from, to);
    const double t = (double)segments / CURVE_SEGMENTS;
    const double lift = 4 * t * (1 - t) * CLAMP(point_distance(from, to) * 0.2, 24.0, 60.0);
    return point_offset(point_lerp(from, to, t), heading.y * lift, -heading.x * lift);
}

static void draw_hidden_subpath(Frame *frame, const LeminProjection *projection, Subpath subpath)
{
    enum { ARROW_AT = CURVE_SEGMENTS * 3 / 4 };
    const Point first = arc_point(projection, subpath, 0);
    const Point last = arc_point(projection, subpath, CURVE_SEGMENTS);
    for (int i = 0; i < CURVE_SEGMENTS; i++) {
        const Point a = arc_point(projection, subpath, i);
        const Point b = arc_point(projection, subpath, i + 1);
        if (fmin(point_distance(b, first), point_distance(a, last)) > projection->radius)
            canvas_line(frame->canvas, a, b, 2.4, frame->theme->accent);
    }
    const Point heading = point_direction(arc_point(projection, subpath, ARROW_AT - 1),
                                          arc_point(projection, subpath, ARROW_AT + 1));
    draw_arrow(frame, (LeminCurvePoint){arc_point(projection, subpath, ARROW_AT), heading}, 12);
}

/* Only rooms that are large enough to have names count. */
static bool covers_a_room(const LeminProjection *projection, Rect box)
{
    const LeminLayout *layout = projection->layout;
    for (uint32_t i = 0; lemin_is_detailed(projection) && i < layout->shown_count; i++) {
        const double radius = lemin_room_radius(projection, layout->shown[i]);
        if (rect_contains(rect_inset(box, -radius, -radius),
                          lemin_room_point(projection, layout->shown[i])))
            return true;
    }
    return false;
}

static void draw_subpath_tag(Frame *frame, const LeminProjection *projection, LabelSpace *tags,
                             Subpath subpath)
{
    const Phrase text = phrase("via %s", phrase_count(subpath.hidden, "unused room").text);
    Rect box = rect_around(arc_point(projection, subpath, CURVE_SEGMENTS * 2 / 5),
                           text_width(frame, STYLE_SMALL, text.text) + 12, 18);
    for (int raises = 0; raises < MAX_RAISES && covers_a_room(projection, box); raises++)
        box.y -= box.h / 3;
    labels_block(tags, box);
    canvas_rounded(frame->canvas, box, 5, frame->theme->background);
    draw_text(frame, box, ALIGN_CENTRE, STYLE_SMALL, frame->theme->accent, text.text);
}

void lemin_draw_advice_links(Frame *frame, const LeminDrawState *state)
{
    const LeminProjection *projection = state->projection;
    const LeminPathChange *change = &state->layer->shown->advice.change;
    const bool detailed = lemin_is_detailed(projection);
    const double width = detailed ? 3.5 : 2.4;
    double budget = MAX_LINE_LENGTH / 4;
    Point crossed = POINTER_AWAY;
    for (uint32_t i = 0; i < change->dropped_count && budget > 0; i++) {
        const LeminLink link = change->dropped[i];
        lemin_draw_link(frame, projection, link.a, link.b, 1, width,
                        colour_fade(frame->theme->bad, 0.5));
        const Point middle = lemin_link_point(projection, link.a, link.b, 0.5).position;
        if (point_distance(middle, crossed) >= CROSSES_APART) {
            canvas_cross(frame->canvas, middle, detailed ? 8 : 4.5, frame->theme->bad);
            crossed = middle;
        }
        budget -= lemin_visible_length(projection, link.a, link.b);
    }
    for (uint32_t next = 0; next < change->added_count && budget > 0;) {
        const Subpath subpath = take_subpath(state, &next);
        if (subpath.hidden > 0) {
            draw_hidden_subpath(frame, projection, subpath);
            continue;
        }
        const double length = lemin_visible_length(projection, subpath.from, subpath.to);
        lemin_draw_link(frame, projection, subpath.from, subpath.to, 1, width,
                        frame->theme->accent);
        if (length > 2 * projection->radius + 16)
            draw_arrow(frame, lemin_link_point(projection, subpath.from, subpath.to, 0.5),
                       detailed ? 14 : 9);
        budget -= length;
    }
}

/* Tries places along a route, from its middle outward. */
static void draw_ant_tag(Frame *frame, const LeminProjection *projection, LabelSpace *tags,
                         const LeminRoute *route, uint32_t wanted)
{
    const bool gains = wanted > route->ants;
    const Phrase text =
        phrase("%s%s", gains ? "+" : "−",
               phrase_count(gains ? wanted - route->ants : route->ants - wanted, "ant").text);
    for (int place = 0; place < TAG_PLACES; place++) {
        const double share = 0.5 + (place % 2 ? -0.03 * (place + 1) : 0.03 * place);
        const uint32_t link = (uint32_t)(share * route->length);
        const Point at =
            lemin_link_point(projection, route->rooms[link], route->rooms[link + 1], 0.5).position;
        const Rect box = rect_around(at, text_width(frame, STYLE_LABEL, text.text) + 14, 17);
        if (!labels_claim(tags, rect_inset(box, 0, 3)))
            continue;
        const Colour colour = gains ? frame->theme->good : frame->theme->warning;
        canvas_rounded(frame->canvas, box, INFINITY, frame->theme->background);
        canvas_outline(frame->canvas, box, box.h / 2, 1.5, colour);
        draw_text(frame, box, ALIGN_CENTRE, STYLE_LABEL, colour, text.text);
        return;
    }
}

enum { SYMBOL_USE, SYMBOL_DROP, SYMBOL_ANTS, SYMBOL_NONE };

static void draw_symbol(Frame *frame, Rect square, uint32_t symbol)
{
    const Point centre = rect_centre(square);
    if (symbol == SYMBOL_USE)
        draw_arrow(frame, (LeminCurvePoint){centre, {1, 0}}, 12);
    else if (symbol == SYMBOL_DROP)
        canvas_cross(frame->canvas, centre, 4, frame->theme->bad);
    else if (symbol == SYMBOL_ANTS)
        draw_text_at(frame, centre, STYLE_STRONG, frame->theme->warning, "±");
}

/* Where the map has no space for names, the rooms that the advice names get theirs all the same. */
static void draw_room_tag(Frame *frame, const LeminProjection *projection, LabelSpace *tags,
                          uint32_t room)
{
    const Phrase name = farm_name(projection->layout->farm, room);
    Label label = {lemin_room_point(projection, room), projection->radius + 3,
                   text_width(frame, STYLE_SMALL, name.text) + 8, 16, ANGLE_BELOW};
    if (!lemin_is_inner_room_in_view(projection, room))
        return;
    canvas_ring(frame->canvas, label.centre, label.radius, 2, frame->theme->accent);
    if (!labels_place(tags, &label, LABEL_CELL_PATH))
        return;
    canvas_rounded(frame->canvas, label_rect(&label), 5, frame->theme->background);
    draw_text(frame, label_rect(&label), ALIGN_CENTRE, STYLE_SMALL, frame->theme->accent,
              name.text);
}

void lemin_draw_advice_tags(Frame *frame, const LeminDrawState *state, LabelSpace *tags)
{
    const LeminShownMoves *shown = state->layer->shown;
    const LeminAdvice *advice = &shown->advice;
    labels_reset(tags, lemin_free_area(state->projection));
    for (uint32_t next = 0; next < advice->change.added_count;) {
        const Subpath subpath = take_subpath(state, &next);
        if (subpath.hidden > 0)
            draw_subpath_tag(frame, state->projection, tags, subpath);
    }
    uint32_t named[LEMIN_MAX_NAMED_ROOMS];
    const uint32_t count = lemin_advice_named_rooms(shown, named);
    for (uint32_t i = 0; i < count && !lemin_is_detailed(state->projection); i++)
        draw_room_tag(frame, state->projection, tags, named[i]);
    for (uint32_t i = 0, drawn = 0; advice->ants && i < shown->route_count; i++)
        if (advice->ants[i] != shown->routes[i].ants && drawn++ < MAX_ANT_TAGS)
            draw_ant_tag(frame, state->projection, tags, &shown->routes[i], advice->ants[i]);
    const char *note = state->layer->note.text;
    const Legend legend = {draw_symbol,
                           {{advice->ants_moved ? "ants to move" : NULL, SYMBOL_ANTS},
                            {advice->change.added_count ? "link to use" : NULL, SYMBOL_USE},
                            {advice->change.dropped_count ? "link to drop" : NULL, SYMBOL_DROP},
                            {note[0] ? note : NULL, SYMBOL_NONE}}};
    const Rect strip = lemin_legend_strip(state->projection);
    if (strip.h >= 1)
        legend_draw_centred(frame, strip, &legend);
}
