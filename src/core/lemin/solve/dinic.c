/*
 * A design that many students arrive at, in three stages:
 *  1. a maximum flow by level graphs, which picks out the rooms worth using;
 *  2. a "bucket" of shortest disjoint paths through those rooms, from each neighbour of the start;
 *  3. if those rooms have few forks, a brute force over combinations of paths.
 * It keeps the best set that it meets. Stages 2 and 3 are bounded, and it may miss the optimum.
 */
#include "core/lemin/solve/search.h"

enum { MAX_FORKS = 24, MAX_COMBINING_STEPS = 100000, MAX_BUCKET_WORK = 50000000 };

static const char *const pseudocode[] = {
    "phases, until the end is cut off:",
    "  build the level graph (BFS)",
    "  while DFS in it finds the end:",
    "    add that augmenting path",
    "buckets, one per link of start:",
    "  find short paths in the flow",
    "  keep the bucket if it is best",
    "if the flow has few forks:",
    "  try combinations of paths",
    "send the ants by the best set",
    NULL,
};

/* Restricts the later stages to the rooms that carry flow, and counts the forks among them. */
static void restrict_to_flow(LeminSearch *search)
{
    const LeminNetwork *network = search->network;
    bool *allowed = search->path_search.allowed;
    for (uint32_t junction = 0; junction < network->junction_count; junction++)
        allowed[junction] = junction <= END_JUNCTION || search->flow.into[junction] != NONE;
    for (uint32_t junction = END_JUNCTION + 1; junction < network->junction_count; junction++) {
        uint32_t links = 0;
        for (uint32_t i = 0; allowed[junction] && i < lemin_network_degree(network, junction); i++)
            links += allowed[network->arcs[network->first_arc[junction] + i].to] ? 1 : 0;
        search->dinic.forks += links > 2 ? 1 : 0;
    }
}

static void clear_paths(LeminSearch *search, LeminDinicStage stage, LeminEvent event)
{
    lemin_flow_clear(&search->flow, search->network);
    search->turns = NONE;
    search->dinic.stage = stage;
    search->event = event;
}

/* Starts the next bucket. After the last bucket, starts the brute force if that is worth trying. */
static void next_bucket(LeminSearch *search)
{
    const LeminNetwork *network = search->network;
    LeminDinic *dinic = &search->dinic;
    lemin_search_keep_if_best(search);
    if (dinic->stage == LEMIN_DINIC_PATHS)
        restrict_to_flow(search);
    const uint32_t exits = lemin_network_degree(network, START_JUNCTION);
    while (dinic->bucket < exits && !search->path_search.allowed[network->arcs[dinic->bucket].to])
        dinic->bucket++;
    if (dinic->bucket < exits && dinic->work < MAX_BUCKET_WORK) {
        dinic->bucket++;
        clear_paths(search, LEMIN_DINIC_BUCKETS, LEMIN_EVENT_BUCKET);
    } else if (dinic->forks > 0 && dinic->forks <= MAX_FORKS && exits <= MAX_FORKS) {
        dinic->work = 0;
        clear_paths(search, LEMIN_DINIC_COMBINATIONS, LEMIN_EVENT_COMBINE);
    } else {
        lemin_search_finish_with_best(search);
    }
}

/* The junction from which the brute force goes on: the start, once a path is complete. */
static uint32_t combination_tip(const LeminSearch *search)
{
    const LeminDinic *dinic = &search->dinic;
    return dinic->open_length > 0 ? search->network->arcs[dinic->choices[dinic->depth - 1]].to
                                  : START_JUNCTION;
}

static void take_choice(LeminSearch *search, uint32_t arc)
{
    const LeminNetwork *network = search->network;
    LeminDinic *dinic = &search->dinic;
    dinic->choices[dinic->depth++] = arc;
    dinic->open_length++;
    lemin_flow_set(&search->flow, network, arc, true);
    dinic->next_choice = network->first_arc[network->arcs[arc].to];
    if (network->arcs[arc].to != END_JUNCTION)
        return;
    /* Paths leave the start in the order of its arcs, so that no combination is met twice. */
    dinic->next_choice = dinic->choices[dinic->depth - dinic->open_length] + 1;
    search->flow.path_count++;
    search->flow.total_length += dinic->open_length;
    dinic->open_length = 0;
    lemin_search_keep_if_best(search);
    lemin_search_record(search, search->turns);
}

static void undo_choice(LeminSearch *search)
{
    const LeminNetwork *network = search->network;
    LeminDinic *dinic = &search->dinic;
    const uint32_t arc = dinic->choices[--dinic->depth];
    if (dinic->open_length == 0) {
        dinic->open_length = 1;
        while (
            lemin_network_origin(network, dinic->choices[dinic->depth + 1 - dinic->open_length]) !=
            START_JUNCTION)
            dinic->open_length++;
        search->flow.path_count--;
        search->flow.total_length -= dinic->open_length;
        search->turns = NONE;
    }
    dinic->open_length--;
    lemin_flow_set(&search->flow, network, arc, false);
    dinic->next_choice = arc + 1;
}

