/*
 * fillit on each NAME.txt in a folder of DATA/fillit. NAME.expected is the output with --strict,
 * and NAME.mended the default's where that differs.
 */
#include "support/testing.h"

#include <glob.h>
#include <unistd.h>

static void check(const char *options, const char *input, const char *answer)
{
    Buffer expected = read_file(answer);
    ShellResult result = shell_with(phrase("fillit %s \"$1\"", options).text, input);
    const bool refused = strcmp(expected.data, "error\n") == 0;
    if (!text_equal(buffer_text(&result.out), buffer_text(&expected)) ||
        result.status != (refused ? 1 : 0) || (refused && result.err.length == 0))
        fail_msg("fillit %s %s: exit %d\n%s", options, input, result.status, result.out.data);
    shell_result_free(&result);
    buffer_free(&expected);
}

static void every_file_gives_its_expected_output(void **state)
{
    (void)state;
    const char *data = getenv("VIVARIUM_DATA");
    glob_t inputs;
    REQUIRE(data && glob(phrase("%s/fillit/*/*.txt", data).text, 0, NULL, &inputs) == 0);
    for (size_t i = 0; i < inputs.gl_pathc; i++) {
        const char *input = inputs.gl_pathv[i];
        const int stem = (int)(strlen(input) - strlen(".txt"));
        const Phrase expected = phrase("%.*s.expected", stem, input);
        const Phrase normalised = phrase("%.*s.mended", stem, input);
        check("--strict", input, expected.text);
        check("", input, access(normalised.text, F_OK) == 0 ? normalised.text : expected.text);
        if (!strstr(input, "/fillit/hard/"))
            check("--strict --strategy backtrack", input, expected.text);
    }
    print_message("%zu files\n", inputs.gl_pathc);
    globfree(&inputs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_file_gives_its_expected_output)};
    return cmocka_run_group_tests_name("fillit conformance", tests, NULL, NULL);
}
