/* What the Movhex view draws. tests/ui/test_inner_player.c tests stepping through it. */
#include "core/movhex/judge/judge.h"
#include "render/movhex/draw.h"
#include "support/driver.h"

#define TWO_HILLS "maps/movhex/two-hills.txt"
#define DISC_AND_BEAM "maps/movhex/disc-and-beam.txt"

static const Theme *const themes[] = {&theme_dark, &theme_light};

static MovhexLayout layout_of(Driver *driver)
{
    const MovhexTerrain *terrain =
        &movhex_replay_of(session_playback(&driver->app.session).run)->terrain;
    MovhexLayout layout = movhex_layout_fold(terrain->columns, terrain->rows);
    movhex_layout_place(&layout, camera_picture(&driver->app.session.view->camera));
    return layout;
}

static Point centre_of(Driver *driver, int32_t x, int32_t y)
{
    const MovhexLayout layout = layout_of(driver);
    return movhex_layout_point(&layout, (MovhexHex){x, y});
}

/* The pixel below a hexagon's number, and inside its outline. */
static Colour colour_of(Driver *driver, int32_t x, int32_t y)
{
    return driver_pixel(driver,
                        point_offset(centre_of(driver, x, y), 0, layout_of(driver).size * 0.33));
}

static bool hexagon_shows(Driver *driver, int32_t x, int32_t y, const char *text)
{
    const Point centre = centre_of(driver, x, y);
    for (size_t i = 0; i < driver->caption_count; i++)
        if (strcmp(driver->captions[i].string.text, text) == 0 &&
            point_distance(rect_centre(driver->captions[i].rect), centre) < 1)
            return true;
    return false;
}

static size_t count_on_stage(const Driver *driver, Colour colour)
{
    return driver_count(driver, driver_stage(driver), colour);
}

static double linear_channel(Colour colour, int shift)
{
    const double value = (colour >> shift & 0xFF) / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double oklab_lightness(Colour colour)
{
    const double r = linear_channel(colour, 16);
    const double g = linear_channel(colour, 8);
    const double b = linear_channel(colour, 0);
    return 0.21045 * cbrt(0.41222 * r + 0.53633 * g + 0.05145 * b) +
           0.79362 * cbrt(0.21190 * r + 0.68070 * g + 0.10740 * b) -
           0.00407 * cbrt(0.08830 * r + 0.28172 * g + 0.62998 * b);
}

static void the_scales_are_even_in_lightness(void **state)
{
    (void)state;
    const Ramp *const ramps[] = {&theme_dark.heat, &theme_dark.depth, &theme_light.heat,
                                 &theme_light.depth};
    for (size_t i = 0; i < COUNT_OF(ramps); i++) {
        const double low = oklab_lightness(colour_ramp(ramps[i], 0));
        const double high = oklab_lightness(colour_ramp(ramps[i], 1));
        assert_true(fabs(high - low) > 0.45);
        for (int percent = 0; percent <= 100; percent++)
            assert_true(fabs(oklab_lightness(colour_ramp(ramps[i], percent / 100.0)) -
                             lerp(low, high, percent / 100.0)) < 0.012);
    }
}

static void costs_lie_on_true_hexagons_with_row_0_at_the_bottom(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        const Theme *theme = themes[i];
        Driver *driver = driver_open_text(
            TEXT("init 3 3\nchange_cost 0 0 9 1\nchange_cost 2 2 -1 1\nchange_cost 0 1 0 1\n"),
            (DriverOptions){.at = ENDLESS, .theme = theme});
        const Point high = centre_of(driver, 2, 2);
        assert_true(hexagon_shows(driver, 2, 2, "0"));
        assert_true(high.y < centre_of(driver, 0, 0).y && high.x > centre_of(driver, 0, 0).x);
        assert_int_equal(colour_of(driver, 0, 0), theme->heat.stops[RAMP_STOPS - 1]);
        assert_int_equal(colour_of(driver, 1, 0), theme->heat.stops[0]);
        assert_int_equal(colour_of(driver, 2, 2), theme->off_scale);
        const double size = layout_of(driver).size;
        assert_true(fabs(centre_of(driver, 0, 1).x - centre_of(driver, 0, 0).x - size / 2) < 0.01);
        /* A regular hexagon of width w has an area of 0.866 w²; the gap and digits take some. */
        const double area = (double)count_on_stage(driver, theme->heat.stops[RAMP_STOPS - 1]);
        assert_true(area > 0.74 * size * size && area < 0.866 * size * size);
        driver_close(driver);
    }
}

