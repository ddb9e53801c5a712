/* Memory that is freed all at once. */
#ifndef VIVARIUM_BASE_ARENA_H
#define VIVARIUM_BASE_ARENA_H

#include "core/base/text.h"

/* Starts as {0}. `failed` is set if any allocation fails, so one test checks them all. */
typedef struct Arena {
    struct ArenaBlock *blocks;
    bool failed;
} Arena;

/* Zeroed memory, or NULL. Pages of a large array cost nothing until they are touched. */
void *arena_take(Arena *arena, size_t count, size_t size);

/* A copy with a terminator, or NULL. */
char *arena_copy_string(Arena *arena, Text text);

void arena_free(Arena *arena);

#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_take(arena, count, sizeof(Type)))

/* The rest is in huge_pages.c. */
enum { HUGE_PAGE_BYTES = 2 * 1024 * 1024 };

/* Asks the system for huge pages. `memory` must be aligned to one, and not yet touched. */
void huge_pages_advise(void *memory, size_t bytes);

/* arena_take, on huge pages where the system has them. */
void *huge_pages_take(Arena *arena, size_t count, size_t size);

#define HUGE_PAGES_ARRAY(arena, Type, count) ((Type *)huge_pages_take(arena, count, sizeof(Type)))

#endif
