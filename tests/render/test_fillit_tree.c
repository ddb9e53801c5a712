/* fillit's search tree, and the things that a lesson can mark. */
#include "core/fillit/fillit.h"
#include "render/fillit/draw.h"
#include "support/driver.h"

static uint64_t count_drawn_nodes(Driver *driver, const Run *run)
{
    Rect nodes[FILLIT_MAX_TREE_NODES] = {0};
    Frame frame = driver->app.frame;
    frame.on_text = NULL;
    const FillitDrawState state = {.run = fillit_run(run), .phase = 1};
    fillit_draw_tree(&frame, &state, nodes, canvas_bounds(frame.canvas));
    uint64_t count = 0;
    for (size_t i = 0; i < COUNT_OF(nodes); i++)
        count += nodes[i].w > 0;
    return count;
}

static void the_tree_has_the_root_and_a_node_for_each_placement_so_far(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){.path = "maps/fillit/four", .width = 640, .height = 360});
    static const FillitProblem problems[] = {{4, {18, 8, 17, 17}, true},
                                             {4, {3, 10, 11, 4}, true},
                                             {3, {1, 1, 0}, true},
                                             {4, {0, 0, 2, 2}, true}};
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        Run *run = fillit_backtrack.start(&problems[i]);
        REQUIRE(run);
        while (run->progress == PROGRESS_PAUSED && fillit_run(run)->event.kind != FILLIT_GREW) {
            fillit_backtrack.advance(run, AT_STEP(run->position.step + 1));
            assert_int_equal(count_drawn_nodes(driver, run), 1 + run->position.row);
        }
        run_destroy(run);
    }
    driver_close(driver);
}

static void a_piece_is_marked_along_its_own_edge(void **state)
{
    (void)state;
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++) {
        const FillitProblem problem = {1, {(uint8_t)shape}, true};
        Run *run = strategy_solve(&fillit_backtrack, &problem);
        REQUIRE(run);
        Outline outline = {0};
        assert_true(fillit_locate(fillit_run(run), &(FillitPlaces){.grid.cell_size = 1}, TEXT("A"),
                                  &outline));
        double twice_area = 0;
        for (size_t i = 0; i < outline.count; i++) {
            const Point a = outline.points[i];
            const Point b = outline.points[(i + 1) % outline.count];
            twice_area += a.x * b.y - b.x * a.y;
        }
        assert_int_equal(lround(twice_area), 2 * FILLIT_SHAPE_CELLS);
        run_destroy(run);
    }
}

static void a_mark_must_name_something_that_is_there(void **state)
{
    (void)state;
    static const char *const good[] = {"B", "card B", "1 1", "3 3", "1 2 to 3 3", "node 1"};
    static const char *const bad[] = {"",           "C",      "card C",     "card",
                                      "0 1",        "1 4",    "2 2 to 1 3", "1 2 to 2 1",
                                      "1 1 or 2 2", "node 0", "node 41",    "1 1 to 2 2 to 3 3"};
    const FillitProblem problem = {2, {2, 2}, true};
    FillitRun run;
    fillit_run_start(&run, &fillit_backtrack, &problem);
    const FillitPlaces places = {0};
    for (size_t i = 0; i < COUNT_OF(good); i++)
        assert_true(fillit_locate(&run, &places, text_of(good[i]), NULL));
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(fillit_locate(&run, &places, text_of(bad[i]), NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tree_has_the_root_and_a_node_for_each_placement_so_far),
        cmocka_unit_test(a_piece_is_marked_along_its_own_edge),
        cmocka_unit_test(a_mark_must_name_something_that_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
