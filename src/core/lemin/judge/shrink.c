/* Makes a map smaller, for the judge to find a small one on which a program still fails. */
#include "core/lemin/judge/judge.h"
#include "core/lemin/parse.h"

/* The kinds of part to remove. A room goes with its links. Merging joins a link's two rooms. */
enum { REMOVE_ROOMS, REMOVE_LINKS, MERGE_ROOMS, REMOVE_ANTS };

static bool is_removed(Removal removal, uint32_t kind, uint32_t part)
{
    return removal.kind == kind && part >= removal.first && part - removal.first < removal.count;
}

static uint32_t find_root(uint32_t *parents, uint32_t room)
{
    while (parents[room] != room)
        room = parents[room] = parents[parents[room]];
    return room;
}

static void merge_rooms(const Farm *farm, Removal removal, uint32_t *parents)
{
    for (uint32_t room = 0; room < farm->room_count; room++)
        parents[room] = room;
    for (uint32_t link = 0; link < farm->link_count; link++) {
        if (!is_removed(removal, MERGE_ROOMS, link))
            continue;
        const uint32_t a = find_root(parents, farm->links[link].a);
        const uint32_t b = find_root(parents, farm->links[link].b);
        if (!farm_is_terminal(farm, b))
            parents[b] = a;
        else if (!farm_is_terminal(farm, a))
            parents[a] = b;
    }
}

static bool is_kept(const Farm *farm, Removal removal, uint32_t room)
{
    return farm_is_terminal(farm, room) || !is_removed(removal, REMOVE_ROOMS, room);
}

/* Writes the map without the removed parts; or nothing, when out of memory. */
static void write_rest(Farm *farm, Removal removal, Buffer *out)
{
    uint32_t *parents = ARENA_ARRAY(&farm->arena, uint32_t, farm->room_count);
    if (!parents)
        return;
    merge_rooms(farm, removal, parents);
    buffer_add_format(out, "%u\n", farm->ants - (removal.kind == REMOVE_ANTS ? removal.count : 0));
    for (uint32_t i = 0; i < farm->room_count; i++) {
        if (parents[i] != i || !is_kept(farm, removal, i))
            continue;
        if (farm_is_terminal(farm, i))
            buffer_add(out, i == farm->start ? TEXT("##start\n") : TEXT("##end\n"));
        buffer_add(out, farm->rooms[i].name);
        buffer_add_format(out, " %d %d\n", farm->rooms[i].x, farm->rooms[i].y);
    }
    for (uint32_t i = 0; i < farm->link_count; i++) {
        const uint32_t a = find_root(parents, farm->links[i].a);
        const uint32_t b = find_root(parents, farm->links[i].b);
        if (a == b || is_removed(removal, REMOVE_LINKS, i) || !is_kept(farm, removal, a) ||
            !is_kept(farm, removal, b))
            continue;
        buffer_add(out, farm->rooms[a].name);
        buffer_add_char(out, '-');
        buffer_add(out, farm->rooms[b].name);
        buffer_add_char(out, '\n');
    }
}

static bool read_map(Farm *farm, Text text)
{
    return farm_read(farm, text, &(LeminParseState){&lemin_rules_default, .allow_same_xy = true});
}

/*
 * Reading the result again drops the links that have become repeats, and any map with no path.
 * A new link from the start to the end is refused too: many solvers have a separate bug there.
 */
uint32_t lemin_remove_parts(Text input, Removal removal, Buffer *out)
{
    Farm farm;
    if (!read_map(&farm, input))
        return 0;
    const uint32_t counts[] = {farm.room_count, farm.link_count, farm.link_count, farm.ants};
    Buffer first_pass = {0};
    Farm smaller;
    write_rest(&farm, removal, &first_pass);
    if (!first_pass.failed && read_map(&smaller, buffer_text(&first_pass))) {
        if (farm.direct || !smaller.direct)
            write_rest(&smaller, (Removal){0}, out);
        farm_free(&smaller);
    }
    buffer_free(&first_pass);
    farm_free(&farm);
    return counts[removal.kind];
}
