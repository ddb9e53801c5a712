#include "core/fillit/solve/fast.h"
#include "render/fillit/draw.h"
#include "support/contrast.h"
#include "support/driver.h"

#define ONE_PIECE ".#..\n###.\n....\n....\n"

static Driver *open_sample(const char *name, uint64_t step)
{
    static Phrase path;
    path = phrase("maps/fillit/%s", name);
    return driver_open((DriverOptions){.path = path.text, .at = step});
}

static Playback playback_of(const Driver *driver)
{
    return session_playback(&driver->app.session);
}

static const FillitRun *run_of(const Driver *driver)
{
    return fillit_run(playback_of(driver).run);
}

static Rect square_of(const Driver *driver)
{
    return camera_picture(&driver->app.session.view->camera);
}

/* Where a cell is drawn once the square has its final size, and so nearly fills the picture. */
static Rect cell_of(const Driver *driver, uint32_t cell)
{
    const Rect square = square_of(driver);
    const double side = run_of(driver)->side;
    const double cell_size = floor(square.w / side);
    const Rect cells = rect_around(rect_centre(square), cell_size * side, cell_size * side);
    return fillit_cell_rect((FillitGrid){{cells.x, cells.y}, cell_size}, cell);
}

/* Samples a cell away from its middle, where letters and symbols are drawn. */
static Colour colour_of(const Driver *driver, uint32_t cell)
{
    const Rect rect = cell_of(driver, cell);
    return driver_pixel(driver, point_offset(rect_centre(rect), 0, rect.h * 0.36));
}

static uint32_t count_crosses(const Driver *driver)
{
    uint32_t crosses = 0;
    FillitBoard cells = fillit_board_rectangle(run_of(driver)->side, run_of(driver)->side);
    for (uint32_t cell; fillit_board_next(&cells, &cell);) {
        const Rect rect = cell_of(driver, cell);
        const Point beside = point_offset(rect_centre(rect), rect.w * 0.18, 0);
        crosses += driver_pixel(driver, beside) == theme_dark.bad;
    }
    return crosses;
}

static void step_until(Driver *driver, FillitEventKind kind, FillitPrune prune)
{
    Player *player = current_player(&driver->app.session);
    do {
        REQUIRE(run_of(driver)->run.progress == PROGRESS_PAUSED);
        player_step(player, 1);
        player_finish(player);
    } while (run_of(driver)->event.kind != kind || run_of(driver)->event.prune != prune);
    driver_wait(driver, 0);
}

/* Takes one step as an arrow key does, and stops its animation at `phase`. */
static void begin_step(Driver *driver, int64_t direction, double phase)
{
    app_handle(&driver->app, (Action){ACTION_STEP, direction});
    driver_wait(driver, 0);
    while (playback_of(driver).phase * (double)direction < phase * (double)direction)
        app_update(&driver->app, 0.0005);
    driver_wait(driver, 0);
}

static void all_26_pieces_are_joined_lettered_and_of_their_own_colour(void **state)
{
    (void)state;
    Driver *driver = open_sample("alphabet", ENDLESS);
    const FillitRun *run = run_of(driver);
    assert_true(driver_shows(driver, "26/26") && driver_shows(driver, "Solved: 11×11"));
    for (uint32_t piece = 0; piece < FILLIT_MAX_PIECES; piece++) {
        const uint8_t *cells = fillit_shapes[run->problem->shapes[piece]].cells;
        const uint32_t spot = run->spots[piece];
        for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++) {
            const Rect rect = cell_of(driver, spot + cells[i]);
            assert_int_equal(colour_of(driver, spot + cells[i]), theme_swatches[piece]);
            if (i > 0 && cells[i] == cells[i - 1] + 1)
                assert_int_equal(driver_pixel(driver, (Point){rect.x, rect_centre(rect).y}),
                                 theme_swatches[piece]);
        }
        for (uint32_t other = 0; other < piece; other++)
            assert_int_not_equal(theme_swatches[other], theme_swatches[piece]);
        const Point letter = driver_find(driver, phrase("%c", fillit_letter(piece)).text);
        assert_true(driver_count(driver, rect_around(letter, 40, 40), theme_swatches[piece]) > 900);
    }
    driver_close(driver);
}

