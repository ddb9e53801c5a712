#include "core/base/array.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 };

void *array_grow(void *array, uint32_t *capacity, size_t needed, size_t size)
{
    if (array && needed <= *capacity)
        return array;
    const size_t wanted = MAX(needed * 2, FIRST_CAPACITY);
    void *grown = needed <= NONE / 2 ? realloc(array, array_bytes(wanted, size)) : NULL;
    if (grown)
        *capacity = (uint32_t)wanted;
    return grown;
}

void *array_copy(const void *array, size_t count, size_t size, bool *copied)
{
    if (!array || count == 0)
        return NULL;
    void *copy = malloc(array_bytes(count, size));
    if (copy)
        memcpy(copy, array, count * size);
    else
        *copied = false;
    return copy;
}
