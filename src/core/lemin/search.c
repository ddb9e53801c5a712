#include "core/lemin/search.h"

#include <stdlib.h>

uint32_t search_turns(const Farm *farm, uint32_t count, uint32_t total_length)
{
    if (total_length == 1 && farm_is_crossed_at_once(farm))
        return 1;
    return (farm->ants + total_length + count - 1) / count - 1;
}

/* Points the arrays into the block that starts with the search itself, and returns its size. */
static size_t lay_out(Search *search, void *block)
{
    const Network *network = search->network;
    const size_t junctions = network->junction_count;
    const size_t exits = network_degree(network, START_JUNCTION);
    BlockLayout layout = {block, sizeof *search};
    flow_lay_out(&search->flow, network, &layout);
    wave_lay_out(&search->wave, network, &layout);
    search->trail.strides = BLOCK_ARRAY(&layout, Stride, 2 * junctions);
    search->turns_for = BLOCK_ARRAY(&layout, uint32_t, exits);
    if (search->has_dinic) {
        flow_lay_out(&search->dinic.best, network, &layout);
        search->dinic.lengths = BLOCK_ARRAY(&layout, uint32_t, exits);
        search->dinic.choices = BLOCK_ARRAY(&layout, uint32_t, junctions + exits);
    }
    return layout.used;
}

Run *search_start(const Strategy *strategy, Network *network, bool has_dinic)
{
    if (!network)
        return NULL;
    Search blank = {
        .run = {.strategy = strategy},
        .network = network,
        .turns = NONE,
        .has_dinic = has_dinic,
        .dinic = {.best_turns = NONE},
    };
    blank.size = lay_out(&blank, NULL);
    Search *search = calloc(1, blank.size);
    if (!search) {
        network_release(network);
        return NULL;
    }
    *search = blank;
    lay_out(search, search);
    flow_clear(&search->flow, network);
    return &search->run;
}

Run *search_copy(const Run *run)
{
    Search *copy = malloc(search_size(run));
    if (!copy)
        return NULL;
    memcpy(copy, search_of(run), search_size(run));
    lay_out(copy, copy);
    copy->network->references++;
    return &copy->run;
}

size_t search_size(const Run *run)
{
    return search_of(run)->size;
}

void search_destroy(Run *run)
{
    network_release(search_of(run)->network);
    free(run);
}

void search_record(Search *search, uint32_t turns)
{
    const uint32_t count = search->flow.path_count;
    uint32_t *fewest = &search->turns_for[count - 1];
    *fewest = count > search->max_paths ? turns : MIN(*fewest, turns);
    search->max_paths = MAX(search->max_paths, count);
    search->turns = turns;
    search->event = LEMIN_EVENT_ADDED;
    run_end_row(&search->run);
}

void search_finish(Search *search)
{
    search->event = LEMIN_EVENT_DONE;
    search->run.progress = PROGRESS_FINISHED;
    run_end_row(&search->run);
}

static void add_trail(Search *search)
{
    Flow *flow = &search->flow;
    flow_extend(flow, search->network, &search->trail);
    search_record(search,
                  search_turns(search->network->farm, flow->path_count, flow->total_length));
}

void search_step(Search *search, WaveRule rule)
{
    const Network *network = search->network;
    const LeminEvent last = search->event;
    if (last == LEMIN_EVENT_FOUND && search->trail.cancelled > 0) {
        flow_cancel(&search->flow, network, &search->trail);
        search->event = LEMIN_EVENT_CANCELLED;
        return;
    }
    if (last == LEMIN_EVENT_FOUND || last == LEMIN_EVENT_CANCELLED) {
        add_trail(search);
        return;
    }
    const bool arrived = (last == LEMIN_EVENT_SPREAD || last == LEMIN_EVENT_ADDED) &&
                         wave_has_arrived(&search->wave);
    if (arrived && wave_trace(&search->wave, &search->flow, network, &search->trail)) {
        search->event = LEMIN_EVENT_FOUND;
        return;
    }
    if (arrived || last != LEMIN_EVENT_SPREAD)
        wave_begin(&search->wave, network, rule);
    search->event =
        wave_spread(&search->wave, &search->flow, network) ? LEMIN_EVENT_SPREAD : LEMIN_EVENT_DRY;
}

/*
 * In t turns a path of n links delivers t - n + 1 ants, so a new path can bring the count under the
 * present one only if it adds fewer links than that. Each trail is at least as long as the last, so
 * the first that fails ends the search.
 */
void search_advance_while_useful(Search *search, WaveKind kind, Position goal)
{
    while (run_wants_step(&search->run, goal)) {
        search->run.position.step++;
        if (search->event == LEMIN_EVENT_DRY || search->event == LEMIN_EVENT_REJECTED)
            search_finish(search);
        else if (search->event == LEMIN_EVENT_FOUND &&
                 (uint32_t)search->trail.length >= search->turns)
            search->event = LEMIN_EVENT_REJECTED;
        else
            search_step(search, (WaveRule){.kind = kind, .only_arc = NONE});
    }
}
