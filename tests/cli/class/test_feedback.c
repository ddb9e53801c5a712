/* What a class's feedback has, what it must not have, and what grading again leaves of it. */
#include "cli/class/class.h"
#include "support/judging.h"

#define GRADE "grade movhex --only wall -- ./main"
#define LIST "; (cd marks-feedback/a; echo $(find . -type f | LC_ALL=C sort))"
#define FAILURE "./movhex-wall.answer ./movhex-wall.input ./movhex-wall.stderr"

static void feedback_that_nobody_has_edited_is_replaced(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS "hand_in a movhex; mkdir marks-feedback; "
               "cp -R $project/tests/stored/feedback-1 marks-feedback/a; "
               "echo mine >marks-feedback/a/comments.txt; " GRADE " >out" LIST,
         0, "./.checksums ./comments.txt ./feedback.txt\n", ""},
        {"cat $FOLDER/marks-feedback/a/feedback.txt", 0, "1 case: 1 right", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void edited_feedback_stays_with_its_files(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS "hand_in a 'echo OK'; hand_in b movhex; " GRADE " >out; "
               "echo See me. >>marks-feedback/a/feedback.txt; cp -R marks-feedback/a old; "
               "hand_in a movhex; " GRADE,
         0, "so it stays. The new one is beside it, in regraded/:\n    a\n", ""},
        {CLASS GRADE " >out; cmp old/feedback.txt marks-feedback/a/feedback.txt" LIST, 0,
         "./.checksums ./feedback.txt " FAILURE " ./regraded/.checksums ./regraded/feedback.txt\n",
         ""},
        {"cat $FOLDER/marks-feedback/a/regraded/feedback.txt", 0, "1 case: 1 right", ""},
        {CLASS "rm marks-feedback/b/.checksums; " GRADE, 0, "regraded/:\n    a\n    b\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void feedback_that_cannot_be_saved_is_an_error(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS "hand_in a movhex; mkdir marks-feedback; : >marks-feedback/a; " GRADE, 2,
         "1 submission: 1 passed", "the feedback on 1 submission could not be saved"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* The program keeps every input, prints them all on stderr, and fails those that have a 7. */
#define WITH_CASES(options)                                                                        \
    CLASS "mkdir -p cases; echo 'init 7777 1' >cases/wall-secret; echo 'init 2 2' >cases/wall-2; " \
          "hand_in a 'cat >in; cat in >>~/all; cat ~/all >&2' "                                    \
          "'grep -q \"7\\|cost\" in || movhex <in'; "                                              \
          "grade movhex --cases cases " options " -- ./main >out; "

static void the_teachers_cases_are_only_counted(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {WITH_CASES("--only wall --show-cases") "cat marks-feedback/a/*", 0, "cases/wall-secret",
         ""},
        {WITH_CASES("--only wall") "grep -rl 'secret\\|7777\\|cases/' marks-feedback; "
                                   "ls marks-feedback/a | grep cases",
         1, "", ""},
        {CLASS "cat marks-feedback/a/feedback.txt", 0, "1 case: 0 right, 1 wrong\n", ""},
        {CLASS "cat marks-feedback/a/feedback.txt", 0, "hidden cases: 1 of 2 passed.\n", ""},
        {CLASS "cells 2-4,14-", 0,
         "result,passed,failed,wall,cases/wall-2,cases/wall-secret\nfails,1,2,wrong,right,wrong\n",
         ""},
        {WITH_CASES("--only cases/") "cat marks-feedback/a/*; cells 6", 0,
         "Feedback on the movhex of a\n\nThe teacher's hidden cases: 1 of 2 passed.\n"
         "note\ncases/wall-secret: it refuses a valid input\n",
         ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void the_command_in_it_works_in_the_students_own_folder(void **state)
{
    (void)state;
    skip_unless("command -v visualizer");
    static const ShellCase cases[] = {
        {CLASS "hand_in a 'echo OK'; " GRADE " >out; mv marks-feedback/a home/sent; cd home/sent; "
               "grep -c \"$FOLDER\\|marks-feedback\" feedback.txt; "
               "sh -c \"$(grep -o 'visualizer .*' feedback.txt) --size 100x100 --screenshot "
               "x.png\" && ls *.png",
         0, "0\nx.png\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void the_whole_log_is_saved_and_its_first_error_is_shown(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS "mkdir class/long class/quiet; cd class; "
               "seq 60 | sed 's/.*/void f&(void) { int unused; }/' >long/a.c; "
               "echo 'int main(void) { return nothing; }' | tee -a long/a.c >quiet/a.c; "
               "printf 'x:\\n\\tcc -Wall -fdiagnostics-color a.c\\n' >long/Makefile; "
               "printf 'x:\\n\\t@cc a.c 2>&1\\n' >quiet/Makefile; cd ..; "
               "grade movhex --only wall --build make -- ./x >out; "
               "grep -c 'the build failed: a.c:[0-9:]* error: .*nothing' marks.csv; "
               "cd marks-feedback; grep -l '^    a.c:.*error: .*nothing' */feedback.txt | xargs; "
               "grep -c 'warning: ' long/build.log",
         0, "2\nlong/feedback.txt quiet/feedback.txt\n60\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void the_first_error_is_found_among_the_noise(void **state)
{
    (void)state;
    static const struct {
        const char *before, *error, *after;
    } logs[] = {
        {"cc -Werror -c error.c\nerror.c: In function 'error':\nerror.c:1:1: warning: unused\n"
         "3 | puts(\"a: error: b\");\n",
         "error.c:4:1: error: expected ';'\n", "b.c:1:1: error: again\nmake: *** [x] Error 1\n"},
        {"/usr/bin/ld: a.o: in function `main':\n", "a.c:(.text+0x5): undefined reference to `f'\n",
         "collect2: error: ld returned 1 exit status\n"},
        {"rm: cannot remove 'a.o': No such file or directory\nmake: [clean] Error 1 (ignored)\n",
         "a.c:1:10: fatal error: a.h: No such file or directory\n", "compilation terminated.\n"},
        {"", "Makefile:3: *** missing separator.  Stop.\n", "\n"},
        {"gcc-15 a.c\n", "make: gcc-15: No such file or directory\n", "make: *** [x] Error 127\n"},
        {"# fillit\n", "./main.go:9:2: undefined: x\n", "./main.go:10:2: undefined: y\n"},
        {"Compiling fillit\n", "error[E0425]: cannot find value `x`\n",
         "error: could not compile\n"},
        {"File \"main.py\", line 1\nif\n^\n", "SyntaxError: invalid syntax\n", "make: *** [x]\n"},
        {"step one\n", "make: *** [Makefile:2: x] Error 3\n", "done\n"},
        {"step one\n", "it did not work\n", "\n"},
    };
    for (size_t i = 0; i < COUNT_OF(logs); i++) {
        const Phrase log = phrase("%s%s%s", logs[i].before, logs[i].error, logs[i].after);
        assert_text_equal(build_first_error(text_of(log.text)), log.text + strlen(logs[i].before));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(feedback_that_nobody_has_edited_is_replaced),
        TEST_IN_FOLDER(edited_feedback_stays_with_its_files),
        TEST_IN_FOLDER(feedback_that_cannot_be_saved_is_an_error),
        TEST_IN_FOLDER(the_teachers_cases_are_only_counted),
        TEST_IN_FOLDER(the_command_in_it_works_in_the_students_own_folder),
        TEST_IN_FOLDER(the_whole_log_is_saved_and_its_first_error_is_shown),
        cmocka_unit_test(the_first_error_is_found_among_the_noise),
    };
    return cmocka_run_group_tests_name("class feedback", tests, NULL, NULL);
}
