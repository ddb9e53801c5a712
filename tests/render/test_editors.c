/* Each puzzle's editor: what the mouse does to the text. */
#include "support/places.h"

#include "core/base/random.h"

static Driver *edit(const char *text)
{
    return driver_open_text(text_of(text), (DriverOptions){.tab = "edit"});
}

static Text document(const Driver *driver)
{
    return buffer_text(&driver->app.editing.document.text);
}

static void assert_document(const Driver *driver, const char *expected)
{
    assert_text_equal(document(driver), expected);
    assert_text_equal(buffer_text(&driver->app.session.loaded.input), expected);
}

/* Clicks on a number field's value, and types another. */
static void set_number(Driver *driver, const char *label, const char *value)
{
    driver_click(driver, (Point){240, driver_find(driver, label).y});
    driver_type(driver, value);
    driver_press(driver, SDLK_RETURN);
}

static void an_anthill_is_built_from_blank_and_each_lack_is_named(void **state)
{
    (void)state;
    Driver *driver = edit("1\n##start\nx 0 0\n##end\ny 1 1\nx-y\n");
    driver_click_on(driver, "Blank");
    assert_true(driver_shows(driver, "no rooms yet"));
    driver_click(driver, room_place(driver, 4, 10));
    driver_click(driver, room_place(driver, 14.2, 5.8));
    driver_click(driver, room_place(driver, 24, 10));
    assert_true(driver_shows(driver, "no start yet"));
    driver_click_on(driver, "Start");
    driver_click(driver, room_place(driver, 4, 10));
    assert_true(driver_shows(driver, "no end yet"));
    driver_click_on(driver, "End");
    driver_click(driver, room_place(driver, 24, 10));
    driver_click_on(driver, "Link");
    driver_drag(driver, room_place(driver, 4, 10), room_place(driver, 14, 6));
    assert_true(driver_shows(driver, "No path leads from a to c"));
    driver_click_on(driver, "Moves");
    assert_true(driver_shows(driver, "nothing to play"));
    driver_drag(driver, room_place(driver, 14, 6), room_place(driver, 24, 10));
    assert_true(driver_shows(driver, "Solved: 10 ants in 11 turns"));
    set_number(driver, "Ants", "3");
    assert_document(driver, "3\n##start\na 4 10\nb 14 6\n##end\nc 24 10\na-b\nb-c\n");
    driver_click_on(driver, "Moves");
    assert_title(driver, "* - lem-in - turn ");
    assert_title(driver, "/4 - Vivarium");
    driver_close(driver);
}

#define FARM(ants, rooms, links) "# top\n" ants " # ants\n" rooms "# links\n" links "# end\n"
#define ROOMS "##start\ns 4 4 # here\nm-1 14 10\n##end\ne 24 16\n"
#define LINKS "s-m-1\nm-1-e\ne-m-1\n"

static void changes_to_an_anthill_touch_only_their_own_lines(void **state)
{
    (void)state;
    static const struct {
        const char *tool;
        Point from;
        Point to;
        const char *result;
    } cases[] = {
        {"Room",
         {4, 4},
         {6, 5},
         FARM("5", "##start\ns 6 5 # here\nm-1 14 10\n##end\ne 24 16\n", LINKS)},
        {"Room", {20, 4}, {20, 4}, FARM("5", ROOMS "a 20 4\n", LINKS)},
        {"Room", {4, 4}, {14, 10}, FARM("5", ROOMS, LINKS)},
        {"Link", {24, 16}, {4, 4}, FARM("5", ROOMS, LINKS) "e-s\n"},
        {"Link", {14, 10}, {24, 16}, FARM("5", ROOMS, "s-m-1\n")},
        {"Start",
         {14, 10},
         {14, 10},
         FARM("5", "s 4 4 # here\n##start\nm-1 14 10\n##end\ne 24 16\n", LINKS)},
        {"End",
         {4, 4},
         {4, 4},
         FARM("5", "##end\ns 4 4 # here\nm-1 14 10\n##start\ne 24 16\n", LINKS)},
        {"Erase", {9, 7}, {9, 7}, FARM("5", ROOMS, "m-1-e\ne-m-1\n")},
        {"Erase", {24, 16}, {24, 16}, FARM("5", "##start\ns 4 4 # here\nm-1 14 10\n", "s-m-1\n")},
    };
    Driver *driver = edit(FARM("5", ROOMS, LINKS));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        driver_click_on(driver, cases[i].tool);
        driver_drag(driver, room_place(driver, cases[i].from.x, cases[i].from.y),
                    room_place(driver, cases[i].to.x, cases[i].to.y));
        assert_document(driver, cases[i].result);
        driver_command(driver, SDLK_z);
    }
    set_number(driver, "Ants", "0");
    assert_true(driver_shows(driver, "Ants takes a number from 1"));
    driver_press(driver, SDLK_ESCAPE);
    driver_click_on(driver, "+");
    assert_document(driver, FARM("6", ROOMS, LINKS));
    driver_close(driver);
}

