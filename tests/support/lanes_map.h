/* A lem-in map of equal paths side by side, for tests and benchmarks. */
#ifndef VIVARIUM_TESTS_LANES_MAP_H
#define VIVARIUM_TESTS_LANES_MAP_H

#include "core/base/buffer.h"

/* Each path has `length` rooms, and ten more ants than that. */
static inline Buffer lanes_map(uint32_t paths, uint32_t length)
{
    Buffer map = {0};
    buffer_add_format(&map, "%u\n##start\nsource 0 0\n##end\ntarget %u 0\n", paths * (length + 10),
                      length + 1);
    for (uint32_t room = 0; room < paths * length; room++)
        buffer_add_format(&map, "r%05u %u %u\n", room, room % length + 1, room / length);
    for (uint32_t room = 0; room < paths * length; room++) {
        if (room % length == 0)
            buffer_add_format(&map, "source-r%05u\n", room);
        if (room % length == length - 1)
            buffer_add_format(&map, "r%05u-target\n", room);
        else
            buffer_add_format(&map, "r%05u-r%05u\n", room, room + 1);
    }
    return map;
}

#endif
