#include "render/lemin/projection.h"

#include "render/view.h"

#define LARGEST_RADIUS 22.0
#define LARGEST_TERMINAL 34.0
#define READING_SPACING 52.0
#define WIDEST_SPACING 160.0
#define SHORTEST_DOTTED 32.0

/* Around the rooms' centres: space for the start and the end, and for names above and below. */
static Rect inner_area(const Layout *layout, Rect area)
{
    const bool small = layout->shown_count <= SMALL_FARM_ROOMS;
    const double side = small ? CLAMP(area.w * 0.09, 56.0, 100.0) : 58;
    const double rim = small ? CLAMP(area.h * 0.09, 44.0, 68.0) : 26;
    rect_cut_top(&area, STAGE_CONTROLS_HEIGHT - 4);
    rect_cut_bottom(&area, FOOTNOTE_HEIGHT);
    return rect_inset(area, side, rim);
}

static double crowding(const Measured *measured)
{
    const Spacing spacing = measured->spacing;
    const Layout *layout = measured->layout;
    const bool must_not_touch = layout->shown_count <= SMALL_FARM_ROOMS && !layout->muddled;
    const double gap = must_not_touch ? MIN(spacing.rooms, 1.5 * spacing.tightest) : spacing.rooms;
    return gap > 0 ? gap : 1;
}

double projection_reading_zoom(const Measured *measured)
{
    return MAX(READING_SPACING / crowding(measured), 1.0);
}

Projection projection_make(const Layout *layout, Camera *camera, Measured *measured, Rect area)
{
    camera->fit = layout_fit(layout, inner_area(layout, area));
    if (measured->layout != layout || !rect_equal(measured->fit, camera->fit))
        *measured =
            (Measured){layout, camera->fit, layout_spacing(layout, camera->fit.w, camera->fit.h)};
    camera->max_zoom = CLAMP(WIDEST_SPACING / crowding(measured), 3.0, 1e6);

    /* Dots may nearly touch; rooms with links between them need more air. */
    const double gap = crowding(measured) * camera->zoom;
    const double smallest = layout->shown_count <= SMALL_FARM_ROOMS ? 3.5 : 1.6;
    const double radius = CLAMP(MIN(gap * 0.37, 2.5 + gap * 0.22), smallest, LARGEST_RADIUS);
    const double free_space = (measured->spacing.terminal * camera->zoom - radius) * 0.62;
    const double largest = MIN(LARGEST_TERMINAL, area.w / 20);
    Projection projection = {layout, area, camera_picture(camera), radius,
                             CLAMP(free_space, SMALLEST_TERMINAL, largest)};
    projection_part_terminals(&projection);
    return projection;
}

void projection_part_terminals(Projection *projection)
{
    const Farm *farm = projection->layout->farm;
    const double apart = point_distance(projection_spot(projection, farm->start),
                                        projection_spot(projection, farm->end));
    projection->terminal_radius =
        MAX(MIN(projection->terminal_radius, apart / 2), projection->radius + 3);
}

Rect projection_free_area(const Projection *projection)
{
    Rect area = rect_inset(projection->area, 4, 0);
    rect_cut_top(&area, STAGE_CONTROLS_HEIGHT - 6);
    return area;
}

static void add_point(Course *course, const Projection *projection, Point spot)
{
    const Point point = picture_to_screen(projection->picture, spot);
    if (course->count > 0) {
        const double step = point_distance(course->points[course->count - 1], point);
        if (step == 0)
            return;
        course->length += step;
    }
    course->points[course->count++] = point;
}

/* From a room to its lane at height `lane`, or the other way. An ordinary room is on its lane. */
static void add_ramp(Course *course, const Projection *projection, uint32_t room, double lane,
                     bool leaving)
{
    const Layout *layout = projection->layout;
    const Point spot = layout->spots[room];
    if (layout->kind != LAYOUT_LANES || !farm_is_terminal(layout->farm, room)) {
        add_point(course, projection, spot);
        return;
    }
    const double bend = room == layout->farm->start ? LANE_LEFT : LANE_RIGHT;
    for (int i = 0; i <= CURVE_SEGMENTS; i++) {
        const double t = (double)(leaving ? i : CURVE_SEGMENTS - i) / CURVE_SEGMENTS;
        /* A cubic Bezier curve that is level at both ends. */
        const double across = t * (1.8 + t * (-2.4 + t * 1.6));
        add_point(course, projection,
                  (Point){lerp(spot.x, bend, across), lerp(spot.y, lane, ease(t))});
    }
}

