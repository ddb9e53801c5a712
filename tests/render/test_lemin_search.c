/* The pictures of the Search tab and of the task. */
#include "support/contrast.h"
#include "support/corridor_map.h"
#include "support/driver.h"

/* Both a and c lead to b. The first phase gives two paths; the second goes e, d, c, f. */
#define ROWS_MAP                                                                                   \
    "12\n##start\ns 0 4\na 5 0\nb 15 0\nc 5 4\nd 15 4\ne 5 8\nf 15 8\n##end\nt 20 4\n"             \
    "s-a\na-b\nb-t\ns-c\nc-d\nd-t\nc-b\nb-d\ns-e\ne-d\nc-f\nf-t\n"

static const Theme *const themes[] = {&theme_dark, &theme_light};

static Point place(const Driver *driver, double x, double y)
{
    return picture_to_screen(camera_picture(&driver->app.session.view->camera),
                             (Point){x / 20, y / 8});
}

static Driver *open_search(const char *map, const char *strategy, const Theme *theme)
{
    return driver_open_text(text_of(map),
                            (DriverOptions){.tab = "search", .strategy = strategy, .theme = theme});
}

static void go_to(Driver *driver, const char *event)
{
    for (int step = 0; step < 100; step++) {
        app_handle(&driver->app, (Action){ACTION_STEP, 1});
        driver_wait(driver, 0);
        driver_wait(driver, 5);
        const Run *run = session_playback(&driver->app.session).run;
        if (strcmp(run->strategy->event(run), event) == 0)
            return;
    }
    fail_msg("no step is called %s", event);
}

/* The string that is drawn at a point, or "". */
static const char *text_at(const Driver *driver, Point point)
{
    for (size_t i = 0; i < driver->caption_count; i++)
        if (rect_contains(driver->captions[i].rect, point))
            return driver->captions[i].string.text;
    return "";
}

static size_t count_of_text(const Driver *driver, const char *string)
{
    size_t count = 0;
    for (size_t i = 0; i < driver->caption_count; i++)
        count += strcmp(driver->captions[i].string.text, string) == 0;
    return count;
}

static bool has_colour(const Driver *driver, double x, double y, Colour colour)
{
    return driver_count(driver, rect_around(place(driver, x, y), 30, 30), colour) > 0;
}

static void the_level_graph_and_its_levels_last_for_the_phase(void **state)
{
    (void)state;
    Driver *driver = open_search(ROWS_MAP, "dinic", &theme_dark);
    for (const char *const *event = (const char *const[]){"levels", "found", "path", "path", NULL};
         *event; event++) {
        go_to(driver, *event);
        assert_true(driver_shows(driver, "Phase 1: the end is on level 3"));
        assert_string_equal(text_at(driver, place(driver, 5, 0)), "1");
        assert_string_equal(text_at(driver, place(driver, 15, 4)), "2");
        assert_true(has_colour(driver, 10, 2, theme_dark.accent));
        assert_false(has_colour(driver, 15, 2, theme_dark.accent));
    }
    go_to(driver, "levels");
    assert_true(driver_shows(driver, "Phase 2: the end is on level 5"));
    assert_string_equal(text_at(driver, place(driver, 15, 4)), "2");
    assert_string_equal(text_at(driver, place(driver, 5, 4)), "3");
    driver_press(driver, SDLK_x);
    assert_true(driver_shows(driver, "Phase 2: the end is on level 7"));
    go_to(driver, "bucket");
    assert_true(driver_shows(driver, "After Dinic"));
    driver_close(driver);
}

static void assert_in_a_row(const Driver *driver, const char *const *texts)
{
    size_t at = 0;
    while (at < driver->caption_count && strcmp(driver->captions[at].string.text, texts[0]) != 0)
        at++;
    for (size_t i = 1; texts[i]; i++) {
        REQUIRE(at + i < driver->caption_count);
        assert_string_equal(driver->captions[at + i].string.text, texts[i]);
        assert_true(driver->captions[at + i].rect.x > driver->captions[at + i - 1].rect.x);
    }
}

static void the_queue_is_drawn_from_front_to_back(void **state)
{
    (void)state;
    Driver *driver = open_search(ROWS_MAP, "edmonds-karp", &theme_dark);
    go_to(driver, "reach");
    assert_in_a_row(driver, (const char *const[]){"Queue", "front", "c", "e", "b", "back", NULL});
    assert_true(driver_shows(driver, "in the queue") && driver_shows(driver, "visited"));
    go_to(driver, "found");
    assert_int_equal(count_of_text(driver, "Queue"), 0);
    driver_close(driver);

    driver = open_search(ROWS_MAP, "optimal", &theme_dark);
    go_to(driver, "wave");
    assert_in_a_row(driver, (const char *const[]){"Priority queue", "a: 1", "c: 1", "e: 1", NULL});
    assert_true(driver_shows(driver, "in the priority queue") && driver_shows(driver, "settled"));
    driver_close(driver);
}

