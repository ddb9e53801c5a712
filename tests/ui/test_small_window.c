/* At 800×600 nothing is left out in silence: the buttons, the legends and the pseudocode. */
#include "support/driver.h"

static Driver *open_small(DriverOptions options)
{
    options.width = 800;
    options.height = 600;
    return driver_open(options);
}

static void the_menu_has_the_buttons_that_do_not_fit(void **state)
{
    (void)state;
    Driver *driver = open_small((DriverOptions){.path = "maps/jigsaw/3x5"});
    assert_false(driver_shows(driver, "Theme"));
    driver_click_on(driver, "More");
    assert_text_is_tidy(driver);
    assert_text_is_whole(driver);
    driver_find(driver, "Export");
    driver_click_on(driver, "Theme");
    assert_ptr_equal(driver->app.theme, &theme_light);

    /* Esc, or a click beside the menu, closes it and does nothing else. */
    driver_click_on(driver, "More");
    driver_press(driver, SDLK_ESCAPE);
    const Point tab = driver_find(driver, "Edit");
    driver_click_on(driver, "More");
    driver_click(driver, tab);
    assert_false(driver_shows(driver, "Theme"));
    assert_ptr_equal(driver->app.mode, &play_mode);

    driver_click_on(driver, "More");
    driver_click_on(driver, "Home");
    assert_ptr_equal(driver->app.mode, &home_mode);
    assert_false(driver_shows(driver, "More"));
    driver_close(driver);
}

static void a_comparison_shows_the_whole_legend(void **state)
{
    (void)state;
    Driver *driver =
        open_small((DriverOptions){.path = "maps/fillit/eleven", .compare = "fast", .at = ENDLESS});
    driver_find(driver, "hole");
    driver_find(driver, "5/5");
    assert_text_is_whole(driver);
    assert_text_is_tidy(driver);
    driver_close(driver);
}

/* A long line is broken, so all the strings on the screen are joined. */
static bool shows_all_lines(const Driver *driver, const Run *run)
{
    Buffer shown = {0};
    for (size_t i = 0; i < driver->caption_count; i++)
        buffer_add_format(&shown, "%s ", driver->captions[i].string.text);
    buffer_add_char(&shown, '\0');
    bool has_all = true;
    for (const char *const *line = run->strategy->pseudocode; *line; line++)
        has_all &= strstr(shown.data, *line + strspn(*line, " ")) != NULL;
    buffer_free(&shown);
    return has_all;
}

static void pseudocode_is_whole_or_says_how_to_see_it_all(void **state)
{
    (void)state;
    static const DriverOptions screens[] = {
        {.path = "maps/diamond", .tab = "search", .strategy = "dinic", .at = 3},
        {.path = "maps/fillit/alphabet", .at = 30},
        {.path = "maps/fillit/alphabet", .strategy = "fast", .at = 30},
        {.path = "maps/movhex/two-hills.txt", .at = 12, .at_inside = 50},
        {.path = "maps/jigsaw/24x16", .threads = 32, .at = 50},
        {.path = "maps/jigsaw/3x5", .rules = "no-locks", .threads = 5, .at = ENDLESS},
    };
    size_t shortened = 0;
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        Driver *driver = open_small(screens[i]);
        const Playback playback = session_playback(&driver->app.session);
        const Run *run = playback.inner ? playback.inner : playback.run;
        assert_int_equal(driver_shows(driver, "point for all"), !shows_all_lines(driver, run));
        shortened += driver_shows(driver, "point for all") ? 1 : 0;
        driver_point(driver, driver_find(driver, "ALGORITHM"));
        assert_true(shows_all_lines(driver, run));
        driver_close(driver);
    }
    assert_true(shortened >= 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_menu_has_the_buttons_that_do_not_fit),
        cmocka_unit_test(a_comparison_shows_the_whole_legend),
        cmocka_unit_test(pseudocode_is_whole_or_says_how_to_see_it_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
