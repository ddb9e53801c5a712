#include "core/lemin/connect.h"

/* Flags each link that joins a room to itself or repeats an earlier one. True if there are any. */
static bool find_idle_links(const Farm *farm, uint32_t *last_seen_from, bool *idle)
{
    bool found = false;
    memset(last_seen_from, 0xFF, farm->room_count * sizeof *last_seen_from);
    for (uint32_t room = 0; room < farm->room_count; room++) {
        for (uint32_t i = farm->first_neighbour[room]; i < farm->first_neighbour[room + 1]; i++) {
            const Neighbour next = farm->neighbours[i];
            if (last_seen_from[next.room] == room)
                found = idle[next.link] = true; /* a self link is listed twice, too */
            last_seen_from[next.room] = room;
        }
    }
    return found;
}

static Phrase describe_idle_link(const Farm *farm, const Link *link)
{
    return phrase("the link %s-%s %s", farm_name(farm, link->a).text, farm_name(farm, link->b).text,
                  link->a == link->b ? "joins a room to itself" : "repeats an earlier one");
}

static bool drop_idle_links(Farm *farm, const bool *idle, MapReading *reading)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < farm->link_count; i++) {
        const Link link = farm->links[i];
        const LineColumn place = {link.line, 0};
        if (!idle[i])
            farm->links[kept++] = link;
        else if (reading->rules->unique_links)
            return FAIL(&reading->error, place, "%s", describe_idle_link(farm, &link).text);
        else if (reading->notes.count < NOTES_KEPT)
            notes_add(&reading->notes, place, "%s, and is ignored",
                      describe_idle_link(farm, &link).text);
        else
            reading->notes.count++;
    }
    farm->link_count = kept;
    farm_index_links(farm);
    return true;
}

static bool connect_with(Farm *farm, MapReading *reading, Arena *scratch)
{
    farm->first_neighbour = ARENA_ARRAY(&farm->arena, uint32_t, farm->room_count + 1);
    farm->neighbours = ARENA_ARRAY(&farm->arena, Neighbour, 2 * (size_t)farm->link_count);
    uint32_t *marks = ARENA_ARRAY(scratch, uint32_t, farm->room_count);
    uint32_t *order = ARENA_ARRAY(scratch, uint32_t, farm->room_count);
    bool *idle = ARENA_ARRAY(scratch, bool, farm->link_count);
    if (farm->arena.failed || scratch->failed)
        return FAIL_NO_MEMORY(&reading->error);
    farm_index_links(farm);
    if (find_idle_links(farm, marks, idle) && !drop_idle_links(farm, idle, reading))
        return false;
    farm_distances(farm, farm->start, marks, order);
    farm->direct = marks[farm->end] == 1;
    if (marks[farm->end] != NONE)
        return true;
    return FAIL(&reading->error, NOWHERE, "no path leads from \"%s\" to \"%s\"%s",
                farm_name(farm, farm->start).text, farm_name(farm, farm->end).text,
                farm->link_count == 0 ? ": the map has no links" : "");
}

bool farm_connect(Farm *farm, MapReading *reading)
{
    Arena scratch = {0};
    const bool connected = connect_with(farm, reading, &scratch);
    arena_free(&scratch);
    return connected;
}
