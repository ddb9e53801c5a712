/* One answer at a time. A lem-in output that carries its map is in test_lemin.c. */
#include "core/base/files/save.h"
#include "support/testing.h"

#include <unistd.h>

typedef struct AnswerCase {
    const char *input;
    const char *answer;
    int status;
    const char *out;
} AnswerCase;

static void assert_verdicts(const char *arguments, const AnswerCase *cases, size_t count)
{
    char path[] = "/tmp/vivarium-input-XXXXXX";
    REQUIRE(close(mkstemp(path)) == 0);
    for (const AnswerCase *test = cases; test < cases + count; test++) {
        Diagnostic error;
        REQUIRE(save_file(path, text_of(test->input), &error));
        ShellResult result =
            shell(text_of(test->answer), phrase("judge %s %s -", arguments, path).text);
        assert_contains(result.out.data, test->out);
        assert_int_equal(result.status, test->status);
        shell_result_free(&result);
    }
    unlink(path);
}

#define ROOMS "##start\ns 0 0\n##end\ne 2 0\na 1 0\n"
#define MAP "2\n" ROOMS "s-a\na-e\n"
#define MOVES "L1-a\nL1-e L2-a\nL2-e\n"
#define DIRECT "2\n" ROOMS "s-e\n"

static void moves_are_played_on_the_input_not_on_its_echo(void **state)
{
    (void)state;
    static const AnswerCase cases[] = {
        {MAP, MAP "\n" MOVES, 0, "legal: 3 turns; the optimum is 3"},
        {MAP, MOVES, 0, "legal: 3 turns"},
        {MAP, "L1-a\nL1-e\nL2-a\nL2-e\n", 0, "legal: 4 turns; the optimum is 3"},
        {MAP, "L1-a L2-a\n", 1, "wrong: turn 1, line 1: two ants in a room"},
        {MAP, MAP "s-e\n\nL1-e L2-e\n", 1, "turn 1, line 11: no link"},
        {MAP "s-e\n", MAP "\n" MOVES, 1,
         "the map is not repeated: the output's map lacks the link s-e"},
        {MAP, "ERROR\n", 1, "line 1: the solver gave up"},
        {"0\n" ROOMS, "ERROR\n", 0, "right: a bad input is refused: input line 1"},
        {"2\n" ROOMS, MOVES, 1, "wrong: a bad input is not refused"},
        {"2\n" ROOMS, "", 1, "wrong: a bad input is not refused"},
    };
    assert_verdicts("lem-in", cases, COUNT_OF(cases));
}

static void any_school_will_do_until_one_is_named(void **state)
{
    (void)state;
    static const AnswerCase any[] = {
        {MAP "a-s\n", MOVES, 0, "legal"},
        {MAP "a-s\n", "ERROR\n", 0, "a bad input is refused"},
        {MAP "a-z\n", MOVES, 0, "legal"},
        {DIRECT, "L1-e L2-e\n", 0, "legal: 1 turn"},
        {DIRECT, "L1-e\nL2-e\n", 0, "legal: 2 turns"},
    };
    static const AnswerCase named[] = {
        {MAP "a-s\n", MOVES, 1, "a bad input is not refused"},
        {DIRECT, "L1-e L2-e\n", 1, "two ants on a link"},
    };
    assert_verdicts("lem-in --optimal", any, COUNT_OF(any));
    assert_verdicts("lem-in --rules 01edu", named, COUNT_OF(named));
}

#define SECTIONS "#rooms\n" ROOMS "#tunnels\ns-a\na-e\n#moves\n"
#define P_MOVES "P1-a\nP1-e P2-a\nP2-e\n"

