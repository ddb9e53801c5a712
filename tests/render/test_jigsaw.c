#include "core/jigsaw/samples.h"
#include "support/contrast.h"
#include "support/driver.h"

#include "render/jigsaw/draw.h"

#define MANUAL_TAB "you schedule"

/* Threads 0 and 3 both start at the strip's left end. Tab 8 points west, and tab 9 east. */
#define STRIP                                                                                      \
    TEXT("3 1\ntop 21 22 23\nbottom 24 25 26\nleft 27\nright 30\n"                                 \
         "c 23 30 26 9\na 21 8 24 27\nb 22 9 25 8\n")

static const JigsawRunState *run_state_of(Driver *driver)
{
    return jigsaw_run_state(player_playback(session_player(&driver->app.session)).run);
}

static Rect cell_rect(Driver *driver, uint32_t cell)
{
    const Rect picture = camera_picture(&driver->app.session.view->camera);
    const JigsawLayout layout = jigsaw_layout(run_state_of(driver), 1, picture, picture);
    return jigsaw_cell_rect(&layout, cell);
}

/* `x` and `y` are in cells, from the top left of `cell`. */
static Colour pixel_in(Driver *driver, uint32_t cell, double x, double y)
{
    return driver_pixel(driver, picture_to_screen(cell_rect(driver, cell), (Point){x, y}));
}

/* Clear of knobs, text and the first two cursors. */
static Colour body_colour(Driver *driver, uint32_t cell)
{
    return pixel_in(driver, cell, 0.75, 0.75);
}

static Rect chart_rect(const Driver *driver)
{
    Rect stage = driver_stage(driver);
    return rect_cut_bottom(&stage, rect_bottom(stage) - driver_find(driver, "TIMELINE").y - 12);
}

static Driver *open_generated(uint32_t columns, uint32_t rows, DriverOptions options)
{
    Buffer text = sample_text(columns, rows, 1, true);
    Driver *driver = driver_open_text(buffer_text(&text), options);
    buffer_free(&text);
    return driver;
}

static void assert_pieces_have_thread_colours(Driver *driver)
{
    const JigsawRunState *run_state = run_state_of(driver);
    for (uint32_t cell = 0; cell < run_state->schedule->jigsaw->count; cell++) {
        REQUIRE(run_state->cells[cell].placer < THEME_SERIES);
        assert_int_equal(body_colour(driver, cell),
                         driver->app.frame.theme->series[run_state->cells[cell].placer]);
    }
}

static void a_recorded_run_fills_the_grid_and_empties_it_again(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/jigsaw/24x16", .threads = 8});
    assert_title(driver, "24x16 - jigsaw - event 0/");
    assert_true(driver_shows(driver, "paced"));
    assert_true(driver_shows(driver, "bottom left, columns ↑"));
    driver_press(driver, SDLK_END);
    assert_true(driver_shows(driver, "384/384"));
    assert_pieces_have_thread_colours(driver);
    driver_press(driver, SDLK_t);
    assert_pieces_have_thread_colours(driver);
    driver_press(driver, SDLK_HOME);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_true(driver_shows(driver, "which makes 1 of 384"));
    assert_int_equal(body_colour(driver, 8 * 24 + 12), theme_light.panel);

    const Rect chart = chart_rect(driver);
    driver_click(driver, rect_centre(chart));
    const uint64_t length = player_extent(session_player(&driver->app.session));
    assert_in_range(run_state_of(driver)->run.position.step, length * 45 / 100, length * 55 / 100);
    driver_close(driver);
}

