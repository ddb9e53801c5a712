/* fillit's tasks in the You solve tab: finished by mouse and by keys in a real window. */
#include "core/fillit/task/rules.h"
#include "render/fillit/draw.h"
#include "support/driver.h"

/* The tab opens on the task that belongs to the strategy. */
static const char *strategy_for(FillitTaskKind kind)
{
    return kind == FILLIT_TASK_PRUNE ? "fast" : "backtrack";
}

static Driver *open_task(const FillitProblem *problem, FillitTaskKind kind, Options options)
{
    Buffer text = {0};
    fillit_print_problem(problem, &text);
    options.tab = "you solve";
    options.strategy = strategy_for(kind);
    Driver *driver = driver_open_text(buffer_text(&text), options);
    buffer_free(&text);
    return driver;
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

static Point point_for(const Driver *driver, uint32_t shape, uint32_t spot)
{
    return rect_centre(fillit_piece_box(grid_of(driver), shape, spot));
}

/* The driver makes the steps, and the script gets the same clicks. */
static void add_clicks(Buffer *script, Driver *driver, FillitTask task)
{
    while (!fillit_task_is_done(&task)) {
        const FillitRun *run = &task.search.state;
        const FillitStep step = fillit_task_right_step(&task);
        const char *button =
            step.kind == FILLIT_STEP_LIFT ? "Lift the latest piece" : "Grow the square";
        const Point point = step.kind == FILLIT_STEP_PLACE
                                ? point_for(driver, run->problem->shapes[run->depth], step.spot)
                                : driver_find(driver, button);
        driver_click(driver, point);
        assert_text_is_tidy(driver);
        assert_text_is_whole(driver);
        buffer_add(script, text_of(phrase("click %.0f %.0f\n", point.x, point.y).text));
        fillit_task_try(&task, step);
    }
    assert_title(driver, "you solve - done");
}

static void add_keys(Buffer *script, FillitTask task)
{
    buffer_add(script, TEXT("press"));
    for (uint32_t cursor = 0; !fillit_task_is_done(&task);) {
        const FillitRun *run = &task.search.state;
        const FillitStep step = fillit_task_right_step(&task);
        FillitBoard spots = fillit_shape_spots(run->problem->shapes[run->depth], run->side);
        for (uint32_t spot; step.kind == FILLIT_STEP_PLACE && fillit_board_next(&spots, &spot);)
            if (spot > cursor && spot <= step.spot)
                buffer_add(script, TEXT(" Right"));
        static const char *const keys[] = {" Return", " l", " g"};
        buffer_add(script, text_of(keys[step.kind]));
        fillit_task_try(&task, step);
        cursor = step.kind == FILLIT_STEP_LIFT ? run->event.spot : 0;
    }
    buffer_add_char(script, '\n');
}

static void finish_in_a_window(FillitTaskKind kind, FillitProblem problem, bool by_mouse)
{
    FillitTask task;
    REQUIRE(fillit_task_start(&task, kind, &problem));
    Buffer script = {0};
    buffer_add(&script, TEXT("cat > $scratch/pieces <<END\n"));
    fillit_print_problem(&problem, &script);
    buffer_add(&script,
               text_of(phrase("END\nxdotool mousemove 0 0\nvisualizer $scratch/pieces --view 'you "
                              "solve' --strategy %s --size 1024x768 & viewer=$!\n"
                              "await '*you solve*'\n",
                              strategy_for(kind))
                           .text));
    if (by_mouse) {
        Driver *driver = open_task(&problem, kind, (Options){.width = 1024, .height = 768});
        add_clicks(&script, driver, task);
        driver_close(driver);
    } else {
        add_keys(&script, task);
    }
    buffer_add(&script, TEXT("await '*you solve - done*'\npress ctrl+q; wait $viewer"));
    buffer_add_char(&script, '\0');
    run_with_display(buffer_text(&script).data);
    buffer_free(&script);
}

/* With two bars that cross, 4×4 is too small. */
static const FillitProblem grows = {4, {0, 1, 10, 9}, true};

static void backtracking_is_finished_by_mouse(void **state)
{
    (void)state;
    finish_in_a_window(FILLIT_TASK_BACKTRACK, grows, true);
}

static void pruning_is_finished_by_mouse(void **state)
{
    (void)state;
    finish_in_a_window(FILLIT_TASK_PRUNE, fillit_task_generate(FILLIT_TASK_PRUNE, 1), true);
}

static void backtracking_is_finished_by_keys(void **state)
{
    (void)state;
    finish_in_a_window(FILLIT_TASK_BACKTRACK, grows, false);
}

static void show_me_finishes_a_task_in_a_small_window(void **state)
{
    (void)state;
    for (FillitTaskKind kind = FILLIT_TASK_BACKTRACK; kind <= FILLIT_TASK_PRUNE; kind++) {
        const FillitProblem problem = fillit_task_generate(kind, 3);
        Driver *driver = open_task(&problem, kind, (Options){.width = 800, .height = 600});
        for (int step = 0; step < 21 && !strstr(app_title(&driver->app).text, "done"); step++) {
            driver_press(driver, SDLK_i);
            assert_text_is_whole(driver);
            driver_press(driver, SDLK_a);
            assert_text_is_whole(driver);
            assert_text_is_tidy(driver);
        }
        assert_title(driver, "you solve - done");
        driver_close(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(backtracking_is_finished_by_mouse),
        cmocka_unit_test(pruning_is_finished_by_mouse),
        cmocka_unit_test(backtracking_is_finished_by_keys),
        cmocka_unit_test(show_me_finishes_a_task_in_a_small_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
