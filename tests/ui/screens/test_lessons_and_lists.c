/* Lessons and lists on a phone: what is out of view can be reached, and fingers are enough. */
#include "render/widgets/scroll.h"
#include "support/program_driver.h"
#include "support/screens/fit_check.h"
#include "ui/app/app_draw.h"
#include "ui/app/modes.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define LEMIN_LESSON "assets/lessons/lem-in.lesson"

static DriverOptions on_phone(const char *path, uint64_t at)
{
    return (DriverOptions){path, .at = at, .width = 360, .height = 640, .touch = true};
}

static const Hotspot *find(const Driver *driver, const char *start)
{
    const Frame *frame = &driver->app.frame;
    for (size_t i = frame->hotspot_count; i-- > 0;)
        if (text_starts_with(text_of(frame->hotspots[i].label.text), text_of(start)))
            return &frame->hotspots[i];
    stop_test(phrase("there is a control named \"%s\"", start).text, __FILE__, __LINE__);
}

static void scroll_by(Driver *driver, ScrollId id, double by)
{
    scroll_move(&driver->app.frame, id, by);
    driver_wait(driver, 0);
}

static void tap(Driver *driver, const char *label)
{
    scroll_show(&driver->app.frame, find(driver, label));
    driver_wait(driver, 0);
    driver_click(driver, rect_centre(find(driver, label)->rect));
}

static void assert_chosen_item_is_in_view(const Driver *driver)
{
    const Frame *frame = &driver->app.frame;
    size_t count = 0;
    for (const Hotspot *item = frame->hotspots; item < frame->hotspots + frame->hotspot_count;
         item++)
        if (item->role == ROLE_LIST_ITEM && item->chosen) {
            const Scroll *scroll = &frame->scrolls[item->scroll];
            assert_true(scroll->offset > 0);
            assert_true(rect_encloses(rect_inset(scroll->window, -1, -1), item->rect));
            count++;
        }
    assert_int_equal(count, 1);
}

static void buttons_and_swipes_go_through_a_lesson(void **state)
{
    (void)state;
    Driver *driver = driver_open(on_phone(LEMIN_LESSON, 0));
    const LessonPlayer *player = &driver->app.lesson_player;
    assert_true(find(driver, "Back")->disabled);
    tap(driver, "Next");
    assert_title(driver, "page 2/");
    driver_act(driver, (Action){ACTION_SWIPE, -1});
    assert_title(driver, "page 1/");
    driver_act(driver, (Action){ACTION_SWIPE, 1});
    tap(driver, "Steps");
    tap(driver, "Step");
    tap(driver, "Step");
    assert_int_equal(lesson_player_steps_made(player), 2);
    tap(driver, "Step back");
    assert_int_equal(lesson_player_steps_made(player), 1);
    tap(driver, "Play on");
    tap(driver, "Next");

    tap(driver, "3: Yes: keep it");
    assert_title(driver, "page 4/");
    assert_true(driver_shows(driver, "stop using the link") && driver_shows(driver, "keep it"));
    assert_false(driver_shows(driver, "it is the shortest"));
    tap(driver, "Back");
    assert_title(driver, "page 3/");

    tap(driver, "Pages");
    tap(driver, "14: ");
    while (!player->task.task->done)
        tap(driver, "Show me");
    assert_screen_fits(driver);
    tap(driver, "Finish");
    tap(driver, "Home");
    assert_ptr_equal(driver->app.mode, &home_mode);
    assert_screen_fits(driver);
    tap(driver, "Resume");
    tap(driver, "Leave");
    assert_ptr_equal(driver->app.mode, &home_mode);
    driver_close(driver);
}

static void add_without_spaces(Buffer *out, const char *string)
{
    for (; *string; string++)
        if (*string != ' ')
            buffer_add_char(out, *string);
}

static void assert_has_text(const Buffer *read, const LessonPlayer *player, const LessonText *text)
{
    const LongPhrase filled = lesson_text_fill(player, player->page, text);
    Buffer wanted = {0};
    add_without_spaces(&wanted, filled.text);
    if (wanted.length > 0 && text_search(buffer_text(read), buffer_text(&wanted)) == read->length)
        fail_msg("%s, page %zu, lacks \"%s\"", player->file.name.text, player->page + 1,
                 filled.text);
    buffer_free(&wanted);
}

