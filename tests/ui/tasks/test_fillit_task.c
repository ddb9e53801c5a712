/* fillit's tasks in the You solve tab: finished by mouse and by keys in a real window. */
#include "core/fillit/task/rules.h"
#include "render/fillit/draw.h"
#include "support/driver.h"
#include "support/task_lines.h"

/* The tab opens on the task that belongs to the strategy. */
static const char *strategy_for(FillitTaskKind kind)
{
    return kind == FILLIT_TASK_PRUNE ? "fast" : "backtrack";
}

static Driver *open_task(Text input, FillitTaskKind kind, DriverOptions options)
{
    options.tab = "you solve";
    options.strategy = strategy_for(kind);
    return driver_open_text(input, options);
}

/* Finds the square by its axes, whose numbers are drawn as column 1, row 1, column 2, and so on. */
static FillitGrid grid_of(const Driver *driver)
{
    const Caption *at = driver->captions;
    for (; strcmp(at[0].string.text, "1") != 0 || strcmp(at[1].string.text, "1") != 0 ||
           strcmp(at[2].string.text, "2") != 0;
         at++)
        REQUIRE(at + 3 < driver->captions + driver->caption_count);
    const double size = rect_centre(at[2].rect).x - rect_centre(at[0].rect).x;
    return (FillitGrid){
        {rect_centre(at[0].rect).x - size / 2, rect_centre(at[1].rect).y - size / 2}, size};
}

static Point point_for(const Driver *driver, uint32_t spot)
{
    return rect_centre(fillit_cell_rect(grid_of(driver), spot));
}

/* Makes the right step. Returns its spot, or FILLIT_STEP_LIFT or FILLIT_STEP_GROW. */
static uint32_t make_right_step(FillitTask *task)
{
    const Phrase right = right_line_of(&task->base);
    const TaskLine line = task_line_read(text_of(right.text));
    assert_int_equal(play_line(&task->base, right).outcome, TASK_RIGHT);
    if (task_line_is(&line, "put", 3))
        return fillit_cell(line.numbers[2] - 1, line.numbers[1] - 1);
    return task_line_is(&line, "grow", 0) ? FILLIT_STEP_GROW : FILLIT_STEP_LIFT;
}

/* The driver makes the steps, and the script gets the same clicks. */
static void add_clicks(Buffer *script, Driver *driver, FillitTask *task)
{
    while (!task->base.done) {
        const uint32_t step = make_right_step(task);
        const char *button = step == FILLIT_STEP_LIFT ? "Lift the latest piece" : "Grow the square";
        const Point point =
            step < FILLIT_CELLS ? point_for(driver, step) : driver_find(driver, button);
        driver_click(driver, point);
        assert_text_is_tidy(driver);
        assert_text_is_whole(driver);
        buffer_add(script, text_of(phrase("click %.0f %.0f\n", point.x, point.y).text));
    }
    assert_title(driver, "you solve - done");
}

static void add_keys(Buffer *script, FillitTask *task)
{
    buffer_add(script, TEXT("press"));
    for (uint32_t cursor = 0; !task->base.done;) {
        const FillitRun *run = &task->search.state;
        FillitBoard spots = fillit_shape_spots(run->problem->shapes[run->depth], run->side);
        const uint32_t step = make_right_step(task);
        for (uint32_t spot; step < FILLIT_CELLS && fillit_board_next(&spots, &spot);)
            if (spot > cursor && spot <= step)
                buffer_add(script, TEXT(" Right"));
        if (step < FILLIT_CELLS)
            buffer_add(script, TEXT(" Return"));
        else
            buffer_add(script, text_of(step == FILLIT_STEP_LIFT ? " l" : " g"));
        cursor = step == FILLIT_STEP_LIFT ? run->event.spot : 0;
    }
    buffer_add_char(script, '\n');
}

static void finish_in_a_window(FillitTaskKind kind, Text input, bool by_mouse)
{
    FillitTask *task = (FillitTask *)open_task_on(&fillit_task_rules, kind, input);
    Buffer script = {0};
    buffer_add(&script, TEXT("cat > $scratch/pieces <<END\n"));
    buffer_add(&script, input);
    buffer_add(&script,
               text_of(phrase("END\nxdotool mousemove 0 0\nvisualizer $scratch/pieces --view 'you "
                              "solve' --strategy %s --size 1024x768 & viewer=$!\n"
                              "await '*you solve*'\n",
                              strategy_for(kind))
                           .text));
    if (by_mouse) {
        Driver *driver = open_task(input, kind, (DriverOptions){.width = 1024, .height = 768});
        add_clicks(&script, driver, task);
        driver_close(driver);
    } else {
        add_keys(&script, task);
    }
    buffer_add(&script, TEXT("await '*you solve - done*'\npress ctrl+q; wait $viewer"));
    buffer_add_char(&script, '\0');
    run_with_display(buffer_text(&script).data);
    buffer_free(&script);
    close_task(&task->base);
}

/* With two bars that cross, 4×4 is too small. */
static void finish_a_square_that_grows(bool by_mouse)
{
    Buffer input = {0};
    fillit_print_problem(&(FillitProblem){4, {0, 1, 10, 9}, true}, &input);
    finish_in_a_window(FILLIT_TASK_BACKTRACK, buffer_text(&input), by_mouse);
    buffer_free(&input);
}

static void backtracking_is_finished_by_mouse(void **state)
{
    (void)state;
    finish_a_square_that_grows(true);
}

static void pruning_is_finished_by_mouse(void **state)
{
    (void)state;
    Buffer input = {0};
    fillit_task_rules.generate(FILLIT_TASK_PRUNE, 1, &input);
    finish_in_a_window(FILLIT_TASK_PRUNE, buffer_text(&input), true);
    buffer_free(&input);
}

static void backtracking_is_finished_by_keys(void **state)
{
    (void)state;
    finish_a_square_that_grows(false);
}

static void show_me_finishes_a_task_in_a_small_window(void **state)
{
    (void)state;
    for (FillitTaskKind kind = FILLIT_TASK_BACKTRACK; kind <= FILLIT_TASK_PRUNE; kind++) {
        Buffer input = {0};
        fillit_task_rules.generate(kind, 3, &input);
        Driver *driver =
            open_task(buffer_text(&input), kind, (DriverOptions){.width = 800, .height = 600});
        for (int step = 0; step < 21 && !strstr(app_title(&driver->app).text, "done"); step++) {
            driver_press(driver, SDLK_i);
            assert_text_is_whole(driver);
            driver_press(driver, SDLK_a);
            assert_text_is_whole(driver);
            assert_text_is_tidy(driver);
        }
        assert_title(driver, "you solve - done");
        driver_close(driver);
        buffer_free(&input);
    }
}

static void the_prune_strategy_opens_the_task_of_its_name(void **state)
{
    (void)state;
    Driver *driver = driver_open(
        (DriverOptions){.path = "maps/fillit/four", .tab = "you solve", .strategy = "prune"});
    assert_true(driver_shows(driver, "to spare"));
    driver_close(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(backtracking_is_finished_by_mouse),
        cmocka_unit_test(pruning_is_finished_by_mouse),
        cmocka_unit_test(backtracking_is_finished_by_keys),
        cmocka_unit_test(the_prune_strategy_opens_the_task_of_its_name),
        cmocka_unit_test(show_me_finishes_a_task_in_a_small_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