static void a_solvers_output_is_edited_as_its_map_alone(void **state)
{
    (void)state;
    const char *output =
        "2\n# mine\n##start\ns 0 0\n##end\ne 1 1\ns-e\nso far so good\n\nL1-e\nL2-e\n";
    Driver *driver = edit(output);
    driver_click_on(driver, "Moves");
    assert_title(driver, "turn 0/2");
    driver_click_on(driver, "Edit");
    driver_click_on(driver, "+");
    assert_document(driver, "3\n# mine\n##start\ns 0 0\n##end\ne 1 1\ns-e\n");
    driver_command(driver, SDLK_s);
    assert_true(driver_shows(driver, "my-lem-in.txt"));
    driver_press(driver, SDLK_ESCAPE);
    driver_command(driver, SDLK_z);
    assert_document(driver, output);
    driver_close(driver);
}

#define BAR "####\n....\n....\n....\n"
#define HOOK ".#..\n.#..\n.##.\n....\n"

static void tetrominoes_are_drawn_reordered_and_removed(void **state)
{
    (void)state;
    Driver *driver = edit(BAR);
    driver_click_on(driver, "+ Add");
    driver_drag(driver, cell_place(driver, "B", 1, 0), cell_place(driver, "B", 1, 2));
    assert_true(driver_shows(driver, "Piece B has 3 cells"));
    driver_click(driver, cell_place(driver, "B", 3, 3));
    assert_true(driver_shows(driver, "must touch"));
    driver_click(driver, cell_place(driver, "B", 3, 3));
    driver_click(driver, cell_place(driver, "B", 2, 2));
    assert_document(driver, BAR "\n" HOOK);
    assert_true(driver_shows(driver, "Solved: 4×4"));
    driver_drag(driver, driver_find(driver, "B"), driver_find(driver, "A"));
    assert_document(driver, HOOK "\n" BAR);
    driver_click_on(driver, "×");
    assert_document(driver, HOOK);
    assert_true(driver_shows(driver, "Solved: 3×3"));
    driver_click_on(driver, "×");
    assert_true(driver_shows(driver, "no pieces yet"));
    driver_close(driver);

    driver = driver_open((DriverOptions){.path = "maps/fillit/alphabet", .tab = "edit"});
    assert_false(driver_shows(driver, "+ Add"));
    driver_close(driver);
}

#define FIVE_BARS BAR "\n" BAR "\n" BAR "\n" BAR "\n" BAR "\n"
#define TWENTY_FIVE_BARS FIVE_BARS FIVE_BARS FIVE_BARS FIVE_BARS FIVE_BARS
#define WIDE "...###\n...#\n....\n....\n"

static void what_the_cards_cannot_show_stays_in_the_text(void **state)
{
    (void)state;
    Driver *driver = edit(TWENTY_FIVE_BARS BAR "\n" HOOK "\n" HOOK);
    driver_click_on(driver, "×");
    assert_document(driver, TWENTY_FIVE_BARS HOOK "\n" HOOK);
    driver_close(driver);

    driver = edit(BAR "\n" WIDE);
    driver_drag(driver, driver_find(driver, "B"), driver_find(driver, "A"));
    assert_document(driver, WIDE "\n" BAR);
    driver_click(driver, cell_place(driver, "A", 2, 0));
    assert_document(driver, "..##\n...#\n....\n....\n\n" BAR);
    driver_close(driver);
}