static void a_key_or_a_button_shows_the_residual_graph_and_splits_the_rooms(void **state)
{
    (void)state;
    Driver *driver = open_search(ROWS_MAP, "optimal", &theme_dark);
    go_to(driver, "path");
    assert_int_equal(count_of_text(driver, "−1"), 0);
    driver_press(driver, SDLK_g);
    assert_int_equal(count_of_text(driver, "−1"), 3);
    driver_click_on(driver, "Split");
    assert_int_equal(count_of_text(driver, "in"), 6);
    assert_int_equal(count_of_text(driver, "out"), 6);
    driver_point(driver, (Point){0, 0});
    assert_text_is_tidy(driver);
    driver_click_on(driver, "Flow");
    driver_press(driver, SDLK_x);
    assert_int_equal(count_of_text(driver, "−1") + count_of_text(driver, "in"), 0);
    go_to(driver, "backward");
    assert_int_equal(count_of_text(driver, "−1"), 1);
    driver_close(driver);

    Buffer big = corridor_map((CorridorRecipe){.ants = 400, .rooms = 400, .paths = 4, .seed = 1});
    driver = driver_open_text(buffer_text(&big), (DriverOptions){.tab = "search"});
    assert_false(driver_shows(driver, "Residual"));
    driver_close(driver);
    buffer_free(&big);
}

static void the_last_step_shows_a_cut_or_says_why_there_is_none(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {ROWS_MAP, "optimal", "Minimum cut: at most 3 paths"},
        {ROWS_MAP, "dinic", "Minimum cut: at most 3 paths"},
        {ROWS_MAP, "greedy", "No cut is shown: greedy"},
        {ROWS_MAP "s-t\n", "optimal", "No cut is shown: one link carries"},
        {"1\n##start\ns 0 0\na 1 1\nb 1 2\n##end\nt 2 0\ns-a\na-t\ns-b\nb-t\n", "optimal",
         "No cut is shown: more paths fit"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = open_search(cases[i][0], cases[i][1], &theme_dark);
        driver_press(driver, SDLK_END);
        assert_true(driver_shows(driver, cases[i][2]));
        assert_int_equal(driver_shows(driver, "minimum cut"), cases[i][2][0] == 'M');
        driver_close(driver);
    }
}

static void a_mark_is_at_its_room_or_link(void **state)
{
    (void)state;
    Driver *driver = open_search(ROWS_MAP, "optimal", &theme_dark);
    View *view = driver->app.session.view;
    const Playback playback = session_playback(&driver->app.session);
    Outline outline = {0};
    assert_true(view->class->locate(view, &playback, TEXT("d"), &outline));
    assert_int_equal(outline.count, 1);
    assert_true(point_distance(outline.points[0], place(driver, 15, 4)) < 1);
    assert_true(view->class->locate(view, &playback, TEXT("b-a"), &outline));
    assert_int_equal(outline.count, 2);
    assert_true(point_distance(point_lerp(outline.points[0], outline.points[1], 0.5),
                               place(driver, 10, 0)) < 1);
    for (const char *const *name = (const char *const[]){"z", "a-d", "a-", "a-a", "", NULL}; *name;
         name++)
        assert_false(view->class->locate(view, &playback, text_of(*name), NULL));
    driver_close(driver);
}

/* The cut is a and b. The room c is a dead end on the side of the start. */
#define CUT_MAP(more_rooms, more_links)                                                            \
    "9\n##start\ns 0 4\na 10 0\nb 10 6\nc 4 8\n" more_rooms "##end\nt 20 4\n"                      \
    "s-a\na-t\ns-b\nb-t\ns-c\n" more_links

static void a_slide_has_a_line_through_a_cut_only_if_no_link_crosses_it(void **state)
{
    (void)state;
    const char *const maps[] = {CUT_MAP("", ""), CUT_MAP("d 16 8\n", "c-d\n")};
    const Marks none = {0};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        Driver *driver = open_search(maps[i], "edmonds-karp", &theme_dark);
        go_to(driver, "cut");
        Playback playback = session_playback(&driver->app.session);
        playback.marks = &none;
        view_draw_alone(driver->app.session.view, &driver->app.frame, playback,
                        driver_stage(driver), 1);
        assert_int_equal(has_colour(driver, 10, 3, theme_dark.solid), i == 0);
        driver_close(driver);
    }
}

/* The best routes are equally long, and so all green. */
static void a_question_does_not_show_the_best_routes(void **state)
{
    (void)state;
    for (const char *const *layout = (const char *const[]){"map", "lanes", NULL}; *layout;
         layout++) {
        Driver *driver = driver_open_text(TEXT(ROWS_MAP), (DriverOptions){.layout = *layout});
        Playback playback = session_playback(&driver->app.session);
        const Rect stage = driver_stage(driver);
        for (int asks = 0; asks < 2; asks++) {
            playback.hides_answer = asks;
            view_draw_alone(driver->app.session.view, &driver->app.frame, playback, stage, 1);
            assert_int_equal(driver_count(driver, stage, theme_dark.good) == 0, asks);
        }
        driver_close(driver);
    }
}

