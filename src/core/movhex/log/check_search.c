/* Checks the last search of a log: each step, the order, and after a wrong answer, our route. */
#include "core/movhex/log/log.h"

#include <inttypes.h>

/* How far before a search its other end may be printed, if a program searches from both. */
enum { OTHER_END_LINES = 16 };

typedef struct Check {
    MovhexLog *log;
    const MovhexLogPart *part;
    const uint8_t *costs;
    MovhexRoute ends;
    bool has[2];          /* lines from the start, and lines from the goal */
    HashIndex printed;    /* of the lines, by direction, cell and distance */
    uint32_t *least[2];   /* by direction and cell: the line with its least distance, or 0 */
    uint8_t *settled;     /* a bit for each cell */
    uint32_t last_settle; /* the latest line that settled a hexagon for the first time, or 0 */
} Check;

static bool is_back(const Check *check, uint32_t line)
{
    return movhex_log_word(check->log, line) == MOVHEX_WORD_BACK;
}

static bool is_search(const Check *check, uint32_t line)
{
    return movhex_word_is_search(movhex_log_word(check->log, line));
}

static uint32_t source_of(const Check *check, bool back)
{
    return back ? check->ends.to : check->ends.from;
}

static Phrase name_of(const Check *check, uint32_t cell)
{
    return movhex_log_name(check->part, cell);
}

/* The line that printed a cell with a distance, or 0. `probe` is then where to add one. */
static uint32_t probe_line(const Check *check, bool back, uint32_t cell, int64_t distance,
                           HashProbe *probe)
{
    *probe = hash_index_probe(&check->printed, (uint64_t)distance << 32 | cell);
    for (uint32_t line = 0; hash_index_next(&check->printed, probe, &line);) {
        const MovhexEvent *event = &check->log->events[line];
        if (event->cell == cell && event->value == distance && is_back(check, line) == back)
            return line;
    }
    return 0;
}

static uint32_t find_line(const Check *check, bool back, uint32_t cell, int64_t distance)
{
    const uint32_t least = check->least[back][cell];
    if (least == 0 || check->log->events[least].value > distance)
        return 0;
    return check->log->events[least].value == distance
               ? least
               : probe_line(check, back, cell, distance, &(HashProbe){0});
}

/* Only a distance that is not a cell's least goes into the index. False when out of memory. */
static bool remember(Check *check, uint32_t line)
{
    const MovhexEvent *events = check->log->events;
    const bool back = is_back(check, line);
    uint32_t *least = &check->least[back][events[line].cell];
    uint32_t other = line;
    if (*least == 0 || events[line].value < events[*least].value) {
        other = *least;
        *least = line;
    }
    HashProbe probe;
    return other == 0 ||
           probe_line(check, back, events[other].cell, events[other].value, &probe) > 0 ||
           hash_index_add(&check->printed, &probe, other);
}

/* The earlier line that an event is one legal move from, or 0. */
static uint32_t find_step(const Check *check, const MovhexEvent *event, bool back)
{
    for (MovhexMoves moves = {check->part, event->cell, .inward = !back};
         movhex_moves_next(&moves);) {
        const uint8_t cost = check->costs[back ? event->cell : moves.other];
        const uint32_t from =
            cost > 0 ? find_line(check, back, moves.other, event->value - cost) : 0;
        if (from > 0)
            return from;
    }
    return 0;
}

/* A printed hexagon from which a wrong move would give an event's distance. */
typedef struct Cause {
    uint32_t cell;
    const char *text; /* follows the hexagon's name; NULL if there is no such hexagon */
} Cause;

static bool adds_up(const Check *check, const MovhexEvent *event, bool back, uint32_t other)
{
    return find_line(check, back, other, event->value - check->costs[back ? event->cell : other]) >
           0;
}

static Cause find_wrong_cost(const Check *check, const MovhexEvent *event, bool back)
{
    Cause cause = {0};
    for (MovhexMoves moves = {check->part, event->cell, .inward = !back};
         movhex_moves_next(&moves);) {
        if (adds_up(check, event, back, moves.other))
            return (Cause){moves.other, moves.count > MOVHEX_SIDES
                                            ? "by air, but no flight leaves a hexagon of cost 0"
                                            : "if a hexagon of cost 0 could be left"};
        const uint8_t entered = check->costs[back ? moves.other : event->cell];
        if (find_line(check, back, moves.other, event->value - entered) > 0)
            cause = (Cause){moves.other, "if a cost were paid on entering, and not on leaving"};
    }
    return cause;
}

