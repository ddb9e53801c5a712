#include "support/testing.h"

static void a_seed_gives_the_same_two_streams_everywhere(void **state)
{
    (void)state;
    Outcome outcome = shell(TEXT(""), "generate 2 1 7");
    assert_int_equal(outcome.status, 0);
    assert_text_equal(buffer_text(&outcome.out), "2 1\n"
                                                 "top 5 0 \n"
                                                 "bottom 6 6 \n"
                                                 "left 12 \n"
                                                 "right 3 \n"
                                                 "00x00 5 8 6 12\n"
                                                 "01x00 0 3 6 8\n");
    assert_text_equal(buffer_text(&outcome.err), "cols 2, rows 1, seed 7 range 14\n"
                                                 "   5  |   0  |\n"
                                                 "12   8| 8   3|\n"
                                                 "   6  |   6  |\n"
                                                 "--------------\n");
    outcome_free(&outcome);
}

static void the_key_is_left_out_past_100_columns(void **state)
{
    (void)state;
    Outcome outcome = shell(TEXT(""), "generate 101 1 1 && generate 100 1 1");
    assert_contains(outcome.err.data,
                    "cols 101, rows 1, seed 1 range 45\ncols 100, rows 1, seed 1 range 44\n  ");
    outcome_free(&outcome);
}

static void bad_usage_exits_2(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"generate 3 5", "expected three numbers"},
        {"generate 0 5 1", "COLS takes a number from 1 to 25,000,000, not \"0\""},
        {"generate 3 x 1", "ROWS takes a number"},
        {"generate 3 5 99999999999999999999", "SEED takes a number"},
        {"generate 5000 5001 1", "more than the limit of 25,000,000 pieces"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = shell(TEXT(""), cases[i][0]);
        assert_int_equal(outcome.status, 2);
        assert_int_equal(outcome.out.length, 0);
        assert_contains(outcome.err.data, cases[i][1]);
        outcome_free(&outcome);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_two_streams_everywhere),
        cmocka_unit_test(the_key_is_left_out_past_100_columns),
        cmocka_unit_test(bad_usage_exits_2),
    };
    return cmocka_run_group_tests_name("generate", tests, NULL, NULL);
}
