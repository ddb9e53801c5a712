#include "render/lemin/layout/links.h"

#define SHORTEST_DOTTED 32.0
#define CLOSEST_DOTTED_LANES 20.0
#define SMALLEST_DOTTED_RADIUS 2.5
#define SHORTEST_DRAWN 6.0

static void add_point(LeminCurve *curve, Point point)
{
    if (curve->count > 0) {
        const double step = point_distance(curve->points[curve->count - 1], point);
        if (step < 1e-6)
            return;
        curve->length += step;
    }
    curve->points[curve->count++] = point;
}

/* A ramp leads from the start or the end to a lane. It is a cubic Bezier curve with level ends. */
static Point ramp_point(Point terminal, Point lane, double t)
{
    return (Point){lerp(terminal.x, lane.x, t * (1.8 + t * (-2.4 + t * 1.6))),
                   lerp(terminal.y, lane.y, ease(t))};
}

double lemin_space_beside_lanes(const LeminProjection *projection, double drop)
{
    const Point lowest = {projection->picture.w * LANE_LEFT, projection->picture.h / 2};
    for (int i = 1; i <= CURVE_SEGMENTS; i++)
        if (ramp_point((Point){0, 0}, lowest, (double)i / CURVE_SEGMENTS).y > drop)
            return ramp_point((Point){0, 0}, lowest, (i - 1.0) / CURVE_SEGMENTS).x;
    return lowest.x;
}

/* Leaves out the point where the ramp meets the lane. */
static void add_ramp(LeminCurve *curve, Point room, Point lane, bool leaving)
{
    for (int i = 0; room.x != lane.x && i < CURVE_SEGMENTS; i++)
        add_point(curve,
                  ramp_point(room, lane,
                             (double)(leaving ? i : CURVE_SEGMENTS - 1 - i) / CURVE_SEGMENTS));
}

static void add_detour(LeminCurve *curve, const LeminDetour *detour, Point a, Point b, bool forward)
{
    Point chain[DETOUR_SEGMENTS + 1];
    lemin_detour_trace(detour, chain);
    for (size_t i = 1; i < DETOUR_SEGMENTS; i++) {
        const double across = forward ? chain[i].y : -chain[DETOUR_SEGMENTS - i].y;
        add_point(curve, point_offset(point_lerp(a, b, chain[i].x), (a.y - b.y) * across,
                                      (b.x - a.x) * across));
    }
}

/*
 * A link that leads back toward the start would cross the other halves of its rooms. So it leaves
 * and arrives sideways, as a cubic Bezier curve: an S, or an arch if its rooms are nearly in line.
 */
static void add_swing(LeminCurve *curve, Point a, Point b, Point axis, double reach)
{
    const double aside = (b.y - a.y) * axis.x - (b.x - a.x) * axis.y;
    const double leaving = copysign(reach, aside);
    const double arriving = fabs(aside) < reach ? leaving : -leaving;
    for (int i = 1; i < CURVE_SEGMENTS; i++) {
        const double t = (double)i / CURVE_SEGMENTS;
        const double out = 3 * t * (1 - t) * lerp(leaving, arriving, t);
        add_point(curve, point_offset(point_lerp(a, b, ease(t)), -axis.y * out, axis.x * out));
    }
}

static void make_split_curve(LeminCurve *curve, const LeminProjection *projection, uint32_t from,
                             uint32_t to)
{
    const Point a = lemin_half_point(projection, from, from == to ? LEMIN_ENTRANCE : LEMIN_EXIT);
    const Point b = lemin_half_point(projection, to, from == to ? LEMIN_EXIT : LEMIN_ENTRANCE);
    const LeminDetour *detour = lemin_detour_of(projection->detours, from, to);
    const Point heading = point_direction(a, b);
    const Point axis = point_direction((Point){0, 0}, projection->split);
    add_point(curve, a);
    if (detour)
        add_detour(curve, detour, a, b, from < to);
    else if (heading.x * axis.x + heading.y * axis.y < -0.8)
        add_swing(curve, a, b, axis, 4 * projection->radius);
    add_point(curve, b);
}

