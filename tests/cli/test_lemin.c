#include "support/testing.h"

static void it_prints_the_map_an_empty_line_and_the_moves(void **state)
{
    (void)state;
    Buffer map = read_file("maps/diamond");
    ShellResult result = shell_with("lem-in < \"$1\"", "maps/diamond");
    REQUIRE(text_starts_with(buffer_text(&result.out), buffer_text(&map)));
    assert_string_equal(result.out.data + map.length, "\nL1-B L2-C\n"
                                                      "L1-D L2-E L3-B L4-C\n"
                                                      "L1-F L2-G L3-D L4-E L5-B L6-C\n"
                                                      "L1-H L2-H L3-F L4-G L5-D L6-E L7-B L8-C\n"
                                                      "L3-H L4-H L5-F L6-G L7-D L8-E L9-B L10-C\n"
                                                      "L5-H L6-H L7-F L8-G L9-D L10-E\n"
                                                      "L7-H L8-H L9-F L10-G\n"
                                                      "L9-H L10-H\n");
    shell_result_free(&result);
    buffer_free(&map);
}

static void options_choose_the_strategy_and_the_rules(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"lem-in --strategy greedy maps/diamond", 0, "\n\nL1-B\nL1-G L2-B\nL1-H L2-G L3-B\n", ""},
        {"lem-in --strategy dinic - < maps/diamond | judge lem-in", 0, "8 turns", ""},
        {"lem-in --stats maps/diamond >/dev/null", 0, "", "10 ants, 2 paths, 8 turns"},
        {"lem-in --rules epitech maps/diamond", 0, "#moves\nP1-B P2-C\n", ""},
        {"lem-in --rules amazed maps/diamond | judge lem-in --rules amazed", 0, "8 turns", ""},
        {"lem-in --rules amazed maps/diamond", 0, "#number_of_robots\n10\n#rooms\n", ""},
        {"sed s/B/L1/g maps/diamond | lem-in --rules epitech | judge lem-in", 0, "8 turns", ""},
        {"lem-in --help", 0, "Example:", ""},
        {"lem-in --version", 0, VIVARIUM_VERSION, ""},
        {"lem-in --strategy best", 2, "", "optimal, dinic, edmonds-karp or greedy"},
        {"lem-in --rules", 2, "", "--rules"},
        {"lem-in a b", 2, "", "usage:"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_bad_map_prints_error_and_its_cause(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"(cat maps/diamond; echo A-Z) | lem-in", 1, "ERROR\n",
         "stdin:21: link to unknown room \"Z\""},
        {"(cat maps/diamond; echo A-Z) | lem-in", 1, "ERROR\n", "--rules 42 would accept"},
        {"(echo; cat maps/diamond) | lem-in", 0, "L10-H", "--rules 42 would refuse"},
        {"echo 0 | lem-in --rules 01edu", 1, "ERROR: invalid data format\n", "at least one ant"},
        {"echo 0 | lem-in --rules epitech", 84, "", "at least one ant"},
        {"lem-in maps/none", 1, "ERROR\n", "maps/none: cannot be opened"},
        {"lem-in maps", 1, "ERROR\n", "maps: cannot be read"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void output_is_streamed_and_its_loss_is_an_error(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"sed 1s/10/2147483647/ maps/diamond | lem-in | head -n 23", 0, "L1-D L2-E L3-B L4-C", ""},
        {"lem-in maps/diamond >&-", 1, "", "cannot write"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void the_judge_gives_a_verdict_and_a_status(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"lem-in maps/diamond | judge lem-in --optimal", 0, "legal: 8 turns; the optimum is 8", ""},
        {"lem-in --strategy greedy maps/diamond | judge lem-in", 0, "12 turns; the optimum is 8",
         ""},
        {"lem-in --strategy greedy maps/diamond | judge lem-in --optimal", 1, "legal: 12", ""},
        {"lem-in maps/diamond | sed s/L4-C/L4-B/ | judge lem-in", 1,
         "wrong: turn 2, line 23: two ants in a room: L4 enters B", ""},
        {"lem-in maps/diamond | sed 's/L4-C/L4-\"/' | judge lem-in --json", 1,
         "\"turn\": 2, \"move\": \"L4-\\\"\", \"ant\": 4, \"room\": \"\\\"\"", ""},
        {"echo ERROR | judge lem-in", 1, "the solver gave up", "open the map itself"},
        {"judge lem-in maps/diamond", 1, "stops before any move", "open the map itself"},
        {"judge", 2, "", "name the puzzle"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_prints_the_map_an_empty_line_and_the_moves),
        cmocka_unit_test(options_choose_the_strategy_and_the_rules),
        cmocka_unit_test(a_bad_map_prints_error_and_its_cause),
        cmocka_unit_test(output_is_streamed_and_its_loss_is_an_error),
        cmocka_unit_test(the_judge_gives_a_verdict_and_a_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
