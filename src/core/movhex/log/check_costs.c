/* Checks the @cost lines against the true map. */
#include "core/movhex/log/log.h"

#include <inttypes.h>

static bool is_change(const MovhexCommand *command)
{
    return command->verb == MOVHEX_CHANGE_COST && command->numbers[3] > 0 &&
           llabs(command->numbers[2]) <= MOVHEX_MAX_CHANGE;
}

static int32_t steps_from_centre(const MovhexLogPart *part, const MovhexCommand *change,
                                 uint32_t cell)
{
    return movhex_steps(movhex_axial(movhex_named_hex(change, 0)),
                        movhex_cell_axial(&part->terrain, cell));
}

static int32_t gain_at(const MovhexCommand *change, int32_t steps)
{
    return movhex_change_gain((int32_t)change->numbers[2], change->numbers[3], steps);
}

/* The changes that a part's lines may come from. */
typedef struct Changes {
    uint32_t count;
    uint32_t last;
    bool has_other_maps; /* some are for an earlier or a later map than the part's */
} Changes;

static Changes find_changes(const MovhexLog *log, const MovhexLogPart *part)
{
    const MovhexCommand *commands = log->list.commands;
    if (part->first_line > 0 && commands[part->command].verb == MOVHEX_CHANGE_COST)
        return (Changes){is_change(&commands[part->command]), part->command, false};
    Changes changes = {0};
    for (uint32_t i = 0; i < (part->first_line > 0 ? part->command : log->list.count); i++) {
        changes.has_other_maps |=
            part->first_line == 0 &&
            (commands[i].verb == MOVHEX_INIT ? changes.count > 0
                                             : is_change(&commands[i]) && i > part->command);
        if (is_change(&commands[i])) {
            changes.count++;
            changes.last = i;
        }
    }
    return changes;
}

/* The latest change, up to the part's command, whose radius takes in a cell; or NONE. */
static uint32_t change_of(const MovhexLog *log, const MovhexLogPart *part, uint32_t cell)
{
    for (uint32_t count = part->command + 1; count > 0; count--) {
        const MovhexCommand *command = &log->list.commands[count - 1];
        if (command->verb == MOVHEX_INIT)
            break;
        if (is_change(command) && movhex_terrain_has_named(&part->terrain, command, 0) &&
            steps_from_centre(part, command, cell) < command->numbers[3])
            return count - 1;
    }
    return NONE;
}

static const char *usual_cause(int64_t printed, int64_t cost)
{
    if (printed < 0 || printed > MOVHEX_MAX_COST)
        return "Keep every cost within 0 to 100";
    if (llabs(printed - cost) == 1)
        return "Compute V * ((R - d) / R) in floats, and round down, below zero too";
    return "Check the number of steps, and that each hexagon is changed once";
}

static void report_cost(MovhexLog *log, const MovhexLogPart *part, uint32_t line, uint32_t index)
{
    const MovhexEvent *event = &log->events[line];
    const int cost = part->terrain.costs[event->cell];
    Phrase text = phrase("%s is printed with the cost %" PRId64 ", but it costs %d",
                         movhex_log_name(part, event->cell).text, event->value, cost);
    if (index == NONE) {
        phrase_add(&text, ". It is outside the radius, which ends one step before R");
    } else {
        const MovhexCommand *change = &log->list.commands[index];
        const int32_t steps = steps_from_centre(part, change, event->cell);
        phrase_add(&text, ". It is %s from the centre of command %u, so it gains %d. %s",
                   phrase_count((uint64_t)steps, "step").text, index + 1, gain_at(change, steps),
                   usual_cause(event->value, cost));
    }
    log_set_finding(&log->log, line, "%s", text.text);
    log->wrong =
        (MovhexLogMark){event->cell, phrase("cost %" PRId64 ", not %d", event->value, cost)};
}