void lemin_curve_make(LeminCurve *curve, const LeminProjection *projection, uint32_t from,
                      uint32_t to)
{
    curve->count = 0;
    curve->length = 0;
    if (lemin_is_split(projection)) {
        make_split_curve(curve, projection, from, to);
        return;
    }
    const LeminLayout *layout = projection->layout;
    const Point a = picture_to_screen(projection->picture, lemin_layout_link_end(layout, from, to));
    const Point b = picture_to_screen(projection->picture, lemin_layout_link_end(layout, to, from));
    const LeminDetour *detour = lemin_detour_of(projection->detours, from, to);
    add_ramp(curve, lemin_room_point(projection, from), a, true);
    add_point(curve, a);
    if (detour)
        add_detour(curve, detour, a, b, from < to);
    add_point(curve, b);
    add_ramp(curve, lemin_room_point(projection, to), b, false);
}

static LeminCurvePoint point_along(const LeminCurve *curve, double distance)
{
    for (size_t i = 1; i < curve->count; i++) {
        const Point a = curve->points[i - 1];
        const Point b = curve->points[i];
        const double length = point_distance(a, b);
        if (distance <= length || i == curve->count - 1)
            return (LeminCurvePoint){point_lerp(a, b, CLAMP(distance / length, 0.0, 1.0)),
                                     point_direction(a, b)};
        distance -= length;
    }
    return (LeminCurvePoint){curve->points[0], {1, 0}};
}

static double length_within(Rect area, Point a, Point b)
{
    double enter = 0;
    double leave = 0;
    return segment_clip(a, b, area, &enter, &leave) ? (leave - enter) * point_distance(a, b) : 0;
}

double lemin_visible_length(const LeminProjection *projection, uint32_t from, uint32_t to)
{
    if (projection->layout->kind != LAYOUT_LANES && !lemin_detour_of(projection->detours, from, to))
        return length_within(projection->stage.area, lemin_room_point(projection, from),
                             lemin_room_point(projection, to));
    LeminCurve curve;
    lemin_curve_make(&curve, projection, from, to);
    double length = 0;
    for (size_t i = 1; i < curve.count; i++)
        length += length_within(projection->stage.area, curve.points[i - 1], curve.points[i]);
    return length;
}

static double clearance(const LeminProjection *projection, uint32_t room)
{
    const bool is_disc =
        lemin_is_detailed(projection) || farm_is_terminal(projection->layout->farm, room);
    return is_disc ? lemin_room_radius(projection, room) : 0;
}

LeminCurvePoint lemin_link_point(const LeminProjection *projection, uint32_t from, uint32_t to,
                                 double share)
{
    LeminCurve curve;
    lemin_curve_make(&curve, projection, from, to);
    return point_along(&curve, curve.length * share);
}

/* Draws a curve from one distance along it to another. */
static void draw_part(Frame *frame, const LeminCurve *curve, double first, double last,
                      double width, Colour colour)
{
    double reached = 0;
    for (size_t i = 1; i < curve->count && reached < last; i++) {
        const Point a = curve->points[i - 1];
        const Point b = curve->points[i];
        const double length = point_distance(a, b);
        const double enter = MAX(first - reached, 0.0) / length;
        const double leave = MIN(last - reached, length) / length;
        if (enter < leave)
            canvas_line(frame->canvas, point_lerp(a, b, enter), point_lerp(a, b, leave), width,
                        colour);
        reached += length;
    }
}

void lemin_draw_link(Frame *frame, const LeminProjection *projection, uint32_t from, uint32_t to,
                     double drawn, double width, Colour colour)
{
    LeminCurve curve;
    lemin_curve_make(&curve, projection, from, to);
    draw_part(frame, &curve, clearance(projection, from),
              MIN(curve.length * drawn, curve.length - clearance(projection, to)), width, colour);
}

