#include "core/movhex/solve/fast/flood.h"

/* Looking at this many routes takes about as long as spreading from one cell. */
enum { ROUTES_PER_EFFORT = 8 };

void movhex_flood_clear(MovhexFlood *flood)
{
    for (uint32_t i = 0; i < flood->count; i++)
        flood->visited[flood->cells[i] / 8] = 0;
    *flood = (MovhexFlood){
        .visited = flood->visited, .cells = flood->cells, .capacity = flood->capacity};
}

static bool reserve(MovhexFlood *flood, size_t extra)
{
    if (flood->count + extra <= flood->capacity)
        return true;
    uint32_t *cells =
        array_grow(flood->cells, &flood->capacity, flood->count + extra, sizeof *cells);
    if (cells)
        flood->cells = cells;
    else
        flood->state = MOVHEX_FLOOD_OUT_OF_MEMORY;
    return cells != NULL;
}

static inline void visit(MovhexFlood *flood, uint32_t cell)
{
    bits_flip(flood->visited, cell);
    flood->cells[flood->count++] = cell;
}

static inline void visit_if_open(MovhexFlood *flood, const MovhexTerrain *terrain, uint32_t cell)
{
    if (terrain->costs[cell] > 0 && !bits_has(flood->visited, cell))
        visit(flood, cell);
}

static void spread_by_land(MovhexFlood *flood, const MovhexTerrain *terrain)
{
    const uint32_t cell = flood->cells[flood->spread_count++];
    flood->effort--;
    if (!reserve(flood, MOVHEX_SIDES))
        return;
#pragma GCC unroll 6
    for (int side = 0; side < MOVHEX_SIDES; side++)
        visit_if_open(flood, terrain, movhex_cell_neighbour(terrain, cell, side));
}

/* Routes have no index by the cell that they reach, so all are tried, once the land is done. */
static void spread_by_air(MovhexFlood *flood, const MovhexTerrain *terrain)
{
    const MovhexRoutes *routes = &terrain->routes;
    if (!reserve(flood, routes->count))
        return;
    for (uint32_t i = 0; i < routes->count; i++)
        if (bits_has(flood->visited, routes->list[i].to))
            visit_if_open(flood, terrain, routes->list[i].from);
    if (flood->spread_count == flood->count)
        flood->state = MOVHEX_FLOOD_WALLED_IN;
}

uint64_t movhex_flood_spread(MovhexFlood *flood, const MovhexTerrain *terrain, MovhexRoute trip)
{
    const uint32_t count_before = flood->count;
    if (flood->count == 0 && reserve(flood, 1))
        visit(flood, trip.to);
    const int64_t air_effort = terrain->routes.count / ROUTES_PER_EFFORT;
    flood->effort += MOVHEX_FLOOD_EFFORT;
    uint64_t work = 0;
    while (flood->state == MOVHEX_FLOOD_SPREADING && flood->effort > 0) {
        if (bits_has(flood->visited, trip.from)) {
            flood->state = MOVHEX_FLOOD_MET_START;
        } else if (flood->spread_count < flood->count) {
            spread_by_land(flood, terrain);
            work += MOVHEX_SIDES;
        } else if (flood->effort >= air_effort) {
            flood->effort -= air_effort;
            spread_by_air(flood, terrain);
            work += terrain->routes.count;
        } else {
            break;
        }
    }
    return work + flood->count - count_before; /* each new cell must be cleared later */
}
