/* An option table fills in the fields that its rows name. */
#include "cli/common/option_table.h"
#include "support/testing.h"

typedef struct Arguments {
    bool demo;
    uint32_t jobs;
    uint64_t seed;
    double timeout;
    const char *only;
    const char *below_first;
    const char *below_second;
} Arguments;

static const Option options[] = {
    {"demo", "[NAME]", "a flag", INTO(Arguments, demo)},
    {.help = "First:", INTO(Arguments, below_first)},
    {"jobs", "N", "a number", INTO(Arguments, jobs), .min = 1, .max = 9},
    {"seed", "N", "a large number", INTO(Arguments, seed), .max = MAX_SEED},
    {.help = "Second:", INTO(Arguments, below_second)},
    {"timeout", "S", "a time", INTO(Arguments, timeout)},
    {"only", "this", "a string", INTO(Arguments, only)},
    {"only", "that", .help = "its second line"},
    {0},
};

static void values_go_to_their_fields_and_names_to_the_headings_above(void **state)
{
    (void)state;
    char words[][24] = {"program", "--on=x", "--timeout=0.5", "--seed=5000000000",
                        "--jobs",  "3",      "--demo",        "operand"};
    char *argv[COUNT_OF(words) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        argv[i] = words[i];
    Arguments args = {0};
    option_table_read(&(Command){.option_table = options}, COUNT_OF(words), argv, &args);
    assert_true(args.demo);
    assert_int_equal(args.jobs, 3);
    assert_int_equal(args.seed, 5000000000);
    assert_true(args.timeout == 0.5);
    assert_string_equal(args.only, "x");
    assert_string_equal(args.below_first, "jobs");
    assert_string_equal(args.below_second, "timeout");
    assert_string_equal(argv[optind], "operand");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_go_to_their_fields_and_names_to_the_headings_above)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
