#include "render/lemin/selection.h"

#include "render/widgets/callout.h"

#define MIN_REACH 9.0
#define RING_GAP 6.0

enum { CARD_LINE_BYTES = 44, NEIGHBOURS_NAMED = 4 };

Subject focus_subject_at(const Parade *parade, Point point)
{
    const Projection *projection = parade->projection;
    const Layout *layout = projection->layout;
    const uint32_t terminals[] = {layout->farm->end, layout->farm->start};
    if (!rect_contains(projection_free_area(projection), point))
        return NO_SUBJECT;
    for (size_t i = 0; i < COUNT_OF(terminals); i++)
        if (point_distance(projection_spot(projection, terminals[i]), point) <
            projection->terminal_radius)
            return (Subject){SUBJECT_ROOM, terminals[i]};
    double reach = MAX(projection->radius, MIN_REACH);
    const Walker *walker = parade->replay ? ants_at(parade, point, reach) : NULL;
    if (walker)
        return (Subject){SUBJECT_ANT, walker->move.ant};
    Subject nearest = NO_SUBJECT;
    for (uint32_t i = 0; i < layout->shown_count; i++) {
        const double distance =
            point_distance(projection_spot(projection, layout->shown[i]), point);
        nearest = distance < reach ? (Subject){SUBJECT_ROOM, layout->shown[i]} : nearest;
        reach = MIN(reach, distance);
    }
    return nearest;
}

Subject focus_find(const Script *script, Text name)
{
    const Farm *farm = script->farm;
    uint32_t room = farm_find_room(farm, name);
    if (room != NONE)
        return (Subject){SUBJECT_ROOM, room};
    const Text letter = {&script->transcript.ant_letter, 1};
    const bool lettered = name.length > 1 && text_equal_any_case(text_before(name, 1), letter);
    int64_t ant = 0;
    if (text_to_integer(text_from(name, lettered ? 1 : 0), 1, farm->ants, &ant))
        return (Subject){SUBJECT_ANT, (uint32_t)ant};
    for (room = 0; room < farm->room_count; room++)
        if (text_equal_any_case(farm->rooms[room].name, name))
            return (Subject){SUBJECT_ROOM, room};
    return NO_SUBJECT;
}

static bool is_on_stage(const Parade *parade, Subject subject)
{
    if (subject.kind == SUBJECT_ROOM)
        return layout_shows(parade->projection->layout, subject.number);
    return subject.kind != SUBJECT_NONE && parade->replay;
}

void focus_draw_route(Frame *frame, const Parade *parade, const Backdrop *backdrop, Subject subject)
{
    if (subject.kind == SUBJECT_ROOM || !is_on_stage(parade, subject))
        return;
    const uint32_t index = subject.kind == SUBJECT_ANT
                               ? script_journey(backdrop->script, subject.number).route
                               : subject.number;
    if (index == NONE)
        return;
    const Route *route = &backdrop->script->routes[index];
    const Colour colour = backdrop_route_colour(backdrop, frame->theme, index);
    const double width = projection_is_detailed(parade->projection) ? 5.5 : 3;
    double ink = MAX_INK / 4;
    for (uint32_t i = 0; i < route->length && ink > 0; i++) {
        link_draw_line(frame, parade->projection, route->rooms[i], route->rooms[i + 1], 1, width,
                       colour);
        ink -= link_visible_length(parade->projection, route->rooms[i], route->rooms[i + 1]);
    }
}

/* Returns the ring's place. */
static Rect draw_ring(Frame *frame, const Parade *parade, Subject subject, Colour colour)
{
    const Projection *projection = parade->projection;
    const bool is_ant = subject.kind == SUBJECT_ANT;
    const Point centre =
        is_ant ? ants_locate(parade, subject.number) : projection_spot(projection, subject.number);
    const bool walking =
        is_ant && parade->phase < 1 && replay_find_walker(parade->replay, subject.number) != NULL;
    const uint32_t room = is_ant ? replay_room_of(parade->replay, subject.number) : subject.number;
    const double radius =
        (walking ? projection->radius : projection_radius(projection, room)) + RING_GAP;
    canvas_ring(frame->canvas, centre, radius, 2.5, colour);
    return rect_around(centre, 2 * radius, 2 * radius);
}

static void point_out(Frame *frame, const Parade *parade, Subject subject, Colour colour,
                      const char *message)
{
    const Rect ring = draw_ring(frame, parade, subject, colour);
    const Rect bounds = projection_free_area(parade->projection);
    const double labels = projection_is_detailed(parade->projection) ? TAG_HEIGHT / 2 : 0;
    if (rect_overlaps(bounds, ring))
        callout_draw(frame, callout_place(frame, message, rect_inset(ring, 0, -labels), bounds),
                     colour, message);
}

static Phrase whereabouts(const Parade *parade, uint32_t ant)
{
    const Script *script = parade->replay->script;
    return phrase("%s in %s", script_ant_name(script, ant).text,
                  farm_name(script->farm, replay_room_of(parade->replay, ant)).text);
}

void focus_draw_picked(Frame *frame, const Parade *parade, const Script *script, Subject subject)
{
    if (subject.kind == SUBJECT_ROUTE || !is_on_stage(parade, subject))
        return;
    const Phrase name = subject.kind == SUBJECT_ANT ? whereabouts(parade, subject.number)
                                                    : farm_name(script->farm, subject.number);
    point_out(frame, parade, subject, frame->theme->accent, name.text);
}

