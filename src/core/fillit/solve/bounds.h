/*
 * Counting arguments that prove, without a search, that some pieces cannot be packed.
 *
 * Each measure gives every cell a value, and every shape the least total that it covers at any
 * spot. The "slack" is the total of the free cells, minus the least totals of the pieces in the
 * tray. Pieces do not overlap, so a negative slack proves that they cannot be packed.
 */
#ifndef VIVARIUM_FILLIT_SOLVE_BOUNDS_H
#define VIVARIUM_FILLIT_SOLVE_BOUNDS_H

#include "core/fillit/solve/run.h"

enum { FILLIT_COLOURS = 4, FILLIT_MEAN_WEIGHT = 1024 };

typedef enum FillitMeasure {
    FILLIT_AREA,   /* 1 for every cell, so the slack is the number of holes left */
    FILLIT_WEIGHT, /* see weights.c; 0 until the cells are weighed */

    /* Repeat a 2 by 2 tile of four colours: a square, an S or a Z covers each of them once. */
    FILLIT_FIRST_COLOUR,

    /*
     * A cell's coordinates. Moving a piece changes its total by a multiple of 4, so with no hole
     * left the slack of each is a multiple of 4.
     */
    FILLIT_SUM_X = FILLIT_FIRST_COLOUR + FILLIT_COLOURS,
    FILLIT_SUM_Y,
    FILLIT_MEASURES,
} FillitMeasure;

typedef struct FillitTotals {
    int32_t of[FILLIT_MEASURES];
} FillitTotals;

typedef struct FillitBounds {
    FillitTotals cells[FILLIT_CELLS];
    FillitTotals shapes[FILLIT_SHAPES];
} FillitBounds;

/* Fills in every measure, with weights of 0. */
void fillit_bounds_init(FillitBounds *bounds);

/* The slack for packing `counts[shape]` pieces of each shape into `cells`. */
FillitTotals fillit_bounds_slack(const FillitBounds *bounds, FillitBoard cells,
                                 const uint8_t *counts);

/*
 * Sets FILLIT_WEIGHT for packing `counts[shape]` pieces of each shape into `cells`. Each shape that
 * has pieces must fit somewhere, and `fits[shape]` holds its spots. These two are in weights.c.
 */
void fillit_weights_find(FillitBounds *bounds, FillitBoard cells, const uint8_t *counts,
                         const FillitBoard *fits);
void fillit_weights_clear(FillitBounds *bounds);

static inline FillitTotals fillit_totals_minus(FillitTotals slack, FillitTotals amount)
{
    for (size_t i = 0; i < FILLIT_MEASURES; i++)
        slack.of[i] -= amount.of[i];
    return slack;
}

/* How much more a piece covers at a spot than the least total of its shape. */
static inline FillitTotals fillit_bounds_excess(const FillitBounds *bounds, uint32_t shape,
                                                uint32_t spot)
{
    const FillitTotals *at = &bounds->cells[spot];
    const uint8_t *cells = fillit_shapes[shape].cells;
    FillitTotals excess;
    for (size_t i = 0; i < FILLIT_MEASURES; i++)
        excess.of[i] = at[cells[0]].of[i] + at[cells[1]].of[i] + at[cells[2]].of[i] +
                       at[cells[3]].of[i] - bounds->shapes[shape].of[i];
    return excess;
}

static inline FillitPrune fillit_bounds_prune(const FillitTotals *slack)
{
    const int32_t *colours = &slack->of[FILLIT_FIRST_COLOUR];
    if (slack->of[FILLIT_AREA] < 0)
        return FILLIT_PRUNE_AREA;
    if (slack->of[FILLIT_WEIGHT] < 0)
        return FILLIT_PRUNE_WEIGHT;
    if ((colours[0] | colours[1] | colours[2] | colours[3]) < 0)
        return FILLIT_PRUNE_COLOURS;
    if (slack->of[FILLIT_AREA] == 0 && (slack->of[FILLIT_SUM_X] % FILLIT_SHAPE_CELLS != 0 ||
                                        slack->of[FILLIT_SUM_Y] % FILLIT_SHAPE_CELLS != 0))
        return FILLIT_PRUNE_SUMS;
    return FILLIT_NO_PRUNE;
}

#endif
