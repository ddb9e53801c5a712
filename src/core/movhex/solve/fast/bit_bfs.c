/*
 * Breadth-first search from both ends, 64 hexagons to a word, for maps whose costs are all 0 or 1.
 *
 * The map is cut into tiles of 8 by 8 along the slanted axes, so that a few shifts move a tile's
 * part of the frontier on by one step. A* is quicker when the way is clear; bit BFS is quicker when
 * walls force a long detour, or leave no way at all.
 */
#include "core/movhex/solve/fast/methods.h"

#include "core/base/block_layout.h"
#include "core/movhex/solve/work.h"

/* The hexagon q along and r up from a tile's corner is its bit 8r + q. */
enum { TILE_SIDE = 8, LAST_ROW_SHIFT = 56, SPARE_TILES_PER_ROW = 6 };
#define FIRST_COLUMN UINT64_C(0x0101010101010101)
#define LAST_COLUMN (FIRST_COLUMN << 7)

/* Multiplying by GATHER collects the low bits of eight bytes in the top byte. */
#define GATHER UINT64_C(0x0102040810204080)

enum { FORWARD, BACKWARD };
enum { MAX_WORK_RATIO = 4 }; /* between the two directions */

typedef struct Tile {
    uint64_t seen[2];
    uint64_t touched; /* by the step under way */
    uint64_t open;    /* has cost 1; read from the terrain when first needed */
} Tile;

/* Some hexagons of a tile. */
typedef struct TileBits {
    int32_t tile;
    uint64_t bits;
} TileBits;

/* An air route, reversed for the backward search. */
typedef struct Flight {
    uint64_t from; /* a bit of the tile whose list it is in */
    TileBits to;
    uint32_t next; /* as in `first_flight` */
} Flight;

typedef struct Frontier {
    TileBits *parts;
    size_t count;
    Flight *flights;
    uint32_t *first_flight; /* by tile, counted from 1; 0 if none leaves it */
    uint64_t work;
} Frontier;

typedef struct BitGrid {
    const MovhexTerrain *terrain;
    int32_t pitch; /* from a tile to the one above it */
    size_t tile_count;
    Tile *tiles;
    int32_t *touched;
    Frontier frontiers[2];
} BitGrid;

static size_t lay_out(BitGrid *grid, void *block)
{
    BlockLayout layout = {.block = block};
    grid->tiles = BLOCK_ARRAY(&layout, Tile, grid->tile_count);
    grid->touched = BLOCK_ARRAY(&layout, int32_t, grid->tile_count);
    for (int direction = FORWARD; direction <= BACKWARD; direction++) {
        Frontier *frontier = &grid->frontiers[direction];
        frontier->parts = BLOCK_ARRAY(&layout, TileBits, grid->tile_count);
        frontier->flights = BLOCK_ARRAY(&layout, Flight, grid->terrain->routes.count);
        frontier->first_flight = BLOCK_ARRAY(&layout, uint32_t, grid->tile_count);
    }
    return layout.used;
}

/* Rows of tiles slant as rows of cells do; the spare tiles keep them apart, and leave a margin. */
static TileBits bits_of_cell(const BitGrid *grid, uint32_t cell)
{
    const MovhexAxial place = movhex_cell_axial(grid->terrain, cell);
    const int32_t q = (place.q % TILE_SIDE + TILE_SIDE) % TILE_SIDE;
    const int32_t r = place.r % TILE_SIDE;
    return (TileBits){(place.r / TILE_SIDE + 1) * grid->pitch + (place.q - q) / TILE_SIDE + 2,
                      UINT64_C(1) << (r * TILE_SIDE + q)};
}

/* The cell at a tile's corner, which may lie outside the terrain. */
static int64_t corner_of(const BitGrid *grid, int32_t tile)
{
    const int64_t row = 2 * tile / (2 * grid->pitch - 1) - 1;
    const int64_t along = tile - (row + 1) * grid->pitch - 2;
    return (row * TILE_SIDE + 1) * grid->terrain->pitch + along * TILE_SIDE;
}

/* A tile at the edge also takes in cells of other rows, but they lie beyond the border of zeros. */
static uint64_t read_tile(const MovhexTerrain *terrain, int64_t cell)
{
    uint64_t open = 0;
    for (int r = 0; r < TILE_SIDE; r++, cell += terrain->pitch) {
        if (cell < 0 || cell >= terrain->cell_count)
            continue;
        uint64_t bytes = 0;
        memcpy(&bytes, terrain->costs + cell, sizeof bytes);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        bytes = __builtin_bswap64(bytes);
#endif
        open |= bytes * GATHER >> LAST_ROW_SHIFT << r * TILE_SIDE;
    }
    return open;
}

/* Lists a tile the first time that it is touched. No branch, since none could be predicted. */
static inline int32_t *touch(Tile *tiles, int32_t *end, int32_t tile, uint64_t bits)
{
    const uint64_t before = tiles[tile].touched;
    tiles[tile].touched = before | bits;
    *end = tile;
    return end + ((before == 0) & (bits != 0));
}

static int32_t *spread_by_air(Tile *tiles, Frontier *frontier, TileBits at, int32_t *end)
{
    for (uint32_t next = frontier->first_flight[at.tile]; next > 0; frontier->work++) {
        const Flight *flight = &frontier->flights[next - 1];
        end = touch(tiles, end, flight->to.tile, at.bits & flight->from ? flight->to.bits : 0);
        next = flight->next;
    }
    return end;
}

