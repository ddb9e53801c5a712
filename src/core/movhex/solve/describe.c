/* The sentences that describe a command's answer, and each step of a search. */
#include "core/movhex/solve/inspect.h"
#include "core/movhex/solve/label.h"

#include <inttypes.h>

static Phrase name_hex(const int64_t *numbers)
{
    return phrase("(%" PRId64 ", %" PRId64 ")", numbers[0], numbers[1]);
}

static Phrase describe_change(const int64_t *numbers)
{
    const int64_t change = numbers[2];
    if (change == 0)
        return phrase("A change of 0 leaves every cost as it was.");
    Phrase sentence = phrase("The cost of %s %s by %" PRId64, name_hex(numbers).text,
                             change > 0 ? "rises" : "falls", change > 0 ? change : -change);
    if (numbers[3] > 1)
        phrase_add(&sentence, ", and the change fades out over %s",
                   phrase_count((uint64_t)numbers[3], "step").text);
    phrase_add(&sentence, ". Costs stop at %d.", change > 0 ? MOVHEX_MAX_COST : 0);
    return sentence;
}

static Phrase describe_trip(const int64_t *numbers, MovhexAnswer answer)
{
    Phrase sentence =
        answer.cost == MOVHEX_NO_PATH
            ? phrase("There is no way to %s: hexagons of cost 0 cut it off.",
                     name_hex(numbers + 2).text)
            : phrase("The cheapest trip costs %s.", phrase_number((uint64_t)answer.cost).text);
    if (answer.reason == MOVHEX_CACHED)
        phrase_add(&sentence, " A cache hit: it was asked before, and nothing has changed since.");
    else if (answer.reason == MOVHEX_UNIFORM_MAP)
        phrase_add(&sentence,
                   " No search was needed: every cost is 1, so counting steps is enough.");
    else if (answer.reason == MOVHEX_STRIP_MAP)
        phrase_add(&sentence,
                   " No search was needed: on so thin a map, a tree of sums has it ready.");
    return sentence;
}

Phrase movhex_describe_answer(const MovhexCommand *command, MovhexAnswer answer)
{
    const int64_t *numbers = command->numbers;
    const Phrase first = name_hex(numbers);
    const Phrase second = name_hex(numbers + 2);
    switch (answer.reason) {
    case MOVHEX_MAP_MADE:
        return phrase("A new map of %s and %s: every cost is 1, and there are no air routes.",
                      phrase_count((uint64_t)numbers[0], "column").text,
                      phrase_count((uint64_t)numbers[1], "row").text);
    case MOVHEX_COSTS_CHANGED:
        return describe_change(numbers);
    case MOVHEX_ROUTE_ADDED:
        return phrase("An air route now leads from %s to %s, one way.", first.text, second.text);
    case MOVHEX_ROUTE_REMOVED:
        return phrase("The air route from %s to %s is removed.", first.text, second.text);
    case MOVHEX_MALFORMED:
        return phrase("This line is not a command.");
    case MOVHEX_MAP_TOO_SMALL:
        return phrase("A map needs at least one column and one row.");
    case MOVHEX_MAP_TOO_LARGE:
        return phrase("The map would be larger than the limit of %s.",
                      phrase_count(MOVHEX_MAX_HEXAGONS, "hexagon").text);
    case MOVHEX_BAD_RADIUS:
        return phrase("The radius must be at least 1, not %" PRId64 ".", numbers[3]);
    case MOVHEX_BAD_CHANGE:
        return phrase("The change must be from -%d to %d, not %" PRId64 ".", MOVHEX_MAX_CHANGE,
                      MOVHEX_MAX_CHANGE, numbers[2]);
    case MOVHEX_ROUTES_FULL:
        return phrase("%s already has %d air routes out, which is the most allowed.", first.text,
                      MOVHEX_MAX_DEPARTURES);
    case MOVHEX_NO_MAP:
        return phrase("There is no map yet: init must come first.");
    case MOVHEX_FIRST_OFF_MAP:
        return phrase("%s is off the map.", first.text);
    case MOVHEX_SECOND_OFF_MAP:
        return phrase("%s is off the map.", second.text);
    case MOVHEX_SAME_HEXAGON:
        return phrase("The trip ends where it starts, so it costs 0. No search was needed.");
    case MOVHEX_STUCK_AT_START:
        return phrase("There is no way out of %s: its cost is 0. No search was needed.",
                      first.text);
    case MOVHEX_WALLED_IN:
        return phrase("There is no way to %s: it is walled in by hexagons of cost 0.", second.text);
    default:
        return describe_trip(numbers, answer);
    }
}

static Phrase name_cell(const MovhexSearch *search, uint32_t cell)
{
    return movhex_hex_name(movhex_cell_hex(search->trip.terrain, cell));
}

