#include "render/lemin/ants.h"

#include "render/widgets/panel.h"

#define MIN_GLYPH_RADIUS 9.0
#define TURNING_PHASE 0.3 /* by when an ant faces its new way */
#define ARRIVING_PHASE 0.85
#define STRIDES_PER_LINK 3

static double walked(const Parade *parade, const Walker *walker)
{
    return walker->waiting ? 1 : parade->phase;
}

static Pose pose_along(const Projection *projection, uint32_t from, uint32_t to, double share)
{
    Course course;
    course_plot(&course, projection, from, to);
    return course_pose(&course, course.length * share);
}

static Pose walker_pose(const Parade *parade, const Walker *walker)
{
    return pose_along(parade->projection, walker->move.from, walker->move.to,
                      walked(parade, walker));
}

static bool is_in_sight(const Parade *parade, const Walker *walker, Point place)
{
    const bool indoors = walked(parade, walker) >= 1 &&
                         farm_is_terminal(parade->replay->script->farm, walker->move.to);
    return !indoors && projection_sees(parade->projection, place);
}

Point ants_locate(const Parade *parade, uint32_t ant)
{
    const Walker *walker = replay_find_walker(parade->replay, ant);
    return walker ? walker_pose(parade, walker).place
                  : projection_spot(parade->projection, replay_room_of(parade->replay, ant));
}

const Walker *ants_at(const Parade *parade, Point point, double reach)
{
    const Walker *nearest = NULL;
    for (uint32_t i = 0; i < parade->replay->walker_count; i++) {
        const Walker *walker = &parade->replay->walkers[i];
        const Point place = walker_pose(parade, walker).place;
        if (is_in_sight(parade, walker, place) && point_distance(place, point) < reach) {
            reach = point_distance(place, point);
            nearest = walker;
        }
    }
    return nearest;
}

/* By the shorter way round. */
static double angle_lerp(double from, double to, double t)
{
    return from + remainder(to - from, 2 * PI) * t;
}

/* An ant that has never waited came here by its route's previous link, and turns from that. */
static Point turned_heading(const Parade *parade, const Walker *walker, Point heading)
{
    const Script *script = parade->replay->script;
    if (walked(parade, walker) >= TURNING_PHASE)
        return heading;
    const Journey journey = script_journey(script, walker->move.ant);
    const Route *route = &script->routes[journey.route];
    const uint64_t place = parade->replay->run.position.step - journey.first_turn;
    if (place == 0 || place > route->length || route->rooms[place] != walker->move.from)
        return heading;
    const Point old =
        pose_along(parade->projection, route->rooms[place - 1], walker->move.from, 1).heading;
    const double angle = angle_lerp(atan2(old.y, old.x), atan2(heading.y, heading.x),
                                    ease(parade->phase / TURNING_PHASE));
    return (Point){cos(angle), sin(angle)};
}

/* A point of the glyph, whose unit is the radius of a room and whose x is forward. */
static Point on_body(Pose pose, double size, double x, double y)
{
    return point_offset(pose.place, (pose.heading.x * x - pose.heading.y * y) * size,
                        (pose.heading.y * x + pose.heading.x * y) * size);
}

/* `gait` is from -1 to 1. Like a real ant, it swings two tripods of legs against each other. */
static void draw_glyph(Canvas *canvas, Pose pose, double size, double gait, Colour ink)
{
    const double width = MAX(size * 0.065, 0.9);
    for (int side = -1; side <= 1; side += 2) {
        for (int leg = -1; leg <= 1; leg++) {
            const double swing = gait * side * (leg == 0 ? -0.11 : 0.11);
            const Point knee = on_body(pose, size, 0.06 + leg * 0.17 + swing / 2, side * 0.3);
            canvas_line(canvas, on_body(pose, size, 0.06 + leg * 0.05, 0), knee, width, ink);
            canvas_line(canvas, knee,
                        on_body(pose, size, 0.04 + leg * 0.38 + swing, side * (leg ? 0.48 : 0.56)),
                        width, ink);
        }
        canvas_line(canvas, on_body(pose, size, 0.46, side * 0.06),
                    on_body(pose, size, 0.73, side * 0.22), width * 0.8, ink);
    }
    canvas_ellipse(canvas, on_body(pose, size, -0.39, 0), pose.heading, size * 0.3, size * 0.21,
                   ink);
    canvas_ellipse(canvas, on_body(pose, size, 0.06, 0), pose.heading, size * 0.2, size * 0.12,
                   ink);
    canvas_disc(canvas, on_body(pose, size, 0.39, 0), size * 0.16, ink);
}

static void draw_walker(Frame *frame, const Parade *parade, const Walker *walker, Pose pose)
{
    const double radius = parade->projection->radius;
    canvas_disc(frame->canvas, pose.place, radius, frame->theme->solid);
    if (radius < MIN_GLYPH_RADIUS)
        return;
    pose.heading = turned_heading(parade, walker, pose.heading);
    draw_glyph(frame->canvas, pose, radius, sin(walked(parade, walker) * STRIDES_PER_LINK * 2 * PI),
               frame->theme->on_colour);
}

/* The name swings from the space that was kept for it in one room to that in the next. */
static void draw_tag(Frame *frame, const Parade *parade, const Backdrop *backdrop, LabelSpace *tags,
                     const Walker *walker, Point place)
{
    const Script *script = parade->replay->script;
    const Move move = walker->move;
    const bool from_room = !farm_is_terminal(script->farm, move.from);
    const bool to_room = !farm_is_terminal(script->farm, move.to);
    const float inner = to_room ? backdrop->tag_angles[move.to] : (float)ANGLE_ABOVE;
    const float from = from_room ? backdrop->tag_angles[move.from] : inner;
    const float to = to_room ? inner : from;
    const double share = walked(parade, walker);
    if ((share < 0.5 ? from : to) == NO_TAG)
        return;
    Phrase name = script_ant_name(script, move.ant);
    if (move.herd > 1)
        phrase_add(&name, "…%s", script_ant_name(script, move.ant + move.herd - 1).text);
    const Label label = {
        place,
        parade->projection->radius,
        text_width(frame, STYLE_TAG, name.text) + 2,
        TAG_HEIGHT,
        angle_lerp(from == NO_TAG ? to : from, to == NO_TAG ? from : to, ease(share)),
    };
    if (labels_claim(tags, label_rect(&label)))
        draw_text_line(frame, label_rect(&label), ALIGN_CENTRE, STYLE_TAG, frame->theme->muted,
                       name.text);
}

void ants_draw(Frame *frame, const Parade *parade, const Backdrop *backdrop, LabelSpace *tags)
{
    const Replay *replay = parade->replay;
    const Farm *farm = replay->script->farm;
    const bool detailed = projection_is_detailed(parade->projection);
    if (detailed)
        labels_reset(tags, backdrop->labels.area);
    for (uint32_t i = 0; i < replay->walker_count; i++) {
        const Walker *walker = &replay->walkers[i];
        const Pose pose = walker_pose(parade, walker);
        if (!is_in_sight(parade, walker, pose.place))
            continue;
        draw_walker(frame, parade, walker, pose);
        if (detailed)
            draw_tag(frame, parade, backdrop, tags, walker, pose.place);
    }
    const uint32_t on_the_way = parade->phase < ARRIVING_PHASE ? replay->arrivals : 0;
    backdrop_draw_terminal(frame, parade->projection, farm->start,
                           panel_short_number(replay->at_start).text);
    backdrop_draw_terminal(frame, parade->projection, farm->end,
                           panel_short_number(replay->at_end - on_the_way).text);
}
