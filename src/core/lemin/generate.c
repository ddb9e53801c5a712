#include "core/lemin/generate.h"

#include "core/base/random.h"

enum { LONGEST_CROSSING = 24 };

/* Four letters at least, in an order that says nothing about the room. */
static void add_name(Buffer *output, uint32_t room)
{
    enum { FIRST = 25, NAMES = FIRST * 26 * 26 * 26, STRIDE = 104729 };
    static const char capitals[] = "ABCDEFGHIJKMNOPQRSTUVWXYZ";
    uint64_t code = (uint64_t)(room + 1) * STRIDE % NAMES;
    buffer_add_char(output, capitals[code % FIRST]);
    code /= FIRST;
    for (int i = 0; i < 3; i++, code /= 26)
        buffer_add_char(output, (char)('a' + code % 26));
    if (room >= NAMES)
        buffer_add_format(output, "%u", room / NAMES);
}

void farm_add_room(Buffer *output, uint32_t room, uint32_t x, uint32_t y)
{
    if (room <= FARM_END)
        buffer_add(output, room == FARM_START ? TEXT("##start\n") : TEXT("##end\n"));
    add_name(output, room);
    buffer_add_format(output, " %u %u\n", x, y);
}

void farm_add_link(Buffer *output, uint32_t a, uint32_t b)
{
    add_name(output, a);
    buffer_add_char(output, '-');
    add_name(output, b);
    buffer_add_char(output, '\n');
}

/* Joins two rooms by a corridor of `length` new ones, from `*next` on. */
static void dig(Buffer *output, uint32_t from, uint32_t to, uint32_t length, uint32_t *next)
{
    for (; length > 0; length--) {
        farm_add_link(output, from, *next);
        from = (*next)++;
    }
    farm_add_link(output, from, to);
}

void farm_generate(FarmRecipe recipe, Buffer *output)
{
    Random random = {recipe.seed};
    buffer_add_format(output, "%u\n", recipe.ants);
    for (uint32_t room = 0; room < recipe.rooms; room++)
        farm_add_room(output, room, room, room);
    uint32_t next = FARM_END + 1;
    const uint32_t mean_length = recipe.rooms / 3 / recipe.paths;
    for (uint32_t path = 0; path < recipe.paths; path++)
        dig(output, FARM_START, FARM_END, mean_length / 2 + 1 + random_below(&random, mean_length),
            &next);

    const uint32_t path_rooms = next - (FARM_END + 1);
    while (next < recipe.rooms) {
        const uint32_t from = FARM_END + 1 + random_below(&random, path_rooms);
        const uint32_t to = FARM_END + 1 + random_below(&random, path_rooms);
        const uint32_t length = 2 + random_below(&random, LONGEST_CROSSING);
        if (from != to)
            dig(output, from, to, MIN(length, recipe.rooms - next), &next);
    }
}
