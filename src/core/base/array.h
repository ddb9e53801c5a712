/* Arrays that grow and are copied, and sets of small numbers kept as bits. */
#ifndef VIVARIUM_BASE_ARRAY_H
#define VIVARIUM_BASE_ARRAY_H

#include "core/base/common.h"

/* The bytes in an array; or SIZE_MAX, which no allocator grants, if a size_t cannot count them. */
static inline size_t array_bytes(size_t count, size_t size)
{
    return count <= SIZE_MAX / size ? count * size : SIZE_MAX;
}

/* Returns the array with room for `needed` items. When out of memory: NULL, and no change. */
void *array_grow(void *array, uint32_t *capacity, size_t needed, size_t size);

/* Returns NULL if there are no items. When out of memory: NULL, and `*copied` is set to false. */
void *array_copy(const void *array, size_t count, size_t size, bool *copied);

static inline size_t bits_bytes(size_t count)
{
    return count / 8 + 1;
}

static inline bool bits_has(const uint8_t *bits, uint32_t number)
{
    return (bits[number / 8] & 1U << number % 8) != 0;
}

static inline void bits_flip(uint8_t *bits, uint32_t number)
{
    bits[number / 8] ^= (uint8_t)(1U << number % 8);
}

#endif