static void numbers_appear_when_zoomed_in(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT("init 846 634\nchange_cost 400 300 6 200\n"),
                                      (DriverOptions){.at = 2});
    const size_t without_numbers = driver->caption_count;
    assert_in_range(without_numbers, 1, 80);
    driver_wheel(driver, centre_of(driver, 400, 300), 17);
    assert_in_range(driver->caption_count, without_numbers + 200, MAX_CAPTIONS);
    assert_true(hexagon_shows(driver, 400, 300, "7"));
    driver_close(driver);
}

static void hover_gives_place_cost_distance_and_routes(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = TWO_HILLS, .at = 9});
    driver_point(driver, centre_of(driver, 5, 20));
    driver_find(driver, "(5, 20)");
    driver_find(driver, "Cost 1 to leave");
    driver_find(driver, "Settled at distance 11");
    driver_find(driver, "1 air route to (16, 23)");
    driver_point(driver, centre_of(driver, 16, 23));
    driver_find(driver, "1 air route from (5, 20)");
    driver_point(driver, centre_of(driver, 20, 20));
    driver_find(driver, "Cost 0: can be entered, never left");
    driver_find(driver, "Not discovered");
    driver_close(driver);
}

/* In both directions of time, the near hexagon has its new cost while the far one has its old. */
static void a_change_spreads_from_its_centre(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_text(TEXT("init 21 9\nchange_cost 10 4 -10 10\n"), (DriverOptions){.at = 1});
    const Colour uniform = theme_dark.heat.stops[0];
    for (int64_t way = 1; way >= -1; way -= 2) {
        app_handle(&driver->app, (Action){ACTION_ROW, way});
        driver_wait(driver, 0);
        while (session_playback(&driver->app.session).phase * (double)way < 0.5 * (double)way)
            driver_wait(driver, 0.002);
        assert_int_equal(colour_of(driver, 11, 4), theme_dark.off_scale);
        assert_int_equal(colour_of(driver, 19, 4), uniform);
        driver_wait(driver, 1);
        assert_int_equal(colour_of(driver, 19, 4), way > 0 ? theme_dark.off_scale : uniform);
    }
    driver_close(driver);
}

static void a_typed_change_spreads_too_although_its_view_is_new(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT("init 21 9\n"), (DriverOptions){.at = 1});
    driver_type(driver, "/change_cost 10 4 -10 10");
    app_handle(&driver->app, (Action){ACTION_ENTER, 0});
    while (driver->app.session.load || session_is_seeking(&driver->app.session))
        app_update(&driver->app, 0);
    while (session_playback(&driver->app.session).phase < 0.5)
        driver_wait(driver, 0.002);
    assert_int_equal(colour_of(driver, 11, 4), theme_dark.off_scale);
    assert_int_equal(colour_of(driver, 19, 4), theme_dark.heat.stops[0]);
    driver_close(driver);
}

static void an_air_route_is_an_arc_with_a_head(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_text(TEXT("init 20 9\ntoggle_air_route 2 4 17 4\n"), (DriverOptions){.at = 2});
    const Colour ink = theme_dark.solid;
    const Rect above = rect_around(point_offset(centre_of(driver, 10, 4), 0, -50), 60, 40);
    assert_true(driver_count(driver, above, ink) > 5);
    assert_int_equal(driver_count(driver, rect_around(centre_of(driver, 10, 4), 60, 20), ink), 0);
    assert_true(driver_count(driver, rect_around(centre_of(driver, 17, 4), 56, 56), ink) >
                driver_count(driver, rect_around(centre_of(driver, 2, 4), 56, 56), ink));
    driver_close(driver);
}

static void a_search_shows_what_is_settled_and_its_frontier_and_then_its_route(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT("init 15 9\ntravel_cost 3 4 12 4\n"),
                                      (DriverOptions){.at = 2, .at_inside = 15});
    const Colour settled = theme_dark.heat.stops[0];
    assert_int_equal(colour_of(driver, 4, 4), settled);
    assert_int_equal(driver_pixel(driver, point_offset(centre_of(driver, 5, 4),
                                                       layout_of(driver).size * 0.45, 0)),
                     theme_dark.accent);
    assert_true(oklab_lightness(colour_of(driver, 6, 4)) < oklab_lightness(settled) - 0.05);
    assert_int_equal(count_on_stage(driver, theme_dark.good), 0);
    driver_find(driver, "?");
    driver_find(driver, "(2, 2)");
    assert_int_equal(
        driver_pixel(driver, point_offset(driver_find(driver, "for unsettled n next to u:"), 0, 9)),
        theme_dark.highlight);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_int_equal(
        driver_pixel(driver, point_lerp(centre_of(driver, 8, 4), centre_of(driver, 9, 4), 0.5)),
        theme_dark.good);
    assert_true(driver_shows(driver, "The cheapest trip costs 9."));
    driver_press(driver, SDLK_l);
    assert_int_equal(colour_of(driver, 6, 4), theme_dark.depth.stops[RAMP_STOPS / 3]);
    driver_find(driver, "DISTANCE FROM THE START");
    driver_close(driver);
}

