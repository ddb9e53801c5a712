#include "core/movhex/solve/inspect.h"

#include "core/movhex/solve/label.h"

MovhexHexInfo movhex_inspect_hex(const MovhexSearch *search, MovhexHex hex)
{
    const uint32_t cell = movhex_cell(search->trip.terrain, hex);
    MovhexHexInfo info = {.hex = hex, .flooded = bits_has(search->flood.visited, cell)};
    if (movhex_label_is_reached(search, cell)) {
        info.state = movhex_label_is_settled(search, cell) ? MOVHEX_SETTLED : MOVHEX_FRONTIER;
        info.distance = movhex_label_distance(search, cell);
    }
    return info;
}

uint32_t movhex_inspect_bound(const MovhexSearch *search, MovhexHex hex)
{
    return movhex_bound_at(&search->bound, search->trip.terrain->vector, movhex_axial(hex));
}

/* Fills in `info`. False for an old entry, left in the queue when a cell's distance was lowered. */
static bool is_live(const MovhexSearch *search, uint64_t key, uint32_t cell, MovhexHexInfo *info)
{
    *info = movhex_inspect_hex(search, movhex_cell_hex(search->trip.terrain, cell));
    if (info->state != MOVHEX_FRONTIER)
        return false;
    return key == (movhex_is_astar(search)
                       ? movhex_astar_key(search, cell, info->distance)
                       : info->distance + movhex_inspect_bound(search, info->hex));
}

/* Finds the least live entry of the heap that is `*entry` or more. */
static bool next_in_heap(const MovhexSearch *search, uint64_t *entry, MovhexHexInfo *info)
{
    uint64_t least = UINT64_MAX;
    for (uint32_t i = 0; i < search->heap.count; i++) {
        const uint64_t other = search->heap.entries[i];
        MovhexHexInfo seen;
        if (other >= *entry && other < least &&
            is_live(search, movhex_entry_key(other), movhex_entry_cell(other), &seen)) {
            least = other;
            *info = seen;
        }
    }
    *entry = least;
    return least != UINT64_MAX;
}

size_t movhex_inspect_queue(const MovhexSearch *search, MovhexHexInfo *first, size_t capacity)
{
    const MovhexBuckets *buckets = &search->buckets;
    size_t count = 0;
    for (uint64_t key = buckets->key; key < buckets->key + MOVHEX_BUCKETS; key++) {
        uint32_t node = buckets->tops[key % MOVHEX_BUCKETS];
        for (; node != NONE && count < capacity; node = buckets->nodes[node].next)
            count += is_live(search, key, buckets->nodes[node].cell, &first[count]);
    }
    for (uint64_t entry = 0; count < capacity && next_in_heap(search, &entry, &first[count]);
         entry++)
        count++;
    return count;
}

static bool leads_to(const MovhexSearch *search, uint32_t from, uint32_t to)
{
    const uint8_t cost = search->trip.terrain->costs[from];
    return cost > 0 && movhex_label_is_reached(search, from) &&
           movhex_label_is_settled(search, from) &&
           movhex_label_distance(search, from) + cost == movhex_label_distance(search, to);
}

/* The search stores no parents: any settled cell whose distance and cost add up will do. */
static uint32_t parent_of(const MovhexSearch *search, uint32_t cell, bool *by_air)
{
    const MovhexTerrain *terrain = search->trip.terrain;
    *by_air = false;
    for (int side = 0; side < MOVHEX_SIDES; side++)
        if (leads_to(search, movhex_cell_neighbour(terrain, cell, side), cell))
            return movhex_cell_neighbour(terrain, cell, side);
    for (uint32_t i = 0; i < terrain->routes.count; i++) {
        const MovhexRoute route = terrain->routes.list[i];
        *by_air = route.to == cell && leads_to(search, route.from, cell);
        if (*by_air)
            return route.from;
    }
    return NONE;
}

static bool trace(const MovhexSearch *search, uint32_t last, MovhexPath *path)
{
    bool by_air = false;
    uint32_t count = 1;
    for (uint32_t cell = last; cell != search->ends.from; cell = parent_of(search, cell, &by_air))
        count++;
    path->stops = malloc(count * sizeof *path->stops);
    if (!path->stops)
        return false;
    path->count = count;
    for (uint32_t cell = last; count > 0; count--) {
        MovhexStop *stop = &path->stops[count - 1];
        stop->hex = movhex_cell_hex(search->trip.terrain, cell);
        cell = parent_of(search, cell, &stop->by_air);
        path->flights += stop->by_air;
    }
    return true;
}

bool movhex_inspect_path(const MovhexSearch *search, MovhexHex to, MovhexPath *path)
{
    *path = (MovhexPath){0};
    const uint32_t cell = movhex_cell(search->trip.terrain, to);
    return !movhex_label_is_reached(search, cell) || trace(search, cell, path);
}

bool movhex_inspect_goal_path(const MovhexSearch *search, MovhexPath *path)
{
    *path = (MovhexPath){0};
    return search->answer.cost == MOVHEX_NO_PATH || trace(search, search->ends.to, path);
}
