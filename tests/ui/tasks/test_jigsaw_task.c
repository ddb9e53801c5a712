#include "support/contrast.h"
#include "support/driver.h"

#define PAIR "2 1\ntop 1 2\nbottom 3 4\nleft 5\nright 7\nb 2 7 4 6\na 1 6 3 5\n"
#define STRIP "3 1\ntop 1 2 3\nbottom 4 5 6\nleft 7\nright 10\nc 3 10 6 9\na 1 8 4 7\nb 2 9 5 8\n"

/* A way to win each kind on the strip, with wrong steps that the task must not make. */
static const struct {
    const char *rules;
    const char *steps;
} wins[] = {
    {"no-locks", "1211221110012"},
    {"split-count", "21100000222202"},
    {"neighbours", "00000001001"},
};

static Driver *open_task(const char *input, const char *rules, const Theme *theme)
{
    return driver_open_text(text_of(input),
                            (DriverOptions){.tab = "you solve", .rules = rules, .theme = theme});
}

static Point card_of(const Driver *driver, uint32_t thread)
{
    return driver_find(driver, phrase("Step thread %u", thread).text);
}

static void play_in_a_window(const char *rules, const char *commands)
{
    Buffer script = {0};
    buffer_add_format(&script,
                      "printf '%%s' '" STRIP "' >\"$scratch/strip\"\n"
                      "visualizer \"$scratch/strip\" --view 'you solve' --rules %s --size %dx%d &\n"
                      "viewer=$!\n"
                      "await '*you solve - step 0*'\n%sawait '*you solve - done*'\n",
                      rules, DEFAULT_WIDTH, DEFAULT_HEIGHT, commands);
    buffer_add_char(&script, '\0');
    REQUIRE(!script.failed);
    run_with_display(script.data);
    buffer_free(&script);
}

static void each_kind_is_won_by_mouse(void **state)
{
    (void)state;
    for (size_t kind = 0; kind < COUNT_OF(wins); kind++) {
        Driver *driver = open_task(STRIP, wins[kind].rules, NULL);
        Phrase clicks = {""};
        for (const char *step = wins[kind].steps; *step; step++) {
            const Point card = card_of(driver, (uint32_t)(*step - '0'));
            phrase_add(&clicks, "click %.0f %.0f\n", card.x, card.y);
        }
        driver_close(driver);
        play_in_a_window(wins[kind].rules, clicks.text);
    }
}

static void a_deadlock_is_won_by_keys(void **state)
{
    (void)state;
    play_in_a_window("neighbours", "press 0 0 0 0 0 0 Return Right Return Left space 1\n");
}

static void a_wrong_step_is_explained_and_shown(void **state)
{
    (void)state;
    for (int light = 0; light < 2; light++) {
        Driver *drivers[2];
        for (int wrong = 0; wrong < 2; wrong++) {
            drivers[wrong] = open_task(PAIR, "neighbours", light ? &theme_light : &theme_dark);
            driver_type(drivers[wrong], wrong ? "00" : "0");
        }
        assert_title(drivers[1], "step 1");
        assert_true(driver_shows(drivers[1], "Suppose thread 0"));
        const Point callout = driver_find(drivers[1], "Not this step");
        assert_true(patches_differ(&drivers[0]->app.canvas, rect_around(callout, 80, 20),
                                   &drivers[1]->app.canvas, callout));

        /* The keyboard's cursor moves to the other card. */
        const Point card = card_of(drivers[0], 1);
        driver_press(drivers[1], SDLK_RIGHT);
        assert_false(driver_shows(drivers[1], "Not this step"));
        assert_true(patches_differ(&drivers[0]->app.canvas, rect_around(card, 80, 50),
                                   &drivers[1]->app.canvas, card));
        driver_close(drivers[0]);
        driver_close(drivers[1]);
    }
}

static void show_me_wins_and_the_text_fits_a_small_window(void **state)
{
    (void)state;
    for (size_t kind = 0; kind < COUNT_OF(wins); kind++) {
        Driver *driver = driver_open((DriverOptions){.path = "maps/jigsaw/24x16",
                                                     .tab = "you solve",
                                                     .rules = wins[kind].rules,
                                                     .width = 800,
                                                     .height = 600});
        driver_press(driver, SDLK_i);
        assert_title(driver, "you solve - step 0");
        for (int step = 0; step < 30 && !strstr(app_title(&driver->app).text, "done"); step++) {
            assert_text_is_tidy(driver);
            driver_press(driver, SDLK_a);
        }
        assert_title(driver, "you solve - done");
        driver_close(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_is_won_by_mouse),
        cmocka_unit_test(a_deadlock_is_won_by_keys),
        cmocka_unit_test(a_wrong_step_is_explained_and_shown),
        cmocka_unit_test(show_me_wins_and_the_text_fits_a_small_window),
    };
    return cmocka_run_group_tests_name("jigsaw task", tests, NULL, NULL);
}
