/* The three inner loops that have vector code. Each has a portable twin with the same results. */
#ifndef VIVARIUM_MOVHEX_FAST_VECTOR_H
#define VIVARIUM_MOVHEX_FAST_VECTOR_H

#include "core/movhex/hex.h"

typedef enum MovhexVector { MOVHEX_PORTABLE, MOVHEX_AVX2 } MovhexVector;

/* The best that this processor can run. */
MovhexVector movhex_vector_best(void);

enum {
    MOVHEX_MAX_COST = 100,
    MOVHEX_VECTOR_BYTES = 32,
    MOVHEX_LANES = MOVHEX_VECTOR_BYTES / sizeof(uint16_t),
    MOVHEX_BEACON_GROUP = MOVHEX_VECTOR_BYTES / sizeof(int32_t),
};

/*
 * Moves each cost by the least of first[i], second[i] and `most`, within 0..MOVHEX_MAX_COST.
 * All three arrays need MOVHEX_VECTOR_BYTES of slack after them.
 */
typedef struct MovhexRippleRow {
    uint8_t *costs;
    const uint8_t *first;
    const uint8_t *second;
    size_t count;
    uint8_t most;
    bool rises;
} MovhexRippleRow;

/* Places, each with what is still to pay from there. */
typedef struct MovhexBeacons {
    int32_t q[MOVHEX_BEACON_GROUP];
    int32_t r[MOVHEX_BEACON_GROUP];
    int32_t rest[MOVHEX_BEACON_GROUP];
} MovhexBeacons;

/* One number for each of several trips. Sums stop at UINT16_MAX. */
typedef struct MovhexLanes {
    uint16_t lane[MOVHEX_LANES];
} MovhexLanes;

/* Lowers `count` cells of a row, in turn, to their least neighbour plus their own toll. */
typedef struct MovhexSweepRun {
    MovhexLanes *paid; /* of the first cell */
    const uint8_t *costs;
    const uint32_t *tolls; /* by cost, in both halves of the word */
    const MovhexLanes *limit;
    ptrdiff_t step;  /* 1 or -1 */
    ptrdiff_t pitch; /* the terrain's */
    ptrdiff_t soon;  /* from a cell to one that a later row will need, and is fetched early */
    size_t count;
} MovhexSweepRun;

void movhex_portable_ripple(const MovhexRippleRow *row);
int32_t movhex_portable_nearest(const MovhexBeacons *groups, size_t count, MovhexAxial place);
bool movhex_portable_sweep(const MovhexSweepRun *run);

void movhex_avx2_ripple(const MovhexRippleRow *row);
int32_t movhex_avx2_nearest(const MovhexBeacons *groups, size_t count, MovhexAxial place);
bool movhex_avx2_sweep(const MovhexSweepRun *run);

#ifdef __x86_64__
#define MOVHEX_KERNEL(vector, name, ...)                                                           \
    ((vector) == MOVHEX_AVX2 ? movhex_avx2_##name(__VA_ARGS__)                                     \
                             : movhex_portable_##name(__VA_ARGS__))
#else
#define MOVHEX_KERNEL(vector, name, ...) ((void)(vector), movhex_portable_##name(__VA_ARGS__))
#endif

static inline void movhex_vector_ripple(MovhexVector vector, const MovhexRippleRow *row)
{
    MOVHEX_KERNEL(vector, ripple, row);
}

/* The least, over all beacons, of the steps to one plus its rest. */
static inline int32_t movhex_vector_nearest(MovhexVector vector, const MovhexBeacons *groups,
                                            size_t count, MovhexAxial place)
{
    return MOVHEX_KERNEL(vector, nearest, groups, count, place);
}

/* Says whether any lane was lowered to less than its limit. */
static inline bool movhex_vector_sweep(MovhexVector vector, const MovhexSweepRun *run)
{
    return MOVHEX_KERNEL(vector, sweep, run);
}

#endif
