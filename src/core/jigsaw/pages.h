/* Large arrays, for which page faults and address translation would be half of the cost. */
#ifndef VIVARIUM_JIGSAW_PAGES_H
#define VIVARIUM_JIGSAW_PAGES_H

#include "core/base/arena.h"

/* arena_take, on huge pages where the system has them. */
void *jigsaw_pages_take(Arena *arena, size_t count, size_t size);

#define JIGSAW_ARRAY(arena, Type, count) ((Type *)jigsaw_pages_take(arena, count, sizeof(Type)))

#endif
