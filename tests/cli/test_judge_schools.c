/* The judge on the programs of tests/schools, which share no code with it, and on its fairness. */
#include "support/judging.h"

#define BUILD(name, source, flags)                                                                 \
    "cc -O2 " flags " tests/schools/" source " -o $FOLDER/" name " -lm"

static void each_lem_in_passes_under_its_school(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {BUILD("42", "lemin.c", "-DSCHOOL=FORTY_TWO"), 0, "", ""},
        {BUILD("01edu", "lemin.c", "-DSCHOOL=ZERO_ONE_EDU"), 0, "", ""},
        {BUILD("epitech", "lemin.c", "-DSCHOOL=EPITECH"), 0, "", ""},
        {BUILD("amazed", "lemin.c", "-DSCHOOL=AMAZED"), 0, "", ""},
        {JUDGE "lem-in --optimal --rules 42 -- $FOLDER/42", 0, ALL_RIGHT, ""},
        {JUDGE "lem-in --optimal --rules 01edu -- $FOLDER/01edu", 0, ALL_RIGHT, ""},
        {JUDGE "lem-in --optimal --rules epitech -- $FOLDER/epitech", 0, ALL_RIGHT, ""},
        {JUDGE "lem-in --optimal --rules amazed -- $FOLDER/amazed", 0, ALL_RIGHT, ""},
        {JUDGE "lem-in --optimal -- $FOLDER/42", 0, ALL_RIGHT, ""},
        {JUDGE "lem-in --optimal -- $FOLDER/amazed", 0, ALL_RIGHT, ""},
        {JUDGE "lem-in --only one-path -- $FOLDER/01edu", 0,
         "For that school, give --rules 01edu.\n", ""},
        {JUDGE "lem-in --rules 01edu --only one-path -- $FOLDER/42", 1,
         "For that school, give --rules 42.\n", ""},
        {JUDGE "lem-in --rules epitech --only one-path -- $FOLDER/amazed", 1,
         "For that school, give --rules amazed.\n", ""},
        {JUDGE "lem-in --rules 01edu --only one-path -- $FOLDER/01edu {}", 0, "1 right", ""},
        {JUDGE "lem-in --rules 01edu --only one-path -- $FOLDER/01edu /dev/stdin", 0, "1 right",
         ""},
        {JUDGE "lem-in --rules 01edu --only one-path -- sh -c 'lem-in --rules 01edu'", 0, "1 right",
         ""},
        {JUDGE "lem-in --only one-path -- sh -c '$FOLDER/01edu {}'", 0, "1 right", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void each_fillit_passes_under_its_school(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {BUILD("fillit", "fillit.c", ""), 0, "", ""},
        {BUILD("tetris", "fillit.c", "-DZERO_ONE_EDU=1"), 0, "", ""},
        {JUDGE "fillit --rules 42 -- $FOLDER/fillit", 0, ALL_RIGHT, ""},
        {JUDGE "fillit -- $FOLDER/fillit", 0, ALL_RIGHT, ""},
        {JUDGE "fillit --rules 01edu -- $FOLDER/tetris", 0, ALL_RIGHT, ""},
        {JUDGE "fillit --only one-bar -- $FOLDER/tetris", 1, "(it passes with --rules 01edu)", ""},
        {JUDGE "fillit --only bad-empty -- $FOLDER/tetris", 1, "(it passes with --rules 01edu)",
         ""},
        {JUDGE "fillit --only one-bar -- sh -c 'fillit -'", 1,
         "It does not take the input's path: 1 case (42's subject, V.1)", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* That Movhex aborts on any command that the subject rules out. */
static void what_the_course_rules_out_fails_nobody(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {BUILD("movhex", "movhex.c", ""), 0, "", ""},
        {JUDGE "movhex -- $FOLDER/movhex", 0, " right, 2 beyond the course and not counted\n", ""},
        {JUDGE "movhex --json --only bad-changes -- $FOLDER/movhex", 0, "\"beyond_course\": true",
         ""},
        {JUDGE "movhex --json --only itself -- movhex", 0, "\"beyond_course\": true", ""},
        {JUDGE "movhex --json --only bad-places -- movhex", 0, "\"beyond_course\": false", ""},
        {"mkdir $FOLDER/own && printf 'init 2 2\\nchange_cost 0 0 99 1\\ntravel_cost 0 0 1 0\\n' "
         ">$FOLDER/own/mine && " JUDGE
         "movhex --cases $FOLDER/own --only mine -- printf 'OK\\nOK\\n'",
         0, "It fails nobody: the subject promises a change from -10 to 10", ""},
        {JUDGE "movhex --cases $FOLDER/own --only mine -- printf 'OK\\nKO\\n7\\n'", 1, "1 wrong",
         ""},
        {"judge lem-in --rules epitech --timeout 0.01 --only many-ants -- sleep 600", 0,
         "sets no time limit", ""},
        {JUDGE "movhex --only wall -- sh -c 'movhex \"$1\"' sh", 1, "It does not read stdin", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

#define NO_NEGATIVES                                                                               \
    " -- sh -c 'if grep -q \" -[0-9]\" {}; then echo ERROR; else lem-in --rules 42; fi'"

static void a_case_tests_only_what_its_name_says(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {JUDGE "lem-in --rules 42" NO_NEGATIVES, 1, " right, 1 wrong\n", ""},
        {JUDGE "lem-in --only coordinates" NO_NEGATIVES, 0, ALL_RIGHT, ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

#define REFUSING(how) " -- sh -c 'lem-in --rules epitech 2>/dev/null || { " how "; }'"

static void a_refusal_counts_if_it_is_the_schools_and_means_something(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {JUDGE "lem-in --only bad -- sh -c 'lem-in >$FOLDER/out 2>&1 && exec cat $FOLDER/out; "
               "echo reading the map >&2; echo ERROR >&2'",
         0, ALL_RIGHT, ""},
        {JUDGE "lem-in --only no-path -- sh -c 'lem-in >$FOLDER/out 2>&1 && exec cat $FOLDER/out; "
               "yes debug | head -c 3000000 >&2; echo ERROR >&2'",
         0, "1 right", ""},
        {JUDGE "lem-in --rules epitech --only no-path" REFUSING("echo no >&2; exit 84"), 0,
         "1 right", ""},
        {JUDGE "lem-in --rules epitech --only no-path" REFUSING("exit 84"), 1,
         "the program says nothing", ""},
        {JUDGE "lem-in --rules epitech --only no-path" REFUSING("echo error >&2; exit 1"), 1,
         "with the exit code 84, not 1", ""},
        {JUDGE "lem-in --rules 01edu --only no-path -- sh -c 'lem-in 2>&-'", 1,
         "01edu refuses a map with \"ERROR: invalid data format\", but the program says \"ERROR\"",
         ""},
        {JUDGE "lem-in --json -- echo ERROR", 1, "\"right\": 0,", ""},
        {JUDGE "lem-in --only bad-no-end -- echo ERROR", 1,
         "it gets no credit for refusing bad ones", ""},
        {JUDGE "fillit --only bad -- sh -c 'echo error'", 1, " cases: 0 right", ""},
        {JUDGE "jigsaw --only bad -- false", 1, "2 cases: 0 right", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lem_in_passes_under_its_school),
        cmocka_unit_test(each_fillit_passes_under_its_school),
        cmocka_unit_test(what_the_course_rules_out_fails_nobody),
        cmocka_unit_test(a_case_tests_only_what_its_name_says),
        cmocka_unit_test(a_refusal_counts_if_it_is_the_schools_and_means_something),
    };
    return cmocka_run_group_tests_name("schools", tests, judging_set_up, judging_tear_down);
}
