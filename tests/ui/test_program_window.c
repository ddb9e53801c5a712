/* A student's program in the real window: the verdict follows the program, with no key pressed. */
#include "support/judging.h"

/* `build LINE` compiles ./program, which runs that line of sh with its own arguments. */
#define BUILD                                                                                      \
    "cat > $scratch/main.c <<'END'\n"                                                              \
    "#include <unistd.h>\n"                                                                        \
    "int main(int argc, char **argv)\n"                                                            \
    "{ return execlp(\"sh\", \"sh\", \"-c\", LINE, \"sh\", argv[argc > 1], (char *)0); }\n"        \
    "END\n"                                                                                        \
    "build() { cc \"-DLINE=\\\"$1\\\"\" $scratch/main.c -o $scratch/program; }\n"

static void assert_verdict_turns(const char *input, const char *faulty, const char *mistake,
                                 const char *right)
{
    Buffer script = {0};
    buffer_add_format(&script,
                      BUILD "build '$VIVARIUM_FAULTY %s'\n"
                            "visualizer %s --timeout 600 -- $scratch/program & viewer=$!\n"
                            "await '* - %s - wrong - Vivarium'\n"
                            "build '%s'\n"
                            "await '* - right - Vivarium'\n"
                            "press ctrl+q; wait $viewer%c",
                      faulty, input, mistake, right, '\0');
    run_with_display(script.data);
    buffer_free(&script);
}

static void a_rebuilt_lem_in_turns_right(void **state)
{
    (void)state;
    assert_verdict_turns("maps/diamond", "crowd", "lem-in - turn 1/*", "lem-in");
}

static void a_rebuilt_fillit_turns_right(void **state)
{
    (void)state;
    assert_verdict_turns("maps/fillit/four", "flipped $1", "fillit - piece [1-4]/4", "fillit $1");
}

static void a_rebuilt_movhex_turns_right(void **state)
{
    (void)state;
    assert_cases(
        &(ShellCase){"printf '%s\\n' 'init 6 5' 'change_cost 2 2 5 9' 'change_cost 2 2 -3 2' "
                     "'travel_cost 1 2 4 2' 'travel_cost 0 0 0 1' > $FOLDER/trips",
                     0, "", ""},
        1);
    assert_verdict_turns("$FOLDER/trips", "truncating", "movhex - command 4/5*", "movhex");
}

static void a_rebuilt_jigsaw_turns_right(void **state)
{
    (void)state;
    assert_verdict_turns("maps/jigsaw/3x5", "racy $1", "jigsaw - cell 8/15", "puzzle $1");
}

static void a_hanging_program_holds_nothing_up_and_ends_with_the_window(void **state)
{
    (void)state;
    run_with_display("mkfifo $scratch/alive\n"
                     "visualizer maps/diamond --at 0 --timeout 600 -- \\\n"
                     "    sh -c \"sleep 600 > $scratch/alive & wait\" & viewer=$!\n"
                     "exec 4< $scratch/alive\n"
                     "await 'diamond - lem-in - turn 0/8 - running - Vivarium'\n"
                     "press Next\n"
                     "await 'diamond - lem-in - turn 1/8 - running - Vivarium'\n"
                     "press ctrl+q; wait $viewer\n"
                     "cat <&4");
}

static void the_suite_follows_a_rebuild(void **state)
{
    (void)state;
    run_with_display(BUILD
                     "build '$VIVARIUM_FAULTY sixth-route'\n"
                     "visualizer --suite movhex --timeout 600 -- $scratch/program & viewer=$!\n"
                     "await 'suite - movhex - case * - [1-9]* failed - Vivarium'\n"
                     "press Return\n"
                     "await 'sixth-route - movhex - command * - wrong - Vivarium'\n"
                     "build movhex\n"
                     "await 'sixth-route - movhex - command * - right - Vivarium'\n"
                     "press Escape\n"
                     "await 'suite - movhex - case * - 0 failed - Vivarium'\n"
                     "press ctrl+q; wait $viewer");
}

