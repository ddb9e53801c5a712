/*
 * Finds a minimum cut, and names its rooms.
 *
 * A cut is shown only if it has as many rooms as there are paths. So there is none if the search
 * stops because more paths would not help, or for `greedy`.
 */
#include "core/lemin/solve/search.h"

enum { MAX_ROOMS_NAMED = 4 };

/* On each path, the search could leave the first few rooms. The next one is in the cut. */
void lemin_cut_find(LeminSearch *search)
{
    const LeminNetwork *network = search->network;
    const LeminFlow *flow = &search->flow;
    LeminCut *cut = &search->cut;
    *cut = (LeminCut){.rooms = cut->rooms};
    if (farm_is_crossed_at_once(network->farm))
        return;
    for (uint32_t first = 0; first < lemin_network_degree(network, START_JUNCTION); first++) {
        if (!flow->carries[first])
            continue;
        uint32_t arc = first;
        while (search->path_search.nodes[network->arcs[arc].to].state != LEMIN_NODE_UNSEEN)
            arc = lemin_flow_next_arc(flow, network, network->arcs[arc].to);
        const LeminArc *corridor = &network->arcs[arc];
        if (corridor->to != END_JUNCTION)
            cut->rooms[cut->room_count++] = network->rooms[corridor->to];
        else if (corridor->length > 1)
            cut->rooms[cut->room_count++] = lemin_network_room_along(network, arc, 1);
        else
            cut->has_direct_link = true;
    }
}

Phrase lemin_cut_names(const LeminCut *cut, const Farm *farm)
{
    const bool counted = cut->room_count > MAX_ROOMS_NAMED;
    Phrase names = counted ? phrase_count(cut->room_count, "room") : (Phrase){""};
    for (uint32_t i = 0; !counted && i < cut->room_count; i++) {
        const char *joint = i + 1 == lemin_cut_size(cut) ? " and " : ", ";
        phrase_add(&names, "%s%s", i > 0 ? joint : "", farm_name(farm, cut->rooms[i]).text);
    }
    if (cut->has_direct_link)
        phrase_add(&names, "%sthe direct link", cut->room_count > 0 ? " and " : "");
    return names;
}
