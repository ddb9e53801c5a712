#include "core/lemin/flow.h"

void flow_lay_out(Flow *flow, const Network *network, BlockLayout *layout)
{
    flow->carries = BLOCK_ARRAY(layout, bool, network->arc_count);
    flow->into = BLOCK_ARRAY(layout, uint32_t, network->junction_count);
}

void flow_clear(Flow *flow, const Network *network)
{
    memset(flow->carries, 0, network->arc_count * sizeof *flow->carries);
    memset(flow->into, 0xFF, network->junction_count * sizeof *flow->into);
    flow->path_count = 0;
    flow->total_length = 0;
}

void flow_assign(Flow *flow, const Flow *from, const Network *network)
{
    memcpy(flow->carries, from->carries, network->arc_count * sizeof *flow->carries);
    memcpy(flow->into, from->into, network->junction_count * sizeof *flow->into);
    flow->path_count = from->path_count;
    flow->total_length = from->total_length;
}

void flow_make_trail(const Flow *flow, const Network *network, const uint32_t *arcs, uint32_t count,
                     Trail *trail)
{
    *trail = (Trail){.strides = trail->strides};
    for (uint32_t i = 0; i < count; i++) {
        const Hop hop = flow_hop(flow, network, arcs[i]);
        trail->length += hop.length;
        if (hop.undoes != network->arcs[arcs[i]].twin)
            trail->strides[trail->count++] = (Stride){arcs[i], false};
        if (hop.undoes != NONE) {
            trail->strides[trail->count++] = (Stride){hop.undoes, true};
            trail->cancelled += network->arcs[hop.undoes].length;
        }
    }
}

void flow_set(Flow *flow, const Network *network, uint32_t arc, bool carries)
{
    flow->carries[arc] = carries;
    if (network->arcs[arc].to != END_JUNCTION)
        flow->into[network->arcs[arc].to] = carries ? arc : NONE;
}

void flow_cancel(Flow *flow, const Network *network, const Trail *trail)
{
    for (uint32_t i = 0; i < trail->count; i++)
        if (trail->strides[i].cancels)
            flow_set(flow, network, trail->strides[i].arc, false);
}

void flow_extend(Flow *flow, const Network *network, const Trail *trail)
{
    for (uint32_t i = 0; i < trail->count; i++)
        if (!trail->strides[i].cancels)
            flow_set(flow, network, trail->strides[i].arc, true);
    flow->path_count++;
    flow->total_length = (uint32_t)((int32_t)flow->total_length + trail->length);
}

uint32_t flow_onward(const Flow *flow, const Network *network, uint32_t junction)
{
    uint32_t arc = network->first_arc[junction];
    while (!flow->carries[arc])
        arc++;
    return arc;
}

uint32_t flow_path_length(const Flow *flow, const Network *network, uint32_t first_arc)
{
    uint32_t arc = first_arc;
    uint32_t length = network->arcs[arc].length;
    while (network->arcs[arc].to != END_JUNCTION) {
        arc = flow_onward(flow, network, network->arcs[arc].to);
        length += network->arcs[arc].length;
    }
    return length;
}
