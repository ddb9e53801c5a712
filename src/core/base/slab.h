/*
 * Lays several arrays out in one block, so that a run is copied with one memcpy.
 *
 * Write one function that takes every array from a slab. Call it with no block to learn the size,
 * with the new block to set the pointers, and again after each copy to set the copy's.
 */
#ifndef VIVARIUM_BASE_SLAB_H
#define VIVARIUM_BASE_SLAB_H

#include "core/base/common.h"

#include <stdalign.h>

typedef struct Slab {
    void *block;
    size_t used;
} Slab;

static inline void *slab_take(Slab *slab, size_t count, size_t size)
{
    const size_t unit = alignof(max_align_t);
    const size_t offset = (slab->used + unit - 1) / unit * unit;
    slab->used = offset + count * size;
    return slab->block ? (char *)slab->block + offset : NULL;
}

#define SLAB_ARRAY(slab, Type, count) ((Type *)slab_take(slab, count, sizeof(Type)))

#endif
