/* A layout as it lies on the screen in one frame, and the curves of its links. */
#ifndef VIVARIUM_RENDER_LEMIN_PROJECTION_H
#define VIVARIUM_RENDER_LEMIN_PROJECTION_H

#include "render/draw/camera.h"
#include "render/draw/frame.h"
#include "render/lemin/layout.h"

/* Rooms of at least this radius have outlines, names and dotted paths; smaller ones are dots. */
#define DETAILED_RADIUS 7.5

/* The start and the end are no smaller than this, unless they would touch. */
#define SMALLEST_TERMINAL 13.0

/* A strip at the bottom of the stage that is kept for a note or the legend. */
#define FOOTNOTE_HEIGHT 24.0

typedef struct LeminProjection {
    const LeminLayout *layout;
    Rect area;
    Rect picture;
    double radius; /* of a room with an ant in it */
    double terminal_radius;
} LeminProjection;

/* Measuring is slow, so it is kept from frame to frame. Starts as {0}. */
typedef struct LeminSpacingCache {
    const LeminLayout *layout;
    Rect fit;
    LeminSpacing spacing;
} LeminSpacingCache;

/* Also sets the camera's fit and its largest zoom. */
LeminProjection lemin_projection_make(const LeminLayout *layout, Camera *camera,
                                      LeminSpacingCache *cache, Rect area);

/* Shrinks the start and the end if they would touch, but keeps them larger than other rooms. */
void lemin_fit_terminals(LeminProjection *projection);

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

static inline double lemin_room_radius(const LeminProjection *projection, uint32_t room)
{
    return farm_is_terminal(projection->layout->farm, room) ? projection->terminal_radius
                                                            : projection->radius;
}

static inline bool lemin_is_visible(const LeminProjection *projection, Point point)
{
    const double reach = projection->terminal_radius + projection->radius;
    return rect_contains(rect_inset(projection->area, -reach, -reach), point);
}

/* The part of the area that the stage's own controls leave free. */
Rect lemin_free_area(const LeminProjection *projection);

enum { CURVE_SEGMENTS = 24 };

/* A straight line, except in lanes, where links curve to the start and the end. */
typedef struct LeminCurve {
    Point points[2 * CURVE_SEGMENTS + 2];
    size_t count;
    double length;
} LeminCurve;

typedef struct LeminCurvePoint {
    Point position;
    Point heading;
} LeminCurvePoint;

void lemin_curve_make(LeminCurve *curve, const LeminProjection *projection, uint32_t from,
                      uint32_t to);
LeminCurvePoint lemin_curve_point(const LeminCurve *curve, double distance);

/* How much of the straight line between two rooms is in view. */
double lemin_visible_length(const LeminProjection *projection, uint32_t from, uint32_t to);

/* The total length of line that one layer of a frame has time to draw. */
#define MAX_LINE_LENGTH 250000.0

/* Leaves detailed rooms clear. `drawn` is the share of the line to draw, from 0 to 1. */
void lemin_draw_link(Frame *frame, const LeminProjection *projection, uint32_t from, uint32_t to,
                     double drawn, double width, Colour colour);

/* Draws a link of a path: dotted, unless it is so short that its rooms already look like dots. */
void lemin_draw_path_link(Frame *frame, const LeminProjection *projection, uint32_t from,
                          uint32_t to, Colour colour);

#endif
