#include "core/movhex/solve/fast/dial.h"

#include "core/movhex/solve/work.h"

enum {
    MIN_WAITING_TO_START_BACKWARD = 64,
    GOAL_KEY = 1, /* above 0, like any other key; it is taken off the cost again */
};

/* The flags of a trip are cleared one by one or all at once, whichever is less work. */
static uint64_t work_to_clear(const MovhexDial *dial, const MovhexDialHalf *half)
{
    return MIN(movhex_work_to_clear(dial->cell_count), half->buckets.used);
}

static void clear_visited(MovhexDial *dial, MovhexDialHalf *half)
{
    const MovhexBucketNode *nodes = half->buckets.nodes;
    const uint32_t used = half->buckets.used;
    uint8_t *visited = half->visited;
    dial->work += work_to_clear(dial, half);
    if (work_to_clear(dial, half) < used)
        memset(visited, 0, dial->cell_count);
    else
        for (uint32_t node = 0; node < used; node++)
            visited[nodes[node].cell] = 0;
    half->buckets.used = 0;
}

uint64_t movhex_dial_work(const MovhexDial *dial)
{
    return dial->work + work_to_clear(dial, &dial->forward) + work_to_clear(dial, &dial->backward);
}

static void start_half(MovhexDial *dial, MovhexDialHalf *half, uint32_t cell, uint64_t key)
{
    dial->work += movhex_work_to_clear(sizeof half->buckets);
    if (half->cell_capacity < dial->cell_count) {
        free(half->visited);
        half->visited = calloc(dial->cell_count, sizeof *half->visited);
        half->cell_capacity = half->visited ? dial->cell_count : 0;
    }
    movhex_buckets_clear(&half->buckets);
    if (!half->visited || !movhex_buckets_reserve(&half->buckets, 1)) {
        dial->progress = PROGRESS_OUT_OF_MEMORY;
        return;
    }
    half->waiting_count = 1;
    half->visited[cell] = 1;
    movhex_buckets_push(&half->buckets, key, cell);
}

void movhex_dial_start(MovhexDial *dial, const MovhexTerrain *terrain, MovhexRoute ends)
{
    clear_visited(dial, &dial->forward);
    clear_visited(dial, &dial->backward);
    dial->terrain = terrain;
    dial->cell_count = terrain->cell_count;
    dial->goal = ends.to;
    dial->progress = PROGRESS_PAUSED;
    dial->cost = MOVHEX_NO_PATH;
    dial->is_walled_in = false;
    dial->stopped = NULL;
    start_half(dial, &dial->forward, ends.from, terrain->costs[ends.from]);
}

/* Lists a cell if it is new, and returns the new end of the list. */
static MovhexBucketNode *visit(uint8_t *visited, uint32_t cell, MovhexBucketNode *end)
{
    end->cell = cell;
    end += 1 - visited[cell];
    visited[cell] = 1;
    return end;
}

/* The same for the other ends of a cell's routes. */
static MovhexBucketNode *visit_by_air(MovhexDial *dial, MovhexDialHalf *half, uint32_t cell,
                                      MovhexBucketNode *end)
{
    const MovhexRoutes *routes = &dial->terrain->routes;
    if (half == &dial->backward) {
        for (uint32_t i = movhex_routes_first_to(routes, cell); i != NONE;
             i = routes->arrivals[i].next, dial->work++)
            end = visit(half->visited, routes->list[i].from, end);
        return end;
    }
    uint32_t landings[MOVHEX_MAX_DEPARTURES];
    const uint32_t count = movhex_routes_from(routes, cell, landings);
    for (uint32_t i = 0; i < count; i++)
        end = visit(half->visited, landings[i], end);
    dial->work += count;
    return end;
}

/*
 * The same by land. Every neighbour is written to the list, which then grows or not: a branch here
 * could not be predicted. All six flags are read before any is written, which is a fifth quicker.
 */
