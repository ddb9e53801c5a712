#include "core/fillit/bounds.h"

static FillitLedger value_of_cell(uint32_t cell)
{
    const uint32_t x = fillit_x(cell);
    const uint32_t y = fillit_y(cell);
    FillitLedger value = {
        {[FILLIT_AREA] = 1, [FILLIT_SUM_X] = (int32_t)x, [FILLIT_SUM_Y] = (int32_t)y}};
    value.of[FILLIT_FIRST_COLOUR + x % 2 + y % 2 * 2] = 1;
    return value;
}

void fillit_values_start(FillitValues *values)
{
    *values = (FillitValues){0};
    for (uint32_t cell = 0; cell < FILLIT_CELLS; cell++)
        values->cells[cell] = value_of_cell(cell);
    /* The colours repeat after two cells, and the coordinates are least in the corner. */
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++) {
        FillitLedger least = fillit_values_excess(values, shape, 0);
        for (uint32_t colour = 1; colour < FILLIT_COLOURS; colour++) {
            const FillitLedger total =
                fillit_values_excess(values, shape, fillit_cell(colour % 2, colour / 2));
            for (size_t i = 0; i < FILLIT_MEASURES; i++)
                least.of[i] = MIN(least.of[i], total.of[i]);
        }
        values->shapes[shape] = least;
    }
}

static void add(FillitLedger *ledger, const FillitLedger *amount, int32_t times)
{
    for (size_t i = 0; i < FILLIT_MEASURES; i++)
        ledger->of[i] += times * amount->of[i];
}

FillitLedger fillit_ledger_open(const FillitValues *values, FillitBoard cells,
                                const uint8_t *counts)
{
    FillitLedger ledger = {{0}};
    for (uint32_t cell; fillit_board_next(&cells, &cell);)
        add(&ledger, &values->cells[cell], 1);
    for (size_t shape = 0; shape < FILLIT_SHAPES; shape++)
        add(&ledger, &values->shapes[shape], -counts[shape]);
    return ledger;
}
