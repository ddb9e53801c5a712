/*
 * Lays several arrays out in one block, so that a run is copied with one memcpy.
 *
 * Write one function that takes every array from a BlockLayout. Call it with no block to learn the
 * size, with the new block to set the pointers, and after each copy to set the copy's pointers.
 */
#ifndef VIVARIUM_BASE_BLOCK_LAYOUT_H
#define VIVARIUM_BASE_BLOCK_LAYOUT_H

#include "core/base/array.h"

#include <stdalign.h>

typedef struct BlockLayout {
    void *block;
    size_t used; /* about SIZE_MAX, which no allocator grants, if a size_t cannot count it */
} BlockLayout;

static inline void *block_layout_take(BlockLayout *layout, size_t count, size_t size)
{
    const size_t unit = alignof(max_align_t);
    const size_t offset = (MIN(layout->used, SIZE_MAX - unit) + unit - 1) / unit * unit;
    layout->used = offset + MIN(array_bytes(count, size), SIZE_MAX - offset);
    return layout->block ? (char *)layout->block + offset : NULL;
}

#define BLOCK_ARRAY(layout, Type, count) ((Type *)block_layout_take(layout, count, sizeof(Type)))

#endif
