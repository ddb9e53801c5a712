#include "render/lemin/map_layer.h"

#include "render/draw/text_draw.h"
#include "render/view.h"

#define WIDEST_NAME 150.0
#define NAME_HEIGHT 16.0
#define HALO 1.26
#define AIRY_SPACE 50.0 /* in square units for each room */

/* What one drawing works with. */
typedef struct Painter {
    Backdrop *backdrop;
    Frame *frame;
    const Projection *projection;
    bool with_routes;
} Painter;

static void mark_route(Backdrop *backdrop, uint32_t index)
{
    const Route *route = &backdrop->script->routes[index];
    for (uint32_t i = 1; i <= route->length; i++) {
        const uint32_t link =
            farm_find_link(backdrop->script->farm, route->rooms[i - 1], route->rooms[i]);
        backdrop->room_routes[route->rooms[i]] = index;
        if (link != NONE)
            backdrop->link_routes[link] = index;
    }
}

bool backdrop_open(Backdrop *backdrop, const Script *script, Arena *arena)
{
    const Farm *farm = script->farm;
    *backdrop = (Backdrop){
        .script = script,
        .shortest = NONE,
        .link_routes = ARENA_ARRAY(arena, uint32_t, farm->link_count),
        .room_routes = ARENA_ARRAY(arena, uint32_t, farm->room_count),
        .tag_angles = ARENA_ARRAY(arena, float, farm->room_count),
    };
    if (arena->failed)
        return false;
    for (uint32_t link = 0; link < farm->link_count; link++)
        backdrop->link_routes[link] = NONE;
    for (uint32_t room = 0; room < farm->room_count; room++)
        backdrop->room_routes[room] = NONE;
    /* Longest first, and those that arrive last, so that the best claim to a link is what stays. */
    for (uint32_t i = script->route_count; i-- > 0;)
        if (!script_route_arrives(script, &script->routes[i]))
            mark_route(backdrop, i);
    for (uint32_t i = script->route_count; i-- > 0;)
        if (script_route_arrives(script, &script->routes[i]))
            mark_route(backdrop, backdrop->shortest = i);
    return true;
}

void backdrop_close(Backdrop *backdrop)
{
    labels_free(&backdrop->labels);
    draw_cache_free(&backdrop->cache);
}

Colour backdrop_route_colour(const Backdrop *backdrop, const Theme *theme, uint32_t route)
{
    if (route == backdrop->shortest)
        return theme->good;
    const Script *script = backdrop->script;
    return script_route_arrives(script, &script->routes[route]) ? theme->secondary : theme->bad;
}

static bool is_in_use(const Painter *painter, uint32_t link)
{
    return painter->with_routes && painter->backdrop->link_routes[link] != NONE;
}

/* Lanes show the links that ants take, and no others. */
static double visible_length(const Painter *painter, uint32_t index, bool in_use)
{
    const Projection *projection = painter->projection;
    const Link *link = &projection->layout->farm->links[index];
    if (is_in_use(painter, index) != in_use)
        return 0;
    if (projection->layout->kind == LAYOUT_LANES)
        return in_use ? 1 : 0;
    return link_visible_length(projection, link->a, link->b);
}

static void draw_link(const Painter *painter, uint32_t index, bool crowded)
{
    const Projection *projection = painter->projection;
    const Theme *theme = painter->frame->theme;
    const Link *link = &projection->layout->farm->links[index];
    const bool detailed = projection_is_detailed(projection);
    if (detailed)
        link_keep_clear(&painter->backdrop->labels, projection, link->a, link->b);
    if (!is_in_use(painter, index)) {
        link_draw_line(painter->frame, projection, link->a, link->b, 1,
                       detailed && !crowded ? 1.8 : 1, colour_fade(theme->line, crowded ? 0.7 : 1));
        return;
    }
    link_draw_path(
        painter->frame, projection, link->a, link->b,
        backdrop_route_colour(painter->backdrop, theme, painter->backdrop->link_routes[index]));
}

/* Past a point more links only make a blur, and a slow one: then every nth is drawn. Returns n. */
static uint32_t draw_links(const Painter *painter, bool in_use)
{
    const uint32_t count = painter->projection->layout->farm->link_count;
    double ink = 0;
    for (uint32_t link = 0; link < count; link++)
        ink += visible_length(painter, link, in_use);
    const uint32_t stride = (uint32_t)(ink / MAX_INK) + 1;
    for (uint32_t link = 0; link < count; link += stride)
        if (visible_length(painter, link, in_use) > 0)
            draw_link(painter, link, ink > MAX_INK / 8);
    return stride;
}

