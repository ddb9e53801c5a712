/* For madvise. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "core/jigsaw/pages.h"

#include <sys/mman.h>

/* Clearing one huge page takes less time than faulting in an eighth of it piecemeal. */
enum { HUGE_PAGE_BYTES = 2 * 1024 * 1024, LEAST_WORTHWHILE_BYTES = HUGE_PAGE_BYTES / 8 };

void *jigsaw_pages_take(Arena *arena, size_t count, size_t size)
{
    if (count * size < LEAST_WORTHWHILE_BYTES)
        return arena_take(arena, count, size);
    const size_t pages = (count * size + HUGE_PAGE_BYTES - 1) / HUGE_PAGE_BYTES;
    char *memory = arena_take(arena, pages + 1, HUGE_PAGE_BYTES);
    if (!memory)
        return NULL;
    memory += -(uintptr_t)memory % HUGE_PAGE_BYTES;
#ifdef MADV_HUGEPAGE
    madvise(memory, pages * HUGE_PAGE_BYTES, MADV_HUGEPAGE);
#endif
    return memory;
}
