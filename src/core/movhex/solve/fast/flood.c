#include "core/movhex/solve/fast/flood.h"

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

/* Visits the cells that lead to the next one of the list, and returns the work. */
static uint64_t spread_from_next(MovhexFlood *flood, const MovhexTerrain *terrain)
{
    const MovhexRoutes *routes = &terrain->routes;
    const uint32_t cell = flood->cells[flood->spread_count++];
    if (!reserve(flood, MOVHEX_SIDES))
        return 0;
#pragma GCC unroll 6
    for (int side = 0; side < MOVHEX_SIDES; side++)
        visit_if_open(flood, terrain, movhex_cell_neighbour(terrain, cell, side));
    uint64_t work = MOVHEX_SIDES;
    for (uint32_t i = movhex_routes_first_to(routes, cell); i != NONE && reserve(flood, 1);
         i = routes->arrivals[i].next, work++)
        visit_if_open(flood, terrain, routes->list[i].from);
    return work;
}

uint64_t movhex_flood_spread(MovhexFlood *flood, const MovhexTerrain *terrain, MovhexRoute trip)
{
    const uint32_t count_before = flood->count;
    if (flood->count == 0 && reserve(flood, 1))
        visit(flood, trip.to);
    uint64_t work = 0;
    for (int i = 0; i < MOVHEX_FLOOD_EFFORT && flood->state == MOVHEX_FLOOD_SPREADING; i++) {
        if (bits_has(flood->visited, trip.from))
            flood->state = MOVHEX_FLOOD_MET_START;
        else if (flood->spread_count == flood->count)
            flood->state = MOVHEX_FLOOD_WALLED_IN;
        else
            work += spread_from_next(flood, terrain);
    }
    return work + flood->count - count_before; /* each new cell must be cleared later */
}
