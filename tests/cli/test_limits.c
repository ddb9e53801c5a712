/* An input past a limit is refused with a message that names the limit, and in little memory. */
#include "support/testing.h"

#define IN_MEBIBYTES(size, command) "(ulimit -v $((" #size " * 1024)) && " command ")"
#define WITH_HUGE_FILE(command)                                                                    \
    "f=$(mktemp) && trap 'rm $f' EXIT && truncate -s 1073741825 $f && " IN_MEBIBYTES(50, command)
#define LONG_NAME "$(printf %4097s | tr ' ' n)"

static void each_limit_is_named_in_little_memory(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {WITH_HUGE_FILE("lem-in $f"), 1, "ERROR", "limit of 1 GiB"},
        {WITH_HUGE_FILE("fillit $f"), 1, "error", "limit of 1 GiB"},
        {WITH_HUGE_FILE("movhex < $f"), 1, "", "limit of 1 GiB"},
        {WITH_HUGE_FILE("puzzle 2 < $f"), 1, "", "limit of 1 GiB"},
        {WITH_HUGE_FILE("judge jigsaw maps/jigsaw/2x2 $f"), 1, "", "limit of 1 GiB"},
        {"printf '1\\n%s 0 0' " LONG_NAME " | " IN_MEBIBYTES(50, "lem-in"), 1, "ERROR",
         "stdin:2: over the limit of 4,096 bytes"},
        {"sed s/00x00/" LONG_NAME "/ maps/jigsaw/2x2 | " IN_MEBIBYTES(50, "puzzle 1"), 1, "",
         "limit of 4,096 bytes"},
        {"echo 2147483648 | " IN_MEBIBYTES(50, "lem-in"), 1, "ERROR",
         "limit of 2,147,483,647 ants"},
        {"(echo 1; yes r 0 0 | head -n 5000001) | " IN_MEBIBYTES(100, "lem-in"), 1, "ERROR",
         "stdin:5000002: over the limit of 5,000,000 rooms"},
        {"(cat maps/diamond; yes A-B | head -n 19999992) | " IN_MEBIBYTES(250, "lem-in"), 1,
         "ERROR", "stdin:20000012: over the limit of 20,000,000 links"},
        {"echo init 10001 10000 | " IN_MEBIBYTES(50, "movhex"), 0, "KO",
         "limit of 100,000,000 hexagons"},
        {"echo 5001 5000 | " IN_MEBIBYTES(50, "puzzle 1"), 1, "", "limit of 25,000,000 pieces"},
        {IN_MEBIBYTES(50, "puzzle 1025"), 2, "", "from 1 to 1024"},

        /* Within the limits, what an input only promises or leaves empty takes no memory. */
        {"printf '25000000 1\\ntop 1' | " IN_MEBIBYTES(50, "puzzle 1"), 1, "", "\"top\" has 1 tab"},
        {"(yes '' | head -n 6000000; cat maps/diamond) | " IN_MEBIBYTES(50, "lem-in"), 0, "L10-H",
         "--rules 42 would refuse"},
        {"sed 1s/10/2147483647/ maps/diamond | " IN_MEBIBYTES(50, "lem-in") " | head -n 30", 0,
         "L12-", ""},
    };
    skip_unless_memory_can_be_limited();
    assert_cases(cases, COUNT_OF(cases));
}

static void an_endless_wrong_input_is_refused_at_its_start(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"yes | " IN_MEBIBYTES(50, "fillit -"), 1, "error", "stdin:1: \"y\" in column 1"},
        {"yes \"$(cat maps/fillit/four)\n\" | " IN_MEBIBYTES(50, "fillit -"), 1, "error",
         "more than 26 pieces"},
        {IN_MEBIBYTES(50, "fillit /dev/zero"), 1, "error", "/dev/zero:1: \"\\x00\" in column 1"},
        {"yes | " IN_MEBIBYTES(50, "puzzle 2"), 1, "", "stdin:1: expected the numbers of columns"},
        {"yes | " IN_MEBIBYTES(50, "lem-in"), 1, "ERROR", "stdin:1: "},

        /* A good line that the first 64 KiB cut in two is not taken for a wrong one. */
        {"(yes '' | head -n 65534; printf ..; sleep 0.1; printf '##\\n..##\\n....\\n....\\n') | "
         "fillit -",
         0, "AA\nAA\n", "would reject"},
        {"(yes '' | head -n 65535; printf 2; sleep 0.1; tail -c +2 maps/jigsaw/2x2) | puzzle 1", 0,
         "00x00", ""},
    };
    skip_unless_memory_can_be_limited();
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_is_named_in_little_memory),
        cmocka_unit_test(an_endless_wrong_input_is_refused_at_its_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