static Phrase describe_settling(const MovhexSearch *search)
{
    const uint32_t cell = search->current;
    const Phrase name = name_cell(search, cell);
    const Phrase distance = phrase_number(movhex_label_distance(search, cell));
    const MovhexWeight weight = search->trip.weight;
    const uint32_t rest = movhex_inspect_bound(search, movhex_cell_hex(search->trip.terrain, cell));
    if (movhex_is_astar(search) && weight == MOVHEX_WEIGHT_GREEDY)
        return phrase("%s has the least h in the priority queue, %s, so it is settled.", name.text,
                      phrase_number(rest).text);
    if (movhex_is_astar(search))
        return phrase("%s has the least f in the priority queue, %s = %s, so it is settled.",
                      name.text,
                      movhex_f_sum(weight, distance.text, phrase_number(rest).text, " ").text,
                      movhex_f_text(weight, movhex_label_distance(search, cell), rest).text);
    if (search->bound.target_count == 0)
        return phrase("%s has the least distance in the priority queue, %s, so it is settled.",
                      name.text, distance.text);
    return phrase("%s is first in the priority queue: %s so far, and at least %s to go.", name.text,
                  distance.text, phrase_number(rest).text);
}

static Phrase describe_relaxing(const MovhexSearch *search)
{
    const Phrase name = name_cell(search, search->current);
    const uint8_t cost = search->trip.terrain->costs[search->current];
    if (cost == 0)
        return phrase("%s has cost 0: it can be entered, but never left.", name.text);
    if (search->lowered_count == 0)
        return phrase("Leaving %s costs %d, which lowers no distance on the frontier.", name.text,
                      cost);
    if (search->improved != NONE)
        return phrase("Leaving %s costs %d, which gives a cheaper path to %s: %s in place of %s.",
                      name.text, cost, name_cell(search, search->improved).text,
                      phrase_number(movhex_label_distance(search, search->improved)).text,
                      phrase_number(search->improved_from).text);
    return phrase("Leaving %s costs %d. That gives %s %s best distance yet.", name.text, cost,
                  phrase_count(search->lowered_count, "hexagon").text,
                  search->lowered_count == 1 ? "its" : "their");
}

static Phrase describe_flooding(const MovhexSearch *search)
{
    if (search->flood.state == MOVHEX_FLOOD_MET_START)
        return phrase("The flood from the goal has met the start, so there is a path.");
    return phrase("A flood backwards from the goal covers %s, and has not dried up.",
                  phrase_count(search->flood.count, "hexagon").text);
}

static Phrase describe_last_step(const MovhexSearch *search)
{
    Phrase sentence = movhex_describe_answer(&search->trip.command, search->answer);
    if (movhex_may_miss_cheapest(search) && search->answer.cost > 0)
        sentence =
            phrase("The path found costs %s.", phrase_number((uint64_t)search->answer.cost).text);
    if (search->settled_count > 0)
        phrase_add(&sentence, " The search settled %s.",
                   phrase_count(search->settled_count, "hexagon").text);
    return sentence;
}

static int line_of_answer(MovhexAnswer answer, bool fast)
{
    if (answer.reason != MOVHEX_SEARCHED)
        return answer.reason == MOVHEX_WALLED_IN ? MOVHEX_FAST_LINE_WALLED_IN : MOVHEX_LINE_TRIVIAL;
    if (answer.cost == MOVHEX_NO_PATH)
        return fast ? MOVHEX_FAST_LINE_NO_PATH : MOVHEX_LINE_NO_PATH;
    return fast ? MOVHEX_FAST_LINE_GOAL : MOVHEX_LINE_GOAL;
}

StepText movhex_search_describe(const Run *run)
{
    const MovhexSearch *search = movhex_search_of(run);
    const bool fast = run->strategy == &movhex_fast;
    switch (search->stage) {
    case MOVHEX_STAGE_READY:
        return (StepText){NO_LINE, phrase("What does the cheapest trip cost?")};
    case MOVHEX_STAGE_STARTED:
        return (StepText){MOVHEX_LINE_START,
                          phrase("The search for %s starts at %s, at distance 0.",
                                 name_cell(search, search->ends.to).text,
                                 name_cell(search, search->ends.from).text)};
    case MOVHEX_STAGE_SETTLED:
        return (StepText){fast ? MOVHEX_FAST_LINE_POP : MOVHEX_LINE_POP, describe_settling(search)};
    case MOVHEX_STAGE_RELAXED:
        return (StepText){fast ? MOVHEX_FAST_LINE_RELAX : MOVHEX_LINE_RELAX,
                          describe_relaxing(search)};
    case MOVHEX_STAGE_FLOODED:
        return (StepText){MOVHEX_FAST_LINE_FLOOD, describe_flooding(search)};
    default:
        return (StepText){line_of_answer(search->answer, fast), describe_last_step(search)};
    }
}
