/* The weight on h in `astar`, which settles the hexagon of least f = g + weight × h. */
#ifndef VIVARIUM_MOVHEX_SOLVE_WEIGHT_H
#define VIVARIUM_MOVHEX_SOLVE_WEIGHT_H

#include "core/base/phrase.h"

/* Plain A* is 0, so that it is the default. Above it, the route found may not be the cheapest. */
typedef enum MovhexWeight {
    MOVHEX_WEIGHT_0 = -2,
    MOVHEX_WEIGHT_HALF,
    MOVHEX_WEIGHT_1,
    MOVHEX_WEIGHT_1_AND_HALF,
    MOVHEX_WEIGHT_2,
    MOVHEX_WEIGHT_3,
    MOVHEX_WEIGHT_5,
    MOVHEX_WEIGHT_GREEDY, /* f is h alone */
} MovhexWeight;

/* f is counted in halves, so that it is a whole number. */
static inline uint64_t movhex_f_halves(MovhexWeight weight, uint64_t g, uint64_t h)
{
    static const uint8_t halves[] = {0, 1, 2, 3, 4, 6, 10};
    return weight == MOVHEX_WEIGHT_GREEDY ? 2 * h : 2 * g + halves[weight - MOVHEX_WEIGHT_0] * h;
}

/* "0.5", "2" or "greedy" */
Phrase movhex_weight_name(MovhexWeight weight);

/* "14.5" */
Phrase movhex_f_text(MovhexWeight weight, uint64_t g, uint64_t h);

/* What f is made of: "4+7", "4+1.5×7", or for greedy "7". `gap` goes on both sides of the plus. */
Phrase movhex_f_sum(MovhexWeight weight, const char *g, const char *h, const char *gap);

#endif
