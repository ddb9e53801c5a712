#include "core/lemin/solve/split_rooms.h"

/* The distance at which the search has taken an arc forward to an entrance, or INT32_MAX. */
static int32_t distance_by(const LeminSearch *search, uint32_t arc)
{
    const LeminNetwork *network = search->network;
    const uint32_t from = lemin_network_origin(network, arc);
    const LeminNode *node = &search->path_search.nodes[from];
    if (node->state < LEMIN_NODE_SETTLED || from == END_JUNCTION ||
        !lemin_flow_is_free(lemin_searched_flow(search), network, arc))
        return INT32_MAX;
    return node->distance + (int32_t)network->arcs[arc].length;
}

LeminNode lemin_split_node(const LeminSearch *search, uint32_t junction, LeminHalf half)
{
    const LeminNetwork *network = search->network;
    const LeminSearchKind kind = search->path_search.rule.kind;
    const LeminNode *nodes = search->path_search.nodes;
    const uint32_t back = lemin_searched_flow(search)->into[junction];
    if (half == LEMIN_EXIT || back == NONE || kind == LEMIN_BY_FREE_ROOMS)
        return nodes[junction];
    int32_t distance = INT32_MAX;
    if (nodes[junction].state >= LEMIN_NODE_SETTLED)
        distance = nodes[junction].distance + (kind == LEMIN_BY_LEVELS ? 1 : 0);
    for (uint32_t arc = network->first_arc[junction]; arc < network->first_arc[junction + 1]; arc++)
        distance = MIN(distance, distance_by(search, network->arcs[arc].twin));
    /* The search passes a taken room's entrance as it goes on to the room before it on its path. */
    const LeminNodeState state = nodes[lemin_network_origin(network, back)].state;
    return (LeminNode){.distance = distance,
                       .state = distance < INT32_MAX ? state : LEMIN_NODE_UNSEEN};
}

/* The end has only an entrance, so exits that are as many hops away lie beyond it. */
void lemin_level_links(const LeminSearch *search, uint32_t junction, LeminLinkVisitor *visit,
                       void *context)
{
    const LeminNetwork *network = search->network;
    const LeminFlow *before = lemin_searched_flow(search);
    const LeminFlow *now = &search->flow;
    const int32_t last = search->path_search.nodes[END_JUNCTION].distance;
    const int32_t entrance = lemin_split_node(search, junction, LEMIN_ENTRANCE).distance;
    const int32_t exit = search->path_search.nodes[junction].distance;
    const bool has_entrance = entrance < INT32_MAX && entrance <= last;
    const bool was_taken = before->into[junction] != NONE;
    const uint32_t room = network->rooms[junction];
    if (!has_entrance && exit >= last)
        return;
    if (exit < last && (!was_taken || entrance == exit + 1))
        visit(context,
              (LeminLevelLink){room, room, was_taken, was_taken != (now->into[junction] != NONE)});
    for (uint32_t arc = network->first_arc[junction]; arc < network->first_arc[junction + 1];
         arc++) {
        const LeminArc *out = &network->arcs[arc];
        const uint32_t other = network->rooms[out->to];
        if (has_entrance && distance_by(search, out->twin) == entrance)
            visit(context, (LeminLevelLink){other, room, false, now->carries[out->twin]});
        else if (exit < last && before->carries[arc])
            visit(context, (LeminLevelLink){other, room, true, !now->carries[arc]});
    }
}

/* A breadth-first search of the split rooms. */
typedef struct Numbering {
    LeminLevels *levels;
    LeminPlace queue[LEMIN_MAX_WATCHED_ROOMS * LEMIN_HALVES];
    uint32_t count;
} Numbering;

static void number(Numbering *numbering, LeminPlace from, LeminPlace to)
{
    LeminLevels *levels = numbering->levels;
    const bool is_link = from.junction != to.junction;
    const uint32_t split = levels->split[from.junction][from.half] + 1;
    const uint32_t whole = levels->whole[from.junction][from.half] + (is_link ? 1 : 0);
    uint32_t *known_split = &levels->split[to.junction][to.half];
    uint32_t *known_whole = &levels->whole[to.junction][to.half];
    if (*known_split == NONE) {
        *known_split = split;
        *known_whole = whole;
        numbering->queue[numbering->count++] = to;
    }
    const bool agrees =
        *known_split == split ? *known_whole == whole : *known_whole + (is_link ? 1 : 0) <= whole;
    if (!agrees && split <= levels->split[END_JUNCTION][LEMIN_ENTRANCE])
        levels->whole_is_true = false;
}

void lemin_split_levels(const LeminSearch *search, LeminLevels *levels)
{
    const LeminNetwork *network = search->network;
    const LeminFlow *flow = lemin_searched_flow(search);
    Numbering numbering = {levels, {{START_JUNCTION, LEMIN_EXIT}}, 1};
    memset(levels, 0xFF, sizeof *levels);
    levels->whole_is_true = true;
    for (LeminHalf half = 0; half < LEMIN_HALVES; half++)
        levels->split[START_JUNCTION][half] = levels->whole[START_JUNCTION][half] = 0;
    for (uint32_t done = 0; done < numbering.count; done++) {
        const LeminPlace from = numbering.queue[done];
        const uint32_t back = flow->into[from.junction];
        if (from.half == LEMIN_ENTRANCE) {
            if (from.junction != END_JUNCTION)
                number(&numbering, from, lemin_flow_after_entrance(flow, network, from.junction));
            continue;
        }
        if (back != NONE)
            number(&numbering, from, (LeminPlace){from.junction, LEMIN_ENTRANCE});
        for (uint32_t arc = network->first_arc[from.junction];
             arc < network->first_arc[from.junction + 1]; arc++)
            if (lemin_flow_is_free(flow, network, arc))
                number(&numbering, from, (LeminPlace){network->arcs[arc].to, LEMIN_ENTRANCE});
    }
}
