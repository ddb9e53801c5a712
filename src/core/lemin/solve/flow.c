#include "core/lemin/solve/flow.h"

void lemin_flow_lay_out(LeminFlow *flow, const LeminNetwork *network, BlockLayout *layout)
{
    flow->carries = BLOCK_ARRAY(layout, bool, network->arc_count);
    flow->into = BLOCK_ARRAY(layout, uint32_t, network->junction_count);
}

void lemin_flow_clear(LeminFlow *flow, const LeminNetwork *network)
{
    memset(flow->carries, 0, network->arc_count * sizeof *flow->carries);
    memset(flow->into, 0xFF, network->junction_count * sizeof *flow->into);
    flow->path_count = 0;
    flow->total_length = 0;
}

void lemin_flow_assign(LeminFlow *flow, const LeminFlow *from, const LeminNetwork *network)
{
    memcpy(flow->carries, from->carries, network->arc_count * sizeof *flow->carries);
    memcpy(flow->into, from->into, network->junction_count * sizeof *flow->into);
    flow->path_count = from->path_count;
    flow->total_length = from->total_length;
}

void lemin_flow_make_path(const LeminFlow *flow, const LeminNetwork *network, const uint32_t *arcs,
                          uint32_t count, LeminAugmentingPath *path)
{
    *path = (LeminAugmentingPath){.arcs = path->arcs};
    for (uint32_t i = 0; i < count; i++) {
        const LeminHop hop = lemin_flow_hop(flow, network, arcs[i]);
        assert(hop.to != NONE);
        path->length += hop.length;
        if (hop.undoes != network->arcs[arcs[i]].twin)
            path->arcs[path->count++] = (LeminPathArc){arcs[i], false};
        if (hop.undoes != NONE) {
            path->arcs[path->count++] = (LeminPathArc){hop.undoes, true};
            path->cancelled += network->arcs[hop.undoes].length;
        }
    }
}

void lemin_flow_set(LeminFlow *flow, const LeminNetwork *network, uint32_t arc, bool carries)
{
    assert(carries ? lemin_flow_is_free(flow, network, arc) : flow->carries[arc]);
    assert(!carries || flow->into[network->arcs[arc].to] == NONE);
    flow->carries[arc] = carries;
    if (network->arcs[arc].to != END_JUNCTION)
        flow->into[network->arcs[arc].to] = carries ? arc : NONE;
}

void lemin_flow_cancel(LeminFlow *flow, const LeminNetwork *network,
                       const LeminAugmentingPath *path)
{
    for (uint32_t i = 0; i < path->count; i++)
        if (path->arcs[i].cancels)
            lemin_flow_set(flow, network, path->arcs[i].arc, false);
}

void lemin_flow_extend(LeminFlow *flow, const LeminNetwork *network,
                       const LeminAugmentingPath *path)
{
    for (uint32_t i = 0; i < path->count; i++)
        if (!path->arcs[i].cancels)
            lemin_flow_set(flow, network, path->arcs[i].arc, true);
    flow->path_count++;
    flow->total_length = (uint32_t)((int32_t)flow->total_length + path->length);
    assert(flow->total_length >= flow->path_count);
}

uint32_t lemin_flow_next_arc(const LeminFlow *flow, const LeminNetwork *network, uint32_t junction)
{
    uint32_t arc = network->first_arc[junction];
    while (!flow->carries[arc])
        arc++;
    assert(arc < network->first_arc[junction + 1]);
    return arc;
}

uint32_t lemin_flow_path_length(const LeminFlow *flow, const LeminNetwork *network,
                                uint32_t first_arc)
{
    uint32_t arc = first_arc;
    uint32_t length = network->arcs[arc].length;
    while (network->arcs[arc].to != END_JUNCTION) {
        arc = lemin_flow_next_arc(flow, network, network->arcs[arc].to);
        length += network->arcs[arc].length;
    }
    return length;
}
