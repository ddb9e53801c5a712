#include "render/lemin/projection.h"

#include "render/view.h"

#define LARGEST_RADIUS 22.0
#define LARGEST_TERMINAL 34.0
#define READING_SPACING 52.0
#define WIDEST_SPACING 160.0
#define SHORTEST_DOTTED 32.0

/* Around the rooms' centres: space for the start and the end, and for names above and below. */
static Rect inner_area(const LeminLayout *layout, Rect area)
{
    const bool small = layout->shown_count <= SMALL_FARM_ROOMS;
    const double side = small ? CLAMP(area.w * 0.09, 56.0, 100.0) : 58;
    const double rim = small ? CLAMP(area.h * 0.09, 44.0, 68.0) : 26;
    rect_cut_top(&area, STAGE_CONTROLS_HEIGHT - 4);
    rect_cut_bottom(&area, FOOTNOTE_HEIGHT);
    return rect_inset(area, side, rim);
}

static double crowding(const LeminSpacingCache *cache)
{
    const LeminSpacing spacing = cache->spacing;
    const LeminLayout *layout = cache->layout;
    const bool must_not_touch = layout->shown_count <= SMALL_FARM_ROOMS && !layout->cluttered;
    const double gap = must_not_touch ? MIN(spacing.rooms, 1.5 * spacing.tightest) : spacing.rooms;
    return gap > 0 ? gap : 1;
}

double lemin_reading_zoom(const LeminSpacingCache *cache)
{
    return MAX(READING_SPACING / crowding(cache), 1.0);
}

LeminProjection lemin_projection_make(const LeminLayout *layout, Camera *camera,
                                      LeminSpacingCache *cache, Rect area)
{
    camera->fit = lemin_layout_fit(layout, inner_area(layout, area));
    if (cache->layout != layout || !rect_equal(cache->fit, camera->fit))
        *cache = (LeminSpacingCache){layout, camera->fit,
                                     lemin_layout_spacing(layout, camera->fit.w, camera->fit.h)};
    camera->max_zoom = CLAMP(WIDEST_SPACING / crowding(cache), 3.0, 1e6);

    /* Dots may nearly touch; rooms with links between them need more space. */
    const double gap = crowding(cache) * camera->zoom;
    const double smallest = layout->shown_count <= SMALL_FARM_ROOMS ? 3.5 : 1.6;
    const double radius = CLAMP(MIN(gap * 0.37, 2.5 + gap * 0.22), smallest, LARGEST_RADIUS);
    const double free_space = (cache->spacing.terminal * camera->zoom - radius) * 0.62;
    const double largest = MIN(LARGEST_TERMINAL, area.w / 20);
    LeminProjection projection = {layout, area, camera_picture(camera), radius,
                                  CLAMP(free_space, SMALLEST_TERMINAL, largest)};
    lemin_fit_terminals(&projection);
    return projection;
}

void lemin_fit_terminals(LeminProjection *projection)
{
    const Farm *farm = projection->layout->farm;
    const double apart = point_distance(lemin_room_point(projection, farm->start),
                                        lemin_room_point(projection, farm->end));
    projection->terminal_radius =
        MAX(MIN(projection->terminal_radius, apart / 2), projection->radius + 3);
}

Rect lemin_free_area(const LeminProjection *projection)
{
    Rect area = rect_inset(projection->area, 4, 0);
    rect_cut_top(&area, STAGE_CONTROLS_HEIGHT - 6);
    return area;
}

static void add_point(LeminCurve *curve, const LeminProjection *projection, Point in_picture)
{
    const Point point = picture_to_screen(projection->picture, in_picture);
    if (curve->count > 0) {
        const double step = point_distance(curve->points[curve->count - 1], point);
        if (step == 0)
            return;
        curve->length += step;
    }
    curve->points[curve->count++] = point;
}