static void describe_room(Card *card, const Backdrop *backdrop, uint32_t room)
{
    const Farm *farm = backdrop->script->farm;
    const Room *facts = &farm->rooms[room];
    const uint32_t degree = farm_degree(farm, room);
    const uint32_t route = backdrop->room_routes[room];
    card->title = farm_name(farm, room);
    if (farm_is_terminal(farm, room))
        phrase_add(&card->title, room == farm->start ? ", the start" : ", the end");
    card_add(card, "At %d, %d, from line %s", facts->x, facts->y, phrase_number(facts->line).text);
    Phrase links = phrase_count(degree, "link");
    for (uint32_t i = 0; i < MIN(degree, NEIGHBOURS_NAMED); i++)
        phrase_add(&links, "%s %s", i == 0 ? ":" : ",",
                   farm_name(farm, farm_neighbours(farm, room)[i].room).text);
    card_add(card, "%s%s", links.text, degree > NEIGHBOURS_NAMED ? ", …" : "");
    if (!farm_is_terminal(farm, room))
        card_add(card, "%s",
                 route != NONE ? phrase("On path %u", route + 1).text : "No ant comes here");
}

static void describe_ant(Card *card, const Parade *parade, const Backdrop *backdrop, uint32_t ant)
{
    const Journey journey = script_journey(backdrop->script, ant);
    describe_room(card, backdrop, replay_room_of(parade->replay, ant));
    card->title = whereabouts(parade, ant);
    card_add(card, "Sets out in turn %s, %s in turn %s", phrase_number(journey.first_turn).text,
             journey.room == backdrop->script->farm->end ? "arrives" : "stops",
             phrase_number(journey.last_turn).text);
    card_add(card, "Click to follow it");
}

static void describe_route(Card *card, const Script *script, uint32_t index)
{
    const Route *route = &script->routes[index];
    card->title = phrase("Path %u: %s, %s", index + 1, phrase_count(route->length, "step").text,
                         phrase_count(route->ants, "ant").text);
    uint32_t next = 0;
    while (next <= route->length && card->line_count < CARD_MAX_LINES - 1) {
        Phrase line = {""};
        for (; next <= route->length && strlen(line.text) < CARD_LINE_BYTES; next++)
            phrase_add(&line, "%s%s", farm_name(script->farm, route->rooms[next]).text,
                       next < route->length ? " › " : "");
        card_add(card, "%s", line.text);
    }
    if (next <= route->length)
        card_add(card, "and %s more", phrase_number(route->length + 1 - next).text);
}

void focus_draw_details(Frame *frame, const Parade *parade, const Backdrop *backdrop,
                        Subject subject)
{
    if (!is_on_stage(parade, subject))
        return;
    const Rect bounds = projection_free_area(parade->projection);
    Card card = {0};
    if (subject.kind == SUBJECT_ROUTE) {
        describe_route(&card, backdrop->script, subject.number);
        card_draw(frame, &card, (Rect){bounds.x, frame->pointer.y, 0, 0}, bounds);
        return;
    }
    if (subject.kind == SUBJECT_ANT)
        describe_ant(&card, parade, backdrop, subject.number);
    else
        describe_room(&card, backdrop, subject.number);
    card_draw(frame, &card, draw_ring(frame, parade, subject, frame->theme->muted), bounds);
}

uint32_t focus_mistake_room(const Script *script)
{
    const Mistake *mistake = &script->transcript.mistake;
    const bool was_made = mistake->to != NONE && mistake->kind != MISTAKE_MOVES_TWICE &&
                          mistake->kind != MISTAKE_NO_SUCH_ANT;
    return was_made ? mistake->to : mistake->from;
}

static Phrase mistake_in_brief(const Script *script)
{
    const Mistake *mistake = &script->transcript.mistake;
    const Phrase ant = script_ant_name(script, mistake->ant);
    const Phrase to = phrase_name(mistake->room_name);
    switch (mistake->kind) {
    case MISTAKE_SHARED_ROOM:
        return phrase("%s holds %s + %s", to.text, script_ant_name(script, mistake->other_ant).text,
                      ant.text);
    case MISTAKE_NO_LINK:
        return phrase("No link from %s to %s", farm_name(script->farm, mistake->from).text,
                      to.text);
    case MISTAKE_STRANDED:
        return phrase("%s never arrives", ant.text);
    default:
        return phrase("%s: %s", phrase_name(mistake->word).text, mistake_name(mistake->kind));
    }
}

void focus_draw_mistake(Frame *frame, const Parade *parade)
{
    const Projection *projection = parade->projection;
    const Script *script = parade->replay->script;
    const Mistake *mistake = &script->transcript.mistake;
    if (mistake->kind == MISTAKE_NONE || mistake->turn != parade->replay->run.position.step)
        return;
    const Phrase message = mistake_in_brief(script);
    const Subject room = {SUBJECT_ROOM, focus_mistake_room(script)};
    if (room.number == NONE || !is_on_stage(parade, room)) {
        const Rect bounds = projection_free_area(projection);
        const Rect top = {bounds.x, bounds.y, bounds.w, 0};
        callout_draw(frame, callout_place(frame, message.text, top, bounds), frame->theme->bad,
                     message.text);
        return;
    }
    const bool on_link = mistake->kind == MISTAKE_NO_LINK || mistake->kind == MISTAKE_SHARED_LINK ||
                         mistake->kind == MISTAKE_LEAVES_END;
    if (on_link && layout_shows(projection->layout, mistake->from))
        link_draw_line(frame, projection, mistake->from, room.number, parade->phase, 2.5,
                       frame->theme->bad);
    point_out(frame, parade, room, frame->theme->bad, message.text);
}
