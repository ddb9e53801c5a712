/*
 * A priority queue for keys that never go below the last one taken: a ring with a stack of cells
 * for each key. A land step raises a key by at most 101, so it always fits the ring. Last in, first
 * out sends A* straight at its goal among equal keys.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_FAST_BUCKET_QUEUE_H
#define VIVARIUM_MOVHEX_SOLVE_FAST_BUCKET_QUEUE_H

#include "core/base/array.h"

enum { MOVHEX_BUCKETS = 128, MOVHEX_BUCKETS_PER_WORD = 64 };

typedef struct MovhexBucketNode {
    uint32_t cell;
    uint32_t next; /* or NONE */
} MovhexBucketNode;

/* Starts as {0}, and needs movhex_buckets_clear before use. */
typedef struct MovhexBuckets {
    uint64_t key; /* the ring holds this key and the next MOVHEX_BUCKETS - 1 */
    uint32_t tops[MOVHEX_BUCKETS];
    uint64_t filled[MOVHEX_BUCKETS / MOVHEX_BUCKETS_PER_WORD]; /* a bit for each stack in use */
    MovhexBucketNode *nodes;
    uint32_t spare; /* the head of the list of free nodes */
    uint32_t used;
    uint32_t capacity;
} MovhexBuckets;

static inline void movhex_buckets_clear(MovhexBuckets *buckets)
{
    *buckets =
        (MovhexBuckets){.nodes = buckets->nodes, .spare = NONE, .capacity = buckets->capacity};
    for (size_t i = 0; i < MOVHEX_BUCKETS; i++)
        buckets->tops[i] = NONE;
}

/* Makes room for `count` nodes in all. False when out of memory. */
static inline bool movhex_buckets_reserve(MovhexBuckets *buckets, size_t count)
{
    if (count <= buckets->capacity)
        return true;
    MovhexBucketNode *nodes = array_grow(buckets->nodes, &buckets->capacity, count, sizeof *nodes);
    if (nodes)
        buckets->nodes = nodes;
    return nodes != NULL;
}

/* Puts a node that already has its cell on the stack of a key within the ring. */
static inline void movhex_buckets_link(MovhexBuckets *buckets, uint64_t key, uint32_t node)
{
    assert(key - buckets->key < MOVHEX_BUCKETS && node < buckets->capacity);
    const size_t bucket = key % MOVHEX_BUCKETS;
    buckets->nodes[node].next = buckets->tops[bucket];
    buckets->tops[bucket] = node;
    buckets->filled[bucket / MOVHEX_BUCKETS_PER_WORD] |= UINT64_C(1)
                                                         << bucket % MOVHEX_BUCKETS_PER_WORD;
}

/* For a key within the ring. The caller has made sure that `used` is under `capacity`. */
static inline void movhex_buckets_push(MovhexBuckets *buckets, uint64_t key, uint32_t cell)
{
    uint32_t node = buckets->spare;
    if (node == NONE)
        node = buckets->used++;
    else
        buckets->spare = buckets->nodes[node].next;
    buckets->nodes[node].cell = cell;
    movhex_buckets_link(buckets, key, node);
}

/* Takes a cell of the current key, or NONE. */
static inline uint32_t movhex_buckets_pop(MovhexBuckets *buckets)
{
    uint32_t *top = &buckets->tops[buckets->key % MOVHEX_BUCKETS];
    const uint32_t node = *top;
    if (node == NONE)
        return NONE;
    *top = buckets->nodes[node].next;
    buckets->nodes[node].next = buckets->spare;
    buckets->spare = node;
    return buckets->nodes[node].cell;
}

/* Drops the stack of the current key, and moves to the next key that has one. False if none has. */
static inline bool movhex_buckets_next_key(MovhexBuckets *buckets)
{
    const size_t bucket = buckets->key % MOVHEX_BUCKETS;
    const size_t word = bucket / MOVHEX_BUCKETS_PER_WORD;
    const size_t bit = bucket % MOVHEX_BUCKETS_PER_WORD;
    buckets->tops[bucket] = NONE;
    buckets->filled[word] &= ~(UINT64_C(1) << bit);
    const uint64_t own = buckets->filled[word];
    const uint64_t other = buckets->filled[1 - word];
    if (own >> bit)
        buckets->key += (uint64_t)__builtin_ctzll(own >> bit);
    else if (other)
        buckets->key += MOVHEX_BUCKETS_PER_WORD - bit + (uint64_t)__builtin_ctzll(other);
    else if (own)
        buckets->key += MOVHEX_BUCKETS - bit + (uint64_t)__builtin_ctzll(own);
    return (own | other) != 0;
}

#endif
