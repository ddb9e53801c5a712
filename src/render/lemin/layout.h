/* Where a farm's rooms are drawn: at their own coordinates, where we put them, or along lanes. */
#ifndef VIVARIUM_RENDER_LEMIN_LAYOUT_H
#define VIVARIUM_RENDER_LEMIN_LAYOUT_H

#include "core/lemin/shown_moves.h"
#include "render/draw/geometry.h"

typedef enum LayoutKind { LAYOUT_MAP, LAYOUT_AUTO, LAYOUT_LANES, LAYOUT_KINDS } LayoutKind;

/* Up to here, every room can be seen at once with space for a name. */
enum { SMALL_FARM_ROOMS = 300 };

/* Lanes run straight between these, and curve to the start and the end beyond them. */
#define LANE_LEFT 0.112
#define LANE_RIGHT 0.888

#define HIDDEN_SPOT ((Point){-1, -1})

typedef struct Layout {
    const Farm *farm;
    LayoutKind kind;
    Point *spots;    /* of each room, in the unit square; or HIDDEN_SPOT */
    uint32_t *shown; /* the rooms that are not hidden */
    uint32_t shown_count;
    double aspect; /* the width over the height at which it is true to shape */
    bool muddled;  /* rooms huddle or lie on one another, or links run through them */
    uint32_t lane_count;
    double direct_lane; /* the height of the link from the start to the end */
} Layout;

/* Makes one layout of each kind. False when out of memory. */
bool layouts_make(Layout layouts[LAYOUT_KINDS], const Script *script, Arena *arena);

static inline bool layout_shows(const Layout *layout, uint32_t room)
{
    return layout->spots[room].x >= 0;
}

/* The part of an area that the unit square should cover. */
Rect layout_fit(const Layout *layout, Rect area);

/* How far apart things are when the unit square is drawn at some size. */
typedef struct Spacing {
    double rooms;    /* typical of the crowded parts */
    double tightest; /* of those that were sampled */
    double terminal; /* from the start or the end to the nearest room */
} Spacing;

Spacing layout_spacing(const Layout *layout, double width, double height);

/* The ways to place rooms. Each fills in `spots`, and is false when out of memory. */

/* For a small farm: distances in the picture follow distances in links. At any scale. */
bool layout_by_stress(Layout *layout);

/* For a big one: the routes are arcs, and the other rooms fill the space around them. */
bool layout_around_routes(Layout *layout, const Script *script);

bool layout_in_lanes(Layout *layout, const Script *script);

#endif
