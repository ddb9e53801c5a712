/* What a task player writes brings a new player to the same state, down to its pixels. */
#include "core/base/random.h"
#include "core/base/source.h"
#include "support/driver.h"

#define AREA ((Rect){0, 0, 560, 420})

/* The driver lends its canvas and fonts. */
static Driver *driver;

/* A hash of the stage's pixels. */
static uint64_t draw(const TaskPlayer *player, Point pointer)
{
    Frame *frame = &driver->app.frame;
    const Canvas *canvas = frame->canvas;
    uint64_t hash = 0;
    frame->pointer = pointer;
    frame->hotspot_count = 0;
    frame->on_text = NULL;
    task_player_draw(player, frame, AREA);
    for (size_t y = 0; y < (size_t)AREA.h; y++)
        hash = random_mix(hash) ^
               text_hash((Text){(const char *)(canvas->pixels + y * (size_t)canvas->width),
                                (size_t)AREA.w * sizeof(Colour)});
    return hash;
}

/* With no seed, it takes `input`. */
static TaskPlayer open_player(TaskChoice choice, Text input)
{
    TaskPlayer player = {0};
    Diagnostic error;
    REQUIRE(task_player_open(&player, choice, input, &error));
    player.reply.sentence = phrase("A first word from the window.");
    return player;
}

/* A generated input is slow to make, so a player is opened on a copy of it. */
static TaskPlayer open_like(const TaskPlayer *player)
{
    return open_player((TaskChoice){player->choice.puzzle, player->choice.kind, NULL, 0},
                       buffer_text(&player->input));
}

static void assert_same(const TaskPlayer *a, const TaskPlayer *b)
{
    const TaskStatus first = task_player_status(a);
    const TaskStatus second = task_player_status(b);
    assert_int_equal(first.done, second.done);
    assert_string_equal(first.question.text, second.question.text);
    assert_int_equal(first.code.current, second.code.current);
    for (size_t i = 0; i < MAX_TASK_BUTTONS; i++)
        assert_ptr_equal(first.buttons[i].label, second.buttons[i].label);
    for (size_t i = 0; i < MAX_STATS; i++)
        assert_string_equal(task_player_stats(a).items[i].value.text,
                            task_player_stats(b).items[i].value.text);
    assert_int_equal(a->task->steps, b->task->steps);
    assert_int_equal(a->reply.outcome, b->reply.outcome);
    assert_string_equal(a->reply.sentence.text, b->reply.sentence.text);
    assert_int_equal(draw(a, POINTER_AWAY), draw(b, POINTER_AWAY));
}

static void assert_replays(const TaskPlayer *player)
{
    Buffer lines = {0};
    Buffer again = {0};
    TaskPlayer copy = open_like(player);
    task_player_write(player, &lines);
    task_player_replay(&copy, buffer_text(&lines));
    assert_same(player, &copy);
    task_player_write(&copy, &again);
    assert_true(text_equal(buffer_text(&lines), buffer_text(&again)));
    task_player_close(&copy);
    buffer_free(&again);
    buffer_free(&lines);
}

static Action random_action(Random *random)
{
    static const Action actions[] = {
        {ACTION_STEP, 1},       {ACTION_STEP, -1},     {ACTION_MOVE_DOWN, 1},
        {ACTION_MOVE_DOWN, -1}, {ACTION_ENTER, 0},     {ACTION_ENTER, 0},
        {ACTION_PLAY, 0},       {ACTION_ERASE, 0},     {ACTION_DIGIT, 0},
        {ACTION_DIGIT, 1},      {ACTION_DIGIT, 2},     {ACTION_DIGIT, 7},
        {ACTION_PICK, 0},       {ACTION_PICK, 0},      {ACTION_PICK, 0},
        {ACTION_HINT, 0},       {ACTION_VIEW_BASE, 0}, {ACTION_VIEW_BASE + 1, 0},
        {ACTION_SHOW_STEP, 0}};
    return actions[random_below(random, COUNT_OF(actions))];
}

typedef void Check(TaskPlayer *player, Random *random);

