/* The judge's test cases for Movhex, and shrinking. */
#include "core/movhex/judge/diagnosis.h"
#include "core/movhex/judge/judge.h"
#include "core/movhex/judge/rules.h"

#define MAP "init 9 7\n"
#define TRIP "travel_cost 0 0 8 6\n"
#define FLIGHT "toggle_air_route 0 0 8 6\n"
#define OTHER_FLIGHT "toggle_air_route 0 0 8 0\n"
#define RAISE "change_cost 0 0 10 1\n"
#define BLOCK "change_cost 0 0 -1 1\n"
#define EIGHT(command) command command command command command command command command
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
    {"columns-then-rows", "An init names the columns first, and so does a place.",
     .text = "init 5 1\ntravel_cost 0 0 4 0\n"},
    {"more-rows-than-columns", "A map may have more rows than columns.", .text = "init 1 5\ntravel_cost 0 0 0 4\n"},
    {"second-trip", "A search starts afresh for each trip.",
     .text = "init 5 1\ntravel_cost 0 0 4 0\ntravel_cost 4 0 1 0\n"},
    {"similar-trips", "Two trips whose numbers have the same sum are different trips.",
     .text = "init 5 1\ntravel_cost 0 0 4 0\ntravel_cost 1 0 3 0\n"},
    {"odd-and-even-rows", "Odd and even rows have different neighbours.",
     .text = MAP "travel_cost 3 2 2 3\ntravel_cost 3 2 4 3\ntravel_cost 3 3 4 4\ntravel_cost 3 3 2 4\n" TRIP},
    {"paid-on-leaving", "A hexagon's cost is paid on leaving it, not on entering it.",
     .text = MAP RAISE "travel_cost 0 0 1 0\ntravel_cost 0 1 0 0\n"},
    {"ask-the-way-back", "The way back may have another cost.",
     .text = MAP RAISE "travel_cost 0 0 1 0\ntravel_cost 1 0 0 0\n"},
    {"ask-again-after-a-change", "An old answer is not kept after a change of cost.", .text = MAP TRIP RAISE TRIP},
    {"cost-zero", "A hexagon of cost 0 cannot be left, so the answer is -1.", .text = MAP BLOCK TRIP},
    {"enter-cost-zero", "A hexagon of cost 0 can be entered.", .text = MAP BLOCK "travel_cost 8 6 0 0\n"},
    {"stay-at-cost-zero", "A trip that ends where it starts costs 0, even on a hexagon of cost 0.",
     .text = MAP BLOCK "travel_cost 0 0 0 0\n"},
    {"wall", "No trip passes through a hexagon of cost 0.",
     .text = "init 5 1\nchange_cost 2 0 -1 1\ntravel_cost 0 0 4 0\ntravel_cost 0 0 2 0\n"},
    {"cost-rises-from-0", "A hexagon can be left again once its cost rises from 0.", .text = MAP BLOCK RAISE TRIP},
    {"cost-stops-at-0", "A cost never falls below 0.", .text = MAP "change_cost 0 0 -10 1\n" RAISE TRIP},
    {"cost-stops-at-100", "A cost never rises above 100.",
     .text = MAP EIGHT(RAISE) RAISE RAISE RAISE TRIP "change_cost 0 0 -10 1\n" TRIP},
    {"change-fades", "A change is smaller with each step from its centre.",
     .text = "init 9 1\nchange_cost 4 0 10 3\ntravel_cost 0 0 8 0\n"},
    {"change-is-a-hexagon", "A radius is counted in steps between hexagons, from an even row and from an odd one.",
     .text = MAP "change_cost 2 2 10 2\nchange_cost 6 3 10 2\ntravel_cost 1 3 0 3\ntravel_cost 3 3 4 3\n"
             "travel_cost 7 4 8 4\ntravel_cost 5 4 4 4\n"},
    {"floor-below-zero", "A negative change is rounded down, not toward zero.",
     .text = "init 9 1\nchange_cost 4 0 10 9\nchange_cost 4 0 -1 3\ntravel_cost 0 0 8 0\n"},
    {"whole-gain", "A gain of 10 × (5 − 4) / 5 is 2. In floats, 10 × (1 − 4/5) is just under 2, and rounds down to 1.",
     .text = "init 6 1\nchange_cost 0 0 10 5\ntravel_cost 4 0 5 0\n"},
    {"radius-past-the-edge", "A radius may be far larger than the map.",
     .text = MAP "change_cost 8 6 7 1000\n" TRIP},
    {"radius-zero", "A radius of 0 answers KO, and changes nothing.", .text = MAP "change_cost 0 0 5 0\n" TRIP},
    {"one-way-route", "An air route goes one way only.", .text = MAP FLIGHT TRIP "travel_cost 8 6 0 0\n"},
    {"walk-then-fly-then-walk", "A trip may walk away from its goal to take an air route.",
     .text = "init 20 3\ntoggle_air_route 0 0 19 0\ntravel_cost 2 0 17 0\n"},
    {"two-routes", "Each air route of a hexagon can be used.",
     .text = MAP OTHER_FLIGHT FLIGHT TRIP "travel_cost 0 0 8 0\n"},
    {"route-costs-as-its-hexagon", "A hexagon's first air route costs as much as leaving it by land.",
     .text = MAP RAISE FLIGHT TRIP},
    {"second-route-costs-the-same", "The average for a second air route counts the hexagon's own cost once.",
     .text = MAP RAISE OTHER_FLIGHT FLIGHT TRIP},
    {"route-follows-the-cost", "An air route's cost changes with that of its hexagon.",
     .text = MAP FLIGHT RAISE TRIP},
    {"flight-into-cost-zero", "An air route may land on a hexagon of cost 0.",
     .text = MAP FLIGHT "change_cost 8 6 -1 1\n" TRIP},
    {"no-flight-from-cost-zero", "A hexagon whose cost has fallen to 0 cannot be left by air either.",
     .text = MAP FLIGHT BLOCK TRIP "travel_cost 1 0 8 6\n"},
    {"no-new-flight-from-cost-zero", "An air route that is added to a hexagon of cost 0 cannot be used.",
     .text = MAP BLOCK FLIGHT TRIP "travel_cost 1 0 8 6\n"},
    {"route-survives-cost-zero", "An air route can be used again once its hexagon's cost rises from 0.",
     .text = MAP FLIGHT BLOCK RAISE TRIP},
    {"route-is-removed", "The same command again removes an air route.", .text = MAP FLIGHT FLIGHT TRIP},
    {"first-route-is-removed", "Removing one air route of a hexagon leaves its others.",
     .text = MAP FLIGHT OTHER_FLIGHT FLIGHT TRIP "travel_cost 0 0 8 0\n"},
    {"removal-at-cost-zero", "An air route can be removed while its hexagon's cost is 0.",
     .text = MAP FLIGHT BLOCK FLIGHT RAISE TRIP},
    {"route-to-itself", "An air route from a hexagon to itself may be refused, and changes no cost.",
     .text = MAP "toggle_air_route 0 0 0 0\n" TRIP "toggle_air_route 0 0 0 0\n"},
    {"sixth-route", "A sixth air route from one hexagon is refused.", .text = MAP FIVE_FLIGHTS FLIGHT TRIP},
    {"removal-of-five", "One of five air routes can be removed, which makes room for another.",
     .text = MAP FIVE_FLIGHTS "toggle_air_route 0 0 3 5\n" FLIGHT TRIP},
    {"ask-again-after-a-route", "An old answer is not kept after an air route is added.",
     .text = MAP TRIP FLIGHT TRIP},
    {"ask-again-after-a-removal", "An old answer is not kept after an air route is removed.",
     .text = MAP FLIGHT TRIP FLIGHT TRIP},
    {"no-costs-after-init", "A second init sets every cost to 1.", .text = MAP RAISE MAP TRIP},
    {"no-routes-after-init", "A second init removes every air route.", .text = MAP FLIGHT MAP TRIP},
    {"ask-again-after-init", "An old answer is not kept after a second init.", .text = MAP RAISE TRIP MAP TRIP},
    {"new-size-after-init", "A second init may make the map larger or smaller.",
     .text = "init 3 3\n" MAP TRIP "init 4 2\ntravel_cost 0 0 5 0\n"},
    {"bad-before-init", "Before any init, the answers are KO and -1.", .text = RAISE FLIGHT TRIP MAP TRIP},
    {"bad-places", "A hexagon that is off the map answers KO or -1.",
     .text = MAP "travel_cost 0 0 9 0\ntravel_cost 0 7 0 0\ntravel_cost -1 0 0 0\n"
             "change_cost 6 8 1 1\nchange_cost 0 -1 1 1\ntoggle_air_route 0 0 9 6\n"
             "toggle_air_route 0 0 -1 0\ntravel_cost 0 0 0 -1\n" TRIP},
    {"bad-changes", "A change outside -10 to 10, or a negative radius, answers KO.",
     .text = MAP "change_cost 0 0 11 2\nchange_cost 0 0 -11 2\nchange_cost 0 0 5 -1\n" TRIP},
    {"dear-flight", "The first way that reaches the goal need not be the cheapest.",
     .text = MAP "change_cost 1 0 10 1\ntoggle_air_route 1 0 0 6\ntravel_cost 0 0 0 6\n"},
    {"heap-order", "On hills, the costs are right only if the heap always gives the nearest hexagon.",
     .text = MAP "change_cost 4 6 4 2\nchange_cost 4 3 9 4\nchange_cost 5 1 6 4\nchange_cost 7 0 6 4\n"
             "travel_cost 4 5 2 6\ntravel_cost 8 1 2 2\ntravel_cost 8 3 2 2\ntravel_cost 3 4 5 1\n"
             "travel_cost 6 6 6 2\ntravel_cost 8 0 3 3\ntravel_cost 7 0 3 4\ntravel_cost 2 1 4 3\n"
             "travel_cost 1 3 6 5\ntravel_cost 2 3 8 1\ntravel_cost 3 1 2 4\ntravel_cost 2 3 7 1\n"},
    {"wide-radius", "One change may reach most of a 300×300 map.",
     .text = "init 300 300\nchange_cost 150 150 5 200\ntravel_cost 150 20 152 20\ntravel_cost 150 280 152 280\n"},
    {"cost-over-a-million", "A trip may cost more than a million.",
     .text = "init 20000 1\n" EIGHT("change_cost 10000 0 10 20000\n") "travel_cost 0 0 19999 0\n"},
    {"million-hexagons", "A map of 1000×1000 is too large for arrays on the stack.",
     .text = "init 1000 1000\ntravel_cost 0 0 1 0\n"},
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
        if (!movhex_broken_promise(&list.commands[i], true) &&
            !movhex_ends_where_it_starts(&list.commands[i], MOVHEX_TOGGLE_AIR_ROUTE))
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
    .find_demand = movhex_find_demand,
    .diagnose = movhex_diagnose,
    .find_progress = movhex_find_progress,
    .ask_timings = movhex_ask_timings,
    .add_diagnosis_json = movhex_add_diagnosis_json,
    .keep_within_course = keep_within_course,
    .default_rules =
        &(const RuleSet){.grade_cases = grade_cases, .start_source = MOVHEX_INTRODUCTION},
    .cases = suite,
    .remove_parts = remove_commands,
    .part_kinds = (const PartKind[]){{"command", false}, {0}},
};
