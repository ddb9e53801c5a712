/* --collect, on files as students send them and on a table as a teacher keeps it. */
#include "support/testing.h"

/* Works in a new folder, which has the lesson, and Ada's stored attempt in in/. */
#define START                                                                                      \
    "set -e; from=$PWD/tests/stored/attempt-1; PATH=$(cd \"$(dirname \"$(command -v "              \
    "visualizer)\")\"; pwd):$PATH; "                                                               \
    "folder=$(mktemp -d); trap 'rm -r \"$folder\"' EXIT; cd \"$folder\"; mkdir in; "               \
    "cp \"$from/week1.lesson\" .; cp \"$from/ada.txt\" in; "
#define COLLECT "visualizer week1.lesson --collect in --csv t.csv"
#define TABLE COLLECT " >/dev/null; cat t.csv"
#define ADA "\"Ada Lovelace\",complete,0,1,20,0,1,1,22,1,"
#define EDITED(script) START "sed '" script "' \"$from/ada.txt\" >in/ada.txt; " TABLE

static void a_file_is_scored_by_its_steps_alone(void **state)
{
    (void)state;
    const ShellCase cases[] = {
        {START TABLE, 0, ADA "\"ada.txt\",\"\",wrong: chose 1,done: 0 of 20 right first time", ""},
        {START COLLECT, 0, "a \"settle\" step: the one student who tried the task", ""},
        {EDITED("s/^place.*/score: 100/"), 0, ADA "\"ada.txt\",\"left out: line 4, which", ""},
        {EDITED("s/^step: show.*/step: settle 9 9/"), 0,
         "incomplete,0,0,0,0,1,1,0,1,\"ada.txt\",\"left out: 22 illegal steps on page 3", ""},
        {EDITED("s/^student.*/student: =Bob()/"), 0,
         "\"'=Bob()\",incomplete,0,0,0,0,0,0,0,0,\"ada.txt\",\"left out: the steps of page 3", ""},
        {EDITED("s/^answer: 1/answer: 4/"), 0, "the answer of page 1, which is none of its choices",
         ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_file_that_does_not_count_has_a_row_that_says_why(void **state)
{
    (void)state;
    const ShellCase cases[] = {
        {EDITED("$d"), 0,
         "\"Ada Lovelace\",damaged,,,,,,,,,\"ada.txt\",\"line 36: the attempt is cut", ""},
        {EDITED("s/attempt 1/attempt 2/"), 0, "needs a later Vivarium", ""},
        {EDITED("/^student/d"), 0, "the file names no student", ""},
        {EDITED("s/^lesson.*/lesson: week2.lesson/"), 0,
         "another lesson,,,,,,,,,\"ada.txt\",\"it is for week2.lesson", ""},
        {START "echo %PDF >in/b.pdf; " TABLE, 0,
         ",damaged,,,,,,,,,\"b.pdf\",\"the file is no attempt", ""},
        {START "grep -v show in/ada.txt | sed 's/Ada L/ADA  l/' >in/a.txt; " TABLE, 0,
         "second file,0,0,0,0,1,1,0,1,\"a.txt\",\"the one that counts is ada.txt, which has more",
         ""},
        {START "sed 's/^step: hint/step: no legal step/' in/ada.txt >in/a.txt; " COLLECT, 0,
         "a.txt: the one that counts is ada.txt", ""},
        {START "cp in/ada.txt 'in/ada (1).txt'; " COLLECT, 0, "1 student; 1 file does not count",
         ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

#define RENAMED(name)                                                                              \
    "mv week1.lesson " name "; visualizer " name " --collect in --csv t.csv; cat t.csv"
#define REWORDED(script) "sed '" script "' \"$from/week1.lesson\" >week1.lesson; "

static void a_renamed_lesson_is_known_and_another_is_not(void **state)
{
    (void)state;
    const ShellCase cases[] = {
        {START RENAMED("routes.lesson"), 0, ADA, ""},
        {START RENAMED("2026-week01.lesson"), 0, "such as ada.txt, for week1.lesson", ""},
        {START COLLECT
         "; " RENAMED("a") "; visualizer a --collect in --csv t.csv; test $(wc -l <t.csv) = 2",
         0, ADA, ""},
        {START REWORDED("s/Week 1: cheapest routes/How to find a route/") TABLE, 0, ADA, ""},
        {START RENAMED("week2.lesson"), 0, "another lesson", ""},
        {START REWORDED("s/Week 1/Week 2/") TABLE, 0, "another lesson", ""},
        {START REWORDED("s/Week 1: cheapest routes/A*/; s/: dijkstra/: astar/") TABLE, 0,
         "another lesson", ""},
        {START REWORDED("s/Week 1: cheapest routes/Heaps/") RENAMED("heaps.lesson"), 0,
         "another lesson", ""},
        {EDITED("s/^lesson.*/lesson: b.lesson/"), 0, "not for this student's task and input", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void two_students_with_one_name_are_pointed_out(void **state)
{
    (void)state;
    const ShellCase cases[] = {
        {START "sed 's/^answer: 1/answer: 2/' in/ada.txt >in/other.txt; " TABLE, 0,
         "two students may have this name", ""},
        {START "grep -v hint in/ada.txt >in/other.txt; " TABLE, 0,
         "two students may have this name", ""},
        {START "{ head -n 20 in/ada.txt; echo end; } >in/early.txt; " TABLE, 0,
         "which has more work\"", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_row_of_an_earlier_run_does_not_mislead(void **state)
{
    (void)state;
    const ShellCase cases[] = {
        {START "printf 'student,result\\nAda Lovelace,\\n' >t.csv; echo x >in/ada.txt; " COLLECT
               "; cp \"$from/ada.txt\" in; " TABLE "; cp t.csv first; " COLLECT
               "; cmp t.csv first; grep -q ,complete, t.csv; ! grep damaged t.csv",
         0, ",replaced,,,,,,,,,\"ada.txt\"", ""},
        {START "cp in/ada.txt in/copy.txt; " COLLECT "; rm in/ada.txt; " TABLE
               "; ! grep second t.csv",
         0, ADA "\"copy.txt", ""},
        {START "sed s/Ada/Bob/ in/ada.txt >in/bob.txt; " COLLECT "; rm in/bob.txt; " COLLECT
               "; grep -q Bob t.csv",
         0,
         "keeps 1 row of an earlier run, for work that is not in the folder now, such as bob.txt",
         ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void files_are_found_and_read_as_people_send_them(void **state)
{
    (void)state;
    const ShellCase cases[] = {
        {START
         "mkdir -p in/__MACOSX 'in/Ada_1/files'; echo x >in/__MACOSX/a; echo x >in/.DS_Store; "
         "awk '{ printf \"%s\\r\\n\", $0 }' in/ada.txt | iconv -f UTF-8 -t UTF-16 "
         ">in/Ada_1/files/a.txt; "
         "rm in/ada.txt; " TABLE "; test $(wc -l <t.csv) = 2",
         0, ADA "\"Ada_1/files/a.txt\",\"\"", ""},
        {START "for run in 1 2; do visualizer week1.lesson --collect . --csv t.csv; done; test "
               "$(wc -l <t.csv) = 2",
         0, "1 student.", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void the_teachers_own_cells_stay(void **state)
{
    (void)state;
    const ShellCase cases[] = {
        {START
         "printf 'mark;student;result;note\\n9;ADA LOVELACE;;late\\n7;Bob;;\\n' >t.csv; " TABLE
         "; grep -q '^7;Bob;' t.csv; grep -q ';\"late\"' t.csv",
         0, "9;ADA LOVELACE;complete;", ""},
        {START "echo x >in/b; cp in/ada.txt in/copy.txt; " COLLECT "; cp t.csv first; " COLLECT
               "; cmp t.csv first",
         0, "2 files do not", ""},
        {START "echo x >in/ada.txt; " COLLECT "; cp \"$from/ada.txt\" in; " TABLE
               "; test $(wc -l <t.csv) = 2",
         0, ADA, ""},
        {START COLLECT " --separator ';' >/dev/null; cat t.csv", 0, "student;result;", ""},
        {START COLLECT "; mv week1.lesson b2; visualizer b2 --collect in --csv t.csv", 1,
         "0 students", "t.csv has the results of week1.lesson"},
        {START "echo student,folder,result,cpu_seconds >t.csv; " COLLECT, 1, "1 student",
         "t.csv has the judge's results"},
        {START "echo a,b >t.csv; " COLLECT " >/dev/null || cat t.csv", 0, "a,b\n",
         "would replace t.csv"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void bad_usage_is_explained(void **state)
{
    (void)state;
    const ShellCase cases[] = {
        {"visualizer --collect in --csv t.csv", 2, "", "needs the lesson"},
        {"visualizer a.lesson --collect in", 2, "", "needs --csv"},
        {"visualizer a.lesson --csv t.csv", 2, "", "needs --collect"},
        {START "rm in/*; " COLLECT, 1, "", "in has no files"},
        {START "rm -r in; " COLLECT, 1, "", "in/: "},
        {START "visualizer in/ada.txt --collect in --csv t.csv", 1, "", "vivarium lesson"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_scored_by_its_steps_alone),
        cmocka_unit_test(a_file_that_does_not_count_has_a_row_that_says_why),
        cmocka_unit_test(a_renamed_lesson_is_known_and_another_is_not),
        cmocka_unit_test(two_students_with_one_name_are_pointed_out),
        cmocka_unit_test(a_row_of_an_earlier_run_does_not_mislead),
        cmocka_unit_test(files_are_found_and_read_as_people_send_them),
        cmocka_unit_test(the_teachers_own_cells_stay),
        cmocka_unit_test(bad_usage_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
