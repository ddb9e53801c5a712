#include "core/movhex/answer.h"

#include "core/movhex/terrain.h"

#include <inttypes.h>

void movhex_answer_print(Buffer *out, MovhexVerb verb, MovhexAnswer answer)
{
    if (verb != MOVHEX_TRAVEL_COST) {
        buffer_add(out, movhex_is_ok(answer.reason) ? TEXT("OK\n") : TEXT("KO\n"));
    } else if (answer.cost == MOVHEX_NO_WAY) {
        buffer_add(out, TEXT("-1\n"));
    } else {
        char digits[DECIMAL_MAX_DIGITS + 1];
        char *end = buffer_put_decimal(digits, (uint64_t)answer.cost);
        *end++ = '\n';
        buffer_add(out, (Text){digits, (size_t)(end - digits)});
    }
}

static Phrase pair(const int64_t *numbers)
{
    return phrase("(%" PRId64 ", %" PRId64 ")", numbers[0], numbers[1]);
}

static Phrase explain_change(const int64_t *numbers)
{
    const int64_t change = numbers[2];
    if (change == 0)
        return phrase("A change of 0 leaves every cost as it was.");
    Phrase words = phrase("The cost of %s %s by %" PRId64, pair(numbers).text,
                          change > 0 ? "rises" : "falls", change > 0 ? change : -change);
    if (numbers[3] > 1)
        phrase_add(&words, ", and the change fades out over %s",
                   phrase_count((uint64_t)numbers[3], "step").text);
    phrase_add(&words, ". Costs stop at %d.", change > 0 ? MOVHEX_MAX_COST : 0);
    return words;
}

static Phrase explain_trip(const int64_t *numbers, MovhexAnswer answer)
{
    Phrase words =
        answer.cost == MOVHEX_NO_WAY
            ? phrase("There is no way to %s: hexagons of cost 0 cut it off.",
                     pair(numbers + 2).text)
            : phrase("The cheapest trip costs %s.", phrase_number((uint64_t)answer.cost).text);
    if (answer.reason == MOVHEX_CACHED)
        phrase_add(&words, " A cache hit: it was asked before, and nothing has changed since.");
    else if (answer.reason == MOVHEX_LEVEL_MAP)
        phrase_add(&words, " No search was needed: every cost is 1, so counting steps is enough.");
    else if (answer.reason == MOVHEX_STRIP_MAP)
        phrase_add(&words, " No search was needed: on so thin a map, a tree of sums has it ready.");
    return words;
}

Phrase movhex_answer_explain(const MovhexCommand *command, MovhexAnswer answer)
{
    const int64_t *numbers = command->numbers;
    const Phrase first = pair(numbers);
    const Phrase second = pair(numbers + 2);
    switch (answer.reason) {
    case MOVHEX_MAP_MADE:
        return phrase("A new map of %s and %s: every cost is 1, and there are no air routes.",
                      phrase_count((uint64_t)numbers[0], "column").text,
                      phrase_count((uint64_t)numbers[1], "row").text);
    case MOVHEX_COSTS_CHANGED:
        return explain_change(numbers);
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
        return explain_trip(numbers, answer);
    }
}
