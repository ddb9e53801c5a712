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

static unsigned picks;

static void pick_file(void)
{
    picks++;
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
    Driver *driver = driver_open_on(bare, (DriverOptions){0});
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

static void in_a_browser_files_need_no_dialog(void **state)
{
    (void)state;
    const Phrase root = scratch_create();
    REQUIRE(mkdir(phrase("%sdownloaded", root.text).text, 0700) == 0);
    const Phrase path = scratch_write(root, "farm", MAP(1));
    Platform browser = bare;
    browser.asset_folder = path_format("%s", root.text);
    browser.in_browser = true;
    browser.pick_file = pick_file;
    Driver *driver = driver_open_on(browser, (DriverOptions){.path = path.text, .tab = "edit"});
    driver_click_on(driver, "+");
    assert_false(driver_shows(driver, "Save as"));
    driver_click_on(driver, "Save");
    Buffer original = read_file(path.text);
    Buffer download = read_file(phrase("%sdownloaded/farm", root.text).text);
    assert_text_equal(buffer_text(&original), MAP(1));
    assert_text_equal(buffer_text(&download), MAP(2));
    driver_command(driver, SDLK_o);
    assert_int_equal(picks, 1);
    assert_int_equal(driver->app.file_dialog.mode, FILE_DIALOG_CLOSED);
    driver_type(driver, "?");
    assert_true(driver_shows(driver, "download a picture"));
    assert_false(driver_shows(driver, "quit") || driver_shows(driver, "read the file again") ||
                 driver_shows(driver, "GIF") || driver_shows(driver, "another name"));
    buffer_free(&original);
    buffer_free(&download);
    driver_close(driver);
    scratch_remove(root);
}

static void with_no_threads_the_jigsaw_simulates_them_and_says_so(void **state)
{
    (void)state;
    static const char *const strategies[] = {"scan", "index"};
    for (size_t i = 0; i < COUNT_OF(strategies); i++) {
        DriverOptions options = {
            .path = "maps/jigsaw/24x16", .strategy = strategies[i], .at = ENDLESS};
        Driver *driver = driver_open_on(bare, options);
        assert_true(driver_shows(driver, "384/384") && driver_shows(driver, "Simulated threads"));
        assert_false(driver_shows(driver, "Real threads"));
        /* Without the simulation, the first thread would place every piece. */
        for (const Caption *it = driver->captions; it < driver->captions + driver->caption_count;
             it++)
            assert_string_not_equal(it->string.text, "0 pieces");
        driver_close(driver);
    }
}

static void only_files_inside_the_samples_folder_count_as_samples(void **state)
{
    (void)state;
    static const char *const folders[] = {"maps", "maps-mine", "assets", "assets2"};
    const Phrase root = scratch_create();
    Platform platform = bare;
    platform.asset_folder = path_format("%s", root.text);
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const bool is_sample = i % 2 == 0;
        const Phrase folder = phrase("%s%s/", root.text, folders[i]);
        REQUIRE(mkdir(folder.text, 0700) == 0);
        const Phrase path = scratch_write(folder, "m", MAP(1));
        Driver *driver =
            driver_open_on(platform, (DriverOptions){.path = path.text, .tab = "edit"});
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

/* The answer is to the saved input, so it is not judged until an undo leads back there. */
static void a_destination_can_have_unsaved_changes(void **state)
{
    (void)state;
    const Phrase root = scratch_create();
    const Phrase path = scratch_write(root, "farm", MAP(1));
    const Destination to = {
        .path = path.text,
        .edit = TEXT(MAP(2)),
        .edited_as = view_class_for(TEXT(MAP(1))),
        .choices = {.answer = TEXT("L1-e\n"), .answered_input = text_hash(TEXT(MAP(1)))},
    };
    Driver *driver = driver_open_at(bare, (DriverOptions){0}, to);
    const Session *session = &driver->app.session;
    assert_title(driver, "farm* - lem-in");
    assert_text_equal(buffer_text(&session->loaded.input), MAP(2));
    assert_false(session->view->shows_answer);
    driver_command(driver, SDLK_z);
    assert_title(driver, "farm - lem-in");
    assert_text_equal(buffer_text(&session->loaded.input), MAP(1));
    assert_true(session->view->shows_answer);
    driver_close(driver);

    scratch_remove(root);
    driver = driver_open_at(bare, (DriverOptions){0}, to);
    driver_command(driver, SDLK_z);
    assert_title(driver, "farm* - lem-in");
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_loop_runs_the_app_with_no_threads),
        cmocka_unit_test(in_a_browser_files_need_no_dialog),
        cmocka_unit_test(a_destination_can_have_unsaved_changes),
        cmocka_unit_test(with_no_threads_the_jigsaw_simulates_them_and_says_so),
        cmocka_unit_test(only_files_inside_the_samples_folder_count_as_samples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
