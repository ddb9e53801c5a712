/* Plays a log's events, and tells the view what they have said of each hexagon. */
#include "core/movhex/log/log.h"

#include <inttypes.h>

static uint32_t state_cells(const MovhexLog *log)
{
    const uint32_t count = MAX(log->parts[0].terrain.cell_count, log->parts[1].terrain.cell_count);
    return log->is_too_large ? 0 : count;
}

size_t movhex_log_state_size(const Log *log)
{
    return sizeof(MovhexLogState) + state_cells(movhex_log_of(log)) * sizeof(uint32_t);
}

/* With no @settle, nothing tells the frontier from the rest, so all that is printed looks alike. */
MovhexLogHex movhex_log_hex(const MovhexLog *log, const MovhexLogState *state, uint32_t cell)
{
    const uint32_t line = log->is_too_large ? 0 : state->lines[cell];
    if (line == 0 || line < state->since)
        return (MovhexLogHex){MOVHEX_UNSEEN, .word = LOG_PLAIN};
    const MovhexEvent *event = &log->events[line];
    const int word = movhex_log_word(log, line);
    if (event->cell != cell) {
        const uint8_t *costs = movhex_log_part(log, line)->terrain.costs;
        return (MovhexLogHex){MOVHEX_FRONTIER, word, false,
                              event->value + costs[word == MOVHEX_WORD_BACK ? cell : event->cell]};
    }
    const bool waits = word == MOVHEX_WORD_REACH && log->word_counts[MOVHEX_WORD_SETTLE] > 0;
    return (MovhexLogHex){waits ? MOVHEX_FRONTIER : MOVHEX_SETTLED, word, true, event->value};
}

/* A program that prints only what leaves its queue has these hexagons in it, if it is right. */
static void add_frontier(const MovhexLog *log, MovhexLogState *state, uint32_t line)
{
    const MovhexLogPart *part = movhex_log_part(log, line);
    const MovhexEvent *event = &log->events[line];
    const bool is_back = movhex_log_word(log, line) == MOVHEX_WORD_BACK;
    for (MovhexMoves moves = {part, event->cell, .inward = is_back}; movhex_moves_next(&moves);) {
        const uint8_t cost = part->terrain.costs[is_back ? moves.other : event->cell];
        const MovhexLogHex other = movhex_log_hex(log, state, moves.other);
        if (cost > 0 && !other.is_printed &&
            (other.state == MOVHEX_UNSEEN || event->value + cost < other.value))
            state->lines[moves.other] = line;
    }
}

void movhex_log_play(const Log *base, void *played, const LogLine *line)
{
    const MovhexLog *log = movhex_log_of(base);
    MovhexLogState *state = played;
    const MovhexEvent *event = &log->events[line->number];
    const bool is_cost = line->word == MOVHEX_WORD_COST;
    if (bits_has(log->begins, line->number))
        *state = (MovhexLogState){.since = line->number};
    if (event->cell == NONE || log->is_too_large ||
        (is_cost ? movhex_log_word(log, state->since) != MOVHEX_WORD_COST
                 : movhex_log_is_infinite(movhex_log_part(log, line->number), event->value)))
        return;
    const MovhexLogHex old = movhex_log_hex(log, state, event->cell);
    const bool was_settled = old.is_printed && old.state == MOVHEX_SETTLED;
    state->latest = line->number;
    if (was_settled && !is_cost && (event->value >= old.value || line->word != old.word))
        return;
    state->lines[event->cell] = line->number;
    state->highest = MAX(state->highest, event->value);
    if (was_settled || movhex_log_hex(log, state, event->cell).state != MOVHEX_SETTLED)
        return;
    state->settled_count++;
    if (!is_cost && log->word_counts[MOVHEX_WORD_REACH] == 0 && log->is_checked &&
        line->number >= log->search_line)
        add_frontier(log, state, line->number);
}

