/* The judge on a class: what each submission's row, the summary and the exit code say. */
#include "support/judging.h"

#define GRADE CLASS "grade movhex --only ask-again "
#define BUILD_AND_RUN " --build 'sh -n main' -- ./main"

static void each_folder_gets_a_row_and_a_page(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS "hand_in =1+1 movhex; hand_in 007 movhex; hand_in 'line\nbreak' movhex; "
               "hand_in 'a \"b\", c' 'movhex | sed 5s/11/1/'; hand_in zoë movhex; "
               "hand_in a-b 'movhex | sed 5s/11/1/; exit 1'; hand_in broken if; "
               "hand_in crash 'kill -SEGV $$'",
         0, "", ""},
        {GRADE "--csv one.csv --jobs 1" BUILD_AND_RUN, 1,
         "[8/8] zoë: 4 passed, 0 failed\n\n"
         "8 submissions: 4 passed, 3 failed, 1 could not be judged\nThe table is in one.csv",
         ""},
        {GRADE "--csv four.csv --jobs 4" BUILD_AND_RUN, 1,
         "\nThe cases that failed most often, among the submissions that were run on them:\n"
         "   3 of 7  ask-again-after-a-removal    An old answer",
         ""},
        {"cd $FOLDER && for f in one four; do sed -E 's/[0-9]+\\.[0-9]{3}/T/' $f.csv >$f; done && "
         "cmp one four && cat one",
         0,
         "\xEF\xBB\xBF"
         "folder,result,passed,failed,cpu_seconds,note,algorithm,algorithm_of,bad_input,"
         "bad_input_of,format,format_of,suggested_mark,\"ask-again-after-a-change\",",
         ""},
        {"cat $FOLDER/one", 0, "\r\n\"'007\",passes,4,0,T,\"\",4,4,0,0,4,4,100,right,right,", ""},
        {"cat $FOLDER/one", 0, "\r\n\"'=1+1\",passes,4,0,T,", ""},
        {"cat $FOLDER/one", 0,
         "\r\n\"a \"\"b\"\", c\",fails,2,2,T,\"ask-again-after-a-removal: a wrong cost\","
         "2,4,0,0,4,4,56,right,right,wrong,wrong\r\n",
         ""},
        {"cat $FOLDER/one", 0, "\"broken\",does not build,0,,,\"the build failed: main: ", ""},
        {"cat $FOLDER/one", 0, "\"line\\x0abreak\",passes,", ""},
        {"cat $FOLDER/one-feedback/a-b/feedback.txt", 0, "Feedback on the movhex of a-b\n", ""},
        {"cd $FOLDER/one-feedback && ls a*/*removal.input | wc -l", 0, "2", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void one_submission_is_no_class_to_compare(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS "hand_in alone 'echo OK'; grade movhex --only wall -- ./main | tail -n 1", 0,
         "The table is in marks.csv", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* Descriptor 9 is a pipe that the judge's processes inherit, so it closes once all have ended. */
static void a_hang_or_a_flood_costs_only_its_own_row(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS "hand_in flood yes; hand_in good movhex; mkdir class/none; "
               "grade movhex --only wall -- ./main | sort",
         0, "flood: 0 passed, 1 failed", ""},
        {CLASS "cells 1,2,14", 0, "flood,fails,endless\ngood,passes,right\nnone,does not start,\n",
         ""},
        {CLASS
         "grade movhex --only wall --build-timeout 0.1 --build 'sleep 600' -- ./main 9>&1 | cat",
         0, "3 submissions: 0 passed, 0 failed, 3 could not be judged\nThe table", ""},
        {CLASS "grade movhex --only wall --timeout 0.05 -- sleep 600 9>&1 | cat", 0,
         "   3 of 3  wall ", ""},
        {CLASS "printf '#!/bin/sh\\r\\n' >class/flood/main; grade movhex --only wall -- ./main", 1,
         "its first line names a missing program, or ends in CR", ""},
        {CLASS "hand_in killer 'kill -KILL $PPID'; "
               "grade movhex --only wall --no-sandbox -- ./main >out; cells 1,2",
         0, "good,passes\nkiller,not judged\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void the_judges_own_files_may_lie_among_the_submissions(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS "hand_in good movhex; grade movhex --only wall --csv class/a.csv -- ./main >out; "
               "grade movhex --only wall --csv class/a.csv -- ./main",
         0, "1 submission: 1 passed, 0 failed, 0 could not be judged\nThe table", ""},
        {CLASS "mkdir class/out; grade movhex --only wall --csv class/out/b.csv -- ./main", 0,
         "1 submission: 1 passed, 0 failed, 0 could not be judged\n"
         "Left out, as no submission's folder or archive:\n    .a.csv.private\n    a-feedback\n    "
         "a.csv\n    out\n",
         ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void bad_usage_changes_nothing(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS "mkdir class/x; echo name,mark >book.csv; : >all.zip", 0, "", ""},
        {GRADE "--csv book.csv -- true", 2, "", "would replace book.csv"},
        {GRADE "--csv book.xlsx -- true", 2, "", "end the name in .csv"},
        {GRADE "--save class/ -- true", 2, "", "among the students' files"},
        {GRADE "--csv class -- true", 2, "", "is a folder"},
        {GRADE "--json -- true", 2, "", "--json does not go with --class"},
        {GRADE "--separator '|' -- true", 2, "", "--separator takes ',' or ';'"},
        {GRADE "--allow nowhere -- true", 2, "", "--allow nowhere: No such file"},
        {GRADE "--allow class/x -- true", 2, "", "no submission may read what is in /"},
        {GRADE "--class class/x -- true", 2, "", "has no folders or archives"},
        {GRADE "--class all.zip -- true", 2, "", "all.zip is an archive; unpack it"},
        {"judge movhex --class $FOLDER/class -- true", 2, "", "--class needs --csv"},
        {"judge movhex --jobs 2 -- true", 2, "", "--jobs needs --class"},
        {"judge movhex --no-sandbox -- true", 2, "", "--no-sandbox needs --class"},
        {CLASS "echo $(ls -A . tmp) $(cat book.csv)", 0,
         ".: all.zip book.csv class home tmp tools tmp: name,mark\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(each_folder_gets_a_row_and_a_page),
        TEST_IN_FOLDER(one_submission_is_no_class_to_compare),
        TEST_IN_FOLDER(a_hang_or_a_flood_costs_only_its_own_row),
        TEST_IN_FOLDER(the_judges_own_files_may_lie_among_the_submissions),
        TEST_IN_FOLDER(bad_usage_changes_nothing),
    };
    return cmocka_run_group_tests_name("class rows", tests, NULL, NULL);
}
