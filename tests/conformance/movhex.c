/* The course's public tests: each NAME.txt must print NAME.expected, byte for byte. */
#include "support/testing.h"

#include <glob.h>

/* The larger files take `dijkstra` a minute in all. */
enum { SMALL_FILE_BYTES = 150 * 1000 };

static void check_files(const char *line, size_t max_bytes)
{
    const char *data = getenv("VIVARIUM_DATA");
    glob_t files;
    REQUIRE(data && glob(phrase("%s/movhex/*.txt", data).text, 0, NULL, &files) == 0);
    size_t checked = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        const int stem = (int)(strlen(path) - strlen(".txt"));
        Buffer input = read_file(path);
        Buffer expected = read_file(phrase("%.*s.expected", stem, path).text);
        if (input.length <= max_bytes) {
            ShellResult result = shell_with(line, path);
            if (result.status != 0 || !text_equal(buffer_text(&result.out), buffer_text(&expected)))
                fail_msg("%s: wrong answers, with exit code %d", path, result.status);
            shell_result_free(&result);
            checked++;
        }
        buffer_free(&input);
        buffer_free(&expected);
    }
    globfree(&files);
    assert_true(checked > 0);
}

static void fast_on_every_file(void **state)
{
    (void)state;
    check_files("movhex \"$1\"", SIZE_MAX);
}

static void fast_through_a_pipe(void **state)
{
    (void)state;
    check_files("dd bs=1021 < \"$1\" | movhex", SIZE_MAX);
}

static void dijkstra_on_the_small_files(void **state)
{
    (void)state;
    check_files("movhex --strategy dijkstra \"$1\"", SMALL_FILE_BYTES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fast_on_every_file),
        cmocka_unit_test(fast_through_a_pipe),
        cmocka_unit_test(dijkstra_on_the_small_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
