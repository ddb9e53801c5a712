/*
 * The map: a cost for each hexagon, and the air routes.
 *
 * Hexagons are stored as numbered cells, row after row. Each pair of rows starts one cell early, so
 * that the six neighbours of any cell lie at the same six offsets. Cells of cost 0 surround the
 * map, so a search that avoids such cells needs no test for the edge.
 */
#ifndef VIVARIUM_MOVHEX_TERRAIN_H
#define VIVARIUM_MOVHEX_TERRAIN_H

#include "core/movhex/routes.h"
#include "core/movhex/solve/fast/vector.h"

enum { MOVHEX_MAX_HEXAGONS = 100000000, MOVHEX_MAX_CHANGE = 10 };

/* Starts as {.vector = ...}, which is no map: it has no columns. */
typedef struct MovhexTerrain {
    MovhexVector vector;
    int32_t columns;
    int32_t rows;
    uint32_t pitch; /* from a cell to its north-east neighbour */
    uint32_t cell_count;
    uint8_t *costs; /* by cell; the hexagons of a row are consecutive */
    bool uniform;   /* no cost has changed since init */
    bool raised;    /* a cost may be above 1 */
    MovhexRoutes routes;
} MovhexTerrain;

/* Runs any command but a travel_cost. False when out of memory: the terrain can only be freed. */
bool movhex_terrain_apply(MovhexTerrain *terrain, const MovhexCommand *command,
                          MovhexReason *reason);

/* Finds a travel_cost's two cells. False if the answer is trivial: it is then in `trivial`. */
bool movhex_terrain_trip(const MovhexTerrain *terrain, const MovhexCommand *command,
                         MovhexRoute *ends, MovhexAnswer *trivial);

/* False, with nothing left to free, when out of memory. */
bool movhex_terrain_copy(MovhexTerrain *copy, const MovhexTerrain *terrain);
size_t movhex_terrain_size(const MovhexTerrain *terrain);
void movhex_terrain_free(MovhexTerrain *terrain);

/* The next two are in change_cost.c. What a hexagon `steps` from the centre gains, unclamped. */
int32_t movhex_change_gain(int32_t change, int64_t radius, int64_t steps);

/* For a centre on the map, and a change and radius that are allowed. False when out of memory. */
bool movhex_change_cost(MovhexTerrain *terrain, MovhexHex centre, int32_t change, int64_t radius);

static inline bool movhex_terrain_has(const MovhexTerrain *terrain, int64_t x, int64_t y)
{
    return x >= 0 && x < terrain->columns && y >= 0 && y < terrain->rows;
}

/* Whether the first (0) or second (1) hexagon that a command names is on the map. */
static inline bool movhex_terrain_has_named(const MovhexTerrain *terrain,
                                            const MovhexCommand *command, size_t which)
{
    return movhex_terrain_has(terrain, command->numbers[2 * which],
                              command->numbers[2 * which + 1]);
}

/* The first or second hexagon that a command names, which must be on the map. */
static inline MovhexHex movhex_named_hex(const MovhexCommand *command, size_t which)
{
    const int64_t *numbers = command->numbers + 2 * which;
    return (MovhexHex){(int32_t)numbers[0], (int32_t)numbers[1]};
}

/* For a hexagon on the map. */
static inline uint32_t movhex_cell(const MovhexTerrain *terrain, MovhexHex hex)
{
    const uint32_t y = (uint32_t)hex.y;
    return (y + 1) * terrain->pitch - y / 2 + (uint32_t)hex.x;
}

/* How many cells lie from (0, 0) up to the start of row y. */
static inline uint32_t movhex_row_offset(const MovhexTerrain *terrain, int32_t y)
{
    return movhex_cell(terrain, (MovhexHex){0, y}) - terrain->pitch;
}

/*
 * Sets the hexagons of the first `rows` rows to `value`, in zeroed bytes that stand for the cells
 * from (0, 0) on. The cells repeat after two rows, so the same bytes fit from any even row.
 */
static inline void movhex_terrain_fill_rows(const MovhexTerrain *terrain, uint8_t *bytes,
                                            int32_t rows, uint8_t value)
{
    for (int32_t y = 0; y < MIN(rows, 2); y++)
        memset(bytes + movhex_row_offset(terrain, y), value, (size_t)terrain->columns);
    for (int32_t done = 2; done < rows; done *= 2)
        memcpy(bytes + movhex_row_offset(terrain, done), bytes,
               movhex_row_offset(terrain, MIN(done, rows - done)));
}

static inline MovhexHex movhex_cell_hex(const MovhexTerrain *terrain, uint32_t cell)
{
    const uint32_t halves = 2 * (cell - terrain->pitch);
    const uint32_t halves_per_row = 2 * terrain->pitch - 1;
    return (MovhexHex){(int32_t)(halves % halves_per_row / 2), (int32_t)(halves / halves_per_row)};
}

static inline MovhexAxial movhex_cell_axial(const MovhexTerrain *terrain, uint32_t cell)
{
    return movhex_axial(movhex_cell_hex(terrain, cell));
}

/* The cell across a side, which may be one of those around the map. */
static inline uint32_t movhex_cell_neighbour(const MovhexTerrain *terrain, uint32_t cell, int side)
{
    const MovhexAxial step = movhex_side(side);
    return cell + (uint32_t)step.q + (uint32_t)step.r * terrain->pitch;
}

static inline uint8_t movhex_cost(const MovhexTerrain *terrain, MovhexHex hex)
{
    return terrain->costs[movhex_cell(terrain, hex)];
}

#endif