static bool is_flight(const MovhexTerrain *terrain, uint32_t from, uint32_t to)
{
    return movhex_steps(movhex_cell_axial(terrain, from), movhex_cell_axial(terrain, to)) != 1;
}

static Phrase describe_distance(const MovhexLog *log, const MovhexLogState *state,
                                const LogLine *line)
{
    const char *verb = line->word == MOVHEX_WORD_SETTLE  ? "settled"
                       : line->word == MOVHEX_WORD_REACH ? "discovered"
                                                         : "discovered from the goal";
    const MovhexLogPart *part = movhex_log_part(log, line->number);
    const MovhexEvent *event = &log->events[line->number];
    const Phrase name = movhex_log_name(part, event->cell);
    if (movhex_log_is_infinite(part, event->value))
        return phrase("%s is printed with a distance that stands for no path.", name.text);
    const MovhexLogHex shown = movhex_log_hex(log, state, event->cell);
    if (shown.word == line->word && state->lines[event->cell] != line->number)
        return phrase("%s is printed again, with %" PRId64 ". It has %" PRId64 " already.",
                      name.text, event->value, shown.value);
    Phrase text = phrase("%s is %s at distance %" PRId64, name.text, verb, event->value);
    if (event->from > 0) {
        const MovhexEvent *from = &log->events[event->from];
        phrase_add(&text, ", which is %" PRId64 " + %" PRId64 "%s %s %s", from->value,
                   event->value - from->value,
                   is_flight(&part->terrain, from->cell, event->cell) ? " by air" : "",
                   line->word == MOVHEX_WORD_BACK ? "to" : "from",
                   movhex_log_name(part, from->cell).text);
    }
    phrase_add(&text, ".");
    return text;
}

Phrase movhex_log_describe(const Log *base, const void *state, const LogLine *line)
{
    const MovhexLog *log = movhex_log_of(base);
    const MovhexEvent *event = &log->events[line->number];
    if (line->word == MOVHEX_WORD_OMITTED)
        return phrase("Left out here: %s of earlier searches.",
                      phrase_count((uint64_t)event->value, "line").text);
    if (line->word == MOVHEX_WORD_COMMAND && event->value > log->list.count)
        return phrase("The input has no command %" PRId64 ".", event->value);
    if (line->word == MOVHEX_WORD_COMMAND)
        return phrase("The program begins command %" PRId64 ": %s.", event->value,
                      phrase_name(movhex_list_line(&log->list, (uint32_t)event->value - 1)).text);
    if (event->cell == NONE)
        return phrase("This hexagon is not on the map: %s", phrase_name(line->text).text);
    if (line->word == MOVHEX_WORD_COST)
        return phrase("%s is printed with the cost %" PRId64 ".",
                      movhex_log_name(movhex_log_part(log, line->number), event->cell).text,
                      event->value);
    return describe_distance(log, state, line);
}

bool movhex_log_path(const MovhexLog *log, uint32_t line, MovhexPath *path)
{
    const MovhexTerrain *terrain = &movhex_log_part(log, line)->terrain;
    const bool is_back = movhex_log_word(log, line) == MOVHEX_WORD_BACK;
    uint32_t count = 1;
    for (uint32_t at = log->events[line].from; at > 0; at = log->events[at].from)
        if (++count > terrain->cell_count)
            return false;
    *path = (MovhexPath){calloc(count, sizeof *path->stops), .count = count};
    if (!path->stops)
        return false;
    for (uint32_t i = 0; i < count; i++, line = log->events[line].from)
        path->stops[is_back ? i : count - 1 - i].hex =
            movhex_cell_hex(terrain, log->events[line].cell);
    for (MovhexStop *stop = path->stops + 1; stop < path->stops + count; stop++)
        stop->by_air =
            is_flight(terrain, movhex_cell(terrain, stop[-1].hex), movhex_cell(terrain, stop->hex));
    return true;
}
