#include "core/base/arena.h"

#include <stdlib.h>

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    max_align_t payload[];
} ArenaBlock;

void *arena_take(Arena *arena, size_t count, size_t size)
{
    assert(size > 0);
    const bool fits = count <= (SIZE_MAX - sizeof(ArenaBlock)) / size;
    ArenaBlock *block = fits ? calloc(1, sizeof(ArenaBlock) + count * size) : NULL;
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->next = arena->blocks;
    arena->blocks = block;
    return block->payload;
}

char *arena_copy_string(Arena *arena, Text text)
{
    char *copy = ARENA_ARRAY(arena, char, text.length + 1);
    return copy ? memcpy(copy, text.data, text.length) : NULL;
}

void arena_free(Arena *arena)
{
    for (ArenaBlock *block = arena->blocks, *next = NULL; block; block = next) {
        next = block->next;
        free(block);
    }
    *arena = (Arena){0};
}
