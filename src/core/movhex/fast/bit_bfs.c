#include "core/movhex/fast/bit_bfs.h"

#include "core/base/block_layout.h"
#include "core/movhex/fast/lower_bound.h"

/* The hexagon q along and r up from a tile's corner is its bit 8r + q. */
enum { TILE_SIDE = 8, LAST_ROW_SHIFT = 56, SPARE_TILES_PER_ROW = 6 };
#define FIRST_COLUMN UINT64_C(0x0101010101010101)
#define LAST_COLUMN (FIRST_COLUMN << 7)

/* Multiplying by this gathers the low bits of eight bytes in the top one. */
#define GATHER UINT64_C(0x0102040810204080)

enum { FORWARD, BACKWARD };

typedef struct Tile {
    uint64_t seen[2];
    uint64_t touched; /* by the step under way */
    uint64_t open;    /* has cost 1; read from the terrain when first needed */
} Tile;

/* Some hexagons of a tile. */
typedef struct Patch {
    int32_t tile;
    int32_t corner; /* its cell, which may lie outside the terrain */
    uint64_t bits;
} Patch;

/* An air route, in the direction of a wave. */
typedef struct Jump {
    Patch from;
    Patch to;
} Jump;

typedef struct Wave {
    Patch *crest;
    size_t count;
    Jump jumps[MOVHEX_FEW_ROUTES]; /* those not yet taken */
    size_t jump_count;
} Wave;

typedef struct Sea {
    const MovhexTerrain *terrain;
    int32_t pitch; /* from a tile to the one above it */
    size_t tile_count;
    Tile *tiles;
    Patch *touched;
    Wave waves[2];
} Sea;

bool movhex_waves_apply(const MovhexTerrain *terrain)
{
    return !terrain->raised && terrain->routes.count <= MOVHEX_FEW_ROUTES;
}

static size_t lay_out(Sea *sea, void *block)
{
    BlockLayout layout = {.block = block};
    sea->tiles = BLOCK_ARRAY(&layout, Tile, sea->tile_count);
    sea->touched = BLOCK_ARRAY(&layout, Patch, sea->tile_count);
    sea->waves[FORWARD].crest = BLOCK_ARRAY(&layout, Patch, sea->tile_count);
    sea->waves[BACKWARD].crest = BLOCK_ARRAY(&layout, Patch, sea->tile_count);
    return layout.used;
}

/* Rows of tiles slant as rows of cells do; the spare tiles keep them apart, and leave a margin. */
static Patch patch_of(const Sea *sea, uint32_t cell)
{
    const MovhexAxial place = movhex_cell_axial(sea->terrain, cell);
    const int32_t q = (place.q % TILE_SIDE + TILE_SIDE) % TILE_SIDE;
    const int32_t r = place.r % TILE_SIDE;
    return (Patch){(place.r / TILE_SIDE + 1) * sea->pitch + (place.q - q) / TILE_SIDE + 2,
                   (int32_t)cell - r * (int32_t)sea->terrain->pitch - q,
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
static inline Patch *touch(Tile *tiles, Patch *end, int32_t tile, int32_t corner, uint64_t bits)
{
    const uint64_t before = tiles[tile].touched;
    tiles[tile].touched = before | bits;
    end->tile = tile;
    end->corner = corner;
    return end + ((before == 0) & (bits != 0));
}

static Patch *spread_by_land(const Sea *sea, const Wave *wave, Patch *end)
{
    Tile *tiles = sea->tiles;
    const int32_t up = sea->pitch;
    const int32_t cells_up = (int32_t)sea->terrain->pitch * TILE_SIDE;
    for (size_t i = 0, count = wave->count; i < count; i++) {
        const Patch at = wave->crest[i];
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

static Patch *spread_by_air(Sea *sea, int side, Patch *end)
{
    Wave *wave = &sea->waves[side];
    for (size_t i = wave->jump_count; i-- > 0;) {
        Jump *jump = &wave->jumps[i];
        if ((sea->tiles[jump->from.tile].seen[side] & jump->from.bits) == 0)
            continue;
        end = touch(sea->tiles, end, jump->to.tile, jump->to.corner, jump->to.bits);
        *jump = wave->jumps[--wave->jump_count];
    }
    return end;
}

/* Moves a wave on by one step, and says whether it has met the other. */
static bool roll(Sea *sea, int side)
{
    Wave *wave = &sea->waves[side];
    const Patch *end = spread_by_air(sea, side, spread_by_land(sea, wave, sea->touched));
    Patch *crest = wave->crest;
    uint64_t met = 0;
    for (const Patch *patch = sea->touched; patch < end; patch++) {
        Tile *tile = &sea->tiles[patch->tile];
        if (tile->open == 0)
            tile->open = read_tile(sea->terrain, patch->corner);
        const uint64_t fresh = tile->touched & tile->open & ~tile->seen[side];
        tile->touched = 0;
        tile->seen[side] |= fresh;
        met |= fresh & tile->seen[1 - side];
        *crest = (Patch){patch->tile, patch->corner, fresh};
        crest += fresh != 0;
    }
    wave->count = (size_t)(crest - wave->crest);
    return met != 0;
}

static void launch(Sea *sea, int side, uint32_t cell)
{
    Wave *wave = &sea->waves[side];
    const Patch origin = patch_of(sea, cell);
    sea->tiles[origin.tile].seen[side] = origin.bits;
    wave->crest[0] = origin;
    wave->count = 1;
    for (uint32_t i = 0; i < sea->terrain->routes.count; i++) {
        const MovhexRoute route = sea->terrain->routes.list[i];
        const Patch ends[] = {patch_of(sea, route.from), patch_of(sea, route.to)};
        if (sea->terrain->costs[route.from] > 0)
            wave->jumps[wave->jump_count++] = (Jump){ends[side], ends[1 - side]};
    }
}

/* The backward wave moves first, because the forward one cannot enter a goal of cost 0. */
static int64_t count_steps(Sea *sea)
{
    const Wave *waves = sea->waves;
    int side = BACKWARD;
    for (int64_t steps = 1; waves[side].count > 0; steps++) {
        if (roll(sea, side))
            return steps;
        side = waves[FORWARD].count < waves[BACKWARD].count ? FORWARD : BACKWARD;
    }
    return MOVHEX_NO_WAY;
}

bool movhex_waves_answer(MovhexWaves *waves, const MovhexTerrain *terrain, MovhexRoute ends,
                         MovhexAnswer *answer)
{
    Sea sea = {.terrain = terrain, .pitch = terrain->columns / TILE_SIDE + SPARE_TILES_PER_ROW};
    sea.tile_count = ((size_t)terrain->rows / TILE_SIDE + 3) * (size_t)sea.pitch;
    const size_t size = lay_out(&sea, NULL);
    if (size > waves->size) {
        free(waves->block);
        waves->block = malloc(size);
        waves->size = waves->block ? size : 0;
    }
    if (!waves->block)
        return false;
    lay_out(&sea, waves->block);
    memset(sea.tiles, 0, sea.tile_count * sizeof(Tile));
    launch(&sea, FORWARD, ends.from);
    launch(&sea, BACKWARD, ends.to);
    *answer = (MovhexAnswer){MOVHEX_BY_WAVES, count_steps(&sea)};
    return true;
}

void movhex_waves_free(MovhexWaves *waves)
{
    free(waves->block);
    *waves = (MovhexWaves){0};
}
