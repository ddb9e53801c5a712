/*
 * The time that counts toward a program's limit, which is the same on a busy machine as on a quiet
 * one. It is the CPU time of all of the program's threads and processes, plus its idle time: that
 * in which none of them runs or waits for a core. Without Linux's /proc it is the wall clock's.
 */
#ifndef VIVARIUM_RUNNER_TREE_TREE_CLOCK_H
#define VIVARIUM_RUNNER_TREE_TREE_CLOCK_H

#include "core/base/common.h"

/* What the kernel says of a program at one moment. All times are totals since its start. */
typedef struct TreeSample {
    double seconds;        /* by the wall clock */
    double cpu_seconds;    /* with that of the threads and processes that have ended */
    double active_seconds; /* in which each live thread has run or waited for a core, added up */
    double reader_seconds; /* the same, for the process that reads the program's output */
    uint32_t thread_count; /* 0 if the kernel says nothing */
    uint64_t id_sum;       /* of the threads, to tell when some have come or gone */
    bool is_active;        /* a thread runs or waits for a core */
    bool has_printed;      /* since the sample before */
} TreeSample;

/* Starts as {0}. */
typedef struct TreeClock {
    TreeSample last;
    double cpu_seconds;
    double idle_seconds;
    double unsure_seconds; /* idle, or a wait for a core: the kernel reports one when it is over */
} TreeClock;

/* Of all descendants of this process, which is the reader. `seconds` and `has_printed` are 0. */
TreeSample tree_sample_take(void);

void tree_clock_add(TreeClock *clock, TreeSample sample);

double tree_clock_charged(const TreeClock *clock);

/* When the next sample is due, as for TreeSample.seconds. */
double tree_clock_next_sample(const TreeClock *clock);

#endif
