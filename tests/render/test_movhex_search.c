/* A Movhex search on the stage: its states and numbers, the weight on h, and dragging S and G. */
#include "render/movhex/draw.h"
#include "support/contrast.h"
#include "support/driver.h"

/* The way round the hill costs 8, and the one over it 14. */
#define HILL "init 9 5\nchange_cost 4 2 4 2\ntravel_cost 1 2 7 2\n"

static const Theme *const themes[] = {&theme_dark, &theme_light};

static const MovhexLayout *layout_of(const Driver *driver)
{
    return &((const MovhexView *)driver->app.session.view)->layout;
}

static Point centre_of(const Driver *driver, int32_t x, int32_t y)
{
    return movhex_layout_point(layout_of(driver), (MovhexHex){x, y});
}

static bool hexagon_shows(const Driver *driver, int32_t x, int32_t y, const char *text)
{
    for (size_t i = 0; i < driver->caption_count; i++)
        if (strcmp(driver->captions[i].string.text, text) == 0 &&
            point_distance(rect_centre(driver->captions[i].rect), centre_of(driver, x, y)) <
                layout_of(driver)->size * 0.4)
            return true;
    return false;
}

static void assert_stat(const Driver *driver, const char *label, const char *value)
{
    const Stats stats = session_stats(&driver->app.session);
    for (size_t i = 0; i < stats_used(&stats); i++) {
        if (strcmp(stats.items[i].label, label) == 0) {
            assert_string_equal(stats.items[i].value.text, value);
            return;
        }
    }
    fail_msg("there is no \"%s\"", label);
}

/* The last hexagon in that state in a row. */
static Point find_in_row(const Driver *driver, int32_t y, MovhexHexState state)
{
    const MovhexSearch *search = movhex_search_of(session_playback(&driver->app.session).inner);
    MovhexHex hex = {search->trip.terrain->columns - 2, y};
    while (hex.x > 0 && movhex_inspect_hex(search, hex).state != state)
        hex.x--;
    REQUIRE(movhex_inspect_hex(search, hex).state == state);
    return centre_of(driver, hex.x, hex.y);
}

/* The patches lie below the numbers, so that only the fill and the border can tell them apart. */
static bool differ_without_numbers(const Driver *driver, Point a, Point b)
{
    const double size = layout_of(driver)->size;
    const double down = size >= 17 ? size * 0.42 : 0;
    const Canvas *canvas = &driver->app.canvas;
    return patches_differ(
        canvas, rect_around(point_offset(a, 0, down), MAX(size * 1.1, 5), MAX(size * 0.25, 2)),
        canvas, point_offset(b, 0, down));
}

static void the_states_of_a_search_differ_at_every_size(void **state)
{
    (void)state;
    static const int32_t widths[] = {10, 24, 50, 100, 400};
    for (size_t i = 0; i < COUNT_OF(widths) * 4; i++) {
        const int32_t width = widths[i / 4];
        const Phrase text =
            phrase("init %d %d\ntravel_cost 0 0 %d 0\n", width, width / 2, width - 1);
        Driver *driver = driver_open_text(
            text_of(text.text), (DriverOptions){.at = 2,
                                                .at_inside = (uint64_t)(width * width / 3) | 1,
                                                .theme = themes[i % 2],
                                                .layout = i / 2 % 2 ? "distance" : "cost"});
        const int32_t row = width / 10;
        const Point frontier = find_in_row(driver, row, MOVHEX_FRONTIER);
        const Point unseen = find_in_row(driver, row, MOVHEX_UNSEEN);
        const Point settled = centre_of(driver, width / 7, row);
        /* Among the colours of distances, a tiny frontier is told by the dark ground beside it. */
        const bool is_blue_on_blue = i / 2 % 2 && layout_of(driver)->size < 8;
        if (!differ_without_numbers(driver, settled, unseen) ||
            !differ_without_numbers(driver, frontier, unseen) ||
            (!is_blue_on_blue && !differ_without_numbers(driver, frontier, settled)))
            fail_msg("two states look alike in case %zu", i);
        driver_close(driver);
    }
}

