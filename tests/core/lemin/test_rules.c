/* What each school asks of a lem-in, and how its answers are read. */
#include "core/lemin/judge/judge.h"
#include "core/lemin/judge/rules.h"
#include "support/testing.h"

#include <math.h>

#define ROOMS "##start\ns 0 0\n##end\ne 9 0\na 3 0\nb 6 0\n"
#define LINKS "s-a\na-b\nb-e\n"
#define MAP "2\n" ROOMS LINKS
#define DIRECT "2\n" ROOMS "s-e\n"
#define MOVES "L1-a\nL1-b L2-a\nL1-e L2-b\nL2-e\n"
#define P_MOVES "P1-a\nP1-b P2-a\nP1-e P2-b\nP2-e\n"
#define HEADED(links) "#number_of_ants\n2\n#rooms\n" ROOMS "#tunnels\n" links "#moves\n"

static const LeminRules *const schools[] = {&lemin_rules_42, &lemin_rules_01edu,
                                            &lemin_rules_epitech, &lemin_rules_default};

static const RuleSet *named(const LeminRules *rules)
{
    return rules->set.name ? &rules->set : NULL;
}

static Verdict check_run(const LeminRules *rules, const char *map, const char *out, const char *err,
                         int status)
{
    const Answer answer = {text_of(map),
                           text_of(out),
                           named(rules),
                           .from_program = true,
                           .slip_apart = true,
                           .status = status,
                           .stderr_text = text_of(err)};
    Verdict verdict;
    REQUIRE(judge_check(&lemin_puzzle, &answer, &verdict, IGNORED_ERROR));
    return verdict;
}

static Verdict check(const LeminRules *rules, const char *map, const char *out)
{
    return check_run(rules, map, out, "", 0);
}

static void assert_slip(Verdict verdict, LeminRule rule, bool fails, const char *words)
{
    if (verdict.grade != GRADE_RIGHT)
        fail_msg("%s", verdict_message(&verdict).text);
    assert_string_equal(verdict.slip.cause ? verdict.slip.cause : "",
                        rule == LEMIN_NO_RULE ? "" : lemin_rule_table[rule].slip);
    assert_int_equal(verdict.slip.fails, fails);
    assert_true(!fails || verdict.slip.source);
    assert_contains(verdict.slip.sentence.text, words);
}

static void assert_passes(Verdict verdict)
{
    assert_slip(verdict, LEMIN_NO_RULE, false, "");
}

/* A source without the words that the heading of its column has. */
static const char *place_in(const char *source)
{
    static const char *const starts[] = {"chapter ", "chapters ", "page ", "subject, "};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (strstr(source, starts[i]))
            return strstr(source, starts[i]) + strlen(starts[i]);
    return strstr(source, "'s ") + strlen("'s ");
}

static void the_manual_has_the_same_table(void **state)
{
    (void)state;
    Buffer table = {0};
    buffer_add(&table, TEXT("---|\n"));
    for (LeminRule rule = LEMIN_NO_RULE + 1; rule < LEMIN_RULE_COUNT; rule++) {
        buffer_add_format(&table, "| %s |", lemin_rule_table[rule].words);
        for (LeminSchool school = 0; school < SCHOOL_COUNT; school++) {
            const char *source = lemin_rule_source(school, rule);
            if (source)
                buffer_add_format(&table, " %s", place_in(source));
            buffer_add(&table, TEXT(" |"));
        }
        buffer_add_char(&table, '\n');
    }
    buffer_add_format(&table, "\n%c", '\0');
    Buffer manual = read_file("docs/schools.md");
    buffer_add_char(&manual, '\0');
    assert_contains(manual.data, table.data);
    buffer_free(&manual);
    buffer_free(&table);
}

