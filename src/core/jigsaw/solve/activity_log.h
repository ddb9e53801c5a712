/*
 * What one thread did with its time, from the first step on, in fixed memory. When the log is full,
 * short neighbouring spans merge, and take the activity that lasted longest among them.
 */
#ifndef VIVARIUM_JIGSAW_SOLVE_ACTIVITY_LOG_H
#define VIVARIUM_JIGSAW_SOLVE_ACTIVITY_LOG_H

#include "core/base/common.h"

typedef enum JigsawActivity {
    JIGSAW_HOLDS, /* it works on one cell, under the lock if there are locks */
    JIGSAW_WAITS,
    JIGSAW_HOLDS_AND_WAITS,
    JIGSAW_SKIPS,  /* it passes any number of filled cells; in a log, it runs with no lock */
    JIGSAW_SLEEPS, /* only in a log: it waits for a thread to end, or for a signal */
    JIGSAW_WASTES, /* another thread filled its cell first, or it lost another's update */
} JigsawActivity;

typedef struct JigsawSpan {
    uint64_t first_step;
    uint64_t last_step;
    JigsawActivity activity;
} JigsawSpan;

enum { JIGSAW_MIN_SPANS = 16 };

typedef struct JigsawActivityLog {
    JigsawSpan *spans; /* in order; at most their ends touch */
    uint32_t count;
    uint32_t capacity; /* at least JIGSAW_MIN_SPANS */
    bool open;         /* the last span goes on, and has no last step yet */
} JigsawActivityLog;

/* Ends the open span, if there is one, and begins another. */
void jigsaw_activity_open(JigsawActivityLog *log, JigsawActivity activity, uint64_t step);
void jigsaw_activity_close(JigsawActivityLog *log, uint64_t step);

/* Adds a skip. A lock that was taken only to find the cell filled is part of it. */
void jigsaw_activity_skip(JigsawActivityLog *log, uint64_t step);

/* The log must not be empty. */
static inline JigsawSpan *jigsaw_activity_last(const JigsawActivityLog *log)
{
    return &log->spans[log->count - 1];
}

#endif
