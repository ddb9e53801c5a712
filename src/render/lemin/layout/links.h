/* The curve of a link on the screen, and the ways to draw it. */
#ifndef VIVARIUM_RENDER_LEMIN_LAYOUT_LINKS_H
#define VIVARIUM_RENDER_LEMIN_LAYOUT_LINKS_H

#include "render/draw/frame.h"
#include "render/lemin/layout/projection.h"

enum { CURVE_SEGMENTS = 24 };

/* A straight line, unless it goes round a room, or from a lane to the start or the end. */
typedef struct LeminCurve {
    Point points[2 * CURVE_SEGMENTS + DETOUR_SEGMENTS + 1];
    size_t count;
    double length;
} LeminCurve;

typedef struct LeminCurvePoint {
    Point position;
    Point heading;
} LeminCurvePoint;

/*
 * If rooms are split, a link leads from an exit to an entrance, and the link from a room to itself
 * is the one from its entrance to its exit.
 */
void lemin_curve_make(LeminCurve *curve, const LeminProjection *projection, uint32_t from,
                      uint32_t to);

/* `share` is from 0 to 1, of the way along the link. */
LeminCurvePoint lemin_link_point(const LeminProjection *projection, uint32_t from, uint32_t to,
                                 double share);

/* How far the lanes stay to the side of the start or the end, `drop` below its centre. */
double lemin_space_beside_lanes(const LeminProjection *projection, double drop);

/* How much of a link is in view. */
double lemin_visible_length(const LeminProjection *projection, uint32_t from, uint32_t to);

/* The total length of line that one layer of a frame has time to draw. */
#define MAX_LINE_LENGTH 250000.0

/* Leaves detailed rooms clear. `drawn` is the share of the line to draw, from 0 to 1. */
void lemin_draw_link(Frame *frame, const LeminProjection *projection, uint32_t from, uint32_t to,
                     double drawn, double width, Colour colour);

typedef struct LeminArrow {
    Colour colour;
    double width;
    double drawn;  /* the share of it to draw, from 0 to 1 */
    bool backward; /* it goes against a path, so it lies beside the path's link */
} LeminArrow;

/* Draws a link with a head, if rooms are detailed. Returns a place for a label,
 * which is short of the middle, where links often cross. */
LeminCurvePoint lemin_draw_arrow(Frame *frame, const LeminProjection *projection, uint32_t from,
                                 uint32_t to, LeminArrow arrow);

/* Draws a link of a path: dotted, unless its rooms look like dots. The shortest path is bolder. */
void lemin_draw_path_link(Frame *frame, const LeminProjection *projection, uint32_t from,
                          uint32_t to, Colour colour, bool shortest);

#endif
