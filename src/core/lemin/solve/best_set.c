/* Keeps the best set of paths, for a strategy whose later sets may be worse. */
#include "core/lemin/solve/search.h"

void lemin_search_keep_if_best(LeminSearch *search)
{
    const LeminNetwork *network = search->network;
    LeminBestSet *best = &search->best;
    uint32_t count = 0;
    for (uint32_t arc = 0; arc < lemin_network_degree(network, START_JUNCTION); arc++)
        if (search->flow.carries[arc])
            best->paths[count++].length = lemin_flow_path_length(&search->flow, network, arc);
    lemin_routes_sort(best->paths, count);
    search->turns = lemin_paths_score(network->farm, best->paths, count).turns;
    if (search->turns >= best->turns)
        return;
    best->turns = search->turns;
    lemin_flow_assign(&best->flow, &search->flow, network);
}

void lemin_search_finish_with_best(LeminSearch *search)
{
    lemin_flow_assign(&search->flow, &search->best.flow, search->network);
    search->turns = search->best.turns;
    lemin_search_finish(search);
}
