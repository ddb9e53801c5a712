/* The pictures of a student's jigsaw: the answer, and the log. */
#include "support/driver.h"
#include "ui/sdl/window.h"

/* The solution is "a b" over "c d". No two tabs that should differ are equal. */
#define PILE                                                                                       \
    TEXT("2 2\ntop 21 22\nbottom 23 24\nleft 25 26\nright 27 28\n"                                 \
         "d 34 28 24 32\na 21 31 33 25\nc 33 32 23 26\nb 22 27 34 31\n")
#define TWO_THREADS "j.c:50: @create 0 1\nj.c:50: @create 0 2\nj.c:52: @join 0 1\n"
#define CIRCLE "j.c:20: @lock 1 1\nj.c:21: @lock 2 2\nj.c:24: @wait 1 2\nj.c:25: @wait 2 1\n"

static const DriverOptions small = {.theme = &theme_dark, .width = 800, .height = 600};

static Driver *open_answer(Text input, const char *answer)
{
    DriverOptions options = small;
    options.answer = text_of(answer);
    options.at_mistake = true;
    return driver_open_text(input, options);
}

/* The answer is empty, so a finding is a mistake. */
static Driver *open_log(const char *log, DriverOptions options)
{
    const ViewChoices choices = {.tab = LOG_TAB_NAME, .answer = TEXT(""), .log = text_of(log)};
    return driver_open_at(
        desktop_platform(), options,
        (Destination){.text = PILE, .name = "pile", .choices = choices, .names_step = true});
}

/* Clear of knobs, text and outlines. */
static Colour body_colour(const Driver *driver, uint32_t cell)
{
    const Rect picture = camera_picture(&driver->app.session.view->camera);
    const uint32_t row = cell / 2;
    return driver_pixel(driver,
                        picture_to_screen(picture, (Point){(cell % 2 + 0.2) / 2, (row + 0.8) / 2}));
}

static size_t red_on_stage(const Driver *driver)
{
    return driver_count(driver, driver_stage(driver), theme_dark.bad);
}

static void all_of_an_answer_is_shown_at_every_step(void **state)
{
    (void)state;
    Driver *driver = open_answer(PILE, "a ?\nc d\n");
    for (int round = 0; round < 2; round++) {
        for (uint32_t cell = 0; cell < 4; cell++)
            assert_int_equal(body_colour(driver, cell),
                             cell == 1 ? theme_dark.panel : theme_dark.series[0]);
        driver_press(driver, SDLK_HOME);
    }
    assert_true(driver_shows(driver, "does not tell in which order"));
    driver_close(driver);
}

/* Tabs 31 and 33 are both odd, so a knob between them would seem to fit. */
static void both_tabs_of_a_clash_are_shown_and_no_knob(void **state)
{
    (void)state;
    Driver *driver = open_answer(
        TEXT("2 1\ntop 21 21\nbottom 23 23\nleft 33\nright 31\na 21 31 23 35\nb 21 35 23 33\n"),
        "a b\n");
    const Rect picture = camera_picture(&driver->app.session.view->camera);
    const Point edge = rect_centre(picture);
    size_t beside_edge = 0;
    for (size_t i = 0; i < driver->caption_count; i++) {
        const Caption *caption = &driver->captions[i];
        const Point centre = rect_centre(caption->rect);
        if (point_distance(centre, edge) < picture.w / 10) {
            assert_string_equal(caption->string.text, centre.x < edge.x ? "31" : "33");
            beside_edge++;
        }
    }
    assert_int_equal(beside_edge, 2);
    const Rect socket = {edge.x + 28, edge.y - 20, 20, 40};
    assert_int_equal(driver_count(driver, socket, theme_dark.panel), 0);
    assert_true(driver_shows(driver, "E 31≠33"));
    assert_text_is_tidy(driver);
    driver_close(driver);
}

static void no_grid_is_drawn_for_no_answer(void **state)
{
    (void)state;
    static const char *const answers[] = {"", "Segmentation fault\n"};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        Driver *driver = open_answer(PILE, answers[i]);
        driver_press(driver, SDLK_END);
        assert_true(driver_shows(driver, "There is no answer"));
        assert_false(driver_shows(driver, "in cell 1,1"));
        const Rect stage = driver_stage(driver);
        assert_true(driver_count(driver, rect_around(rect_centre(stage), 200, 200),
                                 theme_dark.panel) < 200);
        assert_text_is_tidy(driver);
        driver_close(driver);
    }
}