static void a_school_asks_only_what_its_subject_states(void **state)
{
    (void)state;
    /* Solve, Refuse or Either: at 42, 01-edu and Epitech, and with no school. */
    static const char *const cases[][2] = {
        {"SSSS", MAP},
        {"SSSS", "2\n##start\n#one\ns 0 0\n##end\ne 9 0\n##other\ns-e\n"},
        {"SESE", "#one\n" MAP},
        {"EESE", "2\n" ROOMS "c 1 1 #one\n" LINKS},
        {"SSEE", "2\n" ROOMS "c -1 1\n" LINKS},
        {"EEEE", "2\n" ROOMS "c 3 0\n" LINKS},
        {"EEEE", "2\n" ROOMS "##start\nc 1 1\n" LINKS},
        {"EEEE", "2\n" ROOMS "c-d 1 1\n" LINKS},
        {"EEEE", "2 \n" ROOMS LINKS},
        {"EREE", "2\n" ROOMS "a 1 1\n" LINKS},
        {"RREE", "2\n" ROOMS "Lx 1 1\n" LINKS},
        {"EREE", MAP "a-a\n"},
        {"SREE", MAP "a-s\n"},
        {"EESE", MAP "\ns-b\n"},
        {"RERE", "2\n" ROOMS "\n" LINKS},
        {"ERSE", MAP "a-z\n"},
        {"EREE", "0\n" ROOMS LINKS},
        {"EREE", "18446744073709551619\n" ROOMS LINKS},
        {"RRRR", "-2\n" ROOMS LINKS},
        {"RRRR", "2\n" ROOMS "x 1 y\n" LINKS},
        {"RRRR", "2\n" ROOMS "s-a\n"},
        {"RRRR", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Phrase kinds = {""};
        for (size_t school = 0; school < COUNT_OF(schools); school++) {
            const Demand demand =
                lemin_judge.find_demand(text_of(cases[i][1]), named(schools[school]));
            assert_non_null(demand.source);
            phrase_add(&kinds, "%c", "SREN"[demand.kind]);
        }
        if (strcmp(kinds.text, cases[i][0]) != 0)
            fail_msg("%s, not %s, for\n%s", kinds.text, cases[i][0], cases[i][1]);
    }
}

static Buffer generate(Recipe recipe)
{
    Buffer map = {0};
    REQUIRE(generator_run(&lemin_generator, recipe, &map, IGNORED_ERROR));
    return map;
}

static void each_time_limit_is_for_its_own_size(void **state)
{
    (void)state;
    static const struct {
        uint32_t rooms, ants;
        double seconds[COUNT_OF(schools)];
    } cases[] = {
        {6, 5, {15, 300, 0, 300}},
        {6, 100, {15, 90, 0, 90}},
        {6, 1000, {15, 150, 0, 150}},
        {7, 100, {15, 300, 0, 300}},
        {150, 90, {15, 300, INFINITY, INFINITY}},
        {4000, 400, {15, 300, INFINITY, INFINITY}},
        {4001, 400, {INFINITY, 300, INFINITY, INFINITY}},
        {14, 10000, {INFINITY, 300, INFINITY, INFINITY}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer map = generate((Recipe){LEMIN_LATTICE, {cases[i].rooms, cases[i].ants}, 1});
        for (size_t school = 0; school < COUNT_OF(schools); school++) {
            const Demand demand =
                lemin_judge.find_demand(buffer_text(&map), named(schools[school]));
            assert_string_equal(phrase("%g", demand.seconds).text,
                                phrase("%g", cases[i].seconds[school]).text);
            assert_int_equal(demand.time_source != NULL, demand.seconds > 0);
        }
        buffer_free(&map);
    }
}

static void the_map_that_42_times_has_about_4000_rooms(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Buffer map = generate((Recipe){lemin_big_cases[1].recipe.style, .seed = seed});
        Buffer unused = {0};
        assert_in_range(lemin_remove_parts(buffer_text(&map), (Removal){0}, &unused), 3900, 4000);
        buffer_free(&unused);
        buffer_free(&map);
    }
}

static void only_01edu_limits_the_ants_on_a_link(void **state)
{
    (void)state;
    assert_passes(check(&lemin_rules_epitech, DIRECT, HEADED("s-e\n") "P1-e P2-e\n"));
    assert_passes(check(&lemin_rules_epitech, DIRECT, HEADED("s-e\n") "P1-e\nP2-e\n"));
    assert_passes(check(&lemin_rules_42, DIRECT, DIRECT "\nL1-e L2-e\n"));
    assert_passes(check(&lemin_rules_42, DIRECT, DIRECT "\nL1-e\nL2-e\n"));
    const Verdict verdict = check(&lemin_rules_01edu, DIRECT, DIRECT "\nL1-e L2-e\n");
    assert_string_equal(verdict.kind, "two ants on a link");
    assert_string_equal(verdict.source, "01-edu's subject, Instructions");
}

#define TWO_STARTS "2\n##start\ns 0 0\n##end\ne 9 0\n##start\na 3 0\nb 6 0\n" LINKS
#define TWINS "2\n" ROOMS "t 3 0\n" LINKS
#define GAP MAP "\ns-b\n"
#define SHORT_CUT "L1-b\nL1-e L2-b\nL2-e\n"

static void any_sensible_reading_passes_where_the_subject_is_silent(void **state)
{
    (void)state;
    static const char *const right[][2] = {
        {TWINS, TWINS "\n" MOVES},
        {TWO_STARTS, TWO_STARTS "\n" MOVES},
        {TWO_STARTS, TWO_STARTS "\n" SHORT_CUT},
        {GAP, MAP "\n" MOVES},
        {GAP, GAP "\n" MOVES},
        {GAP, GAP "\n" SHORT_CUT},
    };
    for (size_t i = 0; i < COUNT_OF(right); i++) {
        assert_passes(check(&lemin_rules_01edu, right[i][0], right[i][1]));
        assert_passes(check(&lemin_rules_01edu, right[i][0], "ERROR: invalid data format\n"));
        assert_string_equal(check(&lemin_rules_01edu, right[i][0], "L1-e L2-e\n").kind, "no link");
        assert_string_equal(check(&lemin_rules_01edu, right[i][0], "").kind, NO_ANSWER);
    }
    assert_passes(check(&lemin_rules_42, "0\n" ROOMS LINKS, "0\n" ROOMS LINKS "\n"));
    assert_string_equal(check(&lemin_rules_42, "0\n" ROOMS LINKS, "L1-a\n").kind,
                        "a bad input is not refused");
    assert_string_equal(check(&lemin_rules_42, "4294967298\n" ROOMS LINKS, MOVES).kind,
                        "a wrong number of ants");
    assert_int_equal(check(&lemin_rules_01edu, "0\n" ROOMS LINKS, "").grade, GRADE_WRONG);
}

static void a_link_after_the_end_of_the_map_is_named_as_that(void **state)
{
    (void)state;
    assert_contains(check(&lemin_rules_epitech, GAP, "P1-b\n").sentence.text,
                    "their link comes after the empty line that ends the map, on input line 11");
    assert_contains(check(&lemin_rules_42, MAP "junk\nb-s\n", "L1-b\n").sentence.text,
                    "their link comes after the bad line");
    assert_contains(check(&lemin_rules_42, GAP, "L1-e\n").sentence.text, "which no link joins");
}

#define NO_PATH "2\n" ROOMS "s-a\n"

static void a_refusal_in_the_wrong_way_is_a_slip(void **state)
{
    (void)state;
    const LeminRules *epitech = &lemin_rules_epitech;
    assert_slip(check(&lemin_rules_42, NO_PATH, "Error\nThat map is no good\n"),
                LEMIN_RULE_ERROR_TEXT, true, "\"Error\" and \"That map is no good\"");
    assert_slip(check_run(&lemin_rules_01edu, NO_PATH, "", "no way\n", 1), LEMIN_RULE_ERROR_TEXT,
                true, "\"no way\"");
    assert_slip(check(&lemin_rules_default, NO_PATH, NO_PATH "\x1B[31mno way\x1B[0m\n"),
                LEMIN_RULE_ERROR_TEXT, false, "says \"no way\"");
    assert_slip(check_run(epitech, NO_PATH, "", "", 84), LEMIN_RULE_ERROR_STREAM, true, "nothing");
    assert_slip(check_run(epitech, NO_PATH, "no way\n", "", 84), LEMIN_RULE_ERROR_STREAM, true,
                "\"no way\" on stdout");
    assert_slip(check_run(epitech, NO_PATH, "", "no way\n", 1), LEMIN_RULE_ERROR_STATUS, true,
                "84, not 1");
    assert_passes(check_run(epitech, NO_PATH, "#number_of_ants\n2\n", "no way\n", 84));
    assert_passes(check(&lemin_rules_01edu, NO_PATH, "ERROR: invalid data format. No path.\n"));
    const Verdict silent = check(&lemin_rules_42, NO_PATH, NO_PATH "\n");
    assert_false(silent.refuses);
    assert_string_equal(silent.kind, "a bad input is not refused");
}

static void a_refusal_of_a_good_map_is_quoted(void **state)
{
    (void)state;
    const Verdict verdicts[] = {
        check(&lemin_rules_42, MAP, "that map is no good\n"),
        check_run(&lemin_rules_01edu, MAP, "", "that map is no good\n", 1),
        check_run(&lemin_rules_epitech, MAP, HEADED(LINKS), "that map is no good\n", 84),
    };
    for (const Verdict *verdict = verdicts; verdict < verdicts + COUNT_OF(verdicts); verdict++) {
        assert_string_equal(verdict->kind, NO_ANSWER);
        assert_true(verdict->refuses);
        assert_contains(verdict->sentence.text, "gave up with \"that map is no good\"");
    }
}

static void moves_are_judged_whatever_surrounds_them(void **state)
{
    (void)state;
    static const char *const outputs[][2] = {
        {"debug: reading\ndebug: 4 rooms\n" MAP "\n" MOVES, "debug: reading"},
        {"debug: 4 3\n" MAP "\n" MOVES, "debug: 4 3"},
        {"=== lem-in v1.0 ===\n" MAP "\n" MOVES, "=== lem-in"},
        {"2\n" ROOMS "rooms are read\n" LINKS "\n" MOVES, "rooms are read"},
        {MAP "\nMoves (ant-room):\n" MOVES, "Moves (ant-room):"},
        {MAP "\ns-a-b-e\ns->a->b->e\n" MOVES, "s-a-b-e"},
        {MAP "\nP1: s a b e\nL1 takes P1\nL2->a->b->e\n" MOVES, "P1: s a b e"},
        {MAP "\n" MOVES "turns 4 2\n2024-01-01\ntook 1.2e-05 s\n", "turns 4 2"},
        {MAP "\nTurn #1: L1-a\nTurn #2: L1-b L2-a\nTurn #3: L1-e L2-b\nTurn #4: L2-e\n", "Turn #1"},
        {MAP "\nMoves: " MOVES, "Moves: L1-a"},
        {MAP "\n[[L1-a L1-b L1-e]]\n" MOVES, "[[L1-a"},
        {MAP "\nlog: L1-a\nL1-a\nlog: L1-b\nL1-b L2-a\nL1-e L2-b\nL2-e\n", "log: L1-a"},
    };
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        const char *output = outputs[i][0];
        const char *line = outputs[i][1];
        assert_slip(check(&lemin_rules_42, MAP, output), LEMIN_RULE_NOTHING_ELSE, true, line);
        assert_slip(check(&lemin_rules_default, MAP, output), LEMIN_RULE_NOTHING_ELSE, false, line);
        Verdict alone;
        REQUIRE(
            judge_check(&lemin_puzzle, &(Answer){.text = text_of(output)}, &alone, IGNORED_ERROR));
        assert_string_equal(alone.sentence.text, "4 turns; the optimum is 4");
    }
    const Verdict wrong = check(&lemin_rules_42, MAP, "Moves (ant-room):\nL1-a L2-a\n");
    assert_string_equal(wrong.kind, "two ants in a room");
    assert_true(wrong.slip.fails);
}

