#include "support/driver.h"

enum { MAX_SAID = 5 };

/* Some of the strings on one page, in its picture or its text. */
typedef const char *const Said[MAX_SAID];

static void assert_pages(const char *path, const Said *pages, size_t count)
{
    Driver *driver = driver_open((DriverOptions){.path = path, .width = 1024, .height = 768});
    assert_int_equal(driver->app.lesson_player.lesson.page_count, count);
    for (size_t page = 0; page < count; page++) {
        driver_wait(driver, 60);
        for (size_t i = 0; i < MAX_SAID && pages[page][i]; i++)
            if (!driver_shows(driver, pages[page][i]))
                fail_msg("%s does not say \"%s\"", app_title(&driver->app).text, pages[page][i]);
        assert_false(driver_shows(driver, "wave") || driver_shows(driver, "reached"));
        assert_text_is_tidy(driver);
        assert_text_is_whole(driver);
        driver_press(driver, SDLK_PAGEDOWN);
    }
    driver_close(driver);
}

static void the_first_lesson_stops_at_the_steps_that_it_speaks_of(void **state)
{
    (void)state;
    static const Said pages[] = {
        {"waiting", "arrived"},
        {"12 turns"},
        {"need 12 turns"},
        {"not used"},
        {"Queue", "front", "visited", "in the queue"},
        {"Search 1: the end is on level 3"},
        {"Queue"},
        {"unused link", "backward link"},
        {"6 links forward, 1 backward"},
        {"Edmonds-Karp"},
        {"7 links forward, 0 backward", "This path costs 8 − 2 = 6"},
        {"a via b: 2 − 1", "x: 4 − 2", "cost − potential", "Bellman-Ford", "settled"},
        {"This path costs 6: too much"},
        {"a cheapest augmenting path from start", "ants"},
    };
    assert_pages("assets/lessons/lem-in.lesson", pages, COUNT_OF(pages));
}

static void the_second_lesson_stops_at_the_steps_that_it_speaks_of(void **state)
{
    (void)state;
    static const Said pages[] = {
        {"out", "unused link", "backward link"},
        {"Phase 1: the end is on level 3"},
        {"Phase 1: the end is on level 3"},
        {"Phase 1: the end is on level 3"},
        {"Phase 2: the end is on level 6"},
        {"Phase 2: the end is on level 6", "cancelled"},
        {"only 2 paths fit"},
        {"Minimum cut: at most 2 paths"},
        {"Minimum cut: at most 2 paths", "visited"},
        {"an augmenting path from start"},
    };
    assert_pages("assets/lessons/lem-in-2.lesson", pages, COUNT_OF(pages));
}

/* Each side has its turns, and the ants that have arrived: 10 and 9, against 9 and 10. */
static void edmonds_karp_is_one_ant_behind_when_the_best_paths_are_done(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "assets/lessons/lem-in.lesson", .at = 10});
    driver_wait(driver, 60);
    const Rect window = canvas_bounds(&driver->app.canvas);
    size_t count = 0;
    for (size_t i = 0; i < driver->caption_count; i++) {
        const Caption *caption = &driver->captions[i];
        const bool is_ten = strcmp(caption->string.text, "10") == 0;
        if (!is_ten && strcmp(caption->string.text, "9") != 0)
            continue;
        assert_int_equal(is_ten,
                         (caption->rect.x < window.w / 2) == (caption->rect.y < window.h / 3));
        count++;
    }
    assert_int_equal(count, 4);
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_lesson_stops_at_the_steps_that_it_speaks_of),
        cmocka_unit_test(the_second_lesson_stops_at_the_steps_that_it_speaks_of),
        cmocka_unit_test(edmonds_karp_is_one_ant_behind_when_the_best_paths_are_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
