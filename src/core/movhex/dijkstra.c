/* The classroom search: Dijkstra's algorithm on a binary heap, stopping at the goal. */
#include "core/movhex/label.h"

enum { LINE_TRIVIAL, LINE_START, LINE_LOOP, LINE_POP, LINE_GOAL, LINE_RELAX = 7, LINE_NO_WAY = 9 };

static const char *const pseudocode[] = {
    [LINE_TRIVIAL] = "if the answer is plain: return it",
    [LINE_START] = "dist[start] = 0; push start",
    [LINE_LOOP] = "while the heap is not empty:",
    [LINE_POP] = "  h = pop the least dist",
    [LINE_GOAL] = "  if h is the goal: return dist[h]",
    "  if cost[h] is 0: continue",
    "  d = dist[h] + cost[h]",
    [LINE_RELAX] = "  for n next to h, by land or air:",
    "    if d < dist[n]: lower it, push n",
    [LINE_NO_WAY] = "return -1",
    NULL,
};

static void push(MovhexSearch *search, uint32_t cell, uint64_t distance)
{
    if (!movhex_heap_push(&search->heap, movhex_entry(distance, cell)))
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

static inline void relax(MovhexSearch *search, uint32_t cell, uint64_t distance)
{
    const uint64_t label = movhex_label(search, distance);
    if (label <= search->labels[cell])
        return;
    search->labels[cell] = label;
    search->lowered_count++;
    push(search, cell, distance);
}

static void relax_neighbours(MovhexSearch *search)
{
    const MovhexTerrain *terrain = search->trip.terrain;
    const uint32_t cell = search->current;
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
        } else if (movhex_search_begin(search)) {
            push(search, search->ends.from, 0);
        }
    }
}

static StepText describe(const Run *run)
{
    const MovhexPseudocodeLines lines = {.trivial = LINE_TRIVIAL,
                                         .start = LINE_START,
                                         .pop = LINE_POP,
                                         .relax = LINE_RELAX,
                                         .goal = LINE_GOAL,
                                         .no_way = LINE_NO_WAY};
    return movhex_describe_step(movhex_search_of(run), &lines);
}

static Run *start(const void *trip)
{
    return movhex_search_start(&movhex_dijkstra, trip);
}

const Strategy movhex_dijkstra = {
    .name = "dijkstra",
    .pseudocode = pseudocode,
    .start = start,
    .advance = advance,
    .copy = movhex_search_copy,
    .size = movhex_search_size,
    .describe = describe,
    .destroy = movhex_search_destroy,
};
