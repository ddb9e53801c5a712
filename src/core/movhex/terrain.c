#include "core/movhex/terrain.h"

static size_t cost_bytes(const MovhexTerrain *terrain)
{
    return (size_t)terrain->cell_count + MOVHEX_VECTOR_BYTES;
}

bool movhex_terrain_copy(MovhexTerrain *copy, const MovhexTerrain *terrain)
{
    *copy = *terrain;
    bool copied = movhex_routes_copy(&copy->routes, &terrain->routes);
    copy->costs = array_copy(terrain->costs, cost_bytes(terrain), 1, &copied);
    if (!copied)
        movhex_terrain_free(copy);
    return copied;
}

size_t movhex_terrain_size(const MovhexTerrain *terrain)
{
    return cost_bytes(terrain) + movhex_routes_size(&terrain->routes);
}

void movhex_terrain_free(MovhexTerrain *terrain)
{
    free(terrain->costs);
    movhex_routes_free(&terrain->routes);
    *terrain = (MovhexTerrain){.vector = terrain->vector};
}

static bool make_map(MovhexTerrain *terrain, int32_t columns, int32_t rows)
{
    movhex_terrain_free(terrain);
    terrain->columns = columns;
    terrain->rows = rows;
    terrain->uniform = true;
    terrain->pitch = (uint32_t)columns + 2;
    terrain->cell_count = movhex_cell(terrain, (MovhexHex){columns, rows - 1}) + terrain->pitch;
    terrain->costs = calloc(cost_bytes(terrain), 1);
    if (!terrain->costs)
        return false;
    movhex_terrain_fill_rows(terrain, terrain->costs + terrain->pitch, rows, 1);
    return movhex_routes_create(&terrain->routes, terrain->cell_count);
}

static MovhexReason check_size(int64_t columns, int64_t rows)
{
    if (columns < 1 || rows < 1)
        return MOVHEX_MAP_TOO_SMALL;
    return columns > MOVHEX_MAX_HEXAGONS / rows ? MOVHEX_MAP_TOO_LARGE : MOVHEX_MAP_MADE;
}

static MovhexReason check_change(const MovhexTerrain *terrain, const int64_t *numbers)
{
    if (terrain->columns == 0)
        return MOVHEX_NO_MAP;
    if (!movhex_terrain_has(terrain, numbers[0], numbers[1]))
        return MOVHEX_FIRST_OFF_MAP;
    if (numbers[2] < -MOVHEX_MAX_CHANGE || numbers[2] > MOVHEX_MAX_CHANGE)
        return MOVHEX_BAD_CHANGE;
    return numbers[3] < 1 ? MOVHEX_BAD_RADIUS : MOVHEX_COSTS_CHANGED;
}

static bool find_ends(const MovhexTerrain *terrain, const MovhexCommand *command, MovhexRoute *ends,
                      MovhexReason *refusal)
{
    if (!movhex_terrain_has_named(terrain, command, 0)) {
        *refusal = terrain->columns == 0 ? MOVHEX_NO_MAP : MOVHEX_FIRST_OFF_MAP;
        return false;
    }
    if (!movhex_terrain_has_named(terrain, command, 1)) {
        *refusal = MOVHEX_SECOND_OFF_MAP;
        return false;
    }
    ends->from = movhex_cell(terrain, movhex_named_hex(command, 0));
    ends->to = movhex_cell(terrain, movhex_named_hex(command, 1));
    return true;
}

bool movhex_terrain_apply(MovhexTerrain *terrain, const MovhexCommand *command,
                          MovhexReason *reason)
{
    const int64_t *numbers = command->numbers;
    MovhexRoute route;
    switch (command->verb) {
    case MOVHEX_INIT:
        *reason = check_size(numbers[0], numbers[1]);
        return !movhex_is_ok(*reason) ||
               make_map(terrain, (int32_t)numbers[0], (int32_t)numbers[1]);
    case MOVHEX_CHANGE_COST:
        *reason = check_change(terrain, numbers);
        return !movhex_is_ok(*reason) || movhex_change_cost(terrain, movhex_named_hex(command, 0),
                                                            (int32_t)numbers[2], numbers[3]);
    case MOVHEX_TOGGLE_AIR_ROUTE:
        return !find_ends(terrain, command, &route, reason) ||
               movhex_routes_toggle(&terrain->routes, route, reason);
    default:
        *reason = MOVHEX_MALFORMED;
        return true;
    }
}

bool movhex_terrain_trip(const MovhexTerrain *terrain, const MovhexCommand *command,
                         MovhexRoute *ends, MovhexAnswer *trivial)
{
    trivial->cost = MOVHEX_NO_PATH;
    if (!find_ends(terrain, command, ends, &trivial->reason))
        return false;
    if (ends->from == ends->to)
        *trivial = (MovhexAnswer){MOVHEX_SAME_HEXAGON, 0};
    else if (terrain->costs[ends->from] == 0)
        trivial->reason = MOVHEX_STUCK_AT_START;
    else
        return true;
    return false;
}