static void fills_have_their_threads_colours_forward_and_back(void **state)
{
    (void)state;
    Driver *driver = open_log("@fill 0 0 a 1\n@fill 1 1 d 2\n@fill 0 0 a 3\n", small);
    const Colour *colours = theme_dark.series;
    const Colour first_cell[] = {theme_dark.panel, colours[1], colours[1], colours[3]};
    driver_press(driver, SDLK_END);
    for (size_t step = COUNT_OF(first_cell); step-- > 0;) {
        assert_int_equal(body_colour(driver, 0), first_cell[step]);
        assert_int_equal(body_colour(driver, 3), step >= 2 ? colours[2] : theme_dark.panel);
        driver_press(driver, SDLK_LEFT);
    }
    driver_close(driver);
}

static void a_wrong_piece_is_marked_from_its_line_on(void **state)
{
    (void)state;
    Driver *driver = open_log("@fill 0 0 a\n@fill 1 0 d\n@fill 0 1 c\n", small);
    driver_press(driver, SDLK_e);
    assert_title(driver, "line 2/3");
    assert_true(driver_shows(driver, "Printed d; b belongs here"));
    assert_true(red_on_stage(driver) > 0);
    driver_press(driver, SDLK_LEFT);
    assert_int_equal(red_on_stage(driver), 0);
    driver_close(driver);
}

static void a_plain_line_lights_the_cell_that_it_names(void **state)
{
    (void)state;
    Driver *driver = open_log("starting\nthread 7 found d\n", small);
    driver_press(driver, SDLK_END);
    assert_true(driver_shows(driver, "d belongs here"));
    assert_int_not_equal(body_colour(driver, 3), theme_dark.panel);
    assert_int_equal(body_colour(driver, 0), theme_dark.panel);
    driver_close(driver);
}

static void a_deadlock_shows_both_threads_with_their_places(void **state)
{
    (void)state;
    static const char *const logs[] = {TWO_THREADS CIRCLE, TWO_THREADS "@fill 0 0 a\n" CIRCLE};
    static const int sizes[][2] = {{420, 800}, {800, 600}, {1920, 1080}};
    for (size_t i = 0; i < COUNT_OF(logs) * COUNT_OF(sizes); i++) {
        const DriverOptions options = {.width = sizes[i / 2][0], .height = sizes[i / 2][1]};
        Driver *driver = open_log(logs[i % 2], options);
        assert_false(driver_shows(driver, "A deadlock"));
        driver_press(driver, SDLK_e);
        assert_true(driver_shows(driver, "A deadlock: 2 waits for 1, and 1 for 2"));
        assert_true(driver_shows(driver, "at j.c:21") && driver_shows(driver, "at j.c:25"));
        assert_text_is_tidy(driver);
        driver_close(driver);
    }
}

static void among_many_threads_those_of_the_deadlock_are_shown(void **state)
{
    (void)state;
    Buffer log = {0};
    for (int thread = 1; thread <= 500; thread++)
        buffer_add_format(&log, "@create 0 %d\n", thread);
    buffer_add(&log, TEXT("j.c:20: @lock 499 7\nj.c:21: @wait 300 7\n@exit 499\n\0"));
    Driver *driver = open_log(log.data, small);
    driver_press(driver, SDLK_e);
    assert_true(driver_shows(driver, "A deadlock: 499 keeps its lock"));
    assert_true(driver_find(driver, "300").y == driver_find(driver, "499").y);
    assert_true(driver_shows(driver, "more threads"));
    assert_text_is_tidy(driver);
    driver_close(driver);
    buffer_free(&log);
}

static void our_threads_are_shown_beside_theirs(void **state)
{
    (void)state;
    Driver *driver = open_log(TWO_THREADS "@fill 0 0 a\n" CIRCLE, small);
    driver_press(driver, SDLK_c);
    driver_press(driver, SDLK_END);
    assert_true(driver_shows(driver, "1/4") && driver_shows(driver, "4/4"));
    assert_text_is_tidy(driver);
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_of_an_answer_is_shown_at_every_step),
        cmocka_unit_test(both_tabs_of_a_clash_are_shown_and_no_knob),
        cmocka_unit_test(no_grid_is_drawn_for_no_answer),
        cmocka_unit_test(fills_have_their_threads_colours_forward_and_back),
        cmocka_unit_test(a_wrong_piece_is_marked_from_its_line_on),
        cmocka_unit_test(a_plain_line_lights_the_cell_that_it_names),
        cmocka_unit_test(a_deadlock_shows_both_threads_with_their_places),
        cmocka_unit_test(among_many_threads_those_of_the_deadlock_are_shown),
        cmocka_unit_test(our_threads_are_shown_beside_theirs),
    };
    return cmocka_run_group_tests_name("a student's jigsaw", tests, NULL, NULL);
}