/* Each step is shorter than the window by more than the highest paragraph. */
static void assert_page_is_whole(Driver *driver)
{
    const LessonPlayer *player = &driver->app.lesson_player;
    const Page *page = lesson_player_page(player);
    const Scroll *scroll = &driver->app.frame.scrolls[SCROLL_PAGE];
    Buffer read = {0};
    for (;; scroll_move(&driver->app.frame, SCROLL_PAGE, scroll->window.h / 2)) {
        driver_read_screen(driver);
        for (size_t i = 0; i < driver->caption_count; i++)
            add_without_spaces(&read, driver->captions[i].string.text);
        if (scroll->offset >= scroll->most)
            break;
    }
    assert_int_equal(text_search(buffer_text(&read), TEXT("lick")), read.length); /* no "click" */
    assert_has_text(&read, player, &page->title);
    assert_has_text(&read, player, page->question.line > 0 ? &page->question : &page->say);
    for (size_t i = 0; i < page->option_count; i++)
        assert_has_text(&read, player, &page->options[i]);
    for (size_t i = 0; i < page->text.count; i++)
        assert_has_text(&read, player, &page->text.items[i]);
    buffer_free(&read);
}

static void no_page_loses_any_of_its_text(void **state)
{
    (void)state;
    DriverOptions options = on_phone(NULL, 0);
    options.demo = true;
    Driver *driver = driver_open(options);
    App *app = &driver->app;
    size_t count = 0;
    for (; app_top_overlay(app) == OVERLAY_NONE; count++) {
        assert_page_is_whole(driver);
        app_handle(app, (Action){ACTION_SWIPE, 1});
        app_finish(app);
    }
    assert_true(count > 90);
    driver_close(driver);
}

static void the_longest_page_scrolls_and_has_no_small_type(void **state)
{
    (void)state;
    static const char *const keys[] = {"page",   "ask",    "choice", "choice",
                                       "choice", "choice", "text"};
    Buffer text = {0};
    buffer_add(&text, TEXT("vivarium lesson 3\n"));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        buffer_add_format(&text, "%s: %zu", keys[i], i);
        for (int word = 0; word < 25; word++)
            buffer_add(&text, TEXT(" long words"));
        buffer_add(&text,
                   text_of(i == 0 ? "\nshow: lem-in\nview: search\npseudocode: yes\n" : "\n"));
    }
    Driver *driver = driver_open_text(buffer_text(&text), on_phone(NULL, 0));
    REQUIRE(driver->app.mode == &lesson_mode);
    assert_screen_fits(driver);
    assert_true(driver->app.frame.scrolls[SCROLL_PAGE].window.h > 400);
    tap(driver, "4: ");
    assert_int_equal(driver->app.work.attempt.pages[0].answer, 4);
    driver_close(driver);
    buffer_free(&text);
}

static void a_picture_stays_the_same_as_it_scrolls_away(void **state)
{
    (void)state;
    enum { SHIFT = 70, ROWS = 200, COLUMNS = 350 };
    static Colour before[ROWS][COLUMNS];
    Driver *driver = driver_open(on_phone(LEMIN_LESSON, 9));
    const Scroll *scroll = &driver->app.frame.scrolls[SCROLL_PAGE];
    const double top = scroll->window.y + 2;
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++)
            before[y][x] = driver_pixel(driver, (Point){x, top + SHIFT + y});
    scroll_by(driver, SCROLL_PAGE, SHIFT);
    assert_true(scroll->offset == SHIFT);
    size_t marked = 0;
    size_t changed = 0;
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++) {
            marked += before[y][x] == theme_light.mark;
            changed += before[y][x] != driver_pixel(driver, (Point){x, top + y});
        }
    assert_in_range(marked, 500, ROWS * COLUMNS);
    assert_in_range(changed, 0, 50); /* edges may round another way */
    driver_close(driver);
}

static void the_down_arrow_scrolls_to_the_end_of_a_page_and_then_turns_it(void **state)
{
    (void)state;
    DriverOptions options = on_phone(LEMIN_LESSON, 9);
    options.touch = false;
    Driver *driver = driver_open(options);
    const Scroll *scroll = &driver->app.frame.scrolls[SCROLL_PAGE];
    REQUIRE(scroll->most > SCROLL_LINE);
    while (scroll->offset < scroll->most) {
        driver_press(driver, SDLK_DOWN);
        assert_title(driver, "page 9/");
    }
    driver_press(driver, SDLK_DOWN);
    assert_title(driver, "page 10/");
    assert_true(scroll->offset == 0);
    driver_press(driver, SDLK_j);
    driver_press(driver, SDLK_END);
    assert_chosen_item_is_in_view(driver);
    driver_close(driver);
}

static void a_wide_picture_of_a_page_is_the_whole_slide_however_small(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){LEMIN_LESSON, .at = 9, .width = 640, .height = 360});
    Canvas picture = {0};
    REQUIRE(canvas_resize(&picture, 640, 360, 1));
    app_draw_for_export(&driver->app, &picture);
    assert_false(frame_holds_slide(&driver->app.frame));
    assert_true(frame_holds_slide(&(Frame){.canvas = &picture}));
    canvas_free(&picture);
    driver_close(driver);
}

