/* Draws the part of the stage that stands still, and keeps it in a cache. */
#include "render/lemin/draw.h"

#define OPAQUE_SPACE 50.0 /* in square units for each room */

/* What one drawing works with. */
typedef struct Painter {
    LeminMapLayer *layer;
    Frame *frame;
    const LeminProjection *projection;
    bool with_routes;
} Painter;

static void assign_route(LeminMapLayer *layer, uint32_t index)
{
    const LeminRoute *route = &layer->shown->routes[index];
    for (uint32_t i = 1; i <= route->length; i++) {
        const uint32_t link =
            farm_find_link(layer->shown->farm, route->rooms[i - 1], route->rooms[i]);
        layer->room_routes[route->rooms[i]] = index;
        if (link != NONE)
            layer->link_routes[link] = index;
    }
}

bool lemin_layer_open(LeminMapLayer *layer, const LeminShownMoves *shown, Arena *arena)
{
    const Farm *farm = shown->farm;
    *layer = (LeminMapLayer){
        .shown = shown,
        .least_length = NONE,
        .link_routes = ARENA_ARRAY(arena, uint32_t, farm->link_count),
        .room_routes = ARENA_ARRAY(arena, uint32_t, farm->room_count),
        .tag_angles = ARENA_ARRAY(arena, float, farm->room_count),
    };
    if (arena->failed)
        return false;
    memset(layer->link_routes, 0xFF, farm->link_count * sizeof *layer->link_routes);
    memset(layer->room_routes, 0xFF, farm->room_count * sizeof *layer->room_routes);
    /* Later routes overwrite earlier ones, so the shortest route that arrives is assigned last. */
    for (uint32_t i = shown->route_count; i-- > 0;)
        if (!lemin_route_arrives(shown, &shown->routes[i]))
            assign_route(layer, i);
    for (uint32_t i = shown->route_count; i-- > 0;)
        if (lemin_route_arrives(shown, &shown->routes[i])) {
            assign_route(layer, i);
            layer->least_length = shown->routes[i].length;
        }
    return true;
}

void lemin_layer_close(LeminMapLayer *layer)
{
    labels_free(&layer->labels);
    draw_cache_free(&layer->cache);
}

bool lemin_route_is_shortest(const LeminMapLayer *layer, uint32_t route)
{
    const LeminRoute *own = &layer->shown->routes[route];
    return own->length == layer->least_length && lemin_route_arrives(layer->shown, own);
}

Colour lemin_route_colour(const LeminMapLayer *layer, const Theme *theme, uint32_t route)
{
    if (lemin_route_is_shortest(layer, route))
        return theme->good;
    const LeminShownMoves *shown = layer->shown;
    return lemin_route_arrives(shown, &shown->routes[route]) ? theme->secondary : theme->bad;
}

static bool is_in_use(const Painter *painter, uint32_t link)
{
    return painter->with_routes && painter->layer->link_routes[link] != NONE;
}

/* Lanes show the links that ants take, and no others. */
static double visible_length(const Painter *painter, uint32_t index, bool in_use)
{
    const LeminProjection *projection = painter->projection;
    const LeminLink *link = &projection->layout->farm->links[index];
    if (is_in_use(painter, index) != in_use ||
        (projection->layout->kind == LAYOUT_LANES && !in_use) ||
        lemin_is_left_out(projection, link->a, link->b))
        return 0;
    return lemin_visible_length(projection, link->a, link->b);
}

static void keep_labels_off(const Painter *painter, uint32_t from, uint32_t to, LabelCell kind)
{
    LeminCurve curve;
    lemin_curve_make(&curve, painter->projection, from, to);
    for (size_t i = 1; i < curve.count; i++)
        labels_avoid(&painter->layer->labels, curve.points[i - 1], curve.points[i], kind);
}

/* A projector washes out pale lines. */
static Colour line_colour(const Frame *frame)
{
    return colour_mix(frame->theme->line, frame->theme->muted, frame->for_audience ? 0.5 : 0);
}