static void pieces_interlock_as_their_tabs_say(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_text(STRIP, (DriverOptions){.tab = MANUAL_TAB, .strategy = "index"});
    const Colour *series = theme_dark.series;
    const double off_number = 0.5 + KNOB_RADIUS * 0.7;
    driver_type(driver, "000");
    assert_int_equal(body_colour(driver, 0), series[0]);
    assert_int_equal(pixel_in(driver, 0, 1 - KNOB_OFFSET, off_number), theme_dark.panel);
    driver_type(driver, "33");
    assert_int_equal(body_colour(driver, 1), theme_dark.panel);
    driver_type(driver, "3");
    assert_int_equal(body_colour(driver, 1), colour_mix(theme_dark.panel, series[3], 0.35));
    driver_type(driver, "3111");
    assert_int_equal(pixel_in(driver, 0, 1 - KNOB_OFFSET, off_number), series[3]);
    assert_int_equal(pixel_in(driver, 2, KNOB_OFFSET, off_number), series[3]);
    assert_int_equal(body_colour(driver, 2), series[1]);
    assert_true(rect_contains(cell_rect(driver, 0), driver_find(driver, "8")));
    assert_true(rect_contains(cell_rect(driver, 2), driver_find(driver, "9")));
    assert_true(rect_contains(cell_rect(driver, 1), driver_find(driver, "by 3")));
    assert_true(driver_find(driver, "27").x < cell_rect(driver, 0).x);
    driver_close(driver);
}

static void with_locks_the_second_thread_waits(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(STRIP, (DriverOptions){.tab = MANUAL_TAB});
    driver_type(driver, "0");
    assert_int_equal(driver_count(driver, cell_rect(driver, 0), theme_dark.bad), 0);
    assert_int_equal(driver_count(driver, chart_rect(driver), theme_dark.bad), 0);
    assert_true(driver_count(driver, chart_rect(driver), theme_dark.series[0]) > 100);
    driver_click(driver, driver_find(driver, "Step"));
    driver_type(driver, "3");
    assert_true(driver_shows(driver, "3 waits for 0"));
    assert_true(driver_shows(driver, "Thread 3 cannot move until thread 0 unlocks cell 0,0."));
    assert_true(driver_count(driver, cell_rect(driver, 0), theme_dark.bad) > 200);
    assert_true(driver_count(driver, chart_rect(driver), theme_dark.bad) > 100);
    driver_point(driver, rect_centre(cell_rect(driver, 0)));
    assert_true(driver_shows(driver, "thread 0 holds its lock"));
    driver_press(driver, SDLK_END);
    assert_true(driver_shows(driver, "All threads have stopped, with 3 pieces in place."));
    driver_close(driver);
}

static void without_locks_a_race_is_pointed_at_and_leaves_a_hole(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(STRIP, (DriverOptions){.tab = MANUAL_TAB});
    driver_type(driver, "0");
    driver_click(driver, driver_find(driver, "Locks off"));
    assert_title(driver, "event 0/");
    assert_false(driver_shows(driver, "lock(cell)"));
    driver_type(driver, "03");
    assert_true(driver_shows(driver, "0 and 3 both found it empty"));
    driver_type(driver, "00");
    assert_true(driver_shows(driver, "3 still thinks it is empty"));
    driver_type(driver, "33");
    assert_true(driver_shows(driver, "A race: 0 and 3 both filled it"));
    assert_true(driver_shows(driver, "2/3"));
    assert_true(driver_count(driver, cell_rect(driver, 0), theme_dark.bad) > 500);
    driver_type(driver, "0000123");
    assert_true(driver_shows(driver, "the grid has 1 hole"));
    assert_true(driver_shows(driver, "A hole"));
    assert_int_equal(body_colour(driver, 2), theme_dark.panel);
    assert_true(driver_count(driver, cell_rect(driver, 2), theme_dark.warning) > 500);
    driver_type(driver, "0");
    assert_title(driver, "event 13/13");

    driver_press(driver, SDLK_HOME);
    driver_press(driver, SDLK_e);
    assert_title(driver, "event 6/13");
    driver_press(driver, SDLK_x);
    assert_true(driver_shows(driver, "lock waits"));
    assert_int_equal(driver->app.session.view->class->features(driver->app.session.view).mistake,
                     0);
    driver_close(driver);
}