static void a_discovered_hexagon_has_its_numbers_in_either_colouring(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_text(TEXT(HILL), (DriverOptions){.at = 3, .at_inside = 7, .strategy = "astar"});
    for (int colouring = 0; colouring < 2; colouring++) {
        assert_true(hexagon_shows(driver, 4, 2, "cost 5") && hexagon_shows(driver, 4, 2, "5+3") &&
                    hexagon_shows(driver, 4, 2, "8"));
        assert_true(driver_count(driver, rect_around(centre_of(driver, 0, 2), 84, 20),
                                 theme_dark.accent) > 100);
        driver_press(driver, SDLK_l);
    }
    driver_point(driver, centre_of(driver, 4, 2));
    driver_find(driver, "g = 5, h = 3, f = 8");
    driver_point(driver, POINTER_AWAY);
    driver_click_on(driver, "Dijkstra");
    assert_true(hexagon_shows(driver, 2, 2, "1"));
    assert_false(driver_shows(driver, "Weight on h"));
    driver_close(driver);
}

static void a_search_shows_one_kind_of_number_on_a_vivid_map(void **state)
{
    (void)state;
    const Text input = TEXT("init 24 12\nchange_cost 15 6 9 1\ntravel_cost 1 6 22 6\n");
    Driver *driver = driver_open_text(input, (DriverOptions){.at = 3, .at_inside = 3});
    assert_true(hexagon_shows(driver, 2, 6, "1"));
    assert_false(hexagon_shows(driver, 15, 6, "10"));
    driver_find(driver, "In bold: the distance from S.");
    const Colour hill = driver_pixel(driver, centre_of(driver, 15, 6));
    const Colour full = theme_dark.heat.stops[RAMP_STOPS - 1];
    assert_true((hill >> 16 & 0xFF) > 0.9 * (full >> 16 & 0xFF));
    driver_close(driver);
}

/* Whether `text` stands in line with a hexagon: under the map, or else at its left. */
static bool axis_shows(const Driver *driver, const MovhexLayout *layout, MovhexHex hex, bool under,
                       const char *text)
{
    const Rect map = movhex_layout_band(layout, 0).rect;
    const Point centre = movhex_layout_point(layout, hex);
    for (size_t i = 0; i < driver->caption_count; i++) {
        const Point at = rect_centre(driver->captions[i].rect);
        if (strcmp(driver->captions[i].string.text, text) == 0 &&
            (under ? fabs(at.x - centre.x) < 2 && at.y > rect_bottom(map)
                   : fabs(at.y - centre.y) < 2 && at.x < map.x))
            return true;
    }
    return false;
}

static void the_axes_number_each_column_and_row(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(HILL), (DriverOptions){.at = 3});
    for (int32_t x = 0; x < 9; x++)
        assert_true(
            axis_shows(driver, layout_of(driver), (MovhexHex){x, 0}, true, phrase("%d", x).text));
    for (int32_t y = 0; y < 5; y++)
        assert_true(
            axis_shows(driver, layout_of(driver), (MovhexHex){0, y}, false, phrase("%d", y).text));
    driver_close(driver);
}

static void no_axis_label_covers_the_start_or_the_goal(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_text(TEXT("init 300 300\ntravel_cost 0 0 0 100\n"), (DriverOptions){.at = 2});
    assert_true(axis_shows(driver, layout_of(driver), (MovhexHex){100, 0}, true, "100"));
    for (size_t i = 0; i < driver->caption_count; i++)
        for (int32_t y = 0; char_is_digit(driver->captions[i].string.text[0]) && y <= 100; y += 100)
            assert_false(rect_overlaps(driver->captions[i].rect,
                                       rect_around(centre_of(driver, 0, y), 18, 18)));
    driver_close(driver);
}

