/* The real window, on a display of its own, worked by real keys. */
#include "support/testing.h"

static void page_keys_move_through_a_piped_run(void **state)
{
    (void)state;
    run_with_display("lem-in < maps/diamond | visualizer --at 0 & viewer=$!\n"
                     "await 'stdin - lem-in - turn 0/8 - Vivarium'\n"
                     "press Next Next Next\n"
                     "await 'stdin - lem-in - turn 3/8 - Vivarium'\n"
                     "press Prior\n"
                     "await 'stdin - lem-in - turn 2/8 - Vivarium'\n"
                     "press slash shift+l 9 Return\n"
                     "await 'stdin - lem-in - turn 5/8 - Vivarium'\n"
                     "press Escape Escape; wait $viewer");
}

static void the_window_is_up_while_the_solver_thinks_and_then_plays(void **state)
{
    (void)state;
    run_with_display("mkfifo $scratch/go\n"
                     "(read -r go < $scratch/go; lem-in maps/diamond) | visualizer & viewer=$!\n"
                     "exec 4> $scratch/go\n"
                     "await 'stdin - loading - Vivarium'\n"
                     "echo >&4\n"
                     "await 'stdin - lem-in - turn 8/8 - Vivarium'\n"
                     "press ctrl+q; wait $viewer");
}

static void arrows_step_inside_a_command_and_a_typed_one_joins_the_list(void **state)
{
    (void)state;
    run_with_display("visualizer maps/movhex/disc-and-beam.txt --at 4 & viewer=$!\n"
                     "await 'disc-and-beam.txt - movhex - command 4/8 - Vivarium'\n"
                     "press Right Right Right s\n"
                     "await 'disc-and-beam.txt - movhex - command 5/8 - step 3/119 - Vivarium'\n"
                     "press slash i n i t space 9 space 9 Return\n"
                     "await 'disc-and-beam.txt\\* - movhex - command 6/9 - Vivarium'\n"
                     "press ctrl+z\n"
                     "await 'disc-and-beam.txt - movhex - command 5/8 - Vivarium'\n"
                     "press ctrl+q; wait $viewer");
}

static void home_leads_to_a_sample_of_each_puzzle(void **state)
{
    (void)state;
    run_with_display(
        "visualizer --size 1440x900 </dev/null & viewer=$!\n"
        "x=190\n"
        "for name in 'diamond - lem-in' 'four - fillit' 'first-steps.txt - movhex' \\\n"
        "            '2x2 - jigsaw'; do\n"
        "    await Vivarium; click $x 494; await \"$name - *\"\n"
        "    press Escape; x=$((x + 352))\n"
        "done\n"
        "press ctrl+q; wait $viewer");
}

static void the_file_dialog_opens_a_bad_file_and_then_a_good_one(void **state)
{
    (void)state;
    run_with_display(
        "mkdir \"$scratch/mes cartes\"; cp maps/diamond \"$scratch/mes cartes/été 1\"\n"
        "echo 0 > $scratch/bad\n"
        "visualizer </dev/null & viewer=$!\n"
        "await Vivarium\n"
        "press ctrl+o; write $scratch/bad; press Return\n"
        "await 'bad - error - Vivarium'\n"
        "press ctrl+o; write 'mes c'; press Tab Down Down Return\n"
        "await 'été 1 - lem-in - *'\n"
        "press t ctrl+q; wait $viewer\n"
        "grep -qx 'theme light' $XDG_CONFIG_HOME/vivarium/settings &&\n"
        "grep -q 'mes cartes/été 1$' $XDG_CONFIG_HOME/vivarium/settings");
}

static void a_clicker_gives_a_whole_lesson_even_with_nowhere_to_keep_settings(void **state)
{
    (void)state;
    run_with_display("cp assets/lessons/lem-in.lesson $scratch/own\n"
                     "XDG_CONFIG_HOME=/dev/null visualizer $scratch/own & viewer=$!\n"
                     "pages=$(grep -c ^page: $scratch/own)\n"
                     "for page in $(seq $pages); do\n"
                     "    await \"own - lem-in - page $page/$pages - *Vivarium\"; press Next\n"
                     "done\n"
                     "press ctrl+q; wait $viewer");
}

static void a_search_of_hours_leaves_the_window_free_to_change_strategy(void **state)
{
    (void)state;
    run_with_display("visualizer maps/fillit/sixteen --at 0 & viewer=$!\n"
                     "await 'sixteen - fillit - step 0 - Vivarium'\n"
                     "press End; sleep 0.3; press s\n"
                     "await 'sixteen - fillit - step 170/170 - Vivarium'\n"
                     "press ctrl+q; wait $viewer");
}

