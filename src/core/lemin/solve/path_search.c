#include "core/lemin/solve/path_search.h"

void lemin_path_search_lay_out(LeminPathSearch *search, const LeminNetwork *network,
                               BlockLayout *layout)
{
    search->allowed = BLOCK_ARRAY(layout, bool, network->junction_count);
    search->nodes = BLOCK_ARRAY(layout, LeminNode, network->junction_count);
    search->heap = BLOCK_ARRAY(layout, LeminHeapEntry, network->junction_count);
    search->ties = BLOCK_ARRAY(layout, uint32_t, network->junction_count);
    search->hops = BLOCK_ARRAY(layout, LeminStoredHop, network->arc_count);
    search->stack = BLOCK_ARRAY(layout, uint32_t, network->junction_count);
    search->order = BLOCK_ARRAY(layout, uint32_t, network->junction_count);
}

#define LAST_AGE UINT32_MAX

static uint64_t heap_rank(int32_t rank, uint32_t age)
{
    return (uint64_t)rank << 32 | age;
}

static void heap_put(LeminPathSearch *search, uint32_t slot, LeminHeapEntry entry)
{
    search->heap[slot] = entry;
    search->nodes[entry.junction].slot = slot;
}

static void heap_raise(LeminPathSearch *search, uint32_t slot, LeminHeapEntry entry)
{
    for (; slot > 0 && entry.rank < search->heap[(slot - 1) / 2].rank; slot = (slot - 1) / 2)
        heap_put(search, slot, search->heap[(slot - 1) / 2]);
    heap_put(search, slot, entry);
}

/* The hole sinks to a leaf and the last entry rises from there, which saves half the comparing. */
static void heap_remove(LeminPathSearch *search, uint32_t slot)
{
    assert(slot < search->heap_size);
    const LeminHeapEntry last = search->heap[--search->heap_size];
    if (slot == search->heap_size)
        return;
    for (uint32_t child = 2 * slot + 1; child < search->heap_size; child = 2 * slot + 1) {
        if (child + 1 < search->heap_size &&
            search->heap[child + 1].rank < search->heap[child].rank)
            child++;
        heap_put(search, slot, search->heap[child]);
        slot = child;
    }
    heap_raise(search, slot, last);
}

static inline void reach(LeminPathSearch *search, uint32_t junction, int32_t distance, uint32_t arc)
{
    LeminNode *node = &search->nodes[junction];
    const bool in_heap = node->state == LEMIN_NODE_QUEUED;
    node->potential += in_heap ? 0 : search->shift;
    const int32_t rank = distance - node->potential;
    assert(node->state < LEMIN_NODE_SETTLED && rank >= search->rank);
    node->state = LEMIN_NODE_QUEUED;
    node->distance = distance;
    node->parent = arc;
    const bool goes_last = junction == END_JUNCTION && search->rule.from_end;
    if (rank == search->rank && !goes_last) {
        if (in_heap)
            heap_remove(search, node->slot);
        search->ties[search->tie_end++] = junction;
    } else {
        heap_raise(
            search, in_heap ? node->slot : search->heap_size++,
            (LeminHeapEntry){heap_rank(rank, goes_last ? LAST_AGE : search->pushes++), junction});
    }
}

/* Of one rank, the heap's junctions are older than the ties, but for an end that goes last. */
static inline uint32_t take_next(LeminPathSearch *search)
{
    const bool has_ties = search->first_tie < search->tie_end;
    if (search->heap_size == 0 ||
        (has_ties && search->heap[0].rank >= heap_rank(search->rank, LAST_AGE)))
        return has_ties ? search->ties[search->first_tie++] : NONE;
    const LeminHeapEntry top = search->heap[0];
    search->rank = (int32_t)(top.rank >> 32);
    heap_remove(search, 0);
    return top.junction;
}

/* The next entry of a heap is always a child of one that is listed, so few are looked at. */
LeminQueue lemin_path_search_queue(const LeminPathSearch *search)
{
    const LeminHeapEntry *heap = search->heap;
    LeminQueue queue = {.length = search->heap_size + search->tie_end - search->first_tie};
    uint32_t slots[LEMIN_MAX_QUEUE_LISTED + 1] = {0};
    uint32_t slot_count = MIN(search->heap_size, 1U);
    uint32_t tie = search->first_tie;
    while (queue.listed < MIN(queue.length, (uint32_t)LEMIN_MAX_QUEUE_LISTED)) {
        uint32_t least = 0;
        for (uint32_t i = 1; i < slot_count; i++)
            least = heap[slots[i]].rank < heap[slots[least]].rank ? i : least;
        const uint32_t slot = slots[least];
        if (slot_count == 0 ||
            (tie < search->tie_end && heap[slot].rank >= heap_rank(search->rank, LAST_AGE))) {
            queue.front[queue.listed++] = search->ties[tie++];
            continue;
        }
        queue.front[queue.listed++] = heap[slot].junction;
        slots[least] = slots[--slot_count];
        for (uint32_t child = 2 * slot + 1; child < MIN(2 * slot + 3, search->heap_size); child++)
            slots[slot_count++] = child;
    }
    return queue;
}