/* Lists the tiles that one step from the frontier touches, and returns the end of the list. */
static int32_t *spread(const BitGrid *grid, Frontier *frontier)
{
    int32_t *end = grid->touched;
    Tile *tiles = grid->tiles;
    const int32_t up = grid->pitch;
    for (size_t i = 0, count = frontier->count; i < count; i++) {
        const TileBits at = frontier->parts[i];
        const uint64_t east = (at.bits & ~LAST_COLUMN) << 1;
        const uint64_t west = (at.bits & ~FIRST_COLUMN) >> 1;
        const uint64_t rising = at.bits | west;
        const uint64_t falling = at.bits | east;
        end = touch(tiles, end, at.tile, east | west | rising << TILE_SIDE | falling >> TILE_SIDE);
        end = touch(tiles, end, at.tile + up, rising >> LAST_ROW_SHIFT);
        end = touch(tiles, end, at.tile - up, falling << LAST_ROW_SHIFT);
        const uint64_t right = (at.bits & LAST_COLUMN) >> 7;
        const uint64_t left = (at.bits & FIRST_COLUMN) << 7;
        end = touch(tiles, end, at.tile + 1, right | right >> TILE_SIDE);
        end = touch(tiles, end, at.tile - 1, left | left << TILE_SIDE);
        end = touch(tiles, end, at.tile + 1 - up, right << LAST_ROW_SHIFT);
        end = touch(tiles, end, at.tile - 1 + up, left >> LAST_ROW_SHIFT);
        end = spread_by_air(tiles, frontier, at, end);
    }
    return end;
}

/* Moves one frontier on by a step. True if it has met the search from the other end. */
static bool expand(BitGrid *grid, int direction)
{
    Frontier *frontier = &grid->frontiers[direction];
    const int32_t *end = spread(grid, frontier);
    uint64_t work = frontier->count * (MOVHEX_SIDES + 1) + (size_t)(end - grid->touched);
    TileBits *parts = frontier->parts;
    uint64_t met = 0;
    for (const int32_t *touched = grid->touched; touched < end; touched++) {
        Tile *tile = &grid->tiles[*touched];
        if (tile->open == 0) {
            tile->open = read_tile(grid->terrain, corner_of(grid, *touched));
            work += TILE_SIDE;
        }
        const uint64_t fresh = tile->touched & tile->open & ~tile->seen[direction];
        tile->touched = 0;
        tile->seen[direction] |= fresh;
        met |= fresh & tile->seen[1 - direction];
        *parts = (TileBits){*touched, fresh};
        parts += fresh != 0;
    }
    frontier->count = (size_t)(parts - frontier->parts);
    frontier->work += work;
    return met != 0;
}

static void start_frontier(BitGrid *grid, int direction, uint32_t cell)
{
    Frontier *frontier = &grid->frontiers[direction];
    const TileBits origin = bits_of_cell(grid, cell);
    grid->tiles[origin.tile].seen[direction] = origin.bits;
    frontier->parts[0] = origin;
    frontier->count = 1;
    memset(frontier->first_flight, 0, grid->tile_count * sizeof(uint32_t));
    for (uint32_t i = 0; i < grid->terrain->routes.count; i++) {
        const MovhexRoute route = grid->terrain->routes.list[i];
        const TileBits ends[] = {bits_of_cell(grid, route.from), bits_of_cell(grid, route.to)};
        if (grid->terrain->costs[route.from] == 0)
            continue;
        uint32_t *first = &frontier->first_flight[ends[direction].tile];
        frontier->flights[i] = (Flight){ends[direction].bits, ends[1 - direction], *first};
        *first = i + 1;
    }
}

/*
 * The backward search moves first, because the forward one cannot enter a goal of cost 0. Then the
 * smaller frontier moves, unless it is far ahead in work: it may be in a long, narrow valley.
 */
static int64_t count_steps(BitGrid *grid)
{
    const Frontier *frontiers = grid->frontiers;
    int direction = BACKWARD;
    for (int64_t steps = 1; frontiers[direction].count > 0; steps++) {
        if (expand(grid, direction))
            return steps;
        direction = frontiers[FORWARD].count < frontiers[BACKWARD].count ? FORWARD : BACKWARD;
        if (frontiers[direction].work > MAX_WORK_RATIO * frontiers[1 - direction].work)
            direction = 1 - direction;
    }
    return MOVHEX_NO_PATH;
}

bool movhex_bit_bfs_cost(MovhexScratch *scratch, const MovhexTerrain *terrain, MovhexRoute ends,
                         int64_t *cost, uint64_t *work)
{
    BitGrid grid = {.terrain = terrain,
                    .pitch = terrain->columns / TILE_SIDE + SPARE_TILES_PER_ROW};
    grid.tile_count = ((size_t)terrain->rows / TILE_SIDE + 3) * (size_t)grid.pitch;
    if (!movhex_scratch_take(scratch, lay_out(&grid, NULL)))
        return false;
    lay_out(&grid, scratch->block);
    memset(grid.tiles, 0, grid.tile_count * sizeof(Tile));
    start_frontier(&grid, FORWARD, ends.from);
    start_frontier(&grid, BACKWARD, ends.to);
    *cost = count_steps(&grid);
    *work += movhex_work_to_clear(grid.tile_count * (sizeof(Tile) + 2 * sizeof(uint32_t))) +
             2 * (uint64_t)terrain->routes.count + grid.frontiers[FORWARD].work +
             grid.frontiers[BACKWARD].work;
    return true;
}
