/* The judge's three questions: how a program is started, its causes and scores, and its time. */
#include "support/judging.h"

/* The usual report, with no table. */
#define SHORT "cd $FOLDER; TMPDIR=$FOLDER judge --timeout 600 "
#define EDU "lem-in --rules 01edu "

/* A script called p, in $FOLDER. */
#define SCRIPT(text) "cat >$FOLDER/p <<'END'\n" text "\nEND\n"
#define RUN " -- sh p"

static void a_program_is_judged_in_the_way_that_it_needs(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {SCRIPT("test -f \"my/maps/$1\" || exec echo \"cannot open my/maps/$1\"\n"
                "echo note >my/maps/log; " EDU "\"my/maps/$1\"") SHORT EDU "--only path" RUN,
         0,
         "The program needs the bare name of a file in a folder of its own, so it is judged that "
         "way. Otherwise it says \"cannot open my/maps//",
         ""},
        {"test \"$(ls -A $FOLDER)\" = p", 0, "", ""},
        {"mkdir -p $FOLDER/in/examples; echo mine >$FOLDER/in/examples/input.txt; " SCRIPT(
             EDU "\"examples/$1\" 2>&-") "cd $FOLDER/in; judge " EDU
                                         "--only one-path -- sh ../p && cat examples/*",
         0, "1 case: 1 right\nScores: algorithm 1 of 1, format 1 of 1\nmine\n", ""},
        {SCRIPT("test -n \"$(tail -c 1 \"$1\")\" || exec echo no good\n" EDU "\"$1\"") SHORT EDU
         "--only path" RUN,
         0,
         "needs no final newline, so it is judged that way (saved inputs have plain line ends). "
         "Otherwise it says \"no good\".",
         ""},
        {SCRIPT("grep -q \"$(printf '\\r')\" \"$1\" || exec echo ERROR\n"
                "fillit --rules 01edu \"$1\"") SHORT "fillit --rules 01edu --only one-" RUN,
         1,
         "needs CRLF line ends, so it is judged that way (saved inputs have plain line ends). "
         "Otherwise it says \"ERROR\".",
         ""},
        {SHORT "lem-in --only one-path -- echo usage: give a map", 1,
         "answers none of the simplest inputs, however it gets them. It says \"usage: give a map\"",
         ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

#define TAKES_PATH SCRIPT("lem-in --rules 42 \"${1:?no path}\"")

static void another_way_of_starting_is_one_slip_and_hides_no_bug(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {TAKES_PATH SHORT "lem-in --only one-" RUN, 0, "needs the input's path, so it is", ""},
        {SHORT "lem-in --rules 42 --only long-way" RUN, 1, "1. It does not read stdin: 2 cases (",
         ""},
        {SHORT "lem-in --rules 42 --only long-way" RUN, 1, "algorithm 2 of 2, format 0 of 2", ""},
        {SHORT "lem-in --rules 42 --only long-way" RUN " {}", 0, "2 cases: 2 right", ""},
        {SCRIPT("\"$VIVARIUM_FAULTY\" crowd <\"${1:?no path}\"") SHORT "lem-in --only one-path" RUN,
         1, "1. Two ants in a room: 1 case", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* It has a banner, crashes on one map, refuses another, takes longer ways and accepts 0 ants. */
#define MANY_FAULTS                                                                                \
    SCRIPT("map=$(cat); echo Welcome\n"                                                            \
           "case $map in 1844*) kill -SEGV $$ ;; *' -'[0-9]*) exec echo ERROR ;; esac\n"           \
           "echo \"$map\" | sed '1s/^0$/1/' | lem-in --rules 42 --strategy greedy 2>&-")

static void causes_come_worst_first_and_fit_on_a_screen(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {MANY_FAULTS SHORT "lem-in --rules 42 --count 1" RUN " >out; grep '^[0-9]\\. ' out | "
                           "cut -d: -f1",
         0,
         "1. A crash (Segmentation fault)\n2. It refuses a valid input\n"
         "3. A bad input is not refused\n4. ",
         ""},
        {"sed '/^kind /,$d' $FOLDER/out | test $(wc -l) -le 41", 0, "", ""},
        {"cat $FOLDER/out", 0, "2. It refuses a valid input: 1 case (42", ""},
        {"cat $FOLDER/out", 0, "\n    negative-coordinates: ", ""},
        {"cat $FOLDER/out", 0, "refuses a bad one with \"ERROR\" on stdout", ""},
        {SHORT "lem-in --rules 42 --json --only negative-" RUN, 1,
         "\"findings\": [{\"cause\": \"it refuses a valid input\", \"cases\": "
         "[\"negative-coordinates\"], \"fails\": true,",
         ""},
        {SHORT "lem-in --rules 42 --json --only negative-" RUN, 1,
         "\"scores\": {\"algorithm\": {\"passed\": 0, \"of\": 1}, \"bad_input\": {\"passed\": 1, "
         "\"of\": 1}, \"format\": {",
         ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_program_that_refuses_some_good_inputs_is_told_just_that(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {SCRIPT("map=$(cat); case $map in [12]*) exec echo ERROR ;; esac; echo \"$map\" | lem-in")
             SHORT "lem-in --only path" RUN " >out; cat out",
         0, "1. It refuses a valid input: ", ""},
        {"grep everything $FOLDER/out", 1, "", ""},
        {SHORT "lem-in --rules 42 --only co -- echo Which file | grep -c '^[0-9]\\. It re'", 0,
         "1\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void two_bugs_of_a_movhex_are_two_causes(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {SCRIPT("in=$(cat); case $in in *toggle*) bug=route-keeps-its-cost ;; *) "
                "bug=cost-above-100 ;; esac\n"
                "echo \"$in\" | \"$VIVARIUM_PLANTED/movhex\" $bug") SHORT
         "movhex --only cost" RUN " >out; grep -c '^[0-9]\\. A wrong cost' out; cat out",
         0, "2\n1. A wrong cost: 1 case", ""},
        {"cat $FOLDER/out", 0, "A guess: a cost is not capped at 100.", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* The usual 10 s become 0.5 s, and 5 minutes 15 s. */
#define SCALED "cd $FOLDER; TMPDIR=$FOLDER VIVARIUM_TIME_SCALE=0.05 judge "

static void minutes_are_waited_out_only_when_asked(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {SCRIPT("grep -q '^4$' \"$1\" && sleep 0.8; " EDU "\"$1\"") SCALED EDU
         "--only one-path --save /dev/null/x" RUN " 2>&-",
         1, "but it may take 300 s. To wait for that, add --grade or --timeout 300", ""},
        {SCALED EDU "--only one-path --grade" RUN, 0, "1 case: 1 right", ""},
        {SCALED EDU "--only one-path --timeout 300" RUN, 0, "1 case: 1 right", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_hang_on_some_inputs_leaves_the_rest_to_be_run(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"cd $FOLDER; mkdir own; for i in 1 2 3 4 5; do echo init 77 $i >own/$i; done; "
         "echo init 1 1 >own/6; " SCRIPT(
             "read -r line; case $line in *77*) sleep 600 ;; esac\n"
             "{ echo $line; cat; } | movhex") "judge movhex --timeout 0.4 --cases own --only "
                                              "cases/" RUN,
         1, "6 cases: 1 right, 5 timeout\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void empty_turns_without_end_are_named(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {SCRIPT("cat; echo; echo L1-a; while :; do echo; done") "cd $FOLDER; judge lem-in "
                                                                "--timeout 0.3 --only one-ant" RUN
                                                                " >out; cat out",
         0, "endless: it prints empty lines without end: its turns are empty", ""},
        {"cat $FOLDER/out", 0, "not every ant arrives", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_class_is_marked_out_of_the_same_cases(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS "cp $(command -v lem-in) tools; hand_in best 'lem-in --rules 42'; "
               "hand_in greedy 'lem-in --rules 42 --strategy greedy'; hand_in mute 'echo ERROR'; "
               "hand_in wordy 'echo Hello; lem-in --rules 42'; mkdir class/none own; "
               "cp $project/maps/diamond own/1; echo 0 >own/2; "
               "hand_in worst 'm=$(cat); [ \"$m\" = 0 ] && kill -SEGV $$; "
               "echo \"$m\" | lem-in | sed \"\\$d\"'; "
               "echo folder,result,format >marks.csv; echo best,,neat >>marks.csv; "
               "grade lem-in --rules 42 --cases own --only cases/ --weights 2,1,1 -- ./main >out; "
               "cells 1-5,8-15",
         0,
         "folder,result,format,passed,failed,algorithm,algorithm_of,bad_input,bad_input_of,format,"
         "format_of,lost_turns,suggested_mark\n"
         "best,passes,neat,2,0,1,1,1,1,2,2,0,100\n"
         "greedy,passes,,2,0,1,1,1,1,2,2,4,100\n"
         "mute,fails,,0,2,0,1,0,1,0,2,0,0\n"
         "none,does not start,,0,,0,1,0,1,0,2,,0\n"
         "wordy,fails,,1,1,1,1,1,1,1,2,0,88\n",
         ""},
        {CLASS "cells 1,7", 0, "worst,cases/2: a crash (Segmentation fault)\n", ""},
        {CLASS "grade lem-in --weights 1,2 -- ./main", 2, "", "three whole numbers"},
        {CLASS "grade lem-in --weights 0,0,0 -- ./main", 2, "", "not all 0"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(a_program_is_judged_in_the_way_that_it_needs),
        TEST_IN_FOLDER(another_way_of_starting_is_one_slip_and_hides_no_bug),
        TEST_IN_FOLDER(causes_come_worst_first_and_fit_on_a_screen),
        TEST_IN_FOLDER(a_program_that_refuses_some_good_inputs_is_told_just_that),
        TEST_IN_FOLDER(two_bugs_of_a_movhex_are_two_causes),
        TEST_IN_FOLDER(minutes_are_waited_out_only_when_asked),
        TEST_IN_FOLDER(a_hang_on_some_inputs_leaves_the_rest_to_be_run),
        TEST_IN_FOLDER(empty_turns_without_end_are_named),
        TEST_IN_FOLDER(a_class_is_marked_out_of_the_same_cases),
    };
    return cmocka_run_group_tests_name("causes", tests, NULL, NULL);
}
