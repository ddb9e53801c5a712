/* The cells that pruning counts as walled off are those in groups of fewer than four. */
#include "core/base/random.h"
#include "core/fillit/fillit.h"
#include "support/testing.h"

/* Fills the group of empty cells that has (x, y), and returns its size. */
static uint32_t fill_group(FillitBoard *covered, uint32_t side, uint32_t x, uint32_t y)
{
    if (x >= side || y >= side || fillit_board_has(covered, fillit_cell(x, y)))
        return 0;
    fillit_board_flip(covered, fillit_cell(x, y));
    return 1 + fill_group(covered, side, x - 1, y) + fill_group(covered, side, x + 1, y) +
           fill_group(covered, side, x, y - 1) + fill_group(covered, side, x, y + 1);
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
            FillitBoard copy = covered;
            const uint32_t size = fill_group(&copy, side, fillit_x(cell), fillit_y(cell));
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
