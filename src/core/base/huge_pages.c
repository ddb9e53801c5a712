/* Huge pages for large arrays, where page faults and TLB misses would be half of the cost. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "core/base/arena.h"
#include "core/base/array.h"

#include <sys/mman.h> /* has madvise only with _DEFAULT_SOURCE */

/* Clearing one huge page takes less time than the page faults for an eighth of it. */
enum { MIN_WORTHWHILE_BYTES = HUGE_PAGE_BYTES / 8 };

void huge_pages_advise(void *memory, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    madvise(memory, bytes, MADV_HUGEPAGE);
#else
    (void)memory, (void)bytes;
#endif
}

void *huge_pages_take(Arena *arena, size_t count, size_t size)
{
    const size_t bytes = array_bytes(count, size);
    if (bytes < MIN_WORTHWHILE_BYTES)
        return arena_take(arena, count, size);
    const size_t pages = (bytes - 1) / HUGE_PAGE_BYTES + 1;
    char *memory = arena_take(arena, pages + 1, HUGE_PAGE_BYTES);
    if (!memory)
        return NULL;
    memory += -(uintptr_t)memory % HUGE_PAGE_BYTES;
    huge_pages_advise(memory, pages * HUGE_PAGE_BYTES);
    return memory;
}