static void a_race_that_lies_ahead_can_be_jumped_to(void **state)
{
    (void)state;
    Driver *driver = driver_open(
        (DriverOptions){.path = "maps/jigsaw/24x16", .tab = MANUAL_TAB, .rules = "no-locks"});
    driver_press(driver, SDLK_e);
    assert_true(driver_shows(driver, "That is a race"));
    assert_int_equal(run_state_of(driver)->race_count, 1);
    driver_close(driver);
}

static void play_until_paused(Driver *driver)
{
    assert_true(session_player(&driver->app.session)->playing);
    for (int i = 0; i < 1000 && session_player(&driver->app.session)->playing; i++)
        app_update(&driver->app, 0.1);
    driver_point(driver, POINTER_AWAY);
}

static void the_search_plays_a_bad_schedule_and_stops_at_its_fault(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){.path = "maps/jigsaw/2x2", .rules = "split-count"});
    driver_click_on(driver, "Search all schedules");
    assert_true(driver_shows(driver, "The shortest bad schedule: a lost update in 12 steps."));
    play_until_paused(driver);
    assert_title(driver, "event 12/");
    assert_true(driver_shows(driver, "Thread 1 overwrote thread 0's count"));

    driver_press(driver, SDLK_r);
    assert_false(driver_shows(driver, "The shortest"));
    driver_press(driver, SDLK_a);
    play_until_paused(driver);
    assert_title(driver, "event 4/");
    assert_true(driver_shows(driver, "A deadlock: 0 waits for 2, and 2 for 0"));

    driver_click_on(driver, "Ordered");
    driver_press(driver, SDLK_a);
    assert_true(driver_shows(driver, "None of 35,284 states is bad"));
    assert_false(session_player(&driver->app.session)->playing);
    driver_close(driver);

    driver = driver_open((DriverOptions){.path = "maps/jigsaw/24x16", .rules = "ordered"});
    driver_press(driver, SDLK_a);
    assert_true(driver_shows(driver, "Too large"));
    driver_close(driver);
}

static void a_schedule_outlives_a_change_of_rules_or_strategy(void **state)
{
    (void)state;
    static const SDL_Keycode keys[][2] = {{SDLK_x, SDLK_x}, {SDLK_s, SDLK_s}, {SDLK_c, SDLK_c}};
    Driver *driver = driver_open_text(STRIP, (DriverOptions){.rules = "neighbours"});
    driver_type(driver, "1111110110");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        driver_press(driver, keys[i][0]);
        driver_press(driver, keys[i][1]);
        driver_press(driver, SDLK_HOME);
        driver_press(driver, SDLK_e);
        assert_title(driver, "event 10/");
        assert_true(driver_shows(driver, "A deadlock: 1 waits for 0, and 0 for 1"));
    }
    driver_type(driver, "<");
    assert_int_equal(run_state_of(driver)->schedule->choice_count, 0);
    driver_close(driver);
}

static double row_of(const Driver *driver, const char *string)
{
    return driver_find(driver, string).y;
}

static size_t mark_pixels(const Driver *driver, uint32_t thread, const char *line)
{
    return driver_count(driver, (Rect){0, row_of(driver, line) - 6, 100, 12},
                        theme_dark.series[thread]);
}

static void each_thread_is_marked_at_its_next_line(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(STRIP, (DriverOptions){.rules = "split-count", .threads = 6});
    driver_type(driver, "000005");
    assert_true(mark_pixels(driver, 0, "placed = n + 1") > 40);
    assert_int_equal(mark_pixels(driver, 0, "lock(cell)"), 0);
    assert_true(mark_pixels(driver, 1, "lock(cell)") > 40);
    assert_true(mark_pixels(driver, 5, "if filled: unlock, skip") > 40);
    driver_close(driver);
}

