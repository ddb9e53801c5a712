/* The stage of fillit's tasks: what the pointer and the keys do there, and how wrong steps show. */
#include "core/fillit/fillit.h"
#include "core/fillit/task/rules.h"
#include "render/fillit/draw.h"
#include "support/contrast.h"
#include "support/driver.h"
#include "support/task_lines.h"

/* A task, drawn on all of a driver's canvas. */
typedef struct Stage {
    Driver *driver;
    TaskPlayer player;
    Point pointer;
    Point axes[3]; /* the numbers of column 1, row 1 and column 2, which are the first drawn */
    size_t axis_count;
} Stage;

static void on_text(void *context, Rect rect, const char *string, bool whole)
{
    Stage *stage = context;
    assert_true(whole);
    if (string[0] >= '1' && string[0] <= '9' && stage->axis_count < COUNT_OF(stage->axes))
        stage->axes[stage->axis_count++] = rect_centre(rect);
}

static void draw(Stage *stage)
{
    Frame *frame = &stage->driver->app.frame;
    frame->pointer = stage->pointer;
    frame->on_text = on_text;
    frame->on_text_context = stage;
    stage->axis_count = 0;
    task_player_draw(&stage->player, frame, canvas_bounds(frame->canvas));
}

/* With a seed, `problem` is not used. */
static Stage open_stage(FillitProblem problem, size_t kind, uint64_t seed, const Theme *theme)
{
    Buffer input = {0};
    Diagnostic error;
    Stage stage = {.pointer = POINTER_AWAY};
    stage.driver = driver_open(
        (DriverOptions){.path = "maps/fillit/four", .theme = theme, .width = 800, .height = 600});
    fillit_print_problem(&problem, &input);
    REQUIRE(task_player_open(&stage.player, (TaskChoice){&fillit_puzzle, kind, NULL, seed},
                             buffer_text(&input), &error));
    buffer_free(&input);
    draw(&stage);
    return stage;
}

static void close_stage(Stage *stage)
{
    task_player_close(&stage->player);
    driver_close(stage->driver);
}

static FillitGrid grid_of(const Stage *stage)
{
    const double size = stage->axes[2].x - stage->axes[0].x;
    return (FillitGrid){{stage->axes[0].x - size / 2, stage->axes[1].y - size / 2}, size};
}

static void point_at(Stage *stage, uint32_t cell)
{
    stage->pointer = rect_centre(fillit_cell_rect(grid_of(stage), cell));
    draw(stage);
}

static TaskReply act(Stage *stage, int kind, int64_t value)
{
    assert_true(task_player_handle(&stage->player, (Action){kind, value}, stage->pointer));
    draw(stage);
    return stage->player.reply;
}

static TaskReply press_button(Stage *stage, uint32_t step)
{
    const size_t button = step == FILLIT_STEP_LIFT ? 0 : 1;
    return act(stage, task_player_status(&stage->player).buttons[button].action.kind, 0);
}

/* By keys, the cursor goes back to the first spot, and then down and right. */
static TaskReply put_down(Stage *stage, uint32_t spot, bool by_mouse)
{
    if (by_mouse) {
        point_at(stage, spot);
        return act(stage, ACTION_PICK, 0);
    }
    const Action moves[] = {{ACTION_STEP, -1}, {ACTION_MOVE_DOWN, 1}, {ACTION_STEP, 1}};
    const uint32_t times[] = {FILLIT_CELLS, fillit_y(spot), fillit_x(spot)};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        for (uint32_t k = 0; k < times[i]; k++)
            task_player_handle(&stage->player, moves[i], stage->pointer);
    return act(stage, ACTION_ENTER, 0);
}

static void every_step_can_be_made_by_pointer_and_by_keys(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 8; seed++) {
        Stage stage = open_stage((FillitProblem){0}, seed % 2, 1 + seed / 2, &theme_dark);
        const FillitTask *task = (const FillitTask *)stage.player.task;
        for (uint32_t count = 0; !task->base.done; count++) {
            const Phrase right = right_line_of(&task->base);
            const TaskLine line = task_line_read(text_of(right.text));
            if (task_line_is(&line, "put", 3))
                put_down(&stage, fillit_cell(line.numbers[2] - 1, line.numbers[1] - 1),
                         (seed + count) % 3 != 0);
            else
                press_button(&stage,
                             task_line_is(&line, "grow", 0) ? FILLIT_STEP_GROW : FILLIT_STEP_LIFT);
            assert_int_equal(task->base.first_tries, count + 1);
        }
        close_stage(&stage);
    }
}

