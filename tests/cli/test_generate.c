#include "support/testing.h"

static void a_seed_gives_the_same_two_streams_everywhere(void **state)
{
    (void)state;
    ShellResult result = shell(TEXT(""), "generate 2 1 7");
    assert_int_equal(result.status, 0);
    assert_text_equal(buffer_text(&result.out), "2 1\n"
                                                "top 5 0 \n"
                                                "bottom 6 6 \n"
                                                "left 12 \n"
                                                "right 3 \n"
                                                "00x00 5 8 6 12\n"
                                                "01x00 0 3 6 8\n");
    assert_text_equal(buffer_text(&result.err), "cols 2, rows 1, seed 7 range 14\n"
                                                "   5  |   0  |\n"
                                                "12   8| 8   3|\n"
                                                "   6  |   6  |\n"
                                                "--------------\n");
    shell_result_free(&result);
}

static void the_solution_is_left_out_past_100_columns(void **state)
{
    (void)state;
    ShellResult result = shell(TEXT(""), "generate 101 1 1 && generate 100 1 1");
    assert_contains(result.err.data,
                    "cols 101, rows 1, seed 1 range 45\ncols 100, rows 1, seed 1 range 44\n  ");
    shell_result_free(&result);
}

static void every_puzzle_gets_inputs_of_the_size_asked_for(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"generate lem-in --rooms 3 --ants 2 --seed 1 | lem-in | judge lem-in", 0, "legal: 3 turns",
         ""},
        {"generate lem-in --rooms 1234 --seed 1 | lem-in | grep -c '^[^L].* '", 0, "1234", ""},
        {"generate fillit --pieces 9 --seed 1 | fillit - | tr -cd I", 0, "IIII", ""},
        {"generate movhex --columns 5 --rows 3 --seed 1", 0, "init 5 3\n", ""},
        {"generate movhex --trips 7 --seed 1 | grep -c travel", 0, "7", ""},
        {"generate movhex --tricky --trips 50 --seed 2 | movhex", 0, "KO", ""},
        {"generate jigsaw --columns 3 --rows 1 --shuffle --seed 1 | puzzle 1", 0,
         "00x00 01x00 02x00 \n", ""},
        {"generate movhex --columns 10001 --rows 10000 --seed 1", 1, "", "limit of 100,000,000"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_random_seed_is_shown_and_repeats_the_input(void **state)
{
    (void)state;
    ShellResult first = shell(TEXT(""), "generate --flow-ten");
    assert_contains(first.err.data, "generate: --seed ");
    ShellResult again = shell_with("generate --flow-ten $1", strchr(first.err.data, '-'));
    assert_string_equal(again.out.data, first.out.data);
    assert_int_equal(again.err.length, 0);
    shell_result_free(&first);
    shell_result_free(&again);
}

static void seeds_give_the_same_inputs_everywhere(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"generate lem-in --seed 1 | cksum", 0, "1862901536 573", ""},
        {"generate --big-superposition --seed 1 | cksum", 0, "2514911142 166848", ""},
        {"generate fillit --seed 1 | cksum", 0, "1508802507 146", ""},
        {"generate movhex --seed 1 | cksum", 0, "1033258324 548", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static long turns_by(const ShellResult *map, const char *strategy)
{
    ShellResult count =
        shell(buffer_text(&map->out), phrase("lem-in --strategy %s | grep -c ^L", strategy).text);
    const long turns = strtol(count.out.data, NULL, 10);
    assert_int_equal(count.err.length, 0);
    shell_result_free(&count);
    return turns;
}

static void presets_state_their_optimum_and_overlap_defeats_greedy(void **state)
{
    (void)state;
    static const char *const presets[] = {"flow-one", "flow-ten",          "flow-thousand",
                                          "big",      "big-superposition", "four-thousand"};
    for (size_t i = 0; i < 3 * COUNT_OF(presets); i++) {
        ShellResult map =
            shell(TEXT(""), phrase("generate --%s --seed %zu", presets[i / 3], i).text);
        const long optimum = turns_by(&map, "optimal");
        assert_contains(map.out.data,
                        phrase("\n#Here is the number of lines required: %ld\n", optimum).text);
        if (i / 3 == COUNT_OF(presets) - 1)
            assert_true(turns_by(&map, "greedy") > optimum);
        shell_result_free(&map);
    }
}

static void bad_usage_exits_2(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"generate 3 5", "expected three numbers"},
        {"generate", "name a puzzle"},
        {"generate sudoku", "PUZZLE takes lem-in, fillit, movhex or jigsaw"},
        {"generate fillit --pieces 27", "--pieces takes a number from 1 to 26"},
        {"generate fillit --rooms 9", "--rooms does not go with fillit"},
        {"generate fillit 9", "as in --pieces 9"},
        {"generate --big --ants 9", "--ants does not go with --big"},
        {"generate --big --flow-one", "--big does not go with --flow-one"},
        {"generate 0 5 1", "COLS takes a number from 1 to 25,000,000, not \"0\""},
        {"generate 3 x 1", "ROWS takes a number"},
        {"generate 3 5 99999999999999999999", "SEED takes a number"},
        {"generate 5000 5001 1", "more than the limit of 25,000,000 pieces"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ShellResult result = shell(TEXT(""), cases[i][0]);
        assert_int_equal(result.status, 2);
        assert_int_equal(result.out.length, 0);
        assert_contains(result.err.data, cases[i][1]);
        shell_result_free(&result);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_two_streams_everywhere),
        cmocka_unit_test(the_solution_is_left_out_past_100_columns),
        cmocka_unit_test(every_puzzle_gets_inputs_of_the_size_asked_for),
        cmocka_unit_test(a_random_seed_is_shown_and_repeats_the_input),
        cmocka_unit_test(seeds_give_the_same_inputs_everywhere),
        cmocka_unit_test(presets_state_their_optimum_and_overlap_defeats_greedy),
        cmocka_unit_test(bad_usage_exits_2),
    };
    return cmocka_run_group_tests_name("generate", tests, NULL, NULL);
}