static void each_gesture_on_hexagons_becomes_a_command(void **state)
{
    (void)state;
    Driver *driver = edit("init 9 5");
    set_number(driver, "Paint by", "-3");
    set_number(driver, "Radius", "1");
    driver_drag(driver, hexagon_place(driver, 3, 1), hexagon_place(driver, 4, 1));
    driver_click_on(driver, "Trip");
    driver_click(driver, hexagon_place(driver, 0, 2));
    driver_click(driver, hexagon_place(driver, 8, 2));
    driver_click_on(driver, "Air route");
    driver_drag(driver, hexagon_place(driver, 0, 2), hexagon_place(driver, 7, 2));
    assert_document(driver, "init 9 5\nchange_cost 3 1 -3 1\nchange_cost 4 1 -3 1\n"
                            "travel_cost 0 2 8 2\ntoggle_air_route 0 2 7 2\ntravel_cost 0 2 8 2\n");
    assert_string_equal(session_stats(&driver->app.session).items[2].value.text, "2");

    driver_command(driver, SDLK_z);
    assert_string_equal(session_stats(&driver->app.session).items[2].value.text, "8");
    driver_press(driver, SDLK_PAGEUP);
    driver_click_on(driver, "Remove command");
    driver_click(driver, hexagon_place(driver, 1, 1));
    driver_press(driver, SDLK_ESCAPE);
    driver_drag(driver, hexagon_place(driver, 2, 0), hexagon_place(driver, 2, 4));
    set_number(driver, "Rows", "7");
    assert_document(driver, "init 9 7\nchange_cost 3 1 -3 1\ntoggle_air_route 2 0 2 4\n"
                            "travel_cost 0 2 8 2\n");
    driver_close(driver);
}

static void a_dial_counts_every_turn_while_the_view_lags(void **state)
{
    (void)state;
    Driver *driver = edit("init 9 5\n");
    for (int i = 0; i < 3; i++)
        app_handle(&driver->app, (Action){ACTION_ADJUST_NUMBER, 1});
    app_finish(&driver->app);
    assert_document(driver, "init 12 5\n");
    driver_close(driver);
}

static void commands_typed_in_the_player_are_saved_too(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT("init 9 5\n"), (DriverOptions){.at = 1});
    driver_type(driver, "/travel_cost 0 0 1 1");
    driver_press(driver, SDLK_RETURN);
    driver_command(driver, SDLK_s);
    Buffer saved = read_file(driver->temporary.text);
    assert_text_equal(buffer_text(&saved), "init 9 5\ntravel_cost 0 0 1 1\n");
    buffer_free(&saved);
    driver_close(driver);
}

static void a_jigsaw_is_the_one_that_generate_makes(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/jigsaw/3x5", .tab = "edit"});
    set_number(driver, "Seed", "77");
    set_number(driver, "Columns", "7");
    set_number(driver, "Seed", "78");
    driver_command(driver, SDLK_z);
    ShellResult outcome = shell_with("generate 7 5 77 --shuffle", "");
    assert_document(driver, outcome.out.data);
    assert_true(driver_shows(driver, "Solved: 35 pieces"));
    driver_find(driver, "77");
    shell_result_free(&outcome);
    driver_click_on(driver, "Blank");
    assert_true(driver_shows(driver, "no jigsaw yet"));
    set_number(driver, "Rows", "2");
    assert_true(driver_shows(driver, "Solved: 12 pieces"));
    driver_close(driver);
}

static Point anywhere(Random *random, Rect rect)
{
    return picture_to_screen(rect, (Point){random_fraction(random), random_fraction(random)});
}

/* Half of the time on some text, since that is where rooms, cards and buttons are. */
static Point target(const Driver *driver, Random *random)
{
    const Rect stage = rect_inset(driver_stage(driver), 1, 1);
    const Caption *caption =
        &driver->captions[random_below(random, (uint32_t)driver->caption_count)];
    const Point near = anywhere(random, rect_inset(caption->rect, -12, -20));
    return random_below(random, 2) && rect_contains(stage, near) ? near : anywhere(random, stage);
}

