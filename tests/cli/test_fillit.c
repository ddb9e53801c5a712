#include "support/testing.h"

#include <fcntl.h>
#include <unistd.h>

#define PAIR "printf '#...\\n#...\\n#...\\n#...\\n\\n....\\n.##.\\n.##.\\n....\\n'"
#define PAIR_SQUARE "ABB.\nABB.\nA...\nA...\n"

static void it_prints_the_square_and_nothing_else(void **state)
{
    (void)state;
    ShellResult result = shell_with(PAIR " | fillit --strict -", "");
    assert_text_equal(buffer_text(&result.out), PAIR_SQUARE);
    assert_text_equal(buffer_text(&result.err), "");
    assert_int_equal(result.status, 0);
    shell_result_free(&result);
}

static void it_reads_files_as_people_save_them(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"fillit maps/fillit/eleven", 0, ".A.BHHE\nAAABHEE\n", ""},
        {"fillit --strategy backtrack maps/fillit/eleven", 0, ".A.BHHE\nAAABHEE\n", ""},
        {"for map in maps/fillit/*; do fillit --strict $map >/dev/null || exit; done", 0, "", ""},
        {PAIR " | tr '\\n' '\\r' | fillit -", 0, PAIR_SQUARE, "stdin:1: note: the school's"},
        {"{ " PAIR "; echo; } | fillit -", 0, PAIR_SQUARE, "an empty line after the last piece"},
        {"{ " PAIR "; echo; } | fillit --strict -", 1, "error\n", "stdin:10: the strict format"},
        {"{ " PAIR "; echo; } | fillit --rules 42 -", 1, "error\n", "stdin:10: the strict format"},
        {"echo x | fillit --rules 01edu -", 1, "ERROR\n", "stdin:1"},
        {"judge fillit --rules 01edu --only bad- -- fillit --rules 01edu", 0, " right\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_bad_file_gives_error_and_one_line_of_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"echo '#..' | fillit -", "stdin:1: the line is too short"},
        {"fillit /dev/null", "/dev/null: the file is empty"},
        {"fillit maps/none", "maps/none: cannot be opened"},
        {"fillit maps", "maps: cannot be read"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ShellResult result = shell_with(cases[i][0], "");
        assert_text_equal(buffer_text(&result.out), "error\n");
        assert_contains(result.err.data, cases[i][1]);
        assert_string_equal(strchr(result.err.data, '\n'), "\n");
        assert_int_equal(result.status, 1);
        shell_result_free(&result);
    }
}

static void it_follows_the_rules_of_all_commands(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"fillit", 2, "", "no FILE given"},
        {"fillit a b", 2, "", "only one FILE"},
        {"fillit --strategy slow a", 2, "", "fast, prune or backtrack"},
        {"fillit --help", 0, "./fillit maps/fillit/eleven", ""},
        {"fillit --version", 0, VIVARIUM_VERSION, ""},
        {"fillit maps/fillit/four >&-", 1, "", "cannot write the output"},
        {"fillit maps/diamond", 1, "error\n", "lem-in"},
        {"lem-in < maps/fillit/four", 1, "ERROR", "fillit"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* backtrack needs hours for this file. The first run has no terminal, and has a head start. */
static void a_long_search_shows_its_progress_on_a_terminal_only(void **state)
{
    (void)state;
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0)
        skip(); /* a bare chroot has no terminals */
    REQUIRE(grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    const Phrase line = phrase("slow='fillit --strategy backtrack maps/fillit/sixteen'\n"
                               "ulimit -t 20\n"
                               "$slow 2>&1 & first=$!; sleep 1\n"
                               "{ $slow & second=$!; } 2>\"$1\"\n"
                               "head -c 70 <&%d >&2; kill $first $second",
                               terminal);
    ShellResult result = shell_with(line.text, ptsname(terminal));
    assert_text_equal(buffer_text(&result.out), "");
    assert_contains(result.err.data, " s, searching 8×8. Roughly 0");
    shell_result_free(&result);
    close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_prints_the_square_and_nothing_else),
        cmocka_unit_test(it_reads_files_as_people_save_them),
        cmocka_unit_test(a_bad_file_gives_error_and_one_line_of_cause),
        cmocka_unit_test(it_follows_the_rules_of_all_commands),
        cmocka_unit_test(a_long_search_shows_its_progress_on_a_terminal_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
