#include "render/lemin/flow_layer.h"

#include "render/widgets/legend.h"

#define LOWEST_WITH_TWO_ROWS 230.0
#define SHORTEST_WITH_COST 44.0 /* of the gap between a link's rooms */

bool lemin_pen_spend(LeminPen *pen, uint32_t from, uint32_t to)
{
    if (pen->budget <= 0)
        return false;
    if (from == to)
        return lemin_is_split(pen->projection) &&
               !farm_is_terminal(pen->projection->layout->farm, from);
    const double length = lemin_visible_length(pen->projection, from, to);
    pen->budget -= length;
    return length > 0;
}

/* The cost lies on the side of the arrow that is away from the path. */
static void draw_cost(const LeminPen *pen, LeminCurvePoint place, Colour colour)
{
    Frame *frame = pen->frame;
    const TextStyle style = style_legible(frame, (TextStyle){FACE_BOLD, 14});
    const double aside = style.size * (0.75 + 0.4 * fabs(place.heading.y));
    const Point usual =
        point_offset(place.position, -place.heading.y * aside, place.heading.x * aside);
    /* It moves along the arrow to keep off a name. With no place, the legend has to do. */
    static const double shifts[] = {0, 1, 2, -1};
    for (size_t i = 0; i < COUNT_OF(shifts); i++) {
        const double along = shifts[i] * style.size * 0.7;
        const Point centre = point_offset(usual, place.heading.x * along, place.heading.y * along);
        if (!pen->names ||
            !labels_is_taken(pen->names, rect_around(centre, style.size, style.size * 0.6))) {
            draw_text_at(frame, centre, style, colour, "−1");
            return;
        }
    }
}

static bool has_space_for_cost(const LeminProjection *projection, uint32_t from, uint32_t to)
{
    const double apart = point_distance(lemin_half_point(projection, from, LEMIN_ENTRANCE),
                                        lemin_half_point(projection, to, LEMIN_EXIT));
    return from != to && lemin_is_detailed(projection) &&
           apart - 2 * projection->radius >= SHORTEST_WITH_COST;
}

void lemin_pen_arrow(LeminPen *pen, uint32_t from, uint32_t to, LeminArrow arrow)
{
    if (!lemin_pen_spend(pen, from, to))
        return;
    const LeminCurvePoint place = lemin_draw_arrow(pen->frame, pen->projection, from, to, arrow);
    if (!arrow.backward)
        return;
    lemin_pen_note(pen, SYMBOL_BACKWARD);
    if (pen->with_costs && arrow.drawn > 0.5 && has_space_for_cost(pen->projection, from, to))
        draw_cost(pen, place, arrow.colour);
}

void lemin_pen_arc(LeminPen *pen, uint32_t arc, LeminArrow arrow, double links)
{
    const LeminNetwork *network = pen->network;
    for (uint32_t i = 0; i < network->arcs[arc].length && i < links && pen->budget > 0; i++) {
        arrow.drawn = MIN(links - i, 1.0);
        lemin_pen_arrow(pen, lemin_network_room_along(network, arc, i),
                        lemin_network_room_along(network, arc, i + 1), arrow);
    }
}

void lemin_draw_room_number(const LeminPen *pen, Point point, Colour colour, const char *text)
{
    const double radius = pen->projection->radius;
    const TextStyle style = {FACE_BOLD, round(CLAMP(radius * 0.8, 10.0, 16.0))};
    if (lemin_is_detailed(pen->projection) && text[0] != '\0')
        lemin_draw_fitted(pen->frame, point, style, radius * 1.6, colour, text);
}

/* A taken room keeps its path's ring round the search's mark, so a queued one's is smaller. */
void lemin_draw_search_mark(const LeminPen *pen, Point point, LeminNodeState state, bool taken,
                            bool latest)
{
    const Theme *theme = pen->frame->theme;
    const bool detailed = lemin_is_detailed(pen->projection);
    const double radius =
        detailed ? pen->projection->radius - (taken || state == LEMIN_NODE_QUEUED ? 3.5 : 0)
                 : MAX(pen->projection->radius * 0.8, latest ? 6 : 1.3);
    if (state == LEMIN_NODE_QUEUED)
        canvas_ring(pen->frame->canvas, point, radius + (detailed ? 0 : 1), detailed ? 2.5 : 1.2,
                    theme->accent);
    else
        canvas_disc(pen->frame->canvas, point, radius, theme->accent);
    if (latest && detailed)
        canvas_ring(pen->frame->canvas, point, pen->projection->radius + 6, 2, theme->accent);
}