/* The links between split rooms depend on the flow, so they are drawn with it. */
static void draw_link(const Painter *painter, uint32_t index, bool crowded)
{
    const LeminProjection *projection = painter->projection;
    const Theme *theme = painter->frame->theme;
    const Farm *farm = projection->layout->farm;
    const LeminLink *link = &farm->links[index];
    const bool detailed = lemin_is_detailed(projection);
    const double scale = painter->frame->canvas->scale;
    const bool in_use = is_in_use(painter, index);
    if (detailed ||
        (in_use && (farm_is_terminal(farm, link->a) || farm_is_terminal(farm, link->b))))
        keep_labels_off(painter, link->a, link->b, in_use ? LABEL_CELL_PATH : LABEL_CELL_LINK);
    if (lemin_is_split(projection)) {
        keep_labels_off(painter, link->b, link->a, LABEL_CELL_LINK);
        return;
    }
    const uint32_t route = painter->layer->link_routes[index];
    if (in_use)
        lemin_draw_path_link(painter->frame, projection, link->a, link->b,
                             lemin_route_colour(painter->layer, theme, route),
                             lemin_route_is_shortest(painter->layer, route));
    else if (detailed)
        lemin_draw_link(painter->frame, projection, link->a, link->b, 1, crowded ? 1 : 1.8,
                        line_colour(painter->frame));
    else /* One pixel on any screen, which is the fastest line. */
        lemin_draw_link(painter->frame, projection, link->a, link->b, 1, 1 / scale,
                        colour_fade(theme->line, crowded ? 0.7 * scale : 1));
}

/* Past a point more links only make a blur, and a slow one: then every nth is drawn. Returns n. */
static uint32_t draw_links(const Painter *painter, bool in_use)
{
    const uint32_t count = painter->projection->layout->farm->link_count;
    double length = 0;
    for (uint32_t link = 0; link < count; link++)
        length += visible_length(painter, link, in_use);
    const uint32_t stride = (uint32_t)(length / MAX_LINE_LENGTH) + 1;
    for (uint32_t link = 0; link < count; link += stride)
        if (visible_length(painter, link, in_use) > 0)
            draw_link(painter, link,
                      length > MAX_LINE_LENGTH / 8 || painter->projection->layout->tangled);
    return stride;
}

/* The more rooms share the screen, the fainter they are, so that the paths stand out. */
static void draw_unused_room(const Painter *painter, uint32_t room, Point point)
{
    const LeminProjection *projection = painter->projection;
    const Theme *theme = painter->frame->theme;
    const double space_each =
        projection->picture.w * projection->picture.h / projection->layout->shown_count;
    if (painter->with_routes && painter->layer->room_routes[room] != NONE)
        return;
    canvas_disc(painter->frame->canvas, point, MAX(projection->radius * 0.55, 1.1),
                colour_fade(colour_mix(theme->line, theme->muted, 0.25),
                            CLAMP(space_each / OPAQUE_SPACE, 0.15, 1.0)));
}

static void draw_empty_room(const Painter *painter, Point point)
{
    const Frame *frame = painter->frame;
    const double radius = painter->projection->radius;
    canvas_disc(frame->canvas, point, radius, frame->theme->card);
    canvas_ring(frame->canvas, point, radius, radius > 14 ? 2 : 1.5, line_colour(frame));
}

static void draw_room(const Painter *painter, uint32_t room, Point point)
{
    LeminMapLayer *layer = painter->layer;
    const Theme *theme = painter->frame->theme;
    Canvas *canvas = painter->frame->canvas;
    const double radius = painter->projection->radius;
    const uint32_t route = painter->with_routes ? layer->room_routes[room] : NONE;
    if (lemin_is_split(painter->projection)) {
        const Point reach = {fabs(painter->projection->split.x),
                             fabs(painter->projection->split.y)};
        const double rim = radius * 1.2;
        const Rect both = rect_around(point, 2 * (reach.x + rim), 2 * (reach.y + rim));
        canvas_box(canvas, both, rim, theme->panel, 1.2, theme->line);
        for (LeminHalf half = 0; half < LEMIN_HALVES; half++)
            draw_empty_room(painter, lemin_half_point(painter->projection, room, half));
    } else if (lemin_is_detailed(painter->projection)) {
        draw_empty_room(painter, point);
    } else if (route != NONE) {
        canvas_disc(canvas, point, CLAMP(1.3, radius * 0.55, radius * 0.75),
                    lemin_route_colour(layer, theme, route));
    }
}

/* Skips the start and the end. */
static void for_rooms_in_view(const Painter *painter,
                              void (*visit)(const Painter *painter, uint32_t room, Point point))
{
    const LeminLayout *layout = painter->projection->layout;
    for (uint32_t i = 0; i < layout->shown_count; i++)
        if (lemin_is_inner_room_in_view(painter->projection, layout->shown[i]))
            visit(painter, layout->shown[i],
                  lemin_room_point(painter->projection, layout->shown[i]));
}

static Phrase note_omissions(const LeminProjection *projection, uint32_t link_stride)
{
    const LeminLayout *layout = projection->layout;
    const uint32_t hidden = layout->farm->room_count - layout->shown_count;
    if (projection->lane_stride > 1)
        return phrase("1 lane in %s is drawn: zoom in for the others",
                      phrase_number(projection->lane_stride).text);
    if (link_stride > 1)
        return phrase("Too many links to tell apart: 1 in %s is drawn",
                      phrase_number(link_stride).text);
    if (hidden > 0)
        return phrase("%s that no ant visits %s hidden", phrase_count(hidden, "room").text,
                      hidden == 1 ? "is" : "are");
    return (Phrase){""};
}

