/* You solve in the real window. The places to click come from the same screen with no window. */
#include "support/driver.h"

/* The shortest path, s a b t, blocks the two others. The start and the end are opposite corners. */
#define MAP                                                                                        \
    "10\n##start\ns 0 0\na 7 2\nb 13 6\nc 13 0\nd 20 1\ne 0 7\nf 7 8\n##end\nt 20 8\n"             \
    "s-a\na-b\nb-t\na-c\nc-d\nd-t\ns-e\ne-f\nf-b\n"

static Point room_place(const Driver *driver, char name)
{
    static const Point places[] = {{7, 2}, {13, 6}, {13, 0}, {20, 1}, {0, 7}, {7, 8}};
    const Point start = driver_find(driver, "start");
    const Point end = driver_find(driver, "end");
    if (name == 't')
        return end;
    const Point place = places[name - 'a'];
    return (Point){lerp(start.x, end.x, place.x / 20), lerp(start.y, end.y, place.y / 8)};
}

static void finish_in_window(const char *strategy, const char *commands)
{
    Buffer script = {0};
    buffer_add_format(&script,
                      "printf '%%s' '" MAP "' > $scratch/map\n"
                      "visualizer $scratch/map --view 'you solve' --strategy %s --size 1440x900 &\n"
                      "viewer=$!\n"
                      "await '*you solve*'\n"
                      "%s\n"
                      "await '*you solve - done*'\n"
                      "press ctrl+q; wait $viewer",
                      strategy, commands);
    buffer_add_char(&script, '\0');
    REQUIRE(!script.failed);
    run_with_display(script.data);
    buffer_free(&script);
}

/* Each letter is a room to click, and a dot is the Stop button. */
static void finish_by_mouse(const char *strategy, const char *clicks)
{
    Driver *driver =
        driver_open_text(TEXT(MAP), (DriverOptions){.tab = "you solve", .strategy = strategy});
    Buffer commands = {0};
    for (; *clicks; clicks++) {
        const Point point =
            *clicks == '.' ? driver_find(driver, "Stop") : room_place(driver, *clicks);
        buffer_add_format(&commands, "click %.0f %.0f; sleep 0.05\n", point.x, point.y);
        driver_click(driver, point);
    }
    assert_title(driver, "you solve - done");
    driver_close(driver);
    buffer_add_char(&commands, '\0');
    REQUIRE(!commands.failed);
    finish_in_window(strategy, commands.data);
    buffer_free(&commands);
}

/* It stops too early, and tries to share b, on the way. */
static void the_fewest_turns_are_found_by_mouse(void **state)
{
    (void)state;
    finish_by_mouse("optimal", "abt.efbtacdt.");
}

/* The room c is refused, since it is on the same path as a. */
static void a_minimum_cut_is_found_by_mouse(void **state)
{
    (void)state;
    finish_by_mouse("dinic", "efbacdt.acb");
}

/* After each room, the cursor is on the rightmost room that it has a link to. */
static void the_fewest_turns_are_found_by_keys(void **state)
{
    (void)state;
    finish_in_window("optimal", "press Down Return Return Return\n"
                                "press Down Return Return Return Down Return\n"
                                "press Up Return Return Return s");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fewest_turns_are_found_by_mouse),
        cmocka_unit_test(a_minimum_cut_is_found_by_mouse),
        cmocka_unit_test(the_fewest_turns_are_found_by_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