/* The more rooms share the screen, the fainter they are, so that the paths stand out. */
static void draw_idle_dot(const Painter *painter, uint32_t room, Point spot)
{
    const Projection *projection = painter->projection;
    const Theme *theme = painter->frame->theme;
    const double space_each =
        projection->picture.w * projection->picture.h / projection->layout->shown_count;
    if (painter->with_routes && painter->backdrop->room_routes[room] != NONE)
        return;
    canvas_disc(painter->frame->canvas, spot, MAX(projection->radius * 0.55, 1.1),
                colour_fade(colour_mix(theme->line, theme->muted, 0.25),
                            CLAMP(space_each / AIRY_SPACE, 0.15, 1.0)));
}

static void draw_room(const Painter *painter, uint32_t room, Point spot)
{
    const Backdrop *backdrop = painter->backdrop;
    const Theme *theme = painter->frame->theme;
    Canvas *canvas = painter->frame->canvas;
    const double radius = painter->projection->radius;
    const uint32_t route = painter->with_routes ? backdrop->room_routes[room] : NONE;
    if (projection_is_detailed(painter->projection)) {
        canvas_disc(canvas, spot, radius, theme->card);
        canvas_ring(canvas, spot, radius, radius > 14 ? 2 : 1.5, theme->line);
    } else if (route != NONE) {
        canvas_disc(canvas, spot, MAX(radius * 0.55, 1.3),
                    backdrop_route_colour(backdrop, theme, route));
    }
}

/* As a cross, so that the corners stay free for labels on a diagonal. */
static void block_disc(LabelSpace *labels, Point centre, double radius)
{
    labels_block(labels, rect_around(centre, 2 * radius, radius));
    labels_block(labels, rect_around(centre, radius, 2 * radius));
    labels_block(labels, rect_around(centre, 1.3 * radius, 1.3 * radius));
}

static void draw_name(const Painter *painter, uint32_t room, Point spot)
{
    const Projection *projection = painter->projection;
    Frame *frame = painter->frame;
    const bool terminal = farm_is_terminal(projection->layout->farm, room);
    const TextStyle ordinary = projection->radius > 14 ? STYLE_LABEL : STYLE_SMALL;
    const TextStyle style = terminal ? (TextStyle){FACE_BOLD, 14} : ordinary;
    const Phrase name = farm_name(projection->layout->farm, room);
    Label label = {spot, projection_radius(projection, room) * (terminal ? HALO : 1),
                   fmin(text_width(frame, style, name.text), WIDEST_NAME) + 4, NAME_HEIGHT,
                   ANGLE_BELOW};
    if (!labels_place(&painter->backdrop->labels, &label))
        return;
    canvas_rounded(frame->canvas, label_rect(&label), 4,
                   colour_fade(frame->theme->background, 0.85));
    draw_text_line(frame, label_rect(&label), ALIGN_CENTRE, style, frame->theme->text, name.text);
}

static void reserve_tag(const Painter *painter, uint32_t room, Point spot)
{
    Backdrop *backdrop = painter->backdrop;
    Label label = {spot, painter->projection->radius, backdrop->tag_width, TAG_HEIGHT, ANGLE_ABOVE};
    const bool placed =
        backdrop->room_routes[room] != NONE && labels_place(&backdrop->labels, &label);
    backdrop->tag_angles[room] = placed ? (float)label.angle : NO_TAG;
}

static void block_room(const Painter *painter, uint32_t room, Point spot)
{
    block_disc(&painter->backdrop->labels, spot, projection_radius(painter->projection, room));
}

/* Returns how many there are. */
static uint32_t for_rooms_in_view(const Painter *painter,
                                  void (*visit)(const Painter *painter, uint32_t room, Point spot))
{
    const Layout *layout = painter->projection->layout;
    uint32_t count = 0;
    for (uint32_t i = 0; i < layout->shown_count; i++) {
        const uint32_t room = layout->shown[i];
        const Point spot = projection_spot(painter->projection, room);
        if (!farm_is_terminal(layout->farm, room) && projection_sees(painter->projection, spot)) {
            visit(painter, room, spot);
            count++;
        }
    }
    return count;
}

static void forget_tag(const Painter *painter, uint32_t room, Point spot)
{
    (void)spot;
    painter->backdrop->tag_angles[room] = NO_TAG;
}