#define FROM_ZERO(letter)                                                                          \
    letter "0-a\n" letter "0-b " letter "1-a\n" letter "0-e " letter "1-b\n" letter "1-e\n"

static void each_habit_of_format_has_its_own_slip(void **state)
{
    (void)state;
    const LeminRules *any = &lemin_rules_default;
    const LeminRules *epitech = &lemin_rules_epitech;
    assert_slip(check(any, MAP, "Moves (ant-room):\n" MOVES), LEMIN_RULE_MAP_REPEATED, true,
                "no map before its moves, but it has other lines, such as \"Moves (ant-room):\"");
    assert_slip(check(any, MAP, ROOMS LINKS "\n" MOVES), LEMIN_RULE_MAP_REPEATED, true,
                "the number of ants");
    assert_slip(check(any, MAP, "2\ns 0 0\ne 9 0\na 3 0\nb 6 0\n" LINKS MOVES),
                LEMIN_RULE_MAP_REPEATED, true, "##start before the room s");
    assert_slip(check(any, "2\n" ROOMS "c -1 1\n" LINKS, "2\n" ROOMS "c 1 1\n" LINKS MOVES),
                LEMIN_RULE_MAP_REPEATED, true, "\"c 1 1\", where the input has -1 1");
    assert_slip(check(any, MAP, MAP "\n" FROM_ZERO("L")), LEMIN_RULE_FROM_ONE, true, "L0");
    assert_slip(check(epitech, MAP, HEADED(LINKS) FROM_ZERO("P")), LEMIN_RULE_FROM_ONE, false,
                "P0");
    assert_contains(check(any, MAP, "L0-b\n").sentence.text, "L0 goes from s to b");
    assert_slip(check_run(any, MAP, "", MAP "\n" MOVES, 0), LEMIN_RULE_STDOUT, true, "stderr");
    assert_slip(check(&lemin_rules_42, MAP, MAP MOVES), LEMIN_RULE_EMPTY_LINE, true, "");
    assert_slip(check(epitech, MAP, HEADED(LINKS) MOVES), LEMIN_RULE_LETTER, true, "P1-room");
    assert_slip(check(epitech, MAP, MAP P_MOVES), LEMIN_RULE_HEADINGS, true, "#number_of_ants");
    assert_slip(check_run(epitech, MAP, HEADED(LINKS) P_MOVES, "", 1), LEMIN_RULE_EXIT_ZERO, true,
                "not 1");
}

