/* What the user is looking at: the thing under the pointer, what was picked, and the mistake. */
#include "core/lemin/parse.h"
#include "render/lemin/draw.h"

#define RING_GAP 6.0
#define CLOSE_RING_GAP 2.8 /* between a room and the names of it and its ant */

enum { CARD_LINE_BYTES = 44, NEIGHBOURS_NAMED = 4 };

LeminSelection lemin_selection_at(const LeminDrawState *state, Point point)
{
    const LeminProjection *projection = state->projection;
    const LeminLayout *layout = projection->layout;
    const uint32_t terminals[] = {layout->farm->end, layout->farm->start};
    if (!rect_contains(lemin_free_area(projection), point))
        return NO_SELECTION;
    for (size_t i = 0; i < COUNT_OF(terminals); i++)
        if (point_distance(lemin_room_point(projection, terminals[i]), point) <
            projection->terminal_radius)
            return (LeminSelection){SELECTED_ROOM, terminals[i]};
    double reach = MAX(projection->radius, projection->least_reach);
    const LeminActiveAnt *found = state->replay ? lemin_ant_at(state, point, reach) : NULL;
    if (found)
        return (LeminSelection){SELECTED_ANT, found->move.ant};
    LeminSelection nearest = NO_SELECTION;
    for (uint32_t i = 0; i < layout->shown_count; i++) {
        const double distance =
            point_distance(lemin_room_point(projection, layout->shown[i]), point);
        if (distance < reach &&
            !lemin_is_left_out(projection, layout->shown[i], layout->shown[i])) {
            nearest = (LeminSelection){SELECTED_ROOM, layout->shown[i]};
            reach = distance;
        }
    }
    return nearest;
}

LeminSelection lemin_selection_find(const LeminShownMoves *shown, Text name)
{
    const Farm *farm = shown->farm;
    uint32_t room = farm_find_room(farm, name);
    if (room != NONE)
        return (LeminSelection){SELECTED_ROOM, room};
    const Text letter = {&shown->transcript.ant_letter, 1};
    const bool lettered = name.length > 1 && text_equal_any_case(text_before(name, 1), letter);
    int64_t ant = 0;
    if (text_to_integer(text_from(name, lettered ? 1 : 0), 1, farm->ants, &ant))
        return (LeminSelection){SELECTED_ANT, (uint32_t)ant};
    for (room = 0; room < farm->room_count; room++)
        if (text_equal_any_case(farm->rooms[room].name, name))
            return (LeminSelection){SELECTED_ROOM, room};
    return NO_SELECTION;
}

static bool is_on_stage(const LeminDrawState *state, LeminSelection item)
{
    if (item.kind == SELECTED_ROOM)
        return lemin_layout_shows(state->projection->layout, item.number);
    return item.kind != SELECTED_NONE && state->replay;
}

void lemin_highlight_route(Frame *frame, const LeminDrawState *state, LeminSelection item)
{
    if (item.kind == SELECTED_ROOM || !is_on_stage(state, item))
        return;
    const uint32_t index = item.kind == SELECTED_ANT
                               ? lemin_shown_journey(state->layer->shown, item.number).route
                               : item.number;
    if (index == NONE)
        return;
    const LeminRoute *route = &state->layer->shown->routes[index];
    const Colour colour = lemin_route_colour(state->layer, frame->theme, index);
    const double width = lemin_is_detailed(state->projection) ? 5.5 : 3;
    double budget = MAX_LINE_LENGTH / 4;
    for (uint32_t i = 0; i < route->length && budget > 0; i++) {
        lemin_draw_link(frame, state->projection, route->rooms[i], route->rooms[i + 1], 1, width,
                        colour);
        budget -= lemin_visible_length(state->projection, route->rooms[i], route->rooms[i + 1]);
    }
}

/* Returns the ring's bounding box. */
static Rect draw_ring(Frame *frame, const LeminDrawState *state, LeminSelection item, Colour colour)
{
    const LeminProjection *projection = state->projection;
    const bool is_ant = item.kind == SELECTED_ANT;
    const Point centre =
        is_ant ? lemin_ant_position(state, item.number) : lemin_room_point(projection, item.number);
    const bool walking =
        is_ant && state->phase < 1 && lemin_replay_find_ant(state->replay, item.number) != NULL;
    const uint32_t room = is_ant ? lemin_replay_room_of(state->replay, item.number) : item.number;
    const bool has_names = state->replay && lemin_is_detailed(projection) &&
                           (walking || !farm_is_terminal(projection->layout->farm, room));
    const double radius = (walking ? projection->radius : lemin_room_radius(projection, room)) +
                          (has_names ? CLOSE_RING_GAP : RING_GAP);
    canvas_ring(frame->canvas, centre, radius, 2.5, colour);
    return rect_around(centre, 2 * radius, 2 * radius);
}

