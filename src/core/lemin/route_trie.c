#include "core/lemin/route_trie.h"

#include "core/base/random.h"

bool trodden_step(Trodden *trodden, uint32_t *node, uint32_t room)
{
    const uint32_t parent = *node;
    HashProbe probe =
        hash_index_probe(&trodden->children, random_mix((uint64_t)parent << 32 | room));
    while (hash_index_next(&trodden->children, &probe, node))
        if (trodden->nodes[*node].parent == parent && trodden->nodes[*node].room == room)
            return true;
    *node = trodden->count++;
    trodden->nodes[*node] = (Footprint){parent, room, trodden->nodes[parent].depth + 1, 0};
    return hash_index_add(&trodden->children, &probe, *node);
}

/* Writes a node's rooms out. The cell before them holds the node, which survives the sorting. */
static Route spell_route(const Trodden *trodden, uint32_t end, uint32_t *cells)
{
    const Route route = {cells + 1, trodden->nodes[end].depth, trodden->nodes[end].ants};
    cells[0] = end;
    for (uint32_t node = end; node != NONE; node = trodden->nodes[node].parent)
        route.rooms[trodden->nodes[node].depth] = trodden->nodes[node].room;
    return route;
}

bool trodden_list_routes(Trodden *trodden, const uint32_t *ends, Transcript *transcript)
{
    Footprint *nodes = trodden->nodes;
    size_t route_count = 0;
    size_t cell_count = 0;
    for (uint32_t i = 0; i < transcript->journey_count; i++) {
        if (nodes[ends[i]].ants++ == 0) {
            route_count++;
            cell_count += nodes[ends[i]].depth + 2;
        }
    }
    Route *routes = transcript->routes = ARENA_ARRAY(&transcript->arena, Route, route_count);
    uint32_t *cells = ARENA_ARRAY(&transcript->arena, uint32_t, cell_count);
    if (!routes || !cells)
        return false;
    for (uint32_t node = 0; node < trodden->count; node++) {
        if (nodes[node].ants > 0) {
            routes[transcript->route_count++] = spell_route(trodden, node, cells);
            cells += nodes[node].depth + 2;
        }
    }
    routes_sort(routes, transcript->route_count);

    /* The counts are in the routes now, so their place can hold the way back from node to route. */
    for (uint32_t i = 0; i < transcript->route_count; i++)
        nodes[routes[i].rooms[-1]].ants = i;
    for (uint32_t i = 0; i < transcript->journey_count; i++)
        transcript->journeys[i].route = nodes[ends[i]].ants;
    return true;
}
