#include "core/movhex/solve/fast/strip_graph.h"

#include "core/base/block_layout.h"
#include "core/movhex/solve/work.h"

enum {
    LANES = 2,
    /* The start and the goal are each joined to the nodes of two slices, and to each other. */
    LOOK_UPS_PER_TRIP = 2 * 2 * LANES + 1,
    LAND_MOVES = 1 + 2 * LANES,
};

typedef struct MovhexStripNode {
    int64_t between[LANES]; /* it and each lane of the next slice */
    int64_t distance;
    uint64_t trip;         /* that the distance is for */
    uint32_t first_flight; /* or NONE */
} Node;

typedef struct MovhexStripFlight {
    uint32_t to;   /* a node */
    uint32_t next; /* from the same node, or NONE */
} Flight;

/* The graph in use. */
typedef struct Walk {
    MovhexStripGraph *graph;
    const MovhexTerrain *terrain;
    uint64_t work;
    bool failed;
} Walk;

static MovhexStripHex node_hex(const MovhexStripGraph *graph, uint32_t node)
{
    return (MovhexStripHex){graph->slices[node / LANES], (int32_t)(node % LANES)};
}

/* How many of the graph's slices come before this one. */
static uint32_t count_before(Walk *walk, int32_t slice)
{
    uint32_t low = 0;
    for (uint32_t high = walk->graph->slice_count; low < high; walk->work++) {
        const uint32_t middle = (low + high) / 2;
        if (walk->graph->slices[middle] < slice)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* For a cell that a route touches. */
static uint32_t find_node(Walk *walk, uint32_t cell)
{
    const MovhexStripHex hex = movhex_strip_hex(walk->terrain, cell);
    return LANES * count_before(walk, hex.slice) + (uint32_t)hex.lane;
}

static int compare_slices(const void *a, const void *b)
{
    return COMPARE(*(const int32_t *)a, *(const int32_t *)b);
}

static uint64_t sorting_work(uint32_t count)
{
    return count * movhex_work_to_descend(count);
}

static void list_slices(Walk *walk)
{
    const MovhexRoutes *routes = &walk->terrain->routes;
    int32_t *slices = walk->graph->slices;
    uint32_t count = 0;
    for (uint32_t i = 0; i < routes->count; i++) {
        slices[count++] = movhex_strip_hex(walk->terrain, routes->list[i].from).slice;
        slices[count++] = movhex_strip_hex(walk->terrain, routes->list[i].to).slice;
    }
    qsort(slices, count, sizeof *slices, compare_slices);
    walk->work += sorting_work(count);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++)
        if (kept == 0 || slices[i] != slices[kept - 1])
            slices[kept++] = slices[i];
    walk->graph->slice_count = kept;
}

static size_t lay_out(MovhexStripGraph *graph, size_t route_count)
{
    BlockLayout layout = {.block = graph->block};
    graph->slices = BLOCK_ARRAY(&layout, int32_t, 2 * route_count);
    graph->nodes = BLOCK_ARRAY(&layout, Node, 2 * route_count * LANES);
    graph->flights = BLOCK_ARRAY(&layout, Flight, route_count);
    return layout.used;
}

static int64_t between(Walk *walk, MovhexStripHex a, MovhexStripHex b)
{
    return movhex_strip_between(&walk->graph->land, walk->terrain, a, b, &walk->work);
}

static bool build(Walk *walk)
{
    MovhexStripGraph *graph = walk->graph;
    const MovhexRoutes *routes = &walk->terrain->routes;
    const size_t room = MAX(routes->count, 1);
    free(graph->block);
    graph->block = NULL;
    graph->block = malloc(lay_out(graph, room));
    if (!graph->block || !movhex_strip_build(&graph->land, walk->terrain, &walk->work))
        return false;
    lay_out(graph, room);
    list_slices(walk);
    for (uint32_t node = 0; node < LANES * graph->slice_count; node++) {
        graph->nodes[node] = (Node){.first_flight = NONE};
        const uint32_t next = node / LANES + 1;
        for (uint32_t lane = 0; lane < LANES && next < graph->slice_count; lane++)
            graph->nodes[node].between[lane] =
                between(walk, node_hex(graph, node), node_hex(graph, LANES * next + lane));
    }
    for (uint32_t i = 0; i < routes->count; i++) {
        Node *from = &graph->nodes[find_node(walk, routes->list[i].from)];
        graph->flights[i] = (Flight){find_node(walk, routes->list[i].to), from->first_flight};
        from->first_flight = i;
    }
    graph->is_current = true;
    return true;
}

bool movhex_strip_graph_build(MovhexStripGraph *graph, const MovhexTerrain *terrain, uint64_t *work)
{
    Walk walk = {graph, terrain, 0, false};
    const bool built = graph->is_current || build(&walk);
    *work += walk.work;
    return built;
}

uint64_t movhex_strip_graph_set_up_work(const MovhexStripGraph *graph, const MovhexTerrain *terrain)
{
    const uint32_t ends = 2 * terrain->routes.count;
    const uint64_t look_up = movhex_strip_between_work(terrain);
    const uint64_t for_trip = (ends > 0 ? LOOK_UPS_PER_TRIP : 1) * look_up;
    if (graph->is_current)
        return for_trip;
    return for_trip + movhex_strip_build_work(&graph->land, terrain) + 2 * sorting_work(ends) +
           look_up * ends * LANES * LANES;
}

static int64_t land_cost(Walk *walk, MovhexStripHex from, MovhexStripHex to)
{
    if (from.slice == to.slice && from.lane == to.lane)
        return 0;
    return movhex_strip_leave(walk->terrain, from) + between(walk, from, to);
}

static void relax(Walk *walk, uint32_t node, int64_t distance)
{
    MovhexStripGraph *graph = walk->graph;
    Node *at = &graph->nodes[node];
    if (distance >= (at->trip == graph->trip ? at->distance : MOVHEX_INFINITY))
        return;
    at->trip = graph->trip;
    at->distance = distance;
    walk->failed |= !movhex_heap_push(&graph->heap, movhex_entry((uint64_t)distance, node));
}

static void relax_neighbours(Walk *walk, uint32_t node)
{
    const MovhexStripGraph *graph = walk->graph;
    const Node *at = &graph->nodes[node];
    const int64_t left = at->distance + movhex_strip_leave(walk->terrain, node_hex(graph, node));
    const uint32_t slice = node / LANES;
    relax(walk, node ^ 1, left);
    for (uint32_t lane = 0; lane < LANES; lane++) {
        if (slice + 1 < graph->slice_count)
            relax(walk, LANES * (slice + 1) + lane, left + at->between[lane]);
        if (slice > 0) {
            const uint32_t before = LANES * (slice - 1) + lane;
            relax(walk, before, left + graph->nodes[before].between[node % LANES]);
        }
    }
    walk->work += LAND_MOVES;
    for (uint32_t i = at->first_flight; i != NONE; i = graph->flights[i].next, walk->work++)
        relax(walk, graph->flights[i].to, left);
}

/* The start lies between slices first - 1 and first, and the goal between last - 1 and last. */
static int64_t cheapest(Walk *walk, MovhexStripHex start, MovhexStripHex goal)
{
    MovhexStripGraph *graph = walk->graph;
    const uint32_t first = count_before(walk, start.slice);
    const uint32_t last = count_before(walk, goal.slice);
    const uint32_t end = LANES * MIN(first + 1, graph->slice_count);
    for (uint32_t node = LANES * (MAX(first, 1) - 1); node < end; node++)
        relax(walk, node, land_cost(walk, start, node_hex(graph, node)));
    int64_t best = first == last ? land_cost(walk, start, goal) : MOVHEX_INFINITY;
    while (graph->heap.count > 0) {
        const uint64_t entry = movhex_heap_pop(&graph->heap);
        const uint32_t node = movhex_entry_cell(entry);
        const int64_t distance = (int64_t)movhex_entry_key(entry);
        if (distance >= best)
            break;
        if (distance > graph->nodes[node].distance)
            continue;
        if (node / LANES == last || node / LANES + 1 == last) {
            const int64_t total = distance + land_cost(walk, node_hex(graph, node), goal);
            best = MIN(best, total);
        }
        relax_neighbours(walk, node);
    }
    return best < MOVHEX_INFINITY ? best : MOVHEX_NO_PATH;
}

bool movhex_strip_graph_cost(MovhexStripGraph *graph, const MovhexTerrain *terrain,
                             MovhexRoute ends, int64_t *cost, uint64_t *work)
{
    Walk walk = {graph, terrain, 0, false};
    assert(graph->is_current);
    graph->trip++;
    movhex_heap_clear(&graph->heap);
    *cost =
        cheapest(&walk, movhex_strip_hex(terrain, ends.from), movhex_strip_hex(terrain, ends.to));
    *work += walk.work + graph->heap.work;
    return !walk.failed;
}

void movhex_strip_graph_free(MovhexStripGraph *graph)
{
    movhex_strip_free(&graph->land);
    free(graph->block);
    free(graph->heap.entries);
    *graph = (MovhexStripGraph){0};
}