static void draw_callout(Frame *frame, const LeminDrawState *state, LeminSelection item,
                         Colour colour, const char *message)
{
    const Rect ring = draw_ring(frame, state, item, colour);
    const Rect bounds = lemin_free_area(state->projection);
    /* Above or below it, the start or the end has its name outside its halo. */
    const bool is_terminal =
        item.kind == SELECTED_ROOM && farm_is_terminal(state->layer->shown->farm, item.number);
    const double labels = is_terminal ? 1.5 * TAG_HEIGHT
                          : lemin_is_detailed(state->projection)
                              ? (state->replay ? TAG_HEIGHT : TAG_HEIGHT / 2)
                              : 0;
    if (rect_overlaps(bounds, ring))
        callout_draw(frame, callout_place(frame, message, rect_inset(ring, 0, -labels), bounds),
                     colour, message);
}

static Phrase ant_and_room(const LeminDrawState *state, uint32_t ant)
{
    const LeminShownMoves *shown = state->replay->shown;
    return phrase("%s in %s", lemin_ant_name(shown, ant).text,
                  farm_name(shown->farm, lemin_replay_room_of(state->replay, ant)).text);
}

void lemin_draw_selection(Frame *frame, const LeminDrawState *state, LeminSelection item)
{
    if (item.kind == SELECTED_ROUTE || !is_on_stage(state, item))
        return;
    const Phrase name = item.kind == SELECTED_ANT
                            ? ant_and_room(state, item.number)
                            : farm_name(state->layer->shown->farm, item.number);
    draw_callout(frame, state, item, frame->theme->accent, name.text);
}

void lemin_describe_room(Card *card, const Farm *farm, uint32_t room)
{
    const LeminRoom *info = &farm->rooms[room];
    const uint32_t degree = farm_degree(farm, room);
    card->title = farm_name(farm, room);
    if (farm_is_terminal(farm, room))
        phrase_add(&card->title, room == farm->start ? ", the start" : ", the end");
    card_add(card, "At %d, %d, from line %s", info->x, info->y, phrase_number(info->line).text);
    Phrase links = phrase_count(degree, "link");
    for (uint32_t i = 0; i < MIN(degree, NEIGHBOURS_NAMED); i++)
        phrase_add(&links, "%s %s", i == 0 ? ":" : ",",
                   farm_name(farm, farm_neighbours(farm, room)[i].room).text);
    card_add(card, "%s%s", links.text, degree > NEIGHBOURS_NAMED ? ", …" : "");
}

static void describe_room(Card *card, const LeminMapLayer *layer, uint32_t room)
{
    const Farm *farm = layer->shown->farm;
    const uint32_t route = layer->room_routes[room];
    lemin_describe_room(card, farm, room);
    if (!farm_is_terminal(farm, room))
        card_add(card, "%s",
                 route != NONE ? phrase("On path %u", route + 1).text : "No ant comes here");
}

static void describe_ant(Card *card, const LeminDrawState *state, uint32_t ant, bool by_touch)
{
    const LeminJourney journey = lemin_shown_journey(state->layer->shown, ant);
    describe_room(card, state->layer, lemin_replay_room_of(state->replay, ant));
    card->title = ant_and_room(state, ant);
    card_add(card, "Sets out in turn %s, %s in turn %s", phrase_number(journey.first_turn).text,
             journey.room == state->layer->shown->farm->end ? "arrives" : "stops",
             phrase_number(journey.last_turn).text);
    if (!by_touch)
        card_add(card, "Click to follow it");
}

static void describe_route(Card *card, const LeminShownMoves *shown, uint32_t index)
{
    const LeminRoute *route = &shown->routes[index];
    card->title = phrase("Path %u: %s, %s", index + 1, phrase_count(route->length, "step").text,
                         phrase_count(route->ants, "ant").text);
    uint32_t next = 0;
    while (next <= route->length && card->line_count < CARD_MAX_LINES - 1) {
        Phrase line = {""};
        for (; next <= route->length && strlen(line.text) < CARD_LINE_BYTES; next++)
            phrase_add(&line, "%s%s", farm_name(shown->farm, route->rooms[next]).text,
                       next < route->length ? " › " : "");
        card_add(card, "%s", line.text);
    }
    if (next <= route->length)
        card_add(card, "and %s more", phrase_number(route->length + 1 - next).text);
}

void lemin_draw_card(Frame *frame, const LeminDrawState *state, LeminSelection item,
                     const Card *card)
{
    card_draw(frame, card, draw_ring(frame, state, item, frame->theme->muted),
              lemin_free_area(state->projection));
}

void lemin_draw_details(Frame *frame, const LeminDrawState *state, LeminSelection item)
{
    if (!is_on_stage(state, item))
        return;
    const Rect bounds = lemin_free_area(state->projection);
    Card card = {0};
    if (item.kind == SELECTED_ROUTE) {
        describe_route(&card, state->layer->shown, item.number);
        card_draw(frame, &card, (Rect){bounds.x, frame->pointer.y, 0, 0}, bounds);
        return;
    }
    if (item.kind == SELECTED_ANT)
        describe_ant(&card, state, item.number, frame->touch);
    else
        describe_room(&card, state->layer, item.number);
    lemin_draw_card(frame, state, item, &card);
}

