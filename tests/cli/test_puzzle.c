#include "support/testing.h"

#define HEADER "2 1\ntop 1 2 \nbottom 3 4 \nleft 5 \nright 7 \n"
#define PAIR HEADER "b 2 7 4 6\na 1 6 3 5\n"

/* Sets $f to a file that is removed when the shell ends. */
#define WITH_FILE "f=$(mktemp) && trap 'rm -f \"$f\"' EXIT && "

static void assert_result(const char *input, const char *line, int status, const char *out,
                          const char *in_err)
{
    ShellResult result = shell(text_of(input), line);
    if (*in_err)
        assert_contains(result.err.data, in_err);
    else
        assert_text_equal(buffer_text(&result.err), "");
    assert_text_equal(buffer_text(&result.out), out);
    assert_int_equal(result.status, status);
    shell_result_free(&result);
}

static void it_reads_stdin_or_a_file(void **state)
{
    (void)state;
    assert_result(PAIR, "puzzle 1", 0, "a b \n", "");
    assert_result(PAIR, "cat | puzzle --strategy scan 8 -", 0, "a b \n", "");
    assert_result(PAIR, WITH_FILE "cat >$f && puzzle 1024 $f", 0, "a b \n", "");
    assert_result("", "puzzle 2 no/such/file", 1, "", "no/such/file: cannot be opened");
    assert_result("", "puzzle 2 maps", 1, "", "maps: cannot be read");
}

static void a_file_that_is_read_in_slices_gives_the_same_answer(void **state)
{
    (void)state;
    assert_result("",
                  WITH_FILE "generate 500 400 1 --shuffle >$f 2>/dev/null && "
                            "[ \"$(puzzle 3 $f | cksum)\" = \"$(cat $f | puzzle 1 | cksum)\" ] && "
                            "puzzle 2 <$f | tail -c 9",
                  0, "499x399 \n", "");
}

static void bad_usage_exits_2(void **state)
{
    (void)state;
    static const char *const counts[] = {"0", "-1", "abc", "1025", "2.5", ""};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        assert_result(PAIR, phrase("puzzle '%s'", counts[i]).text, 2, "",
                      phrase("THREADS takes a number from 1 to 1024, not \"%s\"", counts[i]).text);
    assert_result(PAIR, "puzzle", 2, "", "the number of threads is missing");
    assert_result(PAIR, "puzzle 1 a b", 2, "", "one file at a time");
    assert_result(PAIR, "puzzle --strategy fast 1", 2, "", "takes index or scan, not \"fast\"");
    assert_result("", "puzzle --help | grep -c Example", 0, "1\n", "");
}

static void a_bad_puzzle_exits_1_and_prints_no_grid(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"2 1\ntop 1 2 \n", "stdin:2: the input ends before the \"bottom\" border\n"},
        {HEADER "b 2 7 4 6\n", "stdin:6: the input ends after 1 piece, but a 2 by 1 puzzle has 2"},
        {PAIR "c 1 1 1 1\n", "stdin:8: a 2 by 1 puzzle has 2 pieces, so \"c 1 1 1 1\" is one too"},
        {HEADER "b 2 8 4 6\na 1 6 3 5\n",
         "stdin: no piece fits the cell in column 1, row 0 (from 0), which needs north 2, east 7, "
         "south 4 and west 6\n"},
        {HEADER "b 1 8 3 5\na 1 6 3 5\n", "stdin: no piece fits the cell in column 1, row 0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_result(cases[i][0], "puzzle 4", 1, "", cases[i][1]);
        assert_result(cases[i][0], "puzzle --strategy scan 4", 1, "", cases[i][1]);
    }
}

static void the_samples_are_solved(void **state)
{
    (void)state;
    assert_result("", "for f in maps/jigsaw/*; do puzzle 8 $f >/dev/null || exit; done", 0, "", "");
    assert_result("", "puzzle 4 maps/jigsaw/proverb", 0,
                  "many hands \nmake light \nwork , \nthey say \n", "");
}

static void a_trace_has_a_track_per_thread_and_a_slice_per_piece(void **state)
{
    (void)state;
    ShellResult result = shell(TEXT(HEADER "\"b\\ 2 7 4 6\na 1 6 3 5\n"),
                               WITH_FILE "puzzle --strategy scan --trace $f 3 && cat $f");
    assert_int_equal(result.status, 0);
    assert_contains(result.out.data, "a \"b\\ \n{\"displayTimeUnit\":\"ns\",\"traceEvents\":[\n");
    assert_contains(result.out.data, "\"name\":\"thread 2: top right, rows ←\"");
    assert_contains(result.out.data, "{\"name\":\"hold\",\"ph\":\"X\",");
    assert_contains(result.out.data, "\"args\":{\"cell\":\"1,0\",\"piece\":\"\\\"b\\\\\"}}");
    assert_contains(result.out.data, "}\n]}\n");
    shell_result_free(&result);
    assert_result("",
                  WITH_FILE "puzzle --trace $f 8 maps/jigsaw/24x16 >/dev/null && "
                            "grep -c '\"place\"' $f && grep -c thread_name $f",
                  0, "384\n8\n", "");
    assert_result(PAIR, "puzzle --trace no/such/file 1", 1, "a b \n",
                  "no/such/file: cannot be written");
}

static void statistics_go_to_stderr(void **state)
{
    (void)state;
    assert_result(PAIR, "puzzle --stats 1", 0, "a b \n",
                  "thread 0 (top left, rows →) placed 2 pieces\ncheck");
}

static void a_lost_answer_is_an_error(void **state)
{
    (void)state;
    assert_result(PAIR, "puzzle 1 >&-", 1, "", "cannot write the output");
}

static void the_rest_finish_when_stacks_run_out(void **state)
{
    (void)state;
    skip_unless_memory_can_be_limited();
    assert_result(PAIR, "ulimit -v 50000 && puzzle 1024", 0, "a b \n",
                  "of 1024 threads could be started");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reads_stdin_or_a_file),
        cmocka_unit_test(a_file_that_is_read_in_slices_gives_the_same_answer),
        cmocka_unit_test(bad_usage_exits_2),
        cmocka_unit_test(a_bad_puzzle_exits_1_and_prints_no_grid),
        cmocka_unit_test(the_samples_are_solved),
        cmocka_unit_test(a_trace_has_a_track_per_thread_and_a_slice_per_piece),
        cmocka_unit_test(statistics_go_to_stderr),
        cmocka_unit_test(a_lost_answer_is_an_error),
        cmocka_unit_test(the_rest_finish_when_stacks_run_out),
    };
    return cmocka_run_group_tests_name("puzzle", tests, NULL, NULL);
}
