/*
 * The best weights solve the dual of the linear program that packs fractions of pieces. A few
 * rounds of a market come close: every shape spreads its pieces over its spots, favouring light
 * ones more and more, and each cell's weight follows the demand for it.
 *
 * Any weights at all give a true bound, provided that the shapes' least totals are exact. Those are
 * worked out afterwards in integers, so rounding here can cost time but never change an answer.
 */
#include "core/fillit/weights.h"

enum { ROUNDS = 200, WARM_ROUNDS = 10, SQUARINGS = 14 };

static const double LAST_SHARPNESS = 30;
static const double PACE = 0.6;          /* faster than this, the weights start to swing */
static const double HEAVIEST_SEEN = 150; /* keeps a product of four appeals above zero */

typedef struct List {
    uint32_t count;
    uint8_t cells[FILLIT_CELLS];
} List;

typedef struct Market {
    List cells;
    List spots[FILLIT_SHAPES];
    double weight[FILLIT_CELLS]; /* 1 on average */
    double appeal[FILLIT_CELLS];
    double demand[FILLIT_CELLS];
} Market;

static List list_of(FillitBoard board)
{
    List list = {0};
    for (uint32_t cell; fillit_board_next(&board, &cell);)
        list.cells[list.count++] = (uint8_t)cell;
    return list;
}

/* Nearly exp(-x). The C library's differs between platforms, and so would a run's steps. */
static double decay(double x)
{
    double power = 1 - x / (1 << SQUARINGS);
    for (int i = 0; i < SQUARINGS; i++)
        power *= power;
    return power;
}

static void spread(Market *market, uint32_t shape, uint32_t pieces)
{
    const List *spots = &market->spots[shape];
    const uint8_t *cells = fillit_shapes[shape].cells;
    double shares[FILLIT_CELLS];
    double total = 0;
    for (size_t i = 0; i < spots->count; i++) {
        const double *appeal = &market->appeal[spots->cells[i]];
        shares[i] = appeal[cells[0]] * appeal[cells[1]] * (appeal[cells[2]] * appeal[cells[3]]);
        total += shares[i];
    }
    const double scale = pieces / total;
    for (size_t j = 0; j < FILLIT_SHAPE_CELLS; j++)
        for (size_t i = 0; i < spots->count; i++)
            market->demand[spots->cells[i] + cells[j]] += shares[i] * scale;
}

static void follow_demand(Market *market, double pace)
{
    const List *list = &market->cells;
    double usual = 0;
    for (size_t i = 0; i < list->count; i++)
        usual += market->weight[list->cells[i]] * market->demand[list->cells[i]];
    usual /= list->count;
    double total = 0;
    for (size_t i = 0; i < list->count; i++) {
        const double demand = market->demand[list->cells[i]];
        double *weight = &market->weight[list->cells[i]];
        const double moved = *weight + pace * (demand - usual) / (demand + usual);
        *weight = MAX(moved, 0);
        total += *weight;
    }
    const double scale = list->count / total;
    for (size_t i = 0; i < list->count; i++)
        market->weight[list->cells[i]] *= scale;
}

static void trade(Market *market, const uint8_t *counts, double sharpness)
{
    for (size_t i = 0; i < market->cells.count; i++) {
        const size_t cell = market->cells.cells[i];
        market->appeal[cell] = decay(MIN(sharpness * market->weight[cell], HEAVIEST_SEEN));
        market->demand[cell] = 0;
    }
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++)
        if (counts[shape] > 0)
            spread(market, shape, counts[shape]);
    follow_demand(market, PACE / sharpness);
}

/* Call while the shape's own weight is still 0. */
static int32_t least_total(const FillitValues *values, uint32_t shape, const List *spots)
{
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < spots->count; i++) {
        const FillitLedger total = fillit_values_excess(values, shape, spots->cells[i]);
        least = MIN(least, total.of[FILLIT_WEIGHT]);
    }
    return least;
}

void fillit_weights_find(FillitValues *values, FillitBoard cells, const uint8_t *counts,
                         const FillitBoard *fits)
{
    Market market = {.cells = list_of(cells)};
    for (size_t shape = 0; shape < FILLIT_SHAPES; shape++)
        if (counts[shape] > 0)
            market.spots[shape] = list_of(fits[shape]);
    for (size_t i = 0; i < market.cells.count; i++)
        market.weight[market.cells.cells[i]] = 1;
    for (int round = 0; round < ROUNDS; round++)
        trade(&market, counts, LAST_SHARPNESS * (round + WARM_ROUNDS) / ROUNDS);

    fillit_weights_clear(values);
    for (size_t cell = 0; cell < FILLIT_CELLS; cell++)
        values->cells[cell].of[FILLIT_WEIGHT] = (int32_t)(market.weight[cell] * FILLIT_MEAN_WEIGHT);
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++)
        if (counts[shape] > 0)
            values->shapes[shape].of[FILLIT_WEIGHT] =
                least_total(values, shape, &market.spots[shape]);
}

void fillit_weights_clear(FillitValues *values)
{
    for (size_t cell = 0; cell < FILLIT_CELLS; cell++)
        values->cells[cell].of[FILLIT_WEIGHT] = 0;
    for (size_t shape = 0; shape < FILLIT_SHAPES; shape++)
        values->shapes[shape].of[FILLIT_WEIGHT] = 0;
}
