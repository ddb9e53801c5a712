/* Movhex's Log tab: a program's search and costs on the map, its finding, and its plain lines. */
#include "render/movhex/draw.h"
#include "support/driver.h"
#include "ui/sdl/window.h"

#define INPUT "init 7 3\nchange_cost 3 1 4 2\ntravel_cost 1 1 5 1\n"
#define FIRST_STEPS "@settle 1 1 0\n@settle 0 1 1\n@settle 2 1 1\n@settle 3 1 4\n"

/* The files are removed at once: the app has read them. */
static Driver *open_log(const char *log, DriverOptions options)
{
    const Phrase folder = scratch_create();
    const Phrase input = scratch_write(folder, "input.txt", INPUT);
    const Phrase path = scratch_write(folder, "log.txt", log);
    const Destination to = {.path = input.text,
                            .log_path = path.text,
                            .choices = {.tab = LOG_TAB_NAME, .answer = options.answer},
                            .start = {.at = LOCATION_AT(options.at)},
                            .names_step = true};
    Driver *driver = driver_open_at(desktop_platform(), options, to);
    scratch_remove(folder);
    return driver;
}

static MovhexLayout layout_of(const Driver *driver)
{
    MovhexLayout layout = movhex_layout_fold(7, 3);
    movhex_layout_place(&layout, camera_picture(&driver->app.session.view->camera));
    return layout;
}

static Rect box_of(const Driver *driver, int32_t x, int32_t y)
{
    const MovhexLayout layout = layout_of(driver);
    return rect_around(movhex_layout_point(&layout, (MovhexHex){x, y}), layout.size,
                       layout.size / 3);
}

static bool hexagon_shows(const Driver *driver, int32_t x, int32_t y, const char *text)
{
    for (size_t i = 0; i < driver->caption_count; i++)
        if (strcmp(driver->captions[i].string.text, text) == 0 &&
            rect_contains(box_of(driver, x, y), rect_centre(driver->captions[i].rect)))
            return true;
    return false;
}

static void a_search_has_its_distances_and_its_frontier(void **state)
{
    (void)state;
    Driver *driver = open_log(FIRST_STEPS, (DriverOptions){.at = 4});
    assert_true(driver_shows(driver, "Command 3: travel_cost 1 1 5 1"));
    assert_true(hexagon_shows(driver, 3, 1, "4"));
    assert_true(hexagon_shows(driver, 4, 1, "9"));
    assert_true(driver_count(driver, box_of(driver, 4, 1), theme_dark.accent) > 0);
    assert_text_is_tidy(driver);
    driver_press(driver, SDLK_LEFT);
    assert_false(hexagon_shows(driver, 4, 1, "9"));
    assert_true(driver_count(driver, box_of(driver, 3, 1), theme_dark.accent) > 0);
    driver_close(driver);
}

static void a_finding_marks_both_hexagons(void **state)
{
    (void)state;
    Driver *driver = open_log(FIRST_STEPS "@settle 1 0 1\n@settle 2 0 1\n",
                              (DriverOptions){.at = 1, .answer = TEXT("OK\nOK\n11\n")});
    assert_false(driver_shows(driver, "comes too late"));
    driver_press(driver, SDLK_e);
    assert_true(driver_shows(driver, "1 comes too late") && driver_shows(driver, "4 came first"));
    assert_true(driver_count(driver, box_of(driver, 1, 0), theme_dark.bad) > 0);
    assert_true(driver_count(driver, box_of(driver, 3, 1), theme_dark.solid) > 0);
    driver_close(driver);
}

static void a_wrong_cost_is_shown_at_its_change(void **state)
{
    (void)state;
    Driver *driver = open_log("@command 2\n@cost 3 1 5\n@cost 4 1 2\n@command 3\n" FIRST_STEPS,
                              (DriverOptions){.at = 3});
    assert_true(driver_shows(driver, "Command 2: change_cost 3 1 4 2"));
    assert_true(hexagon_shows(driver, 4, 1, "2") && driver_shows(driver, "cost 2, not 3"));
    driver_press(driver, SDLK_RIGHT);
    assert_true(hexagon_shows(driver, 4, 1, "3") && driver_shows(driver, "Command 3: travel_cost"));
    driver_close(driver);
}

static void a_plain_line_lights_what_it_names(void **state)
{
    (void)state;
    Driver *driver = open_log("pop (2,0)\nat x=6 y=2, and 40 1\n", (DriverOptions){.at = 2});
    assert_true(driver_count(driver, box_of(driver, 6, 2), theme_dark.secondary) > 0);
    assert_int_equal(driver_count(driver, box_of(driver, 2, 0), theme_dark.secondary), 0);
    driver_press(driver, SDLK_LEFT);
    assert_true(driver_count(driver, box_of(driver, 2, 0), theme_dark.secondary) > 0);
    assert_int_equal(driver_count(driver, box_of(driver, 6, 2), theme_dark.secondary), 0);
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_has_its_distances_and_its_frontier),
        cmocka_unit_test(a_finding_marks_both_hexagons),
        cmocka_unit_test(a_wrong_cost_is_shown_at_its_change),
        cmocka_unit_test(a_plain_line_lights_what_it_names),
    };
    return cmocka_run_group_tests_name("movhex log view", tests, NULL, NULL);
}
