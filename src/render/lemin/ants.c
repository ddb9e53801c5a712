/* The ants of one turn, on their way from room to room. */
#include "render/lemin/draw.h"

#define TURNING_PHASE 0.3 /* by when an ant faces its new way */
#define ARRIVING_PHASE 0.85
#define STRIDES_PER_LINK 3

static double walked(const LeminDrawState *state, const LeminActiveAnt *active)
{
    return active->waiting ? 1 : state->phase;
}

static LeminCurvePoint locate(const LeminDrawState *state, const LeminActiveAnt *active)
{
    return lemin_link_point(state->projection, active->move.from, active->move.to,
                            walked(state, active));
}

/* Sets `at` if the ant is in sight. */
static bool is_in_sight(const LeminDrawState *state, const LeminActiveAnt *active,
                        LeminCurvePoint *at)
{
    const LeminMove move = active->move;
    if ((walked(state, active) >= 1 && farm_is_terminal(state->replay->shown->farm, move.to)) ||
        lemin_is_left_out(state->projection, move.from, move.to))
        return false;
    *at = locate(state, active);
    return lemin_is_visible(state->projection, at->position);
}

Point lemin_ant_position(const LeminDrawState *state, uint32_t ant)
{
    const LeminActiveAnt *active = lemin_replay_find_ant(state->replay, ant);
    return active ? locate(state, active).position
                  : lemin_room_point(state->projection, lemin_replay_room_of(state->replay, ant));
}

const LeminActiveAnt *lemin_ant_at(const LeminDrawState *state, Point point, double reach)
{
    const LeminActiveAnt *nearest = NULL;
    for (uint32_t i = 0; i < state->replay->active_count; i++) {
        const LeminActiveAnt *active = &state->replay->active[i];
        LeminCurvePoint at;
        if (is_in_sight(state, active, &at) && point_distance(at.position, point) < reach) {
            reach = point_distance(at.position, point);
            nearest = active;
        }
    }
    return nearest;
}

/* Interpolates by the shorter way round the circle. */
static double angle_lerp(double from, double to, double t)
{
    return from + remainder(to - from, 2 * PI) * t;
}

/* An ant that has never waited came by its route's previous link, and turns from that heading. */
static Point turned_heading(const LeminDrawState *state, const LeminActiveAnt *active,
                            Point heading)
{
    const LeminShownMoves *shown = state->replay->shown;
    if (walked(state, active) >= TURNING_PHASE)
        return heading;
    const LeminJourney journey = lemin_shown_journey(shown, active->move.ant);
    const LeminRoute *route = &shown->routes[journey.route];
    const uint64_t step = state->replay->run.position.step - journey.first_turn;
    if (step == 0 || step > route->length || route->rooms[step] != active->move.from)
        return heading;
    const Point old =
        lemin_link_point(state->projection, route->rooms[step - 1], active->move.from, 1).heading;
    const double angle = angle_lerp(atan2(old.y, old.x), atan2(heading.y, heading.x),
                                    ease(state->phase / TURNING_PHASE));
    return (Point){cos(angle), sin(angle)};
}

/* A point of the glyph, whose unit is the radius of a room and whose x is forward. */
static Point on_body(LeminCurvePoint at, double size, double x, double y)
{
    return point_offset(at.position, (at.heading.x * x - at.heading.y * y) * size,
                        (at.heading.y * x + at.heading.x * y) * size);
}