static void draw_names(const Painter *painter)
{
    const Projection *projection = painter->projection;
    const Script *script = painter->backdrop->script;
    const uint32_t terminals[] = {script->farm->start, script->farm->end};
    const bool detailed = projection_is_detailed(projection);
    if (detailed)
        for_rooms_in_view(painter, block_room);
    for (size_t i = 0; i < COUNT_OF(terminals); i++)
        if (terminals[i] != NONE)
            block_room(painter, terminals[i], projection_spot(projection, terminals[i]));
    for (size_t i = 0; i < COUNT_OF(terminals); i++)
        if (terminals[i] != NONE)
            draw_name(painter, terminals[i], projection_spot(projection, terminals[i]));
    /* A crowd of names is as slow to set as it is to read. */
    if (!detailed || for_rooms_in_view(painter, forget_tag) > SMALL_FARM_ROOMS)
        return;
    painter->backdrop->tag_width =
        text_width(painter->frame, STYLE_TAG, script_ant_name(script, script->farm->ants).text) + 2;
    for_rooms_in_view(painter, draw_name);
    for_rooms_in_view(painter, reserve_tag);
}

static Phrase note_omissions(const Layout *layout, uint32_t stride)
{
    const uint32_t hidden = layout->farm->room_count - layout->shown_count;
    if (hidden > 0)
        return phrase("%s that no ant visits %s hidden", phrase_count(hidden, "room").text,
                      hidden == 1 ? "is" : "are");
    return stride > 1 ? phrase("Too many links to tell apart: 1 in %s is drawn",
                               phrase_number(stride).text)
                      : (Phrase){""};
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

void backdrop_draw(Backdrop *backdrop, Frame *frame, const Projection *projection, bool with_routes)
{
    const DrawCacheKey key = {projection->area, projection->picture,
                              2 * (uint64_t)projection->layout->kind + with_routes};
    if (draw_cache_restore(&backdrop->cache, frame, key))
        return;
    const Painter painter = {backdrop, frame, projection, with_routes};
    Rect free_area = projection_free_area(projection);
    rect_cut_bottom(&free_area, FOOTNOTE_HEIGHT);
    labels_reset(&backdrop->labels, free_area);
    labels_block(&backdrop->labels, stage_fit_button(projection->area));
    canvas_fill(frame->canvas, projection->area, frame->theme->background);
    if (backdrop->grid.w > 0)
        draw_grid(frame, backdrop->grid, projection_free_area(projection));
    const uint32_t idle_stride = draw_links(&painter, false);
    if (!projection_is_detailed(projection))
        for_rooms_in_view(&painter, draw_idle_dot);
    const uint32_t used_stride = draw_links(&painter, true);
    backdrop->note = note_omissions(projection->layout, MAX(idle_stride, used_stride));
    for_rooms_in_view(&painter, draw_room);
    draw_names(&painter);
    draw_cache_store(&backdrop->cache, frame, key);
}

void backdrop_draw_note(const Backdrop *backdrop, Frame *frame, Rect area)
{
    const char *note = backdrop->note.text;
    if (note[0] == '\0')
        return;
    const Rect strip = rect_cut_bottom(&area, FOOTNOTE_HEIGHT);
    const Rect place =
        rect_around(rect_centre(strip), text_width(frame, STYLE_SMALL, note) + 20, strip.h);
    canvas_rounded(frame->canvas, place, 6, frame->theme->background);
    draw_text_line(frame, place, ALIGN_CENTRE, STYLE_SMALL, frame->theme->muted, note);
}

void backdrop_draw_terminal(Frame *frame, const Projection *projection, uint32_t room,
                            const char *text)
{
    const Theme *theme = frame->theme;
    const Colour colour = room == projection->layout->farm->start ? theme->origin : theme->bad;
    const Point spot = projection_spot(projection, room);
    const double radius = projection->terminal_radius;
    if (!projection_sees(projection, spot))
        return;
    canvas_disc(frame->canvas, spot, radius * HALO, colour_fade(colour, 0.18));
    canvas_disc(frame->canvas, spot, radius, colour);
    if (radius < SMALLEST_TERMINAL)
        return;
    const TextStyle largest = {FACE_BOLD, round(CLAMP(radius * 0.6, 12.0, STYLE_LARGE.size))};
    draw_text_at(frame, spot, style_to_fit_width(frame, largest, radius * 1.5, text),
                 theme->on_colour, text);
}
