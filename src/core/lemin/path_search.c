#include "core/lemin/path_search.h"

void wave_lay_out(Wave *wave, const Network *network, BlockLayout *layout)
{
    wave->allowed = BLOCK_ARRAY(layout, bool, network->junction_count);
    wave->nodes = BLOCK_ARRAY(layout, WaveNode, network->junction_count);
    wave->heap = BLOCK_ARRAY(layout, HeapEntry, network->junction_count);
    wave->stack = BLOCK_ARRAY(layout, uint32_t, network->junction_count);
}

static void heap_put(Wave *wave, uint32_t slot, HeapEntry entry)
{
    wave->heap[slot] = entry;
    wave->nodes[entry.junction].slot = slot;
}

static void heap_raise(Wave *wave, uint32_t slot, HeapEntry entry)
{
    for (; slot > 0 && entry.rank < wave->heap[(slot - 1) / 2].rank; slot = (slot - 1) / 2)
        heap_put(wave, slot, wave->heap[(slot - 1) / 2]);
    heap_put(wave, slot, entry);
}

/* The hole sinks to a leaf and the last entry rises from there, which saves half the comparing. */
static uint32_t heap_pop(Wave *wave)
{
    const uint32_t top = wave->heap[0].junction;
    const HeapEntry last = wave->heap[--wave->heap_size];
    uint32_t slot = 0;
    for (uint32_t child = 1; child < wave->heap_size; child = 2 * slot + 1) {
        if (child + 1 < wave->heap_size && wave->heap[child + 1].rank < wave->heap[child].rank)
            child++;
        heap_put(wave, slot, wave->heap[child]);
        slot = child;
    }
    heap_raise(wave, slot, last);
    return top;
}

static void reach(Wave *wave, uint32_t junction, int32_t distance, uint32_t arc)
{
    WaveNode *node = &wave->nodes[junction];
    const uint32_t slot = node->mark == MARK_QUEUED ? node->slot : wave->heap_size++;
    node->mark = MARK_QUEUED;
    node->distance = distance;
    node->parent = arc;
    const uint64_t rank = (uint64_t)(distance - node->potential) << 32 | wave->pushes++;
    heap_raise(wave, slot, (HeapEntry){rank, junction});
}

void wave_begin(Wave *wave, const Network *network, WaveRule rule)
{
    /* The last wave stopped at the end: whatever it left unsettled has receded at least as much. */
    const WaveNode *end = &wave->nodes[END_JUNCTION];
    const int32_t receded = end->distance - end->potential;
    for (uint32_t junction = 0; junction < network->junction_count; junction++) {
        WaveNode *node = &wave->nodes[junction];
        if (rule.kind == WAVE_CHEAPEST)
            node->potential =
                node->mark >= MARK_SETTLED ? node->distance : node->potential + receded;
        node->mark = MARK_UNSEEN;
    }
    wave->rule = rule;
    wave->heap_size = wave->pushes = wave->settled = 0;
    wave->next_exit = network->first_arc[START_JUNCTION];
    reach(wave, START_JUNCTION, 0, NONE);
}

static inline Hop permitted_hop(const Wave *wave, const Flow *flow, const Network *network,
                                uint32_t arc)
{
    const WaveRule rule = wave->rule;
    Hop hop = flow_hop(flow, network, arc);
    if (rule.kind == WAVE_CHEAPEST || hop.to == NONE)
        return hop;
    const bool wrong_exit =
        rule.only_arc != NONE && arc != rule.only_arc && arc < network->first_arc[END_JUNCTION];
    if (rule.kind == WAVE_LEVELS)
        hop.length = 1;
    else if (hop.undoes != NONE || wrong_exit || (rule.fenced && !wave->allowed[hop.to]))
        hop.to = NONE;
    return hop;
}

bool wave_spread(Wave *wave, const Flow *flow, const Network *network)
{
    if (wave->heap_size == 0)
        return false;
    const uint32_t junction = heap_pop(wave);
    wave->nodes[junction].mark = MARK_SETTLED;
    wave->latest = junction;
    wave->settled++;
    if (junction == END_JUNCTION)
        return true;
    const int32_t distance = wave->nodes[junction].distance;
    for (uint32_t arc = network->first_arc[junction]; arc < network->first_arc[junction + 1];
         arc++) {
        const Hop hop = permitted_hop(wave, flow, network, arc);
        if (hop.to == NONE)
            continue;
        const WaveNode *next = &wave->nodes[hop.to];
        if (next->mark == MARK_UNSEEN ||
            (next->mark == MARK_QUEUED && distance + hop.length < next->distance))
            reach(wave, hop.to, distance + hop.length, arc);
    }
    return true;
}

/*
 * A depth-first search over the hops that keep to a shortest trail. Junctions stay marked from one
 * call to the next, so all the trails of a wave together cost one pass over the network.
 */
bool wave_trace(Wave *wave, const Flow *flow, const Network *network, Trail *trail)
{
    uint32_t *arcs = wave->stack;
    uint32_t depth = 0;
    uint32_t junction = START_JUNCTION;
    wave->nodes[junction].mark = MARK_TRACED;
    for (arcs[0] = wave->next_exit;;) {
        if (arcs[depth] == network->first_arc[junction + 1]) {
            if (depth == 0)
                return false;
            junction = network_origin(network, arcs[--depth]);
            arcs[depth]++;
            continue;
        }
        const Hop hop = permitted_hop(wave, flow, network, arcs[depth]);
        if (hop.to == NONE || wave->nodes[hop.to].mark != MARK_SETTLED ||
            wave->nodes[hop.to].distance != wave->nodes[junction].distance + hop.length) {
            arcs[depth]++;
        } else if (hop.to == END_JUNCTION) {
            break;
        } else {
            junction = hop.to;
            wave->nodes[junction].mark = MARK_TRACED;
            arcs[++depth] = network->first_arc[junction];
        }
    }
    wave->next_exit = arcs[0] + 1;
    flow_make_trail(flow, network, arcs, depth + 1, trail);
    return true;
}
