/*
 * Gets the lines of one command from a program. A cache may skip any search, so they are found by
 * running the input with and without that command.
 *
 * The command is the one that failed, or else the last trip; after a crash at an unknown command,
 * it is the last that printed anything. If the program prints `@cost`, a few more runs find a
 * change that makes its costs wrong, and that change comes first.
 */
#include "core/movhex/log/log.h"
#include "core/movhex/movhex.h"

typedef struct Collector {
    const MovhexCommandList *list;
    LogAsker asker;
    uint32_t first_trip; /* earlier trips are left out of the input */
    Buffer input;        /* of the latest run */
} Collector;

/* Replaces `log` by what the program prints for the first `count` commands. */
static bool run_until(Collector *collector, uint32_t count, Buffer *log)
{
    const MovhexCommandList *list = collector->list;
    collector->input.length = log->length = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (list->commands[i].verb == MOVHEX_TRAVEL_COST && i < collector->first_trip)
            continue;
        buffer_add(&collector->input, movhex_list_line(list, i));
        buffer_add_char(&collector->input, '\n');
    }
    return !collector->input.failed &&
           collector->asker.ask(collector->asker.context, buffer_text(&collector->input), log) &&
           !log->failed;
}

static uint32_t count_lines_with(Text log, Text part)
{
    uint32_t count = 0;
    for (Scanner scanner = {.rest = log}; scanner_next(&scanner);)
        count += text_search(scanner.line, part) < scanner.line.length;
    return count;
}

/* What a longer run adds. Plain lines may differ from run to run, as a time or an address does. */
static Text added_lines(Text shorter, Text longer)
{
    Scanner scanner = {.rest = longer};
    Text added = longer;
    for (Scanner old = {.rest = shorter};
         scanner_next(&old) && scanner_next(&scanner) && text_equal(old.line, scanner.line);) {
        shorter = old.rest;
        added = scanner.rest;
    }
    scanner.rest = added;
    for (uint32_t events = count_lines_with(shorter, TEXT("@"));
         events > 0 && scanner_next(&scanner);)
        events -= text_find(scanner.line, '@', 0) < scanner.line.length;
    return scanner.rest;
}

static void add_part(Buffer *out, uint32_t command, Text lines)
{
    buffer_add_format(out, "@command %u\n", command + 1);
    buffer_add(out, lines);
    if (lines.length > 0 && lines.data[lines.length - 1] != '\n')
        buffer_add_char(out, '\n');
}

/* Whether the @cost lines since an init give the true map. False when out of memory. */
static bool compare_costs(Text input, Text lines, bool *are_true)
{
    Log *opened = log_open(&movhex_puzzle, &(LogRequest){input, .text = lines}, &(Diagnostic){0});
    if (!opened)
        return false;
    const MovhexLog *log = movhex_log_of(opened);
    const MovhexTerrain *terrain = &movhex_log_last_part(log)->terrain;
    uint8_t *printed = calloc(bits_bytes(terrain->cell_count), 1);
    *are_true = printed != NULL;
    for (uint32_t line = opened->count; *are_true && line > 0; line--) {
        const MovhexEvent *event = &log->events[line];
        if (movhex_log_word(log, line) != MOVHEX_WORD_COST ||
            (event->cell != NONE && bits_has(printed, event->cell)))
            continue;
        *are_true = event->cell != NONE && event->value == terrain->costs[event->cell];
        if (*are_true)
            bits_flip(printed, event->cell);
    }
    for (MovhexHex hex = {0, 0}; *are_true && hex.y < terrain->rows; hex.y++)
        for (hex.x = 0; *are_true && hex.x < terrain->columns; hex.x++)
            *are_true =
                movhex_cost(terrain, hex) == 1 || bits_has(printed, movhex_cell(terrain, hex));
    const bool compared = printed != NULL;
    free(printed);
    log_close(opened);
    return compared;
}

/*
 * Adds the lines of a change that makes the costs wrong, found by binary search. If they are right
 * at the trip, that is the last change before it.
 */
