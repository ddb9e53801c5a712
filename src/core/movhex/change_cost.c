/*
 * change_cost adds the full change at the centre, and less with each step away from it.
 *
 * The steps to a hexagon are the greatest of |q|, |r| and |q + r|, and the size of the gain never
 * grows with the steps. So the size is the least of three look-ups in one table, the profile. Along
 * a row, r is fixed and the other two look-ups read consecutive bytes, which suits vector code.
 */
#include "core/movhex/terrain.h"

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

bool movhex_change_cost(MovhexTerrain *terrain, MovhexHex centre, int32_t change, int64_t radius)
{
    if (change == 0)
        return true;
    const int32_t reach = (int32_t)MIN(radius - 1, terrain->columns + terrain->rows);
    uint8_t *profile = calloc(2 * (size_t)reach + 1 + MOVHEX_VECTOR_BYTES, 1);
    if (!profile)
        return false;
    uint8_t *middle = profile + reach;
    fill_profile(middle, change, radius, reach);
    terrain->uniform = false;
    terrain->raised |= change > 0;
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
