/*
 * change_cost adds the full change at the centre, and less with each step away from it.
 *
 * The steps to a hexagon are the greatest of |q|, |r| and |q + r|, and the size of the gain never
 * grows with the steps. So the size is the least of three look-ups in one table, the profile. Along
 * a row, r is fixed and the other two look-ups read consecutive bytes, which suits vector code.
 *
 * In a row more than twice the map's width from the centre, |r| is the greatest for every hexagon.
 * So the far rows of a tall map form bands of one gain each, and a band is changed as one long row,
 * with a mask that leaves out the cells around the map.
 */
#include "core/movhex/terrain.h"

enum { MASK_BYTES = 4096 }; /* about: a mask has a whole number of pairs of rows */

/* In 32-bit floats, as the course computes it: exact fractions would round some gains otherwise. */
int32_t movhex_change_gain(int32_t change, int64_t radius, int64_t steps)
{
    if (steps >= radius)
        return 0;
    const float share = (float)(radius - steps) / (float)radius;
    const float gain = (float)change * share;
    const int32_t whole = (int32_t)gain;
    return gain < (float)whole ? whole - 1 : whole;
}

/* The most steps from the centre, up to `reach`, at which the gain is still `size` or more. */
static int32_t extent_of(int32_t change, int64_t radius, int32_t size, int32_t reach)
{
    int32_t low = 0;
    while (low < reach) {
        const int32_t middle = reach - (reach - low) / 2;
        if (abs(movhex_change_gain(change, radius, middle)) >= size)
            low = middle;
        else
            reach = middle - 1;
    }
    return low;
}

/* Fills zeroed bytes on both sides of `middle` with the size of the gain at each distance. */
static void fill_profile(uint8_t *middle, int32_t change, int64_t radius, int32_t reach)
{
    int32_t filled = 0;
    for (int32_t size = abs(change); size > 0; size--) {
        const int32_t extent = extent_of(change, radius, size, reach);
        const size_t length = (size_t)extent + 1 - (size_t)filled;
        memset(middle + filled, size, length);
        memset(middle - extent, size, length);
        filled = extent + 1;
    }
}

/* Changes the hexagons up to `reach` steps from the centre. */
static bool change_near_rows(MovhexTerrain *terrain, MovhexHex centre, int32_t change,
                             int64_t radius, int32_t reach)
{
    uint8_t *profile = calloc(2 * (size_t)reach + 1 + MOVHEX_VECTOR_BYTES, 1);
    if (!profile)
        return false;
    uint8_t *middle = profile + reach;
    fill_profile(middle, change, radius, reach);
    const int32_t top = MIN(centre.y + reach, terrain->rows - 1);
    for (int32_t y = MAX(centre.y - reach, 0); y <= top; y++) {
        const int32_t r = y - centre.y;
        const int32_t axis = movhex_axial(centre).q + y / 2; /* the column where q is 0 */
        const int32_t left = MAX(axis - reach - MIN(r, 0), 0);
        const int32_t right = MIN(axis + reach - MAX(r, 0), terrain->columns - 1);
        const MovhexChangeRow row = {
            .costs = terrain->costs + movhex_cell(terrain, (MovhexHex){left, y}),
            .first = middle + (left - axis),
            .second = middle + (left - axis + r),
            .count = (size_t)right + 1 - (size_t)left,
            .max_size = middle[r],
            .rises = change > 0,
        };
        MOVHEX_KERNEL(terrain->vector, change, &row);
    }
    free(profile);
    return true;
}

/* Adds `gain` to the rows from `first` to `last` that are on the map. */
static void change_band(MovhexTerrain *terrain, const uint8_t *mask, int32_t mask_rows,
                        int32_t first, int32_t last, int32_t gain)
{
    const int32_t end = MIN(last + 1, terrain->rows);
    for (int32_t y = MAX(first, 0); y < end; y += mask_rows - y % 2) {
        const uint8_t *from = mask + movhex_row_offset(terrain, y % 2);
        const uint32_t cell = movhex_cell(terrain, (MovhexHex){0, y});
        const MovhexHex past = {0, MIN(y + mask_rows - y % 2, end)};
        const MovhexChangeRow row = {
            .costs = terrain->costs + cell,
            .first = from,
            .second = from,
            .count = movhex_cell(terrain, past) - cell,
            .max_size = (uint8_t)abs(gain),
            .rises = gain > 0,
        };
        MOVHEX_KERNEL(terrain->vector, change, &row);
    }
}

/* Changes the rows more than `done` and up to `reach` rows from the centre. */
static bool change_far_rows(MovhexTerrain *terrain, int32_t centre, int32_t change, int64_t radius,
                            int32_t done, int32_t reach)
{
    const int32_t mask_rows = 2 * (MIN(MASK_BYTES / (terrain->columns + 2), reach - done) / 2 + 1);
    uint8_t *mask = calloc((size_t)movhex_row_offset(terrain, mask_rows) + MOVHEX_VECTOR_BYTES, 1);
    if (!mask)
        return false;
    movhex_terrain_fill_rows(terrain, mask, mask_rows, UINT8_MAX);
    while (done < reach) {
        const int32_t gain = movhex_change_gain(change, radius, done + 1);
        if (gain == 0)
            break;
        const int32_t extent = extent_of(change, radius, abs(gain), reach);
        change_band(terrain, mask, mask_rows, centre - extent, centre - done - 1, gain);
        change_band(terrain, mask, mask_rows, centre + done + 1, centre + extent, gain);
        done = extent;
    }
    free(mask);
    return true;
}

bool movhex_change_cost(MovhexTerrain *terrain, MovhexHex centre, int32_t change, int64_t radius)
{
    if (change == 0)
        return true;
    terrain->uniform = false;
    terrain->raised |= change > 0;
    const int32_t reach = (int32_t)MIN(radius - 1, terrain->columns + terrain->rows);
    const int32_t near = MIN(reach, 2 * terrain->columns);
    return change_near_rows(terrain, centre, change, radius, near) &&
           (near == reach || change_far_rows(terrain, centre.y, change, radius, near, reach));
}