static void fumble(Driver *driver, Random *random)
{
    const uint32_t choice = random_below(random, 20);
    const Point from = target(driver, random);
    if (choice == 0)
        app_handle(&driver->app, (Action){ACTION_START_OVER, random_below(random, 2)});
    else if (choice < 4)
        app_handle(&driver->app, (Action){ACTION_UNDO, choice == 1 ? 1 : -1});
    else if (choice < 7)
        app_handle(&driver->app, (Action){ACTION_DIGIT, 1 + random_below(random, MAX_TOOLS)});
    else if (choice < 9 && edit_session_class(&driver->app.editing)->set_number)
        app_handle(&driver->app, (Action){ACTION_ADJUST_NUMBER, choice == 7 ? 1 : -1});
    else
        driver_drag(driver, from, choice % 2 ? from : target(driver, random));
}

static void undoing_random_edits_gives_back_every_byte(void **state)
{
    (void)state;
    static const char *const inputs[] = {
        "\xEF\xBB\xBF# hill\r\n3\r\n##START # here\r\na\t0 0\r\nb 9 1 \r\nc 4 8\r\n##end\r\nd 20 "
        "9\r\n"
        "a-b\r\nb-d\r\na-c\r\nc-d",
        "\n" BAR "\n\n" HOOK "\n##..\r\n##..\r\n....\r\n....",
        "init 6 4\r\n\r\nnonsense\r\nTRAVEL_COST 0 0 5 3",
        "1 1\r\ntop 1\r\nbottom 3\r\nleft 4\r\nright 2\r\nonly 1 2 3 4",
    };
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        Driver *driver = driver_open_text(
            text_of(inputs[i]), (DriverOptions){.tab = "edit", .width = 800, .height = 600});
        const Document *history = &driver->app.editing.document;
        Random random = {i};
        for (int step = 0; step < 120; step++)
            fumble(driver, &random);
        const size_t changes = history->done;
        const uint64_t last = text_hash(document(driver));
        assert_true(changes > 2);
        while (history->done > 0)
            app_handle(&driver->app, (Action){ACTION_UNDO, -1});
        app_finish(&driver->app);
        assert_document(driver, inputs[i]);
        assert_null(strchr(app_title(&driver->app).text, '*'));
        while (history->done < changes)
            app_handle(&driver->app, (Action){ACTION_UNDO, 1});
        assert_int_equal(text_hash(document(driver)), last);
        driver_close(driver);
    }
}

static void every_editor_is_tidy_in_the_smallest_window(void **state)
{
    (void)state;
    static const char *const paths[] = {"maps/lem-in/three-ways", "maps/lem-in/corridors",
                                        "maps/fillit/alphabet", "maps/movhex/two-hills.txt",
                                        "maps/jigsaw/3x5"};
    static const char *const buttons[] = {"Edit", "Blank", "Random"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Driver *driver =
            driver_open((DriverOptions){.path = paths[i], .width = 800, .height = 600});
        for (size_t j = 0; j < COUNT_OF(buttons); j++) {
            driver_click_on(driver, buttons[j]);
            driver_point(driver, (Point){1, 1});
            assert_text_is_tidy(driver);
        }
        assert_non_null(driver->app.session.view);
        driver_close(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_anthill_is_built_from_blank_and_each_lack_is_named),
        cmocka_unit_test(changes_to_an_anthill_touch_only_their_own_lines),
        cmocka_unit_test(a_solvers_output_is_edited_as_its_map_alone),
        cmocka_unit_test(tetrominoes_are_drawn_reordered_and_removed),
        cmocka_unit_test(what_the_cards_cannot_show_stays_in_the_text),
        cmocka_unit_test(each_gesture_on_hexagons_becomes_a_command),
        cmocka_unit_test(a_dial_counts_every_turn_while_the_view_lags),
        cmocka_unit_test(commands_typed_in_the_player_are_saved_too),
        cmocka_unit_test(a_jigsaw_is_the_one_that_generate_makes),
        cmocka_unit_test(undoing_random_edits_gives_back_every_byte),
        cmocka_unit_test(every_editor_is_tidy_in_the_smallest_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
