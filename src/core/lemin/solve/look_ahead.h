/*
 * On a very large map the tables of names and of coordinates do not fit the processor's cache, and
 * each look-up waits for memory. This reads a few lines ahead of the parser, and starts to fetch
 * what they will need. It only guesses at their words, since a wrong guess changes no result.
 */
#ifndef VIVARIUM_LEMIN_SOLVE_LOOK_AHEAD_H
#define VIVARIUM_LEMIN_SOLVE_LOOK_AHEAD_H

#include "core/base/hash_index.h"
#include "core/base/random.h"
#include "core/base/source.h"

static inline uint64_t lemin_coordinates_hash(int32_t x, int32_t y)
{
    return random_mix((uint64_t)(uint32_t)x << 32 | (uint32_t)y);
}

/* `ahead` starts as a copy of the parser's scanner, which is now at this line. */
void lemin_look_ahead(Scanner *ahead, uint32_t line, const HashIndex *names,
                      const HashIndex *coordinates);

#endif