/* A program may leave out hexagons that do not change, so a ring counts only if a cost does. */
static bool check_radius(MovhexLog *log, const MovhexLogPart *part, uint32_t index)
{
    const MovhexCommand *change = &log->list.commands[index];
    int32_t furthest = 0;
    uint32_t last_line = 0;
    for (uint32_t line = part->first_line + 1; line <= part->last_line; line++) {
        if (movhex_log_word(log, line) == MOVHEX_WORD_COST) {
            furthest = MAX(furthest, steps_from_centre(part, change, log->events[line].cell));
            last_line = line;
        }
    }
    if (last_line == 0 || (furthest == 0 && (change->numbers[3] > 2 || !log->log.answer_fails)) ||
        gain_at(change, furthest + 1) == 0)
        return true;
    MovhexTerrain before;
    const bool made = movhex_list_terrain(&log->list, index, &before);
    for (uint32_t cell = 0; made && cell < before.cell_count; cell++) {
        const int cost = part->terrain.costs[cell];
        if (before.costs[cell] == cost || steps_from_centre(part, change, cell) != furthest + 1)
            continue;
        log_set_finding(&log->log, last_line,
                        "the costs of command %u end %s from its centre, but its radius takes in "
                        "%" PRId64 ". %s is not printed, and goes from %d to %d",
                        index + 1, phrase_count((uint64_t)furthest, "step").text,
                        change->numbers[3] - 1, movhex_log_name(part, cell).text,
                        before.costs[cell], cost);
        log->wrong = (MovhexLogMark){cell, phrase("not printed: cost %d", cost)};
        break;
    }
    movhex_terrain_free(&before);
    return made;
}

/* Whether a line is wrong. After several changes, only a hexagon's last line can be. */
static bool check_line(MovhexLog *log, const MovhexLogPart *part, uint32_t line, Changes changes)
{
    const MovhexEvent *event = &log->events[line];
    if (event->cell == NONE) {
        log_set_finding(&log->log, line,
                        "this hexagon is not on the map of %d columns and %d rows. A change stops "
                        "at the border",
                        part->terrain.columns, part->terrain.rows);
        return true;
    }
    if (event->value == part->terrain.costs[event->cell])
        return false;
    const uint32_t index = change_of(log, part, event->cell);
    if (changes.count <= 1) {
        report_cost(log, part, line, index == changes.last ? index : NONE);
        return true;
    }
    /* Many programs change the centre before their loop, where it may not be printed. */
    if (index != NONE && steps_from_centre(part, &log->list.commands[index], event->cell) == 0)
        return false;
    report_cost(log, part, line, index);
    return true;
}

static bool check_part(MovhexLog *log, const MovhexLogPart *part, bool is_whole)
{
    uint32_t first = part->first_line + 1;
    while (first <= part->last_line && movhex_log_word(log, first) != MOVHEX_WORD_COST)
        first++;
    if (first > part->last_line)
        return true;
    const Changes changes = find_changes(log, part);
    if (changes.has_other_maps || (changes.count > 1 && !is_whole)) {
        movhex_log_remark(log,
                          "The costs are not checked: they may be from before or after the trip.");
        return true;
    }
    uint32_t *last_lines = calloc((size_t)part->terrain.cell_count + 1, sizeof *last_lines);
    if (!last_lines)
        return false;
    for (uint32_t line = part->first_line + 1; line <= part->last_line; line++)
        if (movhex_log_word(log, line) == MOVHEX_WORD_COST && log->events[line].cell != NONE)
            last_lines[log->events[line].cell] = line;
    bool is_wrong = false;
    for (uint32_t line = part->first_line + 1; !is_wrong && line <= part->last_line; line++) {
        const uint32_t cell = log->events[line].cell;
        if (movhex_log_word(log, line) == MOVHEX_WORD_COST &&
            (cell == NONE || changes.count <= 1 || last_lines[cell] == line))
            is_wrong = check_line(log, part, line, changes);
    }
    free(last_lines);
    const bool is_one_change =
        changes.count == 1 && (part->first_line == 0 || changes.last == part->command) &&
        movhex_terrain_has_named(&part->terrain, &log->list.commands[changes.last], 0);
    return is_wrong || !is_whole || !is_one_change || check_radius(log, part, changes.last);
}

bool movhex_log_check_costs(MovhexLog *log, const Verdict *verdict)
{
    const bool is_whole = movhex_log_is_whole(log, verdict);
    for (uint32_t i = 0; i < log->part_count && log->log.finding_line == 0; i++)
        if (!check_part(log, &log->parts[i], is_whole))
            return false;
    return true;
}
