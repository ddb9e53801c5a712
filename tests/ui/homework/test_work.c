/* A student at work in a lesson: their name, their own input, and what is kept through a restart.
 */
#include "support/driver.h"
#include "ui/app/modes.h"
#include "ui/sdl/window.h"

#define WEEK_1 "tests/stored/attempt-1/week1.lesson"

static Buffer stored;
static bool is_full;

static void read_stored(Buffer *text)
{
    buffer_add(text, buffer_text(&stored));
}

static bool write_stored(Text text)
{
    if (is_full)
        return false;
    stored.length = 0;
    buffer_add(&stored, text);
    return true;
}

static int empty_storage(void **state)
{
    (void)state;
    buffer_free(&stored);
    is_full = false;
    return 0;
}

static Driver *start_with(DriverOptions options)
{
    static const Storage storage = {read_stored, write_stored};
    Platform platform = desktop_platform();
    platform.storage = &storage;
    options.width = 800;
    options.height = 600;
    return driver_open_on(platform, options);
}

static Driver *start(const char *path)
{
    return start_with((DriverOptions){.path = path});
}

static void type_name(Driver *driver, const char *name)
{
    assert_true(driver_shows(driver, "Your name or student number"));
    driver_type(driver, name);
    assert_text_is_whole(driver);
    driver_press(driver, SDLK_RETURN);
}

/* It answers the question wrongly, and has two steps shown. */
static Driver *start_as(const char *path, const char *name)
{
    Driver *driver = start(path);
    driver_type(driver, "1");
    driver_press(driver, SDLK_PAGEDOWN);
    type_name(driver, name);
    driver_press(driver, SDLK_a);
    driver_press(driver, SDLK_a);
    return driver;
}

static uint32_t steps(const Driver *driver)
{
    REQUIRE(driver->app.lesson_player.task.task);
    return driver->app.lesson_player.task.task->steps;
}

static uint64_t input(const Driver *driver)
{
    return text_hash(buffer_text(&driver->app.lesson_player.task.input));
}

static bool is_stored(const char *part)
{
    return text_search(buffer_text(&stored), text_of(part)) < stored.length;
}

/* The first words of all stored steps, such as "show restart hint ". */
static void assert_stored_steps(const char *expected)
{
    Phrase verbs = {""};
    Scanner scanner = {.rest = buffer_text(&stored)};
    for (Field field; fields_next(&scanner, &field);)
        if (field_is(&field, "step"))
            phrase_add(&verbs, "%s ", phrase_name(task_line_read(field.value).verb).text);
    assert_string_equal(verbs.text, expected);
}

static void choose(Driver *driver, const char *label)
{
    driver_press(driver, SDLK_k);
    driver_click_on(driver, label);
}

static void steps_outlast_a_turn_a_reload_and_a_restart(void **state)
{
    (void)state;
    Driver *driver = start_as(WEEK_1, "Ada");
    const uint64_t own = input(driver);
    driver_press(driver, SDLK_PAGEUP);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_int_equal(steps(driver), 2);
    driver_press(driver, SDLK_F5);
    assert_int_equal(steps(driver), 2);
    driver_press(driver, SDLK_r);
    driver_press(driver, SDLK_i);
    driver_press(driver, SDLK_a);
    driver_close(driver);
    assert_stored_steps("show show restart hint show ");

    driver = start(NULL);
    driver_press(driver, SDLK_r);
    assert_int_equal(steps(driver), 1);
    assert_int_equal(input(driver), own);
    driver_close(driver);
    driver = start(WEEK_1);
    assert_int_equal(steps(driver), 1);
    driver_close(driver);
}

static void the_first_answer_counts_and_is_not_shown(void **state)
{
    (void)state;
    Driver *driver = start_as(WEEK_1, "Ada");
    driver_press(driver, SDLK_HOME);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_int_equal(driver->app.lesson_player.guess, 0);
    driver_press(driver, SDLK_HOME);
    driver_type(driver, "2");
    driver_close(driver);
    assert_true(is_stored("answer: 1\n"));
    assert_false(is_stored("answer: 2\n"));
}

