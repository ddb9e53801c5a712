#include "core/base/hash_index.h"

#include <stdlib.h>
#include <time.h>

enum { MIN_SLOTS = 16 };

/* The time, and the address of the stack, which the system picks at random. */
uint64_t hash_new_seed(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return hash_number(hash_number((uintptr_t)&now, (uint64_t)now.tv_sec), (uint64_t)now.tv_nsec);
}

/* Linear probing stays quick while at most half of the slots are taken. */
bool hash_index_create(HashIndex *index, uint32_t expected)
{
    uint64_t size = MIN_SLOTS;
    while (size < 2 * (uint64_t)expected)
        size *= 2;
    *index = (HashIndex){.seed = hash_new_seed(), .mask = (uint32_t)(size - 1)};
    if (size <= UINT32_MAX)
        index->slots = calloc((uint32_t)size, sizeof(HashSlot));
    return index->slots != NULL;
}

void hash_index_free(HashIndex *index)
{
    free(index->slots);
    *index = (HashIndex){0};
}

static bool grow(HashIndex *index)
{
    HashIndex larger;
    if (!hash_index_create(&larger, index->mask + 1))
        return false;
    for (uint32_t old = 0; old <= index->mask; old++) {
        if (index->slots[old].item_plus_one == 0)
            continue;
        uint32_t slot = index->slots[old].hash & larger.mask;
        while (larger.slots[slot].item_plus_one != 0)
            slot = (slot + 1) & larger.mask;
        larger.slots[slot] = index->slots[old];
    }
    larger.seed = index->seed;
    larger.count = index->count;
    free(index->slots);
    *index = larger;
    return true;
}

bool hash_index_add(HashIndex *index, const HashProbe *probe, uint32_t item)
{
    assert(index->slots[probe->slot].item_plus_one == 0 && item != NONE);
    index->slots[probe->slot] = (HashSlot){probe->hash, item + 1};
    return ++index->count <= index->mask / 2 + 1 || grow(index);
}
