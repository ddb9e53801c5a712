/* Reads a log's lines: which command each belongs to, what it names, and where a search begins. */
#include "core/movhex/log/log.h"

enum {
    MAX_NUMBERS = 3,
    LOWEST_INFINITY = 999,
    /* A search from both ends may print one end and its moves before it prints the other. */
    MAX_FIRST_LINES = 2 + MOVHEX_SIDES + MOVHEX_MAX_DEPARTURES,
};

/* How many whole numbers the arguments are; 0 if they are anything else. */
static size_t read_numbers(Text arguments, int64_t numbers[MAX_NUMBERS])
{
    size_t count = 0;
    for (Text word; text_next_word(&arguments, &word); count++)
        if (count == MAX_NUMBERS || !movhex_parse_number(word, &numbers[count]))
            return 0;
    return count;
}

static bool is_hex_and_value(Text arguments)
{
    return read_numbers(arguments, (int64_t[MAX_NUMBERS]){0}) > 1;
}

static bool is_count(Text arguments)
{
    return text_to_integer(arguments, 1, UINT32_MAX, &(int64_t){0});
}

const LogWord movhex_log_words[] = {
    [MOVHEX_WORD_SETTLE] = {"settle", "HEX DIST", "from Dijkstra's queue. HEX: X Y, or Y*columns+X",
                            is_hex_and_value},
    [MOVHEX_WORD_REACH] = {"reach", "HEX DIST", "the same, in any order: A*, Bellman-Ford",
                           is_hex_and_value},
    [MOVHEX_WORD_BACK] = {"back", "HEX DIST", "searched from the goal", is_hex_and_value},
    [MOVHEX_WORD_COST] = {"cost", "HEX C", "a cost after a change", is_hex_and_value},
    [MOVHEX_WORD_COMMAND] = {"command", "N", NULL, is_count},
    [MOVHEX_WORD_OMITTED] = {"omitted", "COUNT", NULL, is_count},
    {0},
};

uint32_t movhex_log_default_command(const MovhexCommandList *list)
{
    for (uint32_t count = list->count; count > 0; count--)
        if (list->commands[count - 1].verb == MOVHEX_TRAVEL_COST)
            return count - 1;
    return list->count > 0 ? list->count - 1 : NONE;
}

/* Keeps the last commands that the log names. One that the input lacks stands for the default. */
static void find_parts(MovhexLog *log)
{
    const uint32_t usual = movhex_log_default_command(&log->list);
    for (uint32_t line = 1; line <= log->log.count; line++) {
        int64_t number = 0;
        if (movhex_log_word(log, line) != MOVHEX_WORD_COMMAND)
            continue;
        if (log->part_count == MOVHEX_LOG_MAX_PARTS)
            log->parts[0] = log->parts[--log->part_count];
        if (log->part_count > 0)
            log->parts[0].last_line = line - 1;
        const bool exists =
            text_to_integer(log_line(&log->log, line).arguments, 1, log->list.count, &number);
        log->parts[log->part_count++] =
            (MovhexLogPart){exists ? (uint32_t)number - 1 : usual, .first_line = line};
    }
    if (log->part_count == 0)
        log->parts[log->part_count++].command = usual;
    log->parts[log->part_count - 1].last_line = log->log.count;
}

static bool make_map(const MovhexCommandList *list, MovhexLogPart *part)
{
    MovhexTerrain *terrain = &part->terrain;
    if (!movhex_list_terrain(list, part->command == NONE ? 0 : part->command + 1, terrain))
        return false;
    int64_t longest = 0;
    for (uint32_t cell = 0; cell < terrain->cell_count; cell++)
        longest += terrain->costs[cell];
    part->infinite = MAX(longest + MOVHEX_MAX_COST + 1, LOWEST_INFINITY);
    return true;
}

bool movhex_log_ends(const MovhexLog *log, const MovhexLogPart *part, MovhexRoute *ends)
{
    if (part->command == NONE || log->list.commands[part->command].verb != MOVHEX_TRAVEL_COST)
        return false;
    *ends = (MovhexRoute){NONE, NONE};
    movhex_terrain_trip(&part->terrain, &log->list.commands[part->command], ends,
                        &(MovhexAnswer){0});
    return ends->from != NONE;
}

static MovhexEvent read_event(const MovhexTerrain *terrain, Text arguments)
{
    int64_t numbers[MAX_NUMBERS] = {0};
    const size_t count = read_numbers(arguments, numbers);
    const int64_t columns = MAX(terrain->columns, 1);
    const int64_t x = count == MAX_NUMBERS ? numbers[0] : numbers[0] % columns;
    const int64_t y = count == MAX_NUMBERS ? numbers[1] : numbers[0] / columns;
    const bool is_on_map = count > 1 && movhex_terrain_has(terrain, x, y);
    return (MovhexEvent){
        numbers[MAX(count, 1) - 1],
        .cell = is_on_map ? movhex_cell(terrain, (MovhexHex){(int32_t)x, (int32_t)y}) : NONE};
}

/* The search that is being read. */
typedef struct Search {
    uint32_t length;
    uint32_t sources[2]; /* the lines with the distance 0, forward and back; or 0 */
    bool has_moved;      /* it has another distance too */
} Search;

