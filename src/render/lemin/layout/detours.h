/* Where a link has to bend, so that it does not run through a room that it does not join. */
#ifndef VIVARIUM_RENDER_LEMIN_LAYOUT_DETOURS_H
#define VIVARIUM_RENDER_LEMIN_LAYOUT_DETOURS_H

#include "render/draw/camera.h"
#include "render/lemin/layout/layout.h"

/* In a larger farm, a link passes so many rooms that no way round them all can be followed. */
enum { MAX_DETOUR_ROOMS = 1000 };

enum { MAX_DETOURS = 1024, MAX_BENDS = 10, DETOUR_SEGMENTS = 48 };

/*
 * A smooth curve through some points. They are in units of the link's length, so that the curve
 * keeps its shape at any zoom: x is along the link, from the room with the lower number, and y is
 * across it. The first point is (0, 0), and the last is (1, 0).
 */
typedef struct LeminDetour {
    uint64_t rooms; /* the lower number, and then the higher */
    size_t count;
    Point points[MAX_BENDS + 2];
} LeminDetour;

/* How large a layout is drawn. */
typedef struct LeminSizes {
    Rect picture; /* at (0, 0), so that a pan changes nothing */
    double radius;
    double terminal_radius;
} LeminSizes;

/* Starts as {0}. Set `layout` to NULL when a room has moved. */
typedef struct LeminDetours {
    const LeminLayout *layout;
    LeminSizes sizes;
    size_t count;
    LeminDetour list[MAX_DETOURS]; /* sorted by `rooms` */
} LeminDetours;

/*
 * Finds the detours, unless they are those of the last call. The work is limited, and the paths in
 * use come first. Where no curve is clear of all rooms, it takes the one that touches them least.
 */
void lemin_detours_update(LeminDetours *detours, const LeminLayout *layout, LeminSizes sizes);

/* NULL if the link is straight. */
const LeminDetour *lemin_detour_of(const LeminDetours *detours, uint32_t a, uint32_t b);

/* The corners of the lines that draw a detour, in the detour's units. */
void lemin_detour_trace(const LeminDetour *detour, Point chain[DETOUR_SEGMENTS + 1]);

#endif
