/* The methods of `fast` that keep nothing from one trip to the next but scratch memory. */
#ifndef VIVARIUM_MOVHEX_SOLVE_FAST_METHODS_H
#define VIVARIUM_MOVHEX_SOLVE_FAST_METHODS_H

#include "core/movhex/terrain.h"

/* Starts as {0}. Its owner frees `block`. */
typedef struct MovhexScratch {
    void *block;
    size_t size;
} MovhexScratch;

/* At least `size` bytes that are aligned for a vector, with any content; or NULL. */
static inline void *movhex_scratch_take(MovhexScratch *scratch, size_t size)
{
    if (size > scratch->size) {
        free(scratch->block);
        const size_t vectors = (size - 1) / MOVHEX_VECTOR_BYTES + 1;
        scratch->block =
            aligned_alloc(MOVHEX_VECTOR_BYTES, array_bytes(vectors, MOVHEX_VECTOR_BYTES));
        scratch->size = scratch->block ? size : 0;
    }
    return scratch->block;
}

/* The next two are in uniform.c. The most work that a trip can take. */
uint64_t movhex_uniform_max_work(const MovhexTerrain *terrain);

/* Adds to `work`. False when out of memory. */
bool movhex_uniform_cost(const MovhexTerrain *terrain, MovhexRoute ends, int64_t *cost,
                         uint64_t *work);

/* bit_bfs.c: for a trip whose answer is not trivial. Adds to `work`. False when out of memory. */
bool movhex_bit_bfs_cost(MovhexScratch *scratch, const MovhexTerrain *terrain, MovhexRoute ends,
                         int64_t *cost, uint64_t *work);

/*
 * In batch_relax.c. Finds the costs of up to MOVHEX_LANES trips, whose ends must both have a cost
 * above 0. A result of 0 means unknown: there is no way, or the cost does not fit a lane. Adds to
 * `work`. False, with no costs, if it is out of memory or would take more than `max_work`.
 */
bool movhex_relax_trips(MovhexScratch *scratch, const MovhexTerrain *terrain,
                        const MovhexRoute *trips, size_t count, uint64_t max_work,
                        MovhexLanes *costs, uint64_t *work);

#endif