static void the_pile_keeps_the_pieces_that_are_placed(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(STRIP, (DriverOptions){.tab = MANUAL_TAB, .layout = "pile"});
    assert_true(row_of(driver, "a") > row_of(driver, "PILE (READ ONLY)"));
    driver_type(driver, "0000");
    size_t in_cell = 0;
    size_t in_pile = 0;
    for (size_t i = 0; i < driver->caption_count; i++) {
        const Point place = rect_centre(driver->captions[i].rect);
        if (strcmp(driver->captions[i].string.text, "a") == 0) {
            in_cell += rect_contains(cell_rect(driver, 0), place);
            in_pile += place.y > row_of(driver, "PILE (READ ONLY)");
        }
    }
    assert_int_equal(in_cell, 1);
    assert_int_equal(in_pile, 1);
    assert_true(row_of(driver, "b") > row_of(driver, "PILE (READ ONLY)"));
    assert_text_is_tidy(driver);
    driver_close(driver);
}

static void a_narrow_row_has_one_button_for_all_layouts(void **state)
{
    (void)state;
    static const char *const layouts[][2] = {{"Pile", "PILE"},
                                             {"Allocation", "is held by"},
                                             {"States", "Red: a deadlock"},
                                             {"Timeline", "TIMELINE"}};
    Driver *driver = driver_open((DriverOptions){.path = "maps/jigsaw/2x2",
                                                 .rules = "neighbours",
                                                 .threads = 2,
                                                 .width = 800,
                                                 .height = 600});
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        assert_false(driver_shows(driver, layouts[i][1]));
        driver_click_on(driver, layouts[(i + COUNT_OF(layouts) - 1) % COUNT_OF(layouts)][0]);
        driver_click_on(driver, layouts[i][0]);
        driver_point(driver, (Point){0, 0});
        assert_true(driver_shows(driver, layouts[i][1]));
        assert_true(driver_shows(driver, "Search all schedules"));
        assert_text_is_tidy(driver);
        driver_wheel(driver, rect_centre(driver_stage(driver)), 3);
        driver_click(driver, rect_centre(driver_stage(driver)));
    }
    driver_close(driver);
}

/* Each pair of schedules leaves one cell in two states that must not be confused. */
static void states_differ_by_contrast_or_by_a_mark(void **state)
{
    (void)state;
    static const struct {
        const char *rules;
        const char *presses[2];
        uint32_t cell;
        Rect part; /* of the cell */
    } pairs[] = {
        {"no-locks", {"", "0000"}, 0, {0, 0, 1, 1}},                    /* empty, filled */
        {"no-locks", {"0", "00"}, 0, {0, 0, 1, 1}},                     /* searching, found */
        {"no-locks", {"00", "000"}, 0, {0, 0, 1, 1}},                   /* found, placed */
        {"no-locks", {"000", "030033"}, 0, {0.6, 0.6, 0.4, 0.4}},       /* filled, a race */
        {"no-locks", {"0300330000", "0300330000123"}, 2, {0, 0, 1, 1}}, /* empty, a hole */
        {"locks", {"", "0"}, 0, {0, 0, 0.4, 0.4}},                      /* free, locked */
        {"locks", {"0", "03"}, 0, {0.6, 0, 0.4, 0.4}},                  /* ready, waiting */
        {"neighbours", {"0", "00"}, 1, {0, 0, 0.4, 0.4}},               /* free, locked from afar */
        {"neighbours", {"00000001", "0000000101"}, 1, {0.3, 0, 0.7, 0.4}}, /* who waits for whom */
    };
    for (size_t i = 0; i < 2 * COUNT_OF(pairs); i++) {
        Driver *drivers[2];
        for (size_t side = 0; side < 2; side++) {
            drivers[side] =
                driver_open_text(STRIP, (DriverOptions){.tab = MANUAL_TAB,
                                                        .rules = pairs[i / 2].rules,
                                                        .theme = i % 2 ? &theme_light : &theme_dark,
                                                        .width = 1024,
                                                        .height = 768});
            for (const char *digit = pairs[i / 2].presses[side]; *digit; digit++)
                app_handle(&drivers[side]->app, (Action){ACTION_DIGIT, *digit - '0'});
            driver_point(drivers[side], POINTER_AWAY);
        }
        const Rect cell = cell_rect(drivers[0], pairs[i / 2].cell);
        const Rect part = pairs[i / 2].part;
        const Rect patch = {cell.x + part.x * cell.w, cell.y + part.y * cell.h, part.w * cell.w,
                            part.h * cell.h};
        if (!patches_differ(&drivers[0]->app.canvas, patch, &drivers[1]->app.canvas,
                            rect_centre(patch)))
            fail_msg("pair %zu looks alike in the %s theme", i / 2,
                     drivers[0]->app.frame.theme->name);
        driver_close(drivers[0]);
        driver_close(drivers[1]);
    }
}

