#include "support/testing.h"

static void check(Text input, const char *line, int status, const char *out, const char *err)
{
    ShellResult result = shell(input, line);
    assert_text_equal(buffer_text(&result.out), out);
    if (*err)
        assert_contains(result.err.data, err);
    else
        assert_text_equal(buffer_text(&result.err), "");
    assert_int_equal(result.status, status);
    shell_result_free(&result);
}

static void answers_a_file_or_stdin(void **state)
{
    (void)state;
    static const char answers[] = "-1\nOK\n6\nOK\n17\n17\nOK\n9\n17\nOK\n-1\n1\nKO\n-1\n";
    check(TEXT(""), "movhex maps/movhex/first-steps.txt", 0, answers, "");
    check(TEXT(""), "movhex --strategy dijkstra - < maps/movhex/first-steps.txt", 0, answers, "");
    check(TEXT(""), "movhex", 0, "", "");
}

static void the_strategies_agree_on_the_samples(void **state)
{
    (void)state;
    check(TEXT(""),
          "for map in maps/movhex/*; do fast=$(movhex $map) && test -n \"$fast\" &&"
          " test \"$fast\" = \"$(movhex --strategy dijkstra $map)\" &&"
          " test \"$fast\" = \"$(movhex --strategy astar $map)\" || echo $map; done",
          0, "", "");
}

static void reads_files_as_people_save_them(void **state)
{
    (void)state;
    check(TEXT("\uFEFF Init\t3  3 \r\n\r\nTRAVEL_COST\u00A00 0 2 0"), "movhex", 0, "OK\n2\n", "");
    check(TEXT("\xFF\xFEi\0n\0i\0t\0 \0001\0 \0001\0\r\0\n\0"), "movhex", 0, "OK\n", "");
}

/* The writer sends a command only after it has the answer before, so a held answer stops both. */
static void answers_before_it_waits(void **state)
{
    (void)state;
    check(TEXT(""),
          "folder=$(mktemp -d) && mkfifo $folder/answers && exec 3>&1 && {"
          " printf 'init 5 5\\ntravel_'; read -r a; printf 'cost 0 0 4 0\\r'; read -r b;"
          " printf '\\nwhat\\n'; read -r c; echo $a $b $c >&3;"
          " } < $folder/answers | movhex > $folder/answers; rm -r $folder",
          0, "OK 4 KO\n", "stdin:3: unknown command \"what\"");
}

static void a_bad_line_is_named_and_the_rest_still_runs(void **state)
{
    (void)state;
    check(TEXT("init 3 3\n\ntravel_cost 0 0 x 0\ntravel_cost 0 0 2 0\n"), "movhex", 1,
          "OK\nKO\n2\n", "stdin:3: travel_cost takes whole numbers, not \"x\"\n");
    check(TEXT(""), "{ yes 'travel_cost 0 0 0 0' | head -n 9000; echo x; } | movhex | tail -n 2", 0,
          "-1\nKO\n", "stdin:9001: ");
    check(TEXT("init 100000001 1\n"), "movhex", 0, "KO\n",
          "stdin:1: note: the map is larger than the limit of 100,000,000 hexagons");
}

static void refuses_bad_usage_and_files(void **state)
{
    (void)state;
    check(TEXT(""), "movhex --strategy slow", 2, "", "fast, astar or dijkstra");
    check(TEXT(""), "movhex a b", 2, "", "one FILE");
    check(TEXT(""), "movhex maps/none", 1, "", "maps/none: cannot be opened");
    check(TEXT(""), "movhex maps", 1, "", "maps: cannot be read");
    check(TEXT("init 1 1\n"), "movhex >&-", 1, "", "cannot write the output");
}

static void statistics_go_to_stderr(void **state)
{
    (void)state;
    check(TEXT("init 3 3\ntravel_cost 0 0 2 0\ntravel_cost 0 0 2 0\n"),
          "movhex --stats 2>&1 >/dev/null | grep cache | tr -s ' '", 0, "trips from the cache 1\n",
          "");
}

static void after_twenty_messages_the_rest_are_counted(void **state)
{
    (void)state;
    check(TEXT(""), "yes | head -n 20 | movhex 2>&1 | grep -c stdin", 0, "20\n", "");
    check(TEXT(""),
          "(yes | head -n 5000; yes init 99999 99999 | head -n 20) | movhex 2>&1 >/dev/null | sed "
          "1,20d",
          0, "stdin: further messages are only counted\nstdin: and 5,000 more messages\n", "");
    check(TEXT(""), "yes | head -n 5000 | movhex | grep -c KO", 0, "5000\n", "4,980 more messages");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_a_file_or_stdin),
        cmocka_unit_test(the_strategies_agree_on_the_samples),
        cmocka_unit_test(reads_files_as_people_save_them),
        cmocka_unit_test(answers_before_it_waits),
        cmocka_unit_test(a_bad_line_is_named_and_the_rest_still_runs),
        cmocka_unit_test(refuses_bad_usage_and_files),
        cmocka_unit_test(statistics_go_to_stderr),
        cmocka_unit_test(after_twenty_messages_the_rest_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
