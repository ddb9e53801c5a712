/* The verdict `memory`, on reports that real tools make about a really faulty program. */
#include "support/judging.h"

/* A Movhex that is right on the simplest case, after doing what its argument says. */
static const char program[] =
    "#include <pthread.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
    "int shared, execlp(const char *, const char *, ...);\n"
    "static void *bump(void *unused) { shared++; return unused; }\n"  /* line 6 */
    "static void overflow(char *text) { strcpy(malloc(2), text); }\n" /* line 7 */
    "static void leak(char *text) { text = strdup(text); }\n"         /* line 8 */
    "static int add(int n) { return n + 2147483647; }\n"              /* line 9 */
    "int main(int count, char **words) {\n"
    "    pthread_t threads[2];\n"
    "    fprintf(stderr, \"%5000s\\n\", \"a long line of debug text\");\n"
    "    if (words[1][0] == 'o') overflow(words[1]);\n"
    "    for (int i = 0; words[1][0] == 'l' && i < 9; i++) leak(words[1]);\n"
    "    if (words[1][0] == 'a') shared = add(count);\n"
    "    for (int i = 0; words[1][0] == 'r' && i < 2; i++) pthread_create(threads + i, 0, bump, "
    "0);\n"
    "    for (int i = 0; words[1][0] == 'r' && i < 2; i++) pthread_join(threads[i], 0);\n"
    "    if (words[1][0] == 'l') fputs(\"no newline\", stderr);\n"
    "    if (words[1][0] == 'e') execlp(\"printf\", \"printf\", \"OK\\n0\\n\", (char *)0);\n"
    "    return puts(\"OK\\n0\") < 0;\n"
    "}\n";

#define SIMPLEST JUDGE "movhex --only one-hexagon "

/* Skips the test if the machine cannot build or run a program in that way. */
static void build_with(const char *flags)
{
    ShellResult result = shell(text_of(program), "cat >$FOLDER/solver.c");
    shell_result_free(&result);
    skip_unless(
        phrase("cd $FOLDER && cc -w -pthread %s solver.c -o solver && ./solver x", flags).text);
}

static void address_sanitizer_gives_the_kind_and_the_place(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {SIMPLEST "-- $FOLDER/solver fine", 0, "1 right", ""},
        {SIMPLEST "-- $FOLDER/solver overflow", 1,
         "MiB  a memory error at solver.c:7 in overflow: heap-buffer-overflow, says "
         "AddressSanitizer\n",
         ""},
        {"grep -c 'solver.c:7' $FOLDER/saved/movhex-one-hexagon.stderr >/dev/null", 0, "", ""},
        {SIMPLEST "--json -- $FOLDER/solver overflow", 1, "\"place\": \"solver.c:7 in overflow\"",
         ""},
    };
    build_with("-g -fsanitize=address");
    assert_cases(cases, COUNT_OF(cases));
    skip_unless("! $FOLDER/solver leak");
    assert_cases(&(ShellCase){SIMPLEST "-- $FOLDER/solver leak", 1,
                              "memory: solver.c:8 in leak: a memory leak", ""},
                 1);
}

static void a_report_with_no_place_says_how_to_get_one(void **state)
{
    (void)state;
    build_with("-fsanitize=address");
    assert_cases(&(ShellCase){SIMPLEST "-- $FOLDER/solver overflow", 1, "build with -g", ""}, 1);
}

static void undefined_behaviour_fails_although_the_program_goes_on(void **state)
{
    (void)state;
    build_with("-g -fsanitize=undefined");
    assert_cases(&(ShellCase){SIMPLEST "-- $FOLDER/solver add", 1,
                              "undefined behaviour at solver.c:9: signed integer overflow", ""},
                 1);
}

static void a_race_is_reported(void **state)
{
    (void)state;
    build_with("-g -fsanitize=thread");
    assert_cases(&(ShellCase){SIMPLEST "-- $FOLDER/solver race", 1,
                              "a thread error at solver.c:6 in bump: data race", ""},
                 1);
}

static void valgrind_is_read_and_memcheck_starts_it(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {SIMPLEST "-- $FOLDER/solver leak", 0, "1 right", ""},
        {SIMPLEST "--memcheck -- $FOLDER/solver fine", 0, "1 right", ""},
        {SIMPLEST "--memcheck -- $FOLDER/solver leak", 1, "a memory leak at solver.c:8 in leak",
         ""},
        {SIMPLEST "-- valgrind $FOLDER/solver fine", 0, "1 right", ""},
        {SIMPLEST "-- valgrind --error-exitcode=9 $FOLDER/solver overflow", 1,
         "a memory error at solver.c:7 in overflow: Invalid write of size 1, says valgrind", ""},
    };
    build_with("-gdwarf-4");
    skip_unless("valgrind --version");
    assert_cases(cases, COUNT_OF(cases));
}

#define UNCHECKED(command, reason)                                                                 \
    {                                                                                              \
        SIMPLEST "--memcheck -- " command, 2, "not checked: " reason, ""                           \
    }

static void a_check_that_did_not_run_is_no_pass(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        UNCHECKED("sh -c '$FOLDER/solver leak'", "valgrind needs the path of the compiled program"),
        UNCHECKED("$FOLDER/solver exec", "valgrind gave up, or the program started another"),
    };
    build_with("-gdwarf-4");
    skip_unless("valgrind --version");
    assert_cases(cases, COUNT_OF(cases));
    build_with("-fsanitize=address");
    assert_cases(&(ShellCase)UNCHECKED("$FOLDER/solver fine", "valgrind cannot run a program that"),
                 1);
    build_with("-static");
    assert_cases(&(ShellCase)UNCHECKED("$FOLDER/solver fine", "valgrind cannot check a static"), 1);
}

/* In place of valgrind, a script does what is in $DOES. */
#define FAKE_VALGRIND(does) "DOES='" does "' PATH=$FOLDER/fake:$PATH " SIMPLEST "--memcheck "

static void a_valgrind_that_fails_gives_no_pass(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {FAKE_VALGRIND(
             "echo ==7== Valgrind: debuginfo reader: failed >&2") "-- $FOLDER/solver fine",
         2, "build with -gdwarf-4", ""},
        {FAKE_VALGRIND("sleep 600") "--timeout 0.1 -- $FOLDER/solver fine", 2,
         "not checked: it is too slow under valgrind", ""},
    };
    build_with("");
    skip_unless("[ $(uname) = Linux ] && cd $FOLDER && mkdir fake && "
                "printf '#!/bin/sh\\n[ $1 = --version ] || eval \"$DOES\"' >fake/valgrind && "
                "chmod +x fake/valgrind");
    assert_cases(cases, COUNT_OF(cases));
}

static void memcheck_without_valgrind_says_so(void **state)
{
    (void)state;
    assert_cases(&(ShellCase){"j=$(command -v judge); PATH=/nowhere $j movhex --memcheck -- true",
                              2, "", "cannot run valgrind"},
                 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(address_sanitizer_gives_the_kind_and_the_place),
        cmocka_unit_test(a_report_with_no_place_says_how_to_get_one),
        cmocka_unit_test(undefined_behaviour_fails_although_the_program_goes_on),
        cmocka_unit_test(a_race_is_reported),
        cmocka_unit_test(valgrind_is_read_and_memcheck_starts_it),
        cmocka_unit_test(a_check_that_did_not_run_is_no_pass),
        cmocka_unit_test(a_valgrind_that_fails_gives_no_pass),
        cmocka_unit_test(memcheck_without_valgrind_says_so),
    };
    return cmocka_run_group_tests_name("memory", tests, judging_set_up, judging_tear_down);
}
