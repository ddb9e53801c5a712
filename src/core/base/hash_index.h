/*
 * A hash index over an array that the caller owns: it gives the items that may have a key, and the
 * caller compares the keys. So one index serves names, coordinates and numbers alike.
 *
 *     HashProbe probe = hash_index_probe(&index, key);
 *     while (hash_index_next(&index, &probe, &item))
 *         if (same_key(item)) return item;
 *     hash_index_add(&index, &probe, new_item);
 *
 * Each index hashes with its own unpredictable seed, so no file can be written whose keys collide.
 * The order of the slots differs from run to run, and no result may depend on it.
 */
#ifndef VIVARIUM_BASE_HASH_INDEX_H
#define VIVARIUM_BASE_HASH_INDEX_H

#include "core/base/random.h"
#include "core/base/text.h"

typedef struct HashSlot {
    uint32_t hash;
    uint32_t item_plus_one; /* 0 in a free slot */
} HashSlot;

typedef struct HashIndex {
    HashSlot *slots;
    uint64_t seed;
    uint32_t mask;
    uint32_t count;
} HashIndex;

typedef struct HashProbe {
    uint32_t hash;
    uint32_t slot;
} HashProbe;

/* A seed that the author of an input cannot know. */
uint64_t hash_new_seed(void);

static inline uint64_t hash_number(uint64_t seed, uint64_t number)
{
    return random_mix(seed ^ number);
}

static inline uint64_t hash_text(uint64_t seed, Text text)
{
    uint64_t word = 0;
    for (; text.length >= sizeof word; text = text_from(text, sizeof word)) {
        memcpy(&word, text.data, sizeof word);
        seed += hash_number(seed, word);
    }
    word = text.length;
    for (size_t i = 0; i < text.length; i++)
        word = word << 8 | (uint8_t)text.data[i];
    return hash_number(seed, word);
}

/* The index grows past `expected` items by itself. False when out of memory. */
bool hash_index_create(HashIndex *index, uint32_t expected);
void hash_index_free(HashIndex *index);

static inline HashProbe hash_index_probe(const HashIndex *index, uint64_t key)
{
    const uint32_t hash = (uint32_t)hash_number(index->seed, key);
    return (HashProbe){hash, hash & index->mask};
}

static inline HashProbe hash_index_probe_text(const HashIndex *index, Text key)
{
    const uint32_t hash = (uint32_t)hash_text(index->seed, key);
    return (HashProbe){hash, hash & index->mask};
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