static void what_no_subject_forbids_is_no_slip(void **state)
{
    (void)state;
    assert_passes(check(&lemin_rules_42, MAP "#one\n", MAP "\n" MOVES));
    assert_passes(check(&lemin_rules_42, MAP, MAP "\n\x1B[32m" MOVES "\x1B[0m\n"));
    assert_passes(check_run(&lemin_rules_42, MAP, MAP "\n" MOVES, "error: none\nL1-e\n", 3));
    assert_passes(check(&lemin_rules_epitech, MAP "#one\n", HEADED(LINKS) P_MOVES));
    assert_passes(check(&lemin_rules_epitech, MAP "#one\n", HEADED(LINKS "#one\n") P_MOVES "\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_has_the_same_table),
        cmocka_unit_test(a_school_asks_only_what_its_subject_states),
        cmocka_unit_test(each_time_limit_is_for_its_own_size),
        cmocka_unit_test(the_map_that_42_times_has_about_4000_rooms),
        cmocka_unit_test(only_01edu_limits_the_ants_on_a_link),
        cmocka_unit_test(any_sensible_reading_passes_where_the_subject_is_silent),
        cmocka_unit_test(a_link_after_the_end_of_the_map_is_named_as_that),
        cmocka_unit_test(a_refusal_in_the_wrong_way_is_a_slip),
        cmocka_unit_test(a_refusal_of_a_good_map_is_quoted),
        cmocka_unit_test(moves_are_judged_whatever_surrounds_them),
        cmocka_unit_test(each_habit_of_format_has_its_own_slip),
        cmocka_unit_test(what_no_subject_forbids_is_no_slip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