/* Among thousands of links, those of the search are pale, so that the paths stand out. */
LeminArrow lemin_search_arrow(const LeminPen *pen, bool backward)
{
    const Theme *theme = pen->frame->theme;
    if (lemin_is_detailed(pen->projection))
        return (LeminArrow){backward ? theme->bad : theme->accent, 2.4, 1, backward};
    return (LeminArrow){colour_mix(theme->background, theme->accent, 0.45), 1.2, 1, backward};
}

void lemin_draw_title(const LeminPen *pen, const char *title)
{
    Frame *frame = pen->frame;
    Rect box = lemin_title_strip(pen->projection);
    if (title[0] == '\0')
        return;
    const TextStyle style =
        style_to_fit_width(frame, style_legible(frame, (TextStyle){FACE_BOLD, 14}), box.w, title);
    box.w = fmin(box.w, text_width(frame, style, title) + 12);
    box.h += (text_line_count(frame, style, box.w, title) - 1) * text_line_height(style);
    canvas_rounded(frame->canvas, box, 6, frame->theme->background);
    draw_paragraph(frame, box, ALIGN_CENTRE, style, frame->theme->text, title);
}

/* No path enters the start or leaves the end, so such arrows are left out. */
void lemin_draw_unused_links(LeminPen *pen, bool in_residual_graph)
{
    const LeminNetwork *network = pen->network;
    const Theme *theme = pen->frame->theme;
    const bool strong = in_residual_graph || pen->frame->for_audience;
    const LeminArrow arrow = {strong ? lemin_unused_link_colour(theme) : theme->line, 1.6, 1,
                              false};
    pen->budget = MAX_LINE_LENGTH;
    for (uint32_t arc = 0; arc < network->arc_count; arc++) {
        if (!lemin_flow_is_free(pen->flow, network, arc) ||
            network->arcs[arc].to == START_JUNCTION ||
            lemin_network_origin(network, arc) == END_JUNCTION)
            continue;
        lemin_pen_arc(pen, arc, arrow, 1);
        if (in_residual_graph)
            lemin_pen_note(pen, SYMBOL_UNUSED_LINK);
    }
    for (uint32_t junction = 0; junction < network->junction_count; junction++)
        if (pen->flow->into[junction] == NONE)
            lemin_pen_arrow(pen, network->rooms[junction], network->rooms[junction], arrow);
}

void lemin_draw_backward_links(LeminPen *pen)
{
    const LeminNetwork *network = pen->network;
    const LeminArrow arrow = {pen->frame->theme->bad, 1.6, 1, true};
    pen->budget = PART_BUDGET;
    for (uint32_t arc = 0; arc < network->arc_count; arc++) {
        if (!pen->flow->carries[arc])
            continue;
        const uint32_t room = network->rooms[network->arcs[arc].to];
        lemin_pen_arc(pen, network->arcs[arc].twin, arrow, 1);
        lemin_pen_arrow(pen, room, room, arrow);
    }
}

/* The yellow is dark enough for a thin ring to be seen in the light theme. */
Colour lemin_path_colour(const Theme *theme, bool is_shortest)
{
    return is_shortest ? theme->good : colour_mix(theme->secondary, theme->warning, 0.55);
}

static uint32_t least_path_length(const LeminPen *pen)
{
    uint32_t least = NONE;
    for (uint32_t arc = 0; arc < lemin_network_degree(pen->network, START_JUNCTION); arc++) {
        const uint32_t length =
            pen->flow->carries[arc] ? lemin_flow_path_length(pen->flow, pen->network, arc) : NONE;
        least = MIN(least, length);
    }
    return least;
}

void lemin_pen_path_link(LeminPen *pen, uint32_t from, uint32_t to, Colour colour)
{
    const LeminProjection *projection = pen->projection;
    lemin_pen_note(pen, SYMBOL_PATH);
    if (!lemin_pen_spend(pen, from, to))
        return;
    if (!lemin_is_detailed(projection)) {
        lemin_draw_link(pen->frame, projection, from, to, 1, 1.6, colour);
        return;
    }
    lemin_draw_path_link(pen->frame, projection, from, to, colour, false);
    if (lemin_pen_spend(pen, to, to))
        lemin_draw_path_link(pen->frame, projection, to, to, colour, false);
    for (LeminHalf half = lemin_first_half(projection); half < LEMIN_HALVES; half++)
        canvas_ring(pen->frame->canvas, lemin_half_point(projection, to, half),
                    projection->radius + 2, 3.5, colour);
}

static void draw_flow_arc(LeminPen *pen, uint32_t arc, Colour colour)
{
    for (uint32_t i = 0; i < pen->network->arcs[arc].length && pen->budget > 0; i++)
        lemin_pen_path_link(pen, lemin_network_room_along(pen->network, arc, i),
                            lemin_network_room_along(pen->network, arc, i + 1), colour);
}

