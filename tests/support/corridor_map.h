/*
 * Writes a lem-in map of any size, for tests and benchmarks: long corridors that cross one another.
 * Unlike `generate`, it takes the number of rooms and of paths, so that scaling can be measured.
 */
#ifndef VIVARIUM_TESTS_CORRIDOR_MAP_H
#define VIVARIUM_TESTS_CORRIDOR_MAP_H

#include "core/base/buffer.h"
#include "core/base/random.h"

typedef struct CorridorRecipe {
    uint32_t ants;
    uint32_t rooms; /* at least four per path */
    uint32_t paths; /* the disjoint paths from start to end, which take a third of the rooms */
    uint64_t seed;
} CorridorRecipe;

/* Four letters at least, in an order that says nothing about the room. */
static inline void corridor_map_name(Buffer *map, uint32_t room, char after)
{
    enum { CAPITALS = 25, NAMES = CAPITALS * 26 * 26 * 26, STRIDE = 104729 };
    uint64_t code = (uint64_t)(room + 1) * STRIDE % NAMES;
    buffer_add_char(map, "ABCDEFGHIJKMNOPQRSTUVWXYZ"[code % CAPITALS]);
    code /= CAPITALS;
    for (int i = 0; i < 3; i++, code /= 26)
        buffer_add_char(map, (char)('a' + code % 26));
    if (room >= NAMES)
        buffer_add_format(map, "%u", room / NAMES);
    buffer_add_char(map, after);
}

/* Joins two rooms by a corridor of `length` new rooms, numbered from `*next` on. */
static inline void corridor_map_join(Buffer *map, uint32_t from, uint32_t to, uint32_t length,
                                     uint32_t *next)
{
    for (uint32_t i = 0; i <= length; i++) {
        corridor_map_name(map, from, '-');
        from = i < length ? (*next)++ : to;
        corridor_map_name(map, from, '\n');
    }
}

/* Like the school's generator, it gives every room x = y. */
static inline Buffer corridor_map(CorridorRecipe recipe)
{
    enum { START, END, FIRST_INNER, LONGEST_CROSSING = 24 };
    Random random = {recipe.seed};
    Buffer map = {0};
    buffer_add_format(&map, "%u\n", recipe.ants);
    for (uint32_t room = 0; room < recipe.rooms; room++) {
        if (room <= END)
            buffer_add(&map, room == START ? TEXT("##start\n") : TEXT("##end\n"));
        corridor_map_name(&map, room, ' ');
        buffer_add_format(&map, "%u %u\n", room, room);
    }
    uint32_t next = FIRST_INNER;
    const uint32_t mean = recipe.rooms / 3 / recipe.paths;
    for (uint32_t path = 0; path < recipe.paths; path++)
        corridor_map_join(&map, START, END, mean / 2 + 1 + random_below(&random, mean), &next);

    const uint32_t path_rooms = next - FIRST_INNER;
    while (next < recipe.rooms) {
        const uint32_t from = FIRST_INNER + random_below(&random, path_rooms);
        const uint32_t to = FIRST_INNER + random_below(&random, path_rooms);
        const uint32_t length = 2 + random_below(&random, LONGEST_CROSSING);
        if (from != to)
            corridor_map_join(&map, from, to, MIN(length, recipe.rooms - next), &next);
    }
    return map;
}

#endif
