/* The script that runs the tests and the benchmarks, and adds up their results. */
#include "support/testing.h"

/* `fake NAME STATUS LINE...` makes a program that prints the lines, and exits with the status. */
#define WITH_FAKES                                                                                 \
    "run=$PWD/scripts/run-tests.sh; d=$(mktemp -d); trap 'rm -r $d' EXIT; cd $d; "                 \
    "fake() { f=$1; s=$2; shift 2; { echo '#!/bin/sh'; printf 'echo \"%s\"\\n' \"$@\"; "           \
    "echo exit $s; } >$f; chmod +x $f; }; "                                                        \
    "fake good 0 '[==========] 5 test(s) run.' '[  PASSED  ] 3 test(s).' "                         \
    "'[  SKIPPED ] 2 test(s), listed below:' '[  SKIPPED ] a'; "                                   \
    "fake bad 1 '[  PASSED  ] 10 test(s).' '[  FAILED  ] 1 test(s), listed below:'; "              \
    "fake crash 139 '[ RUN      ] a'; fake bench 0 '3 ms'; "

static void it_ends_with_the_totals(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {WITH_FAKES "sh \"$run\" 2 ./good ./bad ./crash", 1,
         "In all: 1 of 3 programs passed. Tests: 13 passed, 2 skipped, 1 failed.\n",
         "FAILED: ./crash"},
        {WITH_FAKES "sh \"$run\" 1 ./good", 0, "Tests: 3 passed, 2 skipped, 0 failed.\n", ""},
        {WITH_FAKES "sh \"$run\" 1 ./bench", 0, "In all: 1 of 1 programs passed.\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_ends_with_the_totals)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