void lemin_draw_flow(LeminPen *pen, bool paths_are_whole)
{
    const LeminNetwork *network = pen->network;
    const LeminFlow *flow = pen->flow;
    const Theme *theme = pen->frame->theme;
    pen->budget = PART_BUDGET;
    if (!paths_are_whole) {
        for (uint32_t arc = 0; arc < network->arc_count; arc++)
            if (flow->carries[arc])
                draw_flow_arc(pen, arc, theme->muted);
        if (pen->symbols & 1U << SYMBOL_PATH)
            pen->symbols ^= 1U << SYMBOL_PATH | 1U << SYMBOL_CHANGING_PATH;
        return;
    }
    const uint32_t least = least_path_length(pen);
    for (uint32_t first = 0; first < lemin_network_degree(network, START_JUNCTION); first++) {
        if (!flow->carries[first])
            continue;

        const Colour colour =
            lemin_path_colour(theme, lemin_flow_path_length(flow, network, first) == least);
        for (uint32_t arc = first;;) {
            draw_flow_arc(pen, arc, colour);
            if (network->arcs[arc].to == END_JUNCTION)
                break;
            arc = lemin_flow_next_arc(flow, network, network->arcs[arc].to);
        }
    }
}

static void cross_out(LeminPen *pen, uint32_t arc, Colour colour)
{
    const uint32_t middle = pen->network->arcs[arc].length / 2;
    const uint32_t from = lemin_network_room_along(pen->network, arc, middle);
    const uint32_t to = lemin_network_room_along(pen->network, arc, middle + 1);
    lemin_pen_note(pen, SYMBOL_CANCELLED);
    canvas_cross(pen->frame->canvas, lemin_link_point(pen->projection, from, to, 0.5).position,
                 lemin_is_detailed(pen->projection) ? 8 : 4.5, colour);
}

void lemin_draw_augmenting_path(LeminPen *pen, const LeminAugmentingPath *path,
                                LeminPathStyle style)
{
    const LeminNetwork *network = pen->network;
    const double width = lemin_is_detailed(pen->projection) ? 3.5 : 2.4;
    double links = (path->length + 2.0 * path->cancelled) * style.drawn;
    pen->budget = PART_BUDGET;
    for (uint32_t i = 0; i < path->count && links > 0 && style.opacity > 0; i++) {
        const LeminPathArc part = path->arcs[i];
        const uint32_t arc = part.cancels ? network->arcs[part.arc].twin : part.arc;
        const uint32_t room = lemin_network_room_along(network, arc, 0);
        const Colour colour = part.cancels ? pen->frame->theme->bad : pen->frame->theme->solid;
        const LeminArrow arrow = {colour_fade(colour, style.opacity), width, 1, part.cancels};
        lemin_pen_note(pen, SYMBOL_NEW_PATH);
        if (part.cancels && style.cancelled) {
            cross_out(pen, part.arc, arrow.colour);
        } else {
            /* Two links of one kind are joined by a step across their room. */
            if (i > 0 && path->arcs[i - 1].cancels == part.cancels)
                lemin_pen_arrow(pen, room, room, arrow);
            lemin_pen_arc(pen, arc, arrow, links);
        }
        links -= network->arcs[arc].length;
    }
}

/* A square frame, which no other mark on the stage is. */
static void draw_cut_mark(Frame *frame, Point centre, Point reach, double width)
{
    canvas_outline(frame->canvas, rect_around(centre, 2 * reach.x, 2 * reach.y), width, width,
                   frame->theme->solid);
}

void lemin_draw_cut(LeminPen *pen, const LeminCut *cut)
{
    const LeminProjection *projection = pen->projection;
    const Farm *farm = pen->projection->layout->farm;
    const double reach = projection->radius + (lemin_is_detailed(projection) ? 7 : 4);
    const double width = lemin_is_detailed(projection) ? 3.5 : 2;
    if (lemin_cut_size(cut) > 0)
        lemin_pen_note(pen, SYMBOL_CUT);
    for (uint32_t i = 0; i < cut->room_count; i++)
        draw_cut_mark(pen->frame, lemin_room_point(projection, cut->rooms[i]),
                      (Point){reach + fabs(projection->split.x), reach + fabs(projection->split.y)},
                      width);
    if (cut->has_direct_link)
        draw_cut_mark(pen->frame,
                      lemin_link_point(projection, farm->start, farm->end, 0.5).position,
                      (Point){10, 10}, width);
}

static void draw_arrow_symbol(Canvas *canvas, Point centre, double sign, double width,
                              Colour colour)
{
    canvas_line(canvas, point_offset(centre, -7 * sign, 0), centre, width, colour);
    canvas_arrowhead(canvas, point_offset(centre, 8 * sign, 0), (Point){sign, 0}, 9, colour);
}

