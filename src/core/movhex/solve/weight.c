#include "core/movhex/solve/weight.h"

#include <inttypes.h>

Phrase movhex_weight_name(MovhexWeight weight)
{
    return weight == MOVHEX_WEIGHT_GREEDY ? phrase("greedy") : movhex_f_text(weight, 0, 1);
}

Phrase movhex_f_text(MovhexWeight weight, uint64_t g, uint64_t h)
{
    const uint64_t halves = movhex_f_halves(weight, g, h);
    return phrase("%" PRIu64 "%s", halves / 2, halves % 2 == 1 ? ".5" : "");
}

Phrase movhex_f_sum(MovhexWeight weight, const char *g, const char *h, const char *gap)
{
    if (weight == MOVHEX_WEIGHT_GREEDY)
        return phrase("%s", h);
    if (weight == MOVHEX_WEIGHT_1)
        return phrase("%s%s+%s%s", g, gap, gap, h);
    return phrase("%s%s+%s%s×%s", g, gap, gap, movhex_weight_name(weight).text, h);
}
