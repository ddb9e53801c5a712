/* What the sets of a log say about an answer that is legal but longer. No step is blamed. */
#include "core/lemin/log/search_log.h"

static void add_to_flow(LeminSearch *search, const LeminPrintedPath *path)
{
    const LeminNetwork *network = search->network;
    uint32_t junction = START_JUNCTION;
    for (uint32_t i = 1; i < path->count; i++) {
        uint32_t arc = network->first_arc[junction];
        while (network->rooms[network->arcs[arc].to] != path->rooms[i])
            arc++;
        if (search->flow.carries[arc]) /* the direct link, printed again */
            return;
        lemin_flow_set(&search->flow, network, arc, true);
        junction = network->arcs[arc].to;
    }
    search->flow.path_count++;
    search->flow.total_length += path->count - 1;
}

/* Lets Edmonds-Karp go on from a set that breaks no rule. False when out of memory. */
static bool find_path_left(LeminLog *log, const LeminLogSet *set)
{
    const Farm *farm = log->shown.farm;
    uint32_t *rooms = ARENA_ARRAY(&log->arena, uint32_t, lemin_printed_path_capacity(farm));
    LeminSearch *search = rooms ? (LeminSearch *)lemin_edmonds_karp.start(farm) : NULL;
    if (!search)
        return false;
    for (uint32_t i = 0; i < set->path_count; i++) {
        const LogLine line = log_line(&log->log, log->path_lines[set->first_path + i]);
        const LeminPrintedPath path = lemin_read_path(farm, line.arguments, rooms);
        add_to_flow(search, &path);
    }
    lemin_edmonds_karp.advance(&search->run, AT_ROW(1));
    if (search->event == LEMIN_EVENT_ADDED)
        log->path_left = search;
    else
        run_destroy(&search->run);
    return true;
}

/* The line of the last @search or @visit, or 0. */
static uint32_t last_search_line(const Log *log)
{
    uint32_t line = log->count;
    while (line > 0 && log->words[line - 1] != LEMIN_SEARCH && log->words[line - 1] != LEMIN_VISIT)
        line--;
    return line;
}

static void remark_on_path_left(LeminLog *log, const LeminLogSet *last, uint32_t fewest_turns)
{
    Phrase *remark = &log->log.remark;
    const LeminSearch *left = log->path_left;
    const bool helps = left->turns < fewest_turns;
    const uint32_t searched = last_search_line(&log->log);
    phrase_add(remark, "The log's last set still has an augmenting path, ");
    if (helps)
        phrase_add(remark, "which gives %s, starting from that set.",
                   phrase_count(left->turns, "turn").text);
    else
        phrase_add(remark, "though the one with the fewest steps saves no turn.");
    if (searched > log->path_lines[last->first_path + last->path_count - 1])
        phrase_add(remark, " Another search followed, but gave no new set%s.",
                   helps && left->new_path.cancelled > 0
                       ? ": it must be able to go backward along a path"
                       : "");
    else if (searched > 0)
        phrase_add(remark, " No search followed that set.");
}

bool lemin_log_explain_longer(LeminLog *log, uint32_t answer_turns)
{
    const LeminLogSet *last = &log->sets[log->set_count - 1];
    if (last->turns == NONE)
        return true;
    if (!find_path_left(log, last))
        return false;
    const LeminLogSet *best = last;
    for (uint32_t i = log->set_count; i-- > 0;)
        best = log->sets[i].turns <= best->turns ? &log->sets[i] : best;
    Phrase *remark = &log->log.remark;
    if (best->turns < answer_turns)
        phrase_add(remark,
                   "The set of line %s needs only %s, but the answer takes %s: %sthe ants are "
                   "sent badly. ",
                   phrase_number(best->line).text, phrase_count(best->turns, "turn").text,
                   phrase_number(answer_turns).text,
                   log->set_count > 1 ? "another set was kept, or " : "");
    log->log.remark_explains = true;
    if (log->path_left)
        remark_on_path_left(log, last, best->turns);
    else
        phrase_add(remark, "The last set has no augmenting path, so no more paths fit.%s",
                   best->turns > log->shown.best.turns
                       ? " But shorter ones exist: a cancelled link must cost −1, and each set on "
                         "the way must be scored."
                       : "");
    return true;
}