/* A patch of a picture, kept to be compared with others. */
typedef struct Sample {
    const char *name;
    Canvas canvas;
    Point centre;
} Sample;

static Sample take_sample(Driver *driver, const char *name, Point centre)
{
    Canvas *screen = &driver->app.canvas;
    Sample sample = {.name = name, .centre = centre};
    REQUIRE(canvas_resize(&sample.canvas, screen->width, screen->height, screen->scale));
    canvas_paste(&sample.canvas, screen, (Point){0, 0});
    return sample;
}

/* Frees the samples. */
static void assert_all_differ(Sample *samples, size_t count, double size)
{
    for (size_t a = 0; a < count; a++)
        for (size_t b = 0; b < a; b++)
            if (!patches_differ(&samples[a].canvas, rect_around(samples[a].centre, size, size),
                                &samples[b].canvas, samples[b].centre))
                fail_msg("%s looks like %s", samples[a].name, samples[b].name);
    for (size_t i = 0; i < count; i++)
        canvas_free(&samples[i].canvas);
}

static void the_states_of_rooms_and_links_can_be_told_apart(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        Driver *driver = open_search(ROWS_MAP, "dinic", themes[i]);
        const Point room = place(driver, 5, 4);
        /* Between the link and the backward arrow over it. */
        const Point link = point_offset(place(driver, 8, 4), 0, -4);
        Sample rooms[5] = {take_sample(driver, "an unseen room", room)};
        Sample links[6] = {take_sample(driver, "an unused link", link)};
        go_to(driver, "phase");
        rooms[1] = take_sample(driver, "a queued room", room);
        go_to(driver, "levels");
        rooms[2] = take_sample(driver, "a visited room", room);
        links[1] = take_sample(driver, "a level link", link);
        go_to(driver, "path");
        go_to(driver, "found");
        links[2] = take_sample(driver, "an augmenting path", link);
        go_to(driver, "phase");
        rooms[3] = take_sample(driver, "a taken room", room);
        links[3] = take_sample(driver, "a path", link);
        go_to(driver, "found");
        links[4] = take_sample(driver, "a backward link", link);
        go_to(driver, "cancel");
        links[5] = take_sample(driver, "a cancelled link", place(driver, 10, 4));
        go_to(driver, "cut");
        rooms[4] = take_sample(driver, "a room of the cut", room);
        assert_all_differ(rooms, COUNT_OF(rooms), 56);
        assert_all_differ(links, COUNT_OF(links), 20);
        driver_close(driver);
    }
}

static void the_states_of_a_room_in_the_task_can_be_told_apart(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        Driver *driver = driver_open_text(
            TEXT(ROWS_MAP),
            (DriverOptions){.tab = "you solve", .strategy = "dinic", .theme = themes[i]});
        const Point start = driver_find(driver, "start");
        const Point end = driver_find(driver, "end");
        const Point c = point_lerp(start, end, 0.25);
        const Point d = point_lerp(start, end, 0.75);
        Sample rooms[6] = {take_sample(driver, "a free room", d)};
        driver_click(driver, d);
        assert_true(driver_shows(driver, "no link joins"));
        rooms[1] = take_sample(driver, "a wrong room", d);
        driver_press(driver, SDLK_DOWN);
        driver_press(driver, SDLK_DOWN);
        rooms[2] = take_sample(driver, "the cursor", c);
        driver_click(driver, c);
        driver_point(driver, (Point){0, 0});
        rooms[3] = take_sample(driver, "the last room that was picked", c);
        driver_press(driver, SDLK_a);
        driver_press(driver, SDLK_i);
        rooms[4] = take_sample(driver, "a hint", d);
        for (int step = 0; step < 5; step++)
            driver_press(driver, SDLK_a);
        assert_title(driver, "you solve - done");
        rooms[5] = take_sample(driver, "a room of the cut", d);
        assert_all_differ(rooms, COUNT_OF(rooms), 64);
        driver_close(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_level_graph_and_its_levels_last_for_the_phase),
        cmocka_unit_test(the_queue_is_drawn_from_front_to_back),
        cmocka_unit_test(a_key_or_a_button_shows_the_residual_graph_and_splits_the_rooms),
        cmocka_unit_test(the_last_step_shows_a_cut_or_says_why_there_is_none),
        cmocka_unit_test(a_mark_is_at_its_room_or_link),
        cmocka_unit_test(a_slide_has_a_line_through_a_cut_only_if_no_link_crosses_it),
        cmocka_unit_test(a_question_does_not_show_the_best_routes),
        cmocka_unit_test(the_states_of_rooms_and_links_can_be_told_apart),
        cmocka_unit_test(the_states_of_a_room_in_the_task_can_be_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
