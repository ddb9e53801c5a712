/* The sentences and the names of the steps that the strategies share. */
#include "core/lemin/solve/search.h"

static Phrase links(int32_t count)
{
    return phrase_count((uint64_t)MAX(count, 0), "link");
}

uint32_t lemin_search_came_back_from(const LeminSearch *search, uint32_t junction)
{
    const LeminNetwork *network = search->network;
    const uint32_t arc = search->path_search.nodes[junction].parent;
    const uint32_t undone = lemin_flow_hop(&search->flow, network, arc).undoes;
    return undone != NONE ? network->rooms[network->arcs[undone].to] : NONE;
}

static Phrase first_sentence(const LeminSearch *search, const char *start)
{
    const uint32_t path = search->flow.path_count + 1;
    if (lemin_is_in_phase(search))
        return phrase("Phase %u begins: a breadth-first search from %s numbers the levels.",
                      search->dinic.phase, start);
    if (search->path_search.rule.kind != LEMIN_BY_COST)
        return phrase("A breadth-first search from %s looks for path %u.", start, path);
    return phrase("Dijkstra's algorithm looks for path %u from %s%s.", path, start,
                  path > 1 ? ", with the last search's costs as potentials" : "");
}

/* A level is not put in words, since it depends on whether the picture splits the rooms. */
static Phrase settled_sentence(const LeminSearch *search)
{
    const Farm *farm = search->network->farm;
    const uint32_t latest = search->path_search.latest;
    const bool by_cost = search->path_search.rule.kind == LEMIN_BY_COST;
    const Phrase room = farm_name(farm, search->network->rooms[latest]);
    if (latest == START_JUNCTION)
        return first_sentence(search, room.text);
    if (latest == END_JUNCTION && lemin_is_in_phase(search))
        return phrase("The search visits the end: the level graph of phase %u is complete.",
                      search->dinic.phase);
    const char *verb = by_cost ? "settles" : "visits";
    const Phrase cost =
        by_cost ? phrase(", at a cost of %d", search->path_search.nodes[latest].distance)
                : (Phrase){""};
    const uint32_t taken = lemin_search_came_back_from(search, latest);
    if (taken == NONE)
        return phrase("The search %s %s%s%s.", verb, latest == END_JUNCTION ? "the end, " : "",
                      room.text, cost.text);
    return phrase("%s is on a path, so the search goes backward and %s %s%s.",
                  farm_name(farm, taken).text, verb, room.text, cost.text);
}

static Phrase no_path_sentence(const LeminSearch *search)
{
    const LeminCut *cut = lemin_search_cut(search);
    if (cut)
        return phrase("The search cannot get past %s: that is a minimum cut.",
                      lemin_cut_names(cut, search->network->farm).text);
    return phrase("The queue is empty: %s.", search->path_search.rule.kind == LEMIN_BY_FREE_ROOMS
                                                 ? "no path leads to the end through free rooms"
                                                 : "there is no augmenting path");
}

Phrase lemin_path_cost(const LeminAugmentingPath *path)
{
    return path->cancelled == 0 ? phrase("%d", path->length)
                                : phrase("%d − %u = %d", path->length + (int32_t)path->cancelled,
                                         path->cancelled, path->length);
}

static Phrase found_sentence(const LeminAugmentingPath *path)
{
    if (path->cancelled == 0)
        return phrase("Found a path to the end, %s long.", links(path->length).text);
    return phrase("Found an augmenting path: %s forward, and %s backward.",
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
        return no_path_sentence(search);
    case LEMIN_EVENT_FOUND:
        return found_sentence(&search->new_path);
    case LEMIN_EVENT_REJECTED:
        return phrase("This path costs %d, and the ants need only %s: it cannot help.",
                      search->new_path.length, phrase_count(search->turns, "turn").text);
    case LEMIN_EVENT_CANCELLED:
        return phrase("%s %s cancelled: the augmenting path and an old path swap ends.",
                      phrase_count(search->new_path.cancelled, "link").text,
                      search->new_path.cancelled == 1 ? "is" : "are");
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

static const char *settled_event(const LeminSearch *search)
{
    if (search->path_search.latest == START_JUNCTION)
        return lemin_is_in_phase(search) ? "phase" : "wave";
    if (search->path_search.latest == END_JUNCTION && lemin_is_in_phase(search))
        return "levels";
    return lemin_search_came_back_from(search, search->path_search.latest) == NONE ? "reach"
                                                                                   : "backward";
}

const char *lemin_search_event(const Run *run)
{
    static const char *const names[] = {
        [LEMIN_EVENT_FOUND] = "found",      [LEMIN_EVENT_REJECTED] = "reject",
        [LEMIN_EVENT_CANCELLED] = "cancel", [LEMIN_EVENT_ADDED] = "path",
        [LEMIN_EVENT_BUCKET] = "bucket",    [LEMIN_EVENT_COMBINE] = "combine",
        [LEMIN_EVENT_DONE] = "done",
    };
    const LeminSearch *search = lemin_search_of(run);
    if (search->event == LEMIN_EVENT_NO_PATH)
        return lemin_search_cut(search) ? "cut" : "stuck";
    return search->event == LEMIN_EVENT_SETTLED ? settled_event(search) : names[search->event];
}
