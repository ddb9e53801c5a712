/* For madvise. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "core/jigsaw/pages.h"

#include <sys/mman.h>

enum { HUGE_PAGE_BYTES = 2 * 1024 * 1024 };

void jigsaw_pages_advise(void *memory, size_t size)
{
    const size_t lead = -(uintptr_t)memory % HUGE_PAGE_BYTES;
    if (size < lead + HUGE_PAGE_BYTES)
        return;
#ifdef MADV_HUGEPAGE
    madvise((char *)memory + lead, (size - lead) / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES,
            MADV_HUGEPAGE);
#endif
}

void *jigsaw_pages_take(Arena *arena, size_t count, size_t size)
{
    void *memory = arena_take(arena, count, size);
    if (memory)
        jigsaw_pages_advise(memory, count * size);
    return memory;
}
