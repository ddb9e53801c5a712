/* The cells that pruning counts as walled off are those in groups of fewer than four. */
#include "core/base/random.h"
#include "core/fillit/fillit.h"
#include "support/testing.h"

/* The size of the group of empty cells that has this cell; or 0 if it is not an empty one. */
static uint32_t group_size(FillitBoard covered, uint32_t side, uint32_t start)
{
    uint32_t tried[4 * FILLIT_CELLS + 1][2] = {{fillit_x(start), fillit_y(start)}};
    uint32_t size = 0;
    for (uint32_t i = 0; i <= 4 * size; i++) {
        const uint32_t x = tried[i][0];
        const uint32_t y = tried[i][1];
        if (x >= side || y >= side || fillit_board_has(&covered, fillit_cell(x, y)))
            continue;
        fillit_board_flip(&covered, fillit_cell(x, y));
        const uint32_t neighbours[4][2] = {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}};
        memcpy(&tried[4 * size++ + 1], neighbours, sizeof neighbours);
    }
    return size;
}

static void it_agrees_with_a_flood_fill(void **state)
{
    (void)state;
    Random random = {1};
    for (uint32_t round = 0; round < 600; round++) {
        const uint32_t side = 2 + round % (FILLIT_MAX_SIDE - 1);
        FillitBoard covered = {{0}};
        for (uint32_t cell = 0; cell < side * side; cell++)
            if (random_below(&random, 5) < 3)
                fillit_board_flip(&covered, fillit_cell(cell % side, cell / side));
        const FillitBoard walled_off = fillit_walled_off(covered, side);
        for (uint32_t cell = 0; cell < FILLIT_CELLS; cell++) {
            const uint32_t size = group_size(covered, side, cell);
            assert_int_equal(fillit_board_has(&walled_off, cell),
                             size > 0 && size < FILLIT_SHAPE_CELLS);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_agrees_with_a_flood_fill)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