static void homework_has_no_solver_and_no_steps_before_a_name(void **state)
{
    (void)state;
    Driver *driver = start_with((DriverOptions){.path = WEEK_1, .at = 3});
    const uint64_t example = input(driver);
    driver_press(driver, SDLK_RETURN);
    assert_true(driver_shows(driver, "Nothing has been typed"));
    driver_press(driver, SDLK_ESCAPE);
    assert_true(driver_shows(driver, "This is an example"));
    driver_press(driver, SDLK_a);
    type_name(driver, "Ada");
    assert_int_equal(steps(driver), 0);
    assert_int_not_equal(input(driver), example);
    const SDL_Keycode keys[] = {SDLK_a, SDLK_t, SDLK_TAB, SDLK_c, SDLK_y};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        driver_press(driver, keys[i]);
        assert_ptr_equal(driver->app.mode, &lesson_mode);
    }
    Buffer address = driver_address(driver);
    assert_int_equal(text_search(buffer_text(&address), TEXT("step")), address.length);
    buffer_free(&address);
    const Platform platform = driver->platform;
    driver_close(driver);
    driver = driver_open_at(platform, (DriverOptions){0},
                            (Destination){WEEK_1, .lessons.page = 2, .tries_page = true});
    assert_ptr_equal(driver->app.mode, &lesson_mode);
    driver_close(driver);
}

static void another_student_leaves_the_first_ones_work(void **state)
{
    (void)state;
    Driver *driver = start_as(WEEK_1, "Ada");
    const uint64_t own = input(driver);
    choose(driver, "I am another student");
    type_name(driver, "Bob");
    assert_int_equal(driver->app.lesson_player.page, 0);
    assert_int_equal(driver->app.work.attempt.pages[0].answer, 0);
    driver_press(driver, SDLK_END);
    assert_int_equal(steps(driver), 0);
    assert_int_not_equal(input(driver), own);
    choose(driver, "I am another student");
    type_name(driver, " ADA ");
    assert_int_equal(steps(driver), 2);

    choose(driver, "Correct the name");
    type_name(driver, " L");
    assert_string_equal(driver->app.work.attempt.student.text, "ADA L");
    assert_int_equal(driver->app.work.attempt.pages[0].answer, 1);
    assert_int_equal(steps(driver), 0);
    driver_close(driver);
    assert_stored_steps("show show ");
}

static void the_next_student_is_told_of_earlier_work(void **state)
{
    (void)state;
    Driver *driver = start(WEEK_1);
    assert_false(driver_shows(driver, "press K"));
    driver_type(driver, "1");
    driver_close(driver);
    driver = start(WEEK_1);
    assert_true(driver_shows(driver, "This homework has been started"));
    driver_press(driver, SDLK_PAGEDOWN);
    type_name(driver, "Ada");
    driver_close(driver);
    driver = start(NULL);
    driver_press(driver, SDLK_r);
    assert_true(driver_shows(driver, "This is the work of Ada"));
    driver_press(driver, SDLK_k);
    assert_false(driver_shows(driver, "This is the work of Ada"));
    driver_close(driver);
}

static void work_is_erased_only_after_asking(void **state)
{
    (void)state;
    Driver *driver = start_as(WEEK_1, "Ada");
    choose(driver, "Erase this work, and start again");
    driver_press(driver, SDLK_RETURN);
    assert_int_equal(steps(driver), 2);
    assert_true(is_stored("answer:"));
    choose(driver, "Erase this work, and start again");
    driver_click_on(driver, "Erase");
    assert_false(is_stored("answer:") || is_stored("step:"));
    assert_int_equal(driver->app.lesson_player.page, 0);
    driver_press(driver, SDLK_END);
    assert_int_equal(steps(driver), 0);
    driver_close(driver);
}

static void two_windows_keep_each_others_steps(void **state)
{
    (void)state;
    Driver *first = start_as(WEEK_1, "Ada");
    Driver *second = start(WEEK_1);
    driver_press(first, SDLK_a);
    driver_press(second, SDLK_i);
    driver_press(first, SDLK_PAGEUP);
    driver_close(first);
    driver_close(second);
    assert_stored_steps("show show show restart show show hint ");
}

static void a_full_storage_is_said_and_survived(void **state)
{
    (void)state;
    is_full = true;
    Driver *driver = start_as(WEEK_1, "Ada");
    assert_true(driver_shows(driver, "Your work is not being kept"));
    driver_press(driver, SDLK_k);
    assert_true(driver_shows(driver, "Hand it in before you close"));
    assert_text_is_tidy(driver);
    driver_press(driver, SDLK_ESCAPE);
    driver_press(driver, SDLK_ESCAPE);
    driver_press(driver, SDLK_r);
    assert_int_equal(steps(driver), 2);
    is_full = false;
    driver_press(driver, SDLK_PAGEUP);
    driver_close(driver);
    assert_stored_steps("show show ");
}

static void a_loop_neither_reads_nor_keeps_work(void **state)
{
    (void)state;
    driver_close(start_as(WEEK_1, "Ada"));
    const uint64_t before = text_hash(buffer_text(&stored));
    Driver *driver = start_with((DriverOptions){.path = WEEK_1, .at = 3, .loop = true});
    driver_press(driver, SDLK_a);
    assert_int_equal(steps(driver), 1);
    driver_close(driver);
    assert_int_equal(text_hash(buffer_text(&stored)), before);
}

