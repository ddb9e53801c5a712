#include "core/jigsaw/activity_log.h"

/* Merges spans from `first` on while they fit in `grain` steps. Returns the number after them. */
static uint32_t merge(const JigsawLane *lane, uint32_t first, uint64_t grain, JigsawSpan *merged)
{
    uint64_t shares[JIGSAW_WASTES + 1] = {0};
    JigsawSpan whole = lane->spans[first];
    uint32_t next = first;
    do {
        const JigsawSpan span = lane->spans[next++];
        shares[span.activity] += span.last_step - span.first_step + 1;
        if (shares[span.activity] > shares[whole.activity])
            whole.activity = span.activity;
        whole.last_step = span.last_step;
    } while (next < lane->count && lane->spans[next].last_step - whole.first_step < grain);
    *merged = whole;
    return next;
}

/* Afterwards any two neighbours reach across a grain, so about half of the lane is free. */
static void coarsen(JigsawLane *lane, uint64_t step)
{
    const uint64_t grain = 4 * step / MAX(lane->capacity, (uint32_t)JIGSAW_SHORTEST_LANE) + 1;
    uint32_t kept = 0;
    for (uint32_t next = 0; next < lane->count; kept++)
        next = merge(lane, next, grain, &lane->spans[kept]);
    lane->count = kept;
}

void jigsaw_lane_close(JigsawLane *lane, uint64_t step)
{
    if (lane->open)
        jigsaw_lane_last(lane)->last_step = step;
    lane->open = false;
}

void jigsaw_lane_open(JigsawLane *lane, JigsawActivity activity, uint64_t step)
{
    jigsaw_lane_close(lane, step);
    if (lane->count == lane->capacity)
        coarsen(lane, step);
    lane->spans[lane->count++] = (JigsawSpan){step, step, activity};
    lane->open = true;
}

void jigsaw_lane_skip(JigsawLane *lane, uint64_t step)
{
    const uint64_t first_step = lane->open ? lane->spans[--lane->count].first_step : step;
    lane->open = false;
    if (lane->count == 0 || jigsaw_lane_last(lane)->activity != JIGSAW_SKIPS)
        jigsaw_lane_open(lane, JIGSAW_SKIPS, first_step);
    jigsaw_lane_last(lane)->last_step = step;
    lane->open = false;
}