static void draw_grid(Frame *frame, Rect cell, Rect area)
{
    const Point first = {cell.x + ceil((area.x - cell.x) / cell.w) * cell.w,
                         cell.y + ceil((area.y - cell.y) / cell.h) * cell.h};
    for (int row = 0; first.y + row * cell.h < rect_bottom(area); row++)
        for (int column = 0; first.x + column * cell.w < rect_right(area); column++)
            canvas_disc(frame->canvas, point_offset(first, column * cell.w, row * cell.h), 1.2,
                        colour_fade(frame->theme->line, 0.7));
}

void lemin_layer_draw(LeminMapLayer *layer, Frame *frame, const LeminProjection *projection,
                      bool with_routes)
{
    const uint64_t switches = (with_routes ? 1U : 0) | (lemin_is_split(projection) ? 2U : 0) |
                              (frame->for_audience ? 4U : 0) | (layer->names_inside ? 8U : 0) |
                              (layer->under_flow ? 16U : 0) |
                              (projection->layout->turned ? 32U : 0);
    const DrawCacheKey key = {projection->stage.area, projection->picture,
                              64 * (uint64_t)projection->layout->kind + switches};
    if (draw_cache_restore(&layer->cache, frame, key))
        return;
    const Painter painter = {layer, frame, projection, with_routes};
    Rect free_area = lemin_free_area(projection);
    rect_cut_bottom(&free_area, FOOTNOTE_HEIGHT);
    labels_reset(&layer->labels, free_area);
    labels_block(&layer->labels, projection->stage.corner);
    if (!with_routes)
        labels_block(&layer->labels, lemin_title_strip(projection));
    canvas_fill(frame->canvas, projection->stage.area, frame->theme->background);
    if (layer->grid.w > 0)
        draw_grid(frame, layer->grid, lemin_free_area(projection));
    const uint32_t unused_stride = draw_links(&painter, false);
    if (!lemin_is_detailed(projection))
        for_rooms_in_view(&painter, draw_unused_room);
    const uint32_t used_stride = draw_links(&painter, true);
    layer->note = note_omissions(projection, MAX(unused_stride, used_stride));
    for_rooms_in_view(&painter, draw_room);
    lemin_draw_names(layer, frame, projection, with_routes);
    draw_cache_store(&layer->cache, frame, key);
}

void lemin_layer_draw_note(const LeminMapLayer *layer, Frame *frame, Rect area)
{
    const char *note = layer->note.text;
    if (note[0] == '\0')
        return;
    const TextStyle style = style_legible(frame, STYLE_SMALL);
    const double width = fmin(text_width(frame, style, note) + 20, area.w);
    const int lines = text_line_count(frame, style, width, note);
    const Rect strip =
        rect_cut_bottom(&area, lines > 1 ? lines * text_line_height(style) : FOOTNOTE_HEIGHT);
    const Rect box = rect_around(rect_centre(strip), width, strip.h);
    canvas_rounded(frame->canvas, box, 6, frame->theme->background);
    draw_paragraph(frame, box, ALIGN_CENTRE, style, frame->theme->muted, note);
}

void lemin_draw_fitted(Frame *frame, Point centre, TextStyle style, double width, Colour colour,
                       const char *text)
{
    const TextStyle fitted = style_legible(frame, style_to_fit_width(frame, style, width, text));
    if (text_width(frame, fitted, text) <= width * 1.3)
        draw_text_at(frame, centre, fitted, colour, text);
}

void lemin_draw_terminal(Frame *frame, const LeminProjection *projection, uint32_t room,
                         const char *text)
{
    const Theme *theme = frame->theme;
    const Colour colour = room == projection->layout->farm->start ? theme->origin : theme->bad;
    const Point point = lemin_room_point(projection, room);
    const double radius = projection->terminal_radius;
    if (!lemin_is_visible(projection, point))
        return;
    canvas_disc(frame->canvas, point, radius * TERMINAL_HALO, colour_fade(colour, 0.18));
    canvas_disc(frame->canvas, point, radius, colour);
    if (radius < SMALLEST_TERMINAL)
        return;
    const TextStyle largest = {FACE_BOLD, round(CLAMP(radius * 0.6, 12.0, STYLE_LARGE.size))};
    lemin_draw_fitted(frame, point, largest, radius * 1.5, theme->on_colour, text);
}
