/* Draws the search over the map layer. */
#include "render/lemin/draw.h"
#include "render/widgets/legend.h"

/* What one layer is drawn with. It stops drawing links once `budget`, a length, is spent. */
typedef struct Pen {
    Frame *frame;
    const LeminProjection *projection;
    const LeminSearch *search;
    double budget;
} Pen;

typedef struct LineStyle {
    Colour colour;
    double width; /* 0 for the dots of a path */
    double links; /* how many links to draw, from the arc's origin on */
} LineStyle;

static void draw_arc(Pen *pen, uint32_t arc, LineStyle line)
{
    const LeminNetwork *network = pen->search->network;
    for (uint32_t i = 0; i < network->arcs[arc].length && i < line.links && pen->budget > 0; i++) {
        const uint32_t from = lemin_network_room_along(network, arc, i);
        const uint32_t to = lemin_network_room_along(network, arc, i + 1);
        const double length = lemin_visible_length(pen->projection, from, to);
        pen->budget -= length;
        if (length > 0 && line.width > 0)
            lemin_draw_link(pen->frame, pen->projection, from, to, MIN(line.links - i, 1.0),
                            line.width, line.colour);
        else if (length > 0)
            lemin_draw_path_link(pen->frame, pen->projection, from, to, line.colour, false);
    }
}

static Colour settled_colour(const Theme *theme)
{
    return colour_mix(theme->background, theme->accent, 0.45);
}

static void draw_node(const Pen *pen, uint32_t junction)
{
    const Theme *theme = pen->frame->theme;
    const LeminPathSearch *path_search = &pen->search->path_search;
    const LeminNode *node = &path_search->nodes[junction];
    const Point point = lemin_room_point(pen->projection, pen->search->network->rooms[junction]);
    const bool detailed = lemin_is_detailed(pen->projection);
    const bool latest =
        junction == path_search->latest && pen->search->event == LEMIN_EVENT_SETTLED;
    const double radius = MAX(pen->projection->radius * (detailed ? 1 : 0.8), latest ? 6 : 1.3);
    if (!lemin_is_visible(pen->projection, point))
        return;
    if (node->state == LEMIN_NODE_QUEUED)
        canvas_ring(pen->frame->canvas, point, radius + (detailed ? 0 : 1), detailed ? 2 : 1.2,
                    theme->accent);
    else
        canvas_disc(pen->frame->canvas, point, radius,
                    latest || !detailed ? theme->accent : settled_colour(theme));
    if (detailed) {
        const Phrase distance = phrase("%d", node->distance);
        const TextStyle style = {FACE_BOLD, round(CLAMP(radius * 0.75, 10.0, 15.0))};
        draw_text_at(pen->frame, point,
                     style_to_fit_width(pen->frame, style, radius * 1.7, distance.text),
                     latest ? theme->on_colour : theme->text, distance.text);
    }
}

static void draw_search_tree(Pen pen, double phase)
{
    const LeminSearch *search = pen.search;
    const LeminNetwork *network = search->network;
    const LeminArc *arcs = network->arcs;
    const double width = lemin_is_detailed(pen.projection) ? 3 : 1.2;
    for (uint32_t junction = END_JUNCTION; junction < network->junction_count; junction++) {
        const LeminNode *node = &search->path_search.nodes[junction];
        if (node->state < LEMIN_NODE_SETTLED)
            continue;
        const bool latest =
            junction == search->path_search.latest && search->event == LEMIN_EVENT_SETTLED;
        const Colour colour = latest ? pen.frame->theme->accent : settled_colour(pen.frame->theme);
        const uint32_t undone = lemin_flow_hop(&search->flow, network, node->parent).undoes;
        const bool runs_back = latest && undone != NONE && undone != arcs[node->parent].twin;
        const double links = arcs[node->parent].length + (runs_back ? arcs[undone].length : 0);
        LineStyle line = {colour, latest ? width + 1 : width, links * (latest ? phase : 1)};
        draw_arc(&pen, node->parent, line);
        line.links -= arcs[node->parent].length;
        if (runs_back)
            draw_arc(&pen, arcs[undone].twin, line);
    }
}

static bool has_whole_paths(const LeminSearch *search)
{
    return search->event != LEMIN_EVENT_CANCELLED && search->event != LEMIN_EVENT_COMBINE;
}

static uint32_t shortest_first_arc(const LeminSearch *search)
{
    uint32_t shortest = NONE;
    uint32_t least = NONE;
    for (uint32_t arc = 0; arc < lemin_network_degree(search->network, START_JUNCTION); arc++) {
        const uint32_t length = search->flow.carries[arc]
                                    ? lemin_flow_path_length(&search->flow, search->network, arc)
                                    : NONE;
        shortest = length < least ? arc : shortest;
        least = MIN(least, length);
    }
    return shortest;
}

static void draw_flow_arc(Pen *pen, uint32_t arc, Colour colour)
{
    const bool detailed = lemin_is_detailed(pen->projection);
    draw_arc(pen, arc, (LineStyle){colour, detailed ? 0 : 1.6, INFINITY});
}

static void draw_flow(Pen pen)
{
    const LeminNetwork *network = pen.search->network;
    const LeminFlow *flow = &pen.search->flow;
    const Theme *theme = pen.frame->theme;
    if (!has_whole_paths(pen.search)) {
        for (uint32_t arc = 0; arc < network->arc_count; arc++)
            if (flow->carries[arc])
                draw_flow_arc(&pen, arc, theme->secondary);
        return;
    }
    const uint32_t shortest = shortest_first_arc(pen.search);
    for (uint32_t first = 0; first < lemin_network_degree(network, START_JUNCTION); first++) {
        for (uint32_t arc = first; flow->carries[first];) {
            draw_flow_arc(&pen, arc, first == shortest ? theme->good : theme->secondary);
            if (network->arcs[arc].to == END_JUNCTION)
                break;
            arc = lemin_flow_next_arc(flow, network, network->arcs[arc].to);
        }
    }
}

