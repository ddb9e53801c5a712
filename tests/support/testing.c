#include "support/testing.h"

#include "core/base/files/input.h"

void stop_test(const char *condition, const char *file, int line)
{
    fail_msg("%s:%d: %s", file, line, condition);
    abort();
}

void assert_text_equal(Text actual, const char *expected)
{
    if (!text_equal(actual, text_of(expected)))
        fail_msg("got \"%.*s\", expected \"%s\"", (int)actual.length, actual.data, expected);
}

void assert_contains(const char *actual, const char *expected)
{
    if (!strstr(actual, expected))
        fail_msg("\"%s\" does not contain \"%s\"", actual, expected);
}

Buffer read_file(const char *path)
{
    Buffer file = {0};
    Diagnostic error;
    if (!input_read_path(path, &file, &error))
        fail_msg("%s: %s", path, error.message.text);
    char *end = buffer_reserve(&file, 1);
    REQUIRE(end);
    *end = '\0';
    return file;
}
