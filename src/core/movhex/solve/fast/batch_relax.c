/*
 * Batch relaxation: Bellman-Ford for sixteen trips at once, one in each lane of a vector.
 *
 * Every cell holds, for each trip, the least cost yet found from its start through that cell.
 * Passes go up and down the map, and left and right in each row, lowering cells from their
 * neighbours until nothing changes. In this order one pass follows a long stretch of a path. Only
 * the parts of rows near a change are relaxed again.
 */
#include "core/movhex/solve/fast/methods.h"

enum { PART_COLUMNS = 16, WORK_PER_VISIT = 3 /* the vectors that a cell loads */ };

typedef struct Relaxer {
    const MovhexTerrain *terrain;
    MovhexLanes *totals;
    MovhexLanes limit; /* the total at each trip's goal: a change above it cannot matter */
    uint32_t weights[MOVHEX_MAX_COST + 1];
    uint8_t *dirty; /* a flag for each part of each row, with a margin all round */
    ptrdiff_t parts_per_row;
    uint64_t visits;
} Relaxer;

static uint8_t *dirty_flag(const Relaxer *relaxer, int32_t part, int32_t y)
{
    return relaxer->dirty + (y + 1) * (relaxer->parts_per_row + 2) + part + 1;
}

static void dirty_around(const Relaxer *relaxer, int32_t part, int32_t y)
{
    for (int32_t row = y - 1; row <= y + 1; row++)
        memset(dirty_flag(relaxer, part - 1, row), 1, 3);
}

static void dirty_cell(const Relaxer *relaxer, uint32_t cell)
{
    const MovhexHex hex = movhex_cell_hex(relaxer->terrain, cell);
    dirty_around(relaxer, hex.x / PART_COLUMNS, hex.y);
}

static void relax_row(Relaxer *relaxer, int32_t y, int32_t step, int32_t y_step)
{
    const MovhexTerrain *terrain = relaxer->terrain;
    const int32_t parts = (int32_t)relaxer->parts_per_row;
    uint8_t *dirty = dirty_flag(relaxer, 0, y);
    MovhexRelaxRow span = {.weights = relaxer->weights,
                           .limit = &relaxer->limit,
                           .step = step,
                           .pitch = (ptrdiff_t)terrain->pitch};
    if (movhex_terrain_has(terrain, 0, y + 2 * y_step))
        span.prefetch = (2 * span.pitch - 1) * y_step;
    for (int32_t part = step > 0 ? 0 : parts - 1; part >= 0 && part < parts; part += step) {
        if (!dirty[part])
            continue;
        dirty[part] = 0;
        const int32_t left = part * PART_COLUMNS;
        const int32_t width = MIN(PART_COLUMNS, terrain->columns - left);
        const uint32_t cell =
            movhex_cell(terrain, (MovhexHex){step > 0 ? left : left + width - 1, y});
        span.totals = relaxer->totals + cell;
        span.costs = terrain->costs + cell;
        span.count = (size_t)width;
        relaxer->visits += span.count;
        if (MOVHEX_KERNEL(terrain->vector, relax, &span))
            dirty_around(relaxer, part, y);
    }
}

static void relax_flight(Relaxer *relaxer, MovhexRoute route)
{
    const uint32_t weight = (uint16_t)relaxer->weights[relaxer->terrain->costs[route.to]];
    const MovhexLanes from = relaxer->totals[route.from];
    MovhexLanes *to = &relaxer->totals[route.to];
    uint32_t lowered = 0;
    for (size_t i = 0; i < MOVHEX_LANES; i++) {
        const uint32_t landed = from.lane[i] + weight;
        lowered |= (uint32_t)((landed < to->lane[i]) & (landed < relaxer->limit.lane[i]));
        to->lane[i] = (uint16_t)MIN(landed, to->lane[i]);
    }
    if (lowered)
        dirty_cell(relaxer, route.to);
}

/* One pass over the land and the routes. False if no part was dirty, so every total is final. */
static bool relax_map(Relaxer *relaxer, bool upward)
{
    const MovhexTerrain *terrain = relaxer->terrain;
    const uint64_t before = relaxer->visits;
    for (int32_t i = 0; i < terrain->rows; i++) {
        const int32_t y = upward ? i : terrain->rows - 1 - i;
        relax_row(relaxer, y, 1, upward ? 1 : -1);
        relax_row(relaxer, y, -1, upward ? 1 : -1);
    }
    if (relaxer->visits == before)
        return false;
    for (uint32_t i = 0; i < terrain->routes.count; i++)
        relax_flight(relaxer, terrain->routes.list[i]);
    /* The routes and the flags are work too, and a maze needs many passes with little else. */
    relaxer->visits += 2 * (uint64_t)terrain->routes.count + terrain->cell_count / PART_COLUMNS;
    return true;
}

static bool relax_until_stable(Relaxer *relaxer, const MovhexRoute *trips, size_t count,
                               uint64_t max_visits)
{
    const MovhexTerrain *terrain = relaxer->terrain;
    for (uint32_t cost = 0; cost <= MOVHEX_MAX_COST; cost++)
        relaxer->weights[cost] = cost > 0 ? cost << 16 | cost : UINT32_MAX;
    memset(relaxer->totals, UINT8_MAX, terrain->cell_count * sizeof(MovhexLanes));
    for (size_t i = 0; i < count; i++) {
        relaxer->totals[trips[i].from].lane[i] = terrain->costs[trips[i].from];
        dirty_cell(relaxer, trips[i].from);
    }
    for (bool upward = true; relaxer->visits <= max_visits; upward = !upward) {
        for (size_t i = 0; i < count; i++)
            relaxer->limit.lane[i] = relaxer->totals[trips[i].to].lane[i];
        if (!relax_map(relaxer, upward))
            return true;
    }
    return false;
}

bool movhex_relax_trips(MovhexScratch *scratch, const MovhexTerrain *terrain,
                        const MovhexRoute *trips, size_t count, uint64_t max_work,
                        MovhexLanes *costs, uint64_t *work)
{
    Relaxer relaxer = {.terrain = terrain};
    relaxer.totals =
        movhex_scratch_take(scratch, array_bytes(terrain->cell_count, sizeof(MovhexLanes)));
    relaxer.parts_per_row = (terrain->columns - 1) / PART_COLUMNS + 1;
    relaxer.dirty = calloc((size_t)terrain->rows + 2, (size_t)relaxer.parts_per_row + 2);
    const bool stable = relaxer.totals && relaxer.dirty &&
                        relax_until_stable(&relaxer, trips, count, max_work / WORK_PER_VISIT);
    *work += terrain->cell_count + relaxer.visits * WORK_PER_VISIT;
    free(relaxer.dirty);
    for (size_t i = 0; stable && i < count; i++) {
        const uint16_t totals = relaxer.limit.lane[i];
        costs->lane[i] = totals < UINT16_MAX ? (uint16_t)(totals - terrain->costs[trips[i].to]) : 0;
    }
    return stable;
}
