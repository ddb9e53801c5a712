/* The Movhex task in the real window. The driver plays it first, to find out what to click. */
#include "render/movhex/draw.h"
#include "support/driver.h"

#include <inttypes.h>

static const MovhexTaskView *task_of(const Driver *driver)
{
    return (const MovhexTaskView *)driver->app.task.task;
}

static void add_click(Buffer *script, Point point)
{
    buffer_add_format(script, "click %.0f %.0f\n", point.x, point.y);
}

/* A hexagon may have the same digit, so the key is known by its row. */
static Point key_place(const Driver *driver, const char *label)
{
    const double row = driver_find(driver, "Erase").y;
    for (size_t i = 0; i < driver->caption_count; i++) {
        const Point centre = rect_centre(driver->captions[i].rect);
        if (strcmp(driver->captions[i].string.text, label) == 0 && fabs(centre.y - row) < 2)
            return centre;
    }
    fail_msg("there is no key \"%s\"", label);
    return POINTER_AWAY;
}

static void add_settling(Buffer *script, Driver *driver, bool by_mouse)
{
    const MovhexTaskView *task = task_of(driver);
    const MovhexHex from = task->cursor;
    driver_click_on(driver, "Show me");
    const MovhexHex to = movhex_task_current(&task->state);
    if (by_mouse) {
        add_click(script, movhex_layout_point(&task->layout, to));
        return;
    }
    buffer_add(script, TEXT("press"));
    for (int32_t i = 0; i < abs(to.x - from.x); i++)
        buffer_add(script, text_of(to.x > from.x ? " Right" : " Left"));
    for (int32_t i = 0; i < abs(to.y - from.y); i++)
        buffer_add(script, text_of(to.y > from.y ? " Up" : " Down"));
    buffer_add(script, TEXT(" Return\n"));
}

static void add_distance(Buffer *script, Driver *driver, bool by_mouse)
{
    const MovhexTaskView *task = task_of(driver);
    const MovhexHex asked = task->cursor;
    const Point enter = key_place(driver, "Enter");
    Point digits[10];
    for (size_t i = 0; i < COUNT_OF(digits); i++)
        digits[i] = key_place(driver, phrase_number(i).text);
    driver_click_on(driver, "Show me");
    const Phrase distance =
        phrase("%" PRIu64, movhex_inspect_hex(task->state.search, asked).distance);
    if (!by_mouse) {
        buffer_add_format(script, "write %s; press Return\n", distance.text);
        return;
    }
    for (const char *digit = distance.text; *digit; digit++)
        add_click(script, digits[*digit - '0']);
    add_click(script, enter);
}

static void finish(const char *kind, bool by_mouse)
{
    Driver *driver = driver_open((DriverOptions){.path = "maps/movhex/two-hills.txt",
                                                 .strategy = kind,
                                                 .tab = "you solve",
                                                 .seed = 3,
                                                 .width = 1024,
                                                 .height = 768});
    Buffer script = {0};
    assert_string_equal(movhex_task_rules.kinds[driver->app.task.choice.kind].name, kind);
    buffer_add_format(&script,
                      "visualizer maps/movhex/two-hills.txt --strategy %s --view 'you solve' "
                      "--seed 3 --size 1024x768 & viewer=$!\n"
                      "await '*you solve*'\n",
                      kind);
    while (!driver->app.task.task->done)
        (task_of(driver)->state.waiting_count > 0 ? add_distance : add_settling)(&script, driver,
                                                                                 by_mouse);
    buffer_add(&script, TEXT("await '*you solve - done*'; press ctrl+q; wait $viewer"));
    buffer_add_char(&script, '\0');
    driver_close(driver);
    run_with_display(script.data);
    buffer_free(&script);
}

static void dijkstra_is_finished_by_mouse(void **state)
{
    (void)state;
    finish("dijkstra", true);
}

static void astar_is_finished_by_mouse(void **state)
{
    (void)state;
    finish("astar", true);
}

static void dijkstra_is_finished_by_keys(void **state)
{
    (void)state;
    finish("dijkstra", false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dijkstra_is_finished_by_mouse),
        cmocka_unit_test(astar_is_finished_by_mouse),
        cmocka_unit_test(dijkstra_is_finished_by_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
