#include "support/driver.h"

/* What the picture or the step's sentence has on each page; NULL for a page of text. */
static void assert_pages(const char *path, const char *const *said, size_t count)
{
    Driver *driver = driver_open((DriverOptions){.path = path, .width = 1024, .height = 768});
    assert_int_equal(driver->app.lesson_player.lesson.page_count, count);
    for (size_t page = 0; page < count; page++) {
        driver_wait(driver, 60);
        if (said[page] && !driver_shows(driver, said[page]))
            fail_msg("%s does not say \"%s\"", app_title(&driver->app).text, said[page]);
        assert_text_is_tidy(driver);
        assert_text_is_whole(driver);
        driver_press(driver, SDLK_PAGEDOWN);
    }
    driver_close(driver);
}

static void the_first_lesson_stops_at_the_steps_that_it_speaks_of(void **state)
{
    (void)state;
    static const char *const said[] = {
        "Turn 3: 1 ant leaves nest",
        "Turn 12",
        "Turn 12",
        "8 turns instead of 12",
        "The augmenting path costs 3",
        "The search settles e",
        "The augmenting path costs 6 − 1 = 5",
        "1 link is cancelled",
        "unused link: +1",
        "No paths yet",
        "This path costs 6, and the ants need only 4 turns",
        "a cheapest augmenting path from nest",
    };
    assert_pages("assets/lessons/lem-in.lesson", said, COUNT_OF(said));
}

static void the_second_lesson_stops_at_the_steps_that_it_speaks_of(void **state)
{
    (void)state;
    static const char *const said[] = {
        NULL,
        "Phase 1: the end is on level 3",
        "the level graph of phase 1 is complete",
        "2 paths, 6 links in all",
        "Phase 2: the end is on level 6",
        "3 paths, 10 links in all",
        "1 path, 3 links in all",
        "2 paths, 8 links in all",
        "The search cannot get past b and g",
        NULL,
        "an augmenting path from nest",
    };
    assert_pages("assets/lessons/lem-in-2.lesson", said, COUNT_OF(said));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_lesson_stops_at_the_steps_that_it_speaks_of),
        cmocka_unit_test(the_second_lesson_stops_at_the_steps_that_it_speaks_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