static void arrows_go_by_try_and_page_keys_by_placement(void **state)
{
    (void)state;
    Driver *driver = open_sample("eleven", 0);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_true(driver_shows(driver, "1/11") && driver_shows(driver, "Piece A fits here"));
    assert_int_equal(count_crosses(driver), 0);
    driver_press(driver, SDLK_RIGHT);
    assert_true(driver_shows(driver, "B does not fit at row 1, column 1: it collides in 2 cells"));
    assert_int_equal(count_crosses(driver), 2);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_title(driver, "eleven - fillit - step 4/679966");
    assert_true(driver_shows(driver, "2/11") && driver_shows(driver, "4 tries"));
    driver_press(driver, SDLK_PAGEUP);
    assert_title(driver, "step 1/");
    driver_close(driver);
}

static void a_piece_flies_from_the_tray_and_back_when_it_is_lifted(void **state)
{
    (void)state;
    Driver *driver = open_sample("eleven", 0);
    const Rect stage = driver_stage(driver);
    const Rect tray = {0, 200, stage.x, 260};
    const Rect between = {stage.x, stage.y, square_of(driver).x - stage.x, square_of(driver).h};
    assert_true(driver_count(driver, tray, theme_swatches[0]) > 400);
    begin_step(driver, 1, 0.7);
    assert_true(driver_count(driver, between, theme_swatches[0]) > 1000);
    driver_wait(driver, 1);
    driver_wait(driver, 1);
    driver_wait(driver, 1);
    assert_int_equal(driver_count(driver, between, theme_swatches[0]), 0);
    assert_int_equal(driver_count(driver, tray, theme_swatches[0]), 0);

    step_until(driver, FILLIT_LIFTED, FILLIT_PRUNE_EXHAUSTED);
    const Colour lifted = theme_swatches[run_of(driver)->event.piece];
    assert_int_equal(driver_count(driver, square_of(driver), lifted), 0);
    assert_true(driver_count(driver, tray, lifted) > 400);
    begin_step(driver, -1, 0.55);
    assert_true(driver_count(driver, between, lifted) > 1000);
    driver_close(driver);
}

static void the_square_grows_when_a_size_is_ruled_out(void **state)
{
    (void)state;
    Driver *driver = open_sample("four", 0);
    const size_t before = driver_count(driver, square_of(driver), theme_dark.panel);
    assert_true(driver_shows(driver, "3×3 ruled out: 16 cells need more than 9"));
    step_until(driver, FILLIT_GREW, FILLIT_PRUNE_EXHAUSTED);
    assert_true(driver_shows(driver, "4×4 ruled out: every arrangement fails"));
    const Colour added = colour_of(driver, fillit_cell(4, 4));
    assert_int_equal(driver_count(driver, square_of(driver), theme_dark.panel), before);
    FillitBoard cells = fillit_board_rectangle(5, 5);
    for (uint32_t cell; fillit_board_next(&cells, &cell);)
        assert_int_equal(colour_of(driver, cell) == added,
                         fillit_x(cell) == 4 || fillit_y(cell) == 4);
    driver_close(driver);
}

static void fast_shows_the_piece_the_trial_the_holes_and_the_prunes(void **state)
{
    (void)state;
    Driver *driver = open_sample("eleven", 0);
    driver_press(driver, SDLK_s);
    step_until(driver, FILLIT_REFUSED, FILLIT_PRUNE_AREA);
    assert_true(driver_shows(driver, "3/5") && driver_shows(driver, "out of reach"));
    assert_int_equal(count_crosses(driver), 3);
    FillitBoard holes = fillit_fast_holes(fillit_fast_run(playback_of(driver).run));
    for (uint32_t cell; fillit_board_next(&holes, &cell);)
        assert_int_equal(driver_pixel(driver, rect_centre(cell_of(driver, cell))),
                         theme_dark.muted);

    /* A is being fixed, and is solid with a halo; the trial packing is hollow. */
    step_until(driver, FILLIT_ASKED, FILLIT_NO_PRUNE);
    step_until(driver, FILLIT_PLACED, FILLIT_NO_PRUNE);
    const uint32_t trial_piece = run_of(driver)->event.piece;
    const Rect square = square_of(driver);
    assert_true(driver_count(driver, square, theme_swatches[0]) > 10000);
    assert_true(driver_count(driver, square, theme_dark.solid) > 1000);
    assert_true(driver_count(driver, square, fillit_style_hollow(&theme_dark, trial_piece).fill) >
                10000);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_true(driver_shows(driver, "1/11") && driver_shows(driver, "Piece A is fixed"));
    assert_int_equal(driver_count(driver, square, theme_dark.solid), 0);
    driver_close(driver);
}

