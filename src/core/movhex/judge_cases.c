/* The judge's test cases for Movhex, and the removal of commands that shrinks a failing case. */
#include "core/movhex/command_list.h"
#include "core/movhex/judge.h"

#define MAP "init 9 7\n"
#define TRIP "travel_cost 0 0 8 6\n"
#define FLIGHT "toggle_air_route 0 0 8 6\n"
#define RAISE "change_cost 0 0 10 1\n"
#define FIVE_FLIGHTS                                                                               \
    "toggle_air_route 0 0 1 5\ntoggle_air_route 0 0 2 5\ntoggle_air_route 0 0 3 5\n"               \
    "toggle_air_route 0 0 4 5\ntoggle_air_route 0 0 5 5\n"

/* clang-format off */
static const TestCase suite[] = {
    {"one-hexagon", .text = "init 1 1\ntravel_cost 0 0 0 0\nchange_cost 0 0 -5 3\ntravel_cost 0 0 0 0\n"},
    {"odd-and-even-rows", .text = MAP "travel_cost 3 2 2 3\ntravel_cost 3 2 4 3\n"
                                  "travel_cost 3 3 4 4\ntravel_cost 3 3 2 4\n" TRIP},
    {"paid-on-leaving", .text = MAP RAISE "travel_cost 0 0 1 0\ntravel_cost 1 0 0 0\n"},
    {"cost-zero", .text = MAP "change_cost 0 0 -1 1\n" TRIP "travel_cost 8 6 0 0\n" FLIGHT TRIP RAISE TRIP},
    {"wall", .text = "init 5 1\nchange_cost 2 0 -1 1\ntravel_cost 0 0 4 0\ntravel_cost 0 0 2 0\n"},
    {"floor-below-zero", .text = "init 9 1\nchange_cost 4 0 10 9\nchange_cost 4 0 -1 3\ntravel_cost 0 0 8 0\n"},
    {"cost-stops-at-0", .text = MAP "change_cost 0 0 -10 1\n" RAISE TRIP},
    {"cost-stops-at-100", .text = MAP RAISE RAISE RAISE RAISE RAISE RAISE RAISE RAISE RAISE RAISE RAISE
                                  TRIP "change_cost 0 0 -10 1\n" TRIP},
    {"radius-past-the-edge", .text = MAP "change_cost 8 6 7 1000\n" TRIP},
    {"one-way-route", .text = MAP FLIGHT TRIP "travel_cost 8 6 0 0\n"},
    {"route-follows-the-cost", .text = MAP FLIGHT RAISE TRIP},
    {"route-to-itself", .text = MAP "toggle_air_route 0 0 0 0\n" TRIP "toggle_air_route 0 0 0 0\n"},
    {"sixth-route", .text = MAP FIVE_FLIGHTS FLIGHT TRIP "toggle_air_route 0 0 3 5\n" FLIGHT TRIP
                            "travel_cost 0 0 5 5\n"},
    {"ask-again-after-a-change", .text = MAP TRIP RAISE TRIP},
    {"ask-again-after-a-route", .text = MAP TRIP FLIGHT TRIP},
    {"ask-again-after-a-removal", .text = MAP FLIGHT TRIP FLIGHT TRIP},
    {"ask-again-after-init", .text = MAP FLIGHT RAISE TRIP MAP TRIP "init 3 3\n" TRIP},
    {"bad-before-init", .text = RAISE FLIGHT TRIP MAP TRIP},
    {"bad-places", .text = MAP "travel_cost 0 0 9 0\ntravel_cost 0 7 0 0\ntravel_cost -1 0 -1 0\n"
                           "change_cost 6 8 1 1\nchange_cost 0 -1 1 1\ntoggle_air_route 0 0 9 6\n" TRIP},
    {"bad-changes", .text = MAP "change_cost 0 0 11 2\nchange_cost 0 0 -11 2\nchange_cost 0 0 5 0\n"
                            "change_cost 0 0 5 -1\n" TRIP},
    {"tricky-tiny", .recipe = {MOVHEX_TRICKY, {4, 3, 150}, 0}, .seeds = 6},
    {"tricky", .recipe = {MOVHEX_TRICKY, {13, 11, 600}, 0}, .seeds = 6},
    {"one-column", .recipe = {MOVHEX_TERRAIN, {1, 60, 40}, 0}, .seeds = 1},
    {"two-rows", .recipe = {MOVHEX_TERRAIN, {60, 2, 40}, 0}, .seeds = 1},
    {"terrain", .recipe = {MOVHEX_TERRAIN, {60, 40, 200}, 0}, .seeds = 3},
    {"many-trips", .recipe = {MOVHEX_TERRAIN, {20, 20, 20000}, 0}, .seeds = 1},
    {"big-terrain", .recipe = {MOVHEX_TERRAIN, {700, 600, 24}, 0}, .seeds = 1},
    {0},
};
/* clang-format on */

/* A list that begins with an init must still begin with one: few programs work without it. */
static uint32_t remove_commands(Text input, Removal removal, Buffer *out)
{
    MovhexCommandList list = {0};
    Diagnostic error;
    const uint32_t count = movhex_list_parse(&list, input, &error) ? list.count : 0;
    const uint32_t new_first = removal.first == 0 ? removal.count : 0;
    const bool allowed = new_first < count && (list.commands[0].verb != MOVHEX_INIT ||
                                               list.commands[new_first].verb == MOVHEX_INIT);
    for (uint32_t i = 0; allowed && i < count; i++) {
        if (i < removal.first || i - removal.first >= removal.count) {
            buffer_add(out, movhex_list_line(&list, i));
            buffer_add_char(out, '\n');
        }
    }
    movhex_list_free(&list);
    return count;
}

const Judge movhex_judge = {
    .check = movhex_check_answer,
    .cases = suite,
    .remove_parts = remove_commands,
    .part_kinds = (const PartKind[]){{"command", false}, {0}},
};
