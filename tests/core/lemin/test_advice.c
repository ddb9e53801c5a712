#include "slow_maps.h"
#include "support/advice_check.h"
#include "support/testing.h"

#include "core/lemin/judge/judge.h"

static void advice_saves_what_it_claims(void **state)
{
    (void)state;
    AdviceCounts counts = {0};
    for (uint32_t seed = 0; seed < 303; seed++) {
        const Recipe lattice = {LEMIN_LATTICE, {6 + seed % 70, 1 + seed * 7 % 50}, seed};
        const Recipe preset = {seed % 2 ? LEMIN_BIG : LEMIN_SUPERPOSITION, .seed = seed};
        Buffer map = {0};
        Diagnostic error;
        REQUIRE(generator_run(&lemin_generator, seed < 300 ? lattice : preset, &map, &error));
        assert_advice_holds(buffer_text(&map), &counts);
        assert_advice_holds_on_long_paths(buffer_text(&map), &counts);
        buffer_free(&map);
    }
    for (uint32_t seed = 0; seed < 20; seed++) {
        Buffer map = matching_map(5 + 2 * seed, seed);
        assert_advice_holds(buffer_text(&map), &counts);
        assert_advice_holds_on_long_paths(buffer_text(&map), &counts);
        buffer_free(&map);
    }
    assert_in_range(counts.choices, 20, NONE);
    assert_in_range(counts.sharings, 20, NONE);
    assert_in_range(counts.new_paths, 20, NONE);
    assert_in_range(counts.reroutings, 20, NONE);
    assert_in_range(counts.first_steps, 1, NONE);
}

#define FORK                                                                                       \
    "printf '4\\n##start\\ns 0 0\\n##end\\ne 9 0\\na 1 0\\nb 1 1\\nc 2 1\\nd 3 1\\n"               \
    "s-a\\na-e\\ns-b\\nb-c\\nc-d\\nd-e\\n\\n"

/* The shortcut a-c, which f leads to, keeps the search for an augmenting path from ending. */
#define DIRECT                                                                                     \
    "printf '2\\n##start\\ns 0 0\\n##end\\ne 9 0\\na 1 0\\nb 2 0\\nc 3 0\\nf 0 1\\n"               \
    "s-a\\na-b\\nb-c\\nc-e\\na-c\\ns-f\\nf-c\\ns-e\\n\\n"

static void the_judge_says_why_an_answer_is_longer(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"lem-in --strategy greedy maps/diamond | judge lem-in", 0,
         "shared well: 4 turns are lost by the choice of paths.\nOne more path saves 4 turns: use "
         "B-D and 5 "
         "more "
         "links, and drop the link B-G.\n",
         ""},
        {"lem-in --strategy greedy maps/diamond | judge lem-in --json", 0,
         "\"turns_lost_to_sharing\": 0, \"turns_lost_to_paths\": 4}", ""},
        {"lem-in --strategy edmonds-karp maps/lem-in/one-turn-more | judge lem-in", 0,
         "a cancelled link as a step, but that link must cost −1.\nA rerouting saves 1 turn", ""},
        {"lem-in --strategy edmonds-karp maps/lem-in/corridors | judge lem-in", 0,
         "must cost −1.\nOne more path saves 1 turn", ""},
        {DIRECT "L1-a\\nL1-b L2-a\\nL1-c L2-b\\nL1-e L2-c\\nL2-e\\n' | judge lem-in", 0,
         "by the choice of paths.\nA rerouting saves 4 turns: use the link s-e", ""},
        {FORK
         "L1-a L2-b\\nL1-e L2-c L3-a L4-b\\nL2-d L3-e L4-c\\nL2-e L4-d\\nL4-e\\n' | judge lem-in",
         0, "Move 1 ant from the path through b (4 steps) to the path through a (2 steps).\n", ""},
        {FORK "L1-a L2-b\\nL1-e L2-c\\nL2-d L3-a\\nL2-e L3-e L4-a\\nL4-e\\n' | judge lem-in", 0,
         "but some wait", ""},
        {FORK
         "L1-a\\nL1-s\\nL1-a\\nL1-e L2-a\\nL2-e L3-a\\nL3-e L4-a\\nL4-e\\n' | judge lem-in --json",
         0, "\"turns_lost_to_sharing\": null, \"turns_lost_to_paths\": null}", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(advice_saves_what_it_claims),
        cmocka_unit_test(the_judge_says_why_an_answer_is_longer),
    };
    return cmocka_run_group_tests_name("advice", tests, NULL, NULL);
}
