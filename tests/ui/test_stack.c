/* The Stack tab, on the program of tests/support/stack.sh. */
#include "cli/judge/report.h"
#include "render/widgets/scroll.h"
#include "support/driver.h"
#include "support/judging.h"
#include "support/screens/fit_check.h"
#include "ui/app/answers/answers.h"
#include "ui/sdl/window.h"

#define STACK ". tests/support/stack.sh; "

static Runner runner;

static Driver *open_solver(const char *input, const char *how, DriverOptions options)
{
    static Phrase words[3];
    static char *const command[] = {words[0].text, words[1].text, NULL};
    skip_unless("cd $FOLDER && gdb -nx -batch -ex starti -ex 'p $pc' ./solver");
    words[0] = phrase("%s/solver", getenv("FOLDER"));
    words[1] = phrase("%s", how);
    words[2] = phrase("%s/%s/input", getenv("FOLDER"), input);
    Platform platform = desktop_platform();
    platform.runner = &runner;
    options.path = words[2].text;
    options.command = command;
    options.at_mistake = true;
    options.timeout = options.timeout > 0 ? options.timeout : 600;
    return driver_open_on(platform, options);
}

static void a_crash_opens_on_its_source(void **state)
{
    (void)state;
    Driver *driver = open_solver("few", "crash", (DriverOptions){.width = 800, .height = 600});
    assert_title(driver, "input - movhex - command 5/9 - crash - Vivarium");
    driver_find(driver, "It crashed at solver.c:11 in measure");
    assert_true(driver_shows(driver, "before command 5") && driver_shows(driver, "-fsanitize"));
    assert_true(driver_find(driver, "solver.c:11").y < driver_find(driver, "solver.c:37").y);
    const Theme *theme = driver->app.frame.theme;
    const Point margin = {driver_find(driver, "11").x - 28, driver_find(driver, "11").y + 7};
    assert_int_equal(driver_pixel(driver, margin), theme_tint(theme, theme->bad));
    assert_int_equal(driver_pixel(driver, point_offset(margin, 0, 18)), theme->panel);
    assert_text_is_tidy(driver);

    REQUIRE(app_resize(&driver->app, 360, 640, 1));
    driver_read_screen(driver);
    assert_screen_fits(driver);
    scroll_move(&driver->app.frame, SCROLL_PAGE, SCROLL_ENDLESS);
    driver_read_screen(driver);
    assert_true(driver_shows(driver, "solver.c:37"));
    REQUIRE(app_resize(&driver->app, 800, 600, 1));
    driver_read_screen(driver);

    /* The user's choice of a tab holds when the program crashes again. */
    driver_click_on(driver, "Commands");
    driver_press(driver, SDLK_F5);
    assert_true(driver_shows(driver, "No answer to command 5"));
    assert_false(driver_shows(driver, "Wrong") || driver_shows(driver, "Calls"));
    driver_click_on(driver, "Stack");
    driver_press(driver, SDLK_m);
    assert_true(driver_shows(driver, "4 of 5 commands") && driver_shows(driver, "Calls"));
    driver_command(driver, SDLK_z);
    assert_true(driver_shows(driver, "4 of 9 commands"));
    driver_close(driver);
}

static void the_tab_goes_once_the_program_is_right(void **state)
{
    (void)state;
    Driver *driver = open_solver("few", "crash", (DriverOptions){0});
    driver_find(driver, "Calls");
    assert_cases(&(ShellCase){STACK "trips 2 >few/input", 0, "", ""}, 1);
    driver_wait_for_file_change(driver);
    assert_false(driver_shows(driver, "Stack"));
    assert_true(driver_shows(driver, "Right: 3 answers"));
    assert_cases(&(ShellCase){STACK "trips 8 >few/input", 0, "", ""}, 1);
    driver_wait_for_file_change(driver);
    driver_find(driver, "Calls");
    driver_close(driver);
}

static void a_deadlock_shows_each_kind_of_thread(void **state)
{
    (void)state;
    Driver *driver = open_solver("few", "deadlock", (DriverOptions){.timeout = 0.2});
    driver_find(driver, "It waits at solver.c:15 in take");
    assert_true(driver_shows(driver, "Deadlock"));
    assert_true(driver_find(driver, "2 threads").y < driver_find(driver, "solver.c:31").y);
    assert_text_is_tidy(driver);
    driver_click_on(driver, "Commands");
    assert_true(driver_shows(driver, "Your program is in a deadlock."));
    driver_close(driver);
}

static void a_slow_program_neither_hangs_nor_is_wrong(void **state)
{
    (void)state;
    Driver *driver = open_solver("many", "work", (DriverOptions){.timeout = 0.6});
    driver_find(driver, "It spends its time at solver.c:16 in search");
    driver_find(driver, "WHERE THE TIME GOES");
    assert_true(driver_shows(driver, "Too slow") && driver_shows(driver, "answered at least"));
    assert_text_is_tidy(driver);
    Buffer text = {0};
    report_stack_text(&text, &answers_current_result(&driver->app)->run, true);
    buffer_add_char(&text, '\0');
    assert_contains(text.data, "not stuck, but too slow.\nIt had answered at least ");
    assert_contains(text.data, "%  search\n");
    buffer_free(&text);
    driver_click_on(driver, "Commands");
    assert_true(driver_shows(driver, "Too slow"));
    assert_false(driver_shows(driver, "hangs") || driver_shows(driver, "Wrong"));
    driver_close(driver);
}

static void the_key_to_the_mistake_is_named_only_elsewhere(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_text(TEXT("init 3 1\ntravel_cost 0 0 2 0\n"),
                         (DriverOptions){.answer = TEXT("OK\n7\n"), .at_mistake = true});
    assert_false(driver_shows(driver, "goes there"));
    const double list = driver_find(driver, "COMMANDS").y;
    driver_press(driver, SDLK_HOME);
    assert_true(driver_shows(driver, "goes there") && driver_find(driver, "COMMANDS").y == list);
    driver_close(driver);
}

static void an_illegal_answer_is_not_compared_with_the_optimum(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT("2\n##start\ns 0 0\n##end\ne 9 0\na 4 0\ns-a\na-e\n\n"
                                           "L1-a\nL2-a\nL1-e L2-e\n"),
                                      (DriverOptions){.at_mistake = true});
    assert_true(driver_shows(driver, "Illegal move in turn 2"));
    assert_false(driver_shows(driver, "optimum is") || driver_shows(driver, "goes there"));
    driver_press(driver, SDLK_HOME);
    assert_true(driver_shows(driver, "goes there"));
    driver_close(driver);
}

static int set_up(void **state)
{
    if (judging_set_up(state) != 0 || !runner_open(&runner, IGNORED_ERROR))
        return 1;
    ShellResult result = shell(TEXT(""), STACK "set_up");
    const int status = result.status;
    shell_result_free(&result);
    return status;
}

static int tear_down(void **state)
{
    runner_close(&runner);
    return judging_tear_down(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_opens_on_its_source),
        cmocka_unit_test(the_tab_goes_once_the_program_is_right),
        cmocka_unit_test(a_deadlock_shows_each_kind_of_thread),
        cmocka_unit_test(a_slow_program_neither_hangs_nor_is_wrong),
        cmocka_unit_test(the_key_to_the_mistake_is_named_only_elsewhere),
        cmocka_unit_test(an_illegal_answer_is_not_compared_with_the_optimum),
    };
    return cmocka_run_group_tests_name("stack", tests, set_up, tear_down);
}
