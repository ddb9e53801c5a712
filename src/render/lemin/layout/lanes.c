/* The lanes layout: a lane for each route with a room of its own. The busiest owns shared rooms. */
#include "render/lemin/layout/layout.h"

static void find_owners(const LeminShownMoves *shown, const LeminRoute **owners)
{
    for (const LeminRoute *route = shown->routes; route < shown->routes + shown->route_count;
         route++)
        for (uint32_t step = 1; step <= route->length; step++)
            if (!owners[route->rooms[step]] || owners[route->rooms[step]]->ants < route->ants)
                owners[route->rooms[step]] = route;
    owners[shown->farm->start] = owners[shown->farm->end] = NULL;
}

/* Puts the route's own rooms at (step along it, lane), and returns the last such step, or 0. */
static uint32_t lay_route(LeminLayout *layout, const LeminRoute *route,
                          const LeminRoute *const *owners)
{
    uint32_t last = 0;
    for (uint32_t step = 1; step <= route->length; step++) {
        const uint32_t room = route->rooms[step];
        if (owners[room] == route && !lemin_layout_shows(layout, room)) {
            layout->points[room] = (Point){step, layout->lane_count};
            last = step;
        }
    }
    return last;
}

/* If the verdict names a link's second room and no ant visits it, it gets a lane. Returns its step.
 */
static uint32_t lay_named_room(LeminLayout *layout, uint32_t from, uint32_t room)
{
    if (!lemin_layout_names(layout, room) || lemin_layout_shows(layout, room) ||
        farm_is_terminal(layout->farm, room))
        return 0;
    const bool follows = from != NONE && lemin_layout_shows(layout, from);
    const uint32_t step = follows ? (uint32_t)layout->points[from].x + 1 : 1;
    layout->points[room] = (Point){step, layout->lane_count++};
    return step;
}

/* Returns the last step that those rooms use, or 0. */
static uint32_t lay_named_rooms(LeminLayout *layout)
{
    const LeminPathChange *change = &layout->moves->advice.change;
    const LeminMistake *mistake = &layout->moves->transcript.mistake;
    layout->named_count = lemin_advice_named_rooms(layout->moves, layout->named);
    uint32_t last = lay_named_room(layout, mistake->from, mistake->to);
    for (uint32_t i = 0; i < change->added_count; i++) {
        const uint32_t step = lay_named_room(layout, change->added[i].a, change->added[i].b);
        last = MAX(last, step);
    }
    return last;
}

static double lane_height(const LeminLayout *layout, double lane)
{
    return layout->lane_count > 1 ? lane / (layout->lane_count - 1) : 0.5;
}

bool lemin_layout_lanes(LeminLayout *layout, Arena *scratch)
{
    const LeminShownMoves *shown = layout->moves;
    const Farm *farm = layout->farm;
    const LeminRoute **owners = ARENA_ARRAY(scratch, const LeminRoute *, farm->room_count);
    if (!owners)
        return false;
    find_owners(shown, owners);
    for (uint32_t room = 0; room < farm->room_count; room++)
        layout->points[room] = HIDDEN_POINT;
    uint32_t longest = 0;
    double direct_lane = 0;
    for (uint32_t i = 0; i < shown->route_count; i++) {
        const LeminRoute *route = &shown->routes[i];
        const uint32_t last = lay_route(layout, route, owners);
        const bool direct = route->length == 1 && lemin_route_arrives(shown, route);
        direct_lane = direct ? layout->lane_count : direct_lane;
        layout->lane_count += last > 0 || direct ? 1 : 0;
        longest = MAX(longest, last);
    }
    const uint32_t last_named = lay_named_rooms(layout);
    longest = MAX(longest, last_named);
    layout->direct_lane = lane_height(layout, direct_lane);

    /* A few rooms look best with as much space before and after them as between. */
    const double margin = longest < 8 ? 0.5 : 0;
    layout->step_width = (LANE_RIGHT - LANE_LEFT) / MAX(longest - 1.0 + 2 * margin, 1.0);
    for (uint32_t room = 0; room < farm->room_count; room++) {
        Point *point = &layout->points[room];
        if (lemin_layout_shows(layout, room))
            *point = (Point){LANE_LEFT + (point->x - 1 + margin) * layout->step_width,
                             lane_height(layout, point->y)};
    }
    layout->points[farm->start] = (Point){0, 0.5};
    layout->points[farm->end] = (Point){1, 0.5};
    return true;
}

Point lemin_layout_link_end(const LeminLayout *layout, uint32_t room, uint32_t other)
{
    const Farm *farm = layout->farm;
    if (layout->kind != LAYOUT_LANES || !farm_is_terminal(farm, room))
        return layout->points[room];
    return (Point){room == farm->start ? LANE_LEFT : LANE_RIGHT,
                   farm_is_terminal(farm, other) ? layout->direct_lane : layout->points[other].y};
}