static void at_speed_it_shows_where_the_time_goes(void **state)
{
    (void)state;
    Driver *driver = open_sample("sixteen", 2000000);
    assert_true(driver_shows(driver, "4×") && driver_shows(driver, "the latest moves"));
    const Rect stage = driver_stage(driver);
    const Rect bars = {rect_centre(stage).x, rect_bottom(stage) - 100, stage.w / 2, 100};
    assert_true(driver_shows(driver, "most: K"));
    assert_true(driver_count(driver, bars, theme_swatches['K' - 'A']) >
                20 * driver_count(driver, bars, theme_swatches[0]));

    driver_type(driver, "++++++++++");
    app_handle(&driver->app, (Action){ACTION_PLAY, 0});
    driver_wait(driver, 0.001);
    assert_true(driver_shows(driver, "1M×") && driver_shows(driver, "the whole run"));
    assert_true(driver_count(driver, square_of(driver), theme_swatches[0]) > 5000);
    assert_int_equal(driver_count(driver, square_of(driver), theme_swatches['H' - 'A']), 0);
    driver_close(driver);
}

/* The driver's own keys wait for the player to arrive, which here would take days. */
static void press_end_and_click(Driver *driver, const char *label)
{
    app_handle(&driver->app, (Action){ACTION_GO_TO_END, 0});
    for (int frame = 0; frame < 10000 && !driver_shows(driver, "Still searching 8×8"); frame++)
        driver_wait(driver, 0);
    assert_true(driver_shows(driver, "Roughly 0.0000"));
    const Hotspot *button = frame_hotspot_at(&driver->app.frame, driver_find(driver, label), false);
    REQUIRE(button && button->click.kind != ACTION_PICK);
    app_handle(&driver->app, button->click);
    app_finish(&driver->app);
    driver_wait(driver, 0);
    assert_false(driver_shows(driver, "Still searching"));
}

static void an_endless_search_can_be_stopped_or_switched_to_fast(void **state)
{
    (void)state;
    Driver *driver = open_sample("sixteen", 19000000);
    press_end_and_click(driver, "Stop here");
    assert_true(run_of(driver)->run.position.step > 19000000 && driver_shows(driver, "8×8"));
    press_end_and_click(driver, "Get the answer from Fast");
    assert_true(driver_shows(driver, "Solved: 9×9") && driver_shows(driver, "16/16"));
    driver_close(driver);
}

static void pointing_at_a_piece_tells_about_it(void **state)
{
    (void)state;
    Driver *driver = open_sample("eleven", 1);
    driver_point(driver, rect_centre(cell_of(driver, fillit_cell(2, 1))));
    assert_true(driver_shows(driver, "at row 1, column 1") && driver_shows(driver, "down 1 time"));
    driver_point(driver, (Point){130, 250});
    assert_true(driver_shows(driver, "Piece B") && driver_shows(driver, "in the tray"));
    driver_close(driver);
}

static void a_format_issue_is_noted_and_an_error_is_shown(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(ONE_PIECE "\n"), (DriverOptions){.at = ENDLESS});
    assert_true(driver_shows(driver, "Line 5: the school's graders would reject"));
    assert_true(driver_shows(driver, "Solved: 3×3"));
    driver_close(driver);
    driver = driver_open_text(TEXT(ONE_PIECE "\n#..#\n#..#\n....\n....\n"), (DriverOptions){0});
    assert_true(driver_shows(driver, "piece B is not a tetromino"));
    driver_close(driver);
}

static void assert_editor_names(const char *part, size_t times, const char *cause)
{
    Buffer text = {0};
    for (size_t i = 0; i < times; i++)
        buffer_add(&text, text_of(part));
    Driver *driver = driver_open_text(buffer_text(&text), (DriverOptions){.tab = "edit"});
    assert_true(driver_shows(driver, "Undo") && driver_shows(driver, cause));
    assert_true(text_equal(buffer_text(&driver->app.editing.document.text), buffer_text(&text)));
    driver_close(driver);
    buffer_free(&text);
}

