/*
 * Finds the paths that a search has measured, by a depth-first search over the hops that keep to a
 * shortest path. Junctions stay traced from one call to the next, so all the paths of one search
 * together cost at most one pass over the network.
 */
#include "core/lemin/solve/path_search.h"

static bool is_shortest(const LeminPathSearch *search, uint32_t from, LeminStoredHop hop)
{
    return search->nodes[from].distance + hop.length == search->nodes[hop.to].distance;
}

static bool trace_from_start(LeminPathSearch *search, const LeminFlow *flow,
                             const LeminNetwork *network, LeminAugmentingPath *path)
{
    uint32_t *arcs = search->stack;
    uint32_t depth = 0;
    uint32_t junction = START_JUNCTION;
    search->nodes[junction].state = LEMIN_NODE_TRACED;
    for (arcs[0] = search->next_arc;;) {
        if (arcs[depth] == network->first_arc[junction + 1]) {
            if (depth == 0)
                return false;
            junction = lemin_network_origin(network, arcs[--depth]);
            arcs[depth]++;
            continue;
        }
        const LeminStoredHop hop = search->hops[arcs[depth]];
        if (search->nodes[hop.to].state != LEMIN_NODE_SETTLED ||
            !is_shortest(search, junction, hop)) {
            arcs[depth]++;
        } else if (hop.to == END_JUNCTION) {
            break;
        } else {
            junction = hop.to;
            search->nodes[junction].state = LEMIN_NODE_TRACED;
            arcs[++depth] = network->first_arc[junction];
        }
    }
    search->next_arc = arcs[0] + 1;
    lemin_flow_make_path(flow, network, arcs, depth + 1, path);
    return true;
}

/*
 * A hop that adds no links counts only in the order in which the search settled its two ends. With
 * no such limit, the first path winds through most of the network and leaves no room for a second.
 */
static bool can_trace_back(const LeminPathSearch *search, uint32_t from, LeminStoredHop hop)
{
    const LeminNode *node = &search->nodes[from];
    return from != END_JUNCTION && node->state == LEMIN_NODE_SETTLED &&
           is_shortest(search, from, hop) &&
           (hop.length > 0 || node->slot < search->nodes[hop.to].slot);
}

/* The stack holds an arc out of each entrance. It grows downward, to end in the path's own order.
 */
static bool trace_from_end(LeminPathSearch *search, const LeminFlow *flow,
                           const LeminNetwork *network, LeminAugmentingPath *path)
{
    uint32_t *const last = search->stack + network->junction_count - 1;
    uint32_t *top = last;
    uint32_t entrance = END_JUNCTION;
    for (*top = search->next_arc;;) {
        if (*top == network->first_arc[entrance + 1]) {
            if (top == last)
                return false;
            entrance = lemin_network_origin(network, *++top);
            (*top)++;
            continue;
        }
        const uint32_t arc = lemin_flow_arc_through(flow, network, *top);
        const uint32_t from = lemin_network_origin(network, arc);
        if (flow->carries[*top] || !can_trace_back(search, from, search->hops[arc])) {
            (*top)++;
        } else if (from == START_JUNCTION) {
            break;
        } else {
            search->nodes[from].state = LEMIN_NODE_TRACED;
            entrance = lemin_flow_entrance_of(flow, network, from);
            *--top = network->first_arc[entrance];
        }
    }
    search->next_arc = *last + 1;
    for (uint32_t *out = top; out <= last; out++)
        *out = lemin_flow_arc_through(flow, network, *out);
    lemin_flow_make_path(flow, network, top, (uint32_t)(last + 1 - top), path);
    return true;
}

bool lemin_path_search_trace(LeminPathSearch *search, const LeminFlow *flow,
                             const LeminNetwork *network, LeminAugmentingPath *path)
{
    return search->rule.from_end ? trace_from_end(search, flow, network, path)
                                 : trace_from_start(search, flow, network, path);
}
