/* The judge on whole programs: ours, and those of tests/faulty. */
#include "support/testing.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

/* $FOLDER is for failures and the judge's own files. No program that ends meets this timeout. */
#define JUDGE "TMPDIR=$FOLDER judge --timeout 600 --save $FOLDER/saved "
#define FAULTY " -- \"$VIVARIUM_FAULTY\" "

static char folder[] = "/tmp/vivarium-suite-XXXXXX";

static int make_folder(void **state)
{
    (void)state;
    return !mkdtemp(folder) || setenv("FOLDER", folder, 1) != 0 ||
           setenv("VIVARIUM_FAULTY", "build/default/tests/faulty/faulty", 0) != 0;
}

static int remove_folder(void **state)
{
    (void)state;
    ShellResult result = shell_with("rm -r \"$1\"", folder);
    shell_result_free(&result);
    return 0;
}

static void our_solvers_pass_their_suites(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {JUDGE "lem-in --optimal -- lem-in", 0, "52 cases: 52 right\n", ""},
        {JUDGE "lem-in --optimal --only link -- lem-in --rules epitech", 0, "3 cases: 3 right", ""},
        {JUDGE "lem-in --rules 42 --only a-path -- lem-in --rules 42", 0, "1 case: 1 right", ""},
        {JUDGE "fillit -- fillit", 0, "42 cases: 42 right\n", ""},
        {JUDGE "fillit --rules 42 --only line -- fillit --strict", 0, "right", ""},
        {JUDGE "movhex -- movhex", 0, "39 cases: 39 right\n", ""},
        {JUDGE "jigsaw --json -- puzzle", 0, "\"right\": 24, \"longer\": 0, \"wrong\": 0,", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void each_fault_is_caught_for_what_it_is(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {JUDGE "lem-in --only blocks -- lem-in --strategy greedy", 0,
         "longer: 4 turns; the optimum is 3", ""},
        {JUDGE "lem-in --only one-path" FAULTY "crowd", 1, "3 rooms, 2 links, 2 ants", ""},
        {JUDGE "lem-in --only tiny" FAULTY "crowd", 1, "two ants in a room: L2 enters", ""},
        {JUDGE "lem-in --only one-ant -- sh -c 'lem-in | grep ^L'", 1, "the map is not repeated",
         ""},
        {JUDGE "lem-in --only bad-no-path -- true", 1, "a bad input is not refused", ""},
        {JUDGE "lem-in --rules 42 --only touches -- lem-in --rules 01edu", 0, "2 longer", ""},
        {JUDGE "fillit --only leftmost" FAULTY "backwards", 1,
         "wrong: piece A, line 1: not the upper-left one", ""},
        {JUDGE "fillit --only eight" FAULTY "roomy", 1, "(8 pieces), shrunk to 1 piece", ""},
        {JUDGE "fillit --only one-block" FAULTY "roomy", 1, "wrong: not the smallest", ""},
        {JUDGE "fillit --only far-corner" FAULTY "flipped", 1, "illegal: A does not have the", ""},
        {JUDGE "fillit --rules 42 --only newline -- fillit", 1, "a bad input is not refused", ""},
        {JUDGE "movhex --only ask-again" FAULTY "stale", 1,
         "3 right, 1 wrong\n\nThe input of ask-again-after-a-removal", ""},
        {JUDGE "movhex --only floor" FAULTY "truncating", 1, "should answer 60, not 64", ""},
        {JUDGE "movhex --only tricky-tiny" FAULTY "sixth-route", 1, "already has 5 air routes", ""},
        {JUDGE "jigsaw --only mislead" FAULTY "by-name", 1, "the tabs differ", ""},
        {JUDGE "jigsaw --only 2-threads" FAULTY "racy", 1, "a piece is used twice", ""},
        {JUDGE "jigsaw --only 5-threads" FAULTY "short", 1, "shrunk to 1 column, 3 rows", ""},
        {JUDGE "movhex --only bad" FAULTY "crash", 1, "0 right, 3 crash", ""},
        {JUDGE "jigsaw --only bad-cut" FAULTY "crash", 1, "crash: Abort", ""},
        {JUDGE "jigsaw --only one-piece-1 -- yes", 1, "endless: stopped after 64 MiB", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static long size_after_shrinking(const char *line, const char *before)
{
    ShellResult result = shell(TEXT(""), line);
    assert_int_equal(result.status, 1);
    assert_contains(result.out.data, before);
    const char *shrunk = strstr(result.out.data, "shrunk to ");
    REQUIRE(shrunk);
    const long size = strtol(shrunk + strlen("shrunk to "), NULL, 10);
    shell_result_free(&result);
    return size;
}

static void big_failures_shrink_to_small_ones_that_still_fail(void **state)
{
    (void)state;
    static const ShellCase saved[] = {
        {"cd $FOLDER/saved && judge movhex movhex-tricky-3.input movhex-tricky-3.answer", 1,
         "a wrong cost", ""},
        {"lem-in --strategy greedy $FOLDER/saved/lem-in-big-*.input | judge lem-in --optimal", 1,
         "legal", ""},
    };
    assert_in_range(
        size_after_shrinking(JUDGE "movhex --only tricky-3" FAULTY "stale", "(725 commands)"), 5,
        10);
    assert_in_range(size_after_shrinking(
                        JUDGE "lem-in --optimal --only superposition-3 -- lem-in --strategy greedy",
                        "(3,744 rooms"),
                    6, 12);
    assert_cases(saved, COUNT_OF(saved));
}

static void own_cases_are_added_and_no_shell_reads_the_command(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"mkdir $FOLDER/own && cp maps/diamond \"$FOLDER/own/it's mine\" && : >$FOLDER/own/x.out "
         "&& " JUDGE "lem-in --cases $FOLDER/own --only cases/ -- lem-in",
         0, "1 case: 1 right", ""},
        {"cd $FOLDER && judge lem-in --save \"a b\" --cases own --only mine -- lem-in --strategy "
         "greedy | tail -n 1",
         0,
         "visualizer 'a b/lem-in-cases-it-s-mine.input' --answer 'a "
         "b/lem-in-cases-it-s-mine.answer'\n",
         ""},
        {JUDGE "movhex --only wall -- echo '$HOME;*'", 1, "should answer OK, not $HOME;*", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* Descriptor 9 is a pipe that every process inherits, so it closes only once all have ended. */
static void a_hang_is_a_verdict_and_leaves_no_process(void **state)
{
    (void)state;
    static const ShellCase hang = {"judge jigsaw --save $FOLDER/saved --timeout 0.1" FAULTY
                                   "hang 9>&1 | cat",
                                   0, "0 right, 3 timeout, and 21 not run", ""};
    assert_cases(&hang, 1);
}

static void interrupt_the_judge(int signal_number)
{
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    const pid_t judge = fork();
    if (judge == 0) {
        dup2(ends[1], 9);
        signal(SIGINT, SIG_DFL);
        execlp(
            "sh", "sh", "-c",
            "export TMPDIR=$FOLDER; exec \"${VIVARIUM_BIN:-.}/judge\" jigsaw --timeout 600" FAULTY
            "hang",
            (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    char said[16];
    int status = 0;
    REQUIRE(judge > 0 && read(ends[0], said, sizeof said) == (ssize_t)strlen("hanging\n"));
    REQUIRE(kill(judge, signal_number) == 0 && waitpid(judge, &status, 0) == judge);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(read(ends[0], said, sizeof said), 0);
    close(ends[0]);
}

static void an_interrupted_judge_leaves_no_process_and_no_file(void **state)
{
    (void)state;
    interrupt_the_judge(SIGINT);
    interrupt_the_judge(SIGKILL);
    assert_cases(&(ShellCase){"ls $FOLDER | grep judge-", 1, "", ""}, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_solvers_pass_their_suites),
        cmocka_unit_test(each_fault_is_caught_for_what_it_is),
        cmocka_unit_test(big_failures_shrink_to_small_ones_that_still_fail),
        cmocka_unit_test(own_cases_are_added_and_no_shell_reads_the_command),
        cmocka_unit_test(a_hang_is_a_verdict_and_leaves_no_process),
        cmocka_unit_test(an_interrupted_judge_leaves_no_process_and_no_file),
    };
    alarm(600); /* a process left behind would keep a test waiting for ever */
    return cmocka_run_group_tests_name("suite", tests, make_folder, remove_folder);
}
