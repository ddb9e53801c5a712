#include "core/movhex/solve/heap.h"

#include "core/base/array.h"

bool movhex_heap_push(MovhexHeap *heap, uint64_t entry)
{
    if (heap->count == heap->capacity) {
        uint64_t *entries =
            array_grow(heap->entries, &heap->capacity, heap->count + 1, sizeof *entries);
        if (!entries)
            return false;
        heap->entries = entries;
    }
    size_t hole = heap->count++;
    uint64_t levels = 1;
    for (; hole > 0 && heap->entries[(hole - 1) / 2] > entry; hole = (hole - 1) / 2, levels++)
        heap->entries[hole] = heap->entries[(hole - 1) / 2];
    heap->entries[hole] = entry;
    heap->work += levels;
    return true;
}

uint64_t movhex_heap_pop(MovhexHeap *heap)
{
    assert(heap->count > 0);
    uint64_t *entries = heap->entries;
    const uint64_t least = entries[0];
    const size_t count = --heap->count;
    const uint64_t last = entries[count];
    size_t hole = 0;
    uint64_t levels = 1;
    for (size_t child = 1; child < count; hole = child, child = 2 * hole + 1, levels++) {
        /* `last` is still stored at entries[count], so a missing right child needs no test. */
        child += entries[child + 1] < entries[child];
        if (entries[child] >= last)
            break;
        entries[hole] = entries[child];
    }
    entries[hole] = last;
    heap->work += levels;
    return least;
}