static void check_every_kind(Check *check)
{
    Random random = {1};
    driver = driver_open((DriverOptions){.path = "maps/diamond", .width = 800, .height = 600});
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        for (size_t kind = 0; task_kinds(*puzzle)[kind].name; kind++) {
            TaskPlayer player = open_player((TaskChoice){*puzzle, kind, NULL, 1 + kind}, TEXT(""));
            check(&player, &random);
            task_player_close(&player);
        }
    }
    driver_close(driver);
}

static void storm(TaskPlayer *player, Random *random)
{
    Point pointer = POINTER_AWAY;
    for (int count = 0; !task_player_status(player).done; count++) {
        REQUIRE(count < 2000);
        const Action action = count < 150 ? random_action(random) : (Action){ACTION_SHOW_STEP, 0};
        if (action.kind == ACTION_PICK || (count > 40 && random_below(random, 8) == 0)) {
            const uint64_t before = draw(player, POINTER_AWAY);
            pointer = (Point){random_below(random, (uint32_t)AREA.w),
                              random_below(random, (uint32_t)AREA.h)};
            draw(player, pointer);
            assert_int_equal(draw(player, POINTER_AWAY), before);
        }
        assert_true(task_player_handle(player, action, pointer));
        assert_replays(player);
    }
}

static void a_replay_is_the_same_at_every_moment_of_a_storm(void **state)
{
    (void)state;
    check_every_kind(storm);
}

static uint32_t count_written_lines(const TaskPlayer *player)
{
    Buffer lines = {0};
    task_player_write(player, &lines);
    Scanner scanner = {.rest = buffer_text(&lines)};
    while (scanner_next(&scanner))
        assert_int_equal(scanner.line.data[scanner.line.length], '\n');
    buffer_free(&lines);
    return scanner.number;
}

static void check_what_is_kept(TaskPlayer *player, Random *random)
{
    assert_int_equal(count_written_lines(player), 0);
    task_player_handle(player, (Action){ACTION_HINT, 0}, POINTER_AWAY);
    task_player_handle(player, (Action){ACTION_SHOW_STEP, 0}, POINTER_AWAY);
    for (int i = 0; i < 50; i++)
        task_player_handle(player, (Action){ACTION_STEP, random_below(random, 2) ? 1 : -1},
                           POINTER_AWAY);
    assert_text_equal(buffer_text(&player->lines), "hint\nshow\n");
    assert_int_equal(count_written_lines(player), 4);
    task_player_handle(player, (Action){ACTION_RERUN, 0}, POINTER_AWAY);
    assert_int_equal(count_written_lines(player), 0);
}

static void cursor_moves_do_not_pile_up_and_start_again_empties_the_lines(void **state)
{
    (void)state;
    check_every_kind(check_what_is_kept);
}

static void check_typed_lines(TaskPlayer *player, Random *random)
{
    static const char *const verbs[] = {"cursor",  "cursor",    "cursor", "clear",
                                        "hint",    "path nest", "cut",    "place A",
                                        "place B", "settle",    "reach",  "thread"};
    static const char *const words[] = {"0",     "1",  "2", "3", "15",
                                        "99999", "-1", "a", "e", "hidden"};
    TaskPlayer untouched = open_like(player);
    task_player_replay(player, TEXT("\n\xff\0\nsettle 99 99\npath nowhere\nplace Z 0 0\nthread x"));
    assert_same(player, &untouched);
    assert_int_equal(count_written_lines(player), 0);
    task_player_close(&untouched);
    for (int count = 0; count < 200; count++) {
        Phrase line =
            phrase("%s", count % 10 == 9 ? "show" : verbs[random_below(random, COUNT_OF(verbs))]);
        for (uint32_t left = random_below(random, 4); left > 0; left--)
            phrase_add(&line, " %s", words[random_below(random, COUNT_OF(words))]);
        task_player_replay(player, text_of(line.text));
        if (count % 4 == 0) {
            draw(player, POINTER_AWAY);
            task_player_handle(player, random_action(random), POINTER_AWAY);
            assert_replays(player);
        }
    }
}

static void lines_that_somebody_typed_leave_a_player_that_works(void **state)
{
    (void)state;
    check_every_kind(check_typed_lines);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_is_the_same_at_every_moment_of_a_storm),
        cmocka_unit_test(cursor_moves_do_not_pile_up_and_start_again_empties_the_lines),
        cmocka_unit_test(lines_that_somebody_typed_leave_a_player_that_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