static void an_input_past_a_limit_opens_in_the_editor_with_its_cause(void **state)
{
    (void)state;
    assert_editor_names(ONE_PIECE "\n", 27, "Line 131: more than 26 pieces");
    assert_editor_names(ONE_PIECE "\n", 5000, "Line 131: more than 26 pieces");
    assert_editor_names("####\n", 5000, "Line 5: the block of piece A");
    assert_editor_names("########\n", 8, "Line 1: the line is too long");
    assert_editor_names("....#\n", 4, "Line 1: the line is too long");
}

static void text_is_tidy_at_every_size(void **state)
{
    (void)state;
    static const char *const paths[] = {"maps/fillit/four", "maps/fillit/alphabet"};
    static const int sizes[][2] = {{800, 600}, {1024, 768}, {1920, 1080}};
    static const SDL_Keycode keys[] = {SDLK_PAGEDOWN, SDLK_END, SDLK_s, SDLK_HOME, SDLK_PAGEDOWN};
    for (size_t i = 0; i < COUNT_OF(paths) * COUNT_OF(sizes); i++) {
        const int *size = sizes[i % COUNT_OF(sizes)];
        Driver *driver = driver_open((DriverOptions){
            .path = paths[i / COUNT_OF(sizes)], .width = size[0], .height = size[1]});
        for (size_t key = 0; key < COUNT_OF(keys); key++) {
            driver_press(driver, keys[key]);
            assert_text_is_tidy(driver);
        }
        driver_close(driver);
    }
}

static void a_finished_search_counts_and_marks_its_holes(void **state)
{
    (void)state;
    Driver *driver = driver_open(
        (DriverOptions){.path = "maps/fillit/eleven", .strategy = "fast", .at = ENDLESS});
    driver_find(driver, "5/5");
    uint32_t dots = 0;
    FillitBoard cells = fillit_board_rectangle(7, 7);
    for (uint32_t cell; fillit_board_next(&cells, &cell);)
        dots +=
            driver_pixel(driver, rect_centre(cell_of(driver, cell))) == theme_dark.muted ? 1 : 0;
    assert_int_equal(dots, 5);
    driver_close(driver);
}

static Driver *open_pieces(FillitProblem problem, DriverOptions options)
{
    Buffer text = {0};
    fillit_print_problem(&problem, &text);
    Driver *driver = driver_open_text(buffer_text(&text), options);
    buffer_free(&text);
    return driver;
}

static void a_prune_shows_its_count_and_a_legend_of_just_that_step(void **state)
{
    (void)state;
    static const struct {
        FillitProblem problem;
        uint64_t step;
        const char *shown[4];
        const char *not_shown;
    } steps[] = {
        {{6, {14, 15, 8, 8, 9, 15}, true}, 0, {"25 − 24 = 1 to spare"}, "on trial"},
        {{6, {14, 15, 8, 8, 9, 15}, true},
         3,
         {"2 is more than 1", "to spare: 25 − 24", "out of reach", "on trial"},
         "being fixed"},
        {{4, {0, 0, 3, 1}, true}, 2, {"spots left for piece D", "pruned"}, "out of reach"},
        {{4, {6, 0, 6, 6}, true}, 2, {"3 is more than 2", "shaded", "pruned"}, "on trial"},
        {{4, {6, 7, 0, 0}, true},
         1,
         {"40", "34", "6 apart: not a multiple of 4", "new cell"},
         "pruned"},
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        Driver *driver =
            open_pieces(steps[i].problem, (DriverOptions){.strategy = "fast", .at = steps[i].step});
        for (size_t k = 0; k < COUNT_OF(steps[i].shown) && steps[i].shown[k]; k++)
            driver_find(driver, steps[i].shown[k]);
        assert_false(driver_shows(driver, steps[i].not_shown));
        assert_text_is_tidy(driver);
        assert_text_is_whole(driver);
        driver_close(driver);
    }
}

static void assert_cells_differ(const Driver *driver, uint32_t a, uint32_t b)
{
    const Canvas *canvas = &driver->app.canvas;
    if (!patches_differ(canvas, cell_of(driver, a), canvas, rect_centre(cell_of(driver, b))))
        fail_msg("cells %#x and %#x look alike in %s", a, b, app_title(&driver->app).text);
}

