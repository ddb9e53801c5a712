#include "core/engine/timeline.h"
#include "support/counter.h"
#include "support/testing.h"

enum { CHECKPOINTS = 100, MEMORY_CAP = CHECKPOINTS * COUNTER_BYTES };

static uint64_t work;

static Timeline *create(uint64_t length)
{
    Timeline *timeline = timeline_create(counter_start(length, &work), MEMORY_CAP);
    REQUIRE(timeline);
    return timeline;
}

static uint64_t seek(Timeline *timeline, Position goal)
{
    assert_int_equal(timeline_seek(timeline, goal, ENDLESS), SEEK_ARRIVED);
    return timeline_run(timeline)->position.step;
}

static void it_reaches_steps_and_rows_from_either_side(void **state)
{
    (void)state;
    Timeline *timeline = create(1005);
    assert_int_equal(seek(timeline, AT_STEP(777)), 777);
    assert_int_equal(seek(timeline, AT_ROW(77)), 770);
    assert_int_equal(seek(timeline, AT_ROW(90)), 900);
    assert_int_equal(seek(timeline, AT_STEP(899)), 899);
    assert_false(timeline_knows_end(timeline));
    assert_int_equal(seek(timeline, AT_STEP(5000)), 1005);
    assert_int_equal(seek(timeline, AT_ROW(0)), 0);
    assert_true(timeline_knows_end(timeline));
    assert_int_equal(timeline_furthest(timeline).step, 1005);
    timeline_destroy(timeline);
}

static void a_long_run_stays_under_the_cap_and_any_step_stays_near(void **state)
{
    (void)state;
    enum { LENGTH = 3000000 };
    Timeline *timeline = create(LENGTH);
    seek(timeline, AT_END);
    assert_int_equal(work, LENGTH);
    assert_in_range(timeline_memory(timeline), MEMORY_CAP / 2, MEMORY_CAP);
    for (uint64_t step = 1; step < LENGTH; step += LENGTH / 37) {
        work = 0;
        assert_int_equal(seek(timeline, AT_STEP(step)), step);
        assert_true(work <= 2 * LENGTH / CHECKPOINTS);
    }
    timeline_destroy(timeline);
}

static void effort_bounds_a_seek_and_none_of_it_is_wasted(void **state)
{
    (void)state;
    Timeline *timeline = create(ENDLESS);
    for (uint64_t slice = 1; slice < 10; slice++) {
        assert_int_equal(timeline_seek(timeline, AT_STEP(10000), 1000), SEEK_UNFINISHED);
        assert_int_equal(work, slice * 1000);
    }
    assert_int_equal(timeline_seek(timeline, AT_STEP(10000), 1000), SEEK_ARRIVED);
    timeline_destroy(timeline);
}

static void finding_the_end_does_not_move_the_run(void **state)
{
    (void)state;
    Timeline *timeline = create(5000);
    seek(timeline, AT_STEP(3));
    assert_int_equal(timeline_find_end(timeline, 4000), SEEK_UNFINISHED);
    assert_int_equal(timeline_find_end(timeline, 4000), SEEK_ARRIVED);
    assert_int_equal(timeline_furthest(timeline).step, 5000);
    assert_int_equal(timeline_run(timeline)->position.step, 3);
    timeline_destroy(timeline);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reaches_steps_and_rows_from_either_side),
        cmocka_unit_test(a_long_run_stays_under_the_cap_and_any_step_stays_near),
        cmocka_unit_test(effort_bounds_a_seek_and_none_of_it_is_wasted),
        cmocka_unit_test(finding_the_end_does_not_move_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
