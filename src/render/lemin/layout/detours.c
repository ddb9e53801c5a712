/*
 * A link starts straight. While it runs through a room, it gets a bend beside that room, on the
 * nearer side first. If that leads to no clear curve, the search goes back and tries the other
 * side.
 */
#include "render/lemin/layout/detours.h"

enum { MAX_WORK = 1200000, PATH_TRIES = 200, OTHER_TRIES = 8, SIDES = 4 };

/* A room, in the units of a LeminDetour. */
typedef struct Obstacle {
    Point centre;
    double radius;
} Obstacle;

typedef struct Search {
    LeminDetours *detours;
    int64_t work_left; /* in rooms looked at */

    /* For the current link. */
    Obstacle obstacles[MAX_DETOUR_ROOMS];
    size_t obstacle_count;
    double gap; /* between a bend and its room; half of it is enough to count as clear */
    LeminDetour stack[SIDES * MAX_BENDS + 1]; /* the curves that are still to be tried */
    size_t stack_count;
    LeminDetour best;
    double least_overlap;
} Search;

/* The slope at a point is that of the parabola through it and its neighbours. */
static double slope_at(const LeminDetour *detour, size_t index)
{
    const Point *middle = &detour->points[CLAMP(index, 1, detour->count - 2)];
    const double before = (middle->y - middle[-1].y) / (middle->x - middle[-1].x);
    const double after = (middle[1].y - middle->y) / (middle[1].x - middle->x);
    const double x = detour->points[index].x;
    return before +
           (after - before) * (2 * x - middle[-1].x - middle->x) / (middle[1].x - middle[-1].x);
}

/* A cubic Hermite spline. Its slopes are limited, so that it does not swing far past a bend. */
void lemin_detour_trace(const LeminDetour *detour, Point chain[DETOUR_SEGMENTS + 1])
{
    size_t i = 0;
    for (size_t piece = 0; piece + 1 < detour->count; piece++) {
        const Point a = detour->points[piece];
        const Point b = detour->points[piece + 1];
        const double most = 2 * MAX(fabs(a.y), fabs(b.y));
        const double leaving = most > 0 ? slope_at(detour, piece) * (b.x - a.x) : 0;
        const double arriving = most > 0 ? slope_at(detour, piece + 1) * (b.x - a.x) : 0;
        for (; (double)i <= b.x * DETOUR_SEGMENTS; i++) {
            const double x = (double)i / DETOUR_SEGMENTS;
            const double t = (x - a.x) / (b.x - a.x);
            const double swing =
                (1 - t) * CLAMP(leaving, -most, most) - t * CLAMP(arriving, -most, most);
            chain[i] = (Point){x, lerp(a.y, b.y, ease(t)) + t * (1 - t) * swing};
        }
    }
}

static double distance_within(const Point *chain, Point point, double reach)
{
    const double first = MAX((point.x - reach) * DETOUR_SEGMENTS, 0.0);
    const double last = MIN((point.x + reach) * DETOUR_SEGMENTS, DETOUR_SEGMENTS - 1.0);
    double least = reach;
    for (int i = (int)first; i <= last; i++)
        if (point.y > MIN(chain[i].y, chain[i + 1].y) - reach &&
            point.y < MAX(chain[i].y, chain[i + 1].y) + reach)
            least =
                fmin(least, point_distance(segment_nearest(chain[i], chain[i + 1], point), point));
    return least;
}

/* False if there is no space for another bend there. */
static bool add_bend(LeminDetour *detour, Point bend)
{
    size_t at = 1;
    while (at < detour->count - 1 && detour->points[at].x < bend.x)
        at++;
    const double nearest = MIN(bend.x - detour->points[at - 1].x, detour->points[at].x - bend.x);
    if (detour->count == COUNT_OF(detour->points) || nearest < 0.5 / DETOUR_SEGMENTS)
        return false;
    memmove(&detour->points[at + 1], &detour->points[at], (detour->count++ - at) * sizeof bend);
    detour->points[at] = bend;
    return true;
}

/* Keeps a curve if it is the best so far, and puts those with one bend more on the stack. */
static void try_curve(Search *search, const LeminDetour *detour)
{
    Point chain[DETOUR_SEGMENTS + 1] = {{0, 0}};
    lemin_detour_trace(detour, chain);
    search->work_left -= (int64_t)search->obstacle_count + DETOUR_SEGMENTS;
    const Rect bounds = rect_bounding(chain, COUNT_OF(chain));
    const Obstacle *worst = NULL;
    double deepest = 0;
    double overlap = 0;
    for (size_t i = 0; i < search->obstacle_count; i++) {
        const Obstacle *room = &search->obstacles[i];
        const double reach = room->radius + search->gap / 2;
        if (!rect_contains(rect_inset(bounds, -reach, -reach), room->centre))
            continue;
        const double depth = reach - distance_within(chain, room->centre, reach);
        /* To enter a room is far worse than to come close to it. */
        overlap += depth + 100 * MAX(depth - search->gap / 2, 0.0);
        worst = depth > deepest ? room : worst;
        deepest = MAX(deepest, depth);
    }
    if (overlap < search->least_overlap) {
        search->least_overlap = overlap;
        search->best = *detour;
    }
    if (!worst)
        return;
    const Point centre = worst->centre;
    const double height = chain[lround(CLAMP(centre.x, 0.0, 1.0) * DETOUR_SEGMENTS)].y;
    const double near = height > centre.y + search->gap / 100 ? 1 : -1;
    const double sides[SIDES] = {-1.6 * near, 1.6 * near, -near, near};
    for (size_t i = 0; i < SIDES; i++) {
        LeminDetour bent = *detour;
        if (add_bend(&bent, point_offset(centre, 0, sides[i] * (worst->radius + search->gap))))
            search->stack[search->stack_count++] = bent;
    }
}

