/* Draws a line through the rooms of a cut, with the start on one side and the end on the other. */
#include "render/lemin/flow_layer.h"

#include <stdlib.h>

#define DASH_PITCH 10.0
#define OVERHANG 20.0 /* past the highest and the lowest room */
#define DASH_GAP 7.0  /* between a room and the line */

enum { MAX_LINE_ROOMS = 8 };

/* A turned map is worked on as it was before, so that the line always runs from top to bottom. */
static Point turn(const LeminProjection *projection, Point point)
{
    return projection->layout->turned ? (Point){point.y, point.x} : point;
}

/* From the top of the picture to its bottom. The points between those two are the cut's rooms. */
typedef struct CutLine {
    Point points[MAX_LINE_ROOMS + 2];
    size_t count;
} CutLine;

static int compare_heights(const void *a, const void *b)
{
    return COMPARE(((const Point *)a)->y, ((const Point *)b)->y);
}

/* −1 for a point on the left of the line, 1 on its right, and 0 for one of its own. */
static int side_of(const CutLine *line, Point point)
{
    size_t below = 1;
    while (below + 1 < line->count && line->points[below].y <= point.y)
        below++;
    const Point a = line->points[below - 1];
    const Point b = line->points[below];
    return COMPARE((point.x - a.x) * (b.y - a.y), (b.x - a.x) * (point.y - a.y));
}

static bool parts_the_sides(const CutLine *line, const LeminProjection *projection, size_t rooms)
{
    const Farm *farm = projection->layout->farm;
    int sides[LEMIN_MAX_WATCHED_ROOMS] = {0};
    size_t on_line = 0;
    for (uint32_t room = 0; room < farm->room_count; room++) {
        sides[room] = side_of(line, turn(projection, lemin_room_point(projection, room)));
        on_line += sides[room] == 0;
    }
    for (uint32_t i = 0; i < farm->link_count; i++)
        if (sides[farm->links[i].a] * sides[farm->links[i].b] < 0)
            return false;
    return on_line == rooms && sides[farm->start] * sides[farm->end] < 0;
}

void lemin_draw_cut_line(const LeminPen *pen, const LeminCut *cut)
{
    const LeminProjection *projection = pen->projection;
    const size_t rooms = cut->room_count;
    if (rooms == 0 || rooms > MAX_LINE_ROOMS || !lemin_can_watch(projection->layout->farm))
        return;
    CutLine line = {.count = rooms + 2};
    for (size_t i = 0; i < rooms; i++)
        line.points[i + 1] = turn(projection, lemin_room_point(projection, cut->rooms[i]));
    qsort(line.points + 1, rooms, sizeof *line.points, compare_heights);
    const double clear = projection->radius + DASH_GAP;
    const Rect whole = rect_inset(projection->picture, -clear - OVERHANG, -clear - OVERHANG);
    line.points[0] = (Point){line.points[1].x, turn(projection, (Point){whole.x, whole.y}).y};
    line.points[rooms + 1] = (Point){
        line.points[rooms].x, turn(projection, (Point){rect_right(whole), rect_bottom(whole)}).y};
    if (!parts_the_sides(&line, projection, rooms))
        return;
    /* The line stays under the title. */
    const double top = rect_bottom(lemin_title_strip(projection)) + DASH_GAP;
    if (!projection->layout->turned)
        line.points[0].y = fmax(line.points[0].y, fmin(top, line.points[1].y - clear));
    for (size_t i = 1; i < line.count; i++) {
        const Point a = turn(projection, line.points[i - 1]);
        const Point b = turn(projection, line.points[i]);
        const double length = point_distance(a, b);
        const double first = i > 1 ? clear : 0;
        const double span = length - first - (i <= rooms ? clear : 0);
        const int dashes = (int)round(span / DASH_PITCH);
        for (int dash = 0; dash < dashes; dash++)
            canvas_line(pen->frame->canvas,
                        point_lerp(a, b, (first + span * (dash + 0.28) / dashes) / length),
                        point_lerp(a, b, (first + span * (dash + 0.72) / dashes) / length), 3,
                        pen->frame->theme->solid);
    }
}
