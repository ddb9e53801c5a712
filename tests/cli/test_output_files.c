/* An option that writes a file never replaces the input or a file of another kind, or loses one. */
#include "support/testing.h"

/* Runs a command in a new folder, and prints "kept" if the files there are as they were. */
#define KEEPS(command)                                                                             \
    IN_FOLDER "before=$(ls -A; cksum *); " command                                                 \
              "; s=$?; [ \"$(ls -A; cksum *)\" = \"$before\" ] && echo kept; exit $s"

#define IN_FOLDER                                                                                  \
    "d=$(mktemp -d); trap 'rm -r $d' EXIT; cp maps/diamond $d/map; cp maps/jigsaw/2x2 $d/p; "      \
    "cd $d; ln -s map link; echo 'L1-B' > notes; : > empty; "

#define SMALL "visualizer --size 100x100 "

static void the_input_is_never_replaced(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {KEEPS("visualizer map --screenshot map"), 2, "kept", "would replace the input, map"},
        {KEEPS("visualizer map --record ./map"), 2, "kept", "--record would replace the input"},
        {KEEPS("visualizer map --screenshot link"), 2, "kept", "would replace the input"},
        {KEEPS("visualizer --screenshot map < map"), 2, "kept", "would replace the input"},
        {KEEPS("visualizer empty --screenshot empty"), 2, "kept", "would replace the input"},
        {KEEPS("puzzle --trace p 2 p"), 2, "kept", "--trace would replace the input, p"},
        {KEEPS("puzzle --trace p 2 < p"), 2, "kept", "--trace would replace the input, p"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_file_of_another_kind_is_never_replaced(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {KEEPS("visualizer --screenshot map < /dev/null"), 2, "kept", "map, which is not a PNG"},
        {KEEPS("visualizer --record map < /dev/null"), 2, "kept", "map, which is not a GIF"},
        {KEEPS("cat map | visualizer --screenshot map"), 2, "kept", "which is not a PNG"},
        {KEEPS("visualizer map --answer notes --screenshot notes"), 2, "kept", "is not a PNG"},
        {KEEPS("visualizer map --screenshot new.png --record p"), 2, "kept", "is not a GIF"},
        {KEEPS("puzzle --trace map 2 p"), 2, "kept", "map, which is not a trace"},
        {IN_FOLDER SMALL "map --screenshot x && visualizer map --record x", 2, "", "is not a GIF"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void an_empty_file_or_an_earlier_output_is_replaced(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {IN_FOLDER SMALL "map --screenshot empty && cp empty old && " SMALL
                         "p --screenshot empty && ! cmp -s old empty && head -c 4 empty",
         0, "PNG", ""},
        {IN_FOLDER "puzzle --trace empty 1 p && generate 3 1 1 2> notes | puzzle --trace empty 1 "
                   "&& cat empty",
         0, "jigsaw 3x1", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_name_that_promises_another_format_is_refused(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {KEEPS("visualizer map --screenshot x.pdf"), 2, "kept", "writes a PNG, not a .pdf file"},
        {KEEPS("visualizer map --screenshot x.SVG"), 2, "kept", "end the name in .png"},
        {KEEPS("visualizer map --screenshot x.html"), 2, "kept", "not a .html file"},
        {KEEPS("visualizer map --screenshot x.gif"), 2, "kept", "not a .gif file"},
        {KEEPS("visualizer map --record x.png"), 2, "kept", "writes a GIF, not a .png file"},
        {KEEPS("visualizer map --screenshot x --record x"), 2, "kept", "replace the screenshot"},
        {KEEPS("puzzle --trace x.csv 2 p"), 2, "kept", "end the name in .json"},
        {IN_FOLDER SMALL "map --screenshot x.pdf.1 && head -c 4 x.pdf.1", 0, "PNG", ""},
        {IN_FOLDER SMALL "map --screenshot X.PNG && head -c 4 X.PNG", 0, "PNG", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* A limit on the size of files stands in for a disk that fills up halfway. */
static void a_trace_that_does_not_fit_leaves_the_earlier_one(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {IN_FOLDER "generate 30 30 1 > big 2> notes; puzzle --trace t 1 p > notes; cp t old; "
                   "(ulimit -f 8; puzzle --trace t 2 big > /dev/null); "
                   "echo $? $(ls -A); cmp t old",
         0, "1 big empty link map notes old p t\n", "t: cannot be written"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

#define LIMITED(line) IN_FOLDER "generate 30 30 1 > big 2> notes; (ulimit -f 1; " line ")"

static void a_limit_on_the_size_of_files_is_an_error_and_kills_no_program(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {LIMITED("generate --big --seed 1 > out"), 1, "", "File too large"},
        {LIMITED("generate --big --seed 1 | lem-in > out"), 1, "", "File too large"},
        {LIMITED("puzzle 2 big > out"), 1, "", "File too large"},
        {LIMITED("generate movhex --seed 1 | movhex >> big"), 1, "", "File too large"},
        {LIMITED("fillit --help >> big"), 1, "", "File too large"},
        {LIMITED("judge --help >> big"), 1, "", "File too large"},
        {LIMITED(SMALL "map --screenshot x.png"), 1, "", "x.png cannot be written: File too large"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

#define LESSON "printf 'vivarium lesson 1\\npage: a\\nshow: map\\npage: b\\n' > two; "

static void a_page_past_the_last_is_an_error_and_no_picture(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {IN_FOLDER LESSON SMALL "two --at 3 --screenshot x; s=$?; test ! -e x && exit $s", 2, "",
         "two: --at 3 is past the last page, which is 2"},
        {IN_FOLDER LESSON SMALL "two --at 9 --record x", 2, "", "last page, which is 2"},
        {IN_FOLDER LESSON SMALL "two --at 2 --screenshot x && " SMALL
                                "two --at end --screenshot y && cmp x y",
         0, "", ""},
        {"page() { " SMALL "--demo --at $1 --screenshot /dev/null; }; "
         "last=$(page 999 2>&1 | sed 's/.*which is //'); page $last && echo ok && page $((last + "
         "1))",
         2, "ok", "is past the last page"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_input_is_never_replaced),
        cmocka_unit_test(a_file_of_another_kind_is_never_replaced),
        cmocka_unit_test(an_empty_file_or_an_earlier_output_is_replaced),
        cmocka_unit_test(a_name_that_promises_another_format_is_refused),
        cmocka_unit_test(a_trace_that_does_not_fit_leaves_the_earlier_one),
        cmocka_unit_test(a_limit_on_the_size_of_files_is_an_error_and_kills_no_program),
        cmocka_unit_test(a_page_past_the_last_is_an_error_and_no_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