/* In hexadecimal a cell reads as its row, then its column. */
static void the_states_of_a_cell_can_be_told_apart_in_both_themes(void **state)
{
    (void)state;
    static const Theme *const themes[] = {&theme_dark, &theme_light};
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        DriverOptions options = {.strategy = "fast", .at = 1, .theme = themes[i]};
        Driver *driver = open_pieces((FillitProblem){5, {2, 2, 2, 2, 2}, true}, options);
        static const uint32_t empty_shaded_new[] = {0x00, 0x11, 0x55};
        for (size_t a = 0; a < COUNT_OF(empty_shaded_new); a++)
            for (size_t b = 0; b < a; b++)
                assert_cells_differ(driver, empty_shaded_new[a], empty_shaded_new[b]);
        driver_close(driver);

        options.path = "maps/fillit/eleven";
        options.at = 9;
        driver = driver_open(options);
        static const uint32_t empty_hole_cross_trial_pruned[] = {0x66, 0x02, 0x25, 0x16, 0x42};
        for (size_t a = 0; a < COUNT_OF(empty_hole_cross_trial_pruned); a++)
            for (size_t b = 0; b < a; b++)
                assert_cells_differ(driver, empty_hole_cross_trial_pruned[a],
                                    empty_hole_cross_trial_pruned[b]);
        driver_close(driver);
    }
}

/* The styles lie one under another. Two must differ in a cell, or in the label on it. */
static void the_styles_of_every_piece_can_be_told_apart_in_both_themes(void **state)
{
    (void)state;
    enum { SHAPE = 0, CELL = 40 };
    Driver *driver = open_sample("four", 0);
    Frame *frame = &driver->app.frame;
    const FillitGrid grid = {{CELL, CELL}, CELL};
    for (uint32_t i = 0; i < 2 * FILLIT_MAX_PIECES; i++) {
        const Theme *theme = frame->theme = i % 2 ? &theme_light : &theme_dark;
        const uint32_t piece = i / 2;
        FillitStyle styles[] = {{.fill = theme->panel},
                                fillit_style_solid(theme, piece),
                                fillit_style_solid(theme, piece),
                                fillit_style_hollow(theme, piece),
                                fillit_style_thin(theme, piece, theme->solid),
                                fillit_style_lifted(theme, piece)};
        styles[2].halo = theme->solid;
        styles[3].on_trial = true;
        canvas_fill(frame->canvas, canvas_bounds(frame->canvas), theme->panel);
        for (uint32_t a = 0; a < COUNT_OF(styles); a++) {
            const Rect box = fillit_piece_box(grid, SHAPE, fillit_cell(0, 2 * a));
            fillit_draw_piece(frame, piece, SHAPE, box, styles[a]);
            const Rect cell = {box.x + CELL, box.y - 2, CELL, CELL + 4};
            const Rect label = rect_around(rect_centre(cell), 24, 16);
            for (uint32_t b = 0; b < a; b++) {
                const Point other = point_offset(rect_centre(cell), 0, -2.0 * CELL * (a - b));
                if (!patches_differ(frame->canvas, cell, frame->canvas, other) &&
                    !patches_differ(frame->canvas, label, frame->canvas, other))
                    fail_msg("styles %u and %u of piece %u look alike in %s", a, b, piece,
                             theme->name);
            }
        }
    }
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_26_pieces_are_joined_lettered_and_of_their_own_colour),
        cmocka_unit_test(arrows_go_by_try_and_page_keys_by_placement),
        cmocka_unit_test(a_piece_flies_from_the_tray_and_back_when_it_is_lifted),
        cmocka_unit_test(the_square_grows_when_a_size_is_ruled_out),
        cmocka_unit_test(fast_shows_the_piece_the_trial_the_holes_and_the_prunes),
        cmocka_unit_test(at_speed_it_shows_where_the_time_goes),
        cmocka_unit_test(an_endless_search_can_be_stopped_or_switched_to_fast),
        cmocka_unit_test(pointing_at_a_piece_tells_about_it),
        cmocka_unit_test(a_format_issue_is_noted_and_an_error_is_shown),
        cmocka_unit_test(an_input_past_a_limit_opens_in_the_editor_with_its_cause),
        cmocka_unit_test(text_is_tidy_at_every_size),
        cmocka_unit_test(a_finished_search_counts_and_marks_its_holes),
        cmocka_unit_test(a_prune_shows_its_count_and_a_legend_of_just_that_step),
        cmocka_unit_test(the_states_of_a_cell_can_be_told_apart_in_both_themes),
        cmocka_unit_test(the_styles_of_every_piece_can_be_told_apart_in_both_themes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
