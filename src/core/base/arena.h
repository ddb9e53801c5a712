/* Memory that is freed all at once. */
#ifndef VIVARIUM_BASE_ARENA_H
#define VIVARIUM_BASE_ARENA_H

#include "core/base/common.h"

/* Starts as {0}. `failed` is set if any allocation fails, so one test checks them all. */
typedef struct Arena {
    struct ArenaBlock *blocks;
    bool failed;
} Arena;

/* Zeroed memory, or NULL. Pages of a large array cost nothing until they are touched. */
void *arena_take(Arena *arena, size_t count, size_t size);
void arena_free(Arena *arena);

#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_take(arena, count, sizeof(Type)))

#endif
