/* The judge's test cases for Movhex, which commands are beyond the course, and shrinking. */
#include "core/movhex/judge/diagnosis.h"
#include "core/movhex/judge/judge.h"

#define MAP "init 9 7\n"
#define TRIP "travel_cost 0 0 8 6\n"
#define FLIGHT "toggle_air_route 0 0 8 6\n"
#define RAISE "change_cost 0 0 10 1\n"
#define BLOCK "change_cost 0 0 -1 1\n"
#define FIVE_FLIGHTS                                                                               \
    "toggle_air_route 0 0 1 5\ntoggle_air_route 0 0 2 5\ntoggle_air_route 0 0 3 5\n"               \
    "toggle_air_route 0 0 4 5\ntoggle_air_route 0 0 5 5\n"

/* These are a student's report of the limits for each test. We know of no official copy. */
static const GradeLimit limits[] = {
    {"30L", 10, 26},    {"30", 11, 26},  {"27", 12, 68},    {"24", 20.5, 110},
    {"21", 25.25, 152}, {"18", 30, 194}, {"Open", 60, 300}, {0},
};

/* clang-format off */
static const TestCase suite[] = {
    {"one-hexagon", "A trip that ends where it starts costs 0.", .text = "init 1 1\ntravel_cost 0 0 0 0\n"},
    {"odd-and-even-rows", "Odd and even rows have different neighbours.",
     .text = MAP "travel_cost 3 2 2 3\ntravel_cost 3 2 4 3\ntravel_cost 3 3 4 4\ntravel_cost 3 3 2 4\n" TRIP},
    {"paid-on-leaving", "A hexagon's cost is paid on leaving it, not on entering it.",
     .text = MAP RAISE "travel_cost 0 0 1 0\ntravel_cost 1 0 0 0\n"},
    {"cost-zero", "A hexagon of cost 0 can be entered but not left, until its cost rises.",
     .text = MAP BLOCK TRIP "travel_cost 8 6 0 0\n" RAISE TRIP},
    {"stay-at-cost-zero", "A trip that ends where it starts costs 0, even on a hexagon of cost 0.",
     .text = MAP BLOCK "travel_cost 0 0 0 0\n"},
    {"wall", "No trip passes through a hexagon of cost 0.",
     .text = "init 5 1\nchange_cost 2 0 -1 1\ntravel_cost 0 0 4 0\ntravel_cost 0 0 2 0\n"},
    {"floor-below-zero", "A negative change is rounded down, not toward zero.",
     .text = "init 9 1\nchange_cost 4 0 10 9\nchange_cost 4 0 -1 3\ntravel_cost 0 0 8 0\n"},
    {"cost-stops-at-0", "A cost never falls below 0.", .text = MAP "change_cost 0 0 -10 1\n" RAISE TRIP},
    {"cost-stops-at-100", "A cost never rises above 100.",
     .text = MAP RAISE RAISE RAISE RAISE RAISE RAISE RAISE RAISE RAISE RAISE RAISE
             TRIP "change_cost 0 0 -10 1\n" TRIP},
    {"radius-past-the-edge", "A radius may be far larger than the map.",
     .text = MAP "change_cost 8 6 7 1000\n" TRIP},
    {"radius-zero", "A radius of 0 answers KO, and changes nothing.", .text = MAP "change_cost 0 0 5 0\n" TRIP},
    {"one-way-route", "An air route goes one way only.", .text = MAP FLIGHT TRIP "travel_cost 8 6 0 0\n"},
    {"walk-then-fly-then-walk", "A trip may walk away from its goal to take an air route.",
     .text = "init 20 3\ntoggle_air_route 0 0 19 0\ntravel_cost 2 0 17 0\n"},
    {"route-follows-the-cost", "An air route's cost changes with that of its hexagon.",
     .text = MAP FLIGHT RAISE TRIP},
    {"no-flight-from-cost-zero", "A hexagon of cost 0 cannot be left by air either.",
     .text = MAP FLIGHT BLOCK TRIP "travel_cost 1 0 8 6\n"
             MAP BLOCK FLIGHT TRIP "travel_cost 1 0 8 6\n"},
    {"route-survives-cost-zero", "An air route can be used again once its hexagon's cost rises from 0.",
     .text = MAP FLIGHT BLOCK RAISE TRIP},
    {"removal-at-cost-zero", "An air route can be removed while its hexagon's cost is 0.",
     .text = MAP FLIGHT BLOCK FLIGHT RAISE TRIP},
    {"route-to-itself", "An air route from a hexagon to itself is added and removed like any other.",
     .text = MAP "toggle_air_route 0 0 0 0\n" TRIP "toggle_air_route 0 0 0 0\n"},
    {"sixth-route", "A sixth air route from one hexagon is refused, until one is removed.",
     .text = MAP FIVE_FLIGHTS FLIGHT "toggle_air_route 0 0 3 5\n" FLIGHT TRIP},
    {"ask-again-after-a-change", "An old answer is not kept after a change of cost.", .text = MAP TRIP RAISE TRIP},
    {"ask-again-after-a-route", "An old answer is not kept after an air route is added.",
     .text = MAP TRIP FLIGHT TRIP},
    {"ask-again-after-a-removal", "An old answer is not kept after an air route is removed.",
     .text = MAP FLIGHT TRIP FLIGHT TRIP},
    {"ask-again-after-init", "A new init forgets the old map: its size, costs, air routes and answers.",
     .text = MAP FLIGHT RAISE TRIP MAP TRIP "init 3 3\n" TRIP},
    {"bad-before-init", "Before any init, the answers are KO and -1.", .text = RAISE FLIGHT TRIP MAP TRIP},
    {"bad-places", "A hexagon that is off the map answers KO or -1.",
     .text = MAP "travel_cost 0 0 9 0\ntravel_cost 0 7 0 0\ntravel_cost -1 0 -1 0\n"
             "change_cost 6 8 1 1\nchange_cost 0 -1 1 1\ntoggle_air_route 0 0 9 6\n" TRIP},
    {"bad-changes", "A change outside -10 to 10, or a negative radius, answers KO.",
     .text = MAP "change_cost 0 0 11 2\nchange_cost 0 0 -11 2\nchange_cost 0 0 5 -1\n" TRIP},
    {"tricky-tiny", "Random commands on a 4×3 map, with many air routes and repeated trips.",
     .recipe = {MOVHEX_TRICKY, {4, 3, 150}, 0}, .seeds = 6},
    {"tricky", "Random commands on a 13×11 map, with many air routes and repeated trips.",
     .recipe = {MOVHEX_TRICKY, {13, 11, 600}, 0}, .seeds = 6},
    {"one-column", "A map that is one column wide.", .recipe = {MOVHEX_TERRAIN, {1, 60, 40}, 0}, .seeds = 1},
    {"two-rows", "A map that is two rows high.", .recipe = {MOVHEX_TERRAIN, {60, 2, 40}, 0}, .seeds = 1},
    {"terrain", "Trips over hills of many different costs.",
     .recipe = {MOVHEX_TERRAIN, {60, 40, 200}, 0}, .seeds = 3},
    {"many-trips", "20,000 trips over hills, to find a rare mistake of the search or its heap.",
     .recipe = {MOVHEX_TERRAIN, {20, 20, 20000}, 0}, .seeds = 1},
    {"big-terrain", "A few trips on a 700×600 map.", .recipe = {MOVHEX_TERRAIN, {700, 600, 24}, 0}, .seeds = 1},
    {0},
};

