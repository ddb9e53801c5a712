#include "core/movhex/judge/rules.h"

#include <math.h>

enum {
    TIME_LIMIT = 60,
    SMALL_WORK = 10000000,    /* hexagons times commands, which any working program does at once */
    SMALL_MAP = 10000,        /* hexagons */
    WIDEST_TIMED = 1000,      /* a radius; the course's public tests have none over 99 */
    WIDEST_EXACT = 500 * 1000 /* up to this radius, floats and exact fractions give the same gain */
};

/* clang-format off */
const SchoolRule movhex_rule_table[MOVHEX_RULE_COUNT] = {
    [MOVHEX_INIT] = {"`init` forgets the old map, and answers `OK`", .sources = {"the subject, init"}},
    [MOVHEX_CHANGE_COST] = {"`change_cost` answers `KO` only off the map, or for a radius of 0", .sources = {"the subject, change_cost"}},
    [MOVHEX_TOGGLE_AIR_ROUTE] = {"`toggle_air_route` answers `KO` only off the map, or for a sixth route", .sources = {"the subject, toggle_air_route"}},
    [MOVHEX_TRAVEL_COST] = {"`travel_cost` answers the least cost, or `-1`. Costs stay from 0 to 100, and nothing leaves a cost of 0",
                            .sources = {"the subject, introduction and travel_cost"}},
    [MOVHEX_RULE_STREAMS] = {"The commands come on stdin, and stdout has one line for each", .sources = {MOVHEX_INTRODUCTION}},
    [MOVHEX_RULE_TIME] = {"A large input takes at most 60 s", .sources = {"a student's report of the course's tests"}},
};
/* clang-format on */

bool movhex_ends_where_it_starts(const MovhexCommand *command, MovhexVerb verb)
{
    const int64_t *numbers = command->numbers;
    return command->verb == verb && numbers[0] == numbers[2] && numbers[1] == numbers[3];
}

const char *movhex_broken_promise(const MovhexCommand *command, bool has_map)
{
    const int64_t *numbers = command->numbers;
    if (command->verb == MOVHEX_NO_VERB)
        return "the subject promises well-formed commands";
    for (size_t i = 0; i < MOVHEX_MAX_NUMBERS; i++)
        if (numbers[i] < INT32_MIN || numbers[i] > INT32_MAX)
            return "the subject promises numbers of 32 bits";
    if (command->verb == MOVHEX_INIT)
        return numbers[0] < 1 || numbers[1] < 1 ? "the subject does not speak of empty maps" : NULL;
    if (!has_map)
        return "the subject promises an init before any other command";
    if (command->verb == MOVHEX_CHANGE_COST &&
        (numbers[2] < -MOVHEX_MAX_CHANGE || numbers[2] > MOVHEX_MAX_CHANGE || numbers[3] < 0))
        return "the subject promises a change from -10 to 10, and no negative radius";
    return NULL;
}

static bool is_wider_than(const MovhexCommand *command, int64_t radius)
{
    return command->verb == MOVHEX_CHANGE_COST && command->numbers[3] > radius;
}

/*
 * Before its first mistake, a program answered KO to all that breaks a promise, as we do. So none
 * of that has changed its map.
 */
const char *movhex_find_excuse(const MovhexCommandList *list, uint32_t at)
{
    bool has_map = false;
    bool is_inexact = false;
    for (uint32_t i = 0; i < list->count && i <= at; i++) {
        const MovhexCommand *command = &list->commands[i];
        const char *promise = movhex_broken_promise(command, has_map);
        if (promise && (at == NONE || i == at))
            return promise;
        has_map |= command->verb == MOVHEX_INIT;
        is_inexact =
            command->verb != MOVHEX_INIT && (is_inexact || is_wider_than(command, WIDEST_EXACT));
    }
    return is_inexact && at != NONE && list->commands[at].verb == MOVHEX_TRAVEL_COST
               ? "for so wide a radius, the subject's fractions and the course's floats differ"
               : NULL;
}

static void find_time(const MovhexCommandList *list, Demand *demand)
{
    double hexagons = 0;
    double work = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        const MovhexCommand *command = &list->commands[i];
        if (hexagons > SMALL_MAP && is_wider_than(command, WIDEST_TIMED)) {
            demand->seconds = INFINITY;
            demand->time_source =
                "the subject sets no time, and the course's tests have no radius so wide";
            return;
        }
        if (command->verb == MOVHEX_INIT)
            hexagons = MAX(0.0, (double)command->numbers[0] * (double)command->numbers[1]);
        work += hexagons;
    }
    if (work > SMALL_WORK) {
        demand->seconds = TIME_LIMIT;
        demand->time_source = movhex_rule_table[MOVHEX_RULE_TIME].sources[0];
    }
}

Demand movhex_find_demand(Text input, const RuleSet *rules)
{
    (void)rules;
    Demand demand = {DEMAND_SOLVE, .source = MOVHEX_INTRODUCTION};
    MovhexCommandList list = {0};
    if (movhex_list_parse(&list, input, IGNORED_ERROR)) {
        for (uint32_t i = 0; i < list.count; i++)
            if (movhex_ends_where_it_starts(&list.commands[i], MOVHEX_TOGGLE_AIR_ROUTE))
                demand =
                    (Demand){DEMAND_EITHER,
                             .source = "the subject does not speak of a route to its own hexagon"};
        const char *promise = movhex_find_excuse(&list, NONE);
        if (promise)
            demand = (Demand){DEMAND_NOTHING, .source = promise};
        find_time(&list, &demand);
    }
    movhex_list_free(&list);
    return demand;
}
