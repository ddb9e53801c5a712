/* fillit's Log tab, and the tabs that a student's program or answer leaves. */
#include "render/fillit/draw.h"
#include "support/judging.h"
#include "support/program_driver.h"

#define PIECES "##..\n##..\n....\n....\n\n####\n....\n....\n....\n"
#define RIGHT "AA..\nAA..\nBBBB\n....\n"
#define LOWER "AA..\nAA..\n....\nBBBB\n"

enum { SIDE = 4 };

static Driver *open_log(const char *answer, const char *log, DriverOptions options)
{
    folder_write("answer", answer);
    folder_write("log", log);
    options.tab = LOG_TAB_NAME;
    return driver_open_program(PIECES, "cat $FOLDER/answer; cat $FOLDER/log >&2", options);
}

static Rect row_of(const Driver *driver, uint32_t y)
{
    const Rect square = camera_picture(&driver->app.session.view->camera);
    return rect_inset((Rect){square.x, square.y + y * square.h / SIDE, square.w, square.h / SIDE},
                      -6, 12);
}

static bool row_has(const Driver *driver, uint32_t y, Colour colour)
{
    return driver_count(driver, row_of(driver, y), colour) > 20;
}

static void pieces_move_and_plain_lines_mark_them(void **state)
{
    (void)state;
    Driver *driver = open_log(
        RIGHT, "@place A 0 0 4\n@place B 3 0 4\n@place A 0 0 4\nA stays\n....\nBBBB\n....\n....\n",
        (DriverOptions){0});
    driver_press(driver, SDLK_HOME);
    assert_false(row_has(driver, 0, theme_swatches[0]));
    driver_press(driver, SDLK_RIGHT);
    driver_press(driver, SDLK_RIGHT);
    assert_true(row_has(driver, 0, theme_swatches[0]) && row_has(driver, 3, theme_swatches[1]));
    driver_press(driver, SDLK_RIGHT);
    assert_true(driver_shows(driver, "so piece B was lifted") && driver_shows(driver, "1/2"));
    assert_false(row_has(driver, 3, theme_swatches[1]) || row_has(driver, 0, theme_dark.accent));
    driver_press(driver, SDLK_RIGHT);
    assert_true(row_has(driver, 0, theme_dark.accent));
    driver_press(driver, SDLK_RIGHT);
    assert_true(driver_shows(driver, "as printed") && row_has(driver, 1, theme_swatches[1]));
    assert_false(row_has(driver, 0, theme_swatches[0]));
    driver_close(driver);
}

static void each_finding_is_marked_in_its_row_and_fits_a_small_window(void **state)
{
    (void)state;
    const Theme *theme = &theme_light;
    const struct {
        const char *log;
        const char *legend;
        uint32_t row;
        Colour colour;
    } cases[] = {
        {"@place A 0 0 4\n@place B 3 0 4\n", "the right packing", 2, theme->good},
        {"@place A 0 0 4\n@place A 0 1 4\n", "the right packing", 2, theme->good},
        {"@place A 0 0 4\n@place B 1 0 4\n", "collision", 1, theme->bad},
        {"@place A 0 0 4\n@place B 2 1 4\n", "outside the square", 2, theme->bad},
        {"@place A 0 0 4\n@board AA.. AA.. .... BBBB\n", "not as placed", 3, theme->bad},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = open_log(LOWER, phrase("@reading row-col corner\n%s", cases[i].log).text,
                                  (DriverOptions){.theme = theme, .width = 800, .height = 600});
        driver_press(driver, SDLK_HOME);
        assert_false(row_has(driver, cases[i].row, cases[i].colour));
        driver_press(driver, SDLK_e);
        assert_true(driver_shows(driver, "Mistake at line 3") &&
                    driver_shows(driver, cases[i].legend));
        assert_true(row_has(driver, cases[i].row, cases[i].colour));
        assert_text_is_tidy(driver);
        driver_close(driver);
    }
}