static const TestCase grade_cases[] = {
    {"grade-walls", "60,000 commands on big maps that fill with cost 0.",
     .recipe = {.style = MOVHEX_WALLS}, .seeds = 1, .limits = limits},
    {"grade-wide-strips", "51,000 commands on maps of one or two very long rows.",
     .recipe = {.style = MOVHEX_WIDE_STRIPS}, .seeds = 1, .limits = limits},
    {"grade-tall-strips", "51,000 commands on maps of one or two very long columns.",
     .recipe = {.style = MOVHEX_TALL_STRIPS}, .seeds = 1, .limits = limits},
    {"grade-new-trips", "5,000 trips on big maps, of which few are asked twice.",
     .recipe = {.style = MOVHEX_NEW_TRIPS}, .seeds = 1, .limits = limits},
    {"grade-same-trips", "5,000 trips on big maps, of which a cache can answer most.",
     .recipe = {.style = MOVHEX_SAME_TRIPS}, .seeds = 1, .limits = limits},
    {0},
};
/* clang-format on */

static bool is_route_to_itself(const MovhexCommand *command)
{
    const int64_t *numbers = command->numbers;
    return command->verb == MOVHEX_TOGGLE_AIR_ROUTE && numbers[0] == numbers[2] &&
           numbers[1] == numbers[3];
}