/* From a room to its lane at height `lane`, or the other way. An ordinary room is on its lane. */
static void add_ramp(LeminCurve *curve, const LeminProjection *projection, uint32_t room,
                     double lane, bool leaving)
{
    const LeminLayout *layout = projection->layout;
    const Point point = layout->points[room];
    if (layout->kind != LAYOUT_LANES || !farm_is_terminal(layout->farm, room)) {
        add_point(curve, projection, point);
        return;
    }
    const double bend = room == layout->farm->start ? LANE_LEFT : LANE_RIGHT;
    for (int i = 0; i <= CURVE_SEGMENTS; i++) {
        const double t = (double)(leaving ? i : CURVE_SEGMENTS - i) / CURVE_SEGMENTS;
        /* A cubic Bezier curve that is level at both ends. */
        const double across = t * (1.8 + t * (-2.4 + t * 1.6));
        add_point(curve, projection,
                  (Point){lerp(point.x, bend, across), lerp(point.y, lane, ease(t))});
    }
}

void lemin_curve_make(LeminCurve *curve, const LeminProjection *projection, uint32_t from,
                      uint32_t to)
{
    const LeminLayout *layout = projection->layout;
    const uint32_t inner = farm_is_terminal(layout->farm, from) ? to : from;
    const double lane =
        farm_is_terminal(layout->farm, inner) ? layout->direct_lane : layout->points[inner].y;
    curve->count = 0;
    curve->length = 0;
    add_ramp(curve, projection, from, lane, true);
    add_ramp(curve, projection, to, lane, false);
}

LeminCurvePoint lemin_curve_point(const LeminCurve *curve, double distance)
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

double lemin_visible_length(const LeminProjection *projection, uint32_t from, uint32_t to)
{
    const Point a = lemin_room_point(projection, from);
    const Point b = lemin_room_point(projection, to);
    double enter = 0;
    double leave = 0;
    return segment_clip(a, b, projection->area, &enter, &leave)
               ? (leave - enter) * point_distance(a, b)
               : 0;
}

static double clearance(const LeminProjection *projection, uint32_t room)
{
    const bool is_disc =
        lemin_is_detailed(projection) || farm_is_terminal(projection->layout->farm, room);
    return is_disc ? lemin_room_radius(projection, room) : 0;
}

void lemin_draw_link(Frame *frame, const LeminProjection *projection, uint32_t from, uint32_t to,
                     double drawn, double width, Colour colour)
{
    LeminCurve curve;
    lemin_curve_make(&curve, projection, from, to);
    const double first = clearance(projection, from);
    const double last = MIN(curve.length * drawn, curve.length - clearance(projection, to));
    double reached = 0;
    for (size_t i = 1; i < curve.count && reached < last; i++) {
        const Point a = curve.points[i - 1];
        const Point b = curve.points[i];
        const double length = point_distance(a, b);
        const double enter = MAX(first - reached, 0.0) / length;
        const double leave = MIN(last - reached, length) / length;
        if (enter < leave)
            canvas_line(frame->canvas, point_lerp(a, b, enter), point_lerp(a, b, leave), width,
                        colour);
        reached += length;
    }
}

void lemin_draw_path_link(Frame *frame, const LeminProjection *projection, uint32_t from,
                          uint32_t to, Colour colour)
{
    LeminCurve curve;
    lemin_curve_make(&curve, projection, from, to);
    const bool detailed = lemin_is_detailed(projection);
    if (!detailed && curve.length < SHORTEST_DOTTED) {
        lemin_draw_link(frame, projection, from, to, 1, 1.3, colour_fade(colour, 0.55));
        return;
    }
    const double radius = detailed ? CLAMP(0.9 + projection->radius * 0.075, 1.0, 2.5) : 1;
    const double first = clearance(projection, from);
    const double span = curve.length - first - clearance(projection, to);
    /* A whole number of dots, so that they sit evenly between the two rooms. */
    const double count = round(span / (radius * 4.6));
    if (count < 1)
        return;
    const Dots dots = {radius, span / count, first + span / count / 2, first + span};
    canvas_dots(frame->canvas, curve.points, curve.count, dots,
                colour_fade(colour, detailed ? 1 : 0.7));
}
