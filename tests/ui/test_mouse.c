/*
 * Inputs built by mouse alone in the real window. Where a button lies depends on the font, so each
 * gesture is first made on a driver, and written down for xdotool to make again.
 */
#include "support/places.h"

typedef struct Take {
    Driver *driver;
    const char *puzzle;
    Buffer script;
} Take;

static void write_click(Take *take, Point point)
{
    buffer_add_format(&take->script, "click %d %d\n", (int)point.x, (int)point.y);
}

static void await(Take *take, const char *name, const char *place)
{
    buffer_add_format(&take->script, "await '%s - %s - %s - Vivarium'\n", name, take->puzzle,
                      place);
}

static void click(Take *take, Point point)
{
    write_click(take, point);
    driver_click(take->driver, point);
}

static void click_on(Take *take, const char *label)
{
    click(take, driver_find(take->driver, label));
}

static void drag(Take *take, Point from, Point to)
{
    buffer_add_format(&take->script, "drag %d %d %d %d\n", (int)from.x, (int)from.y, (int)to.x,
                      (int)to.y);
    driver_drag(take->driver, from, to);
}

/* From the home screen, by the "New" that follows the puzzle's name. */
static Take begin(const char *puzzle)
{
    Take take = {driver_open((DriverOptions){0}), .puzzle = puzzle};
    const Caption *caption = take.driver->captions;
    for (bool named = false; !named || strcmp(caption->string.text, "+ New") != 0; caption++) {
        REQUIRE(caption < take.driver->captions + take.driver->caption_count);
        named |= text_equal_any_case(text_of(caption->string.text), text_of(puzzle));
    }
    buffer_add(&take.script, TEXT("ln -s \"$PWD/assets\" \"$PWD/maps\" $scratch\n"
                                  "cd $scratch; visualizer --size 1440x900 </dev/null & viewer=$!\n"
                                  "await Vivarium\n"));
    click(&take, rect_centre(caption->rect));
    await(&take, "untitled", "edit");
    return take;
}

/* Saves, and solves the file. Then undoes everything, and saves what must be the blank again. */
static void finish(Take *take, const char *answer, const char *blank)
{
    const Point save = driver_find(take->driver, "Save");
    const Point undo = driver_find(take->driver, "Undo");
    const Phrase name = phrase("my-%s.txt", take->puzzle);
    click(take, save);
    write_click(take, driver_find(take->driver, "Save"));
    await(take, name.text, "edit");
    buffer_add_format(&take->script, "%s %s >answer; printf '%s' | diff - answer >&2 || exit\n",
                      take->puzzle, name.text, answer);
    for (size_t i = 0; i < take->driver->app.editing.document.done; i++)
        write_click(take, undo);
    await(take, phrase("%s[*]", name.text).text, "edit");
    write_click(take, save);
    await(take, name.text, "edit");
    buffer_add_format(&take->script, "printf '%s' | cmp - %s >&2 || exit\n", blank, name.text);
    buffer_add(&take->script, TEXT("press ctrl+q; wait $viewer\0"));
    driver_close(take->driver);
    run_with_display(take->script.data);
    buffer_free(&take->script);
}

static void an_anthill(void **state)
{
    (void)state;
    Take take = begin("lem-in");
    const Point a = room_place(take.driver, 4, 10);
    const Point b = room_place(take.driver, 14, 6);
    const Point c = room_place(take.driver, 24, 10);
    click(&take, a);
    click(&take, room_place(take.driver, 9, 15));
    click(&take, c);
    drag(&take, room_place(take.driver, 9, 15), b);
    click_on(&take, "Start");
    click(&take, a);
    click_on(&take, "End");
    click(&take, c);
    click_on(&take, "Link");
    drag(&take, a, b);
    drag(&take, b, c);
    for (int ants = 10; ants > 2; ants--)
        click_on(&take, "−");
    finish(&take, "2\n##start\na 4 10\nb 14 6\n##end\nc 24 10\na-b\nb-c\n\nL1-b\nL1-c L2-b\nL2-c\n",
           "10\n");
}

static void tetrominoes(void **state)
{
    (void)state;
    Take take = begin("fillit");
    drag(&take, cell_place(take.driver, "A", 0, 1), cell_place(take.driver, "A", 3, 1));
    click_on(&take, "+ Add");
    drag(&take, cell_place(take.driver, "B", 1, 0), cell_place(take.driver, "B", 1, 2));
    click(&take, cell_place(take.driver, "B", 2, 2));
    drag(&take, driver_find(take.driver, "B"), driver_find(take.driver, "A"));
    finish(&take, "A...\nA...\nAA..\nBBBB\n", "....\n....\n....\n....\n");
}

static void hexagons(void **state)
{
    (void)state;
    Take take = begin("movhex");
    click_on(&take, "Commands");
    await(&take, "untitled", "command 1/1");
    click_on(&take, "Edit");
    click(&take, hexagon_place(take.driver, 1, 2));
    click_on(&take, "Trip");
    click(&take, hexagon_place(take.driver, 1, 2));
    click(&take, hexagon_place(take.driver, 10, 2));
    click_on(&take, "Air route");
    drag(&take, hexagon_place(take.driver, 1, 2), hexagon_place(take.driver, 10, 2));
    finish(&take, "OK\nOK\n16\nOK\n6\n", "init 12 8\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_anthill),
        cmocka_unit_test(tetrominoes),
        cmocka_unit_test(hexagons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
