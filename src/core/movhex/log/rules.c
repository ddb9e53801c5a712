/* Opens a log, and writes that of our own search. */
#include "core/movhex/log/log.h"

#include <inttypes.h>

static bool names_unknown_command(const MovhexLog *log)
{
    for (uint32_t i = 0; i < log->part_count; i++)
        if (log->events[log->parts[i].first_line].value > log->list.count)
            return true;
    return false;
}

static bool check(MovhexLog *log, const Verdict *verdict)
{
    const MovhexLogPart *part = movhex_log_last_part(log);
    if (names_unknown_command(log) || part->terrain.columns == 0) {
        movhex_log_remark(log, "Nothing is checked: the input lacks the log's command or its map.");
        return true;
    }
    if (log->is_too_large) {
        movhex_log_remark(log, "The map is too large for the log to be drawn or checked.");
        return true;
    }
    if (part->first_line == 0 && log->search_count > 1)
        movhex_log_remark(log, phrase("Of %s searches, the last is read as that of command %u.",
                                      phrase_number(log->search_count).text, part->command + 1)
                                   .text);
    if (verdict && !movhex_gave_no_answer(verdict) && verdict->at != NONE &&
        verdict->at != part->command)
        movhex_log_remark(
            log,
            phrase("The answer fails at command %u, and not at this one.", verdict->at + 1).text);
    return movhex_log_check_costs(log, verdict) && movhex_log_check_search(log, verdict);
}

static bool open_log(Log *base, const LogRequest *request, Diagnostic *error)
{
    MovhexLog *log = (MovhexLog *)base;
    if (!movhex_list_parse(&log->list, request->input, error))
        return false;
    if (!movhex_log_read(log))
        return FAIL_NO_MEMORY(error);
    for (uint32_t i = 0; i < log->part_count; i++)
        log->is_too_large |= movhex_is_too_large_to_search(&log->parts[i].terrain);
    base->events -= log->word_counts[MOVHEX_WORD_COMMAND];
    return base->events == 0 || check(log, request->verdict) || FAIL_NO_MEMORY(error);
}

static void close_log(Log *base)
{
    MovhexLog *log = (MovhexLog *)base;
    for (MovhexLogPart *part = log->parts; part < log->parts + log->part_count; part++)
        movhex_terrain_free(&part->terrain);
    free(log->events);
    free(log->begins);
    free(log->route.stops);
    movhex_list_free(&log->list);
}

/* The true costs of the hexagons that the program has printed, in its order. */
static void write_costs(const MovhexLog *log, const MovhexLogPart *part, Buffer *out)
{
    for (uint32_t line = part->first_line + 1; line <= part->last_line; line++) {
        const uint32_t cell = log->events[line].cell;
        if (movhex_log_word(log, line) != MOVHEX_WORD_COST || cell == NONE)
            continue;
        const MovhexHex hex = movhex_cell_hex(&part->terrain, cell);
        buffer_add_format(out, "@cost %d %d %d\n", hex.x, hex.y, part->terrain.costs[cell]);
    }
}

static bool write_search(const MovhexTrip *trip, const Strategy *strategy, Buffer *out)
{
    const char *word = strategy == &movhex_dijkstra ? "settle" : "reach";
    Run *run = strategy->start(trip);
    if (!run)
        return false;
    const MovhexSearch *search = movhex_search_of(run);
    for (uint32_t written = 0; run->progress == PROGRESS_PAUSED && written < LOG_MAX_EVENTS;) {
        strategy->advance(run, AT_STEP(run->position.step + 1));
        if (search->settled_count == written)
            continue;
        const MovhexHex hex = movhex_cell_hex(trip->terrain, search->current);
        buffer_add_format(out, "@%s %d %d %" PRIu64 "\n", word, hex.x, hex.y,
                          movhex_inspect_hex(search, hex).distance);
        written++;
    }
    const bool ran = run->progress != PROGRESS_OUT_OF_MEMORY;
    run_destroy(run);
    return ran;
}

static bool write_ours(const Log *base, const Strategy *strategy, Buffer *out, Diagnostic *error)
{
    const MovhexLog *log = movhex_log_of(base);
    if (log->list.count == 0 || log->is_too_large)
        return FAIL(error, NOWHERE, "the input has no search that can be shown");
    for (const MovhexLogPart *part = log->parts; part < log->parts + log->part_count; part++) {
        const MovhexTrip trip = {&part->terrain, log->list.commands[part->command],
                                 MOVHEX_WEIGHT_1};
        buffer_add_format(out, "@command %u\n", part->command + 1);
        if (trip.command.verb != MOVHEX_TRAVEL_COST)
            write_costs(log, part, out);
        else if (!write_search(&trip, strategy, out))
            return FAIL_NO_MEMORY(error);
    }
    return true;
}

const LogRules movhex_log_rules = {
    .words = movhex_log_words,
    .print = "fprintf(stderr, \"@settle %d %d %d\\n\", x, y, distance);",
    .where = "where a hexagon leaves the queue",
    .size = sizeof(MovhexLog),
    .open = open_log,
    .close = close_log,
    .state_size = movhex_log_state_size,
    .play = movhex_log_play,
    .describe = movhex_log_describe,
    .write_ours = write_ours,
    .collect = movhex_log_collect,
};
