/*
 * The layout of a small farm with links everywhere. All distances in links are short there, so a
 * picture that follows them is a knot. Instead, the routes are arcs across the stage, and the other
 * rooms are spread evenly over the space that is left. Those then swap places to shorten the links.
 */
#include "render/lemin/layout/layout.h"

#include "core/base/random.h"

#define LINK_REPULSION 2.0 /* a room keeps half as far from a route's link as from another room */
#define TERMINAL_REACH 0.08

enum { PLACES = 3000, SWAPS_PER_PAIR = 20, SWAP_WORK = 3000000 };

/* A place that a room could take. */
typedef struct Place {
    Point point;
    double space; /* to the nearest room, or to a route */
} Place;

typedef struct Tangle {
    const Farm *farm;
    Point *points;
    Place places[PLACES];
    uint32_t others[SMALL_FARM_ROOMS]; /* the rooms that are on no route */
    uint32_t other_count;
    Random random;
} Tangle;

static void put_room(Tangle *tangle, uint32_t room, Point point)
{
    const double reach = farm_is_terminal(tangle->farm, room) ? TERMINAL_REACH : 0;
    tangle->points[room] = point;
    for (Place *place = tangle->places; place < tangle->places + PLACES; place++)
        place->space = MIN(place->space, point_distance(place->point, point) - reach);
}

static void keep_clear(Tangle *tangle, Point a, Point b)
{
    for (Place *place = tangle->places; place < tangle->places + PLACES; place++) {
        const double distance = point_distance(segment_nearest(a, b, place->point), place->point);
        place->space = MIN(place->space, LINK_REPULSION * distance);
    }
}

/* The shortest route is straight, and the others lie above and below it in turn. */
static void lay_routes(Tangle *tangle, const LeminLayout *layout)
{
    const uint32_t count = MIN(layout->moves->route_count, MAX_PINNED_ROUTES);
    for (uint32_t i = 0; i < count; i++) {
        const LeminRoute *route = &layout->moves->routes[i];
        const uint32_t from_middle = (i + 1) / 2;
        const double height = (i % 2 ? -1.0 : 1.0) * from_middle / (count | 1);
        for (uint32_t step = 1; step <= MIN(route->length, tangle->farm->room_count); step++) {
            const uint32_t room = route->rooms[step];
            const double along = step / (route->length + (step == route->length ? 1.0 : 0));
            const double bulge = 1 - pow(2 * along - 1, 4);
            if (!lemin_layout_shows(layout, room))
                put_room(tangle, room, (Point){along * AUTO_ASPECT, 0.5 + height * bulge});
            keep_clear(tangle, tangle->points[route->rooms[step - 1]], tangle->points[room]);
        }
    }
}

static void put_in_most_space(Tangle *tangle, uint32_t room)
{
    const Place *best = tangle->places;
    for (const Place *place = tangle->places; place < tangle->places + PLACES; place++)
        best = place->space > best->space ? place : best;
    put_room(tangle, room, best->point);
    tangle->others[tangle->other_count++] = room;
}

static double length_of_links(const Tangle *tangle, uint32_t room)
{
    double total = 0;
    for (uint32_t i = 0; i < farm_degree(tangle->farm, room); i++)
        total += point_distance(tangle->points[room],
                                tangle->points[farm_neighbours(tangle->farm, room)[i].room]);
    return total;
}

static void swap(Point *points, uint32_t a, uint32_t b)
{
    const Point first = points[a];
    points[a] = points[b];
    points[b] = first;
}

/* Simulated annealing: a swap may make the links longer, by less and less as the work goes on. */
static void shorten_links(Tangle *tangle)
{
    const Farm *farm = tangle->farm;
    const uint32_t count = tangle->other_count;
    const uint32_t work_each = 8 * farm->link_count / farm->room_count + 1;
    const uint32_t swaps = MIN(SWAPS_PER_PAIR * count * count, SWAP_WORK / work_each);
    for (uint32_t left = swaps; left > 0; left--) {
        const uint32_t a = tangle->others[random_below(&tangle->random, count)];
        const uint32_t b = tangle->others[random_below(&tangle->random, count)];
        const double before = length_of_links(tangle, a) + length_of_links(tangle, b);
        swap(tangle->points, a, b);
        if (length_of_links(tangle, a) + length_of_links(tangle, b) > before + 0.3 * left / swaps)
            swap(tangle->points, a, b);
    }
}

void lemin_layout_tangle(LeminLayout *layout)
{
    const Farm *farm = layout->farm;
    Tangle tangle = {.farm = farm, .points = layout->points};
    for (Place *place = tangle.places; place < tangle.places + PLACES; place++) {
        const double x = random_fraction(&tangle.random) * AUTO_ASPECT;
        *place = (Place){{x, random_fraction(&tangle.random)}, INFINITY};
    }
    for (uint32_t room = 0; room < farm->room_count; room++)
        layout->points[room] = HIDDEN_POINT;
    put_room(&tangle, farm->start, (Point){0, 0.5});
    put_room(&tangle, farm->end, (Point){AUTO_ASPECT, 0.5});
    lay_routes(&tangle, layout);
    for (uint32_t room = 0; room < farm->room_count; room++)
        if (!lemin_layout_shows(layout, room))
            put_in_most_space(&tangle, room);
    shorten_links(&tangle);
}