uint32_t lemin_mistake_room(const LeminShownMoves *shown)
{
    const LeminMistake *mistake = &shown->transcript.mistake;
    const bool was_made = mistake->to != NONE && mistake->kind != LEMIN_MISTAKE_MOVES_TWICE &&
                          mistake->kind != LEMIN_MISTAKE_NO_SUCH_ANT;
    return was_made ? mistake->to : mistake->from;
}

static Phrase mistake_in_brief(const LeminShownMoves *shown)
{
    const LeminMistake *mistake = &shown->transcript.mistake;
    const Phrase ant = lemin_ant_name(shown, mistake->ant);
    const Phrase to = phrase_name(mistake->room_name);
    switch (mistake->kind) {
    case LEMIN_MISTAKE_SHARED_ROOM:
        return phrase("%s holds %s + %s", to.text, lemin_ant_name(shown, mistake->other_ant).text,
                      ant.text);
    case LEMIN_MISTAKE_NO_LINK:
        return phrase("No link from %s to %s", farm_name(shown->farm, mistake->from).text, to.text);
    case LEMIN_MISTAKE_STRANDED:
        return phrase("%s never arrives", ant.text);
    default:
        return phrase("%s: %s", phrase_name(mistake->word).text, lemin_mistake_name(mistake->kind));
    }
}

void lemin_draw_fault(Frame *frame, const LeminDrawState *state, uint32_t room, Colour colour,
                      const char *message)
{
    const Rect bounds = lemin_free_area(state->projection);
    const Rect top = {bounds.x, bounds.y, bounds.w,
                      state->replay ? 0 : lemin_title_strip(state->projection).h};
    if (room != NONE && lemin_layout_shows(state->projection->layout, room))
        draw_callout(frame, state, (LeminSelection){SELECTED_ROOM, room}, colour, message);
    else
        callout_draw(frame, callout_place(frame, message, top, bounds), colour, message);
}

void lemin_draw_mistake(Frame *frame, const LeminDrawState *state)
{
    const LeminProjection *projection = state->projection;
    const LeminShownMoves *shown = state->replay->shown;
    const LeminMistake *mistake = &shown->transcript.mistake;
    if (mistake->kind == LEMIN_MISTAKE_NONE || mistake->turn != state->replay->run.position.step)
        return;
    const Phrase message = mistake_in_brief(shown);
    const LeminSelection room = {SELECTED_ROOM, lemin_mistake_room(shown)};
    const bool on_link = mistake->kind == LEMIN_MISTAKE_NO_LINK ||
                         mistake->kind == LEMIN_MISTAKE_SHARED_LINK ||
                         mistake->kind == LEMIN_MISTAKE_LEAVES_END;
    if (on_link && room.number != NONE && is_on_stage(state, room) &&
        lemin_layout_shows(projection->layout, mistake->from))
        lemin_draw_link(frame, projection, mistake->from, room.number, state->phase, 2.5,
                        frame->theme->bad);
    lemin_draw_fault(frame, state, room.number, frame->theme->bad, message.text);
}

static Outline room_outline(const LeminProjection *projection, uint32_t room)
{
    const Point centre = lemin_room_point(projection, room);
    const double reach = lemin_room_radius(projection, room) + 2;
    if (!lemin_is_split(projection) || farm_is_terminal(projection->layout->farm, room))
        return (Outline){{centre}, 1, reach};
    const Rect halves =
        rect_around(centre, 2 * fabs(projection->split.x), 2 * fabs(projection->split.y));
    return outline_of_rect(rect_inset(halves, -reach - RING_GAP, -reach - RING_GAP));
}

/* A link that bends is marked at its middle. The mark has space for a backward arrow. */
static Outline link_outline(const LeminProjection *projection, uint32_t from, uint32_t to)
{
    const double half_width = fmin(projection->radius * 0.5, 10) + 8;
    LeminCurve curve;
    lemin_curve_make(&curve, projection, from, to);
    if (curve.count > 2 || curve.length <= 0)
        return (Outline){{lemin_link_point(projection, from, to, 0.5).position}, 1, half_width};
    const double first = (lemin_room_radius(projection, from) + RING_GAP) / curve.length;
    const double last = 1 - (lemin_room_radius(projection, to) + RING_GAP) / curve.length;
    return (Outline){{point_lerp(curve.points[0], curve.points[1], first),
                      point_lerp(curve.points[0], curve.points[1], last)},
                     2,
                     half_width};
}

bool lemin_locate(const Farm *farm, const LeminProjection *projection, Text name, Outline *outline)
{
    uint32_t from = farm_find_room(farm, name);
    uint32_t to = from;
    if (from == NONE) {
        LeminLinkSplit split = {0};
        lemin_line_split_link(&split, farm, name);
        if (split.ways != 1 || farm_find_link(farm, split.rooms[0], split.rooms[1]) == NONE)
            return false;
        from = split.rooms[0];
        to = split.rooms[1];
    }
    if (outline && lemin_layout_shows(projection->layout, from) &&
        lemin_layout_shows(projection->layout, to) && !lemin_is_left_out(projection, from, to))
        *outline = from == to ? room_outline(projection, from) : link_outline(projection, from, to);
    return true;
}