static void homework_is_named_and_handed_in_by_touch(void **state)
{
    (void)state;
    Driver *driver = driver_open(on_phone("tests/stored/attempt-1/week1.lesson", 3));
    assert_true(driver->app.work.box.asks_name);
    assert_screen_fits(driver);
    tap(driver, "Not now");
    tap(driver, "Your work");
    assert_screen_fits(driver);
    tap(driver, "Give your name");
    driver_type(driver, "Ada");
    tap(driver, "OK");
    tap(driver, "Your work");
    tap(driver, "Hand in");
    assert_int_equal(driver->app.file_dialog.mode, FILE_DIALOG_HAND_IN);
    assert_true(driver_shows(driver, "week1-Ada.txt"));
    driver_close(driver);
}

static void the_home_screen_comes_back_where_it_was_left(void **state)
{
    (void)state;
    Driver *driver = driver_open(on_phone(NULL, 0));
    const Scroll *scroll = &driver->app.frame.scrolls[SCROLL_PAGE];
    scroll_show(&driver->app.frame, find(driver, "3x5"));
    const double offset = scroll->offset;
    REQUIRE(offset > 1000);
    driver_wait(driver, 0);
    tap(driver, "3x5");
    assert_title(driver, "jigsaw");
    driver_act(driver, (Action){ACTION_HOME, 0});
    assert_true(fabs(scroll->offset - offset) < 1);
    driver_close(driver);
}

static void lists_follow_the_arrow_keys(void **state)
{
    (void)state;
    DriverOptions options = {.width = 640, .height = 360};
    Driver *driver = driver_open(options);
    for (int i = 0; i < 12; i++)
        driver_press(driver, SDLK_DOWN);
    assert_chosen_item_is_in_view(driver);
    app_open_file_dialog(&driver->app, FILE_DIALOG_OPEN, "src/ui/app/app.c", "");
    for (int i = 0; i < 20; i++)
        driver_press(driver, SDLK_DOWN);
    assert_chosen_item_is_in_view(driver);
    driver_close(driver);

    options.suite = puzzles[1];
    driver = driver_open_program(NULL, "true", options);
    for (int i = 0; i < 20; i++)
        driver_press(driver, SDLK_DOWN);
    assert_chosen_item_is_in_view(driver);
    driver_close(driver);
}

static void waiting_for_a_file_fits(void **state)
{
    (void)state;
    const Phrase path = folder_write("pipe", "");
    REQUIRE(unlink(path.text) == 0 && mkfifo(path.text, 0600) == 0);
    const int writer = open(path.text, O_RDWR);
    REQUIRE(writer >= 0);
    Driver *driver = driver_open(on_phone(NULL, 0));
    app_go(&driver->app, destination_of_file(path.text));
    while (!driver_shows(driver, "Opening"))
        driver_wait(driver, 0);
    assert_screen_fits(driver);
    close(writer);
    app_finish(&driver->app);
    driver_close(driver);
}

static void the_help_for_fingers_has_gestures_and_buttons(void **state)
{
    (void)state;
    Driver *driver = driver_open(on_phone("maps/diamond", 0));
    driver_act(driver, (Action){ACTION_HELP, 0});
    assert_true(driver_shows(driver, "pinch") && !driver_shows(driver, "wheel"));
    tap(driver, "Compare two");
    assert_ptr_equal(driver->app.mode, &compare_mode);
    driver_press(driver, SDLK_ESCAPE);
    driver->app.touch = false;
    driver_act(driver, (Action){ACTION_HELP, 0});
    assert_true(driver_shows(driver, "wheel") && !driver_shows(driver, "pinch"));
    driver_press(driver, SDLK_DOWN);
    assert_true(driver->app.help && driver->app.frame.scrolls[SCROLL_BOX].offset > 0);
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buttons_and_swipes_go_through_a_lesson),
        cmocka_unit_test(no_page_loses_any_of_its_text),
        cmocka_unit_test(the_longest_page_scrolls_and_has_no_small_type),
        cmocka_unit_test(a_picture_stays_the_same_as_it_scrolls_away),
        cmocka_unit_test(the_down_arrow_scrolls_to_the_end_of_a_page_and_then_turns_it),
        cmocka_unit_test(a_wide_picture_of_a_page_is_the_whole_slide_however_small),
        cmocka_unit_test(homework_is_named_and_handed_in_by_touch),
        cmocka_unit_test(the_home_screen_comes_back_where_it_was_left),
        cmocka_unit_test(lists_follow_the_arrow_keys),
        cmocka_unit_test(waiting_for_a_file_fits),
        cmocka_unit_test(the_help_for_fingers_has_gestures_and_buttons),
    };
    return cmocka_run_group_tests(tests, program_driver_set_up, program_driver_tear_down);
}
