/* The search depth (pieces on the board) over a whole run, in a fixed amount of memory. */
#ifndef VIVARIUM_FILLIT_DEPTH_HISTORY_H
#define VIVARIUM_FILLIT_DEPTH_HISTORY_H

#include "core/base/common.h"

enum { FILLIT_HISTORY_LENGTH = 256 };

typedef struct FillitRange {
    uint8_t low;
    uint8_t high;
} FillitRange;

/* Starts as {0}. Read it through the functions below. */
typedef struct FillitDepthHistory {
    FillitRange ranges[FILLIT_HISTORY_LENGTH]; /* range i starts at step i << shift */
    uint32_t latest;                           /* the index of the range with the latest change */
    uint32_t shift;
    uint8_t recent[FILLIT_HISTORY_LENGTH]; /* a ring buffer: the depth after each change */
    uint64_t changes;
} FillitDepthHistory;

/* The depth `ago` changes ago. `ago` is at most `changes`, and under FILLIT_HISTORY_LENGTH. */
static inline uint8_t fillit_depth_ago(const FillitDepthHistory *history, uint32_t ago)
{
    return history->recent[(history->changes - ago) % FILLIT_HISTORY_LENGTH];
}

/* The lowest and highest depth in the span of 1 << shift steps that holds a past step. */
FillitRange fillit_depth_range(const FillitDepthHistory *history, uint64_t step);

/* Adds ranges until one holds `step`. When the array is full, merges its ranges in pairs. */
void fillit_depth_extend(FillitDepthHistory *history, uint64_t step);

/* Only steps that change the depth need to be recorded. */
static inline void fillit_depth_record(FillitDepthHistory *history, uint64_t step, uint8_t depth)
{
    if (step >> history->shift != history->latest)
        fillit_depth_extend(history, step);
    FillitRange *range = &history->ranges[history->latest];
    *range = (FillitRange){MIN(range->low, depth), MAX(range->high, depth)};
    history->recent[++history->changes % FILLIT_HISTORY_LENGTH] = depth;
}

#endif
