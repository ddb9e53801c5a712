/* The lanes layout stays readable with long lanes, many lanes and a small window. */
#include "render/lemin/layout/layout.h"
#include "support/driver.h"
#include "support/lanes_map.h"

static Driver *open_lanes(uint32_t lanes, uint32_t length, DriverOptions options)
{
    Buffer map = lanes_map(lanes, length);
    options.layout = "lanes";
    Driver *driver = driver_open_text(buffer_text(&map), options);
    buffer_free(&map);
    return driver;
}

static Point on_picture(const Driver *driver, double x, double y)
{
    return picture_to_screen(camera_picture(&driver->app.session.view->camera), (Point){x, y});
}

static uint32_t brightness(Colour colour)
{
    return colour >> 8 & 0xFF;
}

/* How many bright spots lie on a level or upright line. A dark gap must part each from the next. */
static uint32_t count_spots(const Driver *driver, Point from, Point to)
{
    uint32_t spots = 0;
    bool in_spot = false;
    const int steps = (int)point_distance(from, to);
    for (int i = 0; i <= steps; i++) {
        const uint32_t value =
            brightness(driver_pixel(driver, point_lerp(from, to, (double)i / steps)));
        spots += !in_spot && value > 200 ? 1 : 0;
        in_spot = value > (in_spot ? 110 : 200);
    }
    return spots;
}

/* The strings on the stage that begin with a letter and a digit: how many, and on how many rows. */
typedef struct Labels {
    size_t count;
    size_t rows;
} Labels;

static Labels count_labels(const Driver *driver, char letter)
{
    Labels labels = {0};
    double heights[MAX_CAPTIONS];
    for (const Caption *caption = driver->captions;
         caption < driver->captions + driver->caption_count; caption++) {
        const Point centre = rect_centre(caption->rect);
        if (caption->string.text[0] != letter || !char_is_digit(caption->string.text[1]) ||
            !rect_contains(driver_stage(driver), centre))
            continue;
        bool known = false;
        for (size_t i = 0; i < labels.count; i++)
            known |= fabs(heights[i] - centre.y) < 1;
        heights[labels.count++] = centre.y;
        labels.rows += known ? 0 : 1;
    }
    return labels;
}

