/* The states that a search of all schedules has seen: a column for each number of steps. */
#include "render/jigsaw/draw.h"

typedef struct Plot {
    Frame *frame;
    const JigsawStateGraph *graph;
    Point places[JIGSAW_GRAPH_STATES];
    double radius; /* of a state */
} Plot;

/*
 * A column is sorted by the sum of the threads' numbers on the path to each state, so that steps of
 * thread 0 lead up, and few lines cross.
 */
static void place_states(Plot *plot, Rect area)
{
    const JigsawGraphState *states = plot->graph->states;
    const uint32_t count = plot->graph->count;
    uint32_t sums[JIGSAW_GRAPH_STATES] = {0};
    uint32_t heights[JIGSAW_GRAPH_STATES] = {1};
    uint32_t tallest = 1;
    for (uint32_t i = 1; i < count; i++) {
        sums[i] = sums[states[i].parent] + states[i].thread;
        heights[states[i].depth]++;
        tallest = MAX(tallest, heights[states[i].depth]);
    }
    const double across = area.w / states[count - 1].depth;
    const double down = area.h / tallest;
    plot->radius = CLAMP(fmin(across, down) * 0.2, 1.5, 9.0);
    for (uint32_t i = 0, first = 0; i < count; i++) {
        const uint32_t depth = states[i].depth;
        first = states[first].depth == depth ? first : i;
        uint32_t row = 0;
        for (uint32_t other = first; other < first + heights[depth]; other++)
            row += sums[other] < sums[i] || (sums[other] == sums[i] && other < i);
        plot->places[i] = (Point){area.x + depth * across,
                                  rect_centre(area).y + (row - (heights[depth] - 1) / 2.0) * down};
    }
}

/* A step to a state that fewer steps reach too is thin and faint. */
static void draw_steps(const Plot *plot)
{
    const JigsawGraphState *states = plot->graph->states;
    for (uint32_t i = 0; i < plot->graph->count; i++) {
        for (uint32_t thread = 0; thread < JIGSAW_SEARCH_THREADS; thread++) {
            const uint32_t next = states[i].next[thread];
            const bool leads_on = states[next].depth > states[i].depth;
            if (next > 0)
                canvas_line(plot->frame->canvas, plot->places[i], plot->places[next],
                            fmax(plot->radius * (leads_on ? 0.5 : 0.25), 1),
                            colour_fade(jigsaw_thread_colour(plot->frame->theme, thread),
                                        leads_on ? 1 : 0.5));
        }
    }
}

/* Each step has its thread's number, where there is room. */
static void draw_bad_schedule(const Plot *plot)
{
    Frame *frame = plot->frame;
    const Theme *theme = frame->theme;
    const JigsawGraphState *states = plot->graph->states;
    const uint32_t last = plot->graph->count - 1;
    const double badge = fmax(9, 0.75 * least_text_size(frame));
    for (uint32_t i = last; i > 0; i = states[i].parent) {
        const Point from = plot->places[states[i].parent];
        const Point to = plot->places[i];
        canvas_line(frame->canvas, from, to, plot->radius * 1.1, theme->bad);
        canvas_disc(frame->canvas, from, plot->radius * 1.2, theme->bad);
        if (to.x - from.x >= 3 * badge)
            jigsaw_draw_badge(frame, point_lerp(from, to, 0.5), badge,
                              jigsaw_thread_colour(theme, states[i].thread), theme->ink,
                              states[i].thread);
    }
    canvas_disc(frame->canvas, plot->places[last], badge * 1.1, theme->bad);
    canvas_cross(frame->canvas, plot->places[last], badge * 0.45, theme->on_colour);
}

static void draw_axis(const Plot *plot, Rect row, TextStyle style)
{
    Frame *frame = plot->frame;
    const uint32_t last = plot->graph->count - 1;
    const uint32_t deepest = plot->graph->states[last].depth;
    const double left = plot->places[0].x;
    const double across = (plot->places[last].x - left) / deepest;
    const uint32_t every = 5 * (uint32_t)ceil(style.size / fmax(across, 1));
    canvas_line(frame->canvas, (Point){left, row.y}, (Point){plot->places[last].x, row.y}, 1.5,
                frame->theme->muted);
    for (uint32_t depth = 0; depth <= deepest; depth++) {
        const double x = left + depth * across;
        canvas_line(frame->canvas, (Point){x, row.y}, (Point){x, row.y + 4}, 1.5,
                    frame->theme->muted);
        if (depth % every == 0)
            draw_text_at(frame, (Point){x, rect_centre(row).y + 3}, style, frame->theme->muted,
                         phrase("%u", depth).text);
    }
}

void jigsaw_state_graph_draw(Frame *frame, const JigsawStateGraph *graph, Rect area)
{
    const Theme *theme = frame->theme;
    const TextStyle style = style_legible(frame, STYLE_LABEL);
    const bool has_fault = graph->search.outcome == JIGSAW_SEARCH_FOUND;
    Rect heading = rect_cut_top(&area, 1.6 * style.size);
    const Phrase verdict = has_fault ? phrase("Red: a %s", jigsaw_fault_name(graph->search.fault))
                                     : phrase("No schedule fails");
    draw_text_and_cut(frame, &heading, ALIGN_RIGHT, style.size, (TextStyle){FACE_BOLD, style.size},
                      has_fault ? theme->bad : theme->good, verdict.text);
    const char *title = "States, by steps from the start";
    draw_text(frame, heading, ALIGN_LEFT, style, theme->muted,
              text_width(frame, style, title) <= heading.w ? title : "States");
    const Rect axis = rect_cut_bottom(&area, 1.8 * style.size);
    Plot plot = {frame, graph, .radius = 0};
    place_states(&plot, rect_inset(area, style.size, 6));
    draw_axis(&plot, axis, style);
    draw_steps(&plot);
    for (uint32_t i = 0; i < graph->count; i++)
        canvas_disc(frame->canvas, plot.places[i], plot.radius, theme->solid);
    if (has_fault)
        draw_bad_schedule(&plot);
}
