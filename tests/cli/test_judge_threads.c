/* The judge on programs with threads, under the preloaded library. */
#include "support/judging.h"

#include "runner/case_run.h"

/* `at COMMENT` prints the place of the line of threaded.c that ends with that comment. */
#define SET_UP                                                                                     \
    "threaded=${VIVARIUM_FAULTY%/*}/threaded; "                                                    \
    "at() { echo threaded.c:$(grep -nF \"/* $1 */\" tests/faulty/threaded.c | cut -d: -f1); }; "   \
    "has() { grep -qE -- \"$1\" $FOLDER/out || { echo \"no $1\"; cat $FOLDER/out; }; }; "
#define RUN(options, style) SET_UP JUDGE "jigsaw " options " -- $threaded " style " >$FOLDER/out; "
#define ROW "--only one-row "
#define ONE "--only one-piece-1 "
#define SAVED_LOG "$FOLDER/saved/jigsaw-one-row-1.log"

/* Each line prints nothing if all is well. */
static void assert_silent(const char *line)
{
    skip_unless("test -x \"${VIVARIUM_FAULTY%/*}/threaded\" && command -v addr2line");
    assert_cases(&(ShellCase){line, 0, "", ""}, 1);
}

/* The timeout is 600 s, so these end only because the deadlock is recognised. */
static void a_missing_post_names_the_holder_and_both_lines(void **state)
{
    (void)state;
    assert_silent(RUN(
        ROW "--json",
        "missing-post") "p=$(at \"the cell's semaphore\"); "
                        "has \"thread [1-8] waits at $p for a lock that thread [1-8] took at $p "
                        "and never gave back\"; "
                        "has '\"waits\": \\[\\{\"thread\": [1-8], \"place\": \"'$p'\", \"holder\": "
                        "[1-8], "
                        "\"holder_place\": \"'$p'\"\\}'; "
                        "has '\"hang\": \"deadlock\"'; has '\"fails\": [1-9][0-9]*, \"runs\": "
                        "[1-9]'; "
                        "cp " SAVED_LOG
                        " $FOLDER/out; has \"^$p: @wait [1-8] [0-9]+$\"; ! grep @quit $FOLDER/out");
}

static void two_locks_in_either_order_make_a_circle(void **state)
{
    (void)state;
    assert_silent(RUN(ROW, "either-order") "a=$(at 'the first lock') b=$(at 'the second lock'); "
                                           "has \"thread (.) waits at $b for a lock that thread "
                                           "(.) took at $a"
                                           ", and thread \\\\2 waits at $b for thread \\\\1. The "
                                           "locks are taken in different orders\"; "
                                           "has '^    the main thread waits at threaded.c:[0-9]+ "
                                           "for thread . to end'");
}

static void a_race_shrinks_to_an_input_that_fails_again(void **state)
{
    (void)state;
    assert_silent(RUN("--only 5-threads-1",
                      "check-outside") "has 'shrunk to [1-9] columns?, [1-9] rows?'; has 'It "
                                       "failed in [0-9]+ of [0-9]+ runs'; "
                                       "mv $FOLDER/saved $FOLDER/again; " RUN(
                                           "--cases $FOLDER/again --only cases/",
                                           "check-outside") "has '^1 case: 0 right, 1 wrong'");
}

static void a_failure_in_some_runs_may_be_a_race(void **state)
{
    (void)state;
    CaseRun run = {.output.threads.has_threads = true, .threads = {.fails = 1, .runs = 20}};
    for (run.outcome = OUTCOME_RIGHT; run.outcome < OUTCOME_COUNT; run.outcome++)
        assert_int_equal(case_run_may_race(&run),
                         run.outcome == OUTCOME_WRONG || run.outcome == OUTCOME_CRASH);
    run.outcome = OUTCOME_CRASH;
    run.threads.fails = run.threads.runs;
    assert_false(case_run_may_race(&run));
}

static void threads_that_are_not_joined_explain_a_wrong_answer(void **state)
{
    (void)state;
    assert_silent(RUN(
        ROW,
        "no-join") "has '^1 case: 0 right, 1 wrong'; "
                   "has \"started at $(at 'the start'),.* still running when the program ended\"; "
                   "grep -q '^@quit 0$' " SAVED_LOG);
}

/* This program is wrong in a new way each time, and says how on stderr, which is then its log. */
static void the_log_is_of_the_run_whose_answer_is_saved(void **state)
{
    (void)state;
    assert_silent(
        JUDGE
        "jigsaw --only one-piece-1 -- sh -c 'echo x$$; echo x$$ $VIVARIUM_LOG >&2' >/dev/null; "
        "cd $FOLDER/saved; echo $(cat *.answer) 1 | cmp *.stderr");
}

/* The program prints a line in two pieces, while it holds the cell's lock. */
static void a_print_is_whole_and_has_its_thread(void **state)
{
    (void)state;
    assert_silent(RUN(
        ROW, "no-signal") "has \"the main thread waits at $(at 'the signal') for a semaphore\"; "
                          "awk '$1 == \"@print\" || $1 == \"@exit\" { printer = $2 } $2 ~ /^@/ { "
                          "printer = $3 } "
                          "$2 == \"@lock\" { holds[$3] = 1 } $2 == \"@unlock\" { holds[$3] = 0 } "
                          "$1 == \"@fill\" { fills++; if (NF != 4 || !holds[printer]) print } "
                          "END { exit fills == 0 }' " SAVED_LOG);
}

