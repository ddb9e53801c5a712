#include "core/fillit/solve/bounds.h"

static FillitTotals value_of_cell(uint32_t cell)
{
    const uint32_t x = fillit_x(cell);
    const uint32_t y = fillit_y(cell);
    FillitTotals value = {
        {[FILLIT_AREA] = 1, [FILLIT_SUM_X] = (int32_t)x, [FILLIT_SUM_Y] = (int32_t)y}};
    value.of[FILLIT_FIRST_COLOUR + x % 2 + y % 2 * 2] = 1;
    return value;
}

void fillit_bounds_init(FillitBounds *bounds)
{
    *bounds = (FillitBounds){0};
    for (uint32_t cell = 0; cell < FILLIT_CELLS; cell++)
        bounds->cells[cell] = value_of_cell(cell);
    /* The colours repeat after two cells, and the coordinates are least in the corner. */
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++) {
        FillitTotals least = fillit_bounds_excess(bounds, shape, 0);
        for (uint32_t colour = 1; colour < FILLIT_COLOURS; colour++) {
            const FillitTotals total =
                fillit_bounds_excess(bounds, shape, fillit_cell(colour % 2, colour / 2));
            for (size_t i = 0; i < FILLIT_MEASURES; i++)
                least.of[i] = MIN(least.of[i], total.of[i]);
        }
        bounds->shapes[shape] = least;
    }
}

static void add(FillitTotals *slack, const FillitTotals *amount, int32_t times)
{
    for (size_t i = 0; i < FILLIT_MEASURES; i++)
        slack->of[i] += times * amount->of[i];
}

FillitTotals fillit_bounds_slack(const FillitBounds *bounds, FillitBoard cells,
                                 const uint8_t *counts)
{
    FillitTotals slack = {{0}};
    for (uint32_t cell; fillit_board_next(&cells, &cell);)
        add(&slack, &bounds->cells[cell], 1);
    for (size_t shape = 0; shape < FILLIT_SHAPES; shape++)
        add(&slack, &bounds->shapes[shape], -counts[shape]);
    return slack;
}
