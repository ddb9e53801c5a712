/* The four puzzles' pictures on a phone: how they are arranged, and what a finger can do in them.
 */
#include "core/fillit/task/rules.h"
#include "core/lemin/task/rules.h"
#include "render/movhex/draw.h"
#include "support/screens/fit_check.h"

#define ROW_MAP                                                                                    \
    "2\n##start\ns 0 0\na 1 0\nb 2 0\nc 3 0\nd 4 0\n##end\ne 5 0\ns-a\na-b\nb-c\nc-d\nd-e\n"
#define TWO_BLOCKS "##..\n##..\n....\n....\n\n##..\n##..\n....\n....\n"
#define HILL "init 4 3\nchange_cost 1 1 3 1\ntravel_cost 0 1 3 1\n"

static DriverOptions on_phone(DriverOptions options)
{
    options.width = options.width ? options.width : 390;
    options.height = options.height ? options.height : 844;
    options.touch = true;
    return options;
}

static Driver *open_task(Text input)
{
    return driver_open_text(input, on_phone((DriverOptions){.tab = "you solve"}));
}

/* The first control whose name starts so. */
static Hotspot control(const Driver *driver, const char *name)
{
    const Frame *frame = &driver->app.frame;
    for (size_t i = 0; i < frame->hotspot_count; i++)
        if (text_starts_with(text_of(frame->hotspots[i].label.text), text_of(name)))
            return frame->hotspots[i];
    fail_msg("there is no \"%s\"", name);
    return (Hotspot){0};
}

static Point middle_of(const Driver *driver, const char *name)
{
    return rect_centre(control(driver, name).rect);
}

static bool has_played(const Driver *driver, const char *line)
{
    const Text lines = buffer_text(&driver->app.task.lines);
    return text_search(lines, text_of(line)) < lines.length;
}

static void a_lem_in_map_turns_to_suit_an_upright_window(void **state)
{
    (void)state;
    static const struct {
        int width;
        int height;
        bool is_upright;
    } windows[] = {{820, 1180, true}, {844, 390, false}, {1440, 900, false}};
    Driver *driver = driver_open_text(TEXT(ROW_MAP), (DriverOptions){0});
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        REQUIRE(app_resize(&driver->app, windows[i].width, windows[i].height, 1));
        driver_read_screen(driver);
        const Point way = point_direction(driver_find(driver, "a"), driver_find(driver, "d"));
        assert_true((windows[i].is_upright ? way.y : way.x) > 0.9);
    }
    driver_close(driver);
}

static void a_tap_takes_the_nearest_room_and_a_name_takes_its_own(void **state)
{
    (void)state;
    Driver *driver = driver_open(on_phone((DriverOptions){"maps/diamond", .tab = "you solve"}));
    const LeminTask *task = (const LeminTask *)driver->app.task.task;
    driver_click(driver, point_offset(middle_of(driver, "Room B"), 30, 30));
    assert_string_equal(farm_name(task->shown.farm, lemin_task_tip(task)).text, "B");
    driver_act(driver, control(driver, "Room G").click);
    assert_string_equal(farm_name(task->shown.farm, lemin_task_tip(task)).text, "G");
    driver_close(driver);
}

static void a_tap_shows_a_piece_in_place_and_a_second_puts_it_down(void **state)
{
    (void)state;
    Driver *driver = open_task(TEXT(TWO_BLOCKS));
    const FillitRun *run = &((const FillitTask *)driver->app.task.task)->search.state;
    const Point first = middle_of(driver, "Put A at row 1, column 1");
    const Point other = middle_of(driver, "Put A at row 2, column 2");
    const Point beside_other = point_offset(other, other.x - first.x, other.y - first.y);
    assert_int_not_equal(driver_pixel(driver, beside_other), theme_swatches[0]);
    driver_click(driver, other);
    driver_point(driver, POINTER_AWAY);
    assert_int_equal(driver_pixel(driver, beside_other), theme_swatches[0]);
    driver_click(driver, first);
    assert_int_equal(driver->app.task.lines.length, 0);
    driver_click(driver, first);
    assert_int_equal(run->depth, 1);

    /* The button puts the piece where it is seen, even if a long press has moved it since the tap.
     */
    driver_click(driver, first);
    driver_point(driver, other);
    const Action put_down = control(driver, "Put it down").click;
    driver->app.pointer = middle_of(driver, "Put it down");
    driver_act(driver, put_down);
    assert_true(has_played(driver, "put B 2 2"));
    driver_act(driver, control(driver, "Put B at row 1, column 2, on another piece").click);
    assert_true(has_played(driver, "put B 1 2"));
    driver_close(driver);
}

