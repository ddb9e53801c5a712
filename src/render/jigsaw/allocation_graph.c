/* The resource-allocation graph: a square for each cell's lock, and a disc for each thread. */
#include "render/jigsaw/draw.h"

typedef struct Graph {
    Frame *frame;
    const JigsawRunState *state;
    Rect area;
    double radius; /* of a thread; half the side of a lock */
    TextStyle style;
} Graph;

static Point lock_centre(const Graph *graph, uint32_t cell)
{
    const double width = graph->area.w / graph->state->schedule->jigsaw->count;
    return (Point){graph->area.x + (cell + 0.5) * width, graph->area.y + graph->radius};
}

/* Threads are in the order of the first locks that they take, so that few arrows cross. */
static Point thread_centre(const Graph *graph, uint32_t thread)
{
    const JigsawRunState *state = graph->state;
    const uint32_t own = jigsaw_thread_locks(state, thread).first;
    uint32_t before = 0;
    for (uint32_t other = 0; other < state->thread_count; other++) {
        const uint32_t lock = jigsaw_thread_locks(state, other).first;
        before += lock < own || (lock == own && other < thread);
    }
    return (Point){graph->area.x + (before + 0.5) * graph->area.w / state->thread_count,
                   rect_bottom(graph->area) - graph->radius};
}

/* The arrow ends at the edges of the two nodes. */
static void draw_edge(const Graph *graph, uint32_t thread, uint32_t cell, bool is_held)
{
    const Theme *theme = graph->frame->theme;
    const Point disc = thread_centre(graph, thread);
    const Point square = lock_centre(graph, cell);
    const Point up = point_direction(disc, square);
    const double length = point_distance(disc, square);
    const Point low = point_lerp(disc, square, (graph->radius + 4) / length);
    const Point high =
        point_lerp(square, disc, (graph->radius + 4) / fmax(fabs(up.x), fabs(up.y)) / length);
    Point points[JIGSAW_ARROW_POINTS];
    for (int i = 0; i < JIGSAW_ARROW_POINTS; i++) {
        const double t = i / (JIGSAW_ARROW_POINTS - 1.0);
        points[i] = point_lerp(low, high, is_held ? 1 - t : t);
    }
    jigsaw_draw_arrow(graph->frame, points, graph->radius * 0.5,
                      is_held ? theme->solid : theme->bad);
}

static void draw_lock(const Graph *graph, uint32_t cell)
{
    Frame *frame = graph->frame;
    const Theme *theme = frame->theme;
    const uint16_t holder = graph->state->cells[cell].holder;
    const bool is_held = holder != JIGSAW_NOBODY;
    const Colour ink = is_held ? theme->ink : theme->muted;
    const double radius = graph->radius;
    const Point centre = lock_centre(graph, cell);
    canvas_box(frame->canvas, rect_around(centre, 2 * radius, 2 * radius), 4,
               is_held ? jigsaw_thread_colour(theme, holder) : theme->panel, 2,
               is_held ? theme->solid : theme->muted);
    jigsaw_draw_padlock(frame, point_offset(centre, 0, -radius * 0.3), radius * 0.5, ink);
    draw_text_at(frame, point_offset(centre, 0, radius * 0.45),
                 style_legible(frame, (TextStyle){FACE_BOLD, round(radius * 0.6)}), ink,
                 jigsaw_cell_name(graph->state->schedule->jigsaw, cell).text);
    if (is_held)
        draw_edge(graph, holder, cell, true);
}

static void draw_legend(const Graph *graph, Rect row)
{
    Frame *frame = graph->frame;
    const char *const labels[] = {"is held by", "waits for"};
    const double size = graph->style.size;
    const double width = text_width(frame, graph->style, labels[0]) +
                         text_width(frame, graph->style, labels[1]) + 6.5 * size;
    row = rect_around(rect_centre(row), fmin(width, row.w), row.h);
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        const Colour colour = i == 0 ? frame->theme->solid : frame->theme->bad;
        const Point middle = rect_centre(rect_cut_left(&row, 2.2 * size));
        canvas_line(frame->canvas, point_offset(middle, -size, 0), middle, size / 5, colour);
        canvas_arrowhead(frame->canvas, point_offset(middle, size * 0.7, 0), (Point){1, 0},
                         size * 0.8, colour);
        draw_text_and_cut(frame, &row, ALIGN_LEFT, size, graph->style, colour, labels[i]);
    }
}

void jigsaw_allocation_graph_draw(Frame *frame, const JigsawRunState *state, Rect area)
{
    const Theme *theme = frame->theme;
    const uint32_t locks = state->schedule->jigsaw->count;
    Graph graph = {frame, state, .style = style_legible(frame, STYLE_LABEL)};
    area = rect_around(rect_centre(area), area.w, fmin(area.h, area.w));
    draw_legend(&graph, rect_cut_bottom(&area, 2 * graph.style.size));
    graph.area = rect_inset(area, 0, 10);
    graph.radius = floor(fmin(graph.area.h / 7, area.w / MAX(locks, state->thread_count) / 2.6));
    graph.radius = fmax(graph.radius, graph.style.size);
    for (uint32_t cell = 0; cell < locks; cell++)
        draw_lock(&graph, cell);
    for (uint32_t thread = 0; thread < state->thread_count; thread++) {
        const Point centre = thread_centre(&graph, thread);
        if (jigsaw_awaited_cell(state, thread) != NONE)
            draw_edge(&graph, thread, jigsaw_awaited_cell(state, thread), false);
        canvas_disc(frame->canvas, centre, graph.radius, theme->solid);
        jigsaw_draw_badge(frame, centre, graph.radius - 2, jigsaw_thread_colour(theme, thread),
                          theme->ink, thread);
    }
}