static void a_lesson_ends_with_a_way_on_and_is_marked(void **state)
{
    (void)state;
    Driver *driver = start("assets/lessons/fillit.lesson");
    driver_press(driver, SDLK_END);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_true(driver_shows(driver, "The end of the lesson"));
    assert_true(driver_shows(driver, "Still to do: pages"));
    driver_press(driver, SDLK_RETURN);
    assert_int_equal(driver->app.lesson_player.page, 0);
    assert_string_not_equal(driver->app.lesson_player.file.name.text, "fillit.lesson");
    driver_close(driver);
    driver = start(NULL);
    assert_true(driver_shows(driver, "finished"));
    assert_false(driver_shows(driver, "Resume"));
    driver_close(driver);
}

static void a_task_for_everyone_outlasts_the_player(void **state)
{
    (void)state;
    Driver *driver = start("assets/lessons/fillit.lesson");
    while (!driver->app.lesson_player.task.task)
        driver_press(driver, SDLK_PAGEDOWN);
    driver_press(driver, SDLK_a);
    driver_press(driver, SDLK_t);
    driver_press(driver, SDLK_ESCAPE);
    assert_int_equal(steps(driver), 1);
    driver = driver_open_again(driver);
    assert_int_equal(steps(driver), 1);
    driver_close(driver);
}

static void what_is_handed_in_opens_step_by_step(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    const Phrase file = phrase("%sada.txt", folder.text);
    Driver *driver = start_as(WEEK_1, "Ada");
    choose(driver, "Hand in");
    assert_true(driver_shows(driver, "week1-Ada.txt"));
    driver_type(driver, file.text);
    driver_press(driver, SDLK_RETURN);
    Buffer text = read_file(file.text);
    assert_true(text_starts_with(buffer_text(&text), TEXT("vivarium attempt 1\n")));
    assert_null(strstr(text.data, "path:"));
    buffer_free(&text);
    const uint64_t own = input(driver);
    driver_send(driver, driver_drop_event(file.text));
    assert_title(driver, "ada.txt - attempt - step 1/4 - Vivarium");
    assert_true(driver_shows(driver, "chose 1"));
    driver_press(driver, SDLK_END);
    assert_int_equal(text_hash(buffer_text(&driver->app.review.task.input)), own);
    assert_int_equal(driver->app.review.task.task->steps, 2);
    driver_press(driver, SDLK_LEFT);
    driver_press(driver, SDLK_F5);
    assert_int_equal(driver->app.review.task.task->steps, 1);
    Place place = place_of_app(&driver->app);
    Driver *again = driver_open_at(driver->platform, (DriverOptions){0}, place.to);
    assert_int_equal(again->app.review.task.task->steps, 1);
    driver_close(again);
    place_free(&place);
    driver_close(driver);
    scratch_remove(folder);
}

static void a_stored_attempt_shows_its_mistake(void **state)
{
    (void)state;
    Driver *driver = start("tests/stored/attempt-1/ada.txt");
    driver_press(driver, SDLK_e);
    assert_int_equal(driver->app.review.task.reply.outcome, TASK_WRONG);
    assert_true(task_shows_mistake(driver->app.review.task.task));
    assert_text_is_tidy(driver);
    driver_press(driver, SDLK_END);
    assert_true(driver->app.review.task.task->done);
    assert_int_equal(app_status(&driver->app), 0);
    driver_close(driver);
    driver = driver_open_text(TEXT("vivarium attempt 1\nlesson: a\npage: b\nstep: show\n"),
                              (DriverOptions){0});
    assert_true(driver_shows(driver, "must follow \"task:\""));
    assert_int_equal(app_status(&driver->app), 1);
    driver_close(driver);
}

#define WITH_STORAGE(test) cmocka_unit_test_teardown(test, empty_storage)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_STORAGE(steps_outlast_a_turn_a_reload_and_a_restart),
        WITH_STORAGE(the_first_answer_counts_and_is_not_shown),
        WITH_STORAGE(homework_has_no_solver_and_no_steps_before_a_name),
        WITH_STORAGE(another_student_leaves_the_first_ones_work),
        WITH_STORAGE(the_next_student_is_told_of_earlier_work),
        WITH_STORAGE(work_is_erased_only_after_asking),
        WITH_STORAGE(two_windows_keep_each_others_steps),
        WITH_STORAGE(a_full_storage_is_said_and_survived),
        WITH_STORAGE(a_loop_neither_reads_nor_keeps_work),
        WITH_STORAGE(a_lesson_ends_with_a_way_on_and_is_marked),
        WITH_STORAGE(a_task_for_everyone_outlasts_the_player),
        WITH_STORAGE(what_is_handed_in_opens_step_by_step),
        WITH_STORAGE(a_stored_attempt_shows_its_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
