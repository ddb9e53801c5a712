/* lem-in's Log tab shows what each line says. */
#include "support/driver.h"
#include "ui/sdl/window.h"

#define GREEDY_LOG "@search\n@visit A\n@visit B\n@visit G\n@paths\n@path B G\n@search\n@visit C\n"

/* The log is of the diamond, with the answer of `greedy`. */
static Driver *open_log(const char *log, uint64_t line, const char *compare)
{
    ShellResult solved = shell(TEXT(""), "lem-in --strategy greedy maps/diamond");
    Driver *driver =
        driver_open_at(desktop_platform(), (DriverOptions){.width = 800, .height = 600},
                       (Destination){.text = buffer_text(&solved.out),
                                     .name = "diamond",
                                     .choices = {.tab = "log", .log = text_of(log)},
                                     .compares = compare != NULL,
                                     .with.name = compare,
                                     .start.at = LOCATION_AT(line),
                                     .names_step = true});
    shell_result_free(&solved);
    return driver;
}

/* The pixels of a colour in and round the room at these coordinates of the diamond. */
static size_t count_at(const Driver *driver, double x, double y, Colour colour)
{
    const Rect picture = camera_picture(&driver->app.session.view->camera);
    const Point centre = picture_to_screen(picture, (Point){(x - 1) / 4, y / 12});
    return driver_count(driver, rect_around(centre, 46, 46), colour);
}

static void visits_fill_their_rooms_until_the_next_search(void **state)
{
    (void)state;
    Driver *driver = open_log(GREEDY_LOG, 3, NULL);
    const Theme *theme = driver->app.theme;
    assert_true(driver_shows(driver, "Search 1: 2 rooms visited"));
    assert_in_range(count_at(driver, 1, 3, theme->accent), 300, NONE);
    assert_int_equal(count_at(driver, 5, 9, theme->accent), 0);
    for (int line = 3; line < 7; line++) {
        driver_press(driver, SDLK_RIGHT);
        assert_text_is_tidy(driver);
        assert_true(driver_shows(driver, "1 path, 12 turns; the optimum is 8") == (line == 5));
    }
    assert_int_equal(count_at(driver, 1, 3, theme->accent), 0);
    assert_in_range(count_at(driver, 1, 3, theme->good), 100, NONE);
    driver_press(driver, SDLK_RIGHT);
    assert_true(driver_shows(driver, "An augmenting path was left: it gives 8 turns"));
    assert_in_range(count_at(driver, 1, 6, theme->solid), 10, NONE);
    driver_close(driver);
}

static void a_plain_line_rings_the_rooms_that_it_names(void **state)
{
    (void)state;
    Driver *driver = open_log("moving L1-D (Ex)\n", 1, NULL);
    assert_in_range(count_at(driver, 1, 6, driver->app.theme->solid), 100, NONE);
    assert_int_equal(count_at(driver, 5, 6, driver->app.theme->solid), 0);
    driver_close(driver);
}

static void e_goes_to_the_path_at_fault_and_marks_its_room(void **state)
{
    (void)state;
    Driver *driver = open_log("@paths\n@path B G\n@path C E G\n@path no where\n", 0, NULL);
    driver_press(driver, SDLK_e);
    assert_true(driver_shows(driver, "G is on paths 1 and 2"));
    assert_in_range(count_at(driver, 5, 9, driver->app.theme->bad), 50, NONE);
    driver_press(driver, SDLK_RIGHT);
    assert_false(driver_shows(driver, "G is on paths 1 and 2"));
    driver_close(driver);
}

static void our_search_is_set_beside_theirs(void **state)
{
    (void)state;
    Driver *driver = open_log(GREEDY_LOG, 1000, "edmonds-karp");
    assert_true(driver_shows(driver, "An augmenting path was left"));
    assert_true(driver_shows(driver, "Search 3: 1 room visited"));
    assert_text_is_tidy(driver);
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(visits_fill_their_rooms_until_the_next_search),
        cmocka_unit_test(a_plain_line_rings_the_rooms_that_it_names),
        cmocka_unit_test(e_goes_to_the_path_at_fault_and_marks_its_room),
        cmocka_unit_test(our_search_is_set_beside_theirs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