/* Whether the middle of a cell looks different from how it is on another stage. */
static bool differs(const Stage *stage, const Stage *other, uint32_t cell)
{
    const FillitGrid grid = grid_of(stage);
    const Rect rect =
        rect_inset(fillit_cell_rect(grid, cell), grid.cell_size / 30, grid.cell_size / 30);
    return patches_differ(&stage->driver->app.canvas, rect, &other->driver->app.canvas,
                          rect_centre(rect));
}

/* In hexadecimal a cell reads as its row, then its column. */
static void the_cursor_and_each_wrong_step_are_marked_in_both_themes(void **state)
{
    (void)state;
    enum { FLAT = 0, BLOCK = 2, T = 8 };
    static const Theme *const themes[] = {&theme_dark, &theme_light};
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        const FillitProblem problem = {3, {BLOCK, FLAT, T}, true};
        Stage before = open_stage(problem, FILLIT_TASK_BACKTRACK, 0, themes[i]);
        Stage stage = open_stage(problem, FILLIT_TASK_BACKTRACK, 0, themes[i]);
        act(&before, ACTION_ENTER, 0);
        act(&stage, ACTION_ENTER, 0);

        assert_contains(act(&stage, ACTION_ENTER, 0).sentence.text, "collides in 2 cells");
        assert_true(differs(&stage, &before, 0x00) && differs(&stage, &before, 0x01));
        assert_false(differs(&stage, &before, 0x20));

        assert_contains(press_button(&stage, FILLIT_STEP_LIFT).sentence.text, "row 3, column 1");
        assert_true(differs(&stage, &before, 0x20) && differs(&stage, &before, 0x23));
        assert_false(differs(&stage, &before, 0x30));

        point_at(&stage, 0x30);
        assert_true(differs(&stage, &before, 0x30) && differs(&stage, &before, 0x03));
        assert_contains(act(&stage, ACTION_PICK, 0).sentence.text, "you skipped row 3, column 1");
        assert_true(differs(&stage, &before, 0x20) && differs(&stage, &before, 0x30));

        act(&stage, ACTION_MOVE_DOWN, -1);
        assert_false(differs(&stage, &before, 0x30));
        assert_int_equal(act(&stage, ACTION_ENTER, 0).outcome, TASK_RIGHT);
        close_stage(&stage);
        close_stage(&before);
    }
}

static void a_tap_on_any_cell_of_the_only_placement_there_makes_it(void **state)
{
    (void)state;
    enum { FLAT = 0, BLOCK = 2, T = 8 };
    for (uint32_t cell = 0x20; cell <= 0x23; cell++) {
        Stage stage = open_stage((FillitProblem){3, {BLOCK, FLAT, T}, true}, FILLIT_TASK_BACKTRACK,
                                 0, &theme_dark);
        assert_int_equal(put_down(&stage, 0x00, true).outcome, TASK_RIGHT);
        assert_contains(put_down(&stage, 0x03, true).sentence.text, "collides");
        assert_contains(put_down(&stage, cell + 0x10, true).sentence.text, "you skipped");
        assert_contains(put_down(&stage, cell, true).sentence.text, "B goes to row 3, column 1");
        close_stage(&stage);
    }
}

/* The corner of the T's box is no cell of it, and the T fits at no spot in the last column. */
static void a_tap_where_no_spot_is_takes_the_placement_that_covers_it(void **state)
{
    (void)state;
    enum { BLOCK = 2, T = 8 };
    Stage stage =
        open_stage((FillitProblem){3, {BLOCK, T, T}, true}, FILLIT_TASK_BACKTRACK, 0, &theme_dark);
    put_down(&stage, 0x00, true);
    assert_contains(put_down(&stage, 0x23, true).sentence.text, "B goes to row 2, column 2");
    close_stage(&stage);
}

static void a_piece_that_is_longer_than_the_square_makes_it_grow(void **state)
{
    (void)state;
    Stage stage = open_stage((FillitProblem){1, {0}, true}, FILLIT_TASK_BACKTRACK, 0, &theme_dark);
    act(&stage, ACTION_STEP, 1);
    assert_contains(act(&stage, ACTION_ENTER, 0).sentence.text, "stick out");
    press_button(&stage, FILLIT_STEP_GROW);
    press_button(&stage, FILLIT_STEP_GROW);
    act(&stage, ACTION_ENTER, 0);
    assert_true(task_player_status(&stage.player).done);
    close_stage(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_can_be_made_by_pointer_and_by_keys),
        cmocka_unit_test(the_cursor_and_each_wrong_step_are_marked_in_both_themes),
        cmocka_unit_test(a_tap_on_any_cell_of_the_only_placement_there_makes_it),
        cmocka_unit_test(a_tap_where_no_spot_is_takes_the_placement_that_covers_it),
        cmocka_unit_test(a_piece_that_is_longer_than_the_square_makes_it_grow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