/* A distance of 0 begins a new search, unless it is a repeat, or the other end of the same trip. */
static bool begins_search(const MovhexLog *log, const Search *search, uint32_t line)
{
    const uint32_t source = search->sources[movhex_log_word(log, line) == MOVHEX_WORD_BACK];
    if (source == 0)
        return search->length >= MAX_FIRST_LINES ||
               (search->has_moved && !search->sources[0] && !search->sources[1]);
    return search->has_moved || log->events[source].cell != log->events[line].cell;
}

static bool has_several_trips(const MovhexCommandList *list)
{
    uint32_t trips = 0;
    for (uint32_t i = 0; i < list->count; i++)
        trips += list->commands[i].verb == MOVHEX_TRAVEL_COST;
    return trips > 1;
}

/* Costs that are printed in the middle of a search do not begin a series of their own. */
static void read_events(MovhexLog *log)
{
    const bool may_have_several = log->parts[0].first_line == 0 && has_several_trips(&log->list);
    Search search = {0};
    uint32_t first_cost = 0;
    for (LogLine line = {0}; log_next_event(&log->log, &line);) {
        const MovhexEvent event = log->events[line.number] =
            read_event(&movhex_log_part(log, line.number)->terrain, line.arguments);
        const bool is_search = movhex_word_is_search(line.word);
        log->word_counts[line.word]++;
        if (line.word == MOVHEX_WORD_COST && first_cost == 0)
            first_cost = line.number;
        if (line.word == MOVHEX_WORD_COMMAND ||
            (is_search && (search.length == 0 || (may_have_several && event.value == 0 &&
                                                  begins_search(log, &search, line.number))))) {
            if (first_cost > 0)
                bits_flip(log->begins, first_cost);
            bits_flip(log->begins, line.number);
            search = (Search){0};
            first_cost = 0;
            log->search_count += is_search;
            log->search_line = is_search ? line.number : 0;
        }
        if (!is_search)
            continue;
        first_cost = 0;
        search.length++;
        search.has_moved |= event.value != 0;
        if (event.value == 0)
            search.sources[line.word == MOVHEX_WORD_BACK] = line.number;
    }
    if (first_cost > 0)
        bits_flip(log->begins, first_cost);
}

bool movhex_log_read(MovhexLog *log)
{
    find_parts(log);
    for (uint32_t i = 0; i < log->part_count; i++)
        if (!make_map(&log->list, &log->parts[i]))
            return false;
    log->events = calloc((size_t)log->log.count + 1, sizeof *log->events);
    log->begins = calloc(bits_bytes(log->log.count), 1);
    if (!log->events || !log->begins)
        return false;
    read_events(log);
    return true;
}

bool movhex_moves_next(MovhexMoves *moves)
{
    const MovhexTerrain *terrain = &moves->part->terrain;
    const MovhexRoutes *routes = &terrain->routes;
    const uint32_t index = moves->count++;
    if (index < MOVHEX_SIDES) {
        moves->other = movhex_cell_neighbour(terrain, moves->cell, (int)index);
        return true;
    }
    if (moves->inward) {
        moves->arrival = index == MOVHEX_SIDES ? movhex_routes_first_to(routes, moves->cell)
                                               : routes->arrivals[moves->arrival].next;
        if (moves->arrival != NONE)
            moves->other = routes->list[moves->arrival].from;
        return moves->arrival != NONE;
    }
    uint32_t landings[MOVHEX_MAX_DEPARTURES];
    if (index - MOVHEX_SIDES >= movhex_routes_from(routes, moves->cell, landings))
        return false;
    moves->other = landings[index - MOVHEX_SIDES];
    return true;
}

/* Takes a number off a plain line, if one comes next. Any but a coordinate gives -1. */
static bool take_coordinate(Text *rest, int64_t *number)
{
    Text after = *rest;
    Text word;
    if (!log_next_plain_word(&after, &word) || !text_is_integer(word))
        return false;
    const bool has_sign_or_point =
        word.data > rest->data && (word.data[-1] == '-' || word.data[-1] == '.');
    if (has_sign_or_point || !text_to_integer(word, 0, INT32_MAX, number))
        *number = -1;
    *rest = after;
    return true;
}

/* Takes off a word such as "y", "y2", "ny" or "row", if one comes next. */
static bool take_axis(Text *rest, char letter, Text name)
{
    Text after = *rest;
    Text word;
    if (!log_next_plain_word(&after, &word))
        return false;
    const bool is_axis = text_equal_any_case(word, name) ||
                         (word.length <= 2 && text_find(word, letter, 0) < word.length);
    if (is_axis)
        *rest = after;
    return is_axis;
}

bool movhex_log_next_hex(const MovhexTerrain *terrain, Text *rest, MovhexHex *hex)
{
    while (rest->length > 0) {
        const bool row_is_first = take_axis(rest, 'y', TEXT("row"));
        const bool has_names = row_is_first || take_axis(rest, 'x', TEXT("col"));
        int64_t x = 0;
        int64_t y = 0;
        if (!take_coordinate(rest, row_is_first ? &y : &x)) {
            if (!has_names)
                log_next_plain_word(rest, &(Text){0});
            continue;
        }
        if (has_names)
            take_axis(rest, row_is_first ? 'x' : 'y', row_is_first ? TEXT("col") : TEXT("row"));
        if (take_coordinate(rest, row_is_first ? &x : &y) && movhex_terrain_has(terrain, x, y)) {
            *hex = (MovhexHex){(int32_t)x, (int32_t)y};
            return true;
        }
    }
    return false;
}
