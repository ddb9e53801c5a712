/* Stepping inside a step, and a prompt that changes the run, on Movhex's commands. */
#include "core/base/random.h"
#include "core/movhex/solve/replay.h"
#include "support/driver.h"
#include "ui/app/editing.h"
#include "ui/screens/screen_layout.h"

/* Each search takes `dijkstra` 4 steps, and the last trip is a cache hit. */
#define TRIPS                                                                                      \
    "init 2 1\ntravel_cost 0 0 1 0\ntravel_cost 1 0 0 0\nchange_cost 0 0 4 1\n"                    \
    "travel_cost 0 0 1 0\ntravel_cost 0 0 1 0\n"

#define DISC_AND_BEAM "maps/movhex/disc-and-beam.txt"

static uint64_t inner_step(Driver *driver)
{
    const Run *inner = session_playback(&driver->app.session).inner;
    REQUIRE(inner);
    return inner->position.step;
}

static void assert_place(const Driver *driver, const char *place)
{
    assert_title(driver, phrase("command %s - Vivarium", place).text);
}

/* In frames, until the clock says so and no search is being caught up with. */
static void pass_time(Driver *driver, double seconds)
{
    for (int frame = 0; frame < seconds * 10; frame++)
        app_update(&driver->app, 0.1);
    do
        app_update(&driver->app, 0);
    while (driver->app.session.inner.player.seeking ||
           driver->app.session.inner.player.end_search_steps > 0);
    driver_wait(driver, 0);
}

static void arrows_go_through_each_search_and_on_to_the_next_command(void **state)
{
    (void)state;
    static const char *const forward[] = {
        "1/6",
        "2/6 - step 1/4",
        "2/6 - step 2/4",
        "2/6 - step 3/4",
        "2/6 - step 4/4",
        "3/6 - step 1/4",
    };
    static const char *const back[] = {
        "2/6", "2/6 - step 3/4", "2/6 - step 2/4", "2/6 - step 1/4", "1/6", "0/6", "0/6",
    };
    Driver *driver = driver_open_text(TEXT(TRIPS), (DriverOptions){0});
    for (size_t i = 0; i < COUNT_OF(forward); i++) {
        driver_press(driver, SDLK_RIGHT);
        assert_place(driver, forward[i]);
    }
    for (size_t i = 0; i < COUNT_OF(back); i++) {
        driver_press(driver, SDLK_LEFT);
        assert_place(driver, back[i]);
    }
    driver_close(driver);
}

static void keys_that_come_within_one_frame_all_count(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(TRIPS), (DriverOptions){0});
    for (int i = 0; i < 7; i++)
        app_handle(&driver->app, (Action){ACTION_STEP, 1});
    app_finish(&driver->app);
    assert_place(driver, "3/6 - step 2/4");
    driver_close(driver);
}

static void page_keys_finish_a_search_and_a_cache_hit_has_no_steps(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(TRIPS), (DriverOptions){.at = 5, .at_inside = 2});
    assert_place(driver, "5/6 - step 2/4");
    driver_press(driver, SDLK_PAGEDOWN);
    assert_place(driver, "5/6");
    assert_int_equal(inner_step(driver), 4);
    driver_press(driver, SDLK_RIGHT);
    assert_place(driver, "6/6");
    assert_false(driver_shows(driver, "step"));
    assert_true(driver_count(driver, driver_stage(driver), theme_dark.good) > 50);
    driver_press(driver, SDLK_LEFT);
    assert_place(driver, "5/6");
    driver_close(driver);
}

static void playing_acts_a_search_out_and_a_pause_stops_inside_it(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = DISC_AND_BEAM, .at = 4});
    app_handle(&driver->app, (Action){ACTION_PLAY, 0});
    pass_time(driver, 0);
    pass_time(driver, 1.5);
    const uint64_t halfway = inner_step(driver);
    assert_in_range(halfway, 1600, 1750);
    driver_press(driver, SDLK_SPACE);
    pass_time(driver, 5);
    assert_place(driver, phrase("5/8 - step %d/3348", (int)halfway).text);
    assert_false(session_is_busy(&driver->app.session));

    driver_type(driver, "+");
    driver_find(driver, "1k×");
    driver_press(driver, SDLK_SPACE);
    while (session_is_busy(&driver->app.session))
        pass_time(driver, 1);
    assert_place(driver, "5/8 - step 3348/3348");
    driver_find(driver, "1×");
    driver_press(driver, SDLK_SPACE);
    pass_time(driver, 0);
    assert_place(driver, "6/8");
    driver_close(driver);
}

static void the_second_slider_and_the_other_strategy_keep_to_the_command(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = DISC_AND_BEAM, .at = 5});
    const Point row = {800, driver_find(driver, "step 3,348 / 3,348").y};
    driver_drag(driver, row, (Point){0, row.y});
    assert_place(driver, "5/8 - step 1/3348");
    driver_press(driver, SDLK_RIGHT);
    driver_press(driver, SDLK_s);
    assert_place(driver, "5/8 - step 2/119");
    driver_close(driver);
}

