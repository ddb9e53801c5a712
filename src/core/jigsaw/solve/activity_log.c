#include "core/jigsaw/solve/activity_log.h"

/* Merges the spans from `first` on that fit in `limit`. Returns the next span's index. */
static uint32_t merge(const JigsawActivityLog *log, uint32_t first, uint64_t limit,
                      JigsawSpan *merged)
{
    uint64_t totals[JIGSAW_WASTES + 1] = {0};
    JigsawSpan whole = log->spans[first];
    uint32_t next = first;
    do {
        const JigsawSpan span = log->spans[next++];
        totals[span.activity] += span.last_step - span.first_step + 1;
        if (totals[span.activity] > totals[whole.activity])
            whole.activity = span.activity;
        whole.last_step = span.last_step;
    } while (next < log->count && log->spans[next].last_step - whole.first_step < limit);
    *merged = whole;
    return next;
}

/* Afterwards any two neighbours cover more than `limit`, so about half of the log is free. */
static void compact(JigsawActivityLog *log, uint64_t step)
{
    const uint64_t limit = 4 * step / MAX(log->capacity, (uint32_t)JIGSAW_MIN_SPANS) + 1;
    uint32_t kept = 0;
    for (uint32_t next = 0; next < log->count; kept++)
        next = merge(log, next, limit, &log->spans[kept]);
    log->count = kept;
}

void jigsaw_activity_close(JigsawActivityLog *log, uint64_t step)
{
    if (log->open)
        jigsaw_activity_last(log)->last_step = step;
    log->open = false;
}

void jigsaw_activity_open(JigsawActivityLog *log, JigsawActivity activity, uint64_t step)
{
    jigsaw_activity_close(log, step);
    if (log->count == log->capacity)
        compact(log, step);
    assert(log->count < log->capacity);
    log->spans[log->count++] = (JigsawSpan){step, step, activity};
    log->open = true;
}

void jigsaw_activity_skip(JigsawActivityLog *log, uint64_t step)
{
    const uint64_t first_step = log->open ? log->spans[--log->count].first_step : step;
    log->open = false;
    if (log->count == 0 || jigsaw_activity_last(log)->activity != JIGSAW_SKIPS)
        jigsaw_activity_open(log, JIGSAW_SKIPS, first_step);
    jigsaw_activity_last(log)->last_step = step;
    log->open = false;
}