static void a_tap_beside_the_map_takes_the_nearest_hexagon(void **state)
{
    (void)state;
    Driver *driver = open_task(TEXT(HILL));
    const MovhexTaskView *task = (const MovhexTaskView *)driver->app.task.task;
    const Point start =
        middle_of(driver, "Hexagon (0, 1), the start. Cost 1 to leave. In the priority queue");
    driver_click(driver, point_offset(start, -task->layout.size / 2 - 12, 0));
    assert_true(has_played(driver, "settle 0 1"));
    driver_act(driver, control(driver, "Hexagon (1, 1). Cost 4").click);
    driver_click(driver, middle_of(driver, "1"));
    driver_click(driver, middle_of(driver, "Enter"));
    assert_true(has_played(driver, "reach 1 1 1"));
    assert_screen_fits(driver);
    driver_close(driver);
}

static void a_task_has_its_costs_however_small_the_hexagons(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(
        TEXT("init 8 4\nchange_cost 4 1 3 1\ntravel_cost 0 1 7 1\n"),
        on_phone((DriverOptions){.tab = "you solve", .width = 360, .height = 640}));
    driver_find(driver, "+4");
    assert_screen_fits(driver);
    driver_close(driver);
}

static void a_finger_draws_on_one_large_card_of_fillit(void **state)
{
    (void)state;
    Driver *driver = driver_open(on_phone((DriverOptions){"maps/fillit/eleven", .tab = "edit"}));
    const Editor *editor = driver->app.editing.editor;
    const uint64_t before = text_hash(editor->text);
    driver_click(driver, point_offset(driver_find(driver, "E"), -12, -12));
    assert_true(text_hash(editor->text) == before);
    driver_click(driver, point_offset(middle_of(driver, "Remove piece E"), 0, 180));
    assert_true(driver_shows(driver, "Piece E has 5 cells"));
    driver_close(driver);
}

static void open_page(Driver *driver, const char *title)
{
    for (int pages = 0; !driver_shows(driver, title); pages++) {
        REQUIRE(pages < 20);
        driver_act(driver, (Action){ACTION_ROW, 1});
    }
}

static void a_lesson_on_a_phone_has_what_its_questions_need(void **state)
{
    (void)state;
    static const struct {
        const char *lesson;
        const char *title;
        const char *needs[4];
    } pages[] = {
        {"fillit", "What do more pieces cost?", {"A", "F", "K", "7"}},
        {"movhex", "The shortest-path problem", {"4", "6", "x", "y"}},
        {"movhex",
         "A second path to",
         {"5", "(1,\u00A01)\u00A0costs\u00A01. (2,\u00A00)\u00A0costs\u00A01.", "x", "y"}},
        {"jigsaw", "Two threads at one cell", {"B", "7", "0", "0 and 2 both found it empty"}},
        {"jigsaw", "Two threads at one cell", {"1,0", "0,0", "2,0", "1,1"}},
        {"lem-in", "Looking for a second path", {"b", "e", "f", "Queue"}},
    };
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        const Phrase path = phrase("assets/lessons/%s.lesson", pages[i].lesson);
        Driver *driver =
            driver_open(on_phone((DriverOptions){path.text, .width = 360, .height = 640}));
        open_page(driver, pages[i].title);
        for (size_t need = 0; need < COUNT_OF(pages[i].needs); need++)
            driver_find(driver, pages[i].needs[need]);
        driver_close(driver);
    }
}

