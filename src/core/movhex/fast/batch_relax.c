#include "core/movhex/fast/batch_relax.h"

enum { PART_COLUMNS = 16 };

typedef struct Sweeper {
    const MovhexTerrain *terrain;
    MovhexLanes *paid;
    MovhexLanes limit; /* what each goal holds: a change above that cannot matter */
    uint32_t tolls[MOVHEX_MAX_COST + 1];
    uint8_t *stale; /* for each part of each row, with a margin all round */
    ptrdiff_t parts_per_row;
    uint64_t visits;
} Sweeper;

static uint8_t *stale_flag(const Sweeper *sweeper, int32_t part, int32_t y)
{
    return sweeper->stale + (y + 1) * (sweeper->parts_per_row + 2) + part + 1;
}

static void mark_around(const Sweeper *sweeper, int32_t part, int32_t y)
{
    for (int32_t row = y - 1; row <= y + 1; row++)
        memset(stale_flag(sweeper, part - 1, row), 1, 3);
}

static void mark_cell(const Sweeper *sweeper, uint32_t cell)
{
    const MovhexHex hex = movhex_cell_hex(sweeper->terrain, cell);
    mark_around(sweeper, hex.x / PART_COLUMNS, hex.y);
}

static void sweep_row(Sweeper *sweeper, int32_t y, int32_t step, int32_t climb)
{
    const MovhexTerrain *terrain = sweeper->terrain;
    const int32_t parts = (int32_t)sweeper->parts_per_row;
    uint8_t *stale = stale_flag(sweeper, 0, y);
    MovhexSweepRun run = {
        .tolls = sweeper->tolls, .limit = &sweeper->limit, .step = step, .pitch = terrain->pitch};
    if (movhex_terrain_has(terrain, 0, y + 2 * climb))
        run.soon = (2 * run.pitch - 1) * climb;
    for (int32_t part = step > 0 ? 0 : parts - 1; part >= 0 && part < parts; part += step) {
        if (!stale[part])
            continue;
        stale[part] = 0;
        const int32_t left = part * PART_COLUMNS;
        const int32_t width = MIN(PART_COLUMNS, terrain->columns - left);
        const uint32_t cell =
            movhex_cell(terrain, (MovhexHex){step > 0 ? left : left + width - 1, y});
        run.paid = sweeper->paid + cell;
        run.costs = terrain->costs + cell;
        run.count = (size_t)width;
        sweeper->visits += run.count;
        if (movhex_vector_sweep(terrain->vector, &run))
            mark_around(sweeper, part, y);
    }
}

static void fly(Sweeper *sweeper, MovhexRoute route)
{
    const uint32_t toll = (uint16_t)sweeper->tolls[sweeper->terrain->costs[route.to]];
    const MovhexLanes from = sweeper->paid[route.from];
    MovhexLanes *to = &sweeper->paid[route.to];
    uint32_t lowered = 0;
    for (size_t i = 0; i < MOVHEX_LANES; i++) {
        const uint32_t landed = from.lane[i] + toll;
        lowered |= (uint32_t)((landed < to->lane[i]) & (landed < sweeper->limit.lane[i]));
        to->lane[i] = (uint16_t)MIN(landed, to->lane[i]);
    }
    if (lowered)
        mark_cell(sweeper, route.to);
}

/* One pass over the land and the routes. False if no land was stale, so that all is final. */
static bool sweep_map(Sweeper *sweeper, bool upward)
{
    const MovhexTerrain *terrain = sweeper->terrain;
    const uint64_t before = sweeper->visits;
    for (int32_t i = 0; i < terrain->rows; i++) {
        const int32_t y = upward ? i : terrain->rows - 1 - i;
        sweep_row(sweeper, y, 1, upward ? 1 : -1);
        sweep_row(sweeper, y, -1, upward ? 1 : -1);
    }
    if (sweeper->visits == before)
        return false;
    for (uint32_t i = 0; i < terrain->routes.count; i++)
        fly(sweeper, terrain->routes.list[i]);
    /* The routes and the flags are work too, and a maze needs many passes with little else. */
    sweeper->visits += 2 * (uint64_t)terrain->routes.count + terrain->cell_count / PART_COLUMNS;
    return true;
}

static bool settle(Sweeper *sweeper, const MovhexRoute *trips, size_t count, uint64_t max_visits)
{
    const MovhexTerrain *terrain = sweeper->terrain;
    for (uint32_t cost = 0; cost <= MOVHEX_MAX_COST; cost++)
        sweeper->tolls[cost] = cost > 0 ? cost << 16 | cost : UINT32_MAX;
    memset(sweeper->paid, UINT8_MAX, terrain->cell_count * sizeof(MovhexLanes));
    for (size_t i = 0; i < count; i++) {
        sweeper->paid[trips[i].from].lane[i] = terrain->costs[trips[i].from];
        mark_cell(sweeper, trips[i].from);
    }
    for (bool upward = true; sweeper->visits <= max_visits; upward = !upward) {
        for (size_t i = 0; i < count; i++)
            sweeper->limit.lane[i] = sweeper->paid[trips[i].to].lane[i];
        if (!sweep_map(sweeper, upward))
            return true;
    }
    return false;
}

bool movhex_sweep_trips(MovhexSweep *sweep, const MovhexTerrain *terrain, const MovhexRoute *trips,
                        size_t count, uint64_t max_visits, MovhexLanes *costs)
{
    if (sweep->cell_capacity < terrain->cell_count) {
        free(sweep->paid);
        sweep->paid = aligned_alloc(sizeof(MovhexLanes), terrain->cell_count * sizeof(MovhexLanes));
        sweep->cell_capacity = sweep->paid ? terrain->cell_count : 0;
    }
    Sweeper sweeper = {.terrain = terrain, .paid = sweep->paid};
    sweeper.parts_per_row = (terrain->columns - 1) / PART_COLUMNS + 1;
    sweeper.stale = calloc((size_t)terrain->rows + 2, (size_t)sweeper.parts_per_row + 2);
    const bool settled = sweep->paid && sweeper.stale && settle(&sweeper, trips, count, max_visits);
    free(sweeper.stale);
    for (size_t i = 0; settled && i < count; i++) {
        const uint16_t paid = sweeper.limit.lane[i];
        costs->lane[i] = paid < UINT16_MAX ? (uint16_t)(paid - terrain->costs[trips[i].to]) : 0;
    }
    return settled;
}

void movhex_sweep_free(MovhexSweep *sweep)
{
    free(sweep->paid);
    *sweep = (MovhexSweep){0};
}