static void draw_symbol(Frame *frame, Rect square, uint32_t symbol)
{
    const Theme *theme = frame->theme;
    Canvas *canvas = frame->canvas;
    const Point centre = rect_centre(square);
    if (symbol == SYMBOL_SETTLED || symbol == SYMBOL_LEFT_QUEUE || symbol == SYMBOL_VISITED)
        canvas_disc(canvas, centre, 6, theme->accent);
    else if (symbol == SYMBOL_QUEUED || symbol == SYMBOL_IN_PRIORITY_QUEUE)
        canvas_ring(canvas, centre, 6, 1.5, theme->accent);
    else if (symbol == SYMBOL_NAMED)
        canvas_ring(canvas, centre, 6, 2.5, theme->solid);
    else if (symbol == SYMBOL_LEVEL_GRAPH) {
        canvas_rounded(canvas, rect_inset(square, -3, 1), 4, lemin_level_band_colour(theme));
        draw_arrow_symbol(canvas, centre, 1, 2, theme->accent);
    } else if (symbol == SYMBOL_PATH || symbol == SYMBOL_CHANGING_PATH)
        for (int dot = -1; dot <= 1; dot++)
            canvas_disc(canvas, point_offset(centre, dot * 5.5, 0), 2.2,
                        symbol == SYMBOL_PATH ? lemin_path_colour(theme, dot != 0) : theme->muted);
    else if (symbol == SYMBOL_NEW_PATH || symbol == SYMBOL_PATH_LEFT)
        draw_arrow_symbol(canvas, centre, 1, 3, theme->solid);
    else if (symbol == SYMBOL_UNUSED_LINK)
        draw_arrow_symbol(canvas, centre, 1, 1.6, lemin_unused_link_colour(theme));
    else if (symbol == SYMBOL_BACKWARD)
        draw_arrow_symbol(canvas, centre, -1, 2, theme->bad);
    else if (symbol == SYMBOL_CANCELLED)
        canvas_cross(canvas, centre, 4, theme->bad);
    else
        draw_cut_mark(frame, centre, (Point){7, 7}, 2);
}

StageLayout lemin_leave_room_for_legend(const Frame *frame, StageLayout stage)
{
    const bool is_narrow = stage.clear.w < 52 * small_text_size(frame, STYLE_SMALL.size);
    const bool is_slide = frame->for_audience && !stage_is_small(frame);
    if (stage_is_tiny(frame, stage.clear))
        stage.clear.h += FOOTNOTE_HEIGHT;
    else if (is_narrow && !is_slide && stage.clear.h >= LOWEST_WITH_TWO_ROWS)
        rect_cut_bottom(&stage.clear, 2 * legend_row_height(frame) - FOOTNOTE_HEIGHT + 1);
    return stage;
}

Rect lemin_legend_strip(const LeminProjection *projection)
{
    Rect area = projection->stage.area;
    return rect_cut_bottom(&area, rect_bottom(area) - rect_bottom(projection->stage.clear) +
                                      FOOTNOTE_HEIGHT);
}

void lemin_finish_flow_picture(const LeminPen *pen)
{
    const char *inside = lemin_is_split(pen->projection) ? " (0 in a room)" : "";
    const Phrase unused =
        pen->with_costs ? phrase("unused link: +1%s", inside) : phrase("unused link");
    const Phrase backward =
        pen->with_costs ? phrase("backward link: −1%s", inside) : phrase("backward link");
    const char *const labels[SYMBOL_KINDS] = {
        "settled",
        "visited",
        lemin_is_detailed(pen->projection) ? "visited, in this order" : "visited",
        "named in the line",
        "in the priority queue",
        "in the queue",
        "level graph",
        "path",
        "path being changed",
        "augmenting path",
        "augmenting path",
        unused.text,
        backward.text,
        "cancelled",
        "minimum cut",
    };
    lemin_draw_terminal(pen->frame, pen->projection, pen->projection->layout->farm->start, "start");
    lemin_draw_terminal(pen->frame, pen->projection, pen->projection->layout->farm->end, "end");
    Legend legend = {.draw_symbol = draw_symbol};
    size_t count = 0;
    for (uint32_t symbol = 0; symbol < SYMBOL_KINDS && count < MAX_LEGEND_ENTRIES; symbol++)
        if (pen->symbols & 1U << symbol)
            legend.entries[count++] = (LegendEntry){labels[symbol], symbol};
    const Rect strip = lemin_legend_strip(pen->projection);
    if (strip.h < 1)
        return;
    /* The first entries are the plainest, so they go if there is no room for all. */
    for (size_t i = 0; i + 1 < count && !legend_fits_centred(pen->frame, strip, &legend); i++)
        legend.entries[i].label = NULL;
    legend_draw_centred(pen->frame, strip, &legend);
}