static void numbers_of_any_size_are_drawn_as_far_as_they_go(void **state)
{
    (void)state;
    Driver *driver = open_log(LOWER,
                              "@place B 15 12 16\n@place A 14 14 2\n@place A 99 -99 999999999999\n"
                              "@place B 0 0 0\n@lift A\n@board #\n@place Z 0 0 4\n@lift B\n",
                              (DriverOptions){0});
    driver_press(driver, SDLK_HOME);
    for (int line = 1; line <= 8; line++) {
        driver_press(driver, SDLK_RIGHT);
        assert_true(driver_shows(driver, phrase("line %d / 8", line).text));
    }
    driver_close(driver);
}

static void ours_is_compared_line_for_line(void **state)
{
    (void)state;
    Driver *driver = open_log(LOWER, "@place A 0 0 4\n@place B 3 0 4\n", (DriverOptions){0});
    driver_press(driver, SDLK_c);
    driver_press(driver, SDLK_END);
    assert_true(driver_shows(driver, "B passes over") &&
                driver_shows(driver, "Piece B is placed at row 2, column 0 as @place counts."));
    driver_close(driver);
}

static void search_stays_a_tab_beside_a_program_or_an_answer(void **state)
{
    (void)state;
    for (int has_program = 0; has_program < 2; has_program++) {
        Driver *driver =
            has_program ? open_log(LOWER, "@place A 0 0 4\n", (DriverOptions){0})
                        : driver_open_text(TEXT(PIECES), (DriverOptions){.answer = TEXT(LOWER)});
        static const char *const tabs[] = {"Search", "Edit",   "Search", "Answer",
                                           "Edit",   "Answer", "Search"};
        for (size_t i = 0; i < COUNT_OF(tabs); i++) {
            driver_click_on(driver, tabs[i]);
            assert_int_equal(driver_shows(driver, "ALGORITHM"), tabs[i][0] == 'S');
            assert_int_equal(driver->app.mode->tab != NULL, tabs[i][0] == 'E');
            if (tabs[i][0] != 'E')
                assert_int_equal(driver_shows(driver, "OUR SQUARE"), tabs[i][0] == 'A');
        }
        driver_close(driver);
    }
}

/* A program's answer to an edited input waits until the editor is left. */
static void each_tab_can_be_picked_after_an_edit(void **state)
{
    (void)state;
    static const char *const tabs[] = {"Answer", "Search", "Log"};
    for (size_t i = 0; i < COUNT_OF(tabs) * COUNT_OF(tabs); i++) {
        Driver *driver = open_log(LOWER, "@place A 0 0 4\n", (DriverOptions){0});
        const char *to = tabs[i % COUNT_OF(tabs)];
        driver_click_on(driver, tabs[i / COUNT_OF(tabs)]);
        driver_click_on(driver, "Edit");
        driver_click_on(driver, "Random");
        driver_click_on(driver, to);
        const View *view = driver->app.session.view;
        assert_true(text_equal_any_case(text_of(view_tab(view)->name), text_of(to)));
        assert_text_equal(view->options.answer, LOWER);
        driver_close(driver);
    }
}

static void the_real_window_goes_through_the_tabs_with_a_program(void **state)
{
    (void)state;
    run_with_display("visualizer maps/fillit/four --timeout 600 -- \\\n"
                     "    sh -c 'fillit $1; echo @place A 0 0 4 >&2' sh & viewer=$!\n"
                     "await 'four - fillit - piece */4 - right - Vivarium'\n"
                     "press Tab; await 'four - fillit - step *'\n"
                     "press Tab; await '* edit*'\n"
                     "press Tab; await 'four - fillit - piece *'\n"
                     "press d; await 'four - fillit - line */1 - right - Vivarium'\n"
                     "press ctrl+q; wait $viewer");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_move_and_plain_lines_mark_them),
        cmocka_unit_test(each_finding_is_marked_in_its_row_and_fits_a_small_window),
        cmocka_unit_test(numbers_of_any_size_are_drawn_as_far_as_they_go),
        cmocka_unit_test(ours_is_compared_line_for_line),
        cmocka_unit_test(search_stays_a_tab_beside_a_program_or_an_answer),
        cmocka_unit_test(each_tab_can_be_picked_after_an_edit),
        cmocka_unit_test(the_real_window_goes_through_the_tabs_with_a_program),
    };
    return cmocka_run_group_tests(tests, program_driver_set_up, program_driver_tear_down);
}