/* One move of the brute force. A path that is as long as the best turn count is given up. */
static void combine(LeminSearch *search)
{
    const LeminNetwork *network = search->network;
    LeminDinic *dinic = &search->dinic;
    const uint32_t last = network->first_arc[combination_tip(search) + 1];
    uint32_t arc = dinic->open_length + 1 < search->best.turns ? dinic->next_choice : last;
    for (; arc < last; arc++) {
        const LeminHop hop = lemin_flow_hop(&search->flow, network, arc);
        if (hop.to != NONE && hop.undoes == NONE && search->path_search.allowed[hop.to])
            break;
    }
    search->event = LEMIN_EVENT_COMBINE;
    if (++dinic->work > MAX_COMBINING_STEPS || (arc == last && dinic->depth == 0))
        lemin_search_finish_with_best(search);
    else if (arc < last)
        take_choice(search, arc);
    else
        undo_choice(search);
}

static void fill_bucket(LeminSearch *search)
{
    const uint32_t first_exit = search->flow.path_count == 0 ? search->dinic.bucket - 1 : NONE;
    lemin_search_step(
        search,
        (LeminSearchRule){.kind = LEMIN_BY_FREE_ROOMS, .restricted = true, .only_arc = first_exit});
    if (search->event == LEMIN_EVENT_SETTLED && search->path_search.latest == START_JUNCTION)
        search->dinic.work += search->network->junction_count + search->network->arc_count;
}

static void step_in_phase(LeminSearch *search)
{
    lemin_search_step(search, (LeminSearchRule){.kind = LEMIN_BY_LEVELS, .only_arc = NONE});
    if (search->event != LEMIN_EVENT_SETTLED || search->path_search.latest != START_JUNCTION)
        return;
    search->dinic.phase++;
    lemin_flow_assign(&search->dinic.phase_flow, &search->flow, search->network);
}

static void advance(Run *run, Position goal)
{
    LeminSearch *search = (LeminSearch *)run;
    while (run_wants_step(run, goal)) {
        run->position.step++;
        if (search->dinic.stage == LEMIN_DINIC_COMBINATIONS)
            combine(search);
        else if (search->event == LEMIN_EVENT_NO_PATH)
            next_bucket(search);
        else if (search->dinic.stage == LEMIN_DINIC_BUCKETS)
            fill_bucket(search);
        else
            step_in_phase(search);
    }
}

static StepText describe_combining(const LeminSearch *search)
{
    const LeminDinic *dinic = &search->dinic;
    const LeminNetwork *network = search->network;
    if (dinic->work == 0)
        return (StepText){7,
                          phrase("The flow has only %s, so combinations can be tried one by one.",
                                 phrase_count(dinic->forks, "fork").text)};
    return (StepText){8,
                      phrase("Path %u goes on from %s. The best set so far takes %s.",
                             search->flow.path_count + 1,
                             farm_name(network->farm, network->rooms[combination_tip(search)]).text,
                             phrase_count(search->best.turns, "turn").text)};
}

static StepText describe(const Run *run)
{
    static const int lines[][LEMIN_EVENT_DONE + 1] = {
        [LEMIN_DINIC_PATHS] = {[LEMIN_EVENT_SETTLED] = 1,
                               [LEMIN_EVENT_FOUND] = 2,
                               [LEMIN_EVENT_CANCELLED] = 3,
                               [LEMIN_EVENT_ADDED] = 3,
                               [LEMIN_EVENT_DONE] = 9},
        [LEMIN_DINIC_BUCKETS] = {[LEMIN_EVENT_SETTLED] = 5,
                                 [LEMIN_EVENT_FOUND] = 5,
                                 [LEMIN_EVENT_ADDED] = 5,
                                 [LEMIN_EVENT_NO_PATH] = 6,
                                 [LEMIN_EVENT_DONE] = 9},
        [LEMIN_DINIC_COMBINATIONS] = {[LEMIN_EVENT_ADDED] = 8, [LEMIN_EVENT_DONE] = 9},
    };
    const LeminSearch *search = lemin_search_of(run);
    const LeminNetwork *network = search->network;
    if (search->event == LEMIN_EVENT_COMBINE)
        return describe_combining(search);
    if (search->event != LEMIN_EVENT_BUCKET)
        return (StepText){lines[search->dinic.stage][search->event], lemin_search_sentence(search)};
    const uint32_t room = network->rooms[network->arcs[search->dinic.bucket - 1].to];
    return (StepText){4,
                      phrase("A new bucket, whose first path goes by %s. The best so far takes %s.",
                             farm_name(network->farm, room).text,
                             phrase_count(search->best.turns, "turn").text)};
}

static Run *start(const void *problem)
{
    return lemin_search_start(&lemin_dinic, lemin_network_create(problem, false), true);
}

const Strategy lemin_dinic = {
    .name = "dinic",
    .pseudocode = pseudocode,
    .start = start,
    .advance = advance,
    .describe = describe,
    LEMIN_SEARCH_FUNCTIONS,
};
