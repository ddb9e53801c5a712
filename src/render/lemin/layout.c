#include "render/lemin/layout.h"

#include "render/draw/camera.h"

#include <stdlib.h>

#define MAX_STRETCH 2.5
#define WIDEST_LANE 130.0
#define FLAT_ASPECT 1e4 /* of rooms that are all in one row */

/* Measuring compares a sample with every room, so the sample shrinks as the farm grows. */
enum { MAX_SAMPLES = SMALL_FARM_ROOMS, MEASURING_WORK = 600000, MIN_SAMPLES = 4 };

static uint32_t sample_count(const Layout *layout, uint32_t population)
{
    const uint32_t affordable = MEASURING_WORK / layout->shown_count;
    return MIN(population, CLAMP(affordable, MIN_SAMPLES, MAX_SAMPLES));
}

static uint32_t sampled(uint32_t index, uint32_t samples, uint32_t population)
{
    return (uint32_t)((uint64_t)index * population / samples);
}

static Point scaled(const Layout *layout, uint32_t room, double width, double height)
{
    return (Point){layout->spots[room].x * width, layout->spots[room].y * height};
}

static double nearest_room(const Layout *layout, uint32_t room, double width, double height)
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

Spacing layout_spacing(const Layout *layout, double width, double height)
{
    double nearest[MAX_SAMPLES] = {0};
    const uint32_t samples = sample_count(layout, layout->shown_count);
    for (uint32_t i = 0; i < samples; i++) {
        const uint32_t room = layout->shown[sampled(i, samples, layout->shown_count)];
        nearest[i] = nearest_room(layout, room, width, height);
    }
    qsort(nearest, samples, sizeof *nearest, compare_distances);
    return (Spacing){
        .rooms = nearest[samples / 4],
        .tightest = nearest[0],
        .terminal = fmin(nearest_room(layout, layout->farm->start, width, height),
                         nearest_room(layout, layout->farm->end, width, height)),
    };
}

Rect layout_fit(const Layout *layout, Rect area)
{
    if (layout->kind != LAYOUT_LANES)
        return camera_fitting(area, layout->aspect, MAX_STRETCH);
    const double height = MIN(area.h, WIDEST_LANE * (layout->lane_count - 1.0));
    return rect_around(rect_centre(area), area.w, MAX(height, 1.0));
}

/* Moves spots of any scale into the unit square, and notes the shape that they had. */
static void normalise(Layout *layout)
{
    const Rect bounds = rect_bounding(layout->spots, layout->farm->room_count);
    for (uint32_t room = 0; room < layout->farm->room_count; room++) {
        Point *spot = &layout->spots[room];
        spot->x = bounds.w > 0 ? (spot->x - bounds.x) / bounds.w : 0.5;
        spot->y = bounds.h > 0 ? (spot->y - bounds.y) / bounds.h : 0.5;
    }
    const double aspect = bounds.h > 0 ? bounds.w / bounds.h : FLAT_ASPECT;
    layout->aspect = CLAMP(aspect, 1 / FLAT_ASPECT, FLAT_ASPECT);
}

static bool runs_through_a_room(const Layout *layout, const Link *link, double clearance)
{
    const Point a = scaled(layout, link->a, layout->aspect, 1);
    const Point b = scaled(layout, link->b, layout->aspect, 1);
    for (uint32_t room = 0; room < layout->farm->room_count; room++) {
        const Point spot = scaled(layout, room, layout->aspect, 1);
        if (room != link->a && room != link->b &&
            point_distance(spot, segment_nearest(a, b, spot)) < clearance)
            return true;
    }
    return false;
}

/* One link in eight may graze a room; maps that were drawn by hand often have a few. */
static bool is_muddled(const Layout *layout)
{
    const Farm *farm = layout->farm;
    const Spacing spacing = layout_spacing(layout, layout->aspect, 1);
    const uint32_t samples = sample_count(layout, farm->link_count);
    uint32_t obstructed = 0;
    for (uint32_t i = 0; i < samples; i++) {
        const Link *link = &farm->links[sampled(i, samples, farm->link_count)];
        obstructed += runs_through_a_room(layout, link, spacing.rooms / 6) ? 1 : 0;
    }
    const double if_spread_out = MAX(layout->aspect, 1.0) / sqrt(farm->room_count);
    const bool huddled = farm->room_count > SMALL_FARM_ROOMS && spacing.rooms < if_spread_out / 8;
    return spacing.tightest == 0 || huddled || obstructed * 8 > samples;
}

static bool place(Layout *layout, const Script *script)
{
    const Farm *farm = layout->farm;
    if (layout->kind == LAYOUT_LANES)
        return layout_in_lanes(layout, script);
    if (layout->kind == LAYOUT_MAP) {
        for (uint32_t room = 0; room < farm->room_count; room++)
            layout->spots[room] = (Point){farm->rooms[room].x, farm->rooms[room].y};
    } else if (farm->room_count <= SMALL_FARM_ROOMS ? !layout_by_stress(layout)
                                                    : !layout_around_routes(layout, script)) {
        return false;
    }
    normalise(layout);
    return true;
}

bool layouts_make(Layout layouts[LAYOUT_KINDS], const Script *script, Arena *arena)
{
    const Farm *farm = script->farm;
    for (LayoutKind kind = 0; kind < LAYOUT_KINDS; kind++) {
        Layout *layout = &layouts[kind];
        *layout = (Layout){
            .farm = farm,
            .kind = kind,
            .spots = ARENA_ARRAY(arena, Point, farm->room_count),
            .shown = ARENA_ARRAY(arena, uint32_t, farm->room_count),
        };
        if (arena->failed || !place(layout, script))
            return false;
        for (uint32_t room = 0; room < farm->room_count; room++)
            if (layout_shows(layout, room))
                layout->shown[layout->shown_count++] = room;
    }
    layouts[LAYOUT_MAP].muddled = is_muddled(&layouts[LAYOUT_MAP]);
    return true;
}
