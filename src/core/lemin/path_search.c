#include "core/lemin/path_search.h"

void lemin_path_search_lay_out(LeminPathSearch *search, const LeminNetwork *network,
                               BlockLayout *layout)
{
    search->allowed = BLOCK_ARRAY(layout, bool, network->junction_count);
    search->nodes = BLOCK_ARRAY(layout, LeminNode, network->junction_count);
    search->heap = BLOCK_ARRAY(layout, LeminHeapEntry, network->junction_count);
    search->stack = BLOCK_ARRAY(layout, uint32_t, network->junction_count);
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
static uint32_t heap_pop(LeminPathSearch *search)
{
    const uint32_t top = search->heap[0].junction;
    const LeminHeapEntry last = search->heap[--search->heap_size];
    uint32_t slot = 0;
    for (uint32_t child = 1; child < search->heap_size; child = 2 * slot + 1) {
        if (child + 1 < search->heap_size &&
            search->heap[child + 1].rank < search->heap[child].rank)
            child++;
        heap_put(search, slot, search->heap[child]);
        slot = child;
    }
    heap_raise(search, slot, last);
    return top;
}

static void reach(LeminPathSearch *search, uint32_t junction, int32_t distance, uint32_t arc)
{
    LeminNode *node = &search->nodes[junction];
    const uint32_t slot = node->state == LEMIN_NODE_QUEUED ? node->slot : search->heap_size++;
    node->state = LEMIN_NODE_QUEUED;
    node->distance = distance;
    node->parent = arc;
    const uint64_t rank = (uint64_t)(distance - node->potential) << 32 | search->pushes++;
    heap_raise(search, slot, (LeminHeapEntry){rank, junction});
}

void lemin_path_search_begin(LeminPathSearch *search, const LeminNetwork *network,
                             LeminSearchRule rule)
{
    /* The last search stopped at the end. Unsettled junctions are further by at least as much. */
    const LeminNode *end = &search->nodes[END_JUNCTION];
    const int32_t increase = end->distance - end->potential;
    for (uint32_t junction = 0; junction < network->junction_count; junction++) {
        LeminNode *node = &search->nodes[junction];
        if (rule.kind == LEMIN_BY_COST)
            node->potential =
                node->state >= LEMIN_NODE_SETTLED ? node->distance : node->potential + increase;
        node->state = LEMIN_NODE_UNSEEN;
    }
    search->rule = rule;
    search->heap_size = search->pushes = search->settled = 0;
    search->next_exit = network->first_arc[START_JUNCTION];
    reach(search, START_JUNCTION, 0, NONE);
}

static inline LeminHop permitted_hop(const LeminPathSearch *search, const LeminFlow *flow,
                                     const LeminNetwork *network, uint32_t arc)
{
    const LeminSearchRule rule = search->rule;
    LeminHop hop = lemin_flow_hop(flow, network, arc);
    if (rule.kind == LEMIN_BY_COST || hop.to == NONE)
        return hop;
    const bool wrong_exit =
        rule.only_arc != NONE && arc != rule.only_arc && arc < network->first_arc[END_JUNCTION];
    if (rule.kind == LEMIN_BY_LEVELS)
        hop.length = 1;
    else if (hop.undoes != NONE || wrong_exit || (rule.restricted && !search->allowed[hop.to]))
        hop.to = NONE;
    return hop;
}

bool lemin_path_search_step(LeminPathSearch *search, const LeminFlow *flow,
                            const LeminNetwork *network)
{
    if (search->heap_size == 0)
        return false;
    const uint32_t junction = heap_pop(search);
    search->nodes[junction].state = LEMIN_NODE_SETTLED;
    search->latest = junction;
    search->settled++;
    if (junction == END_JUNCTION)
        return true;
    const int32_t distance = search->nodes[junction].distance;
    for (uint32_t arc = network->first_arc[junction]; arc < network->first_arc[junction + 1];
         arc++) {
        const LeminHop hop = permitted_hop(search, flow, network, arc);
        if (hop.to == NONE)
            continue;
        const LeminNode *next = &search->nodes[hop.to];
        if (next->state == LEMIN_NODE_UNSEEN ||
            (next->state == LEMIN_NODE_QUEUED && distance + hop.length < next->distance))
            reach(search, hop.to, distance + hop.length, arc);
    }
    return true;
}

/*
 * A depth-first search over the hops that keep to a shortest path. Junctions stay traced from one
 * call to the next, so all the paths of one search together cost one pass over the network.
 */
bool lemin_path_search_trace(LeminPathSearch *search, const LeminFlow *flow,
                             const LeminNetwork *network, LeminAugmentingPath *path)
{
    uint32_t *arcs = search->stack;
    uint32_t depth = 0;
    uint32_t junction = START_JUNCTION;
    search->nodes[junction].state = LEMIN_NODE_TRACED;
    for (arcs[0] = search->next_exit;;) {
        if (arcs[depth] == network->first_arc[junction + 1]) {
            if (depth == 0)
                return false;
            junction = lemin_network_origin(network, arcs[--depth]);
            arcs[depth]++;
            continue;
        }
        const LeminHop hop = permitted_hop(search, flow, network, arcs[depth]);
        if (hop.to == NONE || search->nodes[hop.to].state != LEMIN_NODE_SETTLED ||
            search->nodes[hop.to].distance != search->nodes[junction].distance + hop.length) {
            arcs[depth]++;
        } else if (hop.to == END_JUNCTION) {
            break;
        } else {
            junction = hop.to;
            search->nodes[junction].state = LEMIN_NODE_TRACED;
            arcs[++depth] = network->first_arc[junction];
        }
    }
    search->next_exit = arcs[0] + 1;
    lemin_flow_make_path(flow, network, arcs, depth + 1, path);
    return true;
}
