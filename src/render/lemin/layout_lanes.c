/* A lane for each route that has a room of its own. A shared room is its busiest route's. */
#include "render/lemin/layout.h"

#include <stdlib.h>

static void find_owners(const Script *script, const Route **owners)
{
    for (const Route *route = script->routes; route < script->routes + script->route_count; route++)
        for (uint32_t place = 1; place <= route->length; place++)
            if (!owners[route->rooms[place]] || owners[route->rooms[place]]->ants < route->ants)
                owners[route->rooms[place]] = route;
    owners[script->farm->start] = owners[script->farm->end] = NULL;
}

/* Puts the route's own rooms at (place along it, lane), and returns the last such place, or 0. */
static uint32_t lay_route(Layout *layout, const Route *route, const Route *const *owners)
{
    uint32_t last = 0;
    for (uint32_t place = 1; place <= route->length; place++) {
        const uint32_t room = route->rooms[place];
        if (owners[room] == route && !layout_shows(layout, room)) {
            layout->spots[room] = (Point){place, layout->lane_count};
            last = place;
        }
    }
    return last;
}

static double lane_height(const Layout *layout, double lane)
{
    return layout->lane_count > 1 ? lane / (layout->lane_count - 1) : 0.5;
}

bool layout_in_lanes(Layout *layout, const Script *script)
{
    const Farm *farm = layout->farm;
    const Route **owners = calloc(farm->room_count, sizeof(const Route *));
    if (!owners)
        return false;
    find_owners(script, owners);
    for (uint32_t room = 0; room < farm->room_count; room++)
        layout->spots[room] = HIDDEN_SPOT;
    uint32_t longest = 0;
    double direct_lane = 0;
    for (uint32_t i = 0; i < script->route_count; i++) {
        const Route *route = &script->routes[i];
        const uint32_t last = lay_route(layout, route, owners);
        const bool direct = route->length == 1 && script_route_arrives(script, route);
        direct_lane = direct ? layout->lane_count : direct_lane;
        layout->lane_count += last > 0 || direct ? 1 : 0;
        longest = MAX(longest, last);
    }
    free(owners);
    layout->direct_lane = lane_height(layout, direct_lane);

    /* A few rooms look best with as much space before and after them as between. */
    const double margin = longest < 8 ? 0.5 : 0;
    for (uint32_t room = 0; room < farm->room_count; room++) {
        Point *spot = &layout->spots[room];
        if (layout_shows(layout, room)) {
            const double along = (spot->x - 1 + margin) / (longest - 1 + 2 * margin);
            *spot = (Point){lerp(LANE_LEFT, LANE_RIGHT, along), lane_height(layout, spot->y)};
        }
    }
    layout->spots[farm->start] = (Point){0, 0.5};
    layout->spots[farm->end] = (Point){1, 0.5};
    return true;
}
