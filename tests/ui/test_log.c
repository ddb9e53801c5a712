/* The Log tab, as all puzzles have it: where its log comes from, and how it is reached and left. */
#include "support/answered.h"
#include "support/program_driver.h"
#include "ui/sdl/window.h"

#define SMALL .width = 800, .height = 600

/* For each of `answered`: a log whose second line cannot be right. */
static const char *const faulty_logs[PUZZLES] = {
    "@paths\n@path in out\nplain\n",
    "@place A 0 0 4\n@place A 3 3 4\nplain\n",
    "@settle 0 0 0\n@settle 1 0 7\nplain\n",
    "@fill 0 0 p\n@fill 1 0 p\nplain\n",
};

static Driver *open_saved(const char *input, const char *answer, const char *log)
{
    const Phrase path = folder_write("input", input);
    const Phrase log_path = folder_write("saved", log);
    return driver_open_at(desktop_platform(), (DriverOptions){SMALL},
                          (Destination){path.text, .log_path = log_path.text,
                                        .choices = {.tab = LOG_TAB_NAME, .answer = text_of(answer)},
                                        .start = START_AT_MISTAKE});
}

static void a_saved_log_opens_at_its_mistake_and_so_does_e(void **state)
{
    (void)state;
    for (size_t i = 0; i < PUZZLES; i++) {
        Driver *driver = open_saved(answered[i].input, answered[i].wrong, faulty_logs[i]);
        assert_title(driver, "line 2/3");
        assert_true(driver_shows(driver, "Mistake at line 2"));
        assert_true(driver_shows(driver, "The log in saved."));
        assert_text_is_tidy(driver);
        driver_press(driver, SDLK_END);
        assert_title(driver, "line 3/3");
        driver_press(driver, SDLK_e);
        assert_title(driver, "line 2/3");
        driver_close(driver);
    }
}

static void beside_a_right_answer_it_is_only_a_note(void **state)
{
    (void)state;
    for (size_t i = 0; i < PUZZLES; i++) {
        Driver *driver = open_saved(answered[i].input, answered[i].right, faulty_logs[i]);
        assert_true(driver_shows(driver, "A note on line 2"));
        assert_false(driver_shows(driver, "Mistake") || driver_shows(driver, "Wrong"));
        driver_close(driver);
    }
}

static void the_log_outlasts_every_other_tab(void **state)
{
    (void)state;
    for (size_t i = 0; i < PUZZLES; i++) {
        Driver *driver = open_saved(answered[i].input, answered[i].wrong, faulty_logs[i]);
        const TabList tabs = tabs_list(&driver->app, driver->app.mode);
        for (size_t tab = 0; tab < tabs.count; tab++) {
            driver_act(driver, (Action){ACTION_TAB, tabs.values[tab]});
            const TabList now = tabs_list(&driver->app, driver->app.mode);
            assert_string_equal(now.names[now.current], tabs.names[tab]);
            driver_click_on(driver, "Log");
            assert_title(driver, "line 2/3");
        }
        driver_act(driver, (Action){ACTION_TAB, 0});
        assert_true(driver_shows(driver, answered[i].verdict));
        driver_press(driver, SDLK_d);
        assert_title(driver, "line 2/3");
        driver_close(driver);
    }
}

static void c_sets_our_search_beside_it(void **state)
{
    (void)state;
    for (size_t i = 0; i < PUZZLES; i++) {
        Driver *driver = open_saved(answered[i].input, answered[i].wrong, faulty_logs[i]);
        driver_press(driver, SDLK_c);
        driver_press(driver, SDLK_END);
        assert_true(driver_shows(driver, "Our search, not yours."));
        assert_true(driver_shows(driver, "Wrong in line 2"));
        assert_true(session_features(&driver->app.comparison.second).length > 0);
        assert_int_equal(session_features(&driver->app.comparison.second).mistake, 0);
        driver_close(driver);
    }
}

static void the_empty_tab_shows_the_line_to_add(void **state)
{
    (void)state;
    static const char *const words[PUZZLES] = {"@visit", "@place", "@settle", "@fill"};
    for (size_t i = 0; i < PUZZLES; i++) {
        const Phrase path = folder_write("in", answered[i].input);
        Driver *driver = driver_open((DriverOptions){path.text, .tab = LOG_TAB_NAME, SMALL});
        assert_true(driver_shows(driver, phrase("fprintf(stderr, \"%s", words[i]).text));
        assert_text_is_tidy(driver);
        assert_text_is_whole(driver);
        assert_false(driver_shows(driver, "Compare"));
        driver_close(driver);
    }
}

static void a_program_is_asked_for_its_log_only_when_that_is_wanted(void **state)
{
    (void)state;
    const char *line = "test -n \"$VIVARIUM_LOG\" && echo asked >\"$FOLDER/asked\" && "
                       "echo '@place A 0 0 4' >&2; printf 'AAAA\\n....\\n....\\n....\\n'";
    const Phrase asked = folder_write("asked", "");
    Driver *driver = driver_open_program(answered[FILLIT].input, line, (DriverOptions){0});
    Buffer mark = read_file(asked.text);
    assert_int_equal(mark.length, 0);
    buffer_free(&mark);
    driver_press(driver, SDLK_d);
    assert_title(driver, "/1 - right");
    assert_true(driver_shows(driver, "@place A 0 0 4"));
    assert_true(driver_shows(driver, "Your program's log."));
    driver_close(driver);
}