void course_plot(Course *course, const Projection *projection, uint32_t from, uint32_t to)
{
    const Layout *layout = projection->layout;
    const uint32_t inner = farm_is_terminal(layout->farm, from) ? to : from;
    const double lane =
        farm_is_terminal(layout->farm, inner) ? layout->direct_lane : layout->spots[inner].y;
    course->count = 0;
    course->length = 0;
    add_ramp(course, projection, from, lane, true);
    add_ramp(course, projection, to, lane, false);
}

Pose course_pose(const Course *course, double distance)
{
    for (size_t i = 1; i < course->count; i++) {
        const Point a = course->points[i - 1];
        const Point b = course->points[i];
        const double length = point_distance(a, b);
        if (distance <= length || i == course->count - 1)
            return (Pose){point_lerp(a, b, CLAMP(distance / length, 0.0, 1.0)),
                          point_direction(a, b)};
        distance -= length;
    }
    return (Pose){course->points[0], {1, 0}};
}

double link_visible_length(const Projection *projection, uint32_t from, uint32_t to)
{
    const Point a = projection_spot(projection, from);
    const Point b = projection_spot(projection, to);
    double enter = 0;
    double leave = 0;
    return segment_clip(a, b, projection->area, &enter, &leave)
               ? (leave - enter) * point_distance(a, b)
               : 0;
}

static double clearance(const Projection *projection, uint32_t room)
{
    const bool is_disc =
        projection_is_detailed(projection) || farm_is_terminal(projection->layout->farm, room);
    return is_disc ? projection_radius(projection, room) : 0;
}

void link_draw_line(Frame *frame, const Projection *projection, uint32_t from, uint32_t to,
                    double drawn, double width, Colour colour)
{
    Course course;
    course_plot(&course, projection, from, to);
    const double first = clearance(projection, from);
    const double last = MIN(course.length * drawn, course.length - clearance(projection, to));
    double reached = 0;
    for (size_t i = 1; i < course.count && reached < last; i++) {
        const Point a = course.points[i - 1];
        const Point b = course.points[i];
        const double length = point_distance(a, b);
        const double enter = MAX(first - reached, 0.0) / length;
        const double leave = MIN(last - reached, length) / length;
        if (enter < leave)
            canvas_line(frame->canvas, point_lerp(a, b, enter), point_lerp(a, b, leave), width,
                        colour);
        reached += length;
    }
}

void link_draw_path(Frame *frame, const Projection *projection, uint32_t from, uint32_t to,
                    Colour colour)
{
    Course course;
    course_plot(&course, projection, from, to);
    const bool detailed = projection_is_detailed(projection);
    if (!detailed && course.length < SHORTEST_DOTTED) {
        link_draw_line(frame, projection, from, to, 1, 1.3, colour_fade(colour, 0.55));
        return;
    }
    const double radius = detailed ? CLAMP(0.9 + projection->radius * 0.075, 1.0, 2.5) : 1;
    const double first = clearance(projection, from);
    const double span = course.length - first - clearance(projection, to);
    /* A whole number of dots, so that they sit evenly between the two rooms. */
    const double count = round(span / (radius * 4.6));
    if (count < 1)
        return;
    const Dots dots = {radius, span / count, first + span / count / 2, first + span};
    canvas_dots(frame->canvas, course.points, course.count, dots,
                colour_fade(colour, detailed ? 1 : 0.7));
}

void link_keep_clear(LabelSpace *labels, const Projection *projection, uint32_t from, uint32_t to)
{
    Course course;
    course_plot(&course, projection, from, to);
    for (size_t i = 1; i < course.count; i++)
        labels_avoid(labels, course.points[i - 1], course.points[i]);
}
