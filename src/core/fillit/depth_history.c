#include "core/fillit/depth_history.h"

static FillitRange range_or_level(const FillitHistory *history, uint64_t index)
{
    const uint8_t depth = fillit_history_recent(history, 0);
    return index <= history->latest ? history->ranges[index] : (FillitRange){depth, depth};
}

FillitRange fillit_history_at(const FillitHistory *history, uint64_t step)
{
    return range_or_level(history, step >> history->shift);
}

static void merge_pairs(FillitHistory *history)
{
    for (size_t i = 0; i <= history->latest / 2; i++) {
        const FillitRange a = range_or_level(history, 2 * i);
        const FillitRange b = range_or_level(history, 2 * i + 1);
        history->ranges[i] = (FillitRange){MIN(a.low, b.low), MAX(a.high, b.high)};
    }
    history->latest /= 2;
    history->shift++;
}

void fillit_history_reach(FillitHistory *history, uint64_t step)
{
    while (step >> history->shift >= FILLIT_HISTORY_LENGTH)
        merge_pairs(history);
    for (; history->latest < step >> history->shift; history->latest++)
        history->ranges[history->latest + 1] = range_or_level(history, history->latest + 1);
}
