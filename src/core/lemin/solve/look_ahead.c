#include "core/lemin/solve/look_ahead.h"

enum { LINES_AHEAD = 8, MAX_CACHED_SLOTS = 1 << 18 };

static const HashSlot *slot_of(const HashIndex *index, uint64_t hash)
{
    return &index->slots[hash_index_probe(index, hash).slot];
}

/* False unless the text is two coordinates with one space between them. */
static bool hash_coordinates(Text text, uint64_t *hash)
{
    const size_t space = text_find(text, ' ', 0);
    int64_t x = 0;
    int64_t y = 0;
    if (space == text.length ||
        !text_to_integer(text_before(text, space), INT32_MIN, INT32_MAX, &x) ||
        !text_to_integer(text_from(text, space + 1), INT32_MIN, INT32_MAX, &y))
        return false;
    *hash = lemin_coordinates_hash((int32_t)x, (int32_t)y);
    return true;
}

void lemin_look_ahead(Scanner *ahead, uint32_t line, const HashIndex *names,
                      const HashIndex *coordinates)
{
    if (names->mask < MAX_CACHED_SLOTS)
        return;
    while (ahead->number < line + LINES_AHEAD && scanner_next(ahead)) {
        const Text text = ahead->line;
        size_t end = 0;
        while (end < text.length && text.data[end] != ' ' && text.data[end] != '-')
            end++;
        if (end == text.length)
            continue;
        const Text rest = text_from(text, end + 1);
        uint64_t hash = 0;
        __builtin_prefetch(slot_of(names, text_hash(text_before(text, end))));
        if (text.data[end] == '-')
            __builtin_prefetch(slot_of(names, text_hash(rest)));
        else if (hash_coordinates(rest, &hash))
            __builtin_prefetch(slot_of(coordinates, hash));
    }
}
