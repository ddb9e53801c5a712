/* Grading again keeps the teacher's work in the table, however a spreadsheet has saved it. */
#include "support/judging.h"

/* Prints the table with no byte-order mark, no times and no scores, after an empty line. */
#define GRADE(options)                                                                             \
    "grade movhex --only wall " options " -- ./main >out; echo; tail -c +4 marks.csv | "           \
    "tr -d '\\r' | sed -E 's/[0-9]+([.,])[0-9]{3}([,;])/T\\1T\\2/' | without_scores; echo ."

#define TABLE(text) CLASS "printf '" text "' >marks.csv; "
#define HEADER "folder,result,passed,failed,cpu_seconds,note,wall"
#define PASSES "passes,1,0,T.T,\"\",right"

static int set_up(void **state)
{
    if (judging_set_up(state) != 0)
        return 1;
    assert_cases(&(ShellCase){CLASS "hand_in b movhex; hand_in zoë movhex", 0, "", ""}, 1);
    return 0;
}

static void a_table_of_the_last_release_is_updated(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS "hand_in 007 'echo OK'; cp $project/tests/stored/table-1.csv marks.csv; " GRADE(""),
         0,
         "\nfolder,result,passed,failed,cpu_seconds,note,\"wall\"\n"
         "\"'007\",fails,0,1,T.T,\"wall: its answer is missing or incomplete\",wrong\n"
         "\"a\"," PASSES "\n\"b\"," PASSES "\n\"zoë\"," PASSES "\n.",
         ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void other_rows_and_the_teachers_columns_stay(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {TABLE(HEADER ",comment\\na,fails,0,1,1,,wrong,late\\nb,fails,0,1,1,,wrong,"
                      "\"see \"\"me\"\",\\ntoday\"\\nc,passes,1,0,1,,right\\nzz\\n") GRADE(""),
         0,
         "\n" HEADER ",comment\na,fails,0,1,1,,wrong,late\n"
         "\"b\"," PASSES ",\"see \"\"me\"\",\ntoday\"\nc,passes,1,0,1,,right,\n"
         "\"zoë\"," PASSES ",\nzz,,,,,,,\n.",
         ""},
        {TABLE("Class of May\\n\\nnote,wall,result,folder,passed,failed,cpu_seconds,note,grade\\n"
               "15,wrong,fails,zoë,0,1,1,,B\\n,,,,,,,,\\n,,,mean,0\\n") GRADE(""),
         0,
         "\nClass of May\n\nnote,wall,result,folder,passed,failed,cpu_seconds,note,grade\n"
         "15,right,passes,\"zoë\",1,0,T.T,\"\",B\n,,,,,,,,\n,,,mean,0,,,,\n"
         ",right,passes,\"b\",1,0,T.T,\"\",\n.",
         ""},
        {TABLE("Folder,Result,Passed,Failed,CPU_seconds,Note,Wall\\nb\\n\\n") GRADE(""), 0,
         "\nFolder,Result,Passed,Failed,CPU_seconds,Note,Wall\n\"b\"," PASSES "\n\n\"zoë\",", ""},
        {TABLE("folder,result,mark\\nzoë,fails,=D2*2\\n") GRADE(""), 0,
         "\nfolder,result,mark,passed,failed,cpu_seconds,note,\"wall\"\n"
         "\"zoë\",passes,=D2*2,1,0,T.T,\"\",right\n\"b\",passes,,1,0,T.T,\"\",right\n.",
         ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void what_the_teacher_typed_in_our_columns_is_not_lost(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {TABLE(HEADER "\\nb,fails,0,1,1,excused,wrong\\nzoë,fails,0,1,1,wall: no answer,wrong\\n")
             GRADE(""),
         0, "\n" HEADER ",your_note\n\"b\"," PASSES ",\"excused\"\n\"zoë\"," PASSES ",\n.", ""},
        {CLASS "hand_in b 'echo OK'; " GRADE("") "; sed 's/incomplete/&: ask why/' marks.csv >m; "
                                                 "mv m marks.csv; " GRADE(""),
         0, "incomplete\",wrong,\"excused; wall: its answer is missing or incomplete: ask why\"\n",
         ""},
        {TABLE("folder,result,cpu_seconds,grade,note\\nzoë,fails,1,A+,\\n") "rm -r "
                                                                            "$FOLDER/class/"
                                                                            "b; " GRADE("--grade"),
         0,
         "cpu_seconds,grade,grade,note,passed,failed,\"wall\",\"grade-walls-1\"\n\"zoë\",passes,T."
         "T,A+,",
         ""},
        {CLASS GRADE(""), 0, "\n\"zoë\",passes,T.T,A+,,\"\",1,0,right,\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_row_has_only_the_verdicts_of_its_last_grading(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {TABLE(HEADER ",tricky-9,cases/x,oral\\na,fails,0,3,1,,wrong,wrong,crash,wrong\\n"
                      "b,fails,0,3,1,,wrong,wrong,crash,wrong\\n") GRADE(""),
         0, "\na,fails,0,3,1,,wrong,wrong,crash,wrong\n\"b\"," PASSES ",,,wrong\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

#define SAVED "folder,result,passed,failed,cpu_seconds,note,wall,avis\\nzoë,,,,,,,très bien\\n"

static void each_way_of_saving_gives_the_same_table(void **state)
{
    (void)state;
    static const char *const ways[] = {
        "cat",
        "tr '\\n' '\\r'",
        "sed 's/[^,]*/\"&\"/g'",
        "tr , ';'",
        "tr , '\\t' | iconv -f UTF-8 -t UTF-16",
        "iconv -f UTF-8 -t WINDOWS-1252",
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const Phrase save = phrase(CLASS "printf '" SAVED "' | %s >marks.csv", ways[i]);
        const ShellCase cases[] = {
            {save.text, 0, "", ""},
            {CLASS "{ " GRADE("--separator ,") "; } | tr -d '\"'", 0,
             "\n" HEADER ",avis\nb,passes,1,0,T.T,,right,\nzoë,passes,1,0,T.T,,right,très bien\n.",
             ""},
        };
        assert_cases(cases, COUNT_OF(cases));
    }
    static const ShellCase converted = {
        CLASS "grep -c Windows-1252 out; "
              "iconv -f WINDOWS-1252 -t UTF-8 marks.csv.unconverted | tail -n 1",
        0, "1\nzoë,,,,,,,très bien\n", ""};
    assert_cases(&converted, 1);
}

static void semicolons_come_with_decimal_commas_and_stay(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {TABLE(HEADER ",avis\\na,fails,0,1,1.33,,wrong,x;y\\n") GRADE("--separator ';'"), 0,
         "\nfolder;result;passed;failed;cpu_seconds;note;wall;avis\n"
         "a;fails;0;1;1,33;;wrong;\"x;y\"\n\"b\";passes;1;0;T,T;\"\";right;\n",
         ""},
        {CLASS GRADE(""), 0, "\n\"b\";passes;1;0;T,T;\"\";right;\n", ""},
        {CLASS "hand_in Mar3 movhex; " GRADE(""), 0, "\n\"'Mar3\";passes;", ""},
        {CLASS "rm marks.csv; " GRADE("--separator ';'"), 0, "\nfolder;result;passed;", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void an_interrupted_run_saves_the_finished_rows_and_changes_no_other(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {TABLE(
             HEADER
             "\\nb,fails\\nzoë,passes\\n") "hand_in zoë 'touch started; sleep 600'; "
                                           "can_confine || plain=--no-sandbox; "
                                           "judge movhex --only wall --timeout 600 --jobs 1 "
                                           "--class class --csv marks.csv $plain -- ./main >out & "
                                           "until ls tmp/*/*/*/own/work/*/started >/dev/null 2>&1; "
                                           "do sleep 0.02; done; "
                                           "kill $!; wait $!; echo $? $(ls -A tmp); cells 1,2",
         0, "143\nfolder,result\nb,passes\nzoë,passes\n",
         "stopped; the table has the rows that were finished"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_damaged_table_is_refused_before_any_grading(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {TABLE(HEADER "\\na,fails\\nb,\"fails\\n") "cp marks.csv old; grade movhex -- ./main", 2,
         "", "marks.csv:3: a quote in column 2 is never closed"},
        {CLASS "echo folder,result,one-block >other.csv; grade movhex --csv other.csv -- ./main", 2,
         "", "other.csv has the results of a class in fillit"},
        {CLASS "cmp marks.csv old && test ! -e marks-feedback", 0, "", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

#define TEST(test) cmocka_unit_test_setup_teardown(test, set_up, judging_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_table_of_the_last_release_is_updated),
        TEST(other_rows_and_the_teachers_columns_stay),
        TEST(what_the_teacher_typed_in_our_columns_is_not_lost),
        TEST(a_row_has_only_the_verdicts_of_its_last_grading),
        TEST(each_way_of_saving_gives_the_same_table),
        TEST(semicolons_come_with_decimal_commas_and_stay),
        TEST(an_interrupted_run_saves_the_finished_rows_and_changes_no_other),
        TEST(a_damaged_table_is_refused_before_any_grading),
    };
    return cmocka_run_group_tests_name("class table", tests, NULL, NULL);
}