static void keys_that_come_faster_than_frames_all_count(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(STRIP, (DriverOptions){.tab = MANUAL_TAB});
    for (int i = 0; i < 4; i++)
        app_handle(&driver->app, (Action){ACTION_DIGIT, 1});
    assert_int_equal(run_state_of(driver)->threads[1].placed, 1);
    driver_type(driver, "9");
    assert_title(driver, "event 4/");
    for (int i = 0; i < 3; i++)
        app_handle(&driver->app, (Action){ACTION_THREADS, 1});
    app_finish(&driver->app);
    assert_int_equal(run_state_of(driver)->thread_count, 7);
    driver_close(driver);
}

static void other_threads_or_another_strategy_run_it_again(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){.path = "maps/jigsaw/3x5", .threads = 2, .at = ENDLESS});
    driver_type(driver, "<<");
    assert_title(driver, "event 76/76");
    assert_true(driver_shows(driver, "15 pieces"));
    driver_click(driver, driver_find(driver, "Index"));
    assert_title(driver, "event 46/46");
    assert_true(driver_shows(driver, "lost swaps"));
    const JigsawEvent *const events = run_state_of(driver)->schedule->log.events;
    driver_click(driver, driver_find(driver, "Run again"));
    assert_ptr_not_equal(run_state_of(driver)->schedule->log.events, events);

    driver_press(driver, SDLK_SPACE);
    driver_press(driver, SDLK_TAB);
    assert_false(session_player(&driver->app.session)->playing);
    driver_click(driver, driver_find(driver, "Plain write"));
    driver_type(driver, ">");
    assert_int_equal(run_state_of(driver)->thread_count, 2);
    assert_int_equal(run_state_of(driver)->schedule->guard, JIGSAW_UNGUARDED);
    driver_close(driver);
}

static void a_large_puzzle_zooms_from_pixels_to_tabs(void **state)
{
    (void)state;
    Driver *driver = open_generated(400, 300, (DriverOptions){.threads = 1});
    assert_true(driver_shows(driver, "compare-and-swap"));
    assert_false(driver_shows(driver, "Scan"));
    app_handle(&driver->app, (Action){ACTION_GO_TO_ROW, 150 * 400 + 200});
    driver_point(driver, (Point){0, 0});
    assert_int_equal(body_colour(driver, 140 * 400 + 7), theme_dark.series[0]);
    assert_int_equal(body_colour(driver, 160 * 400 + 7), theme_dark.panel);
    assert_true(driver_shows(driver, "AT THREAD 0"));

    driver_type(driver, "0");
    driver_press(driver, SDLK_PAGEDOWN);
    const Point middle = rect_centre(driver->app.session.view->camera.fit);
    assert_true(rect_contains(cell_rect(driver, 150 * 400 + 200), middle));
    assert_false(driver_shows(driver, "by 0"));
    driver_wheel(driver, middle, 6);
    assert_true(rect_contains(cell_rect(driver, 150 * 400 + 199), driver_find(driver, "199x150")));
    driver_type(driver, "0");
    assert_true(camera_is_fitted(&driver->app.session.view->camera));
    driver_close(driver);
}

static void assert_refused(Driver *driver, const char *reason)
{
    assert_true(driver_shows(driver, reason));
    assert_int_not_equal(app_status(&driver->app), EXIT_SUCCESS);
    driver_close(driver);
}