static void store_hop(LeminPathSearch *search, const LeminFlow *flow, const LeminNetwork *network,
                      uint32_t arc)
{
    const LeminSearchRule rule = search->rule;
    const LeminHop hop = lemin_flow_hop(flow, network, arc);
    const bool wrong_exit =
        rule.only_arc != NONE && arc != rule.only_arc && arc < network->first_arc[END_JUNCTION];
    const bool is_closed =
        hop.to == NONE ||
        (rule.kind == LEMIN_BY_FREE_ROOMS &&
         (hop.undoes != NONE || wrong_exit || (rule.restricted && !search->allowed[hop.to])));
    search->hops[arc] =
        is_closed ? (LeminStoredHop){START_JUNCTION, 1}
                  : (LeminStoredHop){hop.to, rule.kind == LEMIN_BY_LEVELS ? 1 : hop.length};
}

/* An arc's flow decides its hop, its twin's, and those of all arcs into the same junction. */
void lemin_path_search_note_path(LeminPathSearch *search, const LeminFlow *flow,
                                 const LeminNetwork *network, const LeminAugmentingPath *path)
{
    for (uint32_t i = 0; i < path->count; i++) {
        const LeminArc *arc = &network->arcs[path->arcs[i].arc];
        store_hop(search, flow, network, path->arcs[i].arc);
        store_hop(search, flow, network, arc->twin);
        if (arc->to == END_JUNCTION)
            continue;
        for (uint32_t out = network->first_arc[arc->to]; out < network->first_arc[arc->to + 1];
             out++)
            store_hop(search, flow, network, network->arcs[out].twin);
    }
}

static inline void forget(LeminNode *node, int32_t old_shift, int32_t shift, bool by_cost)
{
    if (by_cost && node->state != LEMIN_NODE_UNSEEN)
        node->potential = node->state >= LEMIN_NODE_SETTLED ? node->distance - shift
                                                            : node->potential - old_shift;
    node->state = LEMIN_NODE_UNSEEN;
    node->distance = INT32_MAX;
}

/*
 * Makes every junction unseen. A settled one's distance becomes its potential. The others are
 * further by at least the last rank, so their potentials rise by that.
 */
static void forget_search(LeminPathSearch *search, const LeminNetwork *network)
{
    enum { SEQUENTIAL_SPEEDUP = 8 };
    const bool by_cost = search->rule.kind == LEMIN_BY_COST;
    const int32_t old_shift = search->shift;
    const int32_t shift = search->shift += by_cost ? search->rank : 0;
    LeminNode *nodes = search->nodes;
    if (search->settled == 0 || search->settled > network->junction_count / SEQUENTIAL_SPEEDUP) {
        for (uint32_t junction = 0; junction < network->junction_count; junction++)
            forget(&nodes[junction], old_shift, shift, by_cost);
    } else {
        for (uint32_t i = 0; i < search->settled; i++)
            forget(&nodes[search->order[i]], old_shift, shift, by_cost);
        for (uint32_t i = 0; i < search->heap_size; i++)
            forget(&nodes[search->heap[i].junction], old_shift, shift, by_cost);
        for (uint32_t i = search->first_tie; i < search->tie_end; i++)
            forget(&nodes[search->ties[i]], old_shift, shift, by_cost);
    }
    search->heap_size = search->pushes = search->settled = 0;
    search->first_tie = search->tie_end = 0;
    search->rank = 0;
}

/* NONE if no junction is queued. */
static inline uint32_t settle_next(LeminPathSearch *search)
{
    const uint32_t junction = take_next(search);
    if (junction != NONE) {
        search->nodes[junction].state = LEMIN_NODE_SETTLED;
        search->nodes[junction].slot = search->settled;
        search->order[search->settled++] = search->latest = junction;
    }
    return junction;
}

/* Potentials for the opposite direction, with 0 at `origin`. */
static void reverse_potentials(LeminPathSearch *search, const LeminNetwork *network,
                               uint32_t origin)
{
    const int32_t base = search->nodes[origin].potential;
    for (LeminNode *node = search->nodes; node < search->nodes + network->junction_count; node++)
        node->potential = base - node->potential;
    search->shift = 0;
}

static void reach_backward(LeminPathSearch *search, const LeminFlow *flow,
                           const LeminNetwork *network, uint32_t junction)
{
    const uint32_t entrance = lemin_flow_entrance_of(flow, network, junction);
    if (entrance == END_JUNCTION && junction != END_JUNCTION)
        return; /* no hop leads to the last junction of a path */
    for (uint32_t out = network->first_arc[entrance]; out < network->first_arc[entrance + 1];
         out++) {
        const uint32_t arc = lemin_flow_arc_through(flow, network, out);
        const uint32_t from = arc == out ? entrance : network->arcs[out].to;
        const LeminStoredHop hop = search->hops[arc];
        const int32_t distance = search->nodes[junction].distance + hop.length;
        if (hop.to == junction && from != END_JUNCTION && distance < search->nodes[from].distance)
            reach(search, from, distance, arc);
    }
}

