/*
 * A priority queue for keys that never go below the last one taken: a ring with a stack of cells
 * for each key. A land step raises a key by at most 101, so it always fits the ring. Last in, first
 * out sends A* straight at its goal among equal keys.
 */
#ifndef VIVARIUM_MOVHEX_FAST_BUCKET_QUEUE_H
#define VIVARIUM_MOVHEX_FAST_BUCKET_QUEUE_H

#include "core/base/common.h"

enum { MOVHEX_BUCKETS = 128 };

typedef struct MovhexBucketNode {
    uint32_t cell;
    uint32_t next; /* or NONE */
} MovhexBucketNode;

/* Starts as {0}, and needs movhex_buckets_clear before use. */
typedef struct MovhexBuckets {
    uint64_t key; /* the ring holds this key and the next MOVHEX_BUCKETS - 1 */
    uint32_t count;
    uint32_t tops[MOVHEX_BUCKETS];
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

/* For a key within the ring. The caller has made sure that `used` is under `capacity`. */
static inline void movhex_buckets_push(MovhexBuckets *buckets, uint64_t key, uint32_t cell)
{
    uint32_t node = buckets->spare;
    if (node == NONE)
        node = buckets->used++;
    else
        buckets->spare = buckets->nodes[node].next;
    uint32_t *top = &buckets->tops[key % MOVHEX_BUCKETS];
    buckets->nodes[node] = (MovhexBucketNode){cell, *top};
    *top = node;
    buckets->count++;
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
    buckets->count--;
    return buckets->nodes[node].cell;
}

#endif