static void a_named_school_holds_the_output_to_its_format(void **state)
{
    (void)state;
    static const AnswerCase of_42[] = {
        {MAP, MAP "\n#comment\n" MOVES "\n", 0, "legal"},
        {MAP "junk\ns-e\n", MAP "junk\ns-e\n\n" MOVES, 0, "legal"},
        {MAP, MAP "\n" P_MOVES, 1, "line 10: a wrong format: 42 writes a move as L1-room"},
        {MAP, MAP MOVES, 1,
         "an empty line between the map and the moves (apart from that, it is legal: 3"},
        {MAP, MAP "\n" MOVES "done\n", 1, "line 13: a wrong format: the format of 42 has no place"},
        {MAP, "reading it\n" MAP "\n" MOVES, 1, "line 1: a wrong format"},
        {MAP, MAP "\nL1-a\n\nL1-e L2-a\nL2-e\n", 1, "no place for an empty line"},
        {"0\n", "Error\n", 1, "with \"ERROR\", but the program says \"Error\""},
    };
    static const AnswerCase of_01edu[] = {
        {"0\n", "ERROR: invalid data format, no ants\n", 0, "right"},
        {"0\n", "ERROR: invalid data format: no ants\n", 0, "right"},
        {"0\n", "ERROR: no ants\n", 1, "a wrong format"},
    };
    static const AnswerCase of_epitech[] = {
        {MAP "#note\n", "#number_of_ants\n2\n" SECTIONS P_MOVES, 0, "legal"},
        {MAP "\ns-e\n", "#number_of_ants\n2\n" SECTIONS P_MOVES, 0, "3 turns; the optimum is 3"},
        {MAP, MAP "\n" MOVES, 1, "epitech writes a move as P1-room"},
        {MAP, "#number_of_robots\n2\n" SECTIONS P_MOVES, 1, "expects the line \"#number_of_ants\""},
        {MAP, "#number_of_ants\n" MAP "#moves\n" P_MOVES, 1,
         "line 3: a wrong format: epitech expects the line \"#rooms\""},
        {MAP, "#number_of_ants\n2\n#note\n" SECTIONS P_MOVES, 1, "no place for \"#note\""},
        {MAP "a-a\n", "#number_of_ants\n2\n", 0, "a bad input is refused"},
    };
    static const AnswerCase of_any[] = {
        {MAP, MAP P_MOVES "done\n", 0, "legal"},
        {"2\nLx 5 5\n" ROOMS "s-a\na-e\n", P_MOVES, 0, "legal"},
        {"2\nLx 5 5\n" ROOMS "s-a\na-e\n", "ERROR\n", 0, "a bad input is refused"},
    };
    assert_verdicts("lem-in --rules 42", of_42, COUNT_OF(of_42));
    assert_verdicts("lem-in --rules 01edu", of_01edu, COUNT_OF(of_01edu));
    assert_verdicts("lem-in --rules epitech", of_epitech, COUNT_OF(of_epitech));
    assert_verdicts("lem-in", of_any, COUNT_OF(of_any));
}

#define PIECES "#...\n#...\n#...\n#...\n\n##..\n##..\n....\n....\n"