/*
 * Junctions that cannot reach the end are put as far off as any path is long. They stay in the
 * network, since the search that fails must reach them to find the cut.
 */
static void measure_from_end(LeminPathSearch *search, const LeminFlow *flow,
                             const LeminNetwork *network)
{
    reverse_potentials(search, network, END_JUNCTION);
    reach(search, END_JUNCTION, 0, NONE);
    for (uint32_t junction; (junction = settle_next(search)) != NONE;)
        if (junction != START_JUNCTION)
            reach_backward(search, flow, network, junction);
    search->rank = MAX(search->rank, (int32_t)network->farm->room_count);
    forget_search(search, network);
    reverse_potentials(search, network, START_JUNCTION);
    search->backward_searches++;
}

/*
 * A search backward costs as much as several forward. It waits until those have done much work for
 * the paths that they found. It may gain nothing, so each next one waits four times as long.
 */
static bool is_time_to_measure(const LeminPathSearch *search, const LeminFlow *flow,
                               const LeminNetwork *network)
{
    enum { NEGLIGIBLE_WORK = 1 << 20, WORK_PER_ARC = 8, WORK_PER_PATH_LINK = 256 };
    const uint64_t first = NEGLIGIBLE_WORK + (uint64_t)network->arc_count * WORK_PER_ARC;
    return search->work > (first << 2 * search->backward_searches) +
                              (uint64_t)flow->total_length * WORK_PER_PATH_LINK;
}

void lemin_path_search_begin(LeminPathSearch *search, const LeminFlow *flow,
                             const LeminNetwork *network, LeminSearchRule rule)
{
    forget_search(search, network);
    /* The rest of the rule changes only when the paths have been cleared. */
    const bool keeps_hops = flow->path_count > 0 && rule.only_arc == search->rule.only_arc;
    search->rule = rule;
    for (uint32_t arc = 0; !keeps_hops && arc < network->arc_count; arc++)
        store_hop(search, flow, network, arc);
    if (rule.from_end && is_time_to_measure(search, flow, network))
        measure_from_end(search, flow, network);
    search->next_arc = network->first_arc[rule.from_end ? END_JUNCTION : START_JUNCTION];
    reach(search, START_JUNCTION, 0, NONE);
}

/*
 * On a large map, most of the time would go to waiting for memory. A junction needs three reads,
 * each of which depends on the one before, so they are begun for three junctions in the queue.
 * Unless it is inlined first, gcc drops a function that only prefetches.
 */
__attribute__((always_inline)) static inline void prefetch_ties(const LeminPathSearch *search,
                                                                const uint32_t *first_arc)
{
    enum { NODES_AHEAD = 4, HOPS_AHEAD = 12, FIRST_ARC_AHEAD = 20 };
    if (search->first_tie + FIRST_ARC_AHEAD >= search->tie_end)
        return;
    const uint32_t *ties = search->ties + search->first_tie;
    __builtin_prefetch(&first_arc[ties[FIRST_ARC_AHEAD]]);
    __builtin_prefetch(&search->hops[first_arc[ties[HOPS_AHEAD]]]);
    __builtin_prefetch(&search->hops[first_arc[ties[HOPS_AHEAD] + 1] - 1]);
    __builtin_prefetch(&search->nodes[search->hops[first_arc[ties[NODES_AHEAD]]].to]);
    __builtin_prefetch(&search->nodes[search->hops[first_arc[ties[NODES_AHEAD] + 1] - 1].to]);
}

/* No distance is negative and a settled one is final, so one comparison decides for every hop. */
uint64_t lemin_path_search_settle(LeminPathSearch *search, const LeminNetwork *network,
                                  uint64_t count)
{
    const uint32_t *first_arc = network->first_arc;
    LeminNode *nodes = search->nodes;
    uint32_t done = 0;
    while (done < count && nodes[END_JUNCTION].state != LEMIN_NODE_SETTLED) {
        const uint32_t junction = settle_next(search);
        if (junction == NONE)
            break;
        done++;
        if (junction == END_JUNCTION)
            break;
        prefetch_ties(search, first_arc);
        const int32_t distance = nodes[junction].distance;
        search->work += first_arc[junction + 1] - first_arc[junction];
        for (uint32_t arc = first_arc[junction], end = first_arc[junction + 1]; arc < end; arc++) {
            const LeminStoredHop hop = search->hops[arc];
            if (distance + hop.length < nodes[hop.to].distance)
                reach(search, hop.to, distance + hop.length, arc);
        }
    }
    return done;
}