static void a_thread_left_running_is_only_a_note(void **state)
{
    (void)state;
    assert_silent(
        RUN(ROW, "left-running") "has 'right .* note: thread 1, started at .*, and 7 other "
                                 "threads were still running'; has '^1 case: 1 right$'");
}

static void correct_programs_get_no_finding(void **state)
{
    (void)state;
    assert_silent("for style in semaphores mutexes ordered all-kinds detached; do " RUN(
        ROW "--count 2", "$style") "has '^2 cases: 2 right$'; sed -n /note:/p $FOLDER/out; done");
    assert_silent(RUN("--only mislead", "alarm") "has '^1 case: 1 right$'");
    assert_silent(RUN("--only mislead", "many-locks") "has 'right .* MiB$'");
}

static void it_works_behind_a_script_and_without_lines(void **state)
{
    (void)state;
    assert_silent(SET_UP
                  "cp $threaded $FOLDER/bare && strip -g $FOLDER/bare; " JUDGE "jigsaw " ONE
                  "-- sh -c 'cat | $FOLDER/bare no-signal $0 | cat' >$FOLDER/out; "
                  "has 'a deadlock: the main thread waits in solve for'; has 'build with -g'; "
                  "has 'It failed in ([0-9]+) of \\1 runs on this input.$'; ! grep 'threads sleep' "
                  "$FOLDER/out");
}

static void a_program_that_cannot_have_the_library_is_judged_without_it(void **state)
{
    (void)state;
    skip_unless("cc -pthread -fsanitize=address tests/faulty/threaded.c -o $FOLDER/asan && "
                "cc -pthread -static tests/faulty/threaded.c -o $FOLDER/static");
    assert_silent(
        SET_UP
        "for program in asan static; do " JUDGE "jigsaw " ROW
        "-- $FOLDER/$program semaphores >$FOLDER/out; has 'right .* MiB$'; done; " JUDGE
        "jigsaw " ROW
        "-- sh -c '$FOLDER/asan semaphores $0 2>/dev/null' >$FOLDER/out; has 'right .* MiB$'");
}

static void the_library_is_not_the_cause_of_a_timeout(void **state)
{
    (void)state;
    skip_unless(
        "printf '%s\\n' '#include <pthread.h>' '#include <stdlib.h>' '#include <unistd.h>' "
        "'int main(int argc, char **argv) { static pthread_mutex_t lock;' "
        "'while (getenv(\"LD_PRELOAD\")) pthread_mutex_lock(&lock), pthread_mutex_unlock(&lock);' "
        "'return execv(argv[1], argv + 1); }' | cc -x c -pthread - -o $FOLDER/slowed");
    assert_silent(SET_UP JUDGE "jigsaw " ONE "--timeout 1 -- $FOLDER/slowed $threaded semaphores "
                               ">$FOLDER/out; has 'right .* MiB$'");
}

/* The judge lies in the home, which the sandbox hides. */
static void a_class_has_the_library_too(void **state)
{
    (void)state;
    assert_silent(
        SET_UP "library=$(realpath $(dirname $(command -v judge))/libvivarium-threads.so); " CLASS
               "cp tools/judge $library $threaded home; PATH=$HOME:$PATH; hand_in a :; "
               "grade jigsaw " ONE "--build 'cp ~/threaded .' -- ./threaded no-signal >out 2>&1; "
               "cat marks-feedback/a/*.txt >out; has 'the main thread waits at threaded.c:'");
}

static void the_window_shows_a_race_on_a_small_input(void **state)
{
    (void)state;
    skip_unless("test -x \"${VIVARIUM_FAULTY%/*}/threaded\" && command -v visualizer");
    run_with_display("visualizer maps/jigsaw/3x5 --threads 8 --timeout 600 -- \\\n"
                     "    \"${VIVARIUM_FAULTY%/*}/threaded\" check-outside & viewer=$!\n"
                     "await '* - wrong - Vivarium'\n"
                     "press ctrl+q; wait $viewer");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(a_missing_post_names_the_holder_and_both_lines),
        TEST_IN_FOLDER(two_locks_in_either_order_make_a_circle),
        TEST_IN_FOLDER(a_race_shrinks_to_an_input_that_fails_again),
        cmocka_unit_test(a_failure_in_some_runs_may_be_a_race),
        TEST_IN_FOLDER(the_library_is_not_the_cause_of_a_timeout),
        TEST_IN_FOLDER(threads_that_are_not_joined_explain_a_wrong_answer),
        TEST_IN_FOLDER(the_log_is_of_the_run_whose_answer_is_saved),
        TEST_IN_FOLDER(a_print_is_whole_and_has_its_thread),
        TEST_IN_FOLDER(a_thread_left_running_is_only_a_note),
        TEST_IN_FOLDER(correct_programs_get_no_finding),
        TEST_IN_FOLDER(it_works_behind_a_script_and_without_lines),
        TEST_IN_FOLDER(a_program_that_cannot_have_the_library_is_judged_without_it),
        TEST_IN_FOLDER(a_class_has_the_library_too),
        TEST_IN_FOLDER(the_window_shows_a_race_on_a_small_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