static void what_cannot_be_shown_is_refused_with_its_cause(void **state)
{
    (void)state;
    assert_refused(driver_open_text(TEXT("1 1\ntop 1\nbottom 2\nleft 3\nright 4\na 1 5 2 3\n"),
                                    (DriverOptions){0}),
                   "no piece fits the cell in column 0, row 0");
    assert_refused(open_generated(400, 300, (DriverOptions){.strategy = "scan"}),
                   "up to 100,000 pieces");
    assert_refused(driver_open((DriverOptions){.path = "maps/diamond", .threads = 2}),
                   "has no --threads");
}

static void identical_pieces_get_a_warning(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_text(TEXT("2 1\ntop 1 1\nbottom 1 1\nleft 1\nright 1\na 1 1 1 1\nb 1 1 1 1\n"),
                         (DriverOptions){0});
    assert_true(driver_shows(driver, "Some pieces share"));
    driver_close(driver);
}

static void text_is_tidy_at_every_size(void **state)
{
    (void)state;
    static const int sizes[][2] = {{800, 600}, {1440, 900}, {2560, 1440}};
    static const uint32_t cases[][3] = {
        {1, 1, 1}, {3, 5, 4}, {24, 16, 8}, {2500, 2, 4}, {9, 9, 300}};
    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(cases); i++) {
        const int *size = sizes[i % COUNT_OF(sizes)];
        const uint32_t *shape = cases[i / COUNT_OF(sizes)];
        Driver *driver = open_generated(
            shape[0], shape[1],
            (DriverOptions){.threads = shape[2], .width = size[0], .height = size[1]});
        for (int tab = 0; tab < 2; tab++) {
            assert_text_is_tidy(driver);
            driver_press(driver, SDLK_END);
            assert_text_is_tidy(driver);
            driver_press(driver, SDLK_TAB);
        }
        driver_close(driver);
    }
}

static void the_camera_on_a_thread_does_not_depend_on_where_it_was(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/jigsaw/70x50", .at = 401});
    Camera *camera = &driver->app.session.view->camera;
    driver_type(driver, "2");
    const Point aimed = camera->centre;
    for (int i = 1; i <= 20; i++) {
        camera->centre = (Point){i / 23.0, i / 29.0};
        app_draw(&driver->app);
        assert_true(camera->centre.x == aimed.x && camera->centre.y == aimed.y);
    }
    driver_close(driver);
}

static void the_camera_finds_a_moving_thread_in_the_first_frame(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/jigsaw/70x50", .threads = 1});
    App *app = &driver->app;
    const Camera *camera = &app->session.view->camera;
    for (int step = 0; step < 12; step++) {
        app_handle(app, (Action){ACTION_STEP, 1});
        driver_wait(driver, 0.02);
        app_handle(app, (Action){ACTION_DIGIT, 0});
        app_draw(app);
        const Point first = camera->centre;
        app_draw(app);
        assert_true(camera->tracking && camera->centre.x == first.x && camera->centre.y == first.y);
        driver_type(driver, "0");
    }
    driver_close(driver);
}

static void an_answer_has_no_thread_to_follow(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(STRIP, (DriverOptions){.answer = TEXT("a b c\n")});
    Camera *camera = &driver->app.session.view->camera;
    *camera = (Camera){.zoom = 1.5, .centre = {0.25, 0.5}, .tracking = true};
    driver_wait(driver, 0);
    assert_true(!camera->tracking && camera->centre.x == 0.25);
    driver_close(driver);
}

static void tiny_pieces_stand_out_from_empty_cells_in_the_light_theme(void **state)
{
    (void)state;
    static const uint32_t sides[] = {90, 300};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const uint32_t side = sides[i];
        Driver *driver =
            open_generated(side, side, (DriverOptions){.theme = &theme_light, .threads = 1});
        const Rect cell = cell_rect(driver, side * side / 2 + side / 2);
        const Rect patch = rect_around(rect_centre(cell), 20, 20);
        assert_true(cell.w < JIGSAW_MIN_KNOB_CELL);
        Driver *full =
            open_generated(side, side, (DriverOptions){.theme = &theme_light, .threads = 1});
        driver_press(full, SDLK_END);
        assert_true(
            patches_differ(&driver->app.canvas, patch, &full->app.canvas, rect_centre(patch)));
        driver_close(full);
        driver_close(driver);
    }
}

