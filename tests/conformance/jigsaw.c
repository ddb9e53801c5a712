/* The programs on each NAME.txt in DATA/jigsaw, whose answer is NAME.expected. */
#include "support/testing.h"

#include <glob.h>

static Phrase data_path(const char *name)
{
    const char *data = getenv("VIVARIUM_DATA");
    REQUIRE(data);
    return phrase("%s/jigsaw/%s", data, name);
}

static void assert_gives_expected(const char *path)
{
    static const char *const strategies[] = {"index", "scan"};
    static const int thread_counts[] = {1, 2, 8, 64};
    const int stem = (int)(strlen(path) - strlen(".txt"));
    Buffer expected = read_file(phrase("%.*s.expected", stem, path).text);
    for (size_t i = 0; i < COUNT_OF(strategies); i++) {
        for (size_t j = 0; j < COUNT_OF(thread_counts); j++) {
            const Phrase line =
                phrase("puzzle --strategy %s %d <\"$1\"", strategies[i], thread_counts[j]);
            ShellResult result = shell_with(line.text, path);
            if (result.status != 0 || result.err.length > 0 ||
                !text_equal(buffer_text(&result.out), buffer_text(&expected)))
                fail_msg("%s, on %s: %s", line.text, path, result.err.data);
            shell_result_free(&result);
        }
    }
    buffer_free(&expected);
}

static void every_puzzle_gives_its_expected_output(void **state)
{
    (void)state;
    glob_t files;
    REQUIRE(glob(data_path("*.txt").text, 0, NULL, &files) == 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        assert_gives_expected(files.gl_pathv[i]);
    print_message("%zu puzzles\n", files.gl_pathc);
    globfree(&files);
}

static void assert_same_layout(const char *stream, const char *name, const char *mask)
{
    const Phrase path = data_path(name);
    ShellResult ours = shell_with(phrase("generate 3 5 10 %s | sed -E \"$1\"", stream).text, mask);
    ShellResult theirs = shell_with(phrase("sed -E '%s' \"$1\"", mask).text, path.text);
    assert_true(theirs.out.length > 0);
    assert_text_equal(buffer_text(&ours.out), theirs.out.data);
    shell_result_free(&ours);
    shell_result_free(&theirs);
}

/* Only the tabs may differ: they are masked, in the key together with their padding. */
static void the_generator_has_the_courses_layout(void **state)
{
    (void)state;
    assert_same_layout("", "gen_3x5.txt", "2,$s/ [0-9]+/ #/g");
    assert_same_layout("2>&1 >/dev/null", "gen_3x5.stderr", "2,$s/[ 0-9][0-9]([ |])/##\\1/g");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_puzzle_gives_its_expected_output),
        cmocka_unit_test(the_generator_has_the_courses_layout),
    };
    return cmocka_run_group_tests_name("jigsaw conformance", tests, NULL, NULL);
}