static Cause find_wrong_move(const Check *check, const MovhexEvent *event, bool back)
{
    const MovhexTerrain *terrain = &check->part->terrain;
    for (MovhexMoves moves = {check->part, event->cell, .inward = back}; movhex_moves_next(&moves);)
        if (adds_up(check, event, back, moves.other))
            return (Cause){moves.other, "if an air route could be flown both ways"};
    const MovhexHex hex = movhex_cell_hex(terrain, event->cell);
    for (uint32_t i = 0; i < check->part->command; i++) {
        const MovhexCommand *toggle = &check->log->list.commands[i];
        if (toggle->verb != MOVHEX_TOGGLE_AIR_ROUTE ||
            !movhex_terrain_has_named(terrain, toggle, 0) ||
            !movhex_terrain_has_named(terrain, toggle, 1) ||
            !movhex_hex_equal(movhex_named_hex(toggle, !back), hex))
            continue;
        const uint32_t other = movhex_cell(terrain, movhex_named_hex(toggle, back));
        if (adds_up(check, event, back, other))
            return (Cause){other, "by an air route that was removed or refused"};
    }
    for (int32_t y = hex.y - 1; y <= hex.y + 1; y += 2) {
        const MovhexHex corner = {hex.x + (hex.y % 2 == 0 ? 1 : -1), y};
        if (movhex_terrain_has(terrain, corner.x, corner.y) &&
            adds_up(check, event, back, movhex_cell(terrain, corner)))
            return (Cause){movhex_cell(terrain, corner),
                           "if the two touched: odd rows sit half a hexagon to the right"};
    }
    return (Cause){0};
}

/* The line from which a legal move gives an event's cell the least distance, or 0. */
static uint32_t find_best_step(const Check *check, uint32_t cell, bool back, int64_t *distance)
{
    uint32_t best = 0;
    for (MovhexMoves moves = {check->part, cell, .inward = !back}; movhex_moves_next(&moves);) {
        const uint32_t line = check->least[back][moves.other];
        const uint8_t cost = check->costs[back ? cell : moves.other];
        const int64_t sum = check->log->events[line].value + cost;
        if (line > 0 && cost > 0 && (best == 0 || sum < *distance)) {
            best = line;
            *distance = sum;
        }
    }
    return best;
}

static void report_step(const Check *check, uint32_t line)
{
    MovhexLog *log = check->log;
    const MovhexEvent *event = &log->events[line];
    const bool back = is_back(check, line);
    int64_t legal = 0;
    const uint32_t best = find_best_step(check, event->cell, back, &legal);
    Cause cause = find_wrong_cost(check, event, back);
    if (!cause.text)
        cause = find_wrong_move(check, event, back);
    Phrase text = phrase("%s is printed at distance %" PRId64 ", but ",
                         name_of(check, event->cell).text, event->value);
    if (best > 0) {
        const MovhexEvent *from = &log->events[best];
        phrase_add(&text, "the best move, %s %s, gives %" PRId64 " + %" PRId64 " = %" PRId64,
                   back ? "to" : "from", name_of(check, from->cell).text, from->value,
                   legal - from->value, legal);
        log->wrong.text = phrase("%" PRId64 ", not %" PRId64, event->value, legal);
        log->other = (MovhexLogMark){from->cell, phrase("%" PRId64 " + %" PRId64 " = %" PRId64,
                                                        from->value, legal - from->value, legal)};
    } else {
        phrase_add(&text, "no move joins it to a hexagon that was printed before");
        log->wrong.text = phrase("%" PRId64 ", by no legal move", event->value);
    }
    if (cause.text)
        phrase_add(&text, ". It would fit a move %s %s %s", back ? "to" : "from",
                   name_of(check, cause.cell).text, cause.text);
    else if (best > 0)
        phrase_add(&text, ". Check what that move costs in your program, and that each search "
                          "resets the distances");
    if (cause.text && best == 0)
        log->other = (MovhexLogMark){cause.cell, phrase("perhaps %s here", back ? "to" : "from")};
    log->wrong.cell = event->cell;
    log_set_finding(&log->log, line, "%s", text.text);
}

static void check_step(const Check *check, uint32_t line)
{
    MovhexEvent *event = &check->log->events[line];
    const bool back = is_back(check, line);
    const uint32_t same = find_line(check, back, event->cell, event->value);
    const bool is_source = event->cell == source_of(check, back) && event->value == 0;
    event->from = same > 0 ? check->log->events[same].from : find_step(check, event, back);
    if (!is_source && same == 0 && event->from == 0 &&
        !movhex_log_is_torn_before(check->log, line) &&
        movhex_log_replace_finding(check->log, line))
        report_step(check, line);
}

