#include "core/lemin/farm.h"

void farm_free(Farm *farm)
{
    hash_index_free(&farm->names);
    buffer_free(&farm->normalised);
    arena_free(&farm->arena);
    *farm = (Farm){0};
}

uint32_t farm_probe_room(const Farm *farm, Text name, HashProbe *probe)
{
    *probe = hash_index_probe_text(&farm->names, name);
    for (uint32_t room = 0; hash_index_next(&farm->names, probe, &room);)
        if (text_equal(farm->rooms[room].name, name))
            return room;
    return NONE;
}

uint32_t farm_find_room(const Farm *farm, Text name)
{
    HashProbe probe;
    return farm_probe_room(farm, name, &probe);
}

uint32_t farm_find_link(const Farm *farm, uint32_t a, uint32_t b)
{
    const uint32_t quieter = farm_degree(farm, a) <= farm_degree(farm, b) ? a : b;
    const uint32_t other = quieter == a ? b : a;
    const LeminNeighbour *neighbours = farm_neighbours(farm, quieter);
    for (uint32_t i = 0; i < farm_degree(farm, quieter); i++)
        if (neighbours[i].room == other)
            return neighbours[i].link;
    return NONE;
}

/* A counting sort. Filling from the back keeps each room's neighbours in the order of the file. */
void farm_index_links(Farm *farm)
{
    uint32_t *first = farm->first_neighbour;
    memset(first, 0, (farm->room_count + 1) * sizeof *first);
    for (uint32_t link = 0; link < farm->link_count; link++) {
        first[farm->links[link].a]++;
        first[farm->links[link].b]++;
    }
    for (uint32_t room = 0; room < farm->room_count; room++)
        first[room + 1] += first[room];
    for (uint32_t link = farm->link_count; link-- > 0;) {
        const LeminLink *ends = &farm->links[link];
        farm->neighbours[--first[ends->a]] = (LeminNeighbour){ends->b, link};
        farm->neighbours[--first[ends->b]] = (LeminNeighbour){ends->a, link};
    }
}

uint32_t farm_distances(const Farm *farm, uint32_t origin, uint32_t *distance, uint32_t *order)
{
    memset(distance, 0xFF, farm->room_count * sizeof *distance);
    distance[origin] = 0;
    order[0] = origin;
    uint32_t count = 1;
    for (uint32_t done = 0; done < count; done++) {
        const uint32_t room = order[done];
        for (uint32_t i = farm->first_neighbour[room]; i < farm->first_neighbour[room + 1]; i++) {
            const uint32_t next = farm->neighbours[i].room;
            if (distance[next] == NONE) {
                distance[next] = distance[room] + 1;
                order[count++] = next;
            }
        }
    }
    return count;
}
