/* The search of the fast strategy: A* on a bucket queue, with a flood fill from the goal. */
#include "core/movhex/solve/label.h"

enum {
    /* The flood's work is a fixed share of the search's, so it can never slow a trip down much. */
    SETTLED_PER_FLOOD = 8 * MOVHEX_FLOOD_EFFORT,
    MAX_PUSHES = MOVHEX_SIDES + MOVHEX_MAX_DEPARTURES,
};

static const char *const pseudocode[] = {
    [MOVHEX_LINE_TRIVIAL] = "if no search is needed: answer",
    [MOVHEX_LINE_START] = "dist[S] = 0; push S",
    [MOVHEX_LINE_LOOP] = "while the queue is not empty:",
    [MOVHEX_FAST_LINE_FLOOD] = "  at times, flood back from G",
    [MOVHEX_FAST_LINE_WALLED_IN] = "  if the flood dries up: return -1",
    [MOVHEX_FAST_LINE_POP] = "  u = pop the least dist + h",
    [MOVHEX_FAST_LINE_GOAL] = "  if u is G: return dist[u]",
    "  d = dist[u] + cost[u]",
    [MOVHEX_FAST_LINE_RELAX] = "  for n next to u, by land or air:",
    "    if d < dist[n]: lower it, push n",
    [MOVHEX_FAST_LINE_NO_PATH] = "return -1",
    NULL,
};

static inline bool reserve(MovhexSearch *search, uint32_t pushes)
{
    if (movhex_buckets_reserve(&search->buckets, search->buckets.used + pushes))
        return true;
    search->run.progress = PROGRESS_OUT_OF_MEMORY;
    return false;
}

/* Moves the bucket queue to its next key, and brings in the heap's entries that now fit it. */
static bool next_key(MovhexSearch *search)
{
    MovhexBuckets *buckets = &search->buckets;
    MovhexHeap *heap = &search->heap;
    if (!movhex_buckets_next_key(buckets)) {
        if (heap->count == 0)
            return false;
        buckets->key = movhex_entry_key(heap->entries[0]);
    }
    while (heap->count > 0 && movhex_entry_key(heap->entries[0]) < buckets->key + MOVHEX_BUCKETS) {
        if (!reserve(search, 1))
            return false;
        const uint64_t entry = movhex_heap_pop(heap);
        movhex_buckets_push(buckets, movhex_entry_key(entry), movhex_entry_cell(entry));
    }
    return true;
}

static inline void settle_next(MovhexSearch *search)
{
    uint32_t cell = NONE;
    do
        cell = movhex_buckets_pop(&search->buckets);
    while (cell == NONE ? next_key(search) : movhex_label_is_settled(search, cell));
    if (search->run.progress == PROGRESS_PAUSED)
        movhex_label_settle(search, cell);
}

static inline uint64_t key_at(const MovhexSearch *search, MovhexAxial place, uint64_t distance)
{
    return distance + movhex_bound_at(&search->bound, search->trip.terrain->vector, place);
}

/* A hexagon of cost 0 leads nowhere, so it is worth reaching only if it is the goal. */
static inline bool lower(MovhexSearch *search, uint32_t cell, uint64_t label)
{
    if (label <= search->labels[cell] ||
        (search->trip.terrain->costs[cell] == 0 && cell != search->ends.to))
        return false;
    search->labels[cell] = label;
    search->lowered_count++;
    return true;
}

/* A flight away from the goal can raise the key by any amount. */
static void relax_flights(MovhexSearch *search, uint64_t distance)
{
    const MovhexTerrain *terrain = search->trip.terrain;
    uint32_t landings[MOVHEX_MAX_DEPARTURES];
    const uint32_t count = movhex_routes_from(&terrain->routes, search->current, landings);
    search->work += count;
    for (uint32_t i = 0; i < count; i++) {
        if (!lower(search, landings[i], movhex_label(search, distance)))
            continue;
        const uint64_t key = key_at(search, movhex_cell_axial(terrain, landings[i]), distance);
        if (key < search->buckets.key + MOVHEX_BUCKETS)
            movhex_buckets_push(&search->buckets, key, landings[i]);
        else if (!movhex_heap_push(&search->heap, movhex_entry(key, landings[i])))
            search->run.progress = PROGRESS_OUT_OF_MEMORY;
    }
}

static inline void relax_neighbours(MovhexSearch *search)
{
    if (!reserve(search, MAX_PUSHES))
        return;
    const MovhexTerrain *terrain = search->trip.terrain;
    const uint32_t cell = search->current;
    const uint64_t distance = movhex_label_distance(search, cell) + terrain->costs[cell];
    const uint64_t label = movhex_label(search, distance);
    const MovhexAxial here = movhex_cell_axial(terrain, cell);
#pragma GCC unroll 6
    for (int side = 0; side < MOVHEX_SIDES; side++) {
        const uint32_t next = movhex_cell_neighbour(terrain, cell, side);
        const MovhexAxial place = {here.q + movhex_side(side).q, here.r + movhex_side(side).r};
        if (lower(search, next, label))
            movhex_buckets_push(&search->buckets, key_at(search, place, distance), next);
    }
    if (movhex_routes_any_from(&terrain->routes, cell))
        relax_flights(search, distance);
    /* Each lowered cell takes a use of the bound, and an entry in the queue. */
    search->work +=
        MOVHEX_SIDES + search->lowered_count * (movhex_bound_group_count(&search->bound) + 1);
}

static void begin(MovhexSearch *search)
{
    if (!movhex_search_begin(search) || !reserve(search, 1))
        return;
    const MovhexTerrain *terrain = search->trip.terrain;
    if (!movhex_bound_init(&search->bound, terrain, search->ends.to, &search->work)) {
        search->run.progress = PROGRESS_OUT_OF_MEMORY;
        return;
    }
    search->buckets.key = key_at(search, movhex_cell_axial(terrain, search->ends.from), 0);
    movhex_buckets_push(&search->buckets, search->buckets.key, search->ends.from);
}

static inline bool flood_is_due(const MovhexSearch *search)
{
    return search->settled_count % SETTLED_PER_FLOOD == 0 &&
           search->stage != MOVHEX_STAGE_FLOODED && search->flood.state == MOVHEX_FLOOD_SPREADING;
}

static void flood(MovhexSearch *search)
{
    search->work += movhex_flood_spread(&search->flood, search->trip.terrain, search->ends);
    search->stage = MOVHEX_STAGE_FLOODED;
    if (search->flood.state == MOVHEX_FLOOD_WALLED_IN)
        movhex_search_answer(search, MOVHEX_WALLED_IN, MOVHEX_NO_PATH);
    else if (search->flood.state == MOVHEX_FLOOD_OUT_OF_MEMORY)
        search->run.progress = PROGRESS_OUT_OF_MEMORY;
}

static void advance(Run *run, Position goal)
{
    MovhexSearch *search = (MovhexSearch *)run;
    while (run_wants_step(run, goal)) {
        run->position.step++;
        if (search->stage == MOVHEX_STAGE_SETTLED) {
            relax_neighbours(search);
            search->stage = MOVHEX_STAGE_RELAXED;
            run_end_row(run);
        } else if (search->stage == MOVHEX_STAGE_READY) {
            begin(search);
        } else if (flood_is_due(search)) {
            flood(search);
        } else {
            settle_next(search);
        }
    }
}

static Run *start(const void *trip)
{
    return movhex_search_start(&movhex_fast, trip);
}

const Strategy movhex_fast = {
    .name = "fast",
    .pseudocode = pseudocode,
    .start = start,
    .advance = advance,
    MOVHEX_SEARCH_FUNCTIONS,
};
