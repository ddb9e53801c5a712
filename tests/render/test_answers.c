/* Someone's answer in the window, for each puzzle. */
#include "support/driver.h"

#define PIECES TEXT("#...\n#...\n#...\n#...\n\n##..\n##..\n....\n....\n\n####\n....\n....\n....\n")
#define PILE                                                                                       \
    TEXT("2 2\ntop 1 2\nbottom 3 4\nleft 5 6\nright 7 8\nd 12 8 4 10\na 1 9 11 5\nc 11 10 3 6\nb " \
         "2 7 12 9\n")
#define TRIP TEXT("init 9 4\ntravel_cost 0 0 8 0\ninit 2 2\n")
#define MAP TEXT("2\n##start\ns 0 0\n##end\ne 2 0\na 1 1\ns-a\na-e\n")

static Driver *open_answer(Text input, const char *answer)
{
    return driver_open_text(input, (DriverOptions){.answer = text_of(answer),
                                                   .at_mistake = true,
                                                   .theme = &theme_dark,
                                                   .width = 800,
                                                   .height = 600});
}

static uint64_t step_of(const Driver *driver)
{
    return session_playback(&driver->app.session).run->position.step;
}

static size_t red_on_stage(const Driver *driver)
{
    return driver_count(driver, driver_stage(driver), theme_dark.bad);
}

static void it_opens_at_the_mistake_and_e_goes_back_there(void **state)
{
    (void)state;
    const struct {
        Text input;
        const char *answer;
        uint64_t step;
        const char *verdict;
        const char *detail;
    } cases[] = {
        {MAP, "L1-a\nL2-a\nL1-e L2-e\n", 2, "Illegal move in turn 2", "where L1 still stands"},
        {PIECES, "A.BB.\nA.BB.\nA....\nA....\nCCCC.\n", 2, "Wrong at piece B", "B starts at row 1"},
        {TRIP, "OK\n77\nOK\n", 2, "Wrong at command 2", "the answer: 77"},
        {PILE, "a b\nd c\n", 3, "Wrong at cell 0,1", "the north tab of d is 12"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = open_answer(cases[i].input, cases[i].answer);
        assert_int_equal(step_of(driver), cases[i].step);
        assert_true(driver_shows(driver, cases[i].detail));
        driver_press(driver, SDLK_HOME);
        assert_true(driver_shows(driver, cases[i].verdict));
        assert_false(driver_shows(driver, cases[i].detail));
        assert_text_is_tidy(driver);
        driver_press(driver, SDLK_F5);
        driver_press(driver, SDLK_e);
        assert_int_equal(step_of(driver), cases[i].step);
        assert_true(driver_shows(driver, cases[i].detail));
        driver_close(driver);
    }
}

static void only_a_wrong_piece_or_cell_is_marked_in_red(void **state)
{
    (void)state;
    const Text inputs[] = {PIECES, PILE};
    static const char *const answers[][2] = {
        {"ABB..\nABB..\nACCCC\nA....\n.....\n", "ABB..\nAB...\nACCCC\nA....\n.....\n"},
        {"a b\nc d\n", "a b\nc nothing\n"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(inputs); i++) {
        const bool wrong = i % 2 == 1;
        Driver *driver = open_answer(inputs[i / 2], answers[i / 2][wrong]);
        driver_press(driver, SDLK_END);
        assert_int_equal(driver_shows(driver, "Right: "), !wrong);
        assert_int_equal(red_on_stage(driver) > 0, wrong);
        driver_close(driver);
    }
}

static void an_empty_answer_is_said_to_be_none(void **state)
{
    (void)state;
    const Text inputs[] = {MAP, PIECES, TRIP, PILE};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        Driver *driver = open_answer(inputs[i], "");
        assert_true(driver_shows(driver, "Wrong"));
        assert_false(driver_shows(driver, "Legal"));
        driver_close(driver);
    }
}

static void a_typed_command_ends_the_verdict(void **state)
{
    (void)state;
    Driver *driver = open_answer(TRIP, "OK\n77\nOK\n");
    driver_type(driver, "/");
    driver_type(driver, "change_cost 0 0 1 1");
    driver_press(driver, SDLK_RETURN);
    assert_false(driver_shows(driver, "Wrong"));
    driver_close(driver);
}

static void a_grid_outlasts_a_look_at_the_editor_and_moves_can_be_compared_with_ours(void **state)
{
    (void)state;
    Driver *driver = open_answer(PILE, "a b\nd c\n");
    driver_click_on(driver, "Edit");
    assert_title(driver, "jigsaw - edit");
    driver_press(driver, SDLK_TAB);
    assert_true(driver_shows(driver, "Wrong at cell 0,1"));
    driver_close(driver);

    driver = open_answer(MAP, "L1-a\nL2-a\nL1-e L2-e\n");
    driver_press(driver, SDLK_c);
    driver_press(driver, SDLK_END);
    assert_true(driver_shows(driver, "Wrong in turn 2") && driver_shows(driver, "Done in 3 turns"));
    driver_close(driver);
}

static bool left_side_shows_whole(const Driver *driver, const char *string)
{
    for (size_t i = 0; i < driver->caption_count; i++) {
        const Caption *caption = &driver->captions[i];
        if (rect_right(caption->rect) < driver->cached.width / 2.0 &&
            strcmp(caption->string.text, string) == 0)
            return caption->whole;
    }
    return false;
}

/* The border's tab 1 is written above the grid, and its tab 3 below it. */
static void a_comparison_shows_all_of_a_grid(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(
        PILE, (DriverOptions){
                  .answer = TEXT("a b\nc d\n"), .compare = "scan", .width = 1440, .height = 600});
    driver_press(driver, SDLK_END);
    assert_true(left_side_shows_whole(driver, "1") && left_side_shows_whole(driver, "3"));
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_at_the_mistake_and_e_goes_back_there),
        cmocka_unit_test(only_a_wrong_piece_or_cell_is_marked_in_red),
        cmocka_unit_test(an_empty_answer_is_said_to_be_none),
        cmocka_unit_test(a_typed_command_ends_the_verdict),
        cmocka_unit_test(a_grid_outlasts_a_look_at_the_editor_and_moves_can_be_compared_with_ours),
        cmocka_unit_test(a_comparison_shows_all_of_a_grid),
    };
    return cmocka_run_group_tests_name("answers", tests, NULL, NULL);
}
