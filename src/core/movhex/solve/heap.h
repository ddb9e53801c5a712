/* A binary min-heap of cells, each with a key. */
#ifndef VIVARIUM_MOVHEX_SOLVE_HEAP_H
#define VIVARIUM_MOVHEX_SOLVE_HEAP_H

#include "core/base/common.h"

/* Keys stay under 2^35 and cells under 2^29, so an entry is one number and compares as one. */
enum { MOVHEX_CELL_BITS = 29 };

/* Starts as {0}. */
typedef struct MovhexHeap {
    uint64_t *entries;
    uint32_t count;
    uint32_t capacity;
    uint64_t work; /* the levels looked at since it was cleared */
} MovhexHeap;

static inline void movhex_heap_clear(MovhexHeap *heap)
{
    heap->count = 0;
    heap->work = 0;
}

static inline uint64_t movhex_entry(uint64_t key, uint32_t cell)
{
    assert(key <= UINT64_MAX >> MOVHEX_CELL_BITS && cell >> MOVHEX_CELL_BITS == 0);
    return key << MOVHEX_CELL_BITS | cell;
}

static inline uint64_t movhex_entry_key(uint64_t entry)
{
    return entry >> MOVHEX_CELL_BITS;
}

static inline uint32_t movhex_entry_cell(uint64_t entry)
{
    return (uint32_t)entry & ((1U << MOVHEX_CELL_BITS) - 1);
}

/* False when out of memory. */
bool movhex_heap_push(MovhexHeap *heap, uint64_t entry);

/* Takes the least entry off a heap that is not empty. */
uint64_t movhex_heap_pop(MovhexHeap *heap);

#endif
