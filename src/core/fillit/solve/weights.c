/*
 * Gives each cell a weight, so that the FILLIT_WEIGHT bound prunes well for one question.
 *
 * Cells that the pieces compete for become heavy, and cells that they cannot use well, such as
 * every other one along an edge, become light. Then a search that wastes a heavy cell near the top
 * learns at once that too little slack is left for the waste that must come further down.
 *
 * The best weights solve the dual of the linear program that packs fractions of pieces. An
 * iteration comes close: in each round every shape spreads its pieces over its spots, favouring
 * light ones more and more, and each cell's weight follows how much it is covered (its "demand").
 *
 * Any weights at all give a true bound, provided that the shapes' least totals are exact. Those
 * totals are computed afterwards in integers, so rounding can cost time but never change an answer.
 */
#include "core/fillit/solve/bounds.h"

enum { ROUNDS = 200, WARM_ROUNDS = 10, SQUARINGS = 14 };

static const double LAST_SHARPNESS = 30;
static const double RATE = 0.6;         /* any higher, and the weights oscillate */
static const double MAX_EXPONENT = 150; /* keeps a product of four scores above zero */

typedef struct CellList {
    uint32_t count;
    uint8_t cells[FILLIT_CELLS];
} CellList;

typedef struct WeightSolver {
    CellList cells;
    CellList spots[FILLIT_SHAPES];
    double weight[FILLIT_CELLS]; /* 1 on average */
    double score[FILLIT_CELLS];
    double demand[FILLIT_CELLS];
} WeightSolver;

static CellList list_of(FillitBoard board)
{
    CellList list = {0};
    for (uint32_t cell; fillit_board_next(&board, &cell);)
        list.cells[list.count++] = (uint8_t)cell;
    return list;
}

/* Nearly exp(-x). The C library's exp differs between platforms, and so would a run's steps. */
static double exp_minus(double x)
{
    double power = 1 - x / (1 << SQUARINGS);
    for (int i = 0; i < SQUARINGS; i++)
        power *= power;
    return power;
}

static void add_demand(WeightSolver *solver, uint32_t shape, uint32_t pieces)
{
    const CellList *spots = &solver->spots[shape];
    const uint8_t *cells = fillit_shapes[shape].cells;
    double shares[FILLIT_CELLS];
    double total = 0;
    for (size_t i = 0; i < spots->count; i++) {
        const double *score = &solver->score[spots->cells[i]];
        shares[i] = score[cells[0]] * score[cells[1]] * (score[cells[2]] * score[cells[3]]);
        total += shares[i];
    }
    const double scale = pieces / total;
    for (size_t j = 0; j < FILLIT_SHAPE_CELLS; j++)
        for (size_t i = 0; i < spots->count; i++)
            solver->demand[spots->cells[i] + cells[j]] += shares[i] * scale;
}

static void update_weights(WeightSolver *solver, double rate)
{
    const CellList *list = &solver->cells;
    double mean = 0;
    for (size_t i = 0; i < list->count; i++)
        mean += solver->weight[list->cells[i]] * solver->demand[list->cells[i]];
    mean /= list->count;
    double total = 0;
    for (size_t i = 0; i < list->count; i++) {
        const double demand = solver->demand[list->cells[i]];
        double *weight = &solver->weight[list->cells[i]];
        const double moved = *weight + rate * (demand - mean) / (demand + mean);
        *weight = MAX(moved, 0);
        total += *weight;
    }
    const double scale = list->count / total;
    for (size_t i = 0; i < list->count; i++)
        solver->weight[list->cells[i]] *= scale;
}

static void run_round(WeightSolver *solver, const uint8_t *counts, double sharpness)
{
    for (size_t i = 0; i < solver->cells.count; i++) {
        const size_t cell = solver->cells.cells[i];
        solver->score[cell] = exp_minus(MIN(sharpness * solver->weight[cell], MAX_EXPONENT));
        solver->demand[cell] = 0;
    }
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++)
        if (counts[shape] > 0)
            add_demand(solver, shape, counts[shape]);
    update_weights(solver, RATE / sharpness);
}

/* Call while the shape's own weight is still 0. */
static int32_t min_total(const FillitBounds *bounds, uint32_t shape, const CellList *spots)
{
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < spots->count; i++) {
        const FillitTotals total = fillit_bounds_excess(bounds, shape, spots->cells[i]);
        least = MIN(least, total.of[FILLIT_WEIGHT]);
    }
    return least;
}

void fillit_weights_find(FillitBounds *bounds, FillitBoard cells, const uint8_t *counts,
                         const FillitBoard *fits)
{
    WeightSolver solver = {.cells = list_of(cells)};
    for (size_t shape = 0; shape < FILLIT_SHAPES; shape++)
        if (counts[shape] > 0)
            solver.spots[shape] = list_of(fits[shape]);
    for (size_t i = 0; i < solver.cells.count; i++)
        solver.weight[solver.cells.cells[i]] = 1;
    for (int round = 0; round < ROUNDS; round++)
        run_round(&solver, counts, LAST_SHARPNESS * (round + WARM_ROUNDS) / ROUNDS);

    fillit_weights_clear(bounds);
    for (size_t cell = 0; cell < FILLIT_CELLS; cell++)
        bounds->cells[cell].of[FILLIT_WEIGHT] = (int32_t)(solver.weight[cell] * FILLIT_MEAN_WEIGHT);
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++)
        if (counts[shape] > 0)
            bounds->shapes[shape].of[FILLIT_WEIGHT] =
                min_total(bounds, shape, &solver.spots[shape]);
}

void fillit_weights_clear(FillitBounds *bounds)
{
    for (size_t cell = 0; cell < FILLIT_CELLS; cell++)
        bounds->cells[cell].of[FILLIT_WEIGHT] = 0;
    for (size_t shape = 0; shape < FILLIT_SHAPES; shape++)
        bounds->shapes[shape].of[FILLIT_WEIGHT] = 0;
}
