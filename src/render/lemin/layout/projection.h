/* A layout as it lies on the screen in one frame. */
#ifndef VIVARIUM_RENDER_LEMIN_LAYOUT_PROJECTION_H
#define VIVARIUM_RENDER_LEMIN_LAYOUT_PROJECTION_H

#include "core/lemin/solve/flow.h"
#include "render/lemin/layout/detours.h"
#include "render/stage_layout.h"

/* Rooms of at least this radius have outlines, names and dotted paths; smaller ones are dots. */
#define DETAILED_RADIUS 7.5

/* The start and the end are no smaller than this, unless they would touch. */
#define SMALLEST_TERMINAL 13.0

/* The pale ring round the start and the end, as a multiple of their radius. */
#define TERMINAL_HALO 1.26

/* A strip at the bottom of the stage that is kept for a note or the legend. */
#define FOOTNOTE_HEIGHT 24.0

typedef struct LeminProjection {
    const LeminLayout *layout;
    StageLayout stage;
    Rect picture;
    double radius; /* of a room with an ant in it */
    double terminal_radius;
    const LeminDetours *detours;
    Point split; /* from the centre of a split room to its exit; zero if rooms are whole */

    double least_reach; /* a click this far from a room or an ant picks it, however small that is */

    /* Lanes that would merge are left out: every nth is drawn. Both are powers of two, or 0. */
    uint32_t lane_stride;
    uint32_t outer_lane_stride; /* for lanes out of view, whose curved ends may still be in it */
} LeminProjection;

static inline double lemin_least_reach(const Frame *frame)
{
    return frame->touch ? 24 : 9;
}

/* Measuring is slow, so it is kept from frame to frame. Starts as {0}. */
typedef struct LeminSpacingCache {
    const LeminLayout *layout;
    Rect area;
    bool may_turn;
    bool is_small;
    LeminSpacing spacing;
    LeminDetours detours;
} LeminSpacingCache;

/*
 * Also sets the camera's fit and its largest zoom. In a small or upright window, it turns the
 * layout if that puts the rooms much further apart.
 */
LeminProjection lemin_projection_make(const Frame *frame, LeminLayout *layout, Camera *camera,
                                      LeminSpacingCache *cache, StageLayout stage, bool split);

/* Shrinks the start and the end if they would touch, but keeps them larger than other rooms. */
void lemin_fit_terminals(LeminProjection *projection);

/* Brings the detours up to date for the sizes of a projection. They also serve a closer zoom. */
void lemin_fit_detours(LeminDetours *detours, const LeminProjection *projection);

/* The zoom at which names can be read. */
double lemin_reading_zoom(const LeminSpacingCache *cache);

static inline bool lemin_is_detailed(const LeminProjection *projection)
{
    return projection->radius >= DETAILED_RADIUS;
}

static inline Point lemin_room_point(const LeminProjection *projection, uint32_t room)
{
    return picture_to_screen(projection->picture, projection->layout->points[room]);
}

static inline bool lemin_is_split(const LeminProjection *projection)
{
    return projection->split.x != 0 || projection->split.y != 0;
}

/* Where a loop over the halves that are drawn begins. A whole room counts as its exit. */
static inline LeminHalf lemin_first_half(const LeminProjection *projection)
{
    return lemin_is_split(projection) ? LEMIN_ENTRANCE : LEMIN_EXIT;
}

/* The start and the end are never split. */
static inline Point lemin_half_point(const LeminProjection *projection, uint32_t room,
                                     LeminHalf half)
{
    const Point centre = lemin_room_point(projection, room);
    const double side = half == LEMIN_EXIT ? 1 : -1;
    if (farm_is_terminal(projection->layout->farm, room))
        return centre;
    return point_offset(centre, side * projection->split.x, side * projection->split.y);
}

/* For a split room, the radius of each half. */
static inline double lemin_room_radius(const LeminProjection *projection, uint32_t room)
{
    return farm_is_terminal(projection->layout->farm, room) ? projection->terminal_radius
                                                            : projection->radius;
}

static inline bool lemin_is_visible(const LeminProjection *projection, Point point)
{
    const double reach = projection->terminal_radius + projection->radius;
    return rect_contains(rect_inset(projection->stage.area, -reach, -reach), point);
}

/* From a room to the next in its lane, and to the next lane. */
Point lemin_lane_pitch(const LeminProjection *projection);

/* Whether a link, or a room if it is given twice, is in a lane that is left out. */
bool lemin_is_left_out(const LeminProjection *projection, uint32_t from, uint32_t to);

/* False for the start and the end. */
static inline bool lemin_is_inner_room_in_view(const LeminProjection *projection, uint32_t room)
{
    return !farm_is_terminal(projection->layout->farm, room) &&
           lemin_is_visible(projection, lemin_room_point(projection, room)) &&
           !lemin_is_left_out(projection, room, room);
}

/* Where labels and cards may go, and the pointer picks things. */
Rect lemin_free_area(const LeminProjection *projection);

/* The top of the free area, which is kept for a title. */
Rect lemin_title_strip(const LeminProjection *projection);

#endif