/* Keys are pressed by their X keycodes, which are positions: 43 is a US keyboard's H. */
static void letters_and_signs_work_on_layouts_that_lack_them(void **state)
{
    (void)state;
    run_with_display("for layout in ru ara il gr; do\n"
                     "    setxkbmap $layout\n"
                     "    visualizer maps/diamond --at 0 & viewer=$!\n"
                     "    await '* turn 0/8 *'\n"
                     "    if [ $layout = ara ]; then # / opens the prompt, where 43 only types\n"
                     "        press 61 43 Escape Next; await '* turn 1/8 *'\n"
                     "    fi\n"
                     "    press 43; await Vivarium\n"
                     "    press ctrl+24; wait $viewer || exit\n"
                     "done");
}

static void a_latin_layout_keeps_its_own_letters_and_signs(void **state)
{
    (void)state;
    run_with_display("setxkbmap fr\n"
                     "visualizer maps/diamond --at 0 & viewer=$!\n"
                     "await 'diamond - lem-in - turn 0/8 - Vivarium'\n"
                     "press ctrl+24 shift+60 shift+46 shift+18 Return # Ctrl+A, then /L9\n"
                     "await 'diamond - lem-in - turn 5/8 - Vivarium'\n"
                     "press ctrl+38; wait $viewer");
}

static void text_that_follows_its_shortcut_at_once_is_not_lost(void **state)
{
    (void)state;
    run_with_display("visualizer maps/diamond --at 0 & viewer=$!\n"
                     "await 'diamond - lem-in - turn 0/8 - Vivarium'\n"
                     "press Next; await '* turn 1/8 *'\n"
                     "kill -STOP $viewer; press slash shift+l 9 Return; kill -CONT $viewer\n"
                     "await 'diamond - lem-in - turn 5/8 - Vivarium'\n"
                     "press ctrl+q; wait $viewer");
}

static void alt_tab_into_the_window_leaves_the_view_alone(void **state)
{
    (void)state;
    run_with_display("visualizer maps/diamond --at 0 & viewer=$!\n"
                     "await 'diamond - lem-in - turn 0/8 - Vivarium'\n"
                     "xdotool mousemove 0 0 keydown alt keydown Tab\n"
                     "xdotool windowfocus --sync $window sleep 0.2 keyup Tab keyup alt\n"
                     "press alt+Tab alt+slash alt+h; sleep 0.2; press Next\n"
                     "await 'diamond - lem-in - turn 1/8 - Vivarium'\n"
                     "press ctrl+q; wait $viewer");
}

static void a_launchers_idle_pipe_is_not_waited_for(void **state)
{
    (void)state;
    run_with_display("mkfifo $scratch/idle; exec 4<> $scratch/idle\n"
                     "visualizer --no-stdin < $scratch/idle & viewer=$!\n"
                     "await Vivarium\n"
                     "press ctrl+q; wait $viewer");
}

/* SDL 2.0.22 loads it even if its environment says not to. */
static void opengl_is_not_loaded_where_sdl_can_do_without(void **state)
{
    (void)state;
    run_with_display("loads_opengl() {\n"
                     "    env \"$@\" visualizer --no-stdin & viewer=$!\n"
                     "    await Vivarium; loaded=$(grep -s libGL /proc/$viewer/maps)\n"
                     "    press ctrl+q; wait $viewer; [ -n \"$loaded\" ]\n"
                     "}\n"
                     "! loads_opengl || loads_opengl SDL_FRAMEBUFFER_ACCELERATION=0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(page_keys_move_through_a_piped_run),
        cmocka_unit_test(the_window_is_up_while_the_solver_thinks_and_then_plays),
        cmocka_unit_test(arrows_step_inside_a_command_and_a_typed_one_joins_the_list),
        cmocka_unit_test(home_leads_to_a_sample_of_each_puzzle),
        cmocka_unit_test(the_file_dialog_opens_a_bad_file_and_then_a_good_one),
        cmocka_unit_test(a_clicker_gives_a_whole_lesson_even_with_nowhere_to_keep_settings),
        cmocka_unit_test(a_search_of_hours_leaves_the_window_free_to_change_strategy),
        cmocka_unit_test(letters_and_signs_work_on_layouts_that_lack_them),
        cmocka_unit_test(a_latin_layout_keeps_its_own_letters_and_signs),
        cmocka_unit_test(text_that_follows_its_shortcut_at_once_is_not_lost),
        cmocka_unit_test(alt_tab_into_the_window_leaves_the_view_alone),
        cmocka_unit_test(a_launchers_idle_pipe_is_not_waited_for),
        cmocka_unit_test(opengl_is_not_loaded_where_sdl_can_do_without),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