static void a_square_is_illegal_too_large_or_not_the_first(void **state)
{
    (void)state;
    static const AnswerCase cases[] = {
        {PIECES, "ABB.\nABB.\nA...\nA...\n", 0, "right: 4×4"},
        {PIECES,
         "\xEF\xBB\xBF"
         "ABB. \r\n\x1B[31mA\x1B[0mBB.\r\nA...\r\nA...",
         0, "right"},
        {PIECES, "A.BB\nA.BB\nA...\nA...\n", 1,
         "piece B, line 1: not the upper-left one: B starts at row 1, column 3, but all still fit "
         "with it at row 1, column 2 (it passes with --rules 01edu)\nThe right square:\nABB.\n"},
        {PIECES, "ABB..\nABB..\nA....\nA....\n.....\n", 1,
         "not the smallest: the square is 5×5, but the pieces fit in 4×4"},
        {PIECES, "AAAA\nBB..\nBB..\n....\n", 1, "piece A, line 1: illegal: A does not have the"},
        {PIECES, "A...\nA...\nA...\nA...\n", 1, "piece B: illegal: B is missing"},
        {PIECES, "ABB.\nABB.\nAB..\nA...\n", 1, "B covers 5 cells"},
        {PIECES, "ABB.\nABB.\nA..C\nA...\n", 1, "line 3: illegal: column 4"},
        {PIECES, "ABB\nABB\nA..\nA..\n", 1, "it is not a square"},
        {PIECES, "error\n", 1, "the input is valid"},
        {PIECES, "", 1, "the output is empty"},
        {PIECES "\n", "error\n", 0, "right: a bad input is refused"},
        {"###.\n", "error\n", 0, "a bad input is refused"},
        {"###.\n", "AA\nAA\n", 1, "a bad input is not refused"},
    };
    static const AnswerCase of_01edu[] = {
        {PIECES, "...A\n...A\nBB.A\nBB.A\n", 0, "right: 4×4 is the smallest square\n"},
        {PIECES, "ABB..\nABB..\nA....\nA....\n.....\n", 1, "not the smallest"},
        {"###.\n", "ERROR\n", 0, "a bad input is refused"},
        {"###.\n", "error\n", 1, "must be \"ERROR\", but it has \"error\""},
    };
    assert_verdicts("fillit", cases, COUNT_OF(cases));
    assert_verdicts("fillit --rules 01edu", of_01edu, COUNT_OF(of_01edu));
}

#define TRIP "init 9 1\n\ntoggle_air_route 1 0 7 0\ntravel_cost 0 0 8 0\n"

static void a_wrong_cost_comes_with_both_answers_and_our_route(void **state)
{
    (void)state;
    static const AnswerCase cases[] = {
        {TRIP, "OK\r\nOK\r\n\r\n3", 0, "right: 3 answers"},
        {TRIP, "OK\n\nOK\n8\n", 1,
         "command 3, line 4: a wrong cost: \"travel_cost 0 0 8 0\" should answer 3, not 8\nOur "
         "route: (0, 0) (1, 0) by air to (7, 0) (8, 0)\n"},
        {TRIP, "OK\nKO\n3\n", 1, "command 2, line 2: a wrong reply"},
        {TRIP, "OK\nOK\n", 1, "command 3: the output stops before"},
        {TRIP, "OK\nOK\n3\n3\n", 1, "line 4: too many answers"},
        {"init 1 1\ntravel_cost 0 0 0 1\n", "OK\n1\n", 1, "(0, 1) is off the map"},
    };
    static const AnswerCase json = {
        TRIP, "OK\nOK\n8\n", 1,
        "\"given\": \"8\", \"expected\": \"3\", \"command\": 3, \"text\": \"travel_cost 0 0 8 0\", "
        "\"route\": [[0, 0], [1, 0], [7, 0], [8, 0]]}\n"};
    assert_verdicts("movhex", cases, COUNT_OF(cases));
    assert_verdicts("movhex --json", &json, 1);
}

#define FRAME "2 2\ntop 1 2\nbottom 3 4\nleft 5 6\nright 7 8\n"
#define JIGSAW FRAME "d 12 8 4 10\na 1 9 11 5\nc 11 10 3 6\nb 2 7 12 9\n"

/* Both a and b fit the first cell, but only b leads to a solution. */
#define REPEATED_PAIR(a, b, c)                                                                     \
    "3 1\ntop 1 1 1\nbottom 2 2 2\nleft 5\nright 9\n" a " 1 7 2 5\n" b " 1 5 2 5\n" c " 1 9 2 7\n"