static void the_first_in_the_priority_queue_is_filled_and_is_settled_next(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_text(TEXT(HILL), (DriverOptions){.at = 3, .at_inside = 3, .strategy = "astar"});
    const Point first = driver_find(driver, "(2, 2)");
    assert_true(fabs(driver_find(driver, "1+5 = 6").x - first.x) < 2);
    assert_true(driver_find(driver, "(1, 1)").x > first.x);
    const Point below = point_offset(centre_of(driver, 2, 2), 0, layout_of(driver)->size * 0.42);
    assert_int_equal(driver_pixel(driver, below), theme_dark.accent);
    driver_press(driver, SDLK_RIGHT);
    assert_true(driver_shows(driver, "(2, 2) has the least f in the priority queue"));
    assert_int_not_equal(driver_pixel(driver, below), theme_dark.accent);
    driver_close(driver);
}

static void a_weight_that_misses_shows_both_routes_and_the_true_answer(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        Driver *driver =
            driver_open_text(TEXT(HILL "travel_cost 1 2 7 2\n"),
                             (DriverOptions){.at = 3, .strategy = "astar", .theme = themes[i]});
        assert_stat(driver, "trip cost", "8");
        driver_click_on(driver, "Greedy");
        /* The second trip is a cache hit, which a weighted search cannot use. */
        for (int trip = 0; trip < 2; trip++) {
            assert_stat(driver, "found", "14");
            assert_stat(driver, "cheapest", "8");
            assert_true(driver_shows(driver, "The path found costs 14.") &&
                        driver_shows(driver, "cheapest: 8"));
            const Rect on_hill = rect_around(
                point_lerp(centre_of(driver, 3, 2), centre_of(driver, 4, 2), 0.5), 30, 12);
            assert_true(driver_count(driver, on_hill, themes[i]->bad) > 20);
            assert_int_equal(driver_count(driver, on_hill, themes[i]->good), 0);
            assert_true(driver_count(driver, driver_stage(driver), themes[i]->good) > 1000);
            driver_press(driver, SDLK_PAGEDOWN);
        }
        for (int presses = 0; presses < 9; presses++)
            driver_type(driver, "<");
        assert_stat(driver, "trip cost", "8");
        assert_true(hexagon_shows(driver, 2, 2, "1+0×5"));
        driver_close(driver);
    }
}

static void the_weight_outlasts_a_typed_command(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(HILL), (DriverOptions){.at = 3, .strategy = "astar"});
    driver_type(driver, ">>/travel_cost 0 0 3 0");
    driver_press(driver, SDLK_RETURN);
    assert_true(hexagon_shows(driver, 1, 0, "1+2×2"));
    driver_close(driver);
}

static void a_dragged_trip_is_searched_but_leaves_the_input_alone(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(HILL "init 2 2\n"), (DriverOptions){.at = 3});
    static const SDL_Keycode ways_back[][2] = {
        {SDLK_ESCAPE, SDLK_f}, {SDLK_PAGEDOWN, SDLK_PAGEUP}, {SDLK_c, SDLK_c}};
    for (size_t i = 0; i < COUNT_OF(ways_back); i++) {
        driver_drag(driver, centre_of(driver, 7, 2), centre_of(driver, 3, 0));
        driver_drag(driver, centre_of(driver, 1, 2), centre_of(driver, 0, 0));
        assert_true(camera_is_fitted(&driver->app.session.view->camera));
        assert_stat(driver, "trip cost", "3");
        assert_true(driver_shows(driver, "Trying travel_cost 0 0 3 0"));
        driver_find(driver, "travel_cost 1 2 7 2");
        driver_find(driver, "8");
        assert_null(strchr(app_title(&driver->app).text, '*'));
        driver_press(driver, ways_back[i][0]);
        driver_press(driver, ways_back[i][1]);
        assert_stat(driver, "trip cost", "8");
        assert_false(driver_shows(driver, "Trying"));
    }
    driver_drag(driver, centre_of(driver, 7, 2), centre_of(driver, 1, 2));
    assert_true(driver_shows(driver, "ends where it starts"));
    driver_close(driver);
}