static void the_disc_shrinks_to_a_beam_and_the_camera_stays(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){.path = DISC_AND_BEAM, .at = 5, .width = 1920, .height = 1080});
    const size_t disc = count_on_stage(driver, theme_dark.heat.stops[0]);
    driver_press(driver, SDLK_s);
    assert_title(driver, "command 5/8");
    assert_in_range(count_on_stage(driver, theme_dark.heat.stops[0]), 1000, disc / 20);
    assert_true(driver_shows(driver, "The search settled 59 hexagons."));
    driver_wheel(driver, centre_of(driver, 31, 23), 4);
    driver_press(driver, SDLK_s);
    driver_press(driver, SDLK_l);
    assert_false(camera_is_fitted(&driver->app.session.view->camera));
    driver_close(driver);
}

static void every_kind_of_answer_is_said_in_words(void **state)
{
    (void)state;
    static const char *const pairs[][2] = {
        {"travel_cost 0 0 1 1", "init must come first"},
        {"init 0 4", "at least one column"},
        {"init 9 9", "A new map of 9 columns"},
        {"travel_cost 0 0 5 0", "No search was needed: every cost is 1"},
        {"travel_cost 0 0 5 0", "A cache hit"},
        {"travel_cost 1 1 1 1", "ends where it starts"},
        {"travel_cost 0 0 9 0", "(9, 0) is off the map"},
        {"change_cost 4 4 11 2", "from -10 to 10, not 11"},
        {"change_cost 4 4 -1 2", "falls by 1"},
        {"travel_cost 4 4 0 0", "no way out of (4, 4)"},
        {"travel_cost 0 0 4 4", "walled in"},
        {"fly <b>\x1b", "not a command"},
    };
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        buffer_add_format(&text, "%s\n", pairs[i][0]);
    Driver *driver = driver_open_text(buffer_text(&text), (DriverOptions){.strategy = "fast"});
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_false(driver_shows(driver, pairs[i][1]));
        driver_press(driver, SDLK_PAGEDOWN);
        if (!driver_shows(driver, pairs[i][1]))
            fail_msg("nothing says \"%s\"", pairs[i][1]);
    }
    driver_find(driver, "fly <b>\\x1b");
    driver_press(driver, SDLK_HOME);
    assert_false(driver_shows(driver, "KO"));
    driver_press(driver, SDLK_e);
    assert_title(driver, "command 12/12");
    assert_int_equal(app_status(&driver->app), 1);
    driver_close(driver);
    buffer_free(&text);
}

static void every_hexagon_is_found_where_it_is_drawn(void **state)
{
    (void)state;
    const MovhexHex sizes[] = {{1, 1},    {36, 25},  {92000, 1}, {1, 9001},
                               {2, 5473}, {42, 783}, {900, 7}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        MovhexLayout layout = movhex_layout_fold(sizes[i].x, sizes[i].y);
        const Rect picture = {10, 20, 1000, 1000 * layout.extent.y / layout.extent.x};
        movhex_layout_place(&layout, picture);
        assert_true(picture.h > 400 && picture.h < 1200);
        MovhexHex found;
        for (int32_t n = 0; n < sizes[i].x * sizes[i].y; n++) {
            const MovhexHex hex = {n % sizes[i].x, n / sizes[i].x};
            const Point point =
                point_offset(movhex_layout_point(&layout, hex), 0.49 * layout.size * cos(n),
                             0.49 * layout.size * sin(n));
            assert_true(rect_contains(picture, point) && movhex_layout_hex(&layout, point, &found));
            assert_memory_equal(&found, &hex, sizeof hex);
        }
        assert_false(movhex_layout_hex(&layout, (Point){picture.x, picture.y}, &found));
    }
}

