/*
 * Remembers that a set of pieces cannot be packed into a set of cells.
 *
 * Entries hold whole keys, so the memo can forget but is never wrong. A failure also answers for
 * every larger set of pieces. All that is known about one set of cells shares a cache line.
 */
#ifndef VIVARIUM_FILLIT_MEMO_H
#define VIVARIUM_FILLIT_MEMO_H

#include "core/fillit/board.h"

/* Bit i stands for piece i. */
typedef uint32_t FillitPieces;

typedef struct FillitMemo {
    struct FillitMemoBucket *buckets;
    uint32_t count;
    uint32_t max_count;
    uint32_t used;
} FillitMemo;

/* A memo grows to 32 MiB, or 256 KiB if `small`. These three return false when out of memory. */
bool fillit_memo_create(FillitMemo *memo, bool small);
bool fillit_memo_copy(FillitMemo *to, const FillitMemo *from);
bool fillit_memo_add(FillitMemo *memo, const FillitBoard *cells, FillitPieces pieces);

/* For this function and fillit_memo_add, `cells` must not be empty. */
bool fillit_memo_has_failure(const FillitMemo *memo, const FillitBoard *cells, FillitPieces pieces);

size_t fillit_memo_bytes(const FillitMemo *memo);
void fillit_memo_free(FillitMemo *memo);

/* Starts loading into the cache the bucket that fillit_memo_has_failure will read. */
void fillit_memo_prefetch(const FillitMemo *memo, const FillitBoard *cells);

#endif
