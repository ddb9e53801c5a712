#include "core/lemin/route_trie.h"

#include "core/base/random.h"

bool lemin_trie_step(LeminRouteTrie *trie, uint32_t *node, uint32_t room)
{
    const uint32_t parent = *node;
    HashProbe probe = hash_index_probe(&trie->children, random_mix((uint64_t)parent << 32 | room));
    while (hash_index_next(&trie->children, &probe, node))
        if (trie->nodes[*node].parent == parent && trie->nodes[*node].room == room)
            return true;
    *node = trie->count++;
    trie->nodes[*node] = (LeminTrieNode){parent, room, trie->nodes[parent].depth + 1, 0};
    return hash_index_add(&trie->children, &probe, *node);
}

/* Writes a node's rooms out. The cell before them holds the node, which survives the sorting. */
static LeminRoute write_route(const LeminRouteTrie *trie, uint32_t end, uint32_t *cells)
{
    const LeminRoute route = {cells + 1, trie->nodes[end].depth, trie->nodes[end].ants};
    cells[0] = end;
    for (uint32_t node = end; node != NONE; node = trie->nodes[node].parent)
        route.rooms[trie->nodes[node].depth] = trie->nodes[node].room;
    return route;
}

bool lemin_trie_list_routes(LeminRouteTrie *trie, const uint32_t *ends, Transcript *transcript)
{
    LeminTrieNode *nodes = trie->nodes;
    size_t route_count = 0;
    size_t cell_count = 0;
    for (uint32_t i = 0; i < transcript->journey_count; i++) {
        if (nodes[ends[i]].ants++ == 0) {
            route_count++;
            cell_count += nodes[ends[i]].depth + 2;
        }
    }
    LeminRoute *routes = transcript->routes =
        ARENA_ARRAY(&transcript->arena, LeminRoute, route_count);
    uint32_t *cells = ARENA_ARRAY(&transcript->arena, uint32_t, cell_count);
    if (!routes || !cells)
        return false;
    for (uint32_t node = 0; node < trie->count; node++) {
        if (nodes[node].ants > 0) {
            routes[transcript->route_count++] = write_route(trie, node, cells);
            cells += nodes[node].depth + 2;
        }
    }
    lemin_routes_sort(routes, transcript->route_count);

    /* The routes have the counts now, so each node's `ants` can hold the index of its route. */
    for (uint32_t i = 0; i < transcript->route_count; i++)
        nodes[routes[i].rooms[-1]].ants = i;
    for (uint32_t i = 0; i < transcript->journey_count; i++)
        transcript->journeys[i].route = nodes[ends[i]].ants;
    return true;
}
