/*
 * Where a farm's rooms are drawn: at their own coordinates, where we put them, or along lanes.
 *
 * The coordinates are chosen if they keep rooms apart and most links off them. Otherwise a small
 * farm with few routes gets our own layout, and any other gets lanes, which show only the rooms
 * that ants visit or the verdict names.
 */
#ifndef VIVARIUM_RENDER_LEMIN_LAYOUT_LAYOUT_H
#define VIVARIUM_RENDER_LEMIN_LAYOUT_LAYOUT_H

#include "core/lemin/judge/shown_moves.h"
#include "render/draw/geometry.h"

typedef enum LeminLayoutKind {
    LAYOUT_MAP,
    LAYOUT_AUTO,
    LAYOUT_LANES,
    LAYOUT_KINDS
} LeminLayoutKind;

/* In a farm up to this size, every room can be seen at once with space for a name. */
enum { SMALL_FARM_ROOMS = 300 };

/* Lanes run straight between these two x values, and curve to the start and the end beyond them. */
#define LANE_LEFT 0.112
#define LANE_RIGHT 0.888

#define HIDDEN_POINT ((Point){-1, -1})

/* A big or tangled farm is drawn this wide and 1 high, with at most this many routes as rows. */
#define AUTO_ASPECT 1.6
enum { MAX_PINNED_ROUTES = 48 };

typedef struct LeminLayout {
    const LeminShownMoves *moves;
    const Farm *farm;
    LeminLayoutKind kind;
    Point *points;   /* of each room, in the unit square; or HIDDEN_POINT */
    uint32_t *shown; /* the rooms that are not hidden */
    uint32_t shown_count;
    double aspect;  /* the width over the height at which it is true to shape */
    bool turned;    /* x and y have been swapped, to suit the stage */
    bool cluttered; /* rooms are crowded or overlap, or links run through them */
    bool tangled;   /* even our own layout has links that cross all the time */
    uint32_t named[LEMIN_MAX_NAMED_ROOMS]; /* by the verdict, so lanes never hide them */
    uint32_t named_count;
    uint32_t lane_count;
    double step_width;  /* from a room to the next in its lane */
    double direct_lane; /* the height of the link from the start to the end */
} LeminLayout;

/* Makes one layout of each kind. False when out of memory. */
bool lemin_layouts_make(LeminLayout layouts[LAYOUT_KINDS], const LeminShownMoves *shown,
                        Arena *arena);

static inline bool lemin_layout_shows(const LeminLayout *layout, uint32_t room)
{
    return layout->points[room].x >= 0;
}

static inline bool lemin_layout_names(const LeminLayout *layout, uint32_t room)
{
    for (uint32_t i = 0; i < layout->named_count; i++)
        if (layout->named[i] == room)
            return true;
    return false;
}

/*
 * Where the straight part of the link from `room` to `other` begins. That is at the room, except in
 * lanes, where a link from the start or the end first curves to its lane.
 */
Point lemin_layout_link_end(const LeminLayout *layout, uint32_t room, uint32_t other);

/* Swaps x and y. It is not for lanes. */
void lemin_layout_turn(LeminLayout *layout);

/* The part of an area that the unit square should cover. */
Rect lemin_layout_fit(const LeminLayout *layout, Rect area);

/* How far apart things are when the unit square is drawn at some size. */
typedef struct LeminSpacing {
    double rooms;    /* typical of the crowded parts */
    double tightest; /* the smallest gap among the sampled rooms */
    double terminal; /* from the start or the end to the nearest room */
} LeminSpacing;

LeminSpacing lemin_layout_spacing(const LeminLayout *layout, double width, double height);

/* The ways to place rooms. Each fills in `points`, and is false when out of memory. */

/* For a small farm: distances in the picture follow distances in links. At any scale. */
bool lemin_layout_stress(LeminLayout *layout, Arena *scratch);

/* For a big farm: the routes are arcs, and the other rooms fill the space around them. */
bool lemin_layout_large(LeminLayout *layout, Arena *scratch);

/* For a small farm whose links or routes cross: the same, with more care for each room. */
void lemin_layout_tangle(LeminLayout *layout);

bool lemin_layout_lanes(LeminLayout *layout, Arena *scratch);

#endif
