/*
 * Breadth-first search from both ends, 64 hexagons to a word, for maps whose costs are all 0 or 1.
 *
 * The map is cut into tiles of 8 by 8 along the slanted axes, so that a few shifts move a tile's
 * part of the frontier on by one step. A* is quicker when the way is clear; bit BFS is quicker when
 * walls force a long detour, or leave no way at all.
 */
#include "core/base/block_layout.h"
#include "core/movhex/fast/batch.h"

/* The hexagon q along and r up from a tile's corner is its bit 8r + q. */
enum { TILE_SIDE = 8, LAST_ROW_SHIFT = 56, SPARE_TILES_PER_ROW = 6 };
#define FIRST_COLUMN UINT64_C(0x0101010101010101)
#define LAST_COLUMN (FIRST_COLUMN << 7)

/* Multiplying by GATHER collects the low bits of eight bytes in the top byte. */
#define GATHER UINT64_C(0x0102040810204080)

enum { FORWARD, BACKWARD };

typedef struct Tile {
    uint64_t seen[2];
    uint64_t touched; /* by the step under way */
    uint64_t open;    /* has cost 1; read from the terrain when first needed */
} Tile;

/* Some hexagons of a tile. */
typedef struct TileBits {
    int32_t tile;
    int32_t corner; /* the cell at the tile's corner, which may lie outside the terrain */
    uint64_t bits;
} TileBits;

/* An air route, reversed for the backward search. */
typedef struct Flight {
    TileBits from;
    TileBits to;
} Flight;

typedef struct Frontier {
    TileBits *parts;
    size_t count;
    Flight flights[MOVHEX_FEW_ROUTES]; /* the ones not yet taken */
    size_t flight_count;
} Frontier;

typedef struct BitGrid {
    const MovhexTerrain *terrain;
    int32_t pitch; /* from a tile to the one above it */
    size_t tile_count;
    Tile *tiles;
    TileBits *touched;
    Frontier frontiers[2];
} BitGrid;

bool movhex_bit_bfs_applies(const MovhexTerrain *terrain)
{
    return !terrain->raised && terrain->routes.count <= MOVHEX_FEW_ROUTES;
}

static size_t lay_out(BitGrid *grid, void *block)
{
    BlockLayout layout = {.block = block};
    grid->tiles = BLOCK_ARRAY(&layout, Tile, grid->tile_count);
    grid->touched = BLOCK_ARRAY(&layout, TileBits, grid->tile_count);
    grid->frontiers[FORWARD].parts = BLOCK_ARRAY(&layout, TileBits, grid->tile_count);
    grid->frontiers[BACKWARD].parts = BLOCK_ARRAY(&layout, TileBits, grid->tile_count);
    return layout.used;
}