static void labels_make_whole_rows_or_none(void **state)
{
    (void)state;
    static const struct {
        uint32_t lanes;
        uint32_t length;
        bool names;
        bool ants;
    } cases[] = {
        {4, 6, true, true}, {9, 12, true, false}, {5, 19, false, true}, {9, 26, false, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const uint32_t lanes = cases[i].lanes;
        Driver *driver = open_lanes(lanes, cases[i].length, (DriverOptions){.at = cases[i].length});
        const Labels names = count_labels(driver, 'r');
        const Labels ants = count_labels(driver, 'L');
        assert_int_equal(names.count, cases[i].names ? lanes * cases[i].length : 0);
        assert_int_equal(names.rows, cases[i].names ? lanes : 0);
        assert_int_equal(ants.count, cases[i].ants ? lanes * cases[i].length : 0);
        assert_int_equal(ants.rows, cases[i].ants ? lanes : 0);
        assert_text_is_tidy(driver);
        driver_close(driver);
    }
}

static void an_ant_that_is_too_small_to_draw_is_a_plain_dot(void **state)
{
    (void)state;
    for (uint32_t length = 10; length <= 24; length += 14) {
        Driver *driver = open_lanes(3, length, (DriverOptions){.at = 1});
        const Rect middle = rect_around(on_picture(driver, LANE_LEFT, 0.5), 10, 10);
        assert_int_equal(driver_count(driver, middle, theme_dark.solid) >= 100, length == 24);
        driver_close(driver);
    }
}

static void ants_in_a_long_lane_stay_apart(void **state)
{
    (void)state;
    enum { LENGTH = 70 };
    Driver *driver =
        open_lanes(3, LENGTH, (DriverOptions){.at = LENGTH, .width = 800, .height = 600});
    assert_int_equal(count_spots(driver, point_offset(on_picture(driver, LANE_LEFT, 1), -2, 0),
                                 point_offset(on_picture(driver, LANE_RIGHT, 1), 2, 0)),
                     LENGTH);
    driver_close(driver);
}

static void the_shortest_lane_is_the_plainest(void **state)
{
    (void)state;
    /* The first lane gets a short cut. */
    Buffer map = lanes_map(9, 70);
    buffer_add(&map, TEXT("r00000-r00002\n"));
    Driver *driver = driver_open_text(buffer_text(&map), (DriverOptions){.layout = "lanes"});
    buffer_free(&map);
    uint32_t ink[2] = {0, 0};
    for (int lane = 0; lane < 2; lane++)
        for (int y = -5; y <= 5; y++)
            for (int x = 0; x < 200; x++)
                ink[lane] += brightness(driver_pixel(
                                 driver, point_offset(on_picture(driver, 0.3, lane), x, y))) -
                             brightness(theme_dark.background);
    assert_true(ink[0] > ink[1] * 3 / 2);
    driver_close(driver);
}

static void lanes_that_would_merge_are_left_out_until_a_zoom(void **state)
{
    (void)state;
    Driver *driver = open_lanes(201, 1, (DriverOptions){.at = 1});
    assert_true(driver_shows(driver, "1 lane in 4 is drawn"));
    assert_int_equal(count_spots(driver, point_offset(on_picture(driver, 0.5, 0), 0, -6),
                                 point_offset(on_picture(driver, 0.5, 1), 0, 6)),
                     51);
    driver_wheel(driver, on_picture(driver, 0.5, 0.5), 6);
    driver_point(driver, (Point){0, 0});
    assert_false(driver_shows(driver, "is drawn"));
    assert_int_equal(count_spots(driver, on_picture(driver, 0.5, 89.5 / 200),
                                 on_picture(driver, 0.5, 109.5 / 200)),
                     20);
    driver_close(driver);
}

static void the_names_of_the_start_and_the_end_touch_no_lane(void **state)
{
    (void)state;
    Driver *driver = open_lanes(14, 40, (DriverOptions){.width = 800, .height = 600});
    size_t checked = 0;
    for (const Caption *caption = driver->captions;
         caption < driver->captions + driver->caption_count; caption++) {
        const bool is_start = strcmp(caption->string.text, "source") == 0;
        if (!is_start && strcmp(caption->string.text, "target") != 0)
            continue;
        const Rect name = caption->rect;
        const Rect beside = {is_start ? rect_right(name) + 1 : name.x - 4, name.y, 3, name.h};
        const PixelRect box = canvas_cover(&driver->app.canvas, beside);
        assert_true(caption->whole);
        assert_int_equal(driver_count(driver, beside, theme_dark.background),
                         (box.right - box.left) * (box.bottom - box.top));
        checked++;
    }
    assert_int_equal(checked, 2);
    driver_close(driver);
}

static bool stage_has(const Driver *driver, const char *string)
{
    for (const Caption *caption = driver->captions;
         caption < driver->captions + driver->caption_count; caption++)
        if (strcmp(caption->string.text, string) == 0 &&
            rect_contains(driver_stage(driver), rect_centre(caption->rect)))
            return true;
    return false;
}

static void lanes_show_the_unused_rooms_that_the_verdict_names(void **state)
{
    (void)state;
    static const struct {
        const char *command;
        const char *sentence;
        const char *room;
    } cases[] = {
        {"lem-in --strategy greedy maps/diamond", "use B-D", "D"},
        {"lem-in --strategy edmonds-karp maps/lem-in/corridors", "Pumx-Xbwg", "Xbwg"},
        {"cat maps/diamond; echo L1-B L1-D", "Illegal move", "D"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ShellResult solved = shell(TEXT(""), cases[i].command);
        Driver *driver =
            driver_open_text(buffer_text(&solved.out), (DriverOptions){.layout = "lanes"});
        assert_true(driver_shows(driver, cases[i].sentence));
        assert_true(stage_has(driver, cases[i].room));
        assert_true(driver_shows(driver, "that no ant visits are hidden"));
        driver_close(driver);
        shell_result_free(&solved);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_make_whole_rows_or_none),
        cmocka_unit_test(an_ant_that_is_too_small_to_draw_is_a_plain_dot),
        cmocka_unit_test(ants_in_a_long_lane_stay_apart),
        cmocka_unit_test(the_shortest_lane_is_the_plainest),
        cmocka_unit_test(lanes_that_would_merge_are_left_out_until_a_zoom),
        cmocka_unit_test(the_names_of_the_start_and_the_end_touch_no_lane),
        cmocka_unit_test(lanes_show_the_unused_rooms_that_the_verdict_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