static void type_command(Driver *driver, const char *command)
{
    driver_type(driver, phrase("/%s", command).text);
    driver_press(driver, SDLK_RETURN);
}

static void a_typed_command_runs_here_and_changes_later_answers(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(TRIPS), (DriverOptions){.at = 2, .at_inside = 2});
    driver_type(driver, "++");
    type_command(driver, "change_cost 1 0 7 1");
    assert_place(driver, "3/7");
    assert_true(driver_shows(driver, "The cost of (1, 0) rises by 7"));
    driver_press(driver, SDLK_s);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_true(driver_shows(driver, "The cheapest trip costs 8."));
    driver_press(driver, SDLK_END);
    driver_type(driver, "++");
    type_command(driver, "travel_cost 1 0 0 0");
    assert_place(driver, "8/8");
    assert_true(driver_shows(driver, "The cheapest trip costs 8."));
    driver_find(driver, "4×");
    driver_close(driver);
}

static void a_line_that_is_no_command_stays_at_the_prompt(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(TRIPS), (DriverOptions){.at = 1});
    type_command(driver, "init 5");
    assert_place(driver, "1/6");
    assert_true(driver_shows(driver, "init takes 2 numbers (columns rows), but has 1"));
    driver_type(driver, " 4");
    driver_press(driver, SDLK_RETURN);
    driver_find(driver, "5×4");
    driver_close(driver);
}

/* Each of these keeps or drops runs that borrow from others, which the sanitizers watch. */
static void any_run_of_actions_leaves_the_search_on_its_own_trip(void **state)
{
    (void)state;
    static const Action actions[] = {
        {ACTION_STEP, 1},
        {ACTION_STEP, -1},
        {ACTION_STEP, 40},
        {ACTION_ROW, 1},
        {ACTION_ROW, -1},
        {ACTION_GO_TO_ROW, 8},
        {ACTION_PLAY, 0},
        {ACTION_SPEED, 2},
        {ACTION_SPEED, -3},
        {ACTION_GO_TO_START, 0},
        {ACTION_STRATEGY, CHOOSE_NEXT},
        {ACTION_LAYOUT, CHOOSE_NEXT},
        {ACTION_SCRUB_INNER, SLIDER_END / 2},
    };
    static const char *const typed[] = {"change_cost 3 2 -2 2", "toggle_air_route 2 2 2 2",
                                        "init 8 6", "travel_cost 0 0 6 4"};
    Driver *driver = driver_open(
        (DriverOptions){.path = "maps/movhex/first-steps.txt", .width = 800, .height = 600});
    App *app = &driver->app;
    Random random = {1};
    uint32_t searches = 0;
    for (uint32_t i = 0; i < 1500; i++) {
        app_handle(app, actions[random_below(&random, COUNT_OF(actions))]);
        if (i % 50 == 0) {
            assert_true(edit_submit(app, text_of(typed[random_below(&random, COUNT_OF(typed))])));
        }
        if (random_below(&random, 2) == 0)
            continue;
        driver_wait(driver, random_below(&random, 30) / 100.0);
        const Playback playback = session_playback(&app->session);
        const MovhexReplay *replay = movhex_replay_of(playback.run);
        if (!playback.inner)
            continue;
        const MovhexSearch *search = movhex_search_of(playback.inner);
        assert_ptr_equal(search->trip.terrain, &replay->terrain);
        if (search->stage == MOVHEX_STAGE_ANSWERED)
            assert_int_equal(search->answer.cost,
                             replay->list->answers[movhex_replay_latest(replay)].cost);
        searches++;
    }
    assert_in_range(searches, 50, UINT32_MAX);
    driver_close(driver);
}

static void the_mark_of_a_mistake_is_whole_above_two_sliders(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(TRIPS), (DriverOptions){.answer = TEXT("OK\n9\n")});
    Rect screen = canvas_bounds(&driver->app.canvas);
    Rect bar = rect_cut_bottom(&screen, BOTTOM_BAR_HEIGHT);
    assert_int_equal(driver_count(driver, rect_cut_top(&bar, 2), theme_dark.bad), 0);
    assert_true(driver_count(driver, bar, theme_dark.bad) > 25);
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_go_through_each_search_and_on_to_the_next_command),
        cmocka_unit_test(keys_that_come_within_one_frame_all_count),
        cmocka_unit_test(page_keys_finish_a_search_and_a_cache_hit_has_no_steps),
        cmocka_unit_test(playing_acts_a_search_out_and_a_pause_stops_inside_it),
        cmocka_unit_test(the_second_slider_and_the_other_strategy_keep_to_the_command),
        cmocka_unit_test(a_typed_command_runs_here_and_changes_later_answers),
        cmocka_unit_test(a_line_that_is_no_command_stays_at_the_prompt),
        cmocka_unit_test(any_run_of_actions_leaves_the_search_on_its_own_trip),
        cmocka_unit_test(the_mark_of_a_mistake_is_whole_above_two_sliders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
