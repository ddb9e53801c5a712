#include "core/fillit/solve/memo.h"

#include "core/base/arena.h"
#include "core/base/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    BUCKET_FAILURES = 8,
    UNUSED = 0, /* as a tag; all others are odd */
    TAG_SHIFT = 56,
    GROWTH = 4,
    FIRST_COUNT = 1 << 7,
    MAX_COUNT_SMALL = 1 << 12,
    MAX_COUNT = 1 << 18,
};

typedef struct FillitMemoBucket {
    FillitMemoKey key;
    FillitPieces failures[BUCKET_FAILURES]; /* the newest first; spare ones have every bit set */
} Bucket;

size_t fillit_memo_bytes(const FillitMemo *memo)
{
    return memo->count * (sizeof(Bucket) + sizeof *memo->tags);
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
    memo->tags = (uint8_t *)(memo->buckets + memo->count);
    memset(memo->tags, UNUSED, memo->count);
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

typedef struct Slot {
    size_t index;
    uint8_t tag;
} Slot;

static inline Slot slot_for(const FillitMemo *memo, const FillitMemoKey *key)
{
    const uint64_t *words = key->cells;
    const uint64_t hash = random_mix(random_mix(words[0] ^ words[3]) + random_mix(~words[1]) +
                                     words[2] + key->condition);
    return (Slot){(size_t)(hash & (memo->count - 1)), (uint8_t)(hash >> TAG_SHIFT | 1)};
}

static bool has_key(const FillitMemo *memo, Slot slot, const FillitMemoKey *key)
{
    return memo->tags[slot.index] == slot.tag &&
           memcmp(&memo->buckets[slot.index].key, key, sizeof *key) == 0;
}

bool fillit_memo_has_failure(const FillitMemo *memo, const FillitMemoKey *key, FillitPieces pieces)
{
    const Slot slot = slot_for(memo, key);
    /* Most keys that are not found are added soon after. */
    __builtin_prefetch(&memo->buckets[slot.index], 1);
    __builtin_prefetch(&memo->buckets[slot.index].failures[BUCKET_FAILURES - 1], 1);
    if (!has_key(memo, slot, key))
        return false;
    uint32_t subsets = 0;
    for (size_t i = 0; i < BUCKET_FAILURES; i++)
        subsets += (memo->buckets[slot.index].failures[i] & ~pieces) == 0;
    return subsets > 0;
}

/* No two buckets collide when they move, since the larger table only uses more hash bits. */
static bool grow(FillitMemo *memo)
{
    FillitMemo larger = *memo;
    larger.count = MIN(memo->count * GROWTH, memo->max_count);
    if (!allocate(&larger))
        return false;
    for (size_t i = 0; i < memo->count; i++) {
        if (memo->tags[i] == UNUSED)
            continue;
        const Slot slot = slot_for(&larger, &memo->buckets[i].key);
        larger.tags[slot.index] = slot.tag;
        larger.buckets[slot.index] = memo->buckets[i];
    }
    free(memo->buckets);
    *memo = larger;
    return true;
}

bool fillit_memo_add(FillitMemo *memo, const FillitMemoKey *key, FillitPieces pieces)
{
    const bool crowded = memo->used > memo->count / 2;
    if (crowded && memo->count < memo->max_count && !grow(memo))
        return false;
    const Slot slot = slot_for(memo, key);
    Bucket *bucket = &memo->buckets[slot.index];
    if (!has_key(memo, slot, key)) {
        memo->used += memo->tags[slot.index] == UNUSED;
        memo->tags[slot.index] = slot.tag;
        bucket->key = *key;
        memset(bucket->failures, UINT8_MAX, sizeof bucket->failures);
        bucket->failures[0] = pieces;
        return true;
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
