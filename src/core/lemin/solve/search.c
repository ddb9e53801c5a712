#include "core/lemin/solve/search.h"

#include <stdlib.h>

uint32_t lemin_search_turns(const Farm *farm, uint32_t count, uint32_t total_length)
{
    if (total_length == 1 && farm_is_crossed_at_once(farm))
        return 1;
    return (farm->ants + total_length + count - 1) / count - 1;
}

/* Points the arrays into the block that starts with the search itself, and returns its size. */
static size_t lay_out(LeminSearch *search, void *block)
{
    const LeminNetwork *network = search->network;
    const size_t junctions = network->junction_count;
    const size_t exits = lemin_network_degree(network, START_JUNCTION);
    BlockLayout layout = {block, sizeof *search};
    lemin_flow_lay_out(&search->flow, network, &layout);
    lemin_path_search_lay_out(&search->path_search, network, &layout);
    search->new_path.arcs = BLOCK_ARRAY(&layout, LeminPathArc, 2 * junctions);
    search->turns_for = BLOCK_ARRAY(&layout, uint32_t, exits);
    search->cut.rooms = BLOCK_ARRAY(&layout, uint32_t, exits);
    lemin_flow_lay_out(&search->best.flow, network, &layout);
    search->best.paths = BLOCK_ARRAY(&layout, LeminRoute, exits);
    if (search->has_dinic) {
        lemin_flow_lay_out(&search->dinic.phase_flow, network, &layout);
        search->dinic.choices = BLOCK_ARRAY(&layout, uint32_t, junctions + exits);
    }
    return layout.used;
}

Run *lemin_search_start(const Strategy *strategy, LeminNetwork *network, bool has_dinic)
{
    if (!network)
        return NULL;
    LeminSearch blank = {
        .run = {.strategy = strategy},
        .network = network,
        .turns = NONE,
        .best = {.turns = NONE},
        .has_dinic = has_dinic,
    };
    blank.run.block_size = lay_out(&blank, NULL);
    LeminSearch *search = calloc(1, blank.run.block_size);
    if (!search) {
        lemin_network_release(network);
        return NULL;
    }
    *search = blank;
    lay_out(search, search);
    lemin_flow_clear(&search->flow, network);
    return &search->run;
}

Run *lemin_search_copy(const Run *run)
{
    LeminSearch *copy = (LeminSearch *)run_block_copy(run);
    if (!copy)
        return NULL;
    lay_out(copy, copy);
    copy->network->references++;
    return &copy->run;
}

void lemin_search_destroy(Run *run)
{
    lemin_network_release(lemin_search_of(run)->network);
    free(run);
}

const LeminCut *lemin_search_cut(const LeminSearch *search)
{
    const bool just_found = search->event == LEMIN_EVENT_NO_PATH &&
                            search->path_search.rule.kind != LEMIN_BY_FREE_ROOMS;
    const bool is_full = lemin_cut_size(&search->cut) == search->flow.path_count;
    return (just_found || search->event == LEMIN_EVENT_DONE) && is_full ? &search->cut : NULL;
}

void lemin_search_record(LeminSearch *search, uint32_t turns)
{
    const uint32_t count = search->flow.path_count;
    uint32_t *fewest = &search->turns_for[count - 1];
    *fewest = count > search->max_paths ? turns : MIN(*fewest, turns);
    search->max_paths = MAX(search->max_paths, count);
    search->turns = turns;
    search->event = LEMIN_EVENT_ADDED;
    run_end_row(&search->run);
}

void lemin_search_finish(LeminSearch *search)
{
    search->event = LEMIN_EVENT_DONE;
    search->run.progress = PROGRESS_FINISHED;
    run_end_row(&search->run);
}

static void add_path(LeminSearch *search)
{
    LeminFlow *flow = &search->flow;
    lemin_flow_extend(flow, search->network, &search->new_path);
    lemin_path_search_note_path(&search->path_search, flow, search->network, &search->new_path);
    lemin_search_record(
        search, lemin_search_turns(search->network->farm, flow->path_count, flow->total_length));
}

void lemin_search_step(LeminSearch *search, LeminSearchRule rule)
{
    const LeminNetwork *network = search->network;
    const LeminEvent last = search->event;
    if (last == LEMIN_EVENT_FOUND && search->new_path.cancelled > 0) {
        lemin_flow_cancel(&search->flow, network, &search->new_path);
        search->event = LEMIN_EVENT_CANCELLED;
        return;
    }
    if (last == LEMIN_EVENT_FOUND || last == LEMIN_EVENT_CANCELLED) {
        add_path(search);
        return;
    }
    const bool arrived =
        (last == LEMIN_EVENT_SETTLED || (last == LEMIN_EVENT_ADDED && !rule.one_path)) &&
        search->path_search.nodes[END_JUNCTION].state == LEMIN_NODE_SETTLED;
    if (arrived &&
        lemin_path_search_trace(&search->path_search, &search->flow, network, &search->new_path)) {
        search->event = LEMIN_EVENT_FOUND;
        return;
    }
    if (arrived || last != LEMIN_EVENT_SETTLED)
        lemin_path_search_begin(&search->path_search, &search->flow, network, rule);
    search->event = lemin_path_search_settle(&search->path_search, network, 1) > 0
                        ? LEMIN_EVENT_SETTLED
                        : LEMIN_EVENT_NO_PATH;
    if (search->event == LEMIN_EVENT_NO_PATH && rule.kind != LEMIN_BY_FREE_ROOMS)
        lemin_cut_find(search);
}

/*
 * In t turns a path of n links delivers t - n + 1 ants, so a new path can save a turn only if it
 * adds fewer links than the present number of turns. Each augmenting path is at least as long as
 * the last, so the first that fails ends the search.
 */
void lemin_search_advance(LeminSearch *search, LeminSearchRule rule, Position goal)
{
    while (run_wants_step(&search->run, goal)) {
        search->run.position.step++;
        if (search->event == LEMIN_EVENT_NO_PATH || search->event == LEMIN_EVENT_REJECTED)
            lemin_search_finish(search);
        else if (search->event == LEMIN_EVENT_FOUND &&
                 (uint32_t)search->new_path.length >= search->turns)
            search->event = LEMIN_EVENT_REJECTED;
        else
            lemin_search_step(search, rule);
        /* The rest of the path search is the same steps, without the choices above. */
        if (search->event == LEMIN_EVENT_SETTLED)
            search->run.position.step += lemin_path_search_settle(
                &search->path_search, search->network, goal.step - search->run.position.step);
    }
}
