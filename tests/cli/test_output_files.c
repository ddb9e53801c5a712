/* An option that writes a file never replaces the input, or a file of another kind. */
#include "support/testing.h"

/* Runs a command in a new folder, and prints "kept" if the files there are as they were. */
#define KEEPS(command)                                                                             \
    IN_FOLDER "before=$(cksum *); " command                                                        \
              "; s=$?; [ \"$(cksum *)\" = \"$before\" ] && echo kept; exit $s"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_input_is_never_replaced),
        cmocka_unit_test(a_file_of_another_kind_is_never_replaced),
        cmocka_unit_test(an_empty_file_or_an_earlier_output_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
