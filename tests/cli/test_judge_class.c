/* The judge on a class: a folder of submissions, each a script called `main`. */
#include "support/judging.h"

#define CLASS                                                                                      \
    "cd $FOLDER && TMPDIR=$FOLDER judge movhex --timeout 600 --only ask-again --class class "
#define BUILD_AND_RUN " --build 'sh -n source && cp source main && chmod +x main' -- ./main"

static void hand_in(const char *name, const char *script)
{
    const Phrase line =
        phrase("d=\"$FOLDER/class/$1\"; mkdir -p \"$d\" && cat >\"$d/source\" <<'END'\n"
               "#!/bin/sh\n%s\nEND\n",
               script);
    ShellResult result = shell_with(line.text, name);
    assert_int_equal(result.status, 0);
    shell_result_free(&result);
}

static void each_folder_gets_a_row_and_a_page(void **state)
{
    (void)state;
    hand_in("=1+1", "movhex");
    hand_in("007", "movhex");
    hand_in("a \"b\", c", "movhex | sed 5s/11/1/");
    hand_in("a-b", "movhex | sed 5s/11/1/; exit 1");
    hand_in("broken", "if");
    hand_in("crash", "kill -SEGV $$");
    hand_in("killer", "kill -KILL $PPID");
    hand_in("line\nbreak", "movhex");
    hand_in("zoë", "echo 'mine' >note; movhex");
    static const ShellCase cases[] = {
        {"touch $FOLDER/class/late.zip && " CLASS "--csv one.csv --jobs 1" BUILD_AND_RUN, 1,
         "[9/9] zoë: 4 passed, 0 failed\n\n9 submissions: 4 passed, 3 failed, 2 could not be "
         "judged\n"
         "Left out: 1 file outside any folder\n",
         ""},
        {CLASS "--csv four.csv --jobs 4" BUILD_AND_RUN, 1,
         "most of the class failed:\n   3 of 7  ask-again-after-a-removal    An old answer", ""},
        {"cd $FOLDER && for f in one four; do sed -E 's/[0-9]+\\.[0-9]{3}/T/' $f.csv >$f; done && "
         "cmp one four && cat one",
         0,
         "\xEF\xBB\xBF"
         "folder,result,passed,failed,cpu_seconds,note,\"ask-again-after-a-change\","
         "\"ask-again-after-a-route\",\"ask-again-after-a-removal\",\"ask-again-after-init\"\r\n"
         "\"'007\",passes,4,0,T,\"\",right,right,right,right\r\n"
         "\"'=1+1\",passes,4,0,T,\"\",right,right,right,right\r\n"
         "\"a \"\"b\"\", c\",fails,3,1,T,\"ask-again-after-a-removal: a wrong "
         "cost\",right,right,wrong,right\r\n",
         ""},
        {"cat $FOLDER/one", 0,
         "\"broken\",does not build,0,,,\"the build failed with the exit code 2\",,,,\r\n", ""},
        {"cat $FOLDER/one", 0, "\"killer\",not judged,", ""},
        {"cat $FOLDER/one", 0, "\"line\\x0abreak\",passes,", ""},
        {"cat $FOLDER/class/zoë/note $FOLDER/one-feedback/a-b/feedback.txt", 0,
         "mine\nFeedback on the movhex of a-b\n", ""},
        {"cd $FOLDER/one-feedback && ls a*/*removal.input | wc -l", 0, "2", ""},
        {"cat $FOLDER/one-feedback/broken/feedback.txt", 0, "It printed:\n    source: ", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* Descriptor 9 is a pipe that every process inherits, so it closes only once all have ended. */
static void a_hang_or_a_flood_costs_only_its_own_row(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"cd $FOLDER && mkdir -p wild/flood wild/good wild/none && echo yes >wild/flood/main && "
         "echo movhex >wild/good/main && chmod +x wild/*/main && "
         "judge movhex --timeout 600 --only wall --class wild --csv wild/marks.csv -- ./main | "
         "sort",
         0, "flood: 0 passed, 1 failed", ""},
        {"cut -d, -f1,2,7 $FOLDER/wild/marks.csv", 0,
         "\"flood\",fails,endless\r\n\"good\",passes,right\r\n\"none\",does not start,\r\n", ""},
        {"cd $FOLDER && judge movhex --only wall --class wild --csv wild/marks.csv --build-timeout "
         "0.1 "
         "--build 'sleep 600' -- ./main 9>&1 | cat",
         0, "3 submissions: 0 passed, 0 failed, 3 could not be judged\nThe table", ""},
        {"cd $FOLDER && judge movhex --only wall --class wild --csv wild/marks.csv --timeout 0.05 "
         "-- sleep 600 9>&1 | cat",
         0, "   3 of 3  wall ", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void nothing_of_the_teachers_is_replaced(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"mkdir -p $FOLDER/class/x && echo name,mark >$FOLDER/book.csv && " CLASS
         "--csv book.csv -- true",
         2, "", "would replace book.csv"},
        {CLASS "--csv new.csv --save class/ -- true", 2, "", "among the students' files"},
        {CLASS "--csv class -- true", 2, "", "is a folder"},
        {CLASS "-- true", 2, "", "--class needs --csv"},
        {CLASS "--csv new.csv --json -- true", 2, "", "--json does not go with --class"},
        {"judge movhex --jobs 2 -- true", 2, "", "--jobs needs --class"},
        {"judge movhex --class $FOLDER/class/x --csv $FOLDER/new.csv -- true", 2, "",
         "has no folders"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_folder_gets_a_row_and_a_page),
        cmocka_unit_test(a_hang_or_a_flood_costs_only_its_own_row),
        cmocka_unit_test(nothing_of_the_teachers_is_replaced),
    };
    return cmocka_run_group_tests_name("class", tests, judging_set_up, judging_tear_down);
}
