/* A strategy that only counts, for testing what drives strategies. */
#ifndef VIVARIUM_TESTS_COUNTER_H
#define VIVARIUM_TESTS_COUNTER_H

#include "core/engine/strategy.h"

enum { COUNTER_ROW_STEPS = 10, COUNTER_BYTES = 1000 };

/* `work` goes up by one for each step that the run, or any copy of it, takes. */
Run *counter_start(uint64_t length, uint64_t *work);

#endif