/* The link from `to` to `from`, the other way round and moved to one side. */
static void make_backward_curve(LeminCurve *curve, const LeminProjection *projection, uint32_t from,
                                uint32_t to)
{
    LeminCurve forward;
    lemin_curve_make(&forward, projection, to, from);
    const Point heading = point_direction(forward.points[0], forward.points[forward.count - 1]);
    const double aside = lemin_is_detailed(projection) ? MIN(projection->radius * 0.5, 10.0) : 0;
    curve->count = 0;
    curve->length = 0;
    for (size_t i = forward.count; i-- > 0;)
        add_point(curve, point_offset(forward.points[i], heading.y * aside, -heading.x * aside));
}

LeminCurvePoint lemin_draw_arrow(Frame *frame, const LeminProjection *projection, uint32_t from,
                                 uint32_t to, LeminArrow arrow)
{
    LeminCurve curve;
    (arrow.backward ? make_backward_curve : lemin_curve_make)(&curve, projection, from, to);
    const double first = clearance(projection, from);
    const double span = curve.length - first - clearance(projection, to);
    const double tip = first + span * arrow.drawn;
    const double wanted = (frame->for_audience ? 11 : 6) + 2.2 * arrow.width;
    const double head =
        lemin_is_detailed(projection) ? MIN(wanted, MIN(projection->radius, tip - first) * 0.7) : 0;
    draw_part(frame, &curve, first, tip - head, arrow.width, arrow.colour);
    if (head > 0) {
        const Point point = point_along(&curve, tip).position;
        const Point base = point_along(&curve, tip - head).position;
        canvas_arrowhead(frame->canvas, point, point_direction(base, point), head, arrow.colour);
    }
    return point_along(&curve, first + span * 0.36);
}

/* Dots are left out where they could be taken for rooms. In lanes, only the last link has them. */
static bool is_dotted(const LeminProjection *projection, uint32_t from, uint32_t to, double length)
{
    const uint32_t end = projection->layout->farm->end;
    if (lemin_is_detailed(projection))
        return true;
    if (projection->radius < SMALLEST_DOTTED_RADIUS)
        return false;
    if (projection->layout->kind != LAYOUT_LANES)
        return length >= SHORTEST_DOTTED;
    return (from == end || to == end) && lemin_lane_pitch(projection).y >= CLOSEST_DOTTED_LANES;
}

void lemin_draw_path_link(Frame *frame, const LeminProjection *projection, uint32_t from,
                          uint32_t to, Colour colour, bool shortest)
{
    LeminCurve curve;
    lemin_curve_make(&curve, projection, from, to);
    /* Rooms that are this close make a line by themselves, and a link would join ants into a bar.
     */
    if (projection->layout->kind == LAYOUT_LANES && curve.length < SHORTEST_DRAWN)
        return;
    if (!is_dotted(projection, from, to, curve.length)) {
        lemin_draw_link(frame, projection, from, to, 1,
                        shortest ? CLAMP(projection->radius * 0.5, 1.2, 2.2) : 1,
                        colour_fade(colour, shortest ? 1 : 0.5));
        return;
    }
    const bool detailed = lemin_is_detailed(projection);
    const double thinnest = shortest ? 1.25 : 1;
    const double radius = detailed ? CLAMP(0.8 + projection->radius * 0.1, 1.0, 3.0) : thinnest;
    const double first = clearance(projection, from);
    const double span = curve.length - first - clearance(projection, to);
    /* A whole number of dots, so that they sit evenly between the two rooms. */
    const double count = round(span / (radius * 4.6));
    if (count < 1)
        return;
    const Dots dots = {radius, span / count, first + span / count / 2, first + span};
    canvas_dots(frame->canvas, curve.points, curve.count, dots,
                colour_fade(colour, detailed || shortest ? 1 : 0.7));
}
