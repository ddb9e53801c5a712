#include "core/fillit/solve/memo.h"

#include "core/base/arena.h"
#include "core/base/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    BUCKET_FAILURES = 8,
    GROWTH = 4,
    FIRST_COUNT = 1 << 7,
    MAX_COUNT_SMALL = 1 << 12,
    MAX_COUNT = 1 << 18,
};

typedef struct FillitMemoBucket {
    FillitMemoKey key;                      /* all zero in an unused bucket */
    FillitPieces failures[BUCKET_FAILURES]; /* the newest first; spare ones have every bit set */
} Bucket;

size_t fillit_memo_bytes(const FillitMemo *memo)
{
    return memo->count * sizeof(Bucket);
}

static bool allocate(FillitMemo *memo)
{
    const size_t bytes = fillit_memo_bytes(memo);
    const bool large = bytes >= HUGE_PAGE_BYTES;
    const size_t unit = large ? HUGE_PAGE_BYTES : _Alignof(max_align_t);
    memo->buckets = aligned_alloc(unit, (bytes + unit - 1) / unit * unit);
    if (!memo->buckets)
        return false;
    if (large)
        huge_pages_advise(memo->buckets, bytes);
    memset(memo->buckets, 0, bytes);
    return true;
}

bool fillit_memo_create(FillitMemo *memo, bool small)
{
    *memo = (FillitMemo){.count = FIRST_COUNT, .max_count = small ? MAX_COUNT_SMALL : MAX_COUNT};
    return allocate(memo);
}

bool fillit_memo_copy(FillitMemo *to, const FillitMemo *from)
{
    *to = *from;
    if (!allocate(to))
        return false;
    memcpy(to->buckets, from->buckets, fillit_memo_bytes(from));
    return true;
}

void fillit_memo_free(FillitMemo *memo)
{
    free(memo->buckets);
    *memo = (FillitMemo){0};
}

static inline Bucket *bucket_for(const FillitMemo *memo, const FillitMemoKey *key)
{
    const uint64_t *words = key->cells;
    const uint64_t hash = random_mix(random_mix(words[0] ^ words[3]) + random_mix(~words[1]) +
                                     words[2] + key->condition);
    return &memo->buckets[hash & (memo->count - 1)];
}

static bool has_key(const Bucket *bucket, const FillitMemoKey *key)
{
    return memcmp(&bucket->key, key, sizeof *key) == 0;
}

static bool is_unused(const Bucket *bucket)
{
    return has_key(bucket, &(FillitMemoKey){{0}, 0});
}

void fillit_memo_prefetch(const FillitMemo *memo, const FillitMemoKey *key)
{
    const Bucket *bucket = bucket_for(memo, key);
    __builtin_prefetch(bucket);
    __builtin_prefetch(&bucket->failures[BUCKET_FAILURES - 1]);
}

bool fillit_memo_has_failure(const FillitMemo *memo, const FillitMemoKey *key, FillitPieces pieces)
{
    const Bucket *bucket = bucket_for(memo, key);
    uint32_t subsets = 0;
    for (size_t i = 0; i < BUCKET_FAILURES; i++)
        subsets += (bucket->failures[i] & ~pieces) == 0;
    return subsets > 0 && has_key(bucket, key);
}

/* No two buckets collide when they move, since the larger table only uses more hash bits. */
static bool grow(FillitMemo *memo)
{
    FillitMemo larger = *memo;
    larger.count = MIN(memo->count * GROWTH, memo->max_count);
    if (!allocate(&larger))
        return false;
    for (const Bucket *bucket = memo->buckets; bucket < memo->buckets + memo->count; bucket++)
        if (!is_unused(bucket))
            *bucket_for(&larger, &bucket->key) = *bucket;
    free(memo->buckets);
    *memo = larger;
    return true;
}

bool fillit_memo_add(FillitMemo *memo, const FillitMemoKey *key, FillitPieces pieces)
{
    const bool crowded = memo->used > memo->count / 2;
    if (crowded && memo->count < memo->max_count && !grow(memo))
        return false;
    Bucket *bucket = bucket_for(memo, key);
    if (!has_key(bucket, key)) {
        memo->used += is_unused(bucket);
        bucket->key = *key;
        memset(bucket->failures, UINT8_MAX, sizeof bucket->failures);
    }
    /* The new failure goes first. Older ones move back, and the first that it implies is lost. */
    FillitPieces carried = pieces;
    for (size_t i = 0; i < BUCKET_FAILURES; i++) {
        const FillitPieces older = bucket->failures[i];
        bucket->failures[i] = carried;
        carried = older;
        if ((pieces & ~older) == 0)
            break;
    }
    return true;
}
