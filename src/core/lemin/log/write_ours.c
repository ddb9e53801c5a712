/* Writes the steps of one of our strategies as a log. */
#include "core/lemin/log/search_log.h"

static void add_room(const Farm *farm, uint32_t room, Buffer *out)
{
    buffer_add_char(out, ' ');
    buffer_add(out, farm->rooms[room].name);
}

static void write_path(const LeminSearch *search, uint32_t arc, Buffer *out)
{
    const LeminNetwork *network = search->network;
    buffer_add(out, TEXT("@path"));
    add_room(network->farm, network->farm->start, out);
    for (;; arc = lemin_flow_next_arc(&search->flow, network, network->arcs[arc].to)) {
        for (uint32_t links = 1; links <= network->arcs[arc].length; links++)
            add_room(network->farm, lemin_network_room_along(network, arc, links), out);
        if (network->arcs[arc].to == END_JUNCTION)
            break;
    }
    buffer_add_char(out, '\n');
}

static void write_visit(const LeminNetwork *network, uint32_t junction, Buffer *out)
{
    buffer_add(out, TEXT("@visit"));
    add_room(network->farm, network->rooms[junction], out);
    buffer_add_char(out, '\n');
}

/* A hop may enter a room of a path, and go on backward along that path: that is two visits. */
static uint32_t write_settled(const LeminSearch *search, Buffer *out)
{
    const LeminNetwork *network = search->network;
    const uint32_t latest = search->path_search.latest;
    const uint32_t arc = search->path_search.nodes[latest].parent;
    const bool passes_a_room = latest != START_JUNCTION && network->arcs[arc].to != latest;
    if (latest == START_JUNCTION)
        buffer_add(out, TEXT("@search\n"));
    if (passes_a_room)
        write_visit(network, network->arcs[arc].to, out);
    write_visit(network, latest, out);
    return latest == START_JUNCTION || passes_a_room ? 2 : 1;
}

/* Returns the number of events. */
static uint32_t write_step(const LeminSearch *search, Buffer *out)
{
    const LeminNetwork *network = search->network;
    if (search->event == LEMIN_EVENT_SETTLED)
        return write_settled(search, out);
    if (search->event != LEMIN_EVENT_ADDED)
        return 0;
    buffer_add(out, TEXT("@paths\n"));
    for (uint32_t arc = 0; arc < lemin_network_degree(network, START_JUNCTION); arc++)
        if (search->flow.carries[arc])
            write_path(search, arc, out);
    return 1 + search->flow.path_count;
}

bool lemin_log_write_ours(const Log *log, const Strategy *strategy, Buffer *out, Diagnostic *error)
{
    Run *run = strategy->start(lemin_log_of(log)->shown.farm);
    if (!run)
        return FAIL_NO_MEMORY(error);
    uint32_t events = 0;
    while (run->progress == PROGRESS_PAUSED && events <= LOG_MAX_EVENTS &&
           out->length <= LOG_MAX_BYTES) {
        strategy->advance(run, AT_STEP(run->position.step + 1));
        events += write_step(lemin_search_of(run), out);
    }
    run_destroy(run);
    return true;
}
