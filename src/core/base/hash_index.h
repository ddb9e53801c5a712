/*
 * A hash index over an array that the caller owns: it maps a hash to the items that have it, and
 * the caller compares the keys. So one index serves names, coordinates and numbers alike.
 *
 *     HashProbe probe = hash_index_probe(&index, hash);
 *     while (hash_index_next(&index, &probe, &item))
 *         if (same_key(item)) return item;
 *     hash_index_add(&index, &probe, new_item);
 */
#ifndef VIVARIUM_BASE_HASH_INDEX_H
#define VIVARIUM_BASE_HASH_INDEX_H

#include "core/base/common.h"

typedef struct HashSlot {
    uint32_t hash;
    uint32_t item_plus_one; /* 0 in a free slot */
} HashSlot;

typedef struct HashIndex {
    HashSlot *slots;
    uint32_t mask;
    uint32_t count;
} HashIndex;

typedef struct HashProbe {
    uint32_t hash;
    uint32_t slot;
} HashProbe;

/* The index grows past `expected` items by itself. False when out of memory. */
bool hash_index_create(HashIndex *index, uint32_t expected);
void hash_index_free(HashIndex *index);

static inline HashProbe hash_index_probe(const HashIndex *index, uint64_t hash)
{
    return (HashProbe){(uint32_t)hash, (uint32_t)hash & index->mask};
}

/* The next item whose hash matches. False when there are no more. */
static inline bool hash_index_next(const HashIndex *index, HashProbe *probe, uint32_t *item)
{
    while (index->slots[probe->slot].item_plus_one != 0) {
        const HashSlot slot = index->slots[probe->slot];
        probe->slot = (probe->slot + 1) & index->mask;
        if (slot.hash == probe->hash) {
            *item = slot.item_plus_one - 1;
            return true;
        }
    }
    return false;
}

/* Adds an item, after hash_index_next has returned false for `probe`. False when out of memory. */
bool hash_index_add(HashIndex *index, const HashProbe *probe, uint32_t item);

#endif
