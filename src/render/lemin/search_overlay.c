#include "render/lemin/search_overlay.h"

#include "render/lemin/map_layer.h"
#include "render/widgets/legend.h"

/* What one layer is drawn with. It stops drawing links when its ink runs out. */
typedef struct Pen {
    Frame *frame;
    const Projection *projection;
    const Search *search;
    double ink;
} Pen;

typedef struct Stroke {
    Colour colour;
    double width; /* 0 for the dots of a path */
    double links; /* how many of them to draw, from the arc's origin on */
} Stroke;

static void draw_arc(Pen *pen, uint32_t arc, Stroke stroke)
{
    const Network *network = pen->search->network;
    for (uint32_t i = 0; i < network->arcs[arc].length && i < stroke.links && pen->ink > 0; i++) {
        const uint32_t from = network_room_along(network, arc, i);
        const uint32_t to = network_room_along(network, arc, i + 1);
        const double length = link_visible_length(pen->projection, from, to);
        pen->ink -= length;
        if (length > 0 && stroke.width > 0)
            link_draw_line(pen->frame, pen->projection, from, to, MIN(stroke.links - i, 1.0),
                           stroke.width, stroke.colour);
        else if (length > 0)
            link_draw_path(pen->frame, pen->projection, from, to, stroke.colour);
    }
}

static Colour settled_colour(const Theme *theme)
{
    return colour_mix(theme->background, theme->accent, 0.45);
}

static void draw_wave_node(const Pen *pen, uint32_t junction)
{
    const Theme *theme = pen->frame->theme;
    const Wave *wave = &pen->search->wave;
    const WaveNode *node = &wave->nodes[junction];
    const Point spot = projection_spot(pen->projection, pen->search->network->rooms[junction]);
    const bool detailed = projection_is_detailed(pen->projection);
    const bool latest = junction == wave->latest && pen->search->event == LEMIN_EVENT_SPREAD;
    const double radius = MAX(pen->projection->radius * (detailed ? 1 : 0.8), latest ? 6 : 1.3);
    if (!projection_sees(pen->projection, spot))
        return;
    if (node->mark == MARK_QUEUED)
        canvas_ring(pen->frame->canvas, spot, radius + (detailed ? 0 : 1), detailed ? 2 : 1.2,
                    theme->accent);
    else
        canvas_disc(pen->frame->canvas, spot, radius,
                    latest || !detailed ? theme->accent : settled_colour(theme));
    if (detailed) {
        const Phrase distance = phrase("%d", node->distance);
        const TextStyle style = {FACE_BOLD, round(CLAMP(radius * 0.75, 10.0, 15.0))};
        draw_text_at(pen->frame, spot,
                     style_to_fit_width(pen->frame, style, radius * 1.7, distance.text),
                     latest ? theme->on_colour : theme->text, distance.text);
    }
}

static void draw_wave_links(Pen pen, double phase)
{
    const Search *search = pen.search;
    const Network *network = search->network;
    const Arc *arcs = network->arcs;
    const double width = projection_is_detailed(pen.projection) ? 3 : 1.2;
    for (uint32_t junction = END_JUNCTION; junction < network->junction_count; junction++) {
        const WaveNode *node = &search->wave.nodes[junction];
        if (node->mark < MARK_SETTLED)
            continue;
        const bool latest = junction == search->wave.latest && search->event == LEMIN_EVENT_SPREAD;
        const Colour colour = latest ? pen.frame->theme->accent : settled_colour(pen.frame->theme);
        const uint32_t undone = flow_hop(&search->flow, network, node->parent).undoes;
        const bool runs_back = latest && undone != NONE && undone != arcs[node->parent].twin;
        const double links = arcs[node->parent].length + (runs_back ? arcs[undone].length : 0);
        Stroke stroke = {colour, latest ? width + 1 : width, links * (latest ? phase : 1)};
        draw_arc(&pen, node->parent, stroke);
        stroke.links -= arcs[node->parent].length;
        if (runs_back)
            draw_arc(&pen, arcs[undone].twin, stroke);
    }
}

static bool has_whole_paths(const Search *search)
{
    return search->event != LEMIN_EVENT_CANCELLED && search->event != LEMIN_EVENT_COMBINE;
}

static uint32_t shortest_first_arc(const Search *search)
{
    uint32_t shortest = NONE;
    uint32_t least = NONE;
    for (uint32_t arc = 0; arc < network_degree(search->network, START_JUNCTION); arc++) {
        const uint32_t length = search->flow.carries[arc]
                                    ? flow_path_length(&search->flow, search->network, arc)
                                    : NONE;
        shortest = length < least ? arc : shortest;
        least = MIN(least, length);
    }
    return shortest;
}

static void draw_flow_arc(Pen *pen, uint32_t arc, Colour colour)
{
    const bool detailed = projection_is_detailed(pen->projection);
    draw_arc(pen, arc, (Stroke){colour, detailed ? 0 : 1.6, INFINITY});
}