static bool add_change(Collector *collector, uint32_t trip, Buffer *out)
{
    const MovhexCommand *commands = collector->list->commands;
    uint32_t high = trip; /* so many commands give wrong costs, or end with the last change */
    while (high > 0 && commands[high - 1].verb != MOVHEX_CHANGE_COST &&
           commands[high - 1].verb != MOVHEX_INIT)
        high--;
    uint32_t low = high; /* so many give true costs */
    while (low > 0 && commands[low - 1].verb != MOVHEX_INIT)
        low--;
    if (low == high)
        return true;
    Buffer old_maps = {0};
    Buffer before = {0};
    Buffer after = {0};
    collector->first_trip = trip;
    bool ran = run_until(collector, low, &old_maps);
    for (uint32_t count = high; ran && high - low > 1; count = low + (high - low) / 2) {
        bool are_true = false;
        ran = run_until(collector, count, &after) &&
              compare_costs(buffer_text(&collector->input),
                            added_lines(buffer_text(&old_maps), buffer_text(&after)), &are_true);
        if (are_true)
            low = MIN(count, high - 1);
        else
            high = count;
    }
    ran = ran && run_until(collector, high - 1, &before) && run_until(collector, high, &after);
    const Text lines = added_lines(buffer_text(&before), buffer_text(&after));
    if (ran && lines.length > 0 && after.length < LOG_MAX_BYTES)
        add_part(out, high - 1, lines);
    buffer_free(&old_maps);
    buffer_free(&before);
    buffer_free(&after);
    return ran;
}

/* A run that is stopped for its time or its output has an end that says nothing of the commands. */
static bool run_before(Collector *collector, uint32_t command, bool may_be_slow, Buffer *before)
{
    if (!run_until(collector, command, before))
        return false;
    const uint32_t count = count_lines_with(buffer_text(before), TEXT("@"));
    const bool is_long = before->length > LOG_MAX_BYTES / 2;
    if (!is_long && may_be_slow && !run_until(collector, command, before))
        return false;
    if (!is_long && count == count_lines_with(buffer_text(before), TEXT("@")))
        return true;
    collector->first_trip = command;
    return run_until(collector, command, before);
}

/* The events of a log; or if it has none, its lines. */
static uint32_t count_steps(const Buffer *log)
{
    uint32_t lines = 0;
    for (Scanner scanner = {.rest = buffer_text(log)}; scanner_next(&scanner);)
        lines++;
    const uint32_t events = count_lines_with(buffer_text(log), TEXT("@"));
    return events > 0 ? events : lines;
}

/*
 * For a program that died at an unknown command: finds the last that printed anything, by binary
 * search. If two runs differ in length, it prints until it is stopped, so a quarter will do.
 */
static bool find_last_printing(Collector *collector, uint32_t *command, Buffer *log)
{
    uint32_t low = 0;
    uint32_t high = collector->list->count;
    if (!run_until(collector, high, log))
        return false;
    const uint32_t first = count_steps(log);
    if (first == 0)
        return true;
    if (!run_until(collector, high, log))
        return false;
    const uint32_t all =
        count_steps(log) == first && log->length < LOG_MAX_BYTES ? first : first / 4 + 1;
    while (high - low > 1) {
        const uint32_t middle = low + (high - low) / 2;
        if (!run_until(collector, middle, log))
            return false;
        if (count_steps(log) >= all)
            high = middle;
        else
            low = middle;
    }
    *command = high - 1;
    return true;
}

static bool write_log(Collector *collector, uint32_t command, Text before, Text after, Buffer *out)
{
    const Text lines = added_lines(before, after);
    const uint32_t searched = count_lines_with(before, TEXT("@settle ")) +
                              count_lines_with(before, TEXT("@reach ")) +
                              count_lines_with(before, TEXT("@back "));
    /* Plain lines of other commands are better than nothing. */
    if (lines.length == 0 && count_lines_with(before, TEXT("@")) == 0) {
        buffer_add(out, after);
        return true;
    }
    if (count_lines_with(before, TEXT("@cost ")) > 0 && !add_change(collector, command, out))
        return false;
    if (searched > 0)
        buffer_add_format(out, "@omitted %u\n", searched);
    add_part(out, command, lines);
    return true;
}

bool movhex_log_collect(Text input, const Verdict *verdict, LogAsker asker, Buffer *out)
{
    MovhexCommandList list;
    Collector collector = {&list, .asker = asker};
    Buffer before = {0};
    Buffer after = {0};
    bool collected = movhex_list_parse(&list, input, &(Diagnostic){0});
    if (collected && list.count > 0) {
        const bool died = movhex_gave_no_answer(verdict);
        uint32_t command =
            verdict->at < list.count ? verdict->at : movhex_log_default_command(&list);
        collected =
            (!died || verdict->at != NONE || find_last_printing(&collector, &command, &before)) &&
            run_before(&collector, command, died, &before) &&
            run_until(&collector, command + 1, &after) &&
            write_log(&collector, command, buffer_text(&before), buffer_text(&after), out);
    }
    buffer_free(&before);
    buffer_free(&after);
    buffer_free(&collector.input);
    movhex_list_free(&list);
    return collected;
}
