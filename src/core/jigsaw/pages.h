/* Large arrays that are read in no order, for which address translation is half of the cost. */
#ifndef VIVARIUM_JIGSAW_PAGES_H
#define VIVARIUM_JIGSAW_PAGES_H

#include "core/base/arena.h"

/* Asks for huge pages behind memory that is still untouched, where the system has them. */
void jigsaw_pages_advise(void *memory, size_t size);

/* arena_take, with that advice. */
void *jigsaw_pages_take(Arena *arena, size_t count, size_t size);

#define JIGSAW_ARRAY(arena, Type, count) ((Type *)jigsaw_pages_take(arena, count, sizeof(Type)))

#endif