static void draw_flow(Pen pen)
{
    const Network *network = pen.search->network;
    const Flow *flow = &pen.search->flow;
    const Theme *theme = pen.frame->theme;
    if (!has_whole_paths(pen.search)) {
        for (uint32_t arc = 0; arc < network->arc_count; arc++)
            if (flow->carries[arc])
                draw_flow_arc(&pen, arc, theme->secondary);
        return;
    }
    const uint32_t shortest = shortest_first_arc(pen.search);
    for (uint32_t first = 0; first < network_degree(network, START_JUNCTION); first++) {
        for (uint32_t arc = first; flow->carries[first];) {
            draw_flow_arc(&pen, arc, first == shortest ? theme->good : theme->secondary);
            if (network->arcs[arc].to == END_JUNCTION)
                break;
            arc = flow_onward(flow, network, network->arcs[arc].to);
        }
    }
}

/* In the middle of a stride: a cross once it is cancelled, and else an arrow if there is space. */
static void mark_stride(const Pen *pen, uint32_t arc, bool cancelled, Colour colour)
{
    const Network *network = pen->search->network;
    const uint32_t middle = network->arcs[arc].length / 2;
    const Point a = projection_spot(pen->projection, network_room_along(network, arc, middle));
    const Point b = projection_spot(pen->projection, network_room_along(network, arc, middle + 1));
    const Point centre = point_lerp(a, b, 0.5);
    const Point way = point_direction(a, b);
    const bool detailed = projection_is_detailed(pen->projection);
    if (cancelled)
        canvas_cross(pen->frame->canvas, centre, detailed ? 8 : 4.5, colour);
    else if (detailed && point_distance(a, b) > 2 * pen->projection->radius + 24)
        canvas_arrowhead(pen->frame->canvas, point_offset(centre, way.x * 7, way.y * 7), way, 14,
                         colour);
}

/* It is drawn out from the start when it is found, and fades into the flow when it is added. */
static void draw_trail(Pen pen, double phase)
{
    const Search *search = pen.search;
    const Theme *theme = pen.frame->theme;
    const Trail *trail = &search->trail;
    const bool cancelled =
        search->event == LEMIN_EVENT_CANCELLED || search->event == LEMIN_EVENT_ADDED;
    const double opacity = search->event == LEMIN_EVENT_ADDED ? 1 - phase : 1;
    const double width = projection_is_detailed(pen.projection) ? 3.5 : 2.4;
    const Colour forward = search->event == LEMIN_EVENT_REJECTED ? theme->muted : theme->solid;
    double links = trail->length + 2.0 * trail->cancelled;
    links *= search->event == LEMIN_EVENT_FOUND ? phase : 1;
    for (uint32_t i = 0; i < trail->count && links > 0 && opacity > 0; i++) {
        const Stride stride = trail->strides[i];
        const Arc *corridor = &search->network->arcs[stride.arc];
        const uint32_t arc = stride.cancels ? corridor->twin : stride.arc;
        const bool gone = stride.cancels && cancelled;
        const Colour colour = colour_fade(stride.cancels ? theme->bad : forward, opacity);
        draw_arc(&pen, arc, (Stroke){colour_fade(colour, gone ? 0.35 : 1), width, links});
        if (links * 2 > corridor->length)
            mark_stride(&pen, arc, gone, colour);
        links -= corridor->length;
    }
}

void waves_draw(Frame *frame, const Projection *projection, const Search *search, double phase)
{
    const Pen pen = {frame, projection, search, MAX_INK / 4};
    const Network *network = search->network;
    const LeminEvent event = search->event;
    const bool traced = event == LEMIN_EVENT_FOUND || event == LEMIN_EVENT_REJECTED;
    const bool spreading = event == LEMIN_EVENT_SPREAD || event == LEMIN_EVENT_DRY;
    if (spreading)
        draw_wave_links(pen, phase);
    draw_flow(pen);
    for (uint32_t junction = END_JUNCTION + 1; junction < network->junction_count; junction++)
        if ((spreading || traced) && search->wave.nodes[junction].mark != MARK_UNSEEN)
            draw_wave_node(&pen, junction);
    if (traced || event == LEMIN_EVENT_CANCELLED ||
        (event == LEMIN_EVENT_ADDED && search->dinic.stage != STAGE_COMBINATIONS))
        draw_trail(pen, phase);
    backdrop_draw_terminal(frame, projection, network->farm->start, "start");
    backdrop_draw_terminal(frame, projection, network->farm->end, "end");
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

void waves_draw_key(Frame *frame, Rect strip)
{
    static const Legend legend = {draw_symbol,
                                  {{"reached", SYMBOL_REACHED},
                                   {"queued", SYMBOL_QUEUED},
                                   {"path", SYMBOL_PATH},
                                   {"new way", SYMBOL_NEW_WAY},
                                   {"cancelled", SYMBOL_CANCELLED}}};
    const Rect box = rect_around(rect_centre(strip), legend_width(frame, &legend) + 24, strip.h);
    canvas_rounded(frame->canvas, box, 6, frame->theme->background);
    legend_draw(frame, rect_inset(box, 12, 0), &legend);
}
