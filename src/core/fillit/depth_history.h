/* How many pieces were on the board as a run went on, in a fixed space however long it runs. */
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
    FillitRange ranges[FILLIT_HISTORY_LENGTH]; /* number i is for the steps from i << shift on */
    uint32_t latest;                           /* the range of the latest change */
    uint32_t shift;
    uint8_t recent[FILLIT_HISTORY_LENGTH]; /* a ring: the depth after each change */
    uint64_t changes;
} FillitDepthHistory;

/* The depth as it was some changes ago: at most `changes`, and under FILLIT_HISTORY_LENGTH. */
static inline uint8_t fillit_depth_ago(const FillitDepthHistory *history, uint32_t ago)
{
    return history->recent[(history->changes - ago) % FILLIT_HISTORY_LENGTH];
}

/* The depths in the stretch of 1 << shift steps that holds a step which the run has reached. */
FillitRange fillit_depth_range(const FillitDepthHistory *history, uint64_t step);

/* Opens the range that holds a step, merging ranges in pairs when they run out. */
void fillit_depth_extend(FillitDepthHistory *history, uint64_t step);

/* Only steps that change the depth need to be noted. */
static inline void fillit_depth_record(FillitDepthHistory *history, uint64_t step, uint8_t depth)
{
    if (step >> history->shift != history->latest)
        fillit_depth_extend(history, step);
    FillitRange *range = &history->ranges[history->latest];
    *range = (FillitRange){MIN(range->low, depth), MAX(range->high, depth)};
    history->recent[++history->changes % FILLIT_HISTORY_LENGTH] = depth;
}

#endif
