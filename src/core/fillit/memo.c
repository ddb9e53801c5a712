#include "core/fillit/memo.h"

#include "core/base/huge_pages.h"
#include "core/base/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    FAILURES_PER_LINE = 8,
    GROWTH = 4,
    FIRST_LINES = 1 << 7,
    MAX_LINES_SMALL = 1 << 12,
    MAX_LINES = 1 << 19,
};

typedef struct FillitMemoLine {
    FillitBoard cells;                        /* empty in a free line */
    FillitPieces failures[FAILURES_PER_LINE]; /* the newest first; spare ones have every bit set */
} Line;

size_t fillit_memo_bytes(const FillitMemo *memo)
{
    return memo->line_count * sizeof(Line);
}

static bool allocate(FillitMemo *memo)
{
    const size_t bytes = fillit_memo_bytes(memo);
    const bool large = bytes >= HUGE_PAGE_BYTES;
    memo->lines = aligned_alloc(large ? HUGE_PAGE_BYTES : sizeof(Line), bytes);
    if (!memo->lines)
        return false;
    if (large)
        huge_pages_advise(memo->lines, bytes);
    memset(memo->lines, 0, bytes);
    return true;
}

bool fillit_memo_create(FillitMemo *memo, bool small)
{
    *memo =
        (FillitMemo){.line_count = FIRST_LINES, .max_lines = small ? MAX_LINES_SMALL : MAX_LINES};
    return allocate(memo);
}

bool fillit_memo_copy(FillitMemo *to, const FillitMemo *from)
{
    *to = *from;
    if (!allocate(to))
        return false;
    memcpy(to->lines, from->lines, fillit_memo_bytes(from));
    return true;
}

void fillit_memo_free(FillitMemo *memo)
{
    free(memo->lines);
    *memo = (FillitMemo){0};
}

static Line *line_for(const FillitMemo *memo, const FillitBoard *cells)
{
    const uint64_t *words = cells->words;
    const uint64_t hash =
        random_mix(random_mix(words[0] ^ words[3]) + random_mix(~words[1]) + words[2]);
    return &memo->lines[hash & (memo->line_count - 1)];
}

static bool is_about(const Line *line, const FillitBoard *cells)
{
    return fillit_board_is_empty(fillit_board_xor(line->cells, *cells));
}

void fillit_memo_expect(const FillitMemo *memo, const FillitBoard *cells)
{
    __builtin_prefetch(line_for(memo, cells));
}

bool fillit_memo_refutes(const FillitMemo *memo, const FillitBoard *cells, FillitPieces pieces)
{
    const Line *line = line_for(memo, cells);
    uint32_t subsets = 0;
    for (size_t i = 0; i < FAILURES_PER_LINE; i++)
        subsets += (line->failures[i] & ~pieces) == 0;
    return subsets > 0 && is_about(line, cells);
}

/* Lines that were apart stay apart, since the larger table only looks at more bits of the hash. */
static bool grow(FillitMemo *memo)
{
    FillitMemo larger = *memo;
    larger.line_count = MIN(memo->line_count * GROWTH, memo->max_lines);
    if (!allocate(&larger))
        return false;
    for (const Line *line = memo->lines; line < memo->lines + memo->line_count; line++)
        if (!fillit_board_is_empty(line->cells))
            *line_for(&larger, &line->cells) = *line;
    free(memo->lines);
    *memo = larger;
    return true;
}

bool fillit_memo_add(FillitMemo *memo, const FillitBoard *cells, FillitPieces pieces)
{
    const bool crowded = memo->used_lines > memo->line_count / 2;
    if (crowded && memo->line_count < memo->max_lines && !grow(memo))
        return false;
    Line *line = line_for(memo, cells);
    if (!is_about(line, cells)) {
        memo->used_lines += fillit_board_is_empty(line->cells);
        line->cells = *cells;
        memset(line->failures, UINT8_MAX, sizeof line->failures);
    }
    /* Older failures move back, as far as the first that the new one implies. */
    FillitPieces carried = pieces;
    for (size_t i = 0; i < FAILURES_PER_LINE; i++) {
        const FillitPieces older = line->failures[i];
        line->failures[i] = carried;
        carried = older;
        if ((pieces & ~older) == 0)
            break;
    }
    return true;
}