/* Lists the rooms beside a link, and sets the gap. False if the link is too short to be seen. */
static bool list_obstacles(Search *search, uint32_t from, uint32_t to)
{
    const LeminLayout *layout = search->detours->layout;
    const LeminSizes sizes = search->detours->sizes;
    const Point a = picture_to_screen(sizes.picture, lemin_layout_link_end(layout, from, to));
    const Point b = picture_to_screen(sizes.picture, lemin_layout_link_end(layout, to, from));
    const double length = point_distance(a, b);
    if (length <= 2 * sizes.radius)
        return false;
    const Point unit = {(b.x - a.x) / (length * length), (b.y - a.y) / (length * length)};
    search->gap = CLAMP(sizes.radius * 0.8, 3.0, 16.0) / length;
    search->work_left -= layout->shown_count;
    search->obstacle_count = 0;
    for (uint32_t i = 0; i < layout->shown_count; i++) {
        const uint32_t room = layout->shown[i];
        const Point point =
            point_offset(picture_to_screen(sizes.picture, layout->points[room]), -a.x, -a.y);
        const Point centre = {point.x * unit.x + point.y * unit.y,
                              point.y * unit.x - point.x * unit.y};
        const double radius =
            farm_is_terminal(layout->farm, room) ? sizes.terminal_radius : sizes.radius;
        if (centre.x > 0 && centre.x < 1 && room != from && room != to)
            search->obstacles[search->obstacle_count++] = (Obstacle){centre, radius / length};
    }
    return true;
}

static uint64_t pair_of(uint32_t a, uint32_t b)
{
    return (uint64_t)MIN(a, b) << 32 | MAX(a, b);
}

/* Where a pair of rooms is in the list, or would be. */
static size_t place_of(const LeminDetours *detours, uint64_t rooms)
{
    size_t low = 0;
    for (size_t high = detours->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (detours->list[middle].rooms < rooms)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const LeminDetour *lemin_detour_of(const LeminDetours *detours, uint32_t a, uint32_t b)
{
    const size_t at = place_of(detours, pair_of(a, b));
    return at < detours->count && detours->list[at].rooms == pair_of(a, b) ? &detours->list[at]
                                                                           : NULL;
}

/* False once there is no time or space for more. */
static bool bend_link(Search *search, uint32_t a, uint32_t b, int tries)
{
    LeminDetours *detours = search->detours;
    if (search->work_left-- <= 0 || detours->count == MAX_DETOURS)
        return false;
    if (lemin_detour_of(detours, a, b) || !list_obstacles(search, MIN(a, b), MAX(a, b)))
        return true;
    search->least_overlap = INFINITY;
    search->stack[0] = (LeminDetour){pair_of(a, b), 2, {{0, 0}, {1, 0}}};
    for (search->stack_count = 1; search->stack_count > 0 && search->least_overlap > 0 && tries > 0;
         tries--) {
        const LeminDetour next = search->stack[--search->stack_count];
        try_curve(search, &next);
    }
    if (search->best.count > 2) {
        const size_t at = place_of(detours, search->best.rooms);
        memmove(&detours->list[at + 1], &detours->list[at],
                (detours->count++ - at) * sizeof search->best);
        detours->list[at] = search->best;
    }
    return true;
}

static void bend_links(Search *search)
{
    const LeminLayout *layout = search->detours->layout;
    const LeminShownMoves *moves = layout->moves;
    for (const LeminRoute *route = moves->routes; route < moves->routes + moves->route_count;
         route++)
        for (uint32_t step = 0; step < route->length; step++)
            if (!bend_link(search, route->rooms[step], route->rooms[step + 1], PATH_TRIES))
                return;
    const Farm *farm = layout->farm;
    /* Lanes show no other links, and very many are a blur whether they bend or not. */
    if (layout->kind == LAYOUT_LANES || farm->link_count > MAX_DETOURS)
        return;
    for (uint32_t i = 0; i < farm->link_count; i++)
        if (!bend_link(search, farm->links[i].a, farm->links[i].b, OTHER_TRIES))
            return;
}

void lemin_detours_update(LeminDetours *detours, const LeminLayout *layout, LeminSizes sizes)
{
    const LeminSizes old = detours->sizes;
    if (detours->layout == layout && rect_equal(old.picture, sizes.picture) &&
        old.radius == sizes.radius && old.terminal_radius == sizes.terminal_radius)
        return;
    detours->layout = layout;
    detours->sizes = sizes;
    detours->count = 0;
    if (layout->shown_count <= MAX_DETOUR_ROOMS)
        bend_links(&(Search){.detours = detours, .work_left = MAX_WORK});
}
