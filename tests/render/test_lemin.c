#include "core/lemin/map_edit.h"
#include "support/corridor_map.h"
#include "support/driver.h"
#include "ui/sdl/window.h"

#define ROOM_RADIUS 22.0

/* A start, one room and an end in a row, so that each is at a known place on the stage. */
#define ROW_MAP "2\n##start\ns 0 0\nm 5 0\n##end\ne 10 0\ns-m\nm-e\n"

static const Theme *const themes[] = {&theme_dark, &theme_light};

/* Inside the disc of a room of ROW_MAP, but off its number and its ant. */
static Point within_room(const Driver *driver, double along)
{
    const Point centre =
        picture_to_screen(camera_picture(&driver->app.session.view->camera), (Point){along, 0.5});
    return point_offset(centre, 0, ROOM_RADIUS * 0.8);
}

static Buffer big_map(void)
{
    return corridor_map((CorridorRecipe){.ants = 400, .rooms = 4000, .paths = 14, .seed = 1});
}

static void start_is_blue_end_is_red_and_an_occupied_room_is_white(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(ROW_MAP), (DriverOptions){0});
    const Colour start = driver_pixel(driver, within_room(driver, 0));
    const Colour end = driver_pixel(driver, within_room(driver, 1));
    assert_true((start & 0xFF) > 0xE0 && (start >> 16 & 0xFF) < 0x60);
    assert_true((end >> 16 & 0xFF) > 0xE0 && (end & 0xFF) < 0x80);
    assert_int_equal(driver_pixel(driver, within_room(driver, 0.5)), theme_dark.card);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_int_equal(driver_pixel(driver, within_room(driver, 0.5)), 0xFFFFFFFF);
    driver_press(driver, SDLK_t);
    assert_int_equal(driver_pixel(driver, within_room(driver, 0.5)), theme_light.solid);
    driver_press(driver, SDLK_END);
    assert_int_equal(driver_pixel(driver, within_room(driver, 0.5)), theme_light.card);
    driver_close(driver);
}

static void the_shortest_path_is_green_and_others_are_yellow(void **state)
{
    (void)state;
    Driver *driver =
        driver_open_text(TEXT("4\n##start\ns 5 0\na 0 5\nb 10 3\nc 10 7\n##end\ne 5 10\n"
                              "s-a\na-e\ns-b\nb-c\nc-e\n"),
                         (DriverOptions){0});
    const Rect stage = driver_stage(driver);
    const Rect left = {stage.x, stage.y + 60, stage.w / 2 - 40, stage.h - 60};
    const Rect right = {rect_centre(stage).x + 40, left.y, left.w, left.h};
    assert_true(driver_count(driver, left, theme_dark.good) > 200);
    assert_int_equal(driver_count(driver, left, theme_dark.secondary), 0);
    assert_true(driver_count(driver, right, theme_dark.secondary) > 200);
    assert_int_equal(driver_count(driver, right, theme_dark.good), 0);
    driver_close(driver);
}

static void paths_of_equal_length_are_all_green(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(
        TEXT("4\n##start\ns 0 5\na 5 0\nb 5 10\n##end\ne 10 5\ns-a\na-e\ns-b\nb-e\n"),
        (DriverOptions){0});
    assert_true(driver_count(driver, driver_stage(driver), theme_dark.good) > 200);
    assert_int_equal(driver_count(driver, driver_stage(driver), theme_dark.secondary), 0);
    driver_close(driver);
}

static void ants_walk_between_rooms_forward_and_back(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(ROW_MAP), (DriverOptions){0});
    const Point halfway = within_room(driver, 0.25);
    const Rect between = rect_around(halfway, 300, 4);
    for (int64_t way = 1; way >= -1; way -= 2) {
        assert_int_equal(driver_count(driver, between, theme_dark.solid), 0);
        app_handle(&driver->app, (Action){ACTION_STEP, way});
        driver_wait(driver, 0);
        while (player_playback(session_player(&driver->app.session)).phase * (double)way <
               0.5 * (double)way)
            driver_wait(driver, 0.002);
        assert_true(driver_count(driver, between, theme_dark.solid) > 20);
        driver_wait(driver, 1);
    }
    assert_title(driver, "turn 0/3");
    driver_close(driver);
}

static void the_verdict_sets_the_turns_beside_the_optimum(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/diamond"});
    assert_true(driver_shows(driver, "Legal and optimal"));
    assert_true(driver_shows(driver, "B › D › F"));
    driver_click(driver, driver_find(driver, "Greedy"));
    assert_true(driver_shows(driver, "12 turns; the optimum is 8"));
    assert_title(driver, "diamond - lem-in - turn 0/12 - Vivarium");
    driver_close(driver);
}

