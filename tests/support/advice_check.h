/* Follows the advice on a longer lem-in answer, and checks that it saves what it claims. */
#ifndef VIVARIUM_TESTS_ADVICE_CHECK_H
#define VIVARIUM_TESTS_ADVICE_CHECK_H

#include "core/base/text.h"

/* How often each kind of advice has been checked. */
typedef struct AdviceCounts {
    uint32_t sharings;
    uint32_t new_paths;
    uint32_t reroutings;
    uint32_t first_steps; /* changes that save no whole turn */
    uint32_t choices;     /* answers that several separate changes would make better */
} AdviceCounts;

/* Checks `greedy`'s answer, and its paths and the optimal ones with the ants shared badly. */
void assert_advice_holds(Text map, AdviceCounts *counts);

/* The same for paths that are found by wandering, and so are long. */
void assert_advice_holds_on_long_paths(Text map, AdviceCounts *counts);

#endif
