/* The three inner loops that have AVX2 code. Each has a portable version with the same results. */
#ifndef VIVARIUM_MOVHEX_SOLVE_FAST_VECTOR_H
#define VIVARIUM_MOVHEX_SOLVE_FAST_VECTOR_H

#include "core/movhex/hex.h"

typedef enum MovhexVector { MOVHEX_PORTABLE, MOVHEX_AVX2 } MovhexVector;

/* The best vector code that this processor can run. */
MovhexVector movhex_vector_best(void);

enum {
    MOVHEX_MAX_COST = 100,
    MOVHEX_VECTOR_BYTES = 32,
    MOVHEX_LANES = MOVHEX_VECTOR_BYTES / sizeof(uint16_t),
    MOVHEX_TARGET_GROUP = MOVHEX_VECTOR_BYTES / sizeof(int32_t),
};

/*
 * Moves each cost by the least of first[i], second[i] and `max_size`, within 0..MOVHEX_MAX_COST.
 * All three arrays need MOVHEX_VECTOR_BYTES of padding after them.
 */
typedef struct MovhexChangeRow {
    uint8_t *costs;
    const uint8_t *first;
    const uint8_t *second;
    size_t count;
    uint8_t max_size;
    bool rises;
} MovhexChangeRow;

/* Hexagons in axial coordinates, each with the cost that remains from there to the goal. */
typedef struct MovhexTargets {
    int32_t q[MOVHEX_TARGET_GROUP];
    int32_t r[MOVHEX_TARGET_GROUP];
    int32_t remaining[MOVHEX_TARGET_GROUP];
} MovhexTargets;

/* One number for each of several trips. Sums stop at UINT16_MAX. */
typedef struct MovhexLanes {
    uint16_t lane[MOVHEX_LANES];
} MovhexLanes;

/* Lowers `count` cells of a row, in turn, to their least neighbour plus their own weight. */
typedef struct MovhexRelaxRow {
    MovhexLanes *totals; /* of the first cell */
    const uint8_t *costs;
    const uint32_t *weights; /* by cost, in both halves of the word */
    const MovhexLanes *limit;
    ptrdiff_t step;     /* 1 or -1 */
    ptrdiff_t pitch;    /* the terrain's */
    ptrdiff_t prefetch; /* the offset from a cell to one that a later row will need */
    size_t count;
} MovhexRelaxRow;

void movhex_portable_change(const MovhexChangeRow *row);

/* The least, over all targets, of the steps to the target plus its remaining cost. */
int32_t movhex_portable_nearest(const MovhexTargets *groups, size_t count, MovhexAxial place);

/* Says whether any lane was lowered to less than its limit. */
bool movhex_portable_relax(const MovhexRelaxRow *row);

void movhex_avx2_change(const MovhexChangeRow *row);
int32_t movhex_avx2_nearest(const MovhexTargets *groups, size_t count, MovhexAxial place);
bool movhex_avx2_relax(const MovhexRelaxRow *row);

/* Calls the version of `change`, `nearest` or `relax` that a MovhexVector names. */
#ifdef __x86_64__
#define MOVHEX_KERNEL(vector, name, ...)                                                           \
    ((vector) == MOVHEX_AVX2 ? movhex_avx2_##name(__VA_ARGS__)                                     \
                             : movhex_portable_##name(__VA_ARGS__))
#else
#define MOVHEX_KERNEL(vector, name, ...) ((void)(vector), movhex_portable_##name(__VA_ARGS__))
#endif

#endif
