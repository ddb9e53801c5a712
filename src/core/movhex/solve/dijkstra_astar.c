/*
 * The two classroom searches, on a binary heap, stopping at the goal. Dijkstra's algorithm orders
 * the heap by the distance g. A* orders it by f = g + h, and differs in nothing else.
 *
 * A* never reopens a settled hexagon, so it needs an h that is consistent, as lower_bound.h's is.
 * With a weight above 1 it is not, and the path may be dearer even where the weighted h is
 * admissible. Of two equal f, the lower h comes first; on a map of over 100,000 hexagons, the
 * highest h may count as equal.
 */
#include "core/movhex/solve/label.h"

static const char *const dijkstra_pseudocode[] = {
    [MOVHEX_LINE_TRIVIAL] = "if no search needed: answer",
    [MOVHEX_LINE_START] = "dist = ∞; dist[S] = 0; push S",
    [MOVHEX_LINE_LOOP] = "while the queue is not empty:",
    [MOVHEX_LINE_POP] = "  settle u = pop least dist",
    [MOVHEX_LINE_GOAL] = "  if u is G: return dist[u]",
    "  if cost[u] is 0: continue",
    "  d = dist[u] + cost[u]",
    [MOVHEX_LINE_RELAX] = "  for unsettled n next to u:",
    "    if d < dist[n]:",
    "      dist[n] = d; push n",
    [MOVHEX_LINE_NO_PATH] = "return -1",
    NULL,
};

static const char *const astar_pseudocode[] = {
    [MOVHEX_LINE_TRIVIAL] = "if no search needed: answer",
    [MOVHEX_LINE_START] = "g = ∞; g[S] = 0; push S",
    [MOVHEX_LINE_LOOP] = "while the queue is not empty:",
    [MOVHEX_LINE_POP] = "  settle u = pop least f",
    [MOVHEX_LINE_GOAL] = "  if u is G: return g[u]",
    "  if cost[u] is 0: continue",
    "  d = g[u] + cost[u]",
    [MOVHEX_LINE_RELAX] = "  for unsettled n next to u:",
    "    if d < g[n]:",
    "      g[n] = d; push n",
    [MOVHEX_LINE_NO_PATH] = "return -1",
    NULL,
};

static void push(MovhexSearch *search, uint32_t cell, uint64_t distance)
{
    const uint64_t key =
        movhex_is_astar(search) ? movhex_astar_key(search, cell, distance) : distance;
    if (!movhex_heap_push(&search->heap, movhex_entry(key, cell)))
        search->run.progress = PROGRESS_OUT_OF_MEMORY;
}

static uint32_t pop(MovhexSearch *search)
{
    while (search->heap.count > 0) {
        const uint32_t cell = movhex_entry_cell(movhex_heap_pop(&search->heap));
        if (!movhex_label_is_settled(search, cell))
            return cell;
    }
    return NONE;
}

/*
 * h is consistent, so only a weight above 1 finds a cheaper path to a settled cell. The cell is not
 * reopened.
 */
static inline void relax(MovhexSearch *search, uint32_t cell, uint64_t distance)
{
    const uint64_t label = movhex_label(search, distance);
    if (label <= search->labels[cell])
        return;
    if (movhex_label_is_reached(search, cell)) {
        if (movhex_label_is_settled(search, cell))
            return;
        search->improved = cell;
        search->improved_from = movhex_label_distance(search, cell);
    }
    search->labels[cell] = label;
    search->lowered_count++;
    push(search, cell, distance);
}

static void relax_neighbours(MovhexSearch *search)
{
    const MovhexTerrain *terrain = search->trip.terrain;
    const uint32_t cell = search->current;
    search->improved = NONE;
    if (terrain->costs[cell] == 0)
        return;
    const uint64_t distance = movhex_label_distance(search, cell) + terrain->costs[cell];
    const MovhexHex hex = movhex_cell_hex(terrain, cell);
#pragma GCC unroll 6
    for (int side = 0; side < MOVHEX_SIDES; side++) {
        const MovhexHex next = movhex_neighbour(hex, side);
        if (movhex_terrain_has(terrain, next.x, next.y))
            relax(search, movhex_cell(terrain, next), distance);
    }
    uint32_t landings[MOVHEX_MAX_DEPARTURES];
    const uint32_t count = movhex_routes_from(&terrain->routes, cell, landings);
    for (uint32_t i = 0; i < count; i++)
        relax(search, landings[i], distance);
    search->work += MOVHEX_SIDES + count;
}

static bool set_up_astar(MovhexSearch *search)
{
    const MovhexTerrain *terrain = search->trip.terrain;
    const uint64_t columns = (uint64_t)terrain->columns;
    const uint64_t rows = (uint64_t)terrain->rows;
    const uint64_t highest_f =
        movhex_f_halves(search->trip.weight, columns * rows * MOVHEX_MAX_COST, columns + rows);
    search->keys_per_f = (movhex_entry_key(UINT64_MAX) + 1) / (highest_f + 1);
    return movhex_bound_init(&search->bound, terrain, search->ends.to, &search->work);
}

static void begin(MovhexSearch *search)
{
    if (!movhex_search_begin(search))
        return;
    if (movhex_is_astar(search) && !set_up_astar(search))
        search->run.progress = PROGRESS_OUT_OF_MEMORY;
    else
        push(search, search->ends.from, 0);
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
        } else if (search->stage != MOVHEX_STAGE_READY) {
            movhex_label_settle(search, pop(search));
        } else {
            begin(search);
        }
    }
}

static Run *start_dijkstra(const void *trip)
{
    return movhex_search_start(&movhex_dijkstra, trip);
}

static Run *start_astar(const void *trip)
{
    return movhex_search_start(&movhex_astar, trip);
}

const Strategy movhex_dijkstra = {
    .name = "dijkstra",
    .pseudocode = dijkstra_pseudocode,
    .start = start_dijkstra,
    .advance = advance,
    MOVHEX_SEARCH_FUNCTIONS,
};

const Strategy movhex_astar = {
    .name = "astar",
    .label = "A*",
    .pseudocode = astar_pseudocode,
    .start = start_astar,
    .advance = advance,
    MOVHEX_SEARCH_FUNCTIONS,
};
