#include "core/fillit/depth_history.h"

static FillitRange range_at(const FillitDepthHistory *history, uint64_t index)
{
    const uint8_t depth = fillit_depth_ago(history, 0);
    return index <= history->latest ? history->ranges[index] : (FillitRange){depth, depth};
}

FillitRange fillit_depth_range(const FillitDepthHistory *history, uint64_t step)
{
    return range_at(history, step >> history->shift);
}

static void merge_pairs(FillitDepthHistory *history)
{
    for (size_t i = 0; i <= history->latest / 2; i++) {
        const FillitRange a = range_at(history, 2 * i);
        const FillitRange b = range_at(history, 2 * i + 1);
        history->ranges[i] = (FillitRange){MIN(a.low, b.low), MAX(a.high, b.high)};
    }
    history->latest /= 2;
    history->shift++;
}

void fillit_depth_extend(FillitDepthHistory *history, uint64_t step)
{
    while (step >> history->shift >= FILLIT_HISTORY_LENGTH)
        merge_pairs(history);
    for (; history->latest < step >> history->shift; history->latest++)
        history->ranges[history->latest + 1] = range_at(history, history->latest + 1);
}