static const char *command_beyond_course(const MovhexCommand *command, bool has_map)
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
    return is_route_to_itself(command) ? "the subject does not speak of a route to its own hexagon"
                                       : NULL;
}

/*
 * Before its first mistake, a program answered KO to all that is beyond the course, as we do. So
 * none of that has changed its map, except a route to its own hexagon, which answers OK.
 */
static const char *beyond_course(const Answer *answer, uint32_t at)
{
    MovhexCommandList list = {0};
    const uint32_t count = movhex_list_parse(&list, answer->input, IGNORED_ERROR) ? list.count : 0;
    const char *reason = NULL;
    bool has_map = false;
    for (uint32_t i = 0; i < count && i <= at; i++) {
        const MovhexCommand *command = &list.commands[i];
        if (at != NONE && command->verb == MOVHEX_INIT)
            reason = NULL;
        if (!reason && (at == NONE || i == at || is_route_to_itself(command)))
            reason = command_beyond_course(command, has_map);
        has_map |= command->verb == MOVHEX_INIT;
    }
    movhex_list_free(&list);
    return reason;
}

static void add_line(const MovhexCommandList *list, uint32_t index, Buffer *out)
{
    buffer_add(out, movhex_list_line(list, index));
    buffer_add_char(out, '\n');
}

/* A generated list begins with an init. */
static void keep_within_course(Text input, Buffer *out)
{
    MovhexCommandList list = {0};
    out->failed |= !movhex_list_parse(&list, input, IGNORED_ERROR);
    for (uint32_t i = 0; !out->failed && i < list.count; i++)
        if (!command_beyond_course(&list.commands[i], true))
            add_line(&list, i, out);
    movhex_list_free(&list);
}

/* A list that begins with an init must still begin with one: few programs work without it. */
static uint32_t remove_commands(Text input, Removal removal, Buffer *out)
{
    MovhexCommandList list = {0};
    const uint32_t count = movhex_list_parse(&list, input, IGNORED_ERROR) ? list.count : 0;
    const uint32_t new_first = removal.first == 0 ? removal.count : 0;
    const bool allowed = new_first < count && (list.commands[0].verb != MOVHEX_INIT ||
                                               list.commands[new_first].verb == MOVHEX_INIT);
    for (uint32_t i = 0; allowed && i < count; i++)
        if (i < removal.first || i - removal.first >= removal.count)
            add_line(&list, i, out);
    movhex_list_free(&list);
    return count;
}

const Judge movhex_judge = {
    .resembles_answer = movhex_resembles_answer,
    .check = movhex_check_answer,
    .beyond_course = beyond_course,
    .diagnose = movhex_diagnose,
    .find_progress = movhex_find_progress,
    .ask_timings = movhex_ask_timings,
    .add_diagnosis_json = movhex_add_diagnosis_json,
    .keep_within_course = keep_within_course,
    .default_rules = &(const RuleSet){.grade_cases = grade_cases},
    .cases = suite,
    .remove_parts = remove_commands,
    .part_kinds = (const PartKind[]){{"command", false}, {0}},
};