/* A queue that starts with every hexagon in it gives those with no way last. */
static void check_order(Check *check, uint32_t line)
{
    MovhexLog *log = check->log;
    const MovhexEvent *event = &log->events[line];
    const uint32_t before = check->last_settle;
    const MovhexEvent *earlier = &log->events[before];
    if (movhex_log_word(log, line) != MOVHEX_WORD_SETTLE || bits_has(check->settled, event->cell))
        return;
    bits_flip(check->settled, event->cell);
    check->last_settle = line;
    if (before == 0 || movhex_log_is_torn_before(log, line) ||
        movhex_log_is_infinite(check->part, event->value))
        return;
    if (movhex_log_is_infinite(check->part, earlier->value) &&
        movhex_log_replace_finding(log, before)) {
        log_set_finding(&log->log, before,
                        "%s is settled at %" PRId64 ", which no way can cost, while %s still waits "
                        "at %" PRId64 ". Check the order of the queue, and what is put into it",
                        name_of(check, earlier->cell).text, earlier->value,
                        name_of(check, event->cell).text, event->value);
        log->wrong = (MovhexLogMark){earlier->cell, phrase("settled at %" PRId64, earlier->value)};
        log->other = (MovhexLogMark){event->cell, phrase("waits at %" PRId64, event->value)};
    } else if (event->value < earlier->value && movhex_log_replace_finding(log, line)) {
        log_set_finding(
            &log->log, line,
            "%s is settled at distance %" PRId64 ", after %s at %" PRId64
            ". The queue did not give its least entry: check the heap. For A*, print @reach",
            name_of(check, event->cell).text, event->value, name_of(check, earlier->cell).text,
            earlier->value);
        log->wrong =
            (MovhexLogMark){event->cell, phrase("%" PRId64 " comes too late", event->value)};
        log->other =
            (MovhexLogMark){earlier->cell, phrase("%" PRId64 " came first", earlier->value)};
    }
}

/*
 * Bellman-Ford may print the start in each pass, which looks like a new search. So the lines back
 * to the last search from another hexagon count as printed.
 */
static uint32_t first_from_same_source(const Check *check)
{
    const MovhexLog *log = check->log;
    uint32_t first = log->search_line;
    for (uint32_t line = first - 1; line > check->part->first_line; line--) {
        if (!is_search(check, line) || !bits_has(log->begins, line))
            continue;
        if (log->events[line].cell != source_of(check, is_back(check, line)))
            break;
        first = line;
    }
    return first;
}

static bool check_lines(Check *check)
{
    MovhexLog *log = check->log;
    for (uint32_t line = first_from_same_source(check); line <= log->log.count; line++) {
        const MovhexEvent *event = &log->events[line];
        const bool is_last_search = line >= log->search_line;
        if (!is_search(check, line))
            continue;
        if (event->cell == NONE) {
            if (is_last_search && log->is_checked && movhex_log_replace_finding(log, line))
                log_set_finding(&log->log, line,
                                "this hexagon is not on the map of %d columns and %d rows. Check "
                                "the test for the border, and that X is the column",
                                check->part->terrain.columns, check->part->terrain.rows);
            continue;
        }
        const bool is_finite = !movhex_log_is_infinite(check->part, event->value);
        if (is_last_search && is_finite && log->is_checked)
            check_step(check, line);
        if (is_last_search)
            check_order(check, line);
        if (is_finite && !remember(check, line))
            return false;
    }
    return true;
}

/* Where a missed hexagon shows: its own line, or else the first that is further, or the last. */
static uint32_t line_of_miss(const Check *check, uint32_t cell, int64_t distance, bool back)
{
    const MovhexLog *log = check->log;
    uint32_t last = log->search_line;
    if (check->least[back][cell] >= log->search_line)
        return check->least[back][cell];
    for (uint32_t line = log->search_line; line <= log->log.count; line++) {
        if (is_search(check, line))
            last = line;
        if (movhex_log_word(log, line) == MOVHEX_WORD_SETTLE && log->events[line].value > distance)
            break;
    }
    return last;
}