static void a_wrong_cell_comes_with_its_tabs(void **state)
{
    (void)state;
    static const AnswerCase cases[] = {
        {JIGSAW, "a b \nc d \n", 0, "right: 4 pieces"},
        {REPEATED_PAIR("a", "b", "c"), "b a c\n", 0, "right: 3 pieces"},
        {REPEATED_PAIR("a", "b", "c"), "", 1, "wrong: the output is empty"},
        {REPEATED_PAIR("a", "b", "c"), "error\n", 1, "says \"error\", but the input is valid"},
        {REPEATED_PAIR("x", "x", "x"), "x x x\n", 0, "right: 3 pieces"},
        {REPEATED_PAIR("x", "x", "x"), "x x\nx\n", 1, "wrong"},
        {FRAME "x 12 8 4 10\nx 1 9 11 5\nx 11 10 3 6\nx 2 7 12 9\n", "x x\nx x\n", 0, "right"},
        {JIGSAW, "a b\nd c\n", 1,
         "cell 0,1, line 2: the tabs differ: the north tab of d is 12, but a has 11 there\nWe put "
         "c there: north 11, east 10, south 3, west 6.\n"},
        {JIGSAW, "b a\nc d\n", 1, "the north tab of b is 2, but the top border has 1 there"},
        {JIGSAW, "a b\nc b\n", 1, "a piece is used twice: b is already in cell 1,0"},
        {JIGSAW, "a b\nc z\n", 1, "cell 1,1, line 2: no such piece"},
        {JIGSAW, "a b c d\n", 1, "the row has 4 pieces, not 2"},
        {JIGSAW, "a b\n", 1, "the grid has 1 row, not 2"},
        {JIGSAW, "a b\nc d\ndone\n", 1, "\"done\" is no part of the answer"},
        {FRAME "a 1 9 11 5\n", "a b\nc d\n", 1, "a bad input is not refused"},
    };
    assert_verdicts("jigsaw", cases, COUNT_OF(cases));
}

/* Comparing each of these names with the others would take many minutes. */
static void pieces_may_all_have_one_name(void **state)
{
    (void)state;
    static const ShellCase same_name = {"f=$(mktemp); trap 'rm $f' EXIT; generate jigsaw --columns "
                                        "500 --rows 500 --shuffle --seed 1 | "
                                        "sed '6,$s/^[^ ]*/x/' >$f; puzzle 1 $f | judge jigsaw $f -",
                                        0, "right: 250,000 pieces", ""};
    assert_cases(&same_name, 1);
}

static void a_call_that_cannot_be_judged_says_why(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"judge fillit maps/diamond /dev/null", 1, "", "this looks like a lem-in file"},
        {"judge lem-in maps/diamond nowhere", 1, "", "nowhere: "},
        {"judge fillit maps/diamond", 2, "", "one input and one answer"},
        {"judge fillit - -", 2, "", "only one of the two"},
        {"judge movhex --rules 42 a b", 2, "", "movhex has no --rules"},
        {"judge lem-in --rules 43", 2, "", "42, 01edu, epitech or amazed"},
        {"judge lem-in --timeout 3", 2, "", "--timeout needs a program"},
        {"judge lem-in --timeout nan -- true", 2, "", "--timeout takes seconds"},
        {"judge lem-in --", 2, "", "name the program"},
        {"judge lem-in -- ./nowhere", 2, "", "cannot run ./nowhere"},
        {"judge lem-in --cases nowhere -- true", 2, "", "cannot list nowhere"},
        {"judge lem-in --only nothing -- true", 2, "", "no case has"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_played_on_the_input_not_on_its_echo),
        cmocka_unit_test(any_school_will_do_until_one_is_named),
        cmocka_unit_test(a_square_is_illegal_too_large_or_not_the_first),
        cmocka_unit_test(a_wrong_cost_comes_with_both_answers_and_our_route),
        cmocka_unit_test(a_wrong_cell_comes_with_its_tabs),
        cmocka_unit_test(a_named_school_holds_the_output_to_its_format),
        cmocka_unit_test(pieces_may_all_have_one_name),
        cmocka_unit_test(a_call_that_cannot_be_judged_says_why),
    };
    return cmocka_run_group_tests_name("judge", tests, NULL, NULL);
}
