/* The judge on whole programs: ours, and those of tests/faulty. */
#include "support/judging.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static void our_solvers_pass_their_suites(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {JUDGE "lem-in --optimal -- lem-in", 0, ALL_RIGHT, ""},
        {JUDGE "lem-in --optimal --only link -- lem-in --rules epitech", 0, ALL_RIGHT, ""},
        {JUDGE "lem-in --rules 42 --only a-path -- lem-in --rules 42", 0, "2 cases: 2 right", ""},
        {JUDGE "fillit -- fillit", 0, ALL_RIGHT, ""},
        {JUDGE "fillit --rules 42 --only line -- fillit --strict", 0, "right", ""},
        {JUDGE "movhex -- movhex", 0, ALL_RIGHT, ""},
        {JUDGE "jigsaw --json -- puzzle", 0, "\"right\": 28, \"longer\": 0, \"wrong\": 0,", ""},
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
        {JUDGE "lem-in --rules 42 --only touches -- lem-in --rules 01edu", 0, "2 right", ""},
        {JUDGE "lem-in --only one-ant -- sh -c 'lem-in; exit 3'", 0,
         "note: the answer is right, but the exit code is 3", ""},
        {JUDGE "lem-in --only no-path -- sh -c 'printf \"panic: runtime error: x\\n\\ngoroutine "
               "1\" >&2; exit 2'",
         1, "crash: panic: runtime error: x", ""},
        {JUDGE "fillit --only bar-then" FAULTY "backwards", 1,
         "wrong: piece A, line 1: not the upper-left one", ""},
        {JUDGE "fillit --only eight" FAULTY "roomy", 1, "(8 pieces), shrunk to 1 piece", ""},
        {JUDGE "fillit --only one-block" FAULTY "roomy", 1, "wrong: not the smallest", ""},
        {JUDGE "fillit --only high-before" FAULTY "flipped", 1, "illegal: A does not have the", ""},
        {JUDGE "fillit --rules 42 --only newline -- fillit", 1, "a bad input is not refused", ""},
        {JUDGE "movhex --only ask-again" FAULTY "stale", 1, "1. A wrong cost: 1 case", ""},
        {JUDGE "movhex --only floor" FAULTY "truncating", 1, "should answer 60, not 64", ""},
        {JUDGE "movhex --only tricky-tiny" FAULTY "sixth-route", 1, "already has 5 air routes", ""},
        {JUDGE "jigsaw --only mislead" FAULTY "by-name", 1, "the tabs differ", ""},
        {JUDGE "jigsaw --only 2-threads" FAULTY "racy", 1, "a piece is used twice", ""},
        {JUDGE "jigsaw --only 5-threads" FAULTY "short", 1, "shrunk to 1 column, 3 rows", ""},
        {JUDGE "movhex --only bad" FAULTY "crash", 1, "0 right, 1 crash, 2 beyond the course", ""},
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
        size_after_shrinking(JUDGE "movhex --only tricky-3" FAULTY "stale", "(702 commands)"), 5,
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
         "greedy",
         0, "visualizer 'a b/lem-in-cases-it-s-mine.input' -- lem-in --strategy greedy\n", ""},
        {JUDGE "movhex --only wall -- echo '$HOME;*'", 1, "says \"$HOME;*\"", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void shrinking_keeps_the_bug(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {JUDGE "lem-in --rules epitech --only tiny-1" FAULTY "swapping", 1,
         "shrunk to 3 rooms, 2 links, 2 ants", ""},
        {"cd $FOLDER/saved && judge lem-in --rules epitech lem-in-tiny-1.input "
         "lem-in-tiny-1.answer",
         1, "two ants swap rooms", ""},
        {JUDGE "lem-in --only tiny-1 -- true", 1, "shrunk to 3 rooms, 2 links, 1 ant", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void one_failure_of_each_kind_is_saved_with_its_stderr(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {JUDGE "lem-in --rules epitech --save $FOLDER/a/b/c --only h -- sh -c "
               "'echo debug >&2; \"$VIVARIUM_FAULTY\" swapping' >/dev/null; cd $FOLDER/a/b/c && "
               "cat lem-in-start-touches-end.stderr lem-in-one-path.stderr",
         0, "debug\ndebug\n", ""},
        {"cd $FOLDER && judge movhex --save -x --only wall -- echo KO", 1,
         "visualizer ./-x/movhex-wall.input -- echo KO\n", ""},
        {"mkdir $FOLDER/alike && cd $FOLDER && echo 'init 1 1' >'alike/a b' && : >alike/a-b && "
         "judge movhex --save two --cases alike --only cases -- echo KO >/dev/null; ls two",
         0, "movhex-cases-a-b+2.input", ""},
        {JUDGE "movhex --only wall --save /dev/null/x -- true", 1, "1 wrong",
         "cannot make the folder"},
        {"cd $FOLDER && long=$(printf '%0200d/%0200d' 1 2) && mkdir -p $long/movhex-wall.input && "
         "judge movhex --only wall --save $long -- true",
         1, "1 wrong", ": cannot be written: Is a directory"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

#define LONG_NAME "a-name-that-is-far-longer-than-the-column-of-the-table-number-"

static void a_case_that_cannot_be_read_costs_only_itself(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"mkdir $FOLDER/odd && cd $FOLDER/odd && : >" LONG_NAME "1 && : >" LONG_NAME "2 && "
         "dd if=/dev/null of=huge bs=1024 seek=2097152 2>/dev/null && " JUDGE
         "movhex --json --cases . --only cases -- movhex >../odd.json",
         2, "", ""},
        {"cat $FOLDER/odd.json", 0, "{\"name\": \"cases/" LONG_NAME "2\", \"verdict\": \"right\"",
         ""},
        {"cat $FOLDER/odd.json", 0, "{\"name\": \"cases/huge\", \"verdict\": \"skipped\"", ""},
        {"cat $FOLDER/odd.json", 0, "\"failures\": [], \"shrunk\": null}\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void grade_sets_time_and_memory_beside_the_limits(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {JUDGE "movhex --grade --only grade-same" FAULTY "hungry", 0,
         "MiB  Open: within 60 s, 300 MiB; 30L needs 10 s, 26 MiB\nThe lowest of these grades: "
         "Open. Take it as a guide only: the course's machine",
         ""},
        {JUDGE "lem-in --grade --json --rules 01edu --only grade-100- -- true", 1,
         "\"grade\": \"none\", \"grades\": [{\"name\": \"grade-100-ants-1\", \"grade\": \"none\", "
         "\"limit_seconds\": 90,",
         ""},
        {JUDGE "jigsaw --grade --only grade-1- -- puzzle", 0, "We know of no limits", ""},
        {JUDGE "movhex --only grade -- movhex", 2, "", "no case has"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* This program is wrong in every third run. With a sanitizer, the library would cost it a run. */
#define RACY                                                                                       \
    " -- env -u LD_PRELOAD sh -c 'echo >>$FOLDER/runs; [ $(($(wc -l <$FOLDER/runs) % 3)) = 0 ] "   \
    "|| puzzle $0'"

static void count_gives_shares_and_repeats_a_jigsaw(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"for s in 1 2 3 4 5 6 7 8; do generate lem-in --rooms 22 --ants 20 --seed $s | lem-in "
         "--strategy greedy | judge lem-in | awk '{ printf \"%d \", $2 - $NF }'; done",
         0, "0 0 3 0 0 0 0 0 ", ""},
        {JUDGE "lem-in --count 8 --only small --json -- lem-in --strategy greedy", 0,
         "{\"kind\": \"small\", \"cases\": 8, \"plus_0\": 7, \"plus_1\": 0, \"plus_2\": 0, "
         "\"more\": 1, \"failed\": 0, \"worst_excess\": 3, \"worst_seed\": 3}",
         ""},
        {JUDGE "jigsaw --only mislead" RACY, 0, "1 right", ""},
        {JUDGE "jigsaw --only mislead --count 5" RACY, 1, "right in 1 run before this one", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* Descriptor 9 is a pipe that every process inherits, so it closes only once all have ended. */
static void a_hang_is_a_verdict_and_leaves_no_process(void **state)
{
    (void)state;
    static const ShellCase hang = {"judge jigsaw --save $FOLDER/saved --timeout 0.1" FAULTY
                                   "hang 9>&1 | cat",
                                   0, "0 right, 6 timeout, and ", ""};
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
        cmocka_unit_test(shrinking_keeps_the_bug),
        cmocka_unit_test(one_failure_of_each_kind_is_saved_with_its_stderr),
        cmocka_unit_test(a_case_that_cannot_be_read_costs_only_itself),
        cmocka_unit_test(grade_sets_time_and_memory_beside_the_limits),
        cmocka_unit_test(count_gives_shares_and_repeats_a_jigsaw),
        cmocka_unit_test(a_hang_is_a_verdict_and_leaves_no_process),
        cmocka_unit_test(an_interrupted_judge_leaves_no_process_and_no_file),
    };
    alarm(600); /* a process left behind would keep a test waiting for ever */
    return cmocka_run_group_tests_name("suite", tests, judging_set_up, judging_tear_down);
}
