/* The sentences for the steps that the strategies share. */
#include "core/lemin/search.h"

static Phrase links(int32_t count)
{
    return phrase_count((uint64_t)MAX(count, 0), "link");
}

static Phrase settled_sentence(const LeminSearch *search)
{
    const LeminNetwork *network = search->network;
    const LeminPathSearch *path_search = &search->path_search;
    const LeminNode *node = &path_search->nodes[path_search->latest];
    const Phrase room = farm_name(network->farm, network->rooms[path_search->latest]);
    if (path_search->latest == START_JUNCTION)
        return phrase("A wave leaves %s to look for path %u.", room.text,
                      search->flow.path_count + 1);
    const Phrase how_far = path_search->rule.kind == LEMIN_BY_LEVELS
                               ? phrase("on level %d", node->distance)
                               : phrase("at a cost of %s", links(node->distance).text);
    const LeminHop hop = lemin_flow_hop(&search->flow, network, node->parent);
    if (hop.undoes == NONE)
        return phrase("The wave reaches %s%s, %s.",
                      path_search->latest == END_JUNCTION ? "the end, " : "", room.text,
                      how_far.text);
    return phrase("%s is on a path, so the wave runs back along it to %s, %s.",
                  farm_name(network->farm, network->rooms[network->arcs[hop.undoes].to]).text,
                  room.text, how_far.text);
}

static Phrase found_sentence(const LeminAugmentingPath *path)
{
    if (path->cancelled == 0)
        return phrase("Found a way to the end, %s long.", links(path->length).text);
    return phrase("Found a way to the end: %s forward, and %s backward along a path in use.",
                  links(path->length + (int32_t)path->cancelled).text,
                  phrase_number(path->cancelled).text);
}

static Phrase added_sentence(const LeminSearch *search)
{
    const LeminFlow *flow = &search->flow;
    return phrase("%s, %s in all: %s would take %s.", phrase_count(flow->path_count, "path").text,
                  phrase_count(flow->total_length, "link").text,
                  phrase_count(search->network->farm->ants, "ant").text,
                  phrase_count(search->turns, "turn").text);
}

Phrase lemin_search_sentence(const LeminSearch *search)
{
    switch (search->event) {
    case LEMIN_EVENT_SETTLED:
        return settled_sentence(search);
    case LEMIN_EVENT_NO_PATH:
        return phrase("The wave dies out short of the end: there is no room for another path.");
    case LEMIN_EVENT_FOUND:
        return found_sentence(&search->new_path);
    case LEMIN_EVENT_REJECTED:
        return phrase("This way adds %s, so it cannot bring an ant in before turn %s: no use.",
                      links(search->new_path.length).text, phrase_number(search->turns).text);
    case LEMIN_EVENT_CANCELLED:
        return phrase("The flow on %s is cancelled: the old path and the new one swap tails.",
                      phrase_count(search->new_path.cancelled, "link").text);
    case LEMIN_EVENT_ADDED:
        return added_sentence(search);
    case LEMIN_EVENT_DONE:
        return phrase("Done: %s, %s.", phrase_count(search->flow.path_count, "path").text,
                      phrase_count(search->turns, "turn").text);
    default:
        return phrase("No paths yet. The search begins at %s.",
                      farm_name(search->network->farm, search->network->farm->start).text);
    }
}
