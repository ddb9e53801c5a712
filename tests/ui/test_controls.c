/* Every control on every screen has a name and a role, and a row places controls as it says. */
#include "render/widgets/row.h"
#include "support/program_driver.h"

#include <ctype.h>

static const Hotspot *find(const Driver *driver, const char *label)
{
    const Frame *frame = &driver->app.frame;
    for (size_t i = frame->hotspot_count; i-- > 0;)
        if (strcmp(frame->hotspots[i].label.text, label) == 0)
            return &frame->hotspots[i];
    stop_test(phrase("there is a control named \"%s\"", label).text, __FILE__, __LINE__);
}

static void click(Driver *driver, const char *label)
{
    driver_click(driver, rect_centre(find(driver, label)->rect));
}

static size_t count_chosen(const Frame *frame, int kind)
{
    size_t count = 0;
    for (size_t i = 0; i < frame->hotspot_count; i++)
        count += frame->hotspots[i].click.kind == kind && frame->hotspots[i].chosen;
    return count;
}

static void assert_controls_are_named(const Driver *driver)
{
    const Frame *frame = &driver->app.frame;
    size_t clickable = 0;
    for (size_t i = 0; i < frame->hotspot_count; i++) {
        const Hotspot *hotspot = &frame->hotspots[i];
        if (hotspot->click.kind == ACTION_NONE)
            continue;
        clickable++;
        if (hotspot->role == ROLE_NONE || !hotspot->label.text[0])
            fail_msg("action %d has no name or no role in \"%s\"", hotspot->click.kind,
                     app_title(&driver->app).text);
        if (hotspot->role == ROLE_CHOICE)
            assert_int_equal(count_chosen(frame, hotspot->click.kind), 1);
    }
    assert_true(clickable > 0);
}

static void every_tab_and_comparison_names_its_controls(void **state)
{
    (void)state;
    static const DriverOptions inputs[] = {
        {.path = "maps/diamond", .at = 2},
        {.path = "maps/fillit/four", .at = 5},
        {.path = "maps/movhex/two-hills.txt", .strategy = "astar", .at = 12},
        {.path = "maps/jigsaw/3x5", .at = 5},
    };
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        Driver *driver = driver_open(inputs[i]);
        const TabList tabs = tabs_list(&driver->app, driver->app.mode);
        assert_true(tabs.count >= 3);
        for (size_t tab = 0; tab < tabs.count; tab++) {
            Phrase name = phrase("%s", tabs.names[tab]);
            name.text[0] = (char)toupper((unsigned char)name.text[0]);
            click(driver, name.text);
            assert_true(find(driver, name.text)->chosen);
            assert_controls_are_named(driver);
            if (tabs.modes[tab])
                continue;
            click(driver, "Compare");
            assert_ptr_equal(driver->app.mode, &compare_mode);
            assert_controls_are_named(driver);
            click(driver, "One alone");
        }
        driver_close(driver);
    }
}

static void assert_pages_name_their_controls(const char *lesson)
{
    Driver *driver = driver_open((DriverOptions){.path = lesson});
    const LessonPlayer *player = &driver->app.lesson_player;
    while (player->page + 1 < player->lesson.page_count) {
        assert_controls_are_named(driver);
        driver_press(driver, SDLK_PAGEDOWN);
    }
    click(driver, "Blank");
    click(driver, "Show the page");
    driver_press(driver, SDLK_n);
    click(driver, "Hide the notes");
    assert_false(player->blank || player->shows_notes);
    driver_close(driver);
}

/* Between them, these have runs, comparisons, questions, answers, tasks and pages of text. */
static void every_kind_of_page_names_its_controls(void **state)
{
    (void)state;
    assert_pages_name_their_controls("assets/lessons/movhex.lesson");
    assert_pages_name_their_controls("assets/lessons/jigsaw-2.lesson");
}

static void home_and_the_overlays_name_their_controls(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){.path = "maps/jigsaw/3x5", .width = 800, .height = 600});
    static const char *const dialogs[][2] = {{"Help", "Keys"}, {"Open", "Open"}};
    for (size_t i = 0; i < COUNT_OF(dialogs); i++) {
        click(driver, "More");
        assert_controls_are_named(driver);
        assert_int_equal(find(driver, "More")->role, ROLE_DIALOG);
        click(driver, dialogs[i][0]);
        assert_controls_are_named(driver);
        assert_string_equal(driver->app.frame.hotspots[1].label.text, dialogs[i][1]);
        driver_press(driver, SDLK_ESCAPE);
    }
    click(driver, "More");
    click(driver, "Export");
    assert_controls_are_named(driver);
    assert_int_equal(find(driver, "Path")->role, ROLE_TEXT_FIELD);
    assert_true(find(driver, "PNG")->chosen);
    driver_press(driver, SDLK_ESCAPE);
    driver_press(driver, SDLK_h);
    assert_ptr_equal(driver->app.mode, &home_mode);
    assert_controls_are_named(driver);
    driver_close(driver);
}

static void a_program_s_panel_names_its_controls(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_program("##..\n##..\n....\n....\n", "echo AAAA", (DriverOptions){0});
    assert_controls_are_named(driver);
    assert_int_equal(find(driver, "Shrink")->role, ROLE_BUTTON);
    driver_close(driver);
}

static void signs_have_names_and_a_disabled_button_says_so(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/jigsaw/3x5", .tab = "edit"});
    assert_true(find(driver, "Undo")->disabled);
    assert_null(frame_hotspot_at(&driver->app.frame, driver_find(driver, "Undo"), false));
    assert_int_equal(find(driver, "Columns")->role, ROLE_TEXT_FIELD);
    click(driver, "Columns: one more");
    assert_false(find(driver, "Undo")->disabled);
    driver_close(driver);
}

static void the_last_of_very_many_controls_still_works(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){
        .path = "maps/movhex/highlands.txt", .scale = 0.5, .width = 2160, .height = 3840});
    assert_true(driver->app.frame.hotspot_count > 256);
    assert_false(find(driver, "Fast")->chosen);
    click(driver, "Fast");
    assert_true(find(driver, "Fast")->chosen);
    driver_close(driver);
}

static void a_row_takes_from_both_ends_and_wraps_into_the_space_below(void **state)
{
    (void)state;
    Rect below = {0, CONTROL_HEIGHT, 100, 200};
    ControlRow row = {&(Frame){0}, .rest = {0, 0, 100, CONTROL_HEIGHT}, .gap = 10, .below = &below};
    assert_true(rect_equal(row_take(&row, 30), (Rect){0, 0, 30, CONTROL_HEIGHT}));
    row.from = FROM_RIGHT;
    assert_true(rect_equal(row_take(&row, 40), (Rect){60, 0, 40, CONTROL_HEIGHT}));
    assert_true(
        rect_equal(row_take(&row, 20), (Rect){80, CONTROL_HEIGHT + 10, 20, CONTROL_HEIGHT}));
    row.below = NULL;
    assert_true(row_take(&row, 500).w == 70);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tab_and_comparison_names_its_controls),
        cmocka_unit_test(every_kind_of_page_names_its_controls),
        cmocka_unit_test(home_and_the_overlays_name_their_controls),
        cmocka_unit_test(a_program_s_panel_names_its_controls),
        cmocka_unit_test(signs_have_names_and_a_disabled_button_says_so),
        cmocka_unit_test(the_last_of_very_many_controls_still_works),
        cmocka_unit_test(a_row_takes_from_both_ends_and_wraps_into_the_space_below),
    };
    return cmocka_run_group_tests(tests, program_driver_set_up, program_driver_tear_down);
}