static void report_miss(const Check *check, MovhexRoute move, int64_t distance, bool by_air)
{
    MovhexLog *log = check->log;
    const bool back = !check->has[false];
    const uint32_t line = line_of_miss(check, move.to, distance, back);
    const int64_t cost = check->costs[back ? move.to : move.from];
    const bool is_printed = log->events[line].cell == move.to;
    const Phrase printed = phrase("%" PRId64, log->events[line].value);
    log_set_finding(
        &log->log, line,
        "%s, on our route, is never printed with its true distance, %" PRId64 ": that is %" PRId64
        " at %s, and %" PRId64 " for the %s. %s",
        name_of(check, move.to).text, distance, distance - cost, name_of(check, move.from).text,
        cost, by_air ? "flight" : "step",
        by_air ? "Check that this air route is kept, and what it costs"
        : is_printed
            ? "Check that this step is tried, and that a better way replaces an earlier one"
            : "Check that this step is tried, and that the search does not stop too soon");
    log->wrong =
        (MovhexLogMark){move.to, is_printed ? phrase("%s, not %" PRId64, printed.text, distance)
                                            : phrase("missed: %" PRId64, distance)};
    log->other = (MovhexLogMark){
        move.from, phrase("%" PRId64 " + %" PRId64 " = %" PRId64, distance - cost, cost, distance)};
}

/* Goes along our route from the end that the program starts at. */
static void find_miss(const Check *check, int64_t total)
{
    const MovhexTerrain *terrain = &check->part->terrain;
    const MovhexPath *route = &check->log->route;
    const bool back = !check->has[false];
    int64_t distance = 0;
    for (uint32_t i = 1; i < route->count; i++) {
        const MovhexStop *stop = &route->stops[back ? route->count - i : i];
        const uint32_t left = movhex_cell(terrain, stop[-1].hex);
        const uint32_t entered = movhex_cell(terrain, stop->hex);
        const MovhexRoute move = {back ? entered : left, back ? left : entered};
        distance += check->costs[left];
        if (find_line(check, back, move.to, distance) == 0 &&
            find_line(check, !back, move.to, total - distance) == 0) {
            report_miss(check, move, distance, stop->by_air);
            return;
        }
    }
}

static bool check_route(const Check *check)
{
    MovhexLog *log = check->log;
    const MovhexTrip trip = {&check->part->terrain, log->list.commands[check->part->command],
                             MOVHEX_WEIGHT_1};
    Run *run = strategy_solve(&movhex_fast, &trip);
    const bool found = run && movhex_inspect_goal_path(movhex_search_of(run), &log->route);
    const int64_t total = found ? movhex_search_of(run)->answer.cost : MOVHEX_NO_PATH;
    const bool back = !check->has[false];
    run_destroy(run);
    log->log.remark_explains =
        total > 0 && find_line(check, back, source_of(check, !back), total) > 0;
    if (log->log.remark_explains)
        movhex_log_remark(log, "The search finds the true cost, so look at what is done with it.");
    else
        find_miss(check, total);
    if (log->log.finding_line == 0)
        log->route.count = 0;
    return found;
}

/* Why the distances cannot be read as from the start, or to the goal; NULL if they can. */
static const char *why_unchecked(Check *check)
{
    const MovhexLog *log = check->log;
    const uint32_t first = MAX(log->search_line, check->part->first_line + OTHER_END_LINES + 1);
    for (uint32_t line = first - OTHER_END_LINES; line <= log->log.count; line++) {
        const MovhexEvent *event = &log->events[line];
        const bool back = is_back(check, line);
        if (!is_search(check, line))
            continue;
        if (!back && event->cell == check->ends.to && event->value == 0)
            return "it has the goal at distance 0. For a search from the goal, print @back";
        if (line < log->search_line || check->has[back] ||
            movhex_log_is_infinite(check->part, event->value))
            continue;
        check->has[back] = true;
        if (event->cell == source_of(check, back) && event->value != 0)
            return "its first distance is not 0. If that is A*'s f, print g, with @reach";
        if (event->cell != source_of(check, back))
            return back ? "@back does not begin with the goal at 0"
                        : "it does not begin with the start at 0. It may resume an earlier "
                          "search, or HEX may not be X Y or Y*columns+X";
    }
    return check->has[false] || check->has[true] ? NULL : "it has no distances";
}

/* What the trips before the last have to do with the hexagon that its search begins at. */
typedef struct EarlierTrips {
    uint32_t count;
    bool may_begin_there; /* on another map, or in the other direction */
    bool stays_there;     /* from that hexagon to itself */
    bool is_repeated;     /* one has both ends of the last */
} EarlierTrips;

