/* Wall time, for statistics and frame budgets. No solver may read it: runs are deterministic. */
#ifndef VIVARIUM_BASE_CLOCK_H
#define VIVARIUM_BASE_CLOCK_H

#include <time.h>

/* Seconds since some fixed moment. */
static inline double clock_seconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#endif