static void e_jumps_to_the_first_illegal_move_and_says_why(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"L1-m\nL2-m\nL1-e\nL2-e\n", "turn 2/4", "m holds L1 + L2"},
        {"L1-m\nL1-e L2-e\n", "turn 2/2", "No link from s to e"},
        {"L1-m\nL1-x\n", "turn 2/2", "L1-x: no such room"},
        {"L3-m\nL1-m\n", "turn 1/2", "L3-m: no such ant"},
        {"L1-m L1-e\nL2-m\n", "turn 1/2", "L1-e: an ant moves twice"},
        {"L1-m\nL1-e\nL1-m\n", "turn 3/3", "L1-m: an ant leaves the end"},
        {"L1-m\nL1-e L2\n", "turn 2/2", "L2: a malformed move"},
        {"L1-m\nL1-e\n", "turn 2/2", "L2 never arrives"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Phrase output = phrase(ROW_MAP "\n%s", cases[i][0]);
        Driver *driver = driver_open_text(text_of(output.text), (DriverOptions){0});
        assert_false(driver_shows(driver, cases[i][2]));
        driver_press(driver, SDLK_e);
        for (int layout = 0; layout < MAX_LAYOUTS; layout++) {
            assert_title(driver, cases[i][1]);
            assert_true(driver_shows(driver, cases[i][2]));
            driver_press(driver, SDLK_l);
        }
        driver_close(driver);
    }
}

static void hovering_gives_details_and_a_click_follows_an_ant(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(ROW_MAP), (DriverOptions){0});
    driver_point(driver, within_room(driver, 0.5));
    assert_true(driver_shows(driver, "At 5, 0, from line 4"));
    assert_true(driver_shows(driver, "2 links: s, e"));
    driver_press(driver, SDLK_RIGHT);
    assert_true(driver_shows(driver, "Sets out in turn 1, arrives in turn 2"));
    driver_click(driver, within_room(driver, 0.5));
    driver_wheel(driver, rect_centre(driver_stage(driver)), 4);
    driver_point(driver, (Point){0, 0});
    driver_press(driver, SDLK_RIGHT);
    assert_true(driver_shows(driver, "L1 in e"));
    assert_true(driver->app.session.view->camera.centre.x > 0.99);
    driver_press(driver, SDLK_ESCAPE);
    assert_false(driver_shows(driver, "L1 in e"));
    driver_close(driver);
}

static void find(Driver *driver, const char *name)
{
    driver_type(driver, phrase("/%s", name).text);
    driver_press(driver, SDLK_RETURN);
}

static void find_goes_to_a_room_or_an_ant(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){.path = "maps/lem-in/three-ways", .layout = "lanes"});
    assert_true(driver_shows(driver, "1 room that no ant visits is hidden"));
    find(driver, "STORE");
    assert_true(driver_shows(driver, "store"));
    find(driver, "L11");
    assert_title(driver, "turn 4/10");
    assert_true(driver_shows(driver, "L11 in attic"));
    find(driver, "L19");
    assert_true(driver_shows(driver, "No room or ant is called L19"));
    driver_close(driver);
}

static void the_layout_is_chosen_to_suit_the_map(void **state)
{
    (void)state;
    Buffer big = big_map();
    Buffer diagonal = read_file("maps/lem-in/corridors");
    const struct {
        Text map;
        const char *layout;
    } cases[] = {
        {TEXT(ROW_MAP), "map"},
        {TEXT("1\n##start\ns 0 0\na 1 1\nb 2 2\n##end\ne 3 3\ns-b\nb-a\na-e\ns-a\n"), "auto"},
        {buffer_text(&big), "lanes"},
        {buffer_text(&diagonal), "lanes"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = driver_open_text(cases[i].map, (DriverOptions){0});
        const View *view = driver->app.session.view;
        assert_string_equal(view->class->layouts[view_layout(view)], cases[i].layout);
        driver_close(driver);
    }
    buffer_free(&diagonal);
    buffer_free(&big);
}

static void the_search_shows_flow_being_cancelled(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/diamond", .tab = "search"});
    const Rect middle = rect_around(rect_centre(driver->app.session.view->camera.fit), 30, 30);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_true(driver_shows(driver, "12 best"));
    assert_int_equal(driver_count(driver, middle, theme_dark.bad), 0);
    for (int step = 0; step < 20 && !driver_shows(driver, "is cancelled"); step++)
        driver_press(driver, SDLK_RIGHT);
    assert_true(driver_count(driver, middle, theme_dark.bad) > 20);
    driver_press(driver, SDLK_END);
    assert_true(driver_shows(driver, "8 best"));
    driver_close(driver);
}

static void tour(Driver *driver)
{
    for (int screen = 0; screen < 2 * MAX_LAYOUTS; screen++) {
        for (int row = 0; row < 3; row++)
            driver_press(driver, SDLK_PAGEDOWN);
        assert_text_is_tidy(driver);
        driver_wheel(driver, rect_centre(driver_stage(driver)), 9);
        driver_point(driver, (Point){0, 0});
        assert_text_is_tidy(driver);
        driver_press(driver, screen == MAX_LAYOUTS - 1 ? SDLK_TAB : SDLK_l);
    }
    driver_close(driver);
}

static void labels_never_pile_up(void **state)
{
    (void)state;
    static const int sizes[][2] = {{800, 600}, {1920, 1080}};
    Buffer big = big_map();
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        DriverOptions options = {.width = sizes[i][0], .height = sizes[i][1], .theme = themes[i]};
        tour(driver_open_text(buffer_text(&big), options));
        options.path = "maps/lem-in/three-ways";
        tour(driver_open(options));
    }
    buffer_free(&big);
}