static void a_dragged_trip_can_be_added_and_undone(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(HILL), (DriverOptions){.at = 3, .strategy = "astar"});
    driver_click_on(driver, "Greedy");
    driver_drag(driver, centre_of(driver, 7, 2), centre_of(driver, 8, 2));
    assert_stat(driver, "found", "15");
    assert_stat(driver, "cheapest", "9");
    driver_click_on(driver, "Add to the list");
    assert_text_equal(buffer_text(&driver->app.session.loaded.input), HILL "travel_cost 1 2 8 2\n");
    assert_false(driver_shows(driver, "Trying"));
    driver_command(driver, SDLK_z);
    assert_text_equal(buffer_text(&driver->app.session.loaded.input), HILL);
    driver_close(driver);
}

static void a_drag_inside_a_search_keeps_its_step(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(HILL), (DriverOptions){.at = 3, .at_inside = 9});
    driver_drag(driver, centre_of(driver, 7, 2), centre_of(driver, 8, 4));
    assert_title(driver, "command 3/3 - step 9/");
    assert_stat(driver, "trip cost", "?");
    driver_close(driver);
}

static void the_default_comparison_is_dijkstra_with_fast(void **state)
{
    (void)state;
    static const char *const pairs[][2] = {
        {"dijkstra", "fast"}, {"fast", "dijkstra"}, {"astar", "dijkstra"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Driver *driver =
            driver_open_text(TEXT(HILL), (DriverOptions){.at = 3, .strategy = pairs[i][0]});
        driver_press(driver, SDLK_c);
        assert_string_equal(driver->app.comparison.second.view->options.strategy->name,
                            pairs[i][1]);
        driver_close(driver);
    }
}

static void tiny_hexagons_keep_their_colours_and_the_settled_ones_are_hatched(void **state)
{
    (void)state;
    const Text input = TEXT("init 300 200\nchange_cost 60 100 10 40\nchange_cost 240 100 10 40\n"
                            "travel_cost 60 100 299 0\n");
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        Driver *before = driver_open_text(input, (DriverOptions){.at = 3, .theme = themes[i]});
        Driver *driver = driver_open_text(
            input, (DriverOptions){.at = 4, .at_inside = 30001, .theme = themes[i]});
        const Point hill = centre_of(driver, 240, 90);
        const Colour full = driver_pixel(before, centre_of(before, 240, 90));
        assert_true(colour_contrast(driver_pixel(driver, hill), full) < 1.15);
        const Rect settled = rect_around(centre_of(driver, 30, 130), 20, 20);
        const Colour ground = themes[i]->heat.stops[0];
        const Colour line = movhex_settled_border_colour(themes[i], ground);
        assert_true(colour_contrast(ground, line) >= 3);
        assert_in_range(driver_count(driver, settled, ground), 280, 380);
        assert_in_range(driver_count(driver, settled, line), 60, 110);
        assert_int_equal(
            driver_count(driver, rect_around(centre_of(driver, 280, 180), 20, 20), line), 0);
        driver_close(driver);
        driver_close(before);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_states_of_a_search_differ_at_every_size),
        cmocka_unit_test(a_discovered_hexagon_has_its_numbers_in_either_colouring),
        cmocka_unit_test(a_search_shows_one_kind_of_number_on_a_vivid_map),
        cmocka_unit_test(the_axes_number_each_column_and_row),
        cmocka_unit_test(no_axis_label_covers_the_start_or_the_goal),
        cmocka_unit_test(the_first_in_the_priority_queue_is_filled_and_is_settled_next),
        cmocka_unit_test(a_weight_that_misses_shows_both_routes_and_the_true_answer),
        cmocka_unit_test(the_weight_outlasts_a_typed_command),
        cmocka_unit_test(a_dragged_trip_is_searched_but_leaves_the_input_alone),
        cmocka_unit_test(a_dragged_trip_can_be_added_and_undone),
        cmocka_unit_test(a_drag_inside_a_search_keeps_its_step),
        cmocka_unit_test(the_default_comparison_is_dijkstra_with_fast),
        cmocka_unit_test(tiny_hexagons_keep_their_colours_and_the_settled_ones_are_hatched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
