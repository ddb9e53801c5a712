/* The Movhex task's stage and its input, with no tab around them. */
#include "core/movhex/movhex.h"
#include "render/movhex/draw.h"
#include "support/contrast.h"
#include "support/driver.h"

#define AREA ((Rect){0, 0, 720, 520})

/* The driver lends its canvas and fonts. */
typedef struct Fixture {
    Driver *driver;
    TaskPlayer player;
    const MovhexTaskView *task;
} Fixture;

static Frame *draw(Fixture *fixture)
{
    Frame *frame = &fixture->driver->app.frame;
    frame->hotspot_count = 0;
    task_player_draw(&fixture->player, frame, AREA);
    return frame;
}

static void open_fixture(Fixture *fixture, size_t kind, uint64_t seed, const Theme *theme)
{
    Diagnostic error;
    *fixture =
        (Fixture){.driver = driver_open_text(TEXT("init 1 1\n"), (DriverOptions){.theme = theme})};
    REQUIRE(task_player_open(&fixture->player, (TaskChoice){&movhex_puzzle, kind, NULL, seed},
                             TEXT(""), &error));
    fixture->task = (const MovhexTaskView *)fixture->player.task;
    draw(fixture);
}

static void close_fixture(Fixture *fixture)
{
    task_player_close(&fixture->player);
    driver_close(fixture->driver);
}

/* An action that makes no line leaves the latest outcome as it was, so that is told apart. */
static TaskOutcome act(Fixture *fixture, Action action, Point pointer)
{
    const size_t length = fixture->player.lines.length;
    assert_true(task_player_handle(&fixture->player, action, pointer));
    return fixture->player.lines.length > length ? fixture->player.reply.outcome : TASK_NO_STEP;
}

static TaskOutcome press(Fixture *fixture, int kind, int64_t value)
{
    return act(fixture, (Action){kind, value}, POINTER_AWAY);
}

static TaskOutcome click_hexagon(Fixture *fixture, MovhexHex hex)
{
    return act(fixture, (Action){ACTION_PICK, 0}, movhex_layout_point(&fixture->task->layout, hex));
}

static TaskOutcome click_key(Fixture *fixture, int kind, int64_t value)
{
    const Frame *frame = draw(fixture);
    size_t found = 0;
    for (size_t i = 0; i < frame->hotspot_count; i++)
        found += frame->hotspots[i].click.kind == kind && frame->hotspots[i].click.value == value &&
                 rect_encloses(AREA, frame->hotspots[i].rect);
    assert_int_equal(found, 1);
    return press(fixture, kind, value);
}

static TaskOutcome walk_and_enter(Fixture *fixture, MovhexHex hex)
{
    for (int i = 0; i < MOVHEX_TASK_COLUMNS; i++) {
        press(fixture, ACTION_STEP, COMPARE(hex.x, fixture->task->cursor.x));
        press(fixture, ACTION_MOVE_DOWN, COMPARE(fixture->task->cursor.y, hex.y));
    }
    return press(fixture, ACTION_ENTER, 0);
}

/* A student who tries every hexagon, and every number from 1 up for the last neighbour. */
static TaskOutcome try_step(Fixture *fixture, bool by_mouse, int32_t attempt)
{
    const MovhexTask *state = &fixture->task->state;
    if (state->waiting_count == 0) {
        const MovhexHex hex = {attempt % state->terrain.columns, attempt / state->terrain.columns};
        return (by_mouse ? click_hexagon : walk_and_enter)(fixture, hex);
    }
    const MovhexHex last = state->waiting[state->waiting_count - 1];
    if (attempt == 0)
        assert_int_equal(by_mouse ? click_hexagon(fixture, last) : press(fixture, ACTION_STEP, -1),
                         TASK_NO_STEP);
    assert_true(movhex_hex_equal(fixture->task->cursor, last));
    const Action keys[] = {{ACTION_DIGIT, (attempt + 1) / 10},
                           {ACTION_DIGIT, (attempt + 1) % 10},
                           {ACTION_DIGIT, 7},
                           {ACTION_ERASE, 0}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        assert_int_equal(press(fixture, keys[i].kind, keys[i].value), TASK_NO_STEP);
    return press(fixture, ACTION_ENTER, 0);
}

static void each_kind_is_finished_by_mouse_and_by_keys(void **state)
{
    (void)state;
    for (size_t i = 0; i < 4; i++) {
        Fixture fixture;
        open_fixture(&fixture, i % 2, i + 1, &theme_dark);
        for (int32_t attempt = 0; !task_player_status(&fixture.player).done;) {
            REQUIRE(attempt < 30);
            const TaskOutcome outcome = try_step(&fixture, i < 2, attempt);
            assert_int_not_equal(outcome, TASK_NO_STEP);
            attempt = outcome == TASK_RIGHT ? 0 : attempt + 1;
        }
        assert_contains(task_player_status(&fixture.player).question.text,
                        "The cheapest trip costs");
        close_fixture(&fixture);
    }
}

static void every_digit_can_be_clicked(void **state)
{
    (void)state;
    Fixture fixture;
    open_fixture(&fixture, 0, 1, &theme_dark);
    press(&fixture, ACTION_SHOW_STEP, 0);
    assert_int_equal(click_key(&fixture, ACTION_ENTER, 0), TASK_NO_STEP);
    for (int64_t digit = 0; digit <= 9; digit++) {
        click_key(&fixture, ACTION_DIGIT, digit);
        assert_int_equal(fixture.task->typed, digit);
        click_key(&fixture, ACTION_ERASE, 0);
    }
    close_fixture(&fixture);
}

/* Whether an action changes the right half of a hexagon, where the marks are. */
static bool marks(Fixture *fixture, MovhexHex hex, int kind, int64_t value)
{
    const Canvas *canvas = draw(fixture)->canvas;
    Canvas *before = &fixture->driver->cached;
    const double size = fixture->task->layout.size;
    const Point centre =
        point_offset(movhex_layout_point(&fixture->task->layout, hex), size * 0.3, 0);
    memcpy(before->pixels, canvas->pixels,
           (size_t)canvas->width * (size_t)canvas->height * sizeof(Colour));
    press(fixture, kind, value);
    draw(fixture);
    return patches_differ(before, rect_around(centre, size * 0.6, size), canvas, centre);
}

static void the_cursor_a_mistake_and_a_question_are_marked(void **state)
{
    (void)state;
    static const Theme *const themes[] = {&theme_dark, &theme_light};
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        Fixture fixture;
        open_fixture(&fixture, 0, 1, themes[i]);
        const MovhexHex beside = {1, fixture.task->cursor.y};
        assert_true(marks(&fixture, beside, ACTION_STEP, 1));
        assert_true(marks(&fixture, beside, ACTION_ENTER, 0));
        press(&fixture, ACTION_STEP, -1);
        assert_true(marks(&fixture, beside, ACTION_ENTER, 0));
        assert_true(marks(&fixture, fixture.task->state.waiting[1], ACTION_STEP, 1));
        close_fixture(&fixture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_is_finished_by_mouse_and_by_keys),
        cmocka_unit_test(every_digit_can_be_clicked),
        cmocka_unit_test(the_cursor_a_mistake_and_a_question_are_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