static inline MovhexBucketNode *visit_by_land(uint8_t *visited, ptrdiff_t pitch, uint32_t cell,
                                              MovhexBucketNode *end)
{
    const ptrdiff_t offsets[MOVHEX_SIDES] = {-1, 1, pitch - 1, pitch, -pitch, 1 - pitch};
    uint8_t *here = visited + cell;
    size_t was_visited[MOVHEX_SIDES];
#pragma GCC unroll 6
    for (size_t i = 0; i < MOVHEX_SIDES; i++)
        was_visited[i] = here[offsets[i]];
#pragma GCC unroll 6
    for (size_t i = 0; i < MOVHEX_SIDES; i++)
        here[offsets[i]] = 1;
#pragma GCC unroll 6
    for (size_t i = 0; i < MOVHEX_SIDES; i++) {
        end->cell = cell + (uint32_t)offsets[i];
        end += 1 - was_visited[i];
    }
    return end;
}

/* Settles the cells of the current key, and lists the cells that they reach first. */
static void settle_key(MovhexDial *dial, MovhexDialHalf *half)
{
    const MovhexRoutes routes = dial->terrain->routes;
    const ptrdiff_t pitch = (ptrdiff_t)dial->terrain->pitch;
    const bool is_forward = half == &dial->forward;
    MovhexBuckets *buckets = &half->buckets;
    uint8_t *visited = half->visited;
    MovhexBucketNode *nodes = buckets->nodes;
    MovhexBucketNode *end = nodes + buckets->used;
    uint32_t count = 0;
    for (uint32_t node = buckets->tops[buckets->key % MOVHEX_BUCKETS]; node != NONE; count++) {
        const uint32_t cell = nodes[node].cell;
        node = nodes[node].next;
        end = visit_by_land(visited, pitch, cell, end);
        if (is_forward ? movhex_routes_any_from(&routes, cell)
                       : movhex_routes_any_to(&routes, cell))
            end = visit_by_air(dial, half, cell, end);
    }
    buckets->used = (uint32_t)(end - nodes);
    half->waiting_count -= count;
    dial->settled_count += count;
    dial->work += (uint64_t)count * MOVHEX_SIDES;
    dial->saved_work += count * (2 + movhex_work_to_descend(count));
}

/* Makes room for all that the waiting cells could reach, and for the write past the list's end. */
static bool reserve(const MovhexDial *dial, MovhexDialHalf *half)
{
    const uint64_t most = half->buckets.used + (uint64_t)half->waiting_count * MOVHEX_SIDES +
                          dial->terrain->routes.count;
    return movhex_buckets_reserve(&half->buckets, (size_t)MIN(most, dial->cell_count) + 1);
}

/* A cell of cost 0 goes to the current key, whose stack is dropped next: so it is never left. */
static void queue_new_cells(MovhexDial *dial, MovhexDialHalf *half, uint32_t first)
{
    MovhexBuckets *buckets = &half->buckets;
    const uint8_t *costs = dial->terrain->costs;
    const uint64_t key = buckets->key;
    const uint32_t end = buckets->used;
    uint32_t waiting = 0;
    for (uint32_t node = first; node < end; node++) {
        const uint8_t cost = costs[buckets->nodes[node].cell];
        movhex_buckets_link(buckets, key + cost, node);
        waiting += cost > 0;
    }
    half->waiting_count += waiting;
    dial->work += end - first;
}

static MovhexDialHalf *other_half(MovhexDial *dial, const MovhexDialHalf *half)
{
    return half == &dial->forward ? &dial->backward : &dial->forward;
}

static void stop_half(MovhexDial *dial, MovhexDialHalf *half)
{
    const MovhexBuckets *buckets = &half->buckets;
    for (uint32_t above = 1; above <= MOVHEX_MAX_COST; above++)
        for (uint32_t node = buckets->tops[(buckets->key + above) % MOVHEX_BUCKETS]; node != NONE;
             node = buckets->nodes[node].next, dial->work++)
            half->visited[buckets->nodes[node].cell] = (uint8_t)(1 + above);
    dial->work += MOVHEX_MAX_COST;
    dial->stopped = half;
    dial->meeting_count++;
}

/* The cost of a way through a new cell of one half, whose key in the other is its current one. */
static int64_t sum_of_keys(const MovhexDial *dial)
{
    return (int64_t)(dial->forward.buckets.key + dial->backward.buckets.key) - GOAL_KEY;
}

