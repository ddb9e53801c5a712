/* The portable versions. Their inner loops have fixed lengths, so that compilers vectorise them. */
#include "core/movhex/solve/fast/vector.h"

enum { CHANGE_BLOCK = 16 };

MovhexVector movhex_vector_best(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return MOVHEX_AVX2;
#endif
    return MOVHEX_PORTABLE;
}

static inline uint8_t least_byte(uint8_t a, uint8_t b)
{
    return a < b ? a : b;
}

static inline void change_block(uint8_t *restrict costs, const uint8_t *restrict first,
                                const uint8_t *restrict second, size_t count, uint8_t max_rise,
                                uint8_t max_fall)
{
    for (size_t i = 0; i < count; i++) {
        const uint8_t size = least_byte(first[i], second[i]);
        const uint8_t fall = least_byte(least_byte(size, max_fall), costs[i]);
        const uint8_t moved = (uint8_t)(costs[i] + least_byte(size, max_rise) - fall);
        costs[i] = least_byte(moved, MOVHEX_MAX_COST);
    }
}

void movhex_portable_change(const MovhexChangeRow *row)
{
    const uint8_t rise = row->rises ? row->max_size : 0;
    const uint8_t fall = row->rises ? 0 : row->max_size;
    size_t i = 0;
    for (; i + CHANGE_BLOCK <= row->count; i += CHANGE_BLOCK)
        change_block(row->costs + i, row->first + i, row->second + i, CHANGE_BLOCK, rise, fall);
    change_block(row->costs + i, row->first + i, row->second + i, row->count - i, rise, fall);
}

int32_t movhex_portable_nearest(const MovhexTargets *groups, size_t count, MovhexAxial place)
{
    int32_t least = INT32_MAX;
    for (const MovhexTargets *group = groups; group < groups + count; group++) {
        for (size_t i = 0; i < MOVHEX_TARGET_GROUP; i++) {
            const MovhexAxial target = {group->q[i], group->r[i]};
            const int32_t total = movhex_steps(place, target) + group->remaining[i];
            least = MIN(least, total);
        }
    }
    return least;
}

static inline uint16_t least_word(uint16_t a, uint16_t b)
{
    return a < b ? a : b;
}

bool movhex_portable_relax(const MovhexRelaxRow *row)
{
    const ptrdiff_t pitch = row->pitch;
    const MovhexLanes limit = *row->limit;
    MovhexLanes gains = {{0}};
    ptrdiff_t at = 0;
    for (size_t done = 0; done < row->count; done++, at += row->step) {
        MovhexLanes *cell = row->totals + at;
        const uint16_t weight = (uint16_t)row->weights[row->costs[at]];
        const uint16_t max_addend = (uint16_t)(UINT16_MAX - weight);
        MovhexLanes lowered;
        for (size_t i = 0; i < MOVHEX_LANES; i++) {
            const uint16_t beside = least_word(cell[-1].lane[i], cell[1].lane[i]);
            const uint16_t above = least_word(cell[pitch - 1].lane[i], cell[pitch].lane[i]);
            const uint16_t below = least_word(cell[1 - pitch].lane[i], cell[-pitch].lane[i]);
            const uint16_t least =
                least_word(least_word(above, below), least_word(beside, max_addend));
            const uint16_t capped = least_word(cell->lane[i], limit.lane[i]);
            lowered.lane[i] = least_word(cell->lane[i], (uint16_t)(least + weight));
            gains.lane[i] |= (uint16_t)(capped - least_word(capped, lowered.lane[i]));
        }
        *cell = lowered;
        __builtin_prefetch(cell + row->prefetch);
    }
    uint16_t any = 0;
    for (size_t i = 0; i < MOVHEX_LANES; i++)
        any |= gains.lane[i];
    return any != 0;
}