static void two_billion_ants_open_at_any_turn(void **state)
{
    (void)state;
    const Text map = TEXT("2147483647\n##start\ns 0 0\nm 5 0\n##end\ne 10 0\ns-m\nm-e\n");
    Driver *driver = driver_open_text(map, (DriverOptions){.at = 2000000000});
    assert_title(driver, "turn 2000000000/2147483648");
    assert_true(driver_shows(driver, "L2000000000"));
    assert_text_is_tidy(driver);
    driver_close(driver);
}

static void set_ants(Driver *driver, const char *count)
{
    driver_click(driver, (Point){240, driver_find(driver, "Ants").y});
    driver_type(driver, count);
    driver_press(driver, SDLK_RETURN);
}

static Text document(const Driver *driver)
{
    return buffer_text(&driver->app.editing.document.text);
}

static void the_ants_field_repairs_a_bad_number_of_ants(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"3000000000", "Line 1: over the limit of"},
        {"99999999999999999999999", "2,147,483,647"},
        {"0", "Line 1: there must be"},
        {"-4", "Line 1: there must be"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Phrase map = phrase("%s%s", cases[i][0], strchr(ROW_MAP, '\n'));
        Driver *driver = driver_open_text(text_of(map.text), (DriverOptions){.tab = "edit"});
        assert_true(driver_shows(driver, cases[i][1]));
        assert_true(driver_count(driver, driver_stage(driver), theme_dark.origin) > 200);
        set_ants(driver, "2");
        assert_text_equal(document(driver), ROW_MAP);
        assert_true(driver_shows(driver, "Solved: 2 ants in 3 turns"));
        driver_close(driver);
    }
}