static EarlierTrips find_earlier_trips(const Check *check)
{
    const MovhexCommand *commands = check->log->list.commands;
    const MovhexCommand *last = &commands[check->part->command];
    const MovhexHex source = movhex_named_hex(last, !check->has[false]);
    EarlierTrips trips = {0};
    bool has_same_source = false;
    for (const MovhexCommand *command = commands; command < last; command++) {
        const int64_t *at = command->numbers;
        /* On another map, the same index is another hexagon. */
        trips.may_begin_there |= command->verb == MOVHEX_INIT && trips.count > 0;
        trips.may_begin_there |= command->verb != MOVHEX_TRAVEL_COST && has_same_source;
        if (command->verb != MOVHEX_TRAVEL_COST)
            continue;
        const bool starts = at[0] == source.x && at[1] == source.y;
        const bool ends = at[2] == source.x && at[3] == source.y;
        trips.count++;
        has_same_source |= check->has[false] ? starts : ends;
        trips.may_begin_there |= check->has[false] ? ends : starts;
        trips.stays_there |= starts && ends;
        trips.is_repeated |= memcmp(at, last->numbers, sizeof last->numbers) == 0;
    }
    return trips;
}

/*
 * In a log with no @command, the last trip may have needed no search. The last one printed is then
 * an earlier trip's, perhaps on another map.
 */
static bool may_be_earlier(const Check *check, EarlierTrips trips)
{
    const MovhexLog *log = check->log;
    uint32_t last = log->log.count;
    while (!is_search(check, last))
        last--;
    const bool ends_at_goal = log->events[last].cell == source_of(check, check->has[false]);
    return trips.may_begin_there &&
           !(ends_at_goal && (log->search_count == 1 || log->search_count > trips.count));
}

static void report_no_search(MovhexLog *log, const Verdict *verdict)
{
    log_set_finding_at_end(
        &log->log,
        "no search ran for command %u, which answers %s and not %s. If that comes from "
        "a cache, empty it at every init, change_cost and toggle_air_route",
        verdict->at + 1, verdict->given.text, verdict->expected.text);
}

static bool check_search(Check *check, bool is_wrong)
{
    const uint32_t cell_count = check->part->terrain.cell_count;
    check->least[false] = calloc(cell_count, sizeof(uint32_t));
    check->least[true] = calloc(cell_count, sizeof(uint32_t));
    check->settled = calloc(bits_bytes(cell_count), 1);
    const bool checked = check->least[false] && check->least[true] && check->settled &&
                         hash_index_create(&check->printed, 0) && check_lines(check) &&
                         (!is_wrong || check->log->log.finding_line > 0 || check_route(check));
    free(check->least[false]);
    free(check->least[true]);
    free(check->settled);
    hash_index_free(&check->printed);
    return checked;
}

bool movhex_log_check_search(MovhexLog *log, const Verdict *verdict)
{
    const MovhexLogPart *part = movhex_log_last_part(log);
    Check check = {log, part, .costs = part->terrain.costs};
    const bool is_trip = movhex_log_ends(log, part, &check.ends);
    const bool is_judged = verdict && verdict->at == part->command;
    const bool is_wrong = is_judged && movhex_log_is_whole(log, verdict);
    if (log->search_line == 0) {
        if (log->word_counts[MOVHEX_WORD_OMITTED] > 0 && is_wrong && is_trip &&
            check.ends.from != check.ends.to)
            report_no_search(log, verdict);
        else if (log->word_counts[MOVHEX_WORD_OMITTED] > 0 && is_trip)
            movhex_log_remark(log, "The program printed no search for this trip.");
        return true;
    }
    const char *reason = is_trip ? why_unchecked(&check) : "the command is no trip on the map";
    const EarlierTrips trips =
        !reason && part->first_line == 0 ? find_earlier_trips(&check) : (EarlierTrips){0};
    if (trips.stays_there && !is_judged)
        reason = "its first line may be that of an earlier trip";
    if (reason) {
        movhex_log_remark(log, phrase("The search is not checked: %s.", reason).text);
        return true;
    }
    log->is_checked = is_judged || !may_be_earlier(&check, trips);
    if (!log->is_checked)
        movhex_log_remark(log, "Only its order is checked: it may be an earlier trip's.");
    else if (is_judged && trips.is_repeated)
        movhex_log_remark(log, "If a cache answered the trip, this search is an earlier one.");
    return check_search(&check, is_wrong);
}
