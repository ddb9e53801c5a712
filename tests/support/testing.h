/* cmocka, with the headers that it needs before it, and what all tests share. */
#ifndef VIVARIUM_TESTS_TESTING_H
#define VIVARIUM_TESTS_TESTING_H

#include "core/base/buffer.h"
#include "core/engine/strategy.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

/* cmocka 2 warns of this name, and cmocka 1 lacks the new one. */
#ifdef assert_uint_in_range
#undef assert_in_range
#define assert_in_range assert_uint_in_range
#endif

/* cmocka does not declare that a failed assertion never returns, so analysers walk on past it. */
#define REQUIRE(condition) ((condition) ? (void)0 : stop_test(#condition, __FILE__, __LINE__))
_Noreturn void stop_test(const char *condition, const char *file, int line);

void assert_text_equal(Text actual, const char *expected);
void assert_contains(const char *actual, const char *expected);

/* A whole file, with a terminator after its length. */
Buffer read_file(const char *path);

/* A new, empty folder with a slash at its end; and the removal of one, with all that is in it. */
Phrase scratch_create(void);
void scratch_remove(Phrase folder);

/* Returns the file's path. */
Phrase scratch_write(Phrase folder, const char *name, const char *content);

/* What a shell command did. Both streams have a terminator after their length. */
typedef struct ShellResult {
    int status;
    Buffer out;
    Buffer err;
} ShellResult;

/* Runs a line of sh with the programs under test on its PATH, and `input` on its stdin. */
ShellResult shell(Text input, const char *line);

/* The same with no input, and a string that the line can use as "$1". */
ShellResult shell_with(const char *line, const char *argument);
void shell_result_free(ShellResult *result);

/* Runs a script that has tests/support/xvfb.sh, and must succeed. Skips the test without Xvfb. */
void run_with_display(const char *script);

/* A line of sh, and what it should do. Each stream has that text in it, or is empty if it is "". */
typedef struct ShellCase {
    const char *line;
    int status;
    const char *out;
    const char *err;
} ShellCase;

void assert_cases(const ShellCase *cases, size_t count);

/* Sanitizers cannot run under `ulimit -v`, and macOS does not enforce it. */
void skip_unless_memory_can_be_limited(void);

/* A hash of everything about a run that its view can show. */
typedef uint64_t Fingerprint(const Run *run);

/* Walks up to `max_steps`, then checks that seeks in random order reach the same states. */
void assert_seeking_equals_walking(const Strategy *strategy, const void *problem,
                                   uint64_t max_steps, Fingerprint *fingerprint);

#endif