static void real_threads_run_only_when_their_tab_is_shown(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(STRIP, (DriverOptions){.rules = "ordered"});
    View *view = driver->app.session.view;
    const size_t manual = view->tab;
    view->tab = 0;
    assert_int_equal(view->class->features(view).length, 0);
    view->tab = manual;
    driver_click_on(driver, "Threads");
    assert_true(view->class->features(view).length > 0);
    driver_press(driver, SDLK_END);
    assert_true(driver_shows(driver, "3/3"));
    driver_close(driver);

    driver = driver_open_text(TEXT("1 1\ntop 1\nbottom 2\nleft 3\nright 4\na 9 4 2 3\n"),
                              (DriverOptions){.rules = "ordered"});
    assert_null(driver->app.session.view);
    assert_contains(driver->app.session.loaded.error.message.text, "no piece");
    driver_close(driver);
}

static void many_threads_do_not_crowd(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/jigsaw/24x16",
                                                 .tab = MANUAL_TAB,
                                                 .threads = 32,
                                                 .at = 900,
                                                 .width = 800,
                                                 .height = 600});
    const Rect grid = camera_picture(&driver->app.session.view->camera);
    size_t discs = 0;
    size_t lanes = 0;
    Rect above = {0};
    for (const Caption *text = driver->captions; text < driver->captions + driver->caption_count;
         text++) {
        const Point centre = rect_centre(text->rect);
        if (!text_is_integer(text_of(text->string.text)) ||
            !rect_contains(driver_stage(driver), centre))
            continue;
        discs += rect_contains(grid, centre);
        if (centre.y > rect_bottom(grid)) {
            assert_true(lanes++ == 0 || text->rect.y >= rect_bottom(above));
            above = text->rect;
        }
    }
    assert_in_range(discs, 1, 2);
    assert_true(lanes >= 4);
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_on_a_thread_does_not_depend_on_where_it_was),
        cmocka_unit_test(the_camera_finds_a_moving_thread_in_the_first_frame),
        cmocka_unit_test(an_answer_has_no_thread_to_follow),
        cmocka_unit_test(a_recorded_run_fills_the_grid_and_empties_it_again),
        cmocka_unit_test(pieces_interlock_as_their_tabs_say),
        cmocka_unit_test(with_locks_the_second_thread_waits),
        cmocka_unit_test(without_locks_a_race_is_pointed_at_and_leaves_a_hole),
        cmocka_unit_test(a_race_that_lies_ahead_can_be_jumped_to),
        cmocka_unit_test(the_search_plays_a_bad_schedule_and_stops_at_its_fault),
        cmocka_unit_test(a_schedule_outlives_a_change_of_rules_or_strategy),
        cmocka_unit_test(each_thread_is_marked_at_its_next_line),
        cmocka_unit_test(a_narrow_row_has_one_button_for_all_layouts),
        cmocka_unit_test(the_pile_keeps_the_pieces_that_are_placed),
        cmocka_unit_test(states_differ_by_contrast_or_by_a_mark),
        cmocka_unit_test(keys_that_come_faster_than_frames_all_count),
        cmocka_unit_test(other_threads_or_another_strategy_run_it_again),
        cmocka_unit_test(a_large_puzzle_zooms_from_pixels_to_tabs),
        cmocka_unit_test(what_cannot_be_shown_is_refused_with_its_cause),
        cmocka_unit_test(identical_pieces_get_a_warning),
        cmocka_unit_test(real_threads_run_only_when_their_tab_is_shown),
        cmocka_unit_test(many_threads_do_not_crowd),
        cmocka_unit_test(text_is_tidy_at_every_size),
        cmocka_unit_test(tiny_pieces_stand_out_from_empty_cells_in_the_light_theme),
    };
    return cmocka_run_group_tests_name("jigsaw view", tests, NULL, NULL);
}
