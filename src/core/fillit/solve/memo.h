/*
 * Remembers that a set of pieces cannot be packed into a set of cells.
 *
 * Entries hold whole keys, so the memo can forget but is never wrong. A failure also answers for
 * every larger set of pieces. All that is known about one key is in one bucket.
 */
#ifndef VIVARIUM_FILLIT_SOLVE_MEMO_H
#define VIVARIUM_FILLIT_SOLVE_MEMO_H

#include "core/fillit/board.h"

/* Bit i stands for piece i. */
typedef uint32_t FillitPieces;

typedef struct FillitMemoKey {
    uint64_t cells[FILLIT_WORDS]; /* a board's words, which need less alignment than the board */
    uint64_t condition; /* stands for any further rule that the packing had to keep; 0 for none */
} FillitMemoKey;

typedef struct FillitMemo {
    struct FillitMemoBucket *buckets;
    uint8_t *tags; /* a byte of each key's hash. These fit in the cache, and settle most misses */
    uint32_t count;
    uint32_t max_count;
    uint32_t used;
} FillitMemo;

/* The key for a set of cells that is not empty. */
static inline FillitMemoKey fillit_memo_key(FillitBoard cells, uint64_t condition)
{
    const uint64_t *words = cells.words;
    return (FillitMemoKey){{words[0], words[1], words[2], words[3]}, condition};
}

/* A memo grows to about 18 MiB, or 292 KiB if `small`. These three return false when out of memory.
 */
bool fillit_memo_create(FillitMemo *memo, bool small);
bool fillit_memo_copy(FillitMemo *to, const FillitMemo *from);
bool fillit_memo_add(FillitMemo *memo, const FillitMemoKey *key, FillitPieces pieces);

bool fillit_memo_has_failure(const FillitMemo *memo, const FillitMemoKey *key, FillitPieces pieces);

size_t fillit_memo_bytes(const FillitMemo *memo);
void fillit_memo_free(FillitMemo *memo);

#endif