/* Looks for ways through the new cells of a half. A cell of cost 0 is on none. */
static void meet(MovhexDial *dial, const MovhexDialHalf *half, uint32_t first)
{
    MovhexDialHalf *other = other_half(dial, half);
    for (uint32_t node = first; node < half->buckets.used; node++) {
        const uint32_t cell = half->buckets.nodes[node].cell;
        if (other->visited[cell] == 0 || dial->terrain->costs[cell] == 0)
            continue;
        if (!dial->stopped)
            stop_half(dial, other);
        const int64_t cost = sum_of_keys(dial) + other->visited[cell] - 1;
        if (other->visited[cell] > 1 && (dial->cost == MOVHEX_NO_PATH || cost < dial->cost))
            dial->cost = cost;
    }
}

/* Settles a half's next key. False, with `progress` set, if it has none or is out of memory. */
static inline bool advance_half(MovhexDial *dial, MovhexDialHalf *half)
{
    if (!movhex_buckets_next_key(&half->buckets)) {
        dial->is_walled_in = half == &dial->backward && !dial->stopped;
        dial->progress = PROGRESS_FINISHED;
        return false;
    }
    if (!reserve(dial, half)) {
        dial->progress = PROGRESS_OUT_OF_MEMORY;
        return false;
    }
    const uint32_t first_new = half->buckets.used;
    settle_key(dial, half);
    queue_new_cells(dial, half, first_new);
    return true;
}

/*
 * On a narrow map, where few cells wait, the backward half would save nothing. All routes may reach
 * one cell, so it also starts only once the forward half has done as much work as they could be.
 */
static bool backward_is_due(const MovhexDial *dial)
{
    return dial->forward.waiting_count >= MIN_WAITING_TO_START_BACKWARD &&
           dial->forward.buckets.used >= dial->terrain->routes.count / MOVHEX_SIDES;
}

/*
 * The backward half never gets far ahead, so that the two do at most about twice the work of one.
 * It moves first, which `meet` needs for a goal of cost 0.
 */
static MovhexDialHalf *next_half(MovhexDial *dial)
{
    MovhexDialHalf *forward = &dial->forward;
    MovhexDialHalf *backward = &dial->backward;
    if (dial->stopped)
        return other_half(dial, dial->stopped);
    const bool is_behind = backward->buckets.used < forward->buckets.used &&
                           backward->waiting_count < forward->waiting_count / 2;
    return is_behind ? backward : forward;
}

/* The next two are flattened, since a call for each key is a fifth of the time on a narrow map. */
__attribute__((flatten)) static void advance_alone(MovhexDial *dial, uint64_t enough)
{
    MovhexDialHalf *forward = &dial->forward;
    while (dial->saved_work < enough && advance_half(dial, forward)) {
        if (forward->visited[dial->goal]) {
            dial->cost = (int64_t)forward->buckets.key;
            dial->progress = PROGRESS_FINISHED;
            return;
        }
        if (backward_is_due(dial)) {
            start_half(dial, &dial->backward, dial->goal, GOAL_KEY);
            return;
        }
    }
}

__attribute__((flatten)) static void advance_both(MovhexDial *dial, uint64_t enough)
{
    while (dial->progress == PROGRESS_PAUSED && dial->saved_work < enough) {
        MovhexDialHalf *half = next_half(dial);
        const uint32_t first_new = half->buckets.used;
        if (!advance_half(dial, half))
            return;
        meet(dial, half, first_new);
        /* Each of the two keys would be at least 1 more on any other way. */
        if (dial->stopped && dial->cost <= sum_of_keys(dial) + 2)
            dial->progress = PROGRESS_FINISHED;
    }
}

void movhex_dial_advance(MovhexDial *dial, uint64_t saved_work)
{
    const uint64_t enough = dial->saved_work + saved_work;
    if (dial->progress == PROGRESS_PAUSED && dial->backward.buckets.used == 0)
        advance_alone(dial, enough);
    advance_both(dial, enough);
}

void movhex_dial_free(MovhexDial *dial)
{
    free(dial->forward.buckets.nodes);
    free(dial->forward.visited);
    free(dial->backward.buckets.nodes);
    free(dial->backward.visited);
    *dial = (MovhexDial){0};
}