static void a_comparison_names_the_students_side_for_their_program(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_program(CORRIDOR, "cat; echo; echo L1-hall L2-hall", (DriverOptions){0});
    driver_press(driver, SDLK_c);
    assert_true(driver_shows(driver, "Wrong in turn 1"));
    assert_true(driver_shows(driver, "sh -c"));
    driver_close(driver);
}

static void a_log_file_is_read_again_when_it_changes(void **state)
{
    (void)state;
    Driver *driver = open_saved(CORRIDOR, CORRIDOR_CROWDED, "one line\n");
    folder_write("saved", faulty_logs[LEMIN]);
    driver_wait_for_file_change(driver);
    assert_true(driver_shows(driver, "Mistake at line 2"));
    driver_close(driver);
}

static void an_empty_answer_gives_way_to_the_log_beside_it(void **state)
{
    (void)state;
    const Phrase input = folder_write("stuck.input", answered[JIGSAW].input);
    const Phrase answer = folder_write("stuck.answer", "");
    Buffer log = read_file("tests/stored/log-1");
    folder_write("stuck.log", log.data);
    buffer_free(&log);
    Driver *driver = driver_open_at(desktop_platform(), (DriverOptions){0},
                                    (Destination){input.text, .answer_path = answer.text});
    assert_true(driver_shows(driver, "waits for lock"));
    assert_false(driver_shows(driver, "laid out"));
    driver_close(driver);
}

#define BAD_MAP "0\n##start\na 0 0\n##end\nb 1 1\na-b\n"

static void an_answer_to_a_bad_input_has_its_verdict(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_text(TEXT(BAD_MAP), (DriverOptions){.answer = TEXT("L1-b\n"), SMALL});
    assert_true(driver_shows(driver, "Wrong: a bad input is not") && driver_shows(driver, "L1-b"));
    assert_text_is_tidy(driver);
    Buffer address = driver_address(driver);
    buffer_add_char(&address, '\0');
    assert_contains(address.data, "answer: " SHARED_ANSWER);
    buffer_free(&address);
    driver_close(driver);
    driver = driver_open_text(TEXT(BAD_MAP), (DriverOptions){.answer = TEXT("ERROR\n")});
    assert_true(driver_shows(driver, "Right: a bad input is refused"));
    driver_close(driver);
}

static void the_commands_take_a_log(void **state)
{
    (void)state;
    folder_write("map", CORRIDOR);
    folder_write("crowded", CORRIDOR_CROWDED);
    folder_write("faulty", faulty_logs[LEMIN]);
    folder_write("bad", BAD_MAP);
#define IN "cd \"$FOLDER\" && "
    static const ShellCase cases[] = {
        {IN "judge lem-in map crowded --log faulty --json", 1,
         "\"log\": {\"events\": 2, \"line\": 2, \"message\": \"the path", ""},
        {IN "judge lem-in crowded --log faulty", 1, "Mistake at line 2 of the log", ""},
        {IN "lem-in <map | judge lem-in --log faulty", 0, "A note on line 2", ""},
        {IN "judge lem-in map crowded --log /dev/null --json", 1,
         "\"events\": 0, \"line\": null, \"message\": null", ""},
        {IN "yes '@visit in' | judge lem-in map crowded --log -", 1, "stops after 1,000,000 lines",
         ""},
        {IN "judge lem-in bad crowded --log faulty", 1, "the input is invalid", ""},
        {IN "judge lem-in map crowded --log missing", 1, "wrong", "missing: cannot be opened"},
        {IN "judge lem-in --log faulty -- lem-in", 2, "", "--log goes with a saved answer"},
        {IN "visualizer map --log missing --screenshot a.png", 1, "", "missing: cannot be opened"},
        {IN "visualizer map --log faulty -- lem-in", 2, "", "does not go with"},
        {IN
         "(sleep 0.2; cp faulty late; cat crowded) | visualizer --log late --screenshot a.png && "
         "cat crowded | visualizer --log late --at 2 --screenshot b.png && cmp a.png b.png",
         0, "", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_log_opens_at_its_mistake_and_so_does_e),
        cmocka_unit_test(beside_a_right_answer_it_is_only_a_note),
        cmocka_unit_test(the_log_outlasts_every_other_tab),
        cmocka_unit_test(c_sets_our_search_beside_it),
        cmocka_unit_test(the_empty_tab_shows_the_line_to_add),
        cmocka_unit_test(a_program_is_asked_for_its_log_only_when_that_is_wanted),
        cmocka_unit_test(a_comparison_names_the_students_side_for_their_program),
        cmocka_unit_test(a_log_file_is_read_again_when_it_changes),
        cmocka_unit_test(an_empty_answer_gives_way_to_the_log_beside_it),
        cmocka_unit_test(an_answer_to_a_bad_input_has_its_verdict),
        cmocka_unit_test(the_commands_take_a_log),
    };
    return cmocka_run_group_tests(tests, program_driver_set_up, program_driver_tear_down);
}
