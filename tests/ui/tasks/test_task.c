/* What the You solve tab does for every puzzle. Each puzzle's own task has a test of its own. */
#include "support/driver.h"

static const char *const samples[] = {"maps/diamond", "maps/fillit/four",
                                      "maps/movhex/first-steps.txt", "maps/jigsaw/2x2"};

static Driver *open_task(const char *path, uint64_t seed, int width, int height)
{
    return driver_open((DriverOptions){
        .path = path, .tab = "you solve", .seed = seed, .width = width, .height = height});
}

static void show_me_finishes_every_task_and_earns_nothing(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        Driver *driver = open_task(samples[i], 5, 800, 600);
        const TaskPlayer *player = &driver->app.task;
        REQUIRE(player->task);
        for (size_t kind = 0; task_kinds(player->choice.puzzle)[kind].name; kind++) {
            driver_press(driver, SDLK_i);
            assert_true(player->reply.sentence.text[0] && player->task->steps == 0);
            assert_text_is_tidy(driver);
            assert_text_is_whole(driver);
            while (!task_player_status(player).done && player->task->steps < 200)
                app_handle(&driver->app, (Action){ACTION_SHOW_STEP, 0});
            driver_wait(driver, 0);
            assert_title(driver, "you solve - done");
            driver_find(driver, phrase("0 of %u", player->task->steps).text);
            assert_text_is_tidy(driver);
            assert_text_is_whole(driver);
            driver_press(driver, SDLK_k);
        }
        driver_close(driver);
    }
}

static void only_a_step_with_no_wrong_try_before_it_counts(void **state)
{
    (void)state;
    Driver *driver = open_task("maps/fillit/four", 0, 0, 0);
    driver_press(driver, SDLK_g);
    assert_int_equal(driver->app.task.reply.outcome, TASK_WRONG);
    assert_title(driver, "four - fillit - you solve - step 0");
    driver_press(driver, SDLK_RETURN);
    driver_find(driver, "0 of 1");
    driver_press(driver, SDLK_r);
    driver_press(driver, SDLK_i);
    driver_press(driver, SDLK_SPACE);
    driver_find(driver, "1 of 1");
    driver_close(driver);
}

static void a_seed_gives_one_input_and_leaves_the_open_one_alone(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        Driver *first = open_task(samples[i], 7, 800, 600);
        Driver *second = open_task(samples[i], 8, 800, 600);
        const Text wanted = buffer_text(&second->app.task.input);
        assert_false(text_equal(buffer_text(&first->app.task.input), wanted));
        driver_click_on(first, "New");
        driver_find(first, "seed 8");
        assert_true(text_equal(buffer_text(&first->app.task.input), wanted));
        Buffer file = read_file(samples[i]);
        assert_true(text_equal(buffer_text(&first->app.session.loaded.input), buffer_text(&file)));
        buffer_free(&file);
        driver_close(first);
        driver_close(second);
    }
}

static void an_input_that_is_too_large_gives_way_to_a_generated_one(void **state)
{
    (void)state;
    static const char *const large[] = {"maps/lem-in/corridors", "maps/fillit/alphabet",
                                        "maps/movhex/highlands.txt", "maps/jigsaw/24x16"};
    for (size_t i = 0; i < COUNT_OF(large); i++) {
        Driver *driver = open_task(large[i], 0, 0, 0);
        assert_true(driver_shows(driver, "This is a generated input"));
        driver_find(driver, "seed 1");
        driver_close(driver);
    }
}

static void the_work_is_kept_across_tabs_until_the_input_changes(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/fillit/four"});
    driver_press(driver, SDLK_y);
    driver_press(driver, SDLK_a);
    driver_press(driver, SDLK_TAB);
    assert_title(driver, "four - fillit - step 0");
    driver_press(driver, SDLK_TAB);
    assert_title(driver, "edit");
    driver_press(driver, SDLK_y);
    assert_title(driver, "you solve - step 1");
    driver_click_on(driver, "Edit");
    driver_click_on(driver, "Random");
    driver_click_on(driver, "You solve");
    assert_title(driver, "four* - fillit - you solve - step 0");
    driver_close(driver);
}

static void in_a_lesson_the_arrows_are_the_tasks_until_it_is_done(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "tests/stored/lesson-2", .at = 7});
    driver_press(driver, SDLK_LEFT);
    driver_press(driver, SDLK_g);
    assert_title(driver, "page 7/7 - you solve - step 1");
    for (int i = 0; i < 60; i++)
        app_handle(&driver->app, (Action){ACTION_SHOW_STEP, 0});
    assert_title(driver, "page 7/7 - you solve - done");
    driver_press(driver, SDLK_LEFT);
    assert_title(driver, "page 6/7");
    driver_close(driver);
}

static void a_loop_waits_for_someone_who_is_at_work(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){.path = "tests/stored/lesson-2", .at = 7, .loop = true});
    for (int i = 0; i < 5; i++) {
        driver_wait(driver, 3);
        driver_press(driver, SDLK_i);
    }
    assert_title(driver, "page 7/7");
    driver_wait(driver, 60);
    assert_title(driver, "page 1/7");
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(show_me_finishes_every_task_and_earns_nothing),
        cmocka_unit_test(only_a_step_with_no_wrong_try_before_it_counts),
        cmocka_unit_test(a_seed_gives_one_input_and_leaves_the_open_one_alone),
        cmocka_unit_test(an_input_that_is_too_large_gives_way_to_a_generated_one),
        cmocka_unit_test(the_work_is_kept_across_tabs_until_the_input_changes),
        cmocka_unit_test(a_loop_waits_for_someone_who_is_at_work),
        cmocka_unit_test(in_a_lesson_the_arrows_are_the_tasks_until_it_is_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