/* `gait` is from -1 to 1. Like a real ant, it swings two tripods of legs against each other. */
static void draw_glyph(Canvas *canvas, LeminCurvePoint at, double size, double gait, Colour colour)
{
    const double width = MAX(size * 0.065, 0.9);
    for (int side = -1; side <= 1; side += 2) {
        for (int leg = -1; leg <= 1; leg++) {
            const double swing = gait * side * (leg == 0 ? -0.11 : 0.11);
            const Point knee = on_body(at, size, 0.06 + leg * 0.17 + swing / 2, side * 0.3);
            canvas_line(canvas, on_body(at, size, 0.06 + leg * 0.05, 0), knee, width, colour);
            canvas_line(canvas, knee,
                        on_body(at, size, 0.04 + leg * 0.38 + swing, side * (leg ? 0.48 : 0.56)),
                        width, colour);
        }
        canvas_line(canvas, on_body(at, size, 0.46, side * 0.06),
                    on_body(at, size, 0.73, side * 0.22), width * 0.8, colour);
    }
    canvas_ellipse(canvas, on_body(at, size, -0.39, 0), at.heading, size * 0.3, size * 0.21,
                   colour);
    canvas_ellipse(canvas, on_body(at, size, 0.06, 0), at.heading, size * 0.2, size * 0.12, colour);
    canvas_disc(canvas, on_body(at, size, 0.39, 0), size * 0.16, colour);
}

static void draw_ant(Frame *frame, const LeminDrawState *state, const LeminActiveAnt *active,
                     LeminCurvePoint at)
{
    const double radius = state->projection->radius;
    canvas_disc(frame->canvas, at.position, radius, frame->theme->solid);
    if (radius < MIN_GLYPH_RADIUS)
        return;
    at.heading = turned_heading(state, active, at.heading);
    draw_glyph(frame->canvas, at, radius, sin(walked(state, active) * STRIDES_PER_LINK * 2 * PI),
               frame->theme->on_colour);
}

/* The name swings from the space that was kept for it in one room to that in the next. */
static void draw_tag(Frame *frame, const LeminDrawState *state, LabelSpace *tags,
                     const LeminActiveAnt *active, Point position)
{
    const LeminShownMoves *shown = state->replay->shown;
    const LeminMove move = active->move;
    const bool from_room = !farm_is_terminal(shown->farm, move.from);
    const bool to_room = !farm_is_terminal(shown->farm, move.to);
    const float inner = to_room ? state->layer->tag_angles[move.to] : (float)ANGLE_ABOVE;
    const float from = from_room ? state->layer->tag_angles[move.from] : inner;
    const float to = to_room ? inner : from;
    const double share = walked(state, active);
    if ((share < 0.5 ? from : to) == NO_TAG)
        return;
    Phrase name = lemin_ant_name(shown, move.ant);
    if (move.ant_count > 1)
        phrase_add(&name, "…%s", lemin_ant_name(shown, move.ant + move.ant_count - 1).text);
    const Label label = {
        position,
        state->projection->radius,
        text_width(frame, STYLE_TAG, name.text) + 2,
        TAG_HEIGHT,
        angle_lerp(from == NO_TAG ? to : from, to == NO_TAG ? from : to, ease(share)),
    };
    if (labels_claim(tags, label_rect(&label)))
        draw_text(frame, label_rect(&label), ALIGN_CENTRE, STYLE_TAG, frame->theme->muted,
                  name.text);
}

void lemin_draw_ants(Frame *frame, const LeminDrawState *state, LabelSpace *tags)
{
    const LeminReplay *replay = state->replay;
    const Farm *farm = replay->shown->farm;
    const bool with_tags = lemin_is_detailed(state->projection) && !frame->for_audience;
    if (with_tags)
        labels_reset(tags, state->layer->labels.area);
    for (uint32_t i = 0; i < replay->active_count; i++) {
        const LeminActiveAnt *active = &replay->active[i];
        LeminCurvePoint at;
        if (!is_in_sight(state, active, &at))
            continue;
        draw_ant(frame, state, active, at);
        if (with_tags)
            draw_tag(frame, state, tags, active, at.position);
    }
    const uint32_t on_the_way = state->phase < ARRIVING_PHASE ? replay->arrivals : 0;
    lemin_draw_terminal(frame, state->projection, farm->start,
                        panel_short_number(replay->at_start).text);
    lemin_draw_terminal(frame, state->projection, farm->end,
                        panel_short_number(replay->at_end - on_the_way).text);
}
