/* Only these functions are compiled for AVX2, so the program still runs on any x86-64. */
#include "core/movhex/solve/fast/vector.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

AVX2 static inline __m256i load(const void *from)
{
    return _mm256_loadu_si256(from);
}

AVX2 static inline void store(void *to, __m256i value)
{
    _mm256_storeu_si256(to, value);
}

/* The last vector runs past the row, and moves the costs out there by zero. */
AVX2 void movhex_avx2_change(const MovhexChangeRow *row)
{
    const MovhexChangeRow at = *row;
    const __m256i positions =
        _mm256_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
                         21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31);
    const __m256i ceiling = _mm256_set1_epi8(MOVHEX_MAX_COST);
    __m256i max_size = _mm256_set1_epi8((char)at.max_size);
    for (size_t i = 0; i < at.count; i += MOVHEX_VECTOR_BYTES) {
        if (at.count - i < MOVHEX_VECTOR_BYTES) {
            const __m256i left = _mm256_set1_epi8((char)(at.count - i));
            max_size = _mm256_and_si256(max_size, _mm256_cmpgt_epi8(left, positions));
        }
        const __m256i size =
            _mm256_min_epu8(_mm256_min_epu8(load(at.first + i), load(at.second + i)), max_size);
        const __m256i costs = load(at.costs + i);
        store(at.costs + i, at.rises ? _mm256_min_epu8(_mm256_add_epi8(costs, size), ceiling)
                                     : _mm256_subs_epu8(costs, size));
    }
}

AVX2 int32_t movhex_avx2_nearest(const MovhexTargets *groups, size_t count, MovhexAxial place)
{
    const __m256i place_q = _mm256_set1_epi32(place.q);
    const __m256i place_r = _mm256_set1_epi32(place.r);
    __m256i least = _mm256_set1_epi32(INT32_MAX);
    for (const MovhexTargets *group = groups; group < groups + count; group++) {
        const __m256i q = _mm256_sub_epi32(place_q, load(group->q));
        const __m256i r = _mm256_sub_epi32(place_r, load(group->r));
        const __m256i steps =
            _mm256_max_epi32(_mm256_max_epi32(_mm256_abs_epi32(q), _mm256_abs_epi32(r)),
                             _mm256_abs_epi32(_mm256_add_epi32(q, r)));
        least = _mm256_min_epi32(least, _mm256_add_epi32(steps, load(group->remaining)));
    }
    __m128i half = _mm_min_epi32(_mm256_castsi256_si128(least), _mm256_extracti128_si256(least, 1));
    half = _mm_min_epi32(half, _mm_shuffle_epi32(half, _MM_SHUFFLE(1, 0, 3, 2)));
    half = _mm_min_epi32(half, _mm_shuffle_epi32(half, _MM_SHUFFLE(2, 3, 0, 1)));
    return _mm_cvtsi128_si32(half);
}

/*
 * Half of a cell's neighbours were loaded for the cell before it, and stay in registers. That cell
 * itself is added last, so that only an addition and a minimum wait for it.
 */
AVX2 bool movhex_avx2_relax(const MovhexRelaxRow *row)
{
    const ptrdiff_t step = row->step;
    const ptrdiff_t ahead_above = step > 0 ? row->pitch : row->pitch - 1;
    const ptrdiff_t ahead_below = step - ahead_above;
    const ptrdiff_t prefetch = row->prefetch;
    const uint32_t *weights = row->weights;
    const uint8_t *cost = row->costs;
    const __m256i limit = load(row->limit);
    MovhexLanes *cell = row->totals;
    __m256i behind = _mm256_min_epu16(load(cell - ahead_above), load(cell - ahead_below));
    __m256i previous = load(cell - step);
    __m256i own = load(cell);
    __m256i gains = _mm256_setzero_si256();
    for (size_t left = row->count; left > 0; left--, cell += step, cost += step) {
        const __m256i weight = _mm256_broadcastd_epi32(_mm_loadu_si32(&weights[*cost]));
        const __m256i ahead = _mm256_min_epu16(load(cell + ahead_above), load(cell + ahead_below));
        const __m256i next = load(cell + step);
        const __m256i others = _mm256_min_epu16(_mm256_min_epu16(ahead, behind), next);
        const __m256i early = _mm256_min_epu16(own, _mm256_adds_epu16(others, weight));
        previous = _mm256_min_epu16(early, _mm256_adds_epu16(previous, weight));
        store(cell, previous);
        __builtin_prefetch(cell + prefetch);
        gains = _mm256_or_si256(gains, _mm256_subs_epu16(_mm256_min_epu16(own, limit), previous));
        behind = ahead;
        own = next;
    }
    return !_mm256_testz_si256(gains, gains);
}

#endif
