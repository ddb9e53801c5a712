/* Huge pages for large arrays, where page faults and TLB misses would be half of the cost. */
#ifndef VIVARIUM_BASE_HUGE_PAGES_H
#define VIVARIUM_BASE_HUGE_PAGES_H

#include "core/base/arena.h"

enum { HUGE_PAGE_BYTES = 2 * 1024 * 1024 };

/* Asks the system for huge pages. `memory` must be aligned to one, and not yet touched. */
void huge_pages_advise(void *memory, size_t bytes);

/* arena_take, on huge pages where the system has them. */
void *huge_pages_take(Arena *arena, size_t count, size_t size);

#define HUGE_PAGES_ARRAY(arena, Type, count) ((Type *)huge_pages_take(arena, count, sizeof(Type)))

#endif