/* Drawn as rectangles and as hexagons, a patch of cost 0 is where the pointer finds it. */
static void a_strip_is_folded_so_that_all_of_it_shows(void **state)
{
    (void)state;
    for (int vertical = 0; vertical <= 1; vertical++) {
        const MovhexHex at = vertical ? (MovhexHex){1, 70130} : (MovhexHex){70130, 1};
        const Phrase text = phrase("init %s\nchange_cost %d %d -1 40\ninit 0 0\n",
                                   vertical ? "3 92000" : "92000 3", at.x, at.y);
        Driver *driver = driver_open_text(text_of(text.text),
                                          (DriverOptions){.at = 3, .width = 2400, .height = 1500});
        assert_true(driver_shows(driver, vertical ? " rows." : " columns."));
        for (int zooms = 0; zooms < 3; zooms++) {
            const Point centre = centre_of(driver, at.x, at.y);
            driver_point(driver, POINTER_AWAY);
            assert_int_equal(driver_pixel(driver, centre), theme_dark.off_scale);
            assert_true(count_on_stage(driver, theme_dark.heat.stops[0]) > 100000);
            driver_wheel(driver, centre, 5);
        }
        driver_close(driver);
    }
}

static void what_is_left_out_is_said(void **state)
{
    (void)state;
    Buffer text = {0};
    movhex_generate(&(MovhexRecipe){.columns = 2100, .rows = 2000, .rounds = 1, .routes = 400},
                    &text);
    buffer_add(&text, TEXT("travel_cost 0 0 1 0\n"));
    Driver *driver = driver_open_text(buffer_text(&text), (DriverOptions){.at = ENDLESS});
    assert_true(driver_shows(driver, "300 of 400 air routes are drawn."));
    assert_true(driver_shows(driver, "No search is shown on over 4,000,000 hexagons."));
    assert_true(driver_shows(driver, "The cheapest trip costs 1."));
    driver_close(driver);
    buffer_free(&text);
}

static void text_is_tidy_at_every_size(void **state)
{
    (void)state;
    const DriverOptions cases[] = {
        {.path = "maps/movhex/first-steps.txt"},
        {.path = "maps/movhex/the-wall.txt", .at = 13, .at_inside = 200, .strategy = "fast"},
        {.path = "maps/movhex/first-steps.txt", .at = 5, .at_inside = 12, .strategy = "astar"},
        {.path = "maps/movhex/long-road.txt",
         .at = ENDLESS,
         .at_inside = 9000,
         .layout = "distance"},
    };
    const Point sizes[] = {{800, 600}, {1024, 768}, {1920, 1080}, {3840, 2160}};
    for (size_t i = 0; i < COUNT_OF(cases) * COUNT_OF(sizes); i++) {
        DriverOptions options = cases[i / COUNT_OF(sizes)];
        options.width = (int)sizes[i % COUNT_OF(sizes)].x;
        options.height = (int)sizes[i % COUNT_OF(sizes)].y;
        Driver *driver = driver_open(options);
        assert_text_is_tidy(driver);
        assert_int_equal(driver_shows(driver, "ALGORITHM"), options.at_inside > 0);
        driver_close(driver);
    }
}

static void a_route_goes_round_the_numbers(void **state)
{
    (void)state;
    const Text trip = TEXT("init 7 1\ntoggle_air_route 3 0 5 0\ntravel_cost 0 0 6 0\n");
    Driver *driver = driver_open_text(trip, (DriverOptions){.at = 3});
    for (int32_t x = 1; x <= 5; x++) {
        const Point centre = centre_of(driver, x, 0);
        assert_int_equal(driver_count(driver, rect_around(centre, 14, 16), theme_dark.good), 0);
        assert_true(x == 4 ||
                    driver_count(driver, rect_around(centre, 60, 30), theme_dark.good) > 80);
    }
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scales_are_even_in_lightness),
        cmocka_unit_test(costs_lie_on_true_hexagons_with_row_0_at_the_bottom),
        cmocka_unit_test(numbers_appear_when_zoomed_in),
        cmocka_unit_test(hover_gives_place_cost_distance_and_routes),
        cmocka_unit_test(a_change_spreads_from_its_centre),
        cmocka_unit_test(a_typed_change_spreads_too_although_its_view_is_new),
        cmocka_unit_test(an_air_route_is_an_arc_with_a_head),
        cmocka_unit_test(a_search_shows_what_is_settled_and_its_frontier_and_then_its_route),
        cmocka_unit_test(the_disc_shrinks_to_a_beam_and_the_camera_stays),
        cmocka_unit_test(every_kind_of_answer_is_said_in_words),
        cmocka_unit_test(every_hexagon_is_found_where_it_is_drawn),
        cmocka_unit_test(a_strip_is_folded_so_that_all_of_it_shows),
        cmocka_unit_test(what_is_left_out_is_said),
        cmocka_unit_test(text_is_tidy_at_every_size),
        cmocka_unit_test(a_route_goes_round_the_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
