/* The portable twins. Their inner loops have fixed lengths, so that compilers vectorise them. */
#include "core/movhex/fast/vector.h"

enum { RIPPLE_BLOCK = 16 };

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

static inline void ripple_block(uint8_t *restrict costs, const uint8_t *restrict first,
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

void movhex_portable_ripple(const MovhexRippleRow *row)
{
    const uint8_t rise = row->rises ? row->most : 0;
    const uint8_t fall = row->rises ? 0 : row->most;
    size_t i = 0;
    for (; i + RIPPLE_BLOCK <= row->count; i += RIPPLE_BLOCK)
        ripple_block(row->costs + i, row->first + i, row->second + i, RIPPLE_BLOCK, rise, fall);
    ripple_block(row->costs + i, row->first + i, row->second + i, row->count - i, rise, fall);
}

int32_t movhex_portable_nearest(const MovhexBeacons *groups, size_t count, MovhexAxial place)
{
    int32_t least = INT32_MAX;
    for (const MovhexBeacons *group = groups; group < groups + count; group++) {
        for (size_t i = 0; i < MOVHEX_BEACON_GROUP; i++) {
            const MovhexAxial beacon = {group->q[i], group->r[i]};
            const int32_t total = movhex_steps(place, beacon) + group->rest[i];
            least = MIN(least, total);
        }
    }
    return least;
}

static inline uint16_t least_word(uint16_t a, uint16_t b)
{
    return a < b ? a : b;
}

bool movhex_portable_sweep(const MovhexSweepRun *run)
{
    const ptrdiff_t pitch = run->pitch;
    const MovhexLanes limit = *run->limit;
    MovhexLanes gains = {{0}};
    ptrdiff_t at = 0;
    for (size_t done = 0; done < run->count; done++, at += run->step) {
        MovhexLanes *cell = run->paid + at;
        const uint16_t toll = (uint16_t)run->tolls[run->costs[at]];
        const uint16_t room = (uint16_t)(UINT16_MAX - toll);
        MovhexLanes lowered;
        for (size_t i = 0; i < MOVHEX_LANES; i++) {
            const uint16_t beside = least_word(cell[-1].lane[i], cell[1].lane[i]);
            const uint16_t above = least_word(cell[pitch - 1].lane[i], cell[pitch].lane[i]);
            const uint16_t below = least_word(cell[1 - pitch].lane[i], cell[-pitch].lane[i]);
            const uint16_t least = least_word(least_word(above, below), least_word(beside, room));
            const uint16_t mattered = least_word(cell->lane[i], limit.lane[i]);
            lowered.lane[i] = least_word(cell->lane[i], (uint16_t)(least + toll));
            gains.lane[i] |= (uint16_t)(mattered - least_word(mattered, lowered.lane[i]));
        }
        *cell = lowered;
        __builtin_prefetch(cell + run->soon);
    }
    uint16_t any = 0;
    for (size_t i = 0; i < MOVHEX_LANES; i++)
        any |= gains.lane[i];
    return any != 0;
}
