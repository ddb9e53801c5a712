/* The app on a platform that is not the desktop: it uses only what it is given. */
#include "support/driver.h"
#include "ui/app/app.h"

#include <sys/stat.h>

#define MAP(ants) #ants "\n##start\ns 0 0\n##end\ne 1 1\ns-e\n"

static void wake(void)
{
}

static void read_clipboard(Buffer *text)
{
    buffer_add(text, TEXT(MAP(3)));
}

static const Platform bare = {.wake = wake, .read_clipboard = read_clipboard};

typedef struct Queue {
    const Event *events;
    size_t count;
} Queue;

static bool next_event(void *context, Event *event)
{
    Queue *queue = context;
    if (queue->count == 0)
        return false;
    *event = *queue->events++;
    queue->count--;
    return true;
}

static void a_plain_loop_runs_the_app_with_no_threads(void **state)
{
    (void)state;
    static const Event events[] = {
        {EVENT_KEY, .key = {'v', .command = true}},
        {EVENT_KEY, .key = {.key = KEY_END}},
    };
    Driver *driver = driver_open_on(bare, (Options){0});
    Queue queue = {events, COUNT_OF(events)};
    assert_true(app_frame(&driver->app, 0, next_event, &queue));
    assert_title(driver, "pasted text - lem-in");
    assert_int_equal(queue.count, 1); /* the second key waits until the first has been drawn */
    do
        app_draw(&driver->app);
    while (app_frame(&driver->app, 0, next_event, &queue));
    assert_title(driver, "turn 1/1");
    assert_true(isinf(app_idle_seconds(&driver->app)));
    driver_close(driver);
}

static void with_no_disk_nothing_offers_a_file(void **state)
{
    (void)state;
    Driver *driver = driver_open_on(bare, (Options){.path = "maps/diamond", .tab = "edit"});
    driver_click_on(driver, "+");
    static const SDL_Keycode keys[] = {SDLK_o, SDLK_e, SDLK_s};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        driver_command(driver, keys[i]);
        assert_false(driver_shows(driver, "Open") || driver_shows(driver, "Export") ||
                     driver_shows(driver, "Save"));
    }
    driver_type(driver, "?");
    assert_false(driver_shows(driver, "save") || driver_shows(driver, "open a file"));
    driver_press(driver, SDLK_h);
    assert_false(driver_shows(driver, "Save"));
    driver_click_on(driver, "Discard");
    assert_ptr_equal(driver->app.mode, &home_mode);
    driver_close(driver);
}

static void only_files_inside_the_samples_folder_count_as_samples(void **state)
{
    (void)state;
    static const char *const folders[] = {"maps", "maps-mine", "assets", "assets2"};
    const Phrase root = scratch_create();
    Platform platform = bare;
    platform.asset_folder = path_format("%s", root.text);
    platform.has_disk = true;
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const bool is_sample = i % 2 == 0;
        const Phrase folder = phrase("%s%s/", root.text, folders[i]);
        REQUIRE(mkdir(folder.text, 0700) == 0);
        const Phrase path = scratch_write(folder, "m", MAP(1));
        Driver *driver = driver_open_on(platform, (Options){.path = path.text, .tab = "edit"});
        driver_click_on(driver, "+");
        driver_command(driver, SDLK_s);
        assert_int_equal(driver->app.file_dialog.mode == FILE_DIALOG_SAVE, is_sample);
        Buffer content = read_file(path.text);
        assert_text_equal(buffer_text(&content), is_sample ? MAP(1) : MAP(2));
        buffer_free(&content);
        driver_close(driver);
    }
    scratch_remove(root);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_loop_runs_the_app_with_no_threads),
        cmocka_unit_test(with_no_disk_nothing_offers_a_file),
        cmocka_unit_test(only_files_inside_the_samples_folder_count_as_samples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
