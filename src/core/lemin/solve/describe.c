/* The sentences and the names of the steps that the strategies share. */
#include "core/lemin/solve/search.h"

static Phrase links(int32_t count)
{
    return phrase_count((uint64_t)MAX(count, 0), "link");
}

/* The arc whose flow the search ran against to reach its latest junction, or NONE. */
static uint32_t latest_undone(const LeminSearch *search)
{
    const LeminNode *node = &search->path_search.nodes[search->path_search.latest];
    return lemin_flow_hop(&search->flow, search->network, node->parent).undoes;
}

/* A level is not put in words, since it depends on whether the picture splits the rooms. */
static Phrase settled_sentence(const LeminSearch *search)
{
    const LeminNetwork *network = search->network;
    const uint32_t latest = search->path_search.latest;
    const bool by_levels = search->path_search.rule.kind == LEMIN_BY_LEVELS;
    const Phrase room = farm_name(network->farm, network->rooms[latest]);
    if (latest == START_JUNCTION && lemin_is_in_phase(search))
        return phrase("Phase %u begins: a wave leaves %s to number the levels.",
                      search->dinic.phase, room.text);
    if (latest == START_JUNCTION)
        return phrase("A wave leaves %s to look for path %u.", room.text,
                      search->flow.path_count + 1);
    if (latest == END_JUNCTION && lemin_is_in_phase(search))
        return phrase("The wave reaches the end: the level graph of phase %u is complete.",
                      search->dinic.phase);
    const Phrase cost =
        by_levels ? (Phrase){""}
                  : phrase(", at a cost of %d", search->path_search.nodes[latest].distance);
    const uint32_t undone = latest_undone(search);
    if (undone == NONE)
        return phrase("The wave reaches %s%s%s.", latest == END_JUNCTION ? "the end, " : "",
                      room.text, cost.text);
    return phrase("%s is on a path, so the wave goes backward along it to %s%s.",
                  farm_name(network->farm, network->rooms[network->arcs[undone].to]).text,
                  room.text, cost.text);
}

static Phrase no_path_sentence(const LeminSearch *search)
{
    const LeminCut *cut = lemin_search_cut(search);
    if (cut)
        return phrase("The wave cannot get past %s: that is a minimum cut.",
                      lemin_cut_names(cut, search->network->farm).text);
    return phrase("The wave dies out short of the end: %s.",
                  search->path_search.rule.kind == LEMIN_BY_FREE_ROOMS
                      ? "no way leads through free rooms"
                      : "there is no other way");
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
        return phrase("Found a way to the end, %s long.", links(path->length).text);
    return phrase("Found a way: %s forward, and %s backward along a path in use.",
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
        return phrase("This way costs %d, and the ants need only %s: it cannot help.",
                      search->new_path.length, phrase_count(search->turns, "turn").text);
    case LEMIN_EVENT_CANCELLED:
        return phrase("%s %s cancelled: the old path and the new way swap their ends.",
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
    return latest_undone(search) == NONE ? "reach" : "backward";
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