static void the_editor_names_a_bad_room_and_keeps_its_line(void **state)
{
    (void)state;
    static const struct {
        int name_length;
        const char *x;
        const char *cause;
    } cases[] = {
        {NAME_MAX_BYTES + 1, "0", "Line 3: over the limit of 4,096"},
        {1, "99999999999", "Line 3: the coordinate"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer map = {0};
        buffer_add_format(&map, "2\n##start\n%0*d %s 0\nm 5 0\n##end\ne 10 0\nm-e\n",
                          cases[i].name_length, 0, cases[i].x);
        Driver *driver = driver_open_text(buffer_text(&map), (DriverOptions){.tab = "edit"});
        assert_true(driver_shows(driver, cases[i].cause));
        assert_int_equal(driver_count(driver, driver_stage(driver), theme_dark.origin), 0);
        set_ants(driver, "7");
        map.data[0] = '7';
        assert_true(text_equal(document(driver), buffer_text(&map)));
        driver_close(driver);
        buffer_free(&map);
    }
}

static void too_many_rooms_to_edit_is_not_a_lack_of_memory(void **state)
{
    (void)state;
    Buffer text = {0};
    LeminEditableMap map = {0};
    buffer_add(&text, TEXT("1\n"));
    for (uint32_t room = 0; room <= FARM_MAX_ROOMS; room++)
        buffer_add(&text, TEXT("a 0 0\n"));
    assert_true(lemin_map_read(&map, buffer_text(&text), &lemin_rules_default));
    assert_string_equal(map.missing.text, "Line 5,000,002: over the limit of 5,000,000 rooms");
    lemin_map_free(&map);
    buffer_free(&text);
}

static void the_camera_on_an_ant_does_not_depend_on_where_it_was(void **state)
{
    (void)state;
    Driver *driver = driver_open_address(
        desktop_platform(), (DriverOptions){0},
        TEXT("open: maps/lem-in/three-ways\nat: 1\nzoom: 3 0.5 0.5 follow\nline: ant 1\n"));
    Camera *camera = &driver->app.session.view->camera;
    const Point aimed = camera->centre;
    assert_true(aimed.x != 0.5);
    for (int i = 1; i <= 20; i++) {
        camera->centre = (Point){i / 23.0, i / 29.0};
        app_draw(&driver->app);
        assert_true(camera->centre.x == aimed.x && camera->centre.y == aimed.y);
    }
    driver_close(driver);
}

static void the_current_turn_has_all_its_moves(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/diamond", .at = 4});
    const Point paths = driver_find(driver, "2 PATHS");
    assert_true(driver_shows(driver, "L1-H L2-H L3-F") && driver_shows(driver, "L8-C"));
    assert_false(driver_shows(driver, "L10-C"));
    assert_text_is_whole(driver);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_true(driver_shows(driver, "L10-C"));
    driver_press(driver, SDLK_END);
    assert_true(driver_find(driver, "2 PATHS").y == paths.y);
    driver_close(driver);
}

static void each_of_hundreds_of_moves_can_be_reached(void **state)
{
    (void)state;
    enum { ANTS = 300 };
    for (int has_moves = 0; has_moves <= 1; has_moves++) {
        Buffer input = {0};
        buffer_add_format(&input, "%d\n##start\ns 0 0\n##end\ne 1 0\ns-e\n", ANTS);
        for (int ant = 1; has_moves && ant <= ANTS; ant++)
            buffer_add_format(&input, "%sL%d-e", ant == 1 ? "\n" : " ", ant);
        Driver *driver = driver_open_text(buffer_text(&input), (DriverOptions){.at = 1});
        for (int ant = 1; ant <= ANTS; ant++) {
            const Phrase move = phrase("L%d-e", ant);
            for (size_t i = driver->caption_count; !driver_shows(driver, move.text) && i-- > 0;) {
                if (strstr(driver->captions[i].string.text, " of 300")) {
                    driver_click(driver, rect_centre(driver->captions[i].rect));
                    break;
                }
            }
            assert_true(driver_shows(driver, move.text));
        }
        assert_text_is_whole(driver);
        driver_close(driver);
        buffer_free(&input);
    }
}

static void no_path_is_called_the_shortest_while_the_map_has_a_shorter_one(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.path = "maps/diamond"});
    driver_find(driver, "4 steps");
    assert_false(driver_shows(driver, "shortest"));
    driver_close(driver);
    driver = driver_open_text(TEXT("4\n##start\ns 5 0\na 0 5\nb 10 3\nc 10 7\n##end\ne 5 10\n"
                                   "s-a\na-e\ns-b\nb-c\nc-e\n"),
                              (DriverOptions){0});
    driver_find(driver, "3 steps, 1 longer");
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(start_is_blue_end_is_red_and_an_occupied_room_is_white),
        cmocka_unit_test(the_shortest_path_is_green_and_others_are_yellow),
        cmocka_unit_test(paths_of_equal_length_are_all_green),
        cmocka_unit_test(ants_walk_between_rooms_forward_and_back),
        cmocka_unit_test(the_verdict_sets_the_turns_beside_the_optimum),
        cmocka_unit_test(e_jumps_to_the_first_illegal_move_and_says_why),
        cmocka_unit_test(the_camera_on_an_ant_does_not_depend_on_where_it_was),
        cmocka_unit_test(hovering_gives_details_and_a_click_follows_an_ant),
        cmocka_unit_test(find_goes_to_a_room_or_an_ant),
        cmocka_unit_test(the_layout_is_chosen_to_suit_the_map),
        cmocka_unit_test(the_search_shows_flow_being_cancelled),
        cmocka_unit_test(labels_never_pile_up),
        cmocka_unit_test(two_billion_ants_open_at_any_turn),
        cmocka_unit_test(the_ants_field_repairs_a_bad_number_of_ants),
        cmocka_unit_test(the_editor_names_a_bad_room_and_keeps_its_line),
        cmocka_unit_test(too_many_rooms_to_edit_is_not_a_lack_of_memory),
        cmocka_unit_test(the_current_turn_has_all_its_moves),
        cmocka_unit_test(each_of_hundreds_of_moves_can_be_reached),
        cmocka_unit_test(no_path_is_called_the_shortest_while_the_map_has_a_shorter_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