/* The second window only shows the program, and neither leaves a temporary file. */
static void a_program_is_run_from_the_window_alone(void **state)
{
    (void)state;
    run_with_display(BUILD "build 'echo >> runs; fillit $1'\n"
                           "mkdir $scratch/tmp; export TMPDIR=$scratch/tmp\n"
                           "visualizer --no-stdin & viewer=$!\n"
                           "await Vivarium\n"
                           "press p; write $scratch/program; press Return Left Return\n"
                           "await 'suite - fillit - case * - Vivarium'\n"
                           "press ctrl+q; wait $viewer\n"
                           "rm $scratch/runs\n"
                           "visualizer $scratch/program & viewer=$!\n"
                           "await Vivarium\n"
                           "press Return Down Return\n"
                           "await '*page 1/*'\n"
                           "test ! -e $scratch/runs || exit\n"
                           "press h Up Return\n"
                           "await 'suite - fillit - case * - Vivarium'\n"
                           "press ctrl+q; wait $viewer\n"
                           "rmdir $scratch/tmp");
}

static void a_window_with_no_temporary_folder_still_opens(void **state)
{
    (void)state;
    run_with_display("TMPDIR=$scratch/none visualizer maps/diamond --at 0 & viewer=$!\n"
                     "await 'diamond - lem-in - turn 0/8 - Vivarium'\n"
                     "press ctrl+q; wait $viewer");
}

static void an_answer_file_is_read_again_when_it_changes(void **state)
{
    (void)state;
    run_with_display("$VIVARIUM_FAULTY crowd < maps/diamond > $scratch/moves\n"
                     "visualizer maps/diamond --answer $scratch/moves & viewer=$!\n"
                     "await 'diamond - lem-in - turn 1/[1-7] - Vivarium'\n"
                     "lem-in < maps/diamond > $scratch/moves\n"
                     "await 'diamond - lem-in - turn 1/8 - Vivarium'\n"
                     "press ctrl+q; wait $viewer");
}

#define PICTURE "visualizer --screenshot $FOLDER/picture.png "

static void the_command_line_takes_a_command_and_still_a_file(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {PICTURE "maps/diamond && mv $FOLDER/picture.png $FOLDER/plain.png", 0, "", ""},
        {PICTURE "-- maps/diamond && cmp $FOLDER/picture.png $FOLDER/plain.png", 0, "", ""},
        {PICTURE "maps/diamond" FAULTY "crowd && ! cmp -s $FOLDER/picture.png $FOLDER/plain.png", 0,
         "", ""},
        {PICTURE "maps/diamond -- ./no-such-program", 2, "", "no-such-program"},
        {PICTURE "$VIVARIUM_FAULTY", 1, "", "This is a program, not an input"},
        {PICTURE "< $VIVARIUM_FAULTY", 1, "", "This is a program, not an input"},
        {PICTURE "--suite movhex", 2, "", "COMMAND"},
        {"fillit maps/fillit/four | " PICTURE, 1, "", "--answer"},
        {"movhex < maps/movhex/first-steps.txt | " PICTURE, 1, "", "--answer"},
        {"puzzle 2 < maps/jigsaw/3x5 | " PICTURE, 1, "", "--answer"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rebuilt_lem_in_turns_right),
        cmocka_unit_test(a_rebuilt_fillit_turns_right),
        cmocka_unit_test(a_rebuilt_movhex_turns_right),
        cmocka_unit_test(a_rebuilt_jigsaw_turns_right),
        cmocka_unit_test(a_hanging_program_holds_nothing_up_and_ends_with_the_window),
        cmocka_unit_test(the_suite_follows_a_rebuild),
        cmocka_unit_test(a_program_is_run_from_the_window_alone),
        cmocka_unit_test(a_window_with_no_temporary_folder_still_opens),
        cmocka_unit_test(an_answer_file_is_read_again_when_it_changes),
        cmocka_unit_test(the_command_line_takes_a_command_and_still_a_file),
    };
    return cmocka_run_group_tests(tests, judging_set_up, judging_tear_down);
}
