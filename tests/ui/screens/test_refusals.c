/* What the window says about a file or an address that it cannot show. */
#include "support/driver.h"
#include "ui/sdl/window.h"

static void assert_explained(Driver *driver, const char *cause, const char *misleading)
{
    assert_null(driver->app.session.view);
    if (!driver_shows(driver, cause) || driver_shows(driver, misleading))
        fail_msg("expected \"%s\" and no \"%s\", but the message is \"%s\"", cause, misleading,
                 driver->app.session.loaded.error.message.text);
    driver_close(driver);
}

static void a_file_that_is_not_text_is_named_and_not_listed(void **state)
{
    (void)state;
    const DriverOptions usual = {0};
    assert_explained(driver_open((DriverOptions){.path = "assets/icon.png"}), "This is a picture",
                     "\\x");
    assert_explained(driver_open_text(TEXT("%PDF-1.7\n%\xE2\xE3\n"), usual), "a PDF document",
                     "ants");
    assert_explained(driver_open_text(TEXT("PK\3\4\24\0\6\0"), usual), "a ZIP archive", "\\x");
    assert_explained(driver_open_text(TEXT("\37\213\10\0\0"), usual), "a binary file", "\\x");
}

static void a_text_with_nul_bytes_keeps_its_line(void **state)
{
    (void)state;
    const DriverOptions usual = {0};
    assert_explained(driver_open_text(TEXT("3\n##start\ns 0 \0\n##end\ne 1 1\ns-e\n"), usual),
                     "Line 3", "binary");
    assert_explained(driver_open_text(TEXT("\xFF\xFEx\0\n\0"), usual), "Line 1", "binary");
}

static void moves_with_no_map_are_called_an_answer(void **state)
{
    (void)state;
    static const char *const outputs[] = {"L1-a L2-b\nL1-end L2-end\n", "\nL1-a\n",
                                          "#moves\nP1-a\n"};
    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        assert_explained(driver_open_text(text_of(outputs[i]), (DriverOptions){0}),
                         "a lem-in answer, but the input", "empty");
}

static void a_bad_address_names_its_key_and_no_flag(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"open: maps/diamond\nstrategy: best\n", "for lem-in, strategy takes"},
        {"open: maps/diamond\nthreads: 2\n", "lem-in has no threads"},
        {"open: maps/jigsaw/3x5\nthreads: 9999\n", "threads takes 1 to"},
        {"open: maps/diamond\nat: 1:2\n", "at takes one step"},
        {"open: maps/diamond\ncompare: best\n", "compare: "},
    };
    Platform browser = desktop_platform();
    browser.in_browser = true;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = driver_open_address(browser, (DriverOptions){0}, text_of(cases[i][0]));
        assert_true(driver_shows(driver, "This address has a mistake"));
        assert_false(driver_shows(driver, "##start"));
        assert_explained(driver, cases[i][1], "--");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_is_not_text_is_named_and_not_listed),
        cmocka_unit_test(a_text_with_nul_bytes_keeps_its_line),
        cmocka_unit_test(moves_with_no_map_are_called_an_answer),
        cmocka_unit_test(a_bad_address_names_its_key_and_no_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
