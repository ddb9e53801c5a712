#include "core/movhex/solve/fast/dial.h"

#include "core/movhex/solve/work.h"

/* The flags of a trip are cleared one by one or all at once, whichever is less work. */
static uint64_t work_to_clear(const MovhexDial *dial)
{
    return MIN(movhex_work_to_clear(dial->cell_count), dial->buckets.used);
}

static void clear_visited(MovhexDial *dial)
{
    const MovhexBuckets *buckets = &dial->buckets;
    dial->work += work_to_clear(dial);
    if (work_to_clear(dial) < buckets->used)
        memset(dial->visited, 0, dial->cell_count);
    else
        for (uint32_t node = 0; node < buckets->used; node++)
            dial->visited[buckets->nodes[node].cell] = false;
}

uint64_t movhex_dial_work(const MovhexDial *dial)
{
    return dial->work + work_to_clear(dial);
}

void movhex_dial_start(MovhexDial *dial, const MovhexTerrain *terrain, MovhexRoute ends)
{
    clear_visited(dial);
    dial->terrain = terrain;
    dial->cell_count = terrain->cell_count;
    dial->goal = ends.to;
    dial->waiting_count = 1;
    dial->work += movhex_work_to_clear(sizeof dial->buckets);
    if (dial->cell_capacity < terrain->cell_count) {
        free(dial->visited);
        dial->visited = calloc(terrain->cell_count, sizeof *dial->visited);
        dial->cell_capacity = dial->visited ? terrain->cell_count : 0;
    }
    movhex_buckets_clear(&dial->buckets);
    if (!dial->visited || !movhex_buckets_reserve(&dial->buckets, 1)) {
        dial->progress = PROGRESS_OUT_OF_MEMORY;
        return;
    }
    dial->progress = PROGRESS_PAUSED;
    dial->visited[ends.from] = true;
    movhex_buckets_push(&dial->buckets, terrain->costs[ends.from], ends.from);
}

/* Lists the cells that flights reach first, and returns the new end of the list. */
static MovhexBucketNode *visit_by_air(MovhexDial *dial, uint32_t cell, MovhexBucketNode *end)
{
    uint32_t landings[MOVHEX_MAX_DEPARTURES];
    const uint32_t count = movhex_routes_from(&dial->terrain->routes, cell, landings);
    for (uint32_t i = 0; i < count; i++) {
        end->cell = landings[i];
        end += !dial->visited[landings[i]];
        dial->visited[landings[i]] = true;
    }
    dial->work += count;
    return end;
}

/*
 * The same by land. Every neighbour is written to the list, which then grows or not: a branch here
 * could not be predicted. All six flags are read before any is written, which is a fifth quicker.
 */
static inline MovhexBucketNode *visit_by_land(bool *visited, ptrdiff_t pitch, uint32_t cell,
                                              MovhexBucketNode *end)
{
    const ptrdiff_t offsets[MOVHEX_SIDES] = {-1, 1, pitch - 1, pitch, -pitch, 1 - pitch};
    bool *here = visited + cell;
    size_t was_visited[MOVHEX_SIDES];
#pragma GCC unroll 6
    for (size_t i = 0; i < MOVHEX_SIDES; i++)
        was_visited[i] = here[offsets[i]];
#pragma GCC unroll 6
    for (size_t i = 0; i < MOVHEX_SIDES; i++)
        here[offsets[i]] = true;
#pragma GCC unroll 6
    for (size_t i = 0; i < MOVHEX_SIDES; i++) {
        end->cell = cell + (uint32_t)offsets[i];
        end += 1 - was_visited[i];
    }
    return end;
}

/* Settles the cells of the current key, and lists the cells that they reach first. */
static void settle_key(MovhexDial *dial)
{
    const MovhexRoutes routes = dial->terrain->routes;
    const ptrdiff_t pitch = (ptrdiff_t)dial->terrain->pitch;
    MovhexBuckets *buckets = &dial->buckets;
    bool *visited = dial->visited;
    MovhexBucketNode *nodes = buckets->nodes;
    MovhexBucketNode *end = nodes + buckets->used;
    uint32_t count = 0;
    for (uint32_t node = buckets->tops[buckets->key % MOVHEX_BUCKETS]; node != NONE; count++) {
        const uint32_t cell = nodes[node].cell;
        node = nodes[node].next;
        end = visit_by_land(visited, pitch, cell, end);
        if (movhex_routes_any_from(&routes, cell))
            end = visit_by_air(dial, cell, end);
    }
    buckets->used = (uint32_t)(end - nodes);
    dial->waiting_count -= count;
    dial->settled_count += count;
    dial->work += (uint64_t)count * MOVHEX_SIDES;
    dial->saved_work += count * (2 + movhex_work_to_descend(count));
}

/* Makes room for all that the waiting cells could reach, and for the write past the list's end. */
static bool reserve(MovhexDial *dial)
{
    const size_t waiting = dial->waiting_count;
    const size_t most = dial->buckets.used + waiting * (MOVHEX_SIDES + MOVHEX_MAX_DEPARTURES);
    return movhex_buckets_reserve(&dial->buckets, MIN(most, dial->cell_count) + 1);
}

/* A cell of cost 0 goes to the current key, whose stack is dropped next: so it is never left. */
static void queue_new_cells(MovhexDial *dial, uint32_t first)
{
    MovhexBuckets *buckets = &dial->buckets;
    const uint8_t *costs = dial->terrain->costs;
    const uint64_t key = buckets->key;
    const uint32_t end = buckets->used;
    for (uint32_t node = first; node < end; node++)
        movhex_buckets_link(buckets, key + costs[buckets->nodes[node].cell], node);
    dial->waiting_count += end - first;
    dial->work += end - first;
}

void movhex_dial_advance(MovhexDial *dial, uint64_t saved_work)
{
    MovhexBuckets *buckets = &dial->buckets;
    const uint64_t enough = dial->saved_work + saved_work;
    while (dial->progress == PROGRESS_PAUSED && dial->saved_work < enough) {
        const bool arrived = dial->visited[dial->goal];
        if (arrived || !movhex_buckets_next_key(buckets)) {
            dial->cost = arrived ? (int64_t)buckets->key : MOVHEX_NO_PATH;
            dial->progress = PROGRESS_FINISHED;
        } else if (reserve(dial)) {
            const uint32_t first_new = buckets->used;
            settle_key(dial);
            queue_new_cells(dial, first_new);
        } else {
            dial->progress = PROGRESS_OUT_OF_MEMORY;
        }
    }
}

void movhex_dial_free(MovhexDial *dial)
{
    free(dial->buckets.nodes);
    free(dial->visited);
    *dial = (MovhexDial){0};
}
