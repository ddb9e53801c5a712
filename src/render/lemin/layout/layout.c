#include "render/lemin/layout/layout.h"

#include "render/draw/camera.h"

#include <stdlib.h>

#define MAX_STRETCH 2.5
#define WIDEST_LANE 130.0
#define FLAT_ASPECT 1e4 /* of rooms that are all in one row */

/* Measuring compares a sample with every room, so the sample shrinks as the farm grows. */
enum { MAX_SAMPLES = SMALL_FARM_ROOMS, MEASURING_WORK = 600000, MIN_SAMPLES = 4 };

static uint32_t sample_count(const LeminLayout *layout, uint32_t population)
{
    const uint32_t affordable = MEASURING_WORK / layout->shown_count;
    return MIN(population, CLAMP(affordable, MIN_SAMPLES, MAX_SAMPLES));
}

static uint32_t sampled(uint32_t index, uint32_t samples, uint32_t population)
{
    return (uint32_t)((uint64_t)index * population / samples);
}

static Point scaled(const LeminLayout *layout, uint32_t room, double width, double height)
{
    return (Point){layout->points[room].x * width, layout->points[room].y * height};
}

static double nearest_room(const LeminLayout *layout, uint32_t room, double width, double height)
{
    const Point from = scaled(layout, room, width, height);
    double least = INFINITY;
    for (uint32_t i = 0; i < layout->shown_count; i++) {
        const Point to = scaled(layout, layout->shown[i], width, height);
        const double squared =
            (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
        if (squared < least && layout->shown[i] != room)
            least = squared;
    }
    return sqrt(least);
}

static int compare_distances(const void *a, const void *b)
{
    return COMPARE(*(const double *)a, *(const double *)b);
}

LeminSpacing lemin_layout_spacing(const LeminLayout *layout, double width, double height)
{
    double nearest[MAX_SAMPLES] = {0};
    const uint32_t samples = sample_count(layout, layout->shown_count);
    for (uint32_t i = 0; i < samples; i++) {
        const uint32_t room = layout->shown[sampled(i, samples, layout->shown_count)];
        nearest[i] = nearest_room(layout, room, width, height);
    }
    qsort(nearest, samples, sizeof *nearest, compare_distances);
    return (LeminSpacing){
        .rooms = nearest[samples / 4],
        .tightest = nearest[0],
        .terminal = fmin(nearest_room(layout, layout->farm->start, width, height),
                         nearest_room(layout, layout->farm->end, width, height)),
    };
}

Rect lemin_layout_fit(const LeminLayout *layout, Rect area)
{
    if (layout->kind != LAYOUT_LANES)
        return rect_fit_aspect(area, layout->turned ? 1 / layout->aspect : layout->aspect,
                               MAX_STRETCH);
    const double height = MIN(area.h, WIDEST_LANE * (layout->lane_count - 1.0));
    return rect_around(rect_centre(area), area.w, MAX(height, 1.0));
}

void lemin_layout_turn(LeminLayout *layout)
{
    for (uint32_t room = 0; room < layout->farm->room_count; room++)
        layout->points[room] = (Point){layout->points[room].y, layout->points[room].x};
    layout->turned = !layout->turned;
}

/* Moves points of any scale into the unit square, and notes the shape that they had. */
static void normalise(LeminLayout *layout)
{
    const Rect bounds = rect_bounding(layout->points, layout->farm->room_count);
    for (uint32_t room = 0; room < layout->farm->room_count; room++) {
        Point *point = &layout->points[room];
        point->x = bounds.w > 0 ? (point->x - bounds.x) / bounds.w : 0.5;
        point->y = bounds.h > 0 ? (point->y - bounds.y) / bounds.h : 0.5;
    }
    const double aspect = bounds.h > 0 ? bounds.w / bounds.h : FLAT_ASPECT;
    layout->aspect = CLAMP(aspect, 1 / FLAT_ASPECT, FLAT_ASPECT);
}

static bool runs_through_a_room(const LeminLayout *layout, const LeminLink *link, double clearance)
{
    const Point a = scaled(layout, link->a, layout->aspect, 1);
    const Point b = scaled(layout, link->b, layout->aspect, 1);
    for (uint32_t room = 0; room < layout->farm->room_count; room++) {
        const Point point = scaled(layout, room, layout->aspect, 1);
        if (room != link->a && room != link->b &&
            point_distance(point, segment_nearest(a, b, point)) < clearance)
            return true;
    }
    return false;
}

static bool is_left_of(const LeminLayout *layout, uint32_t room, const LeminLink *link)
{
    const Point a = layout->points[link->a];
    const Point b = layout->points[link->b];
    const Point point = layout->points[room];
    return (b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x);
}

static bool links_cross(const LeminLayout *layout, const LeminLink *one, const LeminLink *other)
{
    return one->a != other->a && one->a != other->b && one->b != other->a && one->b != other->b &&
           is_left_of(layout, one->a, other) != is_left_of(layout, one->b, other) &&
           is_left_of(layout, other->a, one) != is_left_of(layout, other->b, one);
}

/* With more crossings than rooms, a picture shows no shape that is worth keeping. */
static bool is_tangled(const LeminLayout *layout)
{
    const Farm *farm = layout->farm;
    uint32_t crossings = 0;
    for (uint32_t i = 0; i < farm->link_count && crossings <= farm->room_count; i++)
        for (uint32_t j = 0; j < i; j++)
            crossings += links_cross(layout, &farm->links[i], &farm->links[j]) ? 1 : 0;
    return crossings > farm->room_count;
}

/* One link in eight may touch a room; maps that people wrote often have a few such links. */
static bool is_cluttered(const LeminLayout *layout)
{
    const Farm *farm = layout->farm;
    const LeminSpacing spacing = lemin_layout_spacing(layout, layout->aspect, 1);
    const uint32_t samples = sample_count(layout, farm->link_count);
    uint32_t obstructed = 0;
    for (uint32_t i = 0; i < samples; i++) {
        const LeminLink *link = &farm->links[sampled(i, samples, farm->link_count)];
        obstructed += runs_through_a_room(layout, link, spacing.rooms / 6) ? 1 : 0;
    }
    const double if_spread_out = MAX(layout->aspect, 1.0) / sqrt(farm->room_count);
    const bool crowded = farm->room_count > SMALL_FARM_ROOMS
                             ? spacing.rooms < if_spread_out / 8
                             : spacing.tightest < if_spread_out / 4 && is_tangled(layout);
    return spacing.tightest == 0 || crowded || obstructed * 8 > samples;
}

static bool routes_cross(const LeminLayout *layout)
{
    LeminLink links[2 * SMALL_FARM_ROOMS];
    size_t count = 0;
    for (uint32_t i = 0; i < layout->moves->route_count; i++) {
        const LeminRoute *route = &layout->moves->routes[i];
        for (uint32_t step = 0; step < route->length && count < COUNT_OF(links); step++, count++) {
            links[count] = (LeminLink){.a = route->rooms[step], .b = route->rooms[step + 1]};
            for (size_t other = 0; other < count; other++)
                if (links_cross(layout, &links[count], &links[other]))
                    return true;
        }
    }
    return false;
}

static bool place_automatically(LeminLayout *layout, Arena *scratch)
{
    if (layout->farm->room_count > SMALL_FARM_ROOMS)
        return lemin_layout_large(layout, scratch);
    if (!lemin_layout_stress(layout, scratch))
        return false;
    layout->tangled = is_tangled(layout);
    if (layout->tangled || routes_cross(layout))
        lemin_layout_tangle(layout);
    return true;
}

static bool place(LeminLayout *layout, Arena *scratch)
{
    const Farm *farm = layout->farm;
    if (layout->kind == LAYOUT_LANES)
        return lemin_layout_lanes(layout, scratch);
    if (layout->kind == LAYOUT_MAP) {
        for (uint32_t room = 0; room < farm->room_count; room++)
            layout->points[room] = (Point){farm->rooms[room].x, farm->rooms[room].y};
    } else if (!place_automatically(layout, scratch)) {
        return false;
    }
    normalise(layout);
    return true;
}

bool lemin_layouts_make(LeminLayout layouts[LAYOUT_KINDS], const LeminShownMoves *shown,
                        Arena *arena)
{
    const Farm *farm = shown->farm;
    for (LeminLayoutKind kind = 0; kind < LAYOUT_KINDS; kind++) {
        LeminLayout *layout = &layouts[kind];
        *layout = (LeminLayout){
            .moves = shown,
            .farm = farm,
            .kind = kind,
            .points = ARENA_ARRAY(arena, Point, farm->room_count),
            .shown = ARENA_ARRAY(arena, uint32_t, farm->room_count),
        };
        Arena scratch = {0};
        const bool placed = !arena->failed && place(layout, &scratch);
        arena_free(&scratch);
        if (!placed)
            return false;
        for (uint32_t room = 0; room < farm->room_count; room++)
            if (lemin_layout_shows(layout, room))
                layout->shown[layout->shown_count++] = room;
    }
    layouts[LAYOUT_MAP].cluttered = is_cluttered(&layouts[LAYOUT_MAP]);
    return true;
}