/* In the middle of an arc: a cross once it is cancelled, or else an arrow if there is space. */
static void draw_arc_symbol(const Pen *pen, uint32_t arc, bool cancelled, Colour colour)
{
    const LeminNetwork *network = pen->search->network;
    const uint32_t middle = network->arcs[arc].length / 2;
    LeminCurve curve;
    lemin_curve_make(&curve, pen->projection, lemin_network_room_along(network, arc, middle),
                     lemin_network_room_along(network, arc, middle + 1));
    const LeminCurvePoint halfway = lemin_curve_point(&curve, curve.length / 2);
    const Point centre = halfway.position;
    const Point way = halfway.heading;
    const bool detailed = lemin_is_detailed(pen->projection);
    if (cancelled)
        canvas_cross(pen->frame->canvas, centre, detailed ? 8 : 4.5, colour);
    else if (detailed && curve.length > 2 * pen->projection->radius + 24)
        canvas_arrowhead(pen->frame->canvas, point_offset(centre, way.x * 7, way.y * 7), way, 14,
                         colour);
}

/* The path grows from the start when it is found, and fades into the flow when it is added. */
static void draw_augmenting_path(Pen pen, double phase)
{
    const LeminSearch *search = pen.search;
    const Theme *theme = pen.frame->theme;
    const LeminAugmentingPath *path = &search->new_path;
    const bool cancelled =
        search->event == LEMIN_EVENT_CANCELLED || search->event == LEMIN_EVENT_ADDED;
    const double opacity = search->event == LEMIN_EVENT_ADDED ? 1 - phase : 1;
    const double width = lemin_is_detailed(pen.projection) ? 3.5 : 2.4;
    const Colour forward = search->event == LEMIN_EVENT_REJECTED ? theme->muted : theme->solid;
    double links = path->length + 2.0 * path->cancelled;
    links *= search->event == LEMIN_EVENT_FOUND ? phase : 1;
    for (uint32_t i = 0; i < path->count && links > 0 && opacity > 0; i++) {
        const LeminPathArc part = path->arcs[i];
        const LeminArc *corridor = &search->network->arcs[part.arc];
        const uint32_t arc = part.cancels ? corridor->twin : part.arc;
        const bool gone = part.cancels && cancelled;
        const Colour colour = colour_fade(part.cancels ? theme->bad : forward, opacity);
        draw_arc(&pen, arc, (LineStyle){colour_fade(colour, gone ? 0.35 : 1), width, links});
        if (links * 2 > corridor->length)
            draw_arc_symbol(&pen, arc, gone, colour);
        links -= corridor->length;
    }
}

void lemin_draw_search(Frame *frame, const LeminDrawState *state, const LeminSearch *search)
{
    const Pen pen = {frame, state->projection, search, MAX_LINE_LENGTH / 4};
    const LeminNetwork *network = search->network;
    const LeminEvent event = search->event;
    const bool traced = event == LEMIN_EVENT_FOUND || event == LEMIN_EVENT_REJECTED;
    const bool spreading = event == LEMIN_EVENT_SETTLED || event == LEMIN_EVENT_NO_PATH;
    if (spreading)
        draw_search_tree(pen, state->phase);
    draw_flow(pen);
    for (uint32_t junction = END_JUNCTION + 1; junction < network->junction_count; junction++)
        if ((spreading || traced) && search->path_search.nodes[junction].state != LEMIN_NODE_UNSEEN)
            draw_node(&pen, junction);
    if (traced || event == LEMIN_EVENT_CANCELLED ||
        (event == LEMIN_EVENT_ADDED && search->dinic.stage != LEMIN_DINIC_COMBINATIONS))
        draw_augmenting_path(pen, state->phase);
    lemin_draw_terminal(frame, state->projection, network->farm->start, "start");
    lemin_draw_terminal(frame, state->projection, network->farm->end, "end");
}

enum { SYMBOL_REACHED, SYMBOL_QUEUED, SYMBOL_PATH, SYMBOL_NEW_WAY, SYMBOL_CANCELLED };

static void draw_symbol(Frame *frame, Rect square, uint32_t symbol)
{
    const Theme *theme = frame->theme;
    Canvas *canvas = frame->canvas;
    const Point centre = rect_centre(square);
    if (symbol == SYMBOL_REACHED)
        canvas_disc(canvas, centre, 6, settled_colour(theme));
    else if (symbol == SYMBOL_QUEUED)
        canvas_ring(canvas, centre, 6, 1.5, theme->accent);
    else if (symbol == SYMBOL_PATH)
        for (int dot = -1; dot <= 1; dot++)
            canvas_disc(canvas, point_offset(centre, dot * 5.5, 0), 2, theme->secondary);
    else if (symbol == SYMBOL_NEW_WAY)
        canvas_line(canvas, point_offset(centre, -6, 0), point_offset(centre, 6, 0), 3,
                    theme->solid);
    else
        canvas_cross(canvas, centre, 4, theme->bad);
}

void lemin_draw_search_legend(Frame *frame, Rect strip)
{
    static const Legend legend = {draw_symbol,
                                  {{"reached", SYMBOL_REACHED},
                                   {"queued", SYMBOL_QUEUED},
                                   {"path", SYMBOL_PATH},
                                   {"new way", SYMBOL_NEW_WAY},
                                   {"cancelled", SYMBOL_CANCELLED}}};
    legend_draw_centred(frame, strip, &legend);
}
