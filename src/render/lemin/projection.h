/* A layout as it lies on the screen in one frame, and the course of a link across it. */
#ifndef VIVARIUM_RENDER_LEMIN_PROJECTION_H
#define VIVARIUM_RENDER_LEMIN_PROJECTION_H

#include "render/draw/camera.h"
#include "render/draw/frame.h"
#include "render/lemin/layout.h"
#include "render/widgets/labels.h"

/* Rooms of at least this radius have outlines, names and dotted paths; smaller ones are dots. */
#define DETAILED_RADIUS 7.5

/* The start and the end are no smaller than this, unless they would touch. */
#define SMALLEST_TERMINAL 13.0

/* A strip at the bottom of the stage that is kept for a note or a key. */
#define FOOTNOTE_HEIGHT 24.0

typedef struct Projection {
    const Layout *layout;
    Rect area;
    Rect picture;
    double radius; /* of a room with an ant in it */
    double terminal_radius;
} Projection;

/* Measuring is slow, so it is kept from frame to frame. Starts as {0}. */
typedef struct Measured {
    const Layout *layout;
    Rect fit;
    Spacing spacing;
} Measured;

/* Also tells the camera its fit and its limit. */
Projection projection_make(const Layout *layout, Camera *camera, Measured *measured, Rect area);

/* Shrinks the start and the end if they would touch, but keeps them larger than other rooms. */
void projection_part_terminals(Projection *projection);

/* The zoom at which names can be read. */
double projection_reading_zoom(const Measured *measured);

static inline bool projection_is_detailed(const Projection *projection)
{
    return projection->radius >= DETAILED_RADIUS;
}

static inline Point projection_spot(const Projection *projection, uint32_t room)
{
    return picture_to_screen(projection->picture, projection->layout->spots[room]);
}

static inline double projection_radius(const Projection *projection, uint32_t room)
{
    return farm_is_terminal(projection->layout->farm, room) ? projection->terminal_radius
                                                            : projection->radius;
}

static inline bool projection_sees(const Projection *projection, Point point)
{
    const double reach = projection->terminal_radius + projection->radius;
    return rect_contains(rect_inset(projection->area, -reach, -reach), point);
}

/* The part of the area that the stage's own controls leave free. */
Rect projection_free_area(const Projection *projection);

enum { CURVE_SEGMENTS = 24 };

/* A straight line, except in lanes, where links curve to the start and the end. */
typedef struct Course {
    Point points[2 * CURVE_SEGMENTS + 2];
    size_t count;
    double length;
} Course;

typedef struct Pose {
    Point place;
    Point heading;
} Pose;

void course_plot(Course *course, const Projection *projection, uint32_t from, uint32_t to);
Pose course_pose(const Course *course, double distance);

/* How much of the straight line between two rooms is in view. */
double link_visible_length(const Projection *projection, uint32_t from, uint32_t to);

/* The length of line that one layer of a frame can afford. */
#define MAX_INK 250000.0

/* Leaves detailed rooms clear. `drawn` is the share of the line to draw, from 0 to 1. */
void link_draw_line(Frame *frame, const Projection *projection, uint32_t from, uint32_t to,
                    double drawn, double width, Colour colour);

/* A link of a path: dotted, unless it is so short that its rooms are dots enough. */
void link_draw_path(Frame *frame, const Projection *projection, uint32_t from, uint32_t to,
                    Colour colour);

void link_keep_clear(LabelSpace *labels, const Projection *projection, uint32_t from, uint32_t to);

#endif
