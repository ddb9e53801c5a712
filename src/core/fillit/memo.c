#include "core/fillit/memo.h"

#include "core/base/arena.h"
#include "core/base/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    BUCKET_FAILURES = 8,
    GROWTH = 4,
    FIRST_COUNT = 1 << 7,
    MAX_COUNT_SMALL = 1 << 12,
    MAX_COUNT = 1 << 19,
};

typedef struct FillitMemoBucket {
    FillitBoard cells;                      /* empty in an unused bucket */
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
    memo->buckets = aligned_alloc(large ? HUGE_PAGE_BYTES : sizeof(Bucket), bytes);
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

static Bucket *bucket_for(const FillitMemo *memo, const FillitBoard *cells)
{
    const uint64_t *words = cells->words;
    const uint64_t hash =
        random_mix(random_mix(words[0] ^ words[3]) + random_mix(~words[1]) + words[2]);
    return &memo->buckets[hash & (memo->count - 1)];
}

static bool has_key(const Bucket *bucket, const FillitBoard *cells)
{
    return fillit_board_is_empty(fillit_board_xor(bucket->cells, *cells));
}

void fillit_memo_prefetch(const FillitMemo *memo, const FillitBoard *cells)
{
    __builtin_prefetch(bucket_for(memo, cells));
}

bool fillit_memo_has_failure(const FillitMemo *memo, const FillitBoard *cells, FillitPieces pieces)
{
    const Bucket *bucket = bucket_for(memo, cells);
    uint32_t subsets = 0;
    for (size_t i = 0; i < BUCKET_FAILURES; i++)
        subsets += (bucket->failures[i] & ~pieces) == 0;
    return subsets > 0 && has_key(bucket, cells);
}

/* No two buckets collide when they move, since the larger table only uses more hash bits. */
static bool grow(FillitMemo *memo)
{
    FillitMemo larger = *memo;
    larger.count = MIN(memo->count * GROWTH, memo->max_count);
    if (!allocate(&larger))
        return false;
    for (const Bucket *bucket = memo->buckets; bucket < memo->buckets + memo->count; bucket++)
        if (!fillit_board_is_empty(bucket->cells))
            *bucket_for(&larger, &bucket->cells) = *bucket;
    free(memo->buckets);
    *memo = larger;
    return true;
}

bool fillit_memo_add(FillitMemo *memo, const FillitBoard *cells, FillitPieces pieces)
{
    const bool crowded = memo->used > memo->count / 2;
    if (crowded && memo->count < memo->max_count && !grow(memo))
        return false;
    Bucket *bucket = bucket_for(memo, cells);
    if (!has_key(bucket, cells)) {
        memo->used += fillit_board_is_empty(bucket->cells);
        bucket->cells = *cells;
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
