/* Random numbers that are the same on every platform (SplitMix64). */
#ifndef VIVARIUM_BASE_RANDOM_H
#define VIVARIUM_BASE_RANDOM_H

#include "core/base/common.h"

/* Starts as {seed}. */
typedef struct Random {
    uint64_t state;
} Random;

/* Scrambles a number; also a good hash of one. */
static inline uint64_t random_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

static inline uint64_t random_next(Random *random)
{
    return random_mix(random->state += 0x9E3779B97F4A7C15U);
}

/* From 0 to bound - 1. */
static inline uint32_t random_below(Random *random, uint32_t bound)
{
    return (uint32_t)((random_next(random) >> 32) * bound >> 32);
}

/* At least 0, and less than 1. */
static inline double random_fraction(Random *random)
{
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

#endif
