/* lem-in maps on which a plain method takes quadratic time, for tests and benchmarks. */
#ifndef VIVARIUM_TESTS_SLOW_MAPS_H
#define VIVARIUM_TESTS_SLOW_MAPS_H

#include "core/base/buffer.h"
#include "core/base/random.h"

/* Room 0 is the start and room 1 the end. */
static inline Buffer numbered_rooms(uint32_t ants, uint32_t rooms)
{
    Buffer map = {0};
    buffer_add_format(&map, "%u\n##start\nr0 0 0\n##end\n", ants);
    for (uint32_t room = 1; room < rooms; room++)
        buffer_add_format(&map, "r%u %u %u\n", room, room % 1000, room / 1000);
    return map;
}

static inline void add_numbered_link(Buffer *map, uint32_t a, uint32_t b)
{
    buffer_add_format(map, "r%u-r%u\n", a, b);
}

/* From a room to the end, by `count` rooms that are numbered from `first`. */
static inline void add_way_to_end(Buffer *map, uint32_t from, uint32_t first, uint32_t count)
{
    for (uint32_t room = first; room < first + count; from = room++)
        add_numbered_link(map, from, room);
    add_numbered_link(map, from, 1);
}

/* How the dense part of a stairs_map leads on. */
typedef enum StairsExit {
    STAIRS_DEAD_END,
    STAIRS_ONE_ROOM, /* into the shortest path */
    STAIRS_LONG_WAY, /* to the end, by a way longer than any other */
    STAIRS_THROUGH,  /* into every path, and they have no other way in */
} StairsExit;

/* A path of each length, so that each takes a search, and `dense` rooms beside the start. */
static inline Buffer stairs_map(uint32_t paths, uint32_t dense, StairsExit exit)
{
    const uint32_t long_way = exit == STAIRS_LONG_WAY ? 2 * paths : 0;
    Buffer map = numbered_rooms(paths * paths, 2 + dense + paths * (paths + 1) / 2 + long_way);
    Random random = {paths};
    for (uint32_t link = 0; link < 3 * dense; link++)
        add_numbered_link(&map, 2 + link / 3, 2 + random_below(&random, dense));
    for (uint32_t link = 0; link < (exit == STAIRS_DEAD_END ? 1 : 2 * paths); link++)
        add_numbered_link(&map, 0, 2 + link);
    uint32_t first = 2 + dense;
    for (uint32_t rooms = 1; rooms <= paths; first += rooms++)
        add_way_to_end(&map, exit == STAIRS_THROUGH ? dense - rooms : 0, first, rooms);
    if (exit == STAIRS_ONE_ROOM)
        add_numbered_link(&map, dense, 2 + dense);
    if (exit == STAIRS_LONG_WAY)
        add_way_to_end(&map, dense, first, long_way);
    return map;
}

/* Two sides, linked at random. Greedy's paths differ from the best in many separate places. */
static inline Buffer matching_map(uint32_t side, uint64_t seed)
{
    Buffer map = numbered_rooms(10 * side, 2 + 2 * side);
    Random random = {seed};
    for (uint32_t room = 2; room < 2 + side; room++) {
        add_numbered_link(&map, 0, room);
        add_numbered_link(&map, side + room, 1);
        for (uint32_t link = 0; link < 3; link++)
            add_numbered_link(&map, room, 2 + side + 3 * random_below(&random, side / 3) + link);
    }
    return map;
}

#endif