/* Rows of tiles slant as rows of cells do; the spare tiles keep them apart, and leave a margin. */
static TileBits bits_of_cell(const BitGrid *grid, uint32_t cell)
{
    const MovhexAxial place = movhex_cell_axial(grid->terrain, cell);
    const int32_t q = (place.q % TILE_SIDE + TILE_SIDE) % TILE_SIDE;
    const int32_t r = place.r % TILE_SIDE;
    return (TileBits){(place.r / TILE_SIDE + 1) * grid->pitch + (place.q - q) / TILE_SIDE + 2,
                      (int32_t)cell - r * (int32_t)grid->terrain->pitch - q,
                      UINT64_C(1) << (r * TILE_SIDE + q)};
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
static inline TileBits *touch(Tile *tiles, TileBits *end, int32_t tile, int32_t corner,
                              uint64_t bits)
{
    const uint64_t before = tiles[tile].touched;
    tiles[tile].touched = before | bits;
    end->tile = tile;
    end->corner = corner;
    return end + ((before == 0) & (bits != 0));
}

static TileBits *spread_by_land(const BitGrid *grid, const Frontier *frontier, TileBits *end)
{
    Tile *tiles = grid->tiles;
    const int32_t up = grid->pitch;
    const int32_t cells_up = (int32_t)grid->terrain->pitch * TILE_SIDE;
    for (size_t i = 0, count = frontier->count; i < count; i++) {
        const TileBits at = frontier->parts[i];
        const uint64_t east = (at.bits & ~LAST_COLUMN) << 1;
        const uint64_t west = (at.bits & ~FIRST_COLUMN) >> 1;
        const uint64_t rising = at.bits | west;
        const uint64_t falling = at.bits | east;
        end = touch(tiles, end, at.tile, at.corner,
                    east | west | rising << TILE_SIDE | falling >> TILE_SIDE);
        end = touch(tiles, end, at.tile + up, at.corner + cells_up, rising >> LAST_ROW_SHIFT);
        end = touch(tiles, end, at.tile - up, at.corner - cells_up, falling << LAST_ROW_SHIFT);
        const uint64_t right = (at.bits & LAST_COLUMN) >> 7;
        const uint64_t left = (at.bits & FIRST_COLUMN) << 7;
        end = touch(tiles, end, at.tile + 1, at.corner + TILE_SIDE, right | right >> TILE_SIDE);
        end = touch(tiles, end, at.tile - 1, at.corner - TILE_SIDE, left | left << TILE_SIDE);
        end = touch(tiles, end, at.tile + 1 - up, at.corner + TILE_SIDE - cells_up,
                    right << LAST_ROW_SHIFT);
        end = touch(tiles, end, at.tile - 1 + up, at.corner - TILE_SIDE + cells_up,
                    left >> LAST_ROW_SHIFT);
    }
    return end;
}

static TileBits *spread_by_air(BitGrid *grid, int direction, TileBits *end)
{
    Frontier *frontier = &grid->frontiers[direction];
    for (size_t i = frontier->flight_count; i-- > 0;) {
        Flight *flight = &frontier->flights[i];
        if ((grid->tiles[flight->from.tile].seen[direction] & flight->from.bits) == 0)
            continue;
        end = touch(grid->tiles, end, flight->to.tile, flight->to.corner, flight->to.bits);
        *flight = frontier->flights[--frontier->flight_count];
    }
    return end;
}

/* Moves one frontier on by a step. True if it has met the search from the other end. */
static bool expand(BitGrid *grid, int direction)
{
    Frontier *frontier = &grid->frontiers[direction];
    const TileBits *end =
        spread_by_air(grid, direction, spread_by_land(grid, frontier, grid->touched));
    TileBits *parts = frontier->parts;
    uint64_t met = 0;
    for (const TileBits *part = grid->touched; part < end; part++) {
        Tile *tile = &grid->tiles[part->tile];
        if (tile->open == 0)
            tile->open = read_tile(grid->terrain, part->corner);
        const uint64_t fresh = tile->touched & tile->open & ~tile->seen[direction];
        tile->touched = 0;
        tile->seen[direction] |= fresh;
        met |= fresh & tile->seen[1 - direction];
        *parts = (TileBits){part->tile, part->corner, fresh};
        parts += fresh != 0;
    }
    frontier->count = (size_t)(parts - frontier->parts);
    return met != 0;
}

static void start_frontier(BitGrid *grid, int direction, uint32_t cell)
{
    Frontier *frontier = &grid->frontiers[direction];
    const TileBits origin = bits_of_cell(grid, cell);
    grid->tiles[origin.tile].seen[direction] = origin.bits;
    frontier->parts[0] = origin;
    frontier->count = 1;
    for (uint32_t i = 0; i < grid->terrain->routes.count; i++) {
        const MovhexRoute route = grid->terrain->routes.list[i];
        const TileBits ends[] = {bits_of_cell(grid, route.from), bits_of_cell(grid, route.to)};
        if (grid->terrain->costs[route.from] > 0)
            frontier->flights[frontier->flight_count++] =
                (Flight){ends[direction], ends[1 - direction]};
    }
}

/* The backward search moves first, because the forward one cannot enter a goal of cost 0. */
static int64_t count_steps(BitGrid *grid)
{
    const Frontier *frontiers = grid->frontiers;
    int direction = BACKWARD;
    for (int64_t steps = 1; frontiers[direction].count > 0; steps++) {
        if (expand(grid, direction))
            return steps;
        direction = frontiers[FORWARD].count < frontiers[BACKWARD].count ? FORWARD : BACKWARD;
    }
    return MOVHEX_NO_WAY;
}

bool movhex_bit_bfs_answer(MovhexBitBfsMemory *memory, const MovhexTerrain *terrain,
                           MovhexRoute ends, MovhexAnswer *answer)
{
    BitGrid grid = {.terrain = terrain,
                    .pitch = terrain->columns / TILE_SIDE + SPARE_TILES_PER_ROW};
    grid.tile_count = ((size_t)terrain->rows / TILE_SIDE + 3) * (size_t)grid.pitch;
    const size_t size = lay_out(&grid, NULL);
    if (size > memory->size) {
        free(memory->block);
        memory->block = malloc(size);
        memory->size = memory->block ? size : 0;
    }
    if (!memory->block)
        return false;
    lay_out(&grid, memory->block);
    memset(grid.tiles, 0, grid.tile_count * sizeof(Tile));
    start_frontier(&grid, FORWARD, ends.from);
    start_frontier(&grid, BACKWARD, ends.to);
    *answer = (MovhexAnswer){MOVHEX_BY_BIT_BFS, count_steps(&grid)};
    return true;
}