static Driver *open_lesson(const char *name, uint64_t page, int width, int height)
{
    const Phrase path = phrase("assets/lessons/%s.lesson", name);
    return driver_open(
        on_phone((DriverOptions){path.text, .at = page, .width = width, .height = height}));
}

/* Whether the second string is drawn within `reach` of some place of the first. */
static bool shows_near(const Driver *driver, const char *first, const char *second, double reach)
{
    const Caption *end = driver->captions + driver->caption_count;
    for (const Caption *a = driver->captions; a < end; a++)
        for (const Caption *b = driver->captions; b < end && strcmp(a->string.text, first) == 0;
             b++)
            if (strcmp(b->string.text, second) == 0 &&
                point_distance(rect_centre(a->rect), rect_centre(b->rect)) < reach)
                return true;
    return false;
}

static void a_lesson_has_its_pieces_on_a_nearly_square_stage(void **state)
{
    (void)state;
    static const int sizes[][2] = {
        {720, 900}, {768, 1024}, {820, 1180}, {1024, 1366}, {1100, 1080}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Driver *driver = open_lesson("fillit", 9, sizes[i][0], sizes[i][1]);
        for (int piece = 0; piece < 11; piece++)
            driver_find(driver, phrase("%c", 'A' + piece).text);
        assert_screen_fits(driver);
        driver_close(driver);
    }
}

static void a_lesson_on_a_phone_has_the_values_that_it_cites(void **state)
{
    (void)state;
    static const struct {
        const char *lesson;
        uint64_t page;
        const char *name;
        const char *value;
    } pages[] = {{"movhex", 2, "S", "0"},    {"movhex", 6, "G", "7"},   {"movhex-2", 1, "S", "6"},
                 {"movhex-2", 11, "S", "3"}, {"jigsaw", 1, "0,0", "A"}, {"jigsaw", 2, "0,0", "A"}};
    for (size_t i = 0; i < 2 * COUNT_OF(pages); i++) {
        Driver *driver = open_lesson(pages[i / 2].lesson, pages[i / 2].page, i % 2 ? 390 : 360,
                                     i % 2 ? 844 : 640);
        assert_true(shows_near(driver, pages[i / 2].name, pages[i / 2].value, 22));
        driver_close(driver);
    }
}

static void a_marks_label_finds_room_beside_the_numbers_of_a_small_square(void **state)
{
    (void)state;
    Driver *driver = open_lesson("fillit", 1, 360, 640);
    assert_true(shows_near(driver, "spot", "1", 50));
    assert_screen_fits(driver);
    driver_close(driver);
}

static void a_legend_takes_a_second_row_and_keeps_every_entry(void **state)
{
    (void)state;
    Driver *driver =
        driver_open(on_phone((DriverOptions){"maps/diamond", .tab = "search", .at = 12}));
    assert_true(driver_find(driver, "backward link: −1").y > driver_find(driver, "settled").y + 12);
    assert_screen_fits(driver);
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lem_in_map_turns_to_suit_an_upright_window),
        cmocka_unit_test(a_tap_takes_the_nearest_room_and_a_name_takes_its_own),
        cmocka_unit_test(a_tap_shows_a_piece_in_place_and_a_second_puts_it_down),
        cmocka_unit_test(a_tap_beside_the_map_takes_the_nearest_hexagon),
        cmocka_unit_test(a_task_has_its_costs_however_small_the_hexagons),
        cmocka_unit_test(a_finger_draws_on_one_large_card_of_fillit),
        cmocka_unit_test(a_lesson_on_a_phone_has_what_its_questions_need),
        cmocka_unit_test(a_lesson_has_its_pieces_on_a_nearly_square_stage),
        cmocka_unit_test(a_lesson_on_a_phone_has_the_values_that_it_cites),
        cmocka_unit_test(a_marks_label_finds_room_beside_the_numbers_of_a_small_square),
        cmocka_unit_test(a_legend_takes_a_second_row_and_keeps_every_entry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
